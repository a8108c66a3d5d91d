// Worlds of creatures whose targets and goals are rolled.
#include <algorithm>
#include <map>

#include "levels/random_level.hpp"
#include "watch/random_world.hpp"

namespace test {
namespace {

struct Breed {
    const char* table;
    const char* kind;
    const char* keys;
    bool flocks = false;
    double height = 0;  // at which it starts
};

constexpr std::array breeds{
    Breed{"minions", "minion", R"("extends": "ranged")"},
    Breed{"heroes", "hero", R"("extends": "hero")"},
    Breed{"monsters", "monster", R"("extends": "zombie", "respawn_seconds": 3)"},
    Breed{"monsters", "monster", R"("extends": "zombie", "moves": "fly", "height": 0.5)", false, 2},
    Breed{"wolves", "wolf", R"("extends": "normal")", true},
    Breed{"flocks", "boid", R"("extends": "terrestrial")", true},
    Breed{"flocks", "boid", R"("extends": "aerial")", true, 2},
    Breed{"flocks", "boid", R"("extends": "murmuration")", true, 2},
};

struct RolledGoal {
    std::string keys;
    std::string more;  // a `speed`, a `when` or nothing

    [[nodiscard]] bool does(const std::string& name) const { return keys.starts_with(R"("do": ")" + name); }
};

// The loader refuses a goal that could never run.
bool shuts_out(const Breed& breed, const RolledGoal& earlier, const RolledGoal& later) {
    if (earlier.more.find("when") != std::string::npos && earlier.more != later.more) return false;
    if (earlier.does("wander") || (earlier.does("flock") && breed.height != 0)) return true;
    if (earlier.does("guard") && breed.kind != std::string("wolf")) return true;
    constexpr std::array names{"fight", "go_home", "guard", "flock"};
    return std::any_of(names.begin(), names.end(),
                       [&](const char* name) { return earlier.does(name) && later.does(name); });
}

// Those that can run.
std::string list_of(const Breed& breed, const std::vector<RolledGoal>& goals) {
    std::string list;
    for (auto goal = goals.begin(); goal != goals.end(); ++goal) {
        const auto shuts_it_out = [&](const RolledGoal& earlier) { return shuts_out(breed, earlier, *goal); };
        if (std::none_of(goals.begin(), goal, shuts_it_out))
            list += fill("{$1, $2},", goal->keys, goal->more);
    }
    return list;
}

// Compilers order a call's arguments differently, so each roll has a statement of its own.
class Breeder {
public:
    explicit Breeder(unsigned seed) : seed_(seed), level_(static_cast<GroundKind>(seed % 4), seed) {}

    std::string scenario() {
        for (int number = 0; number < 4; ++number) add_creature(number);
        std::string tables;
        for (const auto& [table, rows] : rows_) tables += fill("\n\"$1\": {$2},", table, rows);
        std::string commands = R"({"at": 8, "do": "weather", "weather": "thunder"},)";
        for (int at = 0; at < 20; at += 5) {
            commands +=
                fill("\n{\"at\": $1, \"do\": \"move\", \"unit\": \"player\", \"to\": $2},", at, any_place());
            commands +=
                fill(R"({"at": $1, "do": "damage", "unit": "c$2", "source": "player", "amount": 40},)", at,
                     level_.roll(4));
        }
        const std::string start = any_place();
        const std::string tick_rate = pick({"30", "30", "20", "60", "10"});
        return fill(R"({$1
"seed": $2, "tick_rate": $3, "time_limit": 20, "bounds": {"min": [-18, -1, -18], "max": [18, 22, 18]},
"tables": {$4},
"units": [{"name": "player", "kind": "hero", "team": "blue", "position": $5}, $6],
"commands": [$7]})",
                    level_.json(), seed_, tick_rate, tables, start, units_, commands);
    }

private:
    std::string pick(std::initializer_list<const char*> choices) {
        return choices.begin()[level_.roll(static_cast<int>(choices.size()))];
    }
    std::string any_place() { return RandomLevel::json_of(level_.centre_of(level_.any_place())); }

    std::string any_filter() {
        return pick({R"({"type": "hero"})", R"({"relation": "enemy"})", R"({"family": "f0"})",
                     R"({"family": "f1"})", R"({"hurt": "self"})", R"({"hurt": "ally"})",
                     R"({"flies": true})", R"({"summon": true})", "{}"});
    }

    // The keys of one, but for `speed` and `when`.
    std::string any_goal(const Breed& breed) {
        const std::string filter = any_filter();
        const int distance = 2 + level_.roll(9);
        switch (level_.roll(breed.flocks ? 10 : 8)) {
            case 0: return R"("do": "fight")";
            case 1: return R"("do": "fight", "keep": $1)";  // to be filled in by its range
            case 2: return fill(R"("do": "flee", "from": $1, "within": $2)", filter, distance);
            case 3: return fill(R"("do": "approach", "to": $1, "within": $2)", filter, distance);
            case 4: return R"("do": "go_home", "heal": true)";
            case 5: return fill(R"("do": "wander", "radius": $1)", distance);
            case 6: return R"("do": "follow_owner")";
            case 7: return R"("do": "guard")";
            default: return R"("do": "flock")";
        }
    }

    std::string any_mind(const Breed& breed) {
        std::vector<RolledGoal> rolled;
        for (int count = 1 + level_.roll(4); count > 0; --count) {
            const std::string goal = any_goal(breed);
            const std::string more =
                pick({"", "", "", R"("speed": 0.5)", R"("speed": 1.5)", R"("when": {"weather": "thunder"})",
                      R"("when": {"health_above_percent": 70})"});
            rolled.push_back({goal, more});
        }
        const std::string goals = list_of(breed, rolled);
        if (goals.find("fight") == std::string::npos) return fill(R"("goals": [$1])", goals);
        std::string targets;
        for (int count = 1 + level_.roll(2); count > 0; --count) {
            const std::string who = any_filter();
            const std::string choice = pick({"nearest", "nearest", "weakest", "strongest"});
            targets += fill(R"({"who": $1, "pick": "$2", "within": $3},)", who, choice, 4 + level_.roll(12));
        }
        const std::string more = pick({"", R"("sticky": true,)", R"("leash": 6,)"});
        const std::string range = pick({"1.5", "5"});
        return fill(
            R"($1 "damage": 3, "attack_speed": 1, "attack_range": $2, "targets": [$3], "goals": [$4])", more,
            range, targets, fill(goals, range == "5" ? "3" : range));
    }

    void add_creature(int number) {
        const Breed& breed = breeds[static_cast<size_t>(level_.roll(breeds.size()))];
        rows_[breed.table] += fill(R"("c$1": {$2, "hp": 100, "families": ["f$3"], $4},)", number, breed.keys,
                                   number % 2, any_mind(breed));
        Point home = level_.centre_of(level_.any_place());
        home.y += breed.height;
        const std::string side =
            pick({"", R"("team": "red",)", R"("team": "blue",)", R"("owner": "player",)"});
        units_ += fill(
            "\n{$1 \"name\": \"c$2\", \"kind\": \"$3\", \"type\": \"c$2\", \"position\": $4, \"count\": $5, "
            "\"spread\": [3, 0, 3]},",
            side, number, breed.kind, RandomLevel::json_of(home), 1 + level_.roll(4));
    }

    unsigned seed_;
    RandomLevel level_;
    std::map<std::string, std::string> rows_;  // by table
    std::string units_;
};

}  // namespace

std::string random_minds(unsigned seed) { return Breeder(seed).scenario(); }

}  // namespace test

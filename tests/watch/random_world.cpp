#include "watch/random_world.hpp"

#include "levels/random_level.hpp"

namespace test {
namespace {

constexpr int seconds = 20;

// A mesh with this many ledges takes ten times as long to play as the others.
GroundKind ground_of(unsigned seed) {
    constexpr std::array others{GroundKind::plain, GroundKind::heights, GroundKind::blocks};
    return seed % 10 == 0 ? GroundKind::mesh : others[seed % 10 % others.size()];
}

// Compilers order a call's arguments differently, so each roll has a statement of its own.
class Author {
public:
    explicit Author(unsigned seed) : seed_(seed), ground_(ground_of(seed)), level_(ground_, seed) {}

    std::string scenario() {
        const int tick_rate = pick<int>({30, 30, 30, 20, 20, 60, 10});
        const std::string map = map_json();
        for (const char* team : {"blue", "red"}) add_side(team);
        add_wildlife();
        for (int count = 2 + roll(4); count > 0; --count) add_knockback();
        for (int count = roll(5); count > 0; --count) add_building(count);
        return fill(R"({$1
"seed": $2, "tick_rate": $3, "time_limit": $4, "bounds": {"min": [-18, -1, -18], "max": [18, 22, 18]},
"tables": {"waves": {"stages": []}, "towers": {"defaults": {"radius": 0.9}}, "monsters": {"bat": {"extends": "zombie", "moves": "fly", "height": 0.5}}},
"map": $5,
"units": [$6],
"commands": [$7]})",
                    level_.json(), seed_, tick_rate, seconds, map, units_, commands_);
    }

private:
    int roll(int sides) { return level_.roll(sides); }
    template <class T>
    T pick(std::initializer_list<T> choices) {
        return choices.begin()[roll(static_cast<int>(choices.size()))];
    }
    double any_time() { return roll(10 * (seconds - 6)) / 10.0; }
    Point any_point() { return level_.centre_of(level_.any_place()); }
    std::string any_place() { return RandomLevel::json_of(any_point()); }
    std::string any_name() { return names_[static_cast<size_t>(roll(static_cast<int>(names_.size())))]; }

    void add(const std::string& name, const std::string& place, const std::string& keys) {
        units_ += fill("\n{\"name\": \"$1\", \"position\": $2, $3},", name, place, keys);
        names_.push_back(name);
    }
    void command(double at, const std::string& keys) { commands_ += fill("\n{\"at\": $1, $2},", at, keys); }

    std::string map_json() {
        Point last;
        for (std::string& waypoint : waypoints_) {
            Point next = any_point();
            while (next.x == last.x && next.z == last.z) next = any_point();
            waypoint = RandomLevel::json_of(next);
            last = next;
        }
        const std::string blue_crystal = any_place();
        const std::string red_crystal = any_place();
        return fill(R"({"lanes": [{"name": "mid", "waypoints": [$1, $2, $3]}], "bases": {
    "blue": {"position": $1, "crystal": {"position": $4}}, "red": {"position": $3, "crystal": {"position": $5}}}})",
                    waypoints_[0], waypoints_[1], waypoints_[2], blue_crystal, red_crystal);
    }

    void add_side(const std::string& team) {
        const std::string side = fill(R"("team": "$1")", team);
        const std::string& start = team == "blue" ? waypoints_.front() : waypoints_.back();
        for (const char* type : {"melee", "ranged"}) {
            const int count = 1 + roll(5);
            add(team + "_" + type, start,
                fill(R"("kind": "minion", $1, "type": "$2", "lane": "mid", "count": $3, "spread": [3, 0, 3])",
                     side, type, count));
        }
        if (roll(2) == 0)
            add(team + "_tower", any_place(), fill(R"("kind": "tower", $1, "stats": {"damage": 20})", side));
        if (roll(2) == 0)
            add(team + "_bot", any_place(),
                fill(R"("kind": "hero", $1, "control": "bot", "lane": "mid")", side));

        const std::string hero = team + "_hero";
        const std::string home = any_place();
        const double radius = pick({0.3, 0.4, 0.5, 0.7});
        const double range = pick({1.5, 5.0});
        const double windup = pick({0.0, 0.3});
        const int shot_speed = range < 2 ? 0 : pick({0, 15});
        add(hero, home,
            fill(
                R"("kind": "hero", $1, "stats": {"radius": $2, "attack_range": $3, "windup": $4, "projectile_speed": $5, "homing": false})",
                side, radius, range, windup, shot_speed));
        add(team + "_pets", home,
            fill(R"("kind": "wolf", "owner": "$1", "count": $2, "spread": [2, 0, 2])", hero, 1 + roll(4)));
        if (roll(3) == 0) add(team + "_summon", home, fill(R"("kind": "monster", "owner": "$1")", hero));
        if (roll(3) == 0) {
            const std::string verb = pick({"sit", "guard"});
            command(any_time(), fill(R"("do": "$1", "unit": "$2_pets")", verb, team));
        }
        for (int count = 2 + roll(4); count > 0; --count) add_order(hero);

        const int squad = 2 + roll(7);
        add(team + "_squad", any_place(),
            fill(R"("kind": "minion", $1, "count": $2, "spread": [2, 0, 2])", side, squad));
        for (int count = 1 + roll(2); count > 0; --count) add_order(team + "_squad");
    }

    void add_order(const std::string& name) {
        const double at = any_time();
        const std::string who = fill(R"("unit": "$1", "queue": $2)", name, roll(3) == 0 ? "true" : "false");
        const int what = roll(10);
        if (what == 0) return command(at, R"("do": "hold", )" + who);
        if (what < 3) return command(at, fill(R"("do": "attack", "target": "$1", $2)", any_name(), who));
        command(at, fill(R"("do": "move", "to": $1, "engage": $2, $3)", any_place(),
                         what < 6 ? "true" : "false", who));
    }

    void add_group(const std::string& name, Point centre, const std::string& keys) {
        add(name, RandomLevel::json_of(centre),
            fill(R"($1, "count": $2, "spread": [3, 0, 3])", keys, 2 + roll(4)));
    }

    void add_wildlife() {
        const auto aloft = [&] {
            const Point point = any_point();
            return Point{point.x, point.y + 2, point.z};
        };
        if (roll(3) != 0) add_group("zombies", any_point(), R"("kind": "monster", "stats": {"hp": 200})");
        if (roll(4) == 0) add_group("bats", aloft(), R"("kind": "monster", "type": "bat")");
        if (roll(2) == 0) add_group("pack", any_point(), R"("kind": "wolf")");
        if (roll(2) == 0) add_group("sheep", any_point(), R"("kind": "boid", "type": "terrestrial")");
        if (roll(2) == 0) add_group("birds", aloft(), R"("kind": "boid")");
        if (roll(4) == 0) command(any_time(), R"("do": "weather", "weather": "thunder")");
    }

    void add_knockback() {
        const double at = any_time();
        const std::string name = any_name();
        const int x = roll(13) - 6;
        const int z = roll(13) - 6;
        command(at, fill(R"("do": "knockback", "unit": "$1", "by": [$2, 0, $3])", name, x, z));
        if (roll(3) == 0)
            command(at, fill(R"("do": "add_effect", "unit": "$1", "effect": "stun", "seconds": 3)", name));
    }

    void add_building(int number) {
        const double at = any_time();
        const Point point = any_point();
        const std::string place = RandomLevel::json_of(point);
        const int what = roll(ground_ == GroundKind::blocks ? 6 : 3);
        if (what == 0) {
            command(
                at,
                fill(
                    R"("do": "add_obstacle", "name": "o$1", "cylinder": {"position": $2, "radius": 1.2, "height": 3})",
                    number, place));
            command(at + 1 + roll(8), fill(R"("do": "remove_obstacle", "name": "o$1")", number));
        } else if (what == 1) {
            command(at, fill(R"("do": "spawn", "kind": "tower", "position": $1)", place));
        } else if (what == 2) {
            std::string end = any_place();
            while (end == place) end = any_place();
            command(at, fill(R"("do": "add_link", "from": $1, "to": $2, "seconds": 0.5, "both_ways": true)",
                             place, end));
        } else {
            const double bottom = what == 3 ? point.y : std::max(point.y - 2, 0.0);
            command(at, fill(R"("do": "set_blocks", "min": [$1, $2, $3], "size": [3, 2, 3], "fill": "$4")",
                             point.x - 1, bottom, point.z - 1,
                             what == 3 ? "solid" : (what == 4 ? "air" : "water")));
        }
    }

    unsigned seed_;
    GroundKind ground_;
    RandomLevel level_;
    std::array<std::string, 3> waypoints_;
    std::vector<std::string> names_;
    std::string units_;
    std::string commands_;
};

}  // namespace

std::string random_world(unsigned seed) { return Author(seed).scenario(); }

}  // namespace test

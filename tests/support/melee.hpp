// Seeded random scenarios: crowds of every kind of unit, and commands that stir them on every tick.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "math/random.hpp"
#include "support/sim.hpp"

namespace test {

struct Melee {
    int each = 4;                         // units of each of 12 sorts, at each centre
    double side = 12;                     // of the box that they fill
    std::vector<Point> centres{Point{}};  // their y is ignored
    int ticks = 60;                       // with commands
    double largest_radius = 0;            // above 0, commands give units radii of their own up to this
    std::string more_units{};             // each followed by a comma
    std::string more_keys{};              // likewise, of the scenario
    std::string more_tables{};            // likewise

    [[nodiscard]] bool is_behaviour_2() const { return more_keys.find("behaviour") != std::string::npos; }
};

class MeleeWriter {
public:
    MeleeWriter(const Melee& melee, uint64_t seed)
        : melee_(melee), seed_(seed), dice_(seed, 0, throng::Purpose::spread) {}

    std::string scenario() {
        std::string units = melee_.more_units;
        for (const Point& centre : melee_.centres) {
            for (const char* sort : sorts) units += fill("{$1},", crowd(sort, centre, melee_.each));
        }
        std::string commands;
        for (int n = 0; n < 3 * melee_.ticks; ++n) {
            const int tick = 1 + n / 3;
            commands += fill(R"({"at": $1, $2},)", tick / 30.0, command());
        }
        return fill(R"({$6 "seed": $1, "tables": {$7 $2}, "units": [$3 $4], "commands": [$5]})",
                    static_cast<double>(seed_), tables, cast(), units, commands, melee_.more_keys,
                    melee_.more_tables);
    }

private:
    static constexpr std::string_view tables = R"(
      "effects": {"hidden": {"untargetable": true}, "swollen": {"multiply": {"radius": 1.5}}},
      "flocks": {"aerial": {"max_group_size": 7, "search_radius": 5},
                 "terrestrial": {"max_group_size": 5, "search_radius": 4},
                 "goat": {"extends": "terrestrial", "separation_weight": 0.1, "cohesion_weight": 0.05,
                          "alignment_weight": 0.05, "cohesion_radius": 1},
                 "beetle": {"extends": "goat", "neighbourhood": "local", "cohesion_radius": 3}})";
    static constexpr std::array sorts{R"("kind": "minion", "type": "melee", "team": "blue")",
                                      R"("kind": "minion", "type": "ranged", "team": "red")",
                                      R"("kind": "minion", "type": "siege", "team": "blue")",
                                      R"("kind": "hero", "team": "red", "control": "bot")",
                                      R"("kind": "monster", "type": "zombie")",
                                      R"("kind": "wolf")",
                                      R"("kind": "wolf", "owner": "u0")",
                                      R"("kind": "boid", "type": "terrestrial")",
                                      R"("kind": "boid", "type": "goat")",
                                      R"("kind": "boid", "type": "beetle")",
                                      R"("kind": "boid", "type": "aerial")",
                                      R"("kind": "boid", "type": "murmuration")"};
    static constexpr uint32_t cast_size = 3 + 2 * sorts.size();

    // Units named u0, u1 and so on, for commands to pick from.
    std::string cast() {
        std::vector<std::string> parts{R"("kind": "hero", "team": "blue", "stats": {"hp": 1e6})",
                                       R"("kind": "tower", "type": "outer", "team": "blue")",
                                       R"("kind": "tower", "type": "outer", "team": "red")"};
        while (parts.size() < cast_size) parts.emplace_back(sorts[parts.size() % sorts.size()]);
        std::string text;
        for (uint32_t n = 0; n < cast_size; ++n)
            text += fill(R"({"name": "u$1", $2, "position": $3},)", n, parts[n], spot(0));
        return text;
    }

    [[nodiscard]] std::string crowd(const char* sort, Point centre, int count) const {
        return fill(R"($1, "count": $2, "position": [$3, $4, $5], "spread": [$6, $7, $6])", sort, count,
                    centre.x, melee_.side / 8, centre.z, melee_.side, melee_.side / 4);
    }

    uint32_t below(size_t count) { return dice_.below(static_cast<uint32_t>(count)); }
    Point any_centre() { return melee_.centres[below(melee_.centres.size())]; }

    // On a grid of half units, so that distances are often equal, to each other and to a range.
    std::string spot(double y) {
        const Point centre = any_centre();
        const auto near = [&](double middle) {
            const double offset = below(static_cast<size_t>(2 * melee_.side) + 1) / 2.0 - melee_.side / 2;
            return throng::clamped(middle + offset, -65536.0, 65536.0);
        };
        const double x = near(centre.x);
        return fill("[$1, $2, $3]", x, y, near(centre.z));
    }

    std::string own_stats() {
        const uint32_t which = below(melee_.largest_radius > 0 ? 6 : 3);
        const double size = melee_.largest_radius * dice_.fraction();
        const std::array patterns{R"("move_speed": 0)",
                                  R"("separation_weight": 0.2)",
                                  R"("windup": 0.2)",
                                  R"("radius": $1)",
                                  R"("separation_radius": $1, "search_radius": $1)",
                                  R"("cohesion_radius": $1)"};
        // Behaviour 2 refuses a scenario that gives a boid a wind-up.
        return fill(patterns[which == 2 && melee_.is_behaviour_2() ? 1 : which], size + 0.05);
    }

    std::string command() {
        const std::array effects{"hidden", "swollen", "stun", "haste", "shield"};
        const std::string unit = fill(R"("unit": "u$1", "do")", below(cast_size));
        switch (below(15)) {
            case 0: {
                const char* sort = sorts[below(sorts.size())];
                return R"("do": "spawn", )" + crowd(sort, any_centre(), 2);
            }
            case 1: return unit + (below(6) == 0 ? R"(: "remove")" : R"(: "sit")");
            case 2: return fill(R"($1: "damage", "amount": 4, "source": "u0")", unit);
            case 3: return fill(R"($1: "knockback", "by": [3, 1, -2])", unit);
            case 4: return fill(R"($1: "move", "to": $2)", unit, spot(0));
            case 5: return fill(R"($1: "set_leader", "leader": "u$2")", unit, below(cast_size));
            case 6: return fill(R"($1: "attack", "target": "u$2")", unit, below(cast_size));
            case 7: return fill(R"($1: "tame", "owner": "u0")", unit);
            case 8:
                return fill(R"($1: "add_effect", "effect": "$2", "seconds": 0.2)", unit, effects[below(5)]);
            case 11: return fill(R"("do": "spawn", "kind": "monster", "owner": "u$1")", below(cast_size));
            case 9:
            case 10: return fill(R"($1: "set_stats", "stats": {$2})", unit, own_stats());
            default: return fill(R"($1: "place", "to": $2)", unit, spot(below(4) * 4.0));
        }
    }

    Melee melee_;
    uint64_t seed_;
    throng::Dice dice_;
};

inline std::string scenario_of(const Melee& melee, uint64_t seed) {
    return MeleeWriter(melee, seed).scenario();
}

}  // namespace test

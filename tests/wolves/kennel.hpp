// Small scenes with wolves, and ways to read their tracks.
#pragma once

#include <algorithm>
#include <cmath>

#include "support/catch.hpp"
#include "support/sim.hpp"

namespace test {

using Words = std::vector<std::string>;
using Track = std::vector<UnitView>;

// One column of the personalities' table in docs/wolves.md.
struct Personality {
    std::string type;
    double hp, damage, sprint, knockback, detects, follows_at, chase_limit, flee_chance, patrol, anxiety;
};

inline std::vector<Personality> personalities() {
    return {{"normal", 20, 4, 4.0, 2, 16, 10, 24, 0.5, 0, 1},
            {"aggressive", 10, 4, 4.6, 2, 20, 10, 50, 0.1, 12, 3},
            {"pacifist", 40, 3.4, 3.6, 3, 16, 6, 24, 1.0, 3, 1}};
}

// `keys`, here and below, is more of the object's members, each after a comma.
inline std::string unit(std::string_view name, std::string_view kind, double x, double z,
                        std::string_view keys = "") {
    return fill(R"({"name": "$1", "kind": "$2", "position": [$3, 0, $4] $5})", name, kind, x, z, keys);
}

// It takes any beating and never hits back. With no speed it is neither pushed nor knocked back.
inline std::string dummy(std::string_view name, std::string_view kind, double x, double z = 0,
                         std::string_view keys = "", double speed = 0) {
    return unit(
        name, kind, x, z,
        fill(R"(, "stats": {"hp": 1000, "damage": 0, "armour": 0, "move_speed": $1} $2)", speed, keys));
}

inline std::string owner(double speed = 0, std::string_view keys = "") {
    return dummy("ann", "hero", 0, 0, fill(R"(, "team": "blue" $1)", keys), speed);
}

inline std::string rival(double x, double z = 0, double speed = 0) {
    return dummy("foe", "hero", x, z, R"(, "team": "red")", speed);
}

inline std::string wild(std::string_view name, std::string_view type, double x, double z = 0,
                        std::string_view keys = "") {
    return unit(name, "wolf", x, z, fill(R"(, "type": "$1" $2)", type, keys));
}

inline std::string pet(std::string_view name, std::string_view type, double x, double z = 0,
                       std::string_view keys = "") {
    return wild(name, type, x, z, fill(R"(, "owner": "ann" $1)", keys));
}

inline std::string scene(const Words& units, std::string_view keys = "") {
    std::string list;
    for (const std::string& entry : units) list += entry + ',';
    return fill(R"({"units": [$1] $2})", list, keys);
}

// Each of these gives a command for the next tick.
inline Sim& tell(Sim& sim, std::string_view verb, std::string_view name, std::string_view keys = "") {
    return sim.command(fill(R"({"do": "$1", "unit": "$2" $3})", verb, name, keys));
}

inline Sim& tell_to(Sim& sim, std::string_view verb, std::string_view name, double x, double z = 0) {
    return tell(sim, verb, name, fill(R"(, "to": [$1, 0, $2])", x, z));
}

inline Sim& hurt(Sim& sim, std::string_view name, double amount, std::string_view source = "") {
    const std::string by = source.empty() ? "" : fill(R"(, "source": "$1")", source);
    return tell(sim, "damage", name, fill(R"(, "amount": $1 $2)", amount, by));
}

inline Sim& heal(Sim& sim, std::string_view name, double amount) {
    return tell(sim, "heal", name, fill(R"(, "amount": $1)", amount));
}

inline Sim& feed(Sim& sim, std::string_view name, std::string_view item) {
    return tell(sim, "feed", name, fill(R"(, "item": "$1")", item));
}

inline Sim& tame(Sim& sim, std::string_view name, std::string_view hero) {
    return tell(sim, "tame", name, fill(R"(, "owner": "$1")", hero));
}

// The states that it went through, each stay counted once.
inline Words states_of(const Track& track) {
    Words states;
    for (const UnitView& seen : track) {
        if (states.empty() || states.back() != seen.state) states.push_back(seen.state);
    }
    return states;
}

inline double farthest(const Track& track, Point from = {}) {
    double most = 0;
    for (const UnitView& seen : track) most = std::max(most, distance(seen, from));
    return most;
}

inline double closest(const Track& track, Point to = {}) {
    double least = 1e9;
    for (const UnitView& seen : track) least = std::min(least, distance(seen, to));
    return least;
}

inline Words refusals(Sim& sim) {
    Words reasons;
    for (const EventView& event : sim.events("rejected")) reasons.push_back(event.detail);
    return reasons;
}

inline Approx about(double value, double margin = 0.001) { return Approx(value).epsilon(0).margin(margin); }

// How many of `trials` succeed, within four standard deviations.
inline Approx count_by_chance(double chance, double trials) {
    return about(chance * trials, 4 * std::sqrt(trials * chance * (1 - chance)));
}

}  // namespace test

// Small scenes in a few words.
//
//     Sim sim = stage({minion("m", "blue").at(0, 0), dummy("post", "red").at(1, 0)}, "tick_rate=60");
//
// A stage pins the numbers that are free to be tuned, so that tuning breaks no test. Its hero has 1000 hp
// (+100 a level), 100 damage (+10), 1 attack a second, range 5, speed 4, no armour, and respawns after
// 5 s (+2). Level 2 takes 300 XP, and each later one 100 more than the last.
#pragma once

#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/sim.hpp"

namespace test {

// One entry of a scenario's `units`.
struct Entry {
    // Keys as JSON, without the braces.
    [[nodiscard]] Entry with(std::string_view more) const;
    [[nodiscard]] Entry stats(std::string_view values) const;
    [[nodiscard]] Entry at(double x, double z) const { return at(x, 0, z); }
    [[nodiscard]] Entry at(double x, double y, double z) const;
    [[nodiscard]] Entry owned_by(std::string_view owner) const;
    [[nodiscard]] Entry led_by(std::string_view leader) const;
    // `count` of them, in a square of this side.
    [[nodiscard]] Entry times(int count, double side = 0) const;

    std::string keys;
};

// A team may be "".
Entry hero(std::string_view name, std::string_view team = "");
Entry minion(std::string_view name, std::string_view team = "", std::string_view type = "melee");
// A minion with 100,000 hp that neither moves nor attacks.
Entry dummy(std::string_view name, std::string_view team = "");
Entry tower(std::string_view name, std::string_view team = "", std::string_view type = "outer");
Entry zombie(std::string_view name);
Entry boid(std::string_view name, std::string_view type);

// `settings` is lines of path=value.
Sim stage(const std::vector<Entry>& units, std::string_view settings = "");

// Settings for a map with no waves. `mid` runs along x from -40 to 40; `bend` runs from (-40, 20) by
// (0, 20) to (0, 60). Bases are at x = ±60 and crystals at ±50. Each side has an outer, an inner and a base
// tower by `mid`, at x = ±12, ±24 and ±36 and z = -3.
std::string small_map(std::string_view more = "");

// Commands for the next tick. `more` is further keys.
void order(Sim& sim, std::string_view verb, std::string_view unit, std::string_view more = "");
void move(Sim& sim, std::string_view unit, Point to);
void place(Sim& sim, std::string_view unit, Point to);
void attack(Sim& sim, std::string_view unit, std::string_view target);
void hurt(Sim& sim, std::string_view unit, double amount, std::string_view source = "");
void slay(Sim& sim, std::string_view unit, std::string_view source = "");
void afflict(Sim& sim, std::string_view unit, std::string_view effect, double seconds);
void set_stats(Sim& sim, std::string_view unit, std::string_view values);

using Ticks = std::vector<int64_t>;
using Words = std::vector<std::string>;
using Amounts = std::vector<double>;

Ticks ticks_of(const std::vector<EventView>& events);
Amounts amounts_of(const std::vector<EventView>& events);
// The reasons of all `rejected` events so far.
Words refusals(Sim& sim);
// What events have paid a hero, which leaves out its passive gold.
double earnings(Sim& sim, std::string_view name);
// The least distance between two of them.
double closest_pair(const std::vector<UnitView>& units);

inline Approx near(double value, double margin = 1e-3) { return Approx(value).epsilon(0).margin(margin); }

}  // namespace test

#include "sim/stage.hpp"

#include <algorithm>

namespace test {
namespace {

constexpr std::string_view pinned_tables = R"({
  "minions": {"dummy": {"extends": "melee", "hp": 100000, "damage": 0, "move_speed": 0}},
  "heroes": {"hero": {"hp": 1000, "hp_per_level": 100, "damage": 100, "damage_per_level": 10, "armour": 0,
                      "attack_speed": 1, "attack_range": 5, "move_speed": 4,
                      "respawn_seconds": 5, "respawn_seconds_per_level": 2}},
  "economy": {"first_level_xp": 300, "level_xp_growth": 100, "max_level": 18},
  "effects": {"hidden": {"untargetable": true}, "immune": {"invulnerable": true}, "pacified": {"no_attack": true},
              "frail": {"multiply": {"hp": 0.5}}, "rage": {"multiply": {"damage": 2, "attack_speed": 2}}}})";

Entry entry(std::string_view kind, std::string_view type, std::string_view name, std::string_view team) {
    const Entry unit{fill(R"("kind": "$1", "type": "$2", "name": "$3")", kind, type, name)};
    return team.empty() ? unit : unit.with(fill(R"("team": "$1")", team));
}

std::string to_key(Point to) { return fill(R"("to": [$1, $2, $3])", to.x, to.y, to.z); }

std::string source_key(std::string_view source) {
    return source.empty() ? "" : fill(R"(, "source": "$1")", source);
}

}  // namespace

Entry Entry::with(std::string_view more) const { return {fill("$1, $2", keys, more)}; }
Entry Entry::stats(std::string_view values) const { return with(fill(R"("stats": {$1})", values)); }
Entry Entry::at(double x, double y, double z) const {
    return with(fill(R"("position": [$1, $2, $3])", x, y, z));
}
Entry Entry::owned_by(std::string_view owner) const { return with(fill(R"("owner": "$1")", owner)); }
Entry Entry::led_by(std::string_view leader) const { return with(fill(R"("leader": "$1")", leader)); }

Entry Entry::times(int count, double side) const {
    return with(fill(R"("count": $1, "spread": [$2, 0, $2])", count, side));
}

Entry hero(std::string_view name, std::string_view team) { return entry("hero", "hero", name, team); }
Entry dummy(std::string_view name, std::string_view team) { return minion(name, team, "dummy"); }
Entry zombie(std::string_view name) { return entry("monster", "zombie", name, ""); }
Entry boid(std::string_view name, std::string_view type) { return entry("boid", type, name, ""); }

Entry minion(std::string_view name, std::string_view team, std::string_view type) {
    return entry("minion", type, name, team);
}

Entry tower(std::string_view name, std::string_view team, std::string_view type) {
    return entry("tower", type, name, team);
}

Sim stage(const std::vector<Entry>& units, std::string_view settings) {
    std::string list;
    for (const Entry& unit : units) list += fill("{$1},", unit.keys);
    return Sim(fill(R"({"tables": $1, "units": [$2]})", pinned_tables, list), settings);
}

std::string small_map(std::string_view more) {
    std::string towers;
    for (const int side : {-1, 1}) {
        int x = 0;
        for (const char* type : {"outer", "inner", "base"}) {
            towers += fill(R"({"team": "$1", "lane": "mid", "type": "$2", "position": [$3, 0, -3]},)",
                           side < 0 ? "blue" : "red", type, side * (x += 12));
        }
    }
    return fill(R"(map={"lanes": [{"name": "mid", "waypoints": [[-40, 0, 0], [40, 0, 0]]},)"
                R"({"name": "bend", "waypoints": [[-40, 0, 20], [0, 0, 20], [0, 0, 60]]}], "bases": {)"
                R"("blue": {"position": [-60, 0, 0], "crystal": {"position": [-50, 0, 0]}},)"
                R"("red": {"position": [60, 0, 0], "crystal": {"position": [50, 0, 0]}}}, "towers": [$1]})"
                "\ntables.waves.first=100000\n$2",
                towers, more);
}

void order(Sim& sim, std::string_view verb, std::string_view unit, std::string_view more) {
    sim.command(fill(R"({"do": "$1", "unit": "$2", $3})", verb, unit, more));
}

void move(Sim& sim, std::string_view unit, Point to) { order(sim, "move", unit, to_key(to)); }
void place(Sim& sim, std::string_view unit, Point to) { order(sim, "place", unit, to_key(to)); }

void attack(Sim& sim, std::string_view unit, std::string_view target) {
    order(sim, "attack", unit, fill(R"("target": "$1")", target));
}

void hurt(Sim& sim, std::string_view unit, double amount, std::string_view source) {
    order(sim, "damage", unit, fill(R"("amount": $1$2)", amount, source_key(source)));
}

void slay(Sim& sim, std::string_view unit, std::string_view source) { hurt(sim, unit, 1e6, source); }

void afflict(Sim& sim, std::string_view unit, std::string_view effect, double seconds) {
    order(sim, "add_effect", unit, fill(R"("effect": "$1", "seconds": $2)", effect, seconds));
}

void set_stats(Sim& sim, std::string_view unit, std::string_view values) {
    order(sim, "set_stats", unit, fill(R"("stats": {$1})", values));
}

Ticks ticks_of(const std::vector<EventView>& events) {
    Ticks ticks;
    for (const EventView& event : events) ticks.push_back(event.tick);
    return ticks;
}

Amounts amounts_of(const std::vector<EventView>& events) {
    Amounts amounts;
    for (const EventView& event : events) amounts.push_back(event.amount);
    return amounts;
}

Words refusals(Sim& sim) {
    Words reasons;
    for (const EventView& event : sim.events("rejected")) reasons.push_back(event.detail);
    return reasons;
}

double earnings(Sim& sim, std::string_view name) {
    double total = 0;
    for (const EventView& event : sim.events("gold", std::string(name))) total += event.amount;
    return total;
}

double closest_pair(const std::vector<UnitView>& units) {
    double least = 1e9;
    for (size_t a = 0; a < units.size(); ++a) {
        for (size_t b = 0; b < a; ++b) least = std::min(least, distance(units[a], units[b]));
    }
    return least;
}

}  // namespace test

// A scenario, resolved. It never changes, so any number of worlds and threads may share it.
#pragma once

#include <array>
#include <bitset>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "rules/command.hpp"
#include "rules/tables.hpp"
#include "rules/teams.hpp"
#include "rules/terrain.hpp"

namespace throng {

// The stretch of a lane that ends at a waypoint. The first waypoint's has no length.
struct Leg {
    Vec2 end{0};
    Vec2 direction{0};
    float length = 0;
    float progress = 0;  // from the start of the lane to `end`
    float height = 0;    // of `end`
    float fall = 0;      // from its start to `end`
};

struct Lane {
    std::string name;
    Team from = Team::blue;
    Team to = Team::red;
    std::vector<Vec3> waypoints;  // from the one's end to the other's; two or more, no two in a row alike

    // Not keys.
    std::array<std::vector<Leg>, 2> legs;      // forwards and backwards
    std::bitset<limits::teams + 1> backwards;  // by team: whether it walks from the last waypoint

    // The team from whose end, and the team to whose end, a team walks.
    [[nodiscard]] Team start_for(Team team) const { return backwards[index_of(team)] ? to : from; }
    [[nodiscard]] Team end_for(Team team) const { return backwards[index_of(team)] ? from : to; }
};

struct MapTower {
    std::string name;
    Team team = Team::none;
    TypeHandle type = 0;
    LaneHandle lane = 0;  // 0: the team's crystal
    Vec3 position{0};
    uint32_t shelters = 0;  // not a key: the row of the next on its lane, or of the crystal, or else its own
    std::vector<uint32_t> guards;  // not a key: the rows of the others that shelter it
};

// What one team has on a map.
struct Holding {
    Id crystal = 0;  // 0: it has no base
    Vec3 base{0};
    std::vector<LaneHandle> lanes;  // those that start or end with it, rising
};

struct Map {
    [[nodiscard]] const Holding& holding(Team team) const { return holdings[index_of(team)]; }

    std::vector<Lane> lanes;
    std::vector<Holding> holdings;  // by team
    // Tower i has id i + 1. A team's towers on a lane are listed from the outermost in.
    std::vector<MapTower> towers;
};

// The parts of a scenario that can be large, and that `set_table` cannot change.
struct Backdrop {
    std::optional<Map> map;
    Terrain terrain;
    // `units` are spawns whose ids follow the map's towers. Their owners and leaders are ids, which
    // may lie ahead, and a summon's team is already its owner's.
    std::vector<Command> units;
    std::vector<Command> commands;  // by tick, then as written
    Heap heap;                      // of both, and of the terrain
};

// The rest, of which each Rules has its own.
struct OwnRules {
    int32_t behaviour = 1;
    StatHandle last_stat = 0;  // not a key: those after it came with later behaviours
    uint64_t seed = 0;
    int32_t tick_rate = 0;
    Tick time_limit = 0;  // 0: none
    uint32_t max_units = 0;
    Weather weather = Weather::clear;
    Box bounds;
    bool needs_level =
        false;  // not a key: a type swims, or has a body and flies, so even the plain is terrain

    WorldTable world;
    Flocking flocking;
    Minds minds;
    Play play;
    Teams teams;
    std::vector<Tables> table_sets;  // the shared tables, and then those that any team has laid over them
    std::vector<std::string> items;  // every treat and gift, by name
    std::vector<std::string> favourites;  // the treats in the scenario's wolf_data, by name
    // As JSON: `tables`, `game_rules` and the teams' tables as the scenario gave them, for `set_table` to
    // edit. It is empty in behaviour 1.
    std::string written;
};

// A copy shares the backdrop.
struct Rules : OwnRules {
    std::shared_ptr<Backdrop> backdrop = std::make_shared<Backdrop>();  // for whoever makes the rules
    const std::optional<Map>& map = backdrop->map;
    const Terrain& terrain = backdrop->terrain;
    const std::vector<Command>& units = backdrop->units;
    const std::vector<Command>& commands = backdrop->commands;
    const Heap& heap = backdrop->heap;

    [[nodiscard]] const Tables& tables(Team team) const {
        return table_sets[teams.table_set[index_of(team)]];
    }
    [[nodiscard]] const UnitType& type(TypeHandle handle, Team team = Team::none) const {
        return tables(team).types[handle - 1];
    }
    [[nodiscard]] const Effect& effect(EffectHandle handle, Team team = Team::none) const {
        return tables(team).effects[handle - 1];
    }
    [[nodiscard]] const Counter& counter(CounterHandle handle, Team team = Team::none) const {
        return tables(team).counters[handle - 1];
    }
    [[nodiscard]] const Ability& ability(AbilityHandle handle, Team team = Team::none) const {
        return tables(team).abilities[handle - 1];
    }
    [[nodiscard]] Tick ticks(double seconds) const { return rounded(seconds * tick_rate); }
    // For a period, which cannot be 0.
    [[nodiscard]] Tick period(double seconds) const { return greater(ticks(seconds), Tick{1}); }
};

}  // namespace throng

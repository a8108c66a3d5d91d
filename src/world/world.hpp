// All that changes. A world is plain arrays; systems are free functions over them.
#pragma once

#include <array>
#include <memory>

#include "base/tasks.hpp"
#include "level/land.hpp"
#include "neighbours/simd.hpp"
#include "rules/rules.hpp"
#include "world/events.hpp"
#include "world/sheets.hpp"
#include "world/unit.hpp"

namespace throng {

// A blow, as it was when it was struck: its source may be gone by the time it lands.
struct Blow {
    Id source = 0;
    Id payee = 0;  // the hero whom a kill would pay
    Id victim = 0;
    Team team = Team::none;  // the source's
    bool by_hero = false;
    DamageType type = DamageType::physical;
    Milli amount = 0;  // before armour and effects
    Vec2 knock{0};
};

struct Projectile {
    uint64_t id = 0;  // counted apart from units
    Blow blow;
    Vec3 position{0};
    Vec3 aim{0};  // where its target stands, or stood if it is not homing
    float speed = 0;
    bool homing = false;
};

// A hit of the last tick that wolves may answer on this one.
struct Provocation {
    enum class Cause : uint8_t { owner_hurt, wolf_hurt, owner_struck };

    Id circle = 0;  // the owner, the pack's leader, or the lone wolf
    Id foe = 0;
    Cause cause = Cause::owner_hurt;
    Id wolf = 0;  // the one that was hurt

    auto operator<=>(const Provocation&) const = default;
};

// The phases of a tick, for the profile.
enum class Phase : uint8_t { commands, spawns, elections, pushes, flocks, decisions, movement, hits, deaths };
inline constexpr size_t phase_count = 9;

// What the host lends a world. None of it can show in a result.
struct Host {
    Memory memory;
    Tasks tasks;
    uint64_t (*clock)(void* context) = nullptr;  // any rising count; null: no profile
    void* clock_context = nullptr;
    Simd simd = Simd::best;
    size_t event_limit = 0;  // 0: follows the size of the world
};

// All of a world's state. Assigning one to another allocates only where the target lacks room.
struct WorldState {
    explicit WorldState(const Memory& memory);

    std::shared_ptr<const Rules> rules;
    uint64_t seed = 0;
    Tick tick = 0;  // the last one done; during a step, the one under way
    Winner winner = Winner::none;
    Weather weather = Weather::clear;
    bool has_terrain = false;  // derived: there is a height map or an obstacle
    Id next_id = 1;
    uint64_t next_projectile = 1;

    Array<Unit> units;  // by id, with gaps that are `gone`
    Array<Hero> heroes;
    Array<Wolf> wolves;
    Array<Projectile> projectiles;    // by id
    Array<Provocation> provocations;  // sorted
    Heap heap;                        // of units, heroes and wolves
    Sheets sheets;                    // derived

    TerrainChanges terrain;   // the names of its obstacles lie in `heap`
    Array<Id> path_requests;  // oldest first

    // The host's commands that are not yet due, by tick, then issuer, then as given.
    Array<Command> pending;
    Heap pending_heap;
};

struct Caches;

struct World : WorldState {
    // An empty world at tick 0. populate() in tick/ fills it from the rules.
    World(std::shared_ptr<const Rules> shared_rules, const Host& lent);
    ~World();
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    Host host;
    Caches& caches;  // never state: see caches.hpp
    EventQueue events;
    std::array<uint64_t, phase_count> profile{};  // by the host's clock, since it was last reset
    bool torn = false;                            // a tick failed halfway; only restoring the world mends it
};

// Null if there is no such unit. Dead heroes and ruins are found.
const Unit* find_unit(const World& world, Id id);
Unit* find_unit(World& world, Id id);
// Gaps are not counted.
size_t unit_count(const World& world);

inline const Stats& stats_of(const World& world, const Unit& unit) { return world.sheets[unit.sheet]; }
inline const Tables& tables_of(const World& world, const Unit& unit) {
    return world.rules->tables(unit.team);
}
inline const UnitType& type_of(const World& world, const Unit& unit) {
    return world.rules->type(unit.type, unit.team);
}

// For a unit of that kind.
inline Hero& hero_of(World& world, const Unit& unit) { return world.heroes[unit.role]; }
inline const Hero& hero_of(const World& world, const Unit& unit) { return world.heroes[unit.role]; }
inline Wolf& wolf_of(World& world, const Unit& unit) { return world.wolves[unit.role]; }
inline const Wolf& wolf_of(const World& world, const Unit& unit) { return world.wolves[unit.role]; }

// Fills in the tick and all that the event says of its unit.
void emit(World& world, const Unit& unit, Event event);

}  // namespace throng

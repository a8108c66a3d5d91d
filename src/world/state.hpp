// All of a world's state: what is saved, hashed and rolled back. fields.hpp lists it.
#pragma once

#include <memory>
#include <tuple>

#include "level/level.hpp"
#include "level/link_changes.hpp"
#include "rules/rules.hpp"
#include "world/diplomacy.hpp"
#include "world/mailbox.hpp"
#include "world/play_state.hpp"
#include "world/unit_state.hpp"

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
    TypeHandle on_hit = 0;  // the type whose actions it sets off; 0 for none
    uint64_t tag = 0;       // of the command that struck it, for events. No shot has one.
};

struct Projectile {
    uint64_t id = 0;  // counted apart from units
    Blow blow;
    Vec3 position{0};
    Vec3 aim{0};  // where its target stands, or stood if it is not homing
    float speed = 0;
    bool homing = false;
};

// As it was when it was hurt.
struct Victim {
    Id id = 0;
    Id owner = 0;
    Kind kind = Kind::none;
    Team team = Team::none;
};

// The latest blow between two units, filed under one who may be asked about it. Any of them may be gone.
struct Grudge {
    Id holder = 0;  // the victim, the head of its pack, or the one that struck
    GrudgeCause cause = GrudgeCause::was_hurt;
    Id other = 0;  // the one that struck, or if that is the holder, the victim
    Victim victim;
    Tick at = 0;
    Tick until = 0;  // the last tick on which any filter asks about it

    [[nodiscard]] auto key() const { return std::tuple(holder, cause, other, victim.id); }
};

// Behaviour 1's: a hit of the last tick that wolves may answer on this one.
struct Provocation {
    enum class Cause : uint8_t { owner_hurt, wolf_hurt, owner_struck };

    Id circle = 0;  // the owner, the pack's leader, or the lone wolf
    Id foe = 0;
    Cause cause = Cause::owner_hurt;
    Id wolf = 0;  // the one that was hurt

    auto operator<=>(const Provocation&) const = default;
};

// The one search for a flight that is spread over several ticks.
struct LongSearch {
    Id unit = 0;  // 0 for none
    Vec3 start{0};
    Vec3 goal{0};
    uint32_t slices = 0;    // of work, since it last began
    uint32_t restarts = 0;  // for changes to the level where it had looked
};

// Assigning one to another allocates only where the target lacks room.
struct WorldState {
    std::shared_ptr<const Rules> scenario;  // the rules that it began with
    std::shared_ptr<const Rules> rules;     // the same, with table_changes
    uint64_t seed = 0;
    Tick tick = 0;  // the last one done; during a step, the one under way
    Winner winner = Winner::none;
    Weather weather = Weather::clear;
    Id next_id = 1;
    uint64_t next_projectile = 1;

    UnitArrays units;
    Array<Hero> heroes;
    Array<Wolf> wolves;
    Array<Projectile> projectiles;           // by id
    Array<Provocation> provocations;         // sorted
    Array<RelationChange> relation_changes;  // by team, then other
    Array<Grudge> grudges;                   // by key
    TerrainChanges terrain;
    LinkChanges link_changes;
    Blocks blocks;            // shares with the scenario's all that commands have not changed
    Array<Id> path_requests;  // oldest first
    LongSearch long_search{};
    Array<CounterValue> counters;      // of the world and of each team, by counter and then team
    Array<Trigger> triggers;           // that have yet to run, oldest first
    Array<Cast> casts;                 // by caster
    Array<Launch> dashes;              // likewise
    Array<Launch> skill_shots;         // by id
    Array<Recruit> recruits;           // the next one last
    Array<TableChange> table_changes;  // oldest first
    Heap heap;                         // the lists and texts of all the above

    Mailbox pending;
};

}  // namespace throng

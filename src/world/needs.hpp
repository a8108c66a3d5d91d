// A tick takes its memory before it changes anything, so that running out leaves the world as it was. Each
// system adds here the most that it can add to what they all share, and makes room in its own scratch.
#pragma once

#include "world/counters.hpp"

namespace throng {

struct Needs {
    // Those of a tick in which nothing happens.
    explicit Needs(const World& world)
        : rules(world.rules.get()),
          census(world.census()),
          slots(world.units.size()),
          free_places(free_places_in(world)) {}

    // False: so many more units will be refused, for max_units or for want of ids. True: they may fit.
    [[nodiscard]] bool may_fit(uint64_t count) const { return count <= free_places; }
    // Units that may join the world. Their stats take up to `variants` rows.
    void add_units(const UnitType& type, size_t count, size_t variants) {
        census.count(type, static_cast<ptrdiff_t>(count));
        slots += count;
        unsettled += count;
        heap_bytes += uint64_t{count} * bytes_for_counters(*rules, type.kind);
        stats_rows += lesser(count, variants);
    }
    // A minion of a wave, which spends this tick with its type's stats.
    void add_recruit(const UnitType& type, size_t variants) {
        add_units(type, 1, variants);
        ++recruits;
        recruits_attack_speed = greater(recruits_attack_speed, type.stats.attack_speed);
    }
    // Units that may get other stats than they have.
    void add_restats(size_t count) {
        unsettled += count;
        stats_rows += count;
    }

    // Any tower may come to stand: one that joins, a sleeper or a ruin.
    [[nodiscard]] bool may_have_terrain(const World& world) const {
        return world.has_terrain() || building_runs != 0 || alterations != 0 ||
               (census.towers != 0 && rules->world.towers_block);
    }
    // How many units may have a way: those with bodies, and where there may be terrain, flocks in the air.
    [[nodiscard]] size_t wayfarers(const World& world) const {
        return census.bodies() + (may_have_terrain(world) ? census.fliers - census.drifters : 0);
    }

    // Roughly what all that would take, beyond what the world holds.
    [[nodiscard]] uint64_t bytes(const World& world) const;

    static uint64_t free_places_in(const World& world);

    const Rules* rules;
    Census census;                    // counts every unit that may join, and none that may leave
    size_t slots;                     // likewise, with the gaps
    uint64_t free_places;             // under max_units, if every unit that may be removed is
    bool names = false;               // a unit that joins may have one
    bool tags = false;                // likewise
    uint64_t unsettled = 0;           // units whose size, speed of attack and so on are not yet known
    uint64_t recruits = 0;            // among those,
    float recruits_attack_speed = 0;  // and the greatest that they have
    uint64_t stats_rows = 0;          // that may be taken
    uint64_t heap_bytes = 0;          // by which the heap may grow
    uint64_t blows = 0;               // that may land
    size_t chosen = 0;                // the most units that one command means
    uint64_t placings = 0;            // of units, by the host
    uint64_t owner_changes = 0;       // wolves that may be tamed, and heroes that may be removed
    uint64_t team_changes = 0;        // units that set_team may move
    size_t new_relations = 0;         // commands that may set one
    size_t building_runs = 0;         // behaviour 1: of commands that add or remove obstacles
    size_t alterations = 0;           // of the level, that commands may make
    bool dependants = false;          // a command may need SharedScratch::dependants
    bool searches = false;            // a command may search for a way, and no room can be made for that
};

// Roughly what a copy of the world takes.
uint64_t bytes_to_copy(const World& world);

// Throws std::bad_alloc for an amount that no array here can hold.
size_t as_size(uint64_t amount);

// For units in the world's arrays, and in the lists and the scratch that go with them.
void make_room_for_units(World& world, const Needs& needs);

// For that, and for all else in `needs` that lies in the World.
void make_room_in_world(World& world, const Needs& needs);

}  // namespace throng

// The commands that move a unit to another team, or change how two teams stand.
#pragma once

#include "world/needs.hpp"
#include "world/unit.hpp"

namespace throng {

// What one tick's set_team and set_relation commands leave to be done.
struct Realignment {
    // A unit and its target, as they stood before the first of those commands.
    struct Quarrel {
        Slot unit = 0;
        Id target = 0;
        Relation relation = Relation::neutral;
    };

    // Two that were at peace before then, although a blow between them was remembered.
    struct Feud {
        Id striker = 0;
        Id victim = 0;
        Relation relation = Relation::neutral;

        auto operator<=>(const Feud&) const = default;
    };

    explicit Realignment(const Memory& memory) : quarrels(memory), feuds(memory) {}

    void clear() {
        quarrels.clear();
        feuds.clear();
        has_begun = moved_map_tower = false;
    }

    Array<Quarrel> quarrels;
    Array<Feud> feuds;  // sorted
    bool has_begun = false;
    bool moved_map_tower = false;
};

void make_room_for_realignment(World& world, Realignment& realignment, const Needs& needs);

Refusal apply_set_team(Unit unit, Team team, Realignment& realignment, Array<Slot>& to_visit);
void apply_set_relation(World& world, const Command& command, Realignment& realignment);

// For a hero that may have gained or lost a base. If it is dead, it starts or stops waiting to respawn.
void review_respawn(Unit hero);

// After a tick's commands: ends the fights between those who are no longer enemies.
void end_quarrels(World& world, const Realignment& realignment);

}  // namespace throng

// What the living do when a unit has died, been removed, given up its lead or changed its team.
#pragma once

#include "world/needs.hpp"
#include "world/unit.hpp"

namespace throng {

// For the summons that follow their owner to another team. `needs` must count all the units that may join.
void add_needs_of_team_changes(const World& world, Needs& needs);

inline void make_room_for_departures(Array<Slot>& to_visit, const Needs& needs) {
    if (needs.dependants) make_room(to_visit, needs.slots);
}

// Leaves no owner or leader that refers to a departed unit as it was. It is for between two commands, and so
// takes time only for the units concerned.
void release_dependants_of_departed(World& world, Array<Slot>& to_visit);

// The same for targets and shots too, at the end of a phase. It reads every unit.
void clear_references_to_departed(World& world);

// Whether a change of team gives an event. Taming has its own.
enum class Telling : uint8_t { silent, announced };

// For the unit alone, which also gives up its orders and its target.
void change_team(Unit unit, Team team, Telling telling);

// Puts every summon on its owner's team again, after those in SharedScratch::turned have changed theirs.
// The effects on all of them then follow the new team's tables.
void pass_on_teams(World& world, Array<Slot>& to_visit, Telling telling = Telling::silent);

}  // namespace throng

// Units joining and leaving the world's arrays.
#pragma once

#include "world/unit.hpp"

namespace throng {

// Ids stop here, well short of wrapping round.
inline constexpr Id last_id = INT32_MAX;

// Whether `count` more units would pass neither max_units nor the last id.
bool has_place_for(const World& world, size_t count);

// A blank row at the end of each array of state.
Unit add_rows(World& world);
// Gives each unit rows of its own in the cold arrays, for good, with room for so many slots. No state
// changes.
void hold_cold_rows(World& world, size_t slots);
// Does that if the last unit has been read into the shared rows and has left them other than blank.
void keep_cold_rows_of_last(World& world);
// Gives a hero or a wolf a blank record of its kind.
void add_role(Unit unit);

// A unit with the next id, and as yet no stats, health or position. Room must have been made for it.
Unit add_unit(World& world, TypeHandle type, Team team, std::string_view name = {});

// Leaves a gap, and frees what the unit held.
void erase_unit(Unit unit);

// Closes the gaps once there are enough to be worth it. Slots do not survive this.
void compact_if_sparse(World& world);

// Works out again all that is derived and holds slots, but for the rosters.
void reindex(World& world);

// Both last until the next tick begins.
void mark_as_jumped(Unit unit);
void clear_jumps(World& world);

}  // namespace throng

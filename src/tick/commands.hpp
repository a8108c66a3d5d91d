// Applying the commands of a tick, and what that may need.
#pragma once

#include "tick/simulation.hpp"

namespace throng {

// Adds the most that the commands can need, as far as that can be told without applying them. False, with
// `needs` unfinished, as soon as Needs::bytes() passes `limit`.
bool add_needs_of_commands(const World& world, const DueCommands& due, uint64_t limit, Needs& needs);

// For what the commands use of the simulation's scratch.
void make_room_for_commands(Simulation& sim, const Needs& needs);

// Where room has not been made, it takes memory as it goes.
void apply_commands(Simulation& sim, const DueCommands& due);

// One command, for one of its units, or for nobody if it names none. `other` is nobody too if it is gone.
Refusal carry_out(Simulation& sim, const Command& command, const Heap& heap, Unit unit, Unit other);
// Reports any refusal. `missing` is the id of a unit that is not there.
void reject(World& world, const Command& command, Unit unit, UnitView other, Refusal refusal, Id missing = 0);
// For the end of a phase in which any were carried out.
void clean_up_after_commands(Simulation& sim);

// Behaviour::apply_in_order, for behaviour 1 and for behaviour 2.
void apply_among_footprints(Simulation& sim, const DueCommands& due);
void apply_on_level(Simulation& sim, const DueCommands& due);

}  // namespace throng

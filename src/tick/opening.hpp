// How a tick begins: it takes its memory, and applies its commands.
#pragma once

#include "tick/simulation.hpp"

namespace throng {

// Makes room for the next tick, if that has no commands.
void make_room_for_next_tick(Simulation& sim);
// For a tick with a backup, once its commands or its actions have taken what they use.
void make_room_for_rest_of_tick(Simulation& sim);

// Starts the next tick, hands out the paths that were found for it, and applies its commands. It throws
// std::bad_alloc only with the world as it was, or with a backup taken. Otherwise the rest of the tick needs
// no more memory but for actions, and the world is `torn` until that is done.
void open_tick(Simulation& sim);

}  // namespace throng

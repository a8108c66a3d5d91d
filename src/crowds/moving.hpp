// Bodies moving as they decided, as far as other bodies let them.
#pragma once

#include "crowds/crowd.hpp"
#include "world/needs.hpp"

namespace throng {

void make_room_for_crowd(World& world, Crowd& crowd, const Needs& needs);

// Carries out each body's Intent or its routine, and leaves the Intent blank.
void move_crowd(World& world, Crowd& crowd);

}  // namespace throng

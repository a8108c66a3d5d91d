// What each command does to one unit.
#pragma once

#include "world/world.hpp"

namespace throng {

// `other` is null if the command names none, or if that unit is gone. A refusal changes nothing.
Refusal apply_to_unit(World& world, const Command& command, const Heap& heap, Unit& unit, Unit* other);

}  // namespace throng

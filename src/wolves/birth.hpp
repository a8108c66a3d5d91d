// What a wolf is born with, by spawn or by breeding.
#pragma once

#include "world/world.hpp"

namespace throng {

// By spawn weight, for the wolf that will have the next id.
TypeHandle roll_personality(const World& world, Team team);

// Before its stats are first worked out. The texts of `birth` lie in `heap`.
void give_traits(World& world, Unit& unit, const WolfBirth& birth, const Heap& heap);

// Once it has its health and its place.
void settle_in(World& world, Unit& unit, const WolfBirth& birth);

// Both are tamed. Room must have been made for the pup.
void breed(World& world, const Unit& first, const Unit& second, std::string_view name, uint64_t tag);

}  // namespace throng

// What a wolf is born with, by spawn or by breeding.
#pragma once

#include "world/needs.hpp"
#include "world/unit.hpp"

namespace throng {

// For so many new wolves, of any personality, with all that they hold but their names and stats.
void add_needs_of_wolves(const Rules& rules, size_t count, const WolfBirth& birth, Needs& needs);

// By spawn weight, for the wolf that will have the next id.
TypeHandle roll_personality(const World& world, Team team);

// Before its stats are first worked out. The texts of `birth` lie in `heap`.
void give_traits(Unit unit, const WolfBirth& birth, const Heap& heap);

// Once it has its health and its place.
void settle_in(Unit unit, const WolfBirth& birth);

// Both are tamed, and there is a place for the pup.
void breed(Unit first, UnitView second, std::string_view name, uint64_t tag);

}  // namespace throng

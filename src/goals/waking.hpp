// Keeping world/dormancy.hpp up to date.
#pragma once

#include "world/needs.hpp"
#include "world/unit.hpp"

namespace throng {

void make_room_for_dormancy(World& world, const Needs& needs);

// Before anyone decides: wakes each dormant body whose routine may no longer hold, or all, if too few are
// left.
void wake_those_who_may_notice(World& world);

// The slots of a roster of bodies that are not dormant.
std::span<const Slot> wakeful_of(World& world, std::span<const Slot> roster);

// Once all have decided: those who have kept a routine of standing become dormant.
void let_rest(World& world);

}  // namespace throng

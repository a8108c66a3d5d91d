// Goals that make no sense.
#pragma once

#include "scenario/readers.hpp"

namespace throng {

// For one validated item of `goals`, in a row of that kind.
void check_goal(const Json& goal, Kind kind);

// For a type whose goals have been read. A row that says "targets": [] or "damage": 0 means it.
void require_means_to_fight(const UnitType& type, const Json& row);

}  // namespace throng

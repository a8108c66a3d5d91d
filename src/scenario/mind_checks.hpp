// Goals that make no sense, and keys that a type would ignore.
#pragma once

#include "scenario/readers.hpp"

namespace throng {

// For one validated item of `goals`, in a row of that kind.
void check_goal(const Json& goal, Kind kind);

// For a type whose goals have been read. Only what its own row says is a mistake: it may inherit anything.
void refuse_ignored_keys(const UnitType& type, const Json& row);
// So that its resolved row can be read again.
void clear_ignored_keys(UnitType& type);

}  // namespace throng

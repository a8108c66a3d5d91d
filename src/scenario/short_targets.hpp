// A tower's `priority` and a wolf's flags, as the `targets` that they stand for.
#pragma once

#include "rules/tables.hpp"
#include "text/json.hpp"
#include "text/spelling.hpp"

namespace throng {

// The keys that are short ways to give a kind's targets.
Words short_keys_of(Kind kind);

// From what those keys have left in the type.
Json spelt_out_targets(const UnitType& type);

}  // namespace throng

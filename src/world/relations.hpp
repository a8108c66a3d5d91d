// How one unit stands to another.
#pragma once

#include "world/unit.hpp"

namespace throng {

enum class Relation : uint8_t { neutral, ally, enemy };

// It is mutual.
THRONG_INLINE Relation relation_between(UnitView unit, UnitView other) {
    if (unit.team() == Team::none || other.team() == Team::none) return Relation::neutral;
    return unit.team() == other.team() ? Relation::ally : Relation::enemy;
}

}  // namespace throng

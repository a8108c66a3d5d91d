// The names of the enumerators that are state. A file's value is valid if it has one.
#pragma once

#include "scenario/names.hpp"
#include "world/world.hpp"

namespace throng {

// As in scenario/names.hpp.
Words names_of(State);
Words names_of(Order);
Words names_of(Focus);
Words names_of(Gait);
Words names_of(WolfOrder);
Words names_of(Occasion);
Words names_of(GrudgeCause);
Words names_of(Provocation::Cause);

}  // namespace throng

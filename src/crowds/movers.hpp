// Making a body into a Mover.
#pragma once

#include "crowds/crowd.hpp"

namespace throng {

// For one that must mind others, from its Intent or its routine. It takes the tick's part of a knockback.
void make_mover(Unit unit, Crowd& crowd, MoverIndex index);

}  // namespace throng

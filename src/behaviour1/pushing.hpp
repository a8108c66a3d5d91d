// Ground units push apart.
#pragma once

#include "world/needs.hpp"

namespace throng::behaviour1 {

// The units that have Contact::braced.
using Braced = Array<Slot>;

inline void make_room_for_pushes(Braced& braced, const Needs& needs) {
    make_room(braced, needs.census.bodies());
}

// Sets each body's `push` and `braced`, from where all stand before anyone moves. It leaves the grids built.
void measure_pushes(World& world, Braced& braced);

}  // namespace throng::behaviour1

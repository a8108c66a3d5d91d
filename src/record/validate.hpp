// What the simulation takes on trust, checked in a state that came from a file. Each function throws
// Error (bad_file) and names the field. Floats are already finite, and enumerators known.
// A new field whose value could hurt a tick needs a line in validate.cpp.
#pragma once

#include "tick/simulation.hpp"

namespace throng {

// The world's own fields, before it has any units.
void validate_world(const World& world);
// The unit that was read last, with its hero's or wolf's record in place.
void validate_unit(UnitView unit);
// What ties units to each other and to the map, once all are there.
void validate_references(const World& world);
// Last of all: derive_all(), and what only that can show.
void derive_validly(Simulation& world);

}  // namespace throng

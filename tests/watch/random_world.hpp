// Seeded random worlds with a little of everything in them.
#pragma once

#include <string>

namespace test {

// A scenario with a time limit. Every tenth is on a mesh, and the rest on the plain, heights or blocks.
std::string random_world(unsigned seed);

// Likewise, but of creatures with random targets and goals.
std::string random_minds(unsigned seed);

}  // namespace test

// Seeded random worlds with a little of everything in them.
#pragma once

#include <string>

namespace test {

// A scenario with a time limit. Its ground is the plain, heights, a mesh or blocks, by the seed's remainder
// over 4.
std::string random_world(unsigned seed);

}  // namespace test

// What must hold of the queries about a level, whatever they are given.
#pragma once

#include "throng/throng.h"

namespace fuzz {

// Floors, free spots, a slide, rays and a path between two points. Any of them may be refused.
void check_navigation(const throng_world* world, throng_vec3 start, throng_vec3 goal,
                      const throng_body& body);

}  // namespace fuzz

// Which way to flee from a point. None of this knows of kinds.
#pragma once

#include "world/unit.hpp"

namespace throng {

// Where it should make for, to be `distance` from the threat on x and z: straight away if that is open, or
// else along a wall, or else by a path. Shut in, it is the farthest place that it can reach, which may be
// where it stands. It keeps to its choice for as long as this is called on every tick.
Vec3 find_refuge(Agent unit, Vec3 threat, float distance);

// One step of that. False if it is so far away already.
bool flee_from(Agent unit, Vec3 threat, float distance, float speed);

// For one that has got away, wished to walk at `wish`, and may have been turned aside from the threat. It
// stands instead for a moment, and whenever its step would lead against its wish, or along a wall towards a
// threat that is within `distance`.
void avoid_sliding_back(Agent unit, Vec2 wish, Vec3 threat, float distance);

}  // namespace throng

// What a ray or a body meets on a straight line through a level. Sight and flight both stand on this. Nothing
// here allocates.
#pragma once

#include "base/function_ref.hpp"
#include "level/sight.hpp"

namespace throng {

// What a body keeps to. Only blocks hold liquid.
enum class Medium : uint8_t { either, air, liquid };

// A body is an upright cylinder, but square where it meets the corner of a box or a block. It may sink into a
// solid by up to skin_at(), so that one that rests on a floor or just fits a door can move.
struct Sweep {
    Vec3 from{0};  // the middle of its underside
    Vec3 to{0};
    float radius = 0;  // 0 for a ray
    float height = 0;
    float spread = 0;  // it is swept from every point within this on each axis; only if `from` is `to`
    Medium medium = Medium::either;
    Stops stops = Stops::walk;  // as for first_hit()
    bool may_leave = false;     // a solid that it begins in stops it only from going deeper
};

// The least that a line's ends must move, in one direction, for a body on it to miss a solid.
struct Sidestep {
    Vec3 from{0};
    Vec3 to{0};
};

struct Impact {
    RayHit hit;                        // where it touches. The point is the position that it has then.
    std::optional<Sidestep> sidestep;  // if the body's centre would have missed
};

// Whether an obstacle counts. Only a prism has an outline.
using ObstacleFilter = FunctionRef<bool(const Solid& solid, std::span<const Vec2> outline)>;

bool is_stopped(const Level& level, const Sweep& sweep);
// The same, among only some of the obstacles.
bool is_stopped(const Level& level, const Sweep& sweep, ObstacleFilter counts);
std::optional<Impact> first_impact(const Level& level, const Sweep& sweep);

}  // namespace throng

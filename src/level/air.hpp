// Where a flier or a swimmer can be and go, on any ground and among obstacles. Nothing here allocates.
#pragma once

#include "level/sweep.hpp"
#include "rules/vocabulary.hpp"

namespace throng {

inline constexpr float most_liquid_reach = 16;

// A body that moves on three axes. Its position is the middle of its underside, so one at a floor's y rests
// on it. A swimmer lies flat, and so is no taller than it is wide. Neither enters land that is not loaded.
struct Flier {
    float radius = 0;
    float height = 0;
    Medium medium = Medium::air;

    bool operator==(const Flier&) const = default;
};

inline Medium medium_of(Moves moves) { return moves == Moves::swim ? Medium::liquid : Medium::air; }

// Its flight from one position to another, with its size as the level takes it.
Sweep sweep_of(const Flier& flier, Vec3 from, Vec3 to);

// Whether it is clear of all that is solid, and wholly in its medium. The bounds do not count.
bool fits(const Level& level, const Flier& flier, Vec3 position);

// Whether it can fly straight there. One that already overlaps a solid may leave it, but go no deeper.
bool is_clear(const Level& level, const Flier& flier, Vec3 from, Vec3 to);
// What stops that flight.
std::optional<Impact> first_impact(const Level& level, const Flier& flier, Vec3 from, Vec3 to);

// Whether nothing solid lies between the lower parts of two such bodies. Liquid does not count.
bool is_in_view(const Level& level, const Flier& flier, Vec3 from, Vec3 to);

struct Glide {
    Vec3 end{0};
    Vec3 velocity{0};  // less what went into the faces that it met
};

// Where it ends if it makes for `to` and slides along what it meets, within the bounds, however long the
// step.
Glide slide(const Level& level, const Flier& flier, Vec3 from, Vec3 to, Vec3 velocity = Vec3(0));

// The position itself if the body fits there, or else moved clear of what it only brushes, or up out of a
// height map. Within the bounds. Nothing if its centre is in a solid or out of its medium. This takes a few
// sweeps.
std::optional<Vec3> nudged_free(const Level& level, const Flier& flier, Vec3 position);

// A place near `position` where it fits, within the bounds and within `reach`. It is not across a wall or a
// floor, unless the position is buried. In the air it is the nearest in 26 directions.
// Liquid is looked for block by block, and no farther than most_liquid_reach.
std::optional<Vec3> nearest_open_place(const Level& level, const Flier& flier, Vec3 position,
                                       float reach = 4096);

// What a flier would come down on within `depth` below a point: a floor, a solid, an obstacle, the
// surface of a liquid, or land that is not loaded. For a swimmer it is the bed.
std::optional<RayHit> surface_under(const Level& level, Medium medium, Vec3 point, float depth);

}  // namespace throng

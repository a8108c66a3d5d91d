// Where a walker can stand and go, on any ground and among obstacles and towers. Nothing here allocates.
#pragma once

#include <array>

#include "level/floor.hpp"
#include "level/level.hpp"

namespace throng {

// A place on a floor.
struct Spot {
    Vec2 place{0};
    Floor floor;
};

inline Vec3 position_of(const Spot& spot, const Walker& walker) {
    return lifted(spot.place, feet_on(spot.floor, walker));
}

// What a position means: the highest floor that is no more than step_up above it, or else the lowest above.
// Floors that the walker cannot stand on are passed over. Obstacles do not count.
std::optional<Spot> spot_meant(const Level& level, const Walker& walker, Vec3 position);

// The floor that a body at `position` stands on, or would fall to. It may have no room there.
std::optional<Spot> spot_under(const Level& level, const Walker& walker, Vec3 position);

// Whether a body there is in blocks, too deep to step or float up to the floor that spot_under() gives.
bool is_buried(const Level& level, const Walker& walker, Vec3 position);

// The floor there that is nearest to `y`, if the walker can stand on it.
std::optional<Spot> spot_nearest(const Level& level, const Walker& walker, Vec2 place, float y);

// Whether a body's feet can be anywhere but on a floor. On the plain and on a height map they cannot.
inline bool has_ledges(const Level& level) { return level.terrain.ground != Ground::heights; }

// Where there is only one floor, height tells nothing, and does not count.
inline float distance_between(const Level& level, Vec3 a, Vec3 b) {
    return has_ledges(level) ? length_of(a - b) : ground_distance(a, b);
}

// Whether it can stand there, clear of every wall, obstacle and tower. The bounds do not count.
bool fits(const Level& level, const Walker& walker, const Spot& spot);

// The same walker, as thin as can be.
inline Walker centre_of(Walker walker) {
    walker.radius = 0;
    return walker;
}

struct StraightWalk {
    Spot end;
    float cost = 0;  // its length on x and z, times the cost of each floor, and some for each plunge
};

// Whether a straight walk of that cost is over nothing dear, so that no way round could be cheaper.
inline bool is_over_plain_ground(float cost, Vec2 from, Vec2 to) {
    return cost <= 1.001F * length_of(to - from);
}

// Nothing if anything is in the way. A body that already overlaps a barrier may leave it, but go no deeper.
std::optional<StraightWalk> walk_line(const Level& level, const Walker& walker, const Spot& from, Vec2 to);

// Whether its centre could go straight from one to the other, were there nothing built over `from`.
bool is_on_same_side(const Level& level, const Walker& walker, const Spot& from, const Spot& to);

// The cost of a straight walk, if it ends on the same floor as `to`.
std::optional<float> cost_of_line(const Level& level, const Walker& walker, const Spot& from, const Spot& to);

// Where a body ends that makes for `to` and slides along what it meets, within the bounds, however long the
// step. It steps up and drops down on the way.
Spot slide(const Level& level, const Walker& walker, const Spot& from, Vec2 to);

// The move that takes it clear of the barrier that it overlaps most, or zero.
Vec2 push_at(const Level& level, const Walker& walker, const Spot& spot);

struct NearWall {
    Vec2 towards{0};  // a unit vector, or zero for no wall
    float gap = 0;    // from the body's edge: 0 or more
};

// Of the barriers within `reach` of its edge, the nearest, and the nearest that faces another way.
std::array<NearWall, 2> nearest_walls(const Level& level, const Walker& walker, const Spot& spot,
                                      float reach);

// The nearest spot to what a position means where the body fits, within the bounds, and not across a wall or
// a floor from it if that can be helped. Nothing if there is none within `reach`.
std::optional<Spot> nearest_free_spot(const Level& level, const Walker& walker, Vec3 position,
                                      float reach = 4096);

// The same for a body that is at `position` and has been built on or has grown: it leaves by the side of its
// own room if it can, and else upwards.
std::optional<Spot> way_out(const Level& level, const Walker& walker, Vec3 position);
// For a caller who can tell which spots lie in the room that a buried body was in.
std::optional<Spot> way_out(const Level& level, const Walker& walker, Vec3 position,
                            FunctionRef<bool(const Spot&)> is_own_side);

// `goal` itself, or if a tower stands on it, the place on the way from `from` where the body would touch
// that.
Vec2 short_of_towers(const Level& level, const Walker& walker, Vec2 from, Vec3 goal);

}  // namespace throng

#include "level/air.hpp"

#include "level/floor.hpp"

namespace throng {
namespace {

constexpr int most_glances = 4;
constexpr float highest_eye = 0.4F;  // so that a tall body sees a short one under a low roof

Sweep leaving_sweep(const Flier& flier, Vec3 from, Vec3 to) {
    Sweep sweep = sweep_of(flier, from, to);
    sweep.may_leave = true;
    return sweep;
}

bool is_slanted(Vec3 normal) {
    return (normal.x != 0 ? 1 : 0) + (normal.y != 0 ? 1 : 0) + (normal.z != 0 ? 1 : 0) > 1;
}

// What is left of a move at a face. `earlier` is the face before, or zero: between two it follows the crease.
Vec3 deflected(Vec3 move, Vec3 normal, Vec3 earlier) {
    const Vec3 along = move - normal * lesser(dot(move, normal), 0.0F);
    if (dot(along, earlier) >= 0) return along;
    const Vec3 crease = direction_of(cross(normal, earlier));
    return is_zero(crease) ? along : crease * dot(move, crease);
}

}  // namespace

Sweep sweep_of(const Flier& flier, Vec3 from, Vec3 to) {
    const float radius = greater(flier.radius, least_radius);
    const float height = greater(flier.height, 2 * least_radius);
    return {.from = from,
            .to = to,
            .radius = radius,
            .height = flier.medium == Medium::liquid ? lesser(height, 2 * radius) : height,
            .medium = flier.medium};
}

bool fits(const Level& level, const Flier& flier, Vec3 position) {
    return !is_stopped(level, sweep_of(flier, position, position));
}

bool is_clear(const Level& level, const Flier& flier, Vec3 from, Vec3 to) {
    return !is_stopped(level, leaving_sweep(flier, from, to));
}

std::optional<Impact> first_impact(const Level& level, const Flier& flier, Vec3 from, Vec3 to) {
    return first_impact(level, leaving_sweep(flier, from, to));
}

bool is_in_view(const Level& level, const Flier& flier, Vec3 from, Vec3 to) {
    const Vec3 lift(0, lesser(sweep_of(flier, from, to).height / 2, highest_eye), 0);
    return !is_stopped(level, {.from = from + lift, .to = to + lift});
}

Glide slide(const Level& level, const Flier& flier, Vec3 from, Vec3 to, Vec3 velocity) {
    Vec3 earlier(0);
    for (int glance = 0; glance < most_glances; ++glance) {
        to = kept_within(level.bounds, to);
        const std::optional<Impact> impact = first_impact(level, flier, from, to);
        if (!impact) return {to, velocity};
        const Vec3 normal = impact->hit.normal;
        if (impact->hit.share > 0) from = kept_within(level.bounds, impact->hit.point);
        const Vec3 rest = deflected(to - from, normal, earlier);
        velocity = deflected(velocity, normal, earlier);
        const float skin = skin_at(flat(from));
        if (length_squared(rest) <= squared(skin)) break;
        // Rounding would let it sink into a slanted face, step by step.
        to = from + rest + (is_slanted(normal) ? normal * skin : Vec3(0)) +
             (is_slanted(earlier) ? earlier * skin : Vec3(0));
        earlier = normal;
    }
    return {from, velocity};
}

std::optional<RayHit> surface_under(const Level& level, Medium medium, Vec3 point, float depth) {
    const std::optional<Impact> impact =
        first_impact(level, {.from = point, .to = point - Vec3(0, depth, 0), .medium = medium});
    if (!impact) return std::nullopt;
    return impact->hit;
}

}  // namespace throng

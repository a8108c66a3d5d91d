#include "level/sweep.hpp"

#include "level/tracer.hpp"

namespace throng {
namespace {

// In width and in height. A sweep reads every block that the body overlaps.
constexpr float largest_body_among_blocks = 16;

void trace_faces(const TriangleTree& tree, Tracer& tracer) {
    const auto may_meet = [&tracer](const Box& box) { return tracer.may_meet(box); };
    tree.any(tracer.sweep().to - tracer.sweep().from, may_meet, [&tracer](const Face& face) {
        tracer.meet_face(face);
        return tracer.is_done();
    });
}

void trace_obstacles(const Level& level, Tracer& tracer, const ObstacleFilter* counts) {
    const Sweep& sweep = tracer.sweep();
    const Along region(flat(sweep.from), flat(sweep.to), sweep.radius + sweep.spread);
    level.any_obstacle(region, [&](const Solid& solid, std::span<const Vec2> outline) {
        if (solid.stops != Stops::both && sweep.stops != Stops::both && solid.stops != sweep.stops)
            return false;
        const Volume& volume = solid.volume;
        const Rect cover = cover_of(volume);
        if (!tracer.may_meet({lifted(cover.min, volume.min.y), lifted(cover.max, volume.max.y)}))
            return false;
        if (counts != nullptr && !(*counts)(solid, outline)) return false;
        if (solid.is_prism) {
            tracer.meet_prism(volume, outline);
        } else if (volume.is_cylinder()) {
            tracer.meet_cylinder(volume);
        } else {
            tracer.meet_box({volume.min, volume.max}, {.what = Struck::obstacle, .block = {}});
        }
        return tracer.is_done();
    });
}

std::optional<Impact> trace_level(const Level& level, Sweep sweep, bool any_will_do,
                                  const ObstacleFilter* counts = nullptr) {
    const Terrain& terrain = level.terrain;
    if (terrain.ground == Ground::blocks) {
        sweep.radius = lesser(sweep.radius, largest_body_among_blocks / 2);
        sweep.height = lesser(sweep.height, largest_body_among_blocks);
    }
    if (sweep.medium == Medium::liquid && terrain.ground != Ground::blocks)
        return Impact{{.point = sweep.from, .normal = {0, -1, 0}, .block = {}}, std::nullopt};
    Tracer tracer(sweep, any_will_do);
    if (terrain.ground == Ground::heights) trace_heights(level, tracer);
    if (terrain.ground == Ground::blocks) trace_blocks(level, tracer);
    if (!tracer.is_done()) trace_faces(terrain.triangles, tracer);
    if (!tracer.is_done()) trace_obstacles(level, tracer, counts);
    return tracer.impact();
}

}  // namespace

bool is_stopped(const Level& level, const Sweep& sweep) {
    return trace_level(level, sweep, true).has_value();
}

bool is_stopped(const Level& level, const Sweep& sweep, ObstacleFilter counts) {
    return trace_level(level, sweep, true, &counts).has_value();
}

std::optional<Impact> first_impact(const Level& level, const Sweep& sweep) {
    return trace_level(level, sweep, false);
}

}  // namespace throng

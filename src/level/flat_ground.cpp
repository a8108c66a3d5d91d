#include "level/flat_ground.hpp"

#include "level/surroundings.hpp"

namespace throng {
namespace {

// True: the masks show that it is. They are asked at points along the line.
THRONG_INLINE bool is_clear_in_masks(const Level& level, Vec2 from, Vec2 to, float radius) {
    constexpr float reach = 0.42F;  // of each point, each way along the line
    constexpr size_t most_points = 24;
    static constexpr auto shares = [] {
        std::array<float, most_points> of_line{};
        for (size_t points = 1; points <= most_points; ++points)
            of_line[points - 1] = 1 / static_cast<float>(points);
        return of_line;
    }();
    const Vec2 line = to - from;
    const float needed = greater(magnitude(line.x), magnitude(line.y)) * (1 / (2 * reach));
    if (radius + reach > CoverMask::clearance || needed >= most_points || !level.changes.added.empty())
        return false;
    const int points = static_cast<int>(needed) + 1;
    const Vec2 stride = line * shares[static_cast<size_t>(points - 1)];
    for (int point = 0; point < points; ++point) {
        const Vec2 place = from + stride * (static_cast<float>(point) + 0.5F);
        if (!level.towers.mask().is_clear_with(level.terrain.index.solids_mask, place)) return false;
    }
    return true;
}

}  // namespace

bool is_bare_along(const Level& level, Vec2 from, Vec2 to, float radius) {
    if (!is_flat(level)) return false;
    radius = greater(radius, least_radius);
    if (is_clear_in_masks(level, from, to, radius)) return true;
    const Along region(from, to, radius);
    const auto is_there = [](const auto& /*anything*/) { return true; };
    return !level.towers.any(region, is_there) && !level.terrain.index.solids.any(region, is_there) &&
           !level.changes.solids().any(region, is_there);
}

bool is_line_clear_on_flat(const Level& level, const Walker& walker, Vec2 from, Vec2 to) {
    if (to == from || is_clear_in_masks(level, from, to, walker.radius)) return true;
    const OpenGround ground(level, walker);
    const Vec2 way = direction_of(to - from);
    const float skin = skin_at(from, to);
    return !Surroundings(level, walker, ground).any_built(only_floor, from, to, [&](const Barrier& barrier) {
        return blocks(barrier, from, to, way, skin);
    });
}

}  // namespace throng

#include "rules/terrain.hpp"

#include "rules/limits.hpp"

namespace throng {
namespace {

// A box that blocks only some of the ground under it is halved so often, or down to this length.
constexpr int most_halvings = 8;
constexpr float shortest_piece = 0.5F;

enum class Blocked : uint8_t { none, part, all };

Blocked how_blocked(const Volume& volume, HeightRange ground, float headroom) {
    if (volume.max.y <= ground.low || volume.min.y >= ground.high + headroom) return Blocked::none;
    return volume.max.y > ground.high && volume.min.y < ground.low + headroom ? Blocked::all : Blocked::part;
}

// Whether all of `area` is blocked. If it is not, the pieces that are go to take().
template <class Take>
bool blocks_all(const Terrain& terrain, const Volume& volume, const Rect& area, int halvings,
                const Take& take) {
    Blocked blocked = how_blocked(volume, terrain.heights.range, terrain.headroom);
    if (blocked == Blocked::part) {
        blocked = how_blocked(volume, heights_within(terrain.heights, area), terrain.headroom);
    }
    if (blocked != Blocked::part) return blocked == Blocked::all;
    const Vec2 size = area.max - area.min;
    const int axis = size.x >= size.y ? 0 : 1;
    if (halvings == 0 || size[axis] <= shortest_piece) return true;
    Rect low = area;
    Rect high = area;
    low.max[axis] = high.min[axis] = area.min[axis] + size[axis] / 2;
    const bool all_low = blocks_all(terrain, volume, low, halvings - 1, take);
    const bool all_high = blocks_all(terrain, volume, high, halvings - 1, take);
    if (all_low != all_high) take(all_low ? low : high);
    return all_low && all_high;
}

template <class Take>
void for_each_core(const Terrain& terrain, const Volume& volume, const Take& take) {
    const int halvings = volume.is_cylinder() ? 0 : most_halvings;
    if (blocks_all(terrain, volume, cover_of(volume), halvings, take)) take(core_of(volume));
}

Rect extent_of(const Array<Footprint>& footprints) {
    Rect extent = no_rect();
    for (const Footprint& footprint : footprints) {
        const Rect cover = cover_of(footprint);
        for (int axis = 0; axis < 2; ++axis) {
            for (const float end : {cover.min[axis], cover.max[axis]}) {
                if (magnitude(end) >= horizon) continue;
                const float within = clamped(end, -limits::coordinate, limits::coordinate);
                extent.min[axis] = lesser(extent.min[axis], within);
                extent.max[axis] = greater(extent.max[axis], within);
            }
        }
    }
    return extent;
}

void add_and_build(Survey& survey, const Terrain& terrain, std::span<const Obstacle> obstacles) {
    for (uint32_t row = 0; row < obstacles.size(); ++row) {
        const Volume& volume = obstacles[row].volume;
        survey.solids.add({volume, row});
        for_each_core(terrain, volume, [&](const Rect& core) {
            survey.footprints.add({core, volume.radius, row});
        });
    }
    survey.solids.build();
    survey.footprints.build();
    survey.extent = extent_of(survey.footprints.items());
}

}  // namespace

void survey_terrain(Terrain& terrain, float max_slope, float headroom) {
    HeightMap& map = terrain.heights;
    map.range = map.empty() ? HeightRange{} : HeightRange{map.points[0], map.points[0]};
    for (const float height : map.points) {
        map.range = {lesser(map.range.low, height), greater(map.range.high, height)};
    }
    terrain.headroom = headroom;
    terrain.survey = Survey();
    for (const Rect& steep : steep_ground(map, max_slope)) terrain.survey.footprints.add({steep});
    add_and_build(terrain.survey, terrain, terrain.obstacles);
    terrain.survey.footprints.add_grid();
}

void survey_obstacles(Survey& survey, const Terrain& terrain, std::span<const Obstacle> obstacles) {
    survey.solids.clear();
    survey.footprints.clear();
    add_and_build(survey, terrain, obstacles);
}

size_t count_footprints(const Terrain& terrain, const Volume& volume) {
    size_t count = 0;
    for_each_core(terrain, volume, [&count](const Rect&) { ++count; });
    return count;
}

}  // namespace throng

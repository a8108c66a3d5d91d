#include "rules/terrain.hpp"

#include <algorithm>
#include <numeric>

#include "base/assert.hpp"
#include "base/error.hpp"
#include "rules/limits.hpp"

namespace throng {
namespace {

constexpr float shortest_piece = 0.5F;  // a piece of a box that is no longer is not halved again

enum class Blocked : uint8_t { none, part, all };

Blocked how_blocked(const Volume& volume, HeightRange ground, float headroom) {
    if (volume.max.y <= ground.low || volume.min.y >= ground.high + headroom) return Blocked::none;
    return volume.max.y > ground.high && volume.min.y < ground.low + headroom ? Blocked::all : Blocked::part;
}

// Whether all of `area` is blocked. If it is not, the pieces that are go to take().
template <class Take>
bool blocks_all(const Terrain& terrain, const Volume& volume, const Rect& area, uint32_t halvings,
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

template <class Item>
NamedRows rows_by_name(const std::vector<Item>& items, const Heap& heap) {
    const auto name_of = [&](uint32_t row) { return heap.text(items[row].name); };
    NamedRows index;
    std::vector<uint32_t>& rows = index.rows;
    rows.resize(items.size());
    std::iota(rows.begin(), rows.end(), 0U);
    std::stable_sort(rows.begin(), rows.end(),
                     [&](uint32_t a, uint32_t b) { return name_of(a) < name_of(b); });
    for (uint32_t i = 0; i < rows.size(); ++i) {
        const std::string_view name = name_of(rows[i]);
        if (i == 0 || name != index.names.back().text) index.names.push_back({std::string(name), i, 0});
        ++index.names.back().count;
    }
    return index;
}

Blocks blocks_of(std::span<const BlockVolume> volumes, const Heap& heap) {
    Blocks blocks;
    for (const BlockVolume& volume : volumes) {
        if (blocks.set(volume.box, heap.view(volume.runs)) != LandChange::over_limit) continue;
        throw Error(Fault::over_limit, "the land lies in more than " + std::to_string(Blocks::most_chunks) +
                                           " chunks of 16 x 16 x 16 blocks, which is the limit");
    }
    return blocks;
}

}  // namespace

Rect with_ends_of(Rect extent, const Rect& cover) {
    for (int axis = 0; axis < 2; ++axis) {
        for (const float end : {cover.min[axis], cover.max[axis]}) {
            if (magnitude(end) >= horizon) continue;
            const float within = clamped(end, -limits::coordinate, limits::coordinate);
            extent.min[axis] = lesser(extent.min[axis], within);
            extent.max[axis] = greater(extent.max[axis], within);
        }
    }
    return extent;
}

std::span<const uint32_t> NamedRows::rows_named(std::string_view name) const {
    const auto found = std::partition_point(names.begin(), names.end(),
                                            [name](const Name& other) { return other.text < name; });
    if (found == names.end() || found->text != name) return {};
    return rows_of(*found);
}

BlockedGround::BlockedGround(const Terrain& terrain, const Volume& volume) {
    if (!terrain.obstacles_have_footprints) return;
    const auto take = [this](const Rect& core) {
        THRONG_ASSERT(size_ < cores_.size());
        cores_[size_++] = core;
    };
    const uint32_t halvings = volume.is_cylinder() ? 0 : most_halvings;
    if (blocks_all(terrain, volume, cover_of(volume), halvings, take)) take(core_of(volume));
}

void index_terrain(Terrain& terrain, const Heap& heap, float max_slope, float headroom) {
    HeightMap& map = terrain.heights;
    map.range = map.empty() ? HeightRange{} : HeightRange{map.points[0], map.points[0]};
    for (const float height : map.points) {
        map.range = {lesser(map.range.low, height), greater(map.range.high, height)};
    }
    terrain.headroom = headroom;
    terrain.mesh_index = index_mesh(terrain.mesh);
    terrain.blocks = blocks_of(terrain.volumes, heap);
    terrain.triangles = TriangleTree(terrain.mesh, terrain.solids);
    TerrainIndex& index = terrain.index;
    index = TerrainIndex();
    for (const Rect& steep : steep_ground(map, max_slope)) index.footprints.add({steep});
    for (uint32_t row = 0; row < terrain.obstacles.size(); ++row) {
        const Volume& volume = terrain.obstacles[row].volume;
        index.solids.add(
            {volume, row, terrain.obstacles[row].stops, !terrain.obstacles[row].outline.empty()});
        for (const Rect& core : BlockedGround(terrain, volume))
            index.footprints.add({core, volume.radius, row});
    }
    for (const Solid& solid : index.solids.items()) index.solids_mask.add(cover_of(solid));
    index.solids.build();
    index.solids.add_grid();
    index.footprints.build();
    index.footprints.add_grid();
    for (const Footprint& footprint : index.footprints.items())
        index.extent = with_ends_of(index.extent, cover_of(footprint));
    index.obstacle_names = rows_by_name(terrain.obstacles, heap);
    index.link_names = rows_by_name(terrain.links, heap);
}

}  // namespace throng

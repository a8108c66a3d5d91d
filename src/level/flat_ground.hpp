// Short cuts for the plain, with or without things built on it. They give what the general walker would.
#pragma once

#include "level/floor.hpp"
#include "level/level.hpp"

namespace throng {

THRONG_INLINE bool is_flat(const Level& level) {
    return level.terrain.ground == Ground::heights && level.terrain.heights.empty();
}

// Of a level that is flat. The loader sees to it that the bounds hold this.
inline constexpr Floor only_floor{};

// True: the level is flat, and nothing stands within `radius` of the line. False: ask the general walker.
bool is_bare_along(const Level& level, Vec2 from, Vec2 to, float radius);

// The same round a point, and quicker.
THRONG_INLINE bool is_bare_round(const Level& level, Vec2 point, float radius) {
    const bool do_masks_tell = radius <= CoverMask::clearance && level.changes.added.empty();
    return do_masks_tell && level.towers.mask().is_clear_with(level.terrain.index.solids_mask, point)
               ? is_flat(level)
               : is_bare_along(level, point, point, radius);
}

// Whether walk_line() would get there.
bool is_line_clear_on_flat(const Level& level, const Walker& walker, Vec2 from, Vec2 to);

}  // namespace throng

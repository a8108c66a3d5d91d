// Land made of blocks. A patch is one floor of one column, and a wall is a side of a column that the walker
// cannot cross. floor.hpp says what a ground answers.
#pragma once

#include "level/block_columns.hpp"

namespace throng {

class BlockGround {
public:
    static constexpr float tile_size = 8;
    // A wider body keeps only so far from blocks, since each step reads all the columns under it.
    static constexpr int32_t most_wall_radius = 8;

    BlockGround(const Level& level, const Walker& walker)
        : blocks_(level.blocks),
          columns_(level, walker),
          radius_(clamped(walker.radius, least_radius, float{most_wall_radius})) {}

    [[nodiscard]] Rect extent() const;
    [[nodiscard]] float wall_radius() const { return radius_; }

    [[nodiscard]] std::optional<Floor> floor_below(Vec2 place, float top) const {
        return columns_.floor_below(column_at(place), top);
    }
    [[nodiscard]] std::optional<Floor> floor_above(Vec2 place, float bottom) const {
        return columns_.floor_above(column_at(place), bottom);
    }
    [[nodiscard]] static Floor moved(const Floor& floor, Vec2 /*place*/) { return floor; }
    [[nodiscard]] static HeightRange heights_under(const Floor& floor, const Rect& /*area*/) {
        return {floor.y, floor.y};
    }

    [[nodiscard]] Exit leave(const Floor& floor, Vec2 from, Vec2 to, float share) const;
    [[nodiscard]] bool any_wall(const Floor& floor, Vec2 from, Vec2 to, BarrierTest test) const;
    void each_stretch(Vec2 from, Vec2 to, StretchVisit visit) const;
    void each_turn(const Rect& area, TurnVisit visit) const;
    void each_drop(Vec2 from, Vec2 to, DropVisit visit) const;

private:
    const Blocks& blocks_;
    BlockColumns columns_;
    float radius_;
};

}  // namespace throng

// The floors of a mesh, for one walker. floor.hpp says what each member answers. A patch is a facet.
#pragma once

#include "level/level.hpp"
#include "level/mesh_borders.hpp"

namespace throng {

class MeshGround {
public:
    static constexpr float tile_size = 16;

    MeshGround(const Level& level, const Walker& walker) : MeshGround(level.terrain, walker) {}
    MeshGround(const Terrain& terrain, const Walker& walker);

    [[nodiscard]] Rect extent() const { return index_.extent; }
    [[nodiscard]] float wall_radius() const { return wall_radius_; }

    [[nodiscard]] std::optional<Floor> floor_below(Vec2 place, float top) const;
    [[nodiscard]] std::optional<Floor> floor_above(Vec2 place, float bottom) const;
    [[nodiscard]] Floor moved(const Floor& floor, Vec2 place) const { return floor_at(row_of(floor), place); }
    [[nodiscard]] HeightRange heights_under(const Floor& floor, const Rect& area) const;

    [[nodiscard]] Exit leave(const Floor& floor, Vec2 from, Vec2 to, float share) const;
    [[nodiscard]] bool any_wall(const Floor& floor, Vec2 from, Vec2 to, BarrierTest test) const;

    void each_stretch(Vec2 from, Vec2 to, StretchVisit visit) const;
    void each_turn(const Rect& area, TurnVisit visit) const;
    void each_drop(Vec2 from, Vec2 to, DropVisit visit) const;

    // In MeshIndex::facets.
    static uint32_t row_of(const Floor& floor) { return static_cast<uint32_t>(floor.patch); }

private:
    [[nodiscard]] float ceiling_over(const Facet& facet, Vec2 place, float y) const;
    [[nodiscard]] Floor floor_at(uint32_t row, Vec2 place) const;
    [[nodiscard]] Exit exit_onto(uint32_t row, const Track& track, float share) const;

    const MeshIndex& index_;
    MeshBorders borders_;
    Walker walker_;
    float wall_radius_;
};

}  // namespace throng

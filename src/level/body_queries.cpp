#include "level/body_queries.hpp"

#include "level/grounds.hpp"
#include "rules/limits.hpp"

namespace throng {
namespace {

constexpr float unburying_reach = 2;  // how far beyond its own size a flier that slides looks for room

// Of the block whose top is at `y`. A tall one reaches into the block above it.
MaterialHandle material_topped_at(const Level& level, Vec2 place, float y) {
    constexpr float hair = 0x1p-5F;
    const int32_t upper = floored(y - hair);
    for (const int32_t foot : {upper, upper - 1}) {
        const MaterialHandle handle = level.blocks.at({floored(place.x), foot, floored(place.y)});
        if (handle == 0) break;
        const Material& material = level.terrain.material(handle);
        const float top = static_cast<float>(foot) + (material.liquid ? 1 : material.height);
        if ((material.solid || material.liquid) && magnitude(top - y) < hair) return handle;
    }
    return 0;
}

std::optional<Placement> placement_of(const Level& level, const Walker& walker,
                                      const std::optional<Spot>& spot) {
    if (!spot) return std::nullopt;
    const MaterialHandle material =
        level.terrain.ground == Ground::mesh
            ? level.terrain.mesh_index.facets[MeshGround::row_of(spot->floor)].material
            : material_topped_at(level, spot->place, spot->floor.y);
    return Placement{kept_within(level.bounds, position_of(*spot, walker)), spot->floor.y, material};
}

std::optional<Placement> placement_of(const std::optional<Vec3>& position) {
    return position ? std::optional(Placement{*position, std::nullopt}) : std::nullopt;
}

// A host's own idea of the floor may be a little higher or lower than the level's.
std::optional<Spot> spot_to_leave(const Level& level, const Walker& walker, Vec3 position) {
    const std::optional<Spot> meant = spot_meant(level, walker, position);
    if (meant && magnitude(meant->floor.y - position.y) <= walker.step_up) return meant;
    return spot_under(level, walker, position);
}

std::optional<Placement> slid_on_foot(const Level& level, Walker walker, Vec3 start, Vec2 goal) {
    std::optional<Spot> spot = spot_to_leave(level, walker, start);
    if (!spot) return std::nullopt;
    // One that keeps out of liquid, and has been put in some, must be able to leave it.
    walker.swims |= spot->floor.liquid;
    if (spot->floor.y > start.y && is_buried(level, walker, start)) {
        spot = way_out(level, walker, start);
    } else if (!fits(level, centre_of(walker), *spot)) {
        spot = way_out(level, walker, position_of(*spot, walker));
    }
    return spot ? placement_of(level, walker, slide(level, walker, *spot, goal)) : std::nullopt;
}

}  // namespace

std::optional<float> highest_floor(const Level& level, Vec2 place) {
    return with_ground(level, person(0).walker, [place](const auto& ground) {
        const std::optional<Floor> floor = ground.floor_below(place, open_sky);
        return floor ? std::optional(floor->y) : std::nullopt;
    });
}

std::optional<Placement> floor_for(const Level& level, const HostBody& body, Vec3 position) {
    if (body.moves == Moves::walk)
        return placement_of(level, body.walker, spot_meant(level, body.walker, position));
    const std::optional<RayHit> hit =
        surface_under(level, medium_of(body.moves), position, position.y + limits::coordinate);
    if (!hit) return std::nullopt;
    return Placement{lifted(flat(position), hit->point.y), hit->point.y, hit->material};
}

std::optional<Placement> free_place(const Level& level, const HostBody& body, Vec3 position) {
    if (body.moves != Moves::walk) return placement_of(nearest_open_place(level, flier_of(body), position));
    return placement_of(level, body.walker, nearest_free_spot(level, body.walker, position));
}

std::optional<Placement> slid_place(const Level& level, const HostBody& body, Vec3 start, Vec3 goal) {
    start = kept_within(level.bounds, start);
    if (body.moves == Moves::walk) return slid_on_foot(level, body.walker, start, flat(goal));
    const Flier flier = flier_of(body);
    const std::optional<Vec3> from =
        nearest_open_place(level, flier, start, greater(flier.radius, flier.height) + unburying_reach);
    return from ? placement_of(slide(level, flier, *from, goal).end) : std::nullopt;
}

}  // namespace throng

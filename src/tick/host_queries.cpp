#include "tick/host_queries.hpp"

#include "behaviour1/ground.hpp"
#include "behaviour1/level/land_sight.hpp"
#include "world/obstacles.hpp"

namespace throng {
namespace {

PathEnd find_path_round_footprints(const Simulation& sim, PathFinders& finders, const HostTrip& trip,
                                   Array<Bend>& bends) {
    const behaviour1::PathQuery query{flat(trip.start), flat(trip.goal), trip.body.walker.radius};
    finders.corners.clear();
    const PathEnd end = finders.round_footprints.find_beside(
        sim.footprint_routing.pathfinder, behaviour1::land_of(sim), query, finders.corners);
    for (const Vec2 corner : finders.corners) bends.push_back({behaviour1::on_ground(sim, corner)});
    return end;
}

PathEnd find_path_on_level(const Simulation& sim, PathFinders& finders, const HostTrip& trip,
                           Array<Bend>& bends) {
    if (trip.body.moves != Moves::walk)
        return finders.in_air.find(level_of(sim), {trip.start, trip.goal, flier_of(trip.body)}, bends);
    return finders.on_foot.find(level_of(sim), {trip.start, trip.goal, trip.body.walker}, bends);
}

}  // namespace

const HostQueries& footprint_queries() {
    using behaviour1::land_of;
    using behaviour1::on_ground;
    static constexpr HostQueries queries{
        .ground_height = [](const World& world,
                            Vec2 place) { return std::optional(on_ground(world, place).y); },
        .is_in_sight = [](const World& world, Vec3 from,
                          Vec3 to) { return behaviour1::is_in_sight(land_of(world), from, to); },
        .free_spot =
            [](const World& world, Vec3 position, float radius) {
                return std::optional(
                    on_ground(world, behaviour1::nearest_free_spot(land_of(world), flat(position), radius)));
            },
        .find_path = find_path_round_footprints,
        .each_corner =
            [](UnitView unit, FunctionRef<void(Vec3)> visit) {
                const std::span<const Vec2> ahead = unit.world().heap.view(unit.way().corners);
                for (size_t left = ahead.size(); left > 0; --left)
                    visit(on_ground(unit.world(), ahead[left - 1]));
            },
    };
    return queries;
}

const HostQueries& level_queries() {
    static constexpr HostQueries queries{
        .ground_height = [](const World& world, Vec2 place) { return highest_floor(level_of(world), place); },
        .is_in_sight = [](const World& world, Vec3 from,
                          Vec3 to) { return is_in_sight(level_of(world), from, to); },
        .free_spot =
            [](const World& world, Vec3 position, float radius) {
                const std::optional<Placement> place = free_place(level_of(world), person(radius), position);
                return place ? std::optional(place->position) : std::nullopt;
            },
        .find_path = find_path_on_level,
        .each_corner =
            [](UnitView unit, FunctionRef<void(Vec3)> visit) {
                const std::span<const Bend> ahead = unit.world().heap.view(unit.way().bends);
                for (size_t left = ahead.size(); left > 0; --left) visit(ahead[left - 1].position);
            },
    };
    return queries;
}

}  // namespace throng

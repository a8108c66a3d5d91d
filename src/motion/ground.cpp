#include "motion/ground.hpp"

#include "level/clearance.hpp"
#include "level/sight.hpp"
#include "world/obstacles.hpp"

namespace throng {
namespace {

constexpr float air_margin = 0.25F;  // between an obstacle and a flier that is put beside it

}  // namespace

float height_of_terrain(const World& world, Vec2 point) { return on_ground(world, point).y; }

bool sees_over_terrain(UnitView unit, UnitView other) {
    const Vec3 eyes(0, unit.rules().world.eye_height, 0);
    return is_in_sight(land_of(unit.world()), unit.position() + eyes, other.position() + eyes);
}

Vec3 free_spot_in_terrain(UnitView unit, Vec3 point) {
    const World& world = unit.world();
    const Land land = land_of(world);
    if (!unit.flies()) return on_ground(world, nearest_free_spot(land, flat(point), unit.radius()));
    point.y = greater(point.y, height_of_terrain(world, flat(point)));
    return nearest_open_air(land, world.rules->bounds, point, air_margin);
}

// One that the host has put inside an obstacle stays there until it takes a step.
Vec3 slide_over_terrain(UnitView unit, Vec2 step) {
    const World& world = unit.world();
    const Vec2 here = flat(unit.position());
    return on_ground(world, is_zero(step) ? here : slide(land_of(world), here, here + step, unit.radius()));
}

Vec3 reach_over_terrain(UnitView unit, Vec3 from, Vec3 to) {
    const Land land = land_of(unit.world());
    if (!unit.flies()) {
        const Vec2 start = nearest_free_spot(land, flat(from), unit.radius());
        return on_ground(unit.world(), slide(land, start, flat(to), unit.radius()));
    }
    const std::optional<Strike> strike = first_strike(land, from, to, air_margin);
    return strike ? from + (to - from) * strike->share : to;
}

bool fits_where_it_is(UnitView unit) {
    const Land land = land_of(unit.world());
    const Vec3 here = unit.position();
    if (!unit.flies()) return is_free(land, flat(here), unit.radius());
    return here.y >= ground_height(unit.world(), flat(here)) && !is_in_obstacle(land, here);
}

bool has_straight_way(UnitView unit, Vec3 goal) {
    const Land land = land_of(unit.world());
    return is_clear(land, flat(unit.position()), nearest_free_spot(land, flat(goal), unit.radius()),
                    unit.radius());
}

float open_share(UnitView unit, Vec3 centre, float radius) {
    const Land land = land_of(unit.world());
    const Vec2 from = flat(centre);
    if (!land.any_footprint(Around(from, radius), [](const Footprint&) { return true; })) return 1;
    // Three rings of four samples, each ring a third of the disc's area.
    int open = 0;
    for (Vec2 offset : {Vec2(0.38F, 0.16F), Vec2(0.5F, 0.5F), Vec2(0.35F, 0.84F)}) {
        for (int quarter = 0; quarter < 4; ++quarter, offset = across(offset)) {
            open += is_clear(land, from, from + offset * radius, unit.radius() / 2) ? 1 : 0;
        }
    }
    return static_cast<float>(greater(open, 2)) / 12;
}

}  // namespace throng

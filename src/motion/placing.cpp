#include "motion/placing.hpp"

#include "math/random.hpp"
#include "motion/ground.hpp"
#include "motion/steps.hpp"
#include "motion/touching.hpp"
#include "world/population.hpp"
#include "world/posts.hpp"

namespace throng {
namespace {

constexpr int spots_to_try = 12;

bool is_unoccupied(UnitView unit, Vec3 spot) {
    bool unoccupied = true;
    for_each_body_near(unit.world(), spot, unit.radius(), mark::body, [&](const Body& body) {
        const bool overlaps =
            ground_distance_squared(body.position, spot) < squared(body.radius + unit.radius());
        if (overlaps && body.id != unit.id() && can_touch({unit, spot}, UnitView(unit.world(), body.slot)))
            unoccupied = false;
    });
    return unoccupied;
}

std::optional<Vec3> landing_near(UnitView unit, UnitView other, float radius) {
    if (unit.world().has_terrain()) return terrain_rules(unit.world()).landing_near(unit, other, radius);
    return position_meant(unit, other.position());
}

}  // namespace

void jump_to(Unit unit, Vec3 position) {
    unit.motion().position = position;
    unit.motion().walled_in = false;
    unit.crowding() = {};
    end_routine(unit);
    drop_way(unit);
    leave_fall_and_link(unit);
    end_knock(unit);
    mark_as_jumped(unit);
    note_change_of_body(unit);
    update_post(unit);
}

void shove_to(Unit unit, Vec3 position) {
    if (length_squared(position - unit.position()) > squared(unit.radius())) mark_as_jumped(unit);
    unit.motion().position = position;
    end_routine(unit);
    note_change_of_body(unit);
}

void set_down(Unit unit, Vec3 point) { jump_to(unit, nearest_free_spot(unit, point)); }

void give_birthplace(Unit unit, const Scatter& scatter) {
    jump_to(unit, terrain_rules(unit.world()).birthplace(unit, scatter));
    if (unit.rules().minds.keeps_homes) unit.mind().home = unit.position();
}

void place(Unit unit, Vec3 point) {
    const Vec3 from = unit.position();
    unit.motion().position = kept_within(unit.rules().bounds, point);
    unit.motion().walled_in = false;
    if (!unit.contact().placed) unit.world().scratch.placed.push_back(unit.slot());
    unit.contact().placed = true;
    leave_fall_and_link(unit);
    end_knock(unit);
    if (length_squared(unit.position() - from) > squared(unit.rules().world.jump_distance))
        mark_as_jumped(unit);
    note_change_of_body(unit);
}

void make_room_to_place(World& world, const Needs& needs) {
    make_room(world.scratch.placed, as_size(lesser<uint64_t>(needs.placings, needs.slots)));
}

void release_placed_units(World& world) {
    for_each_unit(world, world.scratch.placed, [](Unit unit) {
        unit.contact().placed = false;
        note_change_of_body(unit);
    });
    world.scratch.placed.clear();
}

std::optional<Vec3> landing_for(UnitView unit, UnitView other, float radius, float too_far) {
    const std::optional<Vec3> landing = landing_near(unit, other, radius);
    if (!landing) return {};
    const float height = unit.rules().world.height_weight * magnitude(other.position().y - landing->y);
    return height <= greater(too_far / 2, radius) ? landing : std::nullopt;
}

void aim_teleport(UnitView unit, UnitView other, float radius, Leaps& leaps) {
    Dice dice(unit.world().seed, unit.id(), Purpose::free_spot, unit.world().tick);
    const Vec3 middle = landing_near(unit, other, radius).value_or(unit.position());
    Vec3 spot = middle;
    for (int attempt = 0; attempt < spots_to_try; ++attempt) {
        // Short of the radius, since the other is about to take a step.
        const Vec3 offset = (unit.flies() ? dice.in_ball() : lifted(dice.in_disc())) * (0.85F * radius);
        const Vec3 rolled = nearest_free_spot(unit, within_reach(unit, middle, middle + offset));
        if (!is_in_line(unit, rolled, middle)) continue;
        spot = rolled;
        if (unit.flies() || is_unoccupied(unit, spot)) break;
    }
    leaps.push_back({unit.slot(), other.id(), spot});
}

void land_teleports(World& world, Leaps& leaps) {
    for (const Leap& leap : leaps) {
        const Unit unit(world, leap.slot);
        set_down(unit, leap.spot);
        if (!unit.flies()) unit.motion().velocity = Vec3(0);
        emit(unit, {.type = EventType::teleport, .other = leap.towards});
    }
    leaps.clear();
}

}  // namespace throng

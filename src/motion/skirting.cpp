#include "motion/skirting.hpp"

#include "world/surroundings.hpp"

namespace throng {
namespace {

constexpr int longest_row = 16;       // bodies, each way
constexpr float most_lean = 0.3F;     // of its speed, to stay in touch as it goes round
constexpr float light_touch = 0.98F;  // of the distance at which two bodies meet
constexpr float even_ends = 0.01F;    // ends that differ by less are as near as each other
constexpr float near_as_can = 0.1F;   // to a goal that is covered

// Calls visit(body) for each other body whose edge is within `reach` of the centre.
template <class Visit>
void for_each_touching(World& world, const Unit& unit, Vec3 centre, float reach, Visit visit) {
    for_each_body_near(world, centre, reach, mark::body, [&](const Body& body) {
        if (body.id != unit.id &&
            ground_distance_squared(body.position, centre) < squared(reach + body.radius) * overlap_share &&
            are_level(world, body.position, unit.position)) {
            visit(body);
        }
    });
}

template <class Visit>
void for_each_unyielding(World& world, const Unit& unit, Vec3 centre, float reach, Visit visit) {
    for_each_touching(world, unit, centre, reach, [&](const Body& body) {
        if (body.footing != Footing::free) visit(body);
    });
}

// The least distance from the goal that the body leaves the unit.
float kept_from(const Body& body, const Unit& unit, Vec3 goal) {
    return body.radius + unit.radius - ground_distance(body.position, goal);
}

// Of the bodies offered, the one that reaches farthest to one side of the walker.
struct Flank {
    void offer(const Body& other) {
        const float extent = dot(flat(other.position) - origin, side) + other.radius;
        if (body.id != 0 && (extent < reach || (extent == reach && other.id > body.id))) return;
        body = other;
        reach = extent;
    }

    Vec2 origin;
    Vec2 side;
    Body body{};
    float reach = 0;
};

float reach_of_row(World& world, const Unit& unit, Flank end) {
    for (int link = 0; link < longest_row; ++link) {
        const Body last = end.body;
        for_each_unyielding(world, unit, last.position, last.radius + 2 * unit.radius,
                            [&](const Body& next) { end.offer(next); });
        if (end.body.id == last.id) break;
    }
    return end.reach;
}

// In the mouth of a gap too narrow for it, a walker may touch only the body that is not in its way.
bool is_in_narrows(World& world, const Unit& unit, const Body& touched, Vec2 way) {
    bool blocked = false;
    for_each_unyielding(world, unit, unit.position, 2 * unit.radius, [&](const Body& body) {
        const Vec2 offset = flat(body.position - unit.position);
        const float passage = touched.radius + body.radius + 2 * unit.radius;
        blocked |=
            dot(offset, way) > 0 && magnitude(dot(offset, across(way))) < body.radius + unit.radius &&
            ground_distance_squared(body.position, touched.position) < squared(passage) * overlap_share;
    });
    return blocked;
}

void skirt(World& world, Unit& unit) {
    const Vec2 here = flat(unit.position);
    const Vec2 way = direction_of(unit.walk);
    Flank left{here, across(way)};
    Flank right{here, -across(way)};
    bool presses = false;
    for_each_unyielding(world, unit, unit.position, unit.radius, [&](const Body& body) {
        left.offer(body);
        right.offer(body);
        presses |= dot(flat(body.position) - here, way) > 0;
    });
    if (left.body.id == 0 || (!presses && !is_in_narrows(world, unit, left.body, way))) return;

    const bool goes_left = reach_of_row(world, unit, left) < reach_of_row(world, unit, right) + even_ends;
    const Body& guide = (goes_left ? left : right).body;
    const Vec2 inward = direction_of(flat(guide.position) - here, way);
    const Vec2 edge = goes_left ? across(inward) : -across(inward);
    const bool backs_out = dot(edge, way) < 0;
    // Were it pushed out of touch, its next step would take it in again.
    if (backs_out &&
        ground_distance(guide.position, unit.position) > light_touch * (guide.radius + unit.radius))
        unit.push = Vec2(0);
    const float lean = backs_out ? most_lean : clamped(dot(way, inward), 0.0F, most_lean);
    unit.walk = (edge * square_root(1 - lean * lean) + inward * lean) * length_of(unit.walk);
}

}  // namespace

void skirt_bodies(World& world) {
    for (const Slot slot : world.caches.braced) {
        Unit& unit = world.units[slot];
        // One that a wall has held up squeezes straight past.
        if (footing_now(unit) == Footing::free && !is_zero(unit.walk) && unit.stalled == 0)
            skirt(world, unit);
        unit.braced = false;
    }
    world.caches.braced.clear();
}

bool is_shut_out(World& world, const Unit& unit, Vec3 goal, float ring) {
    if (!unit.braced || footing_now(unit) != Footing::free) return false;
    int touched = 0;
    float least = 0;
    for_each_unyielding(world, unit, unit.position, unit.radius, [&](const Body& body) {
        ++touched;
        least = greater(least, kept_from(body, unit, goal));
    });
    return least > ring && (touched > 1 || ground_distance(unit.position, goal) <= least + near_as_can);
}

bool is_passing(World& world, const Unit& unit, Vec3 goal, float ring) {
    if (!unit.braced || footing_now(unit) != Footing::free) return false;
    int touched = 0;
    bool has_way_round = false;
    for_each_touching(world, unit, unit.position, unit.radius, [&](const Body& body) {
        ++touched;
        has_way_round = body.footing == Footing::fixed && kept_from(body, unit, goal) <= ring;
    });
    return touched == 1 && has_way_round;
}

}  // namespace throng

#include "behaviour1/skirting.hpp"

#include "motion/walking.hpp"
#include "world/body_grids.hpp"

namespace throng::behaviour1 {
namespace {

constexpr int longest_row = 16;       // bodies, each way
constexpr float most_lean = 0.3F;     // of its speed, to stay in touch as it goes round
constexpr float light_touch = 0.98F;  // of the distance at which two bodies meet
constexpr float even_ends = 0.01F;    // ends that differ by less are as near as each other
constexpr float near_as_can = 0.1F;   // to a goal that is covered

// Calls visit(body) for each other body whose edge is within `reach` of the centre.
template <class Visit>
void for_each_touching(UnitView unit, Vec3 centre, float reach, Visit visit) {
    for_each_body_near(unit.world(), centre, reach, mark::body, [&](const Body& body) {
        if (body.slot != unit.slot() &&
            ground_distance_squared(body.position, centre) < squared(reach + body.radius) * overlap_share &&
            can_touch(unit.world(), body.position, unit.position())) {
            visit(body);
        }
    });
}

template <class Visit>
void for_each_unyielding(UnitView unit, Vec3 centre, float reach, Visit visit) {
    for_each_touching(unit, centre, reach, [&](const Body& body) {
        if (body.footing != Footing::free) visit(body);
    });
}

// The least distance from the goal that the body leaves the unit.
float kept_from(const Body& body, UnitView unit, Vec3 goal) {
    return body.radius + unit.radius() - ground_distance(body.position, goal);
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

float reach_of_row(UnitView unit, Flank end) {
    for (int link = 0; link < longest_row; ++link) {
        const Body last = end.body;
        for_each_unyielding(unit, last.position, last.radius + 2 * unit.radius(),
                            [&](const Body& next) { end.offer(next); });
        if (end.body.id == last.id) break;
    }
    return end.reach;
}

// In the mouth of a gap too narrow for it, a walker may touch only the body that is not in its way.
bool is_in_narrows(UnitView unit, const Body& touched, Vec2 way) {
    const float radius = unit.radius();
    bool blocked = false;
    for_each_unyielding(unit, unit.position(), 2 * radius, [&](const Body& body) {
        const Vec2 offset = flat(body.position - unit.position());
        const float passage = touched.radius + body.radius + 2 * radius;
        blocked |=
            dot(offset, way) > 0 && magnitude(dot(offset, across(way))) < body.radius + radius &&
            ground_distance_squared(body.position, touched.position) < squared(passage) * overlap_share;
    });
    return blocked;
}

void skirt(Unit unit) {
    Vec2& walk = unit.intent().walk;
    const Vec2 here = flat(unit.position());
    const Vec2 way = direction_of(walk);
    Flank left{here, across(way)};
    Flank right{here, -across(way)};
    bool presses = false;
    for_each_unyielding(unit, unit.position(), unit.radius(), [&](const Body& body) {
        left.offer(body);
        right.offer(body);
        presses |= dot(flat(body.position) - here, way) > 0;
    });
    if (left.body.id == 0 || (!presses && !is_in_narrows(unit, left.body, way))) return;

    const bool goes_left = reach_of_row(unit, left) < reach_of_row(unit, right) + even_ends;
    const Body& guide = (goes_left ? left : right).body;
    const Vec2 inward = direction_of(flat(guide.position) - here, way);
    const Vec2 edge = goes_left ? across(inward) : -across(inward);
    const bool backs_out = dot(edge, way) < 0;
    // Were it pushed out of touch, its next step would take it in again.
    if (backs_out &&
        ground_distance(guide.position, unit.position()) > light_touch * (guide.radius + unit.radius()))
        unit.contact().push = Vec2(0);
    const float lean = backs_out ? most_lean : clamped(dot(way, inward), 0.0F, most_lean);
    walk = (edge * square_root(1 - lean * lean) + inward * lean) * length_of(walk);
}

bool is_braced_and_free(UnitView unit) { return unit.contact().braced && unit.footing() == Footing::free; }

// Whether such a body keeps the unit from coming within `ring` of the goal, and it is as near as it can get.
bool is_kept_out(UnitView unit, Vec3 goal, float ring) {
    if (!is_braced_and_free(unit)) return false;
    int touched = 0;
    float least = 0;
    for_each_unyielding(unit, unit.position(), unit.radius(), [&](const Body& body) {
        ++touched;
        least = greater(least, kept_from(body, unit, goal));
    });
    return least > ring && (touched > 1 || ground_distance(unit.position(), goal) <= least + near_as_can);
}

// Whether it touches one fixed body and nothing else, and can get round that to within `ring` of the goal.
bool is_passing(UnitView unit, Vec3 goal, float ring) {
    if (!is_braced_and_free(unit)) return false;
    int touched = 0;
    bool has_way_round = false;
    for_each_touching(unit, unit.position(), unit.radius(), [&](const Body& body) {
        ++touched;
        has_way_round = body.footing == Footing::fixed && kept_from(body, unit, goal) <= ring;
    });
    return touched == 1 && has_way_round;
}

bool is_kept_back(UnitView unit, Vec3 goal, float ring) {
    const bool is_near =
        is_kept_out(unit, goal, ring) || (is_crowded_out(unit, goal, ring) && !is_passing(unit, goal, ring));
    return is_near && is_beside(unit, goal, ring);
}

}  // namespace

void skirt_bodies(World& world, Braced& braced) {
    for_each_unit(world, braced, [](Unit unit) {
        // One that a wall has held up squeezes straight past.
        if (is_braced_and_free(unit) && !is_zero(unit.intent().walk) && unit.motion().stalled == 0)
            skirt(unit);
        unit.contact().braced = false;
    });
    braced.clear();
}

const BodyRules& soft_body_rules() {
    static constexpr BodyRules rules{
        .are_solid = false,
        .is_held_back = is_kept_back,
        .is_shut_out = is_kept_out,
        .is_near_enough = [](UnitView /*unit*/, Vec3 /*goal*/, float /*ring*/) { return false; },
        .is_in_crowd = [](UnitView /*unit*/, UnitView /*other*/, Vec3 /*goal*/) { return true; }};
    return rules;
}

}  // namespace throng::behaviour1

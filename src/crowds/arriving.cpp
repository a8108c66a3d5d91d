#include "crowds/arriving.hpp"

#include "crowds/bystanders.hpp"
#include "crowds/groups.hpp"
#include "motion/flying.hpp"
#include "motion/walking.hpp"

namespace throng {
namespace {

constexpr float touching_gap = 0.1F;
constexpr double rivalry = 0.2;        // seconds
constexpr double heel_patience = 0.7;  // seconds
constexpr double patience = 0.5;       // seconds for which it waits for idle friends to step aside
constexpr double group_patience = 1;   // and for those of its group who have arrived to shuffle on

bool is_held_up_for(UnitView unit, double seconds) {
    return unit.crowding().held_up >= unit.rules().period(seconds);
}

// Whether test(other) holds for any body within that gap of its own.
bool is_next_to(UnitView unit, const auto& test, float gap = touching_gap) {
    return any_bystander(unit, flat(unit.position()), unit.radius() + gap, test);
}

// A unit with a `move` of its own goes on to the very spot, if the others there will make way.
bool keeps_its_place(UnitView unit, UnitView other, Vec3 goal) {
    if (other.status().no_move && rallies_at(unit, flat(goal))) return false;
    const bool is_of_group = are_of_one_group(unit, other);
    // A group that goes on need not file over the very spot.
    if (!is_at_rest(other)) return is_of_group && (!other.crowding().walks || unit.crowding().goes_on);
    if (is_of_group || !rallies_at(unit, flat(goal)) || other.footing() != Footing::free) return true;
    const bool has_tried_round =
        unit.crowding().detoured != 0 && unit.crowding().stalled >= unit.rules().period(group_patience);
    return is_held_up_for(unit, patience) || has_tried_round || are_standing_foes(unit, other);
}

// Towers are walls, and count in how much ground there is.
bool is_of_crowd(UnitView unit, UnitView other, Vec3 goal) {
    return other.kind() != Kind::tower && keeps_its_place(unit, other, goal);
}

bool is_goal_taken(UnitView unit, Vec3 goal, float ring) {
    return unit.crowding().presses && is_next_to(unit, [&](UnitView other) {
               return ground_distance(other.position(), goal) + ring < other.radius() + unit.radius() &&
                      keeps_its_place(unit, other, goal);
           });
}

// Two who make for one spot at once would jostle for it, and neither come to rest. A `move` is not so lightly
// ended.
bool vies_for_goal(UnitView unit, Vec3 goal, float ring) {
    return !unit.crowding().rallies && unit.crowding().stalled >= unit.rules().period(rivalry) &&
           ground_distance(unit.position(), goal) <= ring + 2 * unit.radius();
}

// A follower that is nearly there does not force its way through those who are.
bool is_at_heel(UnitView unit, Vec3 goal, float ring) {
    const float distance = ground_distance(unit.position(), goal);
    if (unit.crowding().rallies || unit.crowding().stalled < unit.rules().period(heel_patience) ||
        distance > ring + heel_reach)
        return false;
    const auto is_there = [&](UnitView other) {
        return have_one_master(unit, other) && !other.crowding().walks;
    };
    return is_next_to(unit, is_there, unit.radius());
}

bool shares_goal(UnitView unit, Vec3 goal, float ring) {
    const float leeway = 3 * unit.radius();
    return length_squared(goal - unit.position()) <= squared(ring + leeway) &&
           is_next_to(
               unit,
               [&](UnitView other) {
                   return other.kind() != Kind::tower &&
                          ground_distance(other.position(), goal) < other.radius() + leeway;
               },
               leeway);
}

// A group may fill a room, and reach round a corner from its goal.
bool is_kept_from_goal(UnitView unit, Vec3 goal, float ring) {
    // Those who are in the way of one in the air may be above or below its goal.
    if (!is_on_foot(unit) && magnitude(goal.y - unit.position().y) > ring + unit.radius() &&
        !is_held_up_for(unit, patience))
        return false;
    if ((is_goal_taken(unit, goal, ring) || is_crowded_out(unit, goal, ring) ||
         vies_for_goal(unit, goal, ring) || is_at_heel(unit, goal, ring)) &&
        is_beside(unit, goal, ring))
        return true;
    return is_held_up_for(unit, group_patience) && is_next_to(unit, [&](UnitView other) {
               return !other.crowding().walks && are_of_one_group(unit, other);
           });
}

}  // namespace

const BodyRules& solid_body_rules() {
    static constexpr BodyRules rules{.are_solid = true,
                                     .is_held_back = is_kept_from_goal,
                                     .is_shut_out = is_goal_taken,
                                     .is_near_enough = shares_goal,
                                     .is_in_crowd = is_of_crowd};
    return rules;
}

}  // namespace throng

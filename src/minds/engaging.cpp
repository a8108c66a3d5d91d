#include "minds/engaging.hpp"

#include "combat/targets.hpp"
#include "minds/fighting.hpp"
#include "minds/filters.hpp"
#include "minds/settling.hpp"
#include "motion/ground.hpp"

namespace throng {
namespace {

constexpr float longest_chase = 2;  // times the range at which it engages
constexpr float aim_margin = 0.5F;  // beyond its range: one that holds keeps its aim on a target this near

bool will_fight(UnitView unit) {
    return can_attack(unit) && !(unit.kind() == Kind::wolf && unit.wolf().fleeing);
}

template <class Accepts>
UnitView nearest_foe(UnitView unit, float range, const Accepts& accepts) {
    return nearest(unit, {range, marks_of_foes(unit)},
                   [&](UnitView other) { return !are_at_peace(unit, other) && accepts(other); });
}

// Whether any of its type's targets matches the other, whatever its `when`. One with none attacks any foe.
bool would_attack(UnitView unit, UnitView other) {
    const std::span<const TargetRule> rules = unit.type().targets;
    return rules.empty() || std::any_of(rules.begin(), rules.end(), [&](const TargetRule& rule) {
               return matches(rule.who, unit, other, Intention::harm);
           });
}

// A grudge may have given it a target that has none of the marks.
UnitView foe_in_hand(Agent unit) {
    const UnitView target = current_target(unit);
    const bool is_foe = target && !target.status().invulnerable && !are_at_peace(unit, target) &&
                        (unit.kind() == Kind::wolf || has_any_mark(unit, target, marks_of_foes(unit)) ||
                         (!unit.type().targets.empty() && would_attack(unit, target)));
    return is_foe ? target : UnitView();
}

// The one in hand comes first, so that its blows are not spread over many.
template <class Accepts>
UnitView foe_in_range(Agent unit, UnitView in_hand, const Accepts& accepts) {
    const float range = unit.stats().attack_range;
    if (in_hand && can_hit_now(unit, in_hand)) return in_hand;
    return nearest_foe(unit, range, [&](UnitView other) {
        return can_hit_now(unit, other) && can_see(unit, other) && accepts(other);
    });
}

}  // namespace

Marks marks_of_foes(UnitView unit) {
    if (unit.kind() == Kind::monster && unit.ties().owner == 0) return mark::enemy | mark::prey;
    return unit.kind() == Kind::hero || unit.kind() == Kind::wolf ? mark::enemy | mark::stray : mark::enemy;
}

void hold_ground(Agent unit) {
    const bool fights = will_fight(unit);
    const UnitView in_hand = fights ? foe_in_hand(unit) : UnitView();
    const auto is_wanted = [&](UnitView other) { return would_attack(unit, other); };
    if (const UnitView foe = fights ? foe_in_range(unit, in_hand, is_wanted) : UnitView())
        return fight(unit, foe, 0);
    Mind& mind = unit.mind();
    if (in_hand && mind.state == State::attack &&
        (!is_settled(unit) || is_within(unit, in_hand, unit.stats().attack_range + aim_margin)))
        return;
    drop_target(unit);
    mind.state = State::idle;
}

bool fight_on_the_way(Agent unit, float speed) {
    if (!will_fight(unit)) return false;
    Orders& orders = unit.orders();
    const UnitView in_hand = foe_in_hand(unit);
    if (const UnitView foe = foe_in_range(unit, in_hand, anyone)) {
        orders.drawn_off = 0;
        fight(unit, foe, speed);
        return true;
    }

    const float range = greater(unit.rules().world.engage_range, unit.stats().attack_range);
    const UnitView foe =
        in_hand ? in_hand : nearest_foe(unit, range, [&](UnitView other) { return may_take(unit, other); });
    const float step = length_of(flat(unit.motion().velocity)) * unit.world().tick_seconds();
    orders.drawn_off = in_hand ? orders.drawn_off + step : 0;
    if (orders.drawn_off > longest_chase * range) {
        orders.drawn_off = 0;
        give_up_on_everyone(unit);
        return false;
    }
    if (foe) fight(unit, foe, speed);
    return static_cast<bool>(foe);
}

}  // namespace throng

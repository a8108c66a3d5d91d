#include "minds/pursuit.hpp"

#include <optional>

#include "combat/attacks.hpp"
#include "crowds/bystanders.hpp"
#include "crowds/surrounding.hpp"
#include "math/compass.hpp"
#include "minds/blockades.hpp"
#include "minds/settling.hpp"
#include "motion/flying.hpp"
#include "motion/ground.hpp"
#include "motion/walking.hpp"
#include "motion/ways.hpp"

namespace throng {
namespace {

// The state `attack` lasts this long at least, and as long again after a swing is due.
constexpr double least_attack_seconds = 1;
constexpr float knockback_margin = 4;  // beyond its range: how near its target must stay for the second

constexpr float detour_margin = 0.5F;  // beyond its range of search, for one that is going round something
constexpr double vantage_every = 1;    // seconds between searches for a place to hit from

// For a walker: whether the other is too far above the floor to be hit from it.
bool is_out_of_reach_above(UnitView unit, UnitView other) {
    if (other.position().y - unit.position().y <= lesser(unit.stats().attack_range, 1.0F) ||
        !is_on_foot(unit))
        return false;
    const Vec3 below = position_meant(unit, other.position());
    return !are_level(unit.world(), below, other.position()) ||
           !reaches_height_of(unit, other, other.position().y - below.y);
}

void leave_target(Agent unit) {
    Pursuit& pursuit = unit.pursuit();
    const Tick now = unit.world().tick;
    const UnitView target = find_any(unit.world(), unit.mind().target);
    // It doubles, so that a crowd in a cage does not hold the unit for long, and those beyond get their turn.
    const float doubt = greater(pursuit.wary_range, ground_distance(unit.position(), target.position()));
    pursuit = {.left_alone = unit.mind().target,
               .wary_range = now < pursuit.left_until ? lesser(2 * doubt, limits::distance) : 0,
               .left_until = now + unit.rules().period(unit.rules().world.leave_alone_seconds),
               .rests_until = pursuit.rests_until};
    drop_target(unit);
}

void calm_down(Agent unit) {
    Pursuit& pursuit = unit.pursuit();
    pursuit.calm_until = unit.world().tick + unit.rules().period(unit.rules().world.give_up_seconds);
    pursuit.left_until = greater(pursuit.left_until, pursuit.calm_until);
}

void give_up(Agent unit) {
    leave_target(unit);
    unit.mind().state = State::idle;
    unit.intent().walk = Vec2(0);
    unit.intent().climb = 0;
}

// One unit's turn at going after a target that it cannot hit from where it is.
class Chase {
public:
    Chase(Agent unit, UnitView target, float speed)
        : unit_(unit),
          target_(target),
          pursuit_(unit.pursuit()),
          speed_(speed),
          reach_(striking_distance(unit, target, unit.stats().attack_range)) {}

    // `is_new`: it has only now taken this target.
    void go(bool is_new) {
        note_detour();
        std::optional<Vec3> dead_end = end_of_short_path();
        if (pursuit_.has_vantage && is_time_to_look(unit_) &&
            !could_hit_from(unit_, pursuit_.vantage, target_))
            forget_vantage();
        if (dead_end && could_hit_from(unit_, *dead_end, target_)) dead_end.reset();
        if (dead_end || unit_.stats().move_speed == 0 || is_out_of_reach_above(unit_, target_)) {
            if (dead_end && pursuit_.blocked_for % unit_.rules().period(vantage_every) == 0) seek_vantage();
            if (++pursuit_.blocked_for >= patience()) return give_up(unit_);
        } else if (is_shut_off(is_new)) {
            // While it may yet find a way round, the last third counts only at a halt.
            if ((is_halted() || pursuit_.blocked_for < patience() * 2 / 3 || is_ringed_off(unit_, target_)) &&
                ++pursuit_.blocked_for >= patience())
                return give_up(unit_);
        } else if (!unit_.way().lost && has_set_out()) {  // while it waits for a path, the count stands
            pursuit_.blocked_for = 0;
        }
        if (pursuit_.has_vantage) return walk_towards(unit_, pursuit_.vantage, speed_);
        walk_towards(unit_, target_.position(), speed_, stopping_distance());
    }

private:
    [[nodiscard]] bool has_set_out() const {
        return !unit_.world().has_terrain() || unit_.way().straight || !bends_left(unit_).empty();
    }

    [[nodiscard]] Tick patience() const { return unit_.rules().period(unit_.rules().world.give_up_seconds); }
    [[nodiscard]] bool is_halted() const {
        const Crowding& crowding = unit_.crowding();
        return !crowding.threads && (crowding.held_up != 0 || crowding.waits);
    }

    // By bodies. A count that has begun goes on between its looks, and it looks once more before it gives up.
    [[nodiscard]] bool is_shut_off(bool is_new) const {
        if (is_new) return is_blockaded(unit_, target_, next_aim());
        const bool is_counting = pursuit_.blocked_for != 0;
        if (!is_counting && !is_halted() && !unit_.crowding().detours) return false;
        if (!is_time_to_look(unit_) && pursuit_.blocked_for + 1 < patience()) return is_counting;
        return is_blockaded(unit_, target_, next_aim());
    }

    // The end of the straight stretch that it is on.
    [[nodiscard]] Vec2 next_aim() const {
        const std::span<const Bend> bends = bends_left(unit_);
        const Vec2 here = flat(unit_.position());
        if (bends.size() > 1) {
            // One who holds a gate stands a little beyond the bend at its post.
            const Vec2 bend = flat(bends.back().position);
            return bend + limited(flat(bends[bends.size() - 2].position) - bend, 2 * unit_.radius());
        }
        if (pursuit_.has_vantage) return flat(pursuit_.vantage);
        const Vec2 there = flat(target_.position());
        return there - limited(there - here, stopping_distance());
    }

    [[nodiscard]] std::optional<Vec3> end_of_short_path() const {
        if (!unit_.way().falls_short && !unit_.way().waiting) return std::nullopt;
        const std::span<const Bend> bends = bends_left(unit_);
        return bends.empty() ? unit_.position() : bends.front().position;
    }

    // Only a path adds to it, so on open ground a unit loses a target at the range at which it finds one.
    void note_detour() {
        const Vec3 here = unit_.position();
        const Vec3 before = here - unit_.motion().velocity * unit_.world().tick_seconds();
        const float gain = length_of(here - target_.position()) - length_of(before - target_.position());
        if (gain < 0 || !bends_left(unit_).empty() || pursuit_.has_vantage)
            pursuit_.detour = clamped(pursuit_.detour + gain, 0.0F, limits::distance);
    }

    // It aims inside its range by a whole step at least, or a slower target could step out again on every
    // tick. Where range is not what it lacks, as on a slope or at a corner, it goes all the way.
    [[nodiscard]] float stopping_distance() const {
        const float least = 0.5F * (unit_.radius() + target_.radius());
        // From a ledge just above its target, it must step off.
        if (is_on_foot(unit_) && unit_.position().y > target_.position().y &&
            ground_distance(unit_.position(), target_.position()) <= 2 * least && !can_touch(unit_, target_))
            return 0;
        if (ground_distance_squared(unit_.position(), target_.position()) <= reach_ * reach_) return least;
        return greater(lesser(0.9F * reach_, reach_ - speed_ * unit_.world().tick_seconds()), least);
    }

    void forget_vantage() {
        pursuit_.has_vantage = false;
        pursuit_.vantage = Vec3(0);
    }

    // The nearest place round the target to hit it from, and best of all one with a straight way there. A
    // place on the target's side of what stops the unit is no use, and nor is one that it has just tried.
    void seek_vantage() {
        std::optional<Vec3> best;
        float least = 0;
        for (const float share : {0.95F, 0.7F, 0.45F}) {
            for (uint8_t point = 0; point < compass_points; ++point) {
                const Vec2 place = flat(target_.position()) + compass_direction(point) * (share * reach_);
                const Vec3 spot = position_meant(
                    unit_, kept_within(unit_.rules().bounds, lifted(place, unit_.position().y)));
                if (!is_vantage(spot)) continue;
                const bool is_straight = has_straight_way(unit_, spot);
                if (!is_straight && is_in_line(unit_, spot, target_.position())) continue;
                const float cost = length_of(spot - unit_.position()) + (is_straight ? 0 : 4 * reach_);
                if (best && cost >= least) continue;
                best = spot;
                least = cost;
            }
        }
        if (!best) return;
        pursuit_.has_vantage = true;
        pursuit_.vantage = *best;
        abandon_way(unit_);
    }

    [[nodiscard]] bool is_vantage(Vec3 spot) const {
        if (pursuit_.has_vantage && length_squared(spot - pursuit_.vantage) < squared(reach_ / 2))
            return false;
        return could_hit_from(unit_, spot, target_) &&
               terrain_rules(unit_.world()).is_free(unit_, spot, unit_.radius());
    }

    Agent unit_;
    UnitView target_;
    Pursuit& pursuit_;
    float speed_;
    float reach_;
};

// For one that was attacking and cannot hit just now: whether its state stays as it is.
bool is_still_at_it(Agent unit, UnitView target, bool is_same_target) {
    const Tick now = unit.world().tick;
    if (now <= unit.pursuit().attack_until || !is_settled(unit)) return true;
    const float range = unit.stats().attack_range;
    const Tick overdue = now - unit.combat().ready_at / parts_per_tick;
    return is_same_target && overdue < unit.rules().period(least_attack_seconds) &&
           ground_distance(unit.position(), target.position()) <=
               striking_distance(unit, target, range) + knockback_margin;
}

}  // namespace

bool leaves_alone(Agent unit, UnitView other) {
    const Pursuit& pursuit = unit.pursuit();
    const Tick now = unit.world().tick;
    if (now >= pursuit.left_until) return false;
    const bool is_left = other.id() == pursuit.left_alone || now < pursuit.calm_until;
    if (is_left && pursuit.called_off) return true;
    const bool is_doubted =
        ground_distance_squared(unit.position(), other.position()) < squared(pursuit.wary_range);
    return (is_left || (is_doubted && !has_straight_way(unit, other.position()))) &&
           !can_hit_now(unit, other);
}

bool is_in_view_to_fight(UnitView unit, UnitView other) {
    return can_see(unit, other) && !(has_pursuits(unit.world()) && is_out_of_reach_above(unit, other));
}

UnitView keep_or_switch(Agent unit, UnitView found, float range) {
    const Id id = unit.mind().target;
    if (id == 0 || (found && found.id() == id) || !unit.world().has_terrain() || !has_pursuits(unit.world()))
        return found;
    const UnitView kept = current_target(unit);
    if (!kept || kept.status().invulnerable || (found && can_hit_now(unit, found))) return found;
    if (found && can_hit_now(unit, kept)) return kept;
    const Pursuit& pursuit = unit.pursuit();
    if (pursuit.detour == 0 && bends_left(unit).empty() && !unit.way().lost) return found;
    const float gap = gap_squared(ground_distance_squared(unit.position(), kept.position()), kept);
    return gap <= squared(range + pursuit.detour + detour_margin) ? kept : found;
}

void pursue(Agent unit, UnitView target, float speed) {
    Mind& mind = unit.mind();
    Pursuit& pursuit = unit.pursuit();
    const Tick now = unit.world().tick;
    const bool was_attacking = mind.state == State::attack;
    const bool is_fresh = !was_attacking && mind.state != State::chase;
    const bool is_same = mind.target == target.id();
    mind.target = target.id();
    mind.following = false;
    if (!unit.flies())
        unit.intent().hunts_stranger =
            unit.team() != target.team() || is_predator(unit) != is_predator(target);
    const bool can_hit = can_hit_now(unit, target);
    // The count outlasts a change of target, or two that are out of reach could hold it by turns.
    if (can_hit || is_fresh) pursuit.blocked_for = 0;
    if (can_hit || is_fresh || !is_same) forget_way_to_target(pursuit);
    if (!can_hit) {
        mind.state = was_attacking && is_still_at_it(unit, target, is_same) ? State::attack : State::chase;
        return Chase(unit, target, speed).go(is_fresh || !is_same);
    }
    mind.state = State::attack;
    if (!was_attacking) pursuit.attack_until = now + unit.rules().period(least_attack_seconds);
    const bool swings = is_ready(unit);
    if (swings || !was_attacking || !is_same)
        unit.intent().facing =
            direction_of(flat(target.position() - unit.position()), flat(unit.motion().heading));
    if (swings) unit.intend(Deed::begin_swing);
    keep_pace(unit, target, speed);
}

bool keeps_aim(Agent unit) {
    return unit.mind().state == State::attack && has_pursuits(unit.world()) && !is_ready(unit) &&
           !unit.status().no_attack && current_target(unit);
}

void keep_pace(Agent unit, UnitView target, float speed) {
    constexpr float least_lead = 1.001F;  // times the target's speed, which is rounded
    const Vec3 velocity = target.motion().velocity;
    const float its_speed = length_of(flat(velocity));
    if (its_speed == 0 || speed <= least_lead * its_speed || unit.mind().order == Order::hold) return;
    const float seconds = unit.world().tick_seconds();
    const float reach = striking_distance(unit, target, unit.stats().attack_range);
    const Vec3 next = target.position() + velocity * seconds;
    const float least = 0.5F * (unit.radius() + target.radius());
    if (unit.mind().strike_at != 0 && !can_hit_now(unit, target)) {
        walk_towards(unit, target.position(), speed, least);
    } else if (ground_distance_squared(unit.position(), next) > reach * reach) {
        walk_towards(unit, target.position(), speed, greater(reach - 1.5F * its_speed * seconds, least));
    }
}

void give_up_on_everyone(Agent unit) {
    give_up(unit);
    calm_down(unit);
}

void call_off(Agent unit) {
    if (unit.mind().target == 0 || !has_pursuits(unit.world())) return;
    leave_target(unit);
    calm_down(unit);
    unit.pursuit().called_off = true;
    unit.pursuit().wary_range = 0;
}

bool is_within_leash(Agent unit, UnitView other, Vec3 anchor) {
    const Stats& stats = unit.stats();
    if (stats.leash == 0 || other.id() == unit.mind().target) return true;
    const float farthest = stats.leash + striking_distance(unit, other, stats.attack_range);
    return ground_distance_squared(other.position(), anchor) <= farthest * farthest ||
           can_hit_now(unit, other);
}

bool hold_to_leash(Agent unit, Vec3 anchor) {
    const float leash = unit.stats().leash;
    const Vec2 out = flat(unit.position() - anchor);
    const float after = length_squared(out + unit.intent().walk * unit.world().tick_seconds());
    // A way round other bodies may lead out where its own does not.
    const bool goes_round = unit.crowding().detours || unit.crowding().threads;
    const bool is_reined_in = goes_round && length_of(out) > leash - arrival_margin;
    if (leash == 0 || (after <= greater(leash * leash, length_squared(out)) && !is_reined_in)) return false;
    unit.intent().walk = Vec2(0);
    const UnitView target = current_target(unit);
    if (!target || unit.mind().state == State::attack) return false;
    give_up_on_everyone(unit);
    return true;
}

}  // namespace throng

#include "goals/routines.hpp"

#include <algorithm>
#include <bit>

#include "combat/attacks.hpp"
#include "crowds/bystanders.hpp"
#include "goals/searching.hpp"
#include "minds/engaging.hpp"
#include "minds/pets.hpp"
#include "motion/flying.hpp"
#include "motion/ways.hpp"
#include "world/triggers.hpp"

namespace throng {
namespace {

// One that walks after another keeps its routine so many times less long.
constexpr Tick follower_divisor = 4;
constexpr float stage_margin = 4;      // before the last bend of a path, where it may ask for the next stage
constexpr float heel_margin = 0.5F;    // for the step of a target that it almost touches
constexpr float owners_leeway = 0.1F;  // in its distance, before a pet that stands thinks again
constexpr float boundless = 16 * limits::distance * limits::distance;

// What can be told, just after a decision, of how long it will last. Each function is false if it may not.
class Forecast {
public:
    Forecast(const Decision& decision, const BotBriefing& bots)
        : decision_(decision),
          bots_(bots),
          unit_(decision.unit),
          mind_(unit_.mind()),
          intent_(unit_.intent()),
          now_(decision.now()),
          longest_(decision.table().routine_ticks),
          walks_(!is_zero(intent_.walk)) {
        routine_.until = walks_ ? next_turn_of(unit_, longest_) : for_good;
    }

    [[nodiscard]] Routine routine() {
        const bool has_order = mind_.order != Order::none && mind_.order != Order::stop;
        const bool lasts = is_free_to_go_on() && suits_its_kind() && (has_order ? obeys() : follows_goals());
        // A saved world may give a target to one who does not fight.
        const bool minds_its_target = mind_.target == 0 || is_target(routine_.focus);
        return lasts && minds_its_target && routine_.until > now_ + 1 ? routine_ : Routine{};
    }

private:
    void end_by(Tick tick) { routine_.until = lesser(routine_.until, tick); }

    [[nodiscard]] bool is_free_to_go_on() const {
        const Status& status = unit_.status();
        const Way& way = unit_.way();
        const Deed deeds = unit_.world().scratch.deeds[unit_.slot()];
        return mind_.strike_at == 0 && mind_.lost_for == 0 && !status.no_move && !status.no_attack &&
               !status.knocked && !way.lost && !way.waiting && !way.falls_short &&
               intent_.follows_way <= walks_ && includes(Deed::begin_swing | Deed::land_swing, deeds) &&
               decision_.type.moves == Moves::walk;
    }

    bool suits_its_kind() {
        if (unit_.kind() == Kind::wolf) {
            const Wolf& wolf = unit_.wolf();
            if (wolf.merits >= unit_.tables().wolf_life.gift_merits) end_by(wolf.gift_at);
            return wolf.mend_at == 0 && mind_.target == 0 && unit_.world().weather != Weather::thunder &&
                   (unit_.ties().owner == 0 || !walks_);
        }
        if (unit_.kind() != Kind::hero || unit_.hero().control == Control::host) return true;
        // A bot whose order has just ended plays on from its next decision.
        if (unit_.hero().obeying) return mind_.order != Order::none;
        const Tick wait = bots_.until_thought[unit_.rules().teams.table_set[index_of(unit_.team())]];
        routine_.until = now_ + (wait != 0 ? wait : unit_.tables().bots.think_period);
        is_bot_ = true;
        return decision_.type.goals.empty();
    }

    bool obeys() {
        if (mind_.order == Order::hold) return unit_.kind() != Kind::tower && holds_ground();
        if (mind_.order == Order::attack) return unit_.kind() != Kind::tower && fights();
        return walks_ && !unit_.orders().engages && walks_to_a_place(0);
    }

    // It watches for any foe that hold_ground() could choose.
    bool holds_ground() {
        if (mind_.state != State::idle || mind_.target != 0 || walks_) return false;
        if (!can_attack(unit_)) return true;
        const auto is_by_grudge = [](const TargetRule& rule) { return rule.who.by_grudge; };
        const std::span<const TargetRule> rules = decision_.type.targets;
        routine_.heeds_grudges = std::any_of(rules.begin(), rules.end(), is_by_grudge);
        const Marks foes = marks_of_foes(unit_);
        const auto scope_if = [](bool holds, Scope scope) { return holds ? cases_of(scope) : Cases{0}; };
        routine_.watched = static_cast<uint8_t>(scope_if(unit_.team() != Team::none, Scope::enemies) |
                                                scope_if((foes & mark::prey) != 0, Scope::prey) |
                                                scope_if((foes & mark::stray) != 0, Scope::strays));
        // The checks of a creature measure on all three axes, and its range is on two.
        const float height = looks_up_and_down(unit_) ? unit_.rules().world.vertical_reach : 0;
        if (routine_.watched != 0)
            routine_.sight = greater(unit_.stats().attack_range, touching_sight()) + height;
        return true;
    }

    // A search also finds any body that the unit touches.
    [[nodiscard]] float touching_sight() const {
        return unit_.radius() + largest_small_radius + touch_margin;
    }

    bool follows_goals() {
        if (is_bot_) return !walks_;
        if (mind_.state == State::sit) return !walks_;
        if (!decision_.type.has_routines) return false;
        if (mind_.young_until > now_ && (mind_.took_over || mind_.running == 0)) end_by(mind_.young_until);
        const bool has_master = unit_.ties().owner != 0 && decision_.type.does(Activity::follow_owner);
        switch (mind_.activity) {
            case Activity::none: return mind_.state == State::idle && watches() && stands(has_master);
            case Activity::fight:
                return !has_master && unit_.kind() < Kind::wolf && watches_rivals() && fights();
            case Activity::walk_lane: return !has_master && walks_ && watches() && marches();
            case Activity::flock:
                return mind_.state == State::follow && walks_ && watches() && follows_leader();
            default: return false;
        }
    }

    // For anyone whom its `targets` might choose.
    bool watches() {
        if (!decision_.type.does(Activity::fight) || !can_attack(unit_)) return true;
        Cases scope = 0;
        routine_.sight = touching_sight();
        for (const TargetRule& rule : decision_.type.targets) {
            if (rule.when && !holds(*rule.when, unit_)) continue;
            routine_.heeds_grudges |= rule.who.by_grudge;
            if (rule.who.scope == 0) continue;
            scope |= rule.who.scope;
            routine_.sight = greater(routine_.sight, sight_of(unit_, rule.within).range);
            ++watched_rules_;
        }
        if (unit_.team() == Team::none) scope &= ~cases_of(Scope::enemies);
        routine_.watched = static_cast<uint8_t>(scope);
        if (scope == 0) routine_.sight = 0;
        return true;
    }

    // For any that it might prefer to its target. A tower chooses again only for each shot.
    bool watches_rivals() {
        if (unit_.kind() == Kind::tower) return true;
        if (mind_.rule == 0 || !watches()) return false;
        const TargetRule& rule = decision_.type.targets[mind_.rule - 1];
        search_range_ = sight_of(unit_, rule.within).range;
        // The nearest of all bodies would still be its target when that could no longer be struck.
        return watched_rules_ == 1 && rule.who.scope != 0 && !has(rule.who.scope, Scope::bodies) &&
               rule.pick == Pick::nearest && !rule.interrupts && !unit_.plan().makes_do;
    }

    bool fights() {
        if (mind_.target == 0) return false;
        const UnitView target = decision_.target && decision_.target.id() == mind_.target
                                    ? decision_.target
                                    : find_any(unit_.world(), mind_.target);
        const float reach = striking_distance(unit_, target, unit_.stats().attack_range);
        const float touch = unit_.radius() + target.radius() + touch_margin;
        routine_.other = mind_.target;
        if (mind_.state == State::attack && !walks_) {
            routine_.focus = Focus::victim;
            routine_.nearest = -1;
            routine_.farthest = squared(reach);
            // A swing that it begins now will say when the next is due.
            end_by(unit_.intends(Deed::begin_swing) ? now_ + longest_ : first_ready_tick(unit_));
            // The checks measure on the ground, and would not see one rise out of reach.
            return unit_.pursuit().blocked_for == 0 && (unit_.kind() == Kind::tower || is_on_foot(target));
        }
        const Pursuit& pursuit = unit_.pursuit();
        if (mind_.state != State::chase || !walks_ || pursuit.blocked_for != 0 || pursuit.detour != 0 ||
            pursuit.has_vantage ||
            magnitude(target.position().y - unit_.position().y) > lesser(unit_.stats().attack_range, 1.0F))
            return false;
        routine_.focus = Focus::quarry;
        routine_.nearest = squared(greater(reach + touch_margin, touch + heel_margin));
        routine_.farthest = lesser(squared(striking_distance(unit_, target, search_range_)), boundless);
        return walks_after_another() && walks_no_more_than(decision_.leash_room);
    }

    bool marches() {
        if (intent_.leg == 0) return walks_no_more_than(decision_.common.march.room_for(unit_));
        const Waves& waves = unit_.tables().waves;
        return walks_to_a_place(waves.waypoint_reach + waves.offset);
    }

    bool stands(bool has_master) {
        if (has_master) {
            // It has just looked whether a wall or a floor cuts it off.
            const UnitView owner = find_awake(unit_.world(), unit_.ties().owner);
            if (!owner || unit_.ties().leader != 0 || !is_time_to_look_for_owner(unit_)) return false;
            if (unit_.world().has_terrain()) end_by(now_ + ticks_between_looks_for_owner(unit_));
            const auto walks = [](UnitView other) { return other.crowding().walks; };
            if (any_bystander(unit_, flat(unit_.position()), 2 * unit_.radius(), walks)) return false;
            const float distance = square_root(focus_on(Focus::owner, owner));
            routine_.nearest = distance > owners_leeway ? squared(distance - owners_leeway) : -1;
            routine_.farthest = squared(distance + owners_leeway);
            return distance + owners_leeway < least_follow_start();
        }
        if (unit_.ties().leader == 0) return true;
        routine_.nearest = -1;
        routine_.farthest = squared(unit_.stats().start_distance);
        return !has_weights(unit_.stats()) && focus_on(Focus::leader, unit_.leader()) <= routine_.farthest &&
               unit_.stats().teleport_distance_squared > routine_.farthest;
    }

    [[nodiscard]] float least_follow_start() const {
        float least =
            unit_.kind() == Kind::wolf ? unit_.tables().wolf_life.teleport_distance : limits::distance;
        for (const Goal& goal : decision_.type.goals) {
            if (goal.activity == Activity::follow_owner)
                least = lesser(least, follow_start_of(unit_, goal, decision_.table()));
        }
        return least;
    }

    // It stays between two of the distances at which a follower does something else.
    bool follows_leader() {
        const Stats& stats = unit_.stats();
        const Flocking& flocking = unit_.rules().flocking;
        if (unit_.ties().leader == 0 || has_weights(stats)) return false;
        const float distance_squared = focus_on(Focus::leader, unit_.leader());
        const bool teleports = stats.can_teleport && !mind_.approaching;
        routine_.nearest = squared(stats.stop_distance + arrival_margin);
        routine_.farthest = teleports
                                ? stats.teleport_distance_squared
                                : lesser(squared(flocking.lost_factor * stats.search_radius), boundless);
        for (const float limit :
             {squared(stats.start_distance), squared(flocking.hurry_factor * stats.cohesion_radius)}) {
            if (limit < distance_squared) {
                routine_.nearest = greater(routine_.nearest, limit);
            } else {
                routine_.farthest = lesser(routine_.farthest, limit);
            }
        }
        return distance_squared < routine_.farthest && walks_after_another();
    }

    // Gives the squared distance to it.
    float focus_on(Focus focus, UnitView master) {
        routine_.focus = focus;
        routine_.other = master.id();
        return separation_squared(unit_.world(), unit_.position(), master.position());
    }

    bool walks_after_another() {
        end_by(next_turn_of(unit_, greater<Tick>(longest_ / follower_divisor, 1)));
        return bends_left(unit_).empty() && walks_to_a_place(0);
    }

    // To the end of its leg, but for `margin`.
    bool walks_to_a_place(float margin) {
        if (const size_t bends = bends_left(unit_).size(); bends != 0) {
            margin = greater(margin, bends == 1 ? stage_margin : bend_notice);
            end_by(next_turn_of(unit_, is_bot_ ? look_period : 2 * look_period));
        }
        return intent_.leg != 0 && walks_no_more_than(intent_.leg - margin);
    }

    bool walks_no_more_than(float distance) {
        // Only on such a tick has it looked all the way.
        if (!is_bot_ && !is_time_to_look(unit_)) end_by(next_turn_of(unit_, look_period));
        end_by(now_ + static_cast<Tick>(clamped(distance / step(), 0.0F, 65536.0F)));
        return true;
    }

    [[nodiscard]] float step() const {
        return greater(length_of(intent_.walk) * unit_.world().tick_seconds(), 1e-6F);
    }

    const Decision& decision_;
    const BotBriefing& bots_;
    Agent unit_;
    const Mind& mind_;
    const Intent& intent_;
    Tick now_;
    Tick longest_;
    bool walks_;
    bool is_bot_ = false;
    int watched_rules_ = 0;
    float search_range_ = limits::distance * 4;
    Routine routine_;
};

}  // namespace

void begin_routine(const Decision& decision, const BotBriefing& bots) {
    const Crowding& crowding = decision.unit.crowding();
    if (decision.table().routine_ticks > 1 && gets_on(crowding))
        decision.unit.routine() = Forecast(decision, bots).routine();
}

bool fits_its_routine(UnitView unit) {
    const Routine& routine = unit.routine();
    const Mind& mind = unit.mind();
    const Motion& motion = unit.motion();
    const bool fights = is_target(routine.focus);
    return is_on_foot(unit) && unit.combat().hp > 0 && unit.details().asleep_since == 0 &&
           unit.details().knocked_until == 0 && mind.strike_at == 0 && !unit.way().lost &&
           unit.way().crossing == 0 && !motion.falling && !motion.walled_in && !is_casting(unit) &&
           !is_dashing(unit) && (routine.gait == Gait::steers || is_calm(unit.crowding())) &&
           motion.velocity.y == 0 &&
           (routine.gait == Gait::steers || (routine.gait == Gait::stands) == is_zero(motion.velocity)) &&
           (routine.gait == Gait::stands) == is_zero(routine.wish) &&
           (routine.gait == Gait::stands || unit.kind() != Kind::tower) &&
           mind.target == (fights ? routine.other : 0) &&
           (routine.focus != Focus::leader || (routine.other != 0 && routine.other == unit.ties().leader));
}

void review_routine(Unit unit, Alterations& alterations) {
    constexpr float margin = 2;
    const Routine& routine = unit.routine();
    if (routine.until == 0) return;
    const Way& way = unit.way();
    const Vec2 here = flat(unit.position());
    const Vec2 end = way.straight ? way.goal : here + direction_of(routine.wish) * way_left_in_routine(unit);
    const bool needs_a_line = routine.focus == Focus::victim || routine.focus == Focus::owner;
    const Along near(here, end, unit.radius() + margin + (needs_a_line ? square_root(routine.farthest) : 0));
    const auto is_there = [](const auto& /*anything*/) { return true; };
    if (way.lost || alterations.any_closing(near, is_there) || alterations.any_opening(near, is_there))
        end_routine(unit);
}

}  // namespace throng

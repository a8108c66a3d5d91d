#include "goals/choosing.hpp"

#include "combat/attacks.hpp"
#include "goals/leash.hpp"
#include "goals/searching.hpp"
#include "minds/pursuit.hpp"
#include "minds/settling.hpp"
#include "wolves/chasing.hpp"

namespace throng {
namespace {

struct Choice {
    UnitView target;
    uint8_t rule = 0;  // counted from 1; 0 for a target that an order gave it
};

bool is_provoked(const TargetRule& rule) {
    const auto asks_of_blows = [](const Filter& filter) { return (filter.hurt | filter.hurt_by) != 0; };
    return std::all_of(rule.who.any.begin(), rule.who.any.end(), asks_of_blows);
}

// One unit's turn at choosing.
class Chooser {
public:
    explicit Chooser(const Decision& decision)
        : decision_(decision), unit_(decision.unit), rules_(decision.type.targets), kept_(still_kept()) {}

    Choice choose() {
        if (!kept_.target) return first_found();
        if (is_tower() && !is_ready(unit_)) return kept_;  // it chooses again only for each shot
        if (unit_.mind().order == Order::attack || decision_.type.sticky) return keep_unless_interrupted();
        const Choice found = first_found();
        if (found.target == kept_.target || is_tower()) return found;
        if (!matches(rule_of(kept_).who, unit_, kept_.target, Intention::harm))
            return found.target || !decision_.is_young ? found : kept_;
        if (found.target && found.rule < kept_.rule) return found;
        if (!found.target && (decision_.is_young || !is_settled(unit_))) return kept_;
        const float range = sight_of(unit_, rule_of(kept_).within).range;
        return keep_or_switch(unit_, found.target, range) == kept_.target ? kept_ : found;
    }

    // The best that it can hit from where it stands.
    Choice choose_in_range() {
        must_be_in_range_ = true;
        return first_found();
    }

    [[nodiscard]] UnitView choose_by_grudge() const {
        for (const TargetRule& rule : rules_) {
            if (const UnitView found = is_provoked(rule) && counts(rule) ? found_by(rule) : UnitView())
                return found;
        }
        return {};
    }

private:
    [[nodiscard]] bool is_tower() const { return unit_.kind() == Kind::tower; }
    [[nodiscard]] const TargetRule& rule_of(const Choice& choice) const { return rules_[choice.rule - 1]; }
    [[nodiscard]] bool counts(const TargetRule& rule) const {
        return (!rule.when || holds(*rule.when, unit_)) && (!decision_.rests || is_provoked(rule));
    }

    [[nodiscard]] bool is_doomed(UnitView other) const {
        return decision_.type.no_overkill && decision_.common.briefing.is_doomed(other);
    }

    // The target that it has, if that is still one that it would fight.
    [[nodiscard]] Choice still_kept() const {
        const Mind& mind = unit_.mind();
        const UnitView target = mind.target == 0 ? UnitView() : current_target(unit_);
        if (!target || (is_tower() && !can_hit_now(unit_, target))) return {};
        if (mind.order == Order::attack)
            return is_friend_of(unit_, target) ? Choice{} : Choice{target, mind.rule};
        if (mind.rule == 0 || !can_be_fought(target)) return {};
        if (is_doomed(target) && (!is_tower() || is_ready(unit_))) return {};
        const std::vector<Filter>& filters = rules_[mind.rule - 1].who.any;
        const bool is_still_of_sort = std::any_of(filters.begin(), filters.end(), [&](const Filter& filter) {
            return is_of_sort(filter, unit_, target, Intention::harm);
        });
        return is_still_of_sort ? Choice{target, mind.rule} : Choice{};
    }

    // One that was called off is roused again only by a new blow, and only for a rule that interrupts.
    [[nodiscard]] bool is_roused(const TargetRule& rule) const {
        return rule.interrupts && is_provoked(rule) && unit_.pursuit().called_off &&
               decision_.now() < unit_.pursuit().left_until;
    }
    [[nodiscard]] Tick called_off_at() const {
        return unit_.pursuit().calm_until - unit_.rules().period(unit_.rules().world.give_up_seconds);
    }

    [[nodiscard]] bool accepts(UnitView other, bool is_roused) const {
        if (is_doomed(other) || ((is_tower() || must_be_in_range_) && !can_hit_now(unit_, other)))
            return false;
        if (is_tower()) return true;
        if (unit_.kind() == Kind::wolf && decision_.type.does(Activity::turn_back) &&
            !is_within_chase_limit(unit_, other))
            return false;
        return may_go_after(unit_, other) &&
               (is_roused ? is_in_view_to_fight(unit_, other) : may_take(unit_, other));
    }

    [[nodiscard]] THRONG_INLINE UnitView found_by(const TargetRule& rule) const {
        if (rule.who.scope == 0 && unit_.world().grudges.empty()) return {};
        const bool roused = is_roused(rule);
        const Quest quest{rule.who, sight_of(unit_, rule.within), Intention::harm, rule.pick,
                          roused ? called_off_at() : 0};
        const bool stays = unit_.mind().target == 0 && is_restless(unit_) && !is_provoked(rule);
        return seek(unit_, decision_.common.briefing, quest, [&](UnitView other) {
            return accepts(other, roused) && (!stays || can_hit_now(unit_, other));
        });
    }

    [[nodiscard]] Choice first_found() const {
        for (size_t place = 0; place < rules_.size(); ++place) {
            const TargetRule& rule = rules_[place];
            if (!counts(rule)) continue;
            if (const UnitView found = found_by(rule)) return {found, static_cast<uint8_t>(place + 1)};
        }
        return {};
    }

    // Of two that a rule matches by turns, it stays with the one that it has.
    [[nodiscard]] Choice keep_unless_interrupted() const {
        for (size_t place = 0; place < rules_.size(); ++place) {
            const TargetRule& rule = rules_[place];
            if (!rule.interrupts || !counts(rule)) continue;
            const auto number = static_cast<uint8_t>(place + 1);
            if (matches(rule.who, unit_, kept_.target, Intention::harm)) return {kept_.target, number};
            if (kept_.rule == number && decision_.now() < unit_.plan().until) return kept_;
            if (const UnitView found = found_by(rule)) return {found, number};
        }
        return kept_;
    }

    const Decision& decision_;
    Agent unit_;
    std::span<const TargetRule> rules_;
    Choice kept_;
    bool must_be_in_range_ = false;
};

}  // namespace

Id grudged_target(const Decision& decision) {
    const UnitView found = can_attack(decision.unit) ? Chooser(decision).choose_by_grudge() : UnitView();
    return found ? found.id() : 0;
}

UnitView choose_target_in_range(const Decision& decision) {
    const Choice choice = Chooser(decision).choose_in_range();
    if (choice.target) decision.unit.mind().rule = choice.rule;
    return choice.target;
}

UnitView choose_target(Decision& decision) {
    const Agent unit = decision.unit;
    Chooser chooser(decision);
    Choice choice = chooser.choose();
    if (!choice.target) return {};
    Plan& plan = decision.plan();
    // With no room at the best, it makes do with one that it can hit, for as long as it can.
    const bool has_no_room = (unit.crowding().waits || plan.makes_do) && unit.mind().order != Order::attack &&
                             !can_hit_now(unit, choice.target);
    const Choice other = has_no_room ? chooser.choose_in_range() : Choice{};
    plan.makes_do = static_cast<bool>(other.target);
    if (other.target) choice = other;
    if (choice.rule != 0) {
        const TargetRule& rule = decision.type.targets[choice.rule - 1];
        if (rule.interrupts && matches(rule.who, unit, choice.target, Intention::harm))
            plan.until = decision.now() + unit.rules().period(unit.rules().world.give_up_seconds);
    }
    unit.mind().rule = choice.rule;
    return choice.target;
}

}  // namespace throng

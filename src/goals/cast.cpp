// It casts its `ability` when that is ready and it has someone to aim at. A bot also casts the other
// abilities of its type, by what each is good for.
#include "goals/goals.hpp"
#include "goals/searching.hpp"
#include "heroes/abilities.hpp"
#include "minds/pursuit.hpp"

namespace throng::goals {
namespace {

constexpr float hurt_percent = 70;  // with less health, a unit is worth a bot's healing

class Aimer {
public:
    Aimer(const Decision& decision, AbilityHandle handle)
        : decision_(decision),
          unit_(decision.unit),
          handle_(handle),
          ability_(unit_.rules().ability(handle, unit_.team())) {}

    [[nodiscard]] bool is_ready() const {
        return !unit_.intends(Deed::cast) && hindrance_to_cast(unit_, handle_) == Refusal::none &&
               (!ability_.when || holds(*ability_.when, unit_));
    }

    void cast_at(UnitView target) const {
        if (!target) return;
        unit_.intend(Deed::cast);
        unit_.intent().ability = handle_;
        unit_.intent().aimed_at = target.slot();
    }

    // The one that it is fighting, or else whom its `targets` would choose.
    [[nodiscard]] UnitView by_targets() const {
        if (const UnitView fought = opponent()) return fought;
        if (!ability_.who.any.empty()) return by_who();
        for (const TargetRule& rule : decision_.type.targets) {
            if (rule.when && !holds(*rule.when, unit_)) continue;
            if (const UnitView found = search(rule.who, sight_of(unit_, rule.within), rule.pick))
                return found;
        }
        return {};
    }

    [[nodiscard]] UnitView by_benefit() const {
        switch (ability_.benefit) {
            case Benefit::harm: return victim();
            case Benefit::healing: return patient();
            case Benefit::boost: return ability_.when || is_fighting() ? friend_or_itself() : UnitView();
            case Benefit::item: break;
        }
        return lacks_item() ? friend_or_itself() : UnitView();
    }

private:
    [[nodiscard]] bool may_aim_at(UnitView other) const {
        const bool is_in_reach =
            ability_.reach == 0 || other == unit_ || gap_within(unit_, other, {ability_.reach});
        return is_in_reach &&
               (ability_.who.any.empty() || matches(ability_.who, unit_, other, Intention::harm)) &&
               (ability_.benefit != Benefit::healing || other.combat().hp < other.stats().hp ||
                !are_allies(unit_, other)) &&
               (ability_.benefit != Benefit::harm || would_touch(other)) &&
               is_in_casting_range(unit_, ability_, other) && can_see(unit_, other);
    }

    // False if all that it does to others would pass this one over, as a shot for heroes does a tower.
    [[nodiscard]] bool would_touch(UnitView other) const {
        bool touches = ability_.dashes;
        for_each_outermost(ability_.actions, [&](const Action& action) {
            touches |= action.act == Act::command ? action.on == Role::target
                                                  : matches(action.who, unit_, other, Intention::harm);
            return !touches;
        });
        return touches;
    }

    [[nodiscard]] UnitView search(const Filters& filters, Sight sight, Pick pick) const {
        if (ability_.reach != 0 && ability_.reach < sight.range) sight = {ability_.reach};
        return seek(unit_, decision_.common.briefing, {filters, sight, Intention::harm, pick},
                    [this](UnitView other) { return may_aim_at(other); });
    }

    [[nodiscard]] Sight widest_sight() const {
        return ability_.reach != 0 ? Sight{ability_.reach} : usual_sight(unit_);
    }

    [[nodiscard]] UnitView by_who() const {
        return search(ability_.who, widest_sight(),
                      ability_.benefit == Benefit::healing ? Pick::weakest : Pick::nearest);
    }

    [[nodiscard]] UnitView opponent() const {
        const UnitView target = current_target(unit_);
        return target && can_be_fought(target) && may_aim_at(target) ? target : UnitView();
    }

    [[nodiscard]] bool is_fighting() const {
        const UnitView target = current_target(unit_);
        return target && can_hit_now(unit_, target);
    }

    // It leaps only at one that it has already judged safe to attack.
    [[nodiscard]] UnitView victim() const {
        const UnitView fought = opponent();
        if (ability_.dashes || (fought && fought.kind() == Kind::hero)) return fought;
        const auto is_hero = [this](UnitView other) {
            return other.kind() == Kind::hero && may_aim_at(other);
        };
        if (const UnitView hero = nearest(unit_, {widest_sight().range, mark::enemy}, is_hero)) return hero;
        return fought || ability_.who.any.empty() ? fought : by_who();
    }

    [[nodiscard]] UnitView patient() const {
        const auto is_hurt = [this](UnitView other) {
            return is_health_below(other, hurt_percent) && may_aim_at(other);
        };
        if (ability_.when ? may_aim_at(unit_) : is_hurt(unit_)) return unit_;
        const auto helps_others = [](const Action& action) { return action.on == Role::target; };
        if (std::none_of(ability_.actions.begin(), ability_.actions.end(), helps_others)) return {};
        return nearest(unit_, {widest_sight().range, mark::ally}, [&](UnitView other) {
            return (other.kind() == Kind::hero || !ability_.who.any.empty()) && is_hurt(other);
        });
    }

    [[nodiscard]] UnitView friend_or_itself() const { return may_aim_at(unit_) ? UnitView(unit_) : by_who(); }

    // Whether it has room for a stack of an effect that the ability gives for good.
    [[nodiscard]] bool lacks_item() const {
        const std::span<const ActiveEffect> held = unit_.world().heap.view(unit_.combat().effects);
        return std::any_of(ability_.actions.begin(), ability_.actions.end(), [&](const Action& action) {
            const Command& command = action.command;
            const auto is_full = [&](const ActiveEffect& active) {
                return active.effect == command.effect &&
                       active.stacks() >= unit_.rules().effect(active.effect, unit_.team()).stacks;
            };
            return command.duration == forever && std::none_of(held.begin(), held.end(), is_full);
        });
    }

    const Decision& decision_;
    Agent unit_;
    AbilityHandle handle_;
    const Ability& ability_;
};

}  // namespace

bool cast(Decision& decision, const Goal& goal) {
    if (const Aimer aimer(decision, goal.ability); aimer.is_ready()) aimer.cast_at(aimer.by_targets());
    return false;
}

void use_abilities(Decision& decision) {
    const std::span<const Goal> goals = decision.type.goals;
    for (const AbilityHandle ability : decision.type.abilities) {
        if (std::any_of(goals.begin(), goals.end(),
                        [&](const Goal& goal) { return goal.ability == ability; }))
            continue;
        if (const Aimer aimer(decision, ability); aimer.is_ready()) aimer.cast_at(aimer.by_benefit());
    }
}

}  // namespace throng::goals

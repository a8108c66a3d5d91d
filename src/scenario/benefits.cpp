// What an ability is good for, and from how far, so that bots need no hints.
#include <algorithm>

#include "scenario/play.hpp"

namespace throng {
namespace {

bool is_harmful(const Effect& effect) {
    const auto any_below = [](const std::vector<StatValue>& values, double bound) {
        return std::any_of(values.begin(), values.end(),
                           [&](const StatValue& each) { return each.value < bound; });
    };
    return effect.damage != 0 || effect.no_move || effect.no_attack || effect.no_cast ||
           any_below(effect.add, 0) || any_below(effect.multiply, 1);
}

bool reaches_only_allies(const Action& action) {
    return std::all_of(action.who.any.begin(), action.who.any.end(),
                       [](const Filter& filter) { return filter.relations == cases_of(Relation::ally); });
}

bool harms(const Action& action, const Tables& tables) {
    if (action.act != Act::command) return !reaches_only_allies(action);
    const Command& command = action.command;
    if (command.verb == Verb::place) return !command.has_position;  // a leap to what it aims at
    if (action.on != Role::target) return false;
    if (command.verb == Verb::add_effect) return is_harmful(tables.effects[command.effect - 1]);
    constexpr std::array hostile{Verb::damage, Verb::knockback, Verb::attack,
                                 Verb::remove, Verb::tame,      Verb::set_team};
    return std::find(hostile.begin(), hostile.end(), command.verb) != hostile.end();
}

bool heals(const Action& action, const Tables& tables) {
    const Command& command = action.command;
    return command.verb == Verb::heal || (command.verb == Verb::add_effect && command.duration != forever &&
                                          tables.effects[command.effect - 1].heal != 0);
}

bool equips(const Action& action) {
    return action.command.verb == Verb::add_effect && action.command.duration == forever;
}

// How far from self it does anything to the target; 0 for any distance.
float reach_of(const Action& action) {
    if (action.act == Act::shoot) return action.range;
    if (action.act == Act::dash) return action.distance;
    if (action.on != Role::self) return 0;
    return action.act == Act::area ? action.radius : action.within;
}

}  // namespace

void appraise_ability(Ability& ability, const Tables& tables) {
    bool does_harm = false;
    float farthest = 0;
    bool has_no_limit = false;
    for_each_outermost(ability.actions, [&](const Action& action) {
        ability.dashes |= action.act == Act::dash || action.command.verb == Verb::place;
        if (!harms(action, tables)) return true;
        does_harm = true;
        has_no_limit |= reach_of(action) == 0;
        farthest = greater(farthest, reach_of(action));
        return true;
    });
    if (has_no_limit) farthest = 0;
    ability.reach = ability.range == 0 || farthest == 0 ? greater(ability.range, farthest)
                                                        : lesser(ability.range, farthest);

    const auto any = [&](const auto& holds) {
        return std::any_of(ability.actions.begin(), ability.actions.end(), holds);
    };
    if (does_harm) {
        ability.benefit = Benefit::harm;
    } else if (any(equips)) {
        ability.benefit = Benefit::item;
    } else if (any([&](const Action& action) { return heals(action, tables); })) {
        ability.benefit = Benefit::healing;
    }
}

}  // namespace throng

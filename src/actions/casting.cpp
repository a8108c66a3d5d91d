#include "actions/casting.hpp"

#include <utility>

#include "combat/range.hpp"
#include "heroes/abilities.hpp"
#include "minds/filters.hpp"
#include "motion/ground.hpp"
#include "world/triggers.hpp"

namespace throng {
namespace {

void begin_cast(Unit unit, AbilityHandle ability, const Aim& aim, ActionScratch& scratch) {
    const AllocationRule with_a_backup(true);
    World& world = unit.world();
    scratch.has_acted = true;
    emit(unit, {.type = EventType::cast, .detail = ability, .other = aim.target, .vector = aim.point});
    pay_for_cast(unit, ability);
    const Trigger trigger{Occasion::cast, ability, actor_of(unit), aim};
    const Tick windup = world.rules->ticks(world.rules->ability(ability, unit.team()).windup);
    if (windup == 0) return scratch.due.push_back({trigger, world.events.cause()});
    unit.mind().strike_at = 0;
    if (!unit.flies() && !unit.status().no_move)
        unit.motion().heading =
            direction_of(lifted(flat(aim.point - unit.position())), unit.motion().heading);
    world.casts.insert(place_among(world.casts, unit.id()), {trigger, world.tick + windup});
}

}  // namespace

Refusal cast_as_told(Unit unit, const Command& command, UnitView target, ActionScratch& scratch) {
    const std::vector<AbilityHandle>& abilities = unit.type().abilities;
    if (std::find(abilities.begin(), abilities.end(), command.ability) == abilities.end())
        return Refusal::no_such_ability;
    if (const Refusal hindrance = hindrance_to_cast(unit, command.ability); hindrance != Refusal::none)
        return hindrance;

    const Ability& ability = unit.rules().ability(command.ability, unit.team());
    Aim aim{.point = unit.position()};
    // Without a target it would escape its `who` and its `range`.
    if (!command.other.empty() || !ability.who.any.empty()) {
        if (!target || !target.is_alive()) return Refusal::no_such_other;
        if (target != unit && !can_be_targeted(target)) return Refusal::wrong_other;
        if (!ability.who.any.empty() && !matches(ability.who, unit, target, Intention::harm))
            return Refusal::wrong_other;
        if (!is_in_casting_range(unit, ability, target)) return Refusal::out_of_range;
        aim = aim_at(target);
    }
    if (command.has_position) {
        aim.is_fixed = true;
        aim.point = kept_within(unit.rules().bounds, command.position);
        // A point under the floor means that floor, and one above it is in the air.
        aim.point.y = clamped(position_meant(unit, aim.point).y, aim.point.y, unit.rules().bounds.max.y);
        if (!is_in_casting_range(unit, ability, aim.point)) return Refusal::out_of_range;
    }
    begin_cast(unit, command.ability, aim, scratch);
    return Refusal::none;
}

void cast_as_decided(Unit unit, ActionScratch& scratch) {
    const AbilityHandle ability = std::exchange(unit.intent().ability, {});
    const UnitView target(unit.world(), std::exchange(unit.intent().aimed_at, 0));
    // Another may have just spent what they share.
    if (hindrance_to_cast(unit, ability) != Refusal::none) return;
    begin_cast(unit, ability, aim_at(target), scratch);
    if (!is_casting(unit)) return;
    // Its other goals have had their turn, and would have it walk on or look away.
    Intent& intent = unit.intent();
    intent.walk = intent.facing = Vec2(0);
    intent.leg = intent.climb = 0;
}

void finish_windups(World& world, ActionScratch& scratch) {
    size_t kept = 0;
    for (Cast& cast : world.casts) {
        const Unit unit = find_unit(world, cast.trigger.self.id);
        if (unit.status().no_cast) continue;
        update_aim(world, cast.trigger);
        if (cast.lands_at > world.tick || unit.is_asleep()) {
            world.casts[kept++] = cast;
            continue;
        }
        cast.trigger.self = actor_of(unit);
        scratch.running.push_back({cast.trigger});
    }
    world.casts.resize(kept);
}

}  // namespace throng

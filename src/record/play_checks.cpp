// The checks on what a game's own rules have left in a loaded state.
#include <functional>

#include "actions/launches.hpp"
#include "record/checks.hpp"
#include "record/values.hpp"
#include "world/counters.hpp"

namespace throng::checks {
namespace {

constexpr const char* not_of_rules = "are not those of the rules";

void check_amount(const Checks& check, const CounterValue& held, Team team) {
    const Counter& row = check.rules.counter(held.counter, team);
    check.between(held.amount, row.min, row.max, "counters.amount");
}

void check_shared_counters(const Checks& check) {
    auto held = check.world.counters.begin();
    const auto end = check.world.counters.end();
    for_each_shared_counter(check.rules, [&](CounterHandle counter, Team team) {
        check.require(held != end && held->counter == counter && held->team == team, "counters",
                      not_of_rules);
        check_amount(check, *held++, team);
    });
    check.require(held == end, "counters", not_of_rules);
}

void check_trigger(const Checks& check, const Trigger& trigger) {
    const Tables& tables = check.rules.tables(Team::none);
    const Actor& self = trigger.self;
    size_t rows = tables.types.size();
    if (trigger.occasion == Occasion::cast) rows = tables.abilities.size();
    if (trigger.occasion == Occasion::empty) rows = tables.counters.size();
    check.require(check.rules.play.has_actions, "trigger", "is set in a world that has no actions");
    check.between<size_t>(trigger.row, 1, rows, "trigger.row");
    for (const Id id : {self.id, self.owner, self.payee, trigger.aim.target}) check.past_id(id, "trigger");
    check.between<size_t>(self.type, 0, tables.types.size(), "trigger.self.type");
    check.between<size_t>(self.lane, 0, check.rules.map ? check.rules.map->lanes.size() : 0,
                          "trigger.self.lane");
    check.team(self.team, "trigger.self.team");
    check.team(trigger.aim.team, "trigger.aim.team");
    for (const Vec3 point : {self.position, trigger.aim.point})
        check.require(kept_within(check.rules.bounds, point) == point || is_zero(point), "trigger",
                      "is out of bounds");
}

void check_launch(const Checks& check, const Launch& launch, Act act, const char* field) {
    check_trigger(check, launch.trigger);
    check.require(action_of(check.rules, launch, act) != nullptr, field, "has one that no action makes");
    check.within(launch.position, farthest, field);
    check.direction(launch.direction, field);
    check.require(act == Act::shoot || launch.direction.y == 0, field);
    check.limited(launch.left, 0, limits::distance, field);
    const std::span<const Id> reached = check.world.heap.view(launch.reached);
    check.limited<size_t>(reached.size(), 0, limits::area, field);
    check.require(std::adjacent_find(reached.begin(), reached.end(), std::greater_equal()) == reached.end(),
                  field, "is out of order");
    if (!reached.empty()) check.past_id(reached.back(), field);
}

void check_recruits(const Checks& check) {
    const Array<Recruit>& recruits = check.world.recruits;
    const size_t lanes = check.rules.map && check.rules.behaviour != 1 ? check.rules.map->lanes.size() : 0;
    check.require(std::is_sorted(recruits.begin(), recruits.end(), std::greater()), "recruits",
                  "is out of order");
    for (const Recruit& recruit : recruits) {
        check.between(recruit.leaves_at, check.world.tick + 1, last_deadline, "recruits.leaves_at");
        check.between(index_of(recruit.team), 1, check.rules.teams.size() - 1, "recruits.team");
        check.between<size_t>(recruit.lane, 1, lanes, "recruits.lane");
        check.between<size_t>(recruit.type, 1, check.rules.tables(Team::none).types.size(), "recruits.type");
        check.require(check.rules.type(recruit.type).kind == Kind::minion, "recruits.type",
                      "is not a minion's");
    }
}

template <class Entries>
void check_by_unit(const Checks& check, const Entries& entries, bool may_sleep, const char* field) {
    Id last = 0;
    for (const auto& entry : entries) {
        const UnitView unit = unit_with(check.world, entry.trigger.self.id);
        check.require(
            unit && unit.mind().state < State::dead && (may_sleep || unit.details().asleep_since == 0), field,
            "has a unit that is not there");
        check.require(unit.id() > last, field, "is out of order");
        last = unit.id();
    }
}

}  // namespace

void check_counters_and_cooldowns(const Checks& check, UnitView unit) {
    const std::vector<CounterHandle>& counters =
        check.rules.play.counters_of_kind[static_cast<size_t>(unit.kind())];
    const std::span<const CounterValue> held = check.world.heap.view(unit.details().counters);
    const auto is_it = [](const CounterValue& value, CounterHandle counter) {
        return value.counter == counter && value.team == Team::none;
    };
    check.require(std::equal(held.begin(), held.end(), counters.begin(), counters.end(), is_it), "counters",
                  not_of_rules);
    for (const CounterValue& value : held) check_amount(check, value, unit.team());

    const std::span<const Cooldown> cooldowns = check.world.heap.view(unit.details().cooldowns);
    check.rising(cooldowns, &Cooldown::ability, "cooldowns");
    for (const Cooldown& cooldown : cooldowns) {
        check.between<size_t>(cooldown.ability, 1, unit.tables().abilities.size(), "cooldowns.ability");
        check.deadline(cooldown.until, "cooldowns.until");
    }
}

void check_play(const Checks& check) {
    const World& world = check.world;
    check_shared_counters(check);
    check_recruits(check);
    for (const Trigger& trigger : world.triggers) check_trigger(check, trigger);
    for (const Cast& cast : world.casts) {
        check_trigger(check, cast.trigger);
        check.require(cast.trigger.occasion == Occasion::cast, "casts.trigger.occasion");
        check.deadline(cast.lands_at, "casts.lands_at");
    }
    for (const Launch& dash : world.dashes) check_launch(check, dash, Act::dash, "dashes");
    check.limited<size_t>(world.skill_shots.size(), 0, limits::skill_shots, "skill_shots");
    check.rising(world.skill_shots, &Launch::id, "skill_shots");
    for (const Launch& shot : world.skill_shots) {
        check.between(shot.id, 1, world.next_projectile - 1, "skill_shots.id");
        check_launch(check, shot, Act::shoot, "skill_shots");
    }
}

void check_casters(const Checks& check) {
    check_by_unit(check, check.world.casts, true, "casts");
    check_by_unit(check, check.world.dashes, false, "dashes");
}

}  // namespace throng::checks

// game.h
#include "game.hpp"

#include "actions/launches.hpp"
#include "handles.hpp"
#include "heroes/abilities.hpp"
#include "outputs.hpp"
#include "scenario/names.hpp"
#include "teams.hpp"
#include "world/shown.hpp"

using namespace throng;
using namespace throng::capi;

namespace {

CounterHandle counter_in(const Rules& rules, uint32_t counter) {
    return handle_in(counter, rules.tables(Team::none).counters.size(), "counter");
}

const Ability& ability_in(const Rules& rules, uint32_t ability, uint32_t team) {
    const AbilityHandle handle = handle_in(ability, rules.tables(Team::none).abilities.size(), "ability");
    return rules.ability(handle, team_in(rules, team, "team"));
}

// Calls visit(unit) on the one with that id, or with 0 on all.
void for_one_or_all(const World& world, Id id, const auto& visit) {
    id == 0 ? for_each_unit(world, visit) : visit(unit_of(world, id));
}

}  // namespace

void capi::each_cooldown(UnitView unit, FunctionRef<void(const throng_cooldown&)> visit) {
    const Cast* cast = entry_among(unit.world().casts, unit.id());
    for (const AbilityHandle ability : unit.type().abilities) {
        const Tick ready = shown_deadline(unit, cooldown_of(unit, ability));
        visit({.ready = ready > unit.world().tick + 1 ? ready : 0,
               .lands =
                   cast != nullptr && cast->trigger.row == ability ? shown_deadline(unit, cast->lands_at) : 0,
               .unit = unit.id(),
               .ability = ability,
               .can_pay = can_pay_for(unit, ability) ? 1U : 0U,
               .padding = 0});
    }
}

throng_skill_shot capi::skill_shot_record(const Rules& rules, const Launch& shot) {
    const Action& action = *action_of(rules, shot, Act::shoot);
    return {.id = shot.id,
            .source = shot.trigger.self.id,
            .team = enum_out(shot.trigger.self.team),
            .ability = ability_of(shot.trigger),
            .position = vector_out(shot.position),
            .velocity = vector_out(shot.direction * action.speed),
            .radius = action.radius,
            .left = shot.left,
            .reached = shot.reached.size};
}

throng_status throng_rules_find_counter(const throng_rules* rules, const char* name, size_t name_length,
                                        uint32_t* counter, throng_error* error) {
    return guard(error, [&] {
        required(counter, "counter") = find_counter(rules_of(rules), text_in(name, name_length, "name"));
    });
}

throng_status throng_rules_find_ability(const throng_rules* rules, const char* name, size_t name_length,
                                        uint32_t* ability, throng_error* error) {
    return guard(error, [&] {
        required(ability, "ability") = find_ability(rules_of(rules), text_in(name, name_length, "name"));
    });
}

const char* throng_rules_get_counter_name(const throng_rules* rules, uint32_t counter) {
    return rules == nullptr ? "" : name_at<Counter>(rules->rules->tables(Team::none).counters, counter);
}

const char* throng_rules_get_ability_name(const throng_rules* rules, uint32_t ability) {
    return rules == nullptr ? "" : name_at<Ability>(rules->rules->tables(Team::none).abilities, ability);
}

throng_status throng_rules_get_counter_info(const throng_rules* rules, uint32_t counter, uint32_t team,
                                            throng_counter_info* info, size_t size, throng_error* error) {
    return guard(error, [&] {
        const Rules& resolved = rules_of(rules);
        const CounterHandle handle = counter_in(resolved, counter);
        const Counter& row = resolved.counter(handle, team_in(resolved, team, "team"));
        const throng_counter_info found{row.first_amount(),   row.min,  row.max, row.per_second,
                                        enum_out(row.keeper), row.kinds};
        record_out(found, info, size, "info");
    });
}

throng_status throng_rules_get_ability_info(const throng_rules* rules, uint32_t ability, uint32_t team,
                                            throng_ability_info* info, size_t size, throng_error* error) {
    return guard(error, [&] {
        const Rules& resolved = rules_of(rules);
        const Ability& row = ability_in(resolved, ability, team);
        const throng_ability_info found{row.gold, resolved.ticks(row.cooldown), resolved.ticks(row.windup),
                                        row.range, 0};
        record_out(found, info, size, "info");
    });
}

throng_status throng_rules_get_ability_cost(const throng_rules* rules, uint32_t ability, uint32_t team,
                                            throng_counter* prices, size_t size, size_t capacity,
                                            size_t* count, throng_error* error) {
    return guard(error, [&] {
        const Ability& row = ability_in(rules_of(rules), ability, team);
        list_out(row.prices, ListOut(prices, size, capacity, count, "prices"), [](const Price& price) {
            return throng_counter{price.amount, price.counter, 0, 0, 0};
        });
    });
}

throng_status throng_world_get_counters(const throng_world* world, uint32_t counter, throng_id unit,
                                        throng_counter* counters, size_t size, size_t capacity, size_t* count,
                                        throng_error* error) {
    return guard(error, [&] {
        const World& live = world_of(world);
        if (counter != 0) counter_in(*live.rules, counter);
        ListOut out(counters, size, capacity, count, "counters");
        const auto add = [&](const CounterValue& held, Id id, Team team) {
            if (counter == 0 || held.counter == counter)
                out.add({held.amount, held.counter, id, enum_out(team), 0});
        };
        if (unit == 0) {
            for (const CounterValue& held : live.counters) add(held, 0, held.team);
        }
        for_one_or_all(live, unit, [&](UnitView holder) {
            for (const CounterValue& held : live.heap.view(holder.details().counters))
                add(held, holder.id(), holder.team());
        });
        out.finish();
    });
}

throng_status throng_world_get_cooldowns(const throng_world* world, throng_id unit,
                                         throng_cooldown* cooldowns, size_t size, size_t capacity,
                                         size_t* count, throng_error* error) {
    return guard(error, [&] {
        const World& live = world_of(world);
        ListOut out(cooldowns, size, capacity, count, "cooldowns");
        for_one_or_all(live, unit, [&](UnitView caster) {
            each_cooldown(caster, [&](const throng_cooldown& cooldown) { out.add(cooldown); });
        });
        out.finish();
    });
}

throng_status throng_world_get_skill_shots(const throng_world* world, throng_skill_shot* shots, size_t size,
                                           size_t capacity, size_t* count, throng_error* error) {
    return guard(error, [&] {
        const World& live = world_of(world);
        list_out(live.skill_shots, ListOut(shots, size, capacity, count, "shots"),
                 [&](const Launch& shot) { return skill_shot_record(*live.rules, shot); });
    });
}

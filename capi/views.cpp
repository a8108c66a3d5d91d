#include "views.hpp"

#include "scenario/names.hpp"
#include "scenario/wolf_data.hpp"
#include "world/shown.hpp"

namespace throng::capi {
namespace {

uint32_t flags_of(UnitView unit) {
    const auto flag = [](bool set, uint32_t bit) { return set ? bit : 0U; };
    return flag(unit.motion().jumped, THRONG_UNIT_JUMPED) |
           flag(unit.type().moves != Moves::walk, THRONG_UNIT_FLIES) |
           flag(unit.status().no_move, THRONG_UNIT_NO_MOVE) |
           flag(unit.status().no_attack, THRONG_UNIT_NO_ATTACK) |
           flag(unit.status().no_cast && !unit.type().abilities.empty(), THRONG_UNIT_NO_CAST) |
           flag(unit.status().untargetable, THRONG_UNIT_UNTARGETABLE) |
           flag(unit.status().invulnerable, THRONG_UNIT_INVULNERABLE) |
           flag(unit.status().sheltered, THRONG_UNIT_SHELTERED) |
           flag(unit.status().knocked, THRONG_UNIT_KNOCKED_BACK) |
           flag(!unit.name().empty(), THRONG_UNIT_HAS_NAME);
}

}  // namespace

Tick next_attack_of(UnitView unit) {
    const Stats& stats = unit.stats();
    if (!unit.is_alive() || stats.damage == 0 || stats.attack_speed == 0) return 0;
    if (unit.kind() == Kind::wolf && !unit.type().does(Activity::fight)) return 0;
    const Tick ready = (unit.combat().ready_at + parts_per_tick - 1) / parts_per_tick;
    return greater(unit.world().tick + 1, shown_deadline(unit, ready));
}

throng_unit unit_record(UnitView unit) {
    return {.hp = unit.combat().hp,
            .max_hp = unit.stats().hp,
            .tag = unit.details().tag,
            .next_attack = next_attack_of(unit),
            .strike = shown_deadline(unit, unit.mind().strike_at),
            .id = unit.id(),
            .target = unit.mind().target,
            .owner = unit.ties().owner,
            .leader = unit.ties().leader,
            .position = vector_out(unit.position()),
            .velocity = vector_out(shown_velocity(unit)),
            .heading = vector_out(unit.motion().heading),
            .radius = unit.radius(),
            .kind = enum_out(unit.kind()),
            .type = unit.identity().type,
            .team = enum_out(unit.team()),
            .state = enum_out(shown_state(unit)),
            .lane = unit.mind().lane,
            .flags = flags_of(unit),
            .effect_count = unit.combat().effects.size,
            .follower_count = unit.links().followers,
            .goal = enum_out(shown_activity(unit)),
            .goal_number = shown_goal_number(unit),
            .target_rule = unit.mind().rule,
            .goal_other = shown_goal_other(unit)};
}

throng_projectile projectile_record(const Projectile& shot) {
    return {.id = shot.id,
            .source = shot.blow.source,
            .target = shot.blow.victim,
            .position = vector_out(shot.position),
            .aim = vector_out(shot.aim),
            .speed = shot.speed,
            .team = enum_out(shot.blow.team)};
}

std::string wolf_data_of(UnitView unit) {
    const Wolf& wolf = unit.wolf();
    return write_wolf_data({.personality = unit.type().stored_id,
                            .scale = wolf.scale,
                            .inbred = wolf.inbred,
                            .guarding = wolf.order == WolfOrder::guard,
                            .post = wolf.post,
                            .treat = unit.world().heap.text(wolf.treat),
                            .merits = wolf.merits,
                            .unknown_keys = unit.world().heap.text(wolf.unknown_keys),
                            .spellings = wolf.spellings});
}

void stats_out(const Rules& rules, Kind kind, const Stats& stats, ListOut<throng_stat> out) {
    for (StatHandle stat = 1; stat <= rules.last_stat; ++stat) {
        if (has_stat(kind, stat)) out.add({.key = stat, .padding = 0, .value = read_stat(stats, stat)});
    }
    out.finish();
}

void each_order(UnitView unit, FunctionRef<void(const throng_unit_order&)> visit) {
    const auto show = [&](const GivenOrder& given) {
        const Verb verb = given.order == Order::move
                              ? Verb::move
                              : (given.order == Order::attack ? Verb::attack : Verb::hold);
        visit({enum_out(verb), given.engages ? 1U : 0U, verb == Verb::attack ? given.target : 0,
               vector_out(verb == Verb::move ? given.goal : Vec3{})});
    };
    const Mind& mind = unit.mind();
    if (!is_from_command(unit, mind.order)) return;
    show({mind.order, unit.orders().engages, mind.target, mind.goal});
    for (const GivenOrder& given : unit.world().heap.view(unit.orders().queue)) show(given);
}

}  // namespace throng::capi

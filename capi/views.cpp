#include "views.hpp"

#include "scenario/names.hpp"
#include "scenario/wolf_data.hpp"

namespace throng::capi {
namespace {

uint32_t flags_of(const Unit& unit) {
    const auto flag = [](bool set, uint32_t bit) { return set ? bit : 0U; };
    return flag(unit.jumped, THRONG_UNIT_JUMPED) | flag(unit.flies, THRONG_UNIT_FLIES) |
           flag(unit.no_move, THRONG_UNIT_NO_MOVE) | flag(unit.no_attack, THRONG_UNIT_NO_ATTACK) |
           flag(unit.untargetable, THRONG_UNIT_UNTARGETABLE) |
           flag(unit.invulnerable, THRONG_UNIT_INVULNERABLE) | flag(unit.sheltered, THRONG_UNIT_SHELTERED) |
           flag(unit.knocked, THRONG_UNIT_KNOCKED_BACK) | flag(!unit.name.empty(), THRONG_UNIT_HAS_NAME);
}

Tick next_attack_of(const World& world, const Unit& unit) {
    const Stats& stats = stats_of(world, unit);
    if (!is_alive(unit) || stats.damage == 0 || stats.attack_speed == 0) return 0;
    return greater(world.tick + 1, (unit.ready_at + parts_per_tick - 1) / parts_per_tick);
}

}  // namespace

throng_unit unit_record(const World& world, const Unit& unit) {
    return {.hp = unit.hp,
            .max_hp = stats_of(world, unit).hp,
            .tag = unit.tag,
            .next_attack = next_attack_of(world, unit),
            .strike = unit.strike_at,
            .id = unit.id,
            .target = unit.target,
            .owner = unit.owner,
            .leader = unit.leader,
            .position = vector_out(unit.position),
            .velocity = vector_out(unit.velocity),
            .heading = vector_out(unit.heading),
            .radius = unit.radius,
            .kind = enum_out(unit.kind),
            .type = unit.type,
            .team = enum_out(unit.team),
            .state = enum_out(unit.state),
            .lane = unit.lane,
            .flags = flags_of(unit),
            .effect_count = unit.effects.size,
            .follower_count = unit.followers};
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

std::string wolf_data_of(const World& world, const Unit& unit) {
    const Wolf& wolf = wolf_of(world, unit);
    return write_wolf_data({.personality = type_of(world, unit).stored_id,
                            .scale = wolf.scale,
                            .inbred = wolf.inbred,
                            .guarding = wolf.order == WolfOrder::guard,
                            .post = wolf.post,
                            .treat = world.heap.text(wolf.treat),
                            .merits = wolf.merits,
                            .unknown_keys = world.heap.text(wolf.unknown_keys)});
}

void stats_out(Kind kind, const Stats& stats, ListOut<throng_stat> out) {
    for (StatHandle stat = 1; stat <= stat_count(); ++stat) {
        if (has_stat(kind, stat)) out.add({.key = stat, .padding = 0, .value = read_stat(stats, stat)});
    }
    out.finish();
}

}  // namespace throng::capi

#include "heroes/heroes.hpp"

#include <algorithm>

#include "combat/effects.hpp"
#include "combat/stats.hpp"
#include "lanes/marching.hpp"
#include "minds/orders.hpp"
#include "minds/respawning.hpp"
#include "minds/settling.hpp"
#include "motion/ground.hpp"

namespace throng {
namespace {

// The fractions of earlier seconds are carried, so any rate comes out exact.
int64_t wages_for(int64_t second, Milli rate) {
    const Milli fraction = rate % 1000;
    return rate / 1000 + second * fraction / 1000 - (second - 1) * fraction / 1000;
}

void respawn(Unit unit) {
    unit.hero().respawn_at = 0;
    const Vec3* base = base_of(unit);
    if (base == nullptr) return;
    revive(unit, *base);
    if (has_lane_to_walk(unit)) join_lane(unit);
}

// For one that has changed its state lately, the last few steps to a new target are part of its attack.
void skip_short_chase(Agent bot) {
    constexpr float longest = 0.75F;  // seconds
    const UnitView target = current_target(bot);
    if (target && !is_settled(bot) &&
        is_within(bot, target, bot.stats().attack_range + longest * bot.stats().move_speed))
        bot.mind().state = State::attack;
}

THRONG_INLINE void play_bot(Agent bot, const BotBriefing& briefing) {
    const bool is_alert = bot.rules().world.bots_stay_alert;
    Mind& mind = bot.mind();
    Tick ticks_left = briefing.until_thought[bot.rules().teams.table_set[index_of(bot.team())]];
    const bool is_thought_due = ticks_left == 0;
    // Thought comes before the swing, which it may break off, but one that is due lands first.
    const bool thinks_first = is_alert && is_thought_due && mind.strike_at > bot.world().tick;
    if (thinks_first) think(bot, briefing);
    if (is_winding_up(bot)) return;
    if (is_thought_due) {
        if (!thinks_first) think(bot, briefing);
        ticks_left = bot.tables().bots.think_period;
    } else if (is_alert && mind.order == Order::attack &&
               (bot.intends(Deed::land_swing) || !current_target(bot))) {
        choose_target_again(bot, briefing);
    }
    float speed = bot.stats().move_speed;
    if (mind.order == Order::move) {
        // It paces itself to arrive as it next thinks, and so walks evenly behind its minions.
        const float seconds = static_cast<float>(ticks_left + 1) * bot.world().tick_seconds();
        const float distance_squared = ground_distance_squared(bot.position(), mind.goal);
        if (distance_squared < squared(speed * seconds)) speed = square_root(distance_squared) / seconds;
    }
    // One that gets there early stays in the state `move` until it next thinks, or it would flicker.
    const bool lingers =
        is_alert && mind.state == State::move && (!is_thought_due || mind.order == Order::move);
    const bool was_chasing = mind.state == State::chase;
    if (!carry_out_order(bot, speed) && !lingers) mind.state = State::idle;
    if (mind.state == State::chase && !was_chasing) skip_short_chase(bot);
}

}  // namespace

void decide_for_hero(Agent unit, const BotBriefing& briefing) {
    if (!unit.is_alive()) return;
    Hero& hero = unit.hero();
    if (unit.mind().order == Order::none) hero.obeying = false;
    if (hero.control == Control::bot && !hero.obeying) return play_bot(unit, briefing);
    if (!is_busy(unit)) unit.mind().state = State::idle;
}

void provide_for_heroes(World& world) {
    if (world.census().heroes == 0 || world.tick % world.rules->tick_rate != 0) return;
    const int64_t second = world.tick / world.rules->tick_rate;
    for_each_unit(world, world.rosters().of(Kind::hero), [&](Unit unit) {
        const Economy& economy = unit.tables().economy;
        int64_t& gold = unit.hero().gold;
        gold = lesser(gold + wages_for(second, economy.passive_gold_per_second), limits::gold);

        const Vec3* base = base_of(unit);
        if (base == nullptr || !unit.is_alive()) return;
        if (ground_distance_squared(unit.position(), *base) > squared(economy.base_radius)) return;
        if (separation_squared(world, unit.position(), position_meant(unit, *base)) >
            squared(economy.base_radius))
            return;
        heal(unit, rounded(static_cast<double>(unit.stats().hp) * economy.base_heal_percent / 100));
    });
}

void start_respawn(Unit unit) {
    World& world = unit.world();
    Hero& hero = unit.hero();
    world.heap.clear(hero.assists);
    hero.retreating = hero.obeying = hero.takes_back_way = false;
    hero.angered_blue_until = hero.angered_red_until = 0;
    if (!world.rules->map || world.rules->map->holding(unit.team()).crystal == 0) return;
    const Stats& stats = unit.stats();
    const double seconds =
        stats.respawn_seconds + static_cast<double>(stats.respawn_seconds_per_level) * (hero.level - 1);
    hero.respawn_at = world.tick + world.rules->period(lesser(seconds, limits::seconds));
}

void call_off_respawns(World& world) {
    for (const Slot slot : world.rosters().of(Kind::hero)) {
        const Unit unit(world, slot);
        if (!unit.is_gone() && !unit.is_alive() && base_of(unit) == nullptr) unit.hero().respawn_at = 0;
    }
}

void respawn_heroes(World& world) {
    const auto is_due = [&](const Hero& hero) {
        return hero.respawn_at != 0 && hero.respawn_at <= world.tick;
    };
    if (std::none_of(world.heroes.begin(), world.heroes.end(), is_due)) return;
    for_each_unit(world, world.rosters().of(Kind::hero), [&](Unit unit) {
        if (!unit.is_alive() && !unit.is_gone() && is_due(unit.hero())) respawn(unit);
    });
}

}  // namespace throng

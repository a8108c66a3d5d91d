#include "wolves/care.hpp"

#include <algorithm>

#include "combat/effects.hpp"
#include "combat/stats.hpp"
#include "flocks/elections.hpp"
#include "math/random.hpp"
#include "motion/fighting.hpp"
#include "rules/limits.hpp"
#include "world/leaders.hpp"

namespace throng {
namespace {

void leave_pack(World& world, Unit& unit) {
    set_leader(world, unit, nullptr, false);
    if (unit.followers != 0) note_departure(world, unit);
}

// Forgets whatever it was doing.
void start_afresh(World& world, Unit& unit, WolfOrder order) {
    Wolf& wolf = wolf_of(world, unit);
    wolf.order = order;
    wolf.returning = wolf.wary = false;
    wolf.patrol_until = wolf.pace_until = 0;
    stand_down(unit);
    if (order == WolfOrder::sit) end_knock(unit);
    unit.state = order == WolfOrder::sit ? State::sit : State::idle;
    refresh_stats(world, unit);
}

void change_owner(World& world, Unit& unit, const Unit* owner, WolfOrder order) {
    unit.owner = owner == nullptr ? 0 : owner->id;
    unit.team = owner == nullptr ? Team::none : owner->team;
    world.caches.teams_changed = true;
    wolf_of(world, unit).post = Vec3(0);
    start_afresh(world, unit, order);
}

}  // namespace

void order_wolf(World& world, Unit& unit, WolfOrder order, Vec3 post) {
    if (unit.owner == 0 && order != WolfOrder::follow) leave_pack(world, unit);
    if (unit.owner == 0 && order == WolfOrder::follow) unit.home = unit.position;
    if (order == WolfOrder::guard) wolf_of(world, unit).post = post;
    start_afresh(world, unit, order);
    emit(world, unit,
         {.type = EventType::order,
          .detail = static_cast<uint16_t>(order),
          .vector = order == WolfOrder::guard ? post : Vec3(0)});
}

void tame(World& world, Unit& unit, const Unit& owner) {
    leave_pack(world, unit);
    change_owner(world, unit, &owner, WolfOrder::follow);
    if (owner.target == unit.id) drop_target(*find_unit(world, owner.id));
    Wolf& wolf = wolf_of(world, unit);
    wolf.low = wolf.fleeing = false;
    wolf.last_attacker = 0;
    emit(world, unit, {.type = EventType::tame, .other = owner.id});
    heal(world, unit, stats_of(world, unit).hp, owner.id);
}

void orphan(World& world, Unit& unit) {
    change_owner(world, unit, nullptr, WolfOrder::sit);
    emit(world, unit, {.type = EventType::order, .detail = static_cast<uint16_t>(WolfOrder::sit)});
}

void feed(World& world, Unit& unit, std::string_view item) {
    Wolf& wolf = wolf_of(world, unit);
    const WolfLife& life = tables_of(world, unit).wolf_life;
    const std::vector<std::string>& items = world.rules->items;
    const auto known = std::find(items.begin(), items.end(), item);
    const auto handle = static_cast<ItemHandle>(known == items.end() ? 0 : known - items.begin() + 1);
    const bool favourite = item == world.heap.text(wolf.treat);
    wolf.merits =
        static_cast<int32_t>(lesser(int64_t{wolf.merits} + life.treat_merits, int64_t{limits::merits}));
    emit(world, unit, {.type = EventType::feed, .detail = handle, .amount = favourite ? 1 : 0});
    heal(world, unit, favourite ? stats_of(world, unit).hp : life.treat_heal);
}

void offer_gift(World& world, Unit& unit) {
    Wolf& wolf = wolf_of(world, unit);
    const WolfLife& life = tables_of(world, unit).wolf_life;
    if (wolf.merits < life.gift_merits || world.tick < wolf.gift_at || unit.hp != stats_of(world, unit).hp)
        return;
    const std::vector<ItemHandle>& gifts = type_of(world, unit).gifts;
    if (gifts.empty()) return;
    wolf.merits -= life.gift_merits;
    wolf.gift_at = world.tick + world.rules->period(life.gift_every);
    Dice dice(world.seed, unit.id, Purpose::gift, world.tick);
    const ItemHandle gift = gifts[dice.below(static_cast<uint32_t>(gifts.size()))];
    emit(world, unit, {.type = EventType::gift, .detail = gift, .other = unit.owner});
}

}  // namespace throng

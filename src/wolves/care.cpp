#include "wolves/care.hpp"

#include <algorithm>

#include "combat/effects.hpp"
#include "combat/stats.hpp"
#include "flocks/leaders.hpp"
#include "math/random.hpp"
#include "minds/orders.hpp"
#include "rules/limits.hpp"
#include "wolves/health.hpp"
#include "world/counters.hpp"
#include "world/ties.hpp"

namespace throng {
namespace {

// Forgets whatever it was doing.
void start_afresh(Unit unit, WolfOrder order) {
    Wolf& wolf = unit.wolf();
    wolf.order = order;
    wolf.returning = wolf.wary = false;
    wolf.patrol_until = wolf.pace_until = 0;
    cancel_orders(unit);
    if (order == WolfOrder::sit) end_knock(unit);
    unit.mind().state = order == WolfOrder::sit ? State::sit : State::idle;
    refresh_stats(unit);
}

// The owner may be nobody.
void change_owner(Unit unit, UnitView owner, WolfOrder order) {
    tie_to_owner(unit, owner ? owner.id() : 0);
    const Team team = owner ? owner.team() : Team::none;
    if (team != unit.team()) unit.world().scratch.turned.push_back(unit.slot());
    unit.identity().team = team;
    keep_counters_in_range(unit);
    unit.wolf().post = Vec3(0);
    start_afresh(unit, order);
}

}  // namespace

void leave_pack(Unit unit) {
    set_leader(unit, {}, false);
    if (unit.links().followers != 0) note_departure(unit);
}

void order_wolf(Unit unit, WolfOrder order, Vec3 post) {
    const bool is_wild = unit.ties().owner == 0;
    if (is_wild && order != WolfOrder::follow) leave_pack(unit);
    if (is_wild && order == WolfOrder::follow) unit.mind().home = unit.position();
    if (order == WolfOrder::follow) call_off(unit);
    if (order == WolfOrder::guard) unit.wolf().post = post;
    start_afresh(unit, order);
    emit(unit, {.type = EventType::order,
                .detail = static_cast<uint16_t>(order),
                .vector = order == WolfOrder::guard ? post : Vec3(0)});
}

void tame(Unit unit, Unit owner) {
    THRONG_ASSERT(owner.kind() == Kind::hero);
    leave_pack(unit);
    change_owner(unit, owner, WolfOrder::follow);
    if (owner.mind().target == unit.id()) take_target_from(owner);
    Wolf& wolf = unit.wolf();
    wolf.low = wolf.fleeing = false;
    wolf.last_attacker = 0;
    emit(unit, {.type = EventType::tame, .other = owner.id()});
    heal(unit, unit.stats().hp, owner.id());
}

void orphan(Unit unit) {
    change_owner(unit, {}, WolfOrder::sit);
    emit(unit, {.type = EventType::order, .detail = static_cast<uint16_t>(WolfOrder::sit)});
}

void feed(Unit unit, std::string_view item) {
    Wolf& wolf = unit.wolf();
    const WolfLife& life = unit.tables().wolf_life;
    const std::vector<std::string>& items = unit.rules().items;
    const auto known = std::find(items.begin(), items.end(), item);
    const auto handle = static_cast<ItemHandle>(known == items.end() ? 0 : known - items.begin() + 1);
    const bool favourite = item == unit.world().heap.text(wolf.treat);
    wolf.merits =
        static_cast<int32_t>(lesser(int64_t{wolf.merits} + life.treat_merits, int64_t{limits::merits}));
    emit(unit, {.type = EventType::feed, .detail = handle, .amount = favourite ? 1 : 0});
    heal(unit, favourite ? unit.stats().hp : life.treat_heal);
}

void decide_on_gift(Agent unit) {
    Wolf& wolf = unit.wolf();
    const WolfLife& life = unit.tables().wolf_life;
    const Tick now = unit.world().tick;
    if (wolf.merits < life.gift_merits || now < wolf.gift_at) return;
    if (health_once_mended(unit) != unit.stats().hp || unit.type().gifts.empty()) return;
    wolf.merits -= life.gift_merits;
    wolf.gift_at = now + unit.rules().period(life.gift_every);
    unit.intend(Deed::give_gift);
}

void give_gift(Unit unit) {
    const std::vector<ItemHandle>& gifts = unit.type().gifts;
    Dice dice(unit.world().seed, unit.id(), Purpose::gift, unit.world().tick);
    const ItemHandle gift = gifts[dice.below(static_cast<uint32_t>(gifts.size()))];
    emit(unit, {.type = EventType::gift, .detail = gift, .other = unit.ties().owner});
}

}  // namespace throng

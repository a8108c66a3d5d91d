// Why a unit stands, and where it is going. It is read from what minds keep anyway, so no tick pays for it.
#include <optional>

#include "handles.hpp"
#include "lanes/route.hpp"
#include "views.hpp"
#include "world/shown.hpp"

using namespace throng;
using namespace throng::capi;

namespace {

constexpr double least_hold_up = 0.25;  // seconds; every crowd holds its walkers up for less

struct Waiting {
    throng_wait what = THRONG_WAIT_NOTHING;
    Tick until = 0;
};

bool is_playing_bot(UnitView unit) {
    return unit.kind() == Kind::hero && unit.hero().control == Control::bot && !unit.hero().obeying &&
           unit.mind().running == 0;
}

// Of the last effect that holds it; 0 if one has no end.
Tick end_of_hold(UnitView unit) {
    Tick last = 0;
    for (const ActiveEffect& active : unit.world().heap.view(unit.combat().effects)) {
        if (!unit.tables().effects[active.effect - 1].no_move) continue;
        if (active.until == 0) return 0;
        last = greater(last, active.until);
    }
    return last;
}

Waiting wait_while_idle(UnitView unit, bool attacks) {
    const Mind& mind = unit.mind();
    const Tick now = unit.world().tick;
    if (mind.order == Order::hold) return {THRONG_WAIT_TARGET};
    if (mind.order == Order::stop && !is_playing_bot(unit)) return {THRONG_WAIT_ORDER};
    if (now < unit.pursuit().rests_until) return {THRONG_WAIT_REST, unit.pursuit().rests_until};
    if (mind.activity == Activity::wander && !unit.plan().under_way)
        return {THRONG_WAIT_PAUSE, unit.plan().until};
    if (is_playing_bot(unit)) {
        if (unit.hero().retreating) return {THRONG_WAIT_HEALTH};
        return {mind.lane != 0 ? THRONG_WAIT_MINIONS : THRONG_WAIT_TARGET};
    }
    if (unit.kind() == Kind::hero && unit.type().goals.empty()) return {THRONG_WAIT_ORDER};
    const bool follows = unit.ties().owner != 0 && unit.type().does(Activity::follow_owner) &&
                         unit.kind() != Kind::tower && unit.kind() != Kind::minion;
    if (follows || unit.ties().leader != 0) return {THRONG_WAIT_GUIDE};
    return {attacks ? THRONG_WAIT_TARGET : THRONG_WAIT_NOTHING};
}

Waiting wait_of(UnitView unit) {
    if (!unit.is_alive() && !unit.is_asleep()) {
        const Tick returns = unit.kind() == Kind::hero ? unit.hero().respawn_at : unit.details().returns_at;
        return {returns != 0 ? THRONG_WAIT_RESPAWN : THRONG_WAIT_NOTHING, returns};
    }
    const State state = shown_state(unit);
    if (state == State::asleep) return {THRONG_WAIT_WAKING};
    if (state != unit.mind().state) return {};  // it casts, dashes or crosses a link

    const bool fights_on = state == State::attack && !unit.status().no_attack;
    if (unit.status().no_move && !fights_on) return {THRONG_WAIT_EFFECT, end_of_hold(unit)};
    if (unit.motion().walled_in) return {THRONG_WAIT_OPENING};
    const Tick next_attack = next_attack_of(unit);
    if (fights_on && unit.mind().strike_at == 0 && next_attack > unit.world().tick + 1)
        return {THRONG_WAIT_SWING, next_attack};

    const Way& way = unit.way();
    if (way.waiting) return {THRONG_WAIT_WAY};
    if (unit.links().requests_path && way.bends.empty() && way.corners.empty()) return {THRONG_WAIT_PATH};
    if (unit.crowding().waits) return {THRONG_WAIT_ROOM};
    if (unit.crowding().held_up >= unit.rules().period(least_hold_up)) return {THRONG_WAIT_BODIES};
    if (state == State::flee && unit.escape().is_cornered) return {THRONG_WAIT_ESCAPE};
    if (state == State::sit) return {THRONG_WAIT_ORDER};
    return state == State::idle ? wait_while_idle(unit, next_attack != 0) : Waiting{};
}

std::optional<Vec3> destination_of(UnitView unit) {
    const Mind& mind = unit.mind();
    if (!unit.is_alive()) return std::nullopt;
    if (mind.target != 0 && unit.pursuit().has_vantage) return unit.pursuit().vantage;
    if (mind.order == Order::move) return mind.goal;
    if (mind.state == State::flee && unit.escape().has_refuge) return unit.escape().refuge;
    if (mind.activity == Activity::wander && unit.plan().under_way) return unit.plan().spot;
    if (mind.activity == Activity::go_home) return mind.home;
    const bool marches = mind.activity == Activity::walk_lane ||
                         (unit.kind() == Kind::minion && mind.running == 0 && mind.state == State::move);
    if (!marches || mind.lane == 0) return std::nullopt;
    const Route route(unit.rules(), mind.lane, unit.team());
    return route.has(mind.waypoint) ? std::optional(route.position(mind.waypoint)) : std::nullopt;
}

throng_intent intent_record(UnitView unit) {
    const Waiting waiting = wait_of(unit);
    const std::optional<Vec3> destination = destination_of(unit);
    const Pursuit& pursuit = unit.pursuit();
    return {
        .until = waiting.until,
        .waits_for = static_cast<uint32_t>(waiting.what),
        .has_destination = destination ? 1U : 0U,
        .destination = vector_out(destination.value_or(Vec3(0))),
        .left_alone = unit.world().tick < shown_deadline(unit, pursuit.left_until) ? pursuit.left_alone : 0,
        .retreats = is_playing_bot(unit) && unit.hero().retreating ? 1U : 0U,
        .padding = 0};
}

}  // namespace

throng_status throng_world_get_unit_intent(const throng_world* world, throng_id id, throng_intent* intent,
                                           size_t size, throng_error* error) {
    return guard(error, [&] {
        record_out(intent_record(unit_of(world_of(world), id, Kind::none)), intent, size, "intent");
    });
}

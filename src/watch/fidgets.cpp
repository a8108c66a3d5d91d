// States that flicker, and bodies that tremble.
#include "record/enum_names.hpp"
#include "watch/judges.hpp"

namespace throng::watch {
namespace {

constexpr double fidget_seconds = 2;
constexpr float least_tremble = 0.5F;  // units a second

bool has_new_order(const Watched& who) {
    if (who.now.wolf_order != who.before.wolf_order) return true;
    const bool is_own = who.unit.kind() == Kind::hero && !who.unit.hero().obeying;
    const bool has_new_target = who.now.order == Order::attack && who.now.target != who.before.target;
    return !is_own &&
           (who.now.order != who.before.order || who.now.goal != who.before.goal || has_new_target);
}

// What a player would take as the reason for a change.
bool has_cause(Round& round, const Watched& who) {
    const Watched* owner = round.find(who.unit.ties().owner);
    if (owner != nullptr && (owner->has_jumped || owner->now.is_on_link)) return true;
    const bool has_lost_target = who.before.target != 0 && !find_living(who.unit.world(), who.before.target);
    // One that it took on this very tick may have died on it.
    const bool fights_nobody =
        who.now.target == 0 && (who.now.state == State::chase || who.now.state == State::attack);
    return who.has_jumped || fights_nobody || has_lost_target || has_new_order(who) ||
           who.unit.status().knocked || who.before.dashes || who.before.casts;
}

bool has_reversed(const Watched& who) {
    const Vec3 step = who.now.step;
    const Vec3 last = who.before.step;
    const float least = squared(least_tremble * who.unit.world().tick_seconds());
    const float lengths = square_root(length_squared(step) * length_squared(last));
    return length_squared(step) > least && length_squared(last) > least && dot(step, last) < -0.5F * lengths;
}

}  // namespace

void judge_fidgets(Round& round, const Watched& who) {
    Track& now = who.now;
    if (!now.is_present || has_cause(round, who)) {
        now.flips = {};
        now.reversals = {};
        return;
    }
    const Tick tick = round.sim.tick;
    const Tick period = round.period(fidget_seconds);
    if (now.state != who.before.state && now.flips.add(tick, period)) {
        round.report(who, Lapse::flicker, now.flips.ticks.front(), now.target, [&] {
            const auto word = [](State state) {
                return std::string(names_of(state)[static_cast<size_t>(state)]);
            };
            return "flickers between " + word(who.before.state) + " and " + word(now.state);
        });
    }
    if (has_reversed(who) && now.reversals.add(tick, period))
        round.report(who, Lapse::tremble, now.reversals.ticks.front(), 0,
                     [] { return std::string("trembles"); });
}

}  // namespace throng::watch

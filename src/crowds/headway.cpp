#include "crowds/headway.hpp"

#include <utility>

namespace throng {
namespace {

constexpr float least_headway = 1;       // from its anchor, for a walker to have got on
constexpr float headway_seconds = 0.5F;  // or so long a walk, if that is less

void count_up(uint16_t& ticks) {
    if (ticks < UINT16_MAX) ++ticks;
}

void note_rest(Unit unit, Posture posture) {
    Crowding& crowding = unit.crowding();
    const Way& way = unit.way();
    const bool is_idle = posture == Posture::idle;
    // A wait for a new path is only a pause.
    if (posture <= Posture::firm && way.lost && !way.waiting) return;
    const bool has_settled = is_idle && (unit.mind().order == Order::none || way.waiting);
    crowding = has_settled ? Crowding{.rally = crowding.rally, .rallies = crowding.rallies} : Crowding{};
}

void note_rally(Unit unit) {
    Crowding& crowding = unit.crowding();
    const Mind& mind = unit.mind();
    const bool rallies = mind.order == Order::move && mind.state == State::move;
    const Vec2 rally = rallies ? flat(mind.goal) : Vec2(0);
    if (length_squared(rally - crowding.rally) > squared(least_headway)) {
        const Crowding before = std::exchange(crowding, {});
        // A thread that it has found on this very tick is for the new goal.
        if (before.threads && before.detoured == 0 && !before.slips) {
            crowding.threads = true;
            crowding.via = before.via;
            crowding.beyond = before.beyond;
        }
    }
    crowding.rallies = rallies;
    crowding.rally = rally;
    crowding.goes_on = rallies && !unit.orders().queue.empty();
}

void note_stall(Unit unit) {
    Crowding& crowding = unit.crowding();
    const Vec2 here = flat(unit.position());
    const float headway = lesser(least_headway, headway_seconds * unit.stats().move_speed);
    const bool is_among_bodies = crowding.jostled || crowding.presses || crowding.waits;
    if (crowding.stalled == 0 ? !is_among_bodies
                              : length_squared(here - crowding.anchor) > squared(headway)) {
        crowding.stalled = 0;
        crowding.anchor = Vec2(0);
        return;
    }
    if (crowding.stalled == 0) crowding.anchor = here;
    // It goes round, so that a long wait still sees each tick of a period.
    constexpr uint16_t longest_wait = 57'600;  // ticks: four times the most slip_seconds, at 240 Hz
    crowding.stalled =
        crowding.stalled == UINT16_MAX ? longest_wait : static_cast<uint16_t>(crowding.stalled + 1);
}

void note_walk(const Crowded& self) {
    const Mover& own = self.own;
    note_rally(self.unit);
    Crowding& crowding = self.unit.crowding();
    crowding.walks = true;
    crowding.jostled = own.last_step() != own.course * self.world.tick_seconds();
    crowding.presses = self.near.meets_rest || crowding.detours ||
                       (crowding.jostled && (crowding.goes_on || !crowding.rallies));
    note_stall(self.unit);
    const Vec2 velocity = flat(self.unit.motion().velocity);
    const float headway = greater(dot(velocity, own.course), dot(velocity, own.wish));
    // A thread that such a body has come to lie across must be given up for another.
    const bool is_waiting = crowding.waits || (self.near.meets_stunned && !crowding.threads);
    if ((crowding.jostled || crowding.threads || crowding.detours) && !is_waiting &&
        headway < resting_share * length_squared(own.course))
        return count_up(crowding.held_up);
    // One good step does not end a jam.
    crowding.held_up = static_cast<uint16_t>(crowding.held_up * 3 / 4);
}

}  // namespace

void note_headway(const Crowded& self) {
    Crowding& crowding = self.unit.crowding();
    const uint16_t shaken = crowding.shaken;
    const Vec2 strain = crowding.strain;
    uint16_t crushed = crowding.crushed;
    count_up(crushed);
    walks(self.own) ? note_walk(self) : note_rest(self.unit, self.own.posture);
    crowding.shaken = shaken;
    crowding.strain = strain;
    crowding.crushed = self.near.is_crushed ? crushed : 0;
}

void note_free_step(Unit unit, Posture posture) {
    if (posture != Posture::walking) return note_rest(unit, posture);
    note_rally(unit);
    unit.crowding().walks = true;
    if (unit.crowding().stalled != 0) note_stall(unit);
}

}  // namespace throng

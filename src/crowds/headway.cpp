#include "crowds/headway.hpp"

namespace throng {
namespace {

constexpr float least_headway = 1;       // from its anchor, for a walker to have got on
constexpr float headway_seconds = 0.5F;  // or so long a walk, if that is less

void count_up(uint16_t& ticks) {
    if (ticks < UINT16_MAX) ++ticks;
}

void note_rest(const Crowded& self) {
    Crowding& crowding = self.unit.crowding();
    const Way& way = self.unit.way();
    const bool is_idle = self.own.posture == Posture::idle;
    // A wait for a new path is only a pause.
    if (self.own.posture <= Posture::firm && way.lost && !way.waiting) return;
    const bool has_settled = is_idle && (self.unit.mind().order == Order::none || way.waiting);
    crowding = has_settled ? Crowding{.rally = crowding.rally, .rallies = crowding.rallies} : Crowding{};
}

void note_rally(const Crowded& self) {
    Crowding& crowding = self.unit.crowding();
    const Mind& mind = self.unit.mind();
    const bool rallies = mind.order == Order::move && mind.state == State::move;
    const Vec2 rally = rallies ? flat(mind.goal) : Vec2(0);
    if (length_squared(rally - crowding.rally) > squared(least_headway)) crowding = {};
    crowding.rallies = rallies;
    crowding.rally = rally;
    crowding.goes_on = rallies && !self.unit.orders().queue.empty();
}

void note_stall(const Crowded& self) {
    Crowding& crowding = self.unit.crowding();
    const Vec2 here = flat(self.unit.position());
    const float headway = lesser(least_headway, headway_seconds * self.unit.stats().move_speed);
    const bool is_among_bodies = crowding.jostled || crowding.presses || crowding.waits;
    if (crowding.stalled == 0 ? !is_among_bodies
                              : length_squared(here - crowding.anchor) > squared(headway)) {
        crowding.stalled = 0;
        crowding.anchor = Vec2(0);
        return;
    }
    if (crowding.stalled == 0) crowding.anchor = here;
    // It goes round, so that a long wait still sees each tick of a period.
    crowding.stalled =
        crowding.stalled == UINT16_MAX ? UINT16_MAX / 2 : static_cast<uint16_t>(crowding.stalled + 1);
}

void note_walk(const Crowded& self) {
    const Mover& own = self.own;
    note_rally(self);
    Crowding& crowding = self.unit.crowding();
    crowding.walks = true;
    crowding.jostled = self.crowd.steps[self.index] != own.course * self.world.tick_seconds();
    crowding.presses = self.crowd.surrounds[self.index].meets_rest || crowding.detours ||
                       (crowding.jostled && (crowding.goes_on || !crowding.rallies));
    note_stall(self);
    const Vec2 velocity = flat(self.unit.motion().velocity);
    const float headway = greater(dot(velocity, own.course), dot(velocity, own.wish));
    // A thread that such a body has come to lie across must be given up for another.
    const bool is_waiting =
        crowding.waits || (self.crowd.surrounds[self.index].meets_stunned && !crowding.threads);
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
    walks(self.own) ? note_walk(self) : note_rest(self);
    crowding.shaken = shaken;
    crowding.strain = strain;
    crowding.crushed = self.crowd.surrounds[self.index].is_crushed ? crushed : 0;
}

}  // namespace throng

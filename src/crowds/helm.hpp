// What steering, threading and slipping share.
#pragma once

#include "crowds/crowd.hpp"

namespace throng {

inline constexpr float detour_sight = 12;   // on a detour it looks so far, lest it turn back into a pocket
inline constexpr float waiting_gap = 0.3F;  // behind the body ahead
inline constexpr float backwards = -0.1F;   // a cosine
inline constexpr float long_jam =
    3;  // times slip_seconds: by then friends slip, whatever room they seem to have
inline constexpr uint16_t no_more_detours = UINT16_MAX;  // as Crowding::detoured

// One walker's turn at steering.
struct Helm : Crowded {
    explicit Helm(const Crowded& walker)
        : Crowded(walker),
          crowding(unit.crowding()),
          way(direction_of(own.wish)),
          speed(length_of(own.wish)),
          aim(own.place + way * lesser(own.leg, 2 * detour_sight)) {}

    // For so many times slip_seconds.
    [[nodiscard]] bool is_held_up(float times) const {
        return crowding.held_up >= period(times * world.rules->world.slip_seconds);
    }
    [[nodiscard]] bool is_stalled(float times) const {
        return crowding.stalled >= period(times * world.rules->world.slip_seconds);
    }

    // The velocity that takes it there, and no farther.
    [[nodiscard]] Vec2 towards(Vec2 place) const {
        return limited((place - own.place) * world.ticks_per_second(), speed);
    }

    // Its own row, were it slipping or not.
    [[nodiscard]] Mover supposing(bool slips) const {
        Mover supposed = own;
        supposed.slips = slips;
        supposed.posture = Posture::walking;
        return supposed;
    }

    // The target that it is after, if any.
    [[nodiscard]] const Mover* target_body() const {
        const State state = unit.mind().state;
        if (state != State::chase && state != State::attack) return nullptr;
        const UnitView target = find_awake(world, own.target);
        return target && !target.flies() ? &mover_at(world, crowd, crowd.index_of[target.slot()]) : nullptr;
    }

    Crowding& crowding;
    Vec2 way;  // of its wish
    float speed;
    Vec2 aim;  // the place that it makes for
};

}  // namespace throng

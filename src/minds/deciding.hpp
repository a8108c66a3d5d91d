// Giving each unit of a roster its turn to decide.
#pragma once

#include "world/unit.hpp"

namespace throng {

inline constexpr size_t units_in_cache = 512;  // so few are worth neither sharing out nor fetching ahead

// While it lasts, the assertions know that the kind of a roster is deciding.
class TurnToDecide {
public:
    TurnToDecide(World& world, std::span<const Slot> roster) : world_(world) {
        if constexpr (checks_are_on) world.scratch.deciding = world.units.identity[roster[0]].kind;
    }
    ~TurnToDecide() {
        if constexpr (checks_are_on) world_.scratch.deciding = Kind::none;
    }
    TurnToDecide(const TurnToDecide&) = delete;
    TurnToDecide& operator=(const TurnToDecide&) = delete;

private:
    World& world_;
};

// Calls decide(agent, place) for each unit of a roster of one kind, where `place` is its index in the roster.
// With `tasks`, that is in no order and on any thread; without, it is in id order. In a large roster it first
// calls fetch(slot) on one a little way ahead, to prefetch what that will read of other units.
template <class Decide, class Fetch>
THRONG_INLINE void decide_each(World& world, const Tasks& tasks, std::span<const Slot> roster,
                               const Decide& decide, const Fetch& fetch) {
    if (roster.empty()) return;
    const TurnToDecide turn(world, roster);
    if (roster.size() <= units_in_cache) {
        for (size_t place = 0; place < roster.size(); ++place) decide(Agent(world, roster[place]), place);
    } else {
        parallel_for(tasks, roster.size(), [=, &world](size_t begin, size_t end, size_t /*part*/) {
            for (size_t place = begin; place < end; ++place) {
                if (place + prefetch_ahead < end) fetch(roster[place + prefetch_ahead]);
                decide(Agent(world, roster[place]), place);
            }
        });
    }
}

// Calls decide(agent) for each, on the host's tasks.
template <class Decide>
THRONG_INLINE void decide_each(World& world, std::span<const Slot> roster, const Decide& decide) {
    decide_each(
        world, world.host.tasks, roster,
        [=](Agent unit, size_t /*place*/) THRONG_INLINE_LAMBDA { decide(unit); }, [](Slot /*soon*/) {});
}

}  // namespace throng

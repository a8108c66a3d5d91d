// Worlds that a test steps from inside, and stops halfway through a tick.
#pragma once

#include <memory>
#include <string>

#include "base/float_mode.hpp"
#include "scenario/load.hpp"
#include "tick/behaviours.hpp"
#include "tick/opening.hpp"
#include "tick/restore.hpp"
#include "tick/step.hpp"

namespace test {

using OwnedSimulation = std::unique_ptr<throng::Simulation>;

inline OwnedSimulation make_world(const std::shared_ptr<const throng::Rules>& rules,
                                  throng::Simd simd = throng::Simd::best) {
    throng::Host host;
    host.simd = simd;
    auto world = std::make_unique<throng::Simulation>(rules, host);
    populate(*world, rules->seed);
    return world;
}

// Calls look(world) after each tick.
inline void play(const std::string& scenario, int ticks, const auto& look) {
    const throng::StrictFloats strict;
    const OwnedSimulation world = make_world(throng::load_rules(scenario));
    while (world->tick < ticks) {
        step(*world);
        look(static_cast<const throng::World&>(*world));
    }
}

// A copy in its next tick, with no commands or spawns, whose units have yet to decide.
inline OwnedSimulation about_to_decide(const throng::World& world) {
    auto copy = std::make_unique<throng::Simulation>(world.scenario, world.host);
    copy_world(*copy, world);
    make_room_for_next_tick(*copy);
    ++copy->tick;
    behaviour_of(*copy).feel_bodies(*copy);
    measure_steering(*copy, copy->steering);
    return copy;
}

}  // namespace test

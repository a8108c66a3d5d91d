// One unit's decision, as each of its goals is given it.
#pragma once

#include "flocks/flocker.hpp"
#include "flocks/sky.hpp"
#include "goals/briefing.hpp"
#include "lanes/marching.hpp"
#include "wolves/gaits.hpp"

namespace throng {

// What every unit of a tick shares.
struct Common {
    Common(const World& world, const Briefing& found) : briefing(found), march(world), sky(world) {}

    const Briefing& briefing;
    March march;
    Sky sky;
};

struct Decision {
    Agent unit;
    const UnitType& type;
    const Common& common;
    Vec3 force{0};  // its F, for a boid or a wolf
    std::optional<Vec3>
        flight{};       // of a boid in the air, where a goal has set its velocity and not its Intent
    UnitView target{};  // that a fight has chosen
    float leash_room = limits::distance;  // how far it may go before its leash could stop it, in a fight
    bool is_lost = false;                 // it has long had no way to its owner
    bool has_won = false;                 // it was fighting, and its target is gone
    bool rests = false;                   // it takes only a target that has provoked it
    bool is_running = false;              // the goal that is being tried ran on the last tick
    bool is_young = false;                // and it began less than goal_seconds ago

    [[nodiscard]] Tick now() const { return unit.world().tick; }
    [[nodiscard]] const Minds& table() const { return unit.rules().minds; }

    // For a goal that applies. It is blank if the goal is just beginning.
    [[nodiscard]] Plan& plan() const {
        if (!is_running) unit.plan() = {};
        return unit.plan();
    }
};

// What a goal's `speed` multiplies.
inline float own_speed(UnitView unit) {
    return unit.kind() == Kind::boid ? top_speed(unit) : unit.stats().move_speed;
}

// To chase and to flee.
inline float urgent_speed(UnitView unit) {
    return unit.kind() == Kind::wolf ? sprint_speed(unit) : own_speed(unit);
}

inline float speed_for(UnitView unit, const Goal& goal, float usual) {
    return goal.speed ? lesser(*goal.speed * own_speed(unit), limits::speed) : usual;
}

}  // namespace throng

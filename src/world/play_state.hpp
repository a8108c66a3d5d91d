// The state of a game's own rules, but for what lies in units' rows. Every member is saved and hashed.
#pragma once

#include "rules/rules.hpp"

namespace throng {

// The unit that actions call `self`, as it was when they were set off: it may be gone by the time that they
// run. For a counter that no unit keeps, it has at most a team.
struct Actor {
    Id id = 0;
    Id owner = 0;
    Id payee = 0;  // the hero whom its kills pay
    TypeHandle type = 0;
    LaneHandle lane = 0;
    Team team = Team::none;
    Vec3 position{0};
};

// What actions call `target`. That may be nobody, or gone, but there is always a point.
struct Aim {
    Id target = 0;
    Team team = Team::none;  // the target's
    Vec3 point{0};
    bool is_fixed = false;  // the point is a cast's `to`, and so follows nobody
};

// The numbers are permanent.
enum class Occasion : uint8_t { cast, hit, death, arrival, empty };

// A list of actions that is to run.
struct Trigger {
    Occasion occasion = Occasion::cast;
    uint16_t row = 0;  // the handle of the ability, the type or the counter that has them
    Actor self;
    Aim aim;
};

// 0 unless it is a cast.
inline AbilityHandle ability_of(const Trigger& trigger) {
    return trigger.occasion == Occasion::cast ? trigger.row : AbilityHandle{0};
}

inline std::span<const Action> actions_of(const Rules& rules, const Trigger& trigger) {
    const Team team = trigger.self.team;
    switch (trigger.occasion) {
        case Occasion::cast: return rules.ability(trigger.row, team).actions;
        case Occasion::hit: return rules.type(trigger.row, team).on_hit;
        case Occasion::death: return rules.type(trigger.row, team).on_death;
        case Occasion::arrival: return rules.type(trigger.row, team).on_arrive;
        case Occasion::empty: break;
    }
    return rules.counter(trigger.row, team).on_empty;
}

// An ability that is being wound up.
struct Cast {
    Trigger trigger;
    Tick lands_at = 0;
};

// A skill shot or a dash, on its way.
struct Launch {
    uint64_t id = 0;     // of a skill shot, counted with projectiles
    Trigger trigger;     // that set it off
    uint16_t place = 0;  // of its action, among the trigger's
    Vec3 position{0};    // of a skill shot
    Vec3 direction{0};   // a unit vector
    float left = 0;      // how far it has to go
    List<Id> reached;    // rising
};

// A minion of a wave with `spacing`, which has yet to leave.
struct Recruit {
    Tick leaves_at = 0;
    Team team = Team::none;
    LaneHandle lane = 0;
    TypeHandle type = 0;

    auto operator<=>(const Recruit&) const = default;
};

// What a `set_table` gave.
struct TableChange {
    Text path;
    Text value;
};

}  // namespace throng

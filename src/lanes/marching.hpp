// Walking a lane.
#pragma once

#include "lanes/route.hpp"
#include "motion/walking.hpp"

namespace throng {

// A minion, or a hero with the goal to do so.
inline bool has_lane_to_walk(UnitView unit) {
    const UnitType& type = unit.type();
    return type.kind == Kind::minion || (!type.goals.empty() && type.does(Activity::walk_lane));
}

// Starts a unit that was spawned by command on the nearest stretch of its lane.
void join_lane(Unit minion);

class March;

// One step, for a minion with a lane. False after its last waypoint. With `march`, it goes on abreast from a
// waypoint in the same step, if it can.
bool walk_to_waypoint(Agent minion, float speed, const March* march = nullptr);

// `ahead` is the rest of its march to the next waypoint. One that has a path looks less often.
bool is_way_ahead_clear(Agent minion, Vec2 ahead);

// Along the lane, a minion keeps its distance from the middle, so that a wave walks abreast and does not
// funnel into each waypoint.
class March {
public:
    explicit March(const World& world)
        : rules_(world.rules.get()),
          lanes_(world.rules->map ? world.rules->map->lanes.data() : nullptr),
          seconds_(world.tick_seconds()),
          has_terrain_(world.has_terrain()),
          turns_abreast_(body_rules(world).are_solid) {}

    // For a minion with a lane. False if it is too far out, near the waypoint, or has something in its way.
    [[nodiscard]] THRONG_INLINE bool go_on(Agent minion, float speed) const {
        const Mind& mind = minion.mind();
        if (mind.state != State::move) return false;
        const Route route(lanes_[mind.lane - 1], minion.team());
        if (!route.has(mind.waypoint)) return false;
        const Leg& leg = route.leg_to(mind.waypoint);
        const Waves& waves = rules_->tables(minion.team()).waves;
        const float width = waves.waypoint_reach + waves.offset;  // how far from the middle it may be
        const Vec2 ahead = leg.end - flat(minion.position());
        const float left = dot(ahead, leg.direction);
        const float aside = dot(ahead, across(leg.direction));
        const bool turns_abreast = turns_abreast_ && route.has(mind.waypoint + 1U);
        const float room = left - (turns_abreast ? rim_of_waypoint(waves, aside) : width);
        if (turns_abreast ? room <= 0 : left <= width + speed * seconds_) return false;
        if (aside > width || aside < -width) return false;
        if (has_terrain_ && !is_way_ahead_clear(minion, leg.direction * room)) return false;
        walk_along(minion, leg.direction, speed);
        return true;
    }

    // How far one that goes on may do so.
    [[nodiscard]] float room_for(Agent minion) const {
        const Route route(lanes_[minion.mind().lane - 1], minion.team());
        const Leg& leg = route.leg_to(minion.mind().waypoint);
        const Waves& waves = rules_->tables(minion.team()).waves;
        const Vec2 ahead = leg.end - flat(minion.position());
        const bool is_last = !route.has(minion.mind().waypoint + 1U);
        return dot(ahead, leg.direction) - (is_last
                                                ? waves.waypoint_reach + waves.offset
                                                : rim_of_waypoint(waves, dot(ahead, across(leg.direction))));
    }

private:
    // How far short of a waypoint one that is so far from the middle has reached it, or else passed it.
    static float rim_of_waypoint(const Waves& waves, float aside) {
        return square_root(greater(squared(waves.waypoint_reach) - squared(aside), 0.0F));
    }

    const Rules* rules_;
    const Lane* lanes_;
    float seconds_;
    bool has_terrain_;
    bool turns_abreast_;  // solid bodies would jam if all made for the very corner
};

}  // namespace throng

// How units deal with terrain, where behaviours differ. A world is given its behaviour's set when it is made,
// so that the systems which all share need not ask which is running. They call these only where there is
// terrain, unless a comment here says otherwise.
#pragma once

#include <optional>

#include "world/unit.hpp"

namespace throng {

class Navigator;

// Where a unit that is new or reborn belongs.
struct Scatter {
    Vec3 centre{0};
    // From that, to where it goes if nothing is in the way. Adding the default changes no bit.
    Vec3 offset{-0.0F};
    Vec3 spread{0};                  // the sides of the box round the centre in which that was rolled
    Navigator* navigator = nullptr;  // if it may be put round a corner, and searching may allocate
};

// motion/ground.hpp says what most of these mean.
struct TerrainRules {
    float (*ground_under)(UnitView unit, Vec3 point, float depth);
    bool (*can_see)(UnitView unit, UnitView other);
    bool (*can_hit)(UnitView unit, UnitView other);  // whether its blow has a clear line
    Vec3 (*nearest_free_spot)(UnitView unit, Vec3 point);
    Vec3 (*within_reach)(UnitView unit, Vec3 from, Vec3 to);
    bool (*has_straight_way)(UnitView unit, Vec3 goal);
    float (*open_share)(UnitView unit, Vec3 centre, float radius);
    // For a goal that is within `ring` on x and z, or as near as a crowd allows: whether it really is near.
    bool (*is_beside)(UnitView unit, Vec3 goal, float ring);

    // For a body like the unit's, but of that radius.
    bool (*is_free)(UnitView unit, Vec3 position, float radius);
    bool (*is_clear)(UnitView unit, Vec3 from, Vec2 to, float radius);
    Vec2 (*slide)(UnitView unit, Vec2 step);  // where the step would end

    // The first three are called on a bare plain too.
    Vec3 (*position_meant)(UnitView unit, Vec3 point);
    Vec3 (*birthplace)(UnitView unit, const Scatter& scatter);
    Vec3 (*refuge)(Agent unit, Vec3 threat, float distance);  // see minds/refuges.hpp
    bool (*is_in_line)(UnitView unit, Vec3 from, Vec3 to);
    bool (*has_way_to)(Agent unit, Vec3 goal);  // by the path that it has, or straight
    // A free spot within `reach` of the other's edge, on its floor and its side of any wall.
    std::optional<Vec3> (*landing_near)(UnitView unit, UnitView other, float reach);
    bool (*shuns)(UnitView unit, Vec2 to);
    // Straight there, with no path, and so beside the waypoint if one is given.
    bool (*can_march)(UnitView unit, Vec2 to, std::optional<Vec3> waypoint);

    void (*follow_way)(Agent unit, Vec3 goal, float speed, float short_by);
    void (*take_step)(Unit unit, Vec2 velocity);  // on any thread

    // Flocks in the air. motion/air_ways.hpp and flocks/avoidance.hpp say what these mean.
    std::optional<Vec3> (*fly_to_goal)(Agent unit, Vec3 goal, float speed);
    std::optional<Vec3> (*detour_to_leader)(Agent unit, float speed);
    Vec3 (*avoiding_force)(UnitView unit);
    Vec3 (*avoiding_velocity)(Agent unit, Vec3 velocity, Vec3 goal);
    void (*glance_off)(UnitView unit, Vec3& position, Vec3& velocity);
};

inline const TerrainRules& terrain_rules(const World& world) { return *world.derived.terrain_rules; }

}  // namespace throng

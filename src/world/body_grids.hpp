// Who is near whom on the ground.
#pragma once

#include "world/needs.hpp"
#include "world/unit.hpp"

namespace throng {

inline constexpr float largest_small_radius = 2;

inline bool is_large(float radius) { return radius > largest_small_radius; }

void make_room_for_body_grids(World& world, const Needs& needs);

// Call when a unit has come, gone or jumped, or its radius, footing, team or marks have changed.
void note_change_of_body(Unit unit);

// The unit as the grids hold it.
inline Body body_of(UnitView unit) {
    const Diplomacy::Bits& team = unit.world().derived.diplomacy.bits(unit.team());
    const Marks marks = unit.status().marks;
    return {.position = unit.position(),
            .radius = unit.radius(),
            .id = unit.id(),
            .slot = unit.slot(),
            .marks = marks | ((marks & mark::fighter) != 0 ? team.badge : 0),
            .enemies = unit.kind() == Kind::boid ? 0 : team.enemies,
            .footing = unit.footing(),
            .measured_to_edge = unit.kind() == Kind::tower};
}

// Marks as the grids hold them, which know no relations. Each unit that has one of `marks` for the seeker has
// one of these, and so may some others.
THRONG_INLINE Marks grid_marks(UnitView seeker, Marks marks) {
    const Diplomacy::Bits& team = seeker.world().derived.diplomacy.bits(seeker.team());
    Marks held = marks & ~mark::relations;
    if ((marks & mark::enemy) != 0) held |= team.enemies;
    if ((marks & mark::ally) != 0) held |= seeker.team() == Team::none ? mark::fighter : team.allies;
    if ((marks & mark::neutral) != 0) held |= mark::fighter;
    return held;
}

// Brings World::wakeful_bodies() up to date.
void list_wakeful_bodies(World& world);

// Builds the grids, unless they are up to date. The rosters must be.
void build_body_grids(World& world);
// The same, and finds each small body's nearest enemy, which is good until someone moves.
void sight_enemies(World& world);

inline const BodyGrids& body_grids(const World& world) {
    THRONG_ASSERT(world.grids.known != BodyGrids::Known::nothing);
    return world.grids;
}

// Calls visit(body) for each body with one of `marks` and none of `barred` whose edge is within `reach` of
// the centre, and for a few that are farther. The order must not matter. For a relation, pass grid_marks().
template <class Visit>
void for_each_body_near(const World& world, Vec3 centre, float reach, Marks marks, Visit&& visit,
                        Marks barred = 0) {
    THRONG_ASSERT(((marks | barred) & mark::relations) == 0);
    const BodyGrids& grids = body_grids(world);
    for (const BodyGrid* grid : {&grids.small, &grids.large}) {
        grid->for_each_near(
            flat(centre), reach, marks, [&](uint32_t place) { visit(grid->body_at(place)); }, barred);
    }
}

inline bool are_level(const World& world, Vec3 a, Vec3 b) {
    return magnitude(a.y - b.y) <= world.rules->world.vertical_reach;
}

// Whether bodies at those heights push each other, and are in each other's way.
inline float contact_reach(const World& world) {
    const WorldTable& table = world.rules->world;
    return table.contact_reach == 0 ? table.vertical_reach
                                    : lesser(table.contact_reach, table.vertical_reach);
}
inline bool can_touch(const World& world, Vec3 a, Vec3 b) {
    return magnitude(a.y - b.y) <= contact_reach(world);
}

// How following, teleporting, auras and detection measure: on x and z, and on y by its weight.
THRONG_INLINE float separation_squared(const World& world, Vec3 a, Vec3 b) {
    return ground_distance_squared(a, b) + world.rules->world.height_weight * squared(a.y - b.y);
}
// They stop at vertical_reach, unless y has a weight and the two are within `range`.
inline bool can_be_near(const World& world, Vec3 a, Vec3 b, float range) {
    return are_level(world, a, b) ||
           (world.rules->world.height_weight != 0 && length_squared(a - b) <= range * range);
}

}  // namespace throng

#include "world/surroundings.hpp"

namespace throng {
namespace {

Body body_of(const World& world, const Unit& unit) {
    return {.position = unit.position,
            .radius = unit.radius,
            .id = unit.id,
            .slot = slot_of(world, unit),
            .footing = footing_now(unit),
            .marks = unit.marks,
            .enemies = unit.kind == Kind::boid ? Marks{0} : mark::enemies_of(unit.team),
            .measured_to_edge = unit.kind == Kind::tower};
}

void build_grids(World& world) {
    Surroundings& around = world.caches.surroundings;
    const Array<Slot>& slots = world.caches.rosters.bodies;
    around.bodies.resize(slots.size());
    // Small bodies fill the array from the front, and large ones from the back.
    Body* small = around.bodies.data();
    Body* const end = small + slots.size();
    Body* large = end;
    for_each_unit(world, slots, [&](const Unit& unit) {
        (unit.radius <= largest_small_radius ? *small++ : *--large) = body_of(world, unit);
    });
    around.small.build(world.host.tasks, {around.bodies.data(), small});
    around.large.build(world.host.tasks, {large, end});

    if (slots.empty()) return;
    around.row_of.resize(world.units.size());
    for (uint32_t row = 0; row < around.small.size(); ++row)
        around.row_of[around.small.is_few() ? around.small.slot_at(row) : around.bodies[row].slot] = row;
}

}  // namespace

void update_surroundings(World& world, Surroundings::Known wanted) {
    using Known = Surroundings::Known;
    Surroundings& around = world.caches.surroundings;
    if (around.known == Known::nothing) build_grids(world);
    if (wanted == Known::enemies)
        around.small.sight_enemies(world.host.tasks, world.rules->world.vertical_reach);
    around.known = wanted;
}

}  // namespace throng

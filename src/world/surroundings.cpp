#include "world/surroundings.hpp"

#include "world/roster.hpp"

namespace throng {
namespace {

// A list for a wider search would overflow in any crowd, and cost a scan of it to learn so.
constexpr float widest_watch = 32;

}  // namespace

void build_grids(World& world) {
    Surroundings& around = world.caches.surroundings;
    const Array<Slot>& slots = world.caches.rosters.bodies;
    around.bodies.resize(slots.size());
    // Small bodies fill the array from the front, and large ones from the back.
    Body* small = around.bodies.data();
    Body* const end = small + slots.size();
    Body* large = end;
    for_each_unit(world, slots, [&](const Unit& unit) {
        Body& body = unit.radius <= largest_small_radius ? *small++ : *--large;
        body = {unit.position, unit.radius, unit.id, slot_of(world, unit), footing_now(unit), unit.marks};
    });
    around.small.build({around.bodies.data(), small});
    around.large.build({large, end});
    around.surveyed = true;
}

void renew_watch(World& world, const Unit& unit, float reach, Marks marks) {
    Surroundings& around = world.caches.surroundings;
    Watch& watch = around.watches[unit.watch];
    const bool widening = watch.epoch == around.epoch;
    watch.reach = widening ? greater(watch.reach, reach) : reach;
    watch.marks = widening ? watch.marks | marks : marks;
    watch.epoch = around.epoch;
    watch.count = Watch::too_many;
    if (watch.reach > widest_watch) return;

    size_t count = 0;
    for_each_body_near(world, unit.position, watch.reach + skin, watch.marks, [&](const Body& body) {
        if (count < watch.slots.size()) watch.slots[count] = body.slot;
        ++count;
    });
    if (count <= watch.slots.size()) watch.count = static_cast<uint8_t>(count);
}

}  // namespace throng

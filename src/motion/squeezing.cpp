#include "motion/squeezing.hpp"

#include "level/clearance.hpp"
#include "world/caches.hpp"
#include "world/obstacles.hpp"

namespace throng {
namespace {

constexpr float stalled_share = 0.25F;  // of its speed; any slower and it is being held up
constexpr double stall_seconds = 0.3;   // before it squeezes
constexpr float shuffle_speed = 0.5F;   // units a second: how fast one that stands in a passage gives way

// Whether walls on both sides leave it less than `room` to move in, across the direction `along`.
bool is_hemmed_in(const Land& land, const Unit& unit, Vec2 along, float room) {
    const Vec2 here = flat(unit.position);
    const auto free_towards = [&](Vec2 side) {
        return dot(slide(land, here, here + side * room, unit.radius) - here, side);
    };
    const Vec2 side = across(direction_of(along));
    return free_towards(side) + free_towards(-side) < 0.99F * room;
}

// Otherwise a walker would drive it all the way down the passage.
void stand_firm(const World& world, Unit& unit) {
    const Land land = land_of(world);
    const auto is_narrow = [&](Vec2 along) { return is_hemmed_in(land, unit, along, 3 * unit.radius); };
    if (is_narrow(Vec2(1, 0)) || is_narrow(Vec2(0, 1))) {
        unit.push = limited(unit.push, shuffle_speed * world.caches.tick_seconds);
    }
}

void press_on(const World& world, Unit& unit) {
    const float speed_squared = greater(length_squared(unit.walk), negligible_squared);
    const auto patience = static_cast<uint8_t>(world.rules->period(stall_seconds));
    if (is_hemmed_in(land_of(world), unit, unit.walk, 2 * unit.radius)) unit.stalled = patience;
    if (unit.stalled < patience && dot(flat(unit.velocity), unit.walk) < stalled_share * speed_squared)
        ++unit.stalled;
    if (unit.stalled < patience) return;
    const Vec2 sideways = unit.push - unit.walk * (dot(unit.walk, unit.push) / speed_squared);
    unit.push = limited(sideways, stalled_share * square_root(speed_squared) * world.caches.tick_seconds);
}

}  // namespace

void squeeze_past(const World& world, Unit& unit) {
    const bool stands = is_zero(unit.walk) || unit.no_move;
    // One that has begun to squeeze goes on until it is clear of the other, who would else throw it back.
    const bool is_pushed = stands || unit.stalled != 0 ? !is_zero(unit.push) : dot(unit.walk, unit.push) < 0;
    const bool by_wall = is_pushed && !is_free(land_of(world), flat(unit.position), 3 * unit.radius);
    if (by_wall && !stands) return press_on(world, unit);
    unit.stalled = 0;
    if (by_wall) stand_firm(world, unit);
}

}  // namespace throng

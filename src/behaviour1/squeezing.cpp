#include "behaviour1/squeezing.hpp"

#include "world/terrain_rules.hpp"

namespace throng::behaviour1 {
namespace {

constexpr float stalled_share = 0.25F;  // of its speed; any slower and it is being held up
constexpr double stall_seconds = 0.3;   // before it squeezes
constexpr float shuffle_speed = 0.5F;   // units a second: how fast one that stands in a passage gives way

// Whether walls on both sides leave it less than `room` to move in, across the direction `along`.
bool is_hemmed_in(UnitView unit, Vec2 along, float room) {
    const Vec2 here = flat(unit.position());
    const auto free_towards = [&](Vec2 side) {
        return dot(terrain_rules(unit.world()).slide(unit, side * room) - here, side);
    };
    const Vec2 side = across(direction_of(along));
    return free_towards(side) + free_towards(-side) < 0.99F * room;
}

// Otherwise a walker would drive it all the way down the passage.
void stand_firm(Unit unit) {
    const auto is_narrow = [&](Vec2 along) { return is_hemmed_in(unit, along, 3 * unit.radius()); };
    if (is_narrow(Vec2(1, 0)) || is_narrow(Vec2(0, 1)))
        unit.contact().push = limited(unit.contact().push, shuffle_speed * unit.world().tick_seconds());
}

void press_on(Unit unit) {
    const Vec2 walk = unit.intent().walk;
    Vec2& push = unit.contact().push;
    uint8_t& stalled = unit.motion().stalled;
    const float speed_squared = greater(length_squared(walk), negligible_squared);
    const auto patience = static_cast<uint8_t>(unit.rules().period(stall_seconds));
    if (is_hemmed_in(unit, walk, 2 * unit.radius())) stalled = patience;
    if (stalled < patience && dot(flat(unit.motion().velocity), walk) < stalled_share * speed_squared)
        ++stalled;
    if (stalled < patience) return;
    const Vec2 sideways = push - walk * (dot(walk, push) / speed_squared);
    push = limited(sideways, stalled_share * square_root(speed_squared) * unit.world().tick_seconds());
}

}  // namespace

void squeeze_past(Unit unit) {
    const Vec2 walk = unit.intent().walk;
    const Vec2 push = unit.contact().push;
    const bool stands = is_zero(walk) || unit.status().no_move;
    // One that has begun to squeeze goes on until it is clear of the other, who would else throw it back.
    const bool is_pushed = stands || unit.motion().stalled != 0 ? !is_zero(push) : dot(walk, push) < 0;
    const bool by_wall =
        is_pushed && !terrain_rules(unit.world()).is_free(unit, unit.position(), 3 * unit.radius());
    if (by_wall && !stands) return press_on(unit);
    unit.motion().stalled = 0;
    if (by_wall) stand_firm(unit);
}

}  // namespace throng::behaviour1

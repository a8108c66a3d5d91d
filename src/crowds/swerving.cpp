#include "crowds/swerving.hpp"

namespace throng {
namespace {

constexpr float slower = 0.85F;  // times its speed: it overtakes one that goes no faster
constexpr float abreast_cosine = 0.3F;
constexpr float head_on_cosine = -0.3F;
constexpr float dense_share =
    0.16F;                        // of the ground in view: a stream that covers less has gaps to go through
constexpr int most_of_a_few = 2;  // who come at it; more are a stream

// In the two radii. It turns for one that will pass within `berth`, or in a stream, on its right within
// `wrong_lane`.
constexpr float wrong_lane = 4;
constexpr float dead_ahead = 0.1F;  // so near to its line, it keeps right

// How two walkers will pass if neither turns.
struct Passing {
    float left = 0;     // how far to the walker's left the other will be, in their two radii
    float urgency = 0;  // from 0, if they will not meet soon, to 2 for a feather at a touch
};

Passing passing_of(const Mover& own, Vec2 way, const Mover& other, float sight) {
    const Vec2 offset = other.place - own.place;
    const Vec2 closing = own.wish - other.wish;
    const float speed = dot(own.wish, way);
    const float head_on = dot(closing, way);
    if (dot(offset, way) <= 0 || head_on < least_closing * speed) return {};
    const float closing_speed = length_of(closing);
    const Vec2 approach = closing / closing_speed;
    const float touch = own.radius + other.radius;
    const float ahead = dot(offset, approach);
    const float gap = greater(ahead - touch, 0.0F);
    // It may stop, or turn a corner, before they meet.
    if (touch == 0 || ahead <= 0 || gap >= sight || gap * speed > own.leg * closing_speed) return {};
    return {dot(offset, across(approach)) / touch,
            (1 - gap / sight) * (head_on / closing_speed) * 2 * share_by_mass(own, other)};
}

// From 1 for a square hit to 0 for one that passes at `clear` or more.
float squareness(float aside, float clear) { return greater(1 - aside / clear, 0.0F); }

}  // namespace

// It passes a few on whichever side is nearer. Against a stream it keeps right.
float swerve_of(const Crowded& self) {
    const Mover& own = self.own;
    const float sight = self.world.rules->world.swerve_distance;
    const Vec2 way = direction_of(own.wish);
    int64_t for_few = 0;
    int64_t for_stream = 0;
    int oncoming = 0;
    int64_t oncoming_area = 0;
    const Vec2 centre = own.place + way * (sight / 2);
    self.for_each_near(centre, sight / 2, [&](const Mover& other) {
        if (is_zero(other.wish) || other.id == own.target || other.target == own.id) return;
        if (length_squared(other.place - centre) >= squared(sight / 2 + other.radius)) return;
        const float alike = dot(own.onward, other.onward);
        // It does not weave in a queue, but it overtakes the slow.
        if (alike > (self.unit.crowding().jostled || other.is_resting ? 0 : abreast_cosine) &&
            (other.is_resting || length_squared(other.wish) > squared(slower) * length_squared(own.wish)))
            return;
        const auto [left, urgency] = passing_of(own, way, other, sight);
        if (urgency == 0 || meeting_of(self.world, own, other) == Meeting::none) return;
        const float turn = urgency * squareness(magnitude(left), berth);
        const int32_t to_nearer_side = quantise(left < -dead_ahead ? -turn : turn);
        const bool comes = alike < head_on_cosine;
        for_few += to_nearer_side;
        const float to_right = left < 0 ? urgency * squareness(-left, wrong_lane) : turn;
        for_stream += comes ? quantise(to_right) : to_nearer_side;
        oncoming += comes ? 1 : 0;
        oncoming_area += comes ? area_of({.radius = other.radius}) : 0;
    });
    const bool is_stream =
        oncoming > most_of_a_few && dequantise(oncoming_area) > dense_share * squared(sight / 2 + own.radius);
    const int64_t sum = is_stream ? for_stream : for_few;
    return clamped(dequantise(sum), -most_swerve, most_swerve);
}

}  // namespace throng

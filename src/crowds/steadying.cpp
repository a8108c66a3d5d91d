#include "crowds/steadying.hpp"

namespace throng {
namespace {

// Seconds of Crowding::shaken. Eight turns within 2 s leave it all but still.
constexpr double shake_of_turn = 0.6;
constexpr float harmless_shake = 1.5F;
constexpr float most_shake = 3;

constexpr float sharp_turn = -0.3F;  // a cosine
constexpr float least_turn = 0.4F;   // units a second: a walker that turns back more slowly only edges along
constexpr float least_change = 0.05F;  // of its radius, in the step that it is pushed to take

bool turns_sharply(const Crowded& self, Vec2 step) {
    const Mover& own = self.own;
    const float speed = length_of(step) * self.world.ticks_per_second();
    const float last_speed = length_of(own.velocity);
    return lesser(speed, last_speed) > least_turn &&
           dot(step, own.velocity) < sharp_turn * length_of(step) * last_speed;
}

// One that has come to rest stays so until the push on it changes.
bool bears(const Crowded& self, Vec2 step) {
    Vec2& strain = self.unit.crowding().strain;
    if (is_zero(strain)) return false;
    const float change = least_change * self.own.radius + length_of(strain) / 2;
    if (!walks(self.own) && !is_zero(step) && length_of(step - strain) < change) return true;
    strain = Vec2(0);
    return false;
}

}  // namespace

Vec2 steadied(const Crowded& self, Vec2 step) {
    Crowding& crowding = self.unit.crowding();
    if (crowding.shaken != 0) {
        if (bears(self, step)) return Vec2(0);
        --crowding.shaken;
    }
    if (dot(step, self.own.velocity) < 0 && (!walks(self.own) || turns_sharply(self, step))) {
        const Tick most = self.period(most_shake);
        crowding.shaken = static_cast<uint16_t>(lesser(crowding.shaken + self.period(shake_of_turn), most));
        if (crowding.shaken == most && !walks(self.own)) crowding.strain = step;
    }
    const float excess = static_cast<float>(crowding.shaken) * self.world.tick_seconds() - harmless_shake;
    if (excess <= 0) return step;
    const float calm = greater(1 - excess / (most_shake - harmless_shake), 0.0F);
    return is_zero(crowding.strain) ? limited(step, self.own.stride * calm * calm * calm) : Vec2(0);
}

}  // namespace throng

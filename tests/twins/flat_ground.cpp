// The short cuts that bodies take on flat ground with things built on it, against the general walker.
#include "math/random.hpp"
#include "motion/stance.hpp"
#include "motion/steps.hpp"
#include "support/catch.hpp"
#include "support/fill.hpp"
#include "twins/playing.hpp"

namespace test {
namespace {

using namespace throng;

Vec2 offset_of(Dice& dice, float most) {
    const float x = dice.between(-most, most);
    return {x, dice.between(-most, most)};
}

TEST_CASE("a point that a cover mask calls clear is clear, however far out and however it wraps") {
    Dice dice(1, 0, Purpose::spread);
    const Vec2 middle = GENERATE(Vec2(0), Vec2(65'000, -65'000));
    std::vector<Rect> covers;
    CoverMask mask;
    for (int n = 0; n < 30; ++n) {
        const Vec2 corner = middle + offset_of(dice, 100);
        covers.push_back({corner, corner + Vec2(n == 0 ? 200 : dice.between(0, 9), dice.between(0, 9))});
        mask.add(covers.back());
    }
    int clear = 0;
    for (int n = 0; n < 5000; ++n) {
        const Vec2 point = covers[dice.below(30)].min + offset_of(dice, 4);
        if (!mask.is_clear_with(CoverMask(), point)) continue;
        ++clear;
        REQUIRE(std::none_of(covers.begin(), covers.end(), [&](const Rect& cover) {
            return contains(grown(cover, CoverMask::clearance), point);
        }));
    }
    CHECK(clear > 500);
}

TEST_CASE("a step or a glide that is taken at a glance ends where the general walker's would") {
    const std::string map = GENERATE("three_lanes", "walled_lanes");
    const std::string commands =
        GENERATE("", R"({"at": 0, "do": "add_obstacle", "box": {"min": [-30, 0, -1], "max": [30, 3, 1]}})");
    const std::string scenario = fill(
        R"({"behaviour": 2, "map": "$1", "commands": [$2], "units": [
            {"kind": "hero", "team": "blue", "count": 150, "spread": [120, 0, 120]},
            {"kind": "hero", "team": "blue", "count": 50, "spread": [120, 0, 120], "stats": {"radius": 1.1}}]})",
        map, commands);
    Dice dice(1, 0, Purpose::spread);
    std::array<int, 2> glances{};
    std::array<int, 2> glides{};
    play(scenario, 24, [&](const World& world) {
        const OwnedSimulation copy = about_to_decide(world);
        for_each_unit(*copy, copy->rosters().of(Kind::hero), [&](Unit unit) {
            constexpr Tick steps = 20;
            const Motion start = unit.motion();
            const Vec2 velocity = offset_of(dice, 9);
            const Vec2 step = velocity * world.tick_seconds();
            const bool can_glide = is_level_and_clear(unit, step, steps);
            ++glides[can_glide ? 1 : 0];
            for (Tick n = 0; n < steps; ++n) {
                const Motion before = unit.motion();
                const bool has_stepped = step_on_bare_ground(unit, velocity);
                ++glances[has_stepped ? 1 : 0];
                const Motion fast = std::exchange(unit.motion(), before);
                step_on_level(unit, velocity);
                const Motion& slow = unit.motion();
                if ((has_stepped && (fast.position != slow.position || fast.velocity != slow.velocity)) ||
                    (can_glide && slow.position != before.position + lifted(step)))
                    FAIL("unit " << unit.id() << " differs at step " << n << " of tick " << world.tick);
            }
            unit.motion() = start;
        });
    });
    CHECK(std::min({glances[0], glances[1], glides[0], glides[1]}) > 20);
}

}  // namespace
}  // namespace test

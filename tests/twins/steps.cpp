// The short cuts that bodies take on a bare plain, against the long way.
#include "behaviour1/movement.hpp"
#include "motion/knockback.hpp"
#include "motion/walking.hpp"
#include "record/diff.hpp"
#include "support/brute_force.hpp"
#include "support/catch.hpp"
#include "support/melee.hpp"
#include "twins/playing.hpp"

namespace test {
namespace {

using namespace throng;
using throng::UnitView;

std::string differences_between(const World& a, const World& b) {
    Diff diff;
    diff_fields(a, b, diff);
    return text_of(diff);
}

// Behaviour 1 turns the part of a walk that presses into a push along the edge.
Vec2 sidestepped(Vec2 walk, Vec2 push, float grain) {
    const float size = length_of(push);
    const Vec2 outward = push * (1 / size);
    const float speed = length_of(walk);
    const float along = dot(walk, across(outward));
    const float turn = std::min(0.1F + magnitude(along) / std::max(speed, 1e-6F), 1.0F);
    const Vec2 aside = outward + across(outward) * (along * size < -speed * grain ? -turn : turn);
    return limited(walk + aside * std::min(-dot(walk, push) / size, size), speed);
}

// Every body takes the whole step, whether it is free, at rest or near the bounds.
void take_soft_step(Unit unit) {
    const World& world = unit.world();
    const Status& status = unit.status();
    const float rate = world.ticks_per_second();
    if (!is_zero(unit.intent().facing) && !status.no_move)
        unit.motion().heading = lifted(unit.intent().facing);
    Vec2 velocity = status.no_move || status.knocked ? Vec2(0) : unit.intent().walk;
    if (const Vec2 push = unit.contact().push * rate; !is_zero(push)) {
        const bool presses = dot(velocity, push) < 0;
        if (presses) velocity = sidestepped(velocity, push, dequantise(1) * rate);
        velocity += limited(push, world.rules->world.push_speed);
        if (presses) velocity = (velocity + flat(unit.motion().velocity)) * 0.5F;
    }
    if (status.knocked) velocity += flat(take_knock(unit) * rate);
    const Vec2 to = flat(unit.position()) + velocity * world.tick_seconds();
    end_step(unit, velocity, lifted(kept_within(flat(world.rules->bounds), to)));
}

TEST_CASE("behaviour 1's free and resting bodies end where the whole step would take them") {
    const Melee melee =
        GENERATE(Melee{.each = 3, .side = 20, .ticks = 60}, Melee{.each = 20, .side = 50, .ticks = 10},
                 Melee{.each = 3, .centres = {{65'536, 0, -65'536}}, .ticks = 30});
    int free = 0;
    int resting = 0;
    int pushed = 0;
    play(scenario_of(melee, 1), melee.ticks, [&](const World& world) {
        const OwnedSimulation fast = about_to_decide(world);
        const OwnedSimulation plain = about_to_decide(world);
        for (Simulation* copy : {fast.get(), plain.get()}) behaviour_of(*copy).decide(*copy);
        behaviour1::move_bodies(*fast);
        for_each_unit(*plain, [&](Unit unit) {
            if (!brute::is_body(unit)) return;
            ++(!is_zero(unit.contact().push) ? pushed : is_zero(unit.intent().walk) ? resting : free);
            take_soft_step(unit);
        });
        REQUIRE(differences_between(*fast, *plain) == "");
    });
    CHECK(std::min({free, resting, pushed}) > 10);
}

TEST_CASE("on a bare plain, each short cut gives what the rules for terrain would") {
    const Melee melee{.each = 3, .side = 20, .ticks = 30, .more_keys = GENERATE("", R"("behaviour": 2,)")};
    std::string scenario = scenario_of(melee, 2);
    // In behaviour 2 a tower is terrain.
    for (size_t at = 0; (at = scenario.find(R"("tower", "type": "outer")")) != std::string::npos;)
        scenario.replace(at, 24, R"("hero")");
    play(scenario, melee.ticks, [&](const World& world) {
        REQUIRE(!world.has_terrain());
        const OwnedSimulation copy = about_to_decide(world);
        const TerrainRules& long_way = terrain_rules(*copy);
        for_each_unit(*copy, [&](Unit unit) {
            const UnitView other(*copy,
                                 static_cast<Slot>(mixed(unit.id() + world.tick) % copy->units.size()));
            if (!brute::is_body(unit) || !brute::is_body(other)) return;
            CAPTURE(melee.more_keys, world.tick, unit.id(), other.id());
            const Vec3 here = unit.position();
            const Vec3 goal = lifted(flat(other.position()));
            REQUIRE(can_see(unit, other) == long_way.can_see(unit, other));
            REQUIRE(long_way.can_hit(unit, other));
            REQUIRE(has_straight_way(unit, goal) == long_way.has_straight_way(unit, goal));
            REQUIRE(is_in_line(unit, here, goal) == long_way.is_in_line(unit, here, goal));
            REQUIRE(shuns(unit, flat(goal)) == long_way.shuns(unit, flat(goal)));
            REQUIRE(is_beside(unit, goal, 1) == long_way.is_beside(unit, goal, 1));
            REQUIRE((nearest_free_spot(unit, other.position()) ==
                     long_way.nearest_free_spot(unit, other.position())));
            REQUIRE((within_reach(unit, here, goal) == long_way.within_reach(unit, here, goal)));

            // The host may have left it in the air.
            if (here.y != 0) return;
            const Motion before = unit.motion();
            const Vec2 velocity = flat(goal - here);
            end_step(unit, velocity, lifted(flat(here) + velocity * world.tick_seconds()));
            const Motion fast = std::exchange(unit.motion(), before);
            long_way.take_step(unit, velocity);
            const Motion slow = std::exchange(unit.motion(), before);
            REQUIRE((fast.position == slow.position && fast.velocity == slow.velocity));
        });
    });
}

// So many far units make the grids sort bodies into cells. Asleep, they leave a few to be scanned one by one.
TEST_CASE("solid bodies move the same whether they are few or in a grid") {
    const Melee melee{
        .each = 5,
        .side = 14,
        .ticks = 60,
        .more_units =
            R"({"name": "far", "kind": "hero", "count": 170, "position": [900, 0, 0], "spread": [200, 0, 200]},)",
        .more_keys = R"("behaviour": 2,)"};
    const std::string scenario = scenario_of(melee, GENERATE(1U, 2U));
    Sim many(scenario);
    Sim few(scenario);
    few.command(R"({"do": "sleep", "unit": "far"})");
    for (int tick = 0; tick < melee.ticks; tick += 10) {
        many.step(10);
        for (const test::UnitView& unit : few.step(10).units()) {
            if (unit.position.x > 700) continue;
            CAPTURE(tick, unit.id);
            REQUIRE(many[unit.id].position == unit.position);
            REQUIRE(many[unit.id].hp == unit.hp);
        }
    }
}

}  // namespace
}  // namespace test

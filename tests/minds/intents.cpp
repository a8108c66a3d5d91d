// What a unit waits for, and where it is going.
#include "minds/creatures.hpp"

using namespace test;
using namespace test::creatures;

namespace {

throng_intent intent_of(const Sim& sim, std::string_view name) {
    throng_intent intent{};
    REQUIRE(throng_world_get_unit_intent(sim.world(), sim.id(std::string(name)), &intent, sizeof intent,
                                         nullptr) == THRONG_OK);
    return intent;
}

std::string wait_of(const Sim& sim, std::string_view name = "it") {
    return throng_wait_get_name(intent_of(sim, name).waits_for);
}

// Steps until it waits for that. False if it does not within 20 s.
bool comes_to_wait_for(Sim& sim, std::string_view what, std::string_view name = "it") {
    for (int tick = 0; tick < 600; ++tick) {
        if (wait_of(sim.step(), name) == what) return true;
    }
    return false;
}

}  // namespace

TEST_CASE("one that stands idle waits for a target, an order or its owner, in any behaviour") {
    const int behaviour = GENERATE(1, 2);
    Sim sim(fill(R"({"behaviour": $1, "units": [$2]})", behaviour,
                 unit("ann", "hero", {}) + unit("it", "monster", {60, 0, 0}) +
                     unit("rex", "wolf", {2, 0, 0}, R"("type": "normal", "owner": "ann",)")));
    sim.step();
    CHECK(wait_of(sim) == "target");
    CHECK(wait_of(sim, "ann") == "order");
    CHECK(wait_of(sim, "rex") == "guide");
    CHECK(intent_of(sim, "ann").has_destination == 0);

    send(sim, "ann", {-9, 0, 4});
    sim.command(R"({"do": "sit", "unit": "rex"})").step();
    const throng_intent walking = intent_of(sim, "ann");
    CHECK(wait_of(sim, "ann") == "nothing");
    CHECK((walking.has_destination == 1 && walking.destination.x == -9 && walking.destination.z == 4));
    CHECK(wait_of(sim, "rex") == "order");
}

TEST_CASE("a wait that has an end gives the tick on which it is over") {
    Sim sim(world(beasts(R"("attack_speed": 0.5, "respawn_seconds": 3)"),
                  beast() + dummy("ann", "hero", {1, 0, 0})));
    const std::string what = GENERATE("swing", "effect", "respawn");
    CAPTURE(what);
    if (what == "effect")
        sim.command(R"({"do": "add_effect", "unit": "it", "effect": "stun", "seconds": 2})");
    if (what == "respawn") hurt(sim, "it", "ann", 1e5);
    REQUIRE(comes_to_wait_for(sim, what));
    const int64_t until = intent_of(sim, "it").until;
    REQUIRE(until > sim.tick() + 30);
    CHECK(wait_of(sim.step(static_cast<int>(until - sim.tick() - 2))) == what);
    CHECK(intent_of(sim.step(2), "it").until != until);
}

TEST_CASE("one that wanders pauses, and then goes to the spot that it names") {
    Sim sim(world(beasts(R"("goals": [{"do": "wander", "radius": 8}])"), beast()));
    REQUIRE(comes_to_wait_for(sim, "pause"));
    const int64_t until = intent_of(sim, "it").until;
    REQUIRE(comes_to_wait_for(sim, "nothing"));
    CHECK(sim.tick() == until);
    const throng_vec3 spot = intent_of(sim, "it").destination;
    REQUIRE(comes_to_wait_for(sim, "pause"));
    CHECK(std::hypot(sim["it"].position.x - spot.x, sim["it"].position.z - spot.z) < 1);
}

TEST_CASE("one that is shut out waits for a way, and one that is asleep to wake") {
    Sim sim(scene(plain(pen(5, -2, 9, 2)), unit("it", "hero", {})));
    send(sim, "it", {7, 0, 0});
    CHECK(comes_to_wait_for(sim, "way"));
    CHECK(wait_of(sim.command(R"({"do": "sleep", "unit": "it"})").step()) == "waking");
}

TEST_CASE("one that has given up on a target names it") {
    Sim sim(scene(meadow(blocks("glass", {4, 0, -32}, {1, 8, 64})),
                  unit("it", "monster", {}) + dummy("ann", "hero", {9, 0, 0})));
    CHECK(intent_of(sim.run(1), "it").left_alone == 0);
    CHECK(intent_of(sim.run(5), "it").left_alone == sim.id("ann"));
}

TEST_CASE("of a crowd round one target, some wait for room") {
    Sim sim(world(beasts(R"("damage": 1)"),
                  beast({6, 0, 0}, R"("count": 40, "spread": [6, 0, 6],)") + dummy("ann", "hero", {})));
    int waiting = 0;
    for (const UnitView& one : sim.run(8).named("it")) {
        throng_intent intent{};
        REQUIRE(throng_world_get_unit_intent(sim.world(), one.id, &intent, sizeof intent, nullptr) ==
                THRONG_OK);
        if (intent.waits_for != THRONG_WAIT_ROOM) continue;
        ++waiting;
        CHECK(one.target == sim.id("ann"));
    }
    CHECK((waiting > 0 && waiting < 40));
}

TEST_CASE("one that a foe keeps out of a passage waits for bodies to move") {
    Sim sim(scene(plain(wall(0, 0.7, 6, 200) + wall(0, -200, 6, -0.7)),
                  unit("it", "hero", {-3, 0, 0}, R"("team": "blue",)") +
                      dummy("bob", "hero", {3, 0, 0}, R"("team": "red",)")));
    send(sim, "it", {9, 0, 0});
    CHECK(comes_to_wait_for(sim, "bodies"));
}

TEST_CASE("a bot waits for its minions, and retreats to wait for health") {
    Sim sim(
        world(no_waves,
              unit("it", "hero", {-45, 0, 0}, R"("team": "blue", "control": "bot", "stats": {"hp": 1000},)") +
                  unit("m", "minion", {20, 0, 0},
                       R"("team": "red", "lane": "mid", "stats": {"move_speed": 0.01},)"),
              one_lane));
    REQUIRE(comes_to_wait_for(sim, "minions"));
    CHECK(intent_of(sim, "it").retreats == 0);
    CHECK(intent_of(sim, "m").destination.x == -30);
    hurt(sim, "it", "m", 950);
    CHECK(intent_of(sim.run(1), "it").retreats == 1);
    CHECK(comes_to_wait_for(sim, "health"));
}

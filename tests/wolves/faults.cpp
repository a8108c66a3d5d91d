// Faults that are common in pet AI, and that these wolves must not have.
#include "kennel.hpp"

using namespace test;

namespace {

std::string thirty(std::string_view type, double x) {
    return pet("w", type, x, 0, R"(, "count": 30, "spread": [8, 0, 8])");
}

// By wolf, for all that are called "w".
std::map<throng_id, Track> tracks_of(Sim& sim, double seconds) {
    std::map<throng_id, Track> tracks;
    sim.run(seconds, [&] {
        for (const UnitView& wolf : sim.named("w")) tracks[wolf.id].push_back(wolf);
    });
    return tracks;
}

// In ticks, leaving out the first stay and the last.
size_t shortest_stay(const Track& track) {
    size_t shortest = track.size();
    size_t began = 0;
    for (size_t tick = 1; tick < track.size(); ++tick) {
        if (track[tick].state == track[tick - 1].state) continue;
        if (began != 0) shortest = std::min(shortest, tick - began);
        began = tick;
    }
    return shortest;
}

// How often it swerved by more than 1 a second, and straight back on the next tick.
size_t shudders(const Track& track) {
    size_t count = 0;
    for (size_t tick = 2; tick < track.size(); ++tick) {
        const double before = track[tick - 1].velocity.z - track[tick - 2].velocity.z;
        const double after = track[tick].velocity.z - track[tick - 1].velocity.z;
        if (std::abs(before) > 1 && std::abs(after) > 1 && before * after < 0) ++count;
    }
    return count;
}

}  // namespace

TEST_CASE("a wolf does not flicker between follow and idle") {
    const int rate = GENERATE(10, 30, 60);
    const double speed = GENERATE(1.0, 4.5, 5.9);
    for (const Personality& is : personalities()) {
        CAPTURE(rate, speed, is.type);
        Sim sim(scene({owner(speed), pet("rex", is.type, -2)}, fill(R"(, "tick_rate": $1)", rate)));
        const Track track = tell_to(sim, "move", "ann", 500).track("rex", 20);
        CHECK(static_cast<double>(shortest_stay(track)) / rate >= 0.5);
        CHECK(distance(track.back(), sim["ann"]) < is.follows_at + 1);
    }
}

TEST_CASE("a wolf does not flicker between sit and flee") {
    Sim sim(scene(
        {owner(), pet("rex", "pacifist", 3), unit("z", "monster", 4.4, 0, R"(, "stats": {"damage": 0.1})")}));
    hurt(tell(sim, "sit", "rex"), "rex", 27.5, "z");
    const Track sitting = sim.track("rex", 20);
    REQUIRE(sim["rex"].hp < 12);
    CHECK(states_of(sitting) == Words{"sit"});
    CHECK(farthest(sitting, {3, 0, 0}) == 0);
    CHECK(states_of(tell(sim, "follow", "rex").track("rex", 20)) == Words{"flee"});
    CHECK(states_of(tell(sim, "sit", "rex").track("rex", 20)) == Words{"sit"});
}

TEST_CASE("a wolf does not flicker between chase and return at the edge of its limit") {
    const std::string order = GENERATE(as<std::string>(), "follow", "guard");
    const double limit = GENERATE(10, 12, 15);
    CAPTURE(order, limit);
    Sim sim(scene({owner(), pet("rex", "aggressive", 1.2), dummy("z", "monster", limit + 4)},
                  fill(R"(, "game_rules": {"bd_aggro_chase_dist": $1})", limit)));
    const Words states = states_of(tell(sim, order, "rex").track("rex", 60));
    CHECK(std::count(states.begin(), states.end(), "chase") == 1);
    CHECK(std::count(states.begin(), states.end(), "return") == 1);
    CHECK_FALSE(tell_to(sim, "place", "z", 3).run(15).targets("rex").empty());
}

TEST_CASE("wolves that crowd round one foe do not flicker between chase and attack") {
    Sim sim(
        scene({owner(), pet("w", "aggressive", 4, 0, R"(, "count": 12, "spread": [4, 0, 8])"), rival(12)}));
    size_t changes = 0;
    for (const auto& [id, track] : tracks_of(sim.run(3), 10)) changes += states_of(track).size() - 1;
    CHECK(changes <= 12);
    CHECK(sim.events("attack").size() >= 12 * 10);
}

TEST_CASE("a healthy wolf with 4 hp is not hurt, and one at exactly 30% does not flee") {
    const std::string timid =
        R"(, "game_rules": {"bd_aggro_flee_chance": 100, "bd_normal_flee_chance": 100})";
    Sim runt(scene(
        {owner(), pet("rex", "aggressive", 2, 0, R"(, "inbred": true, "wolf_data": "{gift_merits: 10}")")},
        timid));
    REQUIRE(runt["rex"].hp == 4);
    CHECK(states_of(runt.track("rex", 2)) == Words{"idle"});
    CHECK(runt.events("gift").size() == 1);

    for (const Personality& is : personalities()) {
        for (const bool inbred : {false, true}) {
            CAPTURE(is.type, inbred);
            Sim sim(scene({owner(), pet("rex", is.type, 2, 0, inbred ? R"(, "inbred": true)" : "")}, timid));
            CHECK(hurt(sim, "rex", 0.7 * sim["rex"].max_hp).run(1).events("flee").empty());
            CHECK(hurt(sim, "rex", 0.001).run(1).events("flee").size() == 1);
        }
    }
}

TEST_CASE("a wolf that changes owner keeps no post, pack or target") {
    const std::string bob = dummy("bob", "hero", 0, 40, R"(, "team": "blue")");
    SECTION("a guard in a fight") {
        Sim sim(scene({owner(), bob, pet("rex", "normal", 5), dummy("z", "monster", 9)}));
        REQUIRE(tell(sim, "guard", "rex").run(2)["rex"].target == sim.id("z"));
        CHECK(tame(sim, "rex", "bob").step()["rex"].target == 0);
        CHECK(sim.wolf("rex").order == THRONG_WOLF_ORDER_FOLLOW);
        CHECK_THAT(sim.wolf_data("rex"), ContainsSubstring("is_guarding: 0b, guard_x: 0,"));
        CHECK(states_of(hurt(sim, "ann", 1, "z").track("rex", 10)) == Words{"follow", "idle"});
        CHECK(distance(sim["rex"], sim["bob"]) <= 2);
    }
    SECTION("a pack's follower, and then its leader") {
        Sim sim(scene({bob, wild("alpha", "normal", 0), wild("beta", "normal", 2), wild("gamma", "normal", 4),
                       wild("delta", "normal", 6)}));
        REQUIRE(sim.run(1)["beta"].leader == sim.id("alpha"));
        CHECK(tame(sim, "beta", "bob").run(2)["beta"].leader == 0);
        tame(sim, "alpha", "bob").run(2);
        CHECK(sim["alpha"].raw.follower_count == 0);
        CHECK(sim["gamma"].leader == 0);
        CHECK(sim["delta"].leader == sim.id("gamma"));
    }
}

TEST_CASE("whatever becomes of an owner, followers are not lost, and sitters and guards do not move") {
    // On a map, so that the owner respawns, and in its jungle, far from every tower.
    Sim sim(scene(
        {owner(), pet("follower", "normal", 2), pet("sitter", "normal", 0, 5), pet("guard", "normal", 0, -5)},
        R"(, "map": {"lanes": [{"name": "mid", "waypoints": [[-300, 0, 300], [300, 0, 300]]}], "bases": {
        "blue": {"position": [-300, 0, 300], "crystal": {"position": [-295, 0, 300]}},
        "red": {"position": [300, 0, 300], "crystal": {"position": [295, 0, 300]}}}})"));
    tell(sim, "sit", "sitter");
    tell(sim, "guard", "guard").step();
    SECTION("placed 200 away") {
        CHECK(distance(tell_to(sim, "place", "ann", 200).run(1)["follower"], Point{200, 0, 0}) <= 3);
    }
    SECTION("dead, and then respawned") {
        REQUIRE(hurt(sim, "ann", 5000).run(5)["ann"].state == "dead");
        CHECK(sim["follower"].position == Point{2, 0, 0});
        REQUIRE(sim.run_until([&] { return sim["ann"].state != "dead"; }, 20));
        CHECK(distance(sim.run(1)["follower"], Point{-300, 0, 300}) <= 3);
        for (const UnitView& wolf : sim.units(THRONG_KIND_WOLF)) CHECK(wolf.owner == sim.id("ann"));
    }
    SECTION("removed") {
        tell(sim, "remove", "ann").run(5);
        CHECK(sim["follower"].position == Point{2, 0, 0});
        for (const UnitView& wolf : sim.units(THRONG_KIND_WOLF)) {
            CHECK(wolf.state == "sit");
            CHECK(wolf.owner == 0);
        }
        sim.command(
            R"({"do": "spawn", "name": "bob", "kind": "hero", "team": "red", "position": [20, 0, 0]})");
        tame(sim, "follower", "bob").run(5);
        CHECK(distance(sim["follower"], sim["bob"]) <= 2);
    }
    CHECK(sim["sitter"].position == Point{0, 0, 5});
    CHECK(sim["guard"].position == Point{0, 0, -5});
}

TEST_CASE("thirty wolves at one owner's heel settle, and none rests on another") {
    const int rate = GENERATE(10, 30, 60);
    const double from = GENERATE(0, 25, 200);
    const std::string type = GENERATE(as<std::string>(), "normal", "pacifist");
    CAPTURE(rate, from, type);
    Sim sim(scene({owner(4.5), thirty(type, from)}, fill(R"(, "tick_rate": $1, "seed": $1)", rate)));
    const std::vector<UnitView> wolves = sim.run(15).named("w");
    double stirred = 0;
    for (const auto& [id, track] : tracks_of(sim, 1)) {
        REQUIRE(states_of(track) == Words{"idle"});
        stirred = std::max(stirred, farthest(track, track[0].position));
    }
    CHECK(stirred < 0.01);
    double overlap = 0;
    for (const UnitView& a : wolves) {
        REQUIRE(distance(a, sim["ann"]) < 10);
        for (const UnitView& b : wolves) {
            if (a.id < b.id)
                overlap =
                    std::max(overlap, 0.4 * (sim.wolf(a.id).scale + sim.wolf(b.id).scale) - distance(a, b));
        }
    }
    CHECK(overlap < 0.05);
}

TEST_CASE("thirty wolves behind a walking owner keep up, and neither flicker nor shudder") {
    const std::string type = GENERATE(as<std::string>(), "normal", "pacifist");
    Sim sim(scene({owner(4.5), thirty(type, -6)}));
    size_t shuddering_ticks = 0;
    for (const auto& [id, track] : tracks_of(tell_to(sim, "move", "ann", 500).run(3), 15)) {
        CAPTURE(type, id);
        CHECK(shortest_stay(track) >= 6);
        CHECK(distance(track.back(), sim["ann"]) < 12);
        shuddering_ticks += shudders(track);
    }
    CHECK(shuddering_ticks < 30 * 450 / 50);
}

TEST_CASE("two auras heal and shield no more than one") {
    Sim sim(scene({owner(0, R"(, "hp": 500)"), pet("one", "pacifist", 2), pet("two", "pacifist", -2)}));
    tell_to(sim, "guard", "one", 0).run(1);
    CHECK(tell_to(sim, "guard", "two", 0).run(24)["ann"].hp == 510);
    CHECK(hurt(sim, "ann", 10).step()["ann"].hp == 502);
}

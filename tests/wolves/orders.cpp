// Where a wolf goes in peace: following, packs, sitting, guarding, the aura and storms.
#include "kennel.hpp"

using namespace test;

TEST_CASE("a wolf starts at its follow distance, runs at 6, and stops within 2") {
    const int rate = GENERATE(10, 30, 240);
    for (const Personality& is : personalities()) {
        CAPTURE(rate, is.type);
        Sim sim(scene(
            {owner(), pet("comes", is.type, is.follows_at), pet("stays", is.type, 0.05 - is.follows_at)},
            fill(R"(, "tick_rate": $1)", rate)));
        const Track track = sim.track("comes", 3);
        CHECK(states_of(track) == Words{"follow", "idle"});
        CHECK(track.front().speed == about(6));
        CHECK(track.back().position.x == about(1.9, 0.1));
        CHECK(sim["stays"].position.x == about(0.05 - is.follows_at));
    }
}

TEST_CASE("more than 64 from its owner it teleports to a free spot within 3") {
    for (int seed = 1; seed <= 20; ++seed) {
        Sim sim(scene({owner(), pet("leaps", "normal", 64.1), pet("runs", "normal", -64)},
                      fill(R"(, "seed": $1)", seed)));
        const UnitView leaps = sim.step()["leaps"];
        CHECK(distance(leaps, sim["ann"]) <= 3);
        CHECK(distance(leaps, sim["ann"]) >= 0.4 + 0.4 * sim.wolf("leaps").scale);
        CHECK(leaps.jumped);
        CHECK(sim.events("teleport", "leaps").at(0).other == sim.id("ann"));
        CHECK(sim["runs"].position.x == about(-63.8));
    }
}

TEST_CASE("wild wolves of any personalities run in packs of up to 16") {
    Sim sim(scene({unit("w", "wolf", 0, 0, R"(, "count": 20, "spread": [20, 0, 20])")}));
    sim.run(1);
    for (const UnitView& wolf : sim.units())
        CHECK(wolf.leader == (wolf.id == 1 || wolf.id == 17 ? 0 : wolf.id < 17 ? 1 : 17));
    const Track lead = sim.track("w", 30);
    CHECK(farthest(lead, lead[0].position) > 10);
    for (const UnitView& wolf : sim.units()) {
        if (wolf.leader != 0) CHECK(distance(wolf, sim[wolf.leader]) < 12);
    }
}

TEST_CASE("a wild wolf teleports to its pack, unless it flees") {
    Sim sim(scene({wild("alpha", "normal", 0, 0, R"(, "stats": {"move_speed": 0})"),
                   wild("calm", "normal", 3), wild("rex", "pacifist", -3), rival(0, 2)}));
    hurt(sim.run(1), "rex", 30, "foe").run(8);
    CHECK(distance(sim["rex"], sim["alpha"]) > 12);
    CHECK(sim.events("teleport").empty());
    tell(sim, "remove", "foe");
    tell_to(sim, "place", "calm", 30).step(2);
    CHECK(distance(sim["calm"], sim["alpha"]) <= 4);
}

TEST_CASE("a wild wolf does not teleport to its pack while it fights or returns") {
    Sim sim(scene({wild("alpha", "pacifist", 0, 0, R"(, "stats": {"move_speed": 0, "damage": 0})"),
                   wild("rex", "normal", 3), rival(17)}));
    hurt(sim.run(1), "rex", 1, "foe").run(5);
    CHECK(sim["rex"].state == "attack");
    CHECK(distance(sim["rex"], sim["alpha"]) > 12);
    tell_to(sim, "place", "foe", 60);
    REQUIRE(sim.run_until([&] { return sim["rex"].state == "return"; }, 5));
    REQUIRE(sim.run_until([&] { return sim["rex"].state != "return"; }, 5));
    CHECK(sim.events("teleport").empty());
}

TEST_CASE("a pack answers a blow on any member, even one that kills its leader") {
    const std::string victim = GENERATE(as<std::string>(), "alpha", "beta");
    const double amount = GENERATE(1, 100);
    Sim sim(scene({wild("alpha", "normal", 0), wild("beta", "normal", 3), wild("gamma", "pacifist", -3),
                   wild("delta", "normal", 0, 3), rival(0, -6)}));
    hurt(sim.run(1), victim, amount, "foe").step(2);
    CHECK(sim["gamma"].target == sim.id("foe"));
    CHECK(sim["delta"].target == sim.id("foe"));
}

TEST_CASE("a sitting wolf stays put whatever happens") {
    Sim sim(scene({owner(4), pet("rex", "aggressive", 3), rival(5)}, R"(, "weather": "thunder")"));
    tell(sim, "sit", "rex");
    tell(sim, "knockback", "rex", R"(, "by": [3, 0, 0])");
    tell(sim, "attack", "rex", R"(, "target": "foe")");
    tell_to(sim, "move", "rex", 9);
    hurt(sim, "ann", 1, "foe");
    hurt(sim, "rex", 9, "foe");
    const Track track = tell_to(sim, "move", "ann", 90).track("rex", 30);
    CHECK(states_of(track) == Words{"sit"});
    CHECK(farthest(track, {3, 0, 0}) == 0);
    CHECK(sim.targets("rex").empty());
    CHECK(refusals(sim) == Words{"cannot_move", "cannot_attack", "cannot_move"});
    tell(sim, "follow", "rex").step();
    CHECK(distance(sim["rex"], sim["ann"]) <= 3);
}

TEST_CASE("each order is reported, can be read back, and is for wolves alone") {
    Sim sim(scene({owner(), pet("rex", "normal", 2)}));
    CHECK(sim.wolf("rex").order == THRONG_WOLF_ORDER_FOLLOW);
    CHECK(tell(sim, "sit", "rex").step().wolf("rex").order == THRONG_WOLF_ORDER_SIT);
    CHECK(tell_to(sim, "guard", "rex", 7, 8).step().wolf("rex").order == THRONG_WOLF_ORDER_GUARD);
    CHECK(point_of(sim.wolf("rex").post) == Point{7, 0, 8});
    CHECK(tell(sim, "follow", "rex").step().wolf("rex").order == THRONG_WOLF_ORDER_FOLLOW);
    const std::vector<EventView> orders = sim.events("order", "rex");
    REQUIRE(orders.size() == 3);
    CHECK(Words{orders[0].detail, orders[1].detail, orders[2].detail} == Words{"sit", "guard", "follow"});
    CHECK(orders[1].vector == Point{7, 0, 8});
    for (const char* verb : {"sit", "guard", "follow"}) tell(sim, verb, "ann");
    CHECK(refusals(sim.step()) == Words(3, "wrong_kind"));
}

TEST_CASE("a guard goes to its post, and all the way round it at 80% of its radius") {
    const int rate = GENERATE(10, 30, 60);
    for (const Personality& is : personalities()) {
        CAPTURE(rate, is.type);
        Sim sim(scene({owner(), pet("rex", is.type, 2)}, fill(R"(, "tick_rate": $1)", rate)));
        const Track track = tell_to(sim, "guard", "rex", 100).run(30).track("rex", 35);
        const double round = 0.8 * is.patrol;
        CHECK(states_of(track) == Words{"guard"});
        CHECK(farthest(track, {100, 0, 0}) <= round + 0.011);
        CHECK(closest(track, {100, 0, 0}) >= 0.95 * round);
        for (const Point side : {Point{100 + round, 0, 0}, Point{100 - round, 0, 0}, Point{100, 0, round}})
            CHECK(closest(track, side) < 0.4);
    }
}

TEST_CASE("normal and aggressive guards attack a hostile that they detect, and go back") {
    for (const Personality& is : personalities()) {
        CAPTURE(is.type);
        Sim sim(scene({owner(), pet("rex", is.type, 100), dummy("z", "monster", 115.5, 0, R"(, "hp": 8)")}));
        tell(sim, "guard", "rex").run(15);
        CHECK(sim.exists("z") == (is.type == "pacifist"));
        CHECK(farthest(sim.track("rex", 5), {100, 0, 0}) <= is.patrol + 0.011);
    }
}

TEST_CASE("guards that share a fixed post come to rest beside each other") {
    Sim sim(scene({owner(), pet("w", "normal", 5, 0, R"(, "count": 5, "spread": [4, 0, 4])")}));
    tell_to(sim, "guard", "w", 0).run(10);
    for (const UnitView& wolf : sim.named("w")) {
        CHECK(distance(wolf, Point{}) < 3);
        CHECK(farthest(sim.track(wolf.id, 1), wolf.position) < 0.001);
    }
}

TEST_CASE("a guarding pacifist's owner regains 1 hp each 2.5 s and takes 20% less, but for true damage") {
    const int rate = GENERATE(10, 30, 60);
    Sim sim(
        scene({owner(0, R"(, "hp": 500)"), pet("rex", "pacifist", 2)}, fill(R"(, "tick_rate": $1)", rate)));
    CHECK(tell_to(sim, "guard", "rex", 0).run(25)["ann"].hp == 510);
    CHECK(sim.effects("ann") == Words{"regeneration", "resistance"});
    for (const char* type : {"physical", "magic", "true"})
        tell(sim, "damage", "ann", fill(R"(, "amount": 10, "damage_type": "$1")", type));
    CHECK(sim.step()["ann"].hp == 510 - 8 - 8 - 10);
}

TEST_CASE("the aura is a guarding pacifist's, for its own owner, within 3") {
    const auto blessed = [](std::string_view type, std::string_view order, double x) {
        Sim sim(scene({owner(), dummy("bob", "hero", x, 1.5, R"(, "team": "blue")"),
                       pet("rex", type, x, 0, R"(, "stats": {"patrol_radius": 0})")}));
        tell(sim, order, "rex").run(1);
        CHECK(sim.effects("bob").empty());
        return !sim.effects("ann").empty();
    };
    CHECK(blessed("pacifist", "guard", 3));
    CHECK_FALSE(blessed("pacifist", "guard", 3.05));
    CHECK_FALSE(blessed("pacifist", "sit", 2));
    CHECK_FALSE(blessed("pacifist", "follow", 2));
    CHECK_FALSE(blessed("normal", "guard", 2));
    CHECK_FALSE(blessed("aggressive", "guard", 2));
}

TEST_CASE("the aura lasts 4 s after the owner leaves") {
    const int rate = GENERATE(10, 30, 240);
    Sim sim(scene({owner(), pet("rex", "pacifist", 2)}, fill(R"(, "tick_rate": $1)", rate)));
    tell_to(sim, "guard", "rex", 0).run(2);
    CHECK(tell_to(sim, "place", "ann", 50).run(4).effects("ann").size() == 2);
    CHECK(sim.step().effects("ann").empty());
}

TEST_CASE("in thunder a wolf whines 0.1 times its anxiety a second, at any tick rate") {
    const int rate = GENERATE(10, 30, 120);
    for (const Personality& is : personalities()) {
        CAPTURE(rate, is.type);
        Sim sim(scene({wild("w", is.type, 0, 0, R"(, "count": 250, "spread": [60000, 0, 60000])")},
                      fill(R"(, "tick_rate": $1, "seed": $1)", rate)));
        CHECK(sim.run(2).events("whine").empty());
        sim.command(R"({"do": "weather", "weather": "thunder"})").run(20);
        CHECK(static_cast<double>(sim.events("whine").size()) ==
              count_by_chance(0.1 * is.anxiety / rate, 250 * 20 * rate));
    }
}

TEST_CASE("a standing wolf paces within 3 after a whine, and whines on as it paces") {
    Sim sim(scene({owner(), pet("rex", "aggressive", 5)}, R"(, "weather": "thunder")"));
    const Track track = sim.track("rex", 600);
    CHECK(farthest(track, {5, 0, 0}) == about(2, 1));
    const std::vector<EventView> whines = sim.events("whine");
    CHECK(static_cast<double>(whines.size()) == count_by_chance(0.01, 600 * 30));
    for (const EventView& whine : whines)
        REQUIRE(track.at(static_cast<size_t>(whine.tick - 1)).state == "anxious");
    sim.command(R"({"do": "weather", "weather": "clear"})").run(3).forget_events();
    CHECK(states_of(sim.track("rex", 30)) == Words{"idle"});
    CHECK(sim.events().empty());
}

TEST_CASE("in thunder sitters and guards whine where they are, and fighters do not whine") {
    Sim sim(scene({owner(), pet("sitter", "normal", -5), pet("guard", "normal", -9),
                   pet("fighter", "aggressive", 9), rival(11)},
                  R"(, "weather": "thunder")"));
    tell(sim, "sit", "sitter");
    CHECK(farthest(tell(sim, "guard", "guard").track("guard", 120), {-9, 0, 0}) == 0);
    CHECK(sim["sitter"].position == Point{-5, 0, 0});
    CHECK_FALSE(sim.events("whine", "sitter").empty());
    CHECK_FALSE(sim.events("whine", "guard").empty());
    CHECK(sim.events("whine", "fighter").empty());
}

TEST_CASE("a wolf cannot be given to a hero that it owns, however indirectly") {
    const int between = GENERATE(0, 1, 5);
    std::string units = R"({"name": "0", "kind": "wolf"})";
    for (int n = 0; n < between; ++n)
        units += fill(R"(, {"name": "$2", "kind": "minion", "owner": "$1"})", n, n + 1);
    Sim sim(fill(R"({"units": [$1, {"name": "ann", "kind": "hero", "owner": "$2"}]})", units, between));
    sim.command(R"({"do": "tame", "unit": "0", "owner": "ann"})").step();
    REQUIRE(sim.events("rejected", "0").size() == 1);
    CHECK(sim.events("rejected", "0")[0].detail == "would_chain");
    CHECK(sim["0"].owner == 0);
}

TEST_CASE("two tamings that would close a cycle between them leave only the first") {
    Sim sim(R"({"units": [{"name": "rex", "kind": "wolf"}, {"name": "fay", "kind": "wolf"},
                          {"name": "ann", "kind": "hero", "owner": "rex"}, {"name": "bob", "kind": "hero", "owner": "fay"}]})");
    sim.command(R"({"do": "tame", "unit": "rex", "owner": "bob"})");
    sim.command(R"({"do": "tame", "unit": "fay", "owner": "ann"})").step();
    CHECK(sim["rex"].owner == sim.id("bob"));
    CHECK(sim["fay"].owner == 0);
}

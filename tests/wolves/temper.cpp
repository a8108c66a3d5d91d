// The personalities in combat: their table, their targets, the chase limit and fleeing.
#include "kennel.hpp"

using namespace test;

TEST_CASE("personalities are rolled 60 to 20 to 20, and scales from 0.70 to 1.45") {
    std::map<std::string, double> counts;
    std::vector<double> scales;
    for (int seed = 1; seed <= 20; ++seed) {
        const Sim sim(scene({unit("w", "wolf", 0, 0, R"(, "count": 250)")}, fill(R"(, "seed": $1)", seed)));
        for (const UnitView& wolf : sim.units()) {
            ++counts[wolf.type];
            scales.push_back(sim.wolf(wolf.id).scale);
        }
    }
    CHECK(counts["normal"] == count_by_chance(0.6, 5000));
    CHECK(counts["aggressive"] == count_by_chance(0.2, 5000));
    CHECK(counts["pacifist"] == count_by_chance(0.2, 5000));
    std::sort(scales.begin(), scales.end());
    CHECK(scales.front() == about(0.705, 0.0051));
    CHECK(scales.back() == about(1.445, 0.0051));
}

TEST_CASE("maximum health is base, bonus and the inbred penalty, and at least 1") {
    for (const Personality& is : personalities()) {
        CAPTURE(is.type);
        const Sim sim(scene({wild("plain", is.type, 0), wild("inbred", is.type, 0, 0, R"(, "inbred": true)"),
                             wild("big", is.type, 0, 0, R"(, "stats": {"hp": 100})")}));
        CHECK(sim["plain"].max_hp == is.hp);
        CHECK(sim["plain"].hp == is.hp);
        CHECK(sim["inbred"].max_hp == is.hp - 6);
        CHECK(sim["big"].max_hp == is.hp + 80);
    }
    CHECK(
        Sim(scene({wild("rex", "aggressive", 0, 0, R"(, "inbred": true, "stats": {"hp": 12})")}))["rex"].hp ==
        1);
}

TEST_CASE("each personality sprints, bites and knocks back as its table says, at any tick rate") {
    const int rate = GENERATE(10, 30, 144);
    for (const Personality& is : personalities()) {
        CAPTURE(rate, is.type);
        Sim sim(
            scene({owner(), pet("rex", is.type, 2), rival(10, 0, 1)}, fill(R"(, "tick_rate": $1)", rate)));
        hurt(sim, "ann", 1, "foe").run(1);
        CHECK(sim["rex"].state == "chase");
        CHECK(sim["rex"].speed == about(is.sprint));
        REQUIRE(sim.run_until([&] { return sim["foe"].hp < 1000; }, 3));
        CHECK(sim["foe"].hp == about(1000 - is.damage));
        CHECK(distance(sim["rex"], sim["foe"]) <= 1.5);
        CHECK(sim.run(0.1)["foe"].position.x < 10 + is.knockback / 2);
        CHECK(sim.run(0.2)["foe"].position.x == about(10 + is.knockback, 0.01));
    }
}

TEST_CASE("a wolf bites once a second, and does not knock back a tower") {
    const int rate = GENERATE(10, 30, 144);
    Sim sim(scene({owner(), pet("rex", "normal", 2),
                   dummy("keep", "tower", 4, 0, R"(, "type": "outer", "team": "red")")},
                  fill(R"(, "tick_rate": $1)", rate)));
    hurt(sim, "keep", 1, "ann").run(9.5);
    CHECK(sim.targets("rex") == Words(10, "keep"));
    CHECK(sim["keep"].position == Point{4, 0, 0});
    CHECK(sim.events("knockback").empty());
}

TEST_CASE("each game rule sets its value in its personality's row alone") {
    struct Rule {
        const char* pattern;
        const char* stat;
        Words spellings{"normal", "aggro", "paci"};  // "" where the personality has no such rule
    };
    const std::vector<Rule> rules{
        {"bd_$1_speed_percent", "sprint_percent"},
        {"bd_$1_follow_start", "follow_start"},
        {"bd_$1_flee_chance", "flee_chance_percent"},
        {"bd_$1_dmg_percent", "damage_percent"},
        {"bd_$1_knockback_percent", "knockback_percent", {"", "", "paci"}},
        {"bd_$1_detect_range", "detect_range", {"", "aggro", ""}},
        {"bd_$1_chase_dist", "chase_limit", {"", "aggro", ""}},
        {"bd_$1_health", "health_bonus", {"normal", "aggressive", "paci"}},
        {"bd_guard_patrol_range_$1", "patrol_radius", {"normal", "aggressive", "pacifist"}}};
    const Words wolves{wild("a", "normal", 0), wild("b", "aggressive", 0), wild("c", "pacifist", 0)};
    for (const Rule& rule : rules) {
        for (throng_id row = 1; row <= 3; ++row) {
            if (rule.spellings[row - 1].empty()) continue;
            const std::string name = fill(rule.pattern, rule.spellings[row - 1]);
            CAPTURE(name);
            const Sim sim(scene(wolves, fill(R"(, "game_rules": {"$1": 37})", name)));
            for (throng_id id = 1; id <= 3; ++id) CHECK((sim.stat(id, rule.stat) == 37) == (id == row));
        }
    }
}

TEST_CASE("game rules set the spawn weights") {
    const Sim sim(scene({unit("w", "wolf", 0, 0, R"(, "count": 1000)")}, R"(, "game_rules":
        {"bd_spawn_normal_percent": 0, "bd_spawn_aggro_percent": 30, "bd_spawn_paci_percent": 10})"));
    std::map<std::string, double> counts;
    for (const UnitView& wolf : sim.units()) ++counts[wolf.type];
    CHECK(counts["normal"] == 0);
    CHECK(counts["aggressive"] == count_by_chance(0.75, 1000));
}

TEST_CASE("what provokes each personality") {
    const auto who_answers = [](std::string_view victim, std::string_view source) {
        Words types;
        for (const Personality& is : personalities()) {
            // A hero of no team is not hostile, so nobody charges it.
            Sim sim(scene({owner(), pet("rex", is.type, 2), pet("ally", "pacifist", 0, 2),
                           dummy("bob", "hero", 0, -2, R"(, "team": "blue")"), dummy("foe", "hero", 9)}));
            tell(sim, "sit", "ally");
            hurt(sim, victim, 1, source).run(4);
            if (sim["rex"].target == sim.id("foe") && !sim.targets("rex").empty()) types.push_back(is.type);
        }
        return types;
    };
    CHECK(who_answers("ann", "foe") == Words{"normal", "aggressive", "pacifist"});
    CHECK(who_answers("ally", "foe") == Words{"normal", "aggressive", "pacifist"});
    CHECK(who_answers("rex", "foe") == Words{"normal", "aggressive"});
    CHECK(who_answers("foe", "ann") == Words{"normal", "aggressive"});
    CHECK(who_answers("bob", "foe").empty());
    CHECK(who_answers("foe", "bob").empty());
    CHECK(who_answers("ann", "").empty());
}

TEST_CASE("only the aggressive charge, and only at what is hostile") {
    const auto charges = [](std::string_view type, std::string_view kind, std::string_view keys) {
        Sim sim(scene({owner(), rival(500), dummy("nobody", "hero", -500), pet("rex", type, 2),
                       dummy("it", kind, 9, 0, keys)}));
        return sim.step(2)["rex"].target != 0;
    };
    CHECK(charges("aggressive", "monster", ""));
    CHECK(charges("aggressive", "hero", R"(, "team": "red")"));
    CHECK(charges("aggressive", "minion", R"(, "type": "melee", "team": "red")"));
    CHECK(charges("aggressive", "monster", R"(, "owner": "foe")"));
    CHECK_FALSE(charges("aggressive", "tower", R"(, "type": "outer", "team": "red")"));
    CHECK_FALSE(charges("aggressive", "monster", R"(, "owner": "ann")"));
    CHECK_FALSE(charges("aggressive", "monster", R"(, "owner": "nobody")"));
    CHECK_FALSE(charges("aggressive", "wolf", ""));
    CHECK_FALSE(charges("aggressive", "boid", R"(, "type": "terrestrial", "team": "red")"));
    CHECK_FALSE(charges("normal", "monster", ""));
    CHECK_FALSE(charges("pacifist", "monster", ""));
}

TEST_CASE("a wolf takes a target only within its detection range") {
    for (const Personality& is : personalities()) {
        for (const double beyond : {0.0, 0.05}) {
            CAPTURE(is.type, beyond);
            Sim sim(scene({owner(), pet("rex", is.type, 2), rival(2 + is.detects + beyond)}));
            CHECK((hurt(sim, "ann", 1, "foe").step(3)["rex"].target != 0) == (beyond == 0));
        }
    }
}

TEST_CASE("a wolf never attacks its owner, its owner's own, a teammate or a packmate") {
    const std::string team = GENERATE(as<std::string>(), "", R"(, "team": "blue")");
    Sim sim(
        scene({dummy("ann", "hero", 0, 0, team), pet("rex", "aggressive", 2), pet("ally", "normal", -2),
               dummy("summon", "monster", 0, 3, R"(, "owner": "ann")"), dummy("bob", "hero", 0, -3, team),
               wild("alpha", "aggressive", 200), wild("beta", "normal", 203), wild("gamma", "normal", 206)}));
    sim.run(1);
    for (const char* source : {"ann", "ally", "summon"}) hurt(sim, "rex", 0.1, source);
    if (!team.empty()) hurt(sim, "ann", 1, "bob");
    hurt(sim, "alpha", 1, "beta");
    hurt(sim, "beta", 1, "alpha");
    tell(sim, "attack", "rex", R"(, "target": "ann")");
    tell(sim, "attack", "beta", R"(, "target": "gamma")").run(3);
    CHECK(sim.events("attack").empty());
    CHECK(refusals(sim) == Words(2, "wrong_other"));
}

TEST_CASE("it charges the nearest, and keeps its target until that dies") {
    Sim sim(scene(
        {owner(), pet("rex", "aggressive", 2), dummy("far", "monster", 2, 9), dummy("near", "monster", 10)}));
    sim.step().command(
        R"({"do": "spawn", "name": "nearer", "kind": "monster", "position": [8, 0, 2], "stats": {"move_speed": 0, "damage": 0}})");
    hurt(sim, "ann", 1, "nearer").run(4);
    CHECK(sim.targets("rex") == Words(3, "near"));
    CHECK(hurt(sim, "near", 1000).step(2)["rex"].target == sim.id("nearer"));
}

TEST_CASE("past its chase limit it turns back, and takes no target until it is near its owner") {
    for (const Personality& is : personalities()) {
        CAPTURE(is.type);
        Sim sim(scene({owner(), pet("rex", is.type, 2), rival(8, 0, 5), dummy("pest", "hero", 14, 3)}));
        hurt(sim, "ann", 1, "foe").step(2);
        tell_to(sim, "move", "foe", 300);
        REQUIRE(sim.run_until([&] { return sim["rex"].state == "return"; }, 20));
        CHECK(sim["rex"].position.x == about(is.chase_limit, 0.21));
        REQUIRE(sim.run_until([&] { return hurt(sim, "ann", 0.1, "pest")["rex"].target != 0; }, 20));
        CHECK(distance(sim["rex"], sim["ann"]) == about(is.follows_at, 0.21));
    }
}

TEST_CASE("the anchor is a guard's post, a pack's leader, or where the chase began") {
    const auto turns_back_at = [](Sim& sim) {
        hurt(sim, "rex", 1, "foe").step(2);
        tell_to(sim, "move", "foe", 300);
        REQUIRE(sim.run_until([&] { return sim["rex"].state == "return"; }, 20));
        return sim["rex"].position.x;
    };
    SECTION("a guard goes all the way back to its post") {
        Sim sim(scene({owner(), pet("rex", "aggressive", 100), rival(108, 0, 5)}));
        CHECK(turns_back_at(tell(sim, "guard", "rex")) == about(150, 0.21));
        REQUIRE(sim.run_until([&] { return sim["rex"].state != "return"; }, 20));
        CHECK(distance(sim["rex"], Point{100, 0, 0}) < 0.1);
    }
    SECTION("a follower does not teleport to its pack while it fights or returns") {
        Sim sim(scene({wild("alpha", "normal", 0, 0, R"(, "stats": {"move_speed": 0})"),
                       wild("rex", "normal", 5), rival(13, 0, 5)}));
        CHECK(turns_back_at(sim.run(1)) == about(24, 0.21));
        CHECK(distance(sim.run(6)["rex"], Point{}) <= 2);
        CHECK(sim.events("teleport").empty());
    }
    SECTION("a lone wolf, which defends itself again wherever it goes next") {
        Sim sim(scene({wild("rex", "normal", 40), rival(48, 0, 5)}));
        CHECK(turns_back_at(sim) == about(64, 0.4));
        sim.run(5);
        tell_to(sim, "place", "rex", -100);
        tell_to(sim, "place", "foe", -105);
        CHECK(hurt(sim, "rex", 1, "foe").step(2)["rex"].target == sim.id("foe"));
    }
}

TEST_CASE("the chance to flee is rolled once for each fall below the threshold, at any tick rate") {
    const int rate = GENERATE(10, 30, 120);
    for (const Personality& is : personalities()) {
        CAPTURE(rate, is.type);
        Sim sim(scene({wild("w", is.type, 0, 0, R"(, "count": 1000, "spread": [60000, 0, 60000])")},
                      fill(R"(, "tick_rate": $1, "seed": $1)", rate)));
        const auto flights = [&] { return static_cast<double>(sim.events("flee").size()); };
        hurt(sim, "w", 0.8 * is.hp).step();
        const double first = flights();
        CHECK(first == count_by_chance(is.flee_chance, 1000));
        hurt(sim, "w", 0.05 * is.hp).run(0.5);
        CHECK(flights() == first);
        heal(sim, "w", is.hp).step();
        hurt(sim, "w", 0.8 * is.hp).step();
        CHECK(flights() - first == count_by_chance(is.flee_chance, 1000));
    }
}

TEST_CASE("a higher maximum can put a wolf to flight, but being spawned hurt does not") {
    Sim sim(scene({owner(), pet("rex", "pacifist", 2), pet("sore", "pacifist", -2, 0, R"(, "hp": 5)")}));
    tell(sim, "set_stats", "rex", R"(, "stats": {"hp": 200})").step();
    CHECK(sim["rex"].state == "flee");
    CHECK(sim["sore"].state == "idle");
}

TEST_CASE("a fleeing wolf drops its target, keeps 16 away, and fights again only at the threshold") {
    Sim sim(scene({owner(), pet("rex", "pacifist", 2, 3), rival(5, 3)}));
    REQUIRE(hurt(sim, "ann", 1, "foe").run(1)["rex"].target == sim.id("foe"));
    hurt(sim, "rex", 30, "foe").run(1);
    CHECK(sim.events("flee", "rex").at(0).other == sim.id("foe"));
    CHECK(sim["rex"].target == 0);
    CHECK(sim["rex"].speed == about(3.6));
    sim.run(5).forget_events();
    tell(sim, "attack", "rex", R"(, "target": "foe")");
    hurt(sim, "ann", 1, "foe");
    const Track track = heal(sim, "rex", 1.999).track("rex", 10);
    CHECK(states_of(track) == Words{"flee"});
    CHECK(closest(track, {5, 0, 3}) >= 16);
    CHECK(track.back().speed == 0);
    CHECK(refusals(sim) == Words{"cannot_attack"});
    heal(sim, "rex", 0.001).run(3);
    CHECK(hurt(sim, "ann", 1, "foe").run(3).targets("rex").at(0) == "foe");
}

TEST_CASE("a fleeing wolf is not cornered, does not stutter, and finds its way round to its owner") {
    SECTION("with its back to the bounds") {
        Sim sim(scene({owner(), pet("rex", "pacifist", 2, 3), rival(5, 3)},
                      R"(, "bounds": {"min": [-2, 0, -40], "max": [40, 9, 40]})"));
        CHECK(distance(hurt(sim, "rex", 30, "foe").run(10)["rex"], Point{5, 0, 3}) >= 16);
    }
    SECTION("before a slow pursuer") {
        Sim sim(scene({owner(), pet("rex", "pacifist", -2), rival(1, 0, 2)}));
        tell_to(hurt(sim, "rex", 30, "foe").run(5), "move", "foe", -100).run(1);
        for (const UnitView& rex : sim.track("rex", 3)) REQUIRE(rex.speed == about(2, 0.05));
    }
    SECTION("with the attacker between them") {
        Sim sim(scene({owner(), pet("rex", "pacifist", 2), rival(5)}));
        hurt(sim, "rex", 30, "foe").run(6);
        const Track track = tell_to(sim, "place", "ann", 40).track("rex", 20);
        CHECK(closest(track, {5, 0, 0}) >= 16);
        CHECK(distance(track.back(), sim["ann"]) <= 2);
    }
}

TEST_CASE("a wolf regains 1 hp for each 60 s without damage") {
    const int rate = GENERATE(10, 30, 60);
    Sim sim(scene({owner(), pet("rex", "normal", 2)}, fill(R"(, "tick_rate": $1)", rate)));
    hurt(sim, "rex", 5).run(50);
    CHECK(hurt(sim, "rex", 1).run(59.8)["rex"].hp == 14);
    CHECK(sim.run(0.4)["rex"].hp == 15);
    CHECK(sim.run(59.6)["rex"].hp == 15);
    CHECK(sim.run(0.4)["rex"].hp == 16);
}

// Range, swings, damage and deaths.
#include <cmath>

#include "sim/stage.hpp"

using namespace test;

TEST_CASE("attack rates do not depend on the tick rate, and the fraction of a tick carries over") {
    const int rate = GENERATE(10, 20, 30, 60, 144, 240);
    const double attack_speed = GENERATE(0.6, 0.8, 0.83, 1, 7, 25);
    CAPTURE(rate, attack_speed);
    Sim sim = stage({minion("m", "blue").stats(fill(R"("attack_speed": $1)", attack_speed)),
                     dummy("post", "red").at(1, 0)},
                    fill("tick_rate=$1", rate));
    const Ticks swings = ticks_of(sim.run(20).events("attack"));
    REQUIRE(static_cast<double>(swings.size()) == near(20 * attack_speed, 1 + attack_speed / rate));
    double earliest = 0;
    double latest = 0;
    for (size_t n = 0; n < swings.size(); ++n) {
        const double late = static_cast<double>(swings[n] - 1) - static_cast<double>(n) * rate / attack_speed;
        earliest = std::min(earliest, late);
        latest = std::max(latest, late);
    }
    CHECK(swings[0] == 1);
    CHECK(earliest > -0.01);
    CHECK(latest < 1.01);
    CHECK(sim["post"].hp == 100000 - 12 * static_cast<double>(swings.size()));
}

TEST_CASE("idle time banks nothing, and a new target does not hurry the next swing") {
    Sim sim = stage({minion("m", "blue"), dummy("a", "red").at(50, 0), dummy("b", "red").at(60, 0)});
    place(sim.run(10), "a", {1.4, 0, 0});
    place(sim.step(40), "b", {-1, 0, 0});
    sim.step(30);
    CHECK(ticks_of(sim.events("attack")) == Ticks{301, 331, 361});
    CHECK(sim.targets("m") == Words{"a", "a", "b"});
}

TEST_CASE("range is centre to centre, but to a tower's edge") {
    const auto swings_at = [](const Entry& target) {
        Sim sim = stage({minion("m", "blue"), target});
        return !sim.step().events("attack", "m").empty();
    };
    CHECK(swings_at(dummy("post", "red").at(1.5, 0)));
    CHECK_FALSE(swings_at(dummy("post", "red").at(1.51, 0)));
    CHECK(swings_at(tower("t", "red").at(2.5, 0)));
    CHECK_FALSE(swings_at(tower("t", "red").at(2.51, 0)));
}

TEST_CASE("bodies that touch are always in range") {
    Sim sim = stage({minion("m", "blue").stats(R"("attack_range": 0.1)"),
                     dummy("giant", "red").at(5.3, 0).stats(R"("radius": 5)")});
    CHECK(sim.run(5).events("attack", "m").size() == 5);
}

TEST_CASE("a unit stops as soon as it is in range, and attacks at once") {
    Sim sim = stage({minion("m", "blue", "ranged"), dummy("post", "red").at(0, 12)});
    REQUIRE(sim.run_until([&] { return sim["m"].position.z >= 7; }, 3));
    CHECK(sim.events("attack").empty());
    const Point stance = sim["m"].position;
    CHECK(sim.step().events("attack").size() == 1);
    CHECK(sim.run(3)["m"].position == stance);
    CHECK(sim["m"].state == "attack");
}

TEST_CASE("a faster unit catches and hits one that runs from it, at any tick rate") {
    const int rate = GENERATE(10, 30, 240);
    const auto [speed, range] = GENERATE(table<double, double>({{3, 0}, {3, 1.5}, {9, 1.5}}));
    const bool placed = GENERATE(false, true);
    CAPTURE(rate, speed, range, placed);
    Sim sim = stage(
        {minion("m", "blue").stats(fill(R"("move_speed": $1, "attack_range": $2)", 1.25 * speed, range)),
         hero("ann", "red").at(2, 0).stats(fill(R"("move_speed": $1)", speed))},
        fill("tick_rate=$1", rate));
    attack(sim, "m", "ann");
    move(sim, "ann", {500, 0, 0});
    sim.run(8, [&, speed = speed] {
        if (placed) place(sim, "ann", {2 + speed * (sim.time() + 1.0 / rate), 0, 0});
    });
    CHECK(sim.events("attack").size() >= 4);
}

TEST_CASE("a unit with no damage or no attack speed takes no target") {
    const std::string stats = GENERATE(R"("damage": 0)", R"("attack_speed": 0)");
    Sim sim = stage({minion("m", "blue").stats(stats), tower("t", "blue").at(0, 4).stats(stats),
                     zombie("zed").at(0, -4).stats(stats), hero("ann", "red").at(1, 0).stats(stats)});
    attack(sim, "ann", "m");
    for (const UnitView& unit : sim.run(1).units()) {
        CHECK(unit.target == 0);
        CHECK(unit.state == "idle");
    }
}

TEST_CASE("a windup puts time between the swing and the hit, and does not slow the attacks") {
    const int rate = GENERATE(10, 30, 60);
    Sim sim = stage({minion("m", "blue").stats(R"("windup": 0.4)"), dummy("post", "red").at(1, 0)},
                    fill("tick_rate=$1", rate));
    sim.run(2);
    CHECK(ticks_of(sim.events("attack")) == Ticks{1, 1 + rate});
    CHECK(ticks_of(sim.events("damage")) == Ticks{1 + rate * 4 / 10, 1 + rate * 14 / 10});
}

TEST_CASE("death, a stun or a lost target cancels a windup") {
    Sim sim = stage({minion("m", "blue").stats(R"("windup": 0.5)"), dummy("post", "red").at(1, 0),
                     dummy("spare", "red").at(-1.2, 0)});
    sim.step(5);
    SECTION("death") { slay(sim, "m"); }
    SECTION("a stun, however short") { afflict(sim, "m", "stun", 0.1); }
    SECTION("the target is removed") { order(sim, "remove", "post"); }
    SECTION("the target leaves") { place(sim, "post", {30, 0, 0}); }
    SECTION("the target hides") { afflict(sim, "post", "hidden", 0.1); }
    for (const EventView& hit : sim.step(24).events("damage")) CHECK(hit.other != sim.id("m"));
    CHECK(sim.events("attack").size() == 1);
}

TEST_CASE("armour cuts physical damage, magic_resist cuts magic, and nothing cuts true damage") {
    Sim sim = stage({dummy("post").stats(R"("armour": 50, "magic_resist": 300)"), dummy("bare").at(5, 0),
                     dummy("cursed").at(9, 0).stats(R"("armour": -99, "magic_resist": -50)")});
    for (const char* name : {"post", "bare", "cursed"}) {
        hurt(sim, name, 10);
        order(sim, "damage", name, R"("amount": 10, "damage_type": "magic")");
        order(sim, "damage", name, R"("amount": 10, "damage_type": "true")");
    }
    sim.step();
    CHECK(amounts_of(sim.events("damage", "post")) == Amounts{6.667, 2.5, 10});
    CHECK(amounts_of(sim.events("damage", "bare")) == Amounts{10, 10, 10});
    CHECK(amounts_of(sim.events("damage", "cursed")) == Amounts{1000, 20, 10});
    CHECK_THROWS(set_stats(sim, "post", R"("armour": -100)"));
}

TEST_CASE("attacks are physical, and each hit is rounded by itself") {
    Sim sim = stage({minion("m", "blue").stats(R"("damage": 1)"),
                     dummy("post", "red").at(1, 0).stats(R"("hp": 10, "armour": 200, "magic_resist": 900)")});
    CHECK(sim.run(3)["post"].raw.hp == 10'000 - 3 * 333);
    CHECK(sim.events("damage")[0].detail == "physical");
}

TEST_CASE("a thousandth of health is alive, and none is dead") {
    Sim sim = stage({minion("m")});
    hurt(sim, "m", 399.999);
    CHECK(sim.step()["m"].raw.hp == 1);
    hurt(sim, "m", 0.001);
    CHECK_FALSE(sim.step().exists("m"));
}

TEST_CASE("healing stops at the maximum, and lowering the maximum clamps health and never kills") {
    Sim sim = stage({minion("m").with(R"("hp": 390)")});
    order(sim, "heal", "m", R"("amount": 50)");
    CHECK(amounts_of(sim.step().events("heal")) == Amounts{10});
    set_stats(sim, "m", R"("hp": 0.001)");
    afflict(sim, "m", "frail", 1);
    CHECK(sim.step()["m"].raw.hp == 1);
    set_stats(sim, "m", R"("hp": 500)");
    CHECK(sim.run(2)["m"].raw.hp == 1);
    CHECK(sim["m"].max_hp == 500);
}

TEST_CASE("any type may shoot, and a shot outlives its shooter") {
    Sim sim =
        stage({hero("ann", "blue").at(-30, 0), minion("m", "red").at(5, 0).stats(R"("hp": 5, "damage": 0)"),
               minion("archer", "", "ranged").owned_by("ann").at(0, 0)},
              "tables.minions.ranged.projectile_speed=5\ntables.minions.ranged.projectile_height=0");
    REQUIRE(sim.step().projectiles().size() == 1);
    order(sim, "remove", "archer");
    const std::vector<EventView> deaths = sim.run(2).events("death", "m");
    REQUIRE(deaths.size() == 1);
    CHECK(deaths[0].time == near(1, 0.07));
    CHECK(deaths[0].other == sim.id("archer"));
    CHECK(earnings(sim, "ann") == 20);
}

TEST_CASE("a death has one killer: a hero, then the larger hit, then the lowest id") {
    Sim sim = stage({dummy("low", "blue").at(10, 0), dummy("high", "blue").at(20, 0),
                     hero("ann", "blue").at(30, 0), hero("bob", "blue").at(40, 0), minion("m", "red")});
    const auto killer_by = [&](const char* first, double amount, const char* second, double more) {
        hurt(sim, "m", amount, first);
        hurt(sim, "m", more, second);
        REQUIRE(sim.step().events("death").size() == 1);
        return sim[sim.events("death")[0].other].name;
    };
    SECTION("a hero, though its hit alone would not kill") {
        CHECK(killer_by("low", 500, "bob", 1) == "bob");
    }
    SECTION("the larger hit") { CHECK(killer_by("high", 201, "low", 200) == "high"); }
    SECTION("the lowest id") { CHECK(killer_by("high", 200, "low", 200) == "low"); }
    SECTION("someone rather than no one") { CHECK(killer_by("", 200, "high", 200) == "high"); }
    SECTION("and it pays once") {
        CHECK(killer_by("bob", 500, "ann", 500) == "ann");
        CHECK(earnings(sim, "ann") == 20);
        CHECK(earnings(sim, "bob") == 0);
    }
}

TEST_CASE("a summon has its owner's team, and its kill pays its owner") {
    Sim sim = stage({hero("ann", "blue").at(-3, 0), zombie("pet").owned_by("ann").at(0, 0),
                     minion("m", "red").at(1, 0).with(R"("hp": 3)")});
    CHECK(sim["pet"].team == "blue");
    CHECK(sim.step().events("death", "m").at(0).other == sim.id("pet"));
    CHECK(earnings(sim, "ann") == 20);
    CHECK(sim.hero("ann").xp == 30);
}

TEST_CASE("a unit with no team has no enemies and is no one's, and nothing targets a boid") {
    Sim sim = stage({minion("blue", "blue"), minion("ally", "blue").at(0, 1), tower("t", "blue").at(0, -3),
                     minion("loner").at(1, 0), tower("folly").at(4, 0), zombie("zed").at(-1, 0),
                     boid("sheep", "terrestrial").at(-1, 1).with(R"("team": "red")"),
                     boid("bird", "aerial").at(0, 2, 0).with(R"("team": "red")")});
    CHECK(sim.run(2).events("attack").empty());
}

TEST_CASE("a boid can be hurt when the host says so") {
    Sim sim = stage({hero("ann"), boid("sheep", "terrestrial").at(3, 0)});
    attack(sim, "ann", "sheep");
    CHECK(sim.step().events("death", "sheep").size() == 1);
}

TEST_CASE("remove pays nothing, and is no death") {
    Sim sim = stage({hero("ann", "blue"), minion("m", "red").at(30, 0), tower("t", "red").at(60, 0)});
    slay(sim, "m", "ann");
    order(sim, "remove", "m");
    order(sim, "remove", "t");
    CHECK(sim.step().events("remove").size() == 2);
    CHECK(sim.events("death").empty());
    CHECK(sim.hero("ann").gold == 0);
    CHECK(sim.hero("ann").xp == 0);
    CHECK(sim.units().size() == 1);
}

TEST_CASE("stun, root, slow and haste do what their names say, for as long as they last") {
    const int rate = GENERATE(10, 30, 144);
    const auto [effect, share] = GENERATE(table<std::string, double>(
        {{"stun", 0}, {"root", 0}, {"slow", 0.5}, {"haste", 1.5}, {"pacified", 1}}));
    CAPTURE(rate, effect);
    Sim sim = stage({hero("ann"), minion("m", "blue").at(0, 20), dummy("post", "red").at(1, 20)},
                    fill("tick_rate=$1", rate));
    move(sim, "ann", {100, 0, 0});
    afflict(sim, "ann", effect, 2);
    afflict(sim, "m", effect, 2);
    CHECK(sim.run(3)["ann"].position.x == near(2 * 4 * share + 4, 0.01));
    CHECK(sim.events("attack").size() == (effect == "stun" || effect == "pacified" ? 1 : 3));
}

TEST_CASE("the same effect again only refreshes its time, and different ones multiply") {
    Sim sim = stage({hero("ann")});
    afflict(sim, "ann", "slow", 2);
    afflict(sim.run(1), "ann", "slow", 2);
    CHECK(sim.run(2).stat("ann", "move_speed") == 2);
    CHECK(sim.step().stat("ann", "move_speed") == 4);
    afflict(sim, "ann", "slow", 9);
    afflict(sim, "ann", "haste", 9);
    afflict(sim, "ann", "haste", 1);
    CHECK(sim.run(2).stat("ann", "move_speed") == 4 * 0.5 * 1.5);
    CHECK(sim.effects("ann") == Words{"haste", "slow"});
    order(sim, "remove_effect", "ann", R"("effect": "slow")");
    CHECK(sim.step().stat("ann", "move_speed") == 6);
}

TEST_CASE("a stat is its table value, then its level's growth, then set_stats, then effects") {
    Sim sim = stage({hero("ann")});
    afflict(sim, "ann", "rage", 9);
    CHECK(sim.step().stat("ann", "damage") == 200);
    order(sim, "add_xp", "ann", R"("amount": 300)");
    CHECK(sim.step().stat("ann", "damage") == 220);
    set_stats(sim, "ann", R"("damage": 7)");
    order(sim, "add_xp", "ann", R"("amount": 400)");
    CHECK(sim.step().stat("ann", "damage") == 14);
    CHECK(sim["ann"].max_hp == 1200);
}

TEST_CASE("effects multiply in order of name, whichever came first") {
    Sim sim = stage({dummy("post").stats(R"("armour": -50)")},
                    R"(tables.effects.a_curse={"multiply": {"armour": 4}})"
                    "\n"
                    R"(tables.effects.b_balm={"multiply": {"armour": 0.5}})");
    afflict(sim, "post", "b_balm", 1);
    afflict(sim, "post", "a_curse", 1);
    CHECK(sim.step().stat("post", "armour") == -99 * 0.5);
}

TEST_CASE("a shield takes damage after armour until it is spent, and does not stack") {
    Sim sim = stage({hero("ann").stats(R"("armour": 100)")}, "tables.effects.shield.shield=100");
    afflict(sim, "ann", "shield", 9);
    afflict(sim, "ann", "shield", 9);
    for (int hit = 0; hit < 3; ++hit) hurt(sim.step(), "ann", 120);
    CHECK(amounts_of(sim.step().events("damage")) == Amounts{0, 20, 60});
    CHECK(sim["ann"].hp == 920);
}

TEST_CASE("regeneration gives 1 hp each 2.5 s") {
    const int rate = GENERATE(10, 30, 240);
    Sim sim = stage({hero("ann").with(R"("hp": 1)")}, fill("tick_rate=$1", rate));
    afflict(sim, "ann", "regeneration", 10);
    CHECK(sim.run(2.4)["ann"].hp == 1);
    CHECK(sim.run(0.1)["ann"].hp == 2);
    CHECK(sim.run(20)["ann"].hp == 5);
}

TEST_CASE("resistance takes a fifth off physical and magic damage") {
    Sim sim = stage({hero("ann").stats(R"("armour": 50)")});
    afflict(sim, "ann", "resistance", 1);
    for (const char* type : {"physical", "magic", "true"})
        order(sim, "damage", "ann", fill(R"("amount": 10, "damage_type": "$1")", type));
    CHECK(amounts_of(sim.step().events("damage")) == Amounts{5.333, 8, 10});
}

TEST_CASE("nobody chooses the untargetable or the invulnerable, and only the first can be hurt") {
    const std::string effect = GENERATE("hidden", "immune");
    Sim sim = stage({minion("m", "blue"), dummy("close", "red").at(1, 0), dummy("far", "red").at(-1.4, 0)});
    afflict(sim, "close", effect, 1);
    hurt(sim, "close", 5);
    CHECK(sim.step()["close"].hp == (effect == "hidden" ? 99995 : 100000));
    CHECK(sim.run(1).targets("m") == Words{"far", "close"});
}

TEST_CASE("death ends a hero's effects") {
    Sim sim = stage({hero("ann")});
    afflict(sim, "ann", "frail", 100);
    CHECK(sim.step()["ann"].hp == 500);
    slay(sim, "ann");
    CHECK(sim.step().effects("ann").empty());
    CHECK(sim["ann"].max_hp == 1000);
}

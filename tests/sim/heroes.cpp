// Heroes, bots and monsters.
#include "sim/stage.hpp"

using namespace test;

namespace {

Entry bot(std::string_view name, std::string_view team = "blue") {
    return hero(name, team).with(R"("control": "bot", "lane": "mid")");
}

}  // namespace

TEST_CASE("a hero starts at level 1 with nothing, at its base if it has no position") {
    const Sim sim =
        stage({hero("ann", "blue"), hero("bob", "red"), hero("cat", "red").at(3, 30)}, small_map());
    CHECK(sim["ann"].position == Point{-60, 0, 0});
    CHECK(sim["bob"].position == Point{60, 0, 0});
    CHECK(sim["cat"].position == Point{3, 0, 30});
    CHECK(sim.hero("ann").level == 1);
    CHECK(sim.hero("ann").gold == 0);
    CHECK(sim.hero("ann").xp == 0);
}

TEST_CASE("a host's hero does only what commands say") {
    Sim sim = stage({hero("ann", "blue"), minion("m", "red").at(1, 0), dummy("post", "red").at(-20, 0)});
    CHECK(sim.run(3).events("attack", "ann").empty());
    CHECK(sim["ann"].position == Point{});
    attack(sim, "ann", "m");
    CHECK(sim.run(6).targets("ann") == Words(4, "m"));
    CHECK(sim["ann"].state == "idle");
    attack(sim, "ann", "post");
    CHECK(sim.run(1)["ann"].state == "chase");
    order(sim, "stop", "ann");
    CHECK(sim.run(1)["ann"].position.x == near(-4));
    CHECK(sim["ann"].target == 0);
    attack(sim, "ann", "post");
    CHECK(sim.run(4)["ann"].position.x == near(-15, 0.14));
    move(sim, "ann", {-15, 0, 8});
    CHECK(sim.step()["ann"].state == "move");
    CHECK(sim["ann"].target == 0);
}

TEST_CASE("giving the same attack order every tick neither hurries nor cancels the swings") {
    Sim sim = stage({hero("ann", "blue").stats(R"("windup": 0.3)"), dummy("post", "red").at(3, 0)});
    for (int tick = 0; tick < 90; ++tick) {
        place(sim, "ann", {});
        attack(sim, "ann", "post");
        sim.step();
    }
    CHECK(ticks_of(sim.events("damage")) == Ticks{10, 40, 70});
}

TEST_CASE("XP raises the level, and the level the stats") {
    Sim sim = stage({hero("ann")});
    const auto level_after = [&](int xp) {
        order(sim, "add_xp", "ann", fill(R"("amount": $1)", xp));
        return sim.step().hero("ann").level;
    };
    CHECK(level_after(299) == 1);
    CHECK(level_after(1) == 2);
    CHECK(level_after(400 + 500) == 4);
    CHECK(amounts_of(sim.events("level_up")) == Amounts{2, 3, 4});
    CHECK(sim.hero("ann").xp == 1200);
    CHECK(sim["ann"].max_hp == 1300);
    CHECK(sim.stat("ann", "damage") == 130);
    CHECK(level_after(1'000'000) == 18);
}

TEST_CASE("a hero heals at its own base, and nowhere else") {
    const std::string hurt_badly = R"("hp": 100)";
    Sim sim = stage({hero("home", "blue").with(hurt_badly), hero("away", "blue").at(0, 90).with(hurt_badly),
                     hero("guest", "blue").at(62, 0).with(hurt_badly)},
                    small_map());
    sim.run(60);
    CHECK(sim["home"].hp == 1000);
    CHECK(sim["away"].hp == 100);
    CHECK(sim["guest"].hp == 100);
    CHECK(stage({hero("ann", "blue").with(hurt_badly)}).run(60)["ann"].hp == 100);
}

TEST_CASE("a hero respawns at its base with its id, after a delay that grows with its level") {
    const int rate = GENERATE(10, 60);
    const auto [xp, delay] = GENERATE(table<int, double>({{0, 5}, {700, 9}}));
    Sim sim = stage({hero("ann", "red").at(0, 90)}, small_map(fill("tick_rate=$1", rate)));
    order(sim, "add_xp", "ann", fill(R"("amount": $1)", xp));
    move(sim, "ann", {0, 0, 200});
    slay(sim, "ann");
    CHECK(sim.run(delay)["ann"].state == "dead");
    CHECK(sim["ann"].hp == 0);
    CHECK(sim.step().events("respawn", "ann").size() == 1);
    CHECK(sim["ann"].jumped);
    CHECK(sim["ann"].hp == sim["ann"].max_hp);
    CHECK(sim.run(1)["ann"].position == Point{60, 0, 0});
    CHECK(sim.hero("ann").xp == xp);
}

TEST_CASE("without a map a hero stays dead, and is in nobody's way") {
    Sim sim = stage({hero("ann", "blue"), minion("m", "red").at(40, 0), zombie("zed").at(0, 9)});
    slay(sim, "ann");
    place(sim.step(), "m", {0.1, 0, 0});
    CHECK(sim.run(100)["ann"].state == "dead");
    CHECK(sim["m"].position.x == near(0.1));
    CHECK(sim["zed"].state == "idle");
    CHECK(sim.events("attack").empty());
}

TEST_CASE("a hero earns 2 gold a second at any tick rate, and fractions are not lost") {
    const int rate = GENERATE(10, 30, 144);
    Sim sim = stage({hero("ann", "blue"), hero("bob", "red").at(9, 0)},
                    fill("tick_rate=$1\nteams.red.tables.economy.passive_gold_per_second=0.35", rate));
    sim.run(20);
    CHECK(sim.hero("ann").gold == 40);
    CHECK(sim.hero("bob").gold == 7);
    order(sim, "add_gold", "ann", R"("amount": 5)");
    CHECK(sim.step().hero("ann").gold == 45);
}

TEST_CASE("a hero kill pays 200 and 20 a level, and damage in the last 10 s half of that") {
    Sim sim =
        stage({hero("victim", "red"), hero("killer", "blue").at(10, 0), hero("helper", "blue").at(20, 0),
               hero("early", "blue").at(30, 0), hero("keeper", "blue").at(40, 0),
               dummy("pet").owned_by("keeper").at(50, 0), hero("traitor", "red").at(60, 0)});
    order(sim, "add_xp", "victim", R"("amount": 700)");
    hurt(sim, "victim", 1, "early");
    sim.step(2);
    for (const char* name : {"helper", "killer", "pet", "traitor"}) hurt(sim, "victim", 1, name);
    slay(sim.step(299), "victim", "killer");
    sim.step();
    CHECK(earnings(sim, "killer") == 200 + 20 * 3);
    CHECK(earnings(sim, "helper") == 130);
    CHECK(earnings(sim, "keeper") == 130);
    CHECK(earnings(sim, "early") == 0);
    CHECK(earnings(sim, "traitor") == 0);
}

TEST_CASE("heroes who kill each other are both paid") {
    Sim sim = stage({hero("ann", "blue"), hero("bob", "red").at(3, 0)});
    attack(sim, "ann", "bob");
    attack(sim, "bob", "ann");
    CHECK(ticks_of(sim.run(10).events("death")) == Ticks{271, 271});
    CHECK(earnings(sim, "ann") == 220);
    CHECK(earnings(sim, "bob") == 220);
}

TEST_CASE("a bot under 20% health retreats to its base, heals and comes back") {
    Sim sim =
        stage({bot("ann").at(-15, 0).with(R"("hp": 199)"), bot("steady").at(-15, 3).with(R"("hp": 200)")},
              small_map());
    REQUIRE(sim.run_until([&] { return sim["ann"].hp > 199; }, 20));
    CHECK(sim["ann"].position.x < -50);
    CHECK(sim["steady"].position.x > -30);
    sim.run(60);
    CHECK(sim["ann"].hp > 500);
    CHECK(sim["ann"].position.x > -30);
}

TEST_CASE("a bot attacks an enemy hero nearby only when it is over 50% health") {
    const int hp = GENERATE(500, 501);
    Sim sim =
        stage({bot("ann").at(-4, 0).with(fill(R"("hp": $1)", hp)), hero("bob", "red").at(0, 0)}, small_map());
    CHECK(sim.run(2).events("attack", "ann").empty() == (hp == 500));
}

TEST_CASE("a bot goes for the last hit") {
    Sim sim = stage({bot("ann").at(-2, 0), dummy("hale", "red").at(0, 0),
                     dummy("weak", "red").at(2, 0).with(R"("hp": 60)")},
                    small_map());
    CHECK(sim.run(2).targets("ann").at(0) == "weak");
    CHECK(earnings(sim, "ann") == 20);
}

TEST_CASE("a bot does not stand under a tower without its minions") {
    const double start = GENERATE(-30, 8);
    Sim sim = stage({bot("ann").at(start, 0).stats(R"("hp": 100000)")}, small_map());
    sim.run(4).forget_events();
    CHECK(sim.run(40).events("attack").empty());
}

TEST_CASE("a bot that is cut off behind a tower walks home down its lane, and does not dither") {
    const Point start = GENERATE(Point{20, 0, 5}, Point{14, 0, 6}, Point{28, 0, -12});
    CAPTURE(start);
    Sim sim = stage({bot("ann").at(start.x, start.z).stats(R"("hp": 100000)")}, small_map());
    double walked = 0;
    REQUIRE(sim.run_until(
        [&] {
            walked += sim["ann"].speed / 30;
            return sim["ann"].position.x < 0;
        },
        30));
    CHECK(walked < 1.3 * distance(sim["ann"], start));
}

TEST_CASE("a bot does not run after a hero far from its lane") {
    Sim sim = stage({bot("ann").at(-6, -6), hero("bob", "red").at(-6, -12)}, small_map("map.towers=[]"));
    move(sim, "bob", {-6, 0, -200});
    double farthest = 0;
    sim.run(20, [&] { farthest = std::min(farthest, sim["ann"].position.z); });
    CHECK(farthest > -10);
}

TEST_CASE("a bot pushes behind its minions, and attacks a tower that they hold") {
    Sim sim = stage({bot("ann").at(-36, 0),
                     minion("m", "blue").with(R"("lane": "mid")").at(-30, 0).stats(R"("hp": 100000)")},
                    small_map());
    bool behind = true;
    sim.run(20, [&] { behind &= sim["ann"].position.x < sim["m"].position.x; });
    CHECK(behind);
    CHECK(sim.targets("ann").at(0) == "red_mid_outer");
    CHECK(sim["ann"].hp == 1000);
}

TEST_CASE("a bot carries out a command, and then plays on") {
    Sim sim = stage({bot("ann").at(-15, 0)}, small_map());
    move(sim, "ann", {-15, 0, -40});
    CHECK(sim.run_until([&] { return sim["ann"].position.z < -39.9; }, 11));
    CHECK(sim.run(20)["ann"].position.z > -10);
}

TEST_CASE("a zombie attacks the nearest hero or tamed wolf within 16, and otherwise stands") {
    const Entry wolf{R"("kind": "wolf", "type": "pacifist", "name": "rex")"};
    const auto prey_among = [](std::vector<Entry> others) {
        others.push_back(zombie("zed"));
        Sim sim = stage(others);
        const UnitView zed = sim.step()["zed"];
        CHECK((zed.position == Point{}) == (zed.target == 0));
        return zed.target == 0 ? "" : sim[zed.target].name;
    };
    CHECK(prey_among({hero("ann").at(16, 0)}) == "ann");
    CHECK(prey_among({hero("ann").at(16.01, 0)}).empty());
    CHECK(prey_among({hero("ann", "blue").at(9, 0), hero("bob", "red").at(0, 8)}) == "bob");
    CHECK(prey_among({hero("ann").at(9, 0), wolf.owned_by("ann").at(0, 8)}) == "rex");
    CHECK(prey_among({wolf.at(3, 0), dummy("m", "red").at(-3, 0), tower("t", "red").at(0, 3)}).empty());
}

TEST_CASE("a zombie has 20 hp, and does 3 damage once a second from 1.5") {
    Sim sim = stage({zombie("zed"), hero("ann").at(1.5, 0)});
    CHECK(sim["zed"].hp == 20);
    CHECK(sim.run(5)["ann"].hp == 1000 - 5 * 3);
    CHECK(sim["zed"].position == Point{});
}

TEST_CASE("a summoned monster follows its owner, and attacks the nearest enemy") {
    Sim sim = stage({hero("ann", "blue").at(10, 0), zombie("pet").owned_by("ann").at(0, 0),
                     hero("loner").at(0, 3), dummy("far", "red").at(60, 6), dummy("close", "red").at(57, 0)});
    CHECK(sim.run(1)["pet"].state == "follow");
    CHECK(distance(sim.run(5)["pet"], sim["ann"]) == near(2, 0.1));
    CHECK(sim["pet"].state == "idle");
    CHECK(sim.events("attack").empty());
    move(sim, "ann", {50, 0, -3});
    CHECK(sim.run(30).targets("pet").at(0) == "close");
}

TEST_CASE("a summon whose owner is removed keeps its team") {
    Sim sim =
        stage({hero("ann", "blue"), zombie("pet").owned_by("ann").at(3, 0), hero("ally", "blue").at(4, 0)});
    order(sim, "remove", "ann");
    sim.run(2);
    CHECK(sim["pet"].owner == 0);
    CHECK(sim["pet"].team == "blue");
    CHECK(sim.events("attack").empty());
}

TEST_CASE("a wolf's summons, and theirs, change team with it") {
    Sim sim = stage(
        {zombie("grandchild").owned_by("child").at(-20, 30), minion("child").owned_by("rex").at(-10, 30),
         Entry{R"("kind": "wolf", "name": "rex")"}.owned_by("ann").at(0, 30), hero("ann", "blue").at(3, 30),
         hero("bob", "red").at(3, 40)},
        small_map("units.child.lane=mid\nteams.red.tables.monsters.zombie.hp=15"));
    const auto teams = [&] { return Words{sim["rex"].team, sim["child"].team, sim["grandchild"].team}; };
    CHECK(teams() == Words(3, "blue"));
    order(sim, "tame", "rex", R"("owner": "bob")");
    sim.command(R"({"do": "spawn", "kind": "monster", "name": "new", "owner": "grandchild", "team": "red"})")
        .step();
    CHECK(teams() == Words(3, "red"));
    CHECK(sim["new"].team == "red");
    CHECK(sim["grandchild"].hp == 15);
    CHECK(sim["child"].velocity.x < 0);
    order(sim, "remove", "bob");
    sim.step();
    CHECK(teams() == Words(3, ""));
    CHECK(sim["child"].state == "idle");
}

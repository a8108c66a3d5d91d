// When commands apply, in what order, and what happens when they cannot.
#include "sim/stage.hpp"

using namespace test;

namespace {

void hit(Sim& sim, int amount, int issuer, int tick) {
    order(sim, "damage", "post", fill(R"("amount": $1, "issuer": $2, "tick": $3)", amount, issuer, tick));
}

// Something of every kind, with a dead hero, a ruin, and a unit that has gone.
Sim menagerie() {
    Sim sim = stage({hero("ann", "blue"), hero("dead", "red").at(0, 90), dummy("post", "red").at(0, 100),
                     minion("gone").at(0, 110), tower("ruin").at(0, 120), zombie("zed").at(0, 200),
                     boid("leader", "terrestrial").at(0, 300), boid("follower", "terrestrial").at(2, 300),
                     boid("starling", "murmuration").at(0, 50, 0)},
                    small_map("max_units=20"));
    for (const char* name : {"dead", "gone", "ruin"}) slay(sim, name);
    sim.step();
    return sim;
}

}  // namespace

TEST_CASE("within a tick the scenario's commands go first, then by issuer, then as given") {
    Sim sim = stage({dummy("post")}, R"(commands=[{"at": 0.1, "do": "damage", "unit": "post", "amount": 1},)"
                                     R"({"at": 0.09, "do": "damage", "unit": "post", "amount": 2}])");
    hit(sim, 8, 0, 4);
    hit(sim, 6, 9, 3);
    hit(sim, 4, 2, 3);
    sim.step(2);
    hit(sim, 7, 9, 3);
    hit(sim, 5, 2, 3);
    hit(sim, 3, 0, 3);
    CHECK(amounts_of(sim.step(2).events("damage")) == Amounts{1, 2, 3, 4, 5, 6, 7, 8});
    CHECK(ticks_of(sim.events("damage")) == Ticks{3, 3, 3, 3, 3, 3, 3, 4});
}

TEST_CASE("a cancelled command leaves no trace") {
    Sim sim = stage({dummy("post")});
    Sim other = stage({dummy("post")});
    for (Sim* world : {&sim, &other}) {
        hit(*world, 1, 1, 2);
        hit(*world, 2, 2, 6);
    }
    hit(sim, 50, 1, 5);
    hit(sim, 60, 1, 9);
    CHECK(sim.hash() == other.hash());
    size_t cancelled = 0;
    call(throng_world_cancel, sim.world(), 1U, 5, &cancelled);
    CHECK(cancelled == 2);
    CHECK(sim.step(10).hash() == other.step(10).hash());
    CHECK(amounts_of(sim.events("damage")) == Amounts{1, 2});
    CHECK_THROWS(hit(sim, 1, 1, 10));
}

TEST_CASE("a spawn gets its id when it applies, and its event carries the tag") {
    Sim sim = stage({hero("ann", "red")});
    sim.forget_events();
    sim.command(
        R"({"do": "spawn", "kind": "monster", "name": "late", "tick": 5, "tag": 77, "owner": "ann"})");
    sim.command(R"({"do": "spawn", "kind": "minion", "name": "early", "tick": 2, "count": 2, "hp": 9})");
    const std::vector<EventView> spawns = sim.step(5).events("spawn");
    REQUIRE(ticks_of(spawns) == Ticks{2, 2, 5});
    CHECK(spawns[2].unit == 4);
    CHECK(spawns[2].raw.tag == 77);
    CHECK(sim["late"].team == "red");
    CHECK(sim["early"].hp == 9);
}

TEST_CASE("a name means every unit that has it, even those spawned earlier in the tick") {
    Sim sim = stage({minion("crowd").times(3, 20), minion("other").at(50, 0)});
    sim.command(R"({"do": "spawn", "kind": "minion", "name": "crowd", "position": [90, 0, 0]})");
    hurt(sim, "crowd", 100);
    REQUIRE(sim.step().named("crowd").size() == 4);
    for (const UnitView& unit : sim.named("crowd")) CHECK(unit.hp == 300);
    CHECK(sim["other"].hp == 400);
}

TEST_CASE("a command that cannot be carried out changes nothing, and says why with its tag") {
    const auto [command, reason] = GENERATE(table<std::string, std::string>({
        {R"("do": "stop", "unit": 999)", "no_such_unit"},
        {R"("do": "heal", "unit": "gone", "amount": 5)", "no_such_unit"},
        {R"("do": "heal", "unit": "dead", "amount": 5)", "unit_is_dead"},
        {R"("do": "place", "unit": "dead", "to": [1, 0, 1])", "unit_is_dead"},
        {R"("do": "damage", "unit": "ruin", "amount": 5)", "unit_is_dead"},
        {R"("do": "add_gold", "unit": "post", "amount": 5)", "wrong_kind"},
        {R"("do": "add_xp", "unit": "zed", "amount": 5)", "wrong_kind"},
        {R"("do": "sit", "unit": "ann")", "wrong_kind"},
        {R"("do": "set_leader", "unit": "ann", "leader": "zed")", "wrong_kind"},
        {R"("do": "set_leader", "unit": "starling", "leader": "ann")", "wrong_kind"},
        {R"("do": "attack", "unit": "ann", "target": "gone")", "no_such_other"},
        {R"("do": "attack", "unit": "ann", "target": "dead")", "no_such_other"},
        {R"("do": "attack", "unit": "ann", "target": "ruin")", "no_such_other"},
        {R"("do": "set_leader", "unit": "follower", "leader": "dead")", "no_such_other"},
        {R"("do": "spawn", "kind": "monster", "owner": "gone")", "no_such_other"},
        {R"("do": "attack", "unit": "ann", "target": "ann")", "wrong_other"},
        {R"("do": "spawn", "kind": "monster", "owner": "ann", "team": "red")", "wrong_other"},
        {R"("do": "spawn", "kind": "boid", "leader": "follower")", "would_chain"},
        {R"("do": "spawn", "kind": "monster", "count": 5)", "too_many_units"},
        {R"("do": "remove", "unit": "blue_crystal")", "is_crystal"},
        {R"("do": "move", "unit": "red_mid_outer", "to": [1, 0, 1])", "cannot_move"},
        {R"("do": "move", "unit": "follower", "to": [1, 0, 1])", "cannot_move"},
        {R"("do": "knockback", "unit": "red_mid_outer", "by": [1, 0, 1])", "cannot_move"},
        {R"("do": "attack", "unit": "post", "target": "ann")", "cannot_attack"},
        {R"("do": "set_stats", "unit": "ann", "stats": {"hp": 5, "cohesion_radius": 1})", "no_such_stat"},
    }));
    CAPTURE(command);
    Sim sim = menagerie();
    sim.command(fill(R"({$1, "tag": 42})", command));
    CHECK(sim.step(3).hash() == menagerie().step(3).hash());
    REQUIRE(refusals(sim) == Words{reason});
    CHECK(sim.events("rejected")[0].raw.tag == 42);
    CHECK(sim.events("rejected")[0].tick == 2);
}

TEST_CASE("a refusal is about the scenario's unit of that name, even when it is gone") {
    Sim sim = stage({minion("crowd").times(3, 20), minion("late").at(50, 0)});
    hurt(sim, "late", 1000);
    sim.step().command(R"({"do": "heal", "unit": "late", "amount": 5})");
    REQUIRE(refusals(sim.step()) == Words{"no_such_unit"});
    CHECK(sim.events("rejected")[0].raw.unit == 4);
}

TEST_CASE("a wave that would pass max_units is refused whole") {
    Sim sim = stage({}, small_map("tables.waves.first=1\nmax_units=23"));
    CHECK(sim.run(2).units(THRONG_KIND_MINION).empty());
    CHECK(refusals(sim) == Words{"too_many_units"});
}

TEST_CASE("a minion or a monster carries out an order, and then goes back to its own ways") {
    Sim sim = stage({minion("m", "blue"), dummy("post", "red").at(1, 0), zombie("zed").at(0, 50),
                     dummy("friend").at(3, 50).with(R"("hp": 6)"), hero("ann").at(-9, 50)});
    move(sim, "m", {-3, 0, 0});
    attack(sim, "zed", "friend");
    CHECK(sim.run(0.8).targets("m").empty());
    sim.run(7);
    CHECK(sim.targets("m").at(0) == "post");
    CHECK(sim.targets("zed").at(1) == "friend");
    CHECK(sim.targets("zed").at(2) == "ann");
}

TEST_CASE("an event describes its unit, which may be gone") {
    Sim sim = stage({minion("m", "red", "siege").at(3, 4).with(R"("tag": 18446744073709551615)")});
    const uint32_t type = sim["m"].raw.type;
    slay(sim, "m");
    const EventView death = sim.step().events("death").at(0);
    CHECK(death.raw.unit_kind == THRONG_KIND_MINION);
    CHECK(death.raw.unit_type == type);
    CHECK(death.raw.unit_team == THRONG_TEAM_RED);
    CHECK(death.raw.tag == UINT64_MAX);
    CHECK(death.position == Point{3, 0, 4});
    CHECK(death.other == 0);
}

TEST_CASE("the weather is what the last command said") {
    Sim sim("{}");
    sim.command(R"({"do": "weather", "weather": "thunder"})");
    CHECK(sim.info().weather == THRONG_WEATHER_CLEAR);
    CHECK(sim.step().info().weather == THRONG_WEATHER_THUNDER);
}

#include "record/kit.hpp"

using namespace test;
using Lines = std::vector<std::string>;

namespace {

std::string blow(double amount) {
    return fill(R"({"at": 5, "do": "damage", "unit": "zed", "amount": $1})", amount);
}

// The lines of the diff between a quiet world and one that got a command.
Lines after(std::string_view command) {
    Sim a(quiet());
    Sim b(quiet());
    return diff(a.step().world(), b.command(command).step().world()).lines();
}

}  // namespace

TEST_CASE("a diff gives the tick, the unit, the field, both values and the command") {
    const File a = record(everything(blow(1) + ","), 300);
    const Report report = diff(a, record(everything(blow(2.5) + ","), 300));
    CHECK(report.info.differs == 1);
    CHECK(report.info.tick == 150);
    CHECK(report.info.causes == THRONG_CAUSE_COMMAND);
    REQUIRE(report.lines() == Lines{"hp: 19, 17.5"});
    CHECK(report.fields[0].unit == Sim(everything()).id("zed"));
    CHECK(report.fields[0].a_number == 19);
    CHECK(report.fields[0].b_number == 17.5);
    CHECK_THAT(report.text, ContainsSubstring("tick 150") && ContainsSubstring("zed (monster") &&
                                ContainsSubstring("hp is 19 in A and 17.5 in B") &&
                                ContainsSubstring("different command") && ContainsSubstring("2.5"));

    const Report same = diff(a, a);
    CHECK(same.info.differs == 0);
    CHECK(same.text == "The states are the same from tick 0 to 300.\n");
}

TEST_CASE("a command that only one host gave is named, and one that did nothing is not") {
    Sim a(quiet());
    Sim b(quiet());
    a.command(R"({"tick": 10, "do": "stop", "unit": "nobody"})");
    b.command(R"({"tick": 40, "issuer": 1, "do": "add_gold", "unit": "ann", "amount": 7})");
    for (Sim* sim : {&a, &b}) sim->command(R"({"tick": 40, "issuer": 2, "do": "stop", "unit": "ann"})");
    const Report report = diff(record(a, 90), record(b, 90));
    CHECK(report.info.tick == 40);
    CHECK_THAT(report.text,
               ContainsSubstring("A: none") && ContainsSubstring("add_gold") && !ContainsSubstring("stop"));
}

TEST_CASE("different tables are named by their keys") {
    Sim heavy(everything(), "tables.minions.melee.hp=450");
    const Report report = diff(record(everything(), 60), record(heavy, 60));
    CHECK(report.info.tick == 30);
    CHECK(report.info.causes == THRONG_CAUSE_TABLES);
    CHECK(report.lines().at(0) == "hp: 400, 450");
    CHECK_THAT(report.text, ContainsSubstring("different tables") &&
                                ContainsSubstring("tables.minions.melee.hp is 400 in A and 450 in B"));
}

TEST_CASE("tables that differ are a difference before they show, and future commands are not") {
    const Sim plain(quiet());
    const Report report = diff(plain.world(), Sim(quiet(), "tables.minions.melee.hp=450").world());
    CHECK(report.info.differs == 1);
    CHECK(report.info.field_count == 0);
    CHECK(diff(plain.world(), Sim(quiet(blow(1))).world()).info.differs == 0);
    CHECK(diff(plain.world(), Sim(quiet(), "max_units=9").world()).info.causes == THRONG_CAUSE_SCENARIO);
}

TEST_CASE("a new type that shifts the handles hides nothing") {
    Sim shifted(quiet(blow(2)), R"(tables.minions.brute={"extends": "melee"})");
    const Report report = diff(record(quiet(blow(1)), 200), record(shifted, 200));
    CHECK(report.info.tick == 150);
    CHECK(report.lines() == Lines{"hp: 19, 18"});
    CHECK(report.info.causes == (THRONG_CAUSE_TABLES | THRONG_CAUSE_COMMAND));
}

TEST_CASE("different seeds are named") {
    Sim other(everything(), "seed=6");
    const Report report = diff(record(everything(), 9), record(other, 9));
    CHECK(report.info.tick == 0);
    CHECK(report.info.causes == THRONG_CAUSE_SEED);
    CHECK(report.lines().at(0) == "seed: 5, 6");
}

TEST_CASE("values are in the users' terms") {
    CHECK(after(R"({"do": "weather", "weather": "thunder"})") == Lines{"weather: clear, thunder"});
    CHECK(after(R"({"do": "remove", "unit": "zed"})") == Lines{"exists: true, false"});
    CHECK(after(R"({"do": "add_xp", "unit": "ann", "amount": 3})") == Lines{"hero.xp: 0, 3"});
    CHECK(after(R"({"do": "place", "unit": "ann", "to": [0.1, 0, 0]})").at(0) == "position.x: 0, 0.1");
    CHECK(after(R"({"do": "add_effect", "unit": "zed", "effect": "slow", "seconds": 1, "source": "ann"})") ==
          Lines{"effects[0]: absent, {effect: slow, source: ann (hero 1), until: 31}"});
    CHECK(after(R"({"do": "set_stats", "unit": "zed", "stats": {"armour": 2.5}})") ==
          Lines{"stats[0]: absent, {stat: armour, value: 2.5}"});
}

TEST_CASE("a name cannot forge a line of the report") {
    const std::string scenario = R"({"units": [{"name": "a\nb", "kind": "monster", "hp": $1}]})";
    const Report report = diff(Sim(fill(scenario, 1)).world(), Sim(fill(scenario, 2)).world());
    CHECK_THAT(report.text, !ContainsSubstring("a\nb"));
}

TEST_CASE("a long diff is counted in full and listed in part") {
    const std::string scenario =
        R"({"units": [{"kind": "monster", "count": 1500, "spread": [900, 0, 900], "hp": $1}]})";
    const Report report = diff(Sim(fill(scenario, 1)).world(), Sim(fill(scenario, 2)).world());
    CHECK(report.info.field_count == 1500);
    CHECK(report.fields.size() == 1000);
    CHECK_THAT(report.text, ContainsSubstring("and 1480 more"));
}

TEST_CASE("recordings are compared over the ticks that both have") {
    const File whole = record(quiet(blow(1)), 300);
    Sim sim(quiet(blow(1)));
    const File early_save = save(sim.step(100).world());
    CHECK(diff(whole, record(sim, 200)).info.differs == 0);
    CHECK(diff(whole, early_save).info.differs == 0);

    const Report shorter = diff(whole, record(quiet(blow(1)), 200));
    CHECK(shorter.info.causes == THRONG_CAUSE_LENGTH);
    CHECK(shorter.info.tick == 201);
    CHECK_THAT(shorter.text, ContainsSubstring("same from tick 0 to 200"));

    const Report moment = diff(save(Sim(quiet(blow(2))).step(222).world()), whole);
    CHECK(moment.info.tick == 222);
    CHECK(moment.lines() == Lines{"hp: 18, 19"});
    CHECK_THAT(moment.text, ContainsSubstring("different command at tick 150"));

    const File late_save = save(sim.step(5).world());
    CHECK_THAT(diff(whole, late_save).text, ContainsSubstring("no tick in common"));
    CHECK(diff(early_save, late_save).lines().at(0) == "tick: 100, 305");
}

TEST_CASE("a desync between machines is traced through the keyframes") {
    const throng_recorder_def def{0, 0, 100, 0};
    const int64_t bad_tick = GENERATE(42, 100);
    Sim faulty(quiet());
    Tape tape(faulty.world(), def);
    find_unit(inside(faulty.step(bad_tick - 1)), 2).combat().hp -= 1;
    faulty.step(151 - bad_tick);

    const Report report = diff(record(quiet(), 150, def), tape.finish());
    CHECK(report.info.tick == bad_tick);
    CHECK(report.info.fields_tick == 100);
    CHECK(report.info.causes == THRONG_CAUSE_SIMULATION);
    CHECK(report.lines() == Lines{"hp: 20, 19.999"});
    CHECK_THAT(report.text, ContainsSubstring("B does not play back") && !ContainsSubstring("A does not"));
}

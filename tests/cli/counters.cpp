// Counters in the program's summary and in a batch.
#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/program.hpp"

using namespace test;
using nlohmann::json;

namespace {

// After 2 s the world has 3 of time, and blue 5 points and red -0.25. Each hero has 7 mana, as has the
// monster.
struct WithCounters : Program {
    WithCounters() {
        write("a.json", R"({"behaviour": 2, "time_limit": 2,
          "tables": {"counters": {"time": {"on": "world", "start": 1, "per_second": 1},
                                  "points": {"on": "team", "min": -10},
                                  "mana": {"on": ["hero", "monster"], "start": 7},
                                  "=1,2": {"on": "tower"}}},
          "units": [{"name": "ann", "kind": "hero", "team": "blue", "count": 2, "spread": [4, 0, 4]},
                    {"name": "bob", "kind": "hero", "team": "red", "position": [90, 0, 0]},
                    {"kind": "monster", "position": [-90, 0, 0]}],
          "commands": [{"at": 1, "do": "add_counter", "counter": "points", "team": "blue", "amount": 5},
                       {"at": 1, "do": "add_counter", "counter": "points", "team": "red", "amount": -0.25}]})");
    }
};

json exactly(double value) { return {{"value", value}, {"low", value}, {"high", value}}; }

}  // namespace

TEST_CASE("the summary has the counters of the world, the teams and the heroes") {
    const std::string summary = WithCounters()("run a.json").out;
    CHECK_THAT(summary, ContainsSubstring("\nCounters  time 3\n"));
    CHECK_THAT(summary, ContainsSubstring("\nTeam  points\nblue       5\nred    -0.25\n"));
    CHECK_THAT(summary, ContainsSubstring("Gold  assists  deaths  kills  last_hits  mana\n"));
    CHECK_THAT(summary, ContainsSubstring(
                            "\nbob   red   -         1     4        0       0      0          0     7\n"));
}

TEST_CASE("the summary lists no more than twelve counters in a table") {
    std::string more;
    for (char letter = 'a'; letter <= 'n'; ++letter)
        more += std::string(" --set tables.counters.") + letter + ".on=team";
    const std::string summary = WithCounters()("run a.json" + more).out;
    CHECK_THAT(summary, ContainsSubstring("  k  l\n") && ContainsSubstring("and 3 more counters"));
}

TEST_CASE("the summary blames no crystal for a draw that was declared") {
    const std::string draw = R"( --set 'commands=[{"at": 0, "do": "end_match", "winner": "draw"}]')";
    for (const std::string scenario : {"bot_match", "tower_defence", "a.json"})
        CHECK_THAT(WithCounters()("run " + scenario + draw).out, ContainsSubstring(" a draw\n"));
}

TEST_CASE("a batch gives a counter's total, each team's part, the lead and their changes") {
    const Ran ran = WithCounters()(
        "batch a.json --seeds 1..3 --counter time --counter MANA --counter points --json "
        "--sweep tables.counters.mana.start=7,8.5");
    REQUIRE(ran.status == 0);
    const json first = json::parse(ran.out)[0]["counters"];
    CHECK(first["time"] == json{{"total", {{"mean", exactly(3)}, {"change", nullptr}}}});
    CHECK(first["points"]["lead"]["mean"] == exactly(5.25));
    CHECK(first["mana"]["total"]["mean"] == exactly(4 * 7));
    CHECK(first["mana"]["teams"]["blue"]["mean"] == exactly(2 * 7));
    const json mana = json::parse(ran.out)[1]["counters"]["mana"];
    CHECK(mana["teams"]["red"] == json{{"mean", exactly(8.5)}, {"change", exactly(1.5)}});
    CHECK(mana["total"]["change"] == exactly(4 * 1.5));
    CHECK(mana["lead"]["change"] == exactly(1.5));
}

TEST_CASE("a batch's report has a row for each figure of a counter") {
    const WithCounters throng;
    CHECK_THAT(throng("batch a.json --seeds 1..3 --counter time --counter points").out,
               ContainsSubstring("time     the world ") && ContainsSubstring(" 3 (3 to 3)\n") &&
                   ContainsSubstring("points   red          -0.25 (-0.25 to -0.25)\n") &&
                   ContainsSubstring("points   blue's lead     5.25 (5.25 to 5.25)\n"));
    CHECK_THAT(throng("batch a.json --seeds 1..3 --counter time --sweep tables.counters.time.start=1,3").out,
               ContainsSubstring("5 (5 to 5)  +2 (+2 to +2)*\n"));
}

TEST_CASE("counters' columns come last in a batch's sheet, and their names stay text") {
    const WithCounters throng;
    const std::string batch = "batch a.json --seeds 1 --csv - --set 'teams.@x={}'";
    const std::string plain = throng(batch).out;
    const size_t end = plain.find('\n');
    CHECK(
        throng(batch + " --counter time --counter points --counter =1,2").out ==
        plain.substr(0, end) +
            ",counters.time,counters.points,teams.blue.counters.points,teams.red.counters.points,"
            R"(teams.@x.counters.points,"counters.=1,2","teams.blue.counters.=1,2","teams.red.counters.=1,2",)"
            R"("teams.@x.counters.=1,2")" +
            plain.substr(end, plain.size() - end - 1) + ",3,4.75,5,-0.25,0,0,0,0,0\n");
}

TEST_CASE("a batch refuses a counter that any setting lacks, before it writes anything") {
    const WithCounters throng;
    const auto [arguments, cause] = GENERATE(table<std::string, std::string>(
        {{"a.json --counter pints", R"(--counter: unknown counter "pints"; did you mean "points"?)"},
         {"a.json --counter time --counter Time", "--counter has Time twice"},
         {R"(wolves --counter x --sweep 'tables.counters={"x": {"on": "team"}},{}')",
          "with tables.counters={}: --counter"},
         {"self_test --counter kills", R"(--counter: unknown counter "kills")"}}));
    const Ran ran = throng("batch " + arguments + " --csv out.csv");
    CHECK(ran.status == 2);
    CHECK_THAT(ran.err, ContainsSubstring(cause));
    CHECK(!throng.has("out.csv"));
}

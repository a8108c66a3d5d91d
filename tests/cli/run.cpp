#include <algorithm>

#include "support/catch.hpp"
#include "support/program.hpp"
#include "support/sim.hpp"

using namespace test;

namespace {

constexpr std::string_view duel = R"({"units": [
    {"name": "a", "kind": "minion", "team": "blue"}, {"name": "b", "kind": "minion", "team": "red", "position": [1, 0, 0]},
    {"kind": "boid", "count": 5, "position": [0, 20, 0], "spread": [5, 5, 5]}]})";

int64_t count_of(const std::string& text, std::string_view part) {
    int64_t count = 0;
    for (size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

struct WithDuel : Program {
    WithDuel() { write("duel.json", duel); }
};

}  // namespace

TEST_CASE("run --json prints the state that the library gives") {
    const WithDuel throng;
    CHECK(throng("run duel.json --seconds 2 --json").out == Sim(duel).step(60).json() + "\n");
    CHECK(throng("run duel.json --ticks 0 --json").out == Sim(duel).json() + "\n");
    CHECK(throng("run - --ticks 1e1 --json <duel.json").out == Sim(duel).step(10).json() + "\n");
    CHECK(throng("run --set units.a.stats.hp=9 --set tick_rate=60 duel.json --seed 18446744073709551615 "
                 "--seconds 1 --json")
              .out ==
          Sim(duel, "units.a.stats.hp=9\ntick_rate=60\nseed=18446744073709551615").step(60).json() + "\n");
}

TEST_CASE("a built-in scenario runs by name, unless a file has that name") {
    const Program throng;
    CHECK(throng("run everything --ticks 3 --json").out == Sim(built_in("everything")).step(3).json() + "\n");
    throng.write("everything", "{}");
    CHECK(throng("run everything --ticks 3 --json").out == Sim("{}").step(3).json() + "\n");
}

TEST_CASE("the summary gives the result, the length, the towers, the heroes and the speed") {
    const Program throng;
    throng.write("match.json", R"({"map": "three_lanes", "time_limit": 20,
        "units": [{"name": "ann", "kind": "hero", "team": "blue"}],
        "commands": [{"at": 1, "do": "add_gold", "unit": "ann", "amount": 1000}]})");
    const Ran ran = throng("run match.json");
    CHECK((ran.status == 0 && ran.err.empty()));
    for (const char* part : {"a draw, at the time limit", "0:20 (600 ticks)", "blue 10 of 10, red 10 of 10",
                             "ticks a second", "ann   blue  -         1  1,040"}) {
        CHECK_THAT(ran.out, ContainsSubstring(part));
    }
}

TEST_CASE("the summary tells of commands that were refused") {
    const Program throng;
    throng.write("a.json", R"({"units": [{"name": "ann", "kind": "hero"}], "commands": [
        {"at": 1, "do": "remove", "unit": "ann"}, {"at": 2, "do": "stop", "unit": "ann"},
        {"at": 3, "do": "remove_obstacle", "name": "gate"}, {"at": 4, "do": "stop", "unit": "ann"},
        {"at": 9, "do": "add_obstacle", "name": "gate", "box": {"min": [0, 0, 0], "max": [1, 1, 1]}}]})");
    const std::string more = GENERATE("", " --watch", " --events e.jsonl");
    CHECK_THAT(throng("run a.json --seconds 5" + more).out,
               ContainsSubstring(
                   "2 stop (no_such_unit), the first at 0:02; 1 remove_obstacle (no_such_obstacle) at 0:03"));
    CHECK_THAT(throng("run a.json --seconds 1" + more).out, !ContainsSubstring("Refused"));
}

TEST_CASE("a model or a map that is given as a scenario is sent to `import`") {
    const Program throng;
    throng.write("Keep.OBJ", "v 0 0 0");
    throng.write("a.json", R"({"behaviour": 2, "include": ["Keep.OBJ"]})");
    for (const char* line : {"run Keep.OBJ", "view Keep.OBJ -o a.html", "check a.json"}) {
        const Ran ran = throng(line);
        CHECK(ran.status == 2);
        CHECK_THAT(ran.err, ContainsSubstring("`throng import Keep.OBJ"));
    }
}

TEST_CASE("a scenario with no end runs for a minute, and says so") {
    const Ran ran = WithDuel()("run duel.json");
    CHECK(ran.status == 0);
    CHECK_THAT(ran.out, ContainsSubstring("1:00 (1,800 ticks)"));
    CHECK_THAT(ran.err, ContainsSubstring("--seconds"));
}

TEST_CASE("a trace starts at tick 0, and ends with the match") {
    const WithDuel throng;
    Sim sim(duel);
    std::string expected = sim.json() + "\n";
    for (int line = 0; line < 4; ++line) expected += sim.step(15).json() + "\n";
    throng("run duel.json --seconds 2.2 --trace t.jsonl --every 0.5");
    CHECK(throng.read("t.jsonl") == expected);
    CHECK(count_of(throng("run duel.json --ticks 7 --trace -").out, "\n") == 8);

    const std::string match =
        throng("run duel.json --set map=three_lanes --set time_limit=3 --trace - --every 2").out;
    CHECK((count_of(match, "\n") == 3 && count_of(match, "\"draw\"") == 1));
}

TEST_CASE("no event is lost, however many a tick has") {
    const Program throng;
    throng.write("many.json",
                 R"({"units": [{"name": "z", "kind": "monster", "count": 40000, "spread": [900, 0, 900]}],
        "commands": [{"at": 0, "do": "damage", "unit": "z", "amount": 1}, {"at": 0, "do": "damage", "unit": "z", "amount": 99}]})");
    CHECK(throng("run many.json --ticks 2 --events e.jsonl").status == 0);
    const std::string events = throng.read("e.jsonl");
    CHECK(count_of(events, R"("event":"damage")") == 80000);
    CHECK(count_of(events, R"("event":"death")") == 40000);
}

TEST_CASE("threads and SIMD do not show in a result") {
    const Program throng;
    const std::string_view cloud =
        R"({"units": [{"kind": "boid", "type": "murmuration", "count": 9000, "position": [0, 99, 0], "spread": [50, 50, 50]}]})";
    throng.write("cloud.json", cloud);
    const std::string expected = Sim(cloud).step(8).json() + "\n";
    for (const std::string option : {"--threads 2", "--threads 7", "--simd none"}) {
        INFO(option);
        CHECK((throng("run cloud.json --ticks 8 --json " + option).out == expected));
    }
}

TEST_CASE("a profile names the phases") {
    CHECK_THAT(WithDuel()("run duel.json --ticks 50 --profile").err, ContainsSubstring("movement"));
}

TEST_CASE("bad input exits with 2, names its cause, and writes nothing") {
    const WithDuel throng;
    throng.write("typo.json", R"({"sead": 1})");
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"", "run, check"},
        {"rnu duel.json", "rnu"},
        {"run", "SCENARIO"},
        {"run duel.json --sconds 3", "--sconds"},
        {"run missing.json", "missing.json"},
        {"run everythng", "everything"},
        {"run .", "directory"},
        {"run typo.json --trace t.jsonl", "typo.json"},
        {"run duel.json --ticks=-1", "--ticks"},
        {"run duel.json --ticks 1.5", "--ticks"},
        {"run duel.json --seconds nan", "--seconds"},
        {"run duel.json --seconds 1 --ticks 1", "not both"},
        {"run duel.json --seed 1 --seed 2", "--seed"},
        {"run duel.json --seed 18446744073709551616", "--seed"},
        {"run duel.json --threads 0", "--threads"},
        {"run duel.json --simd mmx", "none"},
        {"run duel.json --every 1", "--trace"},
        {"run duel.json --trace t.jsonl --every 0", "--every"},
        {"run duel.json --set tables.minions.melee.hpp=1", "hpp"},
        {"run duel.json --trace ./duel.json", "it is the input"},
        {"run duel.json --trace t.jsonl --events ./t.jsonl", "two outputs"},
        {"run duel.json --events t.jsonl --trace nowhere/t.jsonl", "nowhere"},
    };
    for (const auto& [arguments, cause] : mistakes) {
        INFO(arguments);
        const Ran ran = throng(arguments);
        CHECK((ran.status == 2 && ran.out.empty() && !throng.has("t.jsonl")));
        CHECK_THAT(ran.err, ContainsSubstring(cause));
    }
    CHECK(throng.read("duel.json") == duel);
}

#if defined(__linux__)
TEST_CASE("a full disk is an error") {
    const WithDuel throng;
    for (const std::string option :
         {"--trace /dev/full", "--events /dev/full", "--json >/dev/full", ">/dev/full"}) {
        INFO(option);
        const Ran ran = throng("run duel.json --ticks 2 " + option);
        CHECK(ran.status == 2);
        CHECK_THAT(ran.err, ContainsSubstring("No space left"));
    }
}
#endif

TEST_CASE("run --watch says who, where and when, and fails") {
    const WithDuel throng;
    const Ran clean = throng("run duel.json --seconds 2 --watch");
    CHECK(clean.status == 0);
    CHECK_THAT(clean.out, Catch::Contains("nothing wrong"));

    const std::string walled =
        R"(run duel.json --seconds 2 --watch --set units.b.position=[1.4,0,0] --set units.b.stats.damage=0 )"
        R"(--set 'terrain={"obstacles": [{"box": {"min": [0.6, 0, -9], "max": [0.8, 4, 9]}}]}' )";
    const Ran found = throng(walled);
    CHECK(found.status == 1);
    CHECK_THAT(found.out,
               Catch::Contains(
                   "0.03 s (tick 1) at [0, 0, 0]: a (minion 1) attacks b (minion 2) with no clear line\n"));
    CHECK_THAT(throng(walled + "--json").out,
               Catch::Contains(R"("finding_count":1,"findings":[{"tick":1,)") &&
                   Catch::Contains(R"("lapse":"blind_hit","unit":1,"other":2)"));
    const Ran streamed = throng(walled + "--events -");
    CHECK(count_of(streamed.out, "\"attack\"") == 2);
    CHECK_THAT(streamed.err, Catch::Contains("found 1 lapse."));
}

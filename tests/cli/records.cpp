// --save, --record, replay, diff and info.
#include "support/catch.hpp"
#include "support/program.hpp"
#include "support/sim.hpp"

using namespace test;

namespace {

// Zed takes `amount` on tick 150.
std::string scenario(int amount = 1) {
    return fill(R"({"seed": 41, "map": "three_lanes", "time_limit": 50,
      "units": [{"kind": "hero", "team": "blue", "control": "bot", "lane": "mid"},
                {"name": "zed", "kind": "monster", "position": [500, 0, 500]}],
      "commands": [{"at": 5, "do": "damage", "unit": "zed", "amount": $1}]})",
                amount);
}

struct Recorded : Program {
    Recorded() {
        write("a.json", scenario());
        live = (*this)("run a.json --record a.replay --save a.save --json").out;
    }

    std::string live;
};

void check_refused(const Ran& ran, const std::string& cause) {
    CHECK(ran.status == 2);
    CHECK(ran.out.empty());
    CHECK_THAT(ran.err, ContainsSubstring(cause));
}

}  // namespace

TEST_CASE("replay gives the states and the events that run gave") {
    const Recorded throng;
    CHECK(throng("replay a.replay --json").out == throng.live);
    CHECK_THAT(throng("replay a.replay").out, ContainsSubstring("Every tick from 0 to 1500"));
    CHECK(throng("replay a.replay --to-tick 1300 --json").out ==
          throng("run a.json --ticks 1300 --json").out);
    const std::string events = throng("replay a.replay --events -").out;
    CHECK_THAT(events, ContainsSubstring("match_end"));
    CHECK(throng("run a.json --events -").out.ends_with(events));
    check_refused(throng("replay a.replay --to-tick 1501"), "1500");
}

TEST_CASE("replay writes the commands of the ticks that it played") {
    const Recorded throng;
    const std::string blow = R"({"tick": 150, "do": "damage", "unit": "zed", "amount": 1})"
                             "\n";
    CHECK(throng("replay a.replay --commands -").out == blow);
    CHECK(throng("replay a.replay --to-tick 149 --commands -").out.empty());
    CHECK_THAT(throng("replay a.replay --to-tick 150 --commands given").out, ContainsSubstring("Tick 150"));
    CHECK(throng.read("given") == blow);
    check_refused(throng("replay a.replay --commands a.replay"), "it is the input");
    check_refused(throng("replay a.replay --commands - --events -"), "standard output");
}

TEST_CASE("only events, a trace and the last state share standard output") {
    const Recorded throng;
    for (const char* line : {"replay a.replay --save - --json", "replay a.replay --save - --events -",
                             "replay a.replay --commands - --json", "replay a.replay --commands - --save -",
                             "run wolves --record - --save -", "run wolves --trace - --record -",
                             "run wolves --save - --json"}) {
        INFO(line);
        check_refused(throng(line), "cannot share standard output");
    }
    CHECK(throng("replay a.replay --to-tick 1 --events - --json").status == 0);
    CHECK(throng("run wolves --ticks 1 --events - --trace - --json").status == 0);
}

TEST_CASE("a saved world runs on, and may be saved over itself") {
    const Recorded throng;
    REQUIRE(throng("replay a.replay --to-tick 100 --save b.save").status == 0);
    REQUIRE(throng("run b.save --seconds 10 --save b.save --sync-test").status == 0);
    CHECK(throng("run b.save --record b.replay --json").out == throng.live);
    CHECK_THAT(throng("info b.replay").out, ContainsSubstring("ticks 400 to 1500"));
    CHECK(throng("diff a.replay b.replay").status == 0);
    CHECK(throng("diff b.save a.replay").status == 0);
    CHECK(throng("run b.save --ticks 5 --save - | \"$THRONG\" run - --json").out == throng.live);
}

TEST_CASE("a file of the wrong kind, or an option that cannot apply, is refused") {
    const Recorded throng;
    check_refused(throng("run a.replay"), "is a recording");
    check_refused(throng("replay a.save"), "is a saved world");
    check_refused(throng("replay a.json"), "a.json: the file is not a Throng");
    check_refused(throng("diff a.replay a.json"), "a.json");
    check_refused(throng("info missing"), "missing");
    check_refused(throng("run a.save --seed 3"), "--seed");
    check_refused(throng("run a.save --set seed=3"), "--set");
    check_refused(throng("run a.json --save a.json"), "it is the input");
    check_refused(throng("run a.save --record a.save"), "it is the input");
    check_refused(throng("replay a.replay --save a.replay"), "it is the input");
    check_refused(throng("run a.json --save x --record x"), "two outputs");
    CHECK(throng.read("a.json") == scenario());
}

TEST_CASE("a file that was cut short says so") {
    const Recorded throng;
    const std::string whole = throng.read("a.replay");
    throng.write("cut.replay", whole.substr(0, whole.size() - 100));
    const Ran ran = throng("replay cut.replay --json");
    CHECK(ran.status == 0);
    CHECK(ran.out == throng.live);
    CHECK_THAT(ran.err, ContainsSubstring("cut short"));
    CHECK_THAT(throng("info cut.replay").out, ContainsSubstring("cut short"));
    throng.write("cut.save", throng.read("a.save").substr(0, 900));
    check_refused(throng("run cut.save"), "cut.save: the file is cut short");
}

TEST_CASE("diff names the tick, the unit, the field and the cause") {
    const Recorded throng;
    throng.write("b.json", scenario(2));
    REQUIRE(throng("run b.json --record b.replay --save b.save").status == 0);
    const Ran ran = throng("diff a.replay b.replay");
    CHECK(ran.status == 1);
    CHECK_THAT(ran.out, ContainsSubstring("tick 150:\n  zed (monster 22): hp is 19 in A and 18 in B\n") &&
                            ContainsSubstring("different command"));
    CHECK(throng("diff a.replay b.replay --json").out ==
          R"~({"differs":true,"tick":150,"causes":["command"],"fields_tick":150,"field_count":1,"fields":)~"
          R"~([{"unit":22,"subject":"zed (monster 22)","field":"hp","a":"19","b":"18"}]})~"
          "\n");
    CHECK(throng("diff a.save b.save").status == 1);
    CHECK(throng("diff a.save a.save").status == 0);
}

TEST_CASE("info gives the versions, the seed, the length and the result") {
    const Recorded throng;
    for (const std::string file : {"a.replay", "a.save"}) {
        CHECK_THAT(throng("info " + file).out, ContainsSubstring("format 1, behaviour 1") &&
                                                   ContainsSubstring(" 41\n") && ContainsSubstring("0:50") &&
                                                   ContainsSubstring("a draw"));
        CHECK_THAT(throng("info --json " + file).out, ContainsSubstring(R"("last_tick":1500,)"));
    }
}

#ifdef __linux__
TEST_CASE("a save that does not fit is reported, and leaves the old file and no other") {
    const Recorded throng;
    const std::string before = throng.read("a.save");
    check_refused(throng.shell("ulimit -f 2; \"$THRONG\" run a.json --ticks 9 --save a.save"),
                  "cannot write a.save");
    CHECK(throng.read("a.save") == before);
    CHECK_THAT(throng.shell("ls -A").out, !ContainsSubstring(".tmp"));
    check_refused(throng.shell("ulimit -f 2; \"$THRONG\" run a.json --record b.replay"),
                  "cannot write b.replay");
}

TEST_CASE("saving through a link keeps the link and the file's permissions") {
    const Recorded throng;
    REQUIRE(throng.shell("chmod 600 a.save && ln -s a.save link").status == 0);
    REQUIRE(throng("run a.json --ticks 7 --save link").status == 0);
    CHECK(throng.shell("test -L link && stat -c %a a.save").out == "600\n");
    CHECK_THAT(throng("info a.save").out, ContainsSubstring("at tick 7"));
}
#endif

// Ctrl-C, in each subcommand that steps.
#include "stepping.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

using namespace test;
namespace cli = throng::cli;

TEST_CASE("stepping stops after the tick on which it is told to, at its length, or with the match") {
    const std::string_view scenario = R"({"time_limit": 20})";
    const auto world =
        cli::create<throng_world>(throng_world_create_from_json, scenario.data(), scenario.size());
    const auto is_tick_301 = [&] {
        return cli::get<throng_world_info>(throng_world_get_info, world.get()).tick == 301;
    };
    const auto step = [&](int64_t most_ticks) {
        const cli::Stepped stepped = cli::step_until(throng_world_step, world.get(), most_ticks, is_tick_301);
        return std::pair<int64_t, bool>(stepped.ticks, stepped.finished);
    };
    using Expected = std::pair<int64_t, bool>;
    CHECK(step(1000) == Expected(301, false));
    CHECK(step(0) == Expected(0, false));
    CHECK(step(99) == Expected(99, false));
    CHECK(step(1000) == Expected(200, true));
    CHECK(step(1000) == Expected(0, true));
}

#ifdef __linux__
namespace {

// Sends Ctrl-C once the shell command `wait` ends. That may use $pid, and `then` runs afterwards.
Ran interrupt(const Program& throng, const std::string& arguments, const std::string& wait,
              const std::string& then = "") {
    return throng.shell("env --default-signal=INT \"$THRONG\" " + arguments + " & pid=$!\n" + wait +
                        "\nkill -INT $pid\n" + then + "\nwait $pid");
}

int64_t last_tick_of(const Program& throng, const std::string& file) {
    const std::string info = throng("info --json " + file).out;
    const std::string_view key = "\"last_tick\":";
    return std::stoll(info.substr(info.find(key) + key.size()));
}

}  // namespace

TEST_CASE("Ctrl-C stops a run soon after quick ticks turn slow, and its files are whole") {
    const Program throng;
    throng.write("late.json", R"({"tick_rate": 10, "commands": [{"at": 52, "do": "spawn", "kind": "boid",
        "type": "murmuration", "count": 100000, "position": [0, 99, 0], "spread": [50, 50, 50]}]})");
    // The 519 ticks before the spawn take far less than 0.3 s of the processor, and 200 after it far more.
    const Ran ran = interrupt(throng, "run late.json --ticks 2000 --record a.replay --save a.save",
                              "until [ $(cut -d ' ' -f 14 /proc/$pid/stat) -ge 30 ]; do sleep 0.02; done");
    CHECK(ran.status == 130);
    const int64_t last = last_tick_of(throng, "a.save");
    CHECK((last >= 520 && last < 720));
    CHECK(last_tick_of(throng, "a.replay") == last);
    CHECK_THAT(ran.err, ContainsSubstring("stopped after " + std::to_string(last) + " ticks"));
}

TEST_CASE("Ctrl-C stops a replay at a tick, with the events up to it") {
    const Program throng;
    REQUIRE(throng("run bot_match --record a.replay").status == 0);
    // The replay waits on the full pipe until the signal has been sent.
    REQUIRE(throng.shell("mkfifo pipe").status == 0);
    const Ran ran =
        interrupt(throng, "replay a.replay --events pipe --save a.save", "exec 3<pipe", "cat <&3 >events");
    CHECK(ran.status == 130);
    const int64_t last = last_tick_of(throng, "a.save");
    CHECK(last < last_tick_of(throng, "a.replay"));
    CHECK_THAT(ran.out, ContainsSubstring("from 0 to " + std::to_string(last) + " is"));
    CHECK((throng.read("events") ==
           throng("replay a.replay --events - --to-tick " + std::to_string(last)).out));
}
#endif

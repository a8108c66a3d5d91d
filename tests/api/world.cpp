#include <cmath>

#include "api/fixtures.hpp"
#include "support/files.hpp"

using namespace test;

TEST_CASE("this build passes its self-test") { CHECK(call(throng_self_test) == THRONG_OK); }

TEST_CASE("the library, the header and the build agree on the version") {
    const auto version = get<throng_version>(throng_version_get);
    CHECK(version.abi == THRONG_ABI_VERSION);
    const std::string number = fill("VERSION $1.$2.$3", version.major, version.minor, version.patch);
    CHECK_THAT(read_file(source_path("CMakeLists.txt")), ContainsSubstring(number));
}

TEST_CASE("many ticks at once equal one at a time") {
    Sim whole(built_in("everything"));
    int64_t done = 0;
    CHECK(call(throng_world_step, whole.world(), 200, &done) == THRONG_OK);
    CHECK(done == 200);
    CHECK(whole.json() == Sim(built_in("everything")).step(200).json());
}

TEST_CASE("a finished match is a status, and no longer changes") {
    const Sim sim(R"({"map": "three_lanes", "time_limit": 2})");
    int64_t done = 0;
    CHECK(call(throng_world_step, sim.world(), 100, &done) == THRONG_FINISHED);
    CHECK(done == 60);
    CHECK(sim.winner() == "draw");

    const uint64_t hash = sim.hash();
    const throng_command command = command_of(THRONG_VERB_REMOVE, 1);
    CHECK(call(throng_world_submit, sim.world(), &command, sizeof command) == THRONG_FINISHED);
    CHECK(call(throng_world_step, sim.world(), 1, &done) == THRONG_FINISHED);
    CHECK(done == 0);
    CHECK(sim.hash() == hash);
}

TEST_CASE("a definition's seed stands for the scenario's") {
    const std::string_view scenario =
        R"({"seed": $1, "units": [{"kind": "wolf", "count": 9, "spread": [9, 0, 9]}]})";
    throng_world_def def{};
    CHECK(Sim(fill(scenario, 5), "", def).info().seed == 5);
    def.seed = 6;
    CHECK(Sim(fill(scenario, 5), "", def).json() == Sim(fill(scenario, 6)).json());
    def.seed = 0;
    def.flags = THRONG_WORLD_HAS_SEED;
    CHECK(Sim(fill(scenario, 5), "", def).json() == Sim(fill(scenario, 0)).json());
}

TEST_CASE("frame times become ticks and a fraction") {
    double fraction = 0;
    int64_t ticks = -1;
    const auto frame = [&](double seconds, int64_t most) {
        return attempt(throng_frame_count_ticks, seconds, 32U, most, &fraction, &ticks).status;
    };
    frame(1.0 / 128, 0);
    CHECK((ticks == 0 && fraction == 0.25));
    frame(8.0 / 128, 0);
    CHECK((ticks == 2 && fraction == 0.25));
    frame(3.0 / 128, 0);
    CHECK((ticks == 1 && fraction == 0));
    frame(10 + 1.0 / 64, 4);
    CHECK((ticks == 4 && fraction == 0.5));

    for (const double bad : {-1.0, double{NAN}, double{INFINITY}}) CHECK(frame(bad, 0) == "argument");
    CHECK(frame(1, -1) == "argument");
    CHECK((ticks == 4 && fraction == 0.5));
}

TEST_CASE("every enumerator has a name, and other numbers have none") {
    const auto has_names = [](const char* (*name_of)(uint32_t), uint32_t first, uint32_t last) {
        for (uint32_t number = first; number <= last; ++number) {
            if (*name_of(number) == '\0') return false;
        }
        return *name_of(UINT32_MAX) == '\0' && *name_of(256 + first) == '\0';
    };
    CHECK(has_names(throng_kind_get_name, THRONG_KIND_MINION, THRONG_KIND_BOID));
    CHECK(has_names(throng_state_get_name, THRONG_STATE_IDLE, THRONG_STATE_ASLEEP));
    CHECK(has_names(throng_verb_get_name, THRONG_VERB_SPAWN, THRONG_VERB_SET_RELATION));
    CHECK(has_names(throng_event_type_get_name, THRONG_EVENT_SPAWN, THRONG_EVENT_RELATION));
    CHECK(has_names(throng_refusal_get_name, THRONG_REFUSAL_NO_SUCH_UNIT, THRONG_REFUSAL_TOO_MANY_ORDERS));
    CHECK(has_names(throng_phase_get_name, THRONG_PHASE_COMMANDS, THRONG_PHASE_DEATHS));
    CHECK(throng_damage_type_get_name(THRONG_DAMAGE_TRUE) == std::string("true"));
    CHECK(throng_state_get_name(THRONG_STATE_RETURN) == std::string("return"));
    CHECK(throng_status_get_name(THRONG_ERROR_INTERNAL) == std::string("internal"));
    CHECK(*throng_status_get_name(INT32_MIN) == '\0');
}

// A tick reserves what it can really need, and running out of memory changes nothing.
#include "support/catch.hpp"
#include "support/lent.hpp"
#include "support/saving.hpp"
#include "support/sim.hpp"

using namespace test;

namespace {

constexpr size_t megabyte = 1U << 20U;

std::string times(int count, const std::function<std::string(int)>& item) {
    std::string list;
    for (int n = 0; n < count; ++n) list += (n == 0 ? "" : ",") + item(n);
    return list;
}

// The most that the world holds at once, up to the end of its second tick.
size_t peak_bytes(const std::string& scenario) {
    Ledger ledger;
    throng_world_def def = ledger.def();
    def.event_limit = 1;
    const Sim sim(scenario, "", def);
    call(throng_world_step, sim.world(), 2, nullptr);
    return ledger.most_bytes;
}

// It is refused for its owner, which cannot be known before the commands ahead of it have been applied.
constexpr const char* huge_spawn =
    R"({"at": 0, "do": "spawn", "kind": "minion", "count": 900000, "owner": "late"})";

std::string busy_scenario(const std::string& last_command) {
    return fill(R"({"max_units": 1000000, "units": [
        {"name": "ann", "kind": "hero", "team": "blue"},
        {"name": "rex", "kind": "wolf", "count": 3, "owner": "ann", "spread": [4, 0, 4]},
        {"name": "cow", "kind": "boid", "type": "terrestrial", "count": 5, "spread": [4, 0, 4]}], "commands": [
        {"at": 0, "do": "spawn", "name": "orc", "kind": "monster", "count": 40, "spread": [9, 0, 9], "stats": {"hp": 30}},
        {"at": 0, "do": "add_obstacle", "name": "hut", "box": {"min": [1, 0, 1], "max": [3, 2, 3]}},
        {"at": 0, "do": "add_effect", "unit": "orc", "effect": "slow", "seconds": 1},
        {"at": 0, "do": "damage", "unit": "orc", "amount": 5, "source": "ann"},
        {"at": 0, "do": "place", "unit": "ann", "to": [9, 0, 0]},
        {"at": 0, "do": "breed", "unit": "rex", "partner": "rex", "name": "pup"},
        {"at": 0, "do": "remove", "unit": "ann"},
        {"at": 0, "do": "spawn", "kind": "boid", "type": "terrestrial", "leader": "cow"}, $1,
        {"at": 9, "do": "spawn", "kind": "hero", "name": "late"}]})",
                last_command);
}

}  // namespace

TEST_CASE("effects take room for those that are added, however many the tables have") {
    const auto with_rows = [](int rows) {
        return peak_bytes(
            fill(R"({"tables": {"effects": {$1}}, "commands": [$2],
                                   "units": [{"name": "m", "kind": "minion", "count": 3000, "spread": [999, 0, 999]}]})",
                 times(rows, [](int n) { return fill(R"("e$1": {})", n); }), times(6, [](int n) {
                     return fill(
                         R"({"at": 0, "do": "add_effect", "unit": "m", "effect": "e$1", "seconds": 1})", n);
                 })));
    };
    CHECK(with_rows(2000) == with_rows(6));
}

TEST_CASE("spawns that are refused take no room") {
    std::string refused =
        GENERATE(as<std::string>(), R"({"at": 0, "do": "spawn", "kind": "boid", "count": 1000000})",
                 R"({"at": 0, "do": "spawn", "kind": "boid", "count": 900000, "leader": "late"})",
                 R"({"at": 0, "do": "spawn", "kind": "wolf", "count": 900000, "owner": "orc"})", huge_spawn);
    const std::string scenario = fill(
        R"({"max_units": 1000000, "units": [{"name": "orc", "kind": "monster"}], "commands": [$1, {"at": 9, "do": "spawn", "kind": "hero", "name": "late"}]})",
        times(60, [&](int) { return refused; }));
    CHECK(peak_bytes(scenario) < megabyte);
}

TEST_CASE("a wave that is refused takes no room") {
    CHECK(peak_bytes(R"({"map": "three_lanes", "max_units": 6010, "tables": {"waves": {"first": 0,
                         "stages": [{"from": 0, "minions": {"melee": 1000}}]}}})") < megabyte / 2);
}

TEST_CASE("a hero takes less than twice the room of a minion") {
    const auto of_kind = [](const char* kind) {
        return peak_bytes(
            fill(R"({"units": [{"kind": "$1", "count": 5000, "spread": [999, 0, 999]}]})", kind));
    };
    CHECK(of_kind("hero") < 2 * of_kind("minion"));
}

TEST_CASE("commands do the same whether their room is reserved or they take it as they go") {
    Sim reserved(busy_scenario(R"({"at": 0, "do": "spawn", "kind": "minion", "owner": "late"})"));
    Sim backed_up(busy_scenario(huge_spawn));
    CHECK(reserved.step(40).hash() == backed_up.step(40).hash());
    CHECK(reserved.events().size() == backed_up.events().size());
    CHECK(backed_up.events("breed").size() == 2);
}

TEST_CASE("commands that run out of memory halfway leave the world and its events as they were") {
    const std::string scenario = busy_scenario(huge_spawn);
    Sim expected(scenario);
    const std::string before = expected.json();
    expected.step(3);
    int64_t failing = 0;
    for (;; ++failing) {
        Ledger ledger;
        throng_world_def def = ledger.def();
        def.event_limit = 1000;
        Sim sim(scenario, "", def);
        const uint32_t events = sim.info().event_count;
        ledger.fail_at = ledger.allocations + failing;
        const throng_status status = throng_world_step(sim.world(), 1, nullptr, nullptr);
        if (status == THRONG_OK) break;
        INFO("allocation " << failing);
        REQUIRE(status == THRONG_ERROR_MEMORY);
        REQUIRE(sim.json() == before);
        REQUIRE(sim.info().event_count == events);
        REQUIRE(sim.step(3).hash() == expected.hash());
        REQUIRE(sim.events().size() == expected.events().size());
    }
    CHECK(failing > 40);
}

TEST_CASE("a loaded world with a removed obstacle goes back whole while memory stays out") {
    Sim first(
        R"({"terrain": {"obstacles": [{"name": "hut", "box": {"min": [0, 0, 0], "max": [1, 1, 1]}}]}})");
    first.command(R"({"do": "remove_obstacle", "name": "hut"})").step();
    first.command(R"({"do": "spawn", "kind": "boid", "count": 17000, "spread": [999, 0, 999]})");
    for (int64_t failing = 0; failing < 40; ++failing) {
        Ledger ledger;
        const Sim sim = loaded(saved(first), ledger.def());
        ledger.fail_from = ledger.allocations + failing;
        REQUIRE(throng_world_step(sim.world(), 1, nullptr, nullptr) == THRONG_ERROR_MEMORY);
        REQUIRE(sim.hash() == first.hash());
    }
}

TEST_CASE("there is room for an assist beside those of heroes who are gone") {
    Sim first(R"({"units": [{"name": "ann", "kind": "hero"}, {"name": "bob", "kind": "hero"},
                            {"name": "mob", "kind": "hero", "count": 16, "spread": [99, 0, 99]}]})");
    for (int id = 3; id <= 18; ++id)
        first.command(fill(R"({"do": "damage", "unit": 1, "amount": 1, "source": $1})", id));
    first.step().command(R"({"do": "remove", "unit": "mob"})").step();
    Ledger ledger;
    Sim sim = loaded(saved(first), ledger.def());
    sim.command(R"({"do": "damage", "unit": 1, "amount": 1, "source": 2})").step();
    CHECK(sim.events("damage").size() == 1);
}

TEST_CASE("the same commands on every tick soon take no more memory") {
    Ledger ledger;
    throng_world_def def = ledger.def();
    def.event_limit = 1;
    Sim sim(R"({"units": [{"kind": "minion", "count": 2500, "spread": [999, 0, 999]}]})", "", def);
    for (int tick = 0; tick < 6; ++tick) {
        if (tick == 4) ledger.allocations = 0;
        for (int id = 1; id <= 2500; ++id)
            sim.command(fill(R"({"do": "set_stats", "unit": $1, "stats": {"move_speed": 2}})", id));
        call(throng_world_step, sim.world(), 1, nullptr);
    }
    CHECK(ledger.allocations == 0);
}

TEST_CASE("path searches are charged to movement") {
    // Searching takes memory and moving takes none, so a clock that counts allocations tells them apart.
    Ledger ledger;
    throng_world_def def = ledger.def();
    def.clock_context = &ledger;
    def.clock = [](void* context) {
        return static_cast<uint64_t>(static_cast<Ledger*>(context)->allocations);
    };
    Sim sim(R"({"terrain": {"obstacles": [{"box": {"min": [4, 0, -9], "max": [5, 3, 9]}}]},
                "units": [{"name": "ann", "kind": "hero"}]})",
            "", def);
    const auto movement = [&] {
        return get_list<uint64_t>(throng_world_get_profile, sim.world()).at(THRONG_PHASE_MOVEMENT);
    };
    sim.command(R"({"do": "move", "unit": "ann", "to": [10, 0, 0]})").step();
    CHECK(movement() == 0);
    sim.step();
    CHECK(movement() > 0);
}

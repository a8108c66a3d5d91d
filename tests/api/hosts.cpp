// What a host lends a world, and how a host behaves, never show in a result.
#include <atomic>
#include <cfenv>
#include <thread>

#include "api/fixtures.hpp"
#include "support/lent.hpp"

using namespace test;

namespace {

constexpr std::string_view crowd = R"({"units": [
    {"kind": "boid", "type": "murmuration", "count": 6000, "position": [0, 50, 0], "spread": [40, 40, 40]},
    {"kind": "wolf", "count": 300, "spread": [80, 0, 80]}]})";

}  // namespace

TEST_CASE("a world and its handle lie in the host's memory, and all of it comes back") {
    const auto text_of_built_in = GENERATE(&first_built_in, &built_in);
    Ledger ledger;
    {
        Sim sim(text_of_built_in("everything"), "", ledger.def());
        CHECK(ledger.live.count(sim.world()) == 1);
        CHECK(sim.run(40).hash() == Sim(text_of_built_in("everything")).run(40).hash());
    }
    CHECK(ledger.live.empty());
    CHECK(ledger.releases_match);
}

TEST_CASE("a steady frame of commands, a tick and a poll does not allocate") {
    Ledger ledger;
    Sim sim(camp, "", ledger.def());
    const auto frame = [&] {
        sim.command(command_of(THRONG_VERB_PLACE, ann)).command(R"({"do": "stop", "unit": "grunt"})").step();
        sim.forget_events();
    };
    for (int warm_up = 0; warm_up < 90; ++warm_up) frame();
    const int64_t before = ledger.allocations;
    for (int steady = 0; steady < 300; ++steady) frame();
    CHECK(ledger.allocations == before);
}

TEST_CASE("whichever allocation fails, the call can be tried again and nothing leaks") {
    const Sim plain(camp);
    const std::string_view spawn =
        R"({"do": "spawn", "kind": "wolf", "name": "pack", "count": 200, "spread": [50, 0, 50]})";
    const uint64_t expected = Sim(camp).command(spawn).step(40).hash();
    for (int64_t victim = 0;; ++victim) {
        INFO("allocation " << victim);
        Ledger ledger;
        ledger.fail_at = victim;
        const throng_world_def def = ledger.def();
        const auto persist = [](const auto& entry) {
            if (const throng_status status = entry(); status != THRONG_ERROR_MEMORY) return status;
            return entry();
        };
        throng_world* world = nullptr;
        REQUIRE(persist([&] {
                    return throng_world_create(plain.rules(), &def, sizeof def, &world, nullptr);
                }) == THRONG_OK);
        {
            const Sim sim(world);
            REQUIRE(persist([&] {
                        return throng_world_submit_json(world, spawn.data(), spawn.size(), nullptr);
                    }) == THRONG_OK);
            REQUIRE(persist([&] { return throng_world_step(world, 40 - sim.tick(), nullptr, nullptr); }) ==
                    THRONG_OK);
            REQUIRE(sim.hash() == expected);
        }
        REQUIRE(ledger.live.empty());
        if (ledger.allocations <= victim) break;
    }
}

TEST_CASE("tasks may run in any order, and a small world has none") {
    int batches = 0;
    throng_world_def def{};
    def.task_context = &batches;
    def.run_tasks = [](void* context, throng_task_fn task, void* data, uint32_t count) {
        ++*static_cast<int*>(context);
        while (count > 0) task(data, --count);
    };
    Sim(camp, "", def).run(2);
    CHECK(batches == 0);
    CHECK(Sim(crowd, "", def).step(5).hash() == Sim(crowd).step(5).hash());
    CHECK(batches > 0);
}

TEST_CASE("a world uses the SIMD path that it was given, or is refused") {
    const uint64_t expected = Sim(crowd).step(3).hash();
    for (uint32_t simd = THRONG_SIMD_NONE; simd <= THRONG_SIMD_WASM; ++simd) {
        throng_world_def def{};
        def.simd = simd;
        if (throng_simd_is_available(simd) == 0) {
            CHECK_THROWS_WITH(Sim("{}", "", def), ContainsSubstring(throng_simd_get_name(simd)));
        } else {
            Sim sim(crowd, "", def);
            CHECK(sim.info().simd == simd);
            CHECK(sim.step(3).hash() == expected);
        }
    }
}

TEST_CASE("the profile adds up what the host's clock says") {
    uint64_t now = 0;
    throng_world_def def{};
    def.clock_context = &now;
    def.clock = [](void* context) { return ++*static_cast<uint64_t*>(context); };
    Sim sim(camp, "", def);
    const auto total = [&] {
        uint64_t sum = 0;
        for (const uint64_t time : get_list<uint64_t>(throng_world_get_profile, sim.world())) sum += time;
        return sum;
    };
    sim.step(10);
    CHECK((total() >= 10 && total() < now));
    call(throng_world_reset_profile, sim.world());
    CHECK(total() == 0);
}

TEST_CASE("the host's rounding mode changes nothing, and is left as it was") {
    const auto text_of_built_in = GENERATE(&first_built_in, &built_in);
    const std::string scenario = text_of_built_in("everything");
    const std::string expected = Sim(scenario).step(90).json();
    std::fesetround(FE_UPWARD);
    const std::string rounded_up = Sim(scenario).step(90).json();
    const int mode = std::fegetround();
    std::fesetround(FE_TONEAREST);
    CHECK(mode == FE_UPWARD);
    CHECK(rounded_up == expected);
}

TEST_CASE("threads may query one world at once, each with its own errors") {
    const auto text_of_built_in = GENERATE(&first_built_in, &built_in);
    Sim sim(text_of_built_in("everything"));
    const std::string expected = sim.run(35).json();
    std::atomic<int> faults = 0;
    const auto query = [&](throng_id missing) {
        for (int round = 0; round < 20; ++round) {
            throng_unit unit;
            throng_error error;
            throng_world_get_unit(sim.world(), missing, &unit, sizeof unit, &error);
            if (std::string(error.message).find(std::to_string(missing)) == std::string::npos) ++faults;
            if (sim.json() != expected) ++faults;
        }
    };
    std::thread other(query, 900001);
    query(900002);
    other.join();
    CHECK(faults == 0);
}

// What holds of every world, whatever happens in it and whatever its host lends it.
#include <algorithm>
#include <cmath>
#include <map>
#include <sstream>

#include "sim/stage.hpp"
#include "support/lent.hpp"
#include "support/melee.hpp"
#include "support/saving.hpp"

using namespace test;

namespace {

using Units = std::map<throng_id, throng_unit>;

Words shipped_scenarios() {
    std::istringstream lines(get_text(throng_scenario_get_names));
    Words names;
    for (std::string name; lines >> name;) names.push_back(name);
    return names;
}

Units units_of(const Sim& sim) {
    Units units;
    for (const throng_unit& unit :
         get_list<throng_unit>(throng_world_get_units, sim.world(), THRONG_KIND_ANY))
        units[unit.id] = unit;
    return units;
}

bool lives(const throng_unit& unit) {
    return unit.state != THRONG_STATE_DEAD && unit.state != THRONG_STATE_DESTROYED;
}

// The first thing that is wrong with a unit, or "".
std::string fault_of(const throng_unit& unit, const Units& units, double lowest) {
    const auto is_living = [&](throng_id id) { return units.count(id) != 0 && lives(units.at(id)); };
    const Point at = point_of(unit.position);
    if (!(std::abs(at.x) <= 65536 && std::abs(at.z) <= 65536 && at.y >= lowest && at.y <= 65536))
        return "position";
    if (!std::isfinite(length(point_of(unit.velocity)))) return "velocity";
    if (!(std::abs(length(point_of(unit.heading)) - 1) < 1e-3)) return "heading";
    if (unit.hp < 0 || unit.hp > unit.max_hp || (unit.hp > 0) != lives(unit)) return "health";
    if (unit.target != 0 && (!is_living(unit.target) || unit.target == unit.id)) return "target";
    if (unit.owner != 0 && (units.count(unit.owner) == 0 || units.at(unit.owner).team != unit.team))
        return "owner";
    if (unit.leader != 0 && (!is_living(unit.leader) || units.at(unit.leader).leader != 0)) return "leader";
    return "";
}

std::string first_fault(const Sim& sim) {
    const Units units = units_of(sim);
    const double lowest = get<throng_rules_info>(throng_rules_get_info, sim.rules()).bounds_min.y;
    std::map<throng_id, uint32_t> followers;
    for (const auto& [id, unit] : units) ++followers[unit.leader];
    for (const auto& [id, unit] : units) {
        const std::string fault =
            followers[id] == unit.follower_count ? fault_of(unit, units, lowest) : "followers";
        if (!fault.empty()) return fill("the $1 of unit $2", fault, id);
    }
    for (const throng_projectile& shot : sim.projectiles()) {
        if (units.count(shot.target) == 0 || !std::isfinite(length(point_of(shot.position)))) return "a shot";
    }
    return "";
}

// Pairs of bodies that stand still, and overlap by more than half. A dash may end in a body, and while that
// is stunned it does not give way.
int resting_stacked(const Sim& sim) {
    std::vector<throng_unit> still;
    for (const auto& [id, unit] : units_of(sim)) {
        const bool settled =
            (unit.flags & (THRONG_UNIT_FLIES | THRONG_UNIT_JUMPED | THRONG_UNIT_NO_MOVE)) == 0;
        if (lives(unit) && settled && length(point_of(unit.velocity)) < 0.01) still.push_back(unit);
    }
    int pairs = 0;
    for (size_t a = 0; a < still.size(); ++a) {
        for (size_t b = 0; b < a; ++b) {
            const double gap = distance(point_of(still[a].position), point_of(still[b].position));
            pairs += gap < (still[a].radius + still[b].radius) / 2 ? 1 : 0;
        }
    }
    return pairs;
}

// Without the Sim's look at each tick, and dropping the events as a host that polled them would.
throng_status hurry(const Sim& sim, int64_t ticks) {
    const throng_status status = throng_world_step(sim.world(), ticks, nullptr, nullptr);
    std::vector<throng_event> events(sim.info().event_count);
    size_t count = 0;
    throng_world_poll_events(sim.world(), events.data(), sizeof(throng_event), events.size(), &count, nullptr,
                             nullptr);
    return status;
}

}  // namespace

TEST_CASE("the shipped scenarios stay sound", "[lengthy]") {
    std::vector<std::pair<std::string, std::string>> scenarios;
    for (const std::string& name : shipped_scenarios()) scenarios.emplace_back(name, built_in(name));
    for (const std::string name : {"bot_match", "everything", "flocks", "village", "wolves"})
        scenarios.emplace_back(name + " on behaviour 1", first_built_in(name));
    for (const auto& scenario : scenarios) {
        const std::string& name = scenario.first;
        const Sim sim(scenario.second);
        while (sim.time() < 600 && hurry(sim, sim.time() < 60 ? 29 : 173) == THRONG_OK) {
            CAPTURE(name, sim.tick());
            REQUIRE(first_fault(sim) == "");
            REQUIRE(resting_stacked(sim) == 0);
        }
        CHECK(sim.time() > 20);
    }
}

TEST_CASE("nine bot matches in ten end with a crystal falling, with a median of 12 to 35 minutes",
          "[lengthy]") {
    std::vector<double> minutes;
    int draws = 0;
    for (int seed = 1; seed <= 10; ++seed) {
        const Sim sim(first_built_in("bot_match"), fill("seed=$1", seed));
        while (sim.winner().empty()) hurry(sim, 1800);
        minutes.push_back(sim.time() / 60);
        draws += sim.winner() == "draw" ? 1 : 0;
    }
    std::sort(minutes.begin(), minutes.end());
    CHECK(draws <= 1);
    CHECK(minutes[4] >= 12);
    CHECK(minutes[5] <= 35);
}

TEST_CASE("saving and loading on every tick changes nothing for a crowd that presses on towers") {
    const int count = GENERATE(8, 150);
    const auto crowd_at_a_row = [&] {
        Sim sim = stage({tower("a").at(0, -2), tower("b"), tower("c").at(0, 2), dummy("d").at(-1, 3.5),
                         hero("crowd").at(-5, 0).times(count, 6)});
        move(sim, "crowd", {0.5, 0, 0});
        return sim;
    };
    Sim alone = crowd_at_a_row();
    Sim reloaded = crowd_at_a_row();
    while (alone.tick() < 60) {
        reloaded = loaded(saved(reloaded.step()));
        REQUIRE(reloaded.hash() == alone.step().hash());
    }
}

TEST_CASE("a world stays sound on every tick of random commands") {
    const uint64_t seed = GENERATE(range(1, 7));
    Sim sim(scenario_of({.each = 3, .ticks = 200, .largest_radius = 3}, seed));
    while (sim.tick() < 200) {
        CAPTURE(seed, sim.step().tick());
        REQUIRE(first_fault(sim) == "");
    }
}

TEST_CASE("a steady tick does not allocate") {
    // A match has its largest crowd of minions early only if its towers hold and its waves do not grow.
    const auto [name, overrides, warm_up] = GENERATE(table<std::string, std::string, int>(
        {{"flocks", "", 5}, {"wolves", "commands=[]", 5}, {"bot_match", "", 95}, {"everything", "", 95}}));
    CAPTURE(name);
    Ledger ledger;
    throng_world_def def = ledger.def();
    def.event_limit = 1024;
    const auto scenario = GENERATE(&first_built_in, &built_in);
    const Sim sim(scenario(name), overrides, def);
    hurry(sim, sim.ticks(warm_up));
    // Paths round towers take memory the first time that they are searched for.
    if (scenario == &built_in) {
        const auto start = saved(sim);
        hurry(sim, sim.ticks(20));
        call(throng_world_load, sim.world(), start.data(), start.size());
        hurry(sim, 1);
    }
    const int64_t before = ledger.allocations;
    for (int second = 0; second < 20; ++second) hurry(sim, sim.ticks(1));
    CHECK(ledger.allocations == before);
}

TEST_CASE("spawns and deaths that go on and on take no more memory") {
    Ledger ledger;
    throng_world_def def = ledger.def();
    def.event_limit = 1024;
    Sim sim(R"({"units": [{"name": "ann", "kind": "hero", "team": "blue"}]})", "", def);
    const auto churn = [&] {
        for (int round = 0; round < 150; ++round) {
            sim.command(
                R"({"do": "spawn", "kind": "wolf", "name": "pups", "count": 9, "stats": {"hp": 30}})");
            afflict(sim, "pups", "slow", 9);
            hurry(sim, 2);
            slay(sim, "pups", "ann");
            hurry(sim, 1);
        }
        return ledger.allocations;
    };
    churn();  // Personalities are rolled, so the largest litter of auras may come late.
    const int64_t warm = churn();
    CHECK(churn() == warm);
}

TEST_CASE("three hours of waves take no more memory than the first", "[lengthy]") {
    Ledger ledger;
    throng_world_def def = ledger.def();
    def.event_limit = 1024;
    const Sim sim(first_built_in("bot_match"), "tick_rate=10\ntime_limit=20000\ntables.towers.outer.hp=1e9",
                  def);
    const auto bytes_after = [&](int hours) {
        while (sim.time() < 3600 * hours) REQUIRE(hurry(sim, 6000) == THRONG_OK);
        size_t bytes = 0;
        for (const auto& [block, shape] : ledger.live) bytes += shape.first;
        return bytes;
    };
    const size_t first = bytes_after(1);
    CHECK(bytes_after(3) == first);
}

TEST_CASE("whichever allocation fails during a step, the world is as it was, and can go on") {
    const bool on_map = GENERATE(false, true);
    const std::string scenario = scenario_of({.each = 1, .ticks = 100, .largest_radius = 3}, 5);
    const std::string overrides =
        on_map ? "map=three_lanes\ntables.waves.first=1\ntables.waves.interval=1" : "";
    throng_world_def def{};
    def.event_limit = 64;
    const Sim plain(scenario, overrides, def);
    Ledger ledger;
    def = ledger.def();
    def.event_limit = 64;
    const Sim starved(scenario, overrides, def);
    int failures = 0;
    while (plain.tick() < 120) {
        CAPTURE(plain.tick());
        // A step keeps what it got before it failed, so failing the first and then each second one
        // reaches them all.
        for (ledger.fail_at = ledger.allocations; hurry(starved, 1) != THRONG_OK;
             ledger.fail_at = ledger.allocations + 1) {
            REQUIRE(starved.hash() == plain.hash());
            REQUIRE(++failures < 5000);
        }
        hurry(plain, 1);
        REQUIRE(starved.hash() == plain.hash());
    }
    CHECK(failures > 20);
}

TEST_CASE("every SIMD path, and any number of threads, give the same hash") {
    const std::string scenario = scenario_of(
        {.each = 600,
         .side = 150,
         .ticks = 8,
         .largest_radius = 4,
         .more_units = R"({"kind": "boid", "type": "murmuration", "count": 15000, "spread": [90, 40, 90]},
                          {"kind": "boid", "type": "aerial", "count": 4000, "spread": [90, 40, 90]},)"},
        3);
    const auto hash_with = [&](uint32_t simd, int threads) {
        throng_world_def def{};
        def.simd = simd;
        def.task_context = &threads;
        if (threads != 0) def.run_tasks = run_on_threads;
        const Sim sim(scenario, "", def);
        hurry(sim, 8);
        return sim.hash();
    };
    const uint64_t expected = hash_with(THRONG_SIMD_BEST, 0);
    for (const int threads : {1, 2, 7}) CHECK(hash_with(THRONG_SIMD_BEST, threads) == expected);
    for (uint32_t simd = THRONG_SIMD_NONE; simd <= THRONG_SIMD_WASM; ++simd) {
        if (throng_simd_is_available(simd) != 0) CHECK(hash_with(simd, 2) == expected);
    }
}

// Worlds that run for a long time, or start near the last tick and the last id.
#include <algorithm>
#include <map>

#include "../../capi/handles.hpp"
#include "rules/limits.hpp"
#include "support/catch.hpp"
#include "support/lent.hpp"
#include "support/sim.hpp"
#include "world/population.hpp"

using namespace test;

namespace {

// Crystals that cannot be hurt, so that it never ends. Only `clerk`, far from it all, earns just its wages.
constexpr std::string_view endless_war = R"({
  "seed": 9, "time_limit": 0, "map": "three_lanes",
  "tables": {"towers": {"crystal": {"hp": 1e9, "armour": 1e6, "damage": 900, "attack_speed": 3}}},
  "units": [
    {"name": "clerk", "kind": "hero", "position": [-900, 0, 900]},
    {"name": "ann", "kind": "hero", "team": "blue", "control": "bot", "lane": "mid"},
    {"name": "bob", "kind": "hero", "team": "red", "control": "bot", "lane": "mid"},
    {"kind": "hero", "team": "blue", "control": "bot", "lane": "top"},
    {"kind": "hero", "team": "red", "control": "bot", "lane": "bot"},
    {"kind": "boid", "type": "aerial", "count": 8, "position": [10, 14, -10], "spread": [8, 4, 8]},
    {"kind": "boid", "type": "murmuration", "count": 12, "position": [-10, 24, 15], "spread": [5, 5, 5]},
    {"kind": "boid", "type": "terrestrial", "count": 4, "position": [-28, 0, 8], "spread": [8, 0, 8]}]})";

constexpr int64_t ticks_a_minute = 60 * 30;

// What the host does each minute: last minute's extras go, and new ones come.
void stir(Sim& sim, int minute) {
    sim.command(R"({"do": "remove", "unit": "extras"})");
    sim.command(R"({"do": "spawn", "name": "extras", "kind": "wolf", "count": 2, "owner": "ann"})");
    sim.command(R"({"do": "spawn", "name": "extras", "kind": "wolf", "count": 3, "position": [20, 0, -20]})");
    sim.command(
        R"({"do": "spawn", "name": "extras", "kind": "monster", "count": 2, "position": [24, 0, -20]})");
    sim.command(R"({"do": "add_effect", "unit": "extras", "effect": "regeneration", "seconds": 20})");
    sim.command(fill(R"({"do": "set_stats", "unit": "bob", "stats": {"armour": $1}})", 25 + minute / 100.0));
    sim.command(fill(R"({"do": "weather", "weather": "$1"})", minute % 2 == 0 ? "clear" : "thunder"));
}

using Tally = std::map<uint32_t, int64_t>;  // by type of event

void play_a_minute(Sim& sim, int minute, Tally& tally) {
    stir(sim, minute);
    std::vector<throng_event> events(1024);
    for (int second = 0; second < 60; ++second) {
        call(throng_world_step, sim.world(), ticks_a_minute / 60, nullptr);
        size_t count = 0;
        REQUIRE(throng_world_poll_events(sim.world(), events.data(), sizeof(throng_event), events.size(),
                                         &count, nullptr, nullptr) == THRONG_OK);
        for (size_t index = 0; index < count; ++index) ++tally[events[index].type];
    }
}

std::vector<uint8_t> saved(const Sim& sim) { return get_list<uint8_t>(throng_world_save, sim.world()); }

// A world that is saved must pass the loader's validation.
void require_reload(const Sim& sim) {
    const std::vector<uint8_t> bytes = saved(sim);
    throng_world* world = nullptr;
    call(throng_world_create_from_save, bytes.data(), bytes.size(), nullptr, 0, &world);
    uint64_t hash = 0;
    call(throng_world_get_hash, std::unique_ptr<throng_world, Destroy>(world).get(), &hash);
    REQUIRE(hash == sim.hash());
}

size_t bytes_held(const Ledger& ledger) {
    size_t total = 0;
    for (const auto& [block, shape] : ledger.live) total += shape.first;
    return total;
}

// Waves are at their largest after 15 minutes, so a first half that is longer than that shows the need.
void endure(int minutes) {
    Ledger ledger;
    throng_world_def def = ledger.def();
    def.event_limit = 1024;
    Sim sim(endless_war, "", def);
    Tally tally;
    std::array<size_t, 2> most_held{};
    std::array<size_t, 2> most_saved{};
    for (int minute = 0; minute < minutes; ++minute) {
        play_a_minute(sim, minute, tally);
        if (minute % 5 != 0) continue;
        require_reload(sim);
        const size_t half = minute < minutes / 2 ? 0 : 1;
        most_held[half] = std::max(most_held[half], bytes_held(ledger));
        most_saved[half] = std::max(most_saved[half], saved(sim).size());
    }
    CAPTURE(most_held, most_saved, tally[THRONG_EVENT_SPAWN], tally[THRONG_EVENT_DEATH]);
    CHECK(sim.tick() == minutes * ticks_a_minute);
    CHECK(tally[THRONG_EVENT_WAVE] == minutes * 2);
    CHECK(sim.hero("clerk").gold == minutes * 60 * 2);
    CHECK(tally[THRONG_EVENT_DEATH] > minutes * 30);
    CHECK(sim.info().next_id == tally[THRONG_EVENT_SPAWN] + 1);
    // Arrays grow by a quarter, so this allows one step for a larger crowd than any before.
    CHECK(most_held[1] <= most_held[0] * 5 / 4);
    CHECK(most_saved[1] <= most_saved[0] * 5 / 4);
}

// A new world as a file that gave it this tick and this next id would load.
Sim starting_at(int64_t tick, throng_id next_id) {
    Sim sim(endless_war);
    sim.world()->world.tick = tick;
    sim.world()->world.next_id = next_id;
    sim.world()->world.next_projectile = uint64_t{1} << 53U;
    const std::vector<uint8_t> bytes = saved(sim);
    call(throng_world_load, sim.world(), bytes.data(), bytes.size());
    return sim;
}

}  // namespace

TEST_CASE("an hour of war keeps its books, and does not grow", "[lengthy]") { endure(60); }

TEST_CASE("24 hours of war keep their books, and do not grow", "[.long]") { endure(24 * 60); }

TEST_CASE("waves, wages and fights go on across every power of two in the tick") {
    const int bits = GENERATE(24, 31, 32, 39, 40);
    CAPTURE(bits);
    const int64_t start = std::min((int64_t{1} << bits) - 900, throng::limits::tick - 2 * ticks_a_minute);
    Sim sim = starting_at(start, (throng_id{1} << std::min(bits, 30)) - 20);
    Tally tally;
    for (int minute = 0; minute < 2; ++minute) play_a_minute(sim, minute, tally);
    CHECK(tally[THRONG_EVENT_WAVE] == 4);
    CHECK(sim.hero("clerk").gold == 2 * 60 * 2);
    CHECK(tally[THRONG_EVENT_DEATH] > 30);
    require_reload(sim);
}

TEST_CASE("a world is drawn at the last tick, and still saves") {
    Sim sim = starting_at(throng::limits::tick - 3, 1000);
    sim.command(R"({"do": "add_effect", "unit": "ann", "effect": "slow", "seconds": 1e9})");
    int64_t done = 0;
    CHECK(throng_world_step(sim.world(), 10, &done, nullptr) == THRONG_FINISHED);
    CHECK(done == 3);
    CHECK(sim.winner() == "draw");
    require_reload(sim);
}

TEST_CASE("when the ids run out, spawns are refused and the world goes on") {
    Sim sim = starting_at(0, throng::last_id - 30);
    Tally tally;
    for (int minute = 0; minute < 2; ++minute) play_a_minute(sim, minute, tally);
    // Seven extras fit, and a wave of 24 does not; then seven more.
    CHECK(tally[THRONG_EVENT_SPAWN] == 14);
    CHECK(tally[THRONG_EVENT_WAVE] == 0);
    CHECK(tally[THRONG_EVENT_REJECTED] >= 4);
    require_reload(sim);
}

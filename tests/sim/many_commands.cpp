// The indexes that keep many commands cheap, each beside the plain way of doing the same.
#include <algorithm>

#include "math/random.hpp"
#include "support/catch.hpp"
#include "support/sim.hpp"

using namespace test;
using throng::Dice;

namespace {

Dice dice_for(int seed) { return {static_cast<uint64_t>(seed), 0, throng::Purpose::spread}; }

std::vector<uint64_t> tags_of(const std::vector<EventView>& events) {
    std::vector<uint64_t> tags;
    for (const EventView& event : events) tags.push_back(event.raw.tag);
    return tags;
}

std::string pillar(float x, float z) {
    return fill(
        R"({"do": "add_obstacle", "cylinder": {"position": [$1, 0, $2], "radius": 1.5, "height": 4}})", x, z);
}

// Runs of building that change nothing. Enough of them call for the index of units.
void give_idle_runs(Sim& sim, int count) {
    for (int run = 0; run < count; ++run)
        sim.command(R"({"do": "remove_obstacle", "name": "none"})")
            .command(R"({"do": "stop", "unit": "nobody"})");
}

}  // namespace

TEST_CASE("commands apply by tick, then issuer, then as given, in whatever order they come") {
    struct Given {
        int64_t tick;
        uint32_t issuer;
        uint64_t tag;
    };
    Dice dice = dice_for(GENERATE(range(0, 5)));
    Sim sim("{}");
    std::vector<Given> given;
    for (uint64_t tag = 1; tag <= 600; ++tag) {
        given.push_back({sim.tick() + 1 + dice.below(12), dice.below(3), tag});
        // Each is refused, and so reports its tag.
        sim.command(fill(R"({"do": "stop", "unit": "nobody $3", "tick": $1, "issuer": $2, "tag": $3})",
                         static_cast<double>(given.back().tick), given.back().issuer,
                         static_cast<double>(tag)));
        if (dice.below(20) == 0) sim.step();
        if (dice.below(60) != 0) continue;
        const int64_t from = sim.tick() + 1 + dice.below(12);
        size_t cancelled = 0;
        call(throng_world_cancel, sim.world(), 1U, from, &cancelled);
        CHECK(cancelled ==
              std::erase_if(given, [&](const Given& one) { return one.issuer == 1 && one.tick >= from; }));
    }
    std::stable_sort(given.begin(), given.end(), [](const Given& a, const Given& b) {
        return std::pair(a.tick, a.issuer) < std::pair(b.tick, b.issuer);
    });
    std::vector<uint64_t> expected;
    for (const Given& one : given) expected.push_back(one.tag);
    CHECK(tags_of(sim.step(12).events("rejected")) == expected);
    CHECK(sim.info().pending_count == 0);
}

TEST_CASE("a name finds the units that have it, as they come and go") {
    Dice dice = dice_for(1);
    Sim sim("{}");
    for (int tick = 0; tick < 60; ++tick) {
        for (int n = 0; n < 12; ++n) {
            sim.command(fill(R"({"do": "spawn", "kind": "boid", "name": "n$1", "spread": [999, 0, 999]})",
                             dice.below(25)));
            sim.command(fill(R"({"do": "remove", "unit": $1})", 1 + dice.below(sim.info().next_id)));
        }
        sim.command(fill(R"({"do": "remove", "unit": "n$1"})", dice.below(25))).step();
        std::map<std::string, std::vector<throng_id>> expected;
        for (const UnitView& unit : sim.units()) expected[unit.name].push_back(unit.id);
        for (int n = 0; n < 25; ++n) {
            const std::string name = fill("n$1", n);
            REQUIRE(get_list<throng_id>(throng_world_find_units, sim.world(), name.data(), name.size()) ==
                    expected[name]);
        }
    }
}

TEST_CASE("the departed are let go of alike between commands and after them") {
    // A `set_leader` for nobody does nothing but have that done at once.
    const auto play = [](int seed, const char* last_command) {
        Sim sim(fill(R"({"seed": $1, "units": [
            {"name": "ann", "kind": "hero", "team": "blue"}, {"name": "bob", "kind": "hero", "team": "red"},
            {"name": "rex", "kind": "wolf", "owner": "ann", "count": 3},
            {"name": "orc", "kind": "monster", "owner": "rex", "count": 3},
            {"kind": "boid", "type": "terrestrial", "owner": "bob", "count": 9, "spread": [9, 0, 9]},
            {"kind": "minion", "owner": "orc", "count": 2}, {"kind": "wolf", "count": 20, "spread": [30, 0, 30]}]})",
                     seed));
        Dice dice = dice_for(seed);
        for (int tick = 0; tick < 8; ++tick) {
            sim.step();
            for (int n = 0; n < 3; ++n)
                sim.command(fill(R"({"do": "remove", "unit": $1})", 1 + dice.below(40)));
            sim.command(fill(R"({"do": "sit", "unit": $1})", 21 + dice.below(20)));
            sim.command(last_command);
        }
        CHECK(sim.step().events("leader").size() > 20);
        return sim.hash();
    };
    const int seed = GENERATE(range(0, 20));
    CHECK(play(seed, R"({"do": "set_leader", "unit": "nobody", "leader": null})") ==
          play(seed, R"({"do": "stop", "unit": "nobody"})"));
}

TEST_CASE("building comes out the same with an index of the units as with a look at each") {
    const auto play = [](int seed, int idle_runs) {
        Sim sim(fill(
            R"({"seed": $1, "units": [{"name": "m", "kind": "minion", "count": 60, "spread": [40, 0, 40]},
                         {"kind": "boid", "count": 20, "position": [0, 2, 0], "spread": [40, 0, 40]}]})",
            seed));
        Dice dice = dice_for(seed);
        sim.command(R"({"do": "move", "unit": "m", "to": [30, 0, 30]})");
        size_t put_out = 0;
        for (int tick = 0; tick < 10; ++tick) {
            for (int run = 0; run < 8; ++run) {
                const float x = dice.between(-20, 20);
                const float z = dice.between(-20, 20);
                const uint32_t id = 1 + dice.below(80);
                sim.command(pillar(x, z));
                if (run % 3 == 0) sim.command(pillar(-x, z / 2));
                const std::array others{
                    fill(R"({"do": "spawn", "kind": "hero", "position": [$1, 0, $2]})", z, x),
                    fill(R"({"do": "set_stats", "unit": $1, "stats": {"radius": $2}})", id, 0.2 + run * 0.4),
                    fill(R"({"do": "place", "unit": $1, "to": [$2, 0, $3]})", id, z, x),
                    fill(R"({"do": "remove", "unit": $1})", id)};
                sim.command(others[dice.below(others.size())]);
            }
            give_idle_runs(sim, idle_runs);
            for (const UnitView& unit : sim.step().named("m")) put_out += unit.jumped ? 1 : 0;
            sim.step(3);
        }
        CHECK(put_out > 10);
        return sim.hash();
    };
    const int seed = GENERATE(range(0, 6));
    CHECK(play(seed, 100) == play(seed, 0));
}

TEST_CASE("a unit that one run of building finds clear is still put out by the next") {
    const char* kind = GENERATE(R"("kind": "hero")", R"("kind": "boid", "type": "aerial")");
    Sim sim(
        fill(R"({"units": [{"name": "u", "position": [0, 1, 0], "stats": {"move_speed": 0}, $1}]})", kind));
    sim.command(pillar(-20, -20)).command(pillar(20, 20));
    give_idle_runs(sim, GENERATE(1, 100));
    sim.command(pillar(0.5F, 0)).step();
    CHECK(sim["u"].position.x < -1);
}

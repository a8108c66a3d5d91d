// A world of boids that drift, whose units share their cold rows, against one in which each has its own.
#include "../../capi/handles.hpp"
#include "support/catch.hpp"
#include "support/lent.hpp"
#include "support/saving.hpp"
#include "world/population.hpp"

namespace test {
namespace {

throng::World& world_in(const Sim& sim) { return sim.world()->world; }
bool shares_rows(const Sim& sim) { return !world_in(sim).units.has_cold_rows(); }

std::string cloud(int behaviour, int count = 30, std::string_view keys = "") {
    return fill(R"({$3 "behaviour": $1, "units": [
        {"kind": "boid", "type": "murmuration", "count": $2, "position": [0, 9, 0], "spread": [9, 9, 9]}]})",
                behaviour, count, keys);
}

struct Case {
    const char* command;
    bool keeps_sharing;
    int least_behaviour = 1;
};

// The first boid's row is the shared one, so these are for another.
constexpr std::array cases{
    Case{R"("do": "spawn", "kind": "boid", "type": "murmuration", "count": 90, "position": [0, 9, 0])", true},
    Case{R"("do": "remove", "unit": 7)", true},
    Case{R"("do": "place", "unit": 7, "to": [40, 3, 0])", true},
    Case{R"("do": "damage", "unit": 7, "amount": 1000, "source": 9)", true},
    Case{R"("do": "heal", "unit": 7, "amount": 1)", true},
    Case{R"("do": "add_effect", "unit": 7, "effect": "stun", "seconds": 0.1)", true},
    Case{R"("do": "remove_effect", "unit": 7, "effect": "stun")", true},
    Case{R"("do": "set_stats", "unit": 7, "stats": {"radius": 2})", true},
    Case{R"("do": "weather", "weather": "thunder")", true},
    Case{R"("do": "add_obstacle", "box": {"min": [-3, 0, -3], "max": [3, 12, 3]})", true},
    Case{R"("do": "add_link", "from": [0, 0, 0], "to": [3, 0, 3], "seconds": 1)", true, 2},
    Case{R"("do": "spawn", "kind": "boid", "type": "murmuration", "name": "pip", "position": [0, 9, 0])",
         false},
    Case{R"("do": "spawn", "kind": "boid", "type": "murmuration", "tag": 5, "position": [0, 9, 0])", false},
    Case{R"("do": "spawn", "kind": "boid", "type": "aerial", "count": 3, "position": [0, 9, 0])", false},
    Case{R"("do": "spawn", "kind": "wolf", "count": 3)", false},
    Case{R"("do": "knockback", "unit": 7, "by": [3, 1, 0])", false},
    Case{R"("do": "sleep", "unit": 7)", false, 2},
};

TEST_CASE("sharing cold rows shows in no hash, whatever is commanded, saved or copied") {
    const int behaviour = GENERATE(1, 2);
    for (const Case& each : cases) {
        if (behaviour < each.least_behaviour) continue;
        CAPTURE(behaviour, each.command);
        Sim shared(cloud(behaviour));
        Sim apart(cloud(behaviour));
        const Sim at_start(cloud(behaviour));
        hold_cold_rows(world_in(apart), 30);
        for (Sim* sim : {&shared, &apart}) {
            sim->step().command(fill("{$1}", each.command));
            // Enough go for the world to be compacted.
            for (int id = 12; id < 28; ++id)
                sim->command(fill(R"({"tick": 4, "do": "remove", "unit": $1})", id));
        }
        for (int tick = 2; tick < 8; ++tick) {
            Sim reloaded = loaded(saved(shared));
            REQUIRE(shared.step().hash() == apart.step().hash());
            REQUIRE(reloaded.step().hash() == apart.hash());
        }
        CHECK(shares_rows(shared) == each.keeps_sharing);
        CHECK(shares_rows(loaded(saved(apart))) >= each.keeps_sharing);

        call(throng_world_copy, apart.world(), at_start.world());
        apart.step().command(fill("{$1}", each.command)).step();
        CHECK(apart.hash() == Sim(cloud(behaviour)).step().command(fill("{$1}", each.command)).step().hash());
    }
}

TEST_CASE("boids have rows of their own where the rules may use them") {
    CHECK(shares_rows(Sim(cloud(2))));
    CHECK(!shares_rows(Sim(cloud(
        2, 30, R"("terrain": {"blocks": [{"min": [-16, 0, -16], "size": [32, 32, 32], "fill": "air"}]},)"))));
    CHECK(!shares_rows(Sim(cloud(2, 30, R"("tables": {"counters": {"fat": {"on": "boid", "start": 3}}},)"))));
}

// With what does not grow, that keeps a million under 400 MB.
TEST_CASE("each further boid that drifts takes under 380 bytes") {
    const auto bytes_of = [](int count) {
        Ledger ledger;
        const Sim sim(fill(R"({"behaviour": 2, "units": [{"kind": "boid", "type": "murmuration", "count": $1,
                               "position": [0, 500, 0], "spread": [900, 900, 900]}]})",
                           count),
                      "", ledger.def());
        return ledger.most_bytes;
    };
    CHECK(bytes_of(64'000) - bytes_of(32'000) < size_t{32'000} * 380);
}

}  // namespace
}  // namespace test

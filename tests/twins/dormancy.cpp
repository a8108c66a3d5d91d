// A world in which most bodies are dormant, against one that visits each of them on every tick.
#include "../../capi/handles.hpp"
#include "base/flag_list.hpp"
#include "support/catch.hpp"
#include "support/sim.hpp"

namespace test {
namespace {

// Sentries, idle monsters, pets, followers and towers, with a few who come to disturb them.
constexpr const char* camp = R"({"behaviour": 2, "tick_rate": 15,
    "terrain": {"links": [{"from": [-91.5, 0, 40], "to": [-90, 0, 400], "seconds": 0.03}]},
    "commands": [{"at": 0, "do": "hold", "unit": "picket"}], "units": [
    {"kind": "minion", "team": "blue", "count": 500, "position": [300, 0, 0], "spread": [200, 0, 200]},
    {"name": "sentry", "kind": "minion", "team": "blue", "count": 12, "spread": [30, 0, 30]},
    {"name": "zed", "kind": "monster", "count": 6, "position": [0, 0, 70], "spread": [20, 0, 20]},
    {"name": "fort", "kind": "tower", "team": "red", "position": [0, 0, -60]},
    {"name": "ann", "kind": "hero", "team": "blue", "position": [-60, 0, 0], "stats": {"hp": 1e6}},
    {"name": "rex", "kind": "wolf", "owner": "ann", "position": [-60, 0, 2]},
    {"name": "imp", "kind": "monster", "owner": "ann", "position": [-60, 0, -2]},
    {"name": "ram", "kind": "boid", "type": "terrestrial", "position": [-90, 0, 40]},
    {"kind": "boid", "type": "terrestrial", "leader": "ram", "position": [-88, 0, 40]},
    {"name": "picket", "kind": "minion", "type": "ranged", "team": "blue", "position": [20, 0, -17]},
    {"name": "raider", "kind": "hero", "team": "red", "position": [40, 0, -40], "stats": {"hp": 1e6}}]})";

constexpr std::array disturbances{
    R"("do": "move", "unit": "raider", "to": [0, 0, 0])",
    R"("do": "move", "unit": "ann", "to": [0, 0, 70])",
    R"("do": "move", "unit": "ram", "to": [-40, 0, 40])",
    R"("do": "move", "unit": "ram", "to": [-90, 0, 402])",
    R"("do": "place", "unit": "ann", "to": [0, 0, -55])",
    R"("do": "place", "unit": "raider", "to": [300, 0, 0])",
    R"("do": "spawn", "kind": "minion", "team": "red", "count": 2, "position": [3, 0, 3])",
    R"("do": "spawn", "kind": "monster", "position": [0, 0, 0], "stats": {"radius": 6})",
    R"("do": "damage", "unit": "ann", "amount": 3, "source": "raider")",
    R"("do": "damage", "unit": "zed", "amount": 3, "source": "raider")",
    R"("do": "knockback", "unit": "sentry", "by": [6, 0, 0])",
    R"("do": "remove", "unit": "ann")",
    R"("do": "remove", "unit": "ram")",
    R"("do": "set_team", "unit": 505, "team": "red")",
    R"("do": "set_stats", "unit": "fort", "stats": {"attack_range": 55})",
    R"("do": "weather", "weather": "thunder")",
    R"("do": "add_obstacle", "box": {"min": [-9, 0, -9], "max": [9, 3, 9]})",
};

TEST_CASE("dormancy shows in no hash, whatever disturbs those who rest") {
    for (const char* disturbance : disturbances) {
        CAPTURE(disturbance);
        Sim lazy(camp);
        Sim diligent(camp);
        const auto play = [&](int ticks) {
            for (int tick = 0; tick < ticks; ++tick) {
                diligent.world()->world.dormancy.is_kept = false;
                REQUIRE(lazy.step().hash() == diligent.step().hash());
            }
        };
        play(50);
        REQUIRE(lazy.world()->world.wakeful_bodies().size() < 40);
        for (Sim* sim : {&lazy, &diligent}) sim->command(fill("{$1}", disturbance));
        play(200);
    }
}

TEST_CASE("a flag list has the place of each flag that is set") {
    const throng::Memory memory;
    for (const uint32_t count : {0U, 1U, 8U, 9U, 64U, 65U, 300U}) {
        throng::Array<uint8_t> flags(memory);
        throng::FlagList list(memory);
        list.make_room(flags, count, count);
        std::vector<uint32_t> expected;
        for (uint32_t place = 0; place < count; ++place) {
            flags[place] = place % 3 == 1 || place / 64 == 2 ? 0 : static_cast<uint8_t>(1U << (place % 8));
            if (flags[place] != 0) expected.push_back(place);
        }
        list.fill(flags, count);
        CHECK(std::vector(list.places().begin(), list.places().end()) == expected);
        list.clear(flags);
        CHECK(std::count(flags.begin(), flags.end(), 0) == std::ssize(flags));
    }
}

}  // namespace
}  // namespace test

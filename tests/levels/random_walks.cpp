// What must hold on any level, tried on seeded random ones of every ground.
#include "levels/random_level.hpp"
#include "support/catch.hpp"
#include "support/saving.hpp"

namespace test {
namespace {

constexpr int walkers = 12;

struct Outing {
    std::string units;
    std::string commands;
    std::vector<Point> goals;  // by id, from 1
    std::vector<bool> has_way;
};

Outing plan_outing(RandomLevel& level) {
    const std::array radii{0.22, 0.25, 0.7};
    Outing outing;
    std::set<RandomLevel::Place> taken;
    for (int i = 0; i < walkers; ++i) {
        const RandomLevel::Place start = level.any_place();
        RandomLevel::Place goal = level.any_place();
        while (!taken.insert(goal).second) goal = level.any_place();
        outing.goals.push_back(level.centre_of(goal));
        outing.has_way.push_back(level.reached_from(start).contains(goal));
        outing.units +=
            fill(R"({"name": "u$1", "kind": "hero", "position": $2, "stats": {"radius": $3}},)", i,
                 RandomLevel::json_of(level.centre_of(start)), radii[static_cast<size_t>(level.roll(3))]);
        outing.commands += fill(R"({"at": 0, "do": "move", "unit": "u$1", "to": $2},)", i,
                                RandomLevel::json_of(outing.goals.back()));
    }
    return outing;
}

std::string scenario_of(const std::string& level, const Outing& outing) {
    return fill(R"({$1 "units": [$2], "commands": [$3]})", level, outing.units, outing.commands);
}

// Every second something is built, dug, linked or taken away again.
std::string changes_to(RandomLevel& level, GroundKind ground) {
    std::string commands;
    for (int second = 1; second <= 5; ++second) {
        const Point at = level.centre_of(level.any_place());
        const Point other = level.centre_of(level.any_place());
        commands += fill(
            R"({"at": $1, "do": "add_obstacle", "name": "o$1", "cylinder": {"position": $2, "radius": 1.5, "height": 3}},
                            {"at": $1.5, "do": "add_link", "name": "l$1", "from": $2, "to": $3, "seconds": 0.5, "both_ways": true},
                            {"at": $4, "do": "remove_obstacle", "name": "o$1"}, {"at": $4.7, "do": "remove_link", "name": "l$1"},
                            {"at": $1.2, "do": "spawn", "kind": "tower", "position": $3},)",
            second, RandomLevel::json_of(at), RandomLevel::json_of(other), second + 2);
        if (ground != GroundKind::blocks) continue;
        commands +=
            fill(R"({"at": $1.3, "do": "set_blocks", "min": [$2, $3, $4], "size": [5, 3, 5], "fill": "$5"},)",
                 second, at.x - 2, std::max(at.y - 2, 0.0), at.z - 2,
                 std::array{"air", "solid", "water"}[static_cast<size_t>(second % 3)]);
    }
    return commands;
}

auto every_ground() {
    return Catch::Generators::values(
        {GroundKind::plain, GroundKind::heights, GroundKind::mesh, GroundKind::blocks});
}

TEST_CASE(
    "on a random level each unit with a way arrives, and none enters a solid or passes through a floor") {
    const GroundKind ground = GENERATE(every_ground());
    const unsigned seed = GENERATE(range(1U, 9U));
    CAPTURE(ground, seed);
    RandomLevel level(ground, seed);
    const Outing outing = plan_outing(level);
    Sim sim(scenario_of(level.json(), outing));
    std::vector<UnitView> before = sim.units();
    std::vector<bool> is_awaited = outing.has_way;
    const auto have_all_arrived = [&] {
        const std::vector<UnitView> now = sim.units();
        for (size_t i = 0; i < now.size(); ++i) {
            const Point at = now[i].position;
            // One that drops over an edge falls from there, so its side brushes the cliff until it walks on.
            const double leeway = level.has_floors() ? now[i].raw.radius : 0.005;
            if (level.is_buried(at) || level.is_through_floor(before[i].position, at) ||
                level.depth_in_walls(at, now[i].raw.radius) > leeway) {
                FAIL("on tick " << sim.tick() << " unit " << now[i].id << " went from " << before[i].position
                                << " to " << at);
            }
            if (distance(at, outing.goals[i]) < 1.5) is_awaited[i] = false;
        }
        before = now;
        return sim.time() > 5 && std::ranges::count(is_awaited, true) == 0;
    };
    const bool in_time = sim.run_until(have_all_arrived, 45);
    CAPTURE(is_awaited);
    CHECK(in_time);
}

TEST_CASE("on a random level that changes, dropping caches or saving and loading on any tick changes nothing",
          "[lengthy]") {
    const GroundKind ground = GENERATE(every_ground());
    const unsigned seed = GENERATE(11U, 12U);
    CAPTURE(ground, seed);
    RandomLevel level(ground, seed);
    Outing outing = plan_outing(level);
    outing.commands += changes_to(level, ground);
    outing.units +=
        R"({"kind": "wolf", "owner": "u0", "count": 3, "spread": [20, 0, 20], "stats": {"radius": 0.15}},)";
    Sim kept(scenario_of(level.json(), outing));
    Sim reloaded = loaded(saved(kept));
    Sim forgetful = loaded(saved(kept));
    for (int tick = 1; tick <= 240; ++tick) {
        const uint64_t hash = kept.step().hash();
        if (reloaded.step().hash() != hash || forgetful.step().hash() != hash)
            FAIL("they differ on tick " << tick);
        const auto file = saved(reloaded);
        call(throng_world_load, reloaded.world(), file.data(), file.size());
        // A mesh with steps takes long to work out again.
        if (tick != 2 && level.roll(ground == GroundKind::mesh ? 80 : 8) != 0) continue;
        // A new copy has none of its source's caches.
        throng_world* copy = nullptr;
        call(throng_world_create_from_world, forgetful.world(), nullptr, size_t{0}, &copy);
        forgetful = Sim(copy);
    }
    CHECK(kept.json() == reloaded.json());
}

TEST_CASE("terrain far from a unit does not change what it does") {
    const GroundKind ground = GENERATE(every_ground());
    CAPTURE(ground);
    RandomLevel level(ground, 21);
    const Outing outing = plan_outing(level);
    Sim alone(scenario_of(level.json(), outing));
    Sim with_more(
        scenario_of(level.json(R"({"box": {"min": [700, 0, -300], "max": [703, 9, 300]}})"), outing));
    for (int tick = 1; tick <= 300; ++tick) {
        if (tick % 20 == 0) {
            with_more.command(fill(
                R"({"do": "add_obstacle", "name": "far", "box": {"min": [-900, 0, $1], "max": [-890, 9, $2]}})",
                tick, tick + 5));
        }
        if (tick % 50 == 0) with_more.command(R"({"do": "remove_obstacle", "name": "far"})");
        if (tick == 70 && ground == GroundKind::blocks)
            with_more.command(
                R"({"do": "set_blocks", "min": [400, -1, 400], "size": [20, 4, 20], "fill": "air"})");
        alone.step();
        with_more.step();
    }
    for (const UnitView& unit : alone.units()) CHECK(unit.position == with_more[unit.id].position);
}

}  // namespace
}  // namespace test

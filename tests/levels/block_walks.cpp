// Units on blocks: on random land, and on small scenes for each rule.
#include "levels/block_land.hpp"
#include "support/catch.hpp"
#include "support/sim.hpp"

namespace test {
namespace {

std::string stats_of(const Build& build) {
    return fill(R"({"radius": $1, "height": $2, "step_up": $3, "max_drop": $4, "swim_speed": $5})",
                build.radius, build.height, build.step_up, build.max_drop, build.swims ? 0.5 : 0);
}

std::string json_of(Point point) { return fill("[$1, $2, $3]", point.x, point.y, point.z); }

// A body that floats has its feet this far under the surface at most.
constexpr double draught = 0.75;

void check_move(const BlockLand& land, const Build& build, const UnitView& before, const UnitView& now) {
    const Point from = before.position;
    const Point to = now.position;
    // In a fall, all that it has passed must be open too.
    const double height =
        build.height + (from.x == to.x && from.z == to.z ? std::max(from.y - to.y, 0.0) : 0);
    // Across the corner of a column it takes two steps in one tick.
    const int steps =
        (std::floor(from.x) != std::floor(to.x) ? 1 : 0) + (std::floor(from.z) != std::floor(to.z) ? 1 : 0);
    if (land.is_in_solid(to, height) || to.y > from.y + steps * build.step_up + draught + 0.01)
        FAIL("unit " << now.id << " went from " << from << " to " << to);
}

// Whether any floor that it could walk to before a change is still there after it.
bool has_room_left(const BlockLand& before, const BlockLand& after, const Build& build, Point feet) {
    const int x = static_cast<int>(std::floor(feet.x)) - BlockLand::origin[0];
    const int z = static_cast<int>(std::floor(feet.z)) - BlockLand::origin[2];
    const double y = feet.y - BlockLand::origin[1];
    const std::vector<BlockLand::Place> floors = before.floors_at(x, z, build);
    const auto own = std::ranges::find_if(floors, [&](const auto& floor) { return y < floor.ceiling; });
    REQUIRE(own != floors.end());
    return std::ranges::any_of(before.costs_from(*own, build), [&](const auto& reached) {
        const BlockLand::Place& place = reached.first;
        return std::ranges::any_of(after.floors_at(place.x, place.z, build), [&](const auto& floor) {
            return floor.y >= place.y && floor.y < place.ceiling;
        });
    });
}

TEST_CASE("on random blocks a unit arrives wherever a plain search can, and is never in a solid") {
    const unsigned seed = GENERATE(range(1U, 13U));
    const Build& build = builds[seed % builds.size()];
    BlockLand land(seed);
    Sim sim(fill(R"({$1 "units": [{"name": "ann", "kind": "hero", "position": $2, "stats": $3}]})",
                 land.json(), json_of(BlockLand::middle_of(land.any_place(build))), stats_of(build)));
    for (int trip = 0; trip < 6; ++trip) {
        const BlockLand::Place start = land.any_place(build);
        const std::map<BlockLand::Place, double> costs = land.costs_from(start, build);
        const auto& [place, cost] = *std::next(costs.begin(), land.roll(static_cast<int>(costs.size())));
        const Point goal = BlockLand::middle_of(place);
        CAPTURE(seed, BlockLand::middle_of(start), goal);
        sim.command(
            fill(R"({"do": "place", "unit": "ann", "to": $1})", json_of(BlockLand::middle_of(start))));
        sim.command(fill(R"({"do": "move", "unit": "ann", "to": $1})", json_of(goal))).step();
        UnitView ann = sim["ann"];
        const auto has_arrived = [&] {
            const UnitView before = std::exchange(ann, sim["ann"]);
            check_move(land, build, before, ann);
            return ann.state == "idle";
        };
        // The cost of water is just what makes up for a swimmer's speed. Falls take time too.
        CHECK(sim.run_until(has_arrived, 1.2 * cost / sim.stat("ann", "move_speed") + 4));
        CAPTURE(ann.position);
        CHECK(std::hypot(ann.position.x - goal.x, ann.position.z - goal.z) < 0.6);
        CHECK(std::abs(ann.position.y - goal.y) <= build.step_up + draught);
    }
}

TEST_CASE("while random blocks are dug and built round a crowd, nobody with room is left in a solid") {
    const unsigned seed = GENERATE(range(41U, 47U));
    const Build& build = builds[seed % builds.size()];
    BlockLand land(seed);
    std::string units;
    for (int unit = 0; unit < 12; ++unit) {
        units += fill(R"({"kind": "hero", "position": $1, "stats": $2},)",
                      json_of(BlockLand::middle_of(land.any_place(build))), stats_of(build));
    }
    Sim sim(fill(R"({$1 "units": [$2]})", land.json(), units));
    std::vector<UnitView> before = sim.units();
    std::vector<bool> is_walled_in(before.size());
    for (int tick = 1; tick <= 240; ++tick) {
        CAPTURE(seed, tick);
        const BlockLand old_land = land;
        const UnitView& chosen = before[static_cast<size_t>(tick / 4) % before.size()];
        const bool changes = tick % 6 == 0;
        if (changes) {
            BlockLand::Edit edit = land.any_edit();
            // Every other one is at somebody's feet.
            if (tick % 12 == 0) edit = BlockLand::moved_to(edit, chosen.position);
            land.apply(edit);
            sim.command(fill(R"({"do": "set_blocks", $1})", BlockLand::json_of(edit)));
        }
        if (tick % 4 == 1) {
            sim.command(fill(R"({"do": "move", "unit": $1, "to": $2})", chosen.id,
                             json_of(BlockLand::middle_of(land.any_place(build)))));
        }
        const std::vector<UnitView> now = sim.step().units();
        for (size_t i = 0; i < now.size(); ++i) {
            is_walled_in[i] =
                now[i].position == before[i].position && land.is_in_solid(now[i].position, build.height) &&
                (is_walled_in[i] || (changes && now[i].state != "asleep" &&
                                     !has_room_left(old_land, land, build, before[i].position)));
            if (is_walled_in[i]) continue;
            // One that is built on is put somewhere else, and one that is flooded comes up.
            if (now[i].state != "asleep") check_move(land, build, changes ? now[i] : before[i], now[i]);
        }
        before = now;
    }
}

TEST_CASE("a wide body on random blocks gets to the end of its path") {
    const unsigned seed = GENERATE(range(69U, 73U));
    const Build build{.radius = seed % 2 == 0 ? 0.75 : 1.25};
    BlockLand land(seed);
    Sim sim(fill(R"({$1 "units": [{"name": "ann", "kind": "hero", "position": $2, "stats": $3}]})",
                 land.json(), json_of(BlockLand::middle_of(land.any_place(build))), stats_of(build)));
    for (int trip = 0; trip < 6; ++trip) {
        sim.command(fill(R"({"do": "move", "unit": "ann", "to": $1})",
                         json_of(BlockLand::middle_of(land.any_place(build)))));
        UnitView ann = sim.step(2)["ann"];
        std::array<throng_vec3, 64> bends{};
        size_t count = 0;
        call(throng_world_get_unit_path, sim.world(), ann.id, bends.data(), bends.size(), &count);
        if (count == 0) continue;
        const Point end = point_of(bends[count - 1]);
        CAPTURE(seed, ann.position, end);
        const auto has_arrived = [&] {
            const UnitView before = std::exchange(ann, sim["ann"]);
            check_move(land, build, before, ann);
            return distance(ann, end) < 0.5 || ann.state == "idle";
        };
        CHECK(sim.run_until(has_arrived, 30));
    }
}

// Ground whose top is at y = 0, from -12 to 12 along x and from -4 to 4 along z, with more volumes over it.
Sim strip(const std::string& volumes, const std::string& unit) {
    return Sim(fill(R"({"behaviour": 2, "terrain": {"blocks": [
        {"min": [-12, 0, -4], "size": [24, 16, 8], "fill": "air"},
        {"min": [-12, -8, -4], "size": [24, 8, 8], "fill": "solid"}, $1]},
        "units": [{"name": "it", "position": [-6.5, 0, 2.5], $2}],
        "commands": [{"at": 0, "do": "move", "unit": "it", "to": [6.5, 0, -1.5]}]})",
                    volumes, unit));
}

// Right across the strip.
std::string band(std::string_view material, int x, int y, int width, int height) {
    return fill(R"({"min": [$2, $3, -4], "size": [$4, $5, 8], "fill": "$1"},)", material, x, y, width,
                height);
}

std::string block(std::string_view material, int x, int y, int z, int height = 1) {
    return fill(R"({"min": [$2, $3, $4], "size": [1, $5, 1], "fill": "$1"},)", material, x, y, z, height);
}

bool gets_across(const std::string& volumes, const std::string& stats = "") {
    Sim sim = strip(volumes, fill(R"("kind": "hero", "stats": {$1})", stats));
    return sim.run_until([&] { return sim["it"].position.x > 6; }, 8);
}

TEST_CASE("a walker steps up as far as step_up, and drops as far as max_drop") {
    CHECK(gets_across(band("solid", 0, 0, 2, 1)));
    CHECK(!gets_across(band("solid", 0, 0, 2, 2)));
    CHECK(gets_across(band("solid", 0, 0, 2, 2), R"("step_up": 2)"));
    CHECK(!gets_across(band("solid", 0, 0, 2, 1), R"("step_up": 0.5)"));
    CHECK(gets_across(band("slab", -1, 0, 1, 1) + band("solid", 0, 0, 2, 1), R"("step_up": 0.5)"));
    CHECK(!gets_across(band("fence", 0, 0, 1, 1)));
    CHECK(gets_across(band("slab", -1, 0, 1, 1) + band("fence", 0, 0, 1, 1)));
    CHECK(gets_across(band("air", 0, -3, 12, 3)));
    CHECK(!gets_across(band("air", 0, -4, 12, 4)));
}

TEST_CASE("a walker needs headroom on both sides of a step or a drop") {
    CHECK(gets_across(band("solid", 0, 2, 2, 8)));
    CHECK(!gets_across(band("solid", 0, 1, 2, 8)));
    CHECK(gets_across(band("solid", 0, 1, 2, 8), R"("height": 0.85)"));
    CHECK(!gets_across(band("solid", -1, 2, 1, 8) + band("solid", 0, 0, 2, 1)));
    CHECK(gets_across(band("solid", -1, 3, 1, 8) + band("solid", 0, 0, 2, 1)));
    CHECK(!gets_across(band("air", 0, -2, 12, 2) + band("solid", 0, 1, 1, 8)));
    CHECK(gets_across(band("air", 0, -2, 12, 2) + band("solid", 0, 2, 1, 8)));
}

TEST_CASE("a walker swims at the surface and climbs out, unless it cannot swim") {
    const std::string river = band("water", -2, -5, 4, 5);
    Sim sim = strip(river, R"("kind": "hero")");
    REQUIRE(sim.run_until([&] { return sim["it"].position.x > 0; }, 8));
    CHECK(sim["it"].position.y == -draught);
    CHECK(sim["it"].speed == Approx(sim.stat("it", "move_speed") / 2));
    CHECK(distance(sim.run(5)["it"], Point{6.5, 0, -1.5}) < 0.1);

    CHECK(gets_across(river + band("solid", 2, 0, 1, 1)));
    CHECK(!gets_across(river + band("solid", 2, 0, 1, 2)));
    CHECK(!gets_across(river, R"("swim_speed": 0)"));
    CHECK(gets_across(river + R"({"min": [-2, -1, 0], "size": [4, 1, 1], "fill": "solid"})",
                      R"("swim_speed": 0)"));
}

TEST_CASE("a wolf of any size fits a door 1 wide") {
    const double scale = GENERATE(0.7, 1.0, 1.45);
    Sim sim = strip(band("solid", 0, 0, 1, 4) + block("air", 0, 0, -3),
                    fill(R"("kind": "wolf", "wolf_data": "{personality: 0, scale: $1}")", scale));
    CHECK(sim.run_until([&] { return sim["it"].position.x > 6; }, 12));
}

TEST_CASE("a wide body takes stairs, and a gap only if it fits") {
    const std::string stairs =
        band("solid", -2, 0, 5, 1) + band("solid", -1, 1, 3, 1) + band("solid", 0, 2, 1, 1);
    CHECK(gets_across(stairs, R"("radius": 1.5)"));
    const std::string gate =
        band("solid", 0, 0, 1, 4) + block("air", 0, 0, -3, 2) + block("air", 0, 0, -2, 2);
    CHECK(gets_across(gate, R"("radius": 0.95)"));
    CHECK(!gets_across(gate, R"("radius": 1.05)"));
}

TEST_CASE("nothing squeezes between blocks that touch at a corner") {
    std::string wall;
    for (int z = -4; z < 4; ++z) wall += block("solid", z, 0, z, 3);
    CHECK(!gets_across(wall, R"("radius": 0)"));
}

TEST_CASE("nothing walks into land that is not loaded, and it goes on when the land is back") {
    Sim sim = strip("", R"("kind": "hero")");
    sim.command(R"({"do": "unload_blocks", "min": [0, -8, -4], "size": [1, 24, 8]})");
    sim.run(5, [&] { REQUIRE(sim["it"].position.x < 0); });
    sim.command(
        R"({"do": "set_blocks", "min": [0, -1, -4], "size": [1, 4, 8], "runs": [8, "solid", 24, "air"]})");
    CHECK(distance(sim.run(5)["it"], Point{6.5, 0, -1.5}) < 0.1);
}

}  // namespace
}  // namespace test

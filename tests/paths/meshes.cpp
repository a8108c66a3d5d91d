// Floors of meshes, and the links between them.
#include "paths/routes.hpp"
#include "support/saving.hpp"

namespace test {
namespace {

using namespace scenes;

// Every polygon has vertices of its own.
class Floors {
public:
    // It rises evenly along x.
    Floors& ramp(double x0, double z0, double x1, double z1, double y0, double y1,
                 std::string_view material = "solid") {
        vertices_ += fill("[$1, $5, $2], [$3, $6, $2], [$3, $6, $4], [$1, $5, $4],", x0, z0, x1, z1, y0, y1);
        polygons_ += fill(count_ % 8 == 0 ? "[$1, $2, $3, $4]," : "[$4, $3, $2, $1],", count_, count_ + 1,
                          count_ + 2, count_ + 3);
        materials_ += fill(R"("$1",)", material);
        count_ += 4;
        return *this;
    }
    Floors& flat(double x0, double z0, double x1, double z1, double y = 0,
                 std::string_view material = "solid") {
        return ramp(x0, z0, x1, z1, y, y, material);
    }

    [[nodiscard]] std::string json(std::string_view links = "", double inset = 0) const {
        return fill(
            R"({"mesh": {"vertices": [$1], "polygons": [$2], "materials": [$3], "inset": $4}, "links": [$5]})",
            vertices_, polygons_, materials_, inset, links);
    }
    [[nodiscard]] Sim empty(double inset = 0) const { return Sim(scene(json("", inset), "")); }

private:
    std::string vertices_;
    std::string polygons_;
    std::string materials_;
    int count_ = 0;
};

// A yard, a ramp up from its far end, and a gallery that comes back over it at y = 5.
Floors gallery() {
    return Floors().flat(0, 0, 20, 4).flat(20, 0, 24, 8).ramp(8, 4, 20, 8, 5, 0).flat(4, 0, 8, 8, 5);
}

Floors islands() { return Floors().flat(0, 0, 5, 5).flat(8, 0, 13, 5, 5); }

TEST_CASE("polygons of either winding join at repeated vertices and at T-junctions") {
    const Sim sim =
        Floors().flat(0, 0, 5, 9).flat(5, 2.3, 11, 4).flat(5, 4, 11, 6.1).flat(11, 0, 15, 9).empty();
    CHECK(route(sim, {2, 0, 4}, {13, 0, 4}, body_of(1.5)).points ==
          std::vector<Point>{{2, 0, 4}, {13, 0, 4}});
    CHECK_FALSE(route(sim, {2.5, 0, 4}, {13, 0, 4}, body_of(1.95)).arrives());
}

TEST_CASE("a body needs only as much room as the inset has not taken off") {
    const Floors rooms = Floors().flat(0, 0, 5, 5).flat(5, 2, 8, 2.125).flat(8, 0, 13, 5);
    const auto passes = [&](double inset, double radius) {
        return route(rooms.empty(inset), {2, 0, 4}, {11, 0, 4}, body_of(radius)).arrives();
    };
    CHECK(passes(1.1, 1.1));
    CHECK(passes(0.4, 0.3));
    CHECK_FALSE(passes(0.4, 0.5));
    CHECK_FALSE(passes(0, 0.3));
}

TEST_CASE("a position means the highest floor within a step above it, or else the lowest above") {
    const Sim sim = gallery().empty();
    for (const auto& [y, floor] : {std::pair(-9.0, 0.0), {0, 0}, {3.9, 0}, {4.1, 5}, {5, 5}, {40, 5}}) {
        CAPTURE(y);
        CHECK(route(sim, {22, 0, 2}, {6, y, 2}).points.back().y == floor);
    }
}

TEST_CASE("a unit gets to the floor over its head by the ramp") {
    Sim sim(scene(gallery().json(), unit("ann", "hero", {6, 0, 2})));
    send(sim, "ann", {6, 5, 2});
    Point last = sim["ann"].position;
    double farthest = 0;
    for (const UnitView& ann : sim.track("ann", 12)) {
        REQUIRE(ann.position.y - last.y <= 1.01);
        farthest = std::max(farthest, ann.position.x);
        last = ann.position;
    }
    CHECK(farthest > 17);
    CHECK(distance(last, {6, 5, 2}) < 0.6);
}

TEST_CASE("a walker takes a step as high as its step_up, and a drop as deep as its max_drop") {
    for (const auto& [rise, has_way] : {std::pair(1.0, true), {1.1, false}, {-3, true}, {-3.1, false}}) {
        CAPTURE(rise);
        Sim sim(
            scene(Floors().flat(0, 0, 5, 5).flat(5, 0, 10, 5, rise).json(), unit("ann", "hero", {1, 0, 2})));
        send(sim, "ann", {9, rise, 2});
        sim.run(5);
        CHECK((distance(sim["ann"], {9, rise, 2}) < 0.6) == has_way);
        CHECK((sim["ann"].position.y == 0) == !has_way);
        const std::vector<EventView> falls = sim.events("fall");
        REQUIRE(falls.size() == (rise == -3 ? 1U : 0U));
        if (!falls.empty()) CHECK(falls[0].raw.amount == 3000);
    }
}

TEST_CASE("a walker that takes no drops still steps down as far as it steps up") {
    const double inset = GENERATE(0.0, 0.25);
    throng_body wary = body_of(0.25);
    wary.flags = THRONG_BODY_HAS_MAX_DROP;
    for (const double height : {0.5, 1.0, 1.1}) {
        CAPTURE(inset, height);
        const Sim sim = Floors().flat(0, 0, 5, 5, height).flat(5, 0, 10, 5).empty(inset);
        CHECK(route(sim, {1, height, 2}, {9, 0, 2}, wary).arrives() == (height <= 1));
    }
}

TEST_CASE("only a low body goes under a low floor") {
    const Sim sim = Floors().flat(0, 0, 15, 5).flat(6, -1, 9, 6, 1.5).empty();
    throng_body wolf = body_of(0.3);
    wolf.height = 0.85F;
    CHECK(route(sim, {1, 0, 2}, {14, 0, 2}, wolf).arrives());
    CHECK_FALSE(route(sim, {1, 0, 2}, {14, 0, 2}).arrives());
}

TEST_CASE("a path goes round water when that is cheaper, and one that cannot swim always does") {
    const auto length_past = [](double breadth, bool swims) {
        throng_body body = body_of(0.25);
        body.flags = swims ? 0 : THRONG_BODY_HAS_SWIM_SPEED;
        const Floors shore = Floors()
                                 .flat(0, -20, 5, 20)
                                 .flat(9, -20, 14, 20)
                                 .flat(5, breadth, 9, 20)
                                 .flat(5, -20, 9, breadth, 0, "water");
        return route(shore.empty(), {1, 0, 0}, {13, 0, 0}, body).length();
    };
    // Its radius adds up to 1.
    const auto by_land = [](double breadth) {
        return Approx(4 + 2 * std::hypot(4, breadth) + 0.5).margin(0.5);
    };
    CHECK(length_past(2, true) == by_land(2));
    CHECK(length_past(10, true) == Approx(12));
    CHECK(length_past(10, false) == by_land(10));
}

TEST_CASE("a link is crossed in its own time, in the state link, and back only if it goes both ways") {
    const bool both_ways = GENERATE(false, true);
    const std::string link = fill(R"({"from": [4, 0, 2], "to": [9, 5, 2], "seconds": 2, "both_ways": $1})",
                                  both_ways ? "true" : "false");
    Sim sim(scene(islands().json(link), unit("ann", "hero", {1, 0, 2})));
    CHECK(route(sim, {1, 0, 2}, {12, 5, 2}).link_seconds == 2);
    CHECK(route(sim, {12, 5, 2}, {1, 0, 2}).arrives() == both_ways);
    send(sim, "ann", {12, 5, 2});
    const auto ticks = std::ranges::count(sim.track("ann", 6), "link", &UnitView::state);
    CHECK(static_cast<double>(ticks) == Approx(60).margin(1));
    CHECK(distance(sim["ann"], {12, 5, 2}) < 0.6);
}

TEST_CASE(
    "a unit with no way waits at the edge until a link is added, and finishes one that is removed under it") {
    Sim sim(scene(islands().json(), unit("ann", "hero", {1, 0, 2})));
    send(sim, "ann", {12, 5, 2});
    sim.run(4);
    CHECK(sim["ann"].position.x == Approx(5 - sim.stat("ann", "radius")).margin(0.1));
    sim.command(R"({"do": "add_link", "name": "rope", "from": [4, 0, 2], "to": [9, 5, 2]})");
    REQUIRE(sim.run_until([&] { return sim["ann"].position.y > 1; }, 2));
    sim.command(R"({"do": "remove_link", "name": "rope"})").run(3);
    CHECK(distance(sim["ann"], {12, 5, 2}) < 0.6);
    CHECK_FALSE(route(sim, {1, 0, 2}, {12, 5, 2}).arrives());
}

TEST_CASE("a crowd gets over one link") {
    Sim sim(scene(islands().json(R"({"from": [4, 0, 2], "to": [9, 5, 2]})"),
                  unit("all", "minion", {2, 0, 2.5}, R"("count": 8, "spread": [2, 0, 3],)")));
    send(sim, "all", {12, 5, 2});
    for (const UnitView& minion : sim.run(12).units()) CHECK(minion.position.y == 5);
}

TEST_CASE("a unit that is about to take a link does so only if that still stands") {
    const bool is_removed = GENERATE(false, true);
    const std::string links = R"({"name": "rope", "from": [4, 0, 2], "to": [9, 5, 2]})";
    Sim sim(scene(islands().json(links), unit("ann", "hero", {1, 0, 2})));
    send(sim, "ann", {12, 5, 2});
    Sim ahead = loaded(saved(sim));
    REQUIRE(ahead.run_until([&] { return ahead["ann"].state == "link"; }, 2));
    sim.step(ahead.tick() - 1);
    // Either makes her ask for a new path.
    if (is_removed) sim.command(R"({"do": "remove_link", "name": "rope"})");
    if (!is_removed) build(sim, wall(6, 2.5, 7, 3));
    CHECK((sim.step()["ann"].state == "link") == !is_removed);
    CHECK(sim.run(3)["ann"].position.y == (is_removed ? 0 : 5));
}

TEST_CASE("a search on a mesh looks 2,048 beyond its start and its goal") {
    const double turn_at = GENERATE(2000, 2150);
    const Sim sim =
        Floors().flat(0, 2, turn_at, 4).flat(turn_at, 2, turn_at + 2, 8).flat(0, 6, turn_at, 8).empty();
    CHECK(route(sim, {1, 0, 3}, {1, 0, 7}).arrives() == (turn_at < 2048));
}

TEST_CASE("the floor under a flier has its polygon's material, as it has for a walker") {
    const Sim sim = Floors().flat(0, 0, 5, 5, 0, "glass").empty();
    throng_body body = body_of(0.25);
    body.moves = GENERATE(THRONG_MOVES_WALK, THRONG_MOVES_FLY);
    const throng_vec3 position{2, 3, 1};
    throng_spot spot{};
    REQUIRE(throng_world_find_floor(sim.world(), &position, &body, sizeof body, &spot, sizeof spot,
                                    nullptr) == THRONG_OK);
    REQUIRE(spot.material != 0);
    CHECK(std::string(throng_rules_get_material_name(sim.rules(), spot.material)) == "glass");
}

}  // namespace
}  // namespace test

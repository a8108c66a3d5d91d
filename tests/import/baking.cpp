// The floors that a model is baked into, and the advice when it has none.
#include <cmath>
#include <sstream>

#include "import/importer.hpp"

using namespace test;

namespace {

// The text of an OBJ file. Faces run anticlockwise from their front.
struct Model {
    Model& face(const std::vector<Point>& corners) {
        std::string line = "f";
        for (size_t row = 0; row < corners.size(); ++row) {
            const Point at = corners[row];
            text += has_z_up ? fill("v $1 $2 $3\n", at.x * scale, -at.z * scale, at.y * scale)
                             : fill("v $1 $2 $3\n", at.x * scale, at.y * scale, at.z * scale);
            line += " -" + std::to_string(corners.size() - row);
        }
        text += line + "\n";
        return *this;
    }

    // It rises along x.
    Model& ramp(Point a, Point b) { return face({a, {a.x, a.y, b.z}, b, {b.x, b.y, a.z}}); }

    Model& box(Point a, Point b) {
        ramp({a.x, b.y, a.z}, b).ramp({a.x, a.y, b.z}, {b.x, a.y, a.z});
        for (const double x : {a.x, b.x}) face({{x, a.y, a.z}, {x, a.y, b.z}, {x, b.y, b.z}, {x, b.y, a.z}});
        for (const double z : {a.z, b.z}) face({{a.x, a.y, z}, {b.x, a.y, z}, {b.x, b.y, z}, {a.x, b.y, z}});
        return *this;
    }

    double scale = 1;
    bool has_z_up = false;
    std::string text{};
};

// A yard of 30 by 12, with a deck at y = 3 that a ramp leads to.
std::string yard(Model model = {}) {
    return model.ramp({0, 0, 0}, {30, 0, 12}).ramp({8, 0, 0}, {16, 3, 4}).box({16, 2.5, 0}, {24, 3, 12}).text;
}

}  // namespace

TEST_CASE("a model gives a scenario with each of its floors, and says what it found") {
    const Imported level = Importer().level("yard.obj", yard());
    CHECK(level.json["behaviour"] == 2);
    CHECK(level.json["terrain"]["mesh"]["inset"] == 0.4);
    CHECK(level.json["terrain"]["solids"]["triangles"].size() == 16);
    CHECK((level.json["bounds"]["min"][0] <= 0 && level.json["bounds"]["max"][0] >= 30));
    CHECK(level.floors_at(3, 6) == Heights{0});
    CHECK(level.floors_at(12, 2) == Heights{1.5});
    CHECK(level.floors_at(20, 8) == Heights{0, 3});
    CHECK_THAT(level.ran.out, ContainsSubstring("16 triangles, 30 by 3 by 12 units"));
    CHECK(level.ran.err.empty());

    CHECK(distance(level.walk({20, 0, 8}, {20, 3, 8}), {20, 3, 8}) < 0.6);
    CHECK(distance(level.walk({2, 0, 8}, {28, 0, 2}), {28, 0, 2}) < 0.6);
}

TEST_CASE("the report gives two places between which a unit can walk") {
    const Imported level = Importer().level(
        "yard.obj", Model().ramp({-3, 0, -3}, {3, 0, 3}).text + Model().ramp({40, 5, 0}, {80, 5, 9}).text);
    const std::string lead = "Places to stand, in the largest part: ";
    REQUIRE_THAT(level.ran.out, ContainsSubstring(lead));
    std::istringstream line(level.ran.out.substr(level.ran.out.find(lead) + lead.size()));
    const auto next_place = [&] {
        nlohmann::json place;
        line >> place;
        return Point{place[0], place[1], place[2]};
    };
    const Point from = next_place(), to = next_place();
    CHECK((from.y == 5 && distance(from, to) > 10));
    CHECK(distance(level.walk(from, to), to) < 0.6);
}

TEST_CASE("floors keep the radius from walls and edges") {
    const std::string model = Model().ramp({0, 0, 0}, {20, 0, 10}).box({9.8, 0, 0}, {10.2, 3, 6}).text;
    for (const double radius : {0.25, 0.4, 1.0}) {
        CAPTURE(radius);
        const Imported level = Importer().level("wall.obj", model, fill("--radius $1", radius));
        CHECK(level.json["terrain"]["mesh"]["inset"] == radius);
        CHECK(level.floors_at(9.8 - radius * 0.9, 3).empty());
        CHECK(level.floors_at(9.8 - radius * 1.4, 3) == Heights{0});
        CHECK(level.floors_at(5, radius * 0.9).empty());
        CHECK(level.floors_at(5, radius * 1.4) == Heights{0});
    }
}

TEST_CASE("a door passes a body that fits it") {
    Model model;
    model.ramp({0, 0, 0}, {12, 0, 9}).box({6, 0, 0}, {6.3, 4, 4}).box({6, 0, 5}, {6.3, 4, 9});
    model.box({6, 2, 4}, {6.3, 4, 5});
    const auto gets_through = [&](const std::string& options) {
        return Importer().level("door.obj", model.text, options).walk({2, 0, 2}, {10, 0, 2}).x > 9;
    };
    CHECK(gets_through(""));
    CHECK(!gets_through("--radius 0.6"));
    CHECK(!gets_through("--height 2.3"));
}

TEST_CASE("stairs are climbed if the step allows") {
    Model model;
    model.ramp({0, 0, 0}, {6, 0, 4}).box({9, 0, 0}, {14, 2.8, 4});
    for (int step = 1; step < 4; ++step) model.box({5.0 + step, 0, 0}, {6.0 + step, 0.7 * step, 4});
    const auto height_reached = [&](const std::string& options) {
        return Importer().level("stairs.obj", model.text, options).walk({2, 0, 2}, {12, 2.8, 2}).y;
    };
    CHECK(height_reached("--step 0.8") == Approx(2.8).margin(0.01));
    CHECK(height_reached("") == 0);
}

TEST_CASE("a slope is a floor up to --slope") {
    const std::string model = Model().ramp({0, 0, 0}, {10, 10, 6}).text;
    CHECK(Importer().level("slope.obj", model).floors_at(5, 3) == Heights{5});
    CHECK_THAT(Importer().refusal("slope.obj", model, "--slope 40"),
               ContainsSubstring("no walkable floor") && ContainsSubstring("--slope"));
}

TEST_CASE("hills that span many tiles of the baker are one floor, near their surface") {
    const auto at = [](double x, double z) { return Point{x, 2 * std::sin(x / 5) * std::cos(z / 7), z}; };
    Model model;
    for (int x = -20; x < 20; ++x) {
        for (int z = -20; z < 20; ++z) model.face({at(x, z), at(x, z + 1), at(x + 1, z + 1), at(x + 1, z)});
    }
    const Imported level = Importer().level("hills.obj", model.text);
    CHECK_THAT(level.ran.out, !ContainsSubstring("separate parts"));
    for (int step = 0; step < 40; ++step) {
        const Point place = at(step * 0.93 - 18.5, (step * 17 % 40) * 0.93 - 18.5);
        const Heights floors = level.floors_at(place.x, place.z);
        REQUIRE(floors.size() == 1);
        CHECK(floors[0] == Approx(place.y).margin(0.25));
    }
    CHECK(distance(level.walk(at(-18, -18), at(18, 18)), at(18, 18)) < 0.7);
}

TEST_CASE("a navmesh is taken as it is, whichever way it faces") {
    const std::string model = Model().ramp({0, 0, 0}, {4, 0, 4}).ramp({4, 0, 4}, {8, 2, 0}).text;
    const Imported level = Importer().level("nav.obj", model, "--navmesh --radius 0.5");
    CHECK(level.json["terrain"]["mesh"]["inset"] == 0.5);
    CHECK(level.json["terrain"]["mesh"]["vertices"].size() == 6);
    CHECK(!level.json["terrain"].contains("solids"));
    CHECK(level.floors_at(0.01, 1) == Heights{0});
    CHECK(level.floors_at(6, 1) == Heights{1});
}

TEST_CASE("a model in centimetres is refused until it has a scale") {
    const Importer throng;
    CHECK_THAT(throng.refusal("cm.obj", yard({.scale = 100})),
               ContainsSubstring("centimetres") && ContainsSubstring("--scale 0.01"));
    CHECK(throng.level("cm.obj", yard({.scale = 100}), "--scale 0.01").floors_at(20, 8) == Heights{0, 3});

    // Most of a furnished room's triangles are small even so.
    Model room{.scale = 100};
    room.box({0, 0, 0}, {8, 3, 6});
    for (int cup = 1; cup < 8; ++cup) room.box({1.0 * cup, 1, 1}, {cup + 0.05, 1.1, 1.05});
    CHECK_THAT(throng.refusal("room.obj", room.text), ContainsSubstring("centimetres"));
}

TEST_CASE("a model with no floor is told why") {
    const Importer throng;
    CHECK_THAT(throng.refusal("small.obj", yard({.scale = 0.01})),
               ContainsSubstring("no walkable floor") && ContainsSubstring("--scale"));

    const std::string upright = Model{.has_z_up = true}.ramp({0, 2, 0}, {9, 2, 9}).text;
    CHECK_THAT(throng.refusal("z.obj", upright), ContainsSubstring("--z-up"));
    CHECK(throng.level("z.obj", upright, "--z-up").floors_at(4, 5) == Heights{2});

    const std::string face_down = Model().ramp({0, 0, 9}, {9, 0, 0}).text;
    CHECK_THAT(throng.refusal("down.obj", face_down), ContainsSubstring("--flip"));
    CHECK(throng.level("down.obj", face_down, "--flip").floors_at(4, 5) == Heights{0});
}

TEST_CASE("a model that is too large is refused before it is baked") {
    const Importer throng;
    CHECK_THAT(throng.refusal("vast.obj", Model().ramp({0, 0, 0}, {9000, 0, 9000}).text, "--scale 1"),
               ContainsSubstring("--cell"));
    CHECK_THAT(throng.refusal("far.obj", Model().ramp({70000, 0, 0}, {70009, 0, 9}).text),
               ContainsSubstring("65,536"));

    std::string many = "v 0 0 0\n", fan = "f";
    for (int corner = 0; corner < 1002; ++corner) fan += " 1";
    for (int face = 0; face < 2000; ++face) many += fan + "\n";
    CHECK_THAT(throng.refusal("many.obj", many + "f 1 1 1\n"), ContainsSubstring("2,000,000 triangles"));
}

TEST_CASE("options that make no sense are named") {
    const Importer throng;
    for (const std::string options :
         {"--radius -1", "--scale 0", "--slope steep", "--step 2", "--layer a", "--slope 30 --navmesh"})
        CHECK_THAT(throng.refusal("yard.obj", yard(), options),
                   ContainsSubstring(options.substr(0, options.find(' '))));
    CHECK_THAT(throng.refusal("yard.fbx", "Kaydara"), ContainsSubstring(".obj, .gltf, .glb"));
    CHECK_THAT(throng("import yard.obj").err, ContainsSubstring("-o"));
    CHECK(throng("import yard.obj -o yard.obj").status == 2);
    CHECK(throng.read("yard.obj") == yard());
}

// Solid bodies on a lane.
#include "crowds/film.hpp"

namespace test {
namespace {

using namespace scenes;

TEST_CASE("a wave turns a corner abreast, and loses no time there") {
    const auto minion = [](const char* name, double z) {
        return unit(name, "minion", {-20, 0, z}, R"("team": "blue", "lane": "mid",)");
    };
    Sim sim(scene("{}", minion("left", -0.9) + minion("middle", 0) + minion("right", 0.9),
                  lane("[-24, 0, 0], [0, 0, 0], [20, 0, -20]")));
    const double speed = sim.stat("middle", "move_speed");
    // The middle of the lane is 20 long up to the corner, and 10 more from there.
    sim.run(30 / speed);
    for (const char* name : {"left", "middle", "right"}) CHECK(distance(sim[name], Point{}) > 9);
    // From the middle of the second stretch.
    const auto aside = [&](const char* name) {
        return (sim[name].position.x + sim[name].position.z) / std::sqrt(2.0);
    };
    CHECK(std::abs(aside("left") - aside("right")) > 0.8);
}

TEST_CASE("five bots of a team walk down one lane in five files") {
    Sim sim(
        scene("{}",
              unit("bot", "hero", {-20, 0, 0},
                   R"("team": "blue", "control": "bot", "lane": "mid", "count": 5, "spread": [6, 0, 6],)"),
              lane("[-24, 0, 0], [90, 0, 0]") + fill(R"("seed": $1,)", GENERATE(1, 2, 3))));
    std::vector<double> files;
    for (const UnitView& bot : sim.run(12).units(THRONG_KIND_HERO)) files.push_back(bot.position.z);
    REQUIRE(files.size() == 5);
    std::sort(files.begin(), files.end());
    for (size_t file = 1; file < files.size(); ++file) CHECK(files[file] - files[file - 1] > 0.5);
}

}  // namespace
}  // namespace test

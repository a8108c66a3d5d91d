// Who leads a flock, and what a leader does.
#include <cmath>

#include "sim/stage.hpp"

using namespace test;

namespace {

using Ids = std::vector<throng_id>;

// It does not wander, so that distances stay as they were set.
Entry sheep(std::string_view name, double x) {
    return boid(name, "terrestrial").at(x, 0).stats(R"("wander_speed": 0)");
}

Ids leaders(const Sim& sim) {
    Ids ids;
    for (const UnitView& unit : sim.units(THRONG_KIND_BOID)) ids.push_back(unit.leader);
    return ids;
}

void appoint(Sim& sim, std::string_view unit, std::string_view leader) {
    order(sim, "set_leader", unit, fill(R"("leader": "$1")", leader));
}

}  // namespace

TEST_CASE("a boid joins the lowest id of its type within search_radius that follows no one") {
    Sim sim = stage({sheep("a", 0), sheep("b", 32), sheep("c", 33), sheep("d", 31), sheep("e", 40),
                     boid("bird", "aerial").at(0, 2, 0), boid("high bird", "aerial").at(0, 60, 0),
                     boid("starlings", "murmuration").at(0, 9, 0).times(2)});
    CHECK(leaders(sim.step()) == Ids{0, 1, 0, 1, 3, 0, 0, 0, 0});
    CHECK(sim.events("leader", "e").at(0).other == 3);
}

TEST_CASE("a newcomer has a leader within 1 s, whenever it comes") {
    const int rate = GENERATE(10, 30, 240);
    Sim sim = stage({sheep("a", 0)}, fill("tick_rate=$1", rate));
    for (const int wait : {1, 3, 7}) {
        sim.step(wait).command(
            R"({"do": "spawn", "kind": "boid", "type": "terrestrial", "position": [4, 0, 0]})");
        CHECK(leaders(sim.run(1)).back() == 1);
    }
}

TEST_CASE("a group holds no more than max_group_size, its leader included") {
    Sim sim = stage({sheep("flock", 0).times(7, 5)}, "tables.flocks.terrestrial.max_group_size=3");
    CHECK(leaders(sim.run(3)) == Ids{0, 1, 1, 0, 4, 4, 0});
}

TEST_CASE("groups whose leaders meet merge under the lower id, if they fit") {
    const int most = GENERATE(4, 5);
    Sim sim = stage({sheep("west", 0).times(2, 2), sheep("east", 100).times(3, 2)},
                    fill("tables.flocks.terrestrial.max_group_size=$1", most));
    CHECK(leaders(sim.run(1)) == Ids{0, 1, 0, 3, 3});
    place(sim, "east", {20, 0, 0});
    CHECK(leaders(sim.run(1)) == (most == 5 ? Ids{0, 1, 1, 1, 1} : Ids{0, 1, 0, 3, 3}));
}

TEST_CASE("when a leader goes, its lowest-id follower takes the group") {
    Sim sim = stage({hero("ann"), sheep("flock", 3).times(3, 2).led_by("ann"), sheep("far", 500)});
    sim.run(1);
    SECTION("killed") { slay(sim, "ann"); }
    SECTION("removed") { order(sim, "remove", "ann"); }
    CHECK(leaders(sim.step()) == Ids{0, 2, 2, 0});
    sim.command(R"({"do": "damage", "unit": 2, "amount": 999})");
    CHECK(leaders(sim.step()) == Ids{0, 3, 0});
}

TEST_CASE("a follower that dies with its leader does not take the group") {
    Sim sim = stage({sheep("doomed", 0).times(2, 2), sheep("rest", 3).times(2, 2)});
    slay(sim.step(), "doomed");
    CHECK(leaders(sim.step()) == Ids{0, 3});
}

TEST_CASE("elections never override set_leader") {
    Sim sim =
        stage({sheep("low", 0), sheep("fan", 2), sheep("idol", 4), sheep("lamb", 6), hero("ann").at(8, 0)});
    appoint(sim, "fan", "idol");
    appoint(sim, "lamb", "ann");
    CHECK(leaders(sim.run(5)) == Ids{0, 3, 0, 5});
}

TEST_CASE("a whole flock, its leader too, can be given to a hero") {
    Sim sim = stage({sheep("flock", 0).times(4, 3), hero("ann").at(8, 0)});
    appoint(sim.run(1), "flock", "ann");
    CHECK(leaders(sim.run(2)) == Ids{5, 5, 5, 5});
    CHECK(refusals(sim).empty());
}

TEST_CASE("a command that would make a chain or a cycle of leaders is refused") {
    Sim sim = stage({sheep("head", 0), sheep("tail", 2), sheep("loner", 500), hero("ann").at(8, 0)});
    const auto [unit, leader] = GENERATE(table<std::string, std::string>(
        {{"loner", "tail"}, {"head", "tail"}, {"head", "ann"}, {"loner", "loner"}}));
    appoint(sim.step(), unit, leader);
    CHECK(leaders(sim.step()) == Ids{0, 1, 0});
    CHECK(refusals(sim) == Words{"would_chain"});
}

TEST_CASE("a leader ignores F") {
    const auto path_end = [](int followers) {
        return stage({boid("flock", "aerial").at(0, 20, 0).times(1 + followers)}).run(5)[1U].position;
    };
    CHECK(path_end(10) == path_end(0));
}

TEST_CASE("a leader obeys move and stop") {
    const auto [type, top, y] =
        GENERATE(table<std::string, double, double>({{"aerial", 8, 20}, {"terrestrial", 3, 0}}));
    Sim sim = stage({boid("leader", type).at(0, y, 0)});
    move(sim, "leader", {0, y, 60});
    CHECK(distance(sim.run(2)["leader"], Point{0, y, 2 * top}) < 0.01);
    CHECK(sim["leader"].state == "move");
    order(sim, "stop", "leader");
    CHECK(distance(sim.run(3)["leader"], Point{0, y, 2 * top}) < 0.01);
    move(sim, "leader", {10, 2 * y, 0});
    CHECK(distance(sim.run(20)["leader"], Point{10, 2 * y, 0}) < 0.03);
    order(sim, "follow", "leader");
    CHECK(sim.step()["leader"].state == "wander");
}

TEST_CASE("a leader wanders smoothly at half speed, keeps its height, and turns back beyond home_radius") {
    const auto [type, top, y] =
        GENERATE(table<std::string, double, double>({{"aerial", 8, 20}, {"terrestrial", 3, 0}}));
    const int rate = GENERATE(10, 60);
    Sim sim =
        stage({boid("leader", type).at(100, y, 0).stats(R"("home_radius": 10)")}, fill("tick_rate=$1", rate));
    const std::vector<UnitView> path = sim.track("leader", 90);
    double farthest = 0;
    double sharpest = 0;
    double off_speed = 0;
    double off_height = 0;
    for (size_t n = 1; n < path.size(); ++n) {
        farthest = std::max(farthest, distance(path[n], Point{100, y, 0}));
        sharpest = std::max(sharpest, distance(path[n].heading, path[n - 1].heading) * rate);
        off_speed = std::max(off_speed, std::abs(path[n].speed - top / 2));
        off_height = std::max(off_height, std::abs(path[n].position.y - y));
    }
    CHECK(farthest > 10);
    CHECK(farthest < 20);
    CHECK(sharpest < 2);  // radians a second
    CHECK(off_speed < 0.01);
    CHECK(off_height < 1);
}

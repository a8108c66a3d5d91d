// The grid that finds whom an action reaches, against a plain loop over all units.
#include <random>

#include "../../capi/handles.hpp"
#include "game/games.hpp"

using namespace test;
using namespace test::games;

namespace {

// Places are whole quarters, so that distances squared are exact in any arithmetic.
class Scatter {
public:
    explicit Scatter(unsigned seed) : bits_(seed) {}

    int below(int count) { return static_cast<int>(bits_() % static_cast<unsigned>(count)); }
    Point place() { return {below(321) / 4.0 - 40, 0, below(321) / 4.0 - 40}; }
    std::string statues(int count, std::string_view team) {
        std::string all;
        for (int number = 0; number < count; ++number)
            all += dummy(fill("u$1", names_++), "hero", place(), fill(R"("team": "$1",)", team));
        return all;
    }

private:
    std::mt19937 bits_;
    int names_ = 0;
};

double gap_squared(Point a, Point b) { return (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z); }

// Those within `reach`, nearest first and then by id.
std::vector<UnitView> round_about(std::vector<UnitView> units, Point centre, double reach) {
    std::erase_if(units,
                  [&](const UnitView& unit) { return gap_squared(unit.position, centre) > reach * reach; });
    std::stable_sort(units.begin(), units.end(), [&](const UnitView& a, const UnitView& b) {
        return gap_squared(a.position, centre) < gap_squared(b.position, centre);
    });
    return units;
}

}  // namespace

TEST_CASE("areas and chains reach those that a plain loop does, in the same order") {
    Scatter scatter(GENERATE(1U, 2U, 3U));
    const int reach = 3 + scatter.below(15);
    Sim sim(game(doing(hitting_by("area", fill(R"("radius": $1,)", reach)) + "," +
                       hitting_by("chain", fill(R"("count": 20, "within": $1,)", reach))),
                 ann({0, 0, 60}) + scatter.statues(200, "red")));
    std::vector<UnitView> foes = sim.step().units();
    foes.erase(foes.begin());
    for (int round = 0; round < 10; ++round) {
        const Point centre = scatter.place();
        Words expected;
        for (const UnitView& unit : round_about(foes, centre, reach)) expected.push_back(unit.name);
        std::vector<UnitView> left = foes;
        Point from = centre;
        for (int link = 0; link < 20 && !round_about(left, from, reach).empty(); ++link) {
            const UnitView next = round_about(left, from, reach).front();
            expected.push_back(next.name);
            from = next.position;
            std::erase_if(left, [&](const UnitView& unit) { return unit.id == next.id; });
        }
        sim.forget_events();
        CHECK(victims(cast(sim, at_point(centre)).step()) == expected);
    }
}

TEST_CASE("the grid misses nobody, and offers none twice, as units move, grow, come, die and return") {
    Scatter scatter(4);
    Sim sim(game("", scatter.statues(150, "red")));
    const throng::World& world = sim.step().world()->world;
    throng::Whereabouts whereabouts(world.host.memory);
    size_t found = 0;
    // There are more changes than it keeps track of, so it is built again on the way.
    for (int round = 0; round < 200; ++round) {
        const std::string name = fill("u$1", scatter.below(150));
        switch (scatter.below(5)) {
            case 0: put(sim, name, scatter.place()); break;
            case 1:
                order(sim, "set_stats", name, fill(R"("stats": {"radius": $1})", 1 + scatter.below(20)));
                break;
            case 2: spawn(sim, scatter.statues(1, "red")); break;
            case 3: slay(sim, name); break;
            default: order(sim, "respawn", name, at_point(scatter.place()));
        }
        whereabouts.note_change(throng::find_unit(world, sim.step().id(name)).slot());

        const Point place = scatter.place();
        const throng::Vec3 centre(static_cast<float>(place.x), 0, static_cast<float>(place.z));
        const auto reach = static_cast<float>(scatter.below(12));
        const auto add_to = [&](std::vector<throng::Id>& ids) {
            return [&](throng::UnitView unit) {
                if (throng::length_of(throng::flat(unit.position() - centre)) <= reach + unit.radius())
                    ids.push_back(unit.id());
            };
        };
        std::vector<throng::Id> fast;
        std::vector<throng::Id> plain;
        whereabouts.for_each_near(world, centre, reach, add_to(fast));
        throng::for_each_unit(world, [&](throng::UnitView unit) {
            if (unit.is_alive()) add_to(plain)(unit);
        });
        std::sort(fast.begin(), fast.end());
        REQUIRE(fast == plain);
        found += plain.size();
    }
    CHECK(found > 500);
}

TEST_CASE("an action finds units where those before it in the same list have left them") {
    const auto [change, expected] = GENERATE(table<std::string, Words>({
        {R"({"do": "place", "to": [40, 0, 1]})", {"zed"}},
        {R"({"do": "set_stats", "stats": {"radius": 39}})", {"zed"}},
        {R"({"do": "add_effect", "effect": "swell"})", {"zed"}},
        {R"({"do": "spawn", "kind": "monster", "team": "none", "name": "new", "position": [40, 0, 1]})",
         {"new"}},
        {R"({"do": "place", "to": [40, 0, 1]}, {"do": "remove"})", {}},
    }));
    INFO(change);
    // The first area has the grid built. `zed` is a tower, so that its radius counts.
    const std::string first = fill(R"({"do": "area", "on": "self", "radius": 20, "actions": [$1]},)", change);
    Sim sim(game(R"("effects": {"swell": {"add": {"radius": 38}}},)" +
                     doing(first + hitting_by("area", R"("radius": 2,)")),
                 ann({-15, 0, 0}) + dummy("zed", "tower", {})));
    CHECK(victims(cast(sim, at_point({40, 0, 0})).step()) == expected);
}

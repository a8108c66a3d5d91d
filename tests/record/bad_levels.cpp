// Files with good checksums, whose level or whose walkers no world could have.
#include "record/kit.hpp"

using namespace test;
using namespace throng;

namespace {

// With each kind of change made, and walkers on their ways.
const Sim& changed_quarry() {
    static const Sim sim = std::move(Sim(quarry()).step(35));
    return sim;
}

constexpr throng_status damaged = THRONG_ERROR_FILE;
constexpr throng_status newer = THRONG_ERROR_NEWER_FILE;

std::string why_refused(const File& file, throng_status expected) {
    const Outcome outcome = attempt([&] { load(file); });
    if (outcome.status == THRONG_OK) return "not refused";
    return outcome.status == expected ? outcome.message : "another status";
}

std::string why_refused(const Sim& good, throng_status expected,
                        const std::function<void(World&, Unit)>& spoil) {
    const Sim sim = clone(good.world());
    spoil(inside(sim), find_unit(inside(sim), sim.id("ann")));
    return why_refused(save(sim.world()), expected);
}

std::string why_land_is_refused(const Sim& sim, const File& land, throng_status expected = damaged) {
    Parts parts(save(sim.world()));
    if (parts.sections[1].tag != tag::land)
        parts.sections.insert(parts.sections.begin() + 1, {tag::land, {}});
    parts.body(tag::land) = land;
    return why_refused(parts.sealed(), expected);
}

void add_prism(World& world, const std::vector<Vec2>& points, Vec3 max = Vec3(2)) {
    Obstacle prism{{Vec3(0), max}, {}};
    world.heap.assign<Vec2>(prism.outline, points);
    world.terrain.added.push_back(prism);
}

void add_link(World& world, Vec3 to, float seconds) {
    world.link_changes.added.push_back({{Vec3(0), to, seconds, false}, {}});
}

void give_bend(Unit unit, Bend bend) { unit.world().heap.assign<Bend>(unit.way().bends, {&bend, 1}); }

}  // namespace

#define SPOILT_GIVES(status, good, spoiling, words)                                                     \
    CHECK_THAT(why_refused(good, status,                                                                \
                           []([[maybe_unused]] World& world, [[maybe_unused]] Unit ann) { spoiling; }), \
               ContainsSubstring(words))
#define REFUSED_FROM(good, spoiling, words) SPOILT_GIVES(damaged, good, spoiling, words)
#define NEWER_FROM(good, spoiling, words) SPOILT_GIVES(newer, good, spoiling, words)

TEST_CASE("land is validated behind its checksum") {
    const auto why = [](const File& land) { return why_land_is_refused(changed_quarry(), land); };
    CHECK_THAT(why({}), ContainsSubstring("not the one that its world was saved with"));
    CHECK_THAT(why({6, 1, 1, 1, 4, 1, 1, 1}), ContainsSubstring("not the one that its world was saved with"));
    CHECK_THAT(why({6, 1, 1, 1, 4, 1, 1}), ContainsSubstring("past the end"));
    CHECK_THAT(why({6, 1, 1, 1, 4, 1, 1, 7}), ContainsSubstring("material"));
    CHECK_THAT(why({6, 1, 1, 1, 4, 1, 2, 1}), ContainsSubstring("fill it exactly"));
    CHECK_THAT(why({6, 1, 1, 1, 4, 1, 0, 1, 1, 1}), ContainsSubstring("fill it exactly"));
    CHECK_THAT(why({6, 0, 1, 1, 4, 1}), ContainsSubstring("one chunk"));
    CHECK_THAT(why({6, 1, 1, 2, 4, 1, 2, 1}), ContainsSubstring("one chunk"));
    CHECK_THAT(why({6, 1, 2, 1, 4, 1, 1, 1}), ContainsSubstring("changes nothing"));
    const File at_x_65536{0x80, 0x80, 8, 1, 1, 1, 4, 1, 1, 1};
    CHECK_THAT(why_land_is_refused(changed_quarry(), at_x_65536, newer), ContainsSubstring("out of range"));
    CHECK_THAT(why_land_is_refused(Sim(quiet()), {6, 1, 1, 1, 4, 1, 1, 1}),
               ContainsSubstring("another ground"));
}

TEST_CASE("land in more chunks than a world may have is refused") {
    const Sim sim(R"({"behaviour": 2, "terrain": {"blocks": []}})");
    const BlockRun solid{513 * 256 * 4096, 1};
    inside(sim).blocks.overwrite({{0, 0, 0}, {513 * 16, 16, 256 * 16}}, {&solid, 1});
    CHECK_THAT(why_refused(save(sim.world()), newer), ContainsSubstring("more chunks"));
}

TEST_CASE("added obstacles and links are held to the rules of their commands") {
    const Sim& good = changed_quarry();
    REFUSED_FROM(good, add_prism(world, {{0, 0}, {2, 0}, {0, 2}}), "not refused");
    NEWER_FROM(good, add_prism(world, {{0, 0}, {2, 0}}), "no area");
    NEWER_FROM(good, add_prism(world, {{0, 0}, {2, 2}, {2, 0}, {0, 2}}), "crosses");
    REFUSED_FROM(good, add_prism(world, {{0, 0}, {0, 2}, {2, 0}}), "added_obstacles");
    REFUSED_FROM(good, add_prism(world, {{0, 0}, {2, 0}, {0, 2}}, Vec3(1)), "added_obstacles");
    REFUSED_FROM(good, add_link(world, Vec3(1), 1), "not refused");
    REFUSED_FROM(good, add_link(world, Vec3(1), 0), "added_links");
    NEWER_FROM(good, add_link(world, Vec3(1), -1), "seconds");
    NEWER_FROM(good, add_link(world, Vec3(1e9F), 1), "added_links");
    REFUSED_FROM(good, world.link_changes.removed.insert(3), "removed_links");

    const Sim twins(R"({"behaviour": 2, "units": [{"name": "ann", "kind": "hero"}], "terrain": {"links": [
        {"name": "a", "from": [0, 0, 0], "to": [5, 0, 0]}, {"name": "a", "from": [0, 0, 5], "to": [5, 0, 5]}]}})");
    REFUSED_FROM(twins, world.link_changes.removed.insert(1), "only some");
}

TEST_CASE("a walker's way and fall are validated") {
    const Sim& good = changed_quarry();
    NEWER_FROM(good, ann.way().goal_height = 1e9F, "way.goal_height");
    NEWER_FROM(good, give_bend(ann, {Vec3(1e9F), 0}), "way.bends.position");
    REFUSED_FROM(good, give_bend(ann, {Vec3(0), -1}), "way.bends.link_seconds");
    REFUSED_FROM(good, (ann.way().bends = {}, ann.way().crossing = 3), "way.crossing");
    REFUSED_FROM(good, (give_bend(ann, {Vec3(0), 0}), ann.way().crossing = 3), "way.crossing");
    REFUSED_FROM(good, world.heap.resize(ann.way().corners, 1), "way.corners");
    REFUSED_FROM(good, ann.details().fallen = -1, "fallen");
    REFUSED_FROM(good, ann.details().asleep_since = world.tick + 1, "asleep_since");
}

TEST_CASE("a routine is validated, and must fit the rest of its unit") {
    Sim good(R"({"behaviour": 2, "units": [{"name": "ann", "kind": "hero"}]})");
    good.command(R"({"do": "move", "unit": "ann", "to": [90, 0, 0]})").step(20);
    REQUIRE(find_unit(inside(good), good.id("ann")).routine().gait == Gait::glides);
    REFUSED_FROM(good, ann.routine().until = world.tick, "routine.until");
    REFUSED_FROM(good, ann.routine().sight = -1, "routine.sight");
    REFUSED_FROM(good, ann.routine().other = 99, "routine.other");
    REFUSED_FROM(good, ann.routine().gait = Gait::stands, "does not fit");
    REFUSED_FROM(good, ann.routine().focus = Focus::leader, "does not fit");
    REFUSED_FROM(good, ann.motion().falling = true, "does not fit");
}

TEST_CASE("a world that gives a target to a hero who does not fight plays on, and can be saved") {
    Sim sim(
        R"({"behaviour": 2, "units": [{"name": "ann", "kind": "hero"}, {"kind": "hero", "position": [9, 0, 0]}]})");
    find_unit(inside(sim), 1).mind().target = 2;
    if (GENERATE(false, true)) sim.command(R"({"do": "move", "unit": "ann", "to": [0, 0, 90]})");
    CHECK(why_refused(save(sim.step(20).world()), damaged) == "not refused");
}

TEST_CASE("a unit has only the ways, links and falls that its kind can have") {
    const auto with = [](const char* ann) {
        return Sim(fill(R"({"behaviour": 2, "units": [{"name": "ann", $1}], "tables": {
            "monsters": {"bat": {"extends": "zombie", "moves": "fly"}},
            "flocks": {"gnat": {"extends": "murmuration", "neighbourhood": "local"}}}})",
                        ann));
    };
    const Sim gnat = with(R"("kind": "boid", "type": "gnat")");
    REFUSED_FROM(gnat, ann.way().lost = true, "needs none");
    REFUSED_FROM(gnat, world.path_requests.push_back(ann.id()), "needs no path");
    const Sim bat = with(R"("kind": "monster", "type": "bat")");
    REFUSED_FROM(bat, (give_bend(ann, {Vec3(0), 1}), ann.way().crossing = 3), "takes no links");
    REFUSED_FROM(bat, ann.motion().falling = true, "does not walk");
    REFUSED_FROM(bat, ann.details().fallen = 1, "does not walk");
    NEWER_FROM(bat, (world.long_search = {ann.id(), Vec3(0), Vec3(1), 0, 17}), "long_search.restarts");
    const Sim tower = with(R"("kind": "tower", "team": "blue")");
    REFUSED_FROM(tower, (give_bend(ann, {Vec3(0), 1}), ann.way().crossing = 3), "takes no links");
}

TEST_CASE("no forged link or fall carries a walker out of bounds") {
    const Sim sim(R"({"behaviour": 2, "bounds": {"min": [-9, 0, -9], "max": [9, 9, 9]},
        "terrain": {"links": [{"from": [0, 0, 0], "to": [5, 0, 0]}]}, "units": [{"name": "ann", "kind": "hero"}]})");
    const Unit ann = find_unit(inside(sim), sim.id("ann"));
    SECTION("link") {
        give_bend(ann, {Vec3(500, 0, 0), 1});
        ann.way().crossing = 1;
        CHECK(load(save(sim.world())).step()["ann"].position.x == 9);
    }
    SECTION("fall") {
        ann.motion().falling = true;
        ann.motion().position.y = 8;
        ann.motion().velocity.y = 900;
        CHECK(load(save(sim.world())).step()["ann"].position.y < 8);
    }
}

TEST_CASE("a world of behaviour 1 has nothing of a later one") {
    const Sim old(R"({"units": [{"name": "ann", "kind": "hero"}],
                      "terrain": {"obstacles": [{"box": {"min": [5, 0, 5], "max": [6, 2, 6]}}]}})");
    NEWER_FROM(old, add_prism(world, {{0, 0}, {2, 0}, {0, 2}}), "behaviour");
    NEWER_FROM(old, world.terrain.added.push_back({{Vec3(0), Vec3(1)}, {}, {}, Stops::walk}), "behaviour");
    NEWER_FROM(old, add_link(world, Vec3(1), 1), "behaviour");
    REFUSED_FROM(old, give_bend(ann, {}), "behaviour");
    REFUSED_FROM(old, ann.way().crossing = 1, "behaviour");
    REFUSED_FROM(old, ann.routine().until = 9, "behaviour");
    REFUSED_FROM(old, ann.motion().falling = true, "behaviour");
}

// The validator runs in every tick here, so a state that slips through and does harm is found.
TEST_CASE("any byte of a changed level's state may be forged: it is refused, or it plays") {
    const Sim sim = clone(changed_quarry().world());
    const Parts good(save(sim.world()));
    size_t played = 0;
    for (const size_t section : {1, 2}) {
        for (size_t at = 0; at < good.sections[section].body.size(); ++at) {
            Parts parts = good;
            parts.sections[section].body[at] ^= static_cast<uint8_t>(at % 2 == 0 ? 0x02 : 0xc0);
            const File file = parts.sealed();
            const Outcome outcome =
                attempt([&] { call(throng_world_load, sim.world(), file.data(), file.size()); });
            INFO("byte " << at << " of section " << section << ": " << outcome.message);
            if (outcome.status == THRONG_ERROR_FILE || outcome.status == THRONG_ERROR_NEWER_FILE) continue;
            REQUIRE(outcome.status == THRONG_OK);
            REQUIRE(section == 2);
            call(throng_world_step, sim.world(), 2, nullptr);
            ++played;
        }
    }
    CHECK(played > 100);
}

TEST_CASE("teams and relations that the rules do not allow are refused") {
    const Sim sim(R"({"behaviour": 2, "teams": {"green": {}}, "units": [{"name": "ann", "kind": "hero"}]})");
    static constexpr auto change = [](World& world, uint8_t team, uint8_t other, Relation relation) {
        world.relation_changes.push_back({Team{team}, Team{other}, relation});
    };
    REFUSED_FROM(sim, ann.identity().team = Team{4}, "rules do not have");
    REFUSED_FROM(sim, world.winner = winner_of(Team{4}), "rules do not have");
    REFUSED_FROM(sim, change(world, 1, 4, Relation::ally), "rules do not have");
    REFUSED_FROM(sim, change(world, 2, 2, Relation::enemy), "out of order");
    REFUSED_FROM(sim, change(world, 0, 2, Relation::ally), "out of order");
    REFUSED_FROM(sim, (change(world, 2, 3, Relation::ally), change(world, 1, 3, Relation::ally)),
                 "out of order");
    REFUSED_FROM(sim, change(world, 1, 3, Relation::enemy), "no change");
}

// The validator notices each kind of derived data going wrong. The other suites show that it stays quiet.
#include "tick/validator.hpp"

#include "../../capi/handles.hpp"
#include "support/catch.hpp"
#include "support/sim.hpp"
#include "world/names.hpp"
#include "world/ties.hpp"

namespace throng {
namespace {

// What the validator says once `spoil` has been at a world with a bit of everything.
std::string fault_after(const std::function<void(Simulation&, Unit, Unit)>& spoil) {
    test::Sim sim(R"({"map": "walled_lanes", "units": [
        {"name": "ann", "kind": "hero", "team": "blue"},
        {"name": "rex", "kind": "wolf", "owner": "ann"},
        {"name": "cow", "kind": "boid", "type": "terrestrial", "count": 3}]})");
    sim.step(3);
    Simulation& world = sim.world()->world;
    spoil(world, find_unit(world, sim.id("ann")), find_unit(world, sim.id("cow") + 1));
    const char* fault = first_fault_after(Phase::deaths, world);
    return fault == nullptr ? "" : fault;
}

}  // namespace

#define NOTICED(spoiling, words)                                                             \
    CHECK_THAT(fault_after([]([[maybe_unused]] Simulation& world, [[maybe_unused]] Unit ann, \
                              [[maybe_unused]] Unit cow) { spoiling; }),                     \
               ContainsSubstring(words))

TEST_CASE("the suites link a library that validates its ticks") { CHECK(validates_ticks()); }

TEST_CASE("the validator passes a sound world") {
    CHECK(fault_after([](Simulation&, Unit, Unit) {}).empty());
}

TEST_CASE("the validator notices what does not follow from the state") {
    NOTICED(world.units.ties.pop_back(), "one row for each slot");
    NOTICED(world.derived.ids.clear(), "finds each id");
    NOTICED(++world.derived.census.wolves, "census");
    NOTICED(++world.derived.census.summons, "census");
    NOTICED(ann.status().invulnerable = true, "status");
    NOTICED(++ann.hero().level, "stats follow");
    NOTICED(ann.combat().hp = ann.stats().hp + 1, "health");
    NOTICED(++world.derived.large_units, "large units");
    NOTICED(unlist_name(cow), "each name");
    NOTICED(--cow.leader().links().followers, "counts its followers");
    NOTICED(cow.links().leader = ann.slot(), "slot that is kept");
    NOTICED(tie_to_owner(ann, ann.id() + 1), "cycle");
    NOTICED(world.derived.rosters.bodies.pop_back(), "bodies are listed");
    NOTICED(world.derived.rosters.afflicted.push_back(ann.slot()), "with effects");
    NOTICED(ann.motion().jumped = true, "jumped");
    NOTICED(ann.links().requests_path = true, "want a path");
    NOTICED(++world.derived.schedule.next_wave, "schedule");
    NOTICED(ann.motion().position.x += 1, "each body as it is");
    NOTICED(world.derived.has_terrain = false, "terrain");
    NOTICED(world.scratch.deeds[0] = Deed::whine, "committed");
    NOTICED(ann.intent().walk.x = 1, "blank");
}

TEST_CASE("the validator notices a link that its index lacks") {
    test::Sim sim(R"({"behaviour": 2, "terrain": {"links": [{"from": [0, 0, 0], "to": [5, 0, 0]}]}})");
    Simulation& world = sim.step().world()->world;
    CHECK(first_fault_after(Phase::commands, world) == nullptr);
    world.derived.level_links.clear();
    CHECK_THAT(first_fault_after(Phase::commands, world), ContainsSubstring("links"));
}

}  // namespace throng

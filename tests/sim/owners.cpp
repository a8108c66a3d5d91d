// Chains of owners of any length follow the same rules, whether they are walked or looked up.
#include "world/owners.hpp"

#include "../../capi/handles.hpp"
#include "combat/damage.hpp"
#include "math/random.hpp"
#include "sim/stage.hpp"
#include "world/population.hpp"
#include "world/ties.hpp"

namespace test {
namespace {

using throng::Slot;
using throng::Unit;

// The unit itself, and then each owner in turn.
std::vector<Slot> plain_chain(Unit unit) {
    std::vector<Slot> chain{unit.slot()};
    while (!unit.is_gone() && unit.ties().owner != 0) {
        unit = find_any(unit.world(), unit.ties().owner);
        chain.push_back(unit.slot());
    }
    return chain;
}

throng::Id plain_payee(Unit unit) {
    for (const Slot slot : plain_chain(unit)) {
        const Unit above(unit.world(), slot);
        if (above.kind() == throng::Kind::hero && !above.is_gone()) return above.id();
    }
    return 0;
}

// A blue hero called "0", who owns "1", who owns "2", and so on. kind(n) makes each of those.
std::vector<Entry> chain_of(int length, const std::function<Entry(int)>& kind) {
    std::vector<Entry> units{hero("0", "blue")};
    for (int n = 1; n <= length; ++n) units.push_back(kind(n).owned_by(std::to_string(n - 1)).at(2 * n, 0));
    return units;
}

Entry summon(int n) { return dummy(std::to_string(n)); }
Entry wolf_or_hero(int n) {
    return n % 2 == 0 ? hero(std::to_string(n)) : Entry{fill(R"("name": "$1", "kind": "wolf")", n)};
}

TEST_CASE("questions about owners get the answers of a plain walk, as units come, go and change hands") {
    const uint64_t seed = GENERATE(1U, 2U, 3U);
    Sim sim = stage(chain_of(1500, [](int n) { return n % 300 == 0 ? hero(std::to_string(n)) : summon(n); }));
    throng::World& world = sim.world()->world;
    throng::Dice dice(seed, 0, throng::Purpose::spread);
    const auto any_unit = [&] { return Unit(world, dice.below(world.units.size())); };
    size_t long_chains = 0;
    for (int round = 0; round < 3000; ++round) {
        const Unit unit = any_unit();
        const Unit other = any_unit();
        if (unit.is_gone() || other.is_gone()) continue;
        const std::vector<Slot> chain = plain_chain(unit);
        const bool is_above = std::count(chain.begin() + 1, chain.end(), other.slot()) != 0;
        long_chains += chain.size() > 100 ? 1 : 0;
        REQUIRE(topmost_owner_of(unit).slot() == chain.back());
        REQUIRE(payee_for(unit) == plain_payee(unit));
        REQUIRE(is_owned_by(unit, other) == is_above);
        REQUIRE_FALSE(is_owned_by(unit, unit));

        if (round % 10 == 0 && !is_above && other != unit) tie_to_owner(other, unit.id());
        if (round % 20 == 1) tie_to_owner(add_unit(world, unit.identity().type, unit.team(), ""), unit.id());
        if (round % 400 == 2 && unit.is_alive()) remove_unit(unit);
    }
    CHECK(long_chains > 300);
}

TEST_CASE("a kill pays the hero at the top of a chain, until the chain is broken") {
    const int length = GENERATE(3, 63, 64, 65, 300);
    std::vector<Entry> units = chain_of(length, summon);
    for (const char* name : {"a", "b", "c"}) units.push_back(minion(name, "red").at(-50, 0));
    Sim sim = stage(units);
    const std::string last = std::to_string(length);
    slay(sim, "a", last);
    CHECK(earnings(sim.step(), "0") == 20);
    slay(sim, "b", last);
    order(sim, "remove", "1");
    slay(sim, "c", last);
    CHECK(earnings(sim.step(), "0") == 40);
    CHECK(sim.events("death").size() == 3);
}

TEST_CASE("a long chain cannot be closed into a cycle, and all of it follows a change of team") {
    const int length = GENERATE(4, 62, 64, 66, 300);
    std::vector<Entry> units = chain_of(length, wolf_or_hero);
    units.push_back(hero("bob", "red").at(0, 900));
    Sim sim = stage(units);
    const std::string last = std::to_string(length);
    order(sim, "tame", "1", fill(R"("owner": "$1")", last));
    CHECK(refusals(sim.step()) == Words{"would_chain"});
    order(sim, "tame", "1", R"("owner": "bob")");
    sim.step();
    CHECK(sim["0"].team == "blue");
    for (int n = 1; n <= length; ++n) REQUIRE(sim[std::to_string(n)].team == "red");
}

TEST_CASE("a chain that one tick's commands make has its room") {
    Sim sim = stage({hero("0", "blue"), minion("m", "red").at(-50, 0)});
    for (int n = 1; n <= 200; ++n)
        sim.command(fill(R"({"do": "spawn", "kind": "monster", "name": "$1", "owner": "$2"})", n, n - 1));
    slay(sim, "m", "200");
    CHECK(earnings(sim.step(), "0") == 20);
}

}  // namespace
}  // namespace test

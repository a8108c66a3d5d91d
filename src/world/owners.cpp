#include "world/owners.hpp"

namespace throng {
namespace {

// In units, counting the first. Up to so many, a walk is cheaper than building the index.
constexpr size_t longest_walk = 64;

Unit next_in_chain(Unit unit) {
    return unit.is_gone() || unit.ties().owner == 0 ? Unit() : find_any(unit.world(), unit.ties().owner);
}

void enter(OwnerChains& chains, Unit unit) {
    const Slot owner = next_in_chain(unit).slot();
    chains.whole.set_parent(unit.slot(), owner);
    if (unit.kind() != Kind::hero) chains.cut_above_heroes.set_parent(unit.slot(), owner);
}

OwnerChains& owner_chains_of(World& world) {
    OwnerChains& chains = world.scratch.owner_chains;
    if (chains.is_built) return chains;
    for (RootFinder* finder : {&chains.whole, &chains.cut_above_heroes}) {
        finder->clear();
        finder->grow_to(world.units.size());
    }
    for_each_unit(world, [&](Unit unit) { enter(chains, unit); });
    chains.is_built = true;
    return chains;
}

// The first unit, from this one up, that is wanted or ends the chain. Nobody if that is too far to walk.
Unit walk_up(Unit unit, const auto& is_wanted) {
    for (size_t walked = 0; walked < longest_walk; ++walked) {
        const Unit next = is_wanted(unit) ? Unit() : next_in_chain(unit);
        if (!next) return unit;
        unit = next;
    }
    return {};
}

}  // namespace

// A wolf's owner is a hero, so of any two summons in a row in a chain, at least one is no wolf.
void make_room_for_owner_chains(World& world, const Needs& needs) {
    if (needs.census.summons < longest_walk / 2) return;
    world.scratch.owner_chains.whole.make_room(needs.slots);
    world.scratch.owner_chains.cut_above_heroes.make_room(needs.slots);
}

Unit topmost_owner_of(Unit unit) {
    if (const Unit top = walk_up(unit, [](UnitView) { return false; })) return top;
    return {unit.world(), owner_chains_of(unit.world()).whole.root_of(unit.slot())};
}

Id payee_for(Unit unit) {
    const auto is_hero = [](UnitView owner) { return owner.kind() == Kind::hero; };
    Unit found = walk_up(unit, is_hero);
    if (!found) found = {unit.world(), owner_chains_of(unit.world()).cut_above_heroes.root_of(unit.slot())};
    return is_hero(found) && !found.is_gone() ? found.id() : 0;
}

bool is_owned_by(Unit unit, UnitView owner) {
    const Unit found = walk_up(unit, [&](UnitView above) { return above == owner; });
    if (found) return found == owner && found != unit;
    return owner_chains_of(unit.world()).whole.is_above(owner.slot(), unit.slot());
}

void note_change_of_owner(Unit unit) {
    OwnerChains& chains = unit.world().scratch.owner_chains;
    if (!chains.is_built) return;
    chains.whole.grow_to(unit.world().units.size());
    chains.cut_above_heroes.grow_to(unit.world().units.size());
    enter(chains, unit);
}

// Each chain is walked once, and marked with where the walk began.
Id find_cycle_of_owners(const World& world, const Memory& memory) {
    Array<Id> walked_from(memory);
    for (Slot slot = 0; slot < world.units.size(); ++slot) {
        const UnitView start(world, slot);
        if (start.ties().owner == 0 || start.is_gone()) continue;
        walked_from.resize(world.units.size());
        UnitView unit = start;
        for (; unit && walked_from[unit.slot()] == 0; unit = find_unit(world, unit.ties().owner))
            walked_from[unit.slot()] = start.id();
        if (unit && walked_from[unit.slot()] == start.id()) return start.id();
    }
    return 0;
}

}  // namespace throng

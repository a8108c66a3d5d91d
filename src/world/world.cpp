#include "world/world.hpp"

#include <utility>

namespace throng {
namespace {

WorldState first_state(std::shared_ptr<const Rules> rules, const Memory& memory) {
    const uint64_t seed = rules->seed;
    const Weather weather = rules->weather;
    Blocks blocks(memory);
    blocks = rules->terrain.blocks;
    return {.scenario = rules,
            .rules = std::move(rules),
            .seed = seed,
            .weather = weather,
            .units = UnitArrays(memory),
            .heroes = Array<Hero>(memory),
            .wolves = Array<Wolf>(memory),
            .projectiles = Array<Projectile>(memory),
            .provocations = Array<Provocation>(memory),
            .relation_changes = Array<RelationChange>(memory),
            .grudges = Array<Grudge>(memory),
            .terrain = TerrainChanges(memory),
            .link_changes = LinkChanges(memory),
            .blocks = blocks,
            .path_requests = Array<Id>(memory),
            .counters = Array<CounterValue>(memory),
            .triggers = Array<Trigger>(memory),
            .casts = Array<Cast>(memory),
            .dashes = Array<Launch>(memory),
            .skill_shots = Array<Launch>(memory),
            .recruits = Array<Recruit>(memory),
            .table_changes = Array<TableChange>(memory),
            .heap = Heap(memory),
            .pending = Mailbox(memory)};
}

void make_room_to_copy(WorldState& target, const WorldState& source) {
    const auto match = [](auto& array, const auto& other) { make_room(array, other.size()); };
    for_each_unit_array(match, target.units, source.units);
    match(target.heroes, source.heroes);
    match(target.wolves, source.wolves);
    match(target.projectiles, source.projectiles);
    match(target.provocations, source.provocations);
    match(target.relation_changes, source.relation_changes);
    match(target.grudges, source.grudges);
    match(target.path_requests, source.path_requests);
    match(target.counters, source.counters);
    match(target.triggers, source.triggers);
    match(target.casts, source.casts);
    match(target.dashes, source.dashes);
    match(target.skill_shots, source.skill_shots);
    match(target.recruits, source.recruits);
    match(target.table_changes, source.table_changes);
    target.terrain.make_room_to_copy(source.terrain);
    target.link_changes.make_room_to_copy(source.link_changes);
    target.blocks.make_room_to_copy(source.blocks);
    target.heap.make_room_for(source.heap);
    target.pending.make_room_for(source.pending);
}

}  // namespace

World::World(std::shared_ptr<const Rules> shared_rules, const Host& lent)
    : WorldState(first_state(std::move(shared_rules), lent.memory)),
      derived(lent.memory),
      grids(lent.memory, kernels_for(lent.simd)),
      dormancy(lent.memory),
      scratch(lent.memory),
      host(lent),
      events(lent.memory, lent.event_limit) {}

void make_room_to_copy_state(World& target, const World& source) {
    make_room_to_copy(target, source);
    target.derived.make_room_for(source.derived);
}

void copy_state(World& target, const World& source) {
    make_room_to_copy_state(target, source);
    static_cast<WorldState&>(target) = static_cast<const WorldState&>(source);
    target.derived = source.derived;
    target.grids.known = BodyGrids::Known::nothing;
    target.dormancy.is_kept = false;
}

}  // namespace throng

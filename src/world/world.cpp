#include "world/world.hpp"

#include <utility>

#include "world/caches.hpp"

namespace throng {
namespace {

struct CachesDeleter {
    Memory memory;

    void operator()(void* block) const {
        memory.give_back(block, sizeof(Caches), Allocator<Caches>::alignment);
    }
};

Caches& make_caches(const Host& host) {
    std::unique_ptr<void, CachesDeleter> block(host.memory.take(sizeof(Caches), Allocator<Caches>::alignment),
                                               CachesDeleter{host.memory});
    new (block.get()) Caches(host.memory, kernels_for(host.simd));
    return *static_cast<Caches*>(block.release());
}

WorldState first_state(std::shared_ptr<const Rules> rules, const Memory& memory) {
    WorldState state(memory);
    state.rules = std::move(rules);
    state.seed = state.rules->seed;
    state.weather = state.rules->weather;
    state.sheets.reset(*state.rules);
    return state;
}

}  // namespace

WorldState::WorldState(const Memory& memory)
    : units(memory),
      heroes(memory),
      wolves(memory),
      projectiles(memory),
      provocations(memory),
      heap(memory),
      sheets(memory),
      terrain(memory),
      path_requests(memory),
      pending(memory),
      pending_heap(memory) {}

Caches::Caches(const Memory& memory, const Kernels& kernels)
    : directory(memory),
      rosters(memory),
      surroundings(memory, kernels),
      routing(memory),
      flagged(memory),
      departed(memory),
      chosen(memory),
      blows(memory),
      deaths(memory),
      leaps(memory),
      braced(memory),
      boid_grid(memory, kernels),
      steering(memory),
      groups(memory),
      candidates(memory),
      candidate_buckets(memory),
      fronts(memory) {}

World::World(std::shared_ptr<const Rules> shared_rules, const Host& lent)
    : WorldState(first_state(std::move(shared_rules), lent.memory)),
      host(lent),
      caches(make_caches(lent)),
      events(lent.memory, lent.event_limit) {}

World::~World() {
    caches.~Caches();
    CachesDeleter{host.memory}(&caches);
}

const Unit* find_unit(const World& world, Id id) {
    const Slot slot = world.caches.directory.slot_of(id);
    return slot == no_slot || world.units[slot].gone ? nullptr : &world.units[slot];
}

Unit* find_unit(World& world, Id id) { return const_cast<Unit*>(find_unit(std::as_const(world), id)); }

size_t unit_count(const World& world) { return world.caches.census.units; }

void emit(World& world, const Unit& unit, Event event) {
    event.tick = world.tick;
    if (event.type != EventType::rejected) event.tag = unit.tag;
    event.unit = unit.id;
    event.position = unit.position;
    event.unit_type = unit.type;
    event.unit_kind = unit.kind;
    event.unit_team = unit.team;
    world.events.push(event);
}

}  // namespace throng

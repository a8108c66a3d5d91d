#include "tick/room.hpp"

#include <bit>

#include "lanes/bounties.hpp"
#include "lanes/waves.hpp"
#include "motion/path_requests.hpp"
#include "rules/limits.hpp"
#include "tick/building.hpp"
#include "world/names.hpp"
#include "world/roster.hpp"

namespace throng {
namespace {

constexpr size_t most_stats = 64;  // that one unit can override

// Upper bounds on what a tick adds.
class Demand {
public:
    explicit Demand(const World& world) : census(world.caches.census), world_(world), rules_(*world.rules) {}

    void add_units(const UnitType& type, uint64_t count) {
        // A spawn that would pass max_units is refused, and takes nothing.
        const size_t fits = count > rules_.max_units ? 0 : static_cast<size_t>(count);
        census.count(type, static_cast<ptrdiff_t>(fits));
        arrivals += fits;
        sheets += lesser(fits, rules_.tables(Team::none).types.size() * team_count);
    }

    void add(const Command& command, const Heap& heap) {
        const uint64_t count =
            command.verb == Verb::spawn ? command.birth.count : units_of(command.unit, heap);
        switch (command.verb) {
            case Verb::spawn: add_spawn(command, heap); break;
            case Verb::breed: add_pups(count, heap.text(command.name)); break;
            case Verb::damage: blows += count; break;
            case Verb::add_effect: add_lists(count, effects_bytes()); break;
            case Verb::set_stats: add_lists(count, most_stats * sizeof(StatValue)); break;
            default: break;
        }
        restats |= !command.stats.empty() || command.verb == Verb::add_effect;
        if (command.verb != Verb::spawn && command.verb != Verb::place && command.verb != Verb::move)
            sheets += count;
        changes_teams |= command.verb == Verb::remove || command.verb == Verb::tame;
    }

    [[nodiscard]] size_t effects_bytes() const {
        return rules_.tables(Team::none).effects.size() * sizeof(ActiveEffect);
    }
    // A list that grows item by item takes each size of block on the way.
    void add_lists(uint64_t count, size_t bytes) { heap_bytes += count * 2 * Heap::cost(bytes); }

    Census census;
    size_t arrivals = 0;
    uint64_t blows = 0;
    uint64_t sheets = 0;
    uint64_t heap_bytes = 0;
    bool restats = false;
    bool changes_teams = false;

private:
    uint32_t& arriving_as(std::string_view name) {
        return arriving_by_name_[hash_of_name(name) % arriving_by_name_.size()];
    }

    uint64_t units_of(const UnitRef& reference, const Heap& heap) {
        if (reference.name.empty()) return 1;
        const std::string_view name = heap.text(reference.name);
        return find_named(world_, name, {}) + arriving_as(name);
    }

    void add_wolves(uint64_t count, size_t text_bytes) {
        UnitType wolf;
        wolf.kind = Kind::wolf;
        add_units(wolf, count);
        size_t longest = 0;
        for (const std::string& item : rules_.items) longest = greater(longest, item.size());
        heap_bytes += count * (Heap::cost(longest) + text_bytes);
    }

    void add_names(uint64_t count, std::string_view name) {
        heap_bytes += count * Heap::cost(name.size());
        uint32_t& arriving = arriving_as(name);
        arriving = static_cast<uint32_t>(lesser(arriving + count, uint64_t{rules_.max_units}));
    }

    void add_pups(uint64_t count, std::string_view name) {
        add_wolves(count, 0);
        add_names(count, name);
    }

    void add_spawn(const Command& spawn, const Heap& heap) {
        const Birth& birth = spawn.birth;
        if (birth.count > rules_.max_units) return;
        if (birth.kind == Kind::wolf) {
            add_wolves(birth.count,
                       Heap::cost(birth.wolf.treat.size) + Heap::cost(birth.wolf.unknown_keys.size));
        } else {
            add_units(rules_.type(birth.type), birth.count);
        }
        add_names(birth.count, heap.text(spawn.name));
        add_lists(birth.count, spawn.stats.size * sizeof(StatValue));
    }

    const World& world_;
    const Rules& rules_;
    std::array<uint32_t, 256> arriving_by_name_{};
};

size_t as_size(uint64_t amount) {
    if (amount > UINT32_MAX) throw std::bad_alloc();
    return static_cast<size_t>(amount);
}

// A swing that was wound up may land on the tick of the next.
size_t most_swings(const Rules& rules, bool restatted) {
    float fastest = restatted ? limits::attack_speed : 0;
    for (const Tables& tables : rules.teams) {
        for (const UnitType& type : tables.types) fastest = greater(fastest, type.stats.attack_speed);
    }
    return static_cast<size_t>(fastest / static_cast<float>(rules.tick_rate)) + 2;
}

void make_room_for(World& world, Demand& demand) {
    Caches& caches = world.caches;
    const Census& census = demand.census;
    const size_t slots = world.units.size() + demand.arrivals;
    make_room(world.units, slots);
    make_room(world.heroes, world.heroes.size() + census.heroes - caches.census.heroes);
    make_room(world.wolves, world.wolves.size() + census.wolves - caches.census.wolves);
    make_room_for_caches(world, *world.rules, census, slots);
    if (world.has_terrain || world.terrain.added.capacity() != 0) make_room(world.path_requests, slots);

    const bool restatted = caches.restatted || demand.restats || (census.wolves != 0 && census.heroes != 0);
    const size_t swings = census.fighters() * most_swings(*world.rules, restatted);
    // Slack, so that a few more shots in the air do not call for all this again.
    const size_t shots = world.projectiles.size() + census.fighters() / 4;
    const size_t blows = as_size(swings + shots + demand.blows);
    make_room(world.projectiles, shots + swings);
    make_room(caches.blows, blows);
    make_room(caches.deaths, lesser(blows, census.units));
    if (census.wolves != 0) make_room(world.provocations, 2 * blows);

    demand.add_lists(census.heroes, lesser(census.heroes, most_assists) * sizeof(Assist));
    if (census.wolves != 0) demand.add_lists(census.heroes, demand.effects_bytes());
    world.heap.make_room(as_size(demand.heap_bytes));
    // Unbidden, only levels, effects that end, auras and a wolf's change of team make a new sheet.
    const size_t afflicted = caches.rosters.afflicted.size();
    const size_t turncoats = demand.changes_teams && census.wolves != 0 ? census.units : 0;
    const uint64_t sheets = demand.sheets + census.heroes + afflicted + turncoats;
    // A unit gives its sheet back before it takes another.
    world.sheets.make_room(as_size(lesser(sheets, uint64_t{census.units}) + 1));
    caches.room = {true, shots, world.heap.size(), world.sheets.size(), afflicted};
}

}  // namespace

void make_room_for_caches(World& world, const Rules& rules, const Census& census, size_t slots) {
    Caches& caches = world.caches;
    if (caches.directory.make_room(slots)) refill_directory(world);
    make_room(caches.rosters.slots, slots);
    make_room(caches.rosters.starts,
              Rosters::of_boids(static_cast<TypeHandle>(rules.tables(Team::none).types.size())) + 3);
    for (Array<Slot>* list : {&caches.rosters.afflicted, &caches.flagged, &caches.departed, &caches.chosen}) {
        make_room(*list, slots);
    }
    make_room(caches.fronts, rules.map ? rules.map->lanes.size() * team_count : 0);
    world.events.make_room_for_units(census.units);

    Surroundings& around = caches.surroundings;
    const size_t bodies = census.bodies();
    around.known = Surroundings::Known::nothing;
    make_room(caches.rosters.bodies, bodies);
    make_room(caches.braced, bodies);
    make_room(around.bodies, bodies);
    around.small.make_room(bodies);
    around.large.make_room(bodies);
    make_room(around.row_of, bodies == 0 ? 0 : slots);

    if (census.boids + census.wolves == 0) return;
    caches.boid_grid.make_room(greater(census.boids, census.wolves));
    make_room(caches.steering, slots);
    make_room(caches.leaps, census.flockers());
    make_room(caches.groups, census.flockers());
    make_room(caches.candidates, census.flockers());
    make_room(caches.candidate_buckets, std::bit_ceil(census.flockers()));
}

void make_room_to_populate(World& world) {
    const Rules& rules = *world.rules;
    Demand demand(world);
    if (rules.map) {
        for (const MapTower& tower : rules.map->towers) {
            demand.add_units(rules.type(tower.type), 1);
            demand.heap_bytes += Heap::cost(tower.name.size());
        }
    }
    for (const Command& spawn : rules.units) demand.add(spawn, rules.heap);
    make_room_for(world, demand);
    world.caches.room.made = false;
}

void make_room_for_tick(World& world, const DueCommands& due) {
    RoomMade& room = world.caches.room;
    const bool wave = world.caches.next_wave == world.tick + 1;
    const size_t path_bytes = world.path_requests.empty() ? 0 : find_paths(world);
    if (room.made && !wave && path_bytes == 0 && due.empty() &&
        world.projectiles.size() <= room.projectiles && world.heap.size() <= room.heap &&
        world.sheets.size() <= room.sheets && world.caches.rosters.afflicted.size() <= room.afflicted) {
        return;
    }
    room.made = false;
    Demand demand(world);
    demand.heap_bytes = path_bytes + make_room_to_build(world, due);
    if (wave) {
        UnitType minion;
        minion.kind = Kind::minion;
        demand.add_units(minion, wave_size(*world.rules, world.tick + 1));
    }
    due.for_each(world, [&](const Command& command, const Heap& heap) { demand.add(command, heap); });
    make_room_for(world, demand);
}

}  // namespace throng

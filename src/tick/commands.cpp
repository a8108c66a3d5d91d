#include "tick/commands.hpp"

#include <algorithm>

#include "flocks/elections.hpp"
#include "flocks/flocker.hpp"
#include "tick/building.hpp"
#include "tick/partings.hpp"
#include "tick/spawning.hpp"
#include "tick/verbs.hpp"
#include "world/names.hpp"

namespace throng {
namespace {

// A name means the lowest id that has it.
Unit* find_one(World& world, const UnitRef& reference, const Heap& heap) {
    Id id = reference.id;
    if (!reference.name.empty()) find_named(world, heap.text(reference.name), {&id, 1});
    return find_unit(world, id);
}

std::span<Id> find_all(World& world, const UnitRef& reference, const Heap& heap) {
    Array<Id>& ids = world.caches.chosen;
    if (reference.name.empty()) {
        ids.assign(find_unit(world, reference.id) == nullptr ? 0 : 1, reference.id);
    } else {
        ids.resize(find_named(world, heap.text(reference.name), {}));
        find_named(world, heap.text(reference.name), ids);
    }
    return ids;
}

// A name goes with its unit, but the scenario still says which id it gave it. 0 for any other name.
Id id_at_start(const Rules& rules, std::string_view name) {
    auto id = static_cast<Id>(1 + (rules.map ? rules.map->towers.size() : 0));
    for (const Command& spawn : rules.units) {
        if (spawn.birth.count != 0 && rules.heap.text(spawn.name) == name) return id;
        id += spawn.birth.count;
    }
    return 0;
}

void reject(World& world, const Command& command, const Unit* unit, const Unit* other, Refusal refusal,
            Id missing = 0) {
    if (refusal == Refusal::none) return;
    const Event event{.type = EventType::rejected,
                      .detail = static_cast<uint16_t>(refusal),
                      .unit = missing,
                      .other = other != nullptr ? other->id : command.other.id,
                      .amount = static_cast<int64_t>(command.verb),
                      .tick = world.tick,
                      .tag = command.tag};
    if (unit == nullptr) return world.events.push(event);
    emit(world, *unit, event);
}

Refusal spawn(World& world, const Command& command, const Heap& heap, const Unit* owner) {
    const Birth& birth = command.birth;
    if (!has_place_for(world, birth.count)) return Refusal::too_many_units;
    if (!command.other.empty()) {
        if (owner == nullptr) return Refusal::no_such_other;
        if (owner->owner != 0) pass_on_teams(world);
        if (birth.kind == Kind::wolf && owner->kind != Kind::hero) return Refusal::wrong_other;
        if (birth.team != Team::none && birth.team != owner->team) return Refusal::wrong_other;
    }
    Unit* leader = nullptr;
    if (!birth.leader.empty()) {
        part_ways(world);
        leader = find_one(world, birth.leader, heap);
        if (leader == nullptr || !is_alive(*leader)) return Refusal::no_such_other;
        if (leader->leader != 0) return Refusal::would_chain;
    }
    const size_t first = world.units.size();
    spawn_units(world, command, heap, owner == nullptr ? 0 : owner->id,
                owner == nullptr ? birth.team : owner->team);
    for (size_t slot = first; leader != nullptr && slot < world.units.size(); ++slot) {
        if (flocks(world, world.units[slot])) set_leader(world, world.units[slot], leader, true);
    }
    return Refusal::none;
}

void apply_to_units(World& world, const Command& command, const Heap& heap, Unit* other) {
    if (command.verb == Verb::set_leader) part_ways(world);
    const std::span<Id> ids = find_all(world, command.unit, heap);
    if (ids.empty()) {
        const UnitRef& unit = command.unit;
        return reject(world, command, nullptr, other, Refusal::no_such_unit,
                      unit.name.empty() ? unit.id : id_at_start(*world.rules, heap.text(unit.name)));
    }
    if (command.verb == Verb::set_leader) {
        // Followers go first, so that a whole flock, its leader too, can be given to another.
        const auto key = [&](Id id) { return std::pair(find_any(world, id)->followers != 0, id); };
        std::sort(ids.begin(), ids.end(), [&](Id a, Id b) { return key(a) < key(b); });
    }
    for (const Id id : ids) {
        Unit& unit = *find_any(world, id);
        reject(world, command, &unit, other, apply_to_unit(world, command, heap, unit, other));
    }
}

void apply(World& world, const Command& command, const Heap& heap, Building& building) {
    if (command.verb == Verb::add_obstacle || command.verb == Verb::remove_obstacle) {
        const std::string_view name = heap.text(command.name);
        const bool adds = command.verb == Verb::add_obstacle;
        return reject(world, command, nullptr, nullptr,
                      adds ? building.add(command.volume, name) : building.remove(name));
    }
    building.finish();
    Unit* other = command.other.empty() ? nullptr : find_one(world, command.other, heap);
    switch (command.verb) {
        case Verb::spawn: return reject(world, command, nullptr, other, spawn(world, command, heap, other));
        case Verb::weather: world.weather = command.weather; return;
        default: return apply_to_units(world, command, heap, other);
    }
}

}  // namespace

void apply_commands(World& world, const DueCommands& due) {
    Building building(world);
    due.for_each(world,
                 [&](const Command& command, const Heap& heap) { apply(world, command, heap, building); });
    building.finish();
    world.caches.next_command += due.scenario.size();
    if (!due.host.empty()) discard_applied(world);
    part_ways(world);
    pass_on_teams(world);
}

}  // namespace throng

#include "tick/building.hpp"

#include "motion/ground.hpp"
#include "motion/movement.hpp"
#include "motion/ways.hpp"
#include "rules/limits.hpp"
#include "world/obstacles.hpp"
#include "world/roster.hpp"

namespace throng {

size_t make_room_to_build(World& world, const DueCommands& due) {
    const Terrain& terrain = world.rules->terrain;
    TerrainChanges& changes = world.terrain;
    size_t obstacles = changes.added.size();
    size_t footprints = changes.survey.footprints.items().size();
    size_t bytes = 0;
    due.for_each(world, [&](const Command& command, const Heap& /*heap*/) {
        if (command.verb == Verb::remove_obstacle) make_room(changes.removed, terrain.obstacles.size());
        if (command.verb != Verb::add_obstacle) return;
        ++obstacles;
        footprints += count_footprints(terrain, command.volume);
        bytes += Heap::cost(command.name.size);
    });
    changes.make_room(obstacles, footprints);
    return bytes;
}

Refusal Building::add(const Volume& volume, std::string_view name) {
    Array<Obstacle>& added = world_.terrain.added;
    if (added.size() >= limits::obstacles) return Refusal::too_many_obstacles;
    added.push_back({volume, {}});
    world_.heap.assign(added.back().name, name);
    built_on_ = joined(built_on_, cover_of(volume));
    return Refusal::none;
}

Refusal Building::remove(std::string_view name) {
    const Rules& rules = *world_.rules;
    Array<uint32_t>& removed = world_.terrain.removed;
    const auto before = static_cast<ptrdiff_t>(removed.size());
    for (uint32_t row = 0; row < rules.terrain.obstacles.size(); ++row) {
        if (rules.heap.text(rules.terrain.obstacles[row].name) != name) continue;
        if (!std::binary_search(removed.begin(), removed.begin() + before, row)) removed.push_back(row);
    }
    std::sort(removed.begin(), removed.end());

    Array<Obstacle>& added = world_.terrain.added;
    size_t kept = 0;
    for (Obstacle& obstacle : added) {
        if (world_.heap.text(obstacle.name) == name) {
            world_.heap.clear(obstacle.name);
        } else {
            added[kept++] = obstacle;
        }
    }
    if (kept == added.size() && std::ssize(removed) == before) return Refusal::no_such_obstacle;
    added.resize(kept);
    removed_ = true;
    return Refusal::none;
}

void Building::settle() {
    resurvey(world_);
    for (Unit& unit : world_.units) {
        if (unit.gone) continue;
        const bool is_near = !is_empty(built_on_) &&
                             Around(built_on_, unit.radius)({flat(unit.position), flat(unit.position)});
        if (is_near && is_alive(unit) && !unit.placed) {
            const Vec3 spot = nearest_free_spot(world_, unit, unit.position);
            if (unit.flies ? spot != unit.position : flat(spot) != flat(unit.position))
                set_down(world_, unit, spot);
        }
        if (!world_.has_terrain) {
            drop_way(world_, unit);
            unit.way.queued = false;
        } else if (!unit.way.corners.empty() && (removed_ || !is_way_clear(world_, unit))) {
            unit.way.lost = true;
        }
    }
    if (!world_.has_terrain) world_.path_requests.clear();
    built_on_ = no_rect();
    removed_ = false;
}

}  // namespace throng

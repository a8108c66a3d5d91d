#include "tick/building.hpp"

#include "motion/ground.hpp"
#include "motion/movement.hpp"
#include "motion/ways.hpp"
#include "world/obstacles.hpp"
#include "world/roster.hpp"

namespace throng {

size_t make_room_to_build(World& world, const DueCommands& due) {
    return world.terrain.make_room(world.rules->terrain, world.heap, [&](const auto& visit) {
        due.for_each(world, [&](const Command& command, const Heap& heap) {
            if (command.verb == Verb::add_obstacle) visit(heap.text(command.name), &command.volume);
            if (command.verb == Verb::remove_obstacle) visit(heap.text(command.name), nullptr);
        });
    });
}

Refusal Building::add(const Volume& volume, std::string_view name) {
    if (!world_.terrain.add(world_.rules->terrain, world_.heap, volume, name))
        return Refusal::too_many_obstacles;
    built_on_ = joined(built_on_, cover_of(volume));
    return Refusal::none;
}

Refusal Building::remove(std::string_view name) {
    if (!world_.terrain.remove(world_.rules->terrain, world_.heap, name)) return Refusal::no_such_obstacle;
    removed_ = true;
    return Refusal::none;
}

void Building::settle() {
    derive_has_terrain(world_);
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

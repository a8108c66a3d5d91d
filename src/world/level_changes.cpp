#include "world/level_changes.hpp"

#include "world/obstacles.hpp"

namespace throng {
namespace {

using Altered = FunctionRef<void(const Alteration&)>;

Box space_of(const Volume& volume) {
    const Vec3 rounding(volume.radius, 0, volume.radius);
    return {volume.min - rounding, volume.max + rounding};
}

Box space_of(const Link& link) { return grown_to({link.from, link.from}, link.to); }

// A fence reaches into the block above it.
Box space_of(const BlockVolume& volume, const Terrain& terrain, const Heap& heap) {
    float tallest = 1;
    for (const BlockRun& run : heap.view(volume.runs)) {
        if (run.material != 0) tallest = greater(tallest, terrain.material(run.material).height);
    }
    const auto point = [](BlockPoint block) { return Vec3(block.x, block.y, block.z); };
    return {point(volume.box.min), point(volume.box.min) + point(volume.box.size) + Vec3(0, tallest - 1, 0)};
}

bool changes_land(Verb verb) { return verb == Verb::set_blocks || verb == Verb::unload_blocks; }

LandChange change_land(Blocks& blocks, const Command& command, const Heap& heap) {
    const BlockVolume& volume = command.blocks;
    if (command.verb == Verb::set_blocks) return blocks.set(volume.box, heap.view(volume.runs));
    return blocks.unload(volume.box) ? LandChange::changed : LandChange::none;
}

Refusal carry_out(World& world, const Command& command, const Heap& heap, Altered altered) {
    const Terrain& terrain = world.rules->terrain;
    const std::string_view name = heap.text(command.name);
    Fixtures<Link>& links = world.derived.level_links;
    switch (command.verb) {
        case Verb::add_obstacle:
            if (!world.terrain.add(terrain, world.heap, command.volume, name, heap.view(command.outline),
                                   command.stops))
                return Refusal::too_many_obstacles;
            if (command.stops != Stops::sight)
                altered({space_of(command.volume), Alteration::Cause::barrier_added});
            return Refusal::none;
        case Verb::remove_obstacle: {
            const auto gone = [&](const Obstacle& obstacle) {
                if (obstacle.stops != Stops::sight)
                    altered({space_of(obstacle.volume), Alteration::Cause::barrier_removed});
            };
            return world.terrain.remove(terrain, world.heap, name, gone) ? Refusal::none
                                                                         : Refusal::no_such_obstacle;
        }
        case Verb::add_link:
            if (!world.link_changes.add(world.heap, command.link, name, links))
                return Refusal::too_many_links;
            altered({space_of(command.link), Alteration::Cause::link_added});
            return Refusal::none;
        case Verb::remove_link: {
            const auto gone = [&](const Link& link) {
                altered({space_of(link), Alteration::Cause::link_removed});
            };
            return world.link_changes.remove(terrain, world.heap, name, links, gone) ? Refusal::none
                                                                                     : Refusal::no_such_link;
        }
        default: break;
    }
    THRONG_ASSERT(changes_land(command.verb) && terrain.ground == Ground::blocks);
    const LandChange change = change_land(world.blocks, command, heap);
    if (change == LandChange::changed)
        altered({space_of(command.blocks, terrain, heap), Alteration::Cause::land});
    return change == LandChange::over_limit ? Refusal::too_many_blocks : Refusal::none;
}

// Bounds how often obstacles, or links, can come and go in one tick.
class Turnover {
public:
    // `held` counts the scenario's, and those added that stand.
    explicit Turnover(size_t held) : held_(held) {}

    // Counting stops once all may go, so that a common name is not counted over and over.
    void count(bool adds, FunctionRef<size_t()> count_named) {
        ++(adds ? additions : removals);
        if (!adds && named_ < held_) named_ += count_named();
    }
    [[nodiscard]] bool empty() const { return additions + removals == 0; }
    [[nodiscard]] size_t most() const {
        return additions + (removals == 0 ? 0 : additions + lesser(named_, held_));
    }

    size_t additions = 0;
    size_t removals = 0;

private:
    size_t held_;
    size_t named_ = 0;
};

size_t make_room_for_obstacles(World& world, const DueCommands& due) {
    return world.terrain.make_room(world.rules->terrain, world.heap, [&](const auto& visit) {
        due.for_each([&](const Command& command, const Heap& heap) {
            if (!builds(command.verb)) return;
            visit(heap.text(command.name), command.verb == Verb::add_obstacle ? &command.volume : nullptr,
                  command.outline.size);
        });
    });
}

void make_room_for_land(World& world, const DueCommands& due) {
    world.blocks.make_room([&](Blocks& trial) {
        due.for_each([&](const Command& command, const Heap& heap) {
            if (changes_land(command.verb)) change_land(trial, command, heap);
        });
    });
}

}  // namespace

void make_room_to_change_level(World& world, const DueCommands& due, Needs& needs) {
    const Terrain& terrain = world.rules->terrain;
    Turnover obstacles(terrain.obstacles.size() + world.terrain.added.size());
    Turnover links(terrain.links.size() + world.link_changes.added.size());
    size_t land_edits = 0;
    due.for_each([&](const Command& command, const Heap& heap) {
        if (!changes_level(command.verb)) return;
        const std::string_view name = heap.text(command.name);
        if (changes_land(command.verb)) {
            ++land_edits;
        } else if (builds(command.verb)) {
            obstacles.count(command.verb == Verb::add_obstacle,
                            [&] { return world.terrain.count_named(terrain, world.heap, name); });
        } else {
            links.count(command.verb == Verb::add_link,
                        [&] { return world.link_changes.count_named(terrain, world.heap, name); });
            if (command.verb == Verb::add_link) needs.heap_bytes += Heap::cost(name.size());
        }
    });
    needs.alterations += obstacles.most() + links.most() + land_edits;
    if (!obstacles.empty()) needs.heap_bytes += make_room_for_obstacles(world, due);
    if (!links.empty()) world.link_changes.make_room(terrain, links.additions, world.derived.level_links);
    if (land_edits != 0) make_room_for_land(world, due);
}

Refusal change_level(World& world, const Command& command, const Heap& heap, Altered altered) {
    const Refusal refusal = carry_out(world, command, heap, altered);
    derive_has_terrain(world);
    return refusal;
}

void take_back_obstacle(World& world) {
    world.terrain.take_back(world.rules->terrain, world.heap);
    derive_has_terrain(world);
}

}  // namespace throng

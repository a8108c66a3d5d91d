#include "flocks/elections.hpp"
#include "flocks/flocker.hpp"
#include "lanes/match.hpp"
#include "motion/path_requests.hpp"
#include "tick/restore.hpp"
#include "tick/room.hpp"
#include "tick/spawning.hpp"
#include "tick/step.hpp"

namespace throng {

void populate(World& world, uint64_t seed) {
    const Rules& rules = *world.rules;
    world.seed = seed;
    derive_all(world);
    make_room_to_populate(world);
    raise_towers(world);
    size_t slot = world.units.size();
    for (const Command& spawn : rules.units)
        spawn_units(world, spawn, rules.heap, spawn.other.id, spawn.birth.team);
    // A leader may be listed after its followers.
    for (const Command& spawn : rules.units) {
        Unit* leader = find_unit(world, spawn.birth.leader.id);
        for (uint32_t made = 0; made < spawn.birth.count; ++made) {
            Unit& unit = world.units[slot++];
            if (leader != nullptr && leader != &unit && flocks(world, unit))
                set_leader(world, unit, leader, true);
        }
    }
    refresh_rosters(world);
    if (world.has_terrain) prepare_paths(world);
}

}  // namespace throng

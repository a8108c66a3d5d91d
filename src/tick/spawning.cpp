#include "tick/spawning.hpp"

#include "combat/stats.hpp"
#include "flocks/following.hpp"
#include "lanes/heroes.hpp"
#include "lanes/minions.hpp"
#include "lanes/route.hpp"
#include "math/random.hpp"
#include "motion/movement.hpp"
#include "rules/limits.hpp"
#include "wolves/birth.hpp"
#include "world/roster.hpp"

namespace throng {
namespace {

// Where it was told to be, or else where its kind belongs.
Vec3 centre_of(const World& world, const Command& spawn, const Unit& unit) {
    if (spawn.has_position) return spawn.position;
    if (spawn.birth.wolf.guarding && spawn.birth.wolf.has_post) return spawn.birth.wolf.post;
    if (unit.kind == Kind::minion && unit.lane != 0) return lifted(Route(world, unit.lane, unit.team)[0]);
    const Vec3* base = unit.kind == Kind::hero ? base_of(world, unit.team) : nullptr;
    if (base != nullptr) return *base;
    const Unit* owner = find_unit(world, unit.owner);
    return owner != nullptr ? owner->position : Vec3(0);
}

Vec3 scatter(const World& world, const Unit& unit, Vec3 spread) {
    Dice dice(world.seed, unit.id, Purpose::spread);
    const float x = dice.between(-0.5F, 0.5F);
    const float y = dice.between(-0.5F, 0.5F);
    const float z = dice.between(-0.5F, 0.5F);
    return Vec3(x, y, z) * spread;
}

void take_up_role(World& world, Unit& unit, const Command& spawn) {
    switch (unit.kind) {
        case Kind::minion: return join_lane(world, unit);
        case Kind::wolf: return settle_in(world, unit, spawn.birth.wolf);
        case Kind::boid: return start_flocking(world, unit, spawn.has_velocity);
        case Kind::hero:
            hero_of(world, unit).control = spawn.birth.control;
            // A bot on a map must have a lane to play: the middle one.
            if (spawn.birth.control == Control::bot && unit.lane == 0 &&
                base_of(world, unit.team) != nullptr) {
                unit.lane = static_cast<LaneHandle>((world.rules->map->lanes.size() + 1) / 2);
            }
            return;
        default: return;
    }
}

}  // namespace

void spawn_units(World& world, const Command& spawn, const Heap& heap, Id owner, Team team) {
    const Birth& birth = spawn.birth;
    for (uint32_t made = 0; made < birth.count; ++made) {
        Unit& unit = add_unit(world, birth.type != 0 ? birth.type : roll_personality(world, team), team,
                              heap.text(spawn.name));
        unit.tag = spawn.tag;
        unit.owner = owner;
        unit.lane = team == Team::none ? 0 : birth.lane;
        if (unit.kind == Kind::wolf) give_traits(world, unit, birth.wolf, heap);
        override_stats(world, unit, heap.view(spawn.stats));
        refresh_stats(world, unit);
        const Milli max_hp = stats_of(world, unit).hp;
        unit.hp = spawn.amount == 0 ? max_hp : lesser(spawn.amount, max_hp);

        set_down(world, unit, centre_of(world, spawn, unit) + scatter(world, unit, birth.spread));
        if (spawn.has_velocity) unit.velocity = limited(spawn.velocity, limits::speed);
        take_up_role(world, unit, spawn);
        if (spawn.has_heading)
            unit.heading =
                direction_of(unit.flies ? spawn.heading : lifted(flat(spawn.heading)), unit.heading);
        emit(world, unit, {.type = EventType::spawn, .other = owner});
    }
}

}  // namespace throng

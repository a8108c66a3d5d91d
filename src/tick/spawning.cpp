#include "tick/spawning.hpp"

#include "combat/stats.hpp"
#include "flocks/following.hpp"
#include "heroes/heroes.hpp"
#include "lanes/marching.hpp"
#include "lanes/route.hpp"
#include "math/random.hpp"
#include "motion/births.hpp"
#include "motion/placing.hpp"
#include "rules/limits.hpp"
#include "wolves/birth.hpp"
#include "world/population.hpp"
#include "world/ties.hpp"

namespace throng {
namespace {

// Where it was told to be, or else where its kind belongs.
Vec3 centre_of(const Command& spawn, Unit unit) {
    if (spawn.has_position) return spawn.position;
    if (spawn.birth.wolf.guarding && spawn.birth.wolf.has_post) return spawn.birth.wolf.post;
    if (unit.kind() == Kind::minion && unit.mind().lane != 0) return route_of(unit).position(0);
    if (const Vec3* base = unit.kind() == Kind::hero ? base_of(unit) : nullptr) return *base;
    const UnitView owner = find_unit(unit.world(), unit.ties().owner);
    return owner ? owner.position() : Vec3(0);
}

void take_up_role(Unit unit, const Command& spawn) {
    switch (unit.kind()) {
        case Kind::minion: return join_lane(unit);
        case Kind::wolf: return settle_in(unit, spawn.birth.wolf);
        case Kind::boid: return start_flocking(unit, spawn.has_velocity);
        case Kind::hero:
            unit.hero().control = spawn.birth.control;
            if (spawn.birth.control == Control::bot && unit.mind().lane == 0)
                unit.mind().lane = usual_lane(unit);
            if (has_lane_to_walk(unit)) join_lane(unit);
            return;
        default: return;
    }
}

}  // namespace

Scatter scatter_for(Simulation& sim, Id id, Vec3 centre, Vec3 spread) {
    Dice dice(sim.seed, id, Purpose::spread);
    const float x = dice.between(-0.5F, 0.5F);
    const float y = dice.between(-0.5F, 0.5F);
    const float z = dice.between(-0.5F, 0.5F);
    return {centre, Vec3(x, y, z) * spread, spread,
            reaches_round_corners(spread) ? &sim.routing.navigator : nullptr};
}

void add_needs_of_spawn(const Rules& rules, const Command& spawn, Needs& needs) {
    const Birth& birth = spawn.birth;
    if (!needs.may_fit(birth.count)) return;
    if (birth.kind == Kind::wolf) {
        add_needs_of_wolves(rules, birth.count, birth.wolf, needs);
    } else {
        needs.add_units(rules.type(birth.type), birth.count, 1);
        if (!spawn.other.empty()) needs.census.summons += birth.count;
    }
    add_needs_of_names(spawn.name, birth.count, needs);
    needs.tags |= spawn.tag != 0;
    needs.heap_bytes += uint64_t{birth.count} * bytes_to_override(spawn.stats.size);
}

void add_needs_of_names(Text name, size_t count, Needs& needs) {
    needs.names |= !name.empty();
    needs.heap_bytes += uint64_t{count} * Heap::cost(name.size);
}

void spawn_units(Simulation& sim, const Command& spawn, const Heap& heap, Id owner, Team team) {
    const Birth& birth = spawn.birth;
    Needs needs(sim);
    add_needs_of_spawn(*sim.rules, spawn, needs);
    make_room_for_units(sim, needs);
    for (uint32_t made = 0; made < birth.count; ++made) {
        const TypeHandle type = birth.type != 0 ? birth.type : roll_personality(sim, team);
        const Unit unit = add_unit(sim, type, team, heap.text(spawn.name));
        unit.details().tag = spawn.tag;
        tie_to_owner(unit, owner);
        unit.mind().lane = team == Team::none ? 0 : birth.lane;
        if (unit.kind() == Kind::wolf) give_traits(unit, birth.wolf, heap);
        override_stats(unit, heap.view(spawn.stats));
        refresh_stats(unit);
        const Milli max_hp = unit.stats().hp;
        unit.combat().hp = spawn.amount == 0 ? max_hp : lesser(spawn.amount, max_hp);

        give_birthplace(unit, scatter_for(sim, unit.id(), centre_of(spawn, unit), birth.spread));
        Motion& motion = unit.motion();
        if (spawn.has_velocity) motion.velocity = limited(spawn.velocity, limits::speed);
        take_up_role(unit, spawn);
        if (spawn.has_heading)
            motion.heading =
                direction_of(unit.flies() ? spawn.heading : lifted(flat(spawn.heading)), motion.heading);
        emit(unit, {.type = EventType::spawn, .other = owner});
    }
}

}  // namespace throng

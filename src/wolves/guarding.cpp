#include "wolves/guarding.hpp"

#include "combat/effects.hpp"
#include "math/compass.hpp"
#include "motion/ground.hpp"
#include "motion/walking.hpp"
#include "world/body_grids.hpp"

namespace throng {
namespace {

// It gives up on a corner after this many times as long as the walk should take.
constexpr float patience = 3;

// The nearest, or one a little way on, so that guards who set out together do not go round in a huddle.
uint32_t first_corner(UnitView unit) {
    const Vec2 outward = direction_of(flat(unit.position() - unit.wolf().post), flat(unit.motion().heading));
    return compass_point_towards(outward, [](Vec2 /*way*/) { return true; }) + 2 * (unit.id() % 3);
}

void patrol(Agent unit, float speed) {
    Wolf& wolf = unit.wolf();
    const Tick now = unit.world().tick;
    const float radius = unit.stats().patrol_radius * unit.tables().wolf_life.patrol_percent / 100;
    const auto goal = [&] {
        const Vec3 corner = wolf.post + lifted(compass_direction(wolf.patrol_corner) * radius);
        return within_reach(unit, wolf.post, kept_within(unit.rules().bounds, corner));
    };

    const bool begins = wolf.patrol_until == 0;
    const float near = greater(radius / 32, arrival_margin);
    if (begins || now >= wolf.patrol_until || has_arrived(unit, goal(), near)) {
        wolf.patrol_corner =
            static_cast<uint8_t>((begins ? first_corner(unit) : wolf.patrol_corner + 1U) % compass_points);
        const float seconds = patience * ground_distance(unit.position(), goal()) / greater(speed, 0.01F);
        wolf.patrol_until = now + unit.rules().period(seconds);
    }
    walk_towards(unit, goal(), speed);
}

}  // namespace

bool is_at_post(UnitView unit) { return has_arrived(unit, nearest_free_spot(unit, unit.wolf().post)); }

void hold_post(Agent unit, float hurry, float stroll) {
    Wolf& wolf = unit.wolf();
    const float patrol_radius = unit.stats().patrol_radius;
    // Its round may lead up a step, which would turn it back on the very edge.
    const Vec3 here = wolf.patrol_until != 0 ? lifted(flat(unit.position()), wolf.post.y) : unit.position();
    if (patrol_radius == 0) {
        keep_up(unit, wolf.post, arrival_margin, 0, hurry);
    } else if (separation_squared(unit.world(), here, wolf.post) > squared(patrol_radius)) {
        wolf.patrol_until = 0;
        walk_towards(unit, wolf.post, hurry);
    } else {
        patrol(unit, stroll);
    }
}

void add_needs_of_auras(const World& world, Needs& needs) {
    const size_t owners = lesser(needs.census.heroes, needs.census.wolves);
    if (owners == 0) return;
    size_t longest_aura = 0;
    for (const Tables& tables : world.rules->table_sets) {
        for (const UnitType& type : tables.types) longest_aura = greater(longest_aura, type.aura.size());
    }
    needs.add_restats(owners);
    needs.heap_bytes +=
        Heap::most_growth(sizeof(ActiveEffect), {.lists = owners,
                                                 .longest = world.rules->tables(Team::none).effects.size(),
                                                 .insertions = uint64_t{needs.census.wolves} * longest_aura,
                                                 .bytes_held = world.heap.size() + needs.heap_bytes});
}

void spread_auras(World& world) {
    if (world.census().heroes == 0) return;
    for_each_unit(world, world.rosters().of(Kind::wolf), [&](UnitView unit) {
        if (unit.ties().owner == 0 || unit.wolf().order != WolfOrder::guard || unit.type().aura.empty())
            return;
        const WolfLife& life = unit.tables().wolf_life;
        const Unit owner = find_awake(world, unit.ties().owner);
        if (!owner || !can_be_near(world, owner.position(), unit.position(), life.aura_radius)) return;
        if (separation_squared(world, owner.position(), unit.position()) > squared(life.aura_radius)) return;
        if (world.has_terrain() && !terrain_rules(world).can_hit(unit, owner)) return;
        // One tick more, since the owner may be seen to leave only on the next.
        for (const EffectHandle effect : unit.type().aura)
            add_effect(owner, effect, world.rules->ticks(life.aura_seconds) + 1, unit.id(), Stacking::never);
    });
}

}  // namespace throng

#include "wolves/birth.hpp"

#include "combat/stats.hpp"
#include "flocks/following.hpp"
#include "math/random.hpp"
#include "motion/movement.hpp"
#include "world/roster.hpp"

namespace throng {
namespace {

// Calls offer(type, weight) twice for each choice: to sum the weights, and to pick. 0 if all are 0.
template <class ForEach>
TypeHandle roll_by_weight(const World& world, ForEach for_each) {
    double total = 0;
    for_each([&](TypeHandle /*type*/, double weight) { total += weight; });
    double left = total * Dice(world.seed, world.next_id, Purpose::personality).fraction();
    TypeHandle chosen = 0;
    for_each([&](TypeHandle type, double weight) {
        if (weight > 0 && left >= 0) chosen = type;
        left -= weight;
    });
    return chosen;
}

// A litter for the parents' own types, or else for their personalities.
TypeHandle roll_pup(const World& world, const Unit& first, const Unit& second) {
    const auto roll = [&](TypeHandle a, TypeHandle b) {
        return roll_by_weight(world, [&](auto offer) {
            for (const Litter& litter : tables_of(world, first).wolf_life.litters) {
                if ((litter.first != a || litter.second != b) && (litter.first != b || litter.second != a))
                    continue;
                for (const TypeShare& pup : litter.pups) offer(pup.type, pup.count);
            }
        });
    };
    TypeHandle pup = roll(first.type, second.type);
    if (pup == 0) pup = roll(type_of(world, first).personality, type_of(world, second).personality);
    return pup != 0 ? pup : first.type;
}

bool is_parent(Id id, const Wolf& child) {
    return id != 0 && (id == child.first_parent || id == child.second_parent);
}

bool are_kin(const World& world, const Unit& first, const Unit& second) {
    const Wolf& a = wolf_of(world, first);
    const Wolf& b = wolf_of(world, second);
    return is_parent(first.id, b) || is_parent(second.id, a) || is_parent(a.first_parent, b) ||
           is_parent(a.second_parent, b);
}

}  // namespace

TypeHandle roll_personality(const World& world, Team team) {
    const std::vector<UnitType>& types = world.rules->tables(team).types;
    TypeHandle fallback = 0;
    const TypeHandle rolled = roll_by_weight(world, [&](auto offer) {
        for (size_t row = 0; row < types.size(); ++row) {
            if (types[row].kind != Kind::wolf) continue;
            const auto type = static_cast<TypeHandle>(row + 1);
            if (fallback == 0 || (types[row].stored_id == 0 && types[row].personality == type))
                fallback = type;
            offer(type, types[row].spawn_weight);
        }
    });
    return rolled != 0 ? rolled : fallback;
}

void give_traits(World& world, Unit& unit, const WolfBirth& birth, const Heap& heap) {
    Wolf& wolf = wolf_of(world, unit);
    const WolfLife& life = tables_of(world, unit).wolf_life;
    const float rolled_scale =
        Dice(world.seed, unit.id, Purpose::scale).between(life.min_scale, life.max_scale);
    wolf.scale = birth.scale != 0 ? birth.scale : rolled_scale;
    wolf.inbred = birth.inbred;
    wolf.merits = birth.merits;
    wolf.order = birth.guarding ? WolfOrder::guard : WolfOrder::follow;
    wolf.post = birth.post;
    world.heap.assign(wolf.unknown_keys, heap.text(birth.unknown_keys));
    if (!birth.treat.empty()) {
        world.heap.assign(wolf.treat, heap.text(birth.treat));
    } else if (!life.treats.empty()) {
        const uint32_t pick =
            Dice(world.seed, unit.id, Purpose::treat).below(static_cast<uint32_t>(life.treats.size()));
        world.heap.assign(wolf.treat, std::string_view(world.rules->items[life.treats[pick] - 1]));
    }
}

void settle_in(World& world, Unit& unit, const WolfBirth& birth) {
    Wolf& wolf = wolf_of(world, unit);
    // One that is born below the threshold never fell below it.
    wolf.low = is_health_below(world, unit, stats_of(world, unit).flee_below_percent);
    if (birth.guarding) {
        wolf.post = birth.has_post ? kept_within(world.rules->bounds, birth.post) : unit.position;
        unit.state = State::guard;
    }
    if (unit.owner == 0) start_flocking(world, unit, !is_zero(unit.velocity));
}

void breed(World& world, const Unit& first, const Unit& second, std::string_view name, uint64_t tag) {
    WolfBirth birth;
    birth.inbred = are_kin(world, first, second);
    Unit& pup = add_unit(world, roll_pup(world, first, second), first.team, name);
    pup.owner = first.owner;
    pup.tag = tag;
    wolf_of(world, pup).first_parent = first.id;
    wolf_of(world, pup).second_parent = second.id;
    give_traits(world, pup, birth, Heap());
    refresh_stats(world, pup);
    pup.hp = stats_of(world, pup).hp;
    const Vec2 beside =
        direction_of(Dice(world.seed, pup.id, Purpose::spread).in_disc()) * (first.radius + pup.radius);
    set_down(world, pup, first.position + lifted(beside));
    settle_in(world, pup, birth);
    emit(world, pup, {.type = EventType::spawn, .other = pup.owner});
    emit(world, pup, {.type = EventType::breed, .other = first.id, .amount = second.id});
}

}  // namespace throng

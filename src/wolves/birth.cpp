#include "wolves/birth.hpp"

#include "combat/stats.hpp"
#include "flocks/following.hpp"
#include "math/random.hpp"
#include "motion/ground.hpp"
#include "motion/placing.hpp"
#include "rules/limits.hpp"
#include "world/population.hpp"
#include "world/ties.hpp"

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
TypeHandle roll_pup(UnitView first, UnitView second) {
    const auto roll = [&](TypeHandle a, TypeHandle b) {
        return roll_by_weight(first.world(), [&](auto offer) {
            for (const Litter& litter : first.tables().wolf_life.litters) {
                if ((litter.first != a || litter.second != b) && (litter.first != b || litter.second != a))
                    continue;
                for (const TypeShare& pup : litter.pups) offer(pup.type, pup.count);
            }
        });
    };
    TypeHandle pup = roll(first.identity().type, second.identity().type);
    if (pup == 0) pup = roll(first.type().personality, second.type().personality);
    return pup != 0 ? pup : first.identity().type;
}

bool is_parent(Id id, const Wolf& child) {
    return id != 0 && (id == child.first_parent || id == child.second_parent);
}

bool are_kin(UnitView first, UnitView second) {
    const Wolf& a = first.wolf();
    const Wolf& b = second.wolf();
    return is_parent(first.id(), b) || is_parent(second.id(), a) || is_parent(a.first_parent, b) ||
           is_parent(a.second_parent, b);
}

}  // namespace

void add_needs_of_wolves(const Rules& rules, size_t count, const WolfBirth& birth, Needs& needs) {
    UnitType wolf;
    wolf.kind = Kind::wolf;
    // A row of stats for each personality and set of tables, inbred or not.
    needs.add_units(wolf, count, 2 * rules.table_sets.size() * rules.tables(Team::none).types.size());
    size_t treat = birth.treat.size;
    for (size_t item = 0; birth.treat.empty() && item < rules.items.size(); ++item)
        treat = greater(treat, rules.items[item].size());
    needs.heap_bytes += uint64_t{count} * (Heap::cost(treat) + Heap::cost(birth.unknown_keys.size));
}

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

void give_traits(Unit unit, const WolfBirth& birth, const Heap& heap) {
    World& world = unit.world();
    Wolf& wolf = unit.wolf();
    const WolfLife& life = unit.tables().wolf_life;
    const float rolled_scale =
        Dice(world.seed, unit.id(), Purpose::scale).between(life.min_scale, life.max_scale);
    wolf.scale = birth.scale != 0 ? birth.scale : rolled_scale;
    wolf.inbred = birth.inbred;
    wolf.merits = birth.merits;
    wolf.spellings = birth.spellings;
    wolf.order = birth.guarding ? WolfOrder::guard : WolfOrder::follow;
    wolf.post = birth.post;
    world.heap.assign(wolf.unknown_keys, heap.text(birth.unknown_keys));
    if (!birth.treat.empty()) {
        world.heap.assign(wolf.treat, heap.text(birth.treat));
    } else if (!life.treats.empty()) {
        const uint32_t pick =
            Dice(world.seed, unit.id(), Purpose::treat).below(static_cast<uint32_t>(life.treats.size()));
        world.heap.assign(wolf.treat, std::string_view(world.rules->items[life.treats[pick] - 1]));
    }
}

void settle_in(Unit unit, const WolfBirth& birth) {
    Wolf& wolf = unit.wolf();
    // One that is born below the threshold never fell below it.
    wolf.low = is_health_below(unit, unit.stats().flee_below_percent);
    if (birth.guarding) {
        wolf.post = birth.has_post ? position_meant(unit, kept_within(unit.rules().bounds, birth.post))
                                   : unit.position();
        unit.mind().state = State::guard;
    }
    if (unit.ties().owner == 0) start_flocking(unit, !is_zero(unit.motion().velocity));
}

void breed(Unit first, UnitView second, std::string_view name, uint64_t tag) {
    World& world = first.world();
    WolfBirth birth;
    birth.inbred = are_kin(first, second);
    const Unit pup = add_unit(world, roll_pup(first, second), first.team(), name);
    tie_to_owner(pup, first.ties().owner);
    pup.details().tag = tag;
    pup.wolf().first_parent = first.id();
    pup.wolf().second_parent = second.id();
    give_traits(pup, birth, Heap());
    refresh_stats(pup);
    pup.combat().hp = pup.stats().hp;
    const float apart = first.radius() + pup.radius();
    const Vec2 beside = direction_of(Dice(world.seed, pup.id(), Purpose::spread).in_disc()) * apart;
    give_birthplace(pup, {first.position(), lifted(beside), {2 * apart, 0, 2 * apart}});
    settle_in(pup, birth);
    emit(pup, {.type = EventType::spawn, .other = pup.ties().owner});
    emit(pup, {.type = EventType::breed, .other = first.id(), .amount = second.id()});
}

}  // namespace throng

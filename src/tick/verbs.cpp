#include "tick/verbs.hpp"

#include "combat/damage.hpp"
#include "combat/effects.hpp"
#include "combat/stats.hpp"
#include "flocks/elections.hpp"
#include "flocks/flocker.hpp"
#include "lanes/bounties.hpp"
#include "lanes/match.hpp"
#include "motion/fighting.hpp"
#include "motion/ground.hpp"
#include "motion/movement.hpp"
#include "wolves/birth.hpp"
#include "wolves/care.hpp"
#include "wolves/temper.hpp"
#include "wolves/wolves.hpp"

namespace throng {
namespace {

constexpr Refusal done = Refusal::none;

bool sits(const World& world, const Unit& unit) {
    return unit.kind == Kind::wolf && wolf_of(world, unit).order == WolfOrder::sit;
}

bool leads_itself(const World& world, const Unit& unit) { return unit.leader == 0 && flocks(world, unit); }

void give_order(World& world, Unit& unit, Order order) {
    unit.order = order;
    if (unit.kind == Kind::hero) hero_of(world, unit).obeying = order != Order::none;
}

Refusal remove(World& world, Unit& unit) {
    if (is_crystal(world, unit)) return Refusal::is_crystal;
    remove_unit(world, unit);
    if (is_map_tower(world, unit)) shelter_towers(world);
    return done;
}

Refusal stop(World& world, Unit& unit) {
    if (unit.kind == Kind::boid && !leads_itself(world, unit)) return Refusal::cannot_move;
    stand_down(unit);
    give_order(world, unit, leads_itself(world, unit) ? Order::stop : Order::none);
    return done;
}

Refusal move(World& world, Unit& unit, Vec3 to) {
    if (unit.kind == Kind::tower || sits(world, unit)) return Refusal::cannot_move;
    if (unit.kind == Kind::boid && !leads_itself(world, unit)) return Refusal::cannot_move;
    stand_down(unit);
    give_order(world, unit, Order::move);
    unit.goal = kept_within(world.rules->bounds, to);
    if (unit.kind == Kind::wolf) wolf_of(world, unit).returning = false;
    return done;
}

Refusal put(World& world, Unit& unit, const Command& command) {
    const Vec3 from = unit.position;
    place(world, unit, command.position);
    if (command.has_velocity) {
        unit.velocity = limited(command.velocity, limits::speed);
    } else if (!unit.flies) {
        unit.velocity = Vec3(0);
    }
    // Told no heading, it faces the way that it went.
    const Vec3 way = command.has_heading ? command.heading : (unit.jumped ? Vec3(0) : unit.position - from);
    unit.heading = direction_of(unit.flies ? way : lifted(flat(way)), unit.heading);
    return done;
}

Refusal attack(World& world, Unit& unit, const Unit& target) {
    if (!can_attack(unit, stats_of(world, unit)) || sits(world, unit)) return Refusal::cannot_attack;
    if (&target == &unit || target.untargetable || target.sheltered) return Refusal::wrong_other;
    if (unit.kind == Kind::wolf) {
        if (wolf_of(world, unit).fleeing) return Refusal::cannot_attack;
        if (!may_attack(unit, target)) return Refusal::wrong_other;
        if (unit.order == Order::move) stand_down(unit);
        begin_chase(world, unit, target);
        return done;
    }
    if (unit.target != target.id) stand_down(unit);
    give_order(world, unit, Order::attack);
    unit.target = target.id;
    return done;
}

Refusal damage(World& world, const Unit& unit, const Command& command, const Unit* source) {
    Blow blow = blow_from(world, source, unit);
    blow.type = command.damage_type;
    blow.amount = command.amount;
    world.caches.blows.push_back(blow);
    return done;
}

Refusal set_stats(World& world, Unit& unit, std::span<const StatValue> values) {
    for (const StatValue& value : values) {
        if (!has_stat(unit.kind, value.stat)) return Refusal::no_such_stat;
    }
    override_stats(world, unit, values);
    refresh_stats(world, unit);
    return done;
}

Refusal appoint(World& world, Unit& unit, Unit* leader) {
    if (!flocks(world, unit)) return Refusal::wrong_kind;
    if (leader != nullptr && (leader == &unit || leader->leader != 0 || unit.followers != 0))
        return Refusal::would_chain;
    set_leader(world, unit, leader, true);
    return done;
}

// To a leader that was stopped or sent somewhere, `follow` means to wander from here.
Refusal release_leader(World& world, Unit& unit) {
    if (!flocks(world, unit)) return Refusal::wrong_kind;
    stand_down(unit);
    if (unit.leader == 0) unit.home = unit.position;
    return done;
}

Refusal mate(World& world, const Unit& unit, const Unit& partner, std::string_view name, uint64_t tag) {
    if (partner.kind != Kind::wolf || &partner == &unit) return Refusal::wrong_other;
    if (find_unit(world, unit.owner) == nullptr || find_unit(world, partner.owner) == nullptr)
        return Refusal::not_tamed;
    if (!has_place_for(world, 1)) return Refusal::too_many_units;
    breed(world, unit, partner, name, tag);
    return done;
}

Refusal apply_to_wolf(World& world, const Command& command, const Heap& heap, Unit& unit, const Unit* other) {
    if (unit.kind != Kind::wolf)
        return command.verb == Verb::follow ? release_leader(world, unit) : Refusal::wrong_kind;
    switch (command.verb) {
        case Verb::sit: order_wolf(world, unit, WolfOrder::sit, {}); break;
        case Verb::follow: order_wolf(world, unit, WolfOrder::follow, {}); break;
        case Verb::guard:
            order_wolf(
                world, unit, WolfOrder::guard,
                nearest_free_spot(world, unit, command.has_position ? command.position : unit.position));
            break;
        case Verb::tame:
            if (other->kind != Kind::hero) return Refusal::wrong_other;
            tame(world, unit, *other);
            break;
        case Verb::feed: feed(world, unit, heap.text(command.name)); break;
        default: return mate(world, unit, *other, heap.text(command.name), command.tag);
    }
    return done;
}

// A hero earns while dead.
Refusal pay(World& world, Unit& unit, const Command& command) {
    if (unit.kind != Kind::hero) return Refusal::wrong_kind;
    if (command.verb == Verb::add_gold) {
        add_gold(world, unit, command.amount);
    } else {
        add_xp(world, unit, command.amount);
    }
    return done;
}

bool needs_living_other(const Command& command) {
    return command.verb == Verb::attack || command.verb == Verb::tame || command.verb == Verb::breed ||
           (command.verb == Verb::set_leader && !command.other.empty());
}

}  // namespace

Refusal apply_to_unit(World& world, const Command& command, const Heap& heap, Unit& unit, Unit* other) {
    switch (command.verb) {
        case Verb::remove: return remove(world, unit);
        case Verb::add_gold:
        case Verb::add_xp: return pay(world, unit, command);
        case Verb::set_stats: return set_stats(world, unit, heap.view(command.stats));
        default: break;
    }
    if (!is_alive(unit)) return Refusal::unit_is_dead;
    if (needs_living_other(command) && (other == nullptr || !is_alive(*other))) return Refusal::no_such_other;
    const Id source = other == nullptr ? 0 : other->id;
    switch (command.verb) {
        case Verb::stop: return stop(world, unit);
        case Verb::move: return move(world, unit, command.position);
        case Verb::place: return put(world, unit, command);
        case Verb::attack: return attack(world, unit, *other);
        case Verb::damage: return damage(world, unit, command, other);
        case Verb::heal: heal(world, unit, command.amount, source); return done;
        case Verb::add_effect: add_effect(world, unit, command.effect, command.duration, source); return done;
        case Verb::remove_effect: remove_effect(world, unit, command.effect); return done;
        case Verb::knockback:
            return knock_back(world, unit, command.position, source) ? done : Refusal::cannot_move;
        case Verb::set_leader: return appoint(world, unit, other);
        case Verb::sit:
        case Verb::follow:
        case Verb::guard:
        case Verb::tame:
        case Verb::feed:
        case Verb::breed: return apply_to_wolf(world, command, heap, unit, other);
        default: return Refusal::wrong_kind;
    }
}

}  // namespace throng

#include "tick/verbs.hpp"

#include "combat/attacks.hpp"
#include "combat/damage.hpp"
#include "combat/effects.hpp"
#include "combat/stats.hpp"
#include "flocks/leaders.hpp"
#include "heroes/bounties.hpp"
#include "lanes/match.hpp"
#include "minds/orders.hpp"
#include "motion/ground.hpp"
#include "motion/placing.hpp"
#include "tick/spawning.hpp"
#include "wolves/birth.hpp"
#include "wolves/care.hpp"
#include "wolves/chasing.hpp"
#include "world/owners.hpp"
#include "world/population.hpp"

namespace throng {
namespace {

constexpr Refusal done = Refusal::none;

bool sits(UnitView unit) { return unit.kind() == Kind::wolf && unit.wolf().order == WolfOrder::sit; }

bool leads_itself(UnitView unit) { return unit.ties().leader == 0 && flocks(unit); }

bool takes_no_orders(UnitView unit) {
    return unit.kind() == Kind::boid && unit.type().does(Activity::flock) && !leads_itself(unit);
}

Refusal give_or_queue(Unit unit, const Command& command, const GivenOrder& order) {
    if (command.queue) return queue_order(unit, order) ? done : Refusal::too_many_orders;
    give_order(unit, order);
    return done;
}

Refusal remove(Unit unit) {
    if (is_crystal(unit)) return Refusal::is_crystal;
    remove_unit(unit);
    expose_tower_behind(unit);
    return done;
}

Refusal stop(Unit unit) {
    if (takes_no_orders(unit)) return Refusal::cannot_move;
    cancel_orders(unit);
    if (leads_itself(unit)) unit.mind().order = Order::stop;
    if (unit.kind() == Kind::hero) unit.hero().obeying = false;
    return done;
}

Refusal move(Unit unit, const Command& command) {
    if (unit.kind() == Kind::tower || sits(unit) || takes_no_orders(unit)) return Refusal::cannot_move;
    const Vec3 goal = position_meant(unit, kept_within(unit.rules().bounds, command.position));
    return give_or_queue(unit, command, {.order = Order::move, .engages = command.engage, .goal = goal});
}

Refusal hold(Unit unit, const Command& command) {
    if (sits(unit) || takes_no_orders(unit)) return Refusal::cannot_move;
    return give_or_queue(unit, command, {.order = Order::hold});
}

Refusal put(Unit unit, const Command& command) {
    Motion& motion = unit.motion();
    const Vec3 from = motion.position;
    place(unit, command.position);
    if (command.has_velocity) {
        motion.velocity = limited(command.velocity, limits::speed);
    } else if (!unit.flies()) {
        motion.velocity = Vec3(0);
    }
    // Told no heading, it faces the way that it went.
    const Vec3 way =
        command.has_heading ? command.heading : (motion.jumped ? Vec3(0) : motion.position - from);
    motion.heading = direction_of(unit.flies() ? way : lifted(flat(way)), motion.heading);
    return done;
}

Refusal attack(Unit unit, UnitView target, const Command& command) {
    if (!can_attack(unit) || sits(unit)) return Refusal::cannot_attack;
    if (target == unit || !can_be_targeted(target)) return Refusal::wrong_other;
    if (unit.kind() == Kind::wolf) {
        if (unit.wolf().fleeing) return Refusal::cannot_attack;
        if (!may_attack(unit, target)) return Refusal::wrong_other;
        if (!unit.rules().world.firm_orders) {
            if (unit.mind().order == Order::move) stand_down(unit);
            begin_chase(unit, target);
            return done;
        }
    }
    return give_or_queue(unit, command, {.order = Order::attack, .target = target.id()});
}

Refusal damage(UnitView unit, const Command& command, Unit source, Hits& hits) {
    Blow blow = blow_from(source, unit);
    blow.type = command.damage_type;
    blow.amount = command.amount;
    blow.tag = unit.world().events.cause();
    hits.blows.push_back(blow);
    return done;
}

Refusal set_stats(Unit unit, std::span<const StatValue> values) {
    for (const StatValue& value : values) {
        if (!has_stat(unit.kind(), value.stat) || unit.type().would_ignore(value))
            return Refusal::no_such_stat;
    }
    override_stats(unit, values);
    refresh_stats(unit);
    return done;
}

Refusal appoint(Unit unit, Unit leader) {
    if (!flocks(unit)) return Refusal::wrong_kind;
    if (leader && (leader == unit || leader.ties().leader != 0 || unit.links().followers != 0))
        return Refusal::would_chain;
    set_leader(unit, leader, true);
    return done;
}

// To a leader that was stopped or sent somewhere, `follow` means to wander from here.
Refusal release_leader(Unit unit) {
    if (!flocks(unit)) return Refusal::wrong_kind;
    cancel_orders(unit);
    if (unit.ties().leader == 0) unit.mind().home = unit.position();
    return done;
}

Refusal give_to(Unit wolf, Unit owner) {
    if (owner.kind() != Kind::hero) return Refusal::wrong_other;
    if (is_owned_by(owner, wolf)) return Refusal::would_chain;
    tame(wolf, owner);
    return done;
}

void add_needs_of_pups(const Rules& rules, size_t count, Text name, Needs& needs) {
    add_needs_of_wolves(rules, count, {}, needs);
    add_needs_of_names(name, count, needs);
}

Refusal mate(Unit unit, UnitView partner, const Command& command, const Heap& heap) {
    World& world = unit.world();
    if (partner.kind() != Kind::wolf || partner == unit) return Refusal::wrong_other;
    if (!find_unit(world, unit.ties().owner) || !find_unit(world, partner.ties().owner))
        return Refusal::not_tamed;
    if (!has_place_for(world, 1)) return Refusal::too_many_units;
    Needs needs(world);
    add_needs_of_pups(*world.rules, 1, command.name, needs);
    make_room_for_units(world, needs);
    breed(unit, partner, heap.text(command.name), command.tag);
    return done;
}

Refusal apply_to_wolf(const Command& command, const Heap& heap, Unit unit, Unit other) {
    if (unit.kind() != Kind::wolf)
        return command.verb == Verb::follow ? release_leader(unit) : Refusal::wrong_kind;
    switch (command.verb) {
        case Verb::sit: order_wolf(unit, WolfOrder::sit, {}); break;
        case Verb::follow: order_wolf(unit, WolfOrder::follow, {}); break;
        case Verb::guard:
            order_wolf(unit, WolfOrder::guard,
                       nearest_free_spot(unit, command.has_position ? command.position : unit.position()));
            break;
        case Verb::tame: return give_to(unit, other);
        case Verb::feed: feed(unit, heap.text(command.name)); break;
        default: return mate(unit, other, command, heap);
    }
    return done;
}

// A hero earns while dead.
Refusal pay(Unit unit, const Command& command) {
    if (unit.kind() != Kind::hero) return Refusal::wrong_kind;
    if (command.must_pay && unit.hero().gold + command.amount < 0) return Refusal::cannot_pay;
    if (command.verb == Verb::add_gold) {
        add_gold(unit, command.amount);
    } else {
        add_xp(unit, command.amount);
    }
    return done;
}

bool needs_living_other(const Command& command) {
    return command.verb == Verb::attack || command.verb == Verb::tame || command.verb == Verb::breed ||
           (command.verb == Verb::set_leader && !command.other.empty());
}

}  // namespace

Refusal apply_to_unit(const Command& command, const Heap& heap, Unit unit, Unit other, Hits& hits) {
    switch (command.verb) {
        case Verb::remove: return remove(unit);
        case Verb::add_gold:
        case Verb::add_xp: return pay(unit, command);
        case Verb::set_stats: return set_stats(unit, heap.view(command.stats));
        default: break;
    }
    // The dead have only effects that last through death.
    if (!unit.is_alive() && (command.verb != Verb::remove_effect || unit.combat().effects.empty()))
        return Refusal::unit_is_dead;
    if (needs_living_other(command) && (!other || !other.is_alive())) return Refusal::no_such_other;
    const Id source = other ? other.id() : 0;
    switch (command.verb) {
        case Verb::stop: return stop(unit);
        case Verb::move: return move(unit, command);
        case Verb::hold: return hold(unit, command);
        case Verb::place: return put(unit, command);
        case Verb::attack: return attack(unit, other, command);
        case Verb::damage: return damage(unit, command, other, hits);
        case Verb::heal: heal(unit, command.amount, source); return done;
        case Verb::add_effect: add_effect(unit, command.effect, command.duration, source); return done;
        case Verb::remove_effect: remove_effect(unit, command.effect); return done;
        case Verb::knockback: return knock_back(unit, command.position, source) ? done : Refusal::cannot_move;
        case Verb::set_leader: return appoint(unit, other);
        case Verb::sit:
        case Verb::follow:
        case Verb::guard:
        case Verb::tame:
        case Verb::feed:
        case Verb::breed: return apply_to_wolf(command, heap, unit, other);
        default: return Refusal::wrong_kind;
    }
}

void VerbNeeds::add(const Command& command, UnitView unit, size_t count) {
    if (count == 0) return;
    const Combat held = unit ? unit.combat() : Combat{};
    if (command.queue) {
        const uint64_t waiting = earlier_orders_ + (unit ? unit.orders().queue.size : 0);
        needs_.heap_bytes += uint64_t{count} * bytes_to_queue_order(waiting);
    }
    switch (command.verb) {
        case Verb::remove:
            needs_.free_places += count;
            if (!unit || unit.kind() == Kind::hero) needs_.owner_changes += count;
            break;
        case Verb::place: needs_.placings += count; break;
        case Verb::damage: needs_.blows += count; break;
        case Verb::add_effect:
            needs_.heap_bytes +=
                uint64_t{count} * bytes_to_add_effect(*world_.rules, held.effects.size + earlier_effects_);
            needs_.add_restats(count);
            break;
        case Verb::set_stats:
            needs_.heap_bytes += uint64_t{count} *
                                 bytes_to_override(held.overrides.size + earlier_stats_ + command.stats.size);
            needs_.add_restats(count);
            break;
        case Verb::tame:
            needs_.owner_changes += count;
            needs_.add_restats(count);
            break;
        case Verb::breed:
            if (needs_.may_fit(1)) add_needs_of_pups(*world_.rules, count, command.name, needs_);
            break;
        case Verb::set_team:
            needs_.team_changes += count;
            needs_.add_restats(count);
            break;
        case Verb::remove_effect: needs_.add_restats(count); break;
        // A hero that gains a level is counted on every tick.
        default: break;
    }
}

}  // namespace throng

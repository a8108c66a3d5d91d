// The plain twins of the library's fast paths: every unit against every other, with no grid, SIMD, marks
// or rosters. They give the same bits on any ground, whose own twins are in tests/twins/levels.cpp.
// Benchmarks time them as a baseline, so they are all in this header, to be built with its user's flags.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "minds/orders.hpp"
#include "motion/ground.hpp"
#include "motion/touching.hpp"
#include "neighbours/body.hpp"
#include "world/body_rules.hpp"

namespace test::brute {

using throng::dequantise;
using throng::direction_of;
using throng::flat;
using throng::Id;
using throng::Kind;
using throng::length_squared;
using throng::quantise;
using throng::square_root;
using throng::squared;
using throng::Stats;
using throng::UnitView;
using throng::Vec2;
using throng::Vec3;
using throng::World;

// Every slot, gaps and all.
class Slots {
public:
    Slots(const World& world, throng::Slot slot) : unit_(world, slot) {}

    [[nodiscard]] Slots begin() const { return *this; }
    [[nodiscard]] Slots end() const { return {unit_.world(), unit_.world().units.size()}; }
    UnitView operator*() const { return unit_; }
    void operator++() { unit_ = {unit_.world(), unit_.slot() + 1}; }
    bool operator==(const Slots&) const = default;

private:
    UnitView unit_;
};
inline Slots units_of(const World& world) { return {world, 0}; }

inline bool is_awake(UnitView unit) { return !unit.is_gone() && unit.is_alive() && !unit.is_asleep(); }
inline bool is_body(UnitView unit) { return is_awake(unit) && !unit.flies(); }

inline throng::Relation relation_of(UnitView unit, UnitView other) {
    using throng::Relation;
    if (unit.team() == throng::Team::none && other.team() == throng::Team::none) {
        const Id owner = unit.ties().owner;
        const bool are_tied = unit == other || owner == other.id() || other.ties().owner == unit.id() ||
                              (owner != 0 && owner == other.ties().owner);
        return are_tied && unit.rules().world.owners_are_allies ? Relation::ally : Relation::neutral;
    }
    for (const auto& change : unit.world().relation_changes) {
        if (std::minmax({unit.team(), other.team()}) == std::pair(change.team, change.other))
            return change.relation;
    }
    return unit.rules().teams.starting_relation(unit.team(), other.team());
}

inline bool are_level(const World& world, UnitView a, UnitView b) {
    return throng::magnitude(a.position().y - b.position().y) <= world.rules->world.vertical_reach;
}

// A sum of vectors, each cut to whole quanta.
struct Sum {
    void add(Vec3 term, int64_t times = 1) {
        for (int axis = 0; axis < 3; ++axis) quanta[axis] += times * quantise(term[axis]);
    }
    [[nodiscard]] Vec3 value() const {
        return {dequantise(quanta[0]), dequantise(quanta[1]), dequantise(quanta[2])};
    }

    std::array<int64_t, 3> quanta{};
};

inline Vec3 parting_of(UnitView unit, UnitView other) {
    const std::array<int32_t, 3> way = throng::parting_direction(unit.id(), other.id());
    return {static_cast<float>(way[0]), static_cast<float>(way[1]), static_cast<float>(way[2])};
}

// How far the bodies that overlap this one push it, before the cap.
inline Vec2 push_on(const World& world, UnitView unit) {
    Sum push;
    for (const UnitView other : units_of(world)) {
        Vec2 away = flat(unit.position()) - flat(other.position());
        float depth = unit.radius() + other.radius();
        if (length_squared(away) >= squared(depth) * throng::overlap_share) continue;
        if (other == unit || !is_body(other) || !are_level(world, unit, other)) continue;
        if (length_squared(away) < throng::same_point_squared) {
            away = flat(parting_of(unit, other));
        } else {
            depth -= throng::length_of(away);
        }
        const float share = share_of_overlap(unit.footing(), unit.footing() == other.footing());
        push.add(throng::lifted(away * (depth * share / throng::length_of(away))));
    }
    return flat(push.value());
}

// Walkers have no y.
inline Vec3 as_felt_by(UnitView unit, Vec3 vector) {
    return {vector.x, unit.flies() ? vector.y : 0, vector.z};
}

// Wolves of every personality are one type to a flock.
inline bool are_alike(UnitView a, UnitView b) {
    return is_awake(b) && a.kind() == b.kind() &&
           (a.kind() == Kind::wolf || a.identity().type == b.identity().type);
}

// Vsep, and for a local neighbourhood Vcoh and Vali, each times its weight.
inline Vec3 steering_by_neighbours(const World& world, UnitView unit, bool local) {
    const Stats& stats = unit.stats();
    const Vec3 here = as_felt_by(unit, unit.position());
    Sum away;
    Sum towards;
    Sum velocity;
    for (const UnitView other : units_of(world)) {
        if (other == unit || !are_alike(unit, other)) continue;
        const Vec3 there = as_felt_by(unit, other.position());
        const float distance_squared = length_squared(here - there);
        if (local && distance_squared <= squared(stats.cohesion_radius)) {
            towards.add(there);
            towards.add(here, -1);
            velocity.add(as_felt_by(unit, other.motion().velocity));
        }
        if (distance_squared > squared(stats.separation_radius)) continue;
        away.add(distance_squared < throng::same_point_squared
                     ? parting_of(unit, other) * dequantise(throng::parting_quanta)
                     : (here - there) * (1 / std::max(distance_squared, 0.01F)));
    }
    return away.value() * stats.separation_weight + direction_of(towards.value()) * stats.cohesion_weight +
           direction_of(velocity.value()) * stats.alignment_weight;
}

// A follower's Vcoh and Vali, each times its weight. The group is its leader and all who follow that.
inline Vec3 steering_by_group(const World& world, UnitView unit) {
    const Stats& stats = unit.stats();
    Sum offsets;
    Sum velocity;
    float size = 0;
    for (const UnitView other : units_of(world)) {
        if (other.id() != unit.ties().leader &&
            (!is_awake(other) || other.ties().leader != unit.ties().leader))
            continue;
        offsets.add(other.position());
        offsets.add(unit.position(), -1);
        velocity.add(other.motion().velocity);
        ++size;
    }
    const Vec3 to_centre = as_felt_by(unit, offsets.value() / size);
    const bool within = length_squared(to_centre) <= squared(stats.cohesion_radius);
    return direction_of(within ? Vec3(0) : to_centre) * stats.cohesion_weight +
           direction_of(as_felt_by(unit, velocity.value())) * stats.alignment_weight;
}

// F, for a boid or a wolf.
inline Vec3 steering_on(const World& world, UnitView unit) {
    const Vec3 force = steering_by_neighbours(world, unit, unit.type().local);
    return unit.ties().leader == 0 ? force : force + steering_by_group(world, unit);
}

inline bool can_be_targeted(UnitView unit) {
    return unit.kind() != Kind::boid && !unit.status().untargetable && !unit.status().invulnerable &&
           !unit.status().sheltered;
}

// The least by (distance, id) of the bodies that are `wanted`, and in range or touching; 0 for none.
template <class Wanted>
Id nearest_to(const World& world, UnitView unit, float range, bool inclusive, const Wanted& wanted) {
    constexpr float touch_margin = 0.02F;
    Id best = 0;
    float least = 0;
    for (const UnitView other : units_of(world)) {
        const float centres = throng::ground_distance_squared(unit.position(), other.position());
        const float gap = other.kind() == Kind::tower
                              ? squared(std::max(square_root(centres) - other.radius(), 0.0F))
                              : centres;
        const bool reached = gap < squared(range) || (inclusive && gap == squared(range)) ||
                             centres <= squared(unit.radius() + other.radius() + touch_margin);
        if (!reached || (best != 0 && gap >= least)) continue;
        if (other == unit || !is_body(other) || !are_level(world, unit, other) || !wanted(other)) continue;
        best = other.id();
        least = gap;
    }
    return best;
}

// Whether, in each of a series of doubling discs out to the unit, the others would reach its edge if they
// were packed loosely round the ring, on the ground that is open.
inline bool is_crowded_out(const World& world, UnitView unit, Vec3 goal, float ring) {
    constexpr float loose_packing = 1.3F;
    const float distance = throng::ground_distance(unit.position(), goal);
    for (float wider = 2 * (ring + unit.radius() + 1);; wider *= 2) {
        const float disc = std::min(wider, distance);
        int64_t area = 0;
        for (const UnitView other : units_of(world)) {
            if (throng::ground_distance_squared(other.position(), goal) > squared(disc)) continue;
            if (other != unit && is_body(other) && throng::can_touch(unit, other) &&
                throng::body_rules(world).is_in_crowd(unit, other, goal))
                area += quantise(std::min(squared(other.radius()), 5e5F));
        }
        float filled = loose_packing * square_root(dequantise(area));
        if (world.has_terrain() && filled > 2 * loose_packing * unit.radius())
            filled /= square_root(throng::open_share(unit, goal, disc));
        if (area == 0 || disc > ring + unit.radius() + filled) return false;
        if (disc == distance) return throng::has_straight_way(unit, goal);
    }
}

inline bool votes(UnitView unit) {
    if (!is_awake(unit)) return false;
    if (unit.kind() == Kind::boid) return !unit.type().local;
    return unit.kind() == Kind::wolf && unit.ties().owner == 0 &&
           unit.wolf().order == throng::WolfOrder::follow;
}

inline bool is_in_search_of(const World& world, UnitView unit, UnitView other) {
    const Vec3 offset = unit.position() - other.position();
    const float weight = world.rules->world.height_weight;
    const float radius = unit.stats().search_radius;
    const float distance_squared =
        unit.flies() ? length_squared(offset) : length_squared(flat(offset)) + weight * squared(offset.y);
    const bool is_near_on_y = unit.flies() || are_level(world, unit, other) ||
                              (weight != 0 && length_squared(offset) <= squared(radius));
    return distance_squared <= squared(radius) && is_near_on_y &&
           throng::is_in_line(unit, unit.position(), other.position()) &&
           throng::is_in_line(unit, other.position(), unit.position());
}

inline bool may_share_a_pack(UnitView a, UnitView b) {
    return a.team() == b.team() &&
           (a.identity().type == b.identity().type || (!a.type().keeps_apart && !b.type().keeps_apart));
}

// Everyone's leader after an election, by slot.
inline std::vector<Id> leaders_after_election(const World& world) {
    std::vector<UnitView> units;
    for (const UnitView unit : units_of(world)) units.push_back(unit);
    std::vector<Id> leaders;
    for (const UnitView unit : units) leaders.push_back(unit.ties().leader);
    const auto size_of = [&](UnitView head) {
        return 1 + std::count(leaders.begin(), leaders.end(), head.id());
    };
    for (size_t voter = 0; voter < units.size(); ++voter) {
        const UnitView unit = units[voter];
        if (leaders[voter] != 0 || !votes(unit)) continue;
        if (throng::is_bound_by_order({const_cast<World&>(world), unit.slot()})) continue;
        const auto was_appointed = [&](UnitView other) {
            return other.ties().appointed && other.ties().leader == unit.id();
        };
        if (std::any_of(units.begin(), units.end(), was_appointed)) continue;
        for (size_t lower = 0; lower < voter; ++lower) {
            const UnitView head = units[lower];
            if (leaders[lower] != 0 || !are_alike(unit, head) || !votes(head)) continue;
            if ((unit.kind() == Kind::wolf && !may_share_a_pack(unit, head)) ||
                !is_in_search_of(world, unit, head))
                continue;
            if (size_of(head) + size_of(unit) > head.stats().max_group_size) continue;
            std::replace(leaders.begin(), leaders.end(), unit.id(), head.id());
            leaders[voter] = head.id();
            break;
        }
    }
    return leaders;
}

}  // namespace test::brute

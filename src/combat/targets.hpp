// Range, and the search for the nearest target.
#pragma once

#include "world/surroundings.hpp"

namespace throng {

// Pushing leaves bodies a hair apart, and they still count as touching.
inline constexpr float touch_margin = 0.02F;

// Centre to centre, but to a tower's edge.
inline float gap_squared(float distance_squared, const Unit& other) {
    if (other.kind != Kind::tower) return distance_squared;
    return squared(greater(square_root(distance_squared) - other.radius, 0.0F));
}

inline bool are_touching(float distance_squared, const Unit& unit, const Unit& other) {
    return distance_squared <= squared(unit.radius + other.radius + touch_margin);
}

THRONG_INLINE bool is_within(const World& world, const Unit& unit, const Unit& other, float range) {
    const float distance_squared = ground_distance_squared(unit.position, other.position);
    return (gap_squared(distance_squared, other) <= range * range ||
            are_touching(distance_squared, unit, other)) &&
           are_level(world, unit.position, other.position);
}

// From centre to centre: how near a unit must come to have the other in range.
inline float striking_distance(const Unit& unit, const Unit& other, float range) {
    return greater(other.kind == Kind::tower ? range + other.radius : range, unit.radius + other.radius);
}

inline bool can_attack(const Unit& unit, const Stats& stats) {
    return stats.damage > 0 && stats.attack_speed > 0 && unit.kind != Kind::boid;
}

// The unit's target, if it still may be one.
inline Unit* current_target(World& world, const Unit& unit) {
    if (unit.target == 0) return nullptr;
    Unit* target = find_living(world, unit.target);
    return target == nullptr || target->untargetable || target->sheltered ? nullptr : target;
}

// A lost target cancels the swing.
inline void drop_target(Unit& unit) {
    unit.target = 0;
    unit.strike_at = 0;
}

struct Search {
    float range = 0;
    Marks marks = 0;        // a target needs any one of them
    bool inclusive = true;  // whether a target at exactly that range counts

    [[nodiscard]] bool reaches(float gap_squared) const {
        return inclusive ? gap_squared <= range * range : gap_squared < range * range;
    }
};

// The least by (distance, id) of the units offered to it that the search and `accepts` allow.
template <class Accepts>
class Nearest {
public:
    Nearest(const World& world, const Unit& unit, const Search& search, const Accepts& accepts)
        : world_(world), unit_(unit), search_(search), accepts_(accepts) {}

    void offer(Unit& other) {
        const float distance_squared = ground_distance_squared(unit_.position, other.position);
        const float gap = gap_squared(distance_squared, other);
        if (best_ != nullptr && (gap > gap_ || (gap == gap_ && other.id > best_->id))) return;
        if (!search_.reaches(gap) && !are_touching(distance_squared, unit_, other)) return;
        if ((other.marks & search_.marks) == 0 || &other == &unit_) return;
        if (!are_level(world_, unit_.position, other.position) || !accepts_(other)) return;
        best_ = &other;
        gap_ = gap;
    }

    [[nodiscard]] Unit* best() const { return best_; }
    [[nodiscard]] bool is_within(float reach) const { return best_ != nullptr && gap_ <= reach * reach; }

private:
    const World& world_;
    const Unit& unit_;
    Search search_;
    const Accepts& accepts_;
    Unit* best_ = nullptr;
    float gap_ = 0;
};

// In widening discs, so that a long range costs no more than its nearest answer needs.
template <class Accepts>
THRONG_OUT_OF_LINE Unit* nearest_in_grid(World& world, const Unit& unit, Search search,
                                         const Accepts& accepts) {
    const float reach = greater(search.range, unit.radius + touch_margin);
    Nearest nearest(world, unit, search, accepts);
    for (float disc = survey(world).small.is_few() ? reach : lesser(reach, 8.0F);;
         disc = lesser(reach, 3 * disc)) {
        for_each_body_near(world, unit.position, disc, search.marks,
                           [&](const Body& body) { nearest.offer(world.units[body.slot]); });
        if (disc == reach || nearest.is_within(disc)) return nearest.best();
    }
}

// For a living unit on the ground. Equal distances go to the lowest id.
template <class Accepts>
THRONG_INLINE Unit* nearest(World& world, const Unit& unit, Search search, const Accepts& accepts) {
    const Surroundings& around = survey(world);
    if (((around.small.marks() | around.large.marks()) & search.marks) == 0) return nullptr;
    // Most searches are for an enemy, and everyone's nearest is found at once. That is the answer unless
    // a body that is out of range could touch.
    if (search.marks == mark::enemies_of(unit.team) && around.large.size() == 0 &&
        search.range > unit.radius + around.small.widest() + 2 * touch_margin) {
        survey(world, Surroundings::Known::enemies);
        const Sighting seen = around.small.sighting_at(around.place_of[slot_of(world, unit)]);
        if (!search.reaches(seen.gap_squared)) return nullptr;
        if (seen.slot != no_slot && accepts(world.units[seen.slot])) return &world.units[seen.slot];
    }
    return nearest_in_grid(world, unit, search, accepts);
}

THRONG_INLINE Unit* nearest(World& world, const Unit& unit, Search search) {
    return nearest(world, unit, search, [](const Unit& /*other*/) { return true; });
}

}  // namespace throng

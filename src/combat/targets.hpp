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

inline bool is_within(const World& world, const Unit& unit, const Unit& other, float range) {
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
        const float limit = squared(search_.range);
        const bool in_range = search_.inclusive ? gap <= limit : gap < limit;
        if (!in_range && !are_touching(distance_squared, unit_, other)) return;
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
Unit* nearest_in_grid(World& world, const Unit& unit, Search search, const Accepts& accepts) {
    const float reach = greater(search.range, unit.radius + touch_margin);
    Nearest nearest(world, unit, search, accepts);
    for (float disc = lesser(reach, 2.0F);; disc = lesser(reach, 3 * disc)) {
        for_each_body_near(world, unit.position, disc, search.marks,
                           [&](const Body& body) { nearest.offer(world.units[body.slot]); });
        if (disc == reach || nearest.is_within(disc)) return nearest.best();
    }
}

// Equal distances go to the lowest id. For any unit but a boid.
template <class Accepts>
Unit* nearest(World& world, const Unit& unit, Search search, const Accepts& accepts) {
    const Watch& watch =
        watch_for(world, unit, greater(search.range, unit.radius + touch_margin), search.marks);
    if (watch.count == 0) return nullptr;
    if (watch.count == Watch::too_many) return nearest_in_grid(world, unit, search, accepts);
    Nearest nearest(world, unit, search, accepts);
    for (size_t i = 0; i < watch.count; ++i) nearest.offer(world.units[watch.slots[i]]);
    return nearest.best();
}

inline Unit* nearest(World& world, const Unit& unit, Search search) {
    return nearest(world, unit, search, [](const Unit& /*other*/) { return true; });
}

}  // namespace throng

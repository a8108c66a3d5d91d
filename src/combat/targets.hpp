// Range, and the search for the nearest target.
#pragma once

#include "rules/limits.hpp"
#include "world/roster.hpp"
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

inline constexpr auto anyone = [](const Unit& /*other*/) { return true; };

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
THRONG_OUT_OF_LINE Unit* nearest_in_grid(World& world, const Unit& unit, const Search& search,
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

// Most searches are for an enemy, so everyone's nearest is found at once. Good until someone moves.
class Lookouts {
public:
    explicit Lookouts(World& world) : world_(world), units_(world.units.data()) {
        const Surroundings& around = survey(world, Surroundings::Known::enemies);
        row_of_ = around.row_of.data();
        sightings_ = around.small.sightings();
        // Past its range a unit still finds a body that touches it, and large bodies are not sighted.
        touch_ = around.large.size() != 0 ? 2 * limits::distance * limits::distance
                                          : around.small.widest() + 2 * touch_margin;
    }

    // False does not mean that there is one.
    [[nodiscard]] THRONG_INLINE bool sees_no_enemy(const Unit& unit, const Search& search) const {
        return search.marks == 0 ||
               (can_tell(unit, search) && !search.reaches(sightings_.gap_squared[row_of(unit)]));
    }

    template <class Accepts>
    [[nodiscard]] THRONG_INLINE Unit* nearest_enemy(const Unit& unit, const Search& search,
                                                    const Accepts& accepts) const {
        if (sees_no_enemy(unit, search)) return nullptr;
        const Slot seen = can_tell(unit, search) ? sightings_.slot[row_of(unit)] : no_slot;
        if (seen != no_slot && accepts(units_[seen])) return units_ + seen;
        // A copy, so that only this rare branch puts the search in memory.
        return nearest_in_grid(world_, unit, Search{search.range, search.marks, search.inclusive}, accepts);
    }
    [[nodiscard]] THRONG_INLINE Unit* nearest_enemy(const Unit& unit, const Search& search) const {
        return nearest_enemy(unit, search, anyone);
    }

    void prefetch_enemy(Slot slot) const {
        if (touch_ > limits::distance) return;
        const Slot seen = sightings_.slot[row_of_[slot]];
        if (seen < world_.units.size()) prefetch_unit(units_[seen]);
    }

private:
    [[nodiscard]] bool can_tell(const Unit& unit, const Search& search) const {
        return search.range > unit.radius + touch_;
    }
    [[nodiscard]] uint32_t row_of(const Unit& unit) const { return row_of_[&unit - units_]; }

    World& world_;
    Unit* units_;
    const uint32_t* row_of_;
    Sightings sightings_{};
    float touch_;
};

// For a living unit on the ground. Equal distances go to the lowest id.
template <class Accepts>
Unit* nearest(World& world, const Unit& unit, Search search, const Accepts& accepts) {
    const Surroundings& around = survey(world);
    search.marks = static_cast<Marks>(search.marks & (around.small.marks() | around.large.marks()));
    if (search.marks == 0) return nullptr;
    if (search.marks == mark::enemies_of(unit.team))
        return Lookouts(world).nearest_enemy(unit, search, accepts);
    return nearest_in_grid(world, unit, search, accepts);
}

inline Unit* nearest(World& world, const Unit& unit, Search search) {
    return nearest(world, unit, search, anyone);
}

}  // namespace throng

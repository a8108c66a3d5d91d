// The search for the nearest target.
#pragma once

#include "combat/range.hpp"
#include "rules/limits.hpp"
#include "world/relations.hpp"

namespace throng {

// Whether `other` has any of the marks, a relation being its relation to the seeker.
THRONG_INLINE bool has_any_mark(UnitView seeker, UnitView other, Marks marks) {
    const Marks own = other.status().marks;
    if ((own & marks) != 0) return true;
    return (marks & mark::relations) != 0 && (own & mark::fighter) != 0 &&
           (marks & mark::of(relation_between(seeker, other))) != 0;
}

struct Search {
    float range = 0;
    Marks marks = 0;        // a target needs any one of them, such as mark::enemy or mark::ally
    bool inclusive = true;  // whether a target at exactly that range counts

    [[nodiscard]] bool reaches(float gap_squared) const {
        return inclusive ? gap_squared <= range * range : gap_squared < range * range;
    }
};

inline constexpr auto anyone = [](UnitView /*other*/) { return true; };

// A search measures on the ground, among those within vertical_reach, or else on all three axes.
enum class Axes : uint8_t { two, three };

// The least by (distance, id) of the units offered to it that the search and `accepts` allow.
template <class Accepts, Axes axes = Axes::two>
class Nearest {
public:
    Nearest(UnitView unit, const Search& search, const Accepts& accepts)
        : unit_(unit), search_(search), accepts_(accepts) {}

    void offer(Slot slot) {
        const UnitView other(unit_.world(), slot);
        const float distance_squared =
            axes == Axes::two ? ground_distance_squared(unit_.position(), other.position())
                              : separation_squared(unit_.world(), unit_.position(), other.position());
        const float gap = gap_squared(distance_squared, other);
        if (best_ != no_slot && (gap > gap_ || (gap == gap_ && slot > best_))) return;
        if (!search_.reaches(gap) && !are_touching(distance_squared, unit_, other)) return;
        if (!has_any_mark(unit_, other, search_.marks) || other == unit_) return;
        if (axes == Axes::two && !are_level(unit_.world(), unit_.position(), other.position())) return;
        if (!accepts_(other)) return;
        best_ = slot;
        gap_ = gap;
    }

    [[nodiscard]] UnitView best() const { return {unit_.world(), best_}; }
    [[nodiscard]] bool is_within(float reach) const { return best_ != no_slot && gap_ <= reach * reach; }

private:
    UnitView unit_;
    Search search_;
    const Accepts& accepts_;
    Slot best_ = no_slot;
    float gap_ = 0;
};

// In widening discs, so that a long range costs no more than its nearest answer needs.
template <Axes axes = Axes::two, class Accepts>
THRONG_OUT_OF_LINE Slot nearest_in_grid(UnitView unit, const Search& search, const Accepts& accepts) {
    const World& world = unit.world();
    const float reach = greater(search.range, unit.radius() + touch_margin);
    Nearest<Accepts, axes> nearest(unit, search, accepts);
    const Marks marks = grid_marks(unit, search.marks);
    for (float disc = body_grids(world).small.is_few() ? reach : lesser(reach, 8.0F);;
         disc = lesser(reach, 3 * disc)) {
        for_each_body_near(world, unit.position(), disc, marks,
                           [&](const Body& body) { nearest.offer(body.slot); });
        if (disc == reach || nearest.is_within(disc)) return nearest.best().slot();
    }
}

// Most searches are for an enemy, and this answers them from what sight_enemies() found for all at once.
// It is for the units on the ground, other than boids.
class EnemySightings {
public:
    explicit EnemySightings(const World& world)
        : teams_(&world.derived.diplomacy.bits(Team::none)),
          are_exact_(world.derived.diplomacy.are_masks_exact()),
          row_of_(world.grids.row_of.data()),
          sightings_(world.grids.small.sightings()),
          // Past its range a unit still finds a body that touches it, and large bodies are not sighted.
          touch_(world.grids.large.size() != 0 ? 2 * limits::distance * limits::distance
                                               : world.grids.small.widest() + 2 * touch_margin) {
        THRONG_ASSERT(world.grids.known == BodyGrids::Known::enemies);
    }

    // True: no enemy is in range. False: search to find out.
    [[nodiscard]] THRONG_INLINE bool rules_out_enemies(UnitView unit, const Search& search) const {
        THRONG_ASSERT(search.marks == mark::enemy);
        return teams_[index_of(unit.team())].enemies == 0 ||
               (can_tell(unit, search) && !search.reaches(sightings_.gap_squared[row_of_[unit.slot()]]));
    }

    template <class Accepts>
    [[nodiscard]] THRONG_INLINE UnitView nearest_enemy(UnitView unit, const Search& search,
                                                       const Accepts& accepts) const {
        if (rules_out_enemies(unit, search)) return {unit.world(), no_slot};
        const UnitView seen(unit.world(),
                            can_tell(unit, search) ? sightings_.slot[row_of_[unit.slot()]] : no_slot);
        if (seen && (are_exact_ || are_enemies(unit, seen)) && accepts(seen)) return seen;
        // A copy, so that only this rare branch puts the search in memory.
        return {unit.world(),
                nearest_in_grid(unit, Search{search.range, search.marks, search.inclusive}, accepts)};
    }

    THRONG_INLINE void prefetch_enemy(const World& world, Slot slot) const {
        if (touch_ > limits::distance) return;
        const Slot seen = sightings_.slot[row_of_[slot]];
        if (seen >= world.units.size()) return;
        prefetch(&world.units.motion[seen]);
        prefetch(&world.units.identity[seen]);
        prefetch(&world.derived.status[seen]);
    }

private:
    [[nodiscard]] bool can_tell(UnitView unit, const Search& search) const {
        return search.range > unit.radius() + touch_;
    }

    const Diplomacy::Bits* teams_;
    bool are_exact_;  // otherwise what a unit has sighted may be no enemy, but no enemy is nearer
    const uint32_t* row_of_;
    Sightings sightings_;
    float touch_;
};

// Those of the marks that some body may have.
inline Marks marks_present(UnitView seeker, Marks marks) {
    const BodyGrids& grids = body_grids(seeker.world());
    const Marks present = grids.small.marks() | grids.large.marks();
    Marks kept = marks & present;
    for (const Marks relation : {mark::enemy, mark::ally, mark::neutral}) {
        if ((marks & relation) != 0 && (grid_marks(seeker, relation) & present) != 0) kept |= relation;
    }
    return kept;
}

// The nearest body, to a living unit. Equal distances go to the lowest id.
template <class Accepts>
UnitView nearest(UnitView unit, Search search, const Accepts& accepts) {
    search.marks = marks_present(unit, search.marks);
    if (search.marks == 0) return {};
    if (search.marks == mark::enemy && unit.kind() != Kind::boid &&
        unit.world().grids.known == BodyGrids::Known::enemies)
        return EnemySightings(unit.world()).nearest_enemy(unit, search, accepts);
    return {unit.world(), nearest_in_grid(unit, search, accepts)};
}

// The same for a monster or a wolf, which measures as separation_squared() does.
template <class Accepts>
UnitView detected(UnitView unit, Search search, const Accepts& accepts) {
    if (unit.rules().world.height_weight == 0) return nearest(unit, search, accepts);
    search.marks = marks_present(unit, search.marks);
    return {unit.world(), search.marks == 0 ? no_slot : nearest_in_grid<Axes::three>(unit, search, accepts)};
}

}  // namespace throng

// Whether a routine still holds.
#include "combat/targets.hpp"
#include "goals/routines.hpp"
#include "goals/searching.hpp"
#include "motion/ways.hpp"

namespace throng {
namespace {

THRONG_OUT_OF_LINE Slot nearest_watched(UnitView unit) {
    const Search search{unit.routine().sight, marks_for(unit.routine().watched)};
    return (looks_up_and_down(unit) ? detected(unit, search, anyone) : nearest(unit, search, anyone)).slot();
}

THRONG_OUT_OF_LINE bool has_grudges(UnitView unit) {
    const Id head = head_of(unit);
    return holds_any_grudge(unit.world(), unit.id()) ||
           (head != unit.id() && holds_any_grudge(unit.world(), head));
}

THRONG_OUT_OF_LINE bool has_line_to(UnitView unit, Slot target) {
    return is_open_to(unit, {unit.world(), target});
}

THRONG_OUT_OF_LINE void decide_as_before(Agent unit) {
    recall_intent(unit);
    unit.intent().follows_way = unit.world().has_terrain();
    unit.intent().hunts_stranger = true;
    unit.stir() = Stir::decided;
}

THRONG_OUT_OF_LINE Slot look_up_focus(UnitView unit) {
    const UnitView other = find_awake(unit.world(), unit.routine().other);
    const bool counts =
        other && (is_master(unit.routine().focus) || (other.status().marks & mark::fighter) != 0);
    return counts ? other.slot() : no_slot;
}

// As && and ||, with no branch.
THRONG_INLINE bool all_of(auto... holds) { return (static_cast<unsigned>(holds) & ...) != 0; }
THRONG_INLINE bool any_of(auto... holds) { return (static_cast<unsigned>(holds) | ...) != 0; }

// Otherwise no_slot, with no branch.
THRONG_INLINE Slot only_if(bool holds, Slot slot) { return slot | (holds ? 0 : no_slot); }

// The scopes in which there may be somebody.
Cases scopes_present(const World& world) {
    const Marks marks = world.grids.small.marks() | world.grids.large.marks();
    Cases absent = 0;
    if ((marks & mark::prey) == 0) absent |= cases_of(Scope::prey);
    if ((marks & mark::stray) == 0) absent |= cases_of(Scope::strays);
    return ~absent;
}

// Those for the units of one kind, on one tick.
class RoutineChecks {
public:
    RoutineChecks(const World& world, Kind kind)
        : world_(world),
          motions_(world.units.motion.data()),
          identities_(world.units.identity.data()),
          links_(world.derived.links.data()),
          row_of_(world.grids.row_of.data()),
          sightings_(world.grids.small.sightings()),
          tick_(kind == Kind::wolf && world.weather == Weather::thunder ? INT64_MAX : world.tick),
          seconds_(world.tick_seconds()),
          height_weight_(world.rules->world.height_weight),
          present_(scopes_present(world)),
          follows_leaders_(kind >= Kind::wolf && world.derived.sleepers == 0),
          can_lines_close_(!world.rules->terrain.empty() || !world.terrain.added.empty() ||
                           world.rules->needs_level),
          are_sighted_(kind < Kind::hero && world.grids.known == BodyGrids::Known::enemies &&
                       world.grids.large.size() == 0 && world.derived.diplomacy.are_masks_exact()),
          are_there_grudges_(!world.grudges.empty()) {}

    // Which units pass follows no pattern, so it all comes to one branch.
    [[nodiscard]] THRONG_INLINE bool holds(Slot slot, const Routine& routine) const {
        const Slot seen = nearest_to(slot, routine);
        const Slot other = focus_of(slot, routine, seen);
        const bool fights = is_target(routine.focus);
        const Motion& focus = motions_[other == no_slot ? slot : other];
        const Vec3 offset = focus.position - motions_[slot].position;
        const float distance_squared =
            length_squared(flat(offset)) + (fights ? 0 : height_weight_) * squared(offset.y);
        // An attacker keeps pace with a target that would step out of range.
        const float next_squared = length_squared(flat(offset + focus.velocity * seconds_));
        const bool strikes = routine.focus == Focus::victim;
        const bool is_in_place =
            all_of(other != no_slot, distance_squared > routine.nearest, distance_squared <= routine.farthest,
                   is_ahead(routine.wish, flat(offset)), any_of(!strikes, next_squared <= routine.farthest));
        if (!all_of(routine.until > tick_, any_of(fights, seen == no_slot),
                    any_of(routine.focus == Focus::none, is_in_place)))
            return false;
        if (are_there_grudges_ && routine.heeds_grudges && has_grudges({world_, slot})) return false;
        return !(can_lines_close_ && strikes && !is_zero(focus.velocity) &&
                 is_time_to_look({world_, slot})) ||
               has_line_to({world_, slot}, other);
    }

    // Most routines ask only that no enemy is in sight. This passes those that hold, without a branch to
    // mispredict, and writes the places of the rest.
    size_t list_doubted(std::span<const Slot> units, const Routine* routines, uint8_t* places) const {
        const auto list = [&](const auto& may_see) THRONG_INLINE_LAMBDA {
            const Tick tick = tick_;
            const bool are_there_grudges = are_there_grudges_;
            size_t count = 0;
            for (size_t place = 0; place < units.size(); ++place) {
                const Routine& routine = routines[units[place]];
                prefetch_beyond(routine);
                places[count] = static_cast<uint8_t>(place);
                count +=
                    any_of(routine.until <= tick, routine.focus != Focus::none, routine.gait == Gait::steers,
                           all_of(routine.heeds_grudges, are_there_grudges), may_see(units[place], routine))
                        ? 1
                        : 0;
            }
            return count;
        };
        if (!are_sighted_)
            return list([present = present_](Slot /*slot*/, const Routine& routine) {
                return (routine.watched & present) != 0;
            });
        return list([gaps = sightings_.gap_squared, rows = row_of_](Slot slot, const Routine& routine) {
            return any_of((routine.watched & ~cases_of(Scope::enemies)) != 0,
                          gaps[rows[slot]] <= squared(routine.sight));
        });
    }

    // For one whose turn is soon.
    THRONG_INLINE void prefetch_for(Slot slot) const {
        const Slot other = are_sighted_ ? sightings_.slot[row_of_[slot]] : links_[slot].leader;
        const Slot safe = other == no_slot ? slot : other;
        prefetch_beyond(motions_[slot]);
        prefetch_all(motions_[safe].position, motions_[safe].velocity, identities_[safe]);
    }

private:
    [[nodiscard]] THRONG_INLINE Slot nearest_to(Slot slot, const Routine& routine) const {
        if ((routine.watched & present_) == 0) return no_slot;
        if (!are_sighted_ || routine.watched != cases_of(Scope::enemies) || routine.sight > sighting_range)
            return nearest_watched({world_, slot});
        const uint32_t row = row_of_[slot];
        return only_if(sightings_.gap_squared[row] <= squared(routine.sight), sightings_.slot[row]);
    }

    // no_slot if it is gone, or is no longer one to mind. For a routine with no focus, it may be anything.
    [[nodiscard]] THRONG_INLINE Slot focus_of(Slot slot, const Routine& routine, Slot seen) const {
        if (follows_leaders_ && routine.focus != Focus::owner && !is_target(routine.focus))
            return links_[slot].leader;
        if (any_of(routine.focus == Focus::none, all_of(routine.watched != 0, is_target(routine.focus))))
            return only_if(identities_[seen == no_slot ? slot : seen].id == routine.other, seen);
        return look_up_focus({world_, slot});
    }

    // Whether a wish, if there is one, still leads to within 10° of that.
    [[nodiscard]] THRONG_INLINE static bool is_ahead(Vec2 wish, Vec2 offset) {
        constexpr float tangent = 0.176F;
        const float aside = turn(wish, offset);
        return greater(aside, -aside) <= tangent * dot(wish, offset);
    }

    const World& world_;
    const Motion* motions_;
    const Identity* identities_;
    const Links* links_;
    const uint32_t* row_of_;
    Sightings sightings_;
    Tick tick_;  // INT64_MAX for wolves in thunder, which ends all their routines
    float seconds_;
    float height_weight_;
    Cases present_;
    bool follows_leaders_;  // these units may have one, and none is asleep
    bool can_lines_close_;
    bool are_sighted_;  // the sightings give each unit's nearest enemy, exactly
    bool are_there_grudges_;
};

}  // namespace

size_t list_deciders(World& world, std::span<const Slot> units, uint8_t* places) {
    THRONG_ASSERT(!units.empty() && units.size() <= most_checked_at_once);
    const RoutineChecks checks(world, world.units.identity[units[0]].kind);
    Routine* const routines = world.units.routine.data();
    const size_t doubted = checks.list_doubted(units, routines, places);
    size_t fetched = world.grids.small.is_few() ? doubted : 0;
    size_t count = 0;
    for (size_t n = 0; n < doubted; ++n) {
        for (; fetched < lesser(n + prefetch_ahead / 2, doubted); ++fetched)
            checks.prefetch_for(units[places[fetched]]);
        const Slot slot = units[places[n]];
        Routine& routine = routines[slot];
        if (!checks.holds(slot, routine)) {
            routine = {};
            places[count++] = places[n];
        } else if (routine.gait == Gait::steers) {
            decide_as_before({world, slot});
        }
    }
    return count;
}

}  // namespace throng

// The search for the best of the units that some filters match.
#pragma once

#include <tuple>

#include "combat/targets.hpp"
#include "goals/briefing.hpp"
#include "minds/filters.hpp"

namespace throng {

// How far a unit looks.
struct Sight {
    float range = 0;
    bool inclusive = true;  // whether one at exactly that range counts
};

// For a rule or a goal that has no `within`.
inline Sight usual_sight(UnitView unit) {
    const Stats& stats = unit.stats();
    switch (unit.kind()) {
        case Kind::minion: return {stats.search_factor * stats.attack_range, false};
        case Kind::tower: return {stats.attack_range};
        case Kind::hero: return {greater(unit.tables().bots.sight, stats.attack_range)};
        case Kind::boid: return {stats.search_radius};
        default: return {stats.detect_range};
    }
}
THRONG_INLINE Sight sight_of(UnitView unit, std::optional<float> within) {
    return within ? Sight{*within} : usual_sight(unit);
}

// Creatures measure on all three axes. The others measure on the ground, among those within vertical_reach.
inline bool looks_up_and_down(UnitView unit) { return unit.kind() >= Kind::monster; }

// From centre to centre, or to a tower's edge, squared. Nothing if the other is beyond its sight.
inline std::optional<float> gap_within(UnitView unit, UnitView other, Sight sight) {
    const bool has_height = looks_up_and_down(unit);
    if (!has_height && !are_level(unit.world(), unit.position(), other.position())) return std::nullopt;
    const float distance_squared = has_height
                                       ? separation_squared(unit.world(), unit.position(), other.position())
                                       : ground_distance_squared(unit.position(), other.position());
    const float gap = gap_squared(distance_squared, other);
    const bool is_near =
        Search{sight.range, 0, sight.inclusive}.reaches(gap) || are_touching(distance_squared, unit, other);
    return is_near ? std::optional(gap) : std::nullopt;
}

inline bool can_be_fought(UnitView other) { return can_be_targeted(other) && !other.status().invulnerable; }

// Of those that can be fought.
inline Marks marks_for(Cases scope) {
    const auto in = [scope](Scope part, Marks marks) { return has(scope, part) ? marks : Marks{0}; };
    return in(Scope::enemies, mark::enemy) | in(Scope::prey, mark::prey) | in(Scope::strays, mark::stray) |
           in(Scope::fighters, mark::fighter) | in(Scope::bodies, mark::body);
}

// What a unit looks for.
struct Quest {
    const Filters& filters;
    Sight sight;
    Intention intention = Intention::notice;
    Pick pick = Pick::nearest;
    Tick since = 0;  // no earlier blow counts
};

// The least by (rank, distance, id) of those that the quest and `accepts` allow.
template <class Accepts>
class Seeker {
public:
    Seeker(UnitView unit, const Briefing& briefing, const Quest& quest, const Accepts& accepts)
        : unit_(unit), briefing_(briefing), quest_(quest), accepts_(accepts) {}

    THRONG_INLINE UnitView find() {
        const Filters& filters = quest_.filters;
        if (const Marks marks = marks_in_scope(); marks != 0) search_bodies(marks);
        if (has(filters.scope, Scope::flying_boids) && !briefing_.fliers.empty()) search_fliers();
        if (filters.by_grudge && !unit_.world().grudges.empty()) search_grudges();
        return {unit_.world(), best_.slot};
    }

private:
    struct Score {
        double rank = 0;
        float gap = 0;
        Slot slot = no_slot;

        bool operator<(const Score& other) const {
            return std::tie(rank, gap, slot) < std::tie(other.rank, other.gap, other.slot);
        }
    };

    [[nodiscard]] Marks marks_in_scope() const {
        const Cases scope = quest_.filters.scope;
        // Most marks are only on those that can be fought.
        if (quest_.intention == Intention::notice)
            return (scope & ~cases_of(Scope::flying_boids)) != 0 ? mark::body : Marks{0};
        return marks_for(scope);
    }

    [[nodiscard]] double rank_of(UnitView other) const {
        switch (quest_.pick) {
            case Pick::nearest: break;
            case Pick::weakest: return static_cast<double>(other.combat().hp);
            case Pick::strongest: return -static_cast<double>(other.combat().hp);
            case Pick::first: return briefing_.way_left[other.slot()];
        }
        return 0;
    }

    [[nodiscard]] bool allows(UnitView other) const {
        return (quest_.intention == Intention::notice || can_be_fought(other)) &&
               matches(quest_.filters, unit_, other, quest_.intention, quest_.since) && accepts_(other);
    }

    void offer(UnitView other) {
        const std::optional<float> gap =
            other == unit_ ? std::nullopt : gap_within(unit_, other, quest_.sight);
        if (!gap) return;
        const Score score{rank_of(other), *gap, other.slot()};
        if ((best_.slot == no_slot || score < best_) && allows(other)) best_ = score;
    }

    void search_bodies(Marks marks) {
        const Sight sight = quest_.sight;
        if (quest_.pick != Pick::nearest) {
            return for_each_body_near(unit_.world(), unit_.position(),
                                      greater(sight.range, unit_.radius() + touch_margin),
                                      grid_marks(unit_, marks), [&](const Body& body) {
                                          offer({unit_.world(), body.slot});
                                      });
        }
        const Search search{sight.range, marks, sight.inclusive};
        const auto is_allowed = [this](UnitView other) { return allows(other); };
        const UnitView found = looks_up_and_down(unit_) ? detected(unit_, search, is_allowed)
                                                        : nearest(unit_, search, is_allowed);
        if (found) best_ = {0, gap_within(unit_, found, sight).value_or(0), found.slot()};
    }

    // In widening discs, so that a long sight costs no more than its nearest answer needs.
    THRONG_OUT_OF_LINE void search_fliers() {
        const Grid& grid = briefing_.flier_grid;
        const float reach = quest_.sight.range + unit_.radius() + briefing_.widest_flier + touch_margin;
        for (float disc = quest_.pick == Pick::nearest && grid.size() > few_points ? lesser(reach, 8.0F)
                                                                                   : reach;
             ; disc = lesser(reach, 3 * disc)) {
            grid.runs_around(lifted(flat(unit_.position())), disc, [&](Run run) {
                for (uint32_t place = run.begin; place < run.end; ++place)
                    offer({unit_.world(), briefing_.fliers[grid.point_at(place)]});
            });
            if (disc == reach || (best_.slot != no_slot && best_.gap <= disc * disc)) return;
        }
    }

    THRONG_OUT_OF_LINE void search_grudges() {
        Cases hurt = 0;
        Cases hurt_by = 0;
        for (const Filter& filter : quest_.filters.any) {
            hurt |= filter.hurt;
            hurt_by |= filter.hurt_by;
        }
        const auto go_through = [this](bool is_asked, Id holder, GrudgeCause cause) {
            if (!is_asked || holder == 0) return;
            for (const Grudge& grudge : grudges_of(unit_.world(), holder, cause)) {
                if (const UnitView other = find_awake(unit_.world(), grudge.other)) offer(other);
            }
        };
        const Id owner = unit_.ties().owner;
        go_through(has(hurt, Party::self), unit_.id(), GrudgeCause::was_hurt);
        go_through(has(hurt, Party::owner), owner, GrudgeCause::was_hurt);
        go_through(has(hurt, Party::pack), head_of(unit_), GrudgeCause::pack_was_hurt);
        go_through(has(hurt_by, Party::self), unit_.id(), GrudgeCause::struck);
        go_through(has(hurt_by, Party::owner), owner, GrudgeCause::struck);
    }

    UnitView unit_;
    const Briefing& briefing_;
    const Quest& quest_;
    const Accepts& accepts_;
    Score best_;
};

// Nobody if there is none.
template <class Accepts>
THRONG_INLINE UnitView seek(UnitView unit, const Briefing& briefing, const Quest& quest,
                            const Accepts& accepts) {
    return Seeker<Accepts>(unit, briefing, quest, accepts).find();
}

}  // namespace throng

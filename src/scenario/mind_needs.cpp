// What a tick must find out for the rules' filters, so that it finds out nothing else.
#include <algorithm>
#include <bit>
#include <set>

#include "scenario/filters.hpp"
#include "scenario/play.hpp"

namespace throng {
namespace {

Cases or_every_kind(Cases kinds) { return kinds != 0 ? kinds : every_case; }

// A boid in the air that does more than flock finds its way as any other flier does.
bool flies_by_ways(const UnitType& type) {
    const auto has_condition = [](const Goal& goal) { return goal.when.has_value(); };
    return type.flies && (type.activities != cases_of(Activity::flock) ||
                          std::any_of(type.goals.begin(), type.goals.end(), has_condition));
}

// It goes after one that hurts it from beyond its leash, or heals while it cannot.
bool minds_snipers(const UnitType& type) {
    const auto heals = [](const Goal& goal) { return goal.heal; };
    return type.does(Activity::fight) && ((type.stats.leash != 0 && !type.leash_needs_lane) ||
                                          std::any_of(type.goals.begin(), type.goals.end(), heals));
}

// Only a command can change the answer.
bool is_steady(const std::optional<Condition>& when) {
    return !when ||
           !(when->health_below_percent || when->health_above_percent || when->weather || when->counter);
}

bool has_routines(const UnitType& type) {
    constexpr Cases foreseeable =
        cases_of(Activity::fight, Activity::walk_lane, Activity::follow_owner, Activity::guard,
                 Activity::flock, Activity::panic, Activity::turn_back, Activity::pace);
    const auto is_plain_goal = [](const Goal& goal) {
        return is_steady(goal.when) && !goal.keep && !goal.rest;
    };
    const auto is_plain_rule = [](const TargetRule& rule) {
        return is_steady(rule.when) && !has(rule.who.scope, Scope::flying_boids);
    };
    return (type.activities & ~foreseeable) == 0 && !type.no_overkill &&
           std::all_of(type.goals.begin(), type.goals.end(), is_plain_goal) &&
           std::all_of(type.targets.begin(), type.targets.end(), is_plain_rule);
}

class NeedsOfMinds {
public:
    explicit NeedsOfMinds(Rules& rules) : minds_(rules.minds), types_(rules.tables(Team::none).types) {
        minds_.sought.assign(types_.size(), 0);
        sniper_.hurt = cases_of(Party::self);
        sniper_.lately = rules.ticks(minds_.hurt_seconds);
    }

    void add(const UnitType& type) {
        minds_.counts_shots |= type.no_overkill;
        minds_.has_camps |= type.respawn_seconds != 0;
        if (minds_snipers(type))
            add_interests(sniper_, type.kind, minds_.interests.at(static_cast<size_t>(type.kind)));
        if (lists_.insert(type.targets.data()).second) {
            for (const TargetRule& rule : type.targets) {
                minds_.ranks_by_lane |= rule.pick == Pick::first;
                add(rule.who, type.kind, rule.when);
            }
        }
        if (lists_.insert(type.goals.data()).second) {
            for (const Goal& goal : type.goals) add(goal.whom, type.kind, goal.when);
        }
    }

    // Any kind may ask these.
    void add_play(const Tables& tables) {
        const auto add_for_all = [&](const Filters& filters) {
            for (const Kind kind : every_kind) add(filters, kind, std::nullopt);
        };
        for (const Ability& ability : tables.abilities) add_for_all(ability.who);
        for_each_list_of_actions(tables, [&](const Actions& actions) {
            if (!lists_.insert(actions.data()).second) return;
            for (const Action& action : actions) {
                for (const Filter& filter : action.who.any) {
                    for (const Kind kind : every_kind)
                        add_interests(filter, kind, minds_.interests.at(static_cast<size_t>(kind)));
                }
            }
        });
    }

private:
    void add(const Filters& filters, Kind asker, const std::optional<Condition>& when) {
        const bool is_summon = when && when->summon == true && asker != Kind::wolf;
        for (const Filter& filter : filters.any) {
            add_interests(filter, asker, minds_.interests.at(is_summon ? 0 : static_cast<size_t>(asker)));
            if (is_answered_by_grudges(filter)) continue;
            for (size_t row = 0; row < types_.size(); ++row) {
                if (!types_[row].flies || !may_match(filter, types_[row], static_cast<TypeHandle>(row + 1)))
                    continue;
                minds_.sought[row] = 1;
                minds_.seeks_fliers = true;
            }
        }
    }

    static void add_interests(const Filter& filter, Kind asker,
                              std::array<Interest, grudge_causes>& by_cause) {
        const auto note = [&](GrudgeCause cause, Cases sources, Cases victims) {
            Interest& interest = by_cause.at(static_cast<size_t>(cause));
            interest.sources |= sources;
            interest.victims |= victims;
            interest.ticks = greater(interest.ticks, filter.lately);
        };
        const Cases matches = or_every_kind(filter.kinds);
        const Cases owners = asker == Kind::wolf ? cases_of(Kind::hero) : every_case;
        if (has(filter.hurt, Party::self)) note(GrudgeCause::was_hurt, matches, cases_of(asker));
        if (has(filter.hurt, Party::owner)) note(GrudgeCause::was_hurt, matches, owners);
        if (has(filter.hurt, Party::pack)) note(GrudgeCause::pack_was_hurt, matches, every_case);
        if (has(filter.hurt, Party::ally)) note(GrudgeCause::struck, matches, every_case);
        if (has(filter.hurt, Party::allied_hero)) note(GrudgeCause::struck, matches, cases_of(Kind::hero));
        if (has(filter.hurt_by, Party::self)) note(GrudgeCause::struck, cases_of(asker), matches);
        if (has(filter.hurt_by, Party::owner)) note(GrudgeCause::struck, owners, matches);
    }

    Minds& minds_;
    const std::vector<UnitType>& types_;
    Filter sniper_;
    std::set<const void*> lists_;  // that types share, and that have been added
};

}  // namespace

void find_needs_of_minds(Rules& rules) {
    rules.minds.goal_ticks = rules.period(rules.minds.goal_seconds);
    rules.minds.routine_ticks =
        static_cast<Tick>(std::bit_floor(static_cast<uint64_t>(rules.ticks(rules.minds.routine_seconds))));
    NeedsOfMinds needs(rules);
    for (Tables& tables : rules.table_sets) {
        needs.add_play(tables);
        for (UnitType& type : tables.types) {
            needs.add(type);
            type.has_routines = has_routines(type);
            rules.needs_level |= flies_by_ways(type) || type.moves == Moves::swim ||
                                 (type.moves == Moves::fly && type.kind != Kind::boid);
        }
    }
}

}  // namespace throng

#include "goals/mind.hpp"

#include <algorithm>
#include <utility>

#include "flocks/wandering.hpp"
#include "goals/choosing.hpp"
#include "goals/goals.hpp"
#include "goals/leash.hpp"
#include "goals/overkill.hpp"
#include "goals/routines.hpp"
#include "goals/waking.hpp"
#include "heroes/heroes.hpp"
#include "minds/deciding.hpp"
#include "minds/filters.hpp"
#include "minds/orders.hpp"
#include "minds/pets.hpp"
#include "minds/settling.hpp"
#include "wolves/care.hpp"
#include "wolves/chasing.hpp"
#include "wolves/health.hpp"
#include "wolves/storms.hpp"
#include "world/ties.hpp"
#include "world/triggers.hpp"

namespace throng {
namespace {

// Going through a unit's goals. What keeps it from flickering between two is all here: a goal that has just
// begun is not asked for its `when`, and if it took over from another, none takes over from it but a
// fight. A fight keeps its target for that long instead, and leaves the unit free as soon as it ends.
class Goals {
public:
    explicit Goals(Decision& decision)
        : decision_(decision),
          mind_(decision.unit.mind()),
          was_following_(mind_.following),
          is_young_(decision.now() < mind_.young_until),
          is_held_(is_young_ && mind_.took_over) {
        decision.has_won = mind_.activity == Activity::fight && mind_.target == 0;
    }

    // False if none applies.
    THRONG_INLINE bool follow() {
        while (!try_each()) {
            if (!std::exchange(is_held_, false)) return false;
        }
        return true;
    }

private:
    THRONG_INLINE bool try_each() {
        const std::span<const Goal> goals = decision_.type.goals;
        for (size_t number = 1; number <= goals.size(); ++number) {
            const Goal& goal = goals[number - 1];
            const bool is_running = number == mind_.running;
            if (may_try(goal, is_running) && try_goal(number)) {
                if (!is_running) begin(number);
                return true;
            }
            // If it is over so soon, the unit stands for the rest of that time.
            if (is_running && is_held_) return goal.activity != Activity::fight;
        }
        return false;
    }

    [[nodiscard]] THRONG_INLINE bool may_try(const Goal& goal, bool is_running) const {
        // A wolf carries out an `attack` order by its goals, so that it keeps its limit and its loyalties.
        if (mind_.order == Order::attack)
            return goal.activity == Activity::fight || goal.activity == Activity::turn_back;
        if (is_held_ && !is_running && goal.activity != Activity::cast &&
            (goal.activity != Activity::fight || mind_.activity == Activity::fight))
            return false;
        return !goal.when || (is_running && is_young_) || holds(*goal.when, decision_.unit);
    }

    THRONG_INLINE bool try_goal(size_t number) {
        decision_.is_running = number == mind_.running;
        decision_.is_young = decision_.is_running && is_young_;
        mind_.following = decision_.is_running && was_following_;
        return goals::run(decision_, decision_.type.goals[number - 1]);
    }

    void begin(size_t number) {
        const Activity activity = decision_.type.goals[number - 1].activity;
        const bool fight_has_ended =
            mind_.activity == Activity::fight && (decision_.has_won || number > mind_.running);
        // A short pause between two goals does not part them.
        const bool follows_another = mind_.running != 0 || is_unsettled_by(decision_.unit, 0.25F);
        mind_.took_over = follows_another && !fight_has_ended && activity != Activity::panic;
        mind_.running = static_cast<uint8_t>(number);
        mind_.activity = activity;
        mind_.young_until = decision_.now() + decision_.table().goal_ticks;
        if (activity != Activity::fight) drop_target(decision_.unit);
        // A boid that has left its group for another goal makes its own way back, and does not teleport.
        if (activity != Activity::flock && decision_.unit.kind() == Kind::boid &&
            decision_.unit.ties().leader != 0)
            mind_.approaching = true;
    }

    Decision& decision_;
    Mind& mind_;
    bool was_following_;
    bool is_young_;
    bool is_held_;
};

THRONG_INLINE void follow_goals_or_stand(Decision& decision) {
    if (Goals(decision).follow()) return;
    Mind& mind = decision.unit.mind();
    if (mind.running != 0) {
        end_goal(decision.unit);
        mind.young_until = decision.now() + decision.table().goal_ticks;
    }
    drop_target(decision.unit);
    mind.following = false;
    mind.state = State::idle;
}

// False if neither a swing nor an order takes up its tick.
bool swing_or_obey(Decision& decision) {
    const Agent unit = decision.unit;
    Mind& mind = unit.mind();
    const bool is_fighting = mind.activity == Activity::fight;
    const float speed = is_fighting
                            ? speed_for(unit, decision.type.goals[mind.running - 1], urgent_speed(unit))
                            : own_speed(unit);
    if (is_winding_up(unit, speed)) {
        if (is_fighting) keep_to_leash(unit);
        return true;
    }
    if (mind.order == Order::none || mind.order == Order::stop) return false;
    // Only its grudges can turn it against one that an order would not.
    const bool may_fight = unit.kind() != Kind::tower && (mind.order == Order::hold || unit.orders().engages);
    if (may_fight && mind.target == 0 && !unit.world().grudges.empty())
        mind.target = grudged_target(decision);
    if (!carry_out_order(unit, own_speed(unit))) return false;
    mind.lost_for = 0;
    return true;
}

THRONG_INLINE bool is_taken_up(Decision& decision) {
    const Mind& mind = decision.unit.mind();
    return (mind.strike_at != 0 || mind.order != Order::none) && swing_or_obey(decision);
}

THRONG_INLINE bool has_lost_owner(const Decision& decision) {
    return decision.type.does(Activity::follow_owner) && has_lost_its_owner(decision.unit);
}

THRONG_INLINE void take_turn(Decision& decision) {
    if (is_taken_up(decision)) return;
    decision.is_lost = has_lost_owner(decision);
    follow_goals_or_stand(decision);
}

// A bot's goals come before its own play.
void take_heros_turn(Decision& decision, const BotBriefing& bots) {
    const Agent unit = decision.unit;
    Mind& mind = unit.mind();
    if (decision.type.goals.empty()) return decide_for_hero(unit, bots);
    if (mind.order == Order::none) unit.hero().obeying = false;
    if (unit.hero().control == Control::host || unit.hero().obeying) return take_turn(decision);
    if (mind.running != 0 && is_taken_up(decision)) return;
    const Mind playing = mind;
    if (mind.running == 0) stand_down(unit);
    if (Goals(decision).follow()) return;
    if (playing.running == 0) {
        mind = playing;
    } else {
        stand_down(unit);
    }
    decide_for_hero(unit, bots);
}

bool is_thinking(Agent hero, const BotBriefing& bots) {
    return hero.is_alive() && hero.hero().control == Control::bot && !hero.hero().obeying &&
           bots.until_thought[hero.rules().teams.table_set[index_of(hero.team())]] == 0;
}

// True if it teleports to an owner that it has lost, or that is far away.
bool catch_up_with_owner(const Decision& decision) {
    const Agent unit = decision.unit;
    if (!decision.type.does(Activity::follow_owner)) return false;
    const bool is_lost = has_lost_its_owner(unit);
    if (!can_catch_up(unit, is_lost)) return false;
    catch_up(unit);
    return true;
}

bool is_in_combat(Agent wolf) {
    const Activity activity = wolf.mind().activity;
    if (activity == Activity::panic)
        return static_cast<bool>(find_awake(wolf.world(), wolf.wolf().last_attacker));
    return activity == Activity::fight || activity == Activity::turn_back || activity == Activity::flee;
}

// Beside its goals, a wolf mends, sits when it is told to, keeps near its owner, whines and brings gifts.
void take_wolfs_turn(Decision& decision) {
    const Agent unit = decision.unit;
    tend_wounds(unit);
    if (unit.wolf().order == WolfOrder::sit) {
        unit.mind().state = State::sit;
    } else if (is_taken_up(decision) || catch_up_with_owner(decision)) {
        return;
    } else {
        follow_goals_or_stand(decision);
    }
    if (decision.type.does(Activity::pace) && whines_now(unit) && !is_in_combat(unit))
        unit.intend(Deed::whine);
    if (unit.mind().state == State::idle) decide_on_gift(unit);
}

// A goal asks for a velocity as it would of a body. Off a path, the boid turns towards that, and heeds its F.
Vec3 flight_for_intent(const Decision& decision) {
    constexpr float lazy_turn = 1.5F;  // radians a second, while it wanders
    constexpr float force_steps = 4;   // its F counts for what it would add in so many steps
    constexpr float most_pull = 0.4F;  // and for no more than this share of the goal's speed
    const Agent unit = decision.unit;
    Intent& intent = unit.intent();
    const Vec3 wanted = lifted(std::exchange(intent.walk, Vec2(0)), std::exchange(intent.climb, 0.0F));
    intent.facing = Vec2(0);
    intent.leg = 0;
    if (!unit.way().bends.empty()) return wanted;
    const float gain = steps_per_second * steps_per_second * unit.world().tick_seconds();
    const Vec3 velocity = unit.motion().velocity;
    float most_change = decision.table().agility * gain;
    if (unit.mind().activity == Activity::wander)
        most_change = lesser(most_change, lazy_turn * length_of(wanted) * unit.world().tick_seconds());
    const Vec3 pull =
        limited(decision.force * (steps_per_second * force_steps), most_pull * length_of(wanted));
    const Vec3 turning = limited(wanted + pull - velocity, most_change);
    return limited(velocity + turning, length_of(wanted));
}

Vec3 take_fliers_turn(Decision& decision) {
    const Agent unit = decision.unit;
    const bool leads = decision.type.does(Activity::flock) && !decision.type.does(Activity::fight) &&
                       unit.ties().leader == 0;
    if (leads && is_under_orders(unit)) return lead_in_the_air(unit, top_speed(unit));
    take_turn(decision);
    return decision.flight ? *decision.flight : flight_for_intent(decision);
}

// One that is casting or dashing decides nothing.
THRONG_INLINE bool is_busy_with_action(UnitView unit) { return is_casting(unit) || is_dashing(unit); }

// What most decisions read.
THRONG_INLINE void prefetch_to_decide(const World& world, Kind kind, Slot slot) {
    const UnitArrays& units = world.units;
    prefetch_all(units.mind[slot], units.crowding[slot], units.way[slot], units.ties[slot],
                 units.identity[slot], world.derived.status[slot], world.scratch.intents[slot],
                 world.scratch.contacts[slot]);
    if (kind != Kind::boid) prefetch_all(units.combat[slot]);
    if (kind == Kind::wolf) prefetch_all(world.wolves[units.occupancy[slot].role]);
    if (kind < Kind::wolf) prefetch_all(units.pursuit[slot], units.plan[slot]);
}

// Once those have come: what it reads of its target, which is most likely its nearest enemy.
THRONG_INLINE void prefetch_target(const World& world, Slot slot) {
    world.derived.ids.prefetch_slot_of(world.units.mind[slot].target);
    if (world.grids.known != BodyGrids::Known::enemies || world.grids.large.size() != 0) return;
    const Slot seen = world.grids.small.sightings().slot[world.grids.row_of[slot]];
    if (seen != no_slot) prefetch_all(world.derived.status[seen], world.units.ties[seen]);
}

// As decide_each(), for a roster of bodies.
template <class Decide>
void decide_each_without_routine(World& world, std::span<const Slot> roster, const Decide& decide) {
    constexpr size_t ahead = 6;
    const std::span<const Slot> wakeful = wakeful_of(world, roster);
    if (wakeful.empty()) return;
    const TurnToDecide turn(world, roster);
    const Kind kind = world.units.identity[roster[0]].kind;
    const auto place_in_roster = [&](size_t place) {
        if (wakeful.size() == roster.size()) return place;
        return static_cast<size_t>(std::lower_bound(roster.begin(), roster.end(), wakeful[place]) -
                                   roster.begin());
    };
    parallel_for(world.host.tasks, wakeful.size(), [&](size_t begin, size_t end, size_t /*part*/) {
        for (size_t first = begin; first < end; first += most_checked_at_once) {
            const std::span<const Slot> units =
                wakeful.subspan(first, lesser(most_checked_at_once, end - first));
            std::array<uint8_t, most_checked_at_once> places;
            const size_t count = list_deciders(world, units, places.data());
            size_t fetched = roster.size() > units_in_cache ? 0 : count;
            for (size_t n = 0; n < count; ++n) {
                for (; fetched < lesser(n + ahead, count); ++fetched)
                    prefetch_to_decide(world, kind, units[places[fetched]]);
                if (roster.size() > units_in_cache && kind < Kind::wolf && n + 2 < count)
                    prefetch_target(world, units[places[n + 2]]);
                decide(Agent(world, units[places[n]]), place_in_roster(first + places[n]));
            }
        }
    });
}

}  // namespace

void decide_by_goals(World& world, Briefing& briefing, BotBriefing& bots, const Steering& steering,
                     FlightIntents& flights) {
    const Rosters& rosters = world.rosters();
    wake_those_who_may_notice(world);
    // Sightings know nothing of large bodies.
    if (!world.dormancy.is_kept && world.grids.large.size() == 0 &&
        (!rosters.of(Kind::minion).empty() || !rosters.of(Kind::tower).empty()))
        sight_enemies(world);
    brief_minds(world, briefing);
    if (world.census().heroes != 0) brief_bots(world, bots);
    const Common common(world, briefing);

    // Calls take(decision, place) for each body that keeps to no routine.
    const auto give_turns = [&](std::span<const Slot> roster, const auto& take) {
        decide_each_without_routine(world, roster, [&](Agent unit, size_t place) THRONG_INLINE_LAMBDA {
            if (!unit.is_alive()) return;
            unit.stir() = Stir::decided;
            if (is_busy_with_action(unit)) return;
            Decision decision{unit, unit.type(), common};
            decide_steadily(unit, [&]() THRONG_INLINE_LAMBDA { take(decision, place); });
            begin_routine(decision, bots);
        });
    };
    const auto give_flockers_turns = [&](std::span<const Slot> roster, const auto& take) {
        give_turns(roster,
                   [&, forces = part_for(world, roster, steering.forces)](Decision& decision, size_t place) {
                       decision.force = forces[place];
                       take(decision, place);
                   });
    };
    const auto take_plain_turn = [](Decision& decision, size_t /*place*/) { take_turn(decision); };

    give_turns(rosters.of(Kind::hero), [&](Decision& decision, size_t /*place*/) {
        take_heros_turn(decision, bots);
        if (!decision.type.abilities.empty() && is_thinking(decision.unit, bots))
            goals::use_abilities(decision);
    });
    for (const Kind kind : {Kind::minion, Kind::tower, Kind::monster})
        give_turns(rosters.of(kind), take_plain_turn);
    if (world.census().wolves != 0)
        give_flockers_turns(rosters.of(Kind::wolf),
                            [](Decision& decision, size_t /*place*/) { take_wolfs_turn(decision); });
    for_each_boid_type(world, [&](const UnitType& type, std::span<const Slot> roster) {
        if (!type.flies) return give_flockers_turns(roster, take_plain_turn);
        if (type.drifts) return;
        flights.resize(rosters.slots.size());
        const std::span<const Vec3> forces = part_for(world, roster, steering.forces);
        const std::span<Vec3> velocities = part_for(world, roster, flights);
        const auto decide = [&, forces, velocities](Agent unit, size_t place) THRONG_INLINE_LAMBDA {
            velocities[place] = Vec3(0);
            if (is_busy_with_action(unit)) return;
            Decision decision{unit, unit.type(), common, forces[place]};
            decide_steadily(unit,
                            [&]() THRONG_INLINE_LAMBDA { velocities[place] = take_fliers_turn(decision); });
        };
        decide_each(world, world.host.tasks, roster, decide,
                    [&world](Slot soon) { prefetch_leader(world, soon); });
    });
    if (world.rules->minds.counts_shots) share_out_swings(world, common, briefing);
    if (rosters.bodies.empty()) return;
    world.scratch.stirred.fill(world.scratch.stirs, world.units.size());
    let_rest(world);
}

}  // namespace throng

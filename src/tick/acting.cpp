#include "tick/acting.hpp"

#include <tuple>
#include <utility>

#include "actions/casting.hpp"
#include "actions/launches.hpp"
#include "combat/damage.hpp"
#include "motion/ground.hpp"
#include "motion/sleep.hpp"
#include "tick/building.hpp"
#include "tick/commands.hpp"
#include "tick/game_verbs.hpp"
#include "tick/opening.hpp"
#include "world/triggers.hpp"

namespace throng {
namespace {

// An area reaches all sorts, so an action that does not suit its unit is passed over in silence.
bool is_worth_reporting(Refusal refusal) {
    switch (refusal) {
        case Refusal::unit_is_dead:
        case Refusal::unit_is_alive:
        case Refusal::wrong_kind:
        case Refusal::wrong_other:
        case Refusal::is_crystal:
        case Refusal::cannot_move:
        case Refusal::cannot_attack:
        case Refusal::not_tamed:
        case Refusal::no_such_stat:
        case Refusal::no_such_counter: return false;
        default: return true;
    }
}

ActiveEffect* find_effect(Unit unit, EffectHandle effect) {
    for (ActiveEffect& active : unit.world().heap.view(unit.combat().effects)) {
        if (active.effect == effect) return &active;
    }
    return nullptr;
}

// One action with a command's verb: fills in what the command leaves to its scene, and carries that out.
class CommandAction {
public:
    CommandAction(Simulation& sim, const Action& action, const Scene& scene)
        : sim_(sim),
          action_(action),
          scene_(scene),
          self_(scene.trigger.self),
          command_(action.command),
          unit_(unit_in(sim, scene.trigger, action.on)),
          other_(unit_in(sim, scene.trigger, action.other != Role::none ? action.other : default_other())) {
        // What is born keeps the action's own tag.
        if (command_.verb != Verb::spawn && command_.verb != Verb::breed) command_.tag = sim.events.cause();
        command_.other.id = id_in(action.other);
        command_.birth.leader.id = id_in(action.leader);
    }

    // What must be paid is not, if there is nobody who could.
    Refusal run() {
        const Refusal refusal = attempt();
        return command_.must_pay && refusal != Refusal::none ? Refusal::cannot_pay : refusal;
    }

private:
    using Shape = std::tuple<Vec3, float, bool>;
    // For a role that no unit has. With an id of 0, the command would name none and go ahead.
    static constexpr Id nobody = UINT32_MAX;

    Refusal attempt() {
        if (action_.needs_unit && !unit_) return Refusal::no_such_unit;
        if (action_.needs_unit && is_dying(unit_) && !holds_for_dead()) return Refusal::unit_is_dead;
        if (command_.verb == Verb::damage) return strike();
        if (command_.verb == Verb::signal) return signal();
        fill_in();
        const Unit unit = action_.needs_unit ? unit_ : Unit();
        const auto shape = [&] {
            return unit ? std::tuple(unit.position(), unit.radius(), unit.is_alive()) : Shape();
        };
        const Shape before = shape();
        if (may_resize_summons()) sim_.acting.whereabouts.forget();
        const Refusal refusal = command_.verb == Verb::add_effect ? add_effect_from_next_tick() : obey(unit);
        if (shape() != before) sim_.acting.whereabouts.note_change(unit.slot());
        if (command_.other.id == nobody) command_.other.id = 0;
        if (is_worth_reporting(refusal)) reject(sim_, command_, unit, other_, refusal);
        return refusal;
    }

    Refusal obey(Unit unit) { return carry_out(sim_, command_, sim_.rules->play.heap, unit, other_); }

    // Units have decided by now, and effects have healed and hurt. So this tick counts towards neither the
    // effect's time nor a new one's first period.
    Refusal add_effect_from_next_tick() {
        const bool is_new = find_effect(unit_, command_.effect) == nullptr;
        if (command_.duration > 0) ++command_.duration;
        const Refusal refusal = obey(unit_);
        if (ActiveEffect* added = is_new ? find_effect(unit_, command_.effect) : nullptr) {
            if (added->heal_at != 0) ++added->heal_at;
            if (added->damage_at != 0) ++added->damage_at;
        }
        return refusal;
    }

    [[nodiscard]] Role default_other() const {
        const Verb verb = command_.verb;
        const bool has_source =
            verb == Verb::damage || verb == Verb::heal || verb == Verb::add_effect || verb == Verb::knockback;
        return has_source ? Role::self : Role::none;
    }

    [[nodiscard]] Id id_in(Role role) const {
        if (role == Role::none) return 0;
        const Id id = role == Role::self ? self_.id : scene_.trigger.aim.target;
        return id != 0 ? id : nobody;
    }

    [[nodiscard]] bool holds_for_dead() const {
        return command_.verb == Verb::add_gold || command_.verb == Verb::add_xp || command_.counter != 0;
    }

    // They follow an owner to another team, or lose one that is gone, and teams' tables may differ.
    [[nodiscard]] bool may_resize_summons() const {
        if (sim_.rules->table_sets.size() == 1) return false;
        const Verb verb = command_.verb;
        const bool any_is_behind = !sim_.scratch.turned.empty() || !sim_.scratch.departures.slots.empty();
        return (verb == Verb::set_team && sim_.census().summons + sim_.census().wolves != 0) ||
               (verb == Verb::spawn && any_is_behind);
    }

    [[nodiscard]] Team team_it_is_on() const {
        if (unit_) return unit_.team();
        return action_.on == Role::self ? self_.team : scene_.trigger.aim.team;
    }

    // The blow is that of `self` even if it is gone.
    Refusal strike() {
        const bool is_own = action_.other != Role::target;
        const Actor source = is_own ? self_ : (other_ ? actor_of(other_) : Actor());
        sim_.hits.blows.push_back({.source = source.id,
                                   .payee = source.payee,
                                   .victim = unit_.id(),
                                   .team = source.team,
                                   .by_hero = source.id != 0 && source.id == source.payee,
                                   .type = command_.damage_type,
                                   .amount = command_.amount,
                                   .tag = command_.tag});
        return Refusal::none;
    }

    Refusal signal() {
        const Aim& aim = scene_.trigger.aim;
        const bool is_about_self = action_.on == Role::self || !unit_;
        if (!command_.has_position) command_.position = aim.point;
        const Role other =
            action_.other != Role::none ? action_.other : (is_about_self ? Role::target : Role::self);
        send_signal(sim_, command_, sim_.rules->play.heap, is_about_self ? self_ : actor_of(unit_),
                    other == Role::self ? self_.id : aim.target);
        return Refusal::none;
    }

    void place_at(Vec3 point) {
        if (!std::exchange(command_.has_position, true)) command_.position = point;
    }

    void fill_in_spawn() {
        Birth& birth = command_.birth;
        place_at(point_of(sim_, scene_.trigger, action_.on));
        if (action_.other != Role::none) return;
        if (!action_.names_team) birth.team = self_.team;
        if (birth.kind == Kind::minion && birth.lane == 0) birth.lane = self_.lane;
    }

    // Away from what reached it, or else from `self`. A pull brings it no farther than there.
    void fill_in_knockback() {
        Vec2 away = flat(unit_.position() - scene_.origin);
        if (length_squared(away) < negligible_squared)
            away = flat(unit_.position() - point_of(sim_, scene_.trigger, Role::self));
        const float distance = greater(action_.distance, -length_of(away));
        place_at(lifted(direction_of(away, -flat(unit_.motion().heading)) * distance) + 0.0F);
    }

    void fill_in() {
        const Vec3 aim = scene_.trigger.aim.point;
        switch (command_.verb) {
            case Verb::spawn: return fill_in_spawn();
            case Verb::knockback: return fill_in_knockback();
            case Verb::move: return place_at(aim);
            case Verb::place:
                place_at(aim);
                command_.position = nearest_free_spot(unit_, command_.position);
                return;
            default: break;
        }
        if (action_.names_team) return;
        if (command_.verb == Verb::end_match) command_.winner = self_.team;
        if (command_.verb == Verb::set_team) command_.birth.team = self_.team;
        if (command_.counter != 0) command_.birth.team = team_it_is_on();
    }

    Simulation& sim_;
    const Action& action_;
    const Scene& scene_;
    const Actor& self_;
    Command command_;
    Unit unit_;
    Unit other_;
};

// What these set off in turn waits for the next call, so no chain of triggers is endless.
void run_triggers(Simulation& sim, Performance& performance, bool with_casts) {
    ActionScratch& scratch = sim.acting;
    for (const Trigger& trigger : sim.triggers) scratch.running.push_back({trigger});
    sim.triggers.clear();
    if (with_casts) {
        finish_windups(sim, scratch);
        scratch.running.insert(scratch.running.end(), scratch.due.begin(), scratch.due.end());
        scratch.due.clear();
        advance_launches(performance);
    }
    for (const DueActions& due : scratch.running) performance.perform(due);
    scratch.running.clear();
}

Actor striker_of(Simulation& sim, const Blow& blow, UnitView victim) {
    const Unit source = find_unit(sim, blow.source);
    if (source && source.team() == blow.team) return actor_of(source);
    return {.id = blow.source,
            .payee = blow.payee,
            .type = blow.on_hit,
            .team = blow.team,
            .position = victim.position()};
}

// For the blows that have landed so far.
void run_on_hit(Simulation& sim, Performance& performance) {
    for (size_t index = 0, landed = sim.hits.claims.size(); index < landed; ++index) {
        const Blow blow = sim.hits.blows[index];
        if (blow.on_hit == 0) continue;
        const UnitView victim = find_any(sim, blow.victim);
        performance.perform({{Occasion::hit, blow.on_hit, striker_of(sim, blow, victim), aim_at(victim)}});
    }
}

void clean_up_after_actions(Simulation& sim) {
    forget_blows_on_removed(sim, sim.hits);
    review_sleep_of_newcomers(sim);
    settle(sim);
    clean_up_after_commands(sim);
    make_room_for_rest_of_tick(sim);
}

}  // namespace

void act_and_land_blows(Simulation& sim) {
    const AllocationRule with_a_backup(true);
    const auto obey = [&sim](const Action& action, const Scene& scene) {
        return CommandAction(sim, action, scene).run();
    };
    // The commands' quarrels are settled, and units have chosen targets since.
    const bool was_realigned = sim.realignment.has_begun;
    sim.realignment.clear();
    Performance performance(sim, sim.acting, obey);
    run_triggers(sim, performance, true);
    land_blows(sim, sim.hits);
    run_on_hit(sim, performance);
    if (!sim.triggers.empty()) run_triggers(sim, performance, false);
    land_blows(sim, sim.hits);
    if (std::exchange(sim.acting.has_acted, false)) clean_up_after_actions(sim);
    sim.realignment.has_begun |= was_realigned;
}

void set_off_on_death(Unit victim, const Blow& blow) {
    if (victim.type().on_death.empty()) return;
    const UnitView killer = find_unit(victim.world(), blow.source);
    queue_trigger(victim.world(),
                  {Occasion::death, victim.identity().type, actor_of(victim),
                   Aim{blow.source, blow.team, killer ? killer.position() : victim.position()}});
}

}  // namespace throng

// Whom a tower shoots, and whom a mind finds, against a look at every unit.
#include <tuple>

#include "combat/attacks.hpp"
#include "goals/searching.hpp"
#include "minds/pursuit.hpp"
#include "support/brute_force.hpp"
#include "support/catch.hpp"
#include "support/melee.hpp"
#include "twins/grounds.hpp"
#include "twins/playing.hpp"

namespace test {
namespace {

using namespace throng;
using throng::UnitView;

Id id_of(UnitView unit) { return unit ? unit.id() : 0; }

// With no scope, marks, grids or list of grudges.
template <class Accepts>
UnitView plainly_sought(UnitView unit, const Briefing& briefing, const Quest& quest, const Accepts& accepts) {
    UnitView best;
    std::tuple<double, float> least;
    for (const UnitView other : brute::units_of(unit.world())) {
        if (other == unit || !brute::is_awake(other)) continue;
        const std::optional<float> gap = gap_within(unit, other, quest.sight);
        if (!gap || (quest.intention == Intention::harm && !can_be_fought(other)) ||
            !matches(quest.filters, unit, other, quest.intention) || !accepts(other))
            continue;
        double rank = 0;
        if (quest.pick == Pick::weakest) rank = static_cast<double>(other.combat().hp);
        if (quest.pick == Pick::strongest) rank = -static_cast<double>(other.combat().hp);
        if (quest.pick == Pick::first) rank = briefing.way_left[other.slot()];
        if (best && std::tuple(rank, *gap) >= least) continue;
        best = other;
        least = {rank, *gap};
    }
    return best;
}

bool is_of_class(UnitView tower, UnitView enemy, TargetClass wanted) {
    const bool is_owned = enemy.ties().owner != 0;
    if (enemy.kind() == Kind::minion)
        return wanted == (is_owned ? TargetClass::summons : TargetClass::minions);
    if (enemy.kind() != Kind::hero) return enemy.kind() != Kind::tower && wanted == TargetClass::summons;
    const Hero& hero = enemy.hero();
    const Tick angered_until = tower.team() == Team::blue ? hero.angered_blue_until : hero.angered_red_until;
    return wanted == TargetClass::heroes ||
           (wanted == TargetClass::attacking_heroes && tower.world().tick <= angered_until);
}

struct Choice {
    Id target = 0;
    size_t rule = 0;  // or class, from 0
};

Choice choice_by_class(UnitView tower) {
    const auto& classes = tower.type().priority;
    for (size_t place = 0; place < classes.size(); ++place) {
        const Id found =
            brute::nearest_to(tower.world(), tower, tower.stats().attack_range, true, [&](UnitView other) {
                return brute::relation_of(tower, other) == Relation::enemy && brute::can_be_targeted(other) &&
                       is_of_class(tower, other, classes[place]);
            });
        if (found != 0) return {found, place};
    }
    return {};
}

Choice choice_by_rules(UnitView tower, const Briefing& briefing) {
    const std::span<const TargetRule> rules = tower.type().targets;
    for (size_t place = 0; place < rules.size(); ++place) {
        const TargetRule& rule = rules[place];
        if (rule.when && !holds(*rule.when, tower)) continue;
        const Quest quest{rule.who, sight_of(tower, rule.within), Intention::harm, rule.pick};
        const UnitView found =
            plainly_sought(tower, briefing, quest, [&](UnitView other) { return can_hit_now(tower, other); });
        if (found) return {found.id(), place};
    }
    return {};
}

bool is_free_to_choose(UnitView unit) {
    return unit.kind() == Kind::tower && brute::is_body(unit) && can_attack(unit) && is_ready(unit) &&
           unit.mind().strike_at == 0 && unit.mind().order == Order::none;
}

// They shoot on most ticks, and do little harm. One reaches past the range at which all sight their enemies.
constexpr const char* towers = R"(
    {"kind": "tower", "team": "blue", "count": 3, "spread": [24, 0, 24], "stats": {"attack_speed": 20, "damage": 0.1, "windup": 0, "attack_range": 4}},
    {"kind": "tower", "team": "red", "count": 3, "spread": [24, 0, 24], "stats": {"attack_speed": 20, "damage": 0.1, "windup": 0, "attack_range": 2.5}},
    {"kind": "tower", "team": "red", "position": [15, 0, 15], "stats": {"attack_speed": 20, "damage": 0.1, "windup": 0, "attack_range": 21}},
    {"kind": "hero", "team": "blue", "control": "bot", "count": 3, "spread": [12, 0, 12]},)";

TEST_CASE("a tower chooses whom a look at every unit would") {
    const size_t ground = GENERATE(range<size_t>(0, ground_count));
    std::set<size_t> rules_used;
    for (const Melee& size :
         {Melee{.each = 2, .side = 20, .ticks = 45}, Melee{.each = 17, .side = 30, .ticks = 5}}) {
        Melee melee = size;
        melee.more_units = towers;
        melee.more_keys = keys_of_ground(ground);
        play(scenario_of(melee, 3), melee.ticks, [&](const World& world) {
            const OwnedSimulation copy = about_to_decide(world);
            brief_minds(*copy, copy->briefing);
            std::vector<std::pair<Slot, Choice>> expected;
            for (const UnitView unit : brute::units_of(*copy)) {
                if (!is_free_to_choose(unit)) continue;
                expected.emplace_back(unit.slot(), world.rules->behaviour == 1
                                                       ? choice_by_class(unit)
                                                       : choice_by_rules(unit, copy->briefing));
            }
            behaviour_of(*copy).decide(*copy);
            for (const auto& [slot, choice] : expected) {
                CAPTURE(ground, melee.each, world.tick, slot);
                REQUIRE(UnitView(*copy, slot).mind().target == choice.target);
                if (choice.target != 0) rules_used.insert(choice.rule);
            }
        });
    }
    CHECK(rules_used.size() >= 3);
}

// Between them they have each scope, each pick, and each sort of grudge.
constexpr const char* creatures = R"("monsters": {
    "jackal": {"extends": "zombie", "targets": [
        {"who": {"hurt": ["self", "pack"]}}, {"who": {"hurt_by": "self"}, "pick": "strongest"},
        {"who": {"kind": "boid"}, "within": 6}, {"who": {"kind": "minion"}, "pick": "weakest", "within": 9},
        {"who": {"kind": "monster", "summon": false, "relation": "neutral"}, "within": 30}],
        "goals": [{"do": "flee", "from": {"kind": "tower"}, "within": 3}, {"do": "fight"},
                  {"do": "approach", "to": {"kind": "boid", "flies": true}, "within": 25}]},
    "raven": {"extends": "zombie", "targets": [
        {"who": {"kind": "boid", "flies": true}, "pick": "weakest", "within": 7},
        {"who": {"kind": ["minion", "hero"]}, "pick": "first"}]}},)";

TEST_CASE("each rule and each goal of a mind finds whom a look at every unit would") {
    const size_t ground = GENERATE(range(first_ground_of_behaviour_2, ground_count));
    std::set<const Filters*> answered;
    for (const Melee& size :
         {Melee{.each = 2, .side = 12, .ticks = 48}, Melee{.each = 17, .side = 30, .ticks = 4}}) {
        Melee melee = size;
        melee.more_units = R"({"kind": "monster", "type": "jackal", "count": 4, "spread": [12, 0, 12]},
                              {"kind": "monster", "type": "raven", "count": 2, "spread": [12, 0, 12]},)";
        if (melee.each > 2)
            melee.more_units +=
                R"({"kind": "boid", "type": "aerial", "count": 150, "position": [0, 9, 0], "spread": [30, 4, 30]},)";
        melee.more_keys = keys_of_ground(ground);
        melee.more_tables = creatures;
        answered.clear();
        play(scenario_of(melee, 4), melee.ticks, [&](const World& world) {
            if (world.tick % 4 != 0) return;
            const OwnedSimulation copy = about_to_decide(world);
            sight_enemies(*copy);
            brief_minds(*copy, copy->briefing);
            const auto compare = [&](UnitView unit, const Quest& quest) {
                const auto accepts = [&](UnitView other) { return (other.id() + unit.id()) % 4 != 0; };
                const Id expected = id_of(plainly_sought(unit, copy->briefing, quest, accepts));
                CAPTURE(ground, melee.each, world.tick, unit.id(), unit.type().name);
                REQUIRE(id_of(seek(unit, copy->briefing, quest, accepts)) == expected);
                if (expected != 0) answered.insert(&quest.filters);
            };
            for (const UnitView unit : brute::units_of(*copy)) {
                if (!brute::is_awake(unit)) continue;
                for (const TargetRule& rule : unit.type().targets)
                    compare(unit, {rule.who, sight_of(unit, rule.within), Intention::harm, rule.pick});
                for (const Goal& goal : unit.type().goals) {
                    if (!goal.whom.any.empty()) compare(unit, {goal.whom, sight_of(unit, goal.within)});
                }
            }
        });
        CHECK(answered.size() >= 8);
    }
}

}  // namespace
}  // namespace test

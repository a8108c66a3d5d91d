#include "twins/compare.hpp"

#include <memory>
#include <utility>

#include "base/float_mode.hpp"
#include "combat/targets.hpp"
#include "flocks/elections.hpp"
#include "flocks/flocker.hpp"
#include "flocks/steering.hpp"
#include "math/random.hpp"
#include "motion/walking.hpp"
#include "record/hash.hpp"
#include "scenario/load.hpp"
#include "support/brute_force.hpp"
#include "tick/behaviours.hpp"
#include "tick/opening.hpp"
#include "tick/restore.hpp"
#include "tick/step.hpp"
#include "twins/playing.hpp"

namespace test {
namespace {

using namespace throng;

// By slot.
struct Answers {
    explicit Answers(const World& world)
        : pushes(world.units.size(), Vec2(0)),
          forces(world.units.size(), Vec3(0)),
          enemies(world.units.size()),
          others(world.units.size()),
          crowds(world.units.size()),
          neighbours(world.units.size()) {}

    std::vector<Vec2> pushes;
    std::vector<Vec3> forces;
    std::vector<Id> enemies;
    std::vector<Id> others;
    std::vector<uint8_t> crowds;
    std::vector<uint64_t> neighbours;  // a digest of them all
    std::vector<Id> leaders;
};

// What a unit is asked. It changes from unit to unit and from tick to tick.
struct Question {
    Question(const World& world, UnitView unit) {
        constexpr std::array ranges{0.0F, 0.5F, 1.5F, 4.5F, 8.0F, 16.0F, 40.0F, 200'000.0F};
        const uint64_t bits = mixed(unit.id() + (static_cast<uint64_t>(world.tick) << 32U));
        range = ranges[bits % ranges.size()];
        inclusive = (bits >> 8U) % 2 == 0;
        sort = static_cast<size_t>((bits >> 12U) % 6);
        ring = static_cast<float>((bits >> 16U) % 3) * 2;
        goal = world.units.motion[static_cast<size_t>((bits >> 20U) % world.units.size())].position;
    }

    [[nodiscard]] Search search_for_others() const {
        const std::array<Marks, 6> marks{mark::enemy, mark::prey, mark::stray,
                                         mark::tower, mark::ally, mark::neutral};
        return {range, marks[sort], inclusive};
    }

    // The twin of those marks.
    [[nodiscard]] bool wants(UnitView unit, UnitView other) const {
        if (sort == 3) return other.kind() == Kind::tower;
        if (sort == 0) return is_enemy(unit, other);
        if (!brute::can_be_targeted(other)) return false;
        if (sort == 4) return brute::relation_of(unit, other) == Relation::ally;
        if (sort == 5) return brute::relation_of(unit, other) == Relation::neutral;
        if (sort == 2) return other.kind() == Kind::monster && other.ties().owner == 0;
        return other.kind() == Kind::hero || (other.kind() == Kind::wolf && other.ties().owner != 0);
    }

    static bool is_enemy(UnitView unit, UnitView other) {
        return brute::relation_of(unit, other) == Relation::enemy && brute::can_be_targeted(other);
    }

    [[nodiscard]] uint64_t digest_if_near(Vec3 position, float radius, Id id) const {
        return ground_distance_squared(position, goal) <= squared(range + radius) ? mixed(id) : 0;
    }

    static bool accepts(UnitView other) { return other.id() % 3 != 0; }

    float range;
    bool inclusive;
    size_t sort;
    float ring;
    Vec3 goal;
};

bool has_soft_bodies(const World& world) { return world.rules->behaviour == 1; }

Answers ask_twins(const World& world) {
    Answers answers(world);
    for (const UnitView unit : brute::units_of(world)) {
        const Slot slot = unit.slot();
        if (brute::is_awake(unit) && (unit.kind() == Kind::boid || unit.kind() == Kind::wolf))
            answers.forces[slot] = brute::steering_on(world, unit);
        if (!brute::is_body(unit)) continue;
        const Question asked(world, unit);
        if (has_soft_bodies(world)) answers.pushes[slot] = brute::push_on(world, unit);
        for (const UnitView other : brute::units_of(world)) {
            if (brute::is_body(other))
                answers.neighbours[slot] +=
                    asked.digest_if_near(other.position(), other.radius(), other.id());
        }
        answers.crowds[slot] = brute::is_crowded_out(world, unit, asked.goal, asked.ring);
        if (unit.kind() == Kind::boid) continue;
        answers.enemies[slot] =
            brute::nearest_to(world, unit, asked.range, asked.inclusive,
                              [&](UnitView other) { return Question::is_enemy(unit, other); });
        answers.others[slot] = brute::nearest_to(
            world, unit, asked.range, asked.inclusive,
            [&](UnitView other) { return asked.wants(unit, other) && Question::accepts(other); });
    }
    answers.leaders = brute::leaders_after_election(world);
    return answers;
}

// On a copy, since an election changes the world.
std::vector<Id> elect_on_copy(const World& world) {
    Simulation copy(world.scenario, world.host);
    copy_world(copy, world);
    copy.tick = 1;
    hold_elections(copy, copy.elections);
    std::vector<Id> leaders;
    for (const Ties& ties : copy.units.ties) leaders.push_back(ties.leader);
    return leaders;
}

Answers ask_library(Simulation& world) {
    Answers answers(world);
    make_room_for_next_tick(world);
    behaviour_of(world).feel_bodies(world);
    measure_steering(world, world.steering);
    sight_enemies(world);
    const auto read_forces = [&](std::span<const Slot> slots) {
        for (size_t n = 0; n < slots.size(); ++n)
            answers.forces[slots[n]] = part_for(world, slots, world.steering.forces)[n];
    };
    read_forces(world.rosters().of(Kind::wolf));
    for_each_boid_type(world,
                       [&](const UnitType& /*type*/, std::span<const Slot> slots) { read_forces(slots); });
    const auto id_of = [](UnitView unit) { return unit ? unit.id() : 0; };
    for (const UnitView unit : brute::units_of(world)) {
        if (!brute::is_body(unit)) continue;
        const Slot slot = unit.slot();
        const Question asked(world, unit);
        answers.pushes[slot] = std::exchange(world.scratch.contacts[slot].push, Vec2(0));
        for_each_body_near(world, asked.goal, asked.range, mark::body, [&](const Body& body) {
            answers.neighbours[slot] += asked.digest_if_near(body.position, body.radius, body.id);
        });
        answers.crowds[slot] = is_crowded_out(unit, asked.goal, asked.ring);
        if (unit.kind() == Kind::boid) continue;
        answers.enemies[slot] = id_of(nearest(unit, {asked.range, mark::enemy, asked.inclusive}, anyone));
        answers.others[slot] = id_of(nearest(unit, asked.search_for_others(), Question::accepts));
    }
    answers.leaders = elect_on_copy(world);
    return answers;
}

// Floats are equal only if their bits are, but for the sign of zero.
std::string first_difference(const World& world, const Answers& plain, const Answers& fast) {
    std::string found;
    const auto look = [&](const char* what, auto list) {
        const auto& expected = plain.*list;
        const auto slot =
            std::mismatch(expected.begin(), expected.end(), (fast.*list).begin()).first - expected.begin();
        if (found.empty() && slot != std::ssize(expected))
            found = what + (" of unit " + std::to_string(world.units.identity[static_cast<size_t>(slot)].id));
    };
    look("the push", &Answers::pushes);
    look("F", &Answers::forces);
    look("the nearest enemy", &Answers::enemies);
    look("the nearest of a class", &Answers::others);
    look("the crowd", &Answers::crowds);
    look("the neighbours", &Answers::neighbours);
    look("the leader", &Answers::leaders);
    return found;
}

void tally(const World& world, const Answers& answers, Comparison& comparison) {
    for (size_t slot = 0; slot < world.units.size(); ++slot) {
        comparison.pushes += is_zero(answers.pushes[slot]) ? 0 : 1;
        comparison.forces += is_zero(answers.forces[slot]) ? 0 : 1;
        comparison.targets += answers.enemies[slot] != 0 && answers.others[slot] != 0 ? 1 : 0;
        comparison.crowds += answers.crowds[slot];
        comparison.votes += answers.leaders[slot] != world.units.ties[slot].leader ? 1 : 0;
    }
}

}  // namespace

Comparison compare_with_twins(const std::string& scenario, int ticks) {
    const StrictFloats strict;
    const std::shared_ptr<const Rules> rules = load_rules(scenario);
    const std::unique_ptr<Simulation> unasked = make_world(rules, Simd::best);
    const std::unique_ptr<Simulation> forgetful = make_world(rules, Simd::best);
    std::vector<std::unique_ptr<Simulation>> asked;
    for (const Simd simd : every_simd) {
        if (is_available(simd)) asked.push_back(make_world(rules, simd));
    }

    Comparison comparison;
    const auto differs = [&](const World& world, const std::string& what) {
        comparison.difference = what + " at tick " + std::to_string(world.tick) + " on SIMD path " +
                                std::to_string(static_cast<int>(world.host.simd));
        return comparison;
    };
    while (unasked->tick < ticks) {
        const Answers plain = ask_twins(*unasked);
        tally(*unasked, plain, comparison);
        step(*unasked);
        const uint64_t hash = hash_of(*unasked);
        for (const std::unique_ptr<Simulation>& world : asked) {
            const std::string what = first_difference(*world, plain, ask_library(*world));
            if (!what.empty()) return differs(*world, what);
            step(*world);
            if (hash_of(*world) != hash) return differs(*world, "the hash");
        }
        derive_all(*forgetful);
        step(*forgetful);
        if (hash_of(*forgetful) != hash) return differs(*forgetful, "the hash without caches");
    }
    return comparison;
}

}  // namespace test

// Searches by relation against a plain loop, and what many teams cost in tables.
#include <random>

#include "combat/targets.hpp"
#include "scenario/load.hpp"
#include "support/catch.hpp"
#include "support/fill.hpp"
#include "tick/step.hpp"

namespace throng {
namespace {

using test::fill;

std::string name_of_team(size_t team) {
    return team < 3 ? std::array{"none", "blue", "red"}[team]
                    : fill("t$1", 1000.0 + static_cast<double>(team));
}

// A crowd of random teams on a grid of half units, so that distances are often equal, and random relations.
class Battlefield {
public:
    Battlefield(size_t teams, int units)
        : teams_(teams), relations_((teams + 1) * (teams + 1), Relation::enemy) {
        std::string names;
        for (size_t team = 3; team <= teams; ++team) names += fill(R"("$1": {},)", name_of_team(team));
        std::string list;
        const auto side = static_cast<size_t>(units < 100 ? 50 : 120);
        for (int n = 0; n < units; ++n) {
            const double x = static_cast<double>(below(side)) / 2;
            const double z = static_cast<double>(below(side)) / 2;
            list += fill(R"({"kind": "$1", "team": "$2", "position": [$3, 0, $4]},)",
                         n % 9 == 0 ? "tower" : "minion", name_of_team(below(teams + 1)), x, z);
        }
        sim.emplace(load_rules(fill(R"({"behaviour": 2, "teams": {$1}, "units": [$2]})", names, list)),
                    Host{});
        populate(*sim, 1);
    }

    void change_relations(size_t count) {
        for (; count > 0; --count) {
            const size_t team = 1 + below(teams_);
            const size_t other = 1 + (team + below(teams_ - 1)) % teams_;
            const auto relation = static_cast<Relation>(below(3));
            relations_[team * (teams_ + 1) + other] = relations_[other * (teams_ + 1) + team] = relation;
            make_room(sim->relation_changes, sim->relation_changes.size() + 1);
            set_relation(*sim, team_at(team), team_at(other), relation);
        }
    }

    [[nodiscard]] Id plain_nearest(UnitView unit, float range, Relation wanted) const {
        Id best = 0;
        float least = 0;
        for_each_unit(*sim, [&](UnitView other) {
            const float distance_squared = ground_distance_squared(unit.position(), other.position());
            const float gap = gap_squared(distance_squared, other);
            if (other == unit || relation(unit, other) != wanted || (best != 0 && gap >= least)) return;
            if (gap > range * range && !are_touching(distance_squared, unit, other)) return;
            best = other.id();
            least = gap;
        });
        return best;
    }

    std::optional<Simulation> sim;

private:
    size_t below(size_t count) { return dice_() % count; }

    [[nodiscard]] Relation relation(UnitView unit, UnitView other) const {
        const size_t team = index_of(unit.team());
        const size_t others = index_of(other.team());
        if (team == 0 || others == 0) return Relation::neutral;
        return team == others ? Relation::ally : relations_[team * (teams_ + 1) + others];
    }

    size_t teams_;
    std::vector<Relation> relations_;
    std::mt19937 dice_{7};
};

std::string teams_with(int count, std::string_view keys) {
    std::string teams;
    for (int team = 0; team < count; ++team) teams += fill(R"("t$1": {$2},)", team, fill(keys, team + 1));
    return teams;
}

}  // namespace

TEST_CASE("the nearest enemy, ally and neutral are those that a plain loop finds") {
    // Badges have one bit up to 21 teams, and two up to 210. Up to 160 bodies share one cell.
    const size_t teams = GENERATE(2U, 3U, 21U, 22U, 210U, 255U);
    Battlefield field(teams, GENERATE(60, 220));
    size_t found = 0;
    for (const size_t changes : {size_t{0}, size_t{1}, teams, teams * teams / 2}) {
        field.change_relations(changes);
        sight_enemies(*field.sim);
        for_each_unit(*field.sim, [&](UnitView unit) {
            const float range = std::array{1.0F, 4.5F, 16.0F, 40.0F}[(unit.id() + changes) % 4];
            for (const Relation relation : {Relation::enemy, Relation::ally, Relation::neutral}) {
                const UnitView near = nearest(unit, {range, mark::of(relation)}, anyone);
                const Id id = near ? near.id() : 0;
                found += id != 0 ? 1 : 0;
                if (id != field.plain_nearest(unit, range, relation))
                    FAIL(teams << " teams, " << changes << " changes, unit " << unit.id());
            }
        });
    }
    CHECK(found > 100);
}

TEST_CASE("where each team is against all, no mask matches a friend") {
    const Battlefield field(GENERATE(22U, 255U), 1);
    const Diplomacy& diplomacy = field.sim->derived.diplomacy;
    size_t wrong = 0;
    for (size_t team = 1; team < field.sim->rules->teams.size(); ++team) {
        for (size_t other = 1; other < field.sim->rules->teams.size(); ++other) {
            const bool matches =
                (diplomacy.bits(team_at(team)).enemies & diplomacy.bits(team_at(other)).badge) != 0;
            wrong += matches == (team == other) ? 1 : 0;
        }
    }
    CHECK(wrong == 0);
}

TEST_CASE("teams share their tables unless those differ") {
    const auto sets = [](const std::string& teams) {
        return load_rules(fill(R"({"behaviour": 2, "teams": {$1}})", teams))->table_sets.size();
    };
    CHECK(sets(teams_with(253, "")) == 1);
    CHECK(sets(teams_with(253, R"("tables": {"minions": {"melee": {"hp": 5}}})")) == 2);
    CHECK(sets(teams_with(3, R"("tables": {"minions": {"melee": {"hp": $1}}})")) == 4);
}

}  // namespace throng

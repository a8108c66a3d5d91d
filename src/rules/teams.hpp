// A scenario's teams, and how they stand to each other.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "rules/limits.hpp"
#include "rules/vocabulary.hpp"

namespace throng {

inline constexpr Winner last_winner = winner_of(team_at(limits::teams));

struct Teams {
    // With Team::none, so one more than the last team's number.
    [[nodiscard]] size_t size() const { return names.size(); }
    [[nodiscard]] const std::string& name(Team team) const { return names[index_of(team)]; }
    // In a table of relations, which has a row and a column for each team.
    [[nodiscard]] size_t cell(Team team, Team other) const {
        return index_of(team) * size() + index_of(other);
    }
    [[nodiscard]] Relation starting_relation(Team team, Team other) const {
        return starting_relations[cell(team, other)];
    }

    std::vector<std::string> names;  // "none", "blue", "red", and then the rest by name
    std::vector<Relation> starting_relations;
    std::array<uint8_t, limits::teams + 1> table_set{};  // by team: its row of Rules::table_sets
};

}  // namespace throng

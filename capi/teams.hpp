// Teams and winners, between the library and the C API.
#pragma once

#include "arguments.hpp"
#include "rules/rules.hpp"

namespace throng::capi {

// Team::none, or a team of these rules.
inline Team team_in(const Rules& rules, uint32_t team, const char* name) {
    return enum_in(team, team_at(rules.teams.size() - 1), name);
}

inline uint32_t winner_out(Winner winner) {
    return winner > Winner::draw ? uint32_t{THRONG_WINNER_OTHER} : static_cast<uint32_t>(winner);
}

// "" for no team, and for one that the rules lack.
inline std::string_view team_name_or_blank(const Rules& rules, uint64_t team) {
    if (team == 0 || team >= rules.teams.size()) return {};
    return rules.teams.names[static_cast<size_t>(team)];
}

}  // namespace throng::capi

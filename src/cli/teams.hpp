// Teams and winners, by name.
#pragma once

#include <string>
#include <vector>

#include "api.hpp"

namespace throng::cli {

// By number, with "" for no team.
inline std::vector<std::string> team_names(const throng_rules* rules) {
    std::vector<std::string> names(get<throng_rules_info>(throng_rules_get_info, rules).team_count + 1);
    for (uint32_t team = 1; team < names.size(); ++team)
        names[team] = throng_rules_get_team_name(rules, team);
    return names;
}

// A team's name, "draw" or "none". `info` is a world's or a replay's.
template <class Info>
std::string winner_name(const throng_rules* rules, const Info& info) {
    return info.winning_team != THRONG_TEAM_NONE ? throng_rules_get_team_name(rules, info.winning_team)
                                                 : throng_winner_get_name(info.winner);
}

// The teams of the alliance that has won.
inline std::vector<uint32_t> winners_of(const throng_world* world, const throng_rules* rules) {
    std::vector<uint32_t> winners;
    const uint32_t count = get<throng_rules_info>(throng_rules_get_info, rules).team_count;
    for (uint32_t team = 1; team <= count; ++team) {
        if (get<throng_team_info>(throng_world_get_team, world, team).has_won != 0) winners.push_back(team);
    }
    return winners;
}

}  // namespace throng::cli

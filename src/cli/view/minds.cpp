#include "view/minds.hpp"

#include <array>

#include "teams.hpp"

namespace throng::cli {
namespace {

using Json = nlohmann::json;

const Json& member(const Json& object, const std::string& key) {
    static const Json none;
    return object.contains(key) ? object[key] : none;
}

}  // namespace

Json tables_and_teams_of(const throng_rules* rules) {
    const auto is_wanted = [](int depth, Json::parse_event_t event, const Json& key) {
        return depth != 1 || event != Json::parse_event_t::key || key == "tables" || key == "teams";
    };
    return Json::parse(get_text(throng_rules_get_json, rules), is_wanted);
}

const Json& row_of(const Json& tables, const throng_rules* rules, uint32_t type) {
    constexpr std::array by_kind{"", "minions", "towers", "heroes", "monsters", "wolves", "flocks"};
    const uint32_t kind = get<throng_type_info>(throng_rules_get_type_info, rules, type).kind;
    return member(member(tables, by_kind.at(kind)), throng_rules_get_type_name(rules, type));
}

Json mind_of(const Json& tables_and_teams, const throng_rules* rules, uint32_t type) {
    Json mind = {{"targets", Json::object()}, {"goals", Json::object()}};
    const std::vector<std::string> teams = team_names(rules);
    for (size_t team = 0; team < teams.size(); ++team) {
        const Json& holder = team == 0 ? tables_and_teams : member(tables_and_teams.at("teams"), teams[team]);
        const Json& row = row_of(member(holder, "tables"), rules, type);
        for (const char* key : {"targets", "goals"}) {
            if (row.contains(key)) mind[key][std::to_string(team)] = row[key];
        }
    }
    return mind;
}

}  // namespace throng::cli

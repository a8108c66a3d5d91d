// A scenario's `teams`: their names and relations, read and written.
#include <algorithm>
#include <map>

#include "scenario/readers.hpp"

namespace throng {
namespace {

// The keys that list teams. Any two that are in neither are enemies.
constexpr std::array<std::pair<std::string_view, Relation>, 2> listed_relations{
    {{"allies", Relation::ally}, {"neutral", Relation::neutral}}};

void add_team_names(Rules& rules, const Json& by_team) {
    const Words playing = names_of(Team{}).subspan(1);
    std::vector<std::string>& names = rules.teams.names;
    for (const Json& team : by_team.items) {
        if (std::find(names.begin() + 1, names.end(), team.key) != names.end()) continue;
        if (same_word(team.key, name_of(Team::none)) || same_word(team.key, name_of(Winner::draw)))
            throw Mistake(team, in_quotes(team.key) + " cannot name a team, since it stands for no team");
        const auto is_alike = [&](const std::string& name) { return same_word(name, team.key); };
        if (const auto alike = std::find_if(names.begin(), names.end(), is_alike); alike != names.end())
            throw Mistake(team, "another team is already called " + in_quotes(*alike));
        if (rules.behaviour == 1)
            throw Mistake(team,
                          unknown_word("team", team.key, playing) + ". " + needs_behaviour(team.key, 2));
        if (names.size() > limits::teams) {
            throw Mistake(
                team, "more teams than the limit of " + std::to_string(limits::teams) + ", with blue and red",
                Fault::over_limit);
        }
        names.push_back(team.key);
    }
}

void make_all_enemies(Teams& teams) {
    teams.starting_relations.assign(teams.size() * teams.size(), Relation::neutral);
    for (size_t team = 1; team < teams.size(); ++team) {
        for (size_t other = 1; other < teams.size(); ++other) {
            teams.starting_relations[teams.cell(team_at(team), team_at(other))] =
                team == other ? Relation::ally : Relation::enemy;
        }
    }
}

void relate(Rules& rules, Team team, const Json& name, Relation relation) {
    Teams& teams = rules.teams;
    const Team other = team_named(rules, name);
    if (other == team) throw Mistake(name, "expected another team, since each is always its own ally");
    const Relation so_far = teams.starting_relation(team, other);
    if (so_far != Relation::enemy && so_far != relation) {
        throw Mistake(name, in_quotes(teams.name(team)) + " and " + in_quotes(teams.name(other)) +
                                " are listed both as allies and as neutral");
    }
    teams.starting_relations[teams.cell(team, other)] = relation;
    teams.starting_relations[teams.cell(other, team)] = relation;
}

// Each pair is written once, under the later team.
Json earlier_teams_that_are(const Teams& teams, Team team, Relation relation) {
    Json names = Json::list();
    for (size_t other = 1; other < index_of(team); ++other) {
        if (teams.starting_relation(team, team_at(other)) == relation)
            names.items.push_back(Json::of_text(teams.names[other]));
    }
    return names;
}

}  // namespace

Team team_named(const Rules& rules, const Json& name) {
    const Team team = blaming(name, [&] { return find_team(rules, name.text); });
    if (team == Team::none) throw Mistake(name, "expected a team, but got none");
    return team;
}

void read_teams(Rules& rules, const Json& teams, const Json& bases) {
    const Words standing = names_of(Team{});
    std::vector<std::string>& names = rules.teams.names;
    names.assign(standing.begin(), standing.end());
    add_team_names(rules, teams);
    add_team_names(rules, bases);
    std::sort(names.begin() + std::ssize(standing), names.end());
    make_all_enemies(rules.teams);
    for (const Json& json : teams.items) {
        const Team team = find_team(rules, json.key);
        for (const auto& [key, relation] : listed_relations) {
            if (json[key].is(Json::Type::text)) relate(rules, team, json[key], relation);
            for (const Json& name : json[key].items) relate(rules, team, name, relation);
        }
    }
}

Json teams_to_json(const Rules& rules, const Json& tables) {
    const Teams& teams = rules.teams;
    std::map<uint8_t, Json> own_tables{{uint8_t{0}, Json()}};  // by set
    Json all = Json::object();
    for (size_t index = 1; index < teams.size(); ++index) {
        const Team team = team_at(index);
        Json json = Json::object();
        const auto [own, is_new] = own_tables.try_emplace(teams.table_set[index]);
        if (is_new) own->second = team_tables_to_json(rules, team, tables);
        if (!own->second.items.empty()) json.add("tables", own->second);
        for (const auto& [key, relation] : listed_relations) {
            Json names = earlier_teams_that_are(teams, team, relation);
            if (!names.items.empty()) json.add(key, std::move(names));
        }
        if (team > Team::red || !json.items.empty()) all.add(teams.name(team), std::move(json));
    }
    return all;
}

}  // namespace throng

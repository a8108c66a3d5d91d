#include <map>
#include <set>
#include <utility>

#include "scenario/readers.hpp"

namespace throng {
namespace {

template <class Waypoint>
std::vector<Leg> legs_through(Waypoint first, const Waypoint& end) {
    std::vector<Leg> legs{{.end = flat(*first), .height = first->y}};
    while (++first != end) {
        const Vec2 along = flat(*first) - legs.back().end;
        const float length = length_of(along);
        legs.push_back({flat(*first), along / length, length, legs.back().progress + length, first->y,
                        legs.back().height - first->y});
    }
    return legs;
}

// A team that is at neither end starts from the one that it is better disposed to, or else from the first.
void choose_directions(const Teams& teams, Lane& lane) {
    const auto goodwill = [&](Team team, Team end) {
        if (team == end) return 3;
        const Relation relation = teams.starting_relation(team, end);
        return relation == Relation::ally ? 2 : relation == Relation::neutral ? 1 : 0;
    };
    for (size_t team = 1; team < teams.size(); ++team)
        lane.backwards[team] = goodwill(team_at(team), lane.to) > goodwill(team_at(team), lane.from);
}

// One that is named may have no base: it then sends waves, and no crystal wins or loses for it.
Team read_end(const Rules& rules, const Json& map, const Json& lane, std::string_view key, Team usual) {
    if (const Json* name = lane.find(key)) return team_named(rules, *name);
    if (map["bases"].find(rules.teams.name(usual)) != nullptr) return usual;
    throw Mistake(lane, "missing key " + in_quotes(key) + ", which it needs since " +
                            rules.teams.name(usual) + " has no base");
}

void read_lanes(const Rules& rules, Map& map, const Json& source) {
    std::set<std::string> names;
    for (const Json& json : source["lanes"].items) {
        Lane& lane = map.lanes.emplace_back();
        lane.name = json["name"].text;
        if (!names.insert(lower_case(lane.name)).second) {
            throw Mistake(json["name"], "another lane is already called " + in_quotes(lane.name));
        }
        lane.from = read_end(rules, source, json, "from", Team::blue);
        lane.to = read_end(rules, source, json, "to", Team::red);
        if (lane.from == lane.to) {
            throw Mistake(
                value_to_blame(json["to"], json["from"]),
                "expected different teams at its ends, but both are " + in_quotes(rules.teams.name(lane.to)));
        }
        choose_directions(rules.teams, lane);
        for (const Team end : {lane.from, lane.to})
            map.holdings[index_of(end)].lanes.push_back(static_cast<LaneHandle>(map.lanes.size()));
        for (const Json& waypoint : json["waypoints"].items) {
            const Vec3 point = read_position(rules, waypoint);
            if (!lane.waypoints.empty() &&
                ground_distance_squared(point, lane.waypoints.back()) < negligible_squared) {
                throw Mistake(waypoint, "expected a waypoint that differs from the one before, on x or z");
            }
            lane.waypoints.push_back(point);
        }
        lane.legs = {legs_through(lane.waypoints.begin(), lane.waypoints.end()),
                     legs_through(lane.waypoints.rbegin(), lane.waypoints.rend())};
    }
}

// Those with no name of their own are blue_mid_outer, then blue_mid_outer_2, and so on.
void name_towers(const Rules& rules, Map& map, std::span<const Json* const> sources) {
    std::set<std::string> taken;
    for (const Json* json : sources) {
        const Json* name = json->find("name");
        if (name != nullptr && !taken.insert(name->text).second) {
            throw Mistake(*name, "another tower is already called " + in_quotes(name->text));
        }
    }
    std::map<std::string, int> last_numbers;  // by stem
    for (size_t i = 0; i < sources.size(); ++i) {
        MapTower& tower = map.towers[i];
        tower.name = (*sources[i])["name"].text;
        if (!tower.name.empty()) continue;
        const std::string place =
            tower.lane == 0 ? "crystal" : map.lanes[tower.lane - 1].name + '_' + rules.type(tower.type).name;
        const std::string stem = rules.teams.name(tower.team) + '_' + place;
        tower.name = stem;
        int& number = last_numbers.try_emplace(stem, 1).first->second;
        while (!taken.insert(tower.name).second) tower.name = stem + '_' + std::to_string(++number);
        if (!is_name(tower.name))
            throw Mistake(*sources[i], "its default name would be too long; give it a \"name\"");
    }
}

// The crystals come last, so that going backwards meets each tower after the one that it shelters.
void line_up_towers(Map& map) {
    std::map<std::pair<Team, LaneHandle>, uint32_t> behind;
    for (auto row = static_cast<uint32_t>(map.towers.size()); row-- > 0;) {
        MapTower& tower = map.towers[row];
        const Id crystal = map.holding(tower.team).crystal;
        const auto next =
            behind.try_emplace({tower.team, tower.lane}, crystal != 0 ? crystal - 1 : row).first;
        tower.shelters = std::exchange(next->second, row);
        if (tower.shelters != row) map.towers[tower.shelters].guards.push_back(row);
    }
}

// With none, only `end_match` or the time limit ends the match.
void require_two_bases(const Rules& rules, const Json& bases) {
    if (bases.items.size() >= 2 || (bases.items.empty() && rules.behaviour != 1)) return;
    const std::string_view missing = name_of(bases.find("blue") == nullptr ? Team::blue : Team::red);
    throw Mistake(bases, "missing key " + in_quotes(missing) + ": a map has two bases or more" +
                             (rules.behaviour == 1 ? "" : ", or none"));
}

}  // namespace

Vec3 read_position(const Rules& rules, const Json& json) {
    const Vec3 point = json.vector();
    if (kept_within(rules.bounds, point) != point) {
        const std::string what = json.serial == 0 ? "the map's point " : "";
        throw Mistake(json, what + one_line(json) + " is outside the bounds, " +
                                one_line(Json::of_vector(rules.bounds.min)) + " to " +
                                one_line(Json::of_vector(rules.bounds.max)));
    }
    return point;
}

void read_map(Rules& rules, const Json& json) {
    Map& map = rules.backdrop->map.emplace();
    map.holdings.resize(rules.teams.size());
    require_two_bases(rules, json["bases"]);
    read_lanes(rules, map, json);

    std::vector<const Json*> sources;
    const auto add_tower = [&](const Json& source, Team team, LaneHandle lane) {
        const Json* type = source.find("type");
        MapTower& tower = map.towers.emplace_back();
        tower.team = team;
        tower.lane = lane;
        tower.type = type_named(rules, Kind::tower, type != nullptr ? *type : Json::of_text("crystal"));
        tower.position = read_position(rules, source["position"]);
        sources.push_back(&source);
    };
    for (const Json& tower : json["towers"].items) {
        const Team team = team_named(rules, tower["team"]);
        const Json& lane = tower["lane"];
        add_tower(tower, team, blaming(lane, [&] { return find_lane(rules, lane.text); }));
    }
    for (size_t team = 1; team < rules.teams.size(); ++team) {
        const Json* base = json["bases"].find(rules.teams.names[team]);
        if (base == nullptr) continue;
        map.holdings[team].base = read_position(rules, (*base)["position"]);
        add_tower((*base)["crystal"], team_at(team), 0);
        map.holdings[team].crystal = static_cast<Id>(map.towers.size());
    }
    name_towers(rules, map, sources);
    line_up_towers(map);
    read_terrain(rules, json["terrain"]);
}

}  // namespace throng

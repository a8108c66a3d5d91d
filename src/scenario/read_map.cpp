#include <map>
#include <set>
#include <utility>

#include "scenario/readers.hpp"

namespace throng {
namespace {

template <class Waypoint>
std::vector<Leg> legs_through(Waypoint first, Waypoint end) {
    std::vector<Leg> legs{{.end = flat(*first)}};
    while (++first != end) {
        const Vec2 along = flat(*first) - legs.back().end;
        const float length = length_of(along);
        legs.push_back({flat(*first), along / length, length, legs.back().progress + length});
    }
    return legs;
}

void read_lanes(const Rules& rules, Map& map, const Json& list) {
    std::set<std::string> names;
    for (const Json& json : list.items) {
        Lane& lane = map.lanes.emplace_back();
        lane.name = json["name"].text;
        if (!names.insert(lower_case(lane.name)).second) {
            throw Mistake(json["name"], "another lane is already called " + in_quotes(lane.name));
        }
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
        const std::string stem = std::string(name_of(tower.team)) + '_' + place;
        tower.name = stem;
        int& number = last_numbers.try_emplace(stem, 1).first->second;
        while (!taken.insert(tower.name).second) tower.name = stem + '_' + std::to_string(++number);
        if (!is_name(tower.name))
            throw Mistake(*sources[i], "its default name would be too long; give it a \"name\"");
    }
}

// The crystals come last, so that going backwards meets each tower after the one that it shelters.
void line_up_towers(Map& map) {
    std::array<std::vector<uint32_t>, team_count> behind;  // by team and lane
    for (auto row = static_cast<uint32_t>(map.towers.size()); row-- > 0;) {
        MapTower& tower = map.towers[row];
        std::vector<uint32_t>& lanes = behind[index_of(tower.team)];
        if (tower.lane == 0) lanes.assign(map.lanes.size() + 1, row);
        tower.shelters = std::exchange(lanes[tower.lane], row);
    }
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
    Map& map = rules.map.emplace();
    read_lanes(rules, map, json["lanes"]);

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
        const Json& lane = tower["lane"];
        add_tower(tower, enum_of<Team>(tower["team"]),
                  blaming(lane, [&] { return find_lane(rules, lane.text); }));
    }
    for (const Team team : {Team::blue, Team::red}) {
        const Json& base = json["bases"][name_of(team)];
        map.bases[index_of(team)] = read_position(rules, base["position"]);
        add_tower(base["crystal"], team, 0);
    }
    name_towers(rules, map, sources);
    line_up_towers(map);
    read_terrain(rules, json["terrain"]);
}

}  // namespace throng

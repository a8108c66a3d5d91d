// Questions about teams.
#include "teams.hpp"

#include "handles.hpp"
#include "lanes/match.hpp"
#include "outputs.hpp"
#include "scenario/names.hpp"
#include "world/relations.hpp"

using namespace throng;
using namespace throng::capi;

throng_status throng_rules_find_team(const throng_rules* rules, const char* name, size_t name_length,
                                     uint32_t* team, throng_error* error) {
    return guard(error, [&] {
        required(team, "team") = enum_out(find_team(rules_of(rules), text_in(name, name_length, "name")));
    });
}

const char* throng_rules_get_team_name(const throng_rules* rules, uint32_t team) {
    if (rules == nullptr || team == 0 || team >= rules->rules->teams.size()) return "";
    return rules->rules->teams.names[team].c_str();
}

throng_status throng_rules_get_lane_info(const throng_rules* rules, uint32_t lane, throng_lane_info* info,
                                         size_t size, throng_error* error) {
    return guard(error, [&] {
        const std::optional<Map>& map = rules_of(rules).map;
        const LaneHandle handle = handle_in(lane, map ? map->lanes.size() : 0, "lane");
        const Lane& row = map->lanes[handle - 1];
        record_out(throng_lane_info{enum_out(row.from), enum_out(row.to)}, info, size, "info");
    });
}

throng_status throng_world_get_team(const throng_world* world, uint32_t team, throng_team_info* info,
                                    size_t size, throng_error* error) {
    return guard(error, [&] {
        const World& live = world_of(world);
        const Team asked = team_in(*live.rules, team, "team");
        throng_team_info found{};
        if (const std::optional<Map>& map = live.rules->map) {
            found.crystal = map->holding(asked).crystal;
            found.base = vector_out(map->holding(asked).base);
        }
        found.is_out = is_out(live, asked) ? 1 : 0;
        found.has_won = has_won(live, asked) ? 1 : 0;
        record_out(found, info, size, "info");
    });
}

throng_status throng_world_get_team_relation(const throng_world* world, uint32_t team, uint32_t other,
                                             uint32_t* relation, throng_error* error) {
    return guard(error, [&] {
        const World& live = world_of(world);
        const Team first = team_in(*live.rules, team, "team");
        const Team second = team_in(*live.rules, other, "other");
        required(relation, "relation") = enum_out(relation_between(live, first, second));
    });
}

throng_status throng_world_get_unit_relation(const throng_world* world, throng_id unit, throng_id other,
                                             uint32_t* relation, throng_error* error) {
    return guard(error, [&] {
        const UnitView first = unit_of(world_of(world), unit);
        const UnitView second = unit_of(world_of(world), other);
        required(relation, "relation") = enum_out(relation_between(first, second));
    });
}

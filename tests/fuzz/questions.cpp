#include "fuzz/questions.hpp"

#include "fuzz/checks.hpp"
#include "fuzz/navigation.hpp"
#include "text/spelling.hpp"

namespace fuzz {
namespace {

// The buffer is exactly as large as the call is told.
template <class Item, class Function, class... Arguments>
void list(Script& script, Function function, Arguments... arguments) {
    const size_t capacity = script.below(40);
    const size_t size = script.rarely() ? sizeof(Item) + 8 : script.size(sizeof(Item));
    size_t count = 0;
    if constexpr (std::is_invocable_v<Function, Arguments..., Item*, size_t, size_t*, throng_error*>) {
        std::vector<Item> items(capacity);
        accepted(function, arguments..., items.data(), capacity, &count);
    } else {
        std::vector<char> bytes(capacity * size);
        accepted(function, arguments..., reinterpret_cast<Item*>(bytes.data()), size, capacity, &count);
    }
}

template <class Record, class Function, class... Arguments>
void one(Script& script, Function function, Arguments... arguments) {
    std::vector<char> bytes(script.size(sizeof(Record)));
    accepted(function, arguments..., reinterpret_cast<Record*>(bytes.data()), bytes.size());
}

template <class Function, class... Arguments>
void number(Function function, Arguments... arguments) {
    uint32_t answer = 0;
    accepted(function, arguments..., &answer);
}

void check_name(const char* name) { require(name != nullptr && throng::is_utf8(name), "a name is UTF-8"); }

// A name that the rules give must lead back to its handle.
void ask_about_names(Script& script, const throng_rules* rules) {
    const auto round_trip = [&](auto name_of, auto find) {
        const uint32_t handle = script.handle(9);
        const std::string_view any = script.name();
        number(find, rules, any.data(), any.size());
        check_name(name_of(rules, handle));
        const std::string_view name = name_of(rules, handle);
        uint32_t found = handle;
        if (!name.empty()) call(find, rules, name.data(), name.size(), &found);
        require(found == handle, "a name leads to its handle");
    };
    round_trip(throng_rules_get_ability_name, throng_rules_find_ability);
    round_trip(throng_rules_get_counter_name, throng_rules_find_counter);
    round_trip(throng_rules_get_effect_name, throng_rules_find_effect);
    round_trip(throng_rules_get_item_name, throng_rules_find_item);
    round_trip(throng_rules_get_lane_name, throng_rules_find_lane);
    round_trip(throng_rules_get_material_name, throng_rules_find_material);
    round_trip(throng_rules_get_team_name, throng_rules_find_team);
    check_name(throng_rules_get_type_name(rules, script.handle(24)));
}

}  // namespace

void ask_about_units(Script& script, const throng_world* world) {
    const throng_id id = script.id();
    const uint32_t handle = script.handle(7);
    const throng_vec3 centre = script.vector();
    const std::string_view name = script.name();
    switch (script.below(22)) {
        case 0: return list<throng_unit>(script, throng_world_get_units, world, handle);
        case 1:
            return list<throng_unit>(script, throng_world_get_units_in_radius, world, handle, &centre,
                                     script.real());
        case 2: return list<throng_transform>(script, throng_world_get_transforms, world, handle);
        case 3: return list<throng_id>(script, throng_world_find_units, world, name.data(), name.size());
        case 4: return list<char>(script, throng_world_get_unit_name, world, id);
        case 5: return list<throng_stat>(script, throng_world_get_unit_stats, world, id);
        case 6: return list<throng_effect>(script, throng_world_get_unit_effects, world, id);
        case 7: return list<char>(script, throng_world_get_wolf_treat, world, id);
        case 8: return list<throng_projectile>(script, throng_world_get_projectiles, world);
        case 9: return list<throng_vec3>(script, throng_world_get_unit_path, world, id);
        case 10: return list<throng_unit_order>(script, throng_world_get_unit_orders, world, id);
        case 11: return one<throng_unit>(script, throng_world_get_unit, world, id);
        case 12: return one<throng_hero>(script, throng_world_get_hero, world, id);
        case 13: return one<throng_team_info>(script, throng_world_get_team, world, handle);
        case 14: return list<throng_counter>(script, throng_world_get_counters, world, handle, id);
        case 15: return list<throng_cooldown>(script, throng_world_get_cooldowns, world, id);
        case 16: return list<throng_skill_shot>(script, throng_world_get_skill_shots, world);
        case 17: return one<throng_body>(script, throng_world_get_unit_body, world, id);
        case 18: return one<throng_intent>(script, throng_world_get_unit_intent, world, id);
        case 19: return number(throng_world_get_team_relation, world, handle, script.handle(7));
        case 20: return number(throng_world_get_unit_relation, world, id, script.id());
        default: return one<throng_wolf>(script, throng_world_get_wolf, world, id);
    }
}

void ask_about_level(Script& script, const throng_world* world, const throng_world* other) {
    const throng_vec3 start = script.vector();
    const throng_vec3 end = script.vector();
    const throng_body body = script.body();
    throng_block_point min = script.block(-9, 18);
    throng_block_point size = script.block(0, 4);
    throng_vec3 spot{};
    uint32_t answer = 0;
    switch (script.below(16)) {
        case 0: return list<throng_obstacle>(script, throng_world_get_obstacles, world);
        case 1: return list<throng_vec2>(script, throng_world_get_obstacle_points, world);
        case 2: return list<char>(script, throng_world_get_obstacle_names, world);
        case 3: return list<throng_link>(script, throng_world_get_links, world);
        case 4: return list<char>(script, throng_world_get_link_names, world);
        case 5: return list<uint8_t>(script, throng_world_get_blocks, world, &min, &size);
        case 6: return list<throng_block_box>(script, throng_world_get_block_changes, world, other);
        case 7: accepted(throng_world_get_block_extent, world, &min, &size); return;
        case 8: return one<throng_hit>(script, throng_world_cast_ray, world, &start, &end, script.handle(2));
        case 9:
            return one<throng_spot>(script, throng_world_slide, world, &start, &end, &body,
                                    script.size(sizeof body));
        case 10:
            return list<throng_bend>(script, throng_world_find_body_path, world, &start, &end, &body,
                                     sizeof body, &answer);
        case 11:
        case 12:
            accepted(throng_world_get_line_of_sight, world, &start, &end, &answer);
            accepted(throng_world_find_free_spot, world, &start, body.radius, &spot);
            return list<throng_vec3>(script, throng_world_find_path, world, &start, &end, body.radius,
                                     &answer);
        default: return check_navigation(world, start, end, body);
    }
}

void ask_about_rules(Script& script, const throng_rules* rules) {
    const uint32_t row = script.handle(9);
    const uint32_t team = script.handle(6);
    switch (script.below(18)) {
        case 0: return one<throng_ability_info>(script, throng_rules_get_ability_info, rules, row, team);
        case 1: return list<throng_counter>(script, throng_rules_get_ability_cost, rules, row, team);
        case 2: return one<throng_counter_info>(script, throng_rules_get_counter_info, rules, row, team);
        case 3: return one<throng_lane_info>(script, throng_rules_get_lane_info, rules, row);
        case 4: return list<throng_vec3>(script, throng_rules_get_waypoints, rules, row);
        case 5: return one<throng_material_info>(script, throng_rules_get_material_info, rules, row);
        case 6: return one<throng_body>(script, throng_rules_get_type_body, rules, row, team);
        case 7: return one<throng_type_info>(script, throng_rules_get_type_info, rules, row);
        case 8: return list<throng_stat>(script, throng_rules_get_type_stats, rules, row, team);
        case 9: return list<throng_vec3>(script, throng_rules_get_mesh_vertices, rules);
        case 10: return list<uint32_t>(script, throng_rules_get_mesh_corners, rules);
        case 11: return list<uint32_t>(script, throng_rules_get_mesh_corner_counts, rules);
        case 12: return list<uint8_t>(script, throng_rules_get_mesh_materials, rules);
        case 13: return list<throng_vec3>(script, throng_rules_get_solid_vertices, rules);
        case 14: return list<uint32_t>(script, throng_rules_get_solid_corners, rules);
        case 15: return one<throng_height_map>(script, throng_rules_get_height_map, rules);
        case 16: return list<float>(script, throng_rules_get_heights, rules);
        default: return ask_about_names(script, rules);
    }
}

void ask_watcher(Script& script, const throng_watcher* watcher) {
    one<throng_watcher_info>(script, throng_watcher_get_info, watcher);
    list<throng_finding>(script, throng_watcher_get_findings, watcher);
    list<char>(script, throng_watcher_get_json, watcher);
    list<char>(script, throng_watcher_get_text, watcher);
}

void ask_replay(Script& script, const throng_replay* replay) {
    list<char>(script, throng_replay_get_commands, replay, script.whole(24));
}

void ask_library(Script& script) {
    const uint32_t value = script.handle(64);
    for (const auto name_of :
         {throng_control_get_name, throng_damage_type_get_name, throng_event_type_get_name,
          throng_goal_get_name,    throng_keeper_get_name,      throng_kind_get_name,
          throng_lapse_get_name,   throng_limit_get_name,       throng_moves_get_name,
          throng_phase_get_name,   throng_refusal_get_name,     throng_relation_get_name,
          throng_simd_get_name,    throng_stat_get_name,        throng_state_get_name,
          throng_team_get_name,    throng_verb_get_name,        throng_wait_get_name,
          throng_weather_get_name, throng_winner_get_name,      throng_wolf_order_get_name})
        check_name(name_of(value));
    const std::string_view name = script.name();
    number(throng_stat_find, name.data(), name.size());
    list<char>(script, throng_scenario_get_json, name.data(), name.size());
}

}  // namespace fuzz

#include "misuse/calls.hpp"

#include <array>
#include <cstring>
#include <tuple>

#include "../../capi/arguments.hpp"

namespace test {
namespace {

using Role = Argument::Role;

constexpr size_t buffer_bytes = size_t{1} << 19U;

template <class T>
T value_of(const Argument& argument) {
    if constexpr (std::is_pointer_v<T>) {
        return static_cast<T>(const_cast<void*>(argument.pointer));
    } else {
        return std::is_floating_point_v<T> ? static_cast<T>(argument.real) : static_cast<T>(argument.whole);
    }
}

// The last parameter is the error.
template <class... Parameters>
auto maker_of(throng_status (*function)(Parameters...)) {
    return std::function([function](const Arguments& arguments, throng_error* error) {
        if (arguments.size() + 1 != sizeof...(Parameters)) throw std::logic_error("an argument is missing");
        size_t next = 0;
        const auto take = [&] { return next < arguments.size() ? arguments[next++] : Argument(error); };
        return std::apply(function, std::tuple<Parameters...>{value_of<Parameters>(take())...});
    });
}

Argument optional(const void* pointer) { return {pointer, Role::plain}; }

template <class Record>
const Argument size_of{throng::capi::first_size<Record>, Role::size};
template <class Record>
const Argument items{throng::capi::first_size<Record>, Role::items};

const Argument capacity{0, Role::capacity};
const Argument text = items<char>;

const throng_vec3 here{0, 0, 0};
const throng_vec3 there{6, 0, 0};
const throng_world_def world_def{};
const throng_recorder_def recorder_def{};
const throng_height_map height_map{0, 0, 1, 1, 1};
const float height = 2;
const throng_obstacle post{{}, {}, {9, 0, 9}, 1, 2, {0, 4}, 0, {}};
const throng_stat armour{8, 0, 30};
const char* const includer = R"({"behaviour": 2, "include": "a"})";
const throng_included_file included{{0, 1}, {1, 2}};
const char* const stop = R"({"do": "stop", "unit": "ann"})";

const throng_command* command_to(uint32_t verb) {
    static throng_command command{};
    command.verb = verb;
    command.unit = ann;
    command.stats.length = verb == THRONG_VERB_SET_STATS ? 1 : 0;
    return &command;
}

const throng_event* an_event() {
    static throng_event event{};
    event.type = THRONG_EVENT_WAVE;
    return &event;
}

const throng_rules* rules() { return props().rules.get(); }

// The names of the functions go without `throng_`, and `s` is the scene.
#define CALL(name, ...)                                                                     \
    Call {                                                                                  \
        "throng_" #name, [&]([[maybe_unused]] Scene& s) { return Arguments{__VA_ARGS__}; }, \
            maker_of(throng_##name)                                                         \
    }
#define TEXT_IN(literal) literal, std::strlen(literal)
#define BYTES_IN(member) props().member.data(), props().member.size()
#define DEF_IN optional(&world_def), size_of<throng_world_def>
#define TEXT_OUT text, capacity, &s.count
#define RECORD_OUT(type) &s.record, size_of<type>
#define LIST_OUT(type) items<type>, capacity, &s.count
#define SIZED_LIST_OUT(type) items<type>, size_of<type>, capacity, &s.count

std::vector<Call> calls_on_rules() {
    return {
        CALL(version_get, RECORD_OUT(throng_version)),
        CALL(stat_find, TEXT_IN("move_speed"), &s.record),
        CALL(frame_count_ticks, 0.1, 30, 0, &s.extra, &s.record),
        CALL(file_get_kind, BYTES_IN(saved), &s.record),
        CALL(scenario_get_names, TEXT_OUT),
        CALL(scenario_get_json, TEXT_IN("wolves"), TEXT_OUT),
        CALL(scenario_get_schema, TEXT_OUT),
        CALL(scenario_get_reference, TEXT_OUT),
        CALL(rules_create, BYTES_IN(scenario), TEXT_IN("seed=4"), &s.new_rules),
        CALL(scenario_get_includes, TEXT_IN(includer), TEXT_IN("b"), TEXT_OUT),
        CALL(rules_create_with_includes, TEXT_IN(includer), TEXT_IN("seed=4"), &included, 1, TEXT_IN("a{}"),
             &s.new_rules),
        CALL(rules_create_from_world, s.world(), &s.new_rules),
        CALL(rules_create_with_terrain, rules(), &height_map, size_of<throng_height_map>, &height, 1, &post,
             size_of<throng_obstacle>, 1, TEXT_IN("post"), &s.new_rules),
        CALL(rules_get_info, rules(), RECORD_OUT(throng_rules_info)),
        CALL(rules_get_json, rules(), TEXT_OUT),
        CALL(rules_get_fingerprint, rules(), &s.record),
        CALL(rules_find_type, rules(), THRONG_KIND_ANY, TEXT_IN("melee"), &s.record),
        CALL(rules_find_lane, rules(), TEXT_IN("mid"), &s.record),
        CALL(rules_find_effect, rules(), TEXT_IN("stun"), &s.record),
        CALL(rules_find_item, rules(), TEXT_IN("minecraft:bone"), &s.record),
        CALL(rules_find_team, rules(), TEXT_IN("red"), &s.record),
        CALL(rules_get_lane_info, rules(), 1, RECORD_OUT(throng_lane_info)),
        CALL(rules_get_type_info, rules(), 1, RECORD_OUT(throng_type_info)),
        CALL(rules_get_type_stats, rules(), 1, THRONG_TEAM_RED, LIST_OUT(throng_stat)),
        CALL(rules_get_waypoints, rules(), 1, LIST_OUT(throng_vec3)),
        CALL(rules_get_height_map, rules(), RECORD_OUT(throng_height_map)),
        CALL(rules_get_heights, rules(), LIST_OUT(float)),
        CALL(events_get_json, rules(), an_event(), size_of<throng_event>, 1, TEXT_OUT),
    };
}

std::vector<Call> calls_that_change_worlds() {
    return {
        CALL(world_create, rules(), DEF_IN, &s.new_world),
        CALL(world_create_from_json, BYTES_IN(scenario), &s.new_world),
        CALL(world_create_from_save, BYTES_IN(saved), DEF_IN, &s.new_world),
        CALL(world_create_from_world, s.world(), DEF_IN, &s.new_world),
        CALL(world_step, s.world(), 1, optional(&s.record)),
        CALL(world_submit, s.world(), command_to(THRONG_VERB_STOP), size_of<throng_command>),
        CALL(world_submit_batch, s.world(), command_to(THRONG_VERB_SET_STATS), size_of<throng_command>, 1,
             TEXT_IN("ann"), &armour, 1),
        CALL(world_submit_json, s.world(), TEXT_IN(stop)),
        CALL(world_cancel, s.world(), 0, 0, optional(&s.count)),
        // It fills whatever room it is given, so no buffer is short.
        CALL(world_poll_events, s.world(), &s.record, size_of<throng_event>, 2, &s.count, optional(&s.extra)),
        CALL(world_load, s.world(), BYTES_IN(saved)),
        CALL(world_copy, s.world(), props().later.get()),
        CALL(world_set_sync_test, s.world(), 1),
        CALL(world_reset_profile, s.world()),
    };
}

std::vector<Call> queries() {
    return {
        CALL(world_get_info, s.world(), RECORD_OUT(throng_world_info)),
        CALL(world_get_hash, s.world(), &s.record),
        CALL(world_get_json, s.world(), TEXT_OUT),
        CALL(world_get_profile, s.world(), LIST_OUT(uint64_t)),
        CALL(world_save, s.world(), LIST_OUT(uint8_t)),
        CALL(world_get_units, s.world(), THRONG_KIND_ANY, SIZED_LIST_OUT(throng_unit)),
        CALL(world_get_units_in_radius, s.world(), THRONG_KIND_ANY, &here, 9.0, SIZED_LIST_OUT(throng_unit)),
        CALL(world_get_transforms, s.world(), THRONG_KIND_ANY, SIZED_LIST_OUT(throng_transform)),
        CALL(world_get_projectiles, s.world(), SIZED_LIST_OUT(throng_projectile)),
        CALL(world_find_unit, s.world(), TEXT_IN("ann"), &s.record),
        CALL(world_find_units, s.world(), TEXT_IN("ann"), LIST_OUT(throng_id)),
        CALL(world_get_unit, s.world(), ann, RECORD_OUT(throng_unit)),
        CALL(world_get_unit_name, s.world(), ann, TEXT_OUT),
        CALL(world_get_unit_stats, s.world(), ann, LIST_OUT(throng_stat)),
        CALL(world_get_unit_effects, s.world(), ann, SIZED_LIST_OUT(throng_effect)),
        CALL(world_get_unit_orders, s.world(), ann, SIZED_LIST_OUT(throng_unit_order)),
        CALL(world_get_unit_path, s.world(), ann, LIST_OUT(throng_vec3)),
        CALL(world_get_team, s.world(), THRONG_TEAM_RED, RECORD_OUT(throng_team_info)),
        CALL(world_get_team_relation, s.world(), THRONG_TEAM_BLUE, THRONG_TEAM_RED, &s.record),
        CALL(world_get_unit_relation, s.world(), ann, rex, &s.record),
        CALL(world_get_hero, s.world(), ann, RECORD_OUT(throng_hero)),
        CALL(world_get_unit_intent, s.world(), ann, RECORD_OUT(throng_intent)),
        CALL(world_get_wolf, s.world(), rex, RECORD_OUT(throng_wolf)),
        CALL(world_get_wolf_treat, s.world(), rex, TEXT_OUT),
        CALL(world_get_wolf_data, s.world(), rex, TEXT_OUT),
        CALL(world_get_obstacles, s.world(), SIZED_LIST_OUT(throng_obstacle)),
        CALL(world_get_obstacle_names, s.world(), TEXT_OUT),
        CALL(world_get_ground_height, s.world(), 1.0, 1.0, &s.record),
        CALL(world_get_line_of_sight, s.world(), &here, &there, &s.record),
        CALL(world_find_free_spot, s.world(), &here, 3.0, &s.record),
        CALL(world_find_path, s.world(), &here, &there, 0.5, optional(&s.record), LIST_OUT(throng_vec3)),
    };
}

const throng_rules* level() { return props().level.get(); }

const std::array<throng_vec3, 3> vertices{{{0, 0, 0}, {9, 0, 0}, {0, 0, 9}}};
const std::array<uint32_t, 3> corners{0, 1, 2};
const uint32_t corner_count = 3;
const throng_vec2 point{};
const uint8_t block = 1;
const throng_block_run run{1, 1};
const throng_block_point origin{};
const throng_block_point two_blocks{2, 1, 1};
const throng_block_volume volume{{}, {1, 1, 1}, 0, {0, 1}, {}};
const throng_link rope{{}, {1, 0, 0}, 0, 0, {0, 4}};
const throng_body body{0.4F, 0, 0, 0, 0, 0, 0};

#define BODY_IN &body, size_of<throng_body>

std::vector<Call> calls_on_levels() {
    return {
        CALL(rules_create_with_prisms, level(), &height_map, size_of<throng_height_map>, &height, 1, &post,
             size_of<throng_obstacle>, 1, TEXT_IN("post"), &point, 1, &s.new_rules),
        CALL(rules_create_with_mesh, level(), Argument(vertices.data(), Role::needed), 3, corners.data(), 3,
             &corner_count, 1, &block, 1, 0.5, &s.new_rules),
        CALL(rules_create_with_solids, level(), Argument(vertices.data(), Role::needed), 3, corners.data(), 3,
             &s.new_rules),
        CALL(rules_create_with_blocks, level(), &volume, size_of<throng_block_volume>, 1, &run, 1, &block, 1,
             &s.new_rules),
        CALL(rules_create_with_links, level(), &rope, size_of<throng_link>, 1, TEXT_IN("rope"), &s.new_rules),
        CALL(rules_find_material, level(), TEXT_IN("water"), &s.record),
        CALL(rules_get_material_info, level(), 1, RECORD_OUT(throng_material_info)),
        CALL(rules_get_type_body, level(), 1, THRONG_TEAM_RED, RECORD_OUT(throng_body)),
        CALL(rules_get_mesh_vertices, level(), LIST_OUT(throng_vec3)),
        CALL(rules_get_mesh_corners, level(), LIST_OUT(uint32_t)),
        CALL(rules_get_mesh_corner_counts, level(), LIST_OUT(uint32_t)),
        CALL(rules_get_mesh_materials, level(), LIST_OUT(uint8_t)),
        CALL(rules_get_solid_vertices, level(), LIST_OUT(throng_vec3)),
        CALL(rules_get_solid_corners, level(), LIST_OUT(uint32_t)),
        CALL(world_submit_level_batch, s.level(), command_to(THRONG_VERB_SET_STATS), size_of<throng_command>,
             1, TEXT_IN("ann"), &armour, 1, &point, 1, &run, 1, &block, 1),
        CALL(world_get_obstacle_points, s.level(), LIST_OUT(throng_vec2)),
        CALL(world_get_links, s.level(), SIZED_LIST_OUT(throng_link)),
        CALL(world_get_link_names, s.level(), TEXT_OUT),
        CALL(world_get_block_extent, s.level(), &s.record, &s.extra),
        CALL(world_get_block_changes, s.level(), props().later.get(), LIST_OUT(throng_block_box)),
        CALL(world_get_blocks, s.level(), &origin, &two_blocks, LIST_OUT(uint8_t)),
        CALL(world_get_unit_body, s.level(), ann, RECORD_OUT(throng_body)),
        CALL(world_find_floor, s.level(), &here, BODY_IN, RECORD_OUT(throng_spot)),
        CALL(world_find_body_spot, s.level(), &here, BODY_IN, RECORD_OUT(throng_spot)),
        CALL(world_slide, s.level(), &here, &there, BODY_IN, RECORD_OUT(throng_spot)),
        CALL(world_find_body_path, s.level(), &here, &there, BODY_IN, optional(&s.record),
             SIZED_LIST_OUT(throng_bend)),
        CALL(world_cast_ray, s.level(), &here, &there, THRONG_RAY_SOLID, RECORD_OUT(throng_hit)),
    };
}

const throng_rules* game() { return props().game_rules.get(); }

const char* const change = R"({"do": "set_table", "path": "tables.abilities.bolt.range", "value": 7})";

std::vector<Call> calls_on_games() {
    return {
        CALL(rules_find_counter, game(), TEXT_IN("mana"), &s.record),
        CALL(rules_find_ability, game(), TEXT_IN("bolt"), &s.record),
        CALL(rules_get_counter_info, game(), 1, THRONG_TEAM_RED, RECORD_OUT(throng_counter_info)),
        CALL(rules_get_ability_info, game(), 1, THRONG_TEAM_RED, RECORD_OUT(throng_ability_info)),
        CALL(rules_get_ability_cost, game(), 1, THRONG_TEAM_RED, SIZED_LIST_OUT(throng_counter)),
        CALL(world_get_counters, s.game(), 0, 0, SIZED_LIST_OUT(throng_counter)),
        CALL(world_get_cooldowns, s.game(), 0, SIZED_LIST_OUT(throng_cooldown)),
        CALL(world_get_skill_shots, s.game(), SIZED_LIST_OUT(throng_skill_shot)),
        CALL(world_get_json, s.game(), TEXT_OUT),
        CALL(world_submit_json, s.game(), TEXT_IN(change)),
    };
}

std::vector<Call> calls_on_records() {
    return {
        CALL(recorder_create, s.world(), optional(&recorder_def), size_of<throng_recorder_def>,
             &s.new_recorder),
        CALL(recorder_confirm, s.recorder(), 4),
        CALL(recorder_read, s.recorder(), &s.record, sizeof s.record, &s.count),
        CALL(recorder_flush, s.recorder()),
        CALL(recorder_finish, s.recorder()),
        CALL(recorder_get_info, s.recorder(), RECORD_OUT(throng_recorder_info)),
        CALL(replay_create, BYTES_IN(recording), DEF_IN, &s.new_replay),
        CALL(replay_get_world, s.replay(), &s.borrowed_world),
        CALL(replay_step, s.replay(), 1, optional(&s.record)),
        CALL(replay_seek, s.replay(), 4),
        CALL(replay_get_commands, s.replay(), 4, TEXT_OUT),
        CALL(replay_get_info, s.replay(), RECORD_OUT(throng_replay_info)),
        CALL(diff_create_from_worlds, s.world(), props().later.get(), &s.new_diff),
        CALL(diff_create_from_replays, s.replay(), s.replay(), &s.new_diff),
        CALL(diff_create_from_mismatch, s.mismatched_replay(), &s.new_diff),
        CALL(diff_create_from_sync_test, s.desynced_world(), &s.new_diff),
        CALL(diff_get_info, s.diff(), RECORD_OUT(throng_diff_info)),
        CALL(diff_get_fields, s.diff(), SIZED_LIST_OUT(throng_difference)),
        CALL(diff_get_text, s.diff(), TEXT_OUT),
        CALL(watcher_create, &s.new_watcher),
        CALL(watcher_observe, s.watcher(), s.world()),
        CALL(watcher_get_info, s.watcher(), RECORD_OUT(throng_watcher_info)),
        CALL(watcher_get_findings, s.watcher(), SIZED_LIST_OUT(throng_finding)),
        CALL(watcher_get_json, s.watcher(), TEXT_OUT),
        CALL(watcher_get_text, s.watcher(), TEXT_OUT),
    };
}

const char* const dig =
    R"({"do": "set_blocks", "min": [0, -1, 0], "size": [2, 1, 1], "runs": [1, "air", 1, "water"]})";
const char* const build =
    R"({"do": "add_obstacle", "prism": {"points": [[0, 0], [1, 0], [0, 1]], "bottom": 0, "top": 2}})";
const throng_vec3 corner{-6, 0, -1};
const throng_body flier{0.4F, 0, 0, 0, 0, THRONG_MOVES_FLY, 0};

std::vector<Call> calls_on(const Stage& stage) {
    std::vector<Call> calls{
        CALL(rules_create, stage.scenario.data(), stage.scenario.size(), nullptr, 0, &s.new_rules),
        CALL(rules_get_json, stage.rules.get(), TEXT_OUT),
        CALL(world_create, stage.rules.get(), DEF_IN, &s.new_world),
        CALL(world_create_from_world, stage.worlds.back().get(), DEF_IN, &s.new_world),
        CALL(world_copy, s.copy(stage.worlds.front()), stage.worlds.back().get()),
        CALL(world_save, s.copy(stage.worlds.back()), LIST_OUT(uint8_t)),
        CALL(world_load, s.copy(stage.worlds.front()), stage.saved.data(), stage.saved.size()),
        CALL(world_submit_json, s.copy(stage.worlds.back()), TEXT_IN(stage.name == "quarry" ? dig : build)),
        CALL(world_find_body_spot, s.copy(stage.worlds.back()), &here, BODY_IN, RECORD_OUT(throng_spot)),
        CALL(world_find_body_path, s.copy(stage.worlds.back()), &corner, &there, BODY_IN, nullptr,
             SIZED_LIST_OUT(throng_bend)),
        CALL(world_find_body_path, s.copy(stage.worlds.back()), &corner, &there, &flier, sizeof flier,
             nullptr, SIZED_LIST_OUT(throng_bend)),
        CALL(replay_seek, s.replay(stage.recording), 16),
        CALL(diff_create_from_worlds, stage.worlds.front().get(), stage.worlds.back().get(), &s.new_diff),
    };
    for (const Owned<throng_world>& world : stage.worlds) {
        calls.push_back(CALL(world_step, s.copy(world), 1, nullptr));
        calls.back().name += " from tick " + std::to_string(&world - stage.worlds.data());
    }
    for (Call& call : calls) call.name += " on " + stage.name;
    return calls;
}

}  // namespace

std::vector<Call> calls_on_stages() {
    std::vector<Call> all;
    for (const Stage& stage : stages()) {
        for (Call& call : calls_on(stage)) all.push_back(std::move(call));
    }
    return all;
}

const std::vector<Call>& every_call() {
    static const std::vector<Call> calls = [] {
        std::vector<Call> all;
        for (const auto part : {calls_on_rules, calls_that_change_worlds, queries, calls_on_levels,
                                calls_on_games, calls_on_records}) {
            for (Call& call : part()) all.push_back(std::move(call));
        }
        return all;
    }();
    return calls;
}

Attempt::Attempt(const Call& planned) : call(planned), arguments(planned.arguments(scene)) {
    size_t item_size = 1;
    for (Argument& argument : arguments) {
        if (argument.role == Role::items) {
            buffer.assign(buffer_bytes, '#');
            argument.pointer = buffer.data();
            item_size = static_cast<size_t>(argument.whole);
        }
        if (argument.role == Role::capacity) argument.whole = buffer_bytes / item_size;
    }
}

}  // namespace test

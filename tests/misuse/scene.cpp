#include "misuse/scene.hpp"

#include "../../capi/handles.hpp"
#include "support/files.hpp"

namespace test {
namespace {

constexpr std::string_view scenario = R"({
  "map": {"lanes": [{"name": "mid", "waypoints": [[-40, 0, 40], [40, 0, 40]]}],
          "bases": {"blue": {"position": [-60, 0, 40], "crystal": {"type": "crystal", "position": [-50, 0, 40]}},
                    "red": {"position": [60, 0, 40], "crystal": {"type": "crystal", "position": [50, 0, 40]}}}},
  "terrain": {"heights": {"rows": [[0, 0], [0, 0.1]]},
              "obstacles": [{"name": "wall", "box": {"min": [2, 0, -3], "max": [3, 4, 3]}}]},
  "units": [{"name": "ann", "kind": "hero", "team": "blue", "position": [0, 0, 0]},
            {"name": "rex", "kind": "wolf", "owner": "ann", "wolf_data": "{personality: 0, collar: 'green'}"},
            {"name": "gone", "kind": "monster", "position": [90, 0, 0]},
            {"kind": "minion", "team": "blue", "position": [45, 0, 40]}],
  "commands": [{"at": 0, "do": "remove", "unit": "gone"},
               {"at": 0, "do": "move", "unit": "ann", "to": [6, 0, 0]},
               {"at": 0, "do": "add_effect", "unit": "ann", "effect": "shield", "seconds": 9}]})";

constexpr std::string_view level_scenario = R"({"behaviour": 2,
  "terrain": {"mesh": {"vertices": [[0, 0, 0], [9, 0, 0], [0, 0, 9]], "polygons": [[0, 1, 2]], "materials": ["glass"]},
              "solids": {"vertices": [[0, 0, 8], [1, 0, 8], [0, 1, 8]], "triangles": [[0, 1, 2]]},
              "obstacles": [{"prism": {"points": [[2, -1], [3, 0], [2, 1]], "bottom": 0, "top": 2}}],
              "links": [{"name": "rope", "from": [0, 0, 5], "to": [5, 0, 5]}]},
  "units": [{"kind": "hero", "count": 3, "position": [1, 0, 4]}]})";

constexpr std::string_view spawn =
    R"({"do": "spawn", "kind": "wolf", "name": "pack", "count": 9, "tick": 4})";
constexpr std::string_view cast = R"({"do": "cast", "unit": "ann", "ability": "bolt", "target": "bob"})";

Owned<throng_world> copy_of(const throng_world* source) {
    throng_world* world = nullptr;
    call(throng_world_create_from_world, source, nullptr, 0, &world);
    return Owned<throng_world>(world);
}

Owned<throng_recorder> recorder_of(throng_world* world) {
    const throng_recorder_def def{0, 4, 4, 0};
    throng_recorder* recorder = nullptr;
    call(throng_recorder_create, world, &def, sizeof def, &recorder);
    return Owned<throng_recorder>(recorder);
}

template <class Function, class Handle>
std::string bytes_from(Function function, Handle* handle) {
    std::string bytes(size_t{1} << 18U, '\0');
    size_t length = 0;
    call(function, handle, bytes.data(), bytes.size(), &length);
    return bytes.substr(0, length);
}

Props make_props() {
    Props made;
    made.scenario = scenario;
    throng_rules* rules = nullptr;
    call(throng_rules_create, scenario.data(), scenario.size(), nullptr, 0, &rules);
    made.rules.reset(rules);
    throng_world* world = nullptr;
    call(throng_world_create, rules, nullptr, 0, &world);
    made.start.reset(world);
    call(throng_world_submit_json, world, spawn.data(), spawn.size());

    made.later = copy_of(world);
    const Owned<throng_recorder> recorder = recorder_of(made.later.get());
    call(throng_world_step, made.later.get(), 6, nullptr);
    call(throng_recorder_finish, recorder.get());
    made.recording = bytes_from(throng_recorder_read, recorder.get());
    made.saved = bytes_from(throng_world_save, made.later.get());
    call(throng_rules_create, level_scenario.data(), level_scenario.size(), nullptr, 0, &rules);
    made.level.reset(rules);

    const std::string game = read_file(source_path("tests/hosts/game.json"));
    call(throng_world_create_from_json, game.data(), game.size(), &world);
    made.game.reset(world);
    call(throng_world_submit_json, world, cast.data(), cast.size());
    call(throng_world_step, world, 2, nullptr);
    call(throng_rules_create_from_world, world, &rules);
    made.game_rules.reset(rules);
    return made;
}

Stage make_stage(const std::string& name) {
    constexpr int ticks = 19;  // by which its commands have been carried out
    Stage made{name, read_file(source_path("tests/fuzz/stages/" + name + ".json")), {}, {}, {}, {}};
    throng_rules* rules = nullptr;
    call(throng_rules_create, made.scenario.data(), made.scenario.size(), nullptr, 0, &rules);
    made.rules.reset(rules);
    throng_world* world = nullptr;
    call(throng_world_create, rules, nullptr, 0, &world);
    const Owned<throng_world> played(world);
    const Owned<throng_recorder> recorder = recorder_of(world);
    for (int tick = 0; tick < ticks; ++tick) {
        made.worlds.push_back(copy_of(world));
        call(throng_world_step, world, 1, nullptr);
    }
    call(throng_recorder_finish, recorder.get());
    made.recording = bytes_from(throng_recorder_read, recorder.get());
    made.saved = bytes_from(throng_world_save, made.worlds.back().get());
    return made;
}

template <class Record>
std::string bytes_of(const Record& record) {
    return {reinterpret_cast<const char*>(&record), sizeof record};
}

std::string look_at(const throng_world* world) {
    if (world == nullptr) return "none";
    uint64_t hash = 0;
    call(throng_world_get_hash, world, &hash);
    return bytes_of(hash) + bytes_of(get<throng_world_info>(throng_world_get_info, world));
}

std::string look_at(throng_replay* replay) {
    if (replay == nullptr) return "none";
    throng_world* world = nullptr;
    call(throng_replay_get_world, replay, &world);
    return look_at(world) + bytes_of(get<throng_replay_info>(throng_replay_get_info, replay));
}

std::string look_at(const throng_recorder* recorder) {
    if (recorder == nullptr) return "none";
    return bytes_of(get<throng_recorder_info>(throng_recorder_get_info, recorder));
}

}  // namespace

const Props& props() {
    static const Props made = make_props();
    return made;
}

const std::vector<Stage>& stages() {
    static const std::vector<Stage> all = [] {
        std::vector<Stage> made;
        for (const char* name : {"floors", "quarry", "league", "zoo", "coven"})
            made.push_back(make_stage(name));
        return made;
    }();
    return all;
}

Scene::~Scene() {
    throng_rules_destroy(new_rules);
    throng_world_destroy(new_world);
    throng_recorder_destroy(new_recorder);
    throng_replay_destroy(new_replay);
    throng_diff_destroy(new_diff);
    throng_watcher_destroy(new_watcher);
}

throng_world* Scene::world() {
    if (world_ == nullptr) {
        world_ = copy_of(props().start.get());
        call(throng_world_step, world_.get(), 3, nullptr);
    }
    return world_.get();
}

throng_world* Scene::level() {
    if (world_ == nullptr) {
        const auto of = [](std::string_view name) {
            uint32_t material = 0;
            call(throng_rules_find_material, props().level.get(), name.data(), name.size(), &material);
            return material;
        };
        const std::array<throng_block_volume, 2> volumes{{{{-4, -1, -4}, {12, 1, 12}, of("solid"), {}, {}},
                                                          {{-4, 0, -4}, {12, 4, 12}, of("air"), {}, {}}}};
        throng_rules* rules = nullptr;
        call(throng_rules_create_with_blocks, props().level.get(), volumes.data(), sizeof volumes[0],
             volumes.size(), nullptr, 0, nullptr, 0, &rules);
        throng_world* made = nullptr;
        call(throng_world_create, Owned<throng_rules>(rules).get(), nullptr, 0, &made);
        world_.reset(made);
    }
    return world_.get();
}

throng_world* Scene::game() { return copy(props().game); }

throng_world* Scene::copy(const Owned<throng_world>& source) {
    if (world_ == nullptr) world_ = copy_of(source.get());
    return world_.get();
}

// No input makes a sound library fail its sync test, so the report is planted.
throng_world* Scene::desynced_world() {
    world()->desync.emplace();
    return world();
}

throng_recorder* Scene::recorder() {
    if (recorder_ == nullptr) {
        recorder_ = recorder_of(world());
        call(throng_world_step, world(), 2, nullptr);
    }
    return recorder_.get();
}

throng_replay* Scene::replay(const std::string& recording) {
    if (replay_ == nullptr) {
        throng_replay* made = nullptr;
        call(throng_replay_create, recording.data(), recording.size(), nullptr, 0, &made);
        replay_.reset(made);
    }
    return replay_.get();
}

throng_replay* Scene::mismatched_replay() {
    throng_world* shown = nullptr;
    call(throng_replay_get_world, replay(), &shown);
    ++shown->world.seed;
    throng_replay_step(replay(), 1, nullptr, nullptr);
    return replay();
}

throng_diff* Scene::diff() {
    if (diff_ == nullptr) {
        throng_diff* made = nullptr;
        call(throng_diff_create_from_worlds, world(), props().later.get(), &made);
        diff_.reset(made);
    }
    return diff_.get();
}

throng_watcher* Scene::watcher() {
    if (watcher_ == nullptr) {
        throng_watcher* made = nullptr;
        call(throng_watcher_create, &made);
        watcher_.reset(made);
        // Ann is made to tremble.
        for (int tick = 0; tick < 14; ++tick) {
            const std::string place =
                R"({"do": "place", "unit": "ann", "to": [0, 0, 0.)" + std::to_string(tick % 2) + "]}";
            call(throng_watcher_observe, made, world());
            call(throng_world_submit_json, world(), place.data(), place.size());
            call(throng_world_step, world(), 1, nullptr);
        }
    }
    return watcher_.get();
}

std::string Scene::look() const {
    std::string seen = look_at(world_.get()) + look_at(new_world) + look_at(replay_.get()) +
                       look_at(new_replay) + look_at(recorder_.get()) + look_at(new_recorder);
    if (new_diff != nullptr) seen += get_text(throng_diff_get_text, new_diff);
    if (watcher_ != nullptr)
        seen += bytes_of(get<throng_watcher_info>(throng_watcher_get_info, watcher_.get()));
    if (new_rules != nullptr) seen += get_text(throng_rules_get_json, new_rules);
    return seen;
}

}  // namespace test

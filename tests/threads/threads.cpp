// Each way in which the header lets threads share. `./dev test sanitizers` runs these under ThreadSanitizer.
#include <algorithm>
#include <array>
#include <future>

#include "cli/pool.hpp"
#include "support/catch.hpp"
#include "support/sim.hpp"

using namespace test;

namespace {

using World = std::unique_ptr<throng_world, Destroy>;

// What `work` gives on each of three threads at once.
template <class Work>
std::vector<std::string> on_threads(const Work& work) {
    std::array<std::future<std::string>, 3> running;
    for (auto& result : running) result = std::async(std::launch::async, work);
    std::vector<std::string> results;
    for (auto& result : running) results.push_back(result.get());
    return results;
}

void check_pool_against_one_thread(const std::string& scenario, int64_t ticks) {
    const auto hash_with = [&](const throng_world_def& def) {
        const Sim sim(scenario, "", def);
        call(throng_world_step, sim.world(), ticks, nullptr);
        return sim.hash();
    };
    throng::cli::Pool pool(3);
    throng_world_def def{};
    pool.lend_to(def);
    CHECK(hash_with(def) == hash_with({}));
}

std::string saved(const throng_world* world) {
    std::string bytes(size_t{1} << 20U, '\0');
    size_t length = 0;
    call(throng_world_save, world, bytes.data(), bytes.size(), &length);
    return bytes.substr(0, length);
}

World copy_of(const throng_world* source) {
    throng_world* world = nullptr;
    call(throng_world_create_from_world, source, nullptr, 0, &world);
    return World(world);
}

std::string ask_everything(const throng_world* world) {
    std::string answers = saved(world) + get_text(throng_world_get_json, world);
    const std::vector<throng_unit> units = get_list<throng_unit>(throng_world_get_units, world, 0U);
    const throng_vec3* start = &units.back().position;
    for (const throng_unit& unit : units) {
        uint32_t visible = 0;
        throng_vec3 spot{};
        call(throng_world_get_line_of_sight, world, start, &unit.position, &visible);
        call(throng_world_find_free_spot, world, &unit.position, 2.0F, &spot);
        const auto path = get_list<throng_vec3>(throng_world_find_path, world, start, &spot, 0.5F, nullptr);
        const auto near = get_list<throng_unit>(throng_world_get_units_in_radius, world, 0U, &spot, 9.0F);
        const auto stats = get_list<throng_stat>(throng_world_get_unit_stats, world, unit.id);
        answers += fill("$1 $2 $3 $4 $5 ", visible, spot.x, static_cast<double>(path.size()),
                        static_cast<double>(near.size()), stats.at(0).value);
    }
    throng_diff* diff = nullptr;
    call(throng_diff_create_from_worlds, world, copy_of(world).get(), &diff);
    return answers + get_text(throng_diff_get_text, std::unique_ptr<throng_diff, Destroy>(diff).get());
}

}  // namespace

TEST_CASE("a large world on a pool comes out as it does on one thread") {
    // Each crowd is large enough to be split into tasks.
    const std::string terrain = GENERATE("null", R"({"heights": {"cell": 90, "rows": [[0, 4], [2, 0]]},
        "obstacles": [{"box": {"min": [-20, 0, -2], "max": [20, 30, 2]}}]})");
    const std::string scenario = fill(R"({"behaviour": $2, "terrain": $1, "units": [
        {"kind": "minion", "team": "blue", "count": 2200, "spread": [150, 0, 150]},
        {"kind": "minion", "type": "ranged", "team": "red", "count": 2200, "spread": [150, 0, 150]},
        {"kind": "wolf", "count": 4200, "spread": [400, 0, 400]},
        {"kind": "boid", "type": "terrestrial", "count": 4200, "spread": [400, 0, 400]},
        {"kind": "boid", "type": "aerial", "count": 4200, "position": [0, 30, 0], "spread": [300, 40, 300]},
        {"kind": "boid", "type": "murmuration", "count": 6300, "position": [0, 30, 0], "spread": [90, 40, 90]}]})",
                                      terrain, GENERATE(1, 2));
    check_pool_against_one_thread(scenario, 4);
}

TEST_CASE("every kind decides on a pool as it does on one thread, with the same events in the same order") {
    // A wolf that is put far from its pack leaves it, which the wolves after it see at once.
    const std::string scenario = R"({"map": "three_lanes", "weather": "thunder",
        "tables": {"flocks": {"terrestrial": {"can_teleport": false}}, "towers": {"outer": {"hp": 1e6}}}, "units": [
        {"kind": "hero", "team": "blue", "control": "bot", "count": 2100, "position": [0, 0, 0], "spread": [400, 0, 400]},
        {"kind": "hero", "team": "red", "control": "bot", "count": 2100, "position": [0, 0, 0], "spread": [400, 0, 400]},
        {"kind": "tower", "team": "red", "count": 4100, "spread": [900, 0, 900], "stats": {"windup": 0.05}},
        {"kind": "monster", "count": 4100, "spread": [400, 0, 400]},
        {"name": "wolf", "kind": "wolf", "count": 4200, "spread": [400, 0, 400]}]})";
    const auto play = [&](throng_world_def def) {
        def.flags = THRONG_WORLD_KEEP_ALL_EVENTS;
        Sim sim(scenario, "", def);
        sim.command(R"({"tick": 4, "do": "place", "unit": 16500, "to": [3000, 0, 0]})");
        sim.command(R"({"tick": 4, "do": "place", "unit": 16501, "to": [3001, 0, 0]})");
        call(throng_world_step, sim.world(), 6, nullptr);
        std::vector<throng_event> events(sim.info().event_count);
        size_t count = 0;
        call(throng_world_poll_events, sim.world(), events.data(), sizeof(throng_event), events.size(),
             &count, nullptr);
        CHECK(std::any_of(events.begin(), events.end(), [](const throng_event& event) {
            return event.type == THRONG_EVENT_LEADER && event.other == 0 && event.position.x >= 3000;
        }));
        return std::pair(sim.hash(), std::string(reinterpret_cast<const char*>(events.data()),
                                                 count * sizeof(throng_event)));
    };
    throng::cli::Pool pool(3);
    throng_world_def def{};
    pool.lend_to(def);
    CHECK((play(def) == play({})));
}

TEST_CASE("solid bodies keep and end their routines on a pool as they do on one thread") {
    // More than 4,096 of each kind stand, walk and meet others, so that every pass is split.
    const std::string scenario = R"({"behaviour": 2, "units": [
        {"kind": "minion", "team": "blue", "count": 4500, "spread": [150, 0, 150]},
        {"kind": "minion", "type": "ranged", "team": "red", "count": 4500, "spread": [150, 0, 150]},
        {"kind": "boid", "type": "terrestrial", "count": 4200, "position": [300, 0, 0], "spread": [200, 0, 200]}]})";
    check_pool_against_one_thread(scenario, 10);
}

TEST_CASE("threads that query, save and copy one world all get the same answers") {
    const auto text_of_built_in = GENERATE(&first_built_in, &built_in);
    const Sim sim(text_of_built_in("village"));
    call(throng_world_step, sim.world(), 60, nullptr);
    // The threads go first, so that they race to fill anything that is made on first use.
    const std::vector<std::string> answers = on_threads([&] { return ask_everything(sim.world()); });
    CHECK(answers == std::vector(answers.size(), ask_everything(sim.world())));
}

TEST_CASE("worlds that share rules and terrain run side by side") {
    const auto text_of_built_in = GENERATE(&first_built_in, &built_in);
    const Sim shared(text_of_built_in("everything"), "map=walled_lanes\ntables.waves.first=1");
    const auto play = [&] {
        throng_world* made = nullptr;
        call(throng_world_create, shared.rules(), nullptr, 0, &made);
        Sim sim(made);
        sim.command(
            R"({"do": "add_obstacle", "tick": 9, "box": {"min": [-54, 0, -44], "max": [-48, 3, -42]}})");
        sim.command(R"({"do": "move", "tick": 12, "unit": "birch", "to": [30, 0, -20]})");
        return saved(sim.step(90).world()) + get_text(throng_rules_get_json, shared.rules());
    };
    const std::vector<std::string> results = on_threads(play);
    CHECK(results == std::vector(results.size(), play()));
}

TEST_CASE("threads load rules and saved worlds at once") {
    const auto text_of_built_in = GENERATE(&first_built_in, &built_in);
    const std::string scenario = text_of_built_in("village");
    const auto load = [&] {
        const std::string bytes = saved(Sim(scenario).step(5).world());
        throng_world* made = nullptr;
        call(throng_world_create_from_save, bytes.data(), bytes.size(), nullptr, 0, &made);
        return Sim(made).json();
    };
    const std::vector<std::string> results = on_threads(load);
    CHECK(results == std::vector(results.size(), load()));
}

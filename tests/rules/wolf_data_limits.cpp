// The size and depth of wolf_data are the documented ones, whichever way it comes and goes.
#include "loading.hpp"
#include "rules/limits.hpp"
#include "support/sim.hpp"
#include "text/json.hpp"
#include "text/limits.hpp"

using namespace test;

namespace {

// `start`, so many short entries, one that is long enough to make up the size, and `end`.
std::string of_size(size_t bytes, std::string start, std::string_view end, size_t entries = 0) {
    for (size_t i = 0; i < entries; ++i) start += 'k' + std::to_string(i) + ":1,";
    start += "pad:";
    return start.append(bytes - start.size() - end.size(), 'x').append(end);
}

std::string nested(size_t levels) { return std::string(levels, '[') + std::string(levels, ']'); }

// Texts of each form that reach the limits, and pass them by `extra`.
std::vector<std::string> texts_past_limits(size_t extra) {
    const size_t bytes = limits::wolf_data_bytes + extra;
    const size_t levels = limits::nesting + extra;
    const std::string wrapped = R"({"betterdogs:wolf_data": {personality: 1, )";
    return {
        of_size(bytes, "scale:1,", ""),
        of_size(bytes, "{scale:1,", "}", 20'000),  // each comma gains a space when it is written
        of_size(bytes, wrapped, "}}"),
        "scale:1,a:" + nested(levels - 1),
        "{scale:1,a:" + nested(levels - 1) + "}",
        wrapped + "a:" + nested(levels - 2) + "}}",
    };
}

std::string wolf_keys(const std::string& text) {
    return R"("kind": "wolf", "name": "rex", "wolf_data": )" + one_line(Json::of_text(text));
}

std::string scenario_with(const std::string& text) { return R"({"units": [{)" + wolf_keys(text) + "}]}"; }

Sim reloaded(const Sim& sim) {
    const std::vector<uint8_t> bytes = get_list<uint8_t>(throng_world_save, sim.world());
    throng_world* world = nullptr;
    call(throng_world_create_from_save, bytes.data(), bytes.size(), nullptr, 0, &world);
    return Sim(world);
}

// Each gives a world whose wolf is there after one tick.
Sim by_unit(const std::string& text) { return Sim(scenario_with(text)); }
Sim by_override(const std::string& text) { return Sim(scenario_with("{}"), "units.rex.wolf_data=" + text); }
Sim by_scenario_command(const std::string& text) {
    return Sim(R"({"commands": [{"at": 0, "do": "spawn", )" + wolf_keys(text) + "}]}");
}
Sim by_json_command(const std::string& text) {
    Sim sim("{}");
    sim.command(R"({"do": "spawn", )" + wolf_keys(text) + "}");
    return sim;
}
Sim by_struct(const std::string& text) {
    Sim sim("{}");
    const std::string pool = "rex" + text;
    throng_command spawn{};
    spawn.verb = THRONG_VERB_SPAWN;
    spawn.kind = THRONG_KIND_WOLF;
    spawn.name = {0, 3};
    spawn.wolf_data = {3, static_cast<uint32_t>(text.size())};
    call(throng_world_submit_batch, sim.world(), &spawn, sizeof spawn, size_t{1}, pool.data(), pool.size(),
         nullptr, size_t{0});
    return sim;
}

constexpr std::array roads{by_unit, by_override, by_scenario_command, by_json_command, by_struct};

}  // namespace

TEST_CASE("wolf data at its limits is taken, saved, written out and taken again") {
    for (const std::string& text : texts_past_limits(0)) {
        INFO(text.substr(0, 80));
        const std::string written = by_unit(text).wolf_data("rex");
        const std::string last_entry = text.substr(text.rfind(':'), 100);
        CHECK(written.find(last_entry.substr(0, last_entry.find('}'))) != std::string::npos);
        for (const auto road : roads) {
            Sim sim = reloaded(road(text));  // with the command still to come
            CHECK((reloaded(sim.step()).wolf_data("rex") == written));
            CHECK((road(written).step().wolf_data("rex") == written));
        }
        CHECK((Sim(resolved_json(*load(scenario_with(text)))).wolf_data("rex") == written));
    }
}

TEST_CASE("wolf data one byte or one level past its limits is refused") {
    for (const std::string& text : texts_past_limits(1)) {
        INFO(text.substr(0, 80));
        const char* limit =
            text.size() > limits::wolf_data_bytes ? "limit of 1048576 bytes" : "limit of 64 levels";
        for (const auto road : roads) CHECK_THROWS_WITH(road(text), ContainsSubstring(limit));
    }
}

TEST_CASE("wolf data in the written form may hold no more than could have been given") {
    const std::string start = by_unit("scale:1,pad:x").wolf_data("rex");
    const std::string known_keys = start.substr(0, start.find("pad:"));
    const std::string too_long = of_size(known_keys.size() + limits::wolf_data_bytes + 3, known_keys, "}}");
    CHECK_THROWS_WITH(by_unit(too_long), ContainsSubstring("limit of 1048576 bytes"));
    CHECK_THROWS_WITH(by_unit(known_keys + "a:" + nested(limits::nesting) + "}}"),
                      ContainsSubstring("limit of 64 levels"));
}

// throng.hpp on a game's own rules: counters, abilities, signals and changes to the tables.
#include <array>
#include <throng/throng.hpp>

#include "support/catch.hpp"
#include "support/files.hpp"

#if __has_include(<unistd.h>)
#include <unistd.h>

#include <csignal>

namespace with_posix {
using namespace throng::command;
static_assert(std::is_same_v<decltype(sleep(1)), unsigned>);
static_assert(std::is_same_v<decltype(sleep(1U)), unsigned>);
static_assert(std::is_pointer_v<decltype(signal(SIGINT, SIG_IGN))>);
}  // namespace with_posix
#endif

namespace {

namespace command = throng::command;
using throng::Rules;
using throng::World;

constexpr throng::Id caster = 1, foe = 2;

Rules game() { return Rules(test::read_file(test::source_path("tests/frozen/1.1-programs/game.json"))); }

template <class Winner>
constexpr bool can_win = requires(Winner winner) {
    command::end_match(winner);
};
static_assert(can_win<throng_team> && can_win<uint32_t> && !can_win<throng_winner>);

}  // namespace

TEST_CASE("each typed command of a game does what its JSON does") {
    const Rules rules = game();
    World typed(rules), written(rules);
    const auto events_of_tick = [&](World& world) {
        std::array<throng::Event, 64> room{};
        world.step();
        return rules.events_json(world.poll_events(room).events);
    };
    const auto same = [&](const throng::Command& given, const std::string& json, throng::Extras extras = {}) {
        INFO(json);
        CHECK((typed.submit(given, extras) && written.submit_json("{\"do\": " + json + "}")));
        const std::string events = events_of_tick(typed);
        CHECK(events == events_of_tick(written));
        CHECK_THAT(events, !ContainsSubstring("rejected"));
        CHECK(typed.hash() == written.hash());
    };
    const uint32_t bolt = rules.find_ability("bolt");
    same(command::set_counter(rules.find_counter("mana"), 150'250, caster),
         R"("set_counter", "counter": "mana", "amount": 150.25, "unit": 1)");
    same(command::add_counter(rules.find_counter("lives"), -2000, 0, rules.find_team("green"), true),
         R"("add_counter", "counter": "lives", "amount": -2, "team": "green", "must_pay": true)");
    same(command::cast(caster, bolt, foe), R"("cast", "unit": 1, "ability": "bolt", "target": 2)");
    same(command::cast(foe, bolt, {0, 0, 0}), R"("cast", "unit": 2, "ability": "bolt", "to": [0, 0, 0])");
    same(command::signal(caster, foe, {1, 2, 3}, -500),
         R"("signal", "name": "hi", "unit": 1, "target": 2, "to": [1, 2, 3], "amount": -0.5)",
         {.name = "hi"});
    same(command::add_effect(caster, rules.find_effect("belt")),
         R"("add_effect", "unit": 1, "effect": "belt")");
    same(command::sleep(caster), R"("sleep", "unit": 1)");
    same(command::wake(caster), R"("wake", "unit": 1)");
    same(command::damage(foe, 9'999'000), R"("damage", "unit": 2, "amount": 9999)");
    same(command::respawn(foe), R"("respawn", "unit": 2)");
    same(command::damage(foe, 9'999'000), R"("damage", "unit": 2, "amount": 9999)");
    same(command::respawn(foe, {0, 0, 0}), R"("respawn", "unit": 2, "to": [0, 0, 0])");
    same(command::set_table(), R"("set_table", "path": "tables.minions.melee", "value": {"hp": 0.5})",
         {.path = "tables.minions.melee", .value = R"({"hp": 0.5})"});
    same(command::end_match(THRONG_TEAM_NONE), R"("end_match", "winner": "draw")");
}

TEST_CASE("counters, abilities, skill shots and a replay's commands come through") {
    const Rules rules = game();
    const uint32_t mana = rules.find_counter("MANA"), bolt = rules.find_ability("bolt");
    CHECK((rules.counter_name(mana) == "mana" && rules.ability_name(bolt) == "bolt"));
    CHECK(rules.counter_info(rules.find_counter("lives"), THRONG_TEAM_RED).start == 7000);
    CHECK(rules.ability_info(bolt, THRONG_TEAM_RED).cooldown == 30);
    CHECK(rules.ability_cost(bolt, THRONG_TEAM_RED).at(0).amount == 10'000);

    World world(rules);
    throng::Recorder recorder(world);
    world.submit(command::cast(caster, bolt, {9, 0, 0}));
    world.step(3);
    std::vector<throng_counter> counters;
    std::vector<throng_cooldown> cooldowns;
    std::vector<throng_skill_shot> shots;
    CHECK(world.counters(mana).at(0).amount == 39'500);
    CHECK(world.counters(counters, mana, foe).front().amount == 100'000);
    CHECK(world.cooldowns(cooldowns).front().ready == 61);
    CHECK(world.cooldowns(cooldowns, foe).front().unit == foe);
    CHECK(world.skill_shots(shots).front().left == 11);

    recorder.finish();
    const throng::Replay replay(recorder.read());
    CHECK_THAT(replay.commands_json(1).at(0), ContainsSubstring("bolt"));
    CHECK(replay.commands_json(2).empty());
}

TEST_CASE("included files come from a function") {
    const auto read = [](const std::string& name) {
        return name == "x/a" ? R"({"include": "b", "tick_rate": 60})" : name == "x/b" ? R"({"seed": 8})" : "";
    };
    const auto info = Rules::with_includes(R"({"behaviour": 2, "include": "x/a"})", read).info();
    CHECK((info.tick_rate == 60 && info.seed == 8));
}

// game.h, and what a game's own rules add to commands, events and replays.
#include <array>
#include <cstring>
#include <sstream>

#include "api/fixtures.hpp"
#include "support/files.hpp"

using namespace test;

namespace {

constexpr throng_id bob = 2;
constexpr uint32_t green = 3;

Sim game() { return Sim(read_file(source_path("tests/hosts/game.json"))); }

uint32_t counter_of(const Sim& sim, std::string_view name) {
    return find(throng_rules_find_counter, name, sim.rules());
}
uint32_t ability_of(const Sim& sim, std::string_view name) {
    return find(throng_rules_find_ability, name, sim.rules());
}

std::vector<int64_t> amounts(const Sim& sim, uint32_t counter, throng_id unit = 0) {
    std::vector<int64_t> found;
    for (const auto& held : get_list<throng_counter>(throng_world_get_counters, sim.world(), counter, unit))
        found.push_back(held.amount);
    return found;
}

std::vector<throng_cooldown> cooldowns(const Sim& sim, throng_id unit) {
    return get_list<throng_cooldown>(throng_world_get_cooldowns, sim.world(), unit);
}

Outcome submit_with_text(const Sim& sim, const throng_command& command, std::string_view text) {
    return attempt(throng_world_submit_batch, sim.world(), &command, sizeof command, 1, text.data(),
                   text.size(), nullptr, 0);
}

Outcome submit_change(const Sim& sim, const std::string& path, const std::string& value) {
    throng_command change = command_of(THRONG_VERB_SET_TABLE);
    change.path = {0, static_cast<uint32_t>(path.size())};
    change.value = {change.path.length, static_cast<uint32_t>(value.size())};
    return submit_with_text(sim, change, path + value);
}

std::unique_ptr<throng_rules, Destroy> rules_now(const Sim& sim) {
    throng_rules* rules = nullptr;
    call(throng_rules_create_from_world, sim.world(), &rules);
    return std::unique_ptr<throng_rules, Destroy>(rules);
}

uint64_t fingerprint_of(const throng_rules* rules) {
    uint64_t fingerprint = 0;
    call(throng_rules_get_fingerprint, rules, &fingerprint);
    return fingerprint;
}

// Steps on, and opens the recording of those ticks.
std::unique_ptr<throng_replay, Destroy> replay_of(Sim& sim, int64_t ticks) {
    throng_recorder* made = nullptr;
    call(throng_recorder_create, sim.world(), nullptr, 0, &made);
    const std::unique_ptr<throng_recorder, Destroy> recorder(made);
    sim.step(ticks);
    call(throng_recorder_finish, made);
    std::string bytes(size_t{1} << 18U, '\0');
    size_t length = 0;
    call(throng_recorder_read, made, bytes.data(), bytes.size(), &length);
    throng_replay* replay = nullptr;
    call(throng_replay_create, bytes.data(), length, nullptr, 0, &replay);
    return std::unique_ptr<throng_replay, Destroy>(replay);
}

}  // namespace

TEST_CASE("rules describe each team's counters and abilities") {
    const Sim sim = game();
    const auto counter = [&](std::string_view name, uint32_t team) {
        return get<throng_counter_info>(throng_rules_get_counter_info, sim.rules(), counter_of(sim, name),
                                        team);
    };
    const throng_counter_info mana = counter("mana", 0);
    CHECK(
        (mana.start == 100'000 && mana.min == 0 && mana.max == 200'000 && mana.keeper == THRONG_KEEPER_UNIT));
    CHECK(mana.kinds == (1U << THRONG_KIND_HERO | 1U << THRONG_KIND_MONSTER));
    const throng_counter_info round = counter("round", 0);
    CHECK((round.min == -5000 && round.per_second == 3000 && round.kinds == 0));
    CHECK(std::string(throng_keeper_get_name(round.keeper)) == "world");
    CHECK((counter("lives", THRONG_TEAM_RED).start == 7000 && counter("lives", green).start == 20'000));

    const uint32_t bolt = ability_of(sim, "Bolt");
    const uint32_t nova = ability_of(sim, "nova");
    CHECK(std::string(throng_rules_get_ability_name(sim.rules(), bolt)) == "bolt");
    const auto red =
        get<throng_ability_info>(throng_rules_get_ability_info, sim.rules(), bolt, THRONG_TEAM_RED);
    CHECK((red.gold == 0 && red.cooldown == 30 && red.windup == 0 && red.range == 20));
    const auto slow = get<throng_ability_info>(throng_rules_get_ability_info, sim.rules(), nova, 0U);
    CHECK((slow.gold == 50 && slow.windup == 15));
    const auto cost = get_list<throng_counter>(throng_rules_get_ability_cost, sim.rules(), bolt, 0U);
    REQUIRE(cost.size() == 1);
    CHECK((cost[0].amount == 60'500 && cost[0].counter == counter_of(sim, "mana")));
    CHECK(get_list<throng_counter>(throng_rules_get_ability_cost, sim.rules(), nova, 0U).empty());
}

TEST_CASE("a handle, a team or a unit that a game lacks is refused") {
    const Sim sim = game();
    const auto info = get<throng_rules_info>(throng_rules_get_info, sim.rules());
    CHECK((info.counter_count == 3 + 4 && info.ability_count == 2));  // heroes have four of their own
    const auto refuses_rows = [&](auto function, uint32_t count, auto... rest) {
        CHECK(attempt(function, sim.rules(), count, green, rest...).status == "ok");
        CHECK(attempt(function, sim.rules(), count, green + 1, rest...).status == "argument");
        for (const uint32_t handle : {0U, count + 1, 65537U})
            CHECK(attempt(function, sim.rules(), handle, 0U, rest...).status == "argument");
    };
    throng_counter_info counter{};
    throng_ability_info ability{};
    size_t count = 0;
    refuses_rows(throng_rules_get_counter_info, info.counter_count, &counter, sizeof counter);
    refuses_rows(throng_rules_get_ability_info, info.ability_count, &ability, sizeof ability);
    refuses_rows(throng_rules_get_ability_cost, info.ability_count, nullptr, size_t{0}, size_t{0}, &count);
    CHECK_THROWS_WITH(counter_of(sim, "manna"), ContainsSubstring("\"mana\""));
    CHECK_THROWS_WITH(amounts(sim, info.counter_count + 1), ContainsSubstring("counter"));
    CHECK_THROWS_WITH(amounts(sim, 0, 99), "unit 99 does not exist");
    CHECK_THROWS_WITH(cooldowns(sim, 99), "unit 99 does not exist");
}

TEST_CASE("behaviour 1 has no counters, abilities or skill shots, and takes no command for them") {
    const Sim sim(camp);
    CHECK((amounts(sim, 0).empty() && amounts(sim, 0, ann).empty() && cooldowns(sim, 0).empty()));
    CHECK(get_list<throng_skill_shot>(throng_world_get_skill_shots, sim.world()).empty());
    uint32_t handle = 0;
    CHECK(attempt(throng_rules_find_counter, sim.rules(), "kills", 5, &handle).status == "not_found");
    CHECK(attempt(throng_rules_find_ability, sim.rules(), "bolt", 4, &handle).status == "not_found");

    throng_command pay = command_of(THRONG_VERB_ADD_GOLD, ann);
    pay.flags = THRONG_COMMAND_MUST_PAY;
    throng_command lasting = command_of(THRONG_VERB_ADD_EFFECT, ann);
    lasting.effect = 1;
    lasting.duration = THRONG_FOREVER;
    std::vector commands{pay, lasting};
    for (uint32_t verb = THRONG_VERB_SET_COUNTER; verb <= THRONG_VERB_SET_TABLE; ++verb)
        commands.push_back(command_of(verb, ann));
    for (const throng_command& command : commands)
        CHECK_THAT(submit_with_text(sim, command, "").message, ContainsSubstring("behaviour"));
    CHECK(sim.info().pending_count == 0);
}

TEST_CASE("counters come for the world, the teams and then each unit") {
    Sim sim = game();
    sim.step(3);
    std::string seen;
    for (const auto& held : get_list<throng_counter>(throng_world_get_counters, sim.world(), 0U, 0U)) {
        if (held.amount != 0)
            seen += fill("$1 $2 $3; ", throng_rules_get_counter_name(sim.rules(), held.counter), held.unit,
                         held.team);
    }
    CHECK(seen == "lives 0 1; lives 0 2; lives 0 3; round 0 0; mana 1 1; mana 2 2; ");
    CHECK(amounts(sim, counter_of(sim, "lives")) == std::vector<int64_t>{20'000, 7000, 20'000});
    CHECK(amounts(sim, counter_of(sim, "round")) == std::vector<int64_t>{300});
    CHECK(amounts(sim, counter_of(sim, "lives"), ann).empty());
    CHECK(amounts(sim, 0, bob).size() == 5);
}

TEST_CASE(
    "a cooldown names the first tick on which a cast is taken, and a windup the one on which it lands") {
    Sim sim = game();
    const std::string_view bolt = R"({"do": "cast", "unit": "bob", "ability": "bolt", "to": [18, 0, 9]})";
    sim.command(bolt).command(R"({"do": "add_gold", "unit": "ann", "amount": 50})").step();
    CHECK((cooldowns(sim, ann).at(1).can_pay == 1 && cooldowns(sim, bob).at(1).can_pay == 0));
    sim.command(R"({"do": "cast", "unit": "ann", "ability": "nova"})").step();
    CHECK((cooldowns(sim, ann).at(1).lands == 17 && cooldowns(sim, ann).at(0).lands == 0));
    CHECK(sim["ann"].raw.state == THRONG_STATE_CAST);
    CHECK(sim.step(27).events("area").at(0).tick == 17);
    CHECK(cooldowns(sim, bob).at(0).ready == 31);
    CHECK(sim.command(bolt).step().events("rejected").size() == 1);
    CHECK(cooldowns(sim, bob).at(0).ready == 0);
    CHECK(sim.command(bolt).step().events("cast", "bob").back().tick == 31);
}

TEST_CASE("a skill shot shows from its cast until it has flown its range") {
    Sim sim = game();
    const auto shots = [&] { return get_list<throng_skill_shot>(throng_world_get_skill_shots, sim.world()); };
    sim.command(R"({"do": "cast", "unit": "ann", "ability": "bolt", "to": [0, 0, 9]})").step(3);
    const throng_skill_shot shot = shots().at(0);
    CHECK((shot.source == ann && shot.team == THRONG_TEAM_BLUE && shot.ability == ability_of(sim, "bolt")));
    CHECK(point_of(shot.velocity) == Point{0, 0, 15});
    CHECK((shot.position.z == 1 && shot.left == 11 && shot.radius == 0.25F && shot.reached == 0));
    sim.step(21);
    CHECK(shots().size() == 1);
    sim.step();
    CHECK(shots().empty());
}

TEST_CASE("a malformed command of a game is named, and not kept") {
    const Sim sim = game();
    const auto refusal = [&](uint32_t verb, throng_id unit, void (*spoil)(throng_command&)) {
        throng_command command = command_of(verb, unit);
        spoil(command);
        const Outcome outcome = submit_with_text(sim, command, std::string(64, 'a'));
        CHECK(outcome.status == "argument");
        return outcome.message;
    };
    using C = throng_command&;
    CHECK_THAT(refusal(THRONG_VERB_SET_COUNTER, ann, [](C) {}), ContainsSubstring("counter"));
    CHECK_THAT(refusal(THRONG_VERB_ADD_COUNTER, ann, [](C c) { c.counter = 65537; }),
               ContainsSubstring("counter"));
    CHECK_THAT(refusal(THRONG_VERB_ADD_COUNTER, ann, [](C c) { c.counter = 1, c.amount = INT64_MIN; }),
               ContainsSubstring("amount"));
    CHECK_THAT(refusal(THRONG_VERB_STOP, ann, [](C c) { c.counter = 1; }), ContainsSubstring("counter"));
    CHECK_THAT(refusal(THRONG_VERB_STOP, ann, [](C c) { c.flags = THRONG_COMMAND_MUST_PAY; }),
               ContainsSubstring("must_pay"));
    CHECK_THAT(refusal(THRONG_VERB_CAST, ann, [](C c) { c.ability = 3; }), ContainsSubstring("ability"));
    CHECK_THAT(refusal(THRONG_VERB_END_MATCH, 0, [](C c) { c.winner = green + 1; }),
               ContainsSubstring("winner"));
    CHECK_THAT(refusal(THRONG_VERB_ADD_EFFECT, ann, [](C c) { c.effect = 1, c.duration = -2; }),
               ContainsSubstring("seconds"));
    CHECK_THAT(refusal(THRONG_VERB_HEAL, ann, [](C c) { c.duration = THRONG_FOREVER; }),
               ContainsSubstring("seconds"));
    CHECK_THAT(refusal(THRONG_VERB_SIGNAL, 0, [](C) {}), ContainsSubstring("name"));
    CHECK_THAT(refusal(THRONG_VERB_SIGNAL, 0, [](C c) { c.name.length = 64; }),
               ContainsSubstring("63 bytes"));
    CHECK_THAT(refusal(THRONG_VERB_SET_TABLE, 0, [](C c) { c.path = {60, 5}; }), ContainsSubstring("path"));
    CHECK_THAT(refusal(THRONG_VERB_SET_TABLE, 0,
                       [](C c) {
                           c.value = {UINT32_MAX, 2};
                       }),
               ContainsSubstring("value"));

    throng_command signal = command_of(THRONG_VERB_SIGNAL);
    signal.name.length = 3;
    CHECK(submit_with_text(sim, signal, std::string_view("a\0b", 3)).status == "argument");
    CHECK(submit_with_text(sim, signal, "a\xff!").status == "argument");
    for (const char* value : {"", " ", "many", "-1", "{", "\xff"}) {
        INFO(value);
        CHECK(submit_change(sim, "tables.minions.melee.hp", value).status != "ok");
    }
    CHECK_THAT(submit_change(sim, "tick_rate", "60").message, ContainsSubstring("game_rules"));
    CHECK(sim.info().pending_count == 0);
}

TEST_CASE("signals keep their names when they are polled a few at a time, or as release 1.0's events") {
    const Sim sim = game();
    std::array<throng_event, 3> events{};
    size_t count = 0;
    const auto poll = [&](size_t size, size_t capacity) {
        std::memset(events.data(), '#', sizeof events);
        call(throng_world_poll_events, sim.world(), events.data(), size, capacity, &count, nullptr);
    };
    poll(sizeof(throng_event), 3);
    const std::string longest(63, 'c');
    for (const std::string& name : {std::string("a"), std::string("b"), longest, std::string("d")}) {
        const std::string json = fill(R"({"do": "signal", "name": "$1", "tag": 9})", name);
        call(throng_world_submit_json, sim.world(), json.data(), json.size());
    }
    call(throng_world_step, sim.world(), 1, nullptr);

    constexpr size_t first_size = 80;
    poll(first_size, 2);
    CHECK(reinterpret_cast<const char*>(events.data())[2 * first_size] == '#');
    CHECK_THAT(get_text(throng_events_get_json, sim.rules(), events.data(), first_size, count),
               ContainsSubstring(R"("event":"signal")"));
    poll(sizeof(throng_event), 3);
    REQUIRE(count == 2);
    CHECK((events[0].name == longest && std::string(events[1].name) == "d"));
    CHECK((events[1].tag == 9 && events[1].command_tag == 9));

    std::memset(events[0].name, 'x', sizeof events[0].name);  // a host's own, with no NUL
    CHECK_THAT(get_text(throng_events_get_json, sim.rules(), events.data(), sizeof events[0], size_t{1}),
               ContainsSubstring('"' + std::string(64, 'x') + '"'));
}

TEST_CASE("a world's rules after set_table are rules like any other, and those from before stay") {
    Sim sim = game();
    const uint32_t bolt = ability_of(sim, "bolt");
    const uint64_t before = fingerprint_of(sim.rules());
    REQUIRE(submit_change(sim, "tables.abilities.bolt.range", "7").status == "ok");
    const auto changed = rules_now(sim.step());
    CHECK(get<throng_ability_info>(throng_rules_get_ability_info, changed.get(), bolt, 0U).range == 7);
    CHECK(get<throng_ability_info>(throng_rules_get_ability_info, sim.rules(), bolt, 0U).range == 20);

    const Sim edited(read_file(source_path("tests/hosts/game.json")), "tables.abilities.bolt.range=7");
    CHECK(fingerprint_of(changed.get()) == fingerprint_of(edited.rules()));
    CHECK(fingerprint_of(changed.get()) != before);
    throng_world* world = nullptr;
    call(throng_world_create, changed.get(), nullptr, 0, &world);
    Sim fresh(world);
    CHECK(fresh.hash() == edited.hash());
    call(throng_replay_step, replay_of(fresh, 2).get(), 2, nullptr);
}

TEST_CASE("a replay gives each tick's commands in the order that they apply, and they play the same") {
    Sim sim = game();
    sim.command(R"({"do": "signal", "name": "late", "tick": 30, "issuer": 2, "tag": 18446744073709551615})");
    sim.step(2);
    sim.command(R"({"do": "signal", "name": "early", "tick": 30, "issuer": 1})");
    sim.command(R"({"do": "cast", "unit": "ann", "ability": "bolt", "to": [0.1, 0, 0.7]})");
    sim.command(R"({"do": "add_effect", "unit": 2, "effect": "belt", "tick": 4})");
    sim.command(R"({"do": "add_effect", "unit": 1, "effect": "belt", "seconds": 0, "tick": 4})");
    sim.command(R"({"do": "set_table", "path": "tables.heroes.hero", "value": {"hp": 77}, "tick": 5})");
    sim.command(R"({"do": "end_match", "winner": "draw", "tick": 31})");
    const auto replay = replay_of(sim, 99);
    const auto commands = [&](int64_t tick) {
        return get_text(throng_replay_get_commands, replay.get(), tick);
    };
    const std::string busy = commands(30);
    CHECK(busy.find("bell") < busy.find("early"));
    CHECK(busy.find("early") < busy.find("late"));
    CHECK_THAT(busy, ContainsSubstring("18446744073709551615"));
    CHECK(get<throng_replay_info>(throng_replay_get_info, replay.get()).tick == 2);
    for (const int64_t tick : {INT64_MIN, int64_t{2}, int64_t{32}, INT64_MAX})
        CHECK_THROWS_WITH(commands(tick), ContainsSubstring("starts after tick 2 and ends on tick 31"));

    Sim again = game();
    for (again.step(2); again.tick() < 31; again.step()) {
        std::istringstream lines(commands(again.tick() + 1));
        for (std::string line; std::getline(lines, line);) again.command(line);
    }
    CHECK(again.hash() == sim.hash());
}

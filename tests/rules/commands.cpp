#include "scenario/commands.hpp"

#include <limits>

#include "loading.hpp"

using namespace test;

namespace {

std::string with_commands(const std::string& commands) {
    return R"({"map": "three_lanes", "units": [{"kind": "hero", "name": "ann"},
               {"kind": "wolf", "name": "rex", "wolf_data": "{favorite_treat: kibble}"}], "commands": [)" +
           commands + "]}";
}

std::string fed(const std::string& item) {
    return with_commands(R"({"at": 1, "do": "feed", "unit": "rex", "item": ")" + item + "\"}");
}

struct Fixture {
    std::shared_ptr<const Rules> rules = load(R"({"map": "three_lanes"})");
    Heap heap;

    Command parse(std::string_view json) { return parse_command(*rules, json, heap); }
    void check_flaw(Command command, Phrases phrases) {
        check_error([&] { check_command(*rules, command, heap); }, phrases, Fault::bad_argument);
    }
};

}  // namespace

TEST_CASE("a scenario's commands go by tick, then as written") {
    const auto rules = load(with_commands(R"(
        {"at": 2.01, "do": "stop", "unit": "later", "tag": 1}, {"at": 0.04, "do": "sit", "unit": "rex", "tag": 2},
        {"at": 0, "do": "remove", "unit": "red_mid_outer", "tag": 3},
        {"at": 1.99, "do": "spawn", "kind": "monster", "name": "later", "owner": "ann", "tag": 4})"));
    std::vector<std::pair<Tick, uint64_t>> order;
    for (const Command& command : rules->commands) order.emplace_back(command.tick, command.tag);
    CHECK(order == decltype(order){{1, 2}, {1, 3}, {60, 1}, {60, 4}});
    CHECK(rules->heap.text(rules->commands[3].other.name) == "ann");
}

TEST_CASE("a scenario's malformed command is refused") {
    check_refused(with_commands(R"({"at": 1, "do": "mvoe"})"), {"commands[0].do", "did you mean \"move\""});
    check_refused(with_commands(R"({"at": 1, "unit": "ann"})"), {"missing key \"do\""});
    check_refused(with_commands(R"({"do": "stop", "unit": "ann"})"), {"missing key \"at\""});
    check_refused(with_commands(R"({"at": -1, "do": "stop", "unit": "ann"})"), {"commands[0].at"});
    check_refused(with_commands(R"({"at": 1, "do": "move", "unit": "ann"})"), {"missing key \"to\""});
    check_refused(with_commands(R"({"at": 1, "do": "stop", "unit": "ann", "to": [0, 0, 0]})"),
                  {"unknown stop key \"to\""});
    check_refused(with_commands(R"({"at": 1, "do": "attack", "unit": "ann", "target": "rexx"})"),
                  {"commands[0].target", "\"rex\""});
    check_refused(with_commands(R"({"at": 1, "do": "heal", "unit": "ann", "amount": -1})"), {"amount"});
    check_refused(with_commands(R"({"at": 1, "do": "add_gold", "unit": "ann", "amount": 0.5})"), {"whole"});
    check_refused(with_commands(R"({"at": 1, "do": "remove_effect", "unit": "ann", "effect": "stunn"})"),
                  {"\"stun\""});
    check_refused(
        with_commands(R"({"at": 1, "do": "place", "unit": "ann", "to": [0, 0, 0], "heading": [0, 0, 0]})"),
        {"commands[0].heading"});
}

TEST_CASE("feed takes any item but a misspelt treat") {
    for (const auto& [given, stored] : {std::pair{"minecraft:beef", "minecraft:beef"},
                                        {"Cooked_Beef", "minecraft:cooked_beef"},
                                        {"kibble", "kibble"},
                                        {"minecraft:salmon", "minecraft:salmon"},
                                        {"salmon", "salmon"},
                                        {"minecraft:carrot", "minecraft:carrot"},  // near the gift "arrow"
                                        {"mod:beef", "mod:beef"}}) {
        const auto rules = load(fed(given));
        CHECK(rules->heap.text(rules->commands[0].name) == stored);
    }
    check_refused(fed("minecraft:cooked_porkchp"),
                  {"commands[0].item", "did you mean \"minecraft:cooked_porkchop\""});
    check_refused(fed("chiken"), {"\"chiken\"", "did you mean \"minecraft:chicken\""});
    check_refused(fed("kible"), {"did you mean \"kibble\""});
}

TEST_CASE_METHOD(Fixture, "a command for a running world may use ids, a tick and an issuer") {
    const Command hit = parse(
        R"({"do": "damage", "unit": 7, "source": "ann", "amount": 1.2344, "damage_type": "TRUE", "tick": 90, "issuer": 4})");
    CHECK(std::tuple(hit.unit.id, hit.amount, hit.tick, hit.issuer) == std::tuple(7U, 1234, 90, 4U));
    CHECK(hit.damage_type == DamageType::pure);
    CHECK(heap.text(hit.other.name) == "ann");
    const Command slow = parse(R"({"do": "add_effect", "unit": 1, "effect": "slow", "seconds": 0.49})");
    CHECK(std::pair(slow.tick, slow.duration) == std::pair<Tick, Tick>(0, 15));
    CHECK(parse(R"({"do": "stop", "unit": 1, "at": 2})").tick == 60);
    check_error([&] { parse(R"({"do": "stop", "unit": 0})"); }, {"unit"});
    check_error([&] { parse(R"({"do": "stop", "unit": 1, "at": 1, "tick": 1})"); }, {"not both"});
}

TEST_CASE_METHOD(Fixture, "every verb is written as it is read") {
    for (
        const std::string json : {
            (R"({"tick": 9, "issuer": 2, "do": "spawn", "kind": "hero", "name": "a\"b", "tag": 18446744073709551615, "type": "hero", )"
             R"("team": "red", "position": [0.1, 0, -3], "lane": "bot", "control": "bot", "hp": 0.001, "stats": {"hp": 5, "homing": false}})"),
            R"({"do": "spawn", "kind": "wolf", "velocity": [0, 0, 0], "leader": 3, "count": 4, "spread": [1, 0, 1], "inbred": true})",
            R"({"do": "remove", "tag": 5, "unit": 1})",
            R"({"do": "stop", "unit": "a"})",
            R"({"do": "move", "unit": 1, "to": [0, 0, 0]})",
            R"({"do": "place", "unit": 1, "to": [1, 2, 3], "heading": [0, 0, 1], "velocity": [4, 5, 6]})",
            R"({"do": "attack", "unit": 1, "target": 2})",
            R"({"do": "damage", "unit": 1, "amount": 2.5, "damage_type": "magic", "source": 2})",
            R"({"do": "heal", "unit": 1, "amount": 0})",
            R"({"do": "add_gold", "unit": 1, "amount": -30})",
            R"({"do": "add_xp", "unit": 1, "amount": 30})",
            R"({"do": "add_effect", "unit": 1, "effect": "stun", "seconds": 0.067, "source": "a"})",
            R"({"do": "remove_effect", "unit": 1, "effect": "haste"})",
            R"({"do": "knockback", "unit": 1, "by": [2, 0, 0]})",
            R"({"do": "set_stats", "unit": 1, "stats": {"move_speed": 0.1, "anxiety": 2}})",
            R"({"do": "set_leader", "unit": 1, "leader": null})",
            R"({"do": "weather", "weather": "clear"})",
            R"({"do": "sit", "unit": 1})",
            R"({"do": "follow", "unit": 1})",
            R"({"do": "guard", "unit": 1})",
            R"({"do": "tame", "unit": 1, "owner": 2})",
            R"({"do": "feed", "unit": 1, "item": "minecraft:bone"})",
            R"({"do": "breed", "unit": 1, "partner": 2})",
        }) {
        const Command command = parse(json);
        CHECK(command_json(*rules, command, heap) == json);
    }
}

TEST_CASE_METHOD(Fixture, "a typed command's numbers and handles are checked") {
    const auto edited = [&](std::string_view json, auto edit) {
        Command command = parse(json);
        edit(command);
        return command;
    };
    const std::string_view move = R"({"do": "move", "unit": 1, "to": [0, 0, 0]})";
    const std::string_view slow = R"({"do": "add_effect", "unit": 1, "effect": "slow", "seconds": 1})";
    const std::string_view hero =
        R"({"do": "spawn", "kind": "hero", "team": "red", "stats": {"hp": 1, "xp": 1}})";
    const float nan = std::numeric_limits<float>::quiet_NaN();

    check_flaw({}, {"verb"});
    check_flaw(edited(move, [](Command& c) { c.verb = Verb{200}; }), {"verb"});
    check_flaw(edited(move, [&](Command& c) { c.position.y = nan; }), {"move: to:", "NaN"});
    check_flaw(edited(move, [](Command& c) { c.position.x = 1e6; }), {"move: to:", "65536"});
    check_flaw(edited(move, [](Command& c) { c.has_position = false; }), {"move: to: missing"});
    check_flaw(edited(move, [](Command& c) { c.unit = {}; }), {"move: unit: missing"});
    check_flaw(edited(move, [&](Command& c) { heap.assign(c.unit.name, "a"); }), {"both"});
    check_flaw(edited(move, [](Command& c) { c.tick = -1; }), {"tick"});
    check_flaw(edited(move, [](Command& c) { c.amount = 1; }), {"amount", "does not take"});
    check_flaw(edited(move, [](Command& c) { c.birth.team = Team::red; }), {"team", "does not take"});
    check_flaw(edited(slow, [](Command& c) { c.effect = 999; }), {"effect", "999"});
    check_flaw(edited(slow, [](Command& c) { c.duration = -1; }), {"seconds"});
    check_flaw(edited(hero, [](Command& c) { c.birth.kind = Kind{9}; }), {"kind"});
    check_flaw(edited(hero, [](Command& c) { c.birth.team = Team{3}; }), {"team"});
    check_flaw(edited(hero, [](Command& c) { c.birth.type = 1; }), {"not a type of hero"});
    check_flaw(edited(hero, [](Command& c) { c.birth.lane = 4; }), {"lane"});
    check_flaw(edited(hero, [](Command& c) { c.birth.count = 0; }), {"count"});
    check_flaw(edited(hero, [](Command& c) { c.birth.wolf.inbred = true; }),
               {"inbred", "a hero does not take"});
    check_flaw(edited(hero, [&](Command& c) { heap.assign(c.name, "\xC0\x80"); }), {"name", "UTF-8"});
    check_flaw(edited(hero, [&](Command& c) { heap.view(c.stats)[0].value = nan; }), {"stats: hp"});
    check_flaw(edited(hero, [&](Command& c) { heap.view(c.stats)[1].stat = find_stat("hp"); }), {"twice"});
    check_flaw(edited(hero, [&](Command& c) { heap.view(c.stats)[1].stat = find_stat("anxiety"); }),
               {"anxiety", "hero"});
    check_flaw(edited(hero, [&](Command& c) { heap.view(c.stats)[1].stat = 999; }), {"999"});

    const std::string_view wolf = R"({"do": "spawn", "kind": "wolf", "wolf_data": "{}"})";
    check_flaw(edited(wolf, [&](Command& c) { c.birth.wolf.scale = nan; }), {"wolf_data", "scale"});
    check_flaw(edited(wolf, [&](Command& c) { heap.assign(c.birth.wolf.unknown_keys, "scale: 2"); }),
               {"unknown keys"});
}

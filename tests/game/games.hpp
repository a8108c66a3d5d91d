// Short ways to write a game's own rules, and to ask how they stand.
#pragma once

#include "minds/creatures.hpp"

namespace test::games {

using namespace test::creatures;
using Words = std::vector<std::string>;

// At 20 ticks a second.
inline std::string game(std::string_view tables, std::string_view units, std::string_view keys = "",
                        std::string_view terrain = "{}") {
    return world(tables, units, fill(R"("tick_rate": 20, $1)", keys), terrain);
}

// The tables in which every hero has one ability, called "it", with these keys.
inline std::string ability(std::string_view keys) {
    return fill(R"("abilities": {"it": {$1}}, "heroes": {"hero": {"abilities": ["it"]}},)", keys);
}
inline std::string doing(std::string_view actions) { return ability(fill(R"("actions": [$1])", actions)); }

inline std::string hero(std::string_view name, std::string_view team, Point position = {}) {
    return unit(name, "hero", position, fill(R"("team": "$1",)", team));
}
inline std::string ann(Point position = {}) { return hero("ann", "blue", position); }
// A monster with no armour and a radius of 0.4, which does nothing and cannot be moved.
inline std::string post(std::string_view name, Point position, double hp = 1000) {
    return dummy(name, "monster", position, "", hp);
}

inline const std::string hit = R"({"do": "damage", "amount": 10, "damage_type": "true"})";

// An action that hits each unit that it reaches. `keys` end with a comma.
inline std::string hitting_by(std::string_view verb, std::string_view keys) {
    return fill(R"({"do": "$1", $2 "actions": [$3]})", verb, keys, hit);
}

inline std::string at_unit(std::string_view name) { return fill(R"("target": "$1",)", name); }
inline std::string at_point(Point point) { return fill(R"("to": $1,)", at(point)); }

// Each gives the command for the next tick. `keys` are what a command has beside these.
inline Sim& order(Sim& sim, std::string_view verb, std::string_view name, std::string_view keys = "") {
    return sim.command(fill(R"({"do": "$1", "unit": "$2", $3})", verb, name, keys));
}
inline Sim& cast(Sim& sim, std::string_view keys = "", std::string_view name = "ann") {
    return order(sim, "cast", name, fill(R"("ability": "it", $1)", keys));
}
inline Sim& afflict(Sim& sim, std::string_view name, std::string_view effect, std::string_view keys = "") {
    return order(sim, "add_effect", name, fill(R"("effect": "$1", $2)", effect, keys));
}
inline Sim& slay(Sim& sim, std::string_view name, std::string_view keys = "") {
    return order(sim, "damage", name, fill(R"("amount": 1e6, "damage_type": "true", $1)", keys));
}
inline Sim& set_table(Sim& sim, std::string_view path, std::string_view value) {
    return sim.command(fill(R"({"do": "set_table", "path": "$1", "value": $2})", path, value));
}

// One tick after ann, at the origin, has cast an ability with these actions.
inline Sim after_cast(std::string_view actions, std::string_view aim, const std::string& others,
                      const std::string& tables = "", std::string_view terrain = "{}") {
    Sim sim(game(tables + doing(actions), ann() + others, "", terrain));
    sim.forget_events();
    cast(sim, aim).step();
    return sim;
}

inline Sim copy_of(const Sim& sim, const throng_world_def& def = {}) {
    throng_world* world = nullptr;
    call(throng_world_create_from_world, sim.world(), &def, sizeof def, &world);
    return Sim(world);
}

// `holder` is the name of a unit or of a team, or "" for the world.
inline double counter(const Sim& sim, std::string_view name, const std::string& holder = "") {
    uint32_t handle = 0;
    call(throng_rules_find_counter, sim.rules(), name.data(), name.size(), &handle);
    for (const auto& held : get_list<throng_counter>(throng_world_get_counters, sim.world(), handle, 0U)) {
        std::string whose = held.unit != 0 ? sim[held.unit].name : "";
        if (held.unit == 0 && held.team != 0) whose = throng_rules_get_team_name(sim.rules(), held.team);
        if (whose == holder) return static_cast<double>(held.amount) / 1000;
    }
    throw std::invalid_argument("nobody of that name has the counter");
}

inline double lost(const Sim& sim, const Who& who) { return sim[who].max_hp - sim[who].hp; }

inline std::vector<throng_skill_shot> shots(const Sim& sim) {
    return get_list<throng_skill_shot>(throng_world_get_skill_shots, sim.world());
}

// Of each event of that type so far, what `word` gives.
inline Words each(Sim& sim, std::string_view type, const std::function<std::string(const EventView&)>& word) {
    Words words;
    for (const EventView& event : sim.events(type)) words.push_back(word(event));
    return words;
}
inline Words refusals(Sim& sim) {
    return each(sim, "rejected", [](const EventView& event) { return event.detail; });
}
inline Words signals(Sim& sim) {
    return each(sim, "signal", [](const EventView& event) { return std::string(event.raw.name); });
}
inline Words cuts(Sim& sim) {
    return each(sim, "cut_off",
                [](const EventView& event) { return throng_limit_get_name(event.raw.detail); });
}
// They must still be there.
inline Words victims(Sim& sim) {
    return each(sim, "damage", [&](const EventView& event) { return sim[event.unit].name; });
}

inline std::vector<int64_t> ticks_of(Sim& sim, std::string_view type) {
    std::vector<int64_t> ticks;
    for (const EventView& event : sim.events(type)) ticks.push_back(event.tick);
    return ticks;
}
using Ticks = std::vector<int64_t>;

inline std::string repeated(int count, std::string_view pattern) {
    std::string text;
    for (int number = 0; number < count; ++number) text += fill(pattern, number);
    return text;
}

// Checks that the API refuses it, with all the phrases in its message.
inline void check_error(const std::function<void()>& action, const Words& phrases) {
    try {
        action();
        FAIL_CHECK("it was accepted, without " << phrases.front());
    } catch (const ApiError& error) {
        for (const std::string& phrase : phrases) {
            INFO(error.what() << " should have " << phrase);
            CHECK(std::string_view(error.what()).find(phrase) != std::string_view::npos);
        }
    }
}

}  // namespace test::games

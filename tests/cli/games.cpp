// The two games that are built in, played as a user would. The numbers are those of their tables.
#include <algorithm>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "support/catch.hpp"
#include "support/fill.hpp"
#include "support/program.hpp"

using namespace test;
using nlohmann::json;

namespace {

using Events = std::vector<json>;

constexpr int second = 30;  // ticks

json state_after(const Program& throng, const std::string& arguments) {
    const Ran ran = throng(arguments + " --json");
    INFO(ran.err);
    REQUIRE(ran.status == 0);
    return json::parse(ran.out);
}

bool has_all(const json& object, const json& keys) {
    const auto items = keys.items();
    return std::all_of(items.begin(), items.end(),
                       [&](const auto& item) { return object.value(item.key(), json()) == item.value(); });
}

template <class List>
Events those_with(const List& list, const json& keys) {
    Events found;
    std::copy_if(list.begin(), list.end(), std::back_inserter(found),
                 [&](const json& each) { return has_all(each, keys); });
    return found;
}

json unit_in(const json& state, const json& keys) { return those_with(state["units"], keys).at(0); }
int tick_of(const json& event) { return event["tick"]; }

double distance_between(const json& a, const json& b) {
    return std::hypot(a[0].get<double>() - b[0].get<double>(), a[2].get<double>() - b[2].get<double>());
}

// A whole match, with its recording. Options may follow the name.
class Match {
public:
    explicit Match(std::string name)
        : name_(std::move(name)),
          last(state_after(throng_, "run " + name_ + " --events events --record replay")) {
        std::istringstream lines(throng_.read("events"));
        for (std::string line; std::getline(lines, line);) {
            json event = json::parse(line);
            events_[event["event"]].push_back(std::move(event));
        }
    }

    [[nodiscard]] Events events(const std::string& sort, const json& keys = json::object()) const {
        return events_.contains(sort) ? those_with(events_.at(sort), keys) : Events();
    }
    [[nodiscard]] json at(int tick) const {
        return state_after(throng_, fill("replay replay --to-tick $1", tick));
    }

    // Every tick of the stretch is saved, loaded and done again, and ends where a seek does.
    void check_sync(int from, int to) const {
        CAPTURE(from, to);
        REQUIRE(throng_(fill("replay replay --to-tick $1 --save start", from)).status == 0);
        CHECK(state_after(throng_, fill("run start --sync-test --ticks $1", to - from)) == at(to));
    }
    void check_sync_round(const json& event, int ticks_after = 3) const {
        check_sync(tick_of(event) - 2, tick_of(event) + ticks_after);
    }
    void check_seeking(int tick) const {
        CHECK(at(tick) == state_after(throng_, fill("run $1 --ticks $2", name_, tick)));
        CHECK(at(tick_of(last)) == last);
    }

private:
    Program throng_;
    std::string name_;
    std::map<std::string, Events> events_;

public:
    const json last;
};

const Match& arena() {
    static const Match match("arena");
    return match;
}

// Blue fells red's inhibitor at once.
const Match& breached_arena() {
    static const Match match(R"(arena --set time_limit=110 --set 'commands=[
        {"at": 0, "do": "remove", "unit": "red_mid_outer"}, {"at": 0, "do": "remove", "unit": "red_mid_inner"},
        {"at": 1, "do": "damage", "unit": "red_mid_inhibitor", "source": "ash", "amount": 1e6}]' --set tables.towers.crystal.hp=1e6)");
    return match;
}

const Match& defence() {
    static const Match match("tower_defence");
    return match;
}

json staged(const std::string& scenario, const std::string& units, const std::string& commands, int seconds) {
    return state_after(Program(), fill("run $1 --set 'units=[$2]' --set 'commands=[$3]' --seconds $4",
                                       scenario, units, commands, seconds));
}

const std::map<std::string, int> tower_prices{
    {"wall", 4}, {"arrow", 30}, {"cannon", 60}, {"frost", 40}, {"storm", 100}};

}  // namespace

TEST_CASE("arena: a crystal falls within 8 to 20 minutes") {
    const Events fallen = arena().events("death", {{"type", "crystal"}});
    REQUIRE(fallen.size() == 1);
    CHECK(arena().last["winner"] == (fallen[0]["team"] == "red" ? "blue" : "red"));
    CHECK(arena().last["time"] > 8 * 60);
    CHECK(arena().last["time"] < 20 * 60);
    CHECK(arena().events("rejected").empty());
    CHECK(arena().events("cut_off").empty());
}

TEST_CASE("arena: every bot casts all three abilities, within its cooldowns and its mana") {
    struct Spell {
        const char* name;
        int mana;
        int cooldown;
    };
    for (const json& hero : those_with(arena().last["units"], {{"kind", "hero"}})) {
        double spent = 0;
        for (const Spell& spell : {Spell{"bolt", 25, 6}, Spell{"lunge", 30, 12}, Spell{"nova", 40, 10}}) {
            CAPTURE(hero["name"], spell.name);
            const Events casts = arena().events("cast", {{"unit", hero["id"]}, {"ability", spell.name}});
            REQUIRE(casts.size() > 1);
            for (size_t next = 1; next < casts.size(); ++next)
                REQUIRE(tick_of(casts[next]) - tick_of(casts[next - 1]) >= spell.cooldown * second);
            spent += static_cast<double>(casts.size()) * spell.mana;
        }
        CHECK(spent + hero["counters"]["mana"].get<double>() <= 100 + 3 * arena().last["time"].get<double>());
        CHECK(hero["counters"]["deaths"] == arena().events("death", {{"unit", hero["id"]}}).size());
    }
}

TEST_CASE("arena: bots waste no mana on towers, which the abilities pass over") {
    for (const json& tower : those_with(arena().last["units"], {{"kind", "tower"}})) {
        if (tower["type"] != "shop") CHECK(arena().events("cast", {{"other", tower["id"]}}).empty());
    }
}

TEST_CASE("arena: a bolt costs mana, and hurts the first hero in its way") {
    const json state =
        staged("arena", R"({"name": "a", "kind": "hero", "team": "blue", "position": [-4, 0, 10]},
        {"name": "b", "kind": "hero", "team": "red", "position": [2, 0, 10]},
        {"name": "c", "kind": "hero", "team": "red", "position": [4, 0, 10]})",
               R"({"at": 0, "do": "cast", "unit": "a", "ability": "bolt", "to": [9, 0, 10]})", 2);
    CHECK(unit_in(state, {{"name", "a"}})["counters"]["mana"].get<double>() ==
          Approx(100 - 25 + 2 * 3).margin(0.11));
    CHECK(unit_in(state, {{"name", "b"}})["hp"] == 1200 - 160);
    CHECK(unit_in(state, {{"name", "b"}})["effects"][0]["effect"] == "slow");
    CHECK(unit_in(state, {{"name", "c"}})["hp"] == 1200);
}

TEST_CASE("arena: bots buy items at a shop, and keep them through death") {
    for (const auto& [ability, price] :
         std::map<std::string, int>{{"buy_boots", 300}, {"buy_plate", 500}, {"buy_sword", 700}}) {
        const Events sales = arena().events("cast", {{"ability", ability}});
        REQUIRE(!sales.empty());
        CHECK(arena().events("gold", {{"amount", -price}}).size() == sales.size());
        for (const json& sale : sales) {
            const json shop = unit_in(arena().last, {{"id", sale["other"]}});
            CHECK(shop["type"] == "shop");
            CHECK(distance_between(sale["position"], shop["position"]) <=
                  8 + 1 + 0.2);  // its radius, and a step
        }
    }
    for (const json& hero : those_with(arena().last["units"], {{"kind", "hero"}})) {
        const size_t plates = arena().events("cast", {{"unit", hero["id"]}, {"ability", "buy_plate"}}).size();
        CHECK(plates <= 3);
        CHECK(hero["max_hp"] == 1200 + 100 * (hero["level"].get<size_t>() - 1) + 250 * plates);
    }
}

TEST_CASE("arena: both sides take camps, which give fury and come back") {
    std::set<std::string> sides;
    const Events taken = arena().events("death", {{"type", "golem"}});
    REQUIRE(taken.size() > 3);
    for (const json& death : taken) sides.insert(unit_in(arena().last, {{"id", death["other"]}})["team"]);
    CHECK(sides.size() == 2);
    const json killer = unit_in(arena().at(tick_of(taken[0]) + 1), {{"id", taken[0]["other"]}});
    CHECK(those_with(killer["effects"], {{"effect", "fury"}}).size() == 1);
    CHECK(tick_of(arena().events("respawn", {{"unit", taken[0]["unit"]}}).at(0)) ==
          tick_of(taken[0]) + 100 * second);
}

TEST_CASE("arena: a minion leaves another for a hero who hurts one of its own") {
    const std::string units = R"({"name": "guard", "kind": "minion", "team": "blue", "position": [0, 0, 10]},
        {"name": "rival", "kind": "minion", "team": "red", "position": [1, 0, 10]},
        {"name": "ann", "kind": "hero", "team": "blue", "position": [-3, 0, 10]},
        {"name": "bob", "kind": "hero", "team": "red", "position": [0, 0, 15]})";
    const std::string blow = R"({"at": 1, "do": "damage", "unit": "ann", "source": "bob", "amount": 1})";
    for (const auto& [commands, foe] : {std::pair<std::string, std::string>{"", "rival"}, {blow, "bob"}}) {
        const json state = staged("arena", units, commands, 2);
        CHECK(unit_in(state, {{"name", "guard"}})["target"] == unit_in(state, {{"name", foe}})["id"]);
    }
}

TEST_CASE("arena: a fallen inhibitor gives the other side super minions for 90 s, and then comes back") {
    const Match& match = GENERATE(&arena, &breached_arena)();
    const Events falls = match.events("death", {{"type", "inhibitor"}});
    REQUIRE(!falls.empty());
    // Its on_death runs on the next tick.
    if (const int back = tick_of(falls[0]) + 1 + 90 * second; back <= tick_of(match.last))
        CHECK(tick_of(match.events("respawn", {{"unit", falls[0]["unit"]}}).at(0)) == back);

    // It leaves last of six, 0.6 s apart.
    std::set<std::pair<int, std::string>> due;
    for (const json& wave : match.events("wave")) {
        for (const json& fall : falls) {
            const int since = tick_of(wave) - tick_of(fall);
            const int leaves = tick_of(wave) + 3 * second;
            if (since > 1 && since <= 90 * second && leaves <= tick_of(match.last))
                due.emplace(leaves, fall["team"] == "red" ? "blue" : "red");
        }
    }
    std::set<std::pair<int, std::string>> sent;
    for (const json& spawn : match.events("spawn", {{"type", "super"}}))
        sent.emplace(tick_of(spawn), spawn["team"]);
    CHECK(!due.empty());
    CHECK(sent == due);
}

TEST_CASE("arena: playing, seeking and the sync test agree wherever a rule of its own is at work") {
    const Match& match = arena();
    match.check_seeking(95 * second);
    for (const char* ability : {"bolt", "lunge", "nova", "buy_plate"})
        match.check_sync_round(match.events("cast", {{"ability", ability}}).at(0), 2 * second);
    for (const char* type : {"golem", "hero"}) {
        match.check_sync_round(match.events("death", {{"type", type}}).at(0));
        match.check_sync_round(match.events("respawn", {{"type", type}}).at(0));
    }
    breached_arena().check_sync(0, 95 * second);
    match.check_sync(tick_of(match.last) - 10 * second, tick_of(match.last));
}

TEST_CASE("tower_defence: each creep that leaks costs a life, and the ogre's death wins") {
    const size_t leaks = defence().events("arrive", {{"kind", "minion"}}).size();
    CHECK(leaks > 0);
    CHECK(defence().last["counters"]["lives"] == 20 - leaks);
    CHECK(defence().events("remove", {{"kind", "minion"}}).size() == leaks);
    CHECK(defence().last["winner"] == "blue");
    CHECK(tick_of(defence().last) == tick_of(defence().events("death", {{"type", "ogre"}}).at(0)) + 1);
    CHECK(those_with(defence().last["units"], {{"kind", "minion"}}).empty());
}

TEST_CASE("tower_defence: with nobody to build, the twentieth creep ends it") {
    const json state = state_after(Program(), "run tower_defence --set 'commands=[]'");
    CHECK(state["winner"] == "red");
    CHECK(state["counters"]["lives"] == 0);
    // The last of the second wave, which leaves at 30 s, walks about 29 at 2.5 a second.
    CHECK(state["time"].get<double>() == Approx(30 + 11 * 0.7 + 29 / 2.5).margin(0.5));
}

TEST_CASE("tower_defence: ten waves come from red, with 0.7 s between creeps") {
    CHECK(defence().events("wave").size() == 10);
    CHECK(defence().events("spawn", {{"kind", "minion"}, {"team", "blue"}}).empty());
    const Events creeps = defence().events("spawn", {{"kind", "minion"}});
    for (int place = 0; place < 8; ++place) CHECK(tick_of(creeps.at(place)) == 10 * second + 21 * place);
}

TEST_CASE(
    "tower_defence: the builder's gold adds up, and only the wall that would close the maze is refused") {
    const Events refused = defence().events("rejected");
    REQUIRE(refused.size() == 1);
    CHECK(refused[0]["reason"] == "would_block");
    CHECK(tick_of(refused[0]) == 2 * second);

    int gold = 120;
    const Events sold = defence().events("remove", {{"kind", "tower"}});
    CHECK(sold.size() == defence().events("cast", {{"ability", "sell"}}).size());
    for (const json& tower : defence().events("spawn", {{"kind", "tower"}}))
        gold -= tower_prices.at(tower["type"]);
    for (const json& tower : sold) gold += tower_prices.at(tower["type"]) / 2;
    const std::map<std::string, int> bounties{
        {"grunt", 5}, {"runner", 5}, {"bat", 8}, {"brute", 15}, {"ogre", 15}};
    const Events slain = defence().events("death", {{"kind", "minion"}});
    for (const json& creep : slain) gold += bounties.at(creep["type"]);
    const json builder = unit_in(defence().last, {{"name", "builder"}});
    CHECK(builder["gold"] == gold);
    CHECK(builder["counters"]["last_hits"] == slain.size());
}

TEST_CASE("tower_defence: each tower sells for half of its price") {
    for (const auto& [tower, price] : tower_prices) {
        const std::string commands = fill(R"({"at": 0, "do": "add_gold", "unit": "b", "amount": 100},
            {"at": 0.2, "do": "cast", "unit": "b", "ability": "$1", "to": [0, 0, 0]},
            {"at": 0.4, "do": "cast", "unit": "b", "ability": "sell", "to": [0.5, 0, 0]})",
                                          tower);
        const json state = staged(
            "tower_defence",
            R"({"name": "b", "kind": "hero", "type": "builder", "team": "blue", "position": [9, 0, 0]})",
            commands, 1);
        REQUIRE(state["units"].size() == 1);
        CHECK(state["units"][0]["gold"] == 100 - price / 2);
    }
}

TEST_CASE("tower_defence: walkers go round the maze, and bats straight over it") {
    const auto widest_of = [](const char* type) {
        double widest = 0;
        for (const json& blow : defence().events("damage", {{"type", type}}))
            widest = std::max(widest, std::abs(blow["position"][2].get<double>()));
        return widest;
    };
    CHECK(widest_of("grunt") > 5);  // the edge of a row's last tower
    CHECK(widest_of("bat") < 1.5);
    REQUIRE(!defence().events("damage", {{"type", "bat"}}).empty());
    for (const json& blow : defence().events("damage", {{"type", "bat"}})) REQUIRE(blow["position"][1] > 2);
}

TEST_CASE("tower_defence: cannons splash the ground, frost slows, and lightning jumps") {
    const auto most_at_once = [](const Events& events) {
        std::map<std::pair<int, int>, std::set<int>> victims;
        size_t most = 0;
        for (const json& event : events) {
            std::set<int>& together = victims[{tick_of(event), event["other"]}];
            together.insert(event["unit"].get<int>());
            most = std::max(most, together.size());
        }
        return most;
    };
    const auto first_built = [](const char* type) {
        return defence().events("spawn", {{"type", type}}).at(0)["unit"];
    };
    const Events shells = defence().events("damage", {{"other", first_built("cannon")}});
    CHECK(most_at_once(shells) > 1);
    CHECK(those_with(shells, {{"type", "bat"}}).empty());

    const json chill = defence().events("damage", {{"other", first_built("frost")}}).at(0);
    CHECK(unit_in(defence().at(tick_of(chill)), {{"id", chill["unit"]}})["effects"][0]["effect"] == "slow");

    CHECK(most_at_once(defence().events("chain")) == 3);
    CHECK(defence().events("damage", {{"damage_type", "magic"}, {"amount", 20}}).size() ==
          defence().events("chain").size());
}

TEST_CASE("tower_defence: playing, seeking and the sync test agree wherever a rule of its own is at work") {
    const Match& match = defence();
    match.check_seeking(120 * second);
    match.check_sync(0, 5 * second);
    match.check_sync_round(match.events("cast", {{"ability", "sell"}}).at(0), 10 * second);
    match.check_sync_round(match.events("area", {{"type", "cannon"}}).at(0), 2 * second);
    match.check_sync_round(match.events("chain").at(0), 2 * second);
    match.check_sync_round(match.events("arrive").at(0));
    match.check_sync(tick_of(match.last) - second, tick_of(match.last));
}

// Teams through the C API: who fights whom, the two commands, and matches of more than two.
#include <set>

#include "support/catch.hpp"
#include "support/saving.hpp"

using namespace test;

namespace {

using Names = std::vector<std::string>;

// Green is blue's ally, gold is neutral to blue, and all others are enemies.
constexpr std::string_view usual_teams = R"({"green": {"allies": ["blue"]}, "gold": {"neutral": "blue"}})";

Sim plain(const std::string& units, std::string_view teams = usual_teams) {
    return Sim(fill(R"({"behaviour": 2, "teams": $1, "units": [$2]})", teams, units));
}

std::string unit(std::string_view name, std::string_view kind, std::string_view team, double x, double z = 0,
                 std::string_view keys = "") {
    return fill(R"({"name": "$1", "kind": "$2", "team": "$3", "position": [$4, 0, $5], $6},)", name, kind,
                team, x, z, keys);
}

// It neither moves nor fights back.
std::string dummy(std::string_view name, std::string_view team, double x, double z = 0,
                  std::string_view kind = "minion") {
    return unit(name, kind, team, x, z, R"("stats": {"hp": 1e6, "damage": 0, "move_speed": 0})");
}

uint32_t team_of(const Sim& sim, std::string_view name) {
    uint32_t team = 0;
    call(throng_rules_find_team, sim.rules(), name.data(), name.size(), &team);
    return team;
}

std::string relation(const Sim& sim, std::string_view team, std::string_view other) {
    uint32_t found = 0;
    call(throng_world_get_team_relation, sim.world(), team_of(sim, team), team_of(sim, other), &found);
    return throng_relation_get_name(found);
}

std::string relation_of_units(const Sim& sim, const Who& one, const Who& other) {
    uint32_t found = 0;
    call(throng_world_get_unit_relation, sim.world(), sim.id(one), sim.id(other), &found);
    return throng_relation_get_name(found);
}

throng_team_info standing_of(const Sim& sim, std::string_view team) {
    return get<throng_team_info>(throng_world_get_team, sim.world(), team_of(sim, team));
}

void relate(Sim& sim, std::string_view team, std::string_view other, std::string_view as) {
    sim.command(
        fill(R"({"do": "set_relation", "team": "$1", "other": "$2", "relation": "$3"})", team, other, as));
}

void turn(Sim& sim, std::string_view name, std::string_view team) {
    sim.command(fill(R"({"do": "set_team", "unit": "$1", "team": "$2"})", name, team));
}

void slay(Sim& sim, std::string_view name, std::string_view keys = "") {
    sim.command(
        fill(R"({"do": "damage", "unit": "$1", "amount": 1e9, "damage_type": "true", $2})", name, keys));
}

std::set<std::string> victims(Sim& sim, const Who& who) {
    const Names all = sim.targets(who);
    return {all.begin(), all.end()};
}

std::string json_of_last(Sim& sim, std::string_view type) {
    const throng_event event = sim.events(type).at(sim.events(type).size() - 1).raw;
    return get_text(throng_events_get_json, sim.rules(), &event, sizeof event, size_t{1});
}

// Three bases far apart, with a lane between each two. One melee minion leaves each end at 1 s, 11 s and so
// on.
std::string triangle(std::string_view teams = "{}", const std::string& units = "",
                     std::string_view towers = "") {
    return fill(R"({"behaviour": 2, "teams": $1, "units": [$2],
      "tables": {"waves": {"first": 1, "interval": 10, "stages": [{"from": 0, "minions": {"melee": 1}}]},
                 "economy": {"passive_gold_per_second": 0}},
      "map": {"towers": [$3],
        "lanes": [{"name": "a", "waypoints": [[-90, 0, 0], [90, 0, 0]]},
                  {"name": "b", "from": "red", "to": "green", "waypoints": [[100, 0, 10], [10, 0, 100]]},
                  {"name": "c", "from": "green", "to": "blue", "waypoints": [[-10, 0, 100], [-100, 0, 10]]}],
        "bases": {"blue": {"position": [-120, 0, 0], "crystal": {"position": [-110, 0, 0]}},
                  "red": {"position": [120, 0, 0], "crystal": {"position": [110, 0, 0]}},
                  "green": {"position": [0, 0, 120], "crystal": {"position": [0, 0, 110]}}}}})",
                teams, units, towers);
}

std::string many_teams(int count, std::string_view keys = "") {
    std::string teams;
    for (int team = 0; team < count; ++team) teams += fill(R"("t$1": {$2},)", team, keys);
    return "{" + teams + "}";
}

}  // namespace

TEST_CASE("teams are numbered by name, and their relations are mutual") {
    const Sim sim = plain("");
    CHECK(get<throng_rules_info>(throng_rules_get_info, sim.rules()).team_count == 4);
    CHECK(team_of(sim, "none") == THRONG_TEAM_NONE);
    CHECK(team_of(sim, "RED") == THRONG_TEAM_RED);
    CHECK(team_of(sim, "gold") == 3);
    CHECK(throng_rules_get_team_name(sim.rules(), 4) == std::string("green"));
    CHECK(relation(sim, "blue", "green") == "ally");
    CHECK(relation(sim, "green", "blue") == "ally");
    CHECK(relation(sim, "blue", "gold") == "neutral");
    CHECK(relation(sim, "green", "gold") == "enemy");
    CHECK(relation(sim, "gold", "gold") == "ally");
    CHECK(relation(sim, "none", "red") == "neutral");
    CHECK_THAT(sim.json(), ContainsSubstring(R"("blue":{"allies":["green"],"neutral":["gold"])"));
}

TEST_CASE("bad teams are refused, with their path") {
    const auto [keys, path, cause] = GENERATE(table<std::string, std::string, std::string>({
        {R"("teams": {"green": {"allies": ["bleu"]}})", "teams.green.allies[0]", R"(did you mean "blue")"},
        {R"("teams": {"green": {"allies": ["green"]}})", "teams.green.allies[0]", "another team"},
        {R"("teams": {"green": {"neutral": ["none"]}})", "teams.green.neutral[0]", "expected a team"},
        {R"("teams": {"green": {"allies": "red"}, "red": {"neutral": "green"}})", "teams.red.neutral",
         "both"},
        {R"("teams": {"Blue": {}})", "teams.Blue", "already called"},
        {R"("teams": {"draw": {}})", "teams.draw", "cannot name a team"},
        {R"("teams": )" + many_teams(254), "teams.t253", "limit of 255"},
        {R"("units": [{"kind": "hero", "team": "green"}])", "units[0].team", "unknown team"},
        {R"("commands": [{"at": 1, "do": "set_relation", "team": "red", "other": "red", "relation": "enemy"}])",
         "commands[0].other", "another team"},
        {R"("commands": [{"at": 1, "do": "set_relation", "team": "none", "other": "red", "relation": "ally"}])",
         "commands[0].team", "expected a team"},
    }));
    CHECK_THROWS_WITH(Sim(fill(R"({"behaviour": 2, $1})", keys)),
                      ContainsSubstring(path) && ContainsSubstring(cause));
}

TEST_CASE("a map with no bases sends waves, and a tower's fall does not end its match") {
    const std::string scenario = R"({"behaviour": 2, "time_limit": 40,
      "map": {"lanes": [{"name": "a", "from": "red", "to": "blue", "waypoints": [[-90, 0, 0], [90, 0, 0]]}], "bases": {},
              "towers": [{"name": "gate", "team": "blue", "lane": "a", "type": "outer", "position": [0, 0, 9]}]},
      "commands": [{"at": 1, "do": "damage", "unit": "gate", "amount": 1e6}]})";
    Sim sim(scenario);
    CHECK(sim.run(31).winner().empty());
    CHECK(sim.info().unit_count == 1 + 2 * 4);
    CHECK(sim.run(9).winner() == "draw");
    CHECK_THROWS_WITH(Sim(R"({"map": {"lanes": [], "bases": {}}})"), ContainsSubstring("two bases"));
}

TEST_CASE("bad maps are refused") {
    CHECK_THROWS_WITH(Sim(triangle(), "map.lanes.b.to=red"),
                      ContainsSubstring("lanes[1].to") && ContainsSubstring("different"));
    CHECK_THROWS_WITH(Sim(triangle(), "map.lanes.b.to=pink"),
                      ContainsSubstring("lanes[1].to") && ContainsSubstring("unknown team"));
    const std::string base = R"({"position": [0, 0, 0], "crystal": {"position": [0, 0, 0]}})";
    CHECK_THROWS_WITH(Sim(triangle(), fill(R"(map.bases={"green": $1})", base)),
                      ContainsSubstring("two bases"));
    CHECK_THROWS_WITH(Sim(triangle(), fill(R"(map.bases={"green": $1, "red": $1})", base)),
                      ContainsSubstring("lanes[0]") && ContainsSubstring("blue has no base"));
}

TEST_CASE("behaviour 1 says what to add") {
    const std::string keys = GENERATE(
        R"("teams": {"green": {}})", R"("teams": {"red": {"allies": ["blue"]}})", R"("map": "four_corners")",
        R"("commands": [{"at": 1, "do": "set_team", "unit": "a", "team": "red"}])");
    CHECK_THROWS_WITH(Sim("{" + keys + "}"), ContainsSubstring(R"(add "behaviour": 2)"));
}

TEST_CASE("resolved rules keep their teams") {
    const Sim sim(triangle(R"({"green": {"allies": "gold", "tables": {"minions": {"melee": {"hp": 7}}}},
                               "gold": {}, "blue": {"neutral": "gold"}})"));
    Sim again(get_text(throng_rules_get_json, sim.rules()));
    CHECK(get_text(throng_rules_get_json, again.rules()) == get_text(throng_rules_get_json, sim.rules()));
    CHECK(relation(again, "gold", "green") == "ally");
    CHECK(relation(again, "gold", "blue") == "neutral");
    for (const UnitView& minion : again.run(1).units(THRONG_KIND_MINION))
        CHECK(minion.max_hp == (minion.team == "green" ? 7 : 400));
}

TEST_CASE("every kind of fighter passes over allies and neutrals") {
    const std::string owner = dummy("owner", "blue", 0, -3, "hero");
    const std::string it = GENERATE_COPY(
        unit("it", "tower", "blue", 0), unit("it", "minion", "blue", 0, 0, R"("type": "ranged")"),
        unit("it", "hero", "blue", 0, 0, R"("control": "bot")"),
        owner + unit("it", "monster", "blue", 0, 0, R"("owner": "owner")"),
        owner + unit("it", "wolf", "blue", 0, 0, R"("owner": "owner", "type": "aggressive")"));
    const std::string kind = GENERATE("minion", "monster");
    Sim sim = plain(it + dummy("ally", "green", 2, 0, kind) + dummy("neutral", "gold", -2, 0, kind) +
                    dummy("foe", "red", 0, 6));
    CAPTURE(it, kind);
    CHECK(victims(sim.run(4), "it") == std::set<std::string>{"foe"});
}

TEST_CASE("a wild monster with a team leaves the heroes of friendly teams alone") {
    Sim sim = plain(unit("it", "monster", "blue", 0) + dummy("ally", "green", 2, 0, "hero") +
                    dummy("neutral", "gold", -2, 0, "hero") + dummy("nobody's", "none", 0, 5, "hero"));
    CHECK(victims(sim.run(4), "it") == std::set<std::string>{"nobody's"});
}

TEST_CASE("a tower defends its allies' heroes") {
    const std::string victim = GENERATE("blue", "green", "gold");
    Sim sim = plain(unit("tower", "tower", "blue", 0) + dummy("minion", "red", 3) +
                    dummy("diver", "red", 6, 0, "hero") + dummy("victim", victim, -4, 0, "hero"));
    sim.command(R"({"do": "damage", "unit": "victim", "source": "diver", "amount": 1})").run(1.9);
    CHECK(victims(sim, "tower").count("diver") == (victim == "gold" ? 0 : 1));
}

TEST_CASE("units with no team are allies within a household") {
    const Sim sim =
        plain(unit("ann", "hero", "none", 0) + unit("bob", "hero", "none", 50) +
              unit("rex", "wolf", "none", 2, 0, R"("owner": "ann")") +
              unit("zed", "monster", "none", 4, 0, R"("owner": "ann")") + unit("cat", "hero", "red", 90));
    CHECK(relation_of_units(sim, "ann", "rex") == "ally");
    CHECK(relation_of_units(sim, "rex", "ann") == "ally");
    CHECK(relation_of_units(sim, "rex", "zed") == "ally");
    CHECK(relation_of_units(sim, "ann", "bob") == "neutral");
    CHECK(relation_of_units(sim, "rex", "bob") == "neutral");
    CHECK(relation_of_units(sim, "rex", "cat") == "neutral");
}

TEST_CASE("set_relation starts fights and ends them") {
    const std::string team = GENERATE("red", "green");
    Sim sim =
        plain(unit("tower", "tower", "blue", 0) + dummy("it", team, 4) + unit("ann", "hero", "blue", 7) +
                  unit("rex", "wolf", "blue", 4, 2, R"("owner": "ann", "type": "aggressive")"),
              team == "red" ? "{}" : R"({"green": {}})");
    sim.command(R"({"do": "attack", "unit": "ann", "target": "it"})").run(2);
    for (const char* name : {"tower", "ann", "rex"}) CHECK_FALSE(sim.targets(name).empty());

    const std::string peace = GENERATE("ally", "neutral");
    relate(sim, team, "blue", peace);
    sim.step();
    CHECK_THAT(json_of_last(sim, "relation"),
               ContainsSubstring(fill(R"("team":"$1")", team)) &&
                   ContainsSubstring(fill(R"("other_team":"blue","relation":"$1")", peace)));
    sim.forget_events();
    CHECK(sim.run(3).events("attack").empty());

    relate(sim, "blue", team, "enemy");
    CHECK(victims(sim.run(2), "tower") == std::set<std::string>{"it"});
}

TEST_CASE("an order to attack an ally outlasts other teams' changes") {
    Sim sim = plain(unit("ann", "hero", "blue", 0) + dummy("it", "green", 3));
    sim.command(R"({"do": "attack", "unit": "ann", "target": "it"})").step();
    relate(sim, "red", "gold", "ally");
    CHECK(sim.run(1)["ann"].target == sim.id("it"));
}

TEST_CASE("relations are state, and a change that is undone leaves no trace") {
    Sim sim = plain("");
    Sim untouched = plain("");
    relate(sim, "red", "gold", "ally");
    relate(sim, "green", "blue", "neutral");
    CHECK(sim.step().hash() != untouched.step().hash());
    CHECK(relation(loaded(saved(sim)), "gold", "red") == "ally");

    throng_diff* made = nullptr;
    call(throng_diff_create_from_worlds, sim.world(), untouched.world(), &made);
    const std::unique_ptr<throng_diff, Destroy> diff(made);
    CHECK_THAT(get_text(throng_diff_get_text, made),
               ContainsSubstring("{team: red, other: gold, relation: ally}"));

    relate(sim, "blue", "green", "ally");
    relate(sim, "gold", "red", "enemy");
    CHECK(sim.step().hash() == untouched.step().hash());
}

TEST_CASE("set_team takes a unit's summons with it, to the new team's tables") {
    Sim sim = plain(unit("tower", "tower", "blue", 0) + dummy("ann", "red", 4, 0, "hero") +
                        unit("zed", "monster", "red", 50, 0, R"("owner": "ann")") +
                        unit("imp", "monster", "red", 52, 0, R"("owner": "zed")"),
                    R"({"green": {"allies": "blue", "tables": {"monsters": {"zombie": {"hp": 5}}}}})");
    CHECK_FALSE(sim.run(0.5).targets("tower").empty());
    sim.forget_events();
    turn(sim, "ann", "green");
    sim.run(2);
    for (const char* name : {"ann", "zed", "imp"}) {
        CHECK(sim[name].team == "green");
        CHECK(sim.events("team", name).size() == 1);
    }
    CHECK(sim["imp"].hp == 5);
    CHECK(sim.targets("tower").empty());
    CHECK_THAT(json_of_last(sim, "team"),
               ContainsSubstring(R"("team":"green")") && ContainsSubstring(R"("former_team":"red")"));

    sim.command(R"({"do": "set_team", "unit": "ann", "team": null})").step();
    CHECK(sim["imp"].team.empty());
}

TEST_CASE("a summon changes team only once it has no owner") {
    Sim sim = plain(unit("ann", "hero", "red", 0) + unit("zed", "monster", "red", 2, 0, R"("owner": "ann")"));
    turn(sim, "zed", "gold");
    CHECK(sim.step().events("rejected", "zed").at(0).detail == "wrong_other");
    sim.command(R"({"do": "remove", "unit": "ann"})");
    turn(sim, "zed", "gold");
    CHECK(sim.step()["zed"].team == "gold");
}

TEST_CASE("a map's tower shelters the next only while it is on its own team") {
    Sim sim(
        triangle("{}", "",
                 R"({"name": "first", "team": "green", "lane": "b", "type": "outer", "position": [50, 0, 70]},
                                  {"name": "second", "team": "green", "lane": "b", "type": "base", "position": [30, 0, 90]})"));
    const auto can_be_hurt = [&](const char* name) {
        const double before = sim[name].hp;
        sim.command(fill(R"({"do": "damage", "unit": "$1", "amount": 1})", name)).step();
        return sim[name].hp < before;
    };
    CHECK_FALSE(can_be_hurt("second"));
    turn(sim, "first", "red");
    CHECK(can_be_hurt("second"));
    CHECK_FALSE(can_be_hurt("green_crystal"));
    CHECK(loaded(saved(sim))["first"].team == "red");
    turn(sim, "first", "green");
    CHECK_FALSE(can_be_hurt("second"));
    turn(sim, "green_crystal", "red");
    CHECK(sim.step().events("rejected").at(0).detail == "is_crystal");
}

TEST_CASE("waves leave both ends of each lane, until either end is out") {
    Sim sim(triangle());
    const auto next_wave = [&](double seconds) {
        sim.forget_events();
        std::multiset<std::string> sent;
        for (const EventView& spawn : sim.run(seconds).events("spawn")) {
            const UnitView minion = sim[spawn.unit];
            const std::string base = minion.team + "_crystal";
            CHECK(distance(sim[base], spawn.position) < 22);
            CHECK(distance(sim[base], minion) > distance(sim[base], spawn.position) + 2);
            sent.insert(minion.team + " " + minion.lane);
        }
        return sent;
    };
    sim.step();
    CHECK(next_wave(3) ==
          std::multiset<std::string>{"blue a", "red a", "red b", "green b", "green c", "blue c"});
    slay(sim, "blue_crystal");
    CHECK(next_wave(10) == std::multiset<std::string>{"red b", "green b"});
}

TEST_CASE("a team at neither end walks a lane as its ally does") {
    Sim sim(triangle(R"({"gold": {"allies": "red"}, "pink": {}})",
                     unit("ally", "minion", "gold", 30, 0, R"("lane": "a")") +
                         unit("stranger", "minion", "pink", 50, 0, R"("lane": "a")")));
    sim.run(1);
    CHECK(sim["ally"].position.x < 27);
    CHECK(sim["stranger"].position.x > 53);
}

TEST_CASE("the last team with a crystal wins") {
    Sim sim(triangle());
    slay(sim, "blue_crystal");
    CHECK(sim.step().winner().empty());
    CHECK(standing_of(sim, "blue").is_out == 1);
    slay(sim, "red_crystal");
    sim.step();
    CHECK(sim.info().winner == THRONG_WINNER_OTHER);
    CHECK(sim.info().winning_team == team_of(sim, "green"));
    CHECK(standing_of(sim, "green").has_won == 1);
    CHECK(standing_of(sim, "red").has_won == 0);
    CHECK_THAT(json_of_last(sim, "match_end"), ContainsSubstring(R"("winner":"green")"));
    CHECK_THAT(loaded(saved(sim)).json(), ContainsSubstring(R"("winner":"green")"));
}

TEST_CASE("an alliance wins together, with any ally that has fallen") {
    Sim sim(triangle(R"({"green": {"allies": "blue"}})"));
    const bool blue_falls = GENERATE(false, true);
    if (blue_falls) slay(sim, "blue_crystal");
    CHECK(sim.step().winner().empty());
    slay(sim, "red_crystal");
    CHECK(sim.step().winner() == (blue_falls ? "green" : "blue"));
    CHECK(standing_of(sim, "blue").has_won + standing_of(sim, "green").has_won == 2);
}

TEST_CASE("neutral survivors play on, and win when they ally") {
    Sim sim(triangle(R"({"green": {"neutral": "red"}})"));
    slay(sim, "blue_crystal");
    CHECK(sim.step(2).winner().empty());
    relate(sim, "green", "red", "ally");
    CHECK(sim.step().winner() == "red");
}

TEST_CASE("a truce ends no match, and time or the fall of every crystal draws it") {
    Sim sim(triangle(), "time_limit=2");
    for (const auto& [team, other] : {std::pair("blue", "red"), {"red", "green"}, {"green", "blue"}})
        relate(sim, team, other, "ally");
    CHECK(sim.step().winner().empty());
    const bool all_fall = GENERATE(false, true);
    for (const std::string team : {"blue", "red", "green"}) {
        if (all_fall) slay(sim, team + "_crystal");
    }
    CHECK(sim.run(3).winner() == "draw");
    CHECK(sim.tick() == (all_fall ? 2 : 60));
}

TEST_CASE("heroes start and respawn at their own base, until their team is out") {
    Sim sim(triangle("{}",
                     R"({"name": "ann", "kind": "hero", "team": "green", "stats": {"respawn_seconds": 1}})"));
    CHECK(distance(sim["ann"], Point{0, 0, 120}) < 0.01);
    sim.command(R"({"do": "place", "unit": "ann", "to": [0, 0, 50]})");
    slay(sim, "ann");
    CHECK(distance(sim.run(1.5)["ann"], Point{0, 0, 120}) < 0.01);
    slay(sim, "ann");
    slay(sim, "green_crystal");
    CHECK(sim.step().hero("ann").respawn == 0);
    CHECK(sim.run(2)["ann"].state == "dead");
    turn(sim, "ann", "red");
    CHECK(distance(sim.run(1.5)["ann"], Point{120, 0, 0}) < 0.01);
}

TEST_CASE("a kill pays no ally, and a tower pays the side that felled it") {
    Sim sim =
        plain(unit("ann", "hero", "blue", 0) + unit("gil", "hero", "green", 20) +
              unit("gus", "hero", "gold", 40) + dummy("friend", "green", 60) + dummy("stranger", "gold", 80) +
              unit("tower", "tower", "red", 100) + unit("other", "tower", "red", 120));
    const auto paid_for = [&](std::string_view victim, std::string_view keys) {
        sim.forget_events();
        slay(sim, victim, keys);
        Names paid;
        for (const EventView& gold : sim.step().events("gold")) paid.push_back(sim[gold.unit].name);
        return paid;
    };
    CHECK(paid_for("friend", R"("source": "ann")").empty());
    CHECK(paid_for("stranger", R"("source": "ann")") == Names{"ann"});
    CHECK(paid_for("tower", R"("source": "ann")") == Names{"ann", "gil"});
    CHECK(paid_for("other", "") == Names{"ann", "gil", "gus"});
}

TEST_CASE("a bot plays a lane of its team that leads to an enemy") {
    Sim sim(triangle(R"({"gold": {"allies": "green"}})",
                     R"({"name": "bot", "kind": "hero", "team": "green", "control": "bot"},
                        {"name": "guest", "kind": "hero", "team": "gold", "control": "bot", "position": [0, 0, 100]})"));
    sim.run(8);
    for (const char* name : {"bot", "guest"}) {
        CHECK(sim[name].lane == "b");
        CHECK(sim[name].position.x > 12);
    }
    slay(sim, "red_crystal");
    sim.run(1);
    for (const char* name : {"bot", "guest"}) CHECK(sim[name].lane == "c");
}

TEST_CASE("bots whose lane leads to no enemy spread over the others, and over the seeds favour none") {
    int west = 0;
    for (int seed = 1; seed <= 40; ++seed) {
        Sim sim(fill(R"({"behaviour": 2, "seed": $1, "map": "four_corners",
            "teams": {"green": {"allies": "blue"}},
            "units": [{"name": "bots", "kind": "hero", "team": "blue", "control": "bot", "lane": "south", "count": 2}]})",
                     seed));
        const std::vector<UnitView> bots = sim.step().named("bots");
        REQUIRE(std::set{bots[0].lane, bots[1].lane} == std::set<std::string>{"rising", "west"});
        west += bots[0].lane == "west" ? 1 : 0;
    }
    CHECK(west == Approx(20).margin(9));  // three standard deviations
}

TEST_CASE("keep_open minds the minions of the teams at a lane's ends") {
    // Two walls leave a gap of 2 in the lane from red to green.
    const auto is_refused = [](std::string_view team) {
        Sim sim(
            triangle(fill(R"({"$1": {"tables": {"minions": {"melee": {"radius": 1.5}}}}})", team)),
            R"(bounds={"min": [-130, -1, -10], "max": [130, 20, 130]})"
            "\n"
            R"(terrain.obstacles=[{"box": {"min": [0, 0, 49], "max": [59, 3, 51]}},)"
            R"( {"box": {"min": [-1, 0, 8], "max": [1, 3, 51]}}, {"box": {"min": [-131, 0, 7], "max": [1, 3, 8]}}])");
        sim.command(
            R"({"do": "add_obstacle", "box": {"min": [61, 0, 49], "max": [131, 3, 51]}, "keep_open": true})");
        return !sim.step().events("rejected").empty();
    };
    CHECK(is_refused("green"));
    CHECK_FALSE(is_refused("blue"));
}

TEST_CASE("the last of 255 teams can play and win") {
    Sim sim(triangle(many_teams(252)),
            R"(map.bases.t99={"position": [0, 0, -120], "crystal": {"position": [0, 0, -110]}})");
    REQUIRE(team_of(sim, "t99") == 255);
    for (const std::string team : {"blue", "red", "green"}) slay(sim, team + "_crystal");
    CHECK(loaded(saved(sim.step())).info().winning_team == 255);
}

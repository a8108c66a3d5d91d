// throng batch. Expected results come from the rules, from single runs, or from textbook formulas.
#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <sstream>

#include "support/catch.hpp"
#include "support/program.hpp"

using namespace test;
using nlohmann::json;

namespace {

// Two heroes, each beside the other's crystal, which falls to ten blows at one a second.
const std::string race = R"({
  "time_limit": 20,
  "map": {"lanes": [{"name": "mid", "waypoints": [[-40, 0, 0], [40, 0, 0]]}],
          "bases": {"blue": {"position": [-60, 0, 0], "crystal": {"type": "crystal", "position": [-30, 0, 0]}},
                    "red": {"position": [60, 0, 0], "crystal": {"type": "crystal", "position": [30, 0, 0]}}}},
  "tables": {"towers": {"crystal": {"hp": 100, "damage": 0, "armour": 0}},
             "heroes": {"hero": {"damage": 10, "attack_speed": 1}}},
  "units": [{"name": "ann", "kind": "hero", "team": "blue", "position": [27, 0, 0]},
            {"name": "bob", "kind": "hero", "team": "red", "position": [-27, 0, 0]}],
  "commands": [{"at": 0, "do": "attack", "unit": "ann", "target": "red_crystal"},
               {"at": 0, "do": "attack", "unit": "bob", "target": "blue_crystal"}]})";

// The heroes start at random distances, so that the seed decides.
const std::string by_chance =
    " --set 'units.ann.position=[10,0,0]' --set 'units.ann.spread=[20,0,0]'"
    " --set 'units.bob.position=[-10,0,0]' --set 'units.bob.spread=[20,0,0]' ";

struct WithRace : Program {
    WithRace() {
        write("race.json", race);
        write("empty.json", "{}");
    }

    [[nodiscard]] json figures(const std::string& arguments) const {
        const Ran ran = (*this)("batch race.json --json " + arguments);
        INFO(ran.err);
        REQUIRE(ran.status == 0);
        return json::parse(ran.out);
    }
};

// Green and blue are allies. Blue's crystal falls with gold's, and then red's.
const std::string league =
    R"({"behaviour": 2, "map": "four_corners", "teams": {"green": {"allies": ["blue"]}},
  "commands": [{"at": 0, "do": "remove", "unit": "blue_south_base"}, {"at": 0, "do": "remove", "unit": "red_north_base"},
               {"at": 0, "do": "remove", "unit": "gold_north_base"},
               {"at": 1, "do": "damage", "unit": "blue_crystal", "amount": 1e6},
               {"at": 1, "do": "damage", "unit": "gold_crystal", "amount": 1e6},
               {"at": 2, "do": "damage", "unit": "red_crystal", "amount": 1e6}]})";

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
    return parts;
}

// Of a sheet with no quoted cells.
std::vector<std::string> column(const std::string& csv, const std::string& heading) {
    const std::vector<std::string> lines = split(csv, '\n');
    const std::vector<std::string> headings = split(lines.at(0), ',');
    const auto place = std::find(headings.begin(), headings.end(), heading) - headings.begin();
    std::vector<std::string> cells;
    for (size_t line = 1; line < lines.size(); ++line) cells.push_back(split(lines[line], ',').at(place));
    return cells;
}

using Cells = std::vector<std::string>;

void check_estimate(const json& estimate, double value, double low, double high) {
    INFO(estimate.dump());
    CHECK(estimate["value"].get<double>() == Approx(value).margin(1e-3));
    CHECK(estimate["low"].get<double>() == Approx(low).margin(1e-3));
    CHECK(estimate["high"].get<double>() == Approx(high).margin(1e-3));
}

}  // namespace

TEST_CASE("a sweep of one unit's stat decides the race") {
    const json settings = WithRace().figures("--seeds 1..10 --sweep units.ann.stats.damage=10,20,5");
    REQUIRE(settings.size() == 3);
    const std::vector<std::string> winners{"draw", "blue", "red"};
    for (size_t index = 0; index < 3; ++index) {
        CHECK(settings[index]["matches"] == 10);
        CHECK(settings[index][winners[index]] == 10);
    }
    CHECK(settings[1]["setting"] == json{{"units.ann.stats.damage", 20}});
    // The first blow is on tick 1, and the fifth four seconds later.
    CHECK(settings[1]["median_seconds"].get<double>() == Approx(4 + 1.0 / 30));
    // Wilson's intervals for 10 and for 0 of 10.
    check_estimate(settings[1]["blue_rate"], 1, 0.7225, 1);
    check_estimate(settings[1]["red_rate"], 0, 0, 0.2775);
    // Agresti and Min: 10/12 give or take 1.96 * sqrt(11 - 100/12) / 12.
    CHECK(settings[0]["change"].is_null());
    check_estimate(settings[1]["change"]["blue_rate"], 1, 0.5666, 1);
    check_estimate(settings[1]["change"]["mean_seconds"], -5, -5, -5);
    // Only the winner is paid for a crystal.
    CHECK(settings[1]["gold_lead"]["value"] == 150);
    CHECK(settings[2]["gold_lead"]["value"] == -150);
}

TEST_CASE("sweeps combine, and reach one team's tables") {
    const WithRace throng;
    const Ran ran = throng(
        "batch race.json --seeds 7,2..3 --csv - --sweep teams.blue.tables.heroes.hero.damage=10,50 "
        "--sweep 'teams.red.tables.heroes.hero.damage = 10, 20'");
    CHECK(column(ran.out, "seed") == Cells{"7", "7", "7", "7", "2", "2", "2", "2", "3", "3", "3", "3"});
    const auto first_four = [&](const std::string& heading) {
        const Cells cells = column(ran.out, heading);
        return Cells(cells.begin(), cells.begin() + 4);
    };
    CHECK(first_four("setting") == Cells{"1", "2", "3", "4"});
    CHECK(first_four("teams.red.tables.heroes.hero.damage") == Cells{"10", "20", "10", "20"});
    CHECK(first_four("winner") == Cells{"draw", "red", "blue", "blue"});
    CHECK(first_four("seconds") == Cells{"9.033", "4.033", "1.033", "1.033"});
    CHECK(first_four("red_towers") == Cells{"0", "1", "0", "0"});
}

TEST_CASE("each row is the match that run plays with that seed") {
    const WithRace throng;
    const std::string csv = throng("batch race.json --seeds 0..2 --csv -" + by_chance).out;
    for (size_t seed = 0; seed < 3; ++seed) {
        const json state =
            json::parse(throng("run race.json --json --seed " + std::to_string(seed) + by_chance).out);
        CHECK(column(csv, "hash").at(seed).ends_with(state["hash"].get<std::string>()));
        CHECK(column(csv, "winner").at(seed) == state["winner"].get<std::string>());
        CHECK(column(csv, "ticks").at(seed) == state["tick"].dump());
        CHECK(column(csv, "blue_gold").at(seed) == state["units"][2]["gold"].dump());
    }
}

TEST_CASE("the figures follow from the rows") {
    const WithRace throng;
    const json settings = throng.figures(
        "--seeds 1..20 --csv rows.csv --sweep units.ann.stats.move_speed=4.5,6,4.5" + by_chance);
    const Cells ticks = column(throng.read("rows.csv"), "ticks");
    const Cells winners = column(throng.read("rows.csv"), "winner");
    std::vector<double> lengths;
    double blue = 0;
    double net = 0;
    double sum = 0;
    double squares = 0;
    for (size_t row = 0; row < ticks.size(); row += 3) {
        lengths.push_back(std::stod(ticks[row]) / 30);
        blue += winners[row] == "blue" ? 1 : 0;
        net += (winners[row + 1] == "blue" ? 1 : 0) - (winners[row] == "blue" ? 1 : 0);
        const double change = std::stod(ticks[row + 1]) / 30 - lengths.back();
        sum += change;
        squares += change * change;
    }
    std::sort(lengths.begin(), lengths.end());
    REQUIRE((blue > 0 && blue < 20));
    CHECK(settings[0]["blue"] == blue);
    CHECK(settings[0]["median_seconds"].get<double>() == Approx((lengths[9] + lengths[10]) / 2));
    CHECK(settings[1]["change"]["blue_rate"]["value"].get<double>() == Approx(net / 20));
    const double reach = 2.093 * std::sqrt((squares - sum * sum / 20) / 19 / 20);  // Student's t for 19
    check_estimate(settings[1]["change"]["mean_seconds"], sum / 20, sum / 20 - reach, sum / 20 + reach);
    // Equal settings share their seeds, so no pair differs.
    check_estimate(settings[2]["change"]["mean_seconds"], 0, 0, 0);
    check_estimate(settings[2]["change"]["blue_rate"], 0, -1.96 / 22, 1.96 / 22);
}

TEST_CASE("no output depends on the number of jobs") {
    const WithRace throng;
    const std::string batch = "batch race.json --seeds 1..40 --sweep time_limit=20,1" + by_chance;
    const Ran report = throng(batch + "--jobs 1 --csv one.csv");
    CHECK(throng(batch + "--jobs 7 --csv seven.csv").out == report.out);
    CHECK(throng.read("one.csv") == throng.read("seven.csv"));
    CHECK(throng(batch + "--json --jobs 1").out == throng(batch + "--json").out);
    CHECK_THAT(report.out, ContainsSubstring("time_limit") && ContainsSubstring("100.0% (91.2 to 100.0)"));
    CHECK_THAT(report.err, ContainsSubstring("80 matches"));
}

TEST_CASE("more matches than the window holds come out in order") {
    const Cells seeds =
        column(WithRace()("batch empty.json --seeds 1..5000 --seconds 0 --jobs 2 --csv -").out, "seed");
    Cells expected;
    for (int seed = 1; seed <= 5000; ++seed) expected.push_back(std::to_string(seed));
    CHECK((seeds == expected));
}

TEST_CASE("a match that is cut off has no result") {
    const WithRace throng;
    const json cut = throng.figures("--seeds 5 --seconds 2 --sweep tick_rate=30,60")[1];
    CHECK((cut["unfinished"] == 1 && cut["draw"] == 0 && cut["median_seconds"] == 2));
    CHECK(cut["mean_seconds"]["low"].is_null());
    const Ran endless = throng("batch empty.json --seeds 1 --csv -");
    CHECK(column(endless.out, "seconds") == Cells{"60.000"});
    CHECK(column(endless.out, "winner") == Cells{"none"});
    CHECK_THAT(endless.err, ContainsSubstring("no end"));
}

TEST_CASE("a value may be JSON with commas") {
    const json settings = WithRace().figures(
        R"(--seeds 1 --sweep 'units.ann.stats={"damage":50,"hp":9},{"damage":1}' )"
        R"(--sweep 'units.ann.position=[27,0,1]' --sweep 'map.lanes.0.name="a,\"]b",plain')");
    REQUIRE(settings.size() == 4);
    CHECK(settings[0]["setting"]["units.ann.position"] == json{27, 0, 1});
    CHECK(settings[0]["setting"]["map.lanes.0.name"] == "a,\"]b");
    CHECK(settings[1]["setting"]["map.lanes.0.name"] == "plain");
    CHECK((settings[0]["blue"] == 1 && settings[2]["red"] == 1));
}

TEST_CASE("a spreadsheet runs and alters no cell") {
    const WithRace throng;
    const auto cells = [&](const std::string& sweep) {
        return throng("batch race.json --seeds 1 --seconds 0 --csv - --sweep '" + sweep + "'").out;
    };
    CHECK(column(cells("map.lanes.0.name==1+1,+a,-2+3,@b,1-2,safe"), "map.lanes.0.name") ==
          Cells{"'=1+1", "'+a", "'-2+3", "'@b", "'1-2", "safe"});
    CHECK(column(cells("units.ann.stats.armour=-20,-1.5e1"), "units.ann.stats.armour") ==
          Cells{"-20", "-1.5e1"});
    CHECK_THAT(cells(R"(units.ann.stats={"hp":1,"damage":2})"),
               ContainsSubstring(R"(1,"{""hp"":1,""damage"":2}",1,)"));
    CHECK(cells("weather=clear").starts_with("setting,weather,seed,"));
    CHECK(cells("map.lanes.0.name=\xc3\xa9").starts_with("\xef\xbb\xbfsetting,"));

    const std::string large = "--seeds 999999999999999..1000000000000000,18446744073709551615";
    CHECK(column(throng("batch empty.json --seconds 0 --csv - " + large).out, "seed") ==
          Cells{"999999999999999", "'1000000000000000", "'18446744073709551615"});

    // About one hash in 800 reads as a number.
    int guarded = 0;
    bool right = true;
    for (const std::string& hash :
         column(throng("batch empty.json --seconds 0 --seeds 1..12000 --csv -").out, "hash")) {
        const std::string text = hash.substr(hash.size() - 16);
        char* end = nullptr;
        std::strtod(text.c_str(), &end);
        right = right && (*end == '\0') == (hash[0] == '\'');
        guarded += hash[0] == '\'' ? 1 : 0;
    }
    CHECK((right && guarded > 0));
}

TEST_CASE("a bad batch names its cause, and plays and overwrites nothing") {
    const WithRace throng;
    throng.write("rows.csv", "earlier rows");
    const std::string ten = "=1,2,3,4,5,6,7,8,9,10 ";
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"--seeds 5..1", "lower seed first"},
        {"--seeds 1-5", "1..1000"},
        {"--seeds 1,,2", "--seeds"},
        {"--seeds 1..5,5", "5 twice"},
        {"--seeds 0..18446744073709551615", "limit"},
        {"--seeds 18446744073709551616", "--seeds"},
        {"--jobs 0", "--jobs"},
        {"--seconds -1", "--seconds"},
        {"--sweep tick_rate", "path and its values"},
        {"--sweep tick_rate=30,", "empty value"},
        {"--sweep tick_rate=30,9999", "tick_rate=9999"},
        {"--sweep tick_rate=30 --sweep tick_rate=60", "twice"},
        {"--sweep units.anne.stats.hp=1,2", "\"ann\""},
        {"--sweep 'units.ann.position=[1,2'", "units.ann.position"},
        {"--sweep seed=1,2", "--seeds"},
        {"--set seed=1", "--seeds"},
        {"--sweep a" + ten + "--sweep b" + ten + "--sweep c" + ten + "--sweep d" + ten + "--sweep e=1,2",
         "10,000"},
    };
    for (const auto& [arguments, cause] : mistakes) {
        INFO(arguments);
        const Ran ran = throng("batch race.json --csv rows.csv " + arguments);
        CHECK((ran.status == 2 && ran.out.empty() && throng.read("rows.csv") == "earlier rows"));
        CHECK_THAT(ran.err, ContainsSubstring(cause));
    }
    CHECK_THAT(throng("batch race.json --csv race.json").err, ContainsSubstring("it is the input"));
    CHECK_THAT(throng("batch race.json --csv - --json").err, ContainsSubstring("standard output"));
    throng("run race.json --save world.bin");
    CHECK_THAT(throng("batch world.bin").err, ContainsSubstring("needs a scenario"));
}

#if defined(__linux__)
TEST_CASE("Ctrl-C keeps the finished rows") {
    // The second setting never ends, so three jobs finish three matches and stop at the next three.
    const WithRace throng;
    throng.write("endless.json", R"({"map": "three_lanes", "tables": {"waves": {"stages": []}}})");
    const Ran ran = throng.shell(
        "touch rows.csv; (until [ $(wc -l <rows.csv) -ge 2 ]; do sleep 0.02; done; kill -INT $(cat pid)) & "
        "sh -c 'echo $$ >pid; exec env --default-signal=INT \"$0\" batch endless.json --seeds 1..9 --jobs 3 "
        "--sweep time_limit=1,0 --csv rows.csv --json' \"$THRONG\"");
    CHECK(ran.status == 130);
    const Cells settings = column(throng.read("rows.csv"), "setting");
    CHECK((!settings.empty() && settings == Cells(settings.size(), "1")));
    CHECK(column(throng.read("rows.csv"), "hash").back().size() >= 16);
    const json figures = json::parse(ran.out);
    CHECK(figures[0]["matches"] == settings.size());
    CHECK((figures[1]["matches"] == 0 && figures[1]["median_seconds"].is_null()));
    CHECK_THAT(ran.err, ContainsSubstring("stopped after " + std::to_string(settings.size()) + " of 18"));
}

TEST_CASE("a sheet that cannot be written stops the batch") {
    const WithRace throng;
    const std::string endless = "\"$THRONG\" batch empty.json --seeds 1..999999999999 --seconds 0 --csv ";
    const Ran full = throng.shell(endless + "/dev/full");
    CHECK(full.status == 2);
    CHECK_THAT(full.err, ContainsSubstring("No space left"));
    const Ran limited = throng.shell("ulimit -f 8; " + endless + "rows.csv");
    CHECK(limited.status == 2);
    CHECK_THAT(limited.err, ContainsSubstring("cannot write rows.csv"));
}
#endif

TEST_CASE("an alliance's win counts for each of its teams") {
    const Program throng;
    throng.write("league.json", league);
    const json figures = json::parse(throng("batch league.json --seeds 1..3 --json --csv rows.csv").out)[0];
    for (const auto& [team, wins] : {std::pair("blue", 3), {"green", 3}, {"red", 0}, {"gold", 0}})
        CHECK(figures["teams"][team]["wins"] == wins);
    const std::string rows = throng.read("rows.csv");
    CHECK(column(rows, "winner") == Cells(3, "green"));
    CHECK(column(rows, "winners") == Cells(3, "blue+green"));
    CHECK(column(rows, "green_towers") == Cells(3, "7"));
    CHECK(column(rows, "gold_towers") == Cells(3, "5"));

    CHECK_THAT(throng("run league.json --record match.replay").out, ContainsSubstring("blue and green win"));
    CHECK(json::parse(throng("info match.replay --json").out)["winner"] == "green");
}

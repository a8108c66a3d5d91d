#include "summary.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "api.hpp"
#include "teams.hpp"
#include "wording.hpp"

namespace throng::cli {
namespace {

using Row = std::vector<std::string>;
using Rows = std::vector<Row>;

constexpr size_t most_heroes_listed = 20;
constexpr size_t most_counters_listed = 12;  // in one table

void add_to_list(std::string& list, const std::string& item) { list += list.empty() ? item : ", " + item; }

// "blue wins", or "blue, gold and green win"
std::string victory_of(const throng_world* world, const throng_rules* rules) {
    const std::vector<uint32_t> winners = winners_of(world, rules);
    std::string text;
    for (const uint32_t team : winners) {
        if (team != winners.front()) text += team == winners.back() ? " and " : ", ";
        text += printable(throng_rules_get_team_name(rules, team));
    }
    return text + (winners.size() == 1 ? " wins" : " win");
}

// False for a draw that `end_match` declared while a crystal stood, or with none on the map.
bool have_all_crystals_fallen(const throng_world* world, uint32_t team_count) {
    bool any = false;
    for (uint32_t team = 1; team <= team_count; ++team) {
        const auto info = get<throng_team_info>(throng_world_get_team, world, team);
        if (info.crystal != 0 && info.is_out == 0) return false;
        any |= info.is_out != 0;
    }
    return any;
}

std::string result_of(const throng_world* world, const throng_rules* rules) {
    const auto info = get<throng_world_info>(throng_world_get_info, world);
    const auto scenario = get<throng_rules_info>(throng_rules_get_info, rules);
    if (info.winner == THRONG_WINNER_NONE)
        return scenario.has_map != 0 ? "no winner yet" : "no match to win, without a map";
    if (info.winner != THRONG_WINNER_DRAW) return victory_of(world, rules);
    if (info.tick == scenario.time_limit) return "a draw, at the time limit";
    if (!have_all_crystals_fallen(world, scenario.team_count)) return "a draw";
    return scenario.team_count == THRONG_TEAM_RED ? "a draw: both crystals fell"
                                                  : "a draw: no crystal is left";
}

// In a match of more than two, those whose crystals have fallen.
std::string teams_that_are_out(const throng_world* world, const std::vector<std::string>& teams) {
    std::string list;
    for (uint32_t team = 1; teams.size() > THRONG_TEAM_RED + 1 && team < teams.size(); ++team) {
        if (get<throng_team_info>(throng_world_get_team, world, team).is_out != 0)
            add_to_list(list, printable(teams[team]));
    }
    return list;
}

std::string census_of(const throng_world* world) {
    struct Noun {
        uint32_t kind;
        std::string_view many;
    };
    constexpr std::array<Noun, 5> nouns{{{THRONG_KIND_HERO, "heroes"},
                                         {THRONG_KIND_MINION, "minions"},
                                         {THRONG_KIND_MONSTER, "monsters"},
                                         {THRONG_KIND_WOLF, "wolves"},
                                         {THRONG_KIND_BOID, "boids"}}};
    std::string list;
    for (const Noun& noun : nouns) {
        const auto count = static_cast<int64_t>(count_units(world, noun.kind));
        if (count > 0) add_to_list(list, counted(count, throng_kind_get_name(noun.kind), noun.many));
    }
    return list;
}

std::string towers_of(const throng_world* world, const std::vector<std::string>& teams) {
    std::vector<int64_t> built(teams.size());
    std::vector<int64_t> standing(teams.size());
    for (const throng_unit& tower : get_units(world, THRONG_KIND_TOWER)) {
        ++built.at(tower.team);
        if (tower.state != THRONG_STATE_DESTROYED) ++standing.at(tower.team);
    }
    std::string list;
    for (size_t place = 1; place <= teams.size(); ++place) {
        const size_t team = place % teams.size();  // those with no team come last
        const std::string side = team == THRONG_TEAM_NONE ? "no team" : printable(teams[team]);
        if (built.at(team) > 0)
            add_to_list(list, side + " " + grouped(standing.at(team)) + " of " + grouped(built.at(team)));
    }
    return list.empty() ? list : list + " standing";
}

std::string speed_of(int64_t ticks, double seconds, uint32_t tick_rate) {
    if (ticks == 0 || seconds <= 0) return "";
    const double rate = static_cast<double>(ticks) / seconds;
    return rough(rate) + " ticks a second, " + rough(rate / tick_rate) + " times real time";
}

// "2 cast (cannot_pay), the first at 0:04"
std::string refusals_of(const Refusals& refusals, uint32_t tick_rate) {
    std::string list;
    for (const Refusals::Sort& sort : refusals.sorts) {
        list += std::string(list.empty() ? "" : "; ") + (refusals.may_be_more ? "at least " : "") +
                grouped(sort.count) + " " + throng_verb_get_name(sort.verb) + " (" +
                throng_refusal_get_name(sort.cause) + (sort.count == 1 ? ") at " : "), the first at ") +
                clock_time(sort.first_tick, tick_rate);
    }
    return list;
}

// The counters of one keeper, as columns of a table. Of units', only those that heroes have.
class CounterColumns {
public:
    CounterColumns(const throng_rules* rules, throng_keeper keeper) : rules_(rules) {
        const uint32_t count = get<throng_rules_info>(throng_rules_get_info, rules).counter_count;
        for (uint32_t counter = 1; counter <= count; ++counter) {
            const throng_counter_info info = get_counter_info(rules, counter);
            const bool is_of_heroes = (info.kinds >> THRONG_KIND_HERO & 1U) != 0;
            if (info.keeper != keeper || (keeper == THRONG_KEEPER_UNIT && !is_of_heroes)) continue;
            listed_.size() < most_counters_listed ? listed_.push_back(counter) : void(++left_out_);
        }
    }

    [[nodiscard]] bool empty() const { return listed_.empty(); }

    void add_headings(Row& row) const {
        for (const uint32_t counter : listed_)
            row.push_back(printable(throng_rules_get_counter_name(rules_, counter)));
    }

    // Those of `held` that are of this team. They come in the order of the headings.
    void add_cells(Row& row, const std::vector<throng_counter>& held, uint32_t team) const {
        for (const throng_counter& each : held) {
            if (each.team == team && std::binary_search(listed_.begin(), listed_.end(), each.counter))
                row.push_back(from_thousandths(static_cast<double>(each.amount)));
        }
    }

    [[nodiscard]] std::string footnote() const {
        if (left_out_ == 0) return "";
        return "and " + counted(left_out_, "more counter", "more counters") + ", which --json lists\n";
    }

private:
    const throng_rules* rules_;
    std::vector<uint32_t> listed_;  // rising
    int64_t left_out_ = 0;
};

// "lives 17, round 3"
std::string counters_of_world(const throng_world* world, const throng_rules* rules) {
    std::string list;
    for (const throng_counter& held : get_counters(world, 0, 0)) {
        if (held.unit != 0 || held.team != THRONG_TEAM_NONE) continue;
        add_to_list(list, printable(throng_rules_get_counter_name(rules, held.counter)) + " " +
                              from_thousandths(static_cast<double>(held.amount)));
    }
    return list;
}

std::string counters_of_teams(const throng_world* world, const throng_rules* rules,
                              const std::vector<std::string>& teams) {
    const CounterColumns columns(rules, THRONG_KEEPER_TEAM);
    if (columns.empty()) return "";
    const std::vector<throng_counter> held = get_counters(world, 0, 0);
    Rows rows{{"Team"}};
    columns.add_headings(rows.back());
    for (uint32_t team = 1; team < teams.size(); ++team)
        columns.add_cells(rows.emplace_back(1, printable(teams[team])), held, team);
    return "\n" + table(rows, 1) + columns.footnote();
}

std::string heroes_of(const throng_world* world, const throng_rules* rules) {
    const std::vector<throng_unit> heroes = get_units(world, THRONG_KIND_HERO);
    if (heroes.empty()) return "";
    const size_t listed = std::min(heroes.size(), most_heroes_listed);
    Rows rows{{"Hero", "Team", "Lane", "Level", "Gold"}};
    const CounterColumns columns(rules, THRONG_KEEPER_UNIT);
    columns.add_headings(rows.back());
    for (size_t index = 0; index < listed; ++index) {
        const throng_unit& unit = heroes[index];
        const auto hero = get<throng_hero>(throng_world_get_hero, world, unit.id);
        const std::string name = get_text(throng_world_get_unit_name, world, unit.id);
        rows.push_back(
            {name.empty() ? "#" + std::to_string(unit.id) : printable(name),
             unit.team == THRONG_TEAM_NONE ? "-" : printable(throng_rules_get_team_name(rules, unit.team)),
             unit.lane == 0 ? "-" : printable(throng_rules_get_lane_name(rules, unit.lane)),
             grouped(hero.level), grouped(hero.gold)});
        columns.add_cells(rows.back(), get_counters(world, 0, unit.id), unit.team);
    }
    const auto rest = static_cast<int64_t>(heroes.size() - listed);
    return "\n" + table(rows, 3) + (rest == 0 ? "" : "and " + grouped(rest) + " more, which --json lists\n") +
           columns.footnote();
}

}  // namespace

void Refusals::add(const throng_event& event) {
    if (event.type != THRONG_EVENT_REJECTED) return;
    const auto verb = static_cast<uint32_t>(event.amount);
    const auto found = std::find_if(sorts.begin(), sorts.end(), [&](const Sort& sort) {
        return sort.verb == verb && sort.cause == event.detail;
    });
    found == sorts.end() ? sorts.push_back({verb, event.detail, event.tick, 1}) : void(++found->count);
}

std::string summary_of(const throng_world* world, int64_t ticks, double seconds, const Refusals& refusals) {
    const auto info = get<throng_world_info>(throng_world_get_info, world);
    const Owned<throng_rules> rules = create<throng_rules>(throng_rules_create_from_world, world);
    const std::vector<std::string> teams = team_names(rules.get());
    Rows rows{
        {"Result", result_of(world, rules.get())},
        {"Out", teams_that_are_out(world, teams)},
        {"Length", clock_time(info.tick, info.tick_rate) + " (" + counted(info.tick, "tick", "ticks") + ")"},
        {"Seed", std::to_string(info.seed)},
        {"Towers", towers_of(world, teams)},
        {"Units", census_of(world)},
        {"Counters", counters_of_world(world, rules.get())},
        {"Refused", refusals_of(refusals, info.tick_rate)},
        {"Speed", speed_of(ticks, seconds, info.tick_rate)}};
    std::erase_if(rows, [](const Row& row) { return row.back().empty(); });
    return table(rows) + counters_of_teams(world, rules.get(), teams) + heroes_of(world, rules.get());
}

std::string profile_of(const throng_world* world, int64_t ticks) {
    size_t count = 0;
    call(throng_world_get_profile, world, nullptr, size_t{0}, &count);
    std::vector<uint64_t> times(count);
    call(throng_world_get_profile, world, times.data(), times.size(), &count);
    const uint64_t total = std::accumulate(times.begin(), times.end(), uint64_t{0});
    if (ticks == 0 || total == 0) return "";

    Rows rows{{"Phase", "ns a tick", "Share"}};
    for (uint32_t phase = 0; phase < count; ++phase) {
        rows.push_back({throng_phase_get_name(phase), grouped(static_cast<int64_t>(times[phase]) / ticks),
                        std::to_string((times[phase] * 100 + total / 2) / total) + "%"});
    }
    return table(rows, 1);
}

}  // namespace throng::cli

// A batch's figures as JSON: a list with an entry for each setting.
#include <nlohmann/json.hpp>

#include "batch/tally.hpp"

namespace throng::cli {
namespace {

using OrderedJson = nlohmann::ordered_json;

OrderedJson json_of(std::optional<double> number) { return number ? OrderedJson(*number) : OrderedJson(); }

OrderedJson json_of(const Estimate& estimate) {
    return {{"value", json_of(estimate.value)},
            {"low", estimate.interval ? OrderedJson(estimate.interval->low) : OrderedJson()},
            {"high", estimate.interval ? OrderedJson(estimate.interval->high) : OrderedJson()}};
}

OrderedJson json_of(const Change& change) {
    return {{"pairs", change.pairs},
            {"blue_rate", json_of(change.wins[blue_place].estimate())},
            {"red_rate", json_of(change.wins[red_place].estimate())},
            {"draw_rate", json_of(change.draw.estimate())},
            {"mean_seconds", json_of(change.seconds.estimate())},
            {"gold_lead", json_of(change.gold_lead.estimate())}};
}

// A value that is not strict JSON, such as a bare word, is given as text.
OrderedJson values_of(const Plan& plan, const Setting& setting) {
    OrderedJson values = OrderedJson::object();
    for (size_t index = 0; index < plan.sweeps.size(); ++index) {
        const std::string& written = setting.values[index];
        const OrderedJson parsed = OrderedJson::parse(written, nullptr, false);
        values[plan.sweeps[index].path] = parsed.is_discarded() ? OrderedJson(written) : parsed;
    }
    return values;
}

OrderedJson teams_of(const Plan& plan, const Figures& figures, size_t setting) {
    OrderedJson teams = OrderedJson::object();
    for (const size_t team : plan.settings[setting].places) {
        teams[plan.teams[team]] = {
            {"wins", figures.teams[team].wins},
            {"rate", json_of(figures.win_rate(team))},
            {"gold", json_of(figures.teams[team].gold.estimate())},
            {"rate_change", setting == 0 ? OrderedJson() : json_of(figures.change.wins[team].estimate())}};
    }
    return teams;
}

OrderedJson counters_of(const Plan& plan, const Figures& figures, size_t setting) {
    const auto reading = [&](size_t place) -> OrderedJson {
        return {
            {"mean", json_of(figures.readings[place].estimate())},
            {"change", setting == 0 ? OrderedJson() : json_of(figures.change.readings[place].estimate())}};
    };
    OrderedJson counters = OrderedJson::object();
    for (const AskedCounter& asked : plan.counters) {
        OrderedJson& counter = counters[asked.name];
        counter["total"] = reading(asked.total);
        if (!asked.has_teams) continue;
        counter["lead"] = reading(asked.lead);
        for (const size_t team : plan.settings[setting].places)
            counter["teams"][plan.teams[team]] = reading(asked.of_team(team));
    }
    return counters;
}

OrderedJson entry_of(const Plan& plan, const Figures& figures, size_t setting) {
    OrderedJson entry{{"setting", values_of(plan, plan.settings[setting])},
                      {"matches", figures.matches},
                      {"blue", figures.teams[blue_place].wins},
                      {"red", figures.teams[red_place].wins},
                      {"draw", figures.draws},
                      {"unfinished", figures.unfinished},
                      {"median_seconds", json_of(figures.lengths.at(0.5))},
                      {"p10_seconds", json_of(figures.lengths.at(0.1))},
                      {"p90_seconds", json_of(figures.lengths.at(0.9))},
                      {"mean_seconds", json_of(figures.seconds.estimate())},
                      {"blue_rate", json_of(figures.win_rate(blue_place))},
                      {"red_rate", json_of(figures.win_rate(red_place))},
                      {"draw_rate", json_of(figures.draw_rate())},
                      {"blue_gold", json_of(figures.teams[blue_place].gold.estimate())},
                      {"red_gold", json_of(figures.teams[red_place].gold.estimate())},
                      {"gold_lead", json_of(figures.gold_lead.estimate())},
                      {"change", setting == 0 ? OrderedJson() : json_of(figures.change)},
                      {"teams", teams_of(plan, figures, setting)}};
    if (!plan.counters.empty()) entry["counters"] = counters_of(plan, figures, setting);
    return entry;
}

}  // namespace

std::string batch_json(const Plan& plan, const Tally& tally) {
    std::string text;
    for (size_t setting = 0; setting < plan.settings.size(); ++setting)
        text += (setting == 0 ? "[\n" : ",\n") + entry_of(plan, tally.of(setting), setting).dump();
    return text + "\n]\n";
}

}  // namespace throng::cli

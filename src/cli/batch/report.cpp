// A batch's figures as tables for people.
#include <cmath>

#include "batch/tally.hpp"
#include "wording.hpp"

namespace throng::cli {
namespace {

using Row = std::vector<std::string>;
using Writer = std::string (*)(double);

std::string whole(double number) { return grouped(std::llround(number)); }

std::string percentage(double share) {
    const int64_t tenths = std::llround(std::abs(share) * 1000);
    return (share < 0 && tenths != 0 ? "-" : "") + std::to_string(tenths / 10) + "." +
           std::to_string(tenths % 10);
}

std::string minutes(double seconds) { return clock_time(std::llround(seconds), 1); }

// Of a counter, which is exact to 0.001. Adding 0 leaves no -0.
std::string amount(double number) { return rough(std::round(number * 1000) / 1000 + 0.0); }

template <Writer write>
std::string with_sign(double number) {
    const std::string text = write(number);
    return number > 0 && text != write(0) ? "+" + text : text;
}

std::string value_text(std::optional<double> value, Writer write) { return value ? write(*value) : "-"; }

// "48.0% (41.2 to 54.9)"
std::string estimate_text(const Estimate& estimate, Writer write, const char* unit = "") {
    if (!estimate.value) return "-";
    std::string value = write(*estimate.value) + unit;
    if (!estimate.interval) return value;
    return value + " (" + write(estimate.interval->low) + " to " + write(estimate.interval->high) + ")";
}

std::string change_text(const Estimate& estimate, Writer write) {
    return estimate_text(estimate, write) + (estimate.is_clear_of_zero() ? "*" : " ");
}

Row results_of(const Figures& figures) {
    return {grouped(static_cast<int64_t>(figures.matches)),
            estimate_text(figures.win_rate(blue_place), percentage, "%"),
            estimate_text(figures.win_rate(red_place), percentage, "%"),
            estimate_text(figures.draw_rate(), percentage, "%")};
}

Row lengths_of(const Figures& figures) {
    return {
        value_text(figures.lengths.at(0.5), minutes),
        value_text(figures.lengths.at(0.1), minutes) + " to " + value_text(figures.lengths.at(0.9), minutes),
        value_text(figures.teams[blue_place].gold.estimate().value, whole),
        value_text(figures.teams[red_place].gold.estimate().value, whole),
        estimate_text(figures.gold_lead.estimate(), with_sign<whole>)};
}

Row changes_of(const Figures& figures) {
    const Change& change = figures.change;
    return {change_text(change.wins[blue_place].estimate(), with_sign<percentage>),
            change_text(change.wins[red_place].estimate(), with_sign<percentage>),
            change_text(change.seconds.estimate(), with_sign<whole>),
            change_text(change.gold_lead.estimate(), with_sign<whole>)};
}

// With more than two teams, each has a row, and these are the rest.
Row ends_of(const Figures& figures) {
    const Row lengths = lengths_of(figures);
    return {grouped(static_cast<int64_t>(figures.matches)),
            estimate_text(figures.draw_rate(), percentage, "%"), lengths[0], lengths[1]};
}

std::string label_of(const Setting& setting) {
    std::string label;
    for (const std::string& value : setting.values) label += (label.empty() ? "" : " | ") + printable(value);
    return label;
}

std::string section_of_teams(const Plan& plan, const Tally& tally) {
    std::vector<Row> rows{{"Team", "Wins", "Gold"}};
    if (plan.settings.size() > 1) rows[0].emplace_back("Change in wins, points ");
    if (!plan.sweeps.empty()) rows[0].insert(rows[0].begin(), "Setting");
    for (size_t setting = 0; setting < plan.settings.size(); ++setting) {
        const Figures& figures = tally.of(setting);
        for (const size_t team : plan.settings[setting].places) {
            Row row{printable(plan.teams[team]), estimate_text(figures.win_rate(team), percentage, "%"),
                    value_text(figures.teams[team].gold.estimate().value, whole)};
            if (plan.settings.size() > 1)
                row.push_back(change_text(figures.change.wins[team].estimate(), with_sign<percentage>));
            if (!plan.sweeps.empty()) row.insert(row.begin(), label_of(plan.settings[setting]));
            rows.push_back(std::move(row));
        }
    }
    return table(rows, plan.sweeps.empty() ? 1 : 2) + "\n";
}

// Counter by counter, so that the settings of each figure stand together.
std::string section_of_counters(const Plan& plan, const Tally& tally) {
    if (plan.counters.empty()) return "";
    std::vector<Row> rows{{"Counter", "Of", "At the end"}};
    if (plan.settings.size() > 1) rows[0].emplace_back("Change ");
    if (!plan.sweeps.empty()) rows[0].insert(rows[0].begin() + 2, "Setting");
    for (const AskedCounter& asked : plan.counters) {
        const auto add_rows = [&](const std::string& holder, size_t place) {
            for (size_t setting = 0; setting < plan.settings.size(); ++setting) {
                const Figures& figures = tally.of(setting);
                Row& row = rows.emplace_back(Row{printable(asked.name), holder});
                if (!plan.sweeps.empty()) row.push_back(label_of(plan.settings[setting]));
                row.push_back(estimate_text(figures.readings[place].estimate(), amount));
                if (setting != 0)
                    row.push_back(change_text(figures.change.readings[place].estimate(), with_sign<amount>));
            }
        };
        add_rows(asked.has_teams ? "all" : "the world", asked.total);
        if (!asked.has_teams) continue;
        for (size_t team = 0; team < plan.teams.size(); ++team)
            add_rows(printable(plan.teams[team]), asked.of_team(team));
        if (!plan.has_more_teams()) add_rows("blue's lead", asked.lead);
    }
    return table(rows, plan.sweeps.empty() ? 2 : 3) + "\n";
}

// A row for each setting from `first` on, led by its values if anything is swept.
std::string section(const Plan& plan, const Tally& tally, size_t first, Row headings,
                    Row (*cells_of)(const Figures&)) {
    std::vector<Row> rows{std::move(headings)};
    if (!plan.sweeps.empty()) rows[0].insert(rows[0].begin(), "Setting");
    for (size_t setting = first; setting < plan.settings.size(); ++setting) {
        Row& row = rows.emplace_back(cells_of(tally.of(setting)));
        if (!plan.sweeps.empty()) row.insert(row.begin(), label_of(plan.settings[setting]));
    }
    return table(rows, plan.sweeps.empty() ? 0 : 1) + "\n";
}

std::string heading_of(const Plan& plan) {
    std::string paths;
    for (const Sweep& sweep : plan.sweeps) paths += (paths.empty() ? "" : " | ") + printable(sweep.path);
    return paths.empty() ? paths : "Setting: " + paths + "\n\n";
}

std::string footnotes_of(const Plan& plan, const Tally& tally) {
    std::string text = "Brackets hold 95% confidence intervals.";
    text += plan.settings.size() > 1 ? " * marks a change whose interval leaves out 0.\n" : "\n";
    int64_t unfinished = 0;
    for (size_t setting = 0; setting < plan.settings.size(); ++setting)
        unfinished += static_cast<int64_t>(tally.of(setting).unfinished);
    if (unfinished > 0)
        text += counted(unfinished, "match was", "matches were") + " cut off with no result.\n";
    return text;
}

}  // namespace

std::string batch_report(const Plan& plan, const Tally& tally) {
    std::string text = heading_of(plan);
    if (plan.has_more_teams()) {
        text += section(plan, tally, 0, {"Matches", "Draws", "Median length", "Middle 80%"}, ends_of);
        return text + section_of_teams(plan, tally) + section_of_counters(plan, tally) +
               footnotes_of(plan, tally);
    }
    text += section(plan, tally, 0, {"Matches", "Blue wins", "Red wins", "Draws"}, results_of);
    text += section(plan, tally, 0,
                    {"Median length", "Middle 80%", "Blue gold", "Red gold", "Blue's gold lead"}, lengths_of);
    if (plan.settings.size() > 1) {
        text += "Change from the first setting, seed by seed:\n";
        text += section(plan, tally, 1,
                        {"Blue wins, points ", "Red wins, points ", "Length, s ", "Blue's gold lead "},
                        changes_of);
    }
    return text + section_of_counters(plan, tally) + footnotes_of(plan, tally);
}

}  // namespace throng::cli

#include "batch/csv.hpp"

#include <algorithm>

#include "wording.hpp"

namespace throng::cli {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
constexpr std::string_view digits = "0123456789";
constexpr size_t most_exact_digits = 15;  // a spreadsheet rounds away any more

bool take_one_of(std::string_view& text, std::string_view letters) {
    const bool found = !text.empty() && letters.find(text.front()) != std::string_view::npos;
    if (found) text.remove_prefix(1);
    return found;
}

size_t take_digits(std::string_view& text) {
    size_t count = 0;
    while (take_one_of(text, digits)) ++count;
    return count;
}

// How many digits a number such as -1.5e3 has before its exponent; 0 for anything else.
size_t digits_of_number(std::string_view text) {
    take_one_of(text, "-");
    size_t count = take_digits(text);
    if (take_one_of(text, ".")) count += take_digits(text);
    if (take_one_of(text, "eE")) {
        take_one_of(text, "+-");
        if (take_digits(text) == 0) return 0;
    }
    return text.empty() ? count : 0;
}

// Anything else might be taken for a formula, a date or a number.
bool starts_as_text(std::string_view text) {
    if (text.starts_with("\xef\xbc")) return false;  // the full-width = + - and @ are among these
    const auto first = static_cast<uint8_t>(text.front());
    const bool is_letter = first >= 0x80 || (first >= 'a' && first <= 'z') || (first >= 'A' && first <= 'Z');
    return is_letter || take_one_of(text, "_[{\"");
}

// An apostrophe keeps text as text.
std::string cell_of(std::string_view text) {
    const size_t length = digits_of_number(text);
    const bool is_safe = (length > 0 && length <= most_exact_digits) || starts_as_text(text);
    std::string cell = (is_safe ? "" : "'") + std::string(text);
    if (cell.find_first_of(",;\"\t\r\n") == std::string::npos) return cell;
    std::string quoted = "\"";
    for (const char letter : cell) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

// Now and then one looks like a number: 5163e49203871655.
std::string hash_cell(uint64_t hash) {
    const std::string text = hex(hash);
    return digits_of_number(text) > 0 ? "'" + text : text;
}

std::string seconds_cell(int64_t ticks, int64_t tick_rate) {
    const int64_t thousandths = (ticks * 2000 + tick_rate) / (tick_rate * 2);
    return std::to_string(thousandths / 1000) + "." + std::to_string(1000 + thousandths % 1000).substr(1);
}

// They follow the hash, and only where there are more teams than two. Each starts with its comma.
std::string cells_of_teams(const Plan& plan, const Outcome& outcome) {
    if (!plan.has_more_teams()) return "";
    std::string winners;
    std::string counts;
    for (size_t team = 0; team < plan.teams.size(); ++team) {
        const TeamOutcome& result = outcome.teams[team];
        if (result.has_won) winners += (winners.empty() ? "" : "+") + plan.teams[team];
        if (team > red_place)
            counts +=
                "," + cell_of(std::to_string(result.gold)) + "," + cell_of(std::to_string(result.towers));
    }
    return "," + cell_of(winners.empty() ? "none" : winners) + counts;
}

// Calls visit(counter, team, place) for each of the last columns. A total's team is "".
void for_each_reading(const Plan& plan, const auto& visit) {
    for (const AskedCounter& asked : plan.counters) {
        visit(asked.name, "", asked.total);
        for (size_t team = 0; asked.has_teams && team < plan.teams.size(); ++team)
            visit(asked.name, plan.teams[team], asked.of_team(team));
    }
}

bool is_ascii(const std::string& text) {
    return std::all_of(text.begin(), text.end(), [](char byte) { return static_cast<uint8_t>(byte) < 0x80; });
}

}  // namespace

MatchSheet::MatchSheet(const std::string& path, const Plan& plan) : plan_(plan), file_(path) {
    std::string headings = "setting,";
    for (const Sweep& sweep : plan.sweeps) headings += cell_of(sweep.path) + ",";
    headings += "seed,winner,seconds,ticks,blue_gold,red_gold,blue_towers,red_towers,hash";
    if (plan.has_more_teams()) headings += ",winners";
    for (size_t team = red_place + 1; team < plan.teams.size(); ++team)
        headings += "," + cell_of(plan.teams[team] + "_gold") + "," + cell_of(plan.teams[team] + "_towers");
    for_each_reading(plan, [&](const std::string& counter, const std::string& team, size_t /*place*/) {
        headings += "," + cell_of((team.empty() ? "" : "teams." + team + ".") + "counters." + counter);
    });
    headings += "\n";
    for (const Setting& setting : plan.settings) {
        std::string start = std::to_string(row_starts_.size() + 1) + ",";
        for (const std::string& value : setting.values) start += cell_of(value) + ",";
        row_starts_.push_back(std::move(start));
    }
    // Excel needs the mark to read UTF-8, but it trips some scripts, so plain ASCII goes without.
    if (!is_ascii(headings) || !std::all_of(row_starts_.begin(), row_starts_.end(), is_ascii))
        file_.write(byte_order_mark);
    file_.write(headings);
    file_.flush();
}

void MatchSheet::add(const std::vector<Outcome>& outcomes) {
    std::string rows;
    for (const Outcome& outcome : outcomes) {
        const size_t setting = plan_.setting_of(outcome.match);
        rows += row_starts_[setting] + cell_of(std::to_string(plan_.seed_of(outcome.match))) + ",";
        rows += cell_of(outcome.winner_name);
        rows += "," + seconds_cell(outcome.ticks, plan_.settings[setting].tick_rate) + ",";
        const TeamOutcome& blue = outcome.teams[blue_place];
        const TeamOutcome& red = outcome.teams[red_place];
        for (const int64_t number : {outcome.ticks, blue.gold, red.gold, blue.towers, red.towers})
            rows += cell_of(std::to_string(number)) + ",";
        rows += hash_cell(outcome.hash) + cells_of_teams(plan_, outcome);
        for_each_reading(plan_,
                         [&](const std::string& /*counter*/, const std::string& /*team*/, size_t place) {
                             rows += "," + cell_of(from_thousandths(outcome.readings[place]));
                         });
        rows += "\n";
    }
    file_.write(rows);
    file_.flush();
}

}  // namespace throng::cli

#include "batch/plan.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

#include "start.hpp"
#include "teams.hpp"
#include "terminal.hpp"
#include "wording.hpp"

namespace throng::cli {
namespace {

constexpr std::string_view usual_seeds = "1..100";
constexpr uint64_t most_seeds = 1'000'000'000'000;
constexpr size_t most_settings = 10'000;

std::string_view without_spaces(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(spaces) + 1 - first);
}

// The parts between those commas that are outside all brackets, braces and quotes.
std::vector<std::string> split_at_commas(std::string_view text) {
    std::vector<std::string> parts;
    size_t start = 0;
    int depth = 0;
    bool quoted = false;
    for (size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"') {
            quoted = !quoted;
        } else if (quoted) {
            at += letter == '\\' ? 1 : 0;
        } else if (letter == '[' || letter == '{') {
            ++depth;
        } else if (letter == ']' || letter == '}') {
            depth = std::max(depth - 1, 0);
        } else if (letter == ',' && depth == 0) {
            parts.emplace_back(without_spaces(text.substr(start, at - start)));
            start = at + 1;
        }
    }
    parts.emplace_back(without_spaces(text.substr(start)));
    return parts;
}

std::optional<uint64_t> seed_in(std::string_view written) {
    const std::string_view text = without_spaces(written);
    uint64_t seed = 0;
    const auto [stop, fault] = std::from_chars(text.data(), text.data() + text.size(), seed);
    return fault == std::errc() && stop == text.data() + text.size() ? std::optional(seed) : std::nullopt;
}

void refuse_seed_path(std::string_view option, std::string_view edit) {
    if (without_spaces(edit.substr(0, edit.find('='))) == "seed")
        throw Failure(std::string(option) + " cannot change the seed; --seeds gives the seeds");
}

std::vector<Sweep> sweeps_in(const Arguments& arguments) {
    std::vector<Sweep> sweeps;
    for (const std::string& text : arguments.all("--sweep")) {
        refuse_seed_path("--sweep", text);
        Sweep sweep(text);
        for (const Sweep& earlier : sweeps) {
            if (earlier.path == sweep.path)
                throw Failure("--sweep has " + sweep.path + " twice; give all its values in one list");
        }
        sweeps.push_back(std::move(sweep));
    }
    return sweeps;
}

std::vector<Setting> combinations_of(const std::vector<Sweep>& sweeps) {
    std::vector<Setting> settings(1);
    for (const Sweep& sweep : sweeps) {
        if (sweep.values.size() > most_settings / settings.size())
            throw Failure("--sweep gives more than the limit of " + counted(most_settings, "", "settings"));
        std::vector<Setting> longer;
        for (const Setting& start : settings) {
            for (const std::string& value : sweep.values) {
                longer.emplace_back().values = start.values;
                longer.back().values.push_back(value);
            }
        }
        settings = std::move(longer);
    }
    return settings;
}

// Says whether its matches have an end.
bool load_setting(Setting& setting, const Input& input, const std::vector<std::string>& overrides,
                  std::optional<double> seconds) {
    setting.rules = load_rules(input, overrides);
    naming(input, [&] {
        return create<throng_world>(throng_world_create, setting.rules.get(), nullptr, size_t{0});
    });
    const auto info = get<throng_rules_info>(throng_rules_get_info, setting.rules.get());
    const bool ends = info.time_limit != 0 || info.has_map != 0;
    setting.tick_rate = info.tick_rate;
    setting.most_ticks = ends ? int64_t{most_ticks} : endless_seconds * info.tick_rate;
    if (seconds) setting.most_ticks = std::llround(*seconds * info.tick_rate);
    return ends || seconds.has_value();
}

// A sweep may change the teams, so each setting's numbers are turned into places in one list of names.
std::vector<std::string> place_teams(std::vector<Setting>& settings) {
    std::set<std::string> more;
    for (const Setting& setting : settings) {
        const std::vector<std::string> names = team_names(setting.rules.get());
        more.insert(names.begin() + THRONG_TEAM_RED + 1, names.end());
    }
    std::vector<std::string> teams{throng_team_get_name(THRONG_TEAM_BLUE),
                                   throng_team_get_name(THRONG_TEAM_RED)};
    teams.insert(teams.end(), more.begin(), more.end());
    for (Setting& setting : settings) {
        for (const std::string& name : team_names(setting.rules.get())) {
            const auto place = std::find(teams.begin(), teams.end(), name);
            if (place != teams.end()) setting.places.push_back(static_cast<size_t>(place - teams.begin()));
        }
    }
    return teams;
}

void find_counters(Setting& setting, const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        uint32_t counter = 0;
        try {
            call(throng_rules_find_counter, setting.rules.get(), name.data(), name.size(), &counter);
        } catch (const Failure& mistake) {
            throw Failure(std::string("--counter: ") + mistake.what());
        }
        if (std::find(setting.counters.begin(), setting.counters.end(), counter) != setting.counters.end())
            throw Failure("--counter has " + printable(name) + " twice");
        setting.counters.push_back(counter);
    }
}

// A sweep may change what has a counter.
void place_readings(Plan& plan) {
    const Setting& first = plan.settings.front();
    for (size_t index = 0; index < first.counters.size(); ++index) {
        const auto has_teams = [&](const Setting& setting) {
            return get_counter_info(setting.rules.get(), setting.counters[index]).keeper !=
                   THRONG_KEEPER_WORLD;
        };
        AskedCounter& asked = plan.counters.emplace_back();
        asked.name = throng_rules_get_counter_name(first.rules.get(), first.counters[index]);
        asked.has_teams = std::any_of(plan.settings.begin(), plan.settings.end(), has_teams);
        asked.total = plan.reading_count++;
        if (!asked.has_teams) continue;
        asked.lead = asked.of_team(plan.teams.size());
        plan.reading_count = asked.lead + 1;
    }
}

}  // namespace

Seeds::Seeds(std::string_view text) {
    for (const std::string& part : split_at_commas(text)) {
        const size_t dots = part.find("..");
        const std::optional<uint64_t> first = seed_in(part.substr(0, dots));
        const std::optional<uint64_t> last =
            dots == std::string::npos ? first : seed_in(part.substr(dots + 2));
        if (!first || !last) {
            throw Failure("--seeds has \"" + part + "\"; expected whole numbers from 0 to " +
                          std::to_string(UINT64_MAX) + " and ranges of them, such as 1..1000 or 3,7,20..29");
        }
        if (*last < *first) throw Failure("--seeds has \"" + part + "\"; expected the lower seed first");
        if (*last - *first >= most_seeds - count_)
            throw Failure("--seeds gives more than the limit of " + counted(most_seeds, "", "seeds"));
        ranges_.push_back({*first, *last, count_});
        count_ += *last - *first + 1;
    }
    refuse_repeats();
}

// The same match counted twice would make the intervals too narrow.
void Seeds::refuse_repeats() const {
    std::vector<Range> sorted = ranges_;
    std::sort(sorted.begin(), sorted.end(), [](const Range& a, const Range& b) { return a.first < b.first; });
    for (size_t index = 1; index < sorted.size(); ++index) {
        if (sorted[index].first <= sorted[index - 1].last)
            throw Failure("--seeds has " + std::to_string(sorted[index].first) + " twice");
    }
}

uint64_t Seeds::at(uint64_t place) const {
    const Range& range = *(std::partition_point(ranges_.begin(), ranges_.end(),
                                                [&](const Range& other) { return other.place <= place; }) -
                           1);
    return range.first + (place - range.place);
}

Sweep::Sweep(std::string_view text) {
    const size_t equals = text.find('=');
    path = without_spaces(text.substr(0, equals));
    if (equals == std::string_view::npos || path.empty()) {
        throw Failure("--sweep is \"" + std::string(text) +
                      "\"; expected a path and its values, such as tables.minions.melee.hp=400,450");
    }
    values = split_at_commas(text.substr(equals + 1));
    for (std::string& value : values) {
        if (value.empty()) throw Failure("--sweep has an empty value for " + path);
        std::replace(value.begin(), value.end(), '\n', ' ');
    }
}

Plan::Plan(const Input& input, const Arguments& arguments)
    : seeds(arguments.has("--seeds") ? arguments.text("--seeds") : std::string(usual_seeds)),
      sweeps(sweeps_in(arguments)),
      settings(combinations_of(sweeps)) {
    const std::optional<double> seconds = arguments.seconds("--seconds");
    const std::vector<std::string> shared = arguments.all("--set");
    for (const std::string& edit : shared) refuse_seed_path("--set", edit);

    bool all_end = true;
    for (Setting& setting : settings) {
        std::vector<std::string> overrides = shared;
        for (size_t index = 0; index < sweeps.size(); ++index)
            overrides.push_back(sweeps[index].path + "=" + setting.values[index]);
        try {
            all_end = load_setting(setting, input, overrides, seconds) && all_end;
            find_counters(setting, arguments.all("--counter"));
        } catch (const Failure& mistake) {
            throw Failure(blame(setting) + mistake.what());
        }
    }
    teams = place_teams(settings);
    place_readings(*this);
    if (!all_end) {
        note("this scenario has no end, so each match runs for " + std::to_string(endless_seconds) +
             " s; --seconds sets the length");
    }
}

std::string Plan::blame(const Setting& setting) const {
    std::string text;
    for (size_t index = 0; index < sweeps.size(); ++index)
        text += (index == 0 ? "with " : ", ") + sweeps[index].path + "=" + setting.values[index];
    return text.empty() ? text : printable(text) + ": ";
}

}  // namespace throng::cli

// What a batch is to play: its seeds and its settings, all checked before the first match.
#pragma once

#include <optional>

#include "input.hpp"

namespace throng::cli {

// "1..1000" or "3,7,20..29", kept as ranges and in the order given.
class Seeds {
public:
    explicit Seeds(std::string_view text);

    [[nodiscard]] uint64_t count() const { return count_; }
    [[nodiscard]] uint64_t at(uint64_t place) const;

private:
    struct Range {
        uint64_t first;
        uint64_t last;
        uint64_t place;  // of `first`, among all the seeds
    };

    void refuse_repeats() const;

    std::vector<Range> ranges_;
    uint64_t count_ = 0;
};

// "path=v1,v2". A comma within brackets, braces or quotes belongs to its value.
struct Sweep {
    explicit Sweep(std::string_view text);

    std::string path;
    std::vector<std::string> values;
};

struct Setting {
    std::vector<std::string> values;  // one for each sweep, as it was written
    Owned<throng_rules> rules;
    std::vector<size_t> places;      // in Plan::teams, by team less 1
    std::vector<uint32_t> counters;  // handles, as in Plan::counters
    uint32_t tick_rate = 0;
    int64_t most_ticks = 0;
};

// In Plan::teams.
inline constexpr size_t blue_place = 0;
inline constexpr size_t red_place = 1;

// What --counter asks for. A match gives a row of readings: each counter's total, and unless it is the
// world's, each team's part of that and then blue's lead over red.
struct AskedCounter {
    [[nodiscard]] size_t of_team(size_t place) const { return total + 1 + place; }

    std::string name;
    bool has_teams = false;
    size_t total = 0;  // its place in the row, as is the next
    size_t lead = 0;
};

// Matches are numbered seed by seed, and within a seed setting by setting. So a batch that is stopped
// has played all its settings about equally, and a pair's two halves arrive together.
struct Plan {
    Plan(const Input& input, const Arguments& arguments);

    [[nodiscard]] uint64_t match_count() const { return seeds.count() * settings.size(); }
    [[nodiscard]] uint64_t seed_of(uint64_t match) const { return seeds.at(match / settings.size()); }
    [[nodiscard]] size_t setting_of(uint64_t match) const {
        return static_cast<size_t>(match % settings.size());
    }
    [[nodiscard]] bool has_more_teams() const { return teams.size() > red_place + 1; }
    // "with path=value, path=value: ", or nothing where nothing is swept.
    [[nodiscard]] std::string blame(const Setting& setting) const;

    Seeds seeds;
    std::vector<Sweep> sweeps;
    std::vector<Setting> settings;   // every combination, the last sweep changing fastest
    std::vector<std::string> teams;  // of any setting: blue, red, and then the rest by name
    std::vector<AskedCounter> counters;
    size_t reading_count = 0;
};

}  // namespace throng::cli

// What a batch has found so far, and its two reports.
#pragma once

#include "batch/matches.hpp"
#include "batch/statistics.hpp"

namespace throng::cli {

// A setting less the first, over the seeds that both have played.
struct Change {
    uint64_t pairs = 0;
    std::vector<RateChange> wins;  // as in Plan::teams
    RateChange draw;
    Mean seconds;
    Mean gold_lead;
    std::vector<Mean> readings;
};

struct TeamFigures {
    uint64_t wins = 0;  // alone or with allies
    Mean gold;
};

struct Figures {
    [[nodiscard]] Estimate win_rate(size_t team) const { return rate_of(teams[team].wins, matches); }
    [[nodiscard]] Estimate draw_rate() const { return rate_of(draws, matches); }

    uint64_t matches = 0;
    uint64_t draws = 0;
    uint64_t unfinished = 0;
    std::vector<TeamFigures> teams;  // as in Plan::teams
    Quantiles lengths;               // in seconds
    Mean seconds;
    Mean gold_lead;              // blue's less red's
    std::vector<Mean> readings;  // of counters
    Change change;
};

class Tally {
public:
    explicit Tally(const Plan& plan);

    // In the order of the matches. Some may be missing.
    void add(const Outcome& outcome);
    [[nodiscard]] const Figures& of(size_t setting) const { return figures_[setting]; }

private:
    std::vector<Figures> figures_;
    std::optional<Outcome> baseline_;  // the first setting's latest
};

std::string batch_report(const Plan& plan, const Tally& tally);
std::string batch_json(const Plan& plan, const Tally& tally);

}  // namespace throng::cli

// What a batch has found so far, and its two reports.
#pragma once

#include "batch/matches.hpp"
#include "batch/statistics.hpp"

namespace throng::cli {

// A setting less the first, over the seeds that both have played.
struct Change {
    uint64_t pairs = 0;
    RateChange blue;
    RateChange red;
    RateChange draw;
    Mean seconds;
    Mean gold_lead;
};

struct Figures {
    [[nodiscard]] Estimate rate(uint32_t winner) const { return rate_of(results.at(winner), matches); }

    uint64_t matches = 0;
    std::array<uint64_t, 4> results{};  // by winner
    Quantiles lengths;                  // in seconds
    Mean seconds;
    Mean blue_gold;
    Mean red_gold;
    Mean gold_lead;  // blue's less red's
    Change change;
};

class Tally {
public:
    explicit Tally(size_t settings) : figures_(settings) {}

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

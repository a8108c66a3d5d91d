#include "batch/tally.hpp"

namespace throng::cli {
namespace {

double gold_lead_of(const Outcome& outcome) {
    return static_cast<double>(outcome.gold[THRONG_TEAM_BLUE] - outcome.gold[THRONG_TEAM_RED]);
}

void add_pair(Change& change, const Outcome& before, const Outcome& after) {
    ++change.pairs;
    change.blue.add(before.winner == THRONG_WINNER_BLUE, after.winner == THRONG_WINNER_BLUE);
    change.red.add(before.winner == THRONG_WINNER_RED, after.winner == THRONG_WINNER_RED);
    change.draw.add(before.winner == THRONG_WINNER_DRAW, after.winner == THRONG_WINNER_DRAW);
    change.seconds.add(after.seconds - before.seconds);
    change.gold_lead.add(gold_lead_of(after) - gold_lead_of(before));
}

}  // namespace

void Tally::add(const Outcome& outcome) {
    const auto setting = static_cast<size_t>(outcome.match % figures_.size());
    Figures& figures = figures_[setting];
    ++figures.matches;
    ++figures.results.at(outcome.winner);
    figures.lengths.add(outcome.seconds);
    figures.seconds.add(outcome.seconds);
    figures.blue_gold.add(static_cast<double>(outcome.gold[THRONG_TEAM_BLUE]));
    figures.red_gold.add(static_cast<double>(outcome.gold[THRONG_TEAM_RED]));
    figures.gold_lead.add(gold_lead_of(outcome));

    if (setting == 0) {
        baseline_ = outcome;
    } else if (baseline_ && baseline_->match + setting == outcome.match) {
        add_pair(figures.change, *baseline_, outcome);
    }
}

}  // namespace throng::cli

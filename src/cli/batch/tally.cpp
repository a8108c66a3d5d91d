#include "batch/tally.hpp"

namespace throng::cli {
namespace {

double gold_lead_of(const Outcome& outcome) {
    return static_cast<double>(outcome.teams[blue_place].gold - outcome.teams[red_place].gold);
}

void add_pair(Change& change, const Outcome& before, const Outcome& after) {
    ++change.pairs;
    for (size_t team = 0; team < change.wins.size(); ++team)
        change.wins[team].add(before.teams[team].has_won, after.teams[team].has_won);
    change.draw.add(before.winner == THRONG_WINNER_DRAW, after.winner == THRONG_WINNER_DRAW);
    change.seconds.add(after.seconds - before.seconds);
    change.gold_lead.add(gold_lead_of(after) - gold_lead_of(before));
    for (size_t place = 0; place < change.readings.size(); ++place)
        change.readings[place].add((after.readings[place] - before.readings[place]) / 1000);
}

}  // namespace

Tally::Tally(const Plan& plan) : figures_(plan.settings.size()) {
    for (Figures& figures : figures_) {
        figures.teams.resize(plan.teams.size());
        figures.change.wins.resize(plan.teams.size());
        figures.readings.resize(plan.reading_count);
        figures.change.readings.resize(plan.reading_count);
    }
}

void Tally::add(const Outcome& outcome) {
    const auto setting = static_cast<size_t>(outcome.match % figures_.size());
    Figures& figures = figures_[setting];
    ++figures.matches;
    figures.draws += outcome.winner == THRONG_WINNER_DRAW ? 1 : 0;
    figures.unfinished += outcome.winner == THRONG_WINNER_NONE ? 1 : 0;
    figures.lengths.add(outcome.seconds);
    figures.seconds.add(outcome.seconds);
    for (size_t team = 0; team < figures.teams.size(); ++team) {
        figures.teams[team].wins += outcome.teams[team].has_won ? 1 : 0;
        figures.teams[team].gold.add(static_cast<double>(outcome.teams[team].gold));
    }
    figures.gold_lead.add(gold_lead_of(outcome));
    for (size_t place = 0; place < figures.readings.size(); ++place)
        figures.readings[place].add(outcome.readings[place] / 1000);

    if (setting == 0) {
        baseline_ = outcome;
    } else if (baseline_ && baseline_->match + setting == outcome.match) {
        add_pair(figures.change, *baseline_, outcome);
    }
}

}  // namespace throng::cli

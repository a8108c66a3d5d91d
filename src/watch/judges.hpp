// One judge for each sort of lapse. docs/watching.md says what each counts, and what it excuses.
#pragma once

#include "watch/bystanders.hpp"

namespace throng::watch {

// Two bodies that overlap.
struct Clinch {
    Id first = 0;  // the lower
    Id second = 0;
    Tick since = 0;           // when they were last not much in each other, or were seen to be parting
    float least_depth = 0;    // since then
    bool is_excused = false;  // neither walked into it, or they are friends who slip past each other
};

void judge_headway(Round& round, const Bystanders& bystanders, const Watched& who);
void judge_fidgets(Round& round, const Watched& who);
void judge_crossings(Round& round);
// Both lists are in order of ids.
void judge_overlaps(Round& round, const Bystanders& bystanders, std::span<const Clinch> before,
                    std::vector<Clinch>& now);
void judge_blows(Round& round, std::span<const Projectile> shots_before);

}  // namespace throng::watch

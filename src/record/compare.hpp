// Whole reports: where two things first differ, in what, and why.
#pragma once

#include "record/diff.hpp"
#include "record/recording.hpp"

namespace throng {

Diff compare_worlds(const World& a, const World& b);

// Over the ticks that both have. Either may be a saved world. It plays them in worlds of its own.
Diff compare_recordings(const Recording& a, const Recording& b);

// A is the recording at its first keyframe from `bad_tick` on, and B is how that tick comes out here.
Diff explain_mismatch(const Recording& recording, Tick bad_tick);

}  // namespace throng

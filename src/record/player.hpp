// Plays a recording in a world, and verifies each tick that it plays.
#pragma once

#include "record/recording.hpp"

namespace throng {

class Player {
public:
    // Fills `world`, which is new and has the recording's rules, with the first tick. Both must outlive it.
    Player(const Recording& recording, Simulation& world);

    [[nodiscard]] bool at_end() const { return world_.tick >= recording_.last_tick(); }

    // Plays the next tick, and says whether it came out as it was recorded.
    bool step();
    // Goes to a tick of the recording by way of the nearest keyframe, and clears the world's events.
    // It stops early, and returns false, on a tick that does not come out as it was recorded.
    bool seek(Tick tick);
    // Goes on to a later tick whatever the checks say, as far as the match lasts.
    void run_to(Tick tick);

    // Of the bad ticks met so far; 0 if there were none.
    [[nodiscard]] Tick latest_bad_tick() const { return latest_bad_tick_; }
    [[nodiscard]] Tick first_bad_tick() const { return first_bad_tick_; }

private:
    void jump_to(const Keyframe& keyframe);
    bool verify();
    bool fail_at(Tick tick);

    const Recording& recording_;
    Simulation& world_;
    CommandBatch batch_;
    Tick first_bad_tick_ = 0;
    Tick latest_bad_tick_ = 0;
    bool on_track_ = true;  // the world is as it was recorded
};

}  // namespace throng

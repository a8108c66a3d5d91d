// Playing a plan's matches on several threads, and handing them over in order.
#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>

#include "batch/plan.hpp"

namespace throng::cli {

struct TeamOutcome {
    int64_t gold = 0;    // what its heroes hold at the end
    int64_t towers = 0;  // how many still stand
    bool has_won = false;
};

struct Outcome {
    uint64_t match = 0;
    uint32_t winner = THRONG_WINNER_NONE;
    std::string winner_name;
    int64_t ticks = 0;
    double seconds = 0;
    std::vector<TeamOutcome> teams;  // as in Plan::teams
    std::vector<double> readings;    // of counters, in thousandths, whose sums may not fit an integer
    uint64_t hash = 0;
};

// Memory does not grow with the batch: no match starts more than a window ahead of the first one not taken.
class Matches {
public:
    Matches(const Plan& plan, uint32_t jobs);
    ~Matches() { stop(); }
    Matches(const Matches&) = delete;
    Matches& operator=(const Matches&) = delete;

    // Waits a moment, and takes those that are next in order. There may be none.
    std::vector<Outcome> take_ready();
    // Abandons the matches under way, and takes all that are finished, in order but with gaps.
    std::vector<Outcome> take_rest();

    // All have been taken, or one has failed.
    [[nodiscard]] bool is_over() const { return stopping_ || taken_ == plan_.match_count(); }
    [[nodiscard]] uint64_t finished() const { return finished_; }
    // After take_rest().
    void throw_any_failure() const;

private:
    void work();
    std::optional<uint64_t> claim();
    void hand_in(const Outcome& outcome);
    void stop();
    std::optional<Outcome>& slot_of(uint64_t match) {
        return window_[static_cast<size_t>(match % window_.size())];
    }

    const Plan& plan_;
    std::vector<std::thread> workers_;
    std::atomic<bool> stopping_ = false;
    std::atomic<uint64_t> finished_ = 0;

    std::mutex mutex_;  // over the rest
    std::condition_variable has_room_;
    std::condition_variable worth_taking_;
    std::vector<std::optional<Outcome>> window_;
    uint64_t claimed_ = 0;
    uint64_t taken_ = 0;
    std::exception_ptr failure_;
};

}  // namespace throng::cli

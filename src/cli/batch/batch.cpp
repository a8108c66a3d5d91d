// throng batch: plays many seeds for each setting, and says how they came out.
#include <algorithm>
#include <cmath>

#include "batch/csv.hpp"
#include "batch/tally.hpp"
#include "records.hpp"
#include "signals.hpp"
#include "terminal.hpp"
#include "wording.hpp"

namespace throng::cli {
namespace {

constexpr uint64_t most_jobs = 1024;
constexpr double log_every = 10;  // seconds between lines of progress, away from a terminal

std::string matches_text(uint64_t count) { return counted(static_cast<int64_t>(count), "match", "matches"); }

// One line that rewrites itself on a terminal, and elsewhere a line now and then.
class BatchProgress {
public:
    explicit BatchProgress(uint64_t total) : total_(total) {}

    void update(uint64_t finished) {
        if (progress_.is_due()) {
            progress_.show(line(finished));
            on_terminal_ = true;
        } else if (!on_terminal_ && watch_.seconds() >= next_log_) {
            note(line(finished));
            next_log_ = watch_.seconds() + log_every;
        }
    }

private:
    [[nodiscard]] std::string line(uint64_t finished) const {
        const double share = static_cast<double>(finished) / static_cast<double>(total_);
        std::string text = grouped(static_cast<int64_t>(finished)) + " of " + matches_text(total_) + " (" +
                           std::to_string(finished * 100 / total_) + "%)";
        if (finished == 0) return text;
        return text + ", " + clock_time(std::llround(watch_.seconds() * (1 - share) / share), 1) + " to go";
    }

    uint64_t total_;
    Progress progress_;
    Stopwatch watch_;
    bool on_terminal_ = false;
    double next_log_ = log_every;
};

// Returns how many matches were finished.
uint64_t play_all(const Plan& plan, uint32_t jobs, Tally& tally, std::optional<MatchSheet>& sheet) {
    const auto keep = [&](const std::vector<Outcome>& outcomes) {
        for (const Outcome& outcome : outcomes) tally.add(outcome);
        if (sheet) sheet->add(outcomes);
    };
    BatchProgress progress(plan.match_count());
    Matches matches(plan, jobs);
    while (!matches.is_over() && !was_interrupted()) {
        keep(matches.take_ready());
        progress.update(matches.finished());
    }
    keep(matches.take_rest());
    if (sheet) sheet->close();
    matches.throw_any_failure();
    return matches.finished();
}

int run_batch(const Arguments& arguments) {
    const uint64_t cores = std::max(std::thread::hardware_concurrency(), 1U);
    const uint64_t wanted_jobs = arguments.whole("--jobs", 1, most_jobs).value_or(cores);
    const std::string csv = arguments.text("--csv");
    const std::vector<Output> outputs{{"--csv", csv}, json_output(arguments.has("--json"))};
    check_outputs(arguments.text("SCENARIO"), outputs);
    const Input input = read_scenario(arguments.text("SCENARIO"));
    spare_includes(input, outputs);
    const Plan plan(input, arguments);
    const auto jobs = static_cast<uint32_t>(std::min(wanted_jobs, plan.match_count()));

    catch_interrupt();
    std::optional<MatchSheet> sheet;
    if (!csv.empty()) sheet.emplace(csv, plan);
    Tally tally(plan);
    const Stopwatch watch;
    const uint64_t finished = play_all(plan, jobs, tally, sheet);

    if (csv != "-") print(arguments.has("--json") ? batch_json(plan, tally) : batch_report(plan, tally));
    if (finished < plan.match_count()) {
        note("stopped after " + grouped(static_cast<int64_t>(finished)) + " of " +
             matches_text(plan.match_count()));
        return stopped_by_user;
    }
    note("played " + matches_text(finished) + " in " + rough(watch.seconds()) + " s, with " +
         counted(jobs, "job", "jobs"));
    return success;
}

}  // namespace

Subcommand batch_command() {
    return {
        "batch",
        "Play many seeds on all cores, and compare settings",
        {{"SCENARIO", "", "A scenario file, or the name of a built-in one"},
         {"--seeds", "LIST", "Seeds and ranges, such as 1..1000 or 3,7,20..29; the default is 1..100"},
         {"--sweep", "PATH=V1,V2", "Play every seed with each value; repeat it for every combination", true},
         set_option,
         {"--seconds", "S", "Cut each match off after this long"},
         {"--counter", "NAME", "Also report this counter as each match ends; it may be repeated", true},
         {"--jobs", "N", "Play this many matches at once; the default is one for each core"},
         {"--csv", "FILE", "Write a row for each match"},
         {"--json", "", "Print the figures as JSON, not the report"}},
        run_batch};
}

}  // namespace throng::cli

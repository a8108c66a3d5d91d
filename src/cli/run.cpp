// throng run: plays a scenario, and writes what was asked for on the way.
#include <algorithm>
#include <cmath>
#include <optional>

#include "input.hpp"
#include "logs.hpp"
#include "pool.hpp"
#include "records.hpp"
#include "start.hpp"
#include "stepping.hpp"
#include "summary.hpp"
#include "terminal.hpp"
#include "watching.hpp"
#include "whole_file.hpp"
#include "wording.hpp"

namespace throng::cli {
namespace {

constexpr uint64_t most_threads = 256;
constexpr uint32_t events_in_a_stride = 65536;

// The options, checked before anything is read or written.
struct Request {
    explicit Request(const Arguments& arguments)
        : seconds(arguments.seconds("--seconds")),
          ticks(arguments.whole("--ticks", 0, most_ticks)),
          threads(static_cast<uint32_t>(arguments.whole("--threads", 1, most_threads).value_or(1))),
          every(arguments.seconds("--every")),
          events(arguments.text("--events")),
          trace(arguments.text("--trace")),
          record(arguments.text("--record")),
          save(arguments.text("--save")),
          watches(arguments.has("--watch")),
          outputs{{"--save", save},
                  {"--record", record},
                  {"--events", events, true},
                  {"--trace", trace, true},
                  json_output(arguments.has("--json"))} {
        if (seconds && ticks) throw Failure("give --seconds or --ticks, not both");
        if (every && trace.empty()) throw Failure("--every needs --trace");
        if (every == 0.0) throw Failure("--every is 0; leave it out to trace each tick");
        check_outputs("", outputs);
        // A saved world may be saved over, so that output waits until the input has been read.
        check_outputs(arguments.text("SCENARIO"), {outputs.begin() + 1, outputs.end()});
        check_whole_file(save);
    }

    std::optional<double> seconds;
    std::optional<uint64_t> ticks;
    uint32_t threads;
    std::optional<double> every;
    std::string events;
    std::string trace;
    std::string record;
    std::string save;
    bool watches;
    std::vector<Output> outputs;
};

uint64_t nanoseconds(void* /*context*/) {
    return static_cast<uint64_t>(
        std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count());
}

uint32_t simd_named(const std::string& name) {
    std::string known;
    for (uint32_t simd = 0; *throng_simd_get_name(simd) != '\0'; ++simd) {
        if (throng_simd_is_available(simd) == 0) continue;
        if (name == throng_simd_get_name(simd)) return simd;
        known += std::string(known.empty() ? "" : ", ") + throng_simd_get_name(simd);
    }
    throw Failure("--simd is \"" + name + "\"; this machine has: " + known);
}

Owned<throng_world> open_world(const Arguments& arguments, const Request& request, Pool& pool) {
    throng_world_def def{};
    pool.lend_to(def);
    if (arguments.has("--simd")) def.simd = simd_named(lower_case(arguments.text("--simd")));
    if (arguments.has("--profile")) def.clock = nanoseconds;
    keep_events(def, !request.events.empty() || request.watches);
    // Enough for the summary to count refusals, with a bound on memory.
    if (def.event_limit != 0 && !takes_standard_output(request.outputs)) def.event_limit = events_in_a_stride;
    const Input input = read_any_input(arguments.text("SCENARIO"));
    const bool is_scenario = kind_of(input) == THRONG_FILE_OTHER;
    if (is_scenario) check_outputs(arguments.text("SCENARIO"), request.outputs);
    spare_includes(input, request.outputs);
    Owned<throng_world> world = start_world(input, arguments, def);
    if (is_scenario && is_on_terminal())
        hint_at_behaviour(create<throng_rules>(throng_rules_create_from_world, world.get()).get());
    return world;
}

// The most ticks to do.
int64_t length_of(const Request& request, const throng_world* world) {
    const auto info = get<throng_world_info>(throng_world_get_info, world);
    if (request.ticks) return static_cast<int64_t>(*request.ticks);
    if (request.seconds) return std::llround(*request.seconds * info.tick_rate);
    return natural_length(world);
}

// One world on its way, and the files that follow it.
class Run {
public:
    Run(throng_world* world, const Request& request)
        : world_(world),
          start_(get<throng_world_info>(throng_world_get_info, world)),
          length_(length_of(request, world)),
          events_(request.events, world) {
        if (!request.trace.empty()) trace_.emplace(request.trace, world);
        if (!request.record.empty()) recording_.emplace(request.record, world);
        if (request.watches) watching_.emplace(world);
        if (request.every)
            trace_period_ = std::max<int64_t>(std::llround(*request.every * start_.tick_rate), 1);
    }

    void play() {
        Progress progress;
        bool finished = start_.winner != THRONG_WINNER_NONE;
        write_logs(finished);
        while (!finished && done_ < length_ && !was_interrupted()) {
            finished = step();
            write_logs(finished);
            if (progress.is_due()) progress.show(progress_line());
        }
        events_.close();
        if (trace_) trace_->close();
        if (recording_) recording_->close();
    }

    [[nodiscard]] const std::optional<Watching>& watching() const { return watching_; }
    [[nodiscard]] const Refusals& refusals() const { return events_.refusals(); }
    [[nodiscard]] int64_t ticks() const { return done_; }
    [[nodiscard]] double seconds() const { return stepping_seconds_; }

private:
    // Says whether the match is over.
    bool step() {
        int64_t wanted = watching_ ? 1 : length_ - done_;
        if (trace_) wanted = std::min(wanted, trace_period_ - done_ % trace_period_);
        const Stopwatch watch;
        const Stepped stepped = take_stride(throng_world_step, world_, wanted);
        stepping_seconds_ += watch.seconds();
        done_ += stepped.ticks;
        if (watching_) watching_->observe();
        return stepped.finished;
    }

    void write_logs(bool finished) {
        events_.drain();
        if (recording_) recording_->drain();
        if (trace_ && (finished || done_ % trace_period_ == 0)) trace_->add();
    }

    [[nodiscard]] std::string progress_line() const {
        const double rate = static_cast<double>(done_) / stepping_seconds_;
        return clock_time(start_.tick + done_, start_.tick_rate) + " of at most " +
               clock_time(start_.tick + length_, start_.tick_rate) + ", " + rough(rate) + " ticks a second";
    }

    throng_world* world_;
    throng_world_info start_;
    int64_t length_;
    EventLog events_;
    std::optional<Trace> trace_;
    std::optional<RecordingFile> recording_;
    std::optional<Watching> watching_;
    int64_t trace_period_ = 1;
    int64_t done_ = 0;
    double stepping_seconds_ = 0;
};

int run_scenario(const Arguments& arguments) {
    const Request request(arguments);
    Pool pool(request.threads);
    const Owned<throng_world> world = open_world(arguments, request, pool);
    if (arguments.has("--sync-test")) call(throng_world_set_sync_test, world.get(), 1U);
    Run run(world.get(), request);
    catch_interrupt();
    run.play();
    if (!request.save.empty()) save_world(world.get(), request.save);

    const std::optional<Watching>& watching = run.watching();
    if (arguments.has("--json")) {
        watching ? print(watching->state_with_findings()) : print_state(world.get());
    } else if (!takes_standard_output(request.outputs)) {
        print(summary_of(world.get(), run.ticks(), run.seconds(), run.refusals()));
        if (watching) print("\n" + watching->report());
    } else if (watching) {
        std::fputs(watching->report().c_str(), stderr);
    }
    if (arguments.has("--profile")) std::fputs(("\n" + profile_of(world.get(), run.ticks())).c_str(), stderr);
    if (!was_interrupted()) return watching && watching->finding_count() != 0 ? found_lapse : success;
    note("stopped after " + counted(run.ticks(), "tick", "ticks"));
    return stopped_by_user;
}

}  // namespace

Subcommand run_command() {
    return {
        "run",
        "Play a scenario to the end of the match, or for a while",
        {{"SCENARIO", "", "A scenario file, the name of a built-in one, or a saved world"},
         {"--seconds", "S", "Stop after this long; a scenario with no end runs for 60"},
         {"--ticks", "N", "Stop after this many ticks"},
         {"--seed", "N", "Use this seed, not the scenario's"},
         set_option,
         {"--threads", "N", "Share a large world between threads; the default is 1"},
         {"--simd", "NAME", "Use none, sse4, avx2, avx512 or neon, not the best"},
         {"--record", "FILE", "Write a recording, for `replay`, `diff` and `info`"},
         save_option,
         {"--sync-test", "", "Save, load and redo every tick, and stop at the first difference"},
         {"--watch", "", "Report units that get stuck, tremble or pass through things; the status is then 1"},
         {"--events", "FILE", "Write every event as JSON Lines"},
         {"--trace", "FILE", "Write states as JSON Lines, from the start"},
         {"--every", "S", "Seconds between traced states; the default is each tick"},
         {"--profile", "", "Print the time spent in each phase to standard error"},
         {"--json", "", "Print the last state, not the summary"}},
        run_scenario};
}

}  // namespace throng::cli

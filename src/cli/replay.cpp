// throng replay: plays a recording, and verifies it.
#include <optional>

#include "logs.hpp"
#include "records.hpp"
#include "stepping.hpp"
#include "summary.hpp"
#include "terminal.hpp"
#include "whole_file.hpp"
#include "wording.hpp"

namespace throng::cli {
namespace {

throng_replay_info info_of(const throng_replay* replay) {
    return get<throng_replay_info>(throng_replay_get_info, replay);
}

void play_to(throng_replay* replay, int64_t last, const std::string& events_path) {
    catch_interrupt();
    EventLog events(events_path, world_of(replay));
    Progress progress;
    for (throng_replay_info info = info_of(replay); info.tick < last && !was_interrupted();
         info = info_of(replay)) {
        if (progress.is_due()) {
            progress.show(clock_time(info.tick, info.tick_rate) + " of " + clock_time(last, info.tick_rate));
        }
        take_stride(throng_replay_step, replay, last - info.tick);
        events.drain();
    }
    events.close();
}

// Says what was verified.
std::string verify(throng_replay* replay, const Arguments& arguments) {
    const throng_replay_info info = info_of(replay);
    const std::optional<uint64_t> asked = arguments.whole("--to-tick", static_cast<uint64_t>(info.first_tick),
                                                          static_cast<uint64_t>(info.last_tick));
    const int64_t last = asked ? static_cast<int64_t>(*asked) : info.last_tick;
    if (asked && !arguments.has("--events")) {
        call(throng_replay_seek, replay, last);
        return "Tick " + std::to_string(last) + " is as recorded, verified from the keyframe before it.";
    }
    play_to(replay, last, arguments.text("--events"));
    return "Every tick from " + std::to_string(info.first_tick) + " to " +
           std::to_string(info_of(replay).tick) + " is as recorded.";
}

// Those of every tick up to the one where it stands.
void write_commands(const throng_replay* replay, const std::string& path) {
    if (path.empty()) return;
    catch_interrupt();
    const throng_replay_info info = info_of(replay);
    OutputFile file(path);
    TextBuffer text;
    for (int64_t tick = info.first_tick + 1; tick <= info.tick; ++tick)
        file.write(text.fetch(throng_replay_get_commands, replay, tick));
    file.close();
}

[[noreturn]] void report_mismatch(const std::string& path, const throng_replay* replay) {
    const Owned<throng_diff> diff = create<throng_diff>(throng_diff_create_from_mismatch, replay);
    std::string text = get_text(throng_diff_get_text, diff.get());
    text.pop_back();
    throw Failure(path + " fails to verify. " + text, THRONG_ERROR_MISMATCH);
}

int replay_file(const Arguments& arguments) {
    const std::string path = arguments.text("FILE");
    const std::string save = arguments.text("--save");
    const std::string events = arguments.text("--events");
    const std::string commands = arguments.text("--commands");
    const std::vector<Output> outputs{{"--save", save},
                                      {"--events", events, true},
                                      {"--commands", commands},
                                      json_output(arguments.has("--json"))};
    check_outputs(path, outputs);
    check_whole_file(save);
    throng_world_def def{};
    keep_events(def, !events.empty());
    const Owned<throng_replay> replay = open_replay(path, def);
    const throng_replay_info info = info_of(replay.get());
    if (info.kind != THRONG_FILE_RECORDING) {
        throw Failure(path + " is a saved world, not a recording; `throng run` goes on from it");
    }
    if (info.cut_short != 0) {
        note(path + " was cut short; its last whole block ends at tick " + std::to_string(info.last_tick));
    }

    std::string verdict;
    try {
        verdict = verify(replay.get(), arguments);
    } catch (const Failure& failure) {
        if (failure.status != THRONG_ERROR_MISMATCH) throw;
        write_commands(replay.get(), commands);
        report_mismatch(path, replay.get());
    }
    write_commands(replay.get(), commands);
    const throng_world* world = world_of(replay.get());
    if (!save.empty()) save_world(world, save);
    if (arguments.has("--json")) {
        print_state(world);
    } else if (!takes_standard_output(outputs)) {
        print(verdict + (info.cut_short != 0 ? " The file was cut short." : "") + "\n\n" +
              summary_of(world, 0, 0));
    }
    if (!was_interrupted()) return success;
    note("stopped at tick " + std::to_string(info_of(replay.get()).tick));
    return stopped_by_user;
}

}  // namespace

Subcommand replay_command() {
    return {"replay",
            "Play a recording and verify it",
            {{"FILE", "", "A recording"},
             {"--to-tick", "N", "Go to this tick, not the last"},
             save_option,
             {"--events", "FILE", "Write every event as JSON Lines"},
             {"--commands", "FILE", "Write every command as JSON Lines"},
             {"--json", "", "Print the last state, not the summary"}},
            replay_file};
}

}  // namespace throng::cli

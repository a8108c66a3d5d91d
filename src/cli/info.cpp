// throng info: what a recording or a saved world holds, without playing it.
#include <nlohmann/json.hpp>

#include "records.hpp"
#include "teams.hpp"
#include "wording.hpp"

namespace throng::cli {
namespace {

std::string result_of(const throng_replay_info& info, const std::string& winner) {
    if (info.winner == THRONG_WINNER_NONE) return "no winner";
    if (info.winner == THRONG_WINNER_DRAW) return "a draw";
    return printable(winner) + " wins";
}

std::string length_of(const throng_replay_info& info) {
    const std::string last = std::to_string(info.last_tick);
    if (info.kind == THRONG_FILE_SAVED_WORLD)
        return clock_time(info.last_tick, info.tick_rate) + " (at tick " + last + ")";
    return clock_time(info.last_tick - info.first_tick, info.tick_rate) + " (ticks " +
           std::to_string(info.first_tick) + " to " + last + ")";
}

std::string text_of(const throng_replay_info& info, const std::string& winner, uint64_t fingerprint) {
    const bool is_recording = info.kind == THRONG_FILE_RECORDING;
    const std::string commands = grouped(static_cast<int64_t>(info.command_count));
    return table({{"File", std::string(is_recording ? "a recording" : "a saved world") +
                               (info.cut_short != 0 ? ", cut short" : "")},
                  {"Versions", "format " + std::to_string(info.file_format) + ", behaviour " +
                                   std::to_string(info.behaviour)},
                  {"Seed", std::to_string(info.seed)},
                  {"Length", length_of(info)},
                  {"Result", result_of(info, winner)},
                  {"Tick rate", std::to_string(info.tick_rate)},
                  {"Rules", "fingerprint " + hex(fingerprint)},
                  {"Commands", commands + (is_recording ? " from the host" : " pending from the host")}});
}

std::string json_of(const throng_replay_info& info, const std::string& winner, uint64_t fingerprint) {
    const nlohmann::ordered_json json{
        {"kind", info.kind == THRONG_FILE_RECORDING ? "recording" : "saved_world"},
        {"format", info.file_format},
        {"behaviour", info.behaviour},
        {"seed", info.seed},
        {"first_tick", info.first_tick},
        {"last_tick", info.last_tick},
        {"tick_rate", info.tick_rate},
        {"winner",
         info.winner == THRONG_WINNER_NONE ? nlohmann::ordered_json() : nlohmann::ordered_json(winner)},
        {"cut_short", info.cut_short != 0},
        {"fingerprint", hex(fingerprint)},
        {"commands", info.command_count}};
    return json.dump();
}

int describe_file(const Arguments& arguments) {
    const Owned<throng_replay> replay = open_replay(arguments.text("FILE"));
    const auto info = get<throng_replay_info>(throng_replay_get_info, replay.get());
    const Owned<throng_rules> rules =
        create<throng_rules>(throng_rules_create_from_world, world_of(replay.get()));
    uint64_t fingerprint = 0;
    call(throng_rules_get_fingerprint, rules.get(), &fingerprint);
    const std::string winner = winner_name(rules.get(), info);
    print(arguments.has("--json") ? json_of(info, winner, fingerprint) + "\n"
                                  : text_of(info, winner, fingerprint));
    return success;
}

}  // namespace

Subcommand info_command() {
    return {"info",
            "Print the versions, seed, length and result of a recording or a saved world",
            {{"FILE", "", "A recording or a saved world"}, {"--json", "", "Print them as data"}},
            describe_file};
}

}  // namespace throng::cli

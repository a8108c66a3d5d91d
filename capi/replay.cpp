// The replay of replays.h
#include "outputs.hpp"
#include "records.hpp"
#include "scenario/commands.hpp"
#include "teams.hpp"

using namespace throng;
using namespace throng::capi;

namespace {

Player& player_to_move(throng_replay* replay) {
    required(replay, "replay").shown.forget_answers();
    return replay->player;
}

[[noreturn]] void report_mismatch(const throng_replay& replay) {
    throw Failure(THRONG_ERROR_MISMATCH, "tick " + std::to_string(replay.player.latest_bad_tick()) +
                                             " does not come out as it was recorded");
}

}  // namespace

throng_status throng_replay_create(const void* bytes, size_t length, const throng_world_def* def, size_t size,
                                   throng_replay** replay, throng_error* error) {
    return guard(error, [&] {
        required(replay, "replay") = nullptr;
        const Host host = host_without_seed(def, size);
        *replay = make_in<throng_replay>(host.memory, bytes_in(bytes, length), host);
    });
}

void throng_replay_destroy(throng_replay* replay) {
    if (replay != nullptr) destroy_in(replay->shown.world.host.memory, replay);
}

throng_status throng_replay_get_world(throng_replay* replay, throng_world** world, throng_error* error) {
    return guard(error, [&] {
        required(world, "world") = nullptr;
        *world = &required(replay, "replay").shown;
    });
}

throng_status throng_replay_step(throng_replay* replay, int64_t ticks, int64_t* done, throng_error* error) {
    if (done != nullptr) *done = 0;
    return guard(error, [&] {
        Player& player = player_to_move(replay);
        const World& world = world_of(&replay->shown);
        if (ticks < 0) refuse_argument("ticks is " + std::to_string(ticks) + "; to go back, seek");
        for (const Tick start = world.tick; world.tick - start < ticks && !player.at_end();) {
            const bool as_recorded = player.step();
            if (done != nullptr) *done = world.tick - start;
            if (!as_recorded) report_mismatch(*replay);
        }
        return player.at_end() ? THRONG_FINISHED : THRONG_OK;
    });
}

throng_status throng_replay_seek(throng_replay* replay, int64_t tick, throng_error* error) {
    return guard(error, [&] {
        if (!player_to_move(replay).seek(tick)) report_mismatch(*replay);
    });
}

throng_status throng_replay_get_commands(const throng_replay* replay, int64_t tick, char* text,
                                         size_t capacity, size_t* length, throng_error* error) {
    return guard(error, [&] {
        const Recording& recording = required(replay, "replay").recording;
        const Rules& rules = *recording.rules();
        if (tick <= recording.first_tick() || tick > recording.last_tick()) {
            refuse_argument("tick " + std::to_string(tick) +
                            " is not one that the recording plays: it starts after tick " +
                            std::to_string(recording.first_tick()) + " and ends on tick " +
                            std::to_string(recording.last_tick()));
        }
        TextOut out(text, capacity, length);
        const auto write = [&](std::span<const Command> commands, const Heap& heap) {
            for (const Command& command : commands) out.add(command_json(rules, command, heap) + '\n');
        };
        write(commands_of_tick(rules.commands, tick), rules.heap);
        CommandBatch batch(Memory{});  // threads may ask at once, so it leaves the host's allocator alone
        write(recording.commands_at(tick, batch), batch.heap);
        out.finish();
    });
}

throng_status throng_replay_get_info(const throng_replay* replay, throng_replay_info* info, size_t size,
                                     throng_error* error) {
    return guard(error, [&] {
        const Recording& recording = required(replay, "replay").recording;
        const World& world = replay->shown.world;
        const bool has_ticks = recording.last_tick() > recording.first_tick();
        throng_replay_info found{};
        found.tick = world.tick;
        found.first_tick = recording.first_tick();
        found.last_tick = recording.last_tick();
        found.first_bad_tick = replay->player.first_bad_tick();
        found.seed = world.seed;
        found.command_count = has_ticks ? recording.command_count() : world.pending.size();
        found.kind = enum_out(recording.header().kind);
        found.file_format = recording.header().format;
        found.behaviour = recording.header().behaviour;
        found.tick_rate = static_cast<uint32_t>(world.rules->tick_rate);
        const Winner winner = has_ticks ? recording.winner() : world.winner;
        found.winner = winner_out(winner);
        found.winning_team = enum_out(team_of(winner));
        found.cut_short = recording.cut_short() ? 1 : 0;
        found.keyframe_count = static_cast<uint32_t>(recording.keyframes().size());
        record_out(found, info, size, "info");
    });
}

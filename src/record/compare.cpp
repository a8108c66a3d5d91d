#include "record/compare.hpp"

#include "record/causes.hpp"
#include "record/player.hpp"

namespace throng {
namespace {

// A recording, being played.
struct Side {
    explicit Side(const Recording& source)
        : recording(source), world(source.rules(), {}), player(source, world), batch(Memory{}) {}

    // Unlike a seek, it does not stop at a bad tick.
    void go_to(Tick tick) {
        if (!player.seek(tick)) player.run_to(tick);
    }
    HostCommands commands_at(Tick tick) { return {recording.commands_at(tick, batch), &batch.heap}; }

    const Recording& recording;
    Simulation world;
    Player player;
    CommandBatch batch;
};

bool is_saved_world(const Recording& recording) { return recording.header().kind == FileKind::saved_world; }

std::string span_of(const Recording& recording) {
    const std::string last = std::to_string(recording.last_tick());
    if (is_saved_world(recording)) return "is at tick " + last;
    return "has ticks " + std::to_string(recording.first_tick()) + " to " + last +
           (recording.cut_short() ? " and was cut short" : "");
}

std::string spans_of(const Recording& a, const Recording& b) {
    return "A " + span_of(a) + ", and B " + span_of(b) + ".";
}

void note_agreement(Tick first, Tick last, Diff& diff) {
    const std::string ticks = first == last
                                  ? "at tick " + std::to_string(last)
                                  : "from tick " + std::to_string(first) + " to " + std::to_string(last);
    diff.notes.insert(diff.notes.begin(), "The states are the same " + ticks + ".");
}

const Keyframe* keyframe_from(const Recording& recording, Tick tick) {
    for (const Keyframe& keyframe : recording.keyframes()) {
        if (keyframe.tick >= tick) return &keyframe;
    }
    return nullptr;
}

// Only a keyframe holds what another machine really had.
void diff_keyframes(const Recording& a, const Recording& b, Diff& diff) {
    for (const Keyframe& of_a : a.keyframes()) {
        if (of_a.tick < diff.tick || of_a.tick > b.last_tick()) continue;
        const Keyframe& of_b = b.keyframe_up_to(of_a.tick);
        if (of_b.tick != of_a.tick) continue;
        Simulation world_a(a.rules(), {});
        Simulation world_b(b.rules(), {});
        load_snapshot(of_a.snapshot, world_a);
        load_snapshot(of_b.snapshot, world_b);
        return diff_fields(world_a, world_b, diff);
    }
}

void blame_playback(const char* label, const Side& side, Diff& diff) {
    const Tick bad = side.player.first_bad_tick();
    if (bad == 0) return;
    diff.blame(cause::simulation,
               std::string(label) + " does not play back here at tick " + std::to_string(bad) +
                   ": it was edited, or the build that made it and this one do not agree.");
}

bool plays_back(const Side& side) { return side.player.first_bad_tick() == 0; }

// The recorded checks point to the tick. They also differ where rules number the same types
// differently, and then the search goes on, field by field.
void find_first_difference(Side& a, Side& b, Tick first, Tick last, Diff& diff) {
    const auto checks_differ = [&] {
        return a.recording.check_at(diff.tick) != b.recording.check_at(diff.tick);
    };
    for (diff.tick = first; diff.tick < last && !checks_differ();) ++diff.tick;
    for (;; ++diff.tick) {
        for (Side* side : {&a, &b}) {
            // The tick itself is played, not loaded from a keyframe, to learn whether it verifies.
            side->go_to(greater(diff.tick - 1, first));
            side->player.run_to(diff.tick);
        }
        diff_fields(a.world, b.world, diff);
        if (diff.field_total != 0 || diff.tick == last || !plays_back(a) || !plays_back(b)) break;
    }
    if (diff.field_total == 0 && !checks_differ()) return;
    blame_playback("A", a, diff);
    blame_playback("B", b, diff);
    if (diff.field_total == 0 && diff.found()) diff_keyframes(a.recording, b.recording, diff);
}

Diff compare_apart(const Side& a, const Side& b) {
    Diff diff;
    if (is_saved_world(a.recording) && is_saved_world(b.recording)) return compare_worlds(a.world, b.world);
    diff.tick = diff.fields_tick = greater(a.world.tick, b.world.tick);
    diff.blame(cause::length, "They have no tick in common: " + spans_of(a.recording, b.recording));
    blame_seed(a.world, b.world, diff);
    blame_rules(*a.world.scenario, *b.world.scenario, diff);
    return diff;
}

// Starting later is no difference, and nor is a saved world's lack of length. Ending sooner is one.
void compare_spans(const Recording& a, const Recording& b, bool states_differ, Diff& diff) {
    if (!is_saved_world(a) && !is_saved_world(b) && a.last_tick() != b.last_tick() && !states_differ) {
        diff.blame(cause::length, "They have different lengths: " + spans_of(a, b));
        diff.fields_tick = ++diff.tick;
    } else if (a.first_tick() != b.first_tick() || a.last_tick() != b.last_tick() || a.cut_short() ||
               b.cut_short()) {
        diff.notes.push_back(spans_of(a, b));
    }
}

}  // namespace

Diff compare_worlds(const World& a, const World& b) {
    Diff diff;
    diff.tick = lesser(a.tick, b.tick);
    diff_fields(a, b, diff);
    blame_seed(a, b, diff);
    blame_rules(*a.scenario, *b.scenario, diff);
    if (diff.field_total == 0) {
        note_agreement(diff.tick, diff.tick, diff);
    } else {
        blame_scenario_commands(diff.tick, *a.rules, *b.rules, diff);
    }
    if (a.tick != b.tick) diff.blame(cause::length, "They are at different ticks.");
    return diff;
}

Diff compare_recordings(const Recording& a, const Recording& b) {
    Side side_a(a);
    Side side_b(b);
    const Tick first = greater(a.first_tick(), b.first_tick());
    const Tick last = lesser(a.last_tick(), b.last_tick());
    if (first > last) return compare_apart(side_a, side_b);

    Diff diff;
    find_first_difference(side_a, side_b, first, last, diff);
    const bool states_differ = diff.found();
    blame_seed(side_a.world, side_b.world, diff);
    blame_rules(*a.rules(), *b.rules(), diff);
    if (!states_differ) {
        note_agreement(first, last, diff);
    } else if (diff.tick == first) {
        blame_scenario_commands(first, *a.rules(), *b.rules(), diff);
    } else {
        // The tick before was the same, so no earlier command can be the cause.
        blame_commands(diff.tick, *a.rules(), side_a.commands_at(diff.tick), *b.rules(),
                       side_b.commands_at(diff.tick), diff);
        if (diff.causes == 0)
            diff.blame(cause::simulation,
                       "Their inputs were the same, so the builds that made them do not agree.");
    }
    compare_spans(a, b, states_differ, diff);
    return diff;
}

Diff explain_mismatch(const Recording& recording, Tick bad_tick) {
    Diff diff;
    diff.tick = diff.fields_tick = bad_tick;
    diff.blame(cause::simulation,
               "Tick " + std::to_string(bad_tick) +
                   " does not come out as it was recorded: the file was edited, or the build "
                   "that made it and this one do not agree.");
    const Keyframe* keyframe = keyframe_from(recording, bad_tick);
    if (keyframe == nullptr) return diff;
    Side played(recording);
    played.go_to(bad_tick - 1);
    played.player.run_to(keyframe->tick);
    Simulation recorded(recording.rules(), {});
    load_snapshot(keyframe->snapshot, recorded);
    diff_fields(recorded, played.world, diff);
    diff.notes.push_back(diff.field_total != 0 ? "A is the recording, and B is this playback."
                                               : "The state is as recorded at the keyframe of tick " +
                                                     std::to_string(keyframe->tick) + ".");
    return diff;
}

}  // namespace throng

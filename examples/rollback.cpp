// Two peers play one match in rollback, over a link that delays, loses and reorders packets.
// Each steps at once on a guess that the other did nothing, and goes back when it learns better.
// They end on the same hash, with the same recording. docs/lockstep.md explains the method.
//
// `example_rollback NAME [TICKS]` does the same with a built-in scenario that plays itself, such as arena.
// The players then watch and only cheer, so they must also end as a world that was simply stepped.
#include <throng/throng.h>

#include <algorithm>
#include <array>
#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <random>
#include <string>
#include <string_view>
#include <vector>

namespace {

constexpr std::string_view duel = R"({
  "seed": 7,
  "behaviour": 2,
  "map": "three_lanes",
  "units": [
    {"name": "ann", "kind": "hero", "team": "blue", "position": [-4, 0, -4]},
    {"name": "bob", "kind": "hero", "team": "red", "position": [4, 0, 4]},
    {"kind": "wolf", "owner": "ann", "position": [-6, 0, -4]},
    {"kind": "wolf", "owner": "bob", "position": [6, 0, 4]}
  ]
})";
constexpr std::array<std::string_view, 2> hero_names{"ann", "bob"};
constexpr int64_t an_hour = 108'000;  // in ticks
constexpr int64_t window = 8;         // how far a peer may run past the other's last known input

// Supplies the last argument, and ends the program on an error.
template <class Function, class... Arguments>
void call(Function function, Arguments... arguments) {
    throng_error error;
    if (function(arguments..., &error) >= 0) return;
    std::fprintf(stderr, "%s\n", error.message);
    std::exit(EXIT_FAILURE);
}

uint64_t hash_of(const throng_world* world) {
    uint64_t hash = 0;
    call(throng_world_get_hash, world, &hash);
    return hash;
}

struct Match {
    std::string scenario{duel};
    int64_t last_tick = 3600;
    bool is_watched = false;  // the players have no heroes
};

// What a player did on one tick. Most are `wait`, which is why guessing works.
struct Input {
    enum : uint8_t { wait, walk, attack, cheer } action = wait;
    int8_t x = 0;
    int8_t z = 0;
};

// It repeats every input that has not been acknowledged, so a lost or late packet does no harm.
struct Packet {
    size_t acknowledged = 0;  // how many of the receiver's inputs the sender has
    size_t first = 0;
    std::vector<Input> inputs;
};

// One direction: 2 to 7 frames of delay, so packets overtake each other, and one in five is lost.
class Link {
public:
    explicit Link(uint32_t seed) : dice_(seed) {}

    void send(int64_t frame, const Packet& packet) {
        if (dice_() % 5 != 0) in_flight_.emplace(frame + 2 + static_cast<int64_t>(dice_() % 6), packet);
    }
    std::vector<Packet> receive(int64_t frame) {
        std::vector<Packet> arrived;
        for (auto [at, end] = in_flight_.equal_range(frame); at != end; ++at) arrived.push_back(at->second);
        in_flight_.erase(frame);
        return arrived;
    }

private:
    std::mt19937 dice_;
    std::multimap<int64_t, Packet> in_flight_;
};

class Peer {
public:
    Peer(const Match& match, uint32_t player)
        : match_(match), me_(player), other_(1 - player), hands_(100 + player) {
        call(throng_world_create_from_json, match.scenario.data(), match.scenario.size(), &world_);
        for (size_t i = 0; i < 2 && !match.is_watched; ++i) {
            call(throng_world_find_unit, world_, hero_names[i].data(), hero_names[i].size(), &heroes_[i]);
        }
        for (throng_world*& snapshot : snapshots_) {
            call(throng_world_create_from_world, world_, nullptr, size_t{0}, &snapshot);
        }
        throng_recorder_def def{};
        def.flags = THRONG_RECORDER_HOST_CONFIRMS;
        call(throng_recorder_create, world_, &def, sizeof def, &recorder_);
    }
    ~Peer() {
        throng_recorder_destroy(recorder_);
        for (throng_world* snapshot : snapshots_) throng_world_destroy(snapshot);
        throng_world_destroy(world_);
    }
    Peer(const Peer&) = delete;
    Peer& operator=(const Peer&) = delete;

    void play_frame(int64_t frame, Link& in, Link& out) {
        for (const Packet& packet : in.receive(frame)) learn(packet);
        if (tick_ < known(me_)) ++rollbacks;
        if (known(me_) < std::min(match_.last_tick, known(other_) + window))
            inputs_[me_].push_back(read_controls());
        while (tick_ < known(me_)) step();

        call(throng_recorder_confirm, recorder_, std::min(tick_, known(other_)));
        keep_recording();
        const auto unheard = inputs_[me_].begin() + static_cast<ptrdiff_t>(acknowledged_);
        out.send(frame, {inputs_[other_].size(), acknowledged_, {unheard, inputs_[me_].end()}});
    }

    [[nodiscard]] bool done() const { return tick_ == match_.last_tick && known(other_) == tick_; }

    uint64_t finish() {
        call(throng_recorder_finish, recorder_);
        keep_recording();
        return hash_of(world_);
    }

    int rollbacks = 0;
    std::vector<uint8_t> recording;

private:
    // The last tick for which this peer has a player's input.
    [[nodiscard]] int64_t known(uint32_t player) const {
        return static_cast<int64_t>(inputs_[player].size());
    }
    throng_world* snapshot_of(int64_t tick) { return snapshots_[static_cast<size_t>(tick % window)]; }

    Input read_controls() {
        const auto roll = hands_() % 40;
        if (roll > 2) return {};
        if (match_.is_watched) return {Input::cheer};
        if (roll == 0) return {Input::attack};
        const auto x = static_cast<int8_t>(static_cast<int>(hands_() % 13) - 6);
        const auto z = static_cast<int8_t>(static_cast<int>(hands_() % 13) - 6);
        return {Input::walk, x, z};
    }

    void learn(const Packet& packet) {
        acknowledged_ = std::max(acknowledged_, packet.acknowledged);
        for (size_t i = inputs_[other_].size() - packet.first; i < packet.inputs.size(); ++i) {
            inputs_[other_].push_back(packet.inputs[i]);
            const bool guessed_wrong = known(other_) <= tick_ && packet.inputs[i].action != Input::wait;
            if (!guessed_wrong) continue;
            tick_ = known(other_) - 1;
            call(throng_world_copy, world_, snapshot_of(tick_));
        }
    }

    void step() {
        call(throng_world_copy, snapshot_of(tick_), world_);
        for (const uint32_t player : {me_, other_}) {
            if (tick_ < known(player)) submit(player, inputs_[player][static_cast<size_t>(tick_)]);
        }
        call(throng_world_step, world_, 1, nullptr);
        ++tick_;
    }

    // The peers submit in opposite orders. The issuer, not the order, says who goes first.
    void submit(uint32_t player, Input input) {
        if (input.action == Input::wait) return;
        if (input.action == Input::cheer) {
            const std::string json =
                R"({"do": "signal", "name": "cheer", "issuer": )" + std::to_string(player) + "}";
            call(throng_world_submit_json, world_, json.data(), json.size());
            return;
        }
        throng_command command{};
        command.issuer = player;
        command.unit = heroes_[player];
        if (input.action == Input::attack) {
            command.verb = THRONG_VERB_ATTACK;
            command.other = heroes_[1 - player];
        } else {
            command.verb = THRONG_VERB_MOVE;
            command.flags = THRONG_COMMAND_HAS_POSITION;
            command.position = {static_cast<float>(input.x), 0, static_cast<float>(input.z)};
        }
        call(throng_world_submit, world_, &command, sizeof command);
    }

    // A game would append these bytes to a file.
    void keep_recording() {
        std::array<uint8_t, 4096> buffer{};
        size_t length = 0;
        do {
            call(throng_recorder_read, recorder_, buffer.data(), buffer.size(), &length);
            recording.insert(recording.end(), buffer.data(), buffer.data() + length);
        } while (length != 0);
    }

    const Match& match_;
    uint32_t me_;
    uint32_t other_;
    std::mt19937 hands_;
    throng_world* world_ = nullptr;
    throng_recorder* recorder_ = nullptr;
    std::array<throng_world*, window> snapshots_{};  // of the last ticks, before their commands were given
    std::array<throng_id, 2> heroes_{};
    std::array<std::vector<Input>, 2> inputs_;  // by player; the first is for tick 1
    size_t acknowledged_ = 0;
    int64_t tick_ = 0;
};

// Playing the recording is the same match with no guesses and no going back.
uint64_t hash_after_replay(const std::vector<uint8_t>& recording) {
    throng_replay* replay = nullptr;
    throng_world* world = nullptr;
    call(throng_replay_create, recording.data(), recording.size(), nullptr, size_t{0}, &replay);
    call(throng_replay_step, replay, INT64_MAX, nullptr);
    call(throng_replay_get_world, replay, &world);
    const uint64_t hash = hash_of(world);
    throng_replay_destroy(replay);
    return hash;
}

std::string built_in_scenario(std::string_view name) {
    size_t length = 0;
    call(throng_scenario_get_json, name.data(), name.size(), nullptr, size_t{0}, &length);
    std::string text(length, '\0');
    call(throng_scenario_get_json, name.data(), name.size(), text.data(), length + 1, &length);
    return text;
}

// With no players. If the match ends sooner, that becomes its last tick.
uint64_t hash_after_stepping(Match& match) {
    throng_world* world = nullptr;
    call(throng_world_create_from_json, match.scenario.data(), match.scenario.size(), &world);
    call(throng_world_step, world, match.last_tick, &match.last_tick);
    const uint64_t hash = hash_of(world);
    throng_world_destroy(world);
    return hash;
}

}  // namespace

int main(int count, char** words) {
    Match match;
    if (count > 1)
        match = {built_in_scenario(words[1]), count > 2 ? std::strtoll(words[2], nullptr, 10) : an_hour,
                 true};
    const uint64_t plain_hash = match.is_watched ? hash_after_stepping(match) : 0;
    Peer ann(match, 0);
    Peer bob(match, 1);
    Link to_ann(1);
    Link to_bob(2);
    for (int64_t frame = 0; !ann.done() || !bob.done(); ++frame) {
        ann.play_frame(frame, to_ann, to_bob);
        bob.play_frame(frame, to_bob, to_ann);
    }
    const uint64_t ann_hash = ann.finish();
    const uint64_t bob_hash = bob.finish();
    const uint64_t replay_hash = hash_after_replay(ann.recording);
    std::printf("ann     %016" PRIx64 " after %d rollbacks\n", ann_hash, ann.rollbacks);
    std::printf("bob     %016" PRIx64 " after %d rollbacks\n", bob_hash, bob.rollbacks);
    std::printf("replay  %016" PRIx64 "\n", replay_hash);
    if (match.is_watched)
        std::printf("plain   %016" PRIx64 " at tick %" PRId64 "\n", plain_hash, match.last_tick);
    const bool in_step = ann_hash == bob_hash && ann_hash == replay_hash && ann.recording == bob.recording &&
                         (!match.is_watched || ann_hash == plain_hash);
    return in_step && ann.rollbacks > 0 && bob.rollbacks > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

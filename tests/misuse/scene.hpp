// Handles to call every function on. Each is made when it is first asked for.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "support/api.hpp"

namespace test {

template <class Handle>
using Owned = std::unique_ptr<Handle, Destroy>;

// Ann has an effect and a path, rex is her wolf, a shot is in the air, and `gone` has been removed.
enum SceneUnit : throng_id { ann = 3, rex, gone };

// What no call changes, made once.
struct Props {
    std::string scenario;
    Owned<throng_rules> rules;
    Owned<throng_world> start;
    Owned<throng_world> later;  // at tick 6
    std::string saved;          // of `later`
    std::string recording;      // from tick 0 to 6, with a keyframe at 4
    Owned<throng_rules> level;  // of behaviour 2, with a mesh, solids, a prism and a link
    Owned<throng_world> game;   // with counters, a cooldown and a skill shot
    Owned<throng_rules> game_rules;
};
const Props& props();

// One of the fuzzers' busy scenarios of behaviour 2.
struct Stage {
    std::string name;
    std::string scenario;
    Owned<throng_rules> rules;
    std::vector<Owned<throng_world>> worlds;  // by tick
    std::string saved;                        // of the last
    std::string recording;                    // of them all
};
// On a mesh, blocks and the plain, with teams, minds and actions.
const std::vector<Stage>& stages();

class Scene {
public:
    Scene() = default;
    ~Scene();
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    // At tick 3, with events waiting and a command pending.
    throng_world* world();
    throng_world* desynced_world();
    // In place of world(): one of Props::level, with its ground replaced by blocks.
    throng_world* level();
    // Likewise, a copy of Props::game.
    throng_world* game();
    // Likewise, a copy of any.
    throng_world* copy(const Owned<throng_world>& source);
    // Of world(), which is then two ticks further on.
    throng_recorder* recorder();
    throng_replay* replay(const std::string& recording = props().recording);
    throng_replay* mismatched_replay();
    throng_diff* diff();
    // It has seen world() up to the tick before, and has one finding.
    throng_watcher* watcher();

    // All that can be seen of the handles that have been made.
    [[nodiscard]] std::string look() const;

    // Where a call puts its results.
    throng_rules* new_rules = nullptr;
    throng_world* new_world = nullptr;
    throng_recorder* new_recorder = nullptr;
    throng_replay* new_replay = nullptr;
    throng_diff* new_diff = nullptr;
    throng_watcher* new_watcher = nullptr;
    throng_world* borrowed_world = nullptr;
    size_t count = 0;
    std::array<uint64_t, 32> record{};
    std::array<uint64_t, 2> extra{};

private:
    Owned<throng_world> world_;
    Owned<throng_recorder> recorder_;
    Owned<throng_replay> replay_;
    Owned<throng_diff> diff_;
    Owned<throng_watcher> watcher_;
};

}  // namespace test

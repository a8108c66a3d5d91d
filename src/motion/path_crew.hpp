// Doing a tick's path searches, on the host's tasks if there are many. A task only reads the navigator's
// graphs, and cannot allocate. It stops at a search that needs either, which the calling thread then does in
// that task's space, and the tasks go on. A path is the same whoever finds it.
#pragma once

#include "paths/air_paths.hpp"
#include "paths/navigator.hpp"
#include "world/unit.hpp"

namespace throng {

inline constexpr size_t most_bends_kept = 256;  // by a unit; it asks for the rest when it gets there

struct FoundPath {
    UnitView unit;     // nobody where it no longer wants a path
    size_t bends = 0;  // 0 then, too
    PathEnd end = PathEnd::goal;
    bool is_hard = false;  // it has none yet, and asks again until the long search gives it one
};

class PathCrew {
public:
    explicit PathCrew(const Memory& memory) : memory_(memory), shares_(memory), unfinished_(memory) {}
    PathCrew(const PathCrew&) = delete;
    PathCrew& operator=(const PathCrew&) = delete;

    // Fills in the rest of each path that has a unit, and adds their bends in order.
    void find(const World& world, Navigator& navigator, AirPathfinder& in_air, std::span<FoundPath> paths,
              Array<Bend>& bends);

private:
    // One task's. Each has cache lines of its own.
    struct alignas(64) Share {
        explicit Share(const Memory& memory) : on_foot(memory), in_air(memory), bends(memory) {}

        SearchSpace on_foot;
        AirPathfinder in_air;
        Array<Bend> bends;
        std::span<FoundPath> left;
    };

    // The host's, but it refuses while the tasks run.
    Memory memory_for_shares();
    void deal(std::span<FoundPath> paths, size_t share_count);
    static void find_next(Share& share, Navigator& navigator, GraphUse use);
    static void go_on_until_stopped(Share& share, Navigator& navigator);

    Memory memory_;
    bool are_tasks_running_ = false;
    Array<Share> shares_;  // none until a tick has enough searches
    Array<Share*> unfinished_;
};

}  // namespace throng

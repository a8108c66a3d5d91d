// Paths for round bodies. A path is a pure function of terrain, start, goal and radius: all that a
// Pathfinder keeps between calls only saves time.
#pragma once

#include "behaviour1/paths/land_string_puller.hpp"
#include "behaviour1/paths/regions.hpp"
#include "behaviour1/paths/tree.hpp"
#include "paths/path.hpp"

namespace throng::behaviour1 {

// A search looks at least this far from the goal on x and z, and at most a quarter farther.
inline constexpr float search_reach = 1024;

struct PathQuery {
    Vec2 start{0};
    Vec2 goal{0};
    float radius = 0;
    size_t most_corners = SIZE_MAX;  // 1 or more
};

class Pathfinder {
public:
    explicit Pathfinder(const Memory& memory = {});

    // Adds the corners after the start to `corners`: at least one, and the last is where the path ends.
    // Between calls obstacles may come and go, but `land` refers to other objects only after forget().
    PathEnd find(const Land& land, const PathQuery& query, Array<Vec2>& corners);

    // The same, but it copies the tiles that another of the same land has built, which it only reads.
    PathEnd find_beside(const Pathfinder& other, const Land& land, const PathQuery& query,
                        Array<Vec2>& corners);

    // Builds the tiles for a radius now and not in a later find(), where the level is small enough.
    void prepare(const Land& land, float radius);
    // Drops every cache.
    void forget();

private:
    static constexpr size_t trees_kept = 4;

    void begin_call(const Land& land);
    void forget_searches();
    PathEnd find_leg(const Land& land, const PathQuery& query);
    bool pull_path_to(const Land& land, const PathQuery& query, const Destination& destination);
    PathTree& tree_for(const Land& land, const Destination& destination);
    bool is_cut_off(const Land& land, const PathTree& tree);
    bool is_joined_to_start(const Land& land, Node node);

    struct Approach {
        Vec2 from{0};  // the start, or a node with a way from it
        Vec2 end{0};   // where sliding towards the goal from there ends
        float distance = 0;
    };
    Approach nearest_approach(const Land& land, Vec2 start, const Destination& destination);

    PathGraph graph_;
    PathRegions regions_;
    std::array<PathTree, trees_kept> trees_;
    std::array<uint64_t, trees_kept> last_used_{};
    uint64_t uses_ = 0;
    StringPuller puller_;
    Array<Node> links_;       // the nodes that a body can walk straight to from the start
    uint64_t revision_ = 0;   // of the land's changes, when the graph was last used
    bool truncated_ = false;  // the path in puller_ stopped at the query's most_corners
    bool in_call_ = false;    // still set on entry if a call ran out of memory halfway
};

}  // namespace throng::behaviour1

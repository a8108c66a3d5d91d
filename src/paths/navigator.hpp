// Paths for walkers. A path is a pure function of the level, the start, the goal and the walker: all that a
// Navigator keeps between calls only saves time.
#pragma once

#include <list>

#include "paths/flood.hpp"
#include "paths/level_watch.hpp"
#include "paths/path.hpp"
#include "paths/short_search.hpp"
#include "paths/string_puller.hpp"

namespace throng {

// On a ground that goes on for ever, a search looks so far on x and z from halfway to its goal, and a goal
// that is farther than this is made for in stages. On any other it looks so far beyond its start and its
// goal.
inline constexpr float search_reach = 2048;

struct PathQuery {
    Vec3 start{0};
    Vec3 goal{0};
    Walker walker;
    size_t most_bends = SIZE_MAX;  // 1 or more
};

// The radius for which a body's paths are worked out: its own, rounded up to one of a few.
float radius_for_paths(float radius);

// What one search at a time works in.
struct SearchSpace {
    explicit SearchSpace(const Memory& memory)
        : works(memory),
          search(memory),
          flood(memory),
          puller(memory),
          short_search(memory),
          waypoints(memory) {}

    DistrictWorks works;
    PathSearch search;
    Flood flood;
    uint64_t edition = 0;     // of the navigator's graphs, for which the flood's labels hold
    bool is_flooded = false;  // the flood has gone as far as it can from the start of this trip
    StringPuller puller;
    ShortSearch short_search;
    Array<Waypoint> waypoints;
};

class Navigator {
public:
    explicit Navigator(const Memory& memory = {});

    // Adds the bends after the start: at least one, and the last is where the path ends. Between calls the
    // level may change, but it is of other rules only after forget().
    PathEnd find(const Level& level, const PathQuery& query, Array<Bend>& bends) {
        return find(level, query, bends, space_, GraphUse::build);
    }
    // The same in a space that only this navigator uses. Any number of threads may read at once, after
    // catch_up() with the level as it is. One that throws NotWorkedOut may have added some bends.
    PathEnd find(const Level& level, const PathQuery& query, Array<Bend>& bends, SearchSpace& space,
                 GraphUse use);
    [[nodiscard]] SearchSpace& own_space() { return space_; }
    // Forgets what changes to the level have spoilt.
    void catch_up(const Level& level);

    // Whether there is a way that costs less than `most_cost`. The walker must fit at `to`.
    bool has_way(const Level& level, const Walker& walker, Vec3 from, Vec3 to, float most_cost = no_way);

    // Works out now, and not in a later call, what a walker needs for the land that it can reach.
    void prepare(const Level& level, const Walker& walker, Vec3 position);
    // Drops every cache.
    void forget();

private:
    class Call;

    PathGraph& graph_for(const Walker& rounded, GraphUse use);
    Trip begin_trip(const Call& call, const Walker& walker, const Spot& start, const Rect& area);

    Memory memory_;
    LevelWatch watch_;
    std::list<PathGraph, Allocator<PathGraph>> graphs_;
    uint64_t trips_ = 0;
    uint64_t edition_ = 0;  // rises when a graph changes with the level, or goes
    SearchSpace space_;
    bool in_call_ = false;  // still set on entry if a call ran out of memory halfway
};

}  // namespace throng

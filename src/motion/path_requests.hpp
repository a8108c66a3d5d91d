// The queue of units that want a path. Each request has a price, by how far off its goal is, and each tick
// serves the oldest until its budget is spent. How much work they turn out to be does not count, so that no
// cache can show in a result.
#pragma once

#include "motion/air_requests.hpp"
#include "motion/path_crew.hpp"
#include "world/needs.hpp"

namespace throng {

struct Routing {
    explicit Routing(const Memory& memory)
        : navigator(memory), air(memory), crew(memory), found(memory), bends(memory) {}

    Navigator navigator;
    AirRouting air;
    PathCrew crew;
    std::shared_ptr<const Rules> rules;  // whose level it knows
    Array<FoundPath> found;              // for the oldest requests
    Array<Bend> bends;                   // of those, one path after another
};

// Searches, before the next tick changes anything, since searching may allocate. Changes no state.
void find_paths(const World& world, Routing& routing);

// For the paths that were found.
void add_needs_of_paths(const Routing& routing, Needs& needs);

// For the queue.
void make_room_for_path_requests(World& world, const Needs& needs);

// Gives those paths to their units.
void hand_out_paths(World& world, Routing& routing);

// Takes out of the queue those who are gone, or have decided on something for which they need no path.
void prune_path_requests(World& world);

// Once all have decided: paths lose the bends that were passed, those who no longer go anywhere lose their
// paths, and those who need one join the queue, in id order.
void commit_ways(World& world);

// Works out Links::requests_path.
void derive_path_requests(World& world);

// For a world whose state was replaced: forgets what was found, and what is known of other rules' levels.
void reset_routing(const World& world, Routing& routing);

// Gets ready for the paths of the walkers that are there, and of the waves to come, so that no tick is slow.
void prepare_paths(const World& world, Routing& routing);

}  // namespace throng

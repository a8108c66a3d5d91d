// Serving fliers' and swimmers' requests for paths. Each gets a short search. One that this does not settle
// is hard, and waits its turn for the world's one long search, which has a slice of work on every tick.
#pragma once

#include "paths/air_slices.hpp"
#include "world/unit.hpp"

namespace throng {

// After so many changes to the level where it had looked, a long search makes do with one tick's work.
inline constexpr uint32_t most_restarts = 16;

struct AirRouting {
    explicit AirRouting(const Memory& memory) : short_search(memory), long_search(memory), bends(memory) {}

    AirPathfinder short_search;
    SlicedSearch long_search;
    LongSearch next;             // what WorldState::long_search is to become
    std::optional<PathEnd> end;  // if the one that it holds now has ended
    Array<Bend> bends;           // of that one
};

// Gives the long search its slice. False if there is none. Neither this nor the next two changes any state.
bool go_on_with_long_search(const World& world, AirRouting& routing, size_t most_bends);

// The short search. Adds bends, unless the request is hard.
std::optional<PathEnd> find_flight(UnitView unit, AirPathfinder& finder, Array<Bend>& bends,
                                   size_t most_bends);

// Begins the long search for a hard request, if that is free.
void ask_for_long_search(UnitView unit, AirRouting& routing);

// Begins the long search again if it has looked there, so that no tick has all its slices to repeat. How far
// it has looked follows from the state, since this tick has already given it a slice.
void note_change_to_air(World& world, const AirRouting& routing, const Rect& change);

}  // namespace throng

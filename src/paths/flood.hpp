// Where a walker can get to at all. It labels whole districts' gates at a time and keeps no costs, so it
// learns that there is no way far sooner than a search would. Its labels serve again for the next walker who
// starts in the same region of the same district.
#pragma once

#include "paths/search.hpp"

namespace throng {

class Flood {
public:
    explicit Flood(const Memory& memory)
        : frontier_(memory),
          basins_(memory),
          rows_(memory),
          labels_(memory),
          seeds_(memory),
          springs_(memory),
          candidates_(memory) {}

    // Call when the level has changed, or a graph has gone.
    void forget() { finished_in_ = nullptr; }

    // Spreads from the start, nearest to the goal first, until it gets there or can go no farther.
    bool reaches(const Trip& trip, const Spot& goal);
    // Spreads as far as it can go.
    void fill(const Trip& trip, size_t most_junctions = SIZE_MAX);
    // Works out every crossing of the districts round the start, until they have so many junctions.
    void warm(const Trip& trip, size_t most_junctions);

    // After a flood that went as far as it could: the spot nearest to the goal, and a node with a way to it.
    struct Approach {
        Spot spot;
        Spot node;
    };
    Approach nearest_to(const Trip& trip, Vec3 goal);

private:
    enum class Label : uint8_t {
        dry,
        entered,  // it has come in by this gate, and has yet to spread from it
        reached,
    };

    // A plot that the flood has entered.
    struct Basin {
        Plot* plot = nullptr;
        uint32_t first = 0;  // its first label
        uint32_t dry = 0;    // gates
        bool is_waiting = false;
    };
    struct Candidate {
        float distance = 0;
        Spot spot;
    };

    void begin(const Trip& trip, Vec2 towards);
    [[nodiscard]] bool is_known(const Trip& trip, const Plot& plot) const;
    bool wets(const Trip& trip, uint32_t basin, const Spot& goal);
    uint32_t basin_of(Plot& plot);
    void enter(uint32_t basin, Junction gate);
    uint32_t fill_next(const Trip& trip);
    void overflow(const Trip& trip, uint32_t basin);
    void spread_within(const Trip& trip, uint32_t basin);
    void add_candidates(const Trip& trip, uint32_t basin, Vec3 goal);

    Frontier frontier_;
    Array<Basin> basins_;
    PlotRows rows_;
    Array<Label> labels_;      // by basin, then gate
    Array<Junction> seeds_;    // of the start's district: those that it can walk straight to
    Array<Junction> springs_;  // the gates that those lead to
    Array<Candidate> candidates_;
    const PathGraph* finished_in_ = nullptr;  // null unless the flood has gone as far as it can
    Window window_;
    Vec2 towards_{0};
};

}  // namespace throng

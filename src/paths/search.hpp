// A* from one spot to another, through a graph's nodes.
#pragma once

#include "paths/graph.hpp"

namespace throng {

// What the parts of one search share.
struct Trip {
    Setting setting;  // with the graph's walker, which may be a little wider than `walker`
    PathGraph& graph;
    const Walker& walker;
    Spot start;
    Window window;  // no plot beyond it is entered
};

struct Waypoint {
    Node node;
    float cost = 0;          // from the start
    float link_seconds = 0;  // above 0 where it is reached by a link
};

// A link costs a walk at this speed for as long as it takes, or its length if that is more.
inline constexpr float link_pace = 4;

class PathSearch {
public:
    explicit PathSearch(const Memory& memory)
        : frontier_(memory), visits_(memory), rows_(memory), costs_(memory), marks_(memory) {}

    enum class Outcome : uint8_t { found, exhausted, unfinished };

    // A way must cost less than `most_cost`.
    void begin(const Trip& trip, const Spot& goal, float most_cost);
    // Goes on for at most so many strides across districts.
    Outcome go_on(const Trip& trip, size_t strides);
    // Of the way that was found, from the start to the goal.
    void list_waypoints(const Trip& trip, Array<Waypoint>& waypoints) const;

private:
    static constexpr uint32_t from_start = UINT32_MAX;
    // Set on an item of the frontier that stands for the walk to a junction from the start.
    static constexpr uint32_t untried = 1U << 31U;
    static constexpr float settled = -1;  // in costs_

    // A plot that the search has entered.
    struct Visit {
        Plot* plot = nullptr;
        uint32_t row = 0;        // in visits_
        uint32_t first = 0;      // its first mark
        bool in_detail = false;  // it has a mark for each junction, and not only for each gate
    };
    // How the search has got to one junction. Marks are numbered through all the visits.
    struct Mark {
        uint32_t visit = 0;
        uint32_t from = from_start;
        float cost = 0;  // once it is settled
        float link_seconds = 0;
    };

    Visit visit(Plot& plot, bool in_detail = false);
    void try_from_start(const Trip& trip, uint32_t mark);
    void settle(const Trip& trip, uint32_t mark);
    void go_across(const Trip& trip, const Visit& here, Junction junction);
    void go_through_door(const Trip& trip, const Visit& here, Junction gate);
    void take_links(const Trip& trip, const Visit& here, Junction landing);
    void try_goal(const Trip& trip, const Visit& here, Junction junction);
    [[nodiscard]] float estimate(Vec2 place) const;

    Frontier frontier_;
    Array<Visit> visits_;
    PlotRows rows_;
    Array<float> costs_;  // by mark: the least so far
    Array<Mark> marks_;
    size_t strides_ = 0;

    Spot goal_;
    const Plot* goal_plot_ = nullptr;
    uint32_t goal_tile_ = 0;
    float best_ = 0;
    uint32_t last_ = from_start;  // the mark before the goal, on the best way
    bool is_found_ = false;
};

}  // namespace throng

// Ways for fliers and swimmers.
//
// Two A* searches, from the start and from the goal, take turns until they meet. They move between the points
// of a lattice, and swerve round any edge that the body clips but its centre would miss. So they find a
// window that is as wide as the lattice's spacing, wherever it lies. Open air is crossed in large cubes,
// which are split only when a search comes to one that holds a solid. The result is then pulled straight.
#pragma once

#include "level/air.hpp"
#include "paths/air_lattice.hpp"
#include "paths/path.hpp"

namespace throng {

struct FlightQuery {
    Vec3 start{0};
    Vec3 goal{0};
    Flier flier;

    bool operator==(const FlightQuery&) const = default;
};

// A path is a pure function of the level and the query, however its search is cut into parts.
class AirPathfinder {
public:
    // A search gives up after an amount of work between these: more for a goal that is farther off. A sweep
    // counts 4, and taking a step from a queue 1.
    static constexpr uint32_t least_allowance = 240'000;
    static constexpr uint32_t most_work = 960'000;

    explicit AirPathfinder(const Memory& memory = {});

    // Adds from 1 to `most_bends` bends, without the start. A search that runs out of work gives a stage that
    // ends at least 2 nearer to the goal, or else the nearest point that it found.
    PathEnd find(const Level& level, const FlightQuery& query, Array<Bend>& bends,
                 size_t most_bends = SIZE_MAX);

    // The same in parts, between which the level may change only outside area().
    void begin(const Level& level, const FlightQuery& query, uint32_t most_allowed = most_work);
    // Goes on until it has done that much work in all. True: it has ended, and finish() may be called.
    bool search_until(const Level& level, uint32_t work);
    PathEnd finish(const Level& level, Array<Bend>& bends, size_t most_bends);

    // Holds all that this search has looked at so far.
    [[nodiscard]] Rect area() const { return area_; }
    [[nodiscard]] uint32_t work() const { return work_; }

private:
    class Search;

    static constexpr uint32_t no_node = UINT32_MAX;

    // A position that can be flown to straight from the one before.
    struct Node {
        Vec3 position{0};
        uint32_t before = no_node;
        float cost = 0;  // from its search's root
    };

    // A step that has yet to be tried: from the cube of a node into the one beside it.
    struct Step {
        AirCell into;
        uint32_t node = 0;
        AirCell from;
        Vec3 entry{0};
    };

    struct Waiting {
        float estimate = 0;
        uint32_t serial = 0;  // of two that are equal, the newer goes first
        uint32_t step = 0;
    };

    // What is known of a cube.
    struct Known {
        uint64_t key = 0;  // 0 for a free slot
        uint32_t node = no_node;
        bool is_open = false;
        bool is_from_goal = false;  // whether the search from the goal made its node
    };

    // The place nearest to the goal that the search from the start has reached.
    struct Nearest {
        uint32_t node = 0;
        Vec3 position{0};  // in that node's cube
        float distance = 0;
        uint32_t found_at = 0;  // in work
    };

    FlightQuery query_;
    std::array<Vec3, 2> targets_{};  // what each search heads for: the goal, and then the start
    Nearest nearest_;
    std::optional<PathEnd> end_;  // once it has ended, and line_ leads there
    Rect area_;
    Array<Node> nodes_;
    Array<Step> steps_;
    Array<uint32_t> spare_steps_;  // rows of those that have been taken
    uint32_t offers_ = 0;
    std::array<Array<Waiting>, 2> queues_;  // heaps: from the start, and from the goal
    Array<Known> known_;                    // a hash table, whose size is a power of two
    Array<uint32_t> used_slots_;
    Array<Vec3> line_;
    uint32_t work_ = 0;
    uint32_t allowance_ = 0;
};

}  // namespace throng

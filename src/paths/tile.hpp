// One square of the graph that walkers' paths are found in. Its nodes are the corners that a way may turn
// round, doors along each free stretch of its sides, and the ends of links. An edge is a straight walk from
// one to another, so a gap is found wherever it lies. A tile follows from the level near it and the walker
// alone.
#pragma once

#include <array>
#include <span>

#include "level/survey.hpp"

namespace throng {

// Tiles' sides lie this far past whole numbers, so that they run through the middle of blocks and of grid
// cells.
inline constexpr float tile_offset = 0.5F;
// The most by which a corner stands off from the circle that it goes round.
inline constexpr float corner_bulge = 0.21F;

struct Node {
    Spot spot;
    Vec2 outward{0};  // from a corner's pivot; zero for any other node
    float slant = 1;  // the sine of the widest angle at which a way that grazes the corner leaves its tangent
    float reach = 0;  // from the node to its pivot, where the way may be drawn closer to that; else 0
};

// Whether a shortest way could leave the node along the line.
inline bool grazes(const Node& node, Vec2 line, float length) {
    // A door may lie between a corner and the circle that it goes round.
    return length < 2 * node.reach || magnitude(dot(line, node.outward)) <= node.slant * length;
}

struct Edge {
    uint32_t to = 0;
    float cost = 0;
};

// A link as it is taken from one of its ends.
struct Departure {
    Vec3 from{0};  // as the link has them
    Vec3 to{0};
    float seconds = 0;  // 0 if it cannot be taken from here
    uint32_t node = 0;
};

// Thrown by a search that may only read the graph, when it comes to a part that has yet to be worked out.
struct NotWorkedOut {};

enum class GraphUse : uint8_t { read, build };

inline void require_building(GraphUse use) {
    if (use != GraphUse::build) throw NotWorkedOut();
}

// What building a tile or its edges needs.
struct TileWorks {
    struct Run {
        float from = 0;
        float to = 0;
        uint32_t last = 0;  // of `stretches`
    };

    explicit TileWorks(const Memory& memory)
        : stretches(memory), blocked(memory), runs(memory), run_of(memory) {}

    Array<Stretch> stretches;
    Array<Vec2> blocked;
    Array<Run> runs;
    Array<uint32_t> run_of;  // by stretch
};

class Tile {
public:
    // The nodes come in this order: the doors of the sides at low x, high x, low z and high z, and then
    // these.
    static constexpr size_t landings = 4;
    static constexpr size_t corners = 5;

    explicit Tile(const Memory& memory)
        : nodes_(memory), departures_(memory), rows_(memory), edges_(memory) {}

    void build(const Level& level, const Walker& walker, const Rect& square, TileWorks& works);
    [[nodiscard]] bool is_built() const { return is_built_; }
    // True if a change there could affect it. It is then no longer built.
    bool forget_if_near(const Rect& change);

    [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
    // Of a side's doors, of `landings` or of `corners`.
    [[nodiscard]] uint32_t first_of(size_t group) const { return begin_[group]; }
    [[nodiscard]] uint32_t count_of(size_t group) const { return begin_[group + 1] - begin_[group]; }
    // By node.
    [[nodiscard]] std::span<const Departure> departures() const { return departures_; }

    // They are worked out when first asked for, and last until the next call.
    std::span<const Edge> edges_from(const Level& level, const Walker& walker, uint32_t node,
                                     GraphUse use = GraphUse::build) {
        if (rows_[node].first == unknown) {
            require_building(use);
            find_edges(level, walker, node);
        }
        return {edges_.data() + rows_[node].first, rows_[node].count};
    }

private:
    static constexpr uint32_t unknown = UINT32_MAX;

    struct Row {
        uint32_t first = unknown;
        uint32_t count = 0;
    };

    void add_doors(const Level& level, const Walker& walker, Vec2 from, Vec2 to, TileWorks& works);
    void add_doors_below_drops(const Level& level, const Walker& walker, Vec2 from, Vec2 to);
    void add_landings(const Level& level, const Walker& walker, const Rect& square);
    void add_corners(const Level& level, const Walker& walker, const Rect& square);
    [[nodiscard]] std::optional<float> cost_between(const Level& level, const Walker& walker, uint32_t from,
                                                    uint32_t to) const;
    void find_edges(const Level& level, const Walker& walker, uint32_t node);

    Array<Node> nodes_;
    std::array<uint32_t, 7> begin_{};
    Array<Departure> departures_;
    Array<Row> rows_;  // by node
    Array<Edge> edges_;
    Rect cover_;  // all of the level that it has looked at
    bool is_built_ = false;
};

// No tile looks at the level farther than this from its square.
inline float tile_margin(const Walker& walker) { return 3 * walker.radius + 9; }

// A link's end is moved at most so far to where the walker fits.
inline constexpr float landing_reach = 2;

}  // namespace throng

// The shortest ways to one goal: A* run backwards, and resumed for each new start, so that units with
// one goal share the work. Costs are whole numbers and the estimate is strictly consistent, so a node is
// settled only after all its best next nodes. Its cost and its choice among them are thus the same
// whichever starts were asked for before.
#pragma once

#include <optional>
#include <span>

#include "behaviour1/paths/land_graph.hpp"

namespace throng::behaviour1 {

// All that a tree depends on, besides the terrain.
struct Destination {
    Vec2 goal{0};
    float radius = 0;
    TileArea area;

    bool operator==(const Destination&) const = default;
};

// In steps of 1/256. A cost is 3 more than its estimate, which outweighs the rounding in two estimates and so
// keeps them strictly consistent.
inline uint32_t estimate_between(Vec2 a, Vec2 b) { return static_cast<uint32_t>(length_of(a - b) * 256); }
inline uint32_t cost_between(Vec2 a, Vec2 b) { return estimate_between(a, b) + 3; }
inline constexpr uint32_t cost_of_door = 1;

class PathTree {
public:
    explicit PathTree(const Memory& memory) : marks_(memory), open_(memory), goal_links_(memory) {}

    void forget() { destination_.reset(); }
    [[nodiscard]] bool leads_to(const Destination& destination) const { return destination_ == destination; }
    // Begins a new search.
    void reset(const Land& land, PathGraph& graph, const Destination& destination);
    // The nodes from which a body walks straight to the goal.
    [[nodiscard]] std::span<const Node> goal_links() const { return goal_links_; }

    // Turns the search towards a start, from which a body can walk straight to `links`.
    void set_start(const PathGraph& graph, Vec2 start, std::span<const Node> links);
    // Settles up to so many nodes. True once entry() is final.
    bool grow(const Land& land, PathGraph& graph, std::span<const Node> links, int nodes);
    // The first node of the shortest way, if there is one. Equal ways go to the earliest in the tile.
    [[nodiscard]] std::optional<Node> entry() const { return entry_; }
    // The node after a settled one, or none where the goal is next. Equal ways go to the goal, then
    // through the door, then to the earliest in the tile.
    [[nodiscard]] std::optional<Node> next(const Land& land, PathGraph& graph, Node node) const;

private:
    static constexpr uint32_t to_goal = 0;
    static constexpr uint32_t through_door = 1;
    static constexpr uint32_t to_node = 2;

    struct Mark {
        uint32_t stamp = 0;  // stamp_ once it is seen, and one more once it is settled
        uint32_t cost = 0;   // of the best way to the goal so far
        uint32_t next = 0;   // to_goal, through_door, or to_node plus the node
    };

    [[nodiscard]] bool is_settled(Node node) const {
        return node < marks_.size() && marks_[node].stamp == stamp_ + 1;
    }
    [[nodiscard]] uint64_t key_of(const PathGraph& graph, Node node) const;
    void relax(const PathGraph& graph, Node node, uint32_t cost, uint32_t next);
    void try_entry(const PathGraph& graph, Node node);

    std::optional<Destination> destination_;
    uint32_t stamp_ = 0;
    Array<Mark> marks_;     // by node
    Array<uint64_t> open_;  // a heap of keys: cost plus estimate in the high half, and the node in the low
    Array<Node> goal_links_;
    Vec2 start_{0};
    std::optional<Node> entry_;
    uint32_t entry_cost_ = 0;
};

}  // namespace throng::behaviour1

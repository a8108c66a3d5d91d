// Which nodes have a way between them. Regions grow and merge only as far as a question needs, so
// learning that a goal is walled in costs as much as the inside of the wall, not the world outside it.
#pragma once

#include <optional>

#include "behaviour1/paths/land_graph.hpp"

namespace throng::behaviour1 {

class PathRegions {
public:
    explicit PathRegions(const Memory& memory) : members_(memory) {}

    void forget() { area_.reset(); }
    // Ways count only within this area. What is known is kept for as long as it stays the same.
    void limit_to(const TileArea& area);

    // Looks at one more node of a node's region. False if it is whole already.
    bool grow(const Land& land, PathGraph& graph, Node node);
    bool are_joined(const Land& land, PathGraph& graph, Node a, Node b);
    // The tiles that a node's region lies in, or the whole area while that is not yet known.
    TileArea span_of(const PathGraph& graph, Node node);

private:
    static constexpr Node none = UINT32_MAX;

    // A disjoint-set forest. A region's root keeps the queue of its nodes that are yet to be looked at.
    struct Member {
        uint32_t stamp = 0;  // the rest is out of date unless this is stamp_
        Node parent = 0;
        Node next_queued = none;
        // The rest is kept only at a root.
        Node first_queued = none;
        Node last_queued = none;
        uint32_t size = 0;
        TileArea span;
    };

    Node root_of(const PathGraph& graph, Node node);
    void merge(const PathGraph& graph, Node a, Node b);

    std::optional<TileArea> area_;
    uint32_t stamp_ = 0;
    Array<Member> members_;  // by node
};

}  // namespace throng::behaviour1

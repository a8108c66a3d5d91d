#include "paths/regions.hpp"

namespace throng {

void PathRegions::confine(const TileArea& area) {
    if (area_ == area) return;
    area_ = area;
    if (++stamp_ != 0) return;
    members_.clear();
    stamp_ = 1;
}

bool PathRegions::grow(const Land& land, PathGraph& graph, Node node) {
    const Node head = head_of(graph, node);
    const Node first = members_[head].first;
    if (first == none) return false;
    members_[head].first = members_[first].behind;
    merge(graph, first, graph.twin(land, first, *area_));
    graph.each_neighbour(first, [&](Node other) { merge(graph, first, other); });
    return true;
}

bool PathRegions::are_joined(const Land& land, PathGraph& graph, Node a, Node b) {
    while (head_of(graph, a) != head_of(graph, b)) {
        if (!grow(land, graph, a) || !grow(land, graph, b)) return head_of(graph, a) == head_of(graph, b);
    }
    return true;
}

TileArea PathRegions::span_of(const PathGraph& graph, Node node) {
    const Node head = head_of(graph, node);
    return members_[head].first == none ? members_[head].span : *area_;
}

Node PathRegions::head_of(const PathGraph& graph, Node node) {
    if (node >= members_.size()) members_.resize(graph.size());
    if (members_[node].stamp != stamp_) {
        const Tile& tile = graph.home(node);
        members_[node] = {stamp_, node, none, node, node, 1, {tile.x, tile.z, tile.x, tile.z}};
    }
    while (members_[node].parent != node) {
        members_[node].parent = members_[members_[node].parent].parent;
        node = members_[node].parent;
    }
    return node;
}

void PathRegions::merge(const PathGraph& graph, Node a, Node b) {
    a = head_of(graph, a);
    b = head_of(graph, b);
    if (a == b) return;
    if (members_[a].size < members_[b].size) std::swap(a, b);
    Member& head = members_[a];
    Member& joiner = members_[b];
    joiner.parent = a;
    head.size += joiner.size;
    head.span = joined(head.span, joiner.span);
    if (joiner.first == none) return;
    (head.first == none ? head.first : members_[head.last].behind) = joiner.first;
    head.last = joiner.last;
}

}  // namespace throng

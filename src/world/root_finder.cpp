#include "world/root_finder.hpp"

#include <utility>

namespace throng {

void RootFinder::set_parent(Slot slot, Slot parent) {
    gather_path_to(slot);
    const Slot above = std::exchange(nodes_[slot].sides[shallower], no_slot);
    if (above != no_slot) nodes_[above].up = no_slot;
    if (parent == no_slot) return;
    // Only a link from the top of a splay tree keeps the average cost down.
    gather_path_to(parent);
    nodes_[slot].up = parent;
}

Slot RootFinder::root_of(Slot slot) {
    gather_path_to(slot);
    while (nodes_[slot].sides[shallower] != no_slot) slot = nodes_[slot].sides[shallower];
    splay(slot);
    return slot;
}

// Only a slot on the same path can take the other's place at the top.
bool RootFinder::is_above(Slot upper, Slot lower) {
    gather_path_to(lower);
    splay(upper);
    return !is_top(lower);
}

size_t RootFinder::side_of(Slot slot) const {
    return nodes_[nodes_[slot].up].sides[deeper] == slot ? deeper : shallower;
}

bool RootFinder::is_top(Slot slot) const {
    const Slot up = nodes_[slot].up;
    return up == no_slot || nodes_[up].sides[side_of(slot)] != slot;
}

void RootFinder::rotate_up(Slot slot) {
    const Slot up = nodes_[slot].up;
    const size_t side = side_of(slot);
    if (!is_top(up)) nodes_[nodes_[up].up].sides[side_of(up)] = slot;
    nodes_[slot].up = std::exchange(nodes_[up].up, slot);
    const Slot between = std::exchange(nodes_[slot].sides[1 - side], up);
    nodes_[up].sides[side] = between;
    if (between != no_slot) nodes_[between].up = up;
}

// Brings the slot to the top of its splay tree.
void RootFinder::splay(Slot slot) {
    while (!is_top(slot)) {
        const Slot up = nodes_[slot].up;
        if (!is_top(up)) rotate_up(side_of(slot) == side_of(up) ? up : slot);
        rotate_up(slot);
    }
}

// Afterwards the slot is the top of a splay tree that holds just it and those above it.
void RootFinder::gather_path_to(Slot slot) {
    for (Slot below = no_slot, at = slot; at != no_slot; below = std::exchange(at, nodes_[at].up)) {
        splay(at);
        nodes_[at].sides[deeper] = below;
    }
    splay(slot);
}

}  // namespace throng

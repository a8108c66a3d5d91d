// The children of each slot, where a slot has at most one parent. Their order means nothing.
#pragma once

#include "world/unit_state.hpp"

namespace throng {

class ChildLists {
public:
    explicit ChildLists(const Memory& memory) : nodes_(memory) {}

    void make_room(size_t slots) { throng::make_room(nodes_, slots); }
    void clear() { nodes_.clear(); }
    // New slots have no parent and no children.
    void grow_to(size_t slots) { nodes_.resize(slots); }

    // Either parent may be no_slot.
    void move(Slot child, Slot old_parent, Slot new_parent) {
        Node& node = nodes_[child];
        if (old_parent != no_slot) {
            (node.previous == no_slot ? nodes_[old_parent].first_child : nodes_[node.previous].next) =
                node.next;
            if (node.next != no_slot) nodes_[node.next].previous = node.previous;
        }
        node.previous = node.next = no_slot;
        if (new_parent == no_slot) return;
        node.next = nodes_[new_parent].first_child;
        if (node.next != no_slot) nodes_[node.next].previous = child;
        nodes_[new_parent].first_child = child;
    }

    // Calls visit(slot), which must move no child.
    void for_each_child(Slot parent, const auto& visit) const {
        for (Slot child = nodes_[parent].first_child; child != no_slot; child = nodes_[child].next)
            visit(child);
    }

private:
    struct Node {
        Slot first_child = no_slot;
        Slot next = no_slot;
        Slot previous = no_slot;
    };

    Array<Node> nodes_;
};

}  // namespace throng

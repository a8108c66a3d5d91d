// Finds the root above a slot, in trees whose links come and go. However deep they are, each call costs
// the logarithm of their size on average.
//
// These are Sleator and Tarjan's link-cut trees. A tree is cut into paths that run downwards, and each path
// is kept as a splay tree in order of depth. A question first gathers the slot and all above it into one
// path.
#pragma once

#include <array>

#include "world/unit_state.hpp"

namespace throng {

class RootFinder {
public:
    explicit RootFinder(const Memory& memory) : nodes_(memory) {}

    void make_room(size_t slots) { throng::make_room(nodes_, slots); }
    void clear() { nodes_.clear(); }
    // New slots have no parent and no children.
    void grow_to(size_t slots) { nodes_.resize(slots); }

    // The parent may be no_slot. It must not be the slot itself, or below it.
    void set_parent(Slot slot, Slot parent);

    [[nodiscard]] Slot root_of(Slot slot);
    [[nodiscard]] bool is_above(Slot upper, Slot lower);

private:
    static constexpr size_t shallower = 0;
    static constexpr size_t deeper = 1;

    struct Node {
        // In its splay tree. From the top of that, it leads to the slot that the path hangs from.
        Slot up = no_slot;
        std::array<Slot, 2> sides{no_slot, no_slot};
    };

    [[nodiscard]] size_t side_of(Slot slot) const;
    [[nodiscard]] bool is_top(Slot slot) const;
    void rotate_up(Slot slot);
    void splay(Slot slot);
    void gather_path_to(Slot slot);

    Array<Node> nodes_;
};

}  // namespace throng

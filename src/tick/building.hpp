// The commands that add and remove obstacles.
#pragma once

#include "tick/commands.hpp"

namespace throng {

// Takes the memory that a tick's changes to the terrain need, and returns how far the heap may grow.
size_t make_room_to_build(World& world, const DueCommands& due);

// A run of such commands. What follows from them is worked out once, by finish().
class Building {
public:
    explicit Building(World& world) : world_(world) {}

    Refusal add(const Volume& volume, std::string_view name);
    // Every one that has the name.
    Refusal remove(std::string_view name);

    // Puts units out of the new obstacles, and has those whose way has changed ask again.
    void finish() {
        if (removed_ || !is_empty(built_on_)) settle();
    }

private:
    void settle();

    World& world_;
    Rect built_on_ = no_rect();
    bool removed_ = false;
};

}  // namespace throng

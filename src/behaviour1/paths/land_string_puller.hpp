// Pulls a chain of nodes tight, like a string, so that it bends only round corners.
#pragma once

#include <span>

#include "behaviour1/paths/land_corners.hpp"

namespace throng::behaviour1 {

class StringPuller {
public:
    explicit StringPuller(const Memory& memory)
        : bends_(memory), ahead_(memory), blockers_(memory), corners_(memory), normals_(memory) {}

    void begin(Vec2 start, float radius);
    // A body can walk straight to `next` from the last point given.
    void extend(const Land& land, const Corner& next);
    // From the start to the last point given.
    [[nodiscard]] std::span<const Corner> bends() const { return bends_; }

private:
    struct Triangle;

    bool find_shortcut(const Land& land, Vec2 from, Vec2 bend, Vec2 to);
    bool wrap(const Land& land, const Triangle& within, Vec2 from, Vec2 to, int depth);

    float radius_ = 0;
    Array<Corner> bends_;
    Array<Corner> ahead_;  // points yet to be added, the next one last

    // Scratch
    Array<Footprint> blockers_;
    Array<Corner> corners_;
    Array<Vec2> normals_;
};

}  // namespace throng::behaviour1

// The enemy towers round a bot, and the way past them.
#pragma once

#include <array>
#include <span>

#include "world/unit.hpp"

namespace throng {

// The towers that can shoot.
struct Guns {
    struct Gun {
        Vec2 place{0};
        float range = 0;
        Slot slot = 0;
        Team team = Team::none;
    };

    explicit Guns(const Memory& memory) : list(memory) {}

    // The body grids must be up to date. Whatever changes a tower has them built again.
    void catch_up(const World& world);

    Array<Gun> list;  // by slot
    uint64_t grid_builds = 0;
};

class TowerFire {
public:
    static constexpr size_t most_towers = 8;

    // Of the enemy towers that can shoot, it takes those whose range the bot is nearest to, and no
    // farther than `within` from.
    TowerFire(UnitView bot, const Guns& guns, float within);

    // The nearest first.
    [[nodiscard]] std::span<const UnitView> towers() const { return std::span(towers_).first(count_); }

    // What a straight stretch costs beyond its length: much within their range, and a little within `margin`.
    [[nodiscard]] float risk_between(Vec3 from, Vec3 to, float margin) const;

    // Where to make for next, on the way to the goal that is least within their range, and if it can be, not
    // within `margin` of it. That is the goal itself if the straight way keeps clear.
    [[nodiscard]] Vec3 next_stop(Vec3 goal, float margin) const;

private:
    UnitView bot_;
    std::array<UnitView, most_towers> towers_;
    size_t count_ = 0;
};

}  // namespace throng

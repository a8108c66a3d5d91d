// One sweep under way: it is shown the convex pieces of a level, and keeps the first that it meets.
//
// A piece lies between pairs of parallel planes. The body meets it while it is between every pair at once,
// with each pair moved apart by the body's own extent. All is in doubles, whose rounding is far less than a
// ray's thickness, so two pieces that share an edge leave no crack.
#pragma once

#include <array>
#include <span>

#include "level/sweep.hpp"

namespace throng {

using Vec3d = throng_glm::vec<3, double>;

// A part of a line, in shares of its length.
struct Shares {
    double enter = 0;
    double leave = 1;

    [[nodiscard]] bool empty() const { return enter > leave; }
};

class Tracer {
public:
    // If any impact will do, it is done with the first that it is shown, and says nothing about it.
    Tracer(const Sweep& sweep, bool any_will_do);

    [[nodiscard]] const Sweep& sweep() const { return sweep_; }
    [[nodiscard]] const std::optional<Impact>& impact() const { return impact_; }
    [[nodiscard]] bool is_done() const { return any_will_do_ && impact_; }

    // The body's centre, its move, and how far it reaches from the centre on each axis.
    [[nodiscard]] const Vec3d& centre() const { return centre_; }
    [[nodiscard]] const Vec3d& way() const { return way_; }
    [[nodiscard]] const Vec3d& extent() const { return extent_; }
    // How far it may sink into a floor.
    [[nodiscard]] float skin() const { return skin_; }

    // The part of the line that is left to search: nothing after it can come first.
    [[nodiscard]] Shares open() const { return {0, clamped(first_, 0.0, 1.0) + share_slack}; }
    // What is left of `within` when the body must reach in between two planes across an axis.
    [[nodiscard]] Shares between(Shares within, int axis, double low, double high) const {
        const double before = low - extent_[axis] - centre_[axis];
        const double after = high + extent_[axis] - centre_[axis];
        if (way_[axis] == 0) return before <= 0 && after >= 0 ? within : Shares{1, 0};
        const double at_low = before * pace_[axis];
        const double at_high = after * pace_[axis];
        return {greater(within.enter, lesser(at_low, at_high) - share_slack),
                lesser(within.leave, greater(at_low, at_high) + share_slack)};
    }
    [[nodiscard]] bool may_meet(const Box& box) const {
        Shares shares = open();
        for (int axis = 0; axis < 3; ++axis) shares = between(shares, axis, box.min[axis], box.max[axis]);
        return !shares.empty();
    }

    // `label` says what a piece is. Its share, point and normal are filled in.
    void meet_box(const Box& box, const RayHit& label);
    void meet_cylinder(const Volume& volume);
    void meet_prism(const Volume& volume, std::span<const Vec2> outline);
    void meet_face(const Face& face);
    // For what is not convex: an impact that the caller has worked out.
    void meet(const Impact& impact);

private:
    static constexpr double share_slack = 0x1p-40;  // more than the rounding of a share
    static constexpr double never = 1e300;

    // A piece lies from `low` to `high` along an axis, which may have any length. Both count from the centre.
    struct Slab {
        Vec3d axis;
        double low;
        double high;
    };

    // The slabs of one piece, and when the body is in them all.
    struct Passage {
        std::array<Slab, 13> slabs;
        size_t count = 0;
        size_t last_entered = 0;
        double enter = -never;
        double runner_up = -never;  // when it enters the last slab but one
        double leave = never;
    };

    // How far the body reaches from its centre along an axis, in lengths of that axis.
    struct Reach {
        double size = 0;
        double per_skin = 0;  // what it loses for each unit of length by which the body shrinks
    };

    [[nodiscard]] Reach reach_along(const Vec3d& axis) const;
    [[nodiscard]] Vec3d offset_of(Vec3 point) const { return Vec3d(point) - centre_; }

    // These return false once the piece is missed.
    bool cut(Passage& passage, const Slab& slab) const;
    bool cut_by_box(Passage& passage, const Box& box) const;
    bool cut_by_points(Passage& passage, const Vec3d& axis, std::span<const Vec3d> offsets) const;

    void meet_side(const Volume& volume, Vec2 from, Vec2 to);
    void offer(const Passage& passage, const RayHit& label, bool ends_count = false);
    [[nodiscard]] Slab shallowest_side(const Passage& passage) const;
    [[nodiscard]] std::optional<Sidestep> sidestep_of(const Passage& passage) const;
    [[nodiscard]] RayHit touching(const Slab& side, RayHit label) const;
    void keep_if_first(const Impact& impact, double enter, double runner_up);

    Sweep sweep_;
    bool any_will_do_;
    float skin_;
    double shrink_;  // a body is that much smaller all round, and a ray is a hair thicker
    double lift_;    // a ray is traced that much higher, so that it may graze a floor
    double trim_;    // the share at each end of a ray in which it may be inside a solid
    Vec3d centre_;
    Vec3d way_;
    Vec3d pace_;  // shares for each unit of length
    Vec3d extent_;

    std::optional<Impact> impact_;
    double first_ = never;  // the `enter` and `runner_up` of its passage
    double first_runner_up_ = never;
};

// The two grounds that need more than a search of a tree.
void trace_heights(const Level& level, Tracer& tracer);
void trace_blocks(const Level& level, Tracer& tracer);

}  // namespace throng

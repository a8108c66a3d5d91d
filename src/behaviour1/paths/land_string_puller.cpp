#include "behaviour1/paths/land_string_puller.hpp"

#include <optional>
#include <tuple>

#include "base/assert.hpp"

namespace throng::behaviour1 {
namespace {

constexpr int deepest_wrap = 5;      // levels of recursion in wrap()
constexpr int most_wraps = 16;       // for each call of extend()
constexpr float least_gain = 0.01F;  // in length, for a wrap to be worth it

// Whether the string presses on the corner's footprint there.
bool is_taut(Vec2 from, const Corner& bend, Vec2 to) {
    const Vec2 pull = direction_of(from - bend.place) + direction_of(to - bend.place);
    const Vec2 outward = bend.before + bend.after;
    const Vec2 beside = across(outward);
    return dot(pull, outward) < -1e-3F && dot(from - bend.place, beside) * dot(to - bend.place, beside) < 0;
}

}  // namespace

// What a slack bend sweeps over as it is pulled straight.
struct StringPuller::Triangle {
    Vec2 from, bend, to;
    float side = turn(to - from, bend - from) > 0 ? 1.0F : -1.0F;

    // How far a place is from the line through `a` and `b`, on the bend's side.
    [[nodiscard]] float beyond(Vec2 a, Vec2 b, Vec2 place) const {
        return side * turn(direction_of(b - a), place - a);
    }
    [[nodiscard]] bool holds(Vec2 place) const {
        return beyond(from, bend, place) <= corner_bulge && beyond(bend, to, place) <= corner_bulge;
    }
};

void StringPuller::begin(Vec2 start, float radius) {
    radius_ = radius;
    bends_.assign({Corner{start}});
}

void StringPuller::extend(const Land& land, const Corner& next) {
    THRONG_ASSERT(!bends_.empty());
    ahead_.assign({next});
    for (int wraps = 0; !ahead_.empty();) {
        const Vec2 to = ahead_.back().place;
        if (bends_.size() >= 2) {
            const Corner bend = bends_.back();
            const Vec2 from = bends_[bends_.size() - 2].place;
            if (!is_taut(from, bend, to) &&
                (is_clear(land, from, to, radius_) ||
                 (wraps++ < most_wraps && find_shortcut(land, from, bend.place, to)))) {
                bends_.pop_back();
                continue;
            }
        }
        if (to != bends_.back().place) bends_.push_back(ahead_.back());
        ahead_.pop_back();
    }
}

// Looks for a way from `from` to `to` that is shorter than the one by `bend`, and adds its corners to ahead_.
bool StringPuller::find_shortcut(const Land& land, Vec2 from, Vec2 bend, Vec2 to) {
    const size_t kept = ahead_.size();
    if (wrap(land, {from, bend, to}, from, to, deepest_wrap)) {
        float length = length_of(ahead_.back().place - from);
        for (size_t i = kept; i < ahead_.size(); ++i)
            length += length_of(ahead_[i].place - ahead_[i - 1].place);
        if (length + least_gain < length_of(bend - from) + length_of(to - bend)) return true;
    }
    ahead_.resize(kept);
    return false;
}

// Goes round what is in the way by its outermost corner, and then likewise on each side of that corner, as
// quickhull does. Adds the corners to ahead_. False if some part of the way stays blocked.
bool StringPuller::wrap(const Land& land, const Triangle& within, Vec2 from, Vec2 to, int depth) {
    const float reach = radius_ - skin_at(from, to);
    blockers_.clear();
    land.each_footprint(Sweep(from, to, reach), [&](const Footprint& footprint) {
        if (touches(footprint, from, to, reach)) blockers_.push_back(footprint);
    });
    if (blockers_.empty() || depth == 0) return blockers_.empty();

    const Rect area =
        shared_part(grown(joined(spanning(within.from, within.to), {within.bend, within.bend}), corner_bulge),
                    land.bounds);
    corners_.clear();
    add_corners(land, blockers_, radius_, area, normals_, corners_);
    const auto order = [&](const Corner& c) {
        return std::make_tuple(within.beyond(from, to, c.place), c.place.x, c.place.y, c.before.x, c.before.y,
                               c.after.x, c.after.y);
    };
    std::optional<Corner> outermost;
    for (const Corner& corner : corners_) {
        if (within.beyond(from, to, corner.place) <= 0 || !within.holds(corner.place)) continue;
        if ((!outermost || order(corner) > order(*outermost)) && is_free(land, corner.place, radius_))
            outermost = corner;
    }
    if (!outermost || !wrap(land, within, outermost->place, to, depth - 1)) return false;
    ahead_.push_back(*outermost);
    return wrap(land, within, from, outermost->place, depth - 1);
}

}  // namespace throng::behaviour1

#include "level/mesh_borders.hpp"

namespace throng {
namespace {

// The heights of two vertices are each rounded by up to half of this.
constexpr float height_rounding = 1 / mesh_steps;

// A baked floor's height may be out by so much, so only a body that is clearly too tall lacks room on it.
constexpr float baking_error = 1;

float most_change(float allowed) { return greater(allowed + 1.5F * height_rounding, seam_height); }

float least_gap(const Mesh& mesh, const Walker& walker) {
    return mesh.inset > 0 ? greater(walker.height - baking_error, walker.height / 2)
                          : walker.height - height_rounding;
}

Vec3 point_of(const Track& track, Linear height, double share) {
    return lifted(track.at(share), static_cast<float>(height.at(share)));
}

}  // namespace

// Answers questions at one point of a line, and notes how far along the line all those answers stay the same.
class MeshBorders::Sweep {
public:
    Sweep(Portion part, float margin) : part_(part), margin_(margin) {}

    [[nodiscard]] Portion part() const { return part_; }

    bool is_positive(Linear value) {
        if (value.rise != 0) note(value.root());
        return value.at(part_.from) > 0;
    }

    // Calls visit(row, height) for each facet at the point that is above `low` and no higher than `high`.
    template <class Visit>
    void each_facet(const MeshIndex& index, const Track& track, Linear low, Linear high, const Visit& visit) {
        const auto what_is_left = [&] {
            return track.swath(part_, range_of(low, part_).low - seam_height,
                               range_of(high, part_).high + seam_height);
        };
        Swath swath = what_is_left();
        index.facet_tree.each(swath, [&](uint32_t row) {
            if (!swath.meets(box_of(index.facets[row].corners))) return;
            const double end = part_.to;
            if (is_within(index.facets[row].part_of(track, margin_))) {
                const Linear height = index.height_along(row, track);
                if (is_positive(height - low) && !is_positive(height - high)) visit(row, height);
            }
            if (part_.to < end) swath = what_is_left();
        });
    }

private:
    void note(double change) {
        if (change > part_.from) part_.to = lesser(part_.to, change);
    }

    bool is_within(Portion shares) {
        if (shares.empty()) return false;
        note(shares.from);
        note(shares.to);
        return shares.from <= part_.from && part_.from < shares.to;
    }

    Portion part_;
    float margin_;
};

// The real edge of an inset floor lies further out, and may have a railing, so nothing drops off it.
MeshBorders::MeshBorders(const Terrain& terrain, const Walker& walker)
    : terrain_(terrain),
      index_(terrain.mesh_index),
      step_(most_change(walker.step_up)),
      drop_(most_change(terrain.mesh.inset > 0 ? walker.step_up : deepest_descent(walker))),
      clearance_(greater(least_gap(terrain.mesh, walker), step_ + seam_height / 2)),
      swims_(walker.swims) {}

MeshBorders::Landing MeshBorders::highest(Sweep& sweep, const Track& track, Linear low, Linear high) const {
    Landing best;
    sweep.each_facet(index_, track, low, high, [&](uint32_t row, Linear height) {
        if (best.facet == no_facet || sweep.is_positive(height - best.height)) best = {row, height};
    });
    return best;
}

MeshBorders::Landing MeshBorders::landing(Sweep& sweep, const Track& track, Linear height) const {
    const Landing best = highest(sweep, track, height - drop_, height + step_);
    if (best.facet == no_facet || !bears(index_.facets[best.facet])) return {};
    const Linear head = (sweep.is_positive(best.height - height) ? best.height : height) + clearance_;
    bool has_room = true;
    sweep.each_facet(index_, track, height + step_, head, [&](uint32_t, Linear above) {
        if (sweep.is_positive(above - best.height - seam_height)) has_room = false;
    });
    return has_room ? best : Landing{};
}

uint32_t MeshBorders::facet_reached(const Track& track, double share, double height) const {
    Sweep sweep({share, share}, fringe);
    return landing(sweep, track, {height, 0}).facet;
}

MeshBorders::Cover MeshBorders::first_cover(uint32_t facet, const Track& track, Portion part) const {
    const Facet& own = index_.facets[facet];
    Cover first;
    if (own.headroom >= clearance_ || part.empty()) return first;
    const Linear height = index_.height_along(facet, track);
    const HeightRange heights = range_of(height, part);
    const Swath above = track.swath(part, heights.low - seam_height, heights.high + clearance_ + seam_height);
    index_.facet_tree.each(above, [&](uint32_t row) {
        if (row == facet || !above.meets(box_of(index_.facets[row].corners))) return;
        Portion under = index_.facets[row].part_of(track, fringe / 2);
        under = {greater(under.from, part.from), lesser(under.to, part.to)};
        if (under.empty()) return;
        const Linear gap = index_.height_along(row, track) - height;
        under.keep(gap - least_cover(own, index_.facets[row]));
        under.keep(clearance_ - gap);
        if (!under.empty() && (first.facet == no_facet || under.from < first.part.from)) first = {row, under};
    });
    return first;
}

Border::Kind MeshBorders::kind_of_crossing(Sweep& sweep, const Track& track, const Landing& from) const {
    if (!bears(index_.facets[from.facet])) return Border::Kind::none;
    const Landing to = landing(sweep, track, from.height);
    if (to.facet == no_facet) return Border::Kind::wall;
    if (sweep.is_positive(from.height - to.height - step_)) return Border::Kind::ledge;
    return cost_of(index_.facets[to.facet]) > cost_of(index_.facets[from.facet]) ? Border::Kind::shore
                                                                                 : Border::Kind::none;
}

// From outside, a rim matters to one who is on the floor just under it.
MeshBorders::Verdict MeshBorders::judge(Sweep& sweep, const Rim& rim, Side side) const {
    const Track outside = track_outside(flat(rim.a), flat(rim.b));
    const Landing own{rim.facet, linear(rim.a.y, rim.b.y)};
    if (side == Side::inside) return {kind_of_crossing(sweep, outside, own), own};
    const Landing under = highest(sweep, outside, own.height - clearance_, own.height + seam_height);
    if (under.facet == no_facet) return {};
    return {kind_of_crossing(sweep, track_of(flat(rim.a), flat(rim.b)), under), under};
}

bool MeshBorders::any_along(const Rim& rim, Side side, Portion part, BorderTest test) const {
    const Track edge = track_of(flat(rim.a), flat(rim.b));
    const Vec2 direction = direction_of(flat(rim.b - rim.a));
    const double slack = corner_slack / ground_distance(rim.a, rim.b);
    Verdict first;
    Linear last_height;
    Portion run{part.from, part.from};
    const auto test_run = [&] {
        const bool is_stub = run.to - run.from < lesser(slack, 1.0) / 2;
        if (first.kind == Border::Kind::none || is_stub) return false;
        const Vec3 a = lifted(edge.at(run.from < slack ? 0 : run.from),
                              static_cast<float>(first.from.height.at(run.from)));
        const Vec3 b =
            lifted(edge.at(run.to > 1 - slack ? 1 : run.to), static_cast<float>(last_height.at(run.to)));
        return test(side == Side::inside ? Border{a, b, direction, first.from.facet, first.kind}
                                         : Border{b, a, -direction, first.from.facet, first.kind});
    };
    while (run.to < part.to) {
        // It asks just past the last change, so that rounding cannot give the answer from before.
        Sweep sweep({lesser(run.to + slack / 64, part.to - 0x1p-40), part.to}, fringe / 2);
        const Verdict verdict = judge(sweep, rim, side);
        if (verdict.kind != first.kind) {
            if (test_run()) return true;
            first = verdict;
            run.from = run.to;
        }
        last_height = verdict.from.height;
        run.to = sweep.part().to;
    }
    return test_run();
}

bool MeshBorders::any_of_rim(const Rim& rim, const Swath& swath, BorderTest test) const {
    if (!swath.meets(box_of({rim.a, rim.b, rim.b}))) return false;
    if (rim.solitude > greater(drop_, clearance_)) {
        return bears(index_.facets[rim.facet]) &&
               test({rim.a, rim.b, direction_of(flat(rim.b - rim.a)), rim.facet, Border::Kind::wall});
    }
    const Portion part = track_of(flat(rim.a), flat(rim.b)).within(swath.area, 2 * corner_slack);
    return !part.empty() && (any_along(rim, Side::inside, part, test) ||
                             (rim.solitude <= clearance_ && any_along(rim, Side::outside, part, test)));
}

// The walls along which a floor above comes down to the clearance.
bool MeshBorders::any_over(uint32_t facet, const Swath& swath, BorderTest test) const {
    const Facet& lower = index_.facets[facet];
    const Box box = box_of(lower.corners);
    if (!bears(lower) || !swath.meets(box)) return false;
    Swath above = swath;
    above.area = shared_part(swath.area, flat(box));
    above.low = greater(swath.low, box.min.y) + clearance_;
    above.high = lesser(swath.high, box.max.y) + clearance_;
    const Vec2 corner = flat(lower.corners[0]);
    const float size = ground_distance(box.min, box.max);
    return index_.facet_tree.any(above, [&](uint32_t row) {
        const Facet& upper = index_.facets[row];
        const Vec2 widening = upper.gradient - lower.gradient;
        const Vec2 direction = -across(direction_of(widening));
        if (is_zero(direction) || !above.meets(box_of(upper.corners))) return false;
        const double spare =
            upper.plane_along(track_of(corner, corner)).start - lower.corners[0].y - clearance_;
        const double back = spare / length_squared(widening);
        const auto through = [&](int axis) {
            const double half = static_cast<double>(direction[axis]) * size;
            return Linear{corner[axis] - widening[axis] * back - half, 2 * half};
        };
        const Track contour{through(0), through(1)};
        const Portion on_lower = lower.part_of(contour, 0);
        const Portion on_upper = upper.part_of(contour, 0);
        const Portion part{greater(on_lower.from, on_upper.from), lesser(on_lower.to, on_upper.to)};
        if ((part.to - part.from) * size < fringe) return false;
        const Linear height = lower.plane_along(contour);
        return test({point_of(contour, height, part.from), point_of(contour, height, part.to), direction,
                     facet, Border::Kind::wall});
    });
}

bool MeshBorders::any(const Swath& swath, BorderTest test) const {
    Swath to_head = swath;
    to_head.high += clearance_;
    if (index_.rim_tree.any(to_head,
                            [&](uint32_t row) { return any_of_rim(index_.rims[row], to_head, test); }))
        return true;
    if (clearance_ >= surveyed_height)
        return index_.facet_tree.any(swath, [&](uint32_t row) { return any_over(row, swath, test); });
    return clearance_ >= index_.least_taper && index_.taper_tree.any(swath, [&](uint32_t row) {
        const Taper& taper = index_.tapers[row];
        return taper.headroom.low <= clearance_ && clearance_ <= taper.headroom.high &&
               any_over(taper.facet, swath, test);
    });
}

}  // namespace throng

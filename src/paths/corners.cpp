#include "paths/corners.hpp"

namespace throng {
namespace {

constexpr float longest_side = 2;  // from a corner to where it touches the circle
// An arc beside a narrow gap is halved so often. That finds a gap that is a thousandth wider than the body.
constexpr int most_refinements = 4;
constexpr float slant_slack = 0.02F;

struct Arc {
    Vec2 first;
    Vec2 last;

    [[nodiscard]] Vec2 middle() const { return direction_of(first + last, across(first)); }
    // Where the tangents at its ends meet, on a circle of radius 1. For less than half a turn.
    [[nodiscard]] Vec2 corner() const { return (first + last) / (1 + dot(first, last)); }
};

struct CornerCutter {
    void add_free_form() const {
        const Vec2 place = turn.pivot + Arc{turn.first, turn.last}.corner() * turn.reach;
        if (!looks_at(spanning(turn.pivot, place))) return;
        if (const std::optional<Spot> spot = free_spot(place)) nodes.push_back({*spot});
    }

    void add(const Arc& arc, int refinements) const {
        if (dot(arc.first, arc.last) < -0.1F) return add_halves(arc, refinements);
        const Vec2 corner = arc.corner() * turn.reach;
        const Vec2 place = turn.pivot + corner;
        const Rect span = joined(spanning(on_circle(arc.first), on_circle(arc.last)), {place, place});
        const float side = length_of(corner - arc.first * turn.reach);
        if (length_of(corner) - turn.reach > corner_bulge || side > longest_side) {
            if (overlap(span, square)) add_halves(arc, refinements);
            return;
        }
        if (!looks_at(span)) return;
        if (!free_spot(on_circle(arc.middle()))) {
            // Most such corners are where two walls join, but one half of a wide arc may yet be free.
            if (refinements == 0 && dot(arc.first, arc.last) < 0.5F) add_halves(arc, 1);
            return;
        }
        const std::optional<Spot> spot = free_spot(place);
        const bool is_last = refinements == most_refinements;
        if (spot && (is_last || (has_side(*spot, arc.first) && has_side(*spot, arc.last)))) {
            const float reach = length_of(corner);
            return nodes.push_back({*spot, arc.middle(), side / reach + slant_slack, reach});
        }
        if (!is_last) add_halves(arc, refinements + 1);
    }

    void add_halves(const Arc& arc, int refinements) const {
        add({arc.first, arc.middle()}, refinements);
        add({arc.middle(), arc.last}, refinements);
    }

    [[nodiscard]] bool looks_at(const Rect& span) const {
        if (!overlap(span, square)) return false;
        looked_at = joined(looked_at, span);
        return true;
    }

    [[nodiscard]] Vec2 on_circle(Vec2 direction) const { return turn.pivot + direction * turn.reach; }

    // Whether the way is clear to one end of the arc, unless nobody could stand there anyway.
    [[nodiscard]] bool has_side(const Spot& corner, Vec2 end) const {
        return walk_line(level, walker, corner, on_circle(end)) || !free_spot(on_circle(end));
    }

    [[nodiscard]] std::optional<Spot> free_spot(Vec2 place) const {
        return node_spot_at(level, walker, place, turn.y);
    }

    const Level& level;
    const Walker& walker;
    const Turn& turn;
    const Rect& square;
    Array<Node>& nodes;
    Rect& looked_at;
};

}  // namespace

std::optional<Spot> node_spot_at(const Level& level, const Walker& walker, Vec2 place, float y) {
    if (!contains(flat(level.bounds), place)) return std::nullopt;
    const std::optional<Spot> spot = spot_nearest(level, walker, place, y);
    return spot && fits(level, walker, *spot) ? spot : std::nullopt;
}

void add_corners_of(const Level& level, const Walker& walker, const Turn& turn, const Rect& square,
                    Array<Node>& nodes, Rect& looked_at) {
    const CornerCutter cutter{level, walker, turn, square, nodes, looked_at};
    if (turn.is_free_form) return cutter.add_free_form();
    cutter.add({turn.first, turn.last}, 0);
}

}  // namespace throng

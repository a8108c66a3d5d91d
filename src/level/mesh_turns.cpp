// Where ways turn on a mesh: round the corners and the ends of its borders, and beside those that they cross.
#include "level/barriers.hpp"
#include "level/mesh_ground.hpp"

namespace throng {
namespace {

constexpr float crossing_spacing = 4;  // between the places where a way may turn to cross a border

// Rises from -2 for turning back by the outside, through 0 for straight on, to 2 for turning towards
// across().
float bend_between(Vec2 before, Vec2 after) {
    const float size = 1 - dot(before, after);
    return turn(before, after) > 0 ? size : -size;
}

// They lie on a grid, so that they are the same wherever the border was cut short. A border that misses the
// grid has one in its middle.
void each_crossing(const Border& border, const auto& visit) {
    const auto visit_at = [&](float share) { visit(border.a + (border.b - border.a) * share); };
    const int axis = magnitude(border.direction.x) >= magnitude(border.direction.y) ? 0 : 1;
    const float from = flat(border.a)[axis] / crossing_spacing - 0.3F;
    const float to = flat(border.b)[axis] / crossing_spacing - 0.3F;
    const int32_t first = floored(lesser(from, to)) + 1;
    const int32_t last = floored(greater(from, to));
    if (first > last) visit_at(0.5F);
    for (int32_t line = first; line <= last; ++line)
        visit_at((static_cast<float>(line) - from) / (to - from));
}

// From a ledge to where a body is clear of it.
float landing_distance(const MeshGround& ground) { return ground.wall_radius() + corner_slack; }

// A place where a way leaves a ledge: one of its crossings, moved along it until the body is clear of walls.
class Brink {
public:
    Brink(const MeshGround& ground, const MeshBorders& borders, const Border& ledge, Vec3 crossing)
        : ground_(ground),
          step_(borders.step()),
          along_(ledge.direction),
          edge_(crossing),
          top_(ground.floor_below(on_top(), crossing.y + step_)) {
        if (top_) edge_ += lifted(along_ * dot(push_at(*top_, on_top()), along_));
    }

    [[nodiscard]] Vec3 edge() const { return edge_; }

    [[nodiscard]] std::optional<Drop> drop() const {
        const Vec2 landing = flat(edge_) - across(along_) * landing_distance(ground_);
        const std::optional<Floor> floor = ground_.floor_below(landing, edge_.y - step_);
        return floor ? std::optional(Drop{flat(edge_), landing + push_at(*floor, landing), floor->y})
                     : std::nullopt;
    }

    [[nodiscard]] bool is_between_walls() const {
        return has_wall_towards(along_) && has_wall_towards(-along_);
    }

private:
    [[nodiscard]] Vec2 on_top() const { return flat(edge_) + across(along_) * corner_slack; }

    [[nodiscard]] Vec2 push_at(const Floor& floor, Vec2 place) const {
        return deepest_push(place,
                            [&](BarrierTest test) { return ground_.any_wall(floor, place, place, test); });
    }

    // One across the way, or one that the ledge turns into.
    [[nodiscard]] bool has_wall_towards(Vec2 way) const {
        const Vec2 from = on_top();
        const Vec2 to = from + way * (crossing_spacing / 2);
        return top_ && ground_.any_wall(*top_, from, to, [&](const Barrier& wall) {
            return touches(wall, to, 0) || blocks(wall, from, to, way, 0);
        });
    }

    const MeshGround& ground_;
    float step_;
    Vec2 along_;
    Vec3 edge_;
    std::optional<Floor> top_;
};

class TurnFinder {
public:
    TurnFinder(const MeshGround& ground, const MeshBorders& borders, const Rect& area, TurnVisit visit)
        : ground_(ground), borders_(borders), area_(area), visit_(visit) {}

    // Each joint is found from the border that ends at it.
    void add_turns_of(const Border& border) const {
        const Vec2 normal = across(border.direction);
        if (contains(area_, flat(border.a)) && !neighbour_of(border, End::a))
            add_arc(border, border.a, normal, -normal);
        if (contains(area_, flat(border.b))) {
            const std::optional<Border> next = neighbour_of(border, End::b);
            if (next) {
                add_joint(border, *next);
            } else {
                add_arc(border, border.b, -normal, normal);
            }
        }
        if (border.kind != Border::Kind::wall) add_crossings(border);
    }

private:
    enum class End : uint8_t { a, b };

    // The border of the same kind that carries on from one end. Where floors touch at a point there are
    // several, and it is the first that one meets by going round over the floor.
    [[nodiscard]] std::optional<Border> neighbour_of(const Border& border, End end) const {
        const Vec3 pivot = end == End::a ? border.a : border.b;
        std::optional<Border> best;
        std::pair<float, float> best_rank(squared(corner_slack), 0);
        const Swath near(flat(pivot), flat(pivot), 4 * corner_slack, pivot.y - borders_.step(),
                         pivot.y + borders_.step());
        borders_.each(near, [&](const Border& other) {
            const Vec3 joint = end == End::a ? other.b : other.a;
            if (other.kind != border.kind || magnitude(joint.y - pivot.y) > borders_.step()) return;
            if (flat(end == End::a ? other.a : other.b) == flat(pivot)) return;
            const std::pair rank(ground_distance_squared(joint, pivot),
                                 -bend_between(border.direction, other.direction));
            if (rank >= best_rank) return;
            best_rank = rank;
            best = other;
        });
        return best;
    }

    void add_joint(const Border& before, const Border& after) const {
        const Vec2 first = across(after.direction);
        const Vec2 last = across(before.direction);
        const float sine = turn(first, last);
        if (sine > 0x1p-20F || (sine >= 0 && dot(first, last) < 0)) {
            add_arc(before, before.b, first, last, ground_distance(before.b, after.a));
        } else if (before.kind == Border::Kind::shore && sine < 0) {
            const Vec2 middle = direction_of(first + last, first);
            add_arc(before, before.b, middle, middle);
        }
    }

    // `gap` is how far the next border starts from the pivot.
    void add_arc(const Border& border, Vec3 pivot, Vec2 first, Vec2 last, float gap = 0) const {
        if (border.kind == Border::Kind::wall) {
            visit_({flat(pivot), first, last, ground_.wall_radius() + gap, pivot.y, false});
        } else if (dot(first, last) < -0x1p-4F) {
            const Vec2 middle = direction_of(across(first - last));
            add_free_form(pivot, first, middle);
            add_free_form(pivot, middle, last);
        } else {
            add_free_form(pivot, first, last);
        }
    }

    // It keeps a body's width from the pivot if the floor is wide enough, although only its centre must stay
    // on.
    void add_free_form(Vec3 pivot, Vec2 first, Vec2 last) const {
        const Vec2 outwards = (first + last) / (1 + dot(first, last));
        for (float reach = greater(ground_.wall_radius(), 4 * least_radius); reach >= least_radius;
             reach /= 2) {
            if (!floor_near(flat(pivot) + outwards * reach, pivot.y)) continue;
            visit_({flat(pivot), first, last, reach, pivot.y, true});
            return;
        }
    }

    [[nodiscard]] bool floor_near(Vec2 place, float y) const {
        const std::optional<Floor> floor = ground_.floor_below(place, y + borders_.step());
        return floor && floor->y >= y - borders_.step();
    }

    // A way may leave a ledge to turn back under it, and must go straight off one that is hemmed in.
    void add_landing(const Brink& brink, Vec2 outwards) const {
        const std::optional<Drop> drop = brink.drop();
        if (!drop || !(floor_near(drop->edge - outwards * corner_slack, drop->y) || brink.is_between_walls()))
            return;
        const Vec2 way = direction_of(drop->landing - drop->edge, outwards);
        visit_({drop->edge, way, way, length_of(drop->landing - drop->edge), drop->y, true});
    }

    void add_crossings(const Border& border) const {
        const Vec2 normal = across(border.direction);
        each_crossing(border, [&](Vec3 point) {
            if (!contains(area_, flat(point))) return;
            if (border.kind != Border::Kind::ledge) return add_free_form(point, normal, normal);
            const Brink brink(ground_, borders_, border, point);
            add_landing(brink, -normal);
            add_free_form(brink.edge(), normal, normal);
        });
    }

    const MeshGround& ground_;
    const MeshBorders& borders_;
    Rect area_;  // of the pivots
    TurnVisit visit_;
};

}  // namespace

void MeshGround::each_turn(const Rect& area, TurnVisit visit) const {
    const TurnFinder finder(*this, borders_, area, visit);
    const Vec2 half = (area.max - area.min) / 2.0F;
    const Vec2 centre = area.min + half;
    // Borders are cut short so far outside the area that it cannot show.
    const Swath near(centre, centre, greater(half.x, half.y) + crossing_spacing, -open_sky, open_sky);
    borders_.each(near, [&](const Border& border) { finder.add_turns_of(border); });
}

void MeshGround::each_drop(Vec2 from, Vec2 to, DropVisit visit) const {
    borders_.each(Swath(from, to, landing_distance(*this), -open_sky, open_sky), [&](const Border& border) {
        if (border.kind != Border::Kind::ledge) return;
        each_crossing(border, [&](Vec3 edge) {
            if (const std::optional<Drop> drop = Brink(*this, borders_, border, edge).drop()) visit(*drop);
        });
    });
}

}  // namespace throng

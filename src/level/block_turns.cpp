// Where ways turn on blocks. They graze the plain corner of a wall. Anything else that they must go round or
// across (the end of a cliff, a drop, a shore) gets a turn in the middle of a column, since a body that fits
// a door 1 wide can always walk from the middle of one column to that of the next. A wider body cannot, so
// it gets more: round the end of every wall, off every drop, and wherever a wall keeps it from the middle.
#include <algorithm>

#include "level/barriers.hpp"
#include "level/block_ground.hpp"

namespace throng {
namespace {

constexpr int32_t crossing_every = 4;  // columns along a straight drop or shore

constexpr std::array<Column, 4> ways_round{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

// A step from a floor to the next column.
struct Passage {
    std::optional<Floor> floor;
    bool is_two_way = false;
};

bool is_same_patch(const std::optional<Floor>& a, const std::optional<Floor>& b) {
    return a && b && a->y == b->y;
}

Passage passage(const BlockColumns& columns, const Floor& from, Column way) {
    const std::optional<Floor> to = columns.step(from, column_of(from) + way);
    return {to, to && (columns.is_easy_step(to->y - from.y) ||
                       is_same_patch(columns.step(*to, column_of(from)), from))};
}

// A wide body may fit a gap only between two columns, so it has a way off there as well as in the middle.
void each_wide_drop(const Floor& top, Column way, const Floor& below, float radius, DropVisit visit) {
    const Vec2 outwards = vector_of(way);
    const Vec2 middle = middle_of(column_of(top)) + outwards * 0.5F;
    for (const Vec2 edge : {middle, middle + across(outwards) * 0.5F})
        visit({edge, edge + outwards * radius, below.y});
}

void each_patch_in(const BlockColumns& columns, const Rect& area, FunctionRef<void(const Floor&)> visit) {
    if (is_empty(area)) return;
    const Column first = column_at(area.min);
    const Column last = column_at(area.max);
    for (Column column = first; column.z <= last.z; ++column.z) {
        for (column.x = first.x; column.x <= last.x; ++column.x) columns.each_floor(column, visit);
    }
}

class PatchTurns {
public:
    PatchTurns(const BlockGround& ground, const BlockColumns& columns, const Floor& floor, TurnVisit visit)
        : ground_(ground),
          columns_(columns),
          floor_(floor),
          home_(column_of(floor)),
          radius_(ground.wall_radius()),
          visit_(visit) {
        for (size_t side = 0; side < 4; ++side) sides_[side] = passage(columns_, floor, ways_round[side]);
    }

    void add_all() {
        for (size_t side = 0; side < 4; ++side) {
            add_corner(side, (side + 1) % 4);
            if (is_wide()) add_corner_by_drop(side, (side + 1) % 4);
            if (!sides_[side].floor) continue;
            if (!sides_[side].is_two_way) add_drop(side);
            if (is_dearer(sides_[side]) && (is_on_grid(side) || is_dearer(sides_[(side + 1) % 4])))
                needs_middle_ = true;
        }
        if (needs_middle_) add_point(middle_of(home_), floor_);
        if (is_wide() && is_uneven()) add_room_beside_walls();
    }

private:
    [[nodiscard]] bool is_wide() const { return radius_ > 0.5F; }
    [[nodiscard]] bool is_dearer(const Passage& side) const {
        return side.floor && side.floor->cost > floor_.cost;
    }
    [[nodiscard]] bool is_on_grid(size_t side) const {
        return (side % 2 == 0 ? home_.z : home_.x) % crossing_every == 0;
    }

    void add_point(Vec2 place, const Floor& floor) const {
        visit_({place, Vec2(1, 0), Vec2(1, 0), 0, floor.y, true});
    }

    // Round the corner between two sides.
    [[nodiscard]] Turn turn_at(size_t first, size_t second) const {
        const Vec2 pivot = middle_of(home_) + vector_of(ways_round[first] + ways_round[second]) * 0.5F;
        return {pivot, vector_of(-ways_round[first]), vector_of(-ways_round[second]), radius_, floor_.y};
    }

    // What lies across the corner between two sides that are open.
    void add_corner(size_t first, size_t second) {
        if (!sides_[first].is_two_way || !sides_[second].is_two_way) return;
        const Passage one = passage(columns_, *sides_[first].floor, ways_round[second]);
        const Passage other = passage(columns_, *sides_[second].floor, ways_round[first]);
        const bool is_open = one.is_two_way && other.is_two_way && is_same_patch(one.floor, other.floor);
        if (is_open) {
            needs_middle_ |= is_dearer(one) && !is_dearer(sides_[first]) && !is_dearer(sides_[second]);
            return;
        }
        const bool is_wall = !one.floor && !other.floor;
        needs_middle_ |= !is_wall;
        Turn turn = turn_at(first, second);
        if (is_wall || is_wide()) visit_(turn);
        turn.is_free_form = true;
        if (!is_wall && is_wide()) visit_(turn);
    }

    // Where a wall ends at a drop, a wide body must go round that end to line up with the gap.
    void add_corner_by_drop(size_t first, size_t second) const {
        if (!sides_[first].floor || !sides_[second].floor) return;
        if (sides_[first].is_two_way && sides_[second].is_two_way) return;
        const Column across_corner = home_ + ways_round[first] + ways_round[second];
        const auto is_wall_from = [&](const Passage& side) {
            return !columns_.step(side.is_two_way ? *side.floor : floor_, across_corner);
        };
        if (is_wall_from(sides_[first]) || is_wall_from(sides_[second])) visit_(turn_at(first, second));
    }

    [[nodiscard]] bool is_uneven() const {
        return std::any_of(sides_.begin(), sides_.end(),
                           [&](const Passage& side) { return side.floor && side.floor->y != floor_.y; });
    }

    // Each floor has its own walls, so on uneven ground the only room may be a strip along one side of a
    // column.
    void add_room_beside_walls() const {
        constexpr int most_pushes = 3;
        const Vec2 middle = middle_of(home_);
        const Rect inside = grown({middle, middle}, 0.5F - skin_at(middle) / 2);
        Vec2 place = middle;
        for (int pushes = 0; pushes < most_pushes; ++pushes) {
            const Vec2 push = deepest_push(
                place, [&](BarrierTest test) { return ground_.any_wall(floor_, place, place, test); });
            if (is_zero(push)) break;
            place = kept_within(inside, place + push);
        }
        if (place != middle) add_point(place, floor_);
    }

    // The same drop one column to the side, if the walker can go there and come back below.
    [[nodiscard]] Passage detour(size_t side, size_t aside) const {
        if (!sides_[aside].is_two_way) return {};
        const Passage down = passage(columns_, *sides_[aside].floor, ways_round[side]);
        const Passage back = down.floor ? passage(columns_, *down.floor, -ways_round[aside]) : Passage();
        return back.is_two_way && is_same_patch(back.floor, sides_[side].floor) ? down : Passage();
    }

    // A straight drop is crossed where it begins and on a grid, unless it can be walked round just there.
    void add_drop(size_t side) {
        const Floor& below = *sides_[side].floor;
        const Vec2 way = vector_of(ways_round[side]);
        if (is_wide()) {
            each_wide_drop(floor_, ways_round[side], below, radius_, [&](const Drop& drop) {
                add_point(drop.edge - way * 0.5F, floor_);
                add_point(drop.landing, below);
            });
            return;
        }
        const Passage before = detour(side, side % 2 == 0 ? 3 : 2);
        if (before.is_two_way || (before.floor && !is_on_grid(side))) return;
        if (detour(side, side % 2 == 0 ? 1 : 0).is_two_way) return;
        needs_middle_ = true;
        add_point(middle_of(home_) + way, below);
    }

    const BlockGround& ground_;
    const BlockColumns& columns_;
    const Floor& floor_;
    Column home_;
    float radius_;
    TurnVisit visit_;
    std::array<Passage, 4> sides_;
    bool needs_middle_ = false;
};

}  // namespace

void BlockGround::each_turn(const Rect& area, TurnVisit visit) const {
    // A drop's turn lies in the column beside it.
    each_patch_in(columns_, shared_part(grown(area, 0.5F), extent()),
                  [&](const Floor& floor) { PatchTurns(*this, columns_, floor, visit).add_all(); });
}

void BlockGround::each_drop(Vec2 from, Vec2 to, DropVisit visit) const {
    // The side runs through the middle of its columns, where any other body has room.
    if (radius_ <= 0.5F) return;
    const Vec2 reach = across(direction_of(to - from)) * radius_;
    const Rect near = joined(spanning(from - reach, to - reach), spanning(from + reach, to + reach));
    const size_t first_side = from.x == to.x ? 0 : 1;
    each_patch_in(columns_, shared_part(near, extent()), [&](const Floor& floor) {
        for (const size_t side : {first_side, first_side + 2}) {
            const Passage down = passage(columns_, floor, ways_round[side]);
            if (down.floor && !down.is_two_way)
                each_wide_drop(floor, ways_round[side], *down.floor, radius_, visit);
        }
    });
}

}  // namespace throng

// What a ground tells a walker. One walker and one path finder stand on this, and never ask which ground it
// is.
//
// A body stands on the floor under its centre. A ground is cut into convex patches of floor, and each patch
// has its own walls: what is a cliff from below is a drop from above. A ground is a light object, made for
// one level and one walker, that never allocates and has these const members:
//
//   tile_size    A static float, 8 or 16: the side of the squares in which paths are worked out.
//   Rect extent()
//       Holds all its floors, or for one that goes on for ever, all its walls.
//   float wall_radius()
//       How far the walker's centre keeps from this ground's walls: least_radius or more.
//   std::optional<Floor> floor_below(Vec2 place, float top)
//       The highest floor there whose y is at most `top`, whether or not the walker could stand on it.
//   std::optional<Floor> floor_above(Vec2 place, float bottom)
//       The lowest whose y is more than `bottom`.
//   Floor moved(const Floor& floor, Vec2 place)
//       The same patch, at another of its places.
//   HeightRange heights_under(const Floor& floor, const Rect& area)
//       Holds the patch's heights within the area.
//   Exit leave(const Floor& floor, Vec2 from, Vec2 to, float share)
//       Where a line that is on the patch at `share` of its length leaves it, and for which floor. Calling it
//       again and again must reach the line's end, or an edge that the walker cannot cross.
//   bool any_wall(const Floor& floor, Vec2 from, Vec2 to, BarrierTest test)
//       Whether test(barrier) holds for any wall of the patch within wall_radius() of a line that lies on it.
//       It may offer more walls than those, in any order.
//   void each_stretch(Vec2 from, Vec2 to, StretchVisit visit)
//       Calls visit(stretch) for each patch that the walker can stand on along a line of rising x or rising
//       z. The line is a side of a tile, and so lies halfway between whole numbers.
//   void each_turn(const Rect& area, TurnVisit visit)
//       Calls visit(turn) for each place in or near the area round which a cheapest way may have to turn.
//   void each_drop(Vec2 from, Vec2 to, DropVisit visit)
//       Calls visit(drop) for places where a way may drop off an edge that is within wall_radius() of a side
//       of a tile. At the foot of a cliff no stretch of that side may be free. It may offer more drops than
//       those.
//
// What the last three give depends only on the ground within the walker's radius and 2 more, but any order
// will do.
#pragma once

#include <optional>

#include "base/function_ref.hpp"
#include "rules/height_map.hpp"

namespace throng {

// To the level no body is thinner than this, so that none slips between two walls that touch.
inline constexpr float least_radius = 0x1p-5F;

// How far a body may sink into a barrier and still count as clear of it. It grows with the coordinates, so
// that it is always more than their rounding.
inline float skin_at(Vec2 place) {
    return 0x1p-10F + greater(magnitude(place.x), magnitude(place.y)) * 0x1p-22F;
}
inline float skin_at(Vec2 a, Vec2 b) { return greater(skin_at(a), skin_at(b)); }

// A body on foot.
struct Walker {
    float radius = 0;
    float height = 0;
    float step_up = 0;
    float max_drop = 0;
    bool swims = false;

    bool operator==(const Walker&) const = default;
};

// The most that it goes down at an edge. What it can step up, it can step down.
inline float deepest_descent(const Walker& walker) { return greater(walker.max_drop, walker.step_up); }

inline constexpr float open_sky = 1e30F;

// A patch of floor, at one place on it. The surface of a liquid is a floor, and its bed is not.
struct Floor {
    float y = 0;
    float ceiling = open_sky;  // exact if it is less than the walker's height and step_up above y
    float cost = 1;            // of a path over it, for each unit of length
    bool liquid = false;
    uint64_t patch = 0;  // which one, in the ground's own terms
};

inline bool can_stand_on(const Floor& floor, const Walker& walker) {
    return floor.y + walker.height <= floor.ceiling && (walker.swims || !floor.liquid);
}

// Where the walker's feet are. Afloat, they are less than a step and less than a block below the surface.
inline float feet_on(const Floor& floor, const Walker& walker) {
    return floor.liquid ? floor.y - lesser(walker.height / 2, 0.75F * lesser(walker.step_up, 1.0F)) : floor.y;
}

struct Exit {
    float share = 1;  // of the whole line: no less than was given, and 1 if the line ends on the patch
    std::optional<Floor> next;  // at that point, if the walker can go on; it can stand there
};

// What a centre keeps away from.
struct Barrier {
    enum class Form : uint8_t {
        wall,  // the line from `a` to `b`. It stops only what comes from the side of across(b - a).
        rect,  // from its least corner `a` to its greatest `b`, which may be the same
    };

    Vec2 a{0};
    Vec2 b{0};
    float reach = 0;  // how far away; for a ground's wall, wall_radius()
    Form form = Form::wall;
};

// The part of a line that lies on one patch.
struct Stretch {
    float from = 0;  // the x or z of its ends, rising
    float to = 0;
    Floor floor;  // at `from`
};

// A way that turns round a pivot keeps `reach` from it, in the directions from `first` round to `last`. Those
// are unit vectors, and `last` is up to half a turn towards across(first).
struct Turn {
    Vec2 pivot{0};
    Vec2 first{0};
    Vec2 last{0};
    float reach = 0;
    float y = 0;  // of the floor on which it turns, beside the pivot
    // False: the pivot is the corner of a wall for all who pass, so ways only graze it. True: a way may turn
    // here for any reason, so it gets one point, where the tangents of `first` and `last` meet.
    bool is_free_form = false;
};

// A way straight off an edge.
struct Drop {
    Vec2 edge{0};
    Vec2 landing{0};  // where the body is first clear of the cliff
    float y = 0;      // of the floor below
};

using BarrierTest = FunctionRef<bool(const Barrier&)>;
using StretchVisit = FunctionRef<void(const Stretch&)>;
using TurnVisit = FunctionRef<void(const Turn&)>;
using DropVisit = FunctionRef<void(const Drop&)>;

}  // namespace throng

// Finding the units that an action reaches.
#pragma once

#include <optional>

#include "base/function_ref.hpp"
#include "neighbours/grid.hpp"
#include "world/unit.hpp"

namespace throng {

struct Reached {
    float order = 0;  // how far off it is, in any measure
    Slot slot = 0;

    bool operator<(const Reached& other) const {
        return order != other.order ? order < other.order : slot < other.slot;
    }
};

// Where units are while actions run. The body grids will not do: they lack boids in the air, and each new
// effect would have them built again.
class Whereabouts {
public:
    explicit Whereabouts(const Memory& memory)
        : grid_(memory), slots_(memory), changed_(memory), is_changed_(memory) {}

    // Call once units have moved in the ordinary way.
    void forget() { is_built_ = false; }
    // Call when one that is not new has moved, grown or come back to life.
    void note_change(Slot slot);

    // Calls visit(unit) once on each that can be targeted and whose edge is within `reach` on x and z, and on
    // some others that can. The order must not matter.
    void for_each_near(const World& world, Vec3 centre, float reach, FunctionRef<void(UnitView)> visit);

private:
    void build(const World& world);

    Grid grid_;
    Array<Slot> slots_;          // by the grid's point
    Array<Slot> changed_;        // since it was built
    Array<uint8_t> is_changed_;  // by slot, for all that there were then
    float widest_ = 0;
    bool is_built_ = false;
};

// Whether an action's `who` matches the other. For a `self` that is gone, no filter that asks about blows
// does.
bool is_meant(const Filters& who, const Actor& self, UnitView other);

// From a point on the ground or in the air to a body, squared: to its centre or a tower's edge on x and z,
// and to its feet or its head on y.
float gap_squared_to(Vec3 point, UnitView other);

// Whether no solid lies between such a point and the other's eyes. `from` is whoever stands there, or nobody.
bool is_exposed_to(Vec3 point, UnitView from, UnitView other);

}  // namespace throng

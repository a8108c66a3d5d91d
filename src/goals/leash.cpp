#include "goals/leash.hpp"

#include <optional>

#include "lanes/route.hpp"
#include "minds/pursuit.hpp"

namespace throng {
namespace {

// The point of it that is nearest to `position`.
std::optional<Vec3> anchor_by(Agent unit, Vec3 position) {
    if (unit.stats().leash == 0) return std::nullopt;
    if (unit.mind().lane != 0) {
        const Route route = route_of(unit);
        return route.point_at(route.nearest_to(position).progress, 0);
    }
    const UnitType& type = unit.type();
    if (unit.ties().owner != 0 && type.does(Activity::follow_owner))
        return find_any(unit.world(), unit.ties().owner).position();
    // A minion's is for its lane, unless some goal would bring it home.
    constexpr Cases homing = cases_of(Activity::go_home, Activity::wander, Activity::guard);
    if (unit.kind() == Kind::minion && (type.activities & homing) == 0) return std::nullopt;
    return unit.mind().home;
}

}  // namespace

bool may_go_after(Agent unit, UnitView other) {
    const std::optional<Vec3> anchor = anchor_by(unit, other.position());
    return !anchor || is_within_leash(unit, other, *anchor);
}

void keep_to_leash(Agent unit) {
    if (unit.mind().order == Order::attack || is_zero(unit.intent().walk)) return;
    if (const std::optional<Vec3> anchor = anchor_by(unit, unit.position())) hold_to_leash(unit, *anchor);
}

}  // namespace throng

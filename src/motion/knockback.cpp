#include "motion/knockback.hpp"

namespace throng {

Vec3 take_knock(Unit unit) {
    const Tick now = unit.world().tick;
    Details& details = unit.details();
    const Tick ticks_left = clamped(details.knocked_until - now + 1, Tick{1},
                                    unit.rules().period(unit.rules().world.knockback_seconds));
    const bool moves = unit.status().footing == Footing::free;
    const Vec3 part = moves ? details.knock / static_cast<float>(ticks_left) : Vec3(0);
    details.knock -= part;
    details.knocked_until = now + ticks_left - 1;
    if (ticks_left == 1 || !moves) end_knock(unit);
    return part;
}

}  // namespace throng

#include "tick/turns.hpp"

#include <algorithm>

#include "world/rosters.hpp"

namespace throng {

void sort_by_turn(const World& world, std::span<Slot> slots) {
    const auto turn_of = [&](Slot slot) {
        const UnitView unit(world, slot);
        return uint64_t{unit.kind() == Kind::hero ? 0 : roster_of(unit)} << 32U | slot;
    };
    std::sort(slots.begin(), slots.end(), [&](Slot a, Slot b) { return turn_of(a) < turn_of(b); });
}

}  // namespace throng

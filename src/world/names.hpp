// Finding units by name.
#pragma once

#include <string_view>

#include "world/unit.hpp"

namespace throng {

uint32_t hash_of_name(std::string_view name);

// The lowest id that has the name; no_slot for none.
Slot first_named(const World& world, std::string_view name);

// Calls visit(unit) on each unit that has the name, in id order. It must not add or remove any.
void for_each_named(const World& world, std::string_view name, const auto& visit) {
    const Slot first = first_named(world, name);
    if (first == no_slot) return;
    Slot slot = first;
    do {
        visit(UnitView(world, slot));
        slot = world.derived.names.entries[slot].next;
    } while (slot != first);
}

// For names on units in so many slots.
void make_room_for_names(World& world, size_t slots);

// Units are listed in id order, and unlisted before they lose their names. Both pass over one that has none.
void list_name(Unit unit);
void unlist_name(Unit unit);
void relist_names(World& world);

}  // namespace throng

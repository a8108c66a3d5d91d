#include "world/names.hpp"

#include <algorithm>
#include <bit>

namespace throng {
namespace {

// The link that points to the first unit with the name, or else the one that ends the name's bucket.
auto& link_to(auto& world, std::string_view name) {
    auto& names = world.derived.names;
    auto* link = &names.buckets[hash_of_name(name) & (names.buckets.size() - 1)];
    while (*link != no_slot && UnitView(world, *link).name() != name)
        link = &names.entries[*link].next_in_bucket;
    return *link;
}

}  // namespace

// FNV-1a.
uint32_t hash_of_name(std::string_view name) {
    uint32_t hash = 0x811c9dc5U;
    for (const char letter : name) hash = (hash ^ static_cast<uint8_t>(letter)) * 0x01000193U;
    return hash;
}

Slot first_named(const World& world, std::string_view name) {
    return world.derived.names.buckets.empty() ? no_slot : link_to(world, name);
}

void make_room_for_names(World& world, size_t slots) {
    NameDirectory& names = world.derived.names;
    make_room(names.entries, slots);
    const size_t buckets = std::bit_ceil(slots / 2 + 1);
    if (buckets <= names.buckets.size()) return;
    names.buckets.resize(buckets);
    relist_names(world);
}

void list_name(Unit unit) {
    if (unit.name().empty()) return;
    Array<NameDirectory::Entry>& entries = unit.world().derived.names.entries;
    const Slot slot = unit.slot();
    THRONG_ASSERT(entries.size() <= slot);
    entries.resize(size_t{slot} + 1);
    Slot& first = link_to(unit.world(), unit.name());
    if (first == no_slot) {
        entries[slot] = {slot, slot};
        first = slot;
        return;
    }
    const Slot last = entries[first].previous;
    entries[slot] = {first, last};
    entries[last].next = entries[first].previous = slot;
}

void unlist_name(Unit unit) {
    if (unit.name().empty()) return;
    Array<NameDirectory::Entry>& entries = unit.world().derived.names.entries;
    const NameDirectory::Entry entry = entries[unit.slot()];
    entries[entry.previous].next = entry.next;
    entries[entry.next].previous = entry.previous;
    Slot& first = link_to(unit.world(), unit.name());
    if (first != unit.slot()) return;
    entries[entry.next].next_in_bucket = entry.next_in_bucket;
    first = entry.next == unit.slot() ? entry.next_in_bucket : entry.next;
}

void relist_names(World& world) {
    NameDirectory& names = world.derived.names;
    if (names.buckets.empty()) return;
    std::fill(names.buckets.begin(), names.buckets.end(), no_slot);
    names.entries.clear();
    for_each_unit(world, list_name);
}

}  // namespace throng

#include "world/names.hpp"

#include "world/caches.hpp"

namespace throng {

size_t find_named(const World& world, std::string_view name, std::span<Id> ids) {
    const Directory& directory = world.caches.directory;
    const auto for_each_latest_first = [&](auto visit) {
        for (Slot slot = directory.last_named_like(name); slot != no_slot;
             slot = directory.named_like_before(slot)) {
            const Unit& unit = world.units[slot];
            if (!unit.gone && world.heap.text(unit.name) == name) visit(unit.id);
        }
    };
    size_t count = 0;
    for_each_latest_first([&](Id /*id*/) { ++count; });
    if (ids.empty()) return count;
    size_t place = count;
    for_each_latest_first([&](Id id) {
        if (--place < ids.size()) ids[place] = id;
    });
    return count;
}

}  // namespace throng

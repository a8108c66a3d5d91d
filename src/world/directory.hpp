// Where a unit is, by id and by name. Gaps stay listed until the world is compacted.
#pragma once

#include <string_view>

#include "world/unit.hpp"

namespace throng {

inline constexpr Slot no_slot = UINT32_MAX;

uint32_t hash_of_name(std::string_view name);

class Directory {
public:
    explicit Directory(const Memory& memory)
        : ids_(2, memory), names_(1, no_slot, memory), earlier_(memory) {}

    // True if the tables grew, which empties them.
    [[nodiscard]] bool make_room(size_t units);
    void clear();
    // Slots are added in order.
    void add(Slot slot, Id id, std::string_view name);

    [[nodiscard]] Slot slot_of(Id id) const {
        for (size_t at = home_of(id);; at = (at + 1) & (ids_.size() - 1)) {
            if (ids_[at].id == id || ids_[at].id == 0) return ids_[at].slot;
        }
    }

    // A chain, latest first, of the units whose names hash alike.
    [[nodiscard]] Slot last_named_like(std::string_view name) const {
        return names_[hash_of_name(name) & (names_.size() - 1)];
    }
    [[nodiscard]] Slot named_like_before(Slot slot) const { return earlier_[slot]; }

private:
    struct Entry {
        Id id = 0;
        Slot slot = no_slot;
    };

    // Fibonacci hashing spreads a run of ids evenly.
    [[nodiscard]] size_t home_of(Id id) const { return (id * 0x9e3779b9U) >> shift_; }

    Array<Entry> ids_;  // at most half full
    Array<Slot> names_;
    Array<Slot> earlier_;
    uint32_t shift_ = 31;
};

}  // namespace throng

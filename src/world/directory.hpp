// Where a unit is, by id and by name.
#pragma once

#include "world/unit_state.hpp"

namespace throng {

// Gaps stay listed until the world is compacted.
class IdDirectory {
public:
    explicit IdDirectory(const Memory& memory) : entries_(2, memory) {}

    // For so many slots. `listed` are the units that it holds, by slot.
    void make_room(size_t slots, std::span<const Identity> listed);
    // After this, `other` can be assigned without allocating.
    void make_room_for(const IdDirectory& other) { throng::make_room(entries_, other.entries_.size()); }
    void clear();
    void add(Id id, Slot slot);

    // no_slot for an id that is not listed, and for 0.
    [[nodiscard]] Slot slot_of(Id id) const {
        for (size_t at = home_of(id);; at = (at + 1) & (entries_.size() - 1)) {
            if (entries_[at].id == id || entries_[at].id == 0) return entries_[at].slot;
        }
    }

    void prefetch_slot_of(Id id) const { prefetch(&entries_[home_of(id)]); }

private:
    struct Entry {
        Id id = 0;
        Slot slot = no_slot;
    };

    // Fibonacci hashing spreads a run of ids evenly.
    [[nodiscard]] size_t home_of(Id id) const { return (id * 0x9e3779b9U) >> shift_; }

    Array<Entry> entries_;  // a power of two of them, at most half in use
    uint32_t shift_ = 31;
};

// The units that share a name form a ring, in id order, and a hash table holds the first of each ring. So a
// name costs the same to find however many units have it, or had it. names.hpp keeps it and reads it.
struct NameDirectory {
    struct Entry {
        Slot next = no_slot;
        Slot previous = no_slot;
        Slot next_in_bucket = no_slot;  // on the first of a ring: the first of another
    };

    explicit NameDirectory(const Memory& memory) : buckets(memory), entries(memory) {}

    Array<Slot> buckets;   // a power of two of them, or none in a world without names
    Array<Entry> entries;  // by slot, as far as the last unit with a name
};

}  // namespace throng

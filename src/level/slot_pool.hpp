// Items that keep their slot for as long as they live.
#pragma once

#include <cstdint>

#include "base/assert.hpp"
#include "base/memory.hpp"

namespace throng {

inline constexpr uint32_t no_item = UINT32_MAX;

// Freed slots are used again, so every slot is less than the most items that it has held at once.
template <class T>
class SlotPool {
public:
    explicit SlotPool(const Memory& memory) : items_(memory), free_(memory) {}

    // After this, it holds `count` items at once, or copies a pool of so many slots, without allocating.
    void make_room(size_t count) {
        throng::make_room(items_, count);
        throng::make_room(free_, count);
    }
    void clear() {
        items_.clear();
        free_.clear();
    }

    uint32_t add(const T& item) {
        if (free_.empty()) {
            items_.push_back(item);
            return static_cast<uint32_t>(items_.size() - 1);
        }
        const uint32_t slot = free_.back();
        free_.pop_back();
        items_[slot] = item;
        return slot;
    }
    void remove(uint32_t slot) {
        THRONG_ASSERT(slot < items_.size() && size() > 0);
        free_.push_back(slot);
        if (size() == 0) clear();
    }

    [[nodiscard]] T& operator[](uint32_t slot) { return items_[slot]; }
    [[nodiscard]] const T& operator[](uint32_t slot) const { return items_[slot]; }
    [[nodiscard]] size_t size() const { return items_.size() - free_.size(); }
    [[nodiscard]] size_t slots() const { return items_.size(); }
    [[nodiscard]] size_t capacity() const { return items_.capacity(); }

private:
    Array<T> items_;
    Array<uint32_t> free_;
};

}  // namespace throng

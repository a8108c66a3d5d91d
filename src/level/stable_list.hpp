// A list in order of arrival, from which any item is removed in constant time.
#pragma once

#include <iterator>

#include "base/assert.hpp"
#include "level/slot_pool.hpp"

namespace throng {

// Which slot an item has depends on the list's history, so it must not show in a result.
template <class T>
class StableList {
public:
    using value_type = T;

    class Iterator {
    public:
        using iterator_category = std::bidirectional_iterator_tag;
        using value_type = T;
        using difference_type = ptrdiff_t;
        using pointer = const T*;
        using reference = const T&;

        Iterator() = default;
        Iterator(const StableList* list, uint32_t slot) : list_(list), slot_(slot) {}

        [[nodiscard]] uint32_t slot() const { return slot_; }
        const T& operator*() const { return (*list_)[slot_]; }
        Iterator& operator++() {
            slot_ = list_->entries_[slot_].next;
            return *this;
        }
        Iterator& operator--() {
            slot_ = slot_ == no_item ? list_->last_ : list_->entries_[slot_].previous;
            return *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        const StableList* list_ = nullptr;
        uint32_t slot_ = no_item;
    };

    explicit StableList(const Memory& memory) : entries_(memory) {}

    void make_room(size_t count) { entries_.make_room(count); }
    void clear() {
        entries_.clear();
        first_ = last_ = no_item;
    }

    // Returns its slot.
    uint32_t push_back(const T& item) {
        const uint32_t slot = entries_.add({item, last_, no_item});
        (last_ == no_item ? first_ : entries_[last_].next) = slot;
        last_ = slot;
        return slot;
    }
    void remove(uint32_t slot) {
        const Entry& entry = entries_[slot];
        THRONG_ASSERT((entry.previous == no_item ? first_ : entries_[entry.previous].next) == slot);
        (entry.previous == no_item ? first_ : entries_[entry.previous].next) = entry.next;
        (entry.next == no_item ? last_ : entries_[entry.next].previous) = entry.previous;
        entries_.remove(slot);
    }

    [[nodiscard]] const T& operator[](uint32_t slot) const { return entries_[slot].item; }
    [[nodiscard]] Iterator begin() const { return {this, first_}; }
    [[nodiscard]] Iterator end() const { return {this, no_item}; }
    [[nodiscard]] bool empty() const { return first_ == no_item; }
    [[nodiscard]] size_t size() const { return entries_.size(); }
    [[nodiscard]] size_t slots() const { return entries_.slots(); }
    [[nodiscard]] size_t capacity() const { return entries_.capacity(); }

private:
    struct Entry {
        T item;
        uint32_t previous = no_item;
        uint32_t next = no_item;
    };

    SlotPool<Entry> entries_;
    uint32_t first_ = no_item;
    uint32_t last_ = no_item;
};

}  // namespace throng

// Short lists and texts in one flat block, so that whatever holds them stays plain data and a
// world is copied without allocating.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <type_traits>

#include "base/memory.hpp"

namespace throng {

// Where a list lies in its heap. Copying a List does not copy its items.
template <class T>
struct List {
    uint32_t at = 0;  // in words of 8 bytes
    uint32_t size = 0;

    [[nodiscard]] bool empty() const { return size == 0; }
};
using Text = List<char>;

class Heap {
public:
    explicit Heap(const Memory& memory = {}) : bytes_(memory) {}

    // A view lasts until the heap next grows.
    template <class T>
    [[nodiscard]] std::span<T> view(List<T> list) {
        return {reinterpret_cast<T*>(bytes_.data() + list.at * word), list.size};
    }
    template <class T>
    [[nodiscard]] std::span<const T> view(List<T> list) const {
        return {reinterpret_cast<const T*>(bytes_.data() + list.at * word), list.size};
    }
    [[nodiscard]] std::string_view text(Text list) const { return {view(list).data(), list.size}; }

    // Keeps the first items. New ones are zero.
    template <class T>
    void resize(List<T>& list, size_t size) {
        static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= word);
        list.at = move_block(list.at, list.size * sizeof(T), size * sizeof(T));
        list.size = static_cast<uint32_t>(size);
    }
    template <class T>
    void clear(List<T>& list) {
        if (!list.empty()) resize(list, 0);
    }

    // `items` must not lie in this heap.
    template <class T>
    void assign(List<T>& list, std::span<const T> items) {
        resize(list, items.size());
        if (!items.empty()) std::memcpy(view(list).data(), items.data(), items.size_bytes());
    }
    void assign(Text& list, std::string_view text) { assign(list, std::span<const char>(text)); }

    template <class T>
    void insert(List<T>& list, size_t index, T item) {
        resize(list, list.size + size_t{1});
        const std::span<T> items = view(list);
        for (size_t i = items.size() - 1; i > index; --i) items[i] = items[i - 1];
        items[index] = item;
    }

    // Never grows the heap.
    template <class T, class Predicate>
    void erase_if(List<T>& list, Predicate unwanted) {
        size_t kept = 0;
        const std::span<T> items = view(list);
        for (const T& item : items) {
            if (!unwanted(item)) items[kept++] = item;
        }
        resize(list, kept);
    }

    // The most that the heap grows when a list becomes `bytes` long.
    static size_t cost(size_t bytes);
    // Lists that gain items one at a time, and lose none once they have begun to.
    struct Growth {
        uint64_t lists = 0;       // at most so many of them,
        size_t longest = 0;       // each up to so many items,
        uint64_t insertions = 0;  // with so many new items in all,
        uint64_t bytes_held = 0;  // and no more than this in them to begin with
    };
    // The most that the heap grows by for that.
    static uint64_t most_growth(size_t item_bytes, const Growth& growth);
    // After this, the heap grows by `bytes` without allocating.
    void make_room(size_t bytes) { throng::make_room(bytes_, bytes_.size() + bytes); }
    // After this, `other` can be assigned without allocating.
    void make_room_for(const Heap& other) { throng::make_room(bytes_, other.size()); }
    [[nodiscard]] size_t size() const { return bytes_.size(); }
    [[nodiscard]] size_t capacity() const { return bytes_.capacity(); }
    // Forgets every list.
    void reset();

private:
    static constexpr size_t word = 8;

    uint32_t move_block(uint32_t at, size_t old_bytes, size_t new_bytes);
    uint32_t take(int order);
    void give_back(uint32_t at, int order);

    // A block is 2^order words long. A free one starts with the link to the next of its order.
    Array<std::byte> bytes_;
    std::array<uint32_t, 32> first_free_{};  // a block's place plus one, or 0
};

}  // namespace throng

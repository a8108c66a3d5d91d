#include "base/heap.hpp"

#include <algorithm>
#include <bit>

namespace throng {
namespace {

// The order of the smallest block that holds `bytes`, or -1 for no block.
int order_of(size_t bytes) { return bytes == 0 ? -1 : static_cast<int>(std::bit_width((bytes - 1) / 8)); }

}  // namespace

size_t Heap::cost(size_t bytes) { return bytes == 0 ? 0 : word << order_of(bytes); }

// A list takes each size of block on its way, which is less than twice its last, and so four times its
// length.
uint64_t Heap::most_growth(size_t item_bytes, const Growth& growth) {
    if (growth.insertions == 0) return 0;
    return std::min(std::min(growth.lists, growth.insertions) * 2 * cost(growth.longest * item_bytes),
                    4 * (growth.bytes_held + growth.insertions * item_bytes));
}

void Heap::reset() {
    bytes_.clear();
    first_free_.fill(0);
}

uint32_t Heap::move_block(uint32_t at, size_t old_bytes, size_t new_bytes) {
    const int old_order = order_of(old_bytes);
    const int new_order = order_of(new_bytes);
    if (new_order < 0) {
        if (old_order >= 0) give_back(at, old_order);
        return 0;
    }
    uint32_t place = at;
    if (new_order > old_order || (new_order < old_order && first_free_[new_order] != 0)) {
        place = take(new_order);
        if (old_order >= 0) {
            const size_t kept = old_bytes < new_bytes ? old_bytes : new_bytes;
            std::memcpy(&bytes_[place * word], &bytes_[at * word], kept);
            give_back(at, old_order);
        }
    } else {
        // Shrinking must not allocate, so the block is split where it lies.
        for (int order = new_order; order < old_order; ++order) give_back(at + (1U << order), order);
    }
    if (new_bytes > old_bytes) std::memset(&bytes_[place * word + old_bytes], 0, new_bytes - old_bytes);
    return place;
}

uint32_t Heap::take(int order) {
    if (order >= static_cast<int>(first_free_.size())) throw std::bad_alloc();
    if (const uint32_t link = first_free_[order]; link != 0) {
        std::memcpy(&first_free_[order], &bytes_[(link - 1) * word], sizeof link);
        return link - 1;
    }
    const size_t at = bytes_.size() / word;
    if (at + (uint64_t{1} << order) >= UINT32_MAX) throw std::bad_alloc();
    make_room(word << order);
    bytes_.resize(bytes_.size() + (word << order));
    return static_cast<uint32_t>(at);
}

void Heap::give_back(uint32_t at, int order) {
    std::memcpy(&bytes_[at * word], &first_free_[order], sizeof at);
    first_free_[order] = at + 1;
}

}  // namespace throng

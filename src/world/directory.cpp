#include "world/directory.hpp"

#include <algorithm>
#include <bit>

namespace throng {

// FNV-1a.
uint32_t hash_of_name(std::string_view name) {
    uint32_t hash = 0x811c9dc5U;
    for (const char letter : name) hash = (hash ^ static_cast<uint8_t>(letter)) * 0x01000193U;
    return hash;
}

bool Directory::make_room(size_t units) {
    throng::make_room(earlier_, units);
    if (2 * units <= ids_.size()) return false;
    const size_t size = std::bit_ceil(2 * units);
    ids_.reserve(size);
    names_.reserve(size / 4 + 1);
    ids_.resize(size);
    names_.resize(size / 4);
    shift_ = 32 - static_cast<uint32_t>(std::countr_zero(size));
    clear();
    return true;
}

void Directory::clear() {
    std::fill(ids_.begin(), ids_.end(), Entry{});
    std::fill(names_.begin(), names_.end(), no_slot);
    earlier_.clear();
}

void Directory::add(Slot slot, Id id, std::string_view name) {
    size_t at = home_of(id);
    while (ids_[at].id != 0) at = (at + 1) & (ids_.size() - 1);
    ids_[at] = {id, slot};
    if (name.empty()) return;
    earlier_.resize(size_t{slot} + 1);
    std::swap(earlier_[slot] = slot, names_[hash_of_name(name) & (names_.size() - 1)]);
}

}  // namespace throng

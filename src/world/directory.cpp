#include "world/directory.hpp"

#include <algorithm>
#include <bit>

#include "base/assert.hpp"

namespace throng {

void IdDirectory::make_room(size_t slots, std::span<const Identity> listed) {
    if (2 * slots <= entries_.size()) return;
    const size_t size = std::bit_ceil(2 * slots);
    entries_.reserve(size);
    entries_.assign(size, {});
    shift_ = 32 - static_cast<uint32_t>(std::countr_zero(size));
    for (Slot slot = 0; slot < listed.size(); ++slot) add(listed[slot].id, slot);
}

void IdDirectory::clear() { std::fill(entries_.begin(), entries_.end(), Entry{}); }

void IdDirectory::add(Id id, Slot slot) {
    THRONG_ASSERT(id != 0 && 2 * size_t{slot} < entries_.size());
    size_t at = home_of(id);
    while (entries_[at].id != 0) at = (at + 1) & (entries_.size() - 1);
    entries_[at] = {id, slot};
}

}  // namespace throng

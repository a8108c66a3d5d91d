// The list that a call fills, in a vector that keeps its room.
#pragma once

#include <cstddef>
#include <vector>

namespace throng::cli {

// fill(items, capacity, &count) gives a status. All the room is offered first, since a short buffer is slow.
template <class Item, class Fill>
void refill(std::vector<Item>& items, const Fill& fill) {
    size_t count = 0;
    items.resize(items.capacity());
    if (items.empty() || fill(items.data(), items.size(), &count) < 0) {
        fill(static_cast<Item*>(nullptr), size_t{0}, &count);
        items.resize(count);
        if (count != 0) fill(items.data(), items.size(), &count);
    }
    items.resize(count);
}

}  // namespace throng::cli

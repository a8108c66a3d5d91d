#include "level/obstacle_names.hpp"

#include <bit>
#include <functional>
#include <utility>

namespace throng {
namespace {

// It differs between standard libraries, but only decides which bucket a name is in.
uint32_t bucket_hash(std::string_view name) {
    return static_cast<uint32_t>(std::hash<std::string_view>{}(name));
}

}  // namespace

void ObstacleNames::make_room(size_t slots) {
    if (slots == 0) return;
    throng::make_room(buckets_, std::bit_ceil(slots));
    throng::make_room(links_, slots);
}

void ObstacleNames::clear() {
    buckets_.clear();
    links_.clear();
}

void ObstacleNames::insert(const Obstacles& obstacles, const Heap& heap, uint32_t slot) {
    if (slot >= links_.size()) links_.resize(slot + size_t{1});
    if (links_.size() > buckets_.size()) spread_over(std::bit_ceil(links_.size()));
    const std::string_view name = heap.text(obstacles[slot].name);
    const uint32_t hash = bucket_hash(name);
    if (const uint32_t head = first(obstacles, heap, name); head != no_item) {
        links_[slot] = {hash, std::exchange(links_[head].namesake, slot), no_item};
    } else {
        links_[slot] = {hash, no_item, std::exchange(bucket_of(hash), slot)};
    }
}

void ObstacleNames::erase(const Obstacles& obstacles, const Heap& heap, std::string_view name) {
    const uint32_t head = first(obstacles, heap, name);
    if (head == no_item) return;
    uint32_t* link = &bucket_of(links_[head].hash);
    while (*link != head) link = &links_[*link].other_name;
    *link = links_[head].other_name;
}

uint32_t ObstacleNames::first(const Obstacles& obstacles, const Heap& heap, std::string_view name) const {
    if (buckets_.empty()) return no_item;
    uint32_t slot = buckets_[bucket_hash(name) & (buckets_.size() - 1)];
    while (slot != no_item && heap.text(obstacles[slot].name) != name) slot = links_[slot].other_name;
    return slot;
}

// The buckets only ever double or more, so a name stays in its bucket or moves to a new one.
void ObstacleNames::spread_over(size_t buckets) {
    const size_t old_buckets = buckets_.size();
    buckets_.resize(buckets, no_item);
    for (size_t bucket = 0; bucket < old_buckets; ++bucket) {
        for (uint32_t slot = std::exchange(buckets_[bucket], no_item); slot != no_item;) {
            Links& links = links_[slot];
            slot = std::exchange(links.other_name, std::exchange(bucket_of(links.hash), slot));
        }
    }
}

}  // namespace throng

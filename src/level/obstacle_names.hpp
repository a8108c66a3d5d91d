// A hash table from a name to the added obstacles that have it.
#pragma once

#include "level/stable_list.hpp"
#include "rules/obstacle.hpp"

namespace throng {

// It holds slots of a list of obstacles, whose names lie in `heap`. Obstacles that share a name take one
// place in their bucket, so that a common name does not slow the search for another.
class ObstacleNames {
public:
    using Obstacles = StableList<Obstacle>;

    explicit ObstacleNames(const Memory& memory) : buckets_(memory), links_(memory) {}

    // After this, any slot below `slots` is inserted without allocating.
    void make_room(size_t slots);
    void clear();

    void insert(const Obstacles& obstacles, const Heap& heap, uint32_t slot);
    // Forgets all that have the name. Their links last until the next insert().
    void erase(const Obstacles& obstacles, const Heap& heap, std::string_view name);

    // One that has the name, and then each of the others. no_item comes after the last.
    [[nodiscard]] uint32_t first(const Obstacles& obstacles, const Heap& heap, std::string_view name) const;
    [[nodiscard]] uint32_t next(uint32_t slot) const { return links_[slot].namesake; }

private:
    struct Links {
        uint32_t hash = 0;
        uint32_t namesake = no_item;    // the next with the same name
        uint32_t other_name = no_item;  // from the first with a name, to the first with the bucket's next
    };

    uint32_t& bucket_of(uint32_t hash) { return buckets_[hash & (buckets_.size() - 1)]; }
    void spread_over(size_t buckets);

    Array<uint32_t> buckets_;  // none, or a power of two that is no less than the slots
    Array<Links> links_;       // by slot
};

}  // namespace throng

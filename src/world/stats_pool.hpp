// Units' stats as they stand. All units whose stats were made from the same ingredients share one row, so a
// crowd with `stats` or effects costs no more than one without.
#pragma once

#include "base/memory.hpp"
#include "rules/rules.hpp"

namespace throng {

using StatsRow = uint32_t;

class StatsPool {
public:
    static constexpr StatsRow blank = 0;  // what a unit holds before it has stats

    struct Row {
        Stats stats;
        uint64_t recipe = 0;  // a hash of what they were made from
        uint32_t users = 0;
        StatsRow next = blank;  // in its bucket, or among the free rows
        Kind kind = Kind::none;
    };

    explicit StatsPool(const Memory& memory) : rows_(1, memory), buckets_(1, blank, memory) {}

    // Forgets every row.
    void clear();
    // After this, `count` more rows can be in use without allocating.
    void make_room(size_t count);
    // After this, `other` can be assigned without allocating.
    void make_room_for(const StatsPool& other);

    // Becomes a user of the row with this recipe and these stats, which is made if there is none.
    StatsRow take(uint64_t recipe, Kind kind, const Stats& stats);
    void give_back(StatsRow row);

    const Row& operator[](StatsRow row) const { return rows_[row]; }
    // Free ones too, which have no users.
    [[nodiscard]] std::span<const Row> rows() const { return rows_; }
    // Counts the calls of take(), so that a caller can tell whether any unit has new stats.
    [[nodiscard]] uint64_t changes() const { return changes_; }

private:
    StatsRow& bucket_of(uint64_t recipe) { return buckets_[recipe & (buckets_.size() - 1)]; }

    Array<Row> rows_;
    Array<StatsRow> buckets_;  // a power of two of them
    StatsRow first_free_ = blank;
    size_t in_use_ = 0;
    uint64_t changes_ = 0;
};

}  // namespace throng

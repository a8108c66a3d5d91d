#include "world/stats_pool.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/assert.hpp"

namespace throng {

void StatsPool::clear() {
    rows_.resize(1);
    std::fill(buckets_.begin(), buckets_.end(), blank);
    first_free_ = blank;
    in_use_ = 0;
}

void StatsPool::make_room(size_t count) {
    const size_t most = 1 + in_use_ + count;
    throng::make_room(rows_, most);
    if (most <= buckets_.size()) return;
    buckets_.reserve(std::bit_ceil(most));
    buckets_.assign(std::bit_ceil(most), blank);
    for (StatsRow row = 0; row < rows_.size(); ++row) {
        if (rows_[row].users != 0) rows_[row].next = std::exchange(bucket_of(rows_[row].recipe), row);
    }
}

void StatsPool::make_room_for(const StatsPool& other) {
    throng::make_room(rows_, other.rows_.size());
    throng::make_room(buckets_, other.buckets_.size());
}

StatsRow StatsPool::take(uint64_t recipe, Kind kind, const Stats& stats) {
    ++changes_;
    for (StatsRow row = bucket_of(recipe); row != blank; row = rows_[row].next) {
        if (rows_[row].recipe != recipe || rows_[row].stats != stats) continue;
        ++rows_[row].users;
        return row;
    }
    make_room(1);
    if (first_free_ == blank) {
        first_free_ = static_cast<StatsRow>(rows_.size());
        rows_.emplace_back();
    }
    const StatsRow row = std::exchange(first_free_, rows_[first_free_].next);
    rows_[row] = {stats, recipe, 1, std::exchange(bucket_of(recipe), row), kind};
    ++in_use_;
    return row;
}

void StatsPool::give_back(StatsRow row) {
    if (row == blank) return;
    THRONG_ASSERT(rows_[row].users != 0);
    if (--rows_[row].users != 0) return;
    StatsRow* link = &bucket_of(rows_[row].recipe);
    while (*link != row) link = &rows_[*link].next;
    *link = std::exchange(rows_[row].next, std::exchange(first_free_, row));
    --in_use_;
}

}  // namespace throng

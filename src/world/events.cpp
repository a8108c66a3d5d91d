#include "world/events.hpp"

#include <utility>

namespace throng {
namespace {

constexpr size_t least_limit = 1024;
constexpr size_t most_limit = 65536;
constexpr size_t events_per_unit = 4;

}  // namespace

void EventQueue::make_room_for_units(size_t units) {
    const size_t usual = clamped(units * events_per_unit, least_limit, most_limit);
    // A larger limit that the host chose is grown into only as events pile up.
    make_room(events_, chosen_limit_ == 0 ? usual : lesser(usual, chosen_limit_));
    if (chosen_limit_ == 0) limit_ = greater(limit_, usual);
}

void EventQueue::push(const Event& event) noexcept {
    if (events_.size() - polled_ >= limit_) {
        ++dropped_;
        return;
    }
    if (events_.size() == events_.capacity() && polled_ != 0) {
        events_.erase(events_.begin(), events_.begin() + static_cast<ptrdiff_t>(std::exchange(polled_, 0)));
    }
    try {
        const AllocationRule for_a_limit_that_the_host_chose(true);
        events_.push_back(event);
    } catch (const std::bad_alloc&) {
        ++dropped_;
    }
}

void EventQueue::pop(size_t count) {
    polled_ += lesser(count, events_.size() - polled_);
    if (polled_ != events_.size()) return;
    events_.clear();
    polled_ = 0;
}

void EventQueue::go_back_to(const Mark& mark) {
    events_.resize(polled_ + mark.waiting);
    limit_ = mark.limit;
    dropped_ = mark.dropped;
}

uint64_t EventQueue::take_dropped() { return std::exchange(dropped_, 0); }

void EventQueue::clear() {
    pop(events_.size());
    dropped_ = 0;
}

}  // namespace throng

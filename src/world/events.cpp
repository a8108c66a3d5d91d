#include "world/events.hpp"

#include <algorithm>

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
        events_.emplace_back(event).command_tag = cause_;
    } catch (const std::bad_alloc&) {
        ++dropped_;
    }
}

void EventQueue::push_signal(const Event& event, std::string_view name) noexcept {
    THRONG_ASSERT(event.type == EventType::signal && name.size() <= limits::signal_bytes);
    if (names_.size() == names_.capacity())
        names_.erase(names_.begin(),
                     names_.begin() + static_cast<ptrdiff_t>(std::exchange(polled_names_, 0)));
    try {
        const AllocationRule as_signals_pile_up(true);
        make_room(names_, names_.size() + 1);
    } catch (const std::bad_alloc&) {
        ++dropped_;
        return;
    }
    const size_t before = waiting().size();
    push(event);
    if (waiting().size() != before) std::copy(name.begin(), name.end(), names_.emplace_back().begin());
}

void EventQueue::pop(size_t count) {
    const std::span<const Event> taken = waiting().first(lesser(count, waiting().size()));
    if (!names().empty()) {
        for (const Event& event : taken) polled_names_ += event.type == EventType::signal ? 1 : 0;
    }
    polled_ += taken.size();
    if (polled_ != events_.size()) return;
    events_.clear();
    names_.clear();
    polled_ = polled_names_ = 0;
}

void EventQueue::go_back_to(const Mark& mark) {
    events_.resize(polled_ + mark.waiting);
    names_.resize(polled_names_ + mark.names);
    limit_ = mark.limit;
    dropped_ = mark.dropped;
}

uint64_t EventQueue::take_dropped() { return std::exchange(dropped_, 0); }

void EventQueue::clear() {
    pop(events_.size());
    dropped_ = 0;
}

}  // namespace throng

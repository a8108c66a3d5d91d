#include "view/journal.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "view/keys.hpp"

namespace throng::cli {

void Journal::put_entry(int64_t tick, uint32_t sort, throng_id other, int64_t amount, int64_t detail) {
    put_whole(entries_, static_cast<uint64_t>(tick - std::exchange(entry_tick_, tick)));
    put_whole(entries_, sort);
    put_whole(entries_, other);
    put_signed(entries_, std::clamp(amount, -most_exact, most_exact));
    put_signed(entries_, detail);
}

void Journal::add(int64_t tick, const throng_event& event) {
    switch (event.type) {
        case THRONG_EVENT_DAMAGE:
        case THRONG_EVENT_HEAL:
        case THRONG_EVENT_DEATH:
        case THRONG_EVENT_RESPAWN:
        case THRONG_EVENT_CAST:
        case THRONG_EVENT_REJECTED:
        case THRONG_EVENT_ORDER:
        case THRONG_EVENT_FLEE:
        case THRONG_EVENT_KNOCKBACK:
        case THRONG_EVENT_ARRIVE: return put_entry(tick, event.type, event.other, event.amount, event.detail);
        default: return;
    }
}

void Journal::add(int64_t tick, const throng_unit_order& order) {
    const auto fields = [](const throng_unit_order& it) {
        const bool moves = it.verb == THRONG_VERB_MOVE;
        return std::tuple(it.verb, it.target, moves ? it.goal.x : 0, moves ? it.goal.z : 0);
    };
    if (fields(order) == fields(std::exchange(order_, order))) return;
    put_entry(tick, first_order + order.verb, order.target, in_steps(order.goal.x), in_steps(order.goal.z));
}

// A path is mostly the end of the one before, so only the corners in front of what they share are written.
void Journal::add(int64_t tick, std::span<const throng_vec3> corners) {
    const auto in_page = [](const throng_vec3& at) { return Corner{in_steps(at.x), in_steps(at.z)}; };
    size_t shared = 0;
    while (shared < std::min(corners.size(), corners_.size()) &&
           in_page(corners[corners.size() - 1 - shared]) == corners_[corners_.size() - 1 - shared])
        ++shared;
    if (shared == corners.size() && shared == corners_.size()) return;

    corners_.resize(corners.size());
    std::transform(corners.begin(), corners.end(), corners_.begin(), in_page);
    put_whole(paths_, static_cast<uint64_t>(tick - std::exchange(path_tick_, tick)));
    put_whole(paths_, shared);
    put_whole(paths_, corners_.size() - shared);
    for (const Corner& corner : std::span(corners_).first(corners_.size() - shared)) {
        for (const int64_t steps : corner) put_signed(paths_, steps);
    }
}

void Journal::encode(std::string& bytes) const {
    for (const std::string* part : {&entries_, &paths_}) {
        put_whole(bytes, part->size());
        bytes += *part;
    }
}

}  // namespace throng::cli

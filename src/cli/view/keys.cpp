#include "view/keys.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace throng::cli {
namespace {

template <class Key>
bool makes_last_needless(const std::vector<Key>& keys, int64_t tick, int64_t gap) {
    return keys.size() >= 2 && tick - keys[keys.size() - 2].tick <= gap;
}

}  // namespace

void put_whole(std::string& bytes, uint64_t number) {
    for (; number >= 0x80; number >>= 7U) bytes += static_cast<char>(number | 0x80U);
    bytes += static_cast<char>(number);
}

void put_signed(std::string& bytes, int64_t number) {
    const uint64_t doubled = static_cast<uint64_t>(number) << 1U;
    put_whole(bytes, number < 0 ? ~doubled : doubled);
}

int64_t in_steps(float metres) {
    const double steps = static_cast<double>(metres) * steps_per_metre;
    return static_cast<int64_t>(steps + std::copysign(0.5, steps));
}

void Channel::mark(int64_t tick, int64_t value, int64_t gap) {
    if (makes_last_needless(keys_, tick, gap) || (!keys_.empty() && keys_.back().tick == tick)) {
        keys_.pop_back();
    }
    keys_.push_back({tick, value});
}

void Channel::thin(int64_t gap) {
    for (const Key& key : std::exchange(keys_, {})) mark(key.tick, key.value, gap);
}

void Channel::encode(std::string& bytes) const {
    put_whole(bytes, keys_.size());
    Key last{};
    for (const Key& key : keys_) {
        put_whole(bytes, static_cast<uint64_t>(key.tick - last.tick));
        put_signed(bytes, key.value - last.value);
        last = key;
    }
}

int64_t Pace::share_of(int64_t tick) const {
    const int64_t past = (first_tick + tick - 1 + tick_rate) % tick_rate;
    return per_second * (past + 1) / tick_rate - per_second * past / tick_rate;
}

void Gauge::set(int64_t tick, int64_t amount, const Pace& pace, int64_t gap) {
    const int64_t before = std::exchange(amount_, amount);
    if (amount == before + (runs_ ? pace.share_of(tick) : 0)) return;
    runs_ = pace.per_second != 0 && amount != before;
    keys.mark(tick, amount * 2 + (runs_ ? 1 : 0), gap);
}

void Path::add(int64_t tick, const throng_vec3& position, bool jumped, double tolerance, int64_t gap) {
    const auto step = [](float metres) { return static_cast<int32_t>(in_steps(metres)); };
    const Key key{tick, {step(position.x), step(position.y), step(position.z)}, jumped};
    if (!keys_.empty() && latest_.tick > keys_.back().tick && (jumped || !reaches(key))) keep(latest_, gap);
    latest_ = key;
    if (keys_.empty() || jumped) return keep(key, gap);

    const Key& from = keys_.back();
    const double per_tick = 1 / static_cast<double>(tick - from.tick);
    for (size_t axis = 0; axis < 3; ++axis) {
        const double rise = key.at[axis] - from.at[axis];
        least_[axis] = std::max(least_[axis], (rise - tolerance) * per_tick);
        most_[axis] = std::min(most_[axis], (rise + tolerance) * per_tick);
    }
}

bool Path::reaches(const Key& key) const {
    const Key& from = keys_.back();
    const auto ticks = static_cast<double>(key.tick - from.tick);
    for (size_t axis = 0; axis < 3; ++axis) {
        const double rise = key.at[axis] - from.at[axis];
        if (rise < least_[axis] * ticks || rise > most_[axis] * ticks) return false;
    }
    return true;
}

void Path::keep(Key key, int64_t gap) {
    if (makes_last_needless(keys_, key.tick, gap)) {
        key.jumped = key.jumped || keys_.back().jumped;
        keys_.pop_back();
    }
    keys_.push_back(key);
    least_.fill(-std::numeric_limits<double>::infinity());
    most_.fill(std::numeric_limits<double>::infinity());
}

void Path::thin(int64_t gap) {
    // The last key stays, and so do the slopes from it.
    const auto slopes = std::pair(least_, most_);
    for (const Key& key : std::exchange(keys_, {})) keep(key, gap);
    least_ = slopes.first;
    most_ = slopes.second;
}

void Path::encode(std::string& bytes) const {
    const bool has_tail = latest_.tick > keys_.back().tick;
    put_whole(bytes, keys_.size() + (has_tail ? 1 : 0));
    Key last;
    const auto put = [&](const Key& key) {
        put_whole(bytes, static_cast<uint64_t>(key.tick - last.tick) * 2 + (key.jumped ? 1 : 0));
        for (size_t axis = 0; axis < 3; ++axis) put_signed(bytes, key.at[axis] - last.at[axis]);
        last = key;
    };
    for (const Key& key : keys_) put(key);
    if (has_tail) put(latest_);
}

}  // namespace throng::cli

// Values over time as few keys, and the bytes that viewer/keys.js reads them from.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "throng/throng.h"

namespace throng::cli {

inline constexpr double steps_per_metre = 32;
inline constexpr int64_t most_exact = int64_t{1} << 51U;  // JavaScript's numbers hold four times this

// Seven bits a byte, the lowest first. A signed number has its sign in its lowest bit.
void put_whole(std::string& bytes, uint64_t number);
void put_signed(std::string& bytes, int64_t number);

int64_t in_steps(float metres);

// Ticks count from the start of the page. Wherever there is a `gap`, a key is dropped if those on either
// side of it are at most that many ticks apart, so a gap of 1 drops nothing.

// A whole number that starts at 0 and holds its value between keys.
class Channel {
public:
    void set(int64_t tick, int64_t value, int64_t gap) {
        if (value != this->value()) mark(tick, value, gap);
    }
    // A key even if the value is the same, for things that happen.
    void mark(int64_t tick, int64_t value, int64_t gap);
    void thin(int64_t gap);
    void encode(std::string& bytes) const;
    [[nodiscard]] int64_t value() const { return keys_.empty() ? 0 : keys_.back().value; }
    [[nodiscard]] bool empty() const { return keys_.empty(); }

private:
    struct Key {
        int64_t tick;
        int64_t value;
    };
    std::vector<Key> keys_;
};

// How a counter runs by itself.
struct Pace {
    int64_t per_second = 0;
    int64_t tick_rate = 1;
    int64_t first_tick = 0;  // the world's, at the start of the page

    [[nodiscard]] int64_t share_of(int64_t tick) const;
};

// A counter, which needs no keys while it holds or runs at its pace. A key is twice its amount, plus 1 if it
// runs on from there.
class Gauge {
public:
    // For every tick in turn.
    void set(int64_t tick, int64_t amount, const Pace& pace, int64_t gap);

    Channel keys;

private:
    int64_t amount_ = 0;
    bool runs_ = false;
};

// A position that goes straight between keys, and strays from the real one by no more than a tolerance.
class Path {
public:
    // For every tick in turn. `tolerance` is in steps, on each axis.
    void add(int64_t tick, const throng_vec3& position, bool jumped, double tolerance, int64_t gap);
    void thin(int64_t gap);
    void encode(std::string& bytes) const;

private:
    struct Key {
        int64_t tick = 0;
        std::array<int32_t, 3> at{};
        bool jumped = false;  // the position holds until this key, and is not interpolated
    };

    [[nodiscard]] bool reaches(const Key& key) const;
    void keep(Key key, int64_t gap);

    std::vector<Key> keys_;
    Key latest_;
    // The slopes from the last key that pass near every position since, in steps a tick.
    std::array<double, 3> least_{};
    std::array<double, 3> most_{};
};

}  // namespace throng::cli

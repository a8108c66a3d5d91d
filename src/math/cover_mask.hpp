// A bit for each square of ground, one unit wide, near which something may stand. It wraps round, so it has
// one size for any level, and only ever says that a place is clear or that it cannot tell.
#pragma once

#include <array>

#include "math/rect.hpp"

namespace throng {

class CoverMask {
public:
    // A point that is clear is farther than this from every rectangle, on x or on z.
    static constexpr float clearance = 0.95F;

    void clear() { words_.fill(0); }

    void add(const Rect& cover) {
        constexpr float rounding = 0x1p-5F;
        const Rect near = grown(cover, clearance + rounding);
        const uint32_t first_x = square_of(near.min.x);
        const uint32_t first_z = square_of(near.min.y);
        const uint32_t columns = lesser(square_of(near.max.x) - first_x + 1, side);
        const uint32_t rows = lesser(square_of(near.max.y) - first_z + 1, side);
        std::array<uint64_t, words_in_row> row{};
        for (uint32_t x = first_x; x != first_x + columns; ++x) row[x % side / 64] |= uint64_t{1} << (x % 64);
        for (uint32_t z = first_z; z != first_z + rows; ++z) {
            for (uint32_t word = 0; word < words_in_row; ++word)
                words_[z % side * words_in_row + word] |= row[word];
        }
    }

    // Whether the point is clear in both masks. It is within the limit on coordinates, or not far beyond.
    [[nodiscard]] THRONG_INLINE bool is_clear_with(const CoverMask& other, Vec2 point) const {
        const uint32_t bit = square_of(point.y) % side * side + square_of(point.x) % side;
        return ((words_[bit / 64] | other.words_[bit / 64]) >> (bit % 64) & 1U) == 0;
    }

private:
    static constexpr uint32_t side = 128;
    static constexpr uint32_t words_in_row = side / 64;

    // It never falls as the coordinate rises. The shift makes that positive, so that cutting rounds it down.
    THRONG_INLINE static uint32_t square_of(float coordinate) {
        return static_cast<uint32_t>(static_cast<int64_t>(static_cast<double>(coordinate) + 0x1p24));
    }

    std::array<uint64_t, size_t{side} * words_in_row> words_{};
};

}  // namespace throng

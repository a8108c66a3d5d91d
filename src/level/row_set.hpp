// A set of rows of a table, with one bit for each.
#pragma once

#include <bit>
#include <cstdint>
#include <iterator>

#include "base/memory.hpp"

namespace throng {

class RowSet {
public:
    using value_type = uint32_t;

    // Meets the rows in rising order.
    class Iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = uint32_t;
        using difference_type = ptrdiff_t;
        using pointer = const uint32_t*;
        using reference = uint32_t;

        Iterator(const RowSet* set, uint32_t row) : set_(set), row_(row) {}

        uint32_t operator*() const { return row_; }
        Iterator& operator++() {
            row_ = set_->first_from(row_ + 1);
            return *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        const RowSet* set_;
        uint32_t row_;
    };

    explicit RowSet(const Memory& memory) : words_(memory) {}

    // After this, any row below `rows` is inserted without allocating.
    void make_room(size_t rows) { throng::make_room(words_, (rows + word_bits - 1) / word_bits); }
    void clear() {
        words_.clear();
        size_ = bound_ = 0;
    }

    // False if it was there already.
    bool insert(uint32_t row) {
        if (has(row)) return false;
        if (row >= bound_) {
            bound_ = row + 1;
            words_.resize(row / word_bits + 1);
        }
        words_[row / word_bits] |= uint64_t{1} << (row % word_bits);
        ++size_;
        return true;
    }

    [[nodiscard]] bool has(uint32_t row) const {
        return row < bound_ && (words_[row / word_bits] >> (row % word_bits) & 1U) != 0;
    }
    // The highest row plus one, or 0.
    [[nodiscard]] uint32_t bound() const { return bound_; }
    [[nodiscard]] Iterator begin() const { return {this, first_from(0)}; }
    [[nodiscard]] Iterator end() const { return {this, bound_}; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] size_t size() const { return size_; }

private:
    static constexpr uint32_t word_bits = 64;

    [[nodiscard]] uint32_t first_from(uint32_t row) const {
        for (; row < bound_; row += word_bits - row % word_bits) {
            const uint64_t rest = words_[row / word_bits] >> (row % word_bits);
            if (rest != 0) return row + static_cast<uint32_t>(std::countr_zero(rest));
        }
        return bound_;
    }

    Array<uint64_t> words_;
    uint32_t size_ = 0;
    uint32_t bound_ = 0;
};

}  // namespace throng

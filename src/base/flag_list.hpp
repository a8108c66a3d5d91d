// The places at which an array of one-byte flags is not blank, where few are.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

#include "base/memory.hpp"

namespace throng {

class FlagList {
public:
    explicit FlagList(const Memory& memory) : places_(memory) {}

    // Lengthens the flags with blanks, to whole words.
    template <class Flag>
    void make_room(Array<Flag>& flags, size_t count, size_t most_set) {
        const size_t size = (count + word_size - 1) / word_size * word_size;
        throng::make_room(flags, size);
        throng::make_room(places_, most_set);
        if (flags.size() < size) flags.resize(size);
        if (places_.size() < most_set) places_.resize(most_set);
    }

    // Of the first `count`. Any after those must be blank.
    template <class Flag>
    void fill(const Array<Flag>& flags, size_t count) {
        static_assert(sizeof(Flag) == 1);
        constexpr uint64_t low_bits = 0x7f7f7f7f7f7f7f7fU;
        uint32_t* next = places_.data();
        for (size_t first = 0; first < count; first += word_size) {
            uint64_t word = 0;
            std::memcpy(&word, flags.data() + first, word_size);
            if constexpr (std::endian::native == std::endian::big) word = reversed(word);
            // The top bit of each byte that is not 0.
            for (word = (((word & low_bits) + low_bits) | word) & ~low_bits; word != 0; word &= word - 1)
                *next++ = static_cast<uint32_t>(first + static_cast<size_t>(std::countr_zero(word)) / 8);
        }
        size_ = static_cast<size_t>(next - places_.data());
    }

    // Makes blank those that it lists, and forgets them.
    template <class Flag>
    void clear(Array<Flag>& flags) {
        Flag* const first = flags.data();
        for (const uint32_t place : places()) first[place] = Flag{};
        size_ = 0;
    }

    // The same, for those of which holds(place) is true.
    template <class Flag, class Holds>
    void clear_if(Array<Flag>& flags, const Holds& holds) {
        size_t kept = 0;
        for (const uint32_t place : places()) {
            if (holds(place)) {
                flags[place] = Flag{};
            } else {
                places_[kept++] = place;
            }
        }
        size_ = kept;
    }

    // Rising.
    [[nodiscard]] std::span<const uint32_t> places() const { return {places_.data(), size_}; }

private:
    static constexpr size_t word_size = sizeof(uint64_t);

    static uint64_t reversed(uint64_t word) {
        uint64_t result = 0;
        for (size_t byte = 0; byte < word_size; ++byte, word >>= 8U) result = result << 8U | (word & 0xffU);
        return result;
    }

    Array<uint32_t> places_;
    size_t size_ = 0;
};

}  // namespace throng

// The places at which an array of one-byte flags is not blank, where few are.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

#include "base/memory.hpp"

namespace throng {

class FlagList {
public:
    explicit FlagList(const Memory& memory) : places_(memory) {}

    // Lengthens the flags with blanks, to whole blocks.
    template <class Flag>
    void make_room(Array<Flag>& flags, size_t count, size_t most_set) {
        const size_t size = (count + block_size - 1) / block_size * block_size;
        throng::make_room(flags, size);
        throng::make_room(places_, most_set);
        if (flags.size() < size) flags.resize(size);
        if (places_.size() < most_set) places_.resize(most_set);
    }

    // Of the first `count`. Any after those must be blank.
    template <class Flag>
    void fill(const Array<Flag>& flags, size_t count) {
        static_assert(sizeof(Flag) == 1);
        uint32_t* next = places_.data();
        for (size_t first = 0; first < count; first += block_size) {
            for (uint64_t set = bits_of(flags.data() + first); set != 0; set &= set - 1)
                *next++ = static_cast<uint32_t>(first) + static_cast<uint32_t>(std::countr_zero(set));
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
    static constexpr size_t block_size = 64;

    // A bit for each flag of a block that is not blank, the first lowest.
    static uint64_t bits_of(const void* block) {
        constexpr uint64_t low_bits = 0x7f7f7f7f7f7f7f7fU;
        constexpr uint64_t gather =
            0x0002040810204081U;  // times the bytes' top bits: all eight in the top byte
        std::array<uint64_t, block_size / word_size> words;
        std::memcpy(words.data(), block, block_size);
        uint64_t any = 0;
        for (const uint64_t word : words) any |= word;
        if (any == 0) return 0;
        uint64_t bits = 0;
        for (size_t place = 0; place < words.size(); ++place) {
            const uint64_t word =
                std::endian::native == std::endian::big ? reversed(words[place]) : words[place];
            const uint64_t top_bits = (((word & low_bits) + low_bits) | word) & ~low_bits;
            bits |= top_bits * gather >> 56U << (word_size * place);
        }
        return bits;
    }

    static uint64_t reversed(uint64_t word) {
        uint64_t result = 0;
        for (size_t byte = 0; byte < word_size; ++byte, word >>= 8U) result = result << 8U | (word & 0xffU);
        return result;
    }

    Array<uint32_t> places_;
    size_t size_ = 0;
};

}  // namespace throng

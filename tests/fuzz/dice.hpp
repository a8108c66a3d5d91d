// Seeded choices for the mutators, the same on every machine.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>

namespace fuzz {

class Dice {
public:
    explicit Dice(uint64_t seed) : state_(seed) {}

    // SplitMix64.
    uint64_t bits() {
        uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }
    size_t below(size_t count) { return static_cast<size_t>(bits() % count); }
    bool one_in(size_t count) { return below(count) == 0; }
    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(bits() >> 11U) * 0x1p-53;
    }

    template <class Items>
    auto& among(Items& items) {
        return *std::next(std::begin(items), static_cast<ptrdiff_t>(below(std::size(items))));
    }
    template <class T>
    T one_of(std::initializer_list<T> items) {
        return among(items);
    }

private:
    uint64_t state_;
};

}  // namespace fuzz

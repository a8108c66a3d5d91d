// The sorts of value that world/fields.hpp may list, for the walkers to tell apart.
#pragma once

#include <span>
#include <type_traits>

#include "base/bit_cast.hpp"
#include "world/command_fields.hpp"

namespace throng {

template <class T>
inline constexpr bool is_list = false;
template <class T>
inline constexpr bool is_list<List<T>> = true;

template <class T>
inline constexpr bool is_array = false;
template <class T>
inline constexpr bool is_array<Array<T>> = true;

// These are walked from begin() to end(), and have no index.
template <class T>
inline constexpr bool is_collection = std::is_same_v<T, RowSet>;
template <class T>
inline constexpr bool is_collection<StableList<T>> = true;

template <class T>
inline constexpr bool is_sequence = is_list<T> || is_array<T> || is_collection<T>;
template <class T>
inline constexpr bool is_vector = std::is_same_v<T, Vec2> || std::is_same_v<T, Vec3>;
template <class T>
inline constexpr bool is_whole = std::is_integral_v<T> || std::is_enum_v<T>;
template <class T>
inline constexpr bool is_land = std::is_same_v<T, Blocks>;

template <class T>
std::span<const T> items_of(const Heap& heap, List<T> list) {
    return heap.view(list);
}
template <class T>
std::span<const T> items_of(const Heap& /*heap*/, const Array<T>& array) {
    return array;
}
template <class T>
requires is_collection<T>
const T& items_of(const Heap& /*heap*/, const T& collection) { return collection; }

inline uint32_t bits_of(float value) { return bits_as<uint32_t>(value); }
inline uint64_t bits_of(double value) { return bits_as<uint64_t>(value); }

// Whether all its bits are zero, so that it is neither saved nor hashed. -0.0 is not blank.
template <class T>
bool is_blank(const T& value) {
    if constexpr (is_whole<T>) {
        return value == T{};
    } else if constexpr (std::is_floating_point_v<T>) {
        return bits_of(value) == 0;
    } else if constexpr (std::is_same_v<T, Vec2>) {
        return (bits_of(value.x) | bits_of(value.y)) == 0;
    } else if constexpr (std::is_same_v<T, Vec3>) {
        return (bits_of(value.x) | bits_of(value.y) | bits_of(value.z)) == 0;
    } else if constexpr (is_sequence<T>) {
        return value.empty();
    } else if constexpr (is_land<T>) {
        return value.digest() == 0;
    } else {
        bool blank = true;
        list_fields([&](int, const char*, const auto& field) { blank = blank && is_blank(field); }, value);
        return blank;
    }
}

}  // namespace throng

// Checking what the host passes in. `name` is always the argument's, as the header spells it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <span>
#include <string_view>

#include "guard.hpp"
#include "math/vec.hpp"

namespace throng::capi {

// The size of a struct in the first release, and so the least that a caller may give. When a struct
// first grows, specialise this with the size that it had.
template <class Record>
inline constexpr size_t first_size = sizeof(Record);
template <>
inline constexpr size_t first_size<throng_command> = offsetof(throng_command, stops);
template <>
inline constexpr size_t first_size<throng_obstacle> = offsetof(throng_obstacle, stops);
template <>
inline constexpr size_t first_size<throng_rules_info> = offsetof(throng_rules_info, ground);
template <>
inline constexpr size_t first_size<throng_unit> = offsetof(throng_unit, goal);
template <>
inline constexpr size_t first_size<throng_event> = offsetof(throng_event, command_tag);
template <>
inline constexpr size_t first_size<throng_effect> = offsetof(throng_effect, stacks);

[[noreturn]] void refuse_null(const char* name);
void check_size(size_t size, size_t least, const char* name);
// That `count` items of `size` bytes can lie at `items`.
void check_array(const void* items, size_t size, size_t count, const char* name);
// That a caller built for a later release has asked for nothing that this one lacks.
void check_unknown_bytes(const std::byte* record, size_t known, size_t size, const char* name);
void check_at_most(uint64_t value, uint64_t most, const char* name);

template <class T>
T& required(T* pointer, const char* name) {
    if (pointer == nullptr) refuse_null(name);
    return *pointer;
}

template <class T>
std::span<const T> list_in(const T* items, size_t count, const char* name) {
    check_array(items, sizeof(T), count, name);
    return {items, count};
}

inline std::string_view text_in(const char* text, size_t length, const char* name) {
    check_array(text, 1, length, name);
    return length == 0 ? std::string_view("") : std::string_view(text, length);
}

// Item `index` of the caller's structs of `size` bytes, as this release lays it out.
template <class Record>
Record record_in(const Record* records, size_t size, const char* name, size_t index = 0) {
    if (records == nullptr) refuse_null(name);
    check_size(size, first_size<Record>, name);
    const std::byte* bytes = reinterpret_cast<const std::byte*>(records) + index * size;
    check_unknown_bytes(bytes, sizeof(Record), size, name);
    Record record{};
    std::memcpy(&record, bytes, std::min(size, sizeof(Record)));
    return record;
}

// An enumerator from 0 to `last`.
template <class Enum>
Enum enum_in(uint32_t value, Enum last, const char* name) {
    check_at_most(value, static_cast<uint64_t>(last), name);
    return static_cast<Enum>(value);
}

// A handle from 1 to `count`.
uint16_t handle_in(uint32_t handle, size_t count, const char* name);
// Finite, with -0 made 0.
Vec3 vector_in(throng_vec3 vector, const char* name);
// Also within the limits of a coordinate.
Vec3 point_in(const throng_vec3* point, const char* name);
// From 0 to `most`, with -0 made 0.
float number_in(float number, float most, const char* name);

}  // namespace throng::capi

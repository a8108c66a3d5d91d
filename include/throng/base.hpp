// Errors, buffers, and the calls that need no handle. Part of throng.hpp.
#pragma once

#if (defined(_MSVC_LANG) ? _MSVC_LANG : __cplusplus) < 202002L
#error "throng.hpp needs C++20. For an earlier standard, include throng.h."
#endif

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "throng.h"

// The inner namespace keeps these names apart from the static library's own.
namespace throng {
inline namespace api {

using Id = throng_id;
using Vec3 = throng_vec3;
using Stat = throng_stat;
using Command = throng_command;
using Obstacle = throng_obstacle;
using Bytes = std::span<const std::byte>;

class Error : public std::runtime_error {
public:
    explicit Error(const throng_error& error) : std::runtime_error(error.message), status_(error.status) {}
    throng_status status() const noexcept { return status_; }

private:
    throng_status status_;
};

namespace detail {

// Each of these adds the last arguments of a C function.
template <class Function, class... Arguments>
throng_status call(Function function, Arguments... arguments) {
    throng_error error;
    const throng_status status = function(arguments..., &error);
    if (status < 0) throw Error(error);
    return status;
}

template <class Value, class Function, class... Arguments>
Value value(Function function, Arguments... arguments) {
    Value result{};
    call(function, arguments..., &result);
    return result;
}

template <class Record, class Function, class... Arguments>
Record record(Function function, Arguments... arguments) {
    Record result{};
    call(function, arguments..., &result, sizeof result);
    return result;
}

// Lists of structs that may grow are also told the size of one.
template <class Item, class Function, class... Arguments>
throng_status list(std::span<Item> room, size_t& count, throng_error& error, Function function,
                   Arguments... arguments) {
    if constexpr (std::is_invocable_v<Function, Arguments..., Item*, size_t, size_t*, throng_error*>) {
        return function(arguments..., room.data(), room.size(), &count, &error);
    } else {
        return function(arguments..., room.data(), sizeof(Item), room.size(), &count, &error);
    }
}

template <class Function, class... Arguments>
std::string text(Function function, Arguments... arguments) {
    size_t length = 0;
    call(function, arguments..., nullptr, size_t{0}, &length);
    std::string result(length, '\0');
    call(function, arguments..., result.data(), length + 1, &length);
    return result;
}

template <class Raw, void (*destroy)(Raw*)>
class Handle {
public:
    Handle() = default;
    // Takes over a handle from the C API.
    explicit Handle(Raw* raw) noexcept : raw_(raw) {}
    Handle(Handle&& other) noexcept : raw_(other.release()) {}
    Handle& operator=(Handle&& other) noexcept {
        destroy(std::exchange(raw_, other.release()));
        return *this;
    }
    ~Handle() { close(); }

    Raw* get() noexcept { return raw_; }
    const Raw* get() const noexcept { return raw_; }
    Raw* release() noexcept { return std::exchange(raw_, nullptr); }
    void close() noexcept { destroy(release()); }
    explicit operator bool() const noexcept { return raw_ != nullptr; }

private:
    Raw* raw_ = nullptr;
};

}  // namespace detail

// Where a query writes. A vector is resized to fit, so one that you keep soon stops allocating.
// An array or a span that is too short is THRONG_ERROR_SHORT_BUFFER.
template <class Item>
class Buffer {
public:
    Buffer(std::vector<Item>& vector) : vector_(&vector) {}
    template <class Range, class = std::enable_if_t<std::is_convertible_v<Range, std::span<Item>>>>
    Buffer(Range&& range) : fixed_(std::forward<Range>(range)) {}

    template <class Function, class... Arguments>
    std::span<Item> fill(Function function, Arguments... arguments) const {
        for (;;) {
            const std::span<Item> room = vector_ ? std::span<Item>(*vector_) : fixed_;
            size_t count = 0;
            throng_error error;
            const throng_status status = detail::list(room, count, error, function, arguments...);
            if (status < 0 && !(vector_ && status == THRONG_ERROR_SHORT_BUFFER)) throw Error(error);
            if (vector_) vector_->resize(count);
            if (count <= room.size()) return room.first(count);
        }
    }

private:
    std::vector<Item>* vector_ = nullptr;
    std::span<Item> fixed_;
};

namespace detail {

template <class Item, class Function, class... Arguments>
std::vector<Item> all(Function function, Arguments... arguments) {
    std::vector<Item> items;
    Buffer<Item>(items).fill(function, arguments...);
    return items;
}

}  // namespace detail

inline throng_version version() { return detail::record<throng_version>(throng_version_get); }
inline void self_test() { detail::call(throng_self_test); }
inline bool is_available(throng_simd simd) { return throng_simd_is_available(simd) != 0; }

inline uint32_t find_stat(std::string_view name) {
    return detail::value<uint32_t>(throng_stat_find, name.data(), name.size());
}

inline Stat stat(std::string_view name, double value) { return {find_stat(name), 0, value}; }

inline throng_file_kind file_kind(Bytes bytes) {
    const auto kind = detail::value<uint32_t>(throng_file_get_kind, bytes.data(), bytes.size());
    return static_cast<throng_file_kind>(kind);
}

// Turns the times of frames into ticks.
class FrameClock {
public:
    explicit FrameClock(uint32_t tick_rate, int64_t max_ticks = 8) : rate_(tick_rate), most_(max_ticks) {}

    // The ticks to step for a frame that took this long.
    int64_t advance(double seconds) {
        return detail::value<int64_t>(throng_frame_count_ticks, seconds, rate_, most_, &fraction_);
    }

    // How far to draw from the last tick but one to the last.
    double fraction() const noexcept { return fraction_; }

private:
    uint32_t rate_;
    int64_t most_;
    double fraction_ = 0;
};

}  // namespace api
}  // namespace throng

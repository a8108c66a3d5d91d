// std::bit_cast, which Emscripten 3.1.6 lacks.
#pragma once

#include <cstring>
#include <type_traits>

namespace throng {

template <class To, class From>
To bits_as(From value) {
    static_assert(sizeof(To) == sizeof(From) && std::is_arithmetic_v<To> &&
                  std::is_trivially_copyable_v<From>);
    To result{};
    std::memcpy(&result, &value, sizeof result);
    return result;
}

}  // namespace throng

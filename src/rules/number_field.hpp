// A number or a flag in a struct, reached without knowing its type.
#pragma once

#include <cstdint>
#include <type_traits>

#include "math/scalar.hpp"
#include "text/decimal.hpp"

namespace throng {

enum class Storage : uint8_t { flag, whole, thousandths, single_precision, double_precision };

// `get` and `set` take a pointer to the struct, and work in what is stored: thousandths, for a Milli.
struct NumberField {
    double (*get)(const void* row) = nullptr;
    void (*set)(void* row, double value) = nullptr;  // rounds to what the member can hold
    Storage storage = Storage::whole;
};

template <class Value>
constexpr Storage storage_of() {
    if (std::is_same_v<Value, bool>) return Storage::flag;
    if (std::is_same_v<Value, float>) return Storage::single_precision;
    return std::is_same_v<Value, double> ? Storage::double_precision : Storage::whole;
}

template <auto Member, class Row, class Value>
constexpr NumberField field_of(Value Row::* /*member*/) {
    return {[](const void* row) { return static_cast<double>(static_cast<const Row*>(row)->*Member); },
            [](void* row, double value) {
                Value& place = static_cast<Row*>(row)->*Member;
                if constexpr (std::is_same_v<Value, float>) {
                    place = narrowed(value);
                } else if constexpr (std::is_same_v<Value, double>) {
                    place = value;
                } else {
                    place = static_cast<Value>(rounded(value));
                }
            },
            storage_of<Value>()};
}

template <auto Member>
inline constexpr NumberField field = field_of<Member>(Member);
// A Milli has the type of any other whole number, so it must be named as one.
template <auto Member>
inline constexpr NumberField milli_field{field<Member>.get, field<Member>.set, Storage::thousandths};

}  // namespace throng

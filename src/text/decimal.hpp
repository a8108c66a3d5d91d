// Numbers to and from decimal text, with one result on every platform and in every locale.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace throng {

struct Decimal {
    double value = 0;       // the nearest; never -0 or NaN, but infinite if the text is too large
    uint64_t whole = 0;     // the exact magnitude, if is_whole
    bool is_whole = false;  // it has no fraction, and its magnitude fits in 64 bits
};

// All of `text`, as in "-12", "+.5", "3." or "1E-3".
std::optional<Decimal> parse_decimal(std::string_view text);
Decimal decimal_of(double value);

// The shortest text that parses to `value`.
std::string decimal_text(double value);
std::string decimal_text(const Decimal& number);

// The double with the shortest text that narrows to `value`: 0.83 for 0.83F.
double widened(float value);
// Never -0, which text would not keep.
inline float narrowed(double value) { return static_cast<float>(value) + 0.0F; }

}  // namespace throng

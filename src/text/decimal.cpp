#include "text/decimal.hpp"

#include <algorithm>
#include <charconv>

// Each library gets a namespace of its own, so that a linker cannot mix it with a host's copy.
// NOLINTBEGIN(readability-identifier-naming)
#define fast_float throng_fast_float
#define fmt throng_fmt
// NOLINTEND(readability-identifier-naming)
#ifndef FMT_HEADER_ONLY
#define FMT_HEADER_ONLY
#endif
#define FMT_STATIC_THOUSANDS_SEPARATOR ','  // leaves out std::locale
#include <fast_float/fast_float.h>
#include <fmt/compile.h>

#include "math/scalar.hpp"

namespace throng {
namespace {

// A double holds each whole number below 2^53, and each power of ten up to 10^22, exactly. One
// product or quotient of the two is therefore correctly rounded.
constexpr double exact_wholes = 0x1p53;
constexpr int exact_powers = 22;

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_exponent_mark(char c) { return c == 'e' || c == 'E'; }

bool take_sign(std::string_view& text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    return negative;
}

// Of "e-12", or 0 for no text.
int64_t exponent_of(std::string_view text) {
    if (text.empty()) return 0;
    text.remove_prefix(1);
    const bool negative = take_sign(text);
    int32_t size = INT32_MAX;  // stays so if the text is larger still
    std::from_chars(text.data(), text.data() + text.size(), size);
    return negative ? -size : size;
}

// The number that well-formed text with no sign stands for, if that is whole and fits in 64 bits. A double
// would lose the low bits of a seed or a tag.
std::optional<uint64_t> exact_whole(std::string_view text) {
    const std::string_view digits(text.data(),
                                  std::find_if(text.begin(), text.end(), is_exponent_mark) - text.begin());
    const auto point = static_cast<int64_t>(std::min(digits.find('.'), digits.size()));
    int64_t whole_places = point + exponent_of(text.substr(digits.size()));  // digits left before the point

    uint64_t whole = 0;
    const auto append = [&whole](uint64_t digit) {
        if (whole > (UINT64_MAX - digit) / 10) return false;
        whole = whole * 10 + digit;
        return true;
    };
    for (const char c : digits) {
        if (c == '.') continue;
        const bool fits = whole_places-- > 0 ? append(c - '0') : c == '0';
        if (!fits) return std::nullopt;
    }
    for (; whole_places > 0 && whole != 0; --whole_places) {
        if (!append(0)) return std::nullopt;
    }
    return whole;
}

std::string with_point(int64_t scaled, size_t decimals) {
    std::string text = std::to_string(scaled < 0 ? -scaled : scaled);
    if (text.size() <= decimals) text.insert(0, decimals + 1 - text.size(), '0');
    if (decimals > 0) text.insert(text.size() - decimals, 1, '.');
    return scaled < 0 ? '-' + text : text;
}

// "1.5e-7": the exponent has no plus sign and no leading zero.
std::string with_exponent(double value, int decimals) {
    const std::string text = fmt::format(FMT_COMPILE("{:.{}e}"), value, decimals);
    const size_t mark = text.find('e');
    return text.substr(0, mark + 1) + std::to_string(exponent_of(std::string_view(text).substr(mark)));
}

// `value` rounded to the fewest digits whose number passes `is_same`. Fingerprints are made of this text.
// {fmt}'s own shortest form would change them: for some powers of two, such as 2^-44, it has other digits.
template <class Test>
std::string shortest(double value, Test is_same) {
    if (value != value) return "NaN";
    // NOLINTNEXTLINE(misc-redundant-expression): infinity less itself is not 0
    if (value - value != 0) return value < 0 ? "-infinity" : "infinity";
    double power = 1;
    for (size_t decimals = 0; decimals <= exact_powers; ++decimals, power *= 10) {
        if (greater(value, -value) * power >= exact_wholes / 2) break;
        const int64_t scaled = rounded(value * power);
        if (is_same(static_cast<double>(scaled) / power)) return with_point(scaled, decimals);
    }
    constexpr int always_enough = 16;
    for (int decimals = 0; decimals < always_enough; ++decimals) {
        std::string text = with_exponent(value, decimals);
        if (is_same(parse_decimal(text).value_or(Decimal{}).value)) return text;
    }
    return with_exponent(value, always_enough);
}

}  // namespace

std::optional<Decimal> parse_decimal(std::string_view text) {
    const bool negative = take_sign(text);
    if (text.empty() || !(is_digit(text.front()) || text.front() == '.'))
        return std::nullopt;  // "nan", "--1"
    double size = 0;
    const char* end = text.data() + text.size();
    if (fast_float::from_chars(text.data(), end, size).ptr != end) return std::nullopt;
    const std::optional<uint64_t> whole = exact_whole(text);
    return Decimal{negative && size != 0 ? -size : size, whole.value_or(0), whole.has_value()};
}

Decimal decimal_of(double value) {
    const double size = greater(value, -value);
    if (!(size < 0x1p63)) return {value, 0, false};
    const auto whole = static_cast<uint64_t>(size);
    return {value + 0.0, whole, static_cast<double>(whole) == size};
}

std::string decimal_text(double value) {
    return shortest(value, [value](double read) { return read == value; });
}

std::string decimal_text(const Decimal& number) {
    if (!number.is_whole) return decimal_text(number.value);
    return (number.value < 0 ? "-" : "") + std::to_string(number.whole);
}

double widened(float value) {
    const auto number =
        parse_decimal(shortest(value, [value](double read) { return narrowed(read) == value; }));
    return number ? number->value : value;
}

}  // namespace throng

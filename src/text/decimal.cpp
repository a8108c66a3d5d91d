#include "text/decimal.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>

#include "math/scalar.hpp"

namespace throng {
namespace {

// A double holds each whole number below 2^53, and each power of ten up to 10^22, exactly. One
// product or quotient of the two is therefore correctly rounded.
constexpr double exact_wholes = 0x1p53;
constexpr int exact_powers = 22;

constexpr double power_of_ten(int64_t exponent) {
    double power = 1;
    for (; exponent > 0; --exponent) power *= 10;
    return power;
}

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool take_sign(std::string_view& text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    return negative;
}

std::string_view take_digits(std::string_view& text) {
    size_t count = 0;
    while (count < text.size() && is_digit(text[count])) ++count;
    const std::string_view digits = text.substr(0, count);
    text.remove_prefix(count);
    return digits;
}

// digits × 10^exponent, unless that passes 64 bits.
std::optional<uint64_t> whole_of(std::string_view digits, int64_t exponent) {
    uint64_t whole = 0;
    for (int64_t i = 0; i < static_cast<int64_t>(digits.size()) + exponent; ++i) {
        const auto place = static_cast<size_t>(i);
        const uint64_t digit = place < digits.size() ? digits[place] - '0' : 0;
        if (whole > (UINT64_MAX - digit) / 10) return std::nullopt;
        whole = whole * 10 + digit;
    }
    return whole;
}

Decimal magnitude_of(std::string digits, int64_t exponent) {
    for (; !digits.empty() && digits.back() == '0'; ++exponent) digits.pop_back();
    if (digits.empty()) return {0, 0, true};
    digits.erase(0, digits.find_first_not_of('0'));

    if (const auto whole = exponent >= 0 ? whole_of(digits, exponent) : std::nullopt) {
        return {static_cast<double>(*whole), *whole, true};
    }
    const auto small = whole_of(digits, 0);
    if (small && static_cast<double>(*small) < exact_wholes && exponent < 0 && -exponent <= exact_powers) {
        return {static_cast<double>(*small) / power_of_ten(-exponent), 0, false};
    }
    // With no decimal point in the text, the locale has no say.
    return {std::strtod((digits + 'e' + std::to_string(exponent)).c_str(), nullptr), 0, false};
}

std::string with_point(int64_t scaled, size_t decimals) {
    std::string text = std::to_string(scaled < 0 ? -scaled : scaled);
    if (text.size() <= decimals) text.insert(0, decimals + 1 - text.size(), '0');
    if (decimals > 0) text.insert(text.size() - decimals, 1, '.');
    return scaled < 0 ? '-' + text : text;
}

std::string with_exponent(double value, int decimals) {
    std::array<char, 48> buffer{};
    if (std::snprintf(buffer.data(), buffer.size(), "%.*e", decimals, value) < 0) return {};
    std::string_view printed = buffer.data();
    std::string text = take_sign(printed) ? "-" : "";
    text += take_digits(printed);
    while (!printed.starts_with('e') && !is_digit(printed.front())) printed.remove_prefix(1);  // the point
    if (decimals > 0) text.append(".").append(take_digits(printed));
    return text + 'e' + std::to_string(std::strtol(printed.data() + 1, nullptr, 10));
}

// The shortest text near `value` whose number passes `is_same`.
template <class Test>
std::string shortest(double value, Test is_same) {
    if (value != value) return "NaN";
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
    std::string digits(take_digits(text));
    int64_t exponent = 0;
    if (text.starts_with('.')) {
        text.remove_prefix(1);
        const std::string_view fraction = take_digits(text);
        digits += fraction;
        exponent = -static_cast<int64_t>(fraction.size());
    }
    if (digits.empty()) return std::nullopt;
    if (text.starts_with('e') || text.starts_with('E')) {
        text.remove_prefix(1);
        const bool down = take_sign(text);
        const std::string_view written = take_digits(text);
        if (written.empty()) return std::nullopt;
        constexpr uint64_t far = 1'000'000'000;  // past any double, however many digits came first
        const auto shift = static_cast<int64_t>(lesser(whole_of(written, 0).value_or(far), far));
        exponent += down ? -shift : shift;
    }
    if (!text.empty()) return std::nullopt;
    Decimal number = magnitude_of(std::move(digits), exponent);
    if (negative && number.value != 0) number.value = -number.value;
    return number;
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

#include "json_out.hpp"

#include "base/bit_cast.hpp"

namespace throng::capi {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";

void add_digits(TextOut& out, uint64_t value) {
    std::array<char, 20> digits{};
    size_t first = digits.size();
    do {
        digits[--first] = hex_digits[static_cast<size_t>(value % 10)];
        value /= 10;
    } while (value != 0);
    out.add({&digits[first], digits.size() - first});
}

// Half the gap down to the next number, less a little so that no reader meets a tie. The gap up is
// never smaller.
template <class Bits, class Float>
double leeway_of(Float value) {
    const Float below = bits_as<Float>(static_cast<Bits>(bits_as<Bits>(value) - 1));
    return static_cast<double>(value - below) * (0.5 - 0x1p-24);
}

// The shortest decimal within `leeway` of `value`, which is from 2^-8 to 2^63 and so has a fraction
// that 61 bits hold exactly. Digits come off the front until what is left is within the leeway.
void add_decimal(TextOut& out, double value, double leeway) {
    const auto whole = static_cast<uint64_t>(value);
    const double fraction = value - static_cast<double>(whole);
    if (fraction <= leeway || 1 - fraction <= leeway) {
        add_digits(out, fraction < 0.5 ? whole : whole + 1);
        out.add(".0");
        return;
    }
    add_digits(out, whole);
    out.add('.');
    auto rest = static_cast<uint64_t>(fraction * 0x1p61);
    auto margin = greater(static_cast<uint64_t>(leeway * 0x1p61), uint64_t{1});
    for (unsigned bits = 60;; --bits) {
        const uint64_t one = uint64_t{1} << bits;
        const uint64_t digit = rest * 5 >> bits;
        rest = rest * 5 & (one - 1);
        margin *= 5;
        const bool may_round_down = rest < margin;
        const bool may_round_up = one - rest < margin;
        const bool rounds_up = may_round_up && (!may_round_down || rest > one / 2);
        out.add(hex_digits[static_cast<size_t>(rounds_up ? digit + 1 : digit)]);
        if (may_round_down || may_round_up) return;
    }
}

void add_escaped(TextOut& out, char letter) {
    const auto code = static_cast<uint8_t>(letter);
    if (code < 0x20) {
        out.add("\\u00");
        out.add(hex_digits[code / 16]);
        out.add(hex_digits[code % 16]);
        return;
    }
    if (letter == '"' || letter == '\\') out.add('\\');
    out.add(letter);
}

}  // namespace

std::array<char, 17> hex_of(uint64_t hash) {
    std::array<char, 17> text{};
    for (size_t place = 16; place-- > 0; hash /= 16) text[place] = hex_digits[hash % 16];
    return text;
}

// Writes the sign, and returns the size.
uint64_t JsonOut::begin_number(int64_t value) {
    literal(value < 0 ? "-" : "");
    const auto bits = static_cast<uint64_t>(value);
    return value < 0 ? 0 - bits : bits;
}

void JsonOut::whole(int64_t value) { add_digits(out_, begin_number(value)); }

void JsonOut::natural(uint64_t value) {
    begin_value();
    add_digits(out_, value);
}

void JsonOut::health(Milli value) {
    const uint64_t size = begin_number(value);
    add_digits(out_, size / 1000);
    out_.add('.');
    uint64_t rest = size % 1000;
    do {
        out_.add(hex_digits[static_cast<size_t>(rest / 100)]);
        rest = rest % 100 * 10;
    } while (rest != 0);
}

void JsonOut::real(float value) {
    const float size = magnitude(value);
    if (size == 0) return literal("0.0");
    // No world holds such a number, but a host's own event might.
    if (!(size < 0x1p63F)) return literal("null");
    literal(value < 0 ? "-" : "");

    double scaled = size;
    double leeway = leeway_of<uint32_t>(size);
    if (size >= 0x1p-8F) return add_decimal(out_, scaled, leeway);
    uint64_t exponent = 0;
    for (; scaled + leeway < 1; ++exponent) {
        scaled *= 10;
        leeway *= 10;
    }
    add_decimal(out_, scaled, leeway);
    out_.add("e-");
    add_digits(out_, exponent);
}

void JsonOut::seconds(Tick tick, int32_t tick_rate) {
    if (tick == 0) return literal("0.0");
    const double time = static_cast<double>(begin_number(tick)) / tick_rate;
    add_decimal(out_, time, leeway_of<uint64_t>(time));
}

void JsonOut::vector(throng_vec3 value) {
    open('[');
    real(value.x);
    real(value.y);
    real(value.z);
    close(']');
}

void JsonOut::name(std::string_view text) {
    if (text.empty()) return literal("null");
    literal("\"");
    for (const char letter : text) add_escaped(out_, letter);
    out_.add('"');
}

}  // namespace throng::capi

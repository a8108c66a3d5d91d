#include "text/decimal.hpp"

#include <array>
#include <bit>
#include <clocale>
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "loading.hpp"
#include "math/random.hpp"
#include "scenario/wolf_data.hpp"
#include "support/files.hpp"

using namespace test;

namespace {

// While it lives, the C library writes and reads 1,5 if this machine can be made to.
class CommaLocale {
public:
    CommaLocale() {
        for (const char* name : {"de_DE.UTF-8", "fr_FR.UTF-8", "German"}) {
            if (std::setlocale(LC_NUMERIC, name) != nullptr) return;
        }
#if defined(__GLIBC__)
        const std::string source = scratch_.path("source");
        write_file(source,
                   "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3;3\nEND LC_NUMERIC\n");
        // It complains of the categories that are missing, and writes this one.
        const std::string command =
            "localedef -c -i '" + source + "' '" + scratch_.path("comma") + "' 2>/dev/null";
        if (std::system(command.c_str()) == -1) return;  // NOLINT(cert-env33-c)
        setenv("LOCPATH", scratch_.path().c_str(), 1);
        static_cast<void>(std::setlocale(LC_NUMERIC, "comma"));
        unsetenv("LOCPATH");
#endif
    }
    ~CommaLocale() { static_cast<void>(std::setlocale(LC_NUMERIC, "C")); }
    CommaLocale(const CommaLocale&) = delete;
    CommaLocale& operator=(const CommaLocale&) = delete;

private:
    Scratch scratch_;
};

Decimal parsed(const std::string& text) {
    const std::optional<Decimal> number = parse_decimal(text);
    if (!number) FAIL("not a number: " << text);
    return number.value_or(Decimal{});
}

// The C library's text for `value` with the fewest digits that read back, as in "1.5e-7".
std::string plain_exponent_text(double value) {
    std::array<char, 40> buffer{};
    for (int decimals = 0; decimals <= 16; ++decimals) {
        static_cast<void>(std::snprintf(buffer.data(), buffer.size(), "%.*e", decimals, value));
        if (std::strtod(buffer.data(), nullptr) == value) break;
    }
    const std::string text = buffer.data();
    const size_t exponent = text.find('e') + 1;
    return text.substr(0, exponent) + std::to_string(std::stoi(text.substr(exponent)));
}

}  // namespace

TEST_CASE("decimal text parses to the nearest double") {
    CHECK(parsed("0.83").value == 0.83);
    CHECK(parsed("-.5e1").value == -5);
    CHECK(parsed("+3.").value == 3);
    CHECK(parsed("0.1000000000000000055511151231257827").value == 0.1);
    CHECK(parsed("2.2250738585072014e-308").value == 2.2250738585072014e-308);
    CHECK(parsed("1e-99999999999999999999999").value == 0);
    CHECK_FALSE(std::signbit(parsed("-0.0").value));
    for (const char* text :
         {"", "-", ".", "1e", "1,5", "1 ", "0x10", "nan", "inf", "1.2.3", "--1", "+-1", "1e+"})
        CHECK_FALSE(parse_decimal(text));
}

TEST_CASE("a whole number is exact to 64 bits, however it is written") {
    CHECK(parsed("18446744073709551615").whole == UINT64_MAX);
    CHECK(parsed("9007199254740993.0").whole == 9007199254740993U);
    CHECK(parsed("4.50e2").whole == 450);
    CHECK(parsed("0.00120e4").whole == 12);
    CHECK(parsed("1200e-2").whole == 12);
    CHECK(parsed("0e99999999999999999999").is_whole);
    CHECK_FALSE(parsed("1e-999").is_whole);
    CHECK_FALSE(parsed("2e19").is_whole);
    CHECK_FALSE(parsed("18446744073709551616").is_whole);
    CHECK_FALSE(parsed("3.0000000000000000001").is_whole);
}

TEST_CASE("numbers are written in their shortest form") {
    CHECK(decimal_text(widened(0.83F)) == "0.83");
    CHECK(decimal_text(widened(-65536.0F)) == "-65536");
    CHECK(decimal_text(0.001) == "0.001");
    CHECK(decimal_text(0.1 + 0.2) == "3.0000000000000004e-1");
    CHECK(decimal_text(1.5e300) == "1.5e300");
}

TEST_CASE("digits are rounded as the C library rounds them, since fingerprints are made of them") {
    // Powers of two have uneven neighbours, and their small multiples end in an exact half.
    std::vector<double> values;
    for (int exponent = -1074; exponent < 1021; ++exponent) {
        for (const int odd : {1, 3, 5}) values.push_back(std::ldexp(odd, exponent));
    }
    Dice dice(2, 0, Purpose::spread);
    while (values.size() < 10'000) values.push_back(std::bit_cast<double>(dice.bits() >> 2U));

    std::vector<std::string> wrong;
    for (const double value : values) {
        const std::string text = decimal_text(value);
        const bool has_exponent = text.find('e') != std::string::npos;
        const bool is_right =
            has_exponent ? text == plain_exponent_text(value) : std::strtod(text.c_str(), nullptr) == value;
        if (!is_right || parsed(text).value != value) wrong.push_back(text);
    }
    CHECK(wrong == std::vector<std::string>{});
    CHECK(decimal_text(0x1p-44) == "5.6843418860808015e-14");  // though 5.684341886080802e-14 reads back too
}

TEST_CASE("every float and double survives being written and read") {
    Dice dice(1, 0, Purpose::spread);
    int lost = 0;
    for (int i = 0; i < 5000; ++i) {
        const uint64_t bits = dice.bits();
        const auto wide = std::bit_cast<double>(bits);
        const auto single = std::bit_cast<float>(static_cast<uint32_t>(bits));
        if (std::isfinite(wide) && parsed(decimal_text(wide)).value != wide) ++lost;
        if (std::isfinite(single) && narrowed(parsed(decimal_text(widened(single))).value) != single) ++lost;
    }
    CHECK(lost == 0);
}

TEST_CASE("a locale with a decimal comma changes nothing") {
    const std::string text =
        R"({"units": [{"kind": "wolf", "position": [1.25, 1.5e-30, 0.12345678901234567890123],
                                             "wolf_data": "{scale: 1.15f}"}]})";
    const std::string expected = resolved_json(*load(text, {{"tables.minions.melee.move_speed", "3.25"}}));
    const CommaLocale locale;
    if (*std::localeconv()->decimal_point != ',') {
        WARN("this machine has no locale with a decimal comma");
        return;
    }
    const auto rules = load(text, {{"tables.minions.melee.move_speed", "3.25"}});
    CHECK(rules->units[0].position.x == 1.25F);
    CHECK(rules->units[0].birth.wolf.scale == 1.15F);
    CHECK(resolved_json(*rules) == expected);
}

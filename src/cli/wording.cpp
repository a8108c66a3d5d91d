#include "wording.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <cstddef>
#include <cstdio>

namespace throng::cli {
namespace {

std::string two_digits(int64_t number) { return (number < 10 ? "0" : "") + std::to_string(number); }

// In characters, not bytes.
size_t width_of(std::string_view text) {
    return static_cast<size_t>(std::count_if(
        text.begin(), text.end(), [](char byte) { return (static_cast<uint8_t>(byte) & 0xc0U) != 0x80U; }));
}

}  // namespace

std::string grouped(int64_t number) {
    std::string text = std::to_string(number);
    const size_t sign = number < 0 ? 1 : 0;
    for (size_t end = text.size(); end > sign + 3; end -= 3)
        text.insert(text.begin() + static_cast<std::ptrdiff_t>(end - 3), ',');
    return text;
}

std::string rough(double number) {
    if (std::abs(number) >= 100) return grouped(std::llround(number));
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.3g", number);
    return text.data();
}

std::string from_thousandths(double thousandths) {
    std::array<char, 32> digits{};
    std::snprintf(digits.data(), digits.size(), "%04.0f", std::abs(thousandths));
    std::string text = digits.data();
    text.insert(text.size() - 3, ".");
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
    return thousandths < 0 ? "-" + text : text;
}

std::string counted(int64_t count, std::string_view one, std::string_view many) {
    return grouped(count) + " " + std::string(count == 1 ? one : many);
}

std::string clock_time(int64_t tick, uint32_t tick_rate) {
    const int64_t seconds = tick / tick_rate;
    const int64_t minutes = seconds / 60;
    const std::string front = minutes < 60 ? std::to_string(minutes)
                                           : std::to_string(minutes / 60) + ":" + two_digits(minutes % 60);
    return front + ":" + two_digits(seconds % 60);
}

std::string hex(uint64_t hash) {
    std::string text(16, '0');
    for (size_t place = text.size(); place-- > 0; hash /= 16) text[place] = "0123456789abcdef"[hash % 16];
    return text;
}

std::string printable(std::string_view text) {
    std::string safe(text);
    std::replace_if(
        safe.begin(), safe.end(), [](char byte) { return static_cast<uint8_t>(byte) < 0x20 || byte == 0x7f; },
        '?');
    return safe;
}

std::string lower_case(std::string text) {
    for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return text;
}

std::string table(const std::vector<std::vector<std::string>>& rows, size_t first_number) {
    std::vector<size_t> widths;
    for (const std::vector<std::string>& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], width_of(row[column]));
    }
    std::string text;
    for (const std::vector<std::string>& row : rows) {
        std::string line;
        for (size_t column = 0; column < row.size(); ++column) {
            const std::string gap(widths[column] - width_of(row[column]), ' ');
            line += (column < first_number ? row[column] + gap : gap + row[column]) + "  ";
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

}  // namespace throng::cli

#include "text/spelling.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace throng {
namespace {

constexpr size_t longest_quote = 80;  // bytes
constexpr size_t longest_list = 40;   // words

char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

// Whether the parts between underscores start alike: "aggro_health" and "aggressive_health".
bool same_stems(std::string_view a, std::string_view b) {
    constexpr size_t stem = 4;  // letters
    while (true) {
        const size_t a_end = a.find('_');
        const size_t b_end = b.find('_');
        if (!same_word(a.substr(0, std::min(a_end, stem)), b.substr(0, std::min(b_end, stem)))) return false;
        if (a_end == std::string_view::npos || b_end == std::string_view::npos) return a_end == b_end;
        a.remove_prefix(a_end + 1);
        b.remove_prefix(b_end + 1);
    }
}

}  // namespace

std::string printable(std::string_view word) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::string text;
    while (!word.empty() && text.size() < longest_quote) {
        const size_t length = first_character_length(word);
        const auto byte = static_cast<uint8_t>(word[0]);
        if (length == 0 || byte < 0x20 || byte == 0x7F) {
            text += {'\\', 'x', hex[byte >> 4U], hex[byte & 15U]};
        } else {
            text += word.substr(0, length);
        }
        word.remove_prefix(std::max(length, size_t{1}));
    }
    return word.empty() ? text : text + "...";
}

bool same_word(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return lower(x) == lower(y); });
}

std::string lower_case(std::string_view word) {
    std::string text(word);
    for (char& c : text) c = lower(c);
    return text;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    const size_t first = text.find_first_not_of(space);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(space) + 1 - first);
}

std::string in_quotes(std::string_view word) { return '"' + printable(word) + '"'; }

std::string listed(Words words) {
    std::string text;
    for (const std::string_view word : words.first(std::min(words.size(), longest_list))) {
        text.append(text.empty() ? "" : ", ").append(printable(word));
    }
    if (words.size() > longest_list) text += " and " + std::to_string(words.size() - longest_list) + " more";
    return text;
}

size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<size_t> older(b.size() + 1);
    std::vector<size_t> last(b.size() + 1);
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), size_t{0});
    for (size_t i = 1; i <= a.size(); ++i) {
        older.swap(last);
        last.swap(row);
        row[0] = i;
        for (size_t j = 1; j <= b.size(); ++j) {
            const size_t change = lower(a[i - 1]) == lower(b[j - 1]) ? 0 : 1;
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + change});
            if (i > 1 && j > 1 && lower(a[i - 1]) == lower(b[j - 2]) && lower(a[i - 2]) == lower(b[j - 1])) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

std::string_view nearest_word(std::string_view word, Words known) {
    if (word.size() > longest_quote) return {};
    std::string_view nearest;
    size_t too_far = std::max(word.size() / 3, size_t{word.size() > 3 ? 2U : 1U}) + 1;
    for (const std::string_view other : known) {
        if (other.size() >= word.size() + too_far) continue;
        if (const size_t distance = edit_distance(word, other); distance < too_far) {
            too_far = distance;
            nearest = other;
        }
    }
    // More than a slip of the fingers may be another form of one part.
    if (too_far > 2 && word.find('_') != std::string_view::npos) {
        for (const std::string_view other : known) {
            if (same_stems(word, other)) return other;
        }
    }
    if (!nearest.empty() || word.size() < 3) return nearest;
    // Failing that, one that holds it: "speed" for "move_speed".
    const std::string part = lower_case(word);
    for (const std::string_view other : known) {
        const bool shorter = nearest.empty() || other.size() < nearest.size();
        if (shorter && lower_case(other).find(part) != std::string::npos) nearest = other;
    }
    return nearest;
}

std::string unknown_word(std::string_view what, std::string_view word, Words known) {
    const std::string text = "unknown " + std::string(what) + ' ' + in_quotes(word);
    if (known.empty()) return text + "; there are none";
    const std::string_view nearest = nearest_word(word, known);
    const std::string hint = nearest.empty() ? "." : "; did you mean " + in_quotes(nearest) + '?';
    return text + hint + " Expected one of: " + listed(known);
}

}  // namespace throng

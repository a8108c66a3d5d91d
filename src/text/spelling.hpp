// Words: their letter case, and what to say when one is not known.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "text/unicode.hpp"

namespace throng {

using Words = std::span<const std::string_view>;

// Whether they differ in nothing but the case of ASCII letters.
bool same_word(std::string_view a, std::string_view b);
std::string lower_case(std::string_view word);
// Without the white space at either end.
std::string_view trimmed(std::string_view text);

// With control characters escaped, and cut short if it is long: safe to print on a terminal.
std::string printable(std::string_view word);
// The same in double quotes, for messages.
std::string in_quotes(std::string_view word);

// "top, mid, bot", cut short if there are many.
std::string listed(Words words);

// Edits from one to the other, ignoring case; swapping two neighbours is one edit.
size_t edit_distance(std::string_view a, std::string_view b);
// The word that `word` is most likely a slip for, or nothing if none is near.
std::string_view nearest_word(std::string_view word, Words known);
// `unknown lane "mdi"; did you mean "mid"? Expected one of: top, mid, bot`, where `what` is "lane".
std::string unknown_word(std::string_view what, std::string_view word, Words known);

}  // namespace throng

// UTF-8, checked and written.
#pragma once

#include <string>
#include <string_view>

namespace throng {

// How many bytes from the start are well-formed UTF-8.
size_t valid_utf8_length(std::string_view text);
inline bool is_utf8(std::string_view text) { return valid_utf8_length(text) == text.size(); }

// The bytes in the character that `text` starts with, or 0 if it is malformed.
size_t first_character_length(std::string_view text);

// Whether a UTF-16 code unit is the first of a pair.
constexpr bool is_high_surrogate(char32_t unit) { return unit >= 0xD800 && unit < 0xDC00; }

// Each returns false if it is not given a character.
[[nodiscard]] bool append_code_point(std::string& text, char32_t code_point);
[[nodiscard]] bool append_surrogate_pair(std::string& text, char32_t high, char32_t low);

}  // namespace throng

#include "text/unicode.hpp"

#include <array>
#include <iterator>

// utfcpp gets a namespace of its own, so that a linker cannot mix it with a host's copy.
#define utf8 throng_utf8  // NOLINT(readability-identifier-naming)
#include <utf8/checked.h>

namespace throng {

size_t valid_utf8_length(std::string_view text) {
    return static_cast<size_t>(utf8::find_invalid(text.begin(), text.end()) - text.begin());
}

size_t first_character_length(std::string_view text) {
    constexpr size_t longest = 4;
    const std::string_view valid = text.substr(0, valid_utf8_length(text.substr(0, longest)));
    if (valid.empty()) return 0;
    const char* next = valid.data();
    utf8::next(next, valid.data() + valid.size());
    return static_cast<size_t>(next - valid.data());
}

bool append_code_point(std::string& text, char32_t code_point) {
    try {
        utf8::append(static_cast<uint32_t>(code_point), std::back_inserter(text));
        return true;
    } catch (const utf8::exception&) {
        return false;
    }
}

bool append_surrogate_pair(std::string& text, char32_t high, char32_t low) {
    if (!is_high_surrogate(high) || low > UINT16_MAX) return false;
    const std::array pair{static_cast<char16_t>(high), static_cast<char16_t>(low)};
    try {
        utf8::utf16to8(pair.begin(), pair.end(), std::back_inserter(text));
        return true;
    } catch (const utf8::exception&) {
        return false;
    }
}

}  // namespace throng

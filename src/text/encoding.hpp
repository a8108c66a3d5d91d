// Text files as editors and shells save them.
#pragma once

#include <string>
#include <string_view>

#include "base/error.hpp"

namespace throng {

// UTF-16 and UTF-32, with or without a byte order mark, become UTF-8, and a mark is dropped. Other
// bytes pass unchecked. The result lies in `storage` if it was converted, and otherwise in `bytes`. Throws
// Error (bad_input).
std::string_view to_utf8(std::string_view bytes, std::string& storage);

// Whether text[at] ends a line: LF, or a CR with no LF after it.
inline bool ends_line(std::string_view text, size_t at) {
    return text[at] == '\n' || (text[at] == '\r' && (at + 1 == text.size() || text[at + 1] != '\n'));
}

// "line 3, column 14" for a byte of UTF-8 text. Columns count characters.
std::string place_in(std::string_view text, size_t offset);
// "line 3, column 14: " and the problem.
Error error_at(std::string_view text, size_t offset, const std::string& problem,
               Fault fault = Fault::bad_input);

}  // namespace throng

// JSON's grammar and its strings' escapes, which nlohmann/json knows.
#pragma once

#include <string>
#include <string_view>

#include "text/decimal.hpp"
#include "text/json_tokens.hpp"

namespace throng {

// Throws Error (bad_input), with the line, the column and what was expected, unless `text` is JSON but for
// comments and trailing commas. The spelling of numbers is left for number_value to check.
void check_json_syntax(std::string_view text);

// What a number of `text` stands for. Throws Error (bad_input) if it is malformed, or too large for a double.
Decimal number_value(std::string_view text, const JsonToken& token);

// What a string of checked text holds.
std::string string_value(const JsonToken& token);

}  // namespace throng

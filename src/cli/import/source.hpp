// What the readers of a level's text share.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace throng::cli {

using Json = nlohmann::json;

// Without any byte-order mark of UTF-8.
std::string unmarked(std::string bytes);

// Comments are allowed, and a member that is null is left out.
Json parse_json(std::string_view text);

// Without the parser's own number for it.
std::string cause_of(const Json::exception& fault);

// The start of a value, for a message.
std::string excerpt(const Json& value);

}  // namespace throng::cli

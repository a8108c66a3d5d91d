// The files that a level is read from.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace throng::cli {

// Without any byte-order mark of UTF-8.
std::string unmarked(std::string bytes);

// One that another file names. It may not be a device or a pipe, which might never end.
std::string read_named_file(const std::filesystem::path& path);

// Parsers that recurse would run out of stack on JSON that is nested without limit.
void check_nesting(std::string_view json);

}  // namespace throng::cli

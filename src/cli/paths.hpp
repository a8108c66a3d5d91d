// The program keeps the names of files as UTF-8.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

namespace throng::cli {

// Use it wherever a name becomes a path. Left to itself, MinGW's path reads a string as Latin-1.
inline std::filesystem::path path_of(std::string_view name) {
    return std::u8string(name.begin(), name.end());
}

// A device or a pipe, such as /dev/null or NUL.
inline bool is_device(const std::filesystem::path& path) {
    std::error_code ignored;
#ifdef _WIN32
    // Windows gives no status for one, but its full name is as in \\.\NUL.
    if (std::filesystem::absolute(path, ignored).native().starts_with(LR"(\\.\)")) return true;
#endif
    return std::filesystem::is_other(path, ignored);
}

}  // namespace throng::cli

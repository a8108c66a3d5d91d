// The program keeps the names of files as UTF-8.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace throng::cli {

// Use it wherever a name becomes a path. Left to itself, MinGW's path reads a string as Latin-1.
inline std::filesystem::path path_of(std::string_view name) {
    return std::u8string(name.begin(), name.end());
}

}  // namespace throng::cli

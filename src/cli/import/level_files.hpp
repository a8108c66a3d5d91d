// The files that a level is read from. Nothing else of an import reads the disk.
#pragma once

#include <filesystem>
#include <string>

namespace throng::cli {

// The one that the user names.
std::string read_level_file(const std::string& path);

// One that another file names. It may not be a device or a pipe, which might never end.
std::string read_named_file(const std::filesystem::path& path);

bool is_there(const std::filesystem::path& path);

}  // namespace throng::cli

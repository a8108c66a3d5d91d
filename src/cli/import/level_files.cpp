#include "import/level_files.hpp"

#include "files.hpp"
#include "import/limits.hpp"
#include "paths.hpp"

namespace throng::cli {

std::string read_level_file(const std::string& path) { return read_file(path, most_level_bytes); }

std::string read_named_file(const std::filesystem::path& path) {
    if (is_device(path) || path == "-") throw Failure("cannot read " + path.string() + ": it is not a file");
    return read_level_file(path.string());
}

bool is_there(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

}  // namespace throng::cli

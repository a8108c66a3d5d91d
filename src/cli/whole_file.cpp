#include "whole_file.hpp"

#include <filesystem>
#include <system_error>

#include "api.hpp"
#include "files.hpp"
#include "paths.hpp"
#include "temporary_file.hpp"

namespace throng::cli {
namespace {

namespace fs = std::filesystem;

constexpr int most_links = 40;

// The file that a link names need not exist yet.
fs::path followed(fs::path path) {
    std::error_code ignored;
    for (int links = 0; links < most_links && fs::is_symlink(path, ignored); ++links) {
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return path;
}

bool is_stream(const std::string& path) { return path == "-" || is_device(path_of(path)); }

[[noreturn]] void refuse(const std::string& path, const std::error_code& cause) {
    throw Failure("cannot write " + path + ": " + cause.message());
}

}  // namespace

void check_whole_file(const std::string& path) {
    if (path.empty() || is_stream(path)) return;
    std::error_code cause;
    if (!fs::status_known(fs::status(path_of(path), cause))) refuse(path, cause);
    try {
        const TemporaryFile trial(followed(path_of(path)).parent_path());
    } catch (const std::system_error& error) {
        refuse(path, error.code());
    }
}

void write_whole_file(const std::string& path, std::string_view bytes) {
    if (is_stream(path)) {
        OutputFile stream(path);
        stream.write(bytes);
        return stream.close();
    }
    refuse_read_only(path);
    try {
        // Beside the target, since a rename cannot cross file systems.
        const fs::path target = followed(path_of(path));
        TemporaryFile(target.parent_path()).replace(target, bytes);
    } catch (const std::system_error& error) {
        refuse(path, error.code());
    }
}

}  // namespace throng::cli

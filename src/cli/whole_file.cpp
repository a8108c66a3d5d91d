#include "whole_file.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "api.hpp"
#include "files.hpp"

namespace throng::cli {
namespace {

namespace fs = std::filesystem;

constexpr int most_links = 40;

std::error_code last_error() { return {errno, std::generic_category()}; }

// The file that a link names need not exist yet.
fs::path followed(fs::path path) {
    std::error_code ignored;
    for (int links = 0; links < most_links && fs::is_symlink(path, ignored); ++links) {
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return path;
}

// Without this, a power cut could keep the new name and lose the bytes.
bool reaches_disk(std::FILE* file) {
#ifdef _WIN32
    return _commit(_fileno(file)) == 0;
#else
    return fsync(fileno(file)) == 0 || errno == EINVAL;
#endif
}

// Beside the target, since a rename cannot cross file systems. It never opens a file that exists.
std::FILE* create_temporary(const fs::path& target, fs::path& temporary) {
    for (unsigned number = 0;; ++number) {
        temporary = target.parent_path() / (".throng-" + std::to_string(number) + ".tmp");
        std::FILE* file = std::fopen(temporary.string().c_str(), "wbx");
        if (file != nullptr || errno != EEXIST) return file;
    }
}

std::error_code replace(const fs::path& target, std::string_view bytes) {
    fs::path temporary;
    std::FILE* file = create_temporary(target, temporary);
    if (file == nullptr) return last_error();

    std::error_code error;
    std::error_code ignored;
    if (const fs::file_status old = fs::status(target, ignored); fs::exists(old)) {
        fs::permissions(temporary, old.permissions(), ignored);
    }
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    if (!written || std::fflush(file) != 0 || !reaches_disk(file)) error = last_error();
    if (std::fclose(file) != 0 && !error) error = last_error();
    if (!error) fs::rename(temporary, target, error);
    if (error) fs::remove(temporary, ignored);
    return error;
}

}  // namespace

void write_whole_file(const std::string& path, std::string_view bytes) {
    std::error_code ignored;
    if (path == "-" || fs::is_other(path, ignored)) {
        OutputFile stream(path);
        stream.write(bytes);
        return stream.close();
    }
    if (const std::error_code error = replace(followed(path), bytes)) {
        throw Failure("cannot write " + path + ": " + error.message());
    }
}

}  // namespace throng::cli

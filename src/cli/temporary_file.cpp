#include "temporary_file.hpp"

#include <cerrno>
#include <chrono>
#include <system_error>
#include <utility>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

#include "paths.hpp"
#include "signals.hpp"

namespace throng::cli {
namespace {

namespace fs = std::filesystem;

// A file takes the lowest free number, so a gap this long needs more saves than this at once. Trying
// numbers keeps the cost of a save the same however many files the folder has.
constexpr unsigned longest_gap = 256;

[[noreturn]] void throw_errno() { throw std::system_error(errno, std::generic_category()); }

// Throng 1.0 writes .throng-N.tmp and takes no lock, so a save of its would look abandoned under that name.
std::string numbered(const fs::path& folder, unsigned number) {
    return (folder / (".throng-" + std::to_string(number) + ".part")).string();
}

#ifdef _WIN32

// Windows removes no file that is open, which serves as the lock, and renames none either.
constexpr bool renames_open_files = false;

// The runtime that MinGW uses has no "x" among fopen's modes.
std::FILE* create_new(const std::string& path) {
    const int descriptor =
        _open(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
}

bool take_lock(std::FILE* /*file*/, const std::string& /*path*/) { return true; }

// Its age spares one that has been closed and is about to be renamed.
void remove_if_abandoned(const std::string& path) {
    std::error_code ignored;
    const auto a_minute_ago = fs::file_time_type::clock::now() - std::chrono::minutes(1);
    if (fs::last_write_time(path_of(path), ignored) < a_minute_ago) fs::remove(path_of(path), ignored);
}

bool reaches_disk(std::FILE* file) { return _commit(_fileno(file)) == 0; }

#else

constexpr bool renames_open_files = true;

std::FILE* create_new(const std::string& path) { return std::fopen(path.c_str(), "wbx"); }

bool is_still_named(int descriptor, const std::string& path) {
    struct stat opened {};
    struct stat named {};
    return fstat(descriptor, &opened) == 0 && lstat(path.c_str(), &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

// False if another program took the file for abandoned before it was locked. Where a file system has no
// locks, no file is ever taken for abandoned.
bool take_lock(std::FILE* file, const std::string& path) {
    return flock(fileno(file), LOCK_EX) != 0 || is_still_named(fileno(file), path);
}

void remove_if_abandoned(const std::string& path) {
    const int descriptor = open(path.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK);
    if (descriptor < 0) return;
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 && is_still_named(descriptor, path)) unlink(path.c_str());
    close(descriptor);
}

bool reaches_disk(std::FILE* file) { return fsync(fileno(file)) == 0 || errno == EINVAL; }

#endif

void remove_abandoned(const fs::path& folder) {
    std::error_code ignored;
    for (unsigned number = 0, end = longest_gap; number < end; ++number) {
        const std::string path = numbered(folder, number);
        if (!fs::is_regular_file(path_of(path), ignored)) continue;
        remove_if_abandoned(path);
        end = number + 1 + longest_gap;
    }
}

}  // namespace

TemporaryFile::TemporaryFile(const fs::path& folder) {
    remove_abandoned(folder);
    for (unsigned number = 0; file_ == nullptr; ++number) {
        path_ = numbered(folder, number);
        file_ = create_new(path_);
        if (file_ == nullptr && errno != EEXIST) throw_errno();
        if (file_ != nullptr && !take_lock(file_, path_)) std::fclose(std::exchange(file_, nullptr));
    }
    remove_on_signal(path_.c_str());
}

// The name is given up before the lock is, since another program may then take both.
TemporaryFile::~TemporaryFile() {
    remove_on_signal(nullptr);
    if (!renames_open_files && file_ != nullptr) std::fclose(std::exchange(file_, nullptr));
    if (!path_.empty()) std::remove(path_.c_str());
    if (file_ != nullptr) std::fclose(file_);
}

void TemporaryFile::replace(const fs::path& target, std::string_view bytes) {
    std::error_code ignored;
    if (const fs::file_status old = fs::status(target, ignored); fs::exists(old)) {
        fs::permissions(path_of(path_), old.permissions(), ignored);
    }
    // Unless the bytes reach the disk first, a power cut could keep the new name and lose them.
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file_) == bytes.size();
    if (!written || std::fflush(file_) != 0 || !reaches_disk(file_)) throw_errno();
    if (!renames_open_files && std::fclose(std::exchange(file_, nullptr)) != 0) throw_errno();
    remove_on_signal(nullptr);
    fs::rename(path_of(path_), target);
    path_.clear();
}

}  // namespace throng::cli

#include "files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "api.hpp"
#include "paths.hpp"

namespace throng::cli {
namespace {

namespace fs = std::filesystem;

std::string last_cause() { return std::generic_category().message(errno); }

struct Close {
    void operator()(std::FILE* file) const {
        if (file != stdin) std::fclose(file);
    }
};

// Devices such as /dev/null may be named twice.
bool is_same_file(const fs::path& first, const fs::path& second) {
    std::error_code ignored;
    if (is_device(first)) return false;
    if (fs::exists(first, ignored))
        return fs::is_regular_file(first, ignored) && fs::equivalent(first, second, ignored);
    return fs::weakly_canonical(fs::absolute(first), ignored) ==
           fs::weakly_canonical(fs::absolute(second), ignored);
}

void check_place(const std::string& path) {
    std::error_code ignored;
    if (fs::is_directory(path_of(path), ignored)) throw Failure("cannot write " + path + ": it is a folder");
    const fs::path folder = path_of(path).parent_path();
    if (!folder.empty() && !fs::is_directory(folder, ignored)) {
        throw Failure("cannot write " + path + ": there is no folder " + folder.string());
    }
}

void check_apart(const Output& first, const Output& second) {
    if (first.path.empty()) return;
    if (first.path != "-" && second.path != "-") {
        if (is_same_file(path_of(first.path), path_of(second.path)))
            throw Failure("cannot write " + second.path + ": it is named for two outputs");
    } else if (first.path == second.path && !(first.shares && second.shares)) {
        throw Failure(std::string(first.option) + " and " + std::string(second.option) +
                      " cannot share standard output");
    }
}

}  // namespace

std::string read_file(const std::string& path, uint64_t most_bytes) {
    const auto refuse_size = [&] {
        throw Failure("cannot read " + path + ": it is larger than the limit of " +
                      std::to_string(most_bytes >> 20U) + " MiB");
    };
    const std::unique_ptr<std::FILE, Close> file(path == "-" ? stdin : std::fopen(path.c_str(), "rb"));
    if (!file) throw Failure("cannot read " + path + ": " + last_cause());

    std::string bytes;
    std::error_code has_no_size;
    if (const uintmax_t size = fs::file_size(path_of(path), has_no_size); !has_no_size) {
        if (size > most_bytes) refuse_size();
        bytes.reserve(static_cast<size_t>(size));
    }
    std::array<char, 16384> part{};
    while (const size_t length = std::fread(part.data(), 1, part.size(), file.get())) {
        if (bytes.size() + length > most_bytes) refuse_size();
        bytes.append(part.data(), length);
    }
    if (std::ferror(file.get()) != 0) throw Failure("cannot read " + path + ": " + last_cause());
    return bytes;
}

void refuse_read_only(const std::string& path) {
    constexpr fs::perms any_write = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    constexpr int write_access = 2;  // W_OK, which Windows does not name
    std::error_code ignored;
    const fs::file_status status = fs::status(path_of(path), ignored);
    if (!fs::is_regular_file(status)) return;
    if ((status.permissions() & any_write) == fs::perms::none || access(path.c_str(), write_access) != 0) {
        throw Failure("cannot write " + path + ": it is read-only");
    }
}

void check_outputs(const std::string& input, const std::vector<Output>& outputs) {
    std::error_code ignored;
    for (auto output = outputs.begin(); output != outputs.end(); ++output) {
        const std::string& path = output->path;
        if (path.empty()) continue;
        if (path != "-") {
            check_place(path);
            refuse_read_only(path);
            if (fs::exists(path_of(input), ignored) && is_same_file(path_of(input), path_of(path)))
                throw Failure("cannot write " + path + ": it is the input");
        }
        for (auto earlier = outputs.begin(); earlier != output; ++earlier) check_apart(*earlier, *output);
    }
}

bool takes_standard_output(const std::vector<Output>& outputs) {
    return std::any_of(outputs.begin(), outputs.end(),
                       [](const Output& output) { return output.path == "-"; });
}

OutputFile::OutputFile(const std::string& path)
    : name_(path == "-" ? "standard output" : path),
      file_(path == "-" ? stdout : std::fopen(path.c_str(), "wb")) {
    if (file_ == nullptr) fail();
}

OutputFile::~OutputFile() {
    if (file_ != nullptr && file_ != stdout) std::fclose(file_);
}

void OutputFile::write(std::string_view bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail();
}

void OutputFile::flush() {
    if (std::fflush(file_) != 0) fail();
}

void OutputFile::close() {
    flush();
    std::FILE* file = std::exchange(file_, nullptr);
    if (file != stdout && std::fclose(file) != 0) fail();
}

void OutputFile::fail() const { throw Failure("cannot write " + name_ + ": " + last_cause()); }

void print(std::string_view text) {
    OutputFile out("-");
    out.write(text);
    out.close();
}

}  // namespace throng::cli

// A file that either takes another's place or is removed.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace throng::cli {

// It is called .throng-N.part, and is locked while it is in use. A signal that ends the program removes it.
// After SIGKILL or a power cut, the next one made in that folder does. Failures throw std::system_error.
class TemporaryFile {
public:
    explicit TemporaryFile(const std::filesystem::path& folder);
    ~TemporaryFile();
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;

    // Gives it the target's permissions, these bytes, and then the target's name. Call it once.
    void replace(const std::filesystem::path& target, std::string_view bytes);

private:
    std::string path_;  // empty once it has been renamed
    std::FILE* file_ = nullptr;
};

}  // namespace throng::cli

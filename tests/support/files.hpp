// Files that tests read and write.
#pragma once

#include <string>
#include <string_view>

namespace test {

// From the root of the repository: source_path("data/tables.json").
std::string source_path(std::string_view relative);
// From the root of the build: build_path("throng").
std::string build_path(std::string_view relative);

// Both throw if they fail.
std::string read_file(const std::string& path);
void write_file(const std::string& path, std::string_view bytes);

// A new, empty folder that is removed with this object.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    [[nodiscard]] std::string path(std::string_view name = "") const;

private:
    std::string folder_;
};

}  // namespace test

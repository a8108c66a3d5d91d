#include "support/files.hpp"

#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace test {

std::string source_path(std::string_view relative) { return THRONG_SOURCE_DIR "/" + std::string(relative); }
std::string build_path(std::string_view relative) { return THRONG_BINARY_DIR "/" + std::string(relative); }

std::string read_file(const std::string& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path);
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

void write_file(const std::string& path, std::string_view bytes) {
    std::ofstream file(path, std::ios::binary);
    if (!(file << bytes).flush()) throw std::runtime_error("cannot write " + path);
}

Scratch::Scratch() {
    int number = 0;
    do {
        folder_ = build_path("tests/scratch-" + std::to_string(++number));
    } while (!std::filesystem::create_directory(folder_));
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::path(std::string_view name) const { return folder_ + "/" + std::string(name); }

}  // namespace test

// Files whose every failure is a Failure that names the path and the cause. "-" is standard input or output.
#pragma once

#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

namespace throng::cli {

// One that is larger than `most_bytes` is refused without being read.
std::string read_file(const std::string& path, uint64_t most_bytes);

// Refuses a file that this user may not write, or that nobody may, which the system lets root write.
void refuse_read_only(const std::string& path);

// Refuses outputs that would overwrite the input, each other or a read-only file, or that have no folder,
// before any is opened. Empty paths are passed over.
void check_outputs(const std::string& input, const std::vector<std::string>& outputs);

class OutputFile {
public:
    explicit OutputFile(const std::string& path);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    void write(std::string_view bytes);
    void flush();
    // Only this tells whether the last bytes were written.
    void close();

private:
    [[noreturn]] void fail() const;

    std::string name_;
    std::FILE* file_;
};

// To standard output, at once.
void print(std::string_view text);

}  // namespace throng::cli

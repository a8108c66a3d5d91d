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

struct Output {
    std::string_view option;
    std::string path;     // empty if it was not asked for
    bool shares = false;  // it is lines of JSON that a reader can tell from those of another such output
};

// What --json prints.
inline Output json_output(bool is_asked_for) { return {"--json", is_asked_for ? "-" : "", true}; }

// Refuses outputs that would overwrite the input, each other or a read-only file, that have no folder, or
// that would garble each other on standard output, before any is opened.
void check_outputs(const std::string& input, const std::vector<Output>& outputs);

bool takes_standard_output(const std::vector<Output>& outputs);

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

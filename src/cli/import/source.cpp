#include "import/source.hpp"

#include "files.hpp"
#include "import/limits.hpp"
#include "paths.hpp"

namespace throng::cli {

std::string unmarked(std::string bytes) {
    constexpr std::string_view mark = "\xef\xbb\xbf";
    if (bytes.starts_with(mark)) bytes.erase(0, mark.size());
    return bytes;
}

std::string read_named_file(const std::filesystem::path& path) {
    if (is_device(path) || path == "-") throw Failure("cannot read " + path.string() + ": it is not a file");
    return read_file(path.string(), most_level_bytes);
}

void check_nesting(std::string_view json) {
    int64_t depth = 0;
    bool is_quoted = false;
    for (size_t place = 0; place < json.size(); ++place) {
        const char letter = json[place];
        if (letter == '"') is_quoted = !is_quoted;
        if (letter == '\\') ++place;
        if (is_quoted) continue;
        if (letter == '[' || letter == '{') check_limit(++depth, most_nesting, "levels of nesting");
        if (letter == ']' || letter == '}') --depth;
    }
}

}  // namespace throng::cli

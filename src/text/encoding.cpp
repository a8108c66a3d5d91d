#include "text/encoding.hpp"

#include "text/unicode.hpp"

namespace throng {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

struct Encoding {
    size_t width = 1;  // of a code unit, in bytes
    bool big_endian = false;
};

// JSON starts with an ASCII character, so without a mark the zero bytes tell.
Encoding encoding_of(std::string_view bytes) {
    if (bytes.size() < 2) return {};
    if (bytes.size() >= 4 && bytes.starts_with("\0\0"sv)) return {4, true};
    if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0)) {
        return {bytes.substr(2, 2) == "\0\0"sv ? 4U : 2U, false};
    }
    if (bytes.starts_with("\xFE\xFF") || bytes[0] == 0) return {2, true};
    return {};
}

char32_t take_unit(std::string_view& bytes, Encoding encoding) {
    char32_t unit = 0;
    for (size_t i = 0; i < encoding.width; ++i) {
        unit = unit << 8U | static_cast<uint8_t>(bytes[encoding.big_endian ? i : encoding.width - 1 - i]);
    }
    bytes.remove_prefix(encoding.width);
    return unit;
}

std::string from_wide(std::string_view bytes, Encoding encoding) {
    std::string text;
    const auto broken = [&] {
        return error_at(text, text.size(),
                        "the text looks like UTF-" + std::to_string(encoding.width * 8) +
                            ", but breaks off or is damaged");
    };
    while (!bytes.empty()) {
        if (bytes.size() < encoding.width) throw broken();
        const char32_t unit = take_unit(bytes, encoding);
        const bool is_pair = is_high_surrogate(unit) && bytes.size() >= encoding.width;
        const bool is_character = is_pair ? append_surrogate_pair(text, unit, take_unit(bytes, encoding))
                                          : append_code_point(text, unit);
        if (!is_character) throw broken();
    }
    return text;
}

}  // namespace

std::string_view to_utf8(std::string_view bytes, std::string& storage) {
    std::string_view text = bytes;
    if (const Encoding encoding = encoding_of(bytes); encoding.width > 1) {
        storage = from_wide(bytes, encoding);
        text = storage;
    }
    if (text.starts_with(utf8_mark)) text.remove_prefix(utf8_mark.size());
    return text;
}

std::string place_in(std::string_view text, size_t offset) {
    size_t line = 1;
    size_t column = 1;
    for (size_t i = 0; i < offset && i < text.size(); ++i) {
        if (ends_line(text, i)) {
            ++line;
            column = 1;
        } else if ((static_cast<uint8_t>(text[i]) & 0xC0U) != 0x80) {
            ++column;
        }
    }
    return "line " + std::to_string(line) + ", column " + std::to_string(column);
}

Error error_at(std::string_view text, size_t offset, const std::string& problem, Fault fault) {
    return {fault, place_in(text, offset) + ": " + problem};
}

}  // namespace throng

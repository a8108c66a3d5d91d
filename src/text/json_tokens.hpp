// Finds where each token of JSON text lies, between white space and comments. It judges no grammar.
#pragma once

#include <cstdint>
#include <string_view>

namespace throng {

struct JsonToken {
    // The kinds that start a value come first.
    enum class Kind : uint8_t {
        open_list,
        open_object,
        string,   // with its quotes; it runs to the end of the text if it has no closing one
        number,   // a run of the characters of numbers, which may be malformed
        literal,  // true, false or null
        close_list,
        close_object,
        comma,
        colon,
        stray,  // one byte that starts no token
        end,
    };

    Kind kind = Kind::end;
    size_t at = 0;  // in bytes
    std::string_view text;

    [[nodiscard]] bool is(Kind other) const { return kind == other; }
    [[nodiscard]] bool starts_value() const { return kind <= Kind::literal; }
    [[nodiscard]] bool opens() const { return is(Kind::open_list) || is(Kind::open_object); }
    [[nodiscard]] bool closes() const { return is(Kind::close_list) || is(Kind::close_object); }
    [[nodiscard]] bool ends_value() const { return closes() || (starts_value() && !opens()); }
    [[nodiscard]] std::string_view between_quotes() const { return text.substr(1, text.size() - 2); }
};

class JsonTokens {
public:
    explicit JsonTokens(std::string_view text) : text_(text) {}

    // Throws Error (bad_input) at a NUL byte, or at a comment that never ends.
    JsonToken next();

private:
    [[nodiscard]] size_t ignorable_length() const;
    [[nodiscard]] size_t string_length() const;
    [[nodiscard]] size_t number_length() const;
    JsonToken take(JsonToken::Kind kind, size_t length);

    std::string_view text_;
    size_t at_ = 0;
};

}  // namespace throng

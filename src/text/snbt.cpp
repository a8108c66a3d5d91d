#include "text/snbt.hpp"

#include <algorithm>

#include "text/encoding.hpp"
#include "text/limits.hpp"
#include "text/spelling.hpp"

namespace throng {
namespace {

constexpr size_t no_position = std::string_view::npos;
constexpr std::string_view hex_digits = "0123456789abcdef";

bool is_one_of(char c, std::string_view set) { return set.find(c) != no_position; }
bool is_space(char c) { return is_one_of(c, " \t\r\n\f\v"); }
bool is_bare(char c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
           is_one_of(c, "_.+-/");
}

std::optional<uint32_t> parse_hex(std::string_view digits) {
    if (digits.empty() || digits.size() > 8) return std::nullopt;
    uint32_t value = 0;
    for (const char c : lower_case(digits)) {
        if (!is_one_of(c, hex_digits)) return std::nullopt;
        value = value * 16 + static_cast<uint32_t>(hex_digits.find(c));
    }
    return value;
}

class Parser {
public:
    Parser(std::string_view text, size_t start, size_t spare_levels)
        : text_(text), at_(start), most_levels_(limits::nesting + spare_levels) {}

    Snbt document() {
        skip_space();
        if (at_end()) expected("{");
        Snbt root;
        if (peek() == '{') {
            read_value(root, 0);
        } else {
            root.value_at = at_;
            read_items(root, '\0', 1);
        }
        skip_space();
        if (!at_end()) expected("the end of the text");
        return root;
    }

private:
    [[nodiscard]] bool at_end() const { return at_ >= text_.size(); }
    [[nodiscard]] char peek(size_t ahead = 0) const {
        return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
    }

    void skip_space() {
        for (;;) {
            const bool no_break = peek() == '\xC2' && peek(1) == '\xA0';
            if (!no_break && !is_space(peek())) return;
            at_ += no_break ? 2 : 1;
        }
    }

    bool take(char c) {
        skip_space();
        if (at_end() || peek() != c) return false;
        ++at_;
        return true;
    }

    [[noreturn]] void expected(const std::string& what) const {
        const std::string_view next = text_.substr(std::min(at_, text_.size()), 16);
        const std::string found =
            at_end() ? "the text ends" : "found " + in_quotes(next.substr(0, valid_utf8_length(next)));
        throw snbt_error(text_, at_, "expected " + what + ", but " + found);
    }

    void read_value(Snbt& value, size_t depth) {
        skip_space();
        value.value_at = at_;
        if (peek() == '{' || peek() == '[') {
            read_container(value, depth + 1);
        } else if (peek() == '"' || peek() == '\'') {
            value.type = Snbt::Type::quoted;
            value.text = read_quoted();
        } else {
            if (!is_bare(peek())) expected("a value");
            while (is_bare(peek()) || (peek() == ':' && is_bare(peek(1)))) ++at_;
            value.type = Snbt::Type::bare;
            value.text = text_.substr(value.value_at, at_ - value.value_at);
        }
        value.end = at_;
    }

    void read_container(Snbt& value, size_t depth) {
        if (depth > most_levels_) {
            throw snbt_error(
                text_, at_, "nesting deeper than the limit of " + std::to_string(limits::nesting) + " levels",
                Fault::over_limit);
        }
        const char close = peek() == '{' ? '}' : ']';
        ++at_;
        if (close == ']') {
            value.type = Snbt::Type::list;
            skip_array_type();
        }
        read_items(value, close, depth);
        if (!take(close)) expected(std::string("a comma or ") + close);
    }

    // The "I;" of [I; 1, 2].
    void skip_array_type() {
        skip_space();
        const size_t start = at_;
        if (!is_one_of(peek(), "BILbil")) return;
        ++at_;
        if (!take(';')) at_ = start;
    }

    void read_items(Snbt& parent, char close, size_t depth) {
        do {
            skip_space();
            if (peek() == close) return;
            Snbt& item = parent.items.emplace_back();
            item.entry_at = at_;
            if (parent.type == Snbt::Type::compound) {
                item.key = read_key();
                if (!take(':')) expected("a colon after the key " + in_quotes(item.key));
            }
            read_value(item, depth);
        } while (take(','));
    }

    std::string read_key() {
        if (peek() == '"' || peek() == '\'') return read_quoted();
        if (!is_bare(peek())) expected("a key");
        const size_t start = at_;
        while (is_bare(peek())) ++at_;
        at_ += namespaced_rest();
        return std::string(text_.substr(start, at_ - start));
    }

    // In `betterdogs:wolf_data: {` the first colon is part of the key. In `treat:minecraft:bone` it is not.
    [[nodiscard]] size_t namespaced_rest() const {
        if (peek() != ':') return 0;
        size_t length = 1;
        while (is_bare(peek(length))) ++length;
        size_t colon = length;
        while (is_space(peek(colon))) ++colon;
        const bool starts_value =
            !is_bare(peek(colon + 1)) || (peek(colon + 1) >= '-' && peek(colon + 1) <= '9');
        return length > 1 && peek(colon) == ':' && starts_value ? length : 0;
    }

    std::string read_quoted() {
        const size_t start = at_;
        const char quote = text_[at_++];
        std::string text;
        while (!at_end() && peek() != quote) {
            if (peek() == '\\' && at_ + 1 < text_.size()) {
                read_escape(text);
            } else {
                text += text_[at_++];
            }
        }
        if (at_end())
            throw snbt_error(text_, start,
                             std::string("this string never ends; expected a closing ") + quote);
        ++at_;
        return text;
    }

    void read_escape(std::string& text) {
        constexpr std::string_view letters = "\\\"'/bfnrst";
        constexpr std::string_view meanings = "\\\"'/\b\f\n\r \t";
        const size_t start = at_;
        if (const size_t simple = letters.find(peek(1)); simple != no_position) {
            at_ += 2;
            text += meanings[simple];
            return;
        }
        const char32_t code = read_hex_escape();
        const bool is_pair = is_high_surrogate(code) && peek() == '\\' && peek(1) == 'u';
        const bool is_character =
            is_pair ? append_surrogate_pair(text, code, read_hex_escape()) : append_code_point(text, code);
        if (!is_character) throw snbt_error(text_, start, "this escape is not a character");
    }

    // \xHH, \uHHHH or \UHHHHHHHH
    uint32_t read_hex_escape() {
        const size_t size = std::string_view("xuU").find(peek(1));
        const size_t length = size == no_position ? 0 : size_t{2} << size;
        const std::string_view digits = text_.substr(at_ + 2, length);
        const std::optional<uint32_t> code = digits.size() == length ? parse_hex(digits) : std::nullopt;
        if (!code) expected(R"(an escape such as \\, \", \n or \u00e9)");
        at_ += 2 + length;
        return *code;
    }

    std::string_view text_;
    size_t at_;
    size_t most_levels_;
};

}  // namespace

std::optional<Decimal> Snbt::number() const {
    if (type != Type::bare) return std::nullopt;
    std::string word = lower_case(text);
    if (word == "true" || word == "false") return decimal_of(word == "true" ? 1 : 0);
    std::erase(word, '_');
    if (word.starts_with("0x")) {
        const std::optional<uint32_t> value = parse_hex(std::string_view(word).substr(2));
        return value ? std::optional(decimal_of(*value)) : std::nullopt;
    }
    if (!word.empty() && is_one_of(word.back(), "bsilfd")) {
        word.pop_back();
        if (!word.empty() && is_one_of(word.back(), "su")) word.pop_back();  // signed or unsigned
    }
    return parse_decimal(word);
}

Snbt parse_snbt(std::string_view text, size_t start, size_t spare_levels) {
    if (const size_t good = std::min(valid_utf8_length(text), text.find('\0')); good < text.size()) {
        throw snbt_error(text, good, "expected UTF-8 text with no NUL byte");
    }
    return Parser(text, start, spare_levels).document();
}

Error snbt_error(std::string_view text, size_t offset, const std::string& problem, Fault fault) {
    return {fault,
            "SNBT at " + place_in(text, offset) + " (position " + std::to_string(offset) + "): " + problem};
}

std::string snbt_string(std::string_view text) {
    std::string out = "\"";
    for (const char c : text) {
        const auto byte = static_cast<uint8_t>(c);
        if (byte < 0x20) {
            out += {'\\', 'u', '0', '0', hex_digits[byte >> 4U], hex_digits[byte & 15U]};
            continue;
        }
        if (c == '"' || c == '\\') out += '\\';
        out += c;
    }
    return out + '"';
}

}  // namespace throng

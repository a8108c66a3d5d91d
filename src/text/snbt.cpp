#include "text/snbt.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <set>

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

// All of the text, which has no sign. libc++'s from_chars would bring in libm for a base other than 10.
template <class Unsigned>
std::optional<Unsigned> parse_digits(std::string_view digits, int base) {
    if (digits.empty()) return std::nullopt;
    const auto radix = static_cast<Unsigned>(base);
    Unsigned value = 0;
    for (const char c : lower_case(digits)) {
        const auto digit = static_cast<Unsigned>(hex_digits.find(c));
        if (digit >= radix || value > (std::numeric_limits<Unsigned>::max() - digit) / radix)
            return std::nullopt;
        value = value * radix + digit;
    }
    return value;
}

std::optional<uint32_t> parse_hex(std::string_view digits) {
    return digits.size() <= 8 ? parse_digits<uint32_t>(digits, 16) : std::nullopt;
}

// In lower case, and without the underscores that may part its digits.
std::string numeral_of(std::string_view text) {
    std::string word = lower_case(text);
    std::erase(word, '_');
    return word;
}

struct IntegerType {
    unsigned bits = 32;
    bool is_unsigned = false;
};

// Takes a suffix such as "l" or "ub" off the digits. With none, only a decimal is signed.
IntegerType take_integer_type(std::string_view& digits, int base) {
    IntegerType type{.is_unsigned = base != 10};
    const size_t width = digits.empty() ? no_position : std::string_view("bsil").find(digits.back());
    if (width == no_position) return type;
    const char sign = digits.size() > 1 ? digits[digits.size() - 2] : '\0';
    const bool has_sign = is_one_of(sign, "su");
    // In hex, a "b" alone is a digit.
    if (base == 16 && width == 0 && !has_sign) return type;
    digits.remove_suffix(has_sign ? 2 : 1);
    return {8U << width, has_sign ? sign == 'u' : type.is_unsigned};
}

// One that is too large for its type keeps its value.
std::optional<Decimal> parse_integer(std::string_view word) {
    const bool is_negative = word.starts_with('-');
    if (is_negative || word.starts_with('+')) word.remove_prefix(1);
    const int base = word.starts_with("0x") ? 16 : (word.starts_with("0b") && word.size() > 2 ? 2 : 10);
    if (base != 10) word.remove_prefix(2);
    const IntegerType type = take_integer_type(word, base);
    const std::optional<uint64_t> size = parse_digits<uint64_t>(word, base);
    if (!size) return std::nullopt;
    const uint64_t all_ones = UINT64_MAX >> (64 - type.bits);
    const bool wraps = type.is_unsigned && !is_negative && *size > all_ones / 2 && *size <= all_ones;
    const auto amount = static_cast<double>(wraps ? all_ones - *size + 1 : *size);
    return decimal_of(wraps || is_negative ? 0 - amount : amount);
}

// Five groups of hex digits. The game takes groups that are short.
bool is_uuid(std::string_view text) {
    constexpr size_t longest = 36;
    if (text.size() > longest) return false;
    for (int group = 0; group < 4; ++group) {
        const size_t dash = text.find('-');
        if (dash == no_position || !parse_digits<uint64_t>(text.substr(0, dash), 16)) return false;
        text.remove_prefix(dash + 1);
    }
    return parse_digits<uint64_t>(text, 16).has_value();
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
            value.text = read_quoted(value.has_named_escape);
        } else {
            if (!is_bare(peek())) expected("a value");
            while (is_bare(peek()) || (peek() == ':' && is_bare(peek(1)))) ++at_;
            value.type = Snbt::Type::bare;
            value.text = text_.substr(value.value_at, at_ - value.value_at);
        }
        value.end = at_;
        if (value.type == Snbt::Type::bare && take('(')) read_operation(value, depth + 1);
    }

    void check_depth(size_t depth) const {
        if (depth <= most_levels_) return;
        throw snbt_error(text_, at_,
                         "nesting deeper than the limit of " + std::to_string(limits::nesting) + " levels",
                         Fault::over_limit);
    }

    // What follows "bool(" or "uuid(".
    void read_operation(Snbt& call, size_t depth) {
        constexpr std::array<std::string_view, 2> names{"bool", "uuid"};
        if (std::find(names.begin(), names.end(), call.text) == names.end())
            throw snbt_error(text_, call.value_at, unknown_word("operation", call.text, names));
        check_depth(depth);
        call.type = Snbt::Type::operation;
        Snbt& argument = call.items.emplace_back();
        read_value(argument, depth);
        if (call.text == "bool" && !argument.number())
            throw snbt_error(text_, argument.value_at, "bool() takes a number, true or false");
        if (call.text == "uuid" && !is_uuid(argument.text))
            throw snbt_error(text_, argument.value_at,
                             "uuid() takes five groups of hex digits, joined by dashes");
        take(',');
        if (!take(')')) expected("a closing )");
        call.end = at_;
    }

    void read_container(Snbt& value, size_t depth) {
        check_depth(depth);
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
                item.key = read_key(item.key_has_named_escape);
                if (!take(':')) expected("a colon after the key " + in_quotes(item.key));
            }
            read_value(item, depth);
        } while (take(','));
    }

    std::string read_key(bool& has_named_escape) {
        if (peek() == '"' || peek() == '\'') return read_quoted(has_named_escape);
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

    std::string read_quoted(bool& has_named_escape) {
        const size_t start = at_;
        const char quote = text_[at_++];
        std::string text;
        while (!at_end() && peek() != quote) {
            if (peek() == '\\' && peek(1) == 'N') {
                text += read_named_escape();
                has_named_escape = true;
            } else if (peek() == '\\' && at_ + 1 < text_.size()) {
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

    // \N{SNOWMAN}, as it is written.
    std::string_view read_named_escape() {
        constexpr size_t name_at = 3;
        size_t end = name_at;
        while (peek(end) == ' ' || (is_bare(peek(end)) && !is_one_of(peek(end), "_.+/"))) ++end;
        if (peek(2) != '{' || end == name_at || peek(end) != '}')
            expected(R"(a character's name, as in \N{SNOWMAN})");
        const std::string_view escape = text_.substr(at_, end + 1);
        at_ += escape.size();
        return escape;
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
    if (type == Type::operation && text == "bool")
        return decimal_of(items[0].number().value_or(Decimal{}).value != 0 ? 1 : 0);
    const std::optional<Decimal> integer =
        type == Type::bare ? parse_integer(numeral_of(text)) : std::nullopt;
    return integer ? integer : face_value();
}

std::optional<Decimal> Snbt::face_value() const {
    if (type != Type::bare) return std::nullopt;
    if (const std::string word = lower_case(text); word == "true" || word == "false")
        return decimal_of(word == "true" ? 1 : 0);
    std::string word = numeral_of(text);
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

std::vector<const Snbt*> Snbt::standing_items() const {
    std::vector<const Snbt*> standing;
    std::set<std::string_view> later_keys;
    std::for_each(items.rbegin(), items.rend(), [&](const Snbt& item) {
        if (type != Type::compound || later_keys.insert(item.key).second) standing.push_back(&item);
    });
    std::reverse(standing.begin(), standing.end());
    return standing;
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

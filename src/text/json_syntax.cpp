// The only file of the library that includes nlohmann/json.
#include "text/json_syntax.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "text/encoding.hpp"
#include "text/spelling.hpp"

namespace throng {
namespace {

using TokenKind = JsonToken::Kind;

// Strict JSON with every token where it was. Comments and trailing commas become spaces. Each number
// becomes 0, because nlohmann/json would read a fraction in the host's locale.
std::string strict_copy(std::string_view text) {
    std::string strict(text.size(), ' ');
    JsonTokens tokens(text);
    JsonToken previous;
    bool may_trail = false;  // `previous` is a comma that follows a value
    for (JsonToken token = tokens.next(); !token.is(TokenKind::end); token = tokens.next()) {
        if (token.is(TokenKind::number)) {
            strict[token.at] = '0';
        } else {
            token.text.copy(&strict[token.at], token.text.size());
        }
        if (token.closes() && may_trail) strict[previous.at] = ' ';
        may_trail = token.is(TokenKind::comma) && previous.ends_value();
        previous = token;
    }
    return strict;
}

// parse_decimal also takes "01", "1." and "-.5", which JSON does not.
bool has_json_digits(std::string_view number) {
    if (number.starts_with('-')) number.remove_prefix(1);
    const auto is_digit_at = [number](size_t at) {
        return at < number.size() && number[at] >= '0' && number[at] <= '9';
    };
    const size_t point = number.find('.');
    const bool has_leading_zero = number.starts_with('0') && is_digit_at(1);
    return is_digit_at(0) && !has_leading_zero && (point == std::string_view::npos || is_digit_at(point + 1));
}

// What may come after the tokens that it has been given, which must be a good start of JSON.
class Expectation {
public:
    void pass(const JsonToken& token) {
        const bool was_key = due_ == Due::key && token.is(TokenKind::string);
        if (token.opens()) in_object_.push_back(token.is(TokenKind::open_object));
        if (token.closes() && !in_object_.empty()) in_object_.pop_back();
        if (token.ends_value()) {
            due_ = was_key ? Due::colon : Due::separator;
        } else {
            const bool starts_member =
                !token.is(TokenKind::colon) && !in_object_.empty() && in_object_.back();
            due_ = starts_member ? Due::key : Due::value;
        }
    }

    [[nodiscard]] bool allows_string() const { return due_ == Due::key || due_ == Due::value; }
    [[nodiscard]] bool allows_comma() const { return due_ == Due::separator && !in_object_.empty(); }

    [[nodiscard]] std::string text() const {
        if (due_ == Due::value)
            return "expected a number, true, false, null, {, [ or text in straight double quotes";
        if (due_ == Due::key) return "expected a key in straight double quotes";
        if (due_ == Due::colon) return "expected ':'";
        if (in_object_.empty()) return "expected the text to end";
        return in_object_.back() ? "expected '}' or a comma" : "expected ']' or a comma";
    }

private:
    enum class Due : uint8_t { value, key, colon, separator };

    Due due_ = Due::value;
    std::vector<bool> in_object_;  // for each bracket that is open
};

Error string_error(std::string_view text, const JsonToken& string, size_t stop) {
    if (stop >= text.size()) return error_at(text, string.at, "this text never ends; expected a closing \"");
    if (text[stop] == '\n' || text[stop] == '\r') {
        return error_at(text, stop,
                        R"(the line ends inside quotes; expected a closing ", or \n for a line break)");
    }
    if (static_cast<uint8_t>(text[stop]) < 0x20) {
        return error_at(text, stop,
                        R"(a control character in quotes must be an escape, such as \t or \u001b)");
    }
    return error_at(text, stop, R"(expected an escape such as \\, \", \n, \u00e9 or the pair \ud83d\udc3a)");
}

// `stop` is the last byte that the parser read, or the size of the text if it ran out. The first mistake may
// come before it, in a number or a comma that strict_copy hid.
Error syntax_error(std::string_view text, size_t stop) {
    Expectation expected;
    JsonTokens tokens(text);
    JsonToken token = tokens.next();
    for (; token.at + token.text.size() <= stop && !token.is(TokenKind::end); token = tokens.next()) {
        const bool is_last = token.at + token.text.size() == text.size();
        const bool is_unclosed =
            is_last && token.is(TokenKind::string) && !nlohmann::json::accept(token.text);
        const bool is_misplaced_comma = token.is(TokenKind::comma) && !expected.allows_comma();
        if (is_unclosed || is_misplaced_comma || token.is(TokenKind::stray)) break;
        if (token.is(TokenKind::number)) number_value(text, token);  // throws if it is malformed
        expected.pass(token);
    }
    if (token.is(TokenKind::end))
        return error_at(text, token.at, "the text ends too soon: " + expected.text());
    if (token.is(TokenKind::string) && expected.allows_string()) return string_error(text, token, stop);
    return error_at(text, token.at, expected.text());
}

}  // namespace

void check_json_syntax(std::string_view text) {
    const std::string strict = strict_copy(text);
    if (const size_t good = valid_utf8_length(strict); good < strict.size()) {
        throw error_at(text, good, "this is not UTF-8; save the file as UTF-8 or UTF-16");
    }
    if (trimmed(strict).empty()) throw error_at(text, 0, "the text is empty; expected JSON, such as {}");
    const auto keep_nothing = [](int /*depth*/, nlohmann::json::parse_event_t /*event*/,
                                 nlohmann::json& /*value*/) { return false; };
    try {
        const nlohmann::json nothing = nlohmann::json::parse(std::string_view(strict), keep_nothing);
    } catch (const nlohmann::json::parse_error& error) {
        throw syntax_error(text, std::max(error.byte, size_t{1}) - 1);
    }
}

Decimal number_value(std::string_view text, const JsonToken& token) {
    const std::optional<Decimal> number = parse_decimal(token.text);
    if (!number || !has_json_digits(token.text)) {
        throw error_at(text, token.at,
                       "expected a number such as 12, 0.5 or -1e3, but got " + printable(token.text));
    }
    // NOLINTNEXTLINE(misc-redundant-expression): infinity less itself is not 0
    if (number->value - number->value != 0) throw error_at(text, token.at, "this number is too large");
    return *number;
}

std::string string_value(const JsonToken& token) {
    if (token.text.find('\\') == std::string_view::npos) return std::string(token.between_quotes());
    return nlohmann::json::parse(token.text).get<std::string>();
}

}  // namespace throng

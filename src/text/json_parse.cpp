// The only file that includes nlohmann/json, whose parser feeds a Json tree.
#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>

#include "text/encoding.hpp"
#include "text/limits.hpp"
#include "text/mistake.hpp"
#include "text/spelling.hpp"

namespace throng {
namespace {

constexpr size_t nowhere = std::string_view::npos;
constexpr const char* too_large = "this number is too large";

Error error_at(std::string_view text, size_t offset, const std::string& problem,
               Fault fault = Fault::bad_input) {
    return {fault, place_in(text, offset) + ": " + problem};
}

size_t end_of_string(std::string_view text, size_t quote) {
    size_t at = quote + 1;
    while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
    return at;
}

// How many bytes at `at` are a comment, or a space that JSON does not know.
size_t ignorable_length(std::string_view text, size_t at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("//")) return std::min(rest.find_first_of("\r\n"), rest.size());
    if (rest.starts_with("/*")) {
        const size_t end = rest.find("*/", 2);
        if (end == nowhere) throw error_at(text, at, "this comment never ends; expected */");
        return end + 2;
    }
    if (rest.starts_with("\xC2\xA0")) return 2;                                          // no-break space
    if (rest.starts_with("\xEF\xBB\xBF") || rest.starts_with("\xE2\x80\x8B")) return 3;  // zero-width spaces
    return 0;
}

// Strict JSON with every byte where it was: comments and trailing commas become spaces.
std::string strict_copy(std::string_view text) {
    std::string strict(text);
    size_t comma = nowhere;  // one that follows a value, with nothing after it yet
    char previous = ',';
    for (size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == ' ' || c == '\n' || c == '\r' || c == '\t') continue;
        if (c == '\0') throw error_at(text, at, "unexpected NUL byte; is this a JSON file?");
        if (const size_t length = c == '/' || (c & 0x80) != 0 ? ignorable_length(text, at) : 0; length > 0) {
            strict.replace(at, length, length, ' ');
            at += length - 1;
            continue;
        }
        if ((c == ']' || c == '}') && comma != nowhere) strict[comma] = ' ';
        comma = c == ',' && std::string_view("[{,:").find(previous) == nowhere ? at : nowhere;
        previous = c;
        if (c == '"') at = end_of_string(text, at);
    }
    return strict;
}

// Walks the text for the parser, and tells the builder how far it has got.
struct Cursor {
    // NOLINTBEGIN(readability-identifier-naming)
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    const char* at;
    size_t* bytes_read;

    reference operator*() const { return *at; }
    Cursor& operator++() {
        ++at;
        ++*bytes_read;
        return *this;
    }
    bool operator==(const Cursor&) const = default;
};

}  // namespace
}  // namespace throng

// The lexer would ask the locale for its decimal point, and give each fraction to strtod. With a point of
// two bytes that goes wrong, and the Builder reads the digits itself anyway.
#if NLOHMANN_JSON_VERSION_MAJOR == 3 && NLOHMANN_JSON_VERSION_MINOR <= 12
#define THRONG_KNOWS_THE_LEXER
using JsonInput = nlohmann::detail::iterator_input_adapter<throng::Cursor>;
using JsonLexer = nlohmann::detail::lexer<nlohmann::json, JsonInput>;

template <>
char JsonLexer::get_decimal_point() noexcept {
    return '.';
}

template <>
#if defined(__GNUC__) && !defined(__clang__)
__attribute__((nonnull(2)))
#endif
void JsonLexer::strtof(double& f, const char* str, char** endptr) noexcept {
    f = 0;
    *endptr = const_cast<char*>(str) + std::string_view(str).size();
}
#endif

namespace throng {
namespace {

// What should stand in place of letters that start no value, from how the parser's message ends.
const char* in_place_of_letters(std::string_view message) {
    if (message.ends_with("; expected string literal")) return "expected a key in straight double quotes";
    if (message.ends_with("; expected ':'")) return "expected ':'";
    if (message.ends_with("; expected '}'")) return "expected '}' or a comma";
    if (message.ends_with("; expected ']'")) return "expected ']' or a comma";
    if (message.ends_with("; expected end of input")) return "expected the text to end";
    return "expected a number, true, false, null, {, [ or text in straight double quotes";
}

// The parser's own words, less its place and the raw text that it had read.
std::string cause_of(std::string message) {
    if (const size_t dash = message.find(" - "); dash != nowhere) message.erase(0, dash + 3);
    if (message.starts_with("invalid literal")) return in_place_of_letters(message);
    if (const size_t read = message.find("; last read: "); read != nowhere) message.erase(read);
    if (message.find("number overflow") != nowhere) return too_large;
    if (message.starts_with("unexpected end of input")) return "the text ends too soon: " + message;
    const bool wants_end = message.ends_with("expected '}'") || message.ends_with("expected ']'");
    return wants_end ? message + " or a comma" : message;
}

class Builder {
public:
    Builder(std::string_view text, size_t most_values) : text_(text), most_values_(most_values) {}

    Json build(std::string_view strict) {
        const Cursor first{strict.data(), &bytes_read_};
        const Cursor last{strict.data() + strict.size(), &bytes_read_};
#ifdef THRONG_KNOWS_THE_LEXER
        // sax_parse would also bring in the readers of binary formats, and libm with them.
        nlohmann::detail::parser<nlohmann::json, JsonInput>(JsonInput(first, last)).sax_parse(this);
#else
        nlohmann::json::sax_parse(first, last, this);
#endif
        return std::move(values_.front());
    }

    bool null() { return add({}); }
    bool boolean(bool value) { return add(Json::of_flag(value)); }
    bool number_unsigned(uint64_t value) { return add(Json::of_bits(value)); }
    bool number_integer(int64_t value) { return add_number(std::to_string(value)); }
    // In a version whose lexer is left as it is, the point in the text is the locale's.
    bool number_float(double /*value*/, std::string digits) {
        const size_t point = digits.find_first_not_of("0123456789+-eE");
        if (point != nowhere) digits[point] = '.';
        return add_number(digits);
    }
    bool string(const std::string& value) { return add(Json::of_text(value)); }
    static bool binary(const nlohmann::json::binary_t& /*value*/) { return false; }
    bool key(const std::string& name) {
        key_ = name;
        return true;
    }
    bool start_object(size_t /*size*/) { return open(Json::object()); }
    bool start_array(size_t /*size*/) { return open(Json::list()); }
    bool end_object() {
        refuse_repeats();
        return end_array();
    }
    bool end_array() {
        const auto first = values_.begin() + static_cast<std::ptrdiff_t>(open_.back()) + 1;
        values_[open_.back()].items.assign(std::move_iterator(first), std::move_iterator(values_.end()));
        values_.erase(first, values_.end());
        open_.pop_back();
        return true;
    }
    [[noreturn]] bool parse_error(size_t read, const std::string& /*token*/, const std::exception& error) {
        throw error_at(text_, read > 0 ? read - 1 : 0, cause_of(error.what()));
    }

private:
    bool add(Json value) {
        if (serial_ == most_values_) refuse("more than", most_values_, "values");
        // The last byte read may be the one after a number.
        for (; counted_ + 1 < bytes_read_; ++counted_) line_ += ends_line(text_, counted_) ? 1 : 0;
        value.line = line_;
        value.serial = ++serial_;
        value.key.swap(key_);
        values_.push_back(std::move(value));
        return true;
    }

    bool add_number(std::string_view digits) {
        Json value = Json::of_type(Json::Type::number);
        value.number = parse_decimal(digits).value_or(Decimal{});
        if (value.number.value - value.number.value != 0) throw error_at(text_, bytes_read_ - 1, too_large);
        return add(std::move(value));
    }

    bool open(Json container) {
        if (open_.size() == limits::nesting) refuse("nesting deeper than", limits::nesting, "levels");
        open_.push_back(values_.size());
        return add(std::move(container));
    }

    [[noreturn]] void refuse(const std::string& what, size_t limit, const char* unit) const {
        throw error_at(text_, bytes_read_ - 1, what + " the limit of " + std::to_string(limit) + ' ' + unit,
                       Fault::over_limit);
    }

    void refuse_repeats() {
        members_.clear();
        for (size_t i = open_.back() + 1; i < values_.size(); ++i) members_.emplace_back(values_[i].key, i);
        std::sort(members_.begin(), members_.end());
        for (size_t i = 1; i < members_.size(); ++i) {
            if (members_[i].first != members_[i - 1].first) continue;
            const Json& again = values_[members_[i].second];
            throw Error(Fault::bad_input, path_to(members_[i].second) + " (line " +
                                              std::to_string(again.line) + "): repeated key " +
                                              in_quotes(again.key) + ", first given on line " +
                                              std::to_string(values_[members_[i - 1].second].line));
        }
    }

    [[nodiscard]] std::string path_to(size_t value) const {
        std::string path;
        for (size_t depth = 0; depth < open_.size(); ++depth) {
            const size_t child = depth + 1 < open_.size() ? open_[depth + 1] : value;
            extend_path(path, values_[open_[depth]], child - open_[depth] - 1, values_[child].key);
        }
        return path;
    }

    std::string_view text_;
    size_t most_values_;
    std::vector<Json> values_;  // each open list or object, followed by its items so far
    std::vector<size_t> open_;  // their places in values_
    std::vector<std::pair<std::string_view, size_t>> members_;
    std::string key_;
    size_t bytes_read_ = 0;
    size_t counted_ = 0;  // bytes searched for ends of lines
    uint32_t line_ = 1;
    uint32_t serial_ = 0;
};

}  // namespace

Json parse_json(std::string_view bytes, size_t headroom) {
    const size_t most_bytes = limits::file_bytes * headroom;
    if (bytes.size() > most_bytes) {
        throw Error(Fault::over_limit,
                    "the text is larger than the limit of " + std::to_string(most_bytes >> 20U) + " MiB");
    }
    std::string text = to_utf8(bytes);
    if (text.ends_with('\0')) text.pop_back();  // a C string's length, counted with its end
    const std::string strict = strict_copy(text);
    if (const size_t good = utf8_length(strict); good < strict.size()) {
        throw error_at(text, good, "this is not UTF-8; save the file as UTF-8 or UTF-16");
    }
    if (trimmed(strict).empty()) throw error_at(text, 0, "the text is empty; expected JSON, such as {}");
    return Builder(text, limits::json_values * headroom).build(strict);
}

}  // namespace throng

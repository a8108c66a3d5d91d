#include "text/json_tokens.hpp"

#include <algorithm>

#include "text/encoding.hpp"

namespace throng {
namespace {

using TokenKind = JsonToken::Kind;

constexpr auto is_json_space = [](char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; };

bool starts_number(char c) { return (c >= '0' && c <= '9') || c == '-'; }
bool continues_number(char c) { return starts_number(c) || c == '.' || c == 'e' || c == 'E' || c == '+'; }

}  // namespace

JsonToken JsonTokens::next() {
    while (true) {
        at_ = static_cast<size_t>(std::find_if_not(text_.begin() + at_, text_.end(), is_json_space) -
                                  text_.begin());
        if (at_ == text_.size()) return take(TokenKind::end, 0);
        switch (text_[at_]) {
            case '[': return take(TokenKind::open_list, 1);
            case ']': return take(TokenKind::close_list, 1);
            case '{': return take(TokenKind::open_object, 1);
            case '}': return take(TokenKind::close_object, 1);
            case ',': return take(TokenKind::comma, 1);
            case ':': return take(TokenKind::colon, 1);
            case '"': return take(TokenKind::string, string_length());
            case '\0': throw error_at(text_, at_, "unexpected NUL byte; is this a JSON file?");
            default: break;
        }
        if (starts_number(text_[at_])) return take(TokenKind::number, number_length());
        for (const std::string_view literal : {"true", "false", "null"}) {
            if (text_.substr(at_).starts_with(literal)) return take(TokenKind::literal, literal.size());
        }
        const size_t ignored = ignorable_length();
        if (ignored == 0) return take(TokenKind::stray, 1);
        at_ += ignored;
    }
}

// Of a comment, or of a space that JSON does not know; 0 if neither comes next.
size_t JsonTokens::ignorable_length() const {
    const std::string_view rest = text_.substr(at_);
    if (rest.starts_with("//")) return std::min(rest.find_first_of("\r\n"), rest.size());
    if (rest.starts_with("/*")) {
        const size_t end = rest.find("*/", 2);
        if (end == std::string_view::npos) throw error_at(text_, at_, "this comment never ends; expected */");
        return end + 2;
    }
    if (rest.starts_with("\xC2\xA0")) return 2;                                          // no-break space
    if (rest.starts_with("\xEF\xBB\xBF") || rest.starts_with("\xE2\x80\x8B")) return 3;  // zero-width spaces
    return 0;
}

size_t JsonTokens::string_length() const {
    size_t last = at_ + 1;
    while (last < text_.size() && text_[last] != '"') last += text_[last] == '\\' ? 2 : 1;
    return std::min(last + 1, text_.size()) - at_;
}

size_t JsonTokens::number_length() const {
    size_t end = at_;
    while (end < text_.size() && continues_number(text_[end])) ++end;
    return end - at_;
}

JsonToken JsonTokens::take(TokenKind kind, size_t length) {
    const JsonToken token{kind, at_, {text_.data() + at_, length}};
    at_ += length;
    return token;
}

}  // namespace throng

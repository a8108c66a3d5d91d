// Builds a Json tree from text, once that has passed the checks of its limits and its syntax.
#include <algorithm>

#include "text/encoding.hpp"
#include "text/json_limits.hpp"
#include "text/json_syntax.hpp"
#include "text/mistake.hpp"
#include "text/spelling.hpp"

namespace throng {
namespace {

// The items in each list and object, in the order in which they open.
std::vector<uint32_t> count_items(std::string_view text) {
    std::vector<uint32_t> counts;
    std::vector<size_t> open;  // places in counts
    JsonTokens tokens(text);
    bool after_value = false;
    for (JsonToken token = tokens.next(); !token.is(JsonToken::Kind::end); token = tokens.next()) {
        if (after_value && (token.is(JsonToken::Kind::comma) || token.closes())) ++counts[open.back()];
        if (token.closes()) open.pop_back();
        if (token.opens()) {
            open.push_back(counts.size());
            counts.push_back(0);
        }
        after_value = token.ends_value();
    }
    return counts;
}

class TreeBuilder {
public:
    explicit TreeBuilder(std::string_view text)
        : text_(text), tokens_(text), item_counts_(count_items(text)) {}

    Json build() {
        Json root;
        read_value(root);
        return root;
    }

private:
    // The syntax is known to be good, so commas and colons say nothing more.
    JsonToken next_token() {
        JsonToken token = tokens_.next();
        while (token.is(JsonToken::Kind::comma) || token.is(JsonToken::Kind::colon)) token = tokens_.next();
        return token;
    }

    void read_value(Json& value) {
        const JsonToken token = next_token();
        for (; line_counted_to_ < token.at; ++line_counted_to_)
            line_ += ends_line(text_, line_counted_to_) ? 1 : 0;
        value.line = line_;
        value.serial = ++serial_;
        if (token.opens()) {
            value.type = token.is(JsonToken::Kind::open_list) ? Json::Type::list : Json::Type::object;
            read_items(value);
        } else if (token.is(JsonToken::Kind::string)) {
            value.type = Json::Type::text;
            value.text = string_value(token);
        } else if (token.is(JsonToken::Kind::number)) {
            value.type = Json::Type::number;
            value.number = number_value(text_, token);
        } else if (token.text != "null") {
            value.type = Json::Type::flag;
            value.number = decimal_of(token.text == "true" ? 1 : 0);
        }
    }

    void read_items(Json& parent) {
        parent.items.resize(item_counts_[containers_read_++]);
        for (Json& item : parent.items) {
            if (parent.is(Json::Type::object)) item.key = string_value(next_token());
            trail_.emplace_back(&parent, &item);
            read_value(item);
            trail_.pop_back();
        }
        next_token();  // the closing bracket
        if (parent.is(Json::Type::object)) refuse_repeated_keys(parent);
    }

    void refuse_repeated_keys(const Json& object) {
        members_.clear();
        for (const Json& member : object.items) members_.emplace_back(member.key, &member);
        std::sort(members_.begin(), members_.end());
        for (size_t i = 1; i < members_.size(); ++i) {
            if (members_[i].first != members_[i - 1].first) continue;
            const Json& again = *members_[i].second;
            trail_.emplace_back(&object, &again);
            throw Error(Fault::bad_input, path() + " (line " + std::to_string(again.line) +
                                              "): repeated key " + in_quotes(again.key) +
                                              ", first given on line " +
                                              std::to_string(members_[i - 1].second->line));
        }
    }

    [[nodiscard]] std::string path() const {
        std::string text;
        for (const auto& [parent, item] : trail_) {
            extend_path(text, parent->is(Json::Type::list), static_cast<size_t>(item - parent->items.data()),
                        item->key);
        }
        return text;
    }

    std::string_view text_;
    JsonTokens tokens_;
    std::vector<uint32_t> item_counts_;
    size_t containers_read_ = 0;
    std::vector<std::pair<const Json*, const Json*>> trail_;  // each open container, and the item being read
    std::vector<std::pair<std::string_view, const Json*>> members_;  // scratch, for one object's keys
    size_t line_counted_to_ = 0;
    uint32_t line_ = 1;
    uint32_t serial_ = 0;
};

}  // namespace

Json parse_json(std::string_view bytes, const JsonLimits& allowed) {
    check_byte_limit(bytes, allowed);
    std::string converted;
    std::string_view text = to_utf8(bytes, converted);
    if (text.ends_with('\0')) text.remove_suffix(1);  // a C string's length, counted with its end
    check_value_limits(text, allowed);
    check_json_syntax(text);
    return TreeBuilder(text).build();
}

}  // namespace throng

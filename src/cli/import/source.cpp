#include "import/source.hpp"

#include "import/limits.hpp"

namespace throng::cli {
namespace {

void drop_nulls(Json& value, int64_t depth) {
    if (!value.is_structured()) return;
    // Whatever reads it later recurses too, and would run out of stack.
    check_limit(depth, most_nesting, "levels of nesting");
    for (auto item = value.begin(); item != value.end();) {
        drop_nulls(*item, depth + 1);
        item = item->is_null() && value.is_object() ? value.erase(item) : std::next(item);
    }
}

}  // namespace

std::string unmarked(std::string bytes) {
    constexpr std::string_view mark = "\xef\xbb\xbf";
    if (bytes.starts_with(mark)) bytes.erase(0, mark.size());
    return bytes;
}

Json parse_json(std::string_view text) {
    try {
        Json value = Json::parse(text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
        drop_nulls(value, 1);
        return value;
    } catch (const Json::exception& fault) {
        throw Failure("it is not valid JSON: " + cause_of(fault));
    }
}

std::string cause_of(const Json::exception& fault) {
    const std::string_view message = fault.what();
    return printable(message.substr(message.find(' ') + 1, 200));
}

std::string excerpt(const Json& value) {
    return value.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace).substr(0, 40);
}

}  // namespace throng::cli

// A JSON value that remembers where it was written, so that a mistake found late still has a path.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "math/vec.hpp"
#include "text/decimal.hpp"

namespace throng {

struct Json {
    // `preformatted` is JSON text that is copied out as it is: a long list is lighter that way.
    enum class Type : uint8_t { null, flag, number, text, list, object, preformatted };

    Type type = Type::null;
    uint32_t line = 0;    // 0: not from the file
    uint32_t serial = 0;  // which value of the document this is, or is a copy of; 0 for none
    Decimal number;       // 0 or 1 for a flag
    std::string key;      // of an object's member
    std::string text;
    std::vector<Json> items;  // or members, as written

    static Json of_type(Type type);
    static Json list() { return of_type(Type::list); }
    static Json object() { return of_type(Type::object); }
    static Json of_flag(bool value);
    static Json of_number(double value);
    static Json of_unsigned(uint64_t value);
    static Json of_text(std::string_view value);
    static Json of_vector(Vec3 value);

    [[nodiscard]] bool is(Type other) const { return type == other; }
    [[nodiscard]] Vec3 vector() const;  // of a list of three numbers

    // A member whose value is null counts as absent.
    [[nodiscard]] const Json* find(std::string_view name) const;
    // An absent member reads as null, which has no items.
    [[nodiscard]] const Json& operator[](std::string_view name) const;
    // Adds a null member if there is none.
    Json& member(std::string_view name);
    Json& set(std::string_view name, Json value);
    // Appends, without looking for a member of that name.
    Json& add(std::string_view name, Json value);
};

// A list, an object, a text or a key that is long enough to be worth judging before the tree is built.
struct LongValue {
    static constexpr size_t threshold = 1024;  // of `size`

    struct Step {
        bool in_list = false;
        size_t index = 0;
        std::string_view key;  // as written, between its quotes
    };

    enum class Kind : uint8_t { list, object, text, key };

    std::vector<Step> path;  // from the root to it, or to the object whose key it is
    Kind kind = Kind::list;
    size_t size = 0;  // its items, or at least how many bytes its text has
};

// Why such a value passes a limit, or nothing if it does not.
using LimitCheck = std::function<std::optional<std::string>(const LongValue&)>;

struct JsonLimits {
    size_t scale = 1;  // multiplies the limits on bytes and values
    LimitCheck check{};
};

// Takes a file's bytes; see encoding.hpp. Comments and trailing commas are allowed, and repeated keys are
// not. Serials count from 1. Throws Error, with the line and column. Text that passes a limit is refused
// before any value is built.
Json parse_json(std::string_view bytes, const JsonLimits& allowed = {});

// Objects merge key by key. Anything else in `over`, a list too, replaces what is in `under`.
void merge(Json& under, const Json& over);

std::string one_line(const Json& json);
// The same, as a value of the `preformatted` type.
Json preformatted(const Json& json);
// Whatever fits on a line stays on one. Ends in a newline.
std::string indented(const Json& json);

}  // namespace throng

// SNBT, the text form of Minecraft's data, as people paste it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "text/decimal.hpp"

namespace throng {

struct Snbt {
    enum class Type : uint8_t { compound, list, quoted, bare, operation };

    Type type = Type::compound;
    std::string key;          // of a compound's entry
    std::string text;         // of a quoted or a bare value, with its escapes undone; or an operation's name
    std::vector<Snbt> items;  // an operation has one: its argument
    // `text`, or `key`, still holds a \N{...}, since we have no table of characters' names.
    bool has_named_escape = false;
    bool key_has_named_escape = false;
    size_t entry_at = 0;  // where its key starts, in bytes
    size_t value_at = 0;
    size_t end = 0;

    // Of 12, 1b, -0x1Fsi, 0b101, 1.5F, true or bool(2). As in the game, an unsigned integer gives its bits to
    // a signed one of its type, so 255ub and 0xFFFFFFFF are -1.
    [[nodiscard]] std::optional<Decimal> number() const;
    // Only of a decimal with any suffix, hex with no sign or suffix, true or false. 255ub is 255.
    [[nodiscard]] std::optional<Decimal> face_value() const;
    // Its items in order, but of those with one key only the last.
    [[nodiscard]] std::vector<const Snbt*> standing_items() const;
};

// The compound that runs from `start` to the end of `text`. Its outer braces may be left out. Throws
// Error, with the position and the cause. `spare_levels` of nesting do not count against the limit.
Snbt parse_snbt(std::string_view text, size_t start = 0, size_t spare_levels = 0);

Error snbt_error(std::string_view text, size_t offset, const std::string& problem,
                 Fault fault = Fault::bad_input);

// In double quotes, with escapes.
std::string snbt_string(std::string_view text);

}  // namespace throng

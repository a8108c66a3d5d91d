// Things that each have at most one parent: rows that extend rows, and units that have owners.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "text/json.hpp"

namespace throng {

inline constexpr size_t no_parent = SIZE_MAX;

// Every index, each after its parent. `link(i)` is the value that names i's parent; a cycle is a
// Mistake there, which calls itself a cycle of `what`.
std::vector<size_t> parents_first(std::span<const size_t> parents, std::string_view what,
                                  const std::function<const Json&(size_t)>& link);

// A table of named rows, which `extends` links.
struct TableRows {
    explicit TableRows(const Json& table);

    // By row: the value that it gives a key, or inherits. That is null JSON where there is none.
    [[nodiscard]] std::vector<const Json*> values_of(std::string_view key) const;

    const Json* defaults;              // null JSON if there is no such row
    std::vector<const Json*> by_name;  // without `defaults`
    std::vector<std::string_view> names;
    std::vector<size_t> parents;
    std::vector<size_t> order;  // parents first
};

}  // namespace throng

#include "scenario/parents.hpp"

#include <algorithm>
#include <map>

#include "text/mistake.hpp"
#include "text/spelling.hpp"

namespace throng {
namespace {

[[noreturn]] void refuse_cycle(std::span<const size_t> parents, size_t start, std::string_view what,
                               const std::function<const Json&(size_t)>& link) {
    constexpr size_t most_shown = 8;
    const Json* blamed = &link(start);
    std::string chain = in_quotes(blamed->text);
    size_t at = start;
    for (size_t shown = 1; shown == 1 || at != start; ++shown) {
        at = parents[at];
        blamed = &value_to_blame(*blamed, link(at));
        if (shown <= most_shown) chain += " -> " + (shown < most_shown ? in_quotes(link(at).text) : "...");
    }
    throw Mistake(*blamed, "a cycle of " + std::string(what) + ": " + chain);
}

}  // namespace

std::vector<size_t> parents_first(std::span<const size_t> parents, std::string_view what,
                                  const std::function<const Json&(size_t)>& link) {
    std::vector<size_t> order;
    order.reserve(parents.size());
    std::vector<size_t> reached_from(parents.size(), no_parent);
    for (size_t start = 0; start < parents.size(); ++start) {
        const auto done = static_cast<std::ptrdiff_t>(order.size());
        size_t at = start;
        for (; at != no_parent && reached_from[at] == no_parent; at = parents[at]) {
            reached_from[at] = start;
            order.push_back(at);
        }
        if (at != no_parent && reached_from[at] == start) refuse_cycle(parents, at, what, link);
        std::reverse(order.begin() + done, order.end());
    }
    return order;
}

TableRows::TableRows(const Json& table) : defaults(&table["defaults"]) {
    if (const Json* parent = defaults->find("extends"))
        throw Mistake(*parent, "the defaults row cannot extend another");
    for (const Json& row : table.items) {
        if (&row != defaults) by_name.push_back(&row);
    }
    std::sort(by_name.begin(), by_name.end(), [](const Json* a, const Json* b) { return a->key < b->key; });

    std::map<std::string, size_t> places;
    for (const Json* row : by_name) {
        const auto [entry, is_new] = places.emplace(lower_case(row->key), names.size());
        if (!is_new || entry->first == "defaults") {
            const Json& twin = is_new ? *row : *by_name[entry->second];
            const Json& blamed = twin.key == entry->first ? *row : twin;
            const std::string_view meant =
                is_new ? "defaults" : std::string_view(&blamed == row ? twin.key : row->key);
            throw Mistake(
                blamed, in_quotes(blamed.key) + " differs from " + in_quotes(meant) + " only in letter case");
        }
        names.push_back(row->key);
    }
    for (const Json* row : by_name) {
        const Json* parent = row->find("extends");
        const auto found = parent != nullptr ? places.find(lower_case(parent->text)) : places.end();
        if (parent != nullptr && found == places.end())
            throw Mistake(*parent, unknown_word("name", parent->text, names));
        parents.push_back(parent != nullptr ? found->second : no_parent);
    }
    order = parents_first(parents, "extends",
                          [this](size_t i) -> const Json& { return (*by_name[i])["extends"]; });
}

std::vector<const Json*> TableRows::values_of(std::string_view key) const {
    std::vector<const Json*> values(by_name.size());
    for (const size_t index : order) {
        const Json* inherited = parents[index] == no_parent ? &(*defaults)[key] : values[parents[index]];
        const Json* own = by_name[index]->find(key);
        values[index] = own != nullptr ? own : inherited;
    }
    return values;
}

}  // namespace throng

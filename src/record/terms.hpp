// The values of fields in the users' terms.
#pragma once

#include <string_view>

#include "record/diff.hpp"
#include "record/enum_names.hpp"
#include "record/values.hpp"
#include "text/spelling.hpp"

namespace throng {

// "zed (monster 42)", or "melee minion 7" for a unit with no name.
std::string subject_of(UnitView unit);

// The field's name tells an id from a count, and health from ticks.
Term term_of_whole(const World& world, std::string_view field, int64_t value);
Term term_of_real(float value);
Term term_of_real(double value);
// Whether the field holds a row of the rules, which other rules may number differently.
bool is_handle(std::string_view field);

template <class T>
Term term_of(const World& world, std::string_view field, const T& value);

// In brackets, leaving out a record's blank fields.
template <class T>
std::string text_of_parts(const World& world, std::string_view field, const T& value) {
    std::string text;
    const auto add = [&](const std::string& part) { text += (text.empty() ? "" : ", ") + part; };
    if constexpr (is_vector<T>) {
        for (int axis = 0; axis < T::length(); ++axis) add(term_of_real(value[axis]).text);
    } else if constexpr (is_sequence<T>) {
        for (const auto& item : items_of(world.heap, value)) add(term_of(world, field, item).text);
    } else {
        list_fields(
            [&](int, const char* name, const auto& part) {
                if (!is_blank(part)) add(name + (": " + term_of(world, name, part).text));
            },
            value);
        return "{" + text + "}";
    }
    return "[" + text + "]";
}

template <class T>
Term term_of(const World& world, std::string_view field, const T& value) {
    if constexpr (std::is_same_v<T, bool>) {
        return {value ? "true" : "false", value ? 1.0 : 0.0};
    } else if constexpr (std::is_same_v<T, Team>) {
        return {printable(world.rules->teams.name(value)), static_cast<double>(value)};
    } else if constexpr (std::is_same_v<T, Winner>) {
        return {printable(name_of(*world.rules, value)), static_cast<double>(value)};
    } else if constexpr (std::is_enum_v<T>) {
        return {std::string(names_of(value)[static_cast<size_t>(value)]), static_cast<double>(value)};
    } else if constexpr (std::is_same_v<T, uint64_t>) {
        return {std::to_string(value), static_cast<double>(value)};
    } else if constexpr (std::is_integral_v<T>) {
        return term_of_whole(world, field, value);
    } else if constexpr (std::is_floating_point_v<T>) {
        return term_of_real(value);
    } else if constexpr (std::is_same_v<T, Text>) {
        return {in_quotes(world.heap.text(value))};
    } else {
        return {text_of_parts(world, field, value)};
    }
}

}  // namespace throng

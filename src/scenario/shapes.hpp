// The shapes that keys are made of.
#pragma once

#include "scenario/keys.hpp"

namespace throng::shape {

constexpr Shape number(double low, double high, std::string_view unit = {}) {
    return {.form = Form::number, .low = low, .high = high, .unit = unit};
}
constexpr Shape whole(double low, double high, std::string_view unit = {}) {
    return {.form = Form::whole, .low = low, .high = high, .unit = unit};
}
constexpr Shape thousandths(double low, double high, std::string_view unit) {
    return {.form = Form::thousandths, .low = low, .high = high, .unit = unit};
}
constexpr Shape vector(double low, double high, std::string_view unit) {
    return {.form = Form::vector, .low = low, .high = high, .unit = unit};
}
constexpr Shape word(Words (*words)()) { return {.form = Form::word, .words = words}; }
// `item` must be static.
constexpr Shape list(const Shape& item, double least = 0, double most = limits::rows) {
    return {.form = Form::list, .low = least, .high = most, .item = &item};
}
constexpr Shape rows(const Shape& item, double most = limits::rows) {
    return {.form = Form::rows, .high = most, .item = &item};
}
constexpr Shape by_team(const Shape& item) {
    return {.form = Form::rows, .high = limits::teams, .item = &item, .by_team = true};
}
constexpr Shape by_stat(const Shape& item) {
    return {.form = Form::rows,
            .high = limits::rows,
            .words = numeric_stat_names,
            .item = &item,
            .keys = {stat_keys}};
}
constexpr Shape object(std::string_view title, Keys (*keys)(), Keys (*more)() = nullptr,
                       Cases cases = every_case) {
    return {.form = Form::object, .title = title, .keys = {keys, more}, .cases = cases};
}

template <class Enum>
Words all_names() {
    return names_of(Enum{});
}
template <class Enum>
Words names_but_none() {
    return names_of(Enum{}).subspan(1);
}
// Lets a static array of keys stand where a function is wanted.
template <const auto& Array>
Keys keys_in() {
    return Array;
}

inline constexpr Shape flag{.form = Form::flag};
inline constexpr Shape bits{.form = Form::bits};
inline constexpr Shape text{.form = Form::text};
inline constexpr Shape name{.form = Form::name};
inline constexpr Shape reference{.form = Form::reference};
inline constexpr Shape anything{.form = Form::any};

inline constexpr Shape file_names = list(name, 0, limits::included_files).or_its_item();

inline constexpr Shape health = thousandths(0, limits::health, "hp");
inline constexpr Shape some_health = thousandths(0.001, limits::health, "hp");
inline constexpr Shape health_change = thousandths(-limits::health, limits::health, "hp");
inline constexpr Shape bounty = whole(0, limits::bounty, "gold");
inline constexpr Shape counted = thousandths(-limits::counter, limits::counter, {});
inline constexpr Shape xp = whole(0, limits::bounty, "XP");
inline constexpr Shape seconds = number(0, limits::seconds, "seconds");
inline constexpr Shape period = number(0.001, limits::seconds, "seconds");
inline constexpr Shape distance = number(0, limits::distance, "units");
inline constexpr Shape radius = number(0, limits::radius, "units");
inline constexpr Shape speed = number(0, limits::speed, "units a second");
inline constexpr Shape percent = number(0, 100, "percent");
inline constexpr Shape percent_change = number(-100, 10'000, "percent");
inline constexpr Shape weight = number(0, 1e6, "weight");
inline constexpr Shape position = vector(-limits::coordinate, limits::coordinate, "units");
inline constexpr Shape coordinate = number(-limits::coordinate, limits::coordinate, "units");
inline constexpr Shape cylinder_size = number(0.001, limits::coordinate, "units");
inline constexpr Shape cell_size = number(0.0625, limits::coordinate, "units");
inline constexpr Shape crossing = number(0.001, 3600, "seconds");
constexpr Shape factor(std::string_view unit) { return number(0, 100, unit); }

inline constexpr Shape tables = object("tables", team_table_keys, shared_table_keys);
inline constexpr Shape scenario = object("scenario", scenario_keys);
inline constexpr Shape terrain = object("terrain", terrain_keys);
inline constexpr Shape map = object("map", map_keys);

}  // namespace throng::shape

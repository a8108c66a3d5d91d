// Filters and conditions, to and from JSON.
#pragma once

#include "scenario/readers.hpp"

namespace throng {

// The types and the families of Team::none must have been read.
Filters read_filters(const Rules& rules, const Json& json);
// Each is nothing for a key that is absent. `asker` is the kind whose row has the condition, if any.
std::optional<Condition> read_condition(const Rules& rules, const Json& json, Kind asker);
std::optional<CounterTest> read_counter_test(const Rules& rules, const Json& json);
std::optional<float> read_optional(const Json& number);

Json filters_to_json(const Rules& rules, const Filters& filters);
Json families_to_json(const Rules& rules, const Families& families);
// Each adds its key if there is a value.
void add_condition(Json& object, const Rules& rules, const std::optional<Condition>& when);
void add_optional(Json& object, std::string_view key, std::optional<float> number);
// Adds its keys to a `when`.
void add_counter_test(Json& when, const Rules& rules, const CounterTest& test);
Json thousandths_to_json(Milli amount);

// Whether a unit of that type could ever match.
bool may_match(const Filter& filter, const UnitType& type, TypeHandle handle);

}  // namespace throng

// Filters and conditions, to and from JSON.
#pragma once

#include "scenario/readers.hpp"

namespace throng {

// The types and the families of Team::none must have been read.
Filters read_filters(const Rules& rules, const Json& json);
// Each is nothing for a key that is absent. `asker` is the kind whose row has the condition.
std::optional<Condition> read_condition(const Json& json, Kind asker);
std::optional<float> read_optional(const Json& number);

Json filters_to_json(const Rules& rules, const Filters& filters);
Json families_to_json(const Rules& rules, const Families& families);
// Each adds its key if there is a value.
void add_condition(Json& object, const std::optional<Condition>& when);
void add_optional(Json& object, std::string_view key, std::optional<float> number);

// Whether a unit of that type could ever match.
bool may_match(const Filter& filter, const UnitType& type, TypeHandle handle);

}  // namespace throng

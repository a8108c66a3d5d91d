// Keys that would load and do nothing, which behaviour 2 refuses.
#pragma once

#include "scenario/readers.hpp"

namespace throng {

// The end of a sentence that says why the type does not read a key of its row. Empty if it does.
std::string_view why_ignored(const UnitType& type, std::string_view key);

// For a type whose goals have been read. It lists the stats that the type ignores, and blanks the keys that
// would cost a tick something, or mislead in its resolved row.
void clear_ignored_keys(UnitType& type);

// Once every team's tables have been read. A value is a mistake if no type that has or inherits it reads it,
// unless it came along with a row that was copied whole.
void refuse_ignored_keys(const Rules& rules, const TableLayers& layers);

// Why a stat that is given to a unit of this spawn would do nothing, on any team. Empty if it might.
std::string why_ignored(const Rules& rules, const Birth& birth, const StatValue& own);

}  // namespace throng

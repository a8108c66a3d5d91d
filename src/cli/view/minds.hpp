// Each type's `targets` and `goals`, for viewer/reasons.js to put in words.
#pragma once

#include <nlohmann/json.hpp>

#include "throng/throng.h"

namespace throng::cli {

// The resolved `tables` and `teams`. The rest of the text, which may hold a large level, is passed over.
nlohmann::json tables_and_teams_of(const throng_rules* rules);

// A type's row in those `tables`, or null.
const nlohmann::json& row_of(const nlohmann::json& tables, const throng_rules* rules, uint32_t type);

// {"targets": {TEAM: [...]}, "goals": {TEAM: [...]}}, by number. Team 0 stands for any that is left out.
nlohmann::json mind_of(const nlohmann::json& tables_and_teams, const throng_rules* rules, uint32_t type);

}  // namespace throng::cli

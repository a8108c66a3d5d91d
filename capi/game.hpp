// A game's own rules, as the queries and the state's JSON both show them.
#pragma once

#include "base/function_ref.hpp"
#include "throng/throng.h"
#include "world/unit.hpp"

namespace throng::capi {

void each_cooldown(UnitView unit, FunctionRef<void(const throng_cooldown&)> visit);
throng_skill_shot skill_shot_record(const Rules& rules, const Launch& shot);

}  // namespace throng::capi

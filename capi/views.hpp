// The library's state as the API's structs. Typed queries and the state's JSON both start from these.
#pragma once

#include <string>

#include "base/function_ref.hpp"
#include "outputs.hpp"
#include "world/unit.hpp"

namespace throng::capi {

// As in throng_unit.
Tick next_attack_of(UnitView unit);
throng_unit unit_record(UnitView unit);
throng_projectile projectile_record(const Projectile& shot);
// For a wolf.
std::string wolf_data_of(UnitView unit);

// Every stat that the kind has.
void stats_out(const Rules& rules, Kind kind, const Stats& stats, ListOut<throng_stat> out);

// The one that it is carrying out, and then its queue.
void each_order(UnitView unit, FunctionRef<void(const throng_unit_order&)> visit);

}  // namespace throng::capi

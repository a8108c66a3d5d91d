#include "rules/stats.hpp"

#include "rules/stat_table.hpp"

namespace throng {
namespace {

bool is_stat(StatHandle stat) { return stat >= 1 && stat <= stat_table.size(); }

double stored_per_unit(const NumberField& number) {
    return number.storage == Storage::thousandths ? 1000 : 1;
}

}  // namespace

StatHandle stat_count() { return stat_table.size(); }

std::string_view stat_name(StatHandle stat) {
    return is_stat(stat) ? stat_table[stat - 1].name : std::string_view();
}

bool has_stat(Kind kind, StatHandle stat) {
    return is_stat(stat) && (stat_table[stat - 1].kinds & cases_of(kind)) != 0;
}

double read_stat(const Stats& stats, StatHandle stat) {
    if (!is_stat(stat)) return 0;
    const NumberField& number = stat_table[stat - 1].field;
    return number.get(&stats) / stored_per_unit(number);
}

void write_stat(Stats& stats, StatHandle stat, double value) {
    if (!is_stat(stat)) return;
    const StatInfo& info = stat_table[stat - 1];
    info.field.set(&stats, clamped(value, info.low, info.high) * stored_per_unit(info.field));
}

}  // namespace throng

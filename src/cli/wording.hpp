// Numbers and names as people read them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace throng::cli {

// "1,234,567"
std::string grouped(int64_t number);
// "0.25", "12.5" or "1,250": about three figures, or all those before the point.
std::string rough(double number);
// "17" or "-0.25", of a whole number of thousandths.
std::string from_thousandths(double thousandths);
// "1 wolf", "2 wolves"
std::string counted(int64_t count, std::string_view one, std::string_view many);
// "28:13" or "1:00:00"
std::string clock_time(int64_t tick, uint32_t tick_rate);
// 16 digits.
std::string hex(uint64_t hash);
// With no control characters, which a terminal would obey.
std::string printable(std::string_view text);
std::string lower_case(std::string text);

// Lines whose columns line up. Those from `first_number` on are set to the right.
std::string table(const std::vector<std::vector<std::string>>& rows, size_t first_number = SIZE_MAX);

}  // namespace throng::cli

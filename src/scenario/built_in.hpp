// The files of data/ that are built into the library. Their texts are static and end in a NUL; names do not.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace throng {

std::string_view built_in_tables();
// What a behaviour after the first lays over the tables of the one before it.
std::string_view built_in_changes(int32_t behaviour);

// Names are those of the files, less ".json", in alphabetical order.
std::vector<std::string_view> built_in_scenario_names();
std::vector<std::string_view> built_in_map_names();

// In any letter case. Throws Error (not_found), with the nearest name.
std::string_view built_in_scenario(std::string_view name);
std::string_view built_in_map(std::string_view name);
// What throng_self_test plays beside the scenario self_test. No host can ask for these.
std::string_view built_in_self_test(std::string_view name);

}  // namespace throng

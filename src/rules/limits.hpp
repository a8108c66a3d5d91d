// What no input may pass. The simulation's arithmetic is safe from overflow within these.
#pragma once

#include <cstddef>
#include <cstdint>

namespace throng::limits {

inline constexpr size_t name_bytes = 255;
inline constexpr size_t included_files = 256;
inline constexpr size_t wolf_data_bytes = size_t{1} << 20U;
inline constexpr size_t rows = 4096;            // types, effects, abilities, items or lanes
inline constexpr size_t waypoints = 4096;       // in one lane
inline constexpr size_t obstacles = 250'000;    // in a scenario, and as many again that commands add
inline constexpr int32_t height_points = 2049;  // along x, and along z
inline constexpr size_t materials = 255;
inline constexpr size_t teams = 255;          // with blue and red
inline constexpr size_t team_rows = 100'000;  // of named tables, counted once for each set of them
inline constexpr size_t queued_orders = 64;   // for one unit, beside the one that it is carrying out
inline constexpr size_t goals = 32;           // in one list, and likewise target rules and filters
inline constexpr size_t families = 256;
inline constexpr size_t counters = 256;
inline constexpr size_t abilities = 64;  // of one type
inline constexpr size_t actions = 256;   // of one ability or trigger, with those within others
inline constexpr size_t action_depth = 4;
inline constexpr int32_t chain = 64;           // units that one reaches
inline constexpr int32_t area = 1024;          // likewise, and for a skill shot or a dash
inline constexpr size_t skill_shots = 16'384;  // in flight
inline constexpr int32_t stacks = 1000;
inline constexpr size_t signal_bytes = 63;     // of its name
inline constexpr size_t table_changes = 1024;  // paths that set_table has set, and a scenario's such commands
inline constexpr size_t table_value_bytes = size_t{1} << 20U;
inline constexpr size_t links = 65'536;  // in a scenario, and as many again that commands add
inline constexpr size_t prism_points = 1024;
inline constexpr size_t triangles = 2'000'000;
inline constexpr size_t polygons = 500'000;
inline constexpr size_t polygon_corners = 64;                    // of one polygon
inline constexpr size_t vertices = 3 * triangles;                // of the mesh, and of the solids
inline constexpr uint64_t blocks = uint64_t{1024} * 256 * 1024;  // in one volume
inline constexpr size_t block_volumes = 65'536;                  // in a scenario
inline constexpr uint32_t units = 4'000'000;
inline constexpr uint32_t wave_size = 1000;  // of one type, on one lane
inline constexpr int32_t lowest_tick_rate = 10;
inline constexpr int32_t highest_tick_rate = 240;
inline constexpr int32_t level = 1000;

inline constexpr float coordinate = 65536;
inline constexpr float distance = 4 * coordinate;  // ranges, searches, spreads and knockbacks
inline constexpr float radius = 1000;              // of a body, or of a boid's neighbourhood
inline constexpr float speed = 1000;               // units a second
inline constexpr float attack_speed = 100;         // attacks a second
inline constexpr float lowest_armour = -99;
inline constexpr float smallest_scale = 0.0625F;  // of a wolf
inline constexpr float largest_scale = 16;
inline constexpr int32_t merits = 1'000'000'000;
inline constexpr double health = 1e9;  // also one hit, one heal and one shield
inline constexpr double bounty = 1e9;  // the gold or XP for one death
inline constexpr double seconds = 1e9;
inline constexpr double counter = 1e12;  // either way
inline constexpr int64_t tick = int64_t{1} << 40U;
inline constexpr int64_t gold = 1'000'000'000'000'000;  // also XP; totals stop here

}  // namespace throng::limits

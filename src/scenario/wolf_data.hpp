// A wolf's stored data: the SNBT component betterdogs:wolf_data.
#pragma once

#include <string>
#include <string_view>

#include "rules/limits.hpp"
#include "rules/rules.hpp"

namespace throng {

// What write_wolf_data adds does not count against the limits, so its text can always be read back. It adds
// one level of nesting, the known keys, and a space after each entry's comma. An entry with its comma has 4
// bytes or more.
inline constexpr size_t most_written_wolf_bytes =
    limits::wolf_data_bytes + limits::wolf_data_bytes / 4 + 4096;

// A bit of `spellings`, in behaviour 1 alone: release 1.0 could not read the wolf's unknown keys. That
// release has no such field, so it refuses a file that has one as newer, and not as damaged.
inline constexpr uint8_t later_snbt = 64;

inline constexpr int32_t unrolled_personality = -1;

// Fills birth.wolf, and birth.type from the stored personality, unless that is unrolled. A type that is
// already set must agree with it; with neither, the wolf is normal. birth.wolf.inbred stays set if it was.
// Throws Error (bad_input or over_limit), with the position and the cause, before it changes anything.
void read_wolf_data(const Rules& rules, std::string_view text, Birth& birth, Heap& heap);

struct StoredWolf {
    int32_t personality = 0;  // UnitType::stored_id
    float scale = 1;
    bool inbred = false;
    bool guarding = false;
    bool has_post = true;
    Vec3 post{0};  // written to the nearest whole numbers
    std::string_view treat;
    int32_t merits = 0;
    std::string_view unknown_keys;
    uint8_t spellings = 0;
};

// {"betterdogs:wolf_data": {personality: 0, ...}}
std::string write_wolf_data(const StoredWolf& wolf);

// Throws Error (bad_input or over_limit) unless these are values that read_wolf_data could have given.
void check_wolf_birth(const Rules& rules, const WolfBirth& wolf, const Heap& heap);

}  // namespace throng

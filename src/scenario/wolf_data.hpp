// A wolf's stored data: the SNBT component betterdogs:wolf_data.
#pragma once

#include <string>
#include <string_view>

#include "rules/rules.hpp"

namespace throng {

// Fills birth.wolf, and birth.type from the stored personality. A type that is already set must agree
// with it; with neither, the wolf is normal. birth.wolf.inbred stays set if it was. Throws Error
// (bad_input), with the position and the cause, before it changes anything.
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
};

// {"betterdogs:wolf_data": {personality: 0, ...}}
std::string write_wolf_data(const StoredWolf& wolf);

// Throws Error (bad_input) unless these are values that read_wolf_data could have given.
void check_wolf_birth(const WolfBirth& wolf, const Heap& heap);

}  // namespace throng

// The ways in which bytes reach the library. libFuzzer and the seeded property tests run the same bodies.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "fuzz/dice.hpp"

namespace fuzz {

using Texts = std::vector<std::string>;

struct Target {
    std::string_view name;
    // Throws if a property is broken. True if the library took the input, so that a world was stepped.
    bool (*run)(std::string_view input);
    Texts (*seeds)();
    // A change that knows the input's structure, and so is likely to get past the reader.
    void (*mutate)(std::string& input, Dice& dice);
};

extern const Target json_target;
extern const Target snbt_target;
extern const Target snapshot_target;
extern const Target recording_target;
extern const Target calls_target;
extern const Target game_target;
extern const Target level_target;
extern const Target import_target;

// Runs a target on its seeds, and then on changes to them that are the same on every run. Returns how many of
// the inputs were taken. What it throws says which input failed.
int try_changes(const Target& target, int count);

// An input of several parts has this between them. Unlike a length, it survives an insertion.
inline constexpr std::string_view divider = "\n====\n";
Texts split(std::string_view input);
std::string joined(const Texts& parts);

// Changes, adds, drops or repeats a few bytes.
void mutate_bytes(std::string& input, Dice& dice);

// For inputs that are a series of choices: random bytes, and a change that puts in some more.
std::string noise(size_t length, Dice& dice);
void add_noise(std::string& input, Dice& dice);

}  // namespace fuzz

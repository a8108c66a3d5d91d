// What SCENARIO names, and the rules that it gives.
#pragma once

#include <string>
#include <vector>

#include "api.hpp"
#include "files.hpp"
#include "subcommand.hpp"

namespace throng::cli {

inline constexpr uint64_t most_scenario_bytes = uint64_t{256} << 20U;
inline constexpr Option set_option{
    "--set", "PATH=VALUE", "Edit the scenario first: tables.minions.melee.hp=450; may be repeated", true};

// The files that a scenario includes, as the library takes them.
struct Includes {
    std::vector<std::string> paths;
    std::vector<throng_included_file> files;
    std::string text;
};

struct Input {
    std::string name;  // as it was given, for messages
    std::string bytes;
    Includes includes{};  // of a scenario
};

// A file, or where there is no such file, a built-in scenario.
Input read_input(const std::string& name, uint64_t most_bytes = most_scenario_bytes);

// Reads all that a scenario includes, from its own folder, or for standard input from the current one.
void read_includes(Input& scenario);

// Refuses outputs that would overwrite one of them.
void spare_includes(const Input& input, const std::vector<Output>& outputs);

// Does `work`, and puts the input's name before any error.
template <class Work>
auto naming(const Input& input, const Work& work) {
    try {
        return work();
    } catch (const Failure& mistake) {
        throw Failure(input.name + ": " + mistake.what(), mistake.status);
    }
}

// Each override is path=value. An error names the input.
Owned<throng_rules> load_rules(const Input& input, const std::vector<std::string>& overrides);

// Tells whoever runs a scenario of behaviour 1 that there is a later one.
void hint_at_behaviour(const throng_rules* rules);

}  // namespace throng::cli

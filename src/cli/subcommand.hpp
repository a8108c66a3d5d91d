// What a subcommand says of itself, and what it is given. Only main.cpp knows the parser.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace throng::cli {

// Exit statuses.
inline constexpr int success = 0;
inline constexpr int found_difference = 1;
inline constexpr int found_lapse = 1;
inline constexpr int bad_input = 2;
inline constexpr int stopped_by_user = 130;

struct Option {
    // "--seed" or "-o,--output". Without a dash it is a required argument: "SCENARIO".
    std::string_view name;
    std::string_view value;  // what the help calls it: "N"; empty for a flag or an argument
    std::string_view help;
    bool repeats = false;
};

// Options are asked for by their whole Option::name. A bad value throws Failure.
class Arguments {
public:
    void add(std::string_view name, std::vector<std::string> values);

    [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
    [[nodiscard]] std::vector<std::string> all(std::string_view name) const;
    // Empty if it was not given.
    [[nodiscard]] std::string text(std::string_view name) const;
    [[nodiscard]] std::optional<uint64_t> whole(std::string_view name, uint64_t least, uint64_t most) const;
    [[nodiscard]] std::optional<double> number(std::string_view name, double least, double most) const;
    [[nodiscard]] std::optional<double> seconds(std::string_view name) const;

private:
    std::map<std::string_view, std::vector<std::string>> values_;
};

struct Subcommand {
    std::string_view name;
    std::string_view help;
    std::vector<Option> options;
    int (*run)(const Arguments& arguments);  // returns the exit status
};

// In the order of the help.
std::vector<Subcommand> subcommands();

}  // namespace throng::cli

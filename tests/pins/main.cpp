// Plays scripts of pinned results against the library that it is linked to. See README.md.
#include <algorithm>
#include <fstream>
#include <iostream>
#include <string_view>
#include <vector>

#include "player.hpp"

namespace {

constexpr std::string_view usage = R"(usage: test_pins [--only PREFIX]... [--tasks] [--write] SCRIPT...
  --only PREFIX  play only the pins whose names start with this
  --tasks        give each world a task runner, which takes the tasks last to first
  --write        print the scripts with this library's results, and compare nothing
)";

struct Options {
    std::vector<std::filesystem::path> scripts;
    std::vector<std::string> prefixes;
    bool tasks = false;
    bool write = false;
};

struct Pin {
    std::string name;
    std::filesystem::path script;
    size_t first_line = 0;  // the scenario's, from 1
    std::vector<std::string> lines;
};

Options read_options(const std::vector<std::string>& words) {
    Options options;
    for (size_t i = 0; i < words.size(); ++i) {
        if (words[i] == "--tasks") {
            options.tasks = true;
        } else if (words[i] == "--write") {
            options.write = true;
        } else if (words[i] == "--only" && i + 1 < words.size()) {
            options.prefixes.push_back(words[++i]);
        } else if (words[i].starts_with("-")) {
            throw std::runtime_error(std::string(usage));
        } else {
            options.scripts.emplace_back(words[i]);
        }
    }
    if (options.scripts.empty()) throw std::runtime_error(std::string(usage));
    return options;
}

std::vector<Pin> read_pins(const std::filesystem::path& script) {
    std::ifstream file(script, std::ios::binary);
    std::vector<Pin> found;
    size_t number = 1;
    for (std::string line; std::getline(file, line); ++number) {
        if (line.starts_with("pin ")) {
            found.push_back({line.substr(4), script, number + 1, {}});
        } else if (found.empty()) {
            break;
        } else {
            found.back().lines.push_back(line);
        }
    }
    if (found.empty()) throw std::runtime_error("cannot read " + script.string() + " as a script of pins");
    return found;
}

bool is_chosen(const Pin& pin, const Options& options) {
    const auto starts_name = [&](const std::string& prefix) { return pin.name.starts_with(prefix); };
    return options.prefixes.empty() ||
           std::any_of(options.prefixes.begin(), options.prefixes.end(), starts_name);
}

// Stops at the pin's first fault, and reports it.
bool holds(const Pin& pin, const Options& options) {
    pins::Player player(pin.script.parent_path(), options.tasks);
    if (options.write) std::cout << "pin " << pin.name << '\n';
    size_t number = pin.first_line;
    try {
        for (const std::string& line : pin.lines) {
            const std::string found = player.play(line);
            if (options.write) {
                std::cout << found << '\n';
            } else if (found != line) {
                throw std::runtime_error(pins::describe_difference(line, found));
            }
            ++number;
        }
    } catch (const std::exception& fault) {
        std::cerr << pin.script.string() << ':' << number << ": " << pin.name << ": " << fault.what()
                  << "\n    its scenario: sed -n " << pin.first_line << "p " << pin.script.string() << '\n';
        return false;
    }
    return true;
}

}  // namespace

int main(int count, char** arguments) {
    try {
        const Options options = read_options({arguments + 1, arguments + count});
        size_t played = 0;
        size_t held = 0;
        for (const std::filesystem::path& script : options.scripts) {
            for (const Pin& pin : read_pins(script)) {
                if (!is_chosen(pin, options)) continue;
                ++played;
                if (holds(pin, options)) ++held;
            }
        }
        std::cerr << held << " of " << played << " pins hold\n";
        return played > 0 && held == played ? 0 : 1;
    } catch (const std::exception& fault) {
        std::cerr << fault.what() << '\n';
        return 2;
    }
}

// Plays scripts of pinned results against the library that it is linked to. See README.md.
#include <algorithm>
#include <iostream>
#include <string_view>
#include <vector>

#include "script.hpp"

namespace {

using pins::Pin;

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

bool is_chosen(const Pin& pin, const Options& options) {
    const auto starts_name = [&](const std::string& prefix) { return pin.name.starts_with(prefix); };
    return options.prefixes.empty() ||
           std::any_of(options.prefixes.begin(), options.prefixes.end(), starts_name);
}

void run_backwards(void* /*context*/, throng_task_fn task, void* data, uint32_t count) {
    while (count > 0) task(data, --count);
}

}  // namespace

int main(int count, char** arguments) {
    try {
        const Options options = read_options({arguments + 1, arguments + count});
        throng_world_def def{};
        if (options.tasks) def.run_tasks = run_backwards;
        size_t played = 0;
        size_t held = 0;
        for (const std::filesystem::path& script : options.scripts) {
            for (const Pin& pin : pins::read_pins(script)) {
                if (!is_chosen(pin, options)) continue;
                ++played;
                if (pins::holds(pin, def, options.write)) ++held;
            }
        }
        std::cerr << held << " of " << played << " pins hold\n";
        return played > 0 && held == played ? 0 : 1;
    } catch (const std::exception& fault) {
        std::cerr << fault.what() << '\n';
        return 2;
    }
}

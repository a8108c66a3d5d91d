// `verify_pins [--slow] [--whole] SCRIPT...` plays the start of the pins, and some whole matches, on every
// SIMD path and with 1, 2 and 7 threads. A slow target plays the start of a few, on the best path. With
// --whole, any target plays every pin to its end.
#include <algorithm>
#include <iostream>
#include <span>
#include <string_view>

#include "../pins/script.hpp"

extern "C" {
#include "workers.h"
}

namespace {

using pins::Pin;

constexpr int most_ticks = 30;

struct Options {
    bool is_slow = false;
    bool is_whole = false;
    std::vector<std::filesystem::path> scripts;
};

Options options_of(std::span<char*> arguments) {
    Options options;
    for (const std::string_view argument : arguments) {
        options.is_slow |= argument == "--slow";
        options.is_whole |= argument == "--whole";
        if (!argument.starts_with("--")) options.scripts.emplace_back(argument);
    }
    return options;
}

bool is_played_whole(const Pin& pin, const Options& options) {
    const bool is_sample =
        pin.name == "three_lanes_01" || pin.name == "walled_lanes_01" || pin.name == "arena_01";
    return options.is_whole || (is_sample && !options.is_slow);
}

// The goldens have a crowd of their own.
size_t most_pins_of(const std::filesystem::path& script, const Options& options) {
    if (options.is_whole) return SIZE_MAX;
    if (script.stem() == "crowds") return 0;
    return options.is_slow ? 4 : SIZE_MAX;
}

bool is_late_check(const std::string& line) {
    constexpr std::string_view check = "check ";
    return line.starts_with(check) && std::stoi(line.substr(check.size())) > most_ticks;
}

std::vector<Pin> pins_to_play(const Options& options) {
    std::vector<Pin> all;
    for (const std::filesystem::path& script : options.scripts) {
        std::vector<Pin> found = pins::read_pins(script);
        found.resize(std::min(found.size(), most_pins_of(script, options)));
        for (Pin& pin : found) {
            if (!is_played_whole(pin, options))
                pin.lines.erase(std::find_if(pin.lines.begin(), pin.lines.end(), is_late_check),
                                pin.lines.end());
            all.push_back(std::move(pin));
        }
    }
    return all;
}

bool holds_with_any_threads(const Pin& pin, uint32_t simd) {
    for (const uint32_t threads : {7U, 2U, 1U}) {
        workers pool{threads, 0, default_modes};
        throng_world_def def{};
        def.simd = simd;
        if (threads > 1) {
            def.run_tasks = run_on_workers;
            def.task_context = &pool;
        }
        if (!pins::holds(pin, def)) return false;
        if (threads == 7 && pool.most_busy == 0) break;  // too small for tasks, so fewer would do the same
    }
    return true;
}

}  // namespace

int main(int count, char** arguments) try {
    const Options options = options_of({arguments + 1, arguments + count});
    set_modes(default_modes);
    const std::vector<Pin> all = pins_to_play(options);
    std::cout << all.size() << " pins, with SIMD:";
    bool all_hold = !all.empty();
    for (uint32_t simd = THRONG_SIMD_BEST; *throng_simd_get_name(simd) != '\0'; ++simd) {
        if ((simd == THRONG_SIMD_BEST) != options.is_slow || throng_simd_is_available(simd) == 0) continue;
        std::cout << ' ' << throng_simd_get_name(simd) << std::flush;
        for (const Pin& pin : all) all_hold = holds_with_any_threads(pin, simd) && all_hold;
    }
    std::cout << '\n';
    return all_hold ? 0 : 1;
} catch (const std::exception& fault) {
    std::cerr << fault.what() << '\n';
    return 2;
}

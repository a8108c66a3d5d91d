// Reads scripts of pins, and plays them.
#pragma once

#include <throng/throng.h>

#include <filesystem>
#include <string>
#include <vector>

namespace pins {

struct Pin {
    std::string name;
    std::filesystem::path script;
    size_t first_line = 0;  // the scenario's, from 1
    std::vector<std::string> lines;
};

std::vector<Pin> read_pins(const std::filesystem::path& script);

// Stops at the pin's first fault, and reports it. With `write` it prints the pin with this library's results,
// and compares nothing.
bool holds(const Pin& pin, const throng_world_def& def, bool write = false);

}  // namespace pins

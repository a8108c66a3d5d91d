#include "script.hpp"

#include <fstream>
#include <iostream>

#include "player.hpp"

namespace pins {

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

bool holds(const Pin& pin, const throng_world_def& def, bool write) {
    Player player(pin.script.parent_path(), def);
    if (write) std::cout << "pin " << pin.name << '\n';
    size_t number = pin.first_line;
    try {
        for (const std::string& line : pin.lines) {
            const std::string found = player.play(line);
            if (write) {
                std::cout << found << '\n';
            } else if (found != line) {
                throw std::runtime_error(describe_difference(line, found));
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

}  // namespace pins

// Changes to JSON that follow the scenario's schema and favour the ends of each range.
#pragma once

#include <string>

#include "fuzz/dice.hpp"

namespace fuzz {

// Text that is not JSON has its bytes changed instead.
void mutate_scenario(std::string& text, Dice& dice);
void mutate_command(std::string& text, Dice& dice);

// A scenario or a command with the x and z of every place multiplied, and then shifted.
std::string moved(const std::string& text, double stretch, double shift);

}  // namespace fuzz

// Changes to one field of an encoded state or command, which leave the encoding itself sound.
#pragma once

#include "fuzz/stages.hpp"

namespace fuzz {

// Bytes that do not load under the stage's rules are changed blindly instead.
void mutate_state(std::string& bytes, const Stage& stage, Dice& dice);
void mutate_commands(std::string& bytes, const Stage& stage, Dice& dice);

}  // namespace fuzz

#include "fuzz/targets.hpp"

#include <stdexcept>

namespace fuzz {

int try_changes(const Target& target, int count) {
    const Texts seeds = target.seeds();
    int taken = 0;
    for (int number = 0; number < count; ++number) {
        Dice dice(number);
        std::string input = seeds[number % seeds.size()];
        if (static_cast<size_t>(number) >= seeds.size()) {
            for (size_t left = 1 + dice.below(2); left > 0; --left) target.mutate(input, dice);
            if (dice.one_in(5)) mutate_bytes(input, dice);
        }
        try {
            taken += target.run(input) ? 1 : 0;
        } catch (const std::exception& fault) {
            throw std::logic_error("input " + std::to_string(number) + ": " + fault.what());
        }
    }
    return taken;
}

Texts split(std::string_view input) {
    Texts parts;
    for (size_t end = 0; (end = input.find(divider)) != std::string_view::npos;) {
        parts.emplace_back(input.substr(0, end));
        input.remove_prefix(end + divider.size());
    }
    parts.emplace_back(input);
    return parts;
}

std::string joined(const Texts& parts) {
    std::string input;
    for (const std::string& part : parts) {
        if (&part != parts.data()) input += divider;
        input += part;
    }
    return input;
}

void mutate_bytes(std::string& input, Dice& dice) {
    const size_t at = dice.below(input.size() + 1);
    const size_t length = 1 + dice.below(8);
    const auto byte = static_cast<char>(dice.bits());
    switch (dice.below(4)) {
        case 0: input.insert(at, 1, byte); break;
        case 1: input.erase(at, length); break;
        case 2: input.insert(at, input.substr(dice.below(input.size() + 1), length)); break;
        default: input.replace(at, 1, 1, byte);
    }
}

std::string noise(size_t length, Dice& dice) {
    std::string bytes(length, '\0');
    for (char& byte : bytes) byte = static_cast<char>(dice.bits());
    return bytes;
}

void add_noise(std::string& input, Dice& dice) {
    const size_t at = dice.below(input.size() + 1);
    const size_t length = dice.below(40);
    input.replace(at, dice.one_in(2) ? length : 0, noise(length, dice));
}

}  // namespace fuzz

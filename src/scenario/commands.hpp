// Commands: their JSON form, and what makes one well formed.
#pragma once

#include <string>
#include <string_view>

#include "base/error.hpp"
#include "rules/rules.hpp"

namespace throng {

// What check_command throws: "damage: amount: expected ...".
class Flaw : public Error {
public:
    Flaw(std::string_view verb, std::string_view bad_key, const std::string& cause);

    std::string_view key;  // static
    [[nodiscard]] const char* problem() const { return what() + lead_; }

private:
    size_t lead_;
};

// Throws Error (bad_argument) unless the command is well formed: its handles exist, its numbers are in
// range, its texts are UTF-8, and it sets nothing that its verb, or a spawn's kind, does not take. Tick 0
// passes. It fills in a spawn's default type, sorts `stats`, and spells an item as the tables do and a
// `value` as JSON, which alone may grow the heap. The command's lists must lie within `heap`. Whether a unit
// exists is a question for the tick when the command applies.
void check_command(const Rules& rules, Command& command, Heap& heap);

// One command for a running world, checked. A unit is a name or an id. Its time is `tick` or `at`; with
// neither, Command::tick is 0. It may have an `issuer` and a `tag`. Throws Error (bad_input), and may then
// leave lists in `heap`, so give it one that can be thrown away.
Command parse_command(const Rules& rules, std::string_view json, Heap& heap);

// One line, which parse_command reads back to the same command.
std::string command_json(const Rules& rules, const Command& command, const Heap& heap);

}  // namespace throng

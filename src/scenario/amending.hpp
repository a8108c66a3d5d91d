// `set_table`: a scenario's rules with changes to their tables. A change is made as `--set` makes it, to the
// tables as the scenario wrote them, so that it reaches the rows that inherit from the one that it names.
#pragma once

#include <vector>

#include "scenario/load.hpp"
#include "text/json.hpp"

namespace throng {

// Where stored rules hold Rules::written.
inline constexpr std::string_view written_key = "written";
std::string written_tables(const Json& scenario);

// What is wrong with a command whatever the tables are by then. Both throw Error (bad_argument).
void check_table_path(const Rules& rules, std::string_view path);
// The value as one line of JSON. It may have been a bare word.
std::string table_value_json(std::string_view path, std::string_view value);

inline Override change_of(const Command& command, const Heap& heap) {
    return {heap.text(command.path), heap.text(command.value)};
}
// Whether it leaves no trace of an earlier change at that path.
bool overrules(const Override& change, std::string_view path);
// Puts the change last, and takes out those that it overrules.
void add_change(std::vector<Override>& changes, const Override& change);

// With no changes it is `scenario` itself. Throws Error for what the loader would refuse, and for what a
// running world cannot follow, such as a new type.
std::shared_ptr<const Rules> amended(const std::shared_ptr<const Rules>& scenario,
                                     std::span<const Override> changes);

// Makes the changes of a scenario's own commands in their order. Throws Mistake at the first that fails.
void try_changes_to_tables(const std::shared_ptr<const Rules>& scenario, const Json& commands);

}  // namespace throng

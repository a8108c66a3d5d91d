// A scenario's JSON, laid over the built-in data and under its overrides.
#pragma once

#include <span>

#include "scenario/load.hpp"
#include "text/json.hpp"

namespace throng {

// Parsed and validated. Their values have no serials, so no mistake is laid at them.
Json built_in_tables_json(int32_t behaviour);
Json built_in_map_json(std::string_view name);

// Edits a scenario that has not been validated yet. Throws Error for a path that leads nowhere.
void apply_overrides(Json& scenario, std::span<const Override> overrides, const Json& built_in_tables);
// False: the value will still be there after this override. True: it may not be.
bool may_replace(const Override& edit, const LongValue& value);
// What it would put at its path.
Json value_of_override(const Override& edit);
// Whether `path` starts with the whole of one or more steps.
bool starts_with_step(std::string_view path, std::string_view step);
// For a value that is from no file of the user's, so that no message gives a line for it.
void clear_lines(Json& json);

void apply_game_rules(Json& layered, const Json& given);

// The sets of tables of a validated scenario, which must outlast this. Set 0 is the shared one. Teams that
// lay the same over it share a set, and every set has the same row names.
class TableLayers {
public:
    TableLayers(const Json& scenario, Json built_in_tables, const Teams& teams);

    [[nodiscard]] size_t size() const { return own_.size(); }
    [[nodiscard]] uint8_t set_of(Team team) const { return set_of_[index_of(team)]; }
    // What the scenario itself gives for the set.
    [[nodiscard]] const Json& own(size_t set) const { return *own_[set]; }
    // It is empty under resolved rules.
    [[nodiscard]] const Json& built_in() const { return built_in_; }
    // Each is made when it is asked for, since all of them together could be large.
    [[nodiscard]] Json tables(size_t set) const;

private:
    Json built_in_;
    Json shared_;
    std::vector<const Json*> own_;
    std::vector<uint8_t> set_of_;
};

}  // namespace throng

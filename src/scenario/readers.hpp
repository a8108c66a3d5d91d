// The loader's steps, in order, and the writers that undo them. Readers take validated JSON and
// throw Mistake.
#pragma once

#include "scenario/keys.hpp"
#include "scenario/layers.hpp"
#include "scenario/parents.hpp"
#include "text/mistake.hpp"

namespace throng {

// The key in `tables` that holds a kind's types.
std::string_view table_of(Kind kind);
inline constexpr std::array every_kind{Kind::minion,  Kind::tower, Kind::hero,
                                       Kind::monster, Kind::wolf,  Kind::boid};
// Calls visit(kind, rows, first) for each table of types, where `first` is the place of its first.
void for_each_table(const Json& tables, const auto& visit) {
    size_t first = 0;
    for (const Kind kind : every_kind) {
        const TableRows rows(tables[table_of(kind)]);
        visit(kind, rows, first);
        first += rows.by_name.size();
    }
}
// The types of wolf that a stored id can stand for.
inline constexpr std::array<std::string_view, 3> personalities{"normal", "aggressive", "pacifist"};

// A terrain has at most one of these.
inline constexpr std::array<std::string_view, 3> ground_keys{"heights", "mesh", "blocks"};

// What follows from the behaviour, and has no key.
void apply_behaviour(OwnRules& rules);
// Their names and relations. A map's base names its team too.
void read_teams(Rules& rules, const Json& teams, const Json& bases);
// The shared tables are read first, since names are looked up in them.
void read_tables(Rules& rules, const TableLayers& layers);
void read_effects(std::vector<Effect>& effects, const Json& table);
void read_materials(Rules& rules, const Json& table);
void read_types(Rules& rules, std::vector<UnitType>& types, const Json& tables);
// Which of the things that the systems rely on differs between two rows of one type; empty for none.
std::string difference_in_nature(const UnitType& type, const UnitType& other);
// For one team's types, once read_types() has read all their other keys.
void read_minds(Rules& rules, std::vector<UnitType>& types, const Json& tables);
// Once every team's have been read, and their actions.
void find_needs_of_minds(Rules& rules);
void read_map(Rules& rules, const Json& json);
// Adds to the terrain so far, and leaves it to be indexed.
void read_terrain(Rules& rules, const Json& json);
// All but its name, from an item of `obstacles` or a command that adds one.
Obstacle read_obstacle(const Rules& rules, const Json& json, Heap& heap);
void read_units_and_commands(Rules& rules, const Json& scenario);

// A command, or with no `do` a unit. Its tick is 0 if it gives no time. Pass it to check_read_command.
Command read_command(const Rules& rules, const Json& json, Heap& heap);
// check_command, with a flaw laid at its key in `json`.
void check_read_command(const Rules& rules, const Json& json, Command& command, Heap& heap);

TypeHandle type_named(const Rules& rules, Kind kind, const Json& name);
// Never Team::none.
Team team_named(const Rules& rules, const Json& name);
// A position, which must lie within the bounds.
Vec3 read_position(const Rules& rules, const Json& json);

Json terrain_to_json(const Rules& rules);
// What goes under "box" or "cylinder".
Json volume_to_json(const Volume& volume);
// Adds a type's families, targets and goals to its row, in place of the short ways to give them.
void add_mind(Json& row, const Rules& rules, const UnitType& type);
// A text that is the same for any two lists of `targets` that mean the same.
std::string resolved_targets(const Rules& rules, const Json& targets, Kind kind);
Json tables_to_json(const Rules& rules);
// Each with what differs from `tables`, and from being an enemy to all.
Json teams_to_json(const Rules& rules, const Json& tables);
// A layer cannot take a key away, so this gives a factor of 1, or an addend or a price of 0, wherever only
// `beneath` has one.
void cancel_inherited_factors(Json& tables, const Json& beneath);
// Only what differs from `tables`.
Json team_tables_to_json(const Rules& rules, Team team, const Json& tables);
// Adds the keys of `keys` that the command gives.
void command_to_json(Json& object, const KeySet& keys, const Rules& rules, const Command& command,
                     const Heap& heap);
// Seconds that round back to these ticks.
Json seconds_to_json(const Rules& rules, Tick ticks);
// Whether a command has something other than the default in this part.
bool gives(const Command& command, Part part);

}  // namespace throng

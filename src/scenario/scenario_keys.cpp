// The keys of a scenario and of a map.
#include "scenario/shapes.hpp"

namespace throng {
namespace {

using namespace shape;

constexpr std::array lane{
    Key{"name", name, "What units and towers call it."}.required(),
    Key{"waypoints", list(position, 2, limits::waypoints), "From one team's end to the other's."}.required(),
    Key{"from", name, "The team at its first waypoint. By default blue."}.from(2),
    Key{"to", name, "The team at its last waypoint. By default red."}.from(2),
};
constexpr Shape lane_shape = object("lane", keys_in<lane>);

constexpr std::array crystal{
    Key{"name", name, "What commands call it. By default its team's, as in blue_crystal."},
    Key{"type", name, "A type of tower. By default crystal."},
    Key{"position", position, "Where it stands."}.required(),
};

constexpr std::array base{
    Key{"position", position, "Where the team's heroes start, heal and respawn."}.required(),
    Key{"crystal", object("crystal", keys_in<crystal>), "The tower whose fall puts the team out."}.required(),
};
constexpr Shape base_shape = object("base", keys_in<base>);

constexpr std::array tower{
    Key{"name", name, "What commands call it. By default its team, lane and type, as in blue_mid_outer."},
    Key{"team", name, "Its team."}.required(),
    Key{"lane", name, "The lane that it guards."}.required(),
    Key{"type", name, "A type of tower."}.required(),
    Key{"position", position, "Where it stands."}.required(),
};
constexpr Shape tower_shape = object("map_tower", keys_in<tower>);

constexpr std::array map_in_place{
    Key{"lanes", list(lane_shape), "The paths that waves walk."}.required(),
    Key{"bases", by_team(base_shape), "By team: two or more, or none. In behaviour 1 they are blue and red."}
        .required(),
    Key{"towers", list(tower_shape), "A team's towers on a lane are listed from the outermost in."},
    Key{"terrain", terrain.nullable(), "Its walls and hills."},
};

constexpr std::array bounds{
    Key{"min", position, "The lowest corner. On flat ground its y is 0 or less."},
    Key{"max", position, "The highest corner. On flat ground its y is 0 or more."},
};

constexpr Shape team_names = list(name, 0, limits::teams).or_its_item();

constexpr std::array team{
    Key{"tables", object("team_tables", team_table_keys),
        "Laid over the tables and game_rules, for this team alone."},
    Key{"allies", team_names, "The teams that it fights beside. Either of two may name the other."}.from(2),
    Key{"neutral", team_names, "The teams that it leaves alone. Any that neither list names is an enemy."}
        .from(2),
};
constexpr Shape team_shape = object("team", keys_in<team>);

constexpr Shape unit{.form = Form::unit, .title = "unit"};
constexpr Shape command{.form = Form::command, .title = "command"};

constexpr std::array top_level{
    Key{"$schema", text, "Where an editor finds the JSON Schema. It changes nothing."},
    Key{"behaviour", whole(1, newest_behaviour), "The version of the simulation's behaviour. By default 1.",
        field<&Rules::behaviour>},
    Key{"include", file_names,
        "Files that lie under this one, in order, such as a level or shared tables. Each is a path from this "
        "file's folder."}
        .from(2),
    Key{"seed", bits, "Decides every random number. By default 0."},
    Key{"tick_rate", whole(limits::lowest_tick_rate, limits::highest_tick_rate, "ticks a second"),
        "By default 30.", field<&Rules::tick_rate>},
    Key{"max_units", whole(1, limits::units),
        "The most that the world holds at once. By default the highest value.", field<&Rules::max_units>},
    Key{"time_limit", seconds,
        "The match is then a draw. 0 is no limit. By default 3600 with a map, and 0 without."},
    Key{"weather", word(all_names<Weather>), "At the start. By default clear."},
    Key{"bounds", object("bounds", keys_in<bounds>), "The box that no unit leaves. By default the largest."},
    Key{"map", map.quotable().nullable(),
        "A built-in map, such as three_lanes, or one written in place. Without one there are no waves."},
    Key{"terrain", terrain.nullable(),
        "Obstacles and the height of the ground, besides any that the map has."},
    Key{"tables", tables, "Laid over the built-in tables, key by key. A list is replaced whole."},
    Key{"game_rules", object("game_rules", game_rule_keys, prefixed_game_rule_keys),
        "Other names for values in the tables, which they are laid over. A number may be in quotes."},
    Key{"teams", by_team(team_shape),
        "By name. There are always blue, red and any with a base. Behaviour 2 takes up to 255 in all."},
    Key{"units", list(unit, 0, limits::units),
        "The units at the start. They take ids in order, after a map's towers."},
    Key{"commands", list(command, 0, limits::units),
        "What happens later. Those of one tick apply as written."},
};

}  // namespace

Keys scenario_keys() { return top_level; }
Keys map_keys() { return map_in_place; }

}  // namespace throng

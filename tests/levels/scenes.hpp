// Small levels, and a short way to write a scenario of behaviour 2 on one.
#pragma once

#include <algorithm>
#include <cmath>

#include "support/catch.hpp"
#include "support/sim.hpp"

namespace test::scenes {

// Each item of a list ends with a comma.
inline std::string wall(double x0, double z0, double x1, double z1, std::string_view name = "wall") {
    return fill(R"({"name": "$5", "box": {"min": [$1, 0, $2], "max": [$3, 4, $4]}},)", x0, z0, x1, z1, name);
}

// Four walls, half a unit thick, round that floor. The one at the least x is called "door".
inline std::string pen(double x0, double z0, double x1, double z1) {
    return wall(x0 - 0.5, z0 - 0.5, x1 + 0.5, z0) + wall(x0 - 0.5, z1, x1 + 0.5, z1 + 0.5) +
           wall(x0 - 0.5, z0, x0, z1, "door") + wall(x1, z0, x1 + 0.5, z1);
}

inline std::string plain(std::string_view obstacles) { return fill(R"({"obstacles": [$1]})", obstacles); }

// The keys of a volume.
inline std::string span(std::string_view material, Point min, Point size) {
    return fill(R"("min": [$1, $2, $3], "size": [$4, $5, $6], "fill": "$7")", min.x, min.y, min.z, size.x,
                size.y, size.z, material);
}
inline std::string blocks(std::string_view material, Point min, Point size) {
    return "{" + span(material, min, size) + "},";
}

// 64 by 64 of ground whose top is at y = 0, under open air.
inline std::string meadow(std::string_view volumes = "", std::string_view obstacles = "") {
    return fill(R"({"blocks": [$1 $2 $3], "obstacles": [$4]})", blocks("air", {-32, 0, -32}, {64, 32, 64}),
                blocks("solid", {-32, -16, -32}, {64, 16, 64}), volumes, obstacles);
}

// An upper floor at y = 4, from x = 0 to 11 and z = -3 to 3.
inline std::string deck() { return blocks("solid", {0, 3, -3}, {11, 1, 6}); }
// They lead up to the deck from x = 14.
inline std::string stairs() {
    return blocks("solid", {11, 0, -1}, {1, 3, 2}) + blocks("solid", {12, 0, -1}, {1, 2, 2}) +
           blocks("solid", {13, 0, -1}, {1, 1, 2});
}

inline std::string at(Point point) { return fill("[$1, $2, $3]", point.x, point.y, point.z); }

// `keys` end with a comma, if there are any.
inline std::string unit(std::string_view name, std::string_view kind, Point position,
                        std::string_view keys = "") {
    return fill(R"({$4 "name": "$1", "kind": "$2", "position": $3},)", name, kind, at(position), keys);
}

// A blue hero who stands, and takes any beating.
inline std::string statue(std::string_view name, Point position) {
    return unit(name, "hero", position, R"("team": "blue", "stats": {"hp": 100000, "move_speed": 0},)");
}

inline std::string scene(std::string_view terrain, std::string_view units, std::string_view keys = "") {
    return fill(R"({$3 "behaviour": 2, "terrain": $1, "units": [$2]})", terrain, units, keys);
}

// A map with one lane, "mid", and its bases far off.
inline std::string lane(std::string_view waypoints, std::string_view stages = "") {
    return fill(R"("tables": {"waves": {"stages": [$2]}},
                   "map": {"lanes": [{"name": "mid", "waypoints": [$1]}], "bases": {
                       "blue": {"position": [-28, 0, 28], "crystal": {"position": [-30, 0, 30]}},
                       "red": {"position": [28, 0, 28], "crystal": {"position": [30, 0, 30]}}}},)",
                waypoints, stages);
}

inline void send(Sim& sim, std::string_view name, Point to) {
    sim.command(fill(R"({"do": "move", "unit": "$1", "to": $2})", name, at(to)));
}
inline void set_blocks(Sim& sim, std::string_view material, Point min, Point size) {
    sim.command(R"({"do": "set_blocks", )" + span(material, min, size) + "}");
}
// `obstacle` is one item of a list.
inline void build(Sim& sim, std::string_view obstacle, std::string_view keys = "") {
    sim.command(fill(R"({$2 "do": "add_obstacle", $1)", obstacle.substr(1, obstacle.size() - 2), keys));
}
inline void spawn(Sim& sim, std::string_view one_unit) {
    sim.command(fill(R"({"do": "spawn", $1)", one_unit.substr(1, one_unit.size() - 2)));
}

inline bool holds_for_all(const std::vector<UnitView>& units,
                          const std::function<bool(const UnitView&)>& test) {
    return !units.empty() && std::all_of(units.begin(), units.end(), test);
}

inline bool is_inside(Point point, double x0, double z0, double x1, double z1) {
    return point.x > x0 && point.x < x1 && point.z > z0 && point.z < z1;
}

// On x and z, over the next so many seconds.
inline double length_walked(Sim& sim, const Who& who, double seconds) {
    double length = 0;
    Point last = sim[who].position;
    for (const UnitView& now : sim.track(who, seconds)) {
        length += std::hypot(now.position.x - last.x, now.position.z - last.z);
        last = now.position;
    }
    return length;
}

}  // namespace test::scenes

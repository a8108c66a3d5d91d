// Units and events with words for numbers, so that a failed check reads well.
#pragma once

#include <iosfwd>
#include <string>

#include "throng/throng.h"

namespace test {

// A unit, by name or by id.
struct Who {
    Who(const char* unit_name) : name(unit_name) {}
    Who(std::string unit_name) : name(std::move(unit_name)) {}
    Who(throng_id unit_id) : id(unit_id) {}

    std::string name;
    throng_id id = 0;
};

struct Point {
    double x = 0;
    double y = 0;
    double z = 0;

    bool operator==(const Point&) const = default;
};

std::ostream& operator<<(std::ostream& out, const Point& point);
Point point_of(throng_vec3 vector);
double length(Point vector);

// A word is "" where the API has 0 for none.
struct UnitView {
    throng_id id = 0;
    std::string name, kind, type, team, state, lane;
    Point position, velocity, heading;
    double speed = 0;
    double hp = 0;
    double max_hp = 0;
    throng_id target = 0;
    throng_id owner = 0;
    throng_id leader = 0;
    bool jumped = false;
    throng_unit raw{};
};

struct EventView {
    int64_t tick = 0;
    double time = 0;
    std::string type;
    throng_id unit = 0;
    throng_id other = 0;
    double amount = 0;   // health is in points
    std::string detail;  // the damage type, the reason, the winner, the order or the item
    Point position, vector;
    throng_event raw{};
};

UnitView view_of(const throng_rules* rules, const throng_unit& unit, std::string name);
EventView view_of(const throng_rules* rules, const throng_event& event, uint32_t tick_rate);

// In all three axes.
double distance(Point a, Point b);
inline double distance(const UnitView& a, Point b) { return distance(a.position, b); }
inline double distance(const UnitView& a, const UnitView& b) { return distance(a.position, b.position); }

}  // namespace test

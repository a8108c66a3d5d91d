#include "support/views.hpp"

#include <cmath>
#include <ostream>

namespace test {
namespace {

double points(int64_t thousandths) { return static_cast<double>(thousandths) / 1000; }

std::string detail_of(const throng_rules* rules, const throng_event& event) {
    switch (event.type) {
        case THRONG_EVENT_DAMAGE: return throng_damage_type_get_name(event.detail);
        case THRONG_EVENT_REJECTED: return throng_refusal_get_name(event.detail);
        case THRONG_EVENT_MATCH_END: return throng_winner_get_name(event.detail);
        case THRONG_EVENT_ORDER: return throng_wolf_order_get_name(event.detail);
        case THRONG_EVENT_GIFT:
        case THRONG_EVENT_FEED: return throng_rules_get_item_name(rules, event.detail);
        default: return "";
    }
}

}  // namespace

std::ostream& operator<<(std::ostream& out, const Point& point) {
    return out << '(' << point.x << ", " << point.y << ", " << point.z << ')';
}

Point point_of(throng_vec3 vector) { return {vector.x, vector.y, vector.z}; }
double length(Point vector) {
    return std::sqrt(vector.x * vector.x + vector.y * vector.y + vector.z * vector.z);
}
double distance(Point a, Point b) { return length({a.x - b.x, a.y - b.y, a.z - b.z}); }

UnitView view_of(const throng_rules* rules, const throng_unit& unit, std::string name) {
    return {.id = unit.id,
            .name = std::move(name),
            .kind = throng_kind_get_name(unit.kind),
            .type = throng_rules_get_type_name(rules, unit.type),
            .team = unit.team == THRONG_TEAM_NONE ? "" : throng_rules_get_team_name(rules, unit.team),
            .state = throng_state_get_name(unit.state),
            .lane = throng_rules_get_lane_name(rules, unit.lane),
            .position = point_of(unit.position),
            .velocity = point_of(unit.velocity),
            .heading = point_of(unit.heading),
            .speed = length(point_of(unit.velocity)),
            .hp = points(unit.hp),
            .max_hp = points(unit.max_hp),
            .target = unit.target,
            .owner = unit.owner,
            .leader = unit.leader,
            .jumped = (unit.flags & THRONG_UNIT_JUMPED) != 0,
            .raw = unit};
}

EventView view_of(const throng_rules* rules, const throng_event& event, uint32_t tick_rate) {
    const bool is_health = event.type == THRONG_EVENT_DAMAGE || event.type == THRONG_EVENT_HEAL;
    return {.tick = event.tick,
            .time = static_cast<double>(event.tick) / tick_rate,
            .type = throng_event_type_get_name(event.type),
            .unit = event.unit,
            .other = event.other,
            .amount = is_health ? points(event.amount) : static_cast<double>(event.amount),
            .detail = detail_of(rules, event),
            .position = point_of(event.position),
            .vector = point_of(event.vector),
            .raw = event};
}

}  // namespace test

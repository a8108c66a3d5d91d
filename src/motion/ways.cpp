#include "motion/ways.hpp"

#include "motion/ground.hpp"
#include "motion/stance.hpp"
#include "motion/walking.hpp"
#include "paths/tile.hpp"

namespace throng {
namespace {

constexpr float stage_notice = 4;   // this far before the end of a stage, it asks for the next
constexpr float link_reach = 0.3F;  // beyond its radius: how near it must be to the end of a link to take it
constexpr float leaning = 0.01F;    // of its speed, for one that holds back

bool is_at(Vec2 here, Vec2 place) {
    return length_squared(place - here) <= squared(arrival_margin + skin_at(here));
}

// One walker's turn at finding its way.
class Wayfarer {
public:
    Wayfarer(Agent unit, Vec3 goal, float speed, float short_by)
        : unit_(unit),
          way_(unit.way()),
          stance_(unit),
          here_(flat(unit.position())),
          goal_(goal),
          speed_(speed),
          short_by_(short_by),
          looks_up_(is_time_to_look(unit)),
          is_moving_(length_squared(flat(unit.motion().velocity)) > squared(speed / 8)) {}

    void go() {
        if (!stance_.spot) return walk_straight(unit_, flat(goal_), speed_, short_by_);
        if (goes_straight()) return;
        way_.straight = false;
        if (!bends_left(unit_).empty() && goal_ != goal_of(way_)) follow_goal();
        if (!bends_left(unit_).empty()) return follow_path();
        way_.lost = true;
        way_.waiting = way_.falls_short = false;
        set_goal(way_, goal_);
    }

private:
    [[nodiscard]] float drift() const { return length_of(goal_ - goal_of(way_)); }
    [[nodiscard]] bool can_move() const {
        return speed_ > 0 && !unit_.status().no_move && !unit_.status().knocked;
    }

    // In a crowd it cannot get to the very point of a bend. It presses on, and slides round the corner.
    [[nodiscard]] bool is_jostled() const { return unit_.crowding().jostled; }

    // A long line is costly to check, so one that was clear is trusted for a few ticks.
    bool goes_straight() {
        const bool is_due = looks_up_ || drift() > least_drift;
        const bool is_trusted = way_.straight && is_moving_ && !is_due;
        const bool has_path = !bends_left(unit_).empty();
        if (!is_trusted && (has_path || way_.lost) &&
            !(is_due && (drift() != 0 || bends_left(unit_).size() <= 1)))
            return false;
        const Vec2 end = short_of_towers(stance_.level, stance_.walker, here_, goal_);
        if (!is_trusted) {
            if (!is_straight_to(end)) return false;
            abandon_way(unit_);
            way_.straight = true;
            set_goal(way_, goal_);
        }
        way_.waiting = end != flat(goal_) && is_at(here_, end);
        if (!way_.waiting) walk_straight(unit_, flat(goal_), speed_, short_by_);
        return true;
    }

    // Its body must get as far as it means to go, and its centre the rest of the way.
    [[nodiscard]] bool is_straight_to(Vec2 end) const {
        const auto& [level, walker, spot] = stance_;
        end = kept_within(flat(level.bounds), end);
        const Vec2 stop = end - limited(end - here_, greater(short_by_ - length_of(flat(goal_) - end), 0.0F));
        if (is_flat(level))
            return is_line_clear_on_flat(level, walker, here_, stop) &&
                   is_line_clear_on_flat(level, centre_of(walker), stop, end);
        std::optional<StraightWalk> walk = walk_line(level, walker, *spot, stop);
        if (!walk || !is_over_plain_ground(walk->cost, here_, stop)) return false;
        walk = walk_line(level, centre_of(walker), walk->end, end);
        if (!walk || !has_ledges(level)) return walk.has_value();
        const std::optional<Spot> meant = spot_meant(level, walker, lifted(end, goal_.y));
        return meant && magnitude(meant->floor.y - walk->end.floor.y) < least_drift;
    }

    // The goal has moved since the path was found.
    void follow_goal() {
        const float distance = length_of(goal_ - unit_.position());
        const float allowed = way_.waiting ? least_drift : drift_allowed(distance);
        const bool has_run_out =
            !way_.falls_short && bends_left(unit_).size() == 1 &&
            length_squared(flat(bends_left(unit_)[0].position) - here_) < squared(bend_notice);
        if (!way_.lost && !has_run_out && drift() <= allowed) return;
        if (drift() > greater(distance / 2, most_drift)) abandon_way(unit_);
        way_.lost = true;
        set_goal(way_, goal_);
    }

    void follow_path() {
        pass_bends();
        const std::span<const Bend> bends = bends_left(unit_);
        const Bend& next = bends.back();
        if (next.link_seconds != 0) {
            // One that waits for a new path keeps to the old, but its link may be what has gone.
            if (can_move() && (!way_.lost || has_link_to(next)))
                way_.crossing = static_cast<uint32_t>(unit_.rules().period(next.link_seconds));
            return;
        }
        const Vec2 place = flat(next.position);
        const bool is_last = bends.size() == 1;
        way_.waiting = is_last && way_.falls_short && waits_at(next.position);
        if (way_.waiting) return;
        const bool is_stage = !way_.falls_short && length_squared(place - way_.goal) > squared(stage_notice);
        const float notice = is_stage ? stage_notice : arrival_margin;
        const bool is_astray = has_strayed(next);
        if ((is_last && length_squared(place - here_) < squared(notice)) || is_astray) {
            way_.lost = true;
            set_goal(way_, goal_);
        }
        // Until the new path comes, it only leans that way: to go on could take it over the side of stairs.
        const bool holds_back = is_astray && climbs_among_bodies(next) && shuns(unit_, place);
        walk_straight(unit_, place, holds_back ? leaning * speed_ : speed_, 0);
    }

    [[nodiscard]] bool has_link_to(const Bend& bend) const {
        const Around near_end(here_, landing_reach + unit_.radius() + link_reach);
        const Around far_end(flat(bend.position), landing_reach);
        const auto leads_there = [&](Vec3 from, Vec3 to) {
            return near_end(Rect{flat(from), flat(from)}) && far_end(Rect{flat(to), flat(to)});
        };
        return stance_.level.links.any(far_end, [&](const Link& link) {
            return link.seconds == bend.link_seconds &&
                   (leads_there(link.from, link.to) || (link.both_ways && leads_there(link.to, link.from)));
        });
    }

    // It turns for the next bend as soon as it can see it, so a crowd need not queue for each in turn.
    void pass_bends() {
        for (std::span<const Bend> bends = bends_left(unit_); bends.size() > 1; bends = bends_left(unit_)) {
            if (bends.back().link_seconds != 0 || !is_past(bends.back(), bends[bends.size() - 2])) return;
            ++unit_.intent().corners_passed;
        }
    }

    [[nodiscard]] bool is_past(const Bend& bend, const Bend& after) const {
        const Vec2 place = flat(bend.position);
        const float distance = length_of(place - here_);
        const float radius = unit_.radius();
        // One that is held may yet be pushed or knocked away from the link.
        if (after.link_seconds != 0)
            return can_move() && distance <= radius + link_reach && stance_.cost_to(bend.position, 0);
        if (is_at(here_, place) && magnitude(bend.position.y - unit_.position().y) < least_drift) return true;
        if (distance > bend_notice && !looks_up_ && is_moving_) return false;
        const std::optional<float> direct =
            stance_.cost_to(after.position, is_jostled() && distance < 2 * radius ? 0 : radius);
        if (!direct || is_over_plain_ground(*direct, here_, flat(after.position))) return direct.has_value();
        // It does not cut across dearer ground.
        const auto& [level, walker, spot] = stance_;
        const std::optional<StraightWalk> first = walk_line(level, walker, *spot, place);
        const auto second = first ? walk_line(level, walker, first->end, flat(after.position)) : std::nullopt;
        return !second || *direct <= first->cost + second->cost;
    }

    [[nodiscard]] bool climbs_among_bodies(const Bend& next) const {
        return (is_jostled() || unit_.crowding().detours) && has_ledges(stance_.level) &&
               next.position.y > unit_.position().y + stance_.walker.step_up;
    }

    // A body that only brushes a wall slides along it. A new path would send it back to the bend behind.
    [[nodiscard]] bool has_strayed(const Bend& next) const {
        if (is_moving_ && !looks_up_ && !climbs_among_bodies(next)) return false;
        if (is_jostled()) return !stance_.cost_to(next.position, 0);
        return !stance_.cost_to(next.position, is_moving_ ? unit_.radius() / 2 : unit_.radius());
    }

    // At the end of a path that falls short, or up against those who are there already.
    [[nodiscard]] bool waits_at(Vec3 end) const {
        if (is_at(here_, flat(end))) return true;
        // An attacker must find a place of its own.
        if (unit_.mind().target != 0) return false;
        if (!way_.waiting) return has_arrived(unit_, end);
        // One that waits does not walk back to the end just because it has been jostled.
        return !looks_up_ || unit_.crowding().rallies ||
               length_squared(flat(end) - here_) < squared(bend_notice) || is_still_crowded_out(unit_, end);
    }

    Agent unit_;
    Way& way_;
    Stance stance_;
    Vec2 here_;
    Vec3 goal_;
    float speed_;
    float short_by_;
    bool looks_up_;
    bool is_moving_;
};

}  // namespace

void follow_way(Agent unit, Vec3 goal, float speed, float short_by) {
    unit.intent().follows_way = true;
    if (unit.way().crossing == 0 && !unit.motion().falling) Wayfarer(unit, goal, speed, short_by).go();
}

bool can_walk_straight_to(UnitView unit, Vec3 goal) {
    const Stance stance(unit);
    const Vec3 beside =
        lifted(short_of_towers(stance.level, stance.walker, flat(unit.position()), goal), goal.y);
    const std::optional<Spot> room =
        nearest_free_spot(stance.level, stance.walker, beside, unit.radius() + bend_notice);
    return stance.spot && room && cost_of_line(stance.level, stance.walker, *stance.spot, *room);
}

bool is_beside_goal(UnitView unit, Vec3 goal) {
    if (unit.motion().falling) return false;
    const auto& [level, walker, spot] = Stance(unit);
    const std::optional<Spot> meant = spot_meant(level, walker, goal);
    if (!spot || !meant) return true;
    if (is_on_same_side(level, walker, *spot, *meant)) return true;
    // Something may cover the goal. But the foot of a ledge is not beside its top.
    return !fits(level, centre_of(walker), *meant) && is_on_same_side(level, walker, *meant, *spot);
}

}  // namespace throng

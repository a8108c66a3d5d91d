#include "motion/air_ways.hpp"

#include "level/floor.hpp"
#include "motion/flying.hpp"
#include "motion/ways.hpp"
#include "world/obstacles.hpp"

namespace throng::flying {
namespace {

constexpr double retry_seconds = 1;        // between searches for a moving goal to which there was no way
constexpr double flock_retry_seconds = 4;  // the same for each of a flock's followers
constexpr float stale_distance = 16;  // a follower drops a path whose end its leader has left so far behind

// One flier's or swimmer's turn at finding its way. Each choice is a velocity.
class Aviator {
public:
    Aviator(Agent unit, float speed)
        : unit_(unit),
          way_(unit.way()),
          level_(level_of(unit.world())),
          flier_(flier_of(unit)),
          here_(unit.position()),
          speed_(lesser(speed, limits::speed)),
          looks_up_(is_time_to_look(unit)),
          is_moving_(length_squared(unit.motion().velocity) > squared(speed / 8)) {}

    // Where its body would be, were it at that position.
    [[nodiscard]] Vec3 room_at(Vec3 position) const {
        return nudged_free(level_, flier_, position).value_or(kept_within(level_.bounds, position));
    }

    Vec3 go(Vec3 goal, float short_by) {
        unit_.intent().follows_way = true;
        if (is_stranded()) return Vec3(0);
        goal_ = room_at(goal);
        if (const Vec3 stop = stop_short(short_by); goes_straight(stop)) {
            way_.waiting = flat(goal_) != flat(goal) && is_at(goal_);
            return towards(stop);
        }
        way_.straight = false;
        if (has_path() && goal_ != goal_of(way_)) follow_goal();
        if (has_path()) return follow_path();
        way_.waiting = way_.falls_short = false;
        ask();
        return Vec3(0);
    }

    // How far, on x and z, the last choice means to go.
    [[nodiscard]] float leg() const { return leg_; }

    // It keeps to a path until that ends, since flocking would turn it aside from a narrow gap.
    std::optional<Vec3> rejoin(Vec3 leader) {
        goal_ = leader;
        const bool is_on_path = has_path() && !way_.falls_short;
        if (!is_on_path && looks_up_ && is_clear(level_, flier_, here_, leader)) return std::nullopt;
        if (!has_path()) {
            if (!way_.lost && !fits(level_, flier_, here_)) return std::nullopt;
            ask();
        } else if (is_on_path) {
            pass_bends();
            if (has_run_out() || has_strayed() || drift() > stale_distance) return std::nullopt;
        } else if (is_time_to_retry(flock_retry_seconds)) {
            ask();
        }
        unit_.intent().follows_way = true;
        return is_on_path ? std::optional(towards(next_bend())) : std::nullopt;
    }

private:
    [[nodiscard]] bool has_path() const { return !bends_left(unit_).empty(); }
    [[nodiscard]] Vec3 next_bend() const { return bends_left(unit_).back().position; }
    [[nodiscard]] float drift() const { return length_of(goal_ - goal_of(way_)); }
    [[nodiscard]] bool is_within(float distance, Vec3 point) const {
        return length_squared(point - here_) <= squared(distance);
    }
    [[nodiscard]] bool is_at(Vec3 point) const {
        return is_within(arrival_margin + skin_at(flat(here_)), point);
    }
    [[nodiscard]] bool is_time_to_retry(double seconds) const {
        return (unit_.world().tick + unit_.id()) % unit_.rules().period(seconds) == 0;
    }
    [[nodiscard]] Vec3 towards(Vec3 point) {
        leg_ = ground_distance(here_, point);
        return limited((point - here_) * unit_.world().ticks_per_second(), speed_);
    }

    void ask() {
        way_.lost = true;
        set_goal(way_, goal_);
    }

    // A swimmer out of liquid has no way anywhere.
    bool is_stranded() {
        if (flier_.medium != Medium::liquid || fits(level_, flier_, here_)) return false;
        abandon_way(unit_);
        way_.falls_short = way_.waiting = true;
        return true;
    }

    // From farther above or below than vertical_reach it could not strike.
    [[nodiscard]] Vec3 stop_short(float short_by) const {
        Vec3 offset = limited(here_ - goal_, short_by);
        const float most_height = 0.9F * unit_.rules().world.vertical_reach;
        offset.y = clamped(offset.y, -most_height, most_height);
        return offset == here_ - goal_ ? here_ : goal_ + offset;
    }

    // A long line is costly to check, so one that was clear is trusted for a few ticks.
    bool goes_straight(Vec3 stop) {
        const bool is_due = looks_up_ || drift() > least_drift;
        if (way_.straight && is_moving_ && !is_due) return true;
        if ((has_path() || way_.lost) && !is_due) return false;
        if (!is_clear(level_, flier_, here_, stop) ||
            (stop != goal_ && !is_in_view(level_, flier_, stop, goal_)))
            return false;
        abandon_way(unit_);
        way_.straight = true;
        set_goal(way_, goal_);
        return true;
    }

    [[nodiscard]] bool has_run_out() const {
        return bends_left(unit_).size() == 1 && is_within(bend_notice, next_bend());
    }

    // The goal has moved since the path was found.
    void follow_goal() {
        const float distance = length_of(goal_ - here_);
        if (drift() > greater(distance / 2, most_drift)) {
            abandon_way(unit_);
        } else if (way_.lost || (way_.falls_short ? drift() > least_drift && is_time_to_retry(retry_seconds)
                                                  : drift() > drift_allowed(distance) || has_run_out())) {
            ask();
        }
    }

    Vec3 follow_path() {
        pass_bends();
        const bool is_last = bends_left(unit_).size() == 1;
        way_.waiting = is_last && way_.falls_short && waits_at(next_bend());
        if (way_.waiting) return Vec3(0);
        if ((is_last && is_at(next_bend())) || has_strayed()) ask();
        return towards(is_moving_ ? next_bend() : way_off_edge(next_bend()));
    }

    // One that has caught on the edge of a floor first rises or sinks to the height of its bend.
    [[nodiscard]] Vec3 way_off_edge(Vec3 bend) const {
        const Vec3 level = lifted(flat(here_), bend.y);
        const bool helps = level != here_ && !is_clear(level_, flier_, here_, bend) &&
                           is_clear(level_, flier_, here_, level) && is_clear(level_, flier_, level, bend);
        return helps ? level : bend;
    }

    // It turns for the next bend as soon as it can see it, so a crowd need not queue for each in turn.
    void pass_bends() {
        for (std::span<const Bend> bends = bends_left(unit_); bends.size() > 1; bends = bends_left(unit_)) {
            const bool looks_past = looks_up_ || !is_moving_ || is_within(bend_notice, next_bend());
            const bool is_past =
                is_within(skin_at(flat(here_)), next_bend()) || (!is_moving_ && is_at(next_bend())) ||
                (looks_past && is_clear(level_, flier_, here_, bends[bends.size() - 2].position));
            if (!is_past) return;
            ++unit_.intent().corners_passed;
        }
    }

    // A body that only brushes a wall slides along it. A new path would send it back to the bend behind.
    [[nodiscard]] bool has_strayed() const {
        if (!looks_up_) return false;
        return is_moving_ ? !is_in_view(level_, flier_, here_, next_bend())
                          : !is_clear(level_, flier_, here_, next_bend());
    }

    // At the end of a path that falls short, or up against those who are there already.
    [[nodiscard]] bool waits_at(Vec3 end) const {
        if (is_at(end) || unit_.flies()) return is_at(end);
        if (!way_.waiting) return has_arrived(unit_, end);
        return !looks_up_ || unit_.crowding().rallies || is_still_crowded_out(unit_, end);
    }

    Agent unit_;
    Way& way_;
    Level level_;
    Flier flier_;
    Vec3 here_;
    Vec3 goal_{0};
    float speed_;
    float leg_ = 0;
    bool looks_up_;
    bool is_moving_;
};

}  // namespace

void follow_way(Agent unit, Vec3 goal, float speed, float short_by) {
    Aviator aviator(unit, speed);
    const Vec3 velocity = aviator.go(goal, short_by);
    const float level_speed = length_of(flat(velocity));
    if (level_speed > 1e-6F) {
        walk_along(unit, flat(velocity) / level_speed, level_speed);
        unit.intent().leg = aviator.leg();
    }
    if (!unit.status().no_move) unit.intent().climb = velocity.y;
}

std::optional<Vec3> fly_to_goal(Agent unit, Vec3 goal, float speed) {
    Aviator aviator(unit, speed);
    if (!straight_to(unit, aviator.room_at(goal), speed)) return std::nullopt;
    return aviator.go(goal, 0);
}

std::optional<Vec3> detour_to_leader(Agent unit, float speed) {
    const Motion& leader = unit.leader().motion();
    // A leader that has stopped just beyond a wall is not near.
    const bool checks = is_time_to_look(unit) && (unit.mind().following || is_zero(leader.velocity));
    if (!checks && !unit.way().lost && unit.way().bends.empty()) return std::nullopt;
    return Aviator(unit, speed).rejoin(leader.position);
}

}  // namespace throng::flying

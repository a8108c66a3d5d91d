#include "crowds/steering.hpp"

#include "crowds/detours.hpp"
#include "crowds/slipping.hpp"
#include "crowds/surrounding.hpp"
#include "crowds/swerving.hpp"
#include "crowds/threading.hpp"

namespace throng {
namespace {

constexpr double wait_look_every = 0.25;    // seconds, for an attacker with no room
constexpr float longest_way_to_strike = 6;  // more than the straight way: an attacker would rather wait

class Steering : Helm {
public:
    explicit Steering(const Crowded& walker) : Helm(walker) {}

    Vec2 course() {
        if (follows_thread(*this)) return towards(crowding.via);
        if (crowding.waits && !is_due_every(period(wait_look_every))) return Vec2(0);
        const bool sets_off = is_zero(own.velocity);
        if (sets_off || is_due_every(ticks_between_looks(*world.rules))) {
            crowding.swerve = swerve_of(*this);
        } else if (!crowding.detours && !crowding.waits) {
            return swerved();
        }
        const float sight = crowding.detours ? detour_sight : notice_distance(speed, own.radius);
        const Mover* const target = quarry();
        const Blocker blocker = first_blocker(*this, aim, sight, is_on_last_leg() && target == nullptr);
        if (target != nullptr && blocker.body != nullptr && blocker.body != target)
            return close_in(*target, blocker);
        crowding.waits = false;
        if (blocker.body != nullptr && blocker.body != target) return go_round(blocker);
        // A detour that ends as it backs away has only lost sight of its cause.
        if (crowding.detours && dot(own.velocity, way) < backwards * speed) return give_up_detour();
        crowding.slips = must_slip(*this);
        crowding.detoured = 0;
        crowding.detours = crowding.goes_left = false;
        return swerved();
    }

private:
    [[nodiscard]] bool is_due_every(Tick every) const { return (world.tick + own.id) % every == 0; }
    [[nodiscard]] bool is_on_last_leg() const { return unit.way().bends.size <= 1; }

    [[nodiscard]] Vec2 swerved() const {
        if (crowding.swerve == 0 || (is_on_last_leg() && own.leg < 2 * own.radius)) return own.wish;
        return direction_of(way - across(way) * crowding.swerve) * speed;
    }

    // The target that it makes straight for, if any.
    [[nodiscard]] const Mover* quarry() const {
        const Mover* const body =
            own.target != 0 && is_on_last_leg() && !unit.pursuit().has_vantage ? target_body() : nullptr;
        return body != nullptr && dot(body->place - own.place, way) > 0 ? body : nullptr;
    }

    // Half way round its aim is the most that can help. Any longer, and the aim is ringed in.
    [[nodiscard]] bool has_gone_round_too_long() const {
        constexpr float least_seconds = 2;
        constexpr float most_seconds = 10;
        const float seconds = least_seconds + 4 * length_of(aim - own.place) / greater(speed, 0.1F);
        return crowding.detoured >= period(lesser(seconds, most_seconds)) ||
               (crowding.detours && is_held_up(0.5F));
    }

    // The way round is not what it seemed. It tries no other until the way ahead has been clear.
    Vec2 give_up_detour() {
        if (finds_thread(*this)) return towards(crowding.via);
        crowding.detoured = no_more_detours;
        crowding.detours = crowding.goes_left = false;
        return Vec2(0);
    }

    Vec2 take(const Detour& detour) {
        const bool begins = !crowding.detours;
        // One that leads backwards may lose sight of its cause, and a thread is kept to.
        if (begins && dot(detour.direction, way) < backwards && finds_thread(*this))
            return towards(crowding.via);
        if (!begins && dot(detour.direction, own.velocity) < backwards * speed && !crowding.jostled)
            return give_up_detour();
        if (!begins && crowding.goes_left != detour.goes_left && dot(detour.direction, own.velocity) <= 0)
            return give_up_detour();
        ++crowding.detoured;
        crowding.detours = true;
        crowding.goes_left = detour.goes_left;
        crowding.waits = false;
        crowding.slips = own.slips && meets_friend(*this);
        return detour.direction * speed;
    }

    // With no way round, it walks up to the blocker. If that is a friend, it will slip through. If
    // not, an attacker waits.
    Vec2 press_on(const Blocker& blocker) {
        if (crowding.detours) return give_up_detour();
        const bool is_friend = blocker.body->posture <= Posture::firm && !are_foes(world, own, *blocker.body);
        const bool may_slip = is_friend && could_slip_through(*this);
        if (!may_slip && own.target != 0) return wait_behind(blocker);
        crowding.slips = may_slip && is_held_up(1);
        return own.wish;
    }

    [[nodiscard]] std::optional<Detour> way_round(const Blocker& blocker) const {
        return has_gone_round_too_long() ? std::nullopt : find_detour(*this, aim, *blocker.body);
    }

    Vec2 go_round(const Blocker& blocker) {
        const std::optional<Detour> detour = way_round(blocker);
        return detour ? take(*detour) : press_on(blocker);
    }

    Vec2 close_in(const Mover& target, const Blocker& blocker) {
        const UnitView victim(world, target.slot);
        const float reach = striking_distance(unit, victim, unit.stats().attack_range);
        const float ring = greater(0.9F * reach, own.radius + target.radius);
        // With no line to its target, a place at the end of its range would be of no use.
        if (length_squared(target.place - own.place) > squared(ring + detour_sight) ||
            !is_open_to(unit, victim))
            return go_round(blocker);
        const std::optional<Vec2> spot = place_to_strike_from(*this, target, ring);
        if (!spot) return wait_behind(blocker);
        const bool is_dead_ahead = length_squared(*spot - (target.place - way * ring)) < squared(own.radius);
        aim = *spot;
        const Blocker between = first_blocker(*this, aim, detour_sight, false);
        const Vec2 direction = direction_of(aim - own.place, way);
        if (between.body == nullptr && !has_gone_round_too_long())
            return limited(take({direction, 0, dot(direction, across(way)) > 0}), length_of(towards(aim)));
        const std::optional<Detour> detour = way_round(between);
        if (detour && detour->length < length_of(aim - own.place) + longest_way_to_strike)
            return take(*detour);
        if (!is_dead_ahead) return wait_behind(blocker);
        crowding.waits = false;
        return press_on(blocker);
    }

    Vec2 wait_behind(const Blocker& blocker) {
        crowding.detours = crowding.goes_left = crowding.slips = false;
        const float until_look = static_cast<float>(ticks_between_looks(*world.rules)) * world.tick_seconds();
        crowding.waits = blocker.distance <= waiting_gap + speed * until_look;
        return crowding.waits ? Vec2(0) : own.wish;
    }
};

}  // namespace

Vec2 steer(const Crowded& self) {
    const Vec2 course = Steering(self).course();
    // One that gives up a slip waits afresh, or it could stand inside a friend and try on every other tick.
    Crowding& crowding = self.unit.crowding();
    if (self.own.slips && !crowding.slips) crowding.held_up = lesser<uint16_t>(crowding.held_up, 1);
    return course;
}

}  // namespace throng

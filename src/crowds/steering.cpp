#include "crowds/steering.hpp"

#include "combat/range.hpp"
#include "crowds/brinks.hpp"
#include "crowds/detours.hpp"
#include "crowds/groups.hpp"
#include "crowds/surrounding.hpp"
#include "crowds/swerving.hpp"
#include "crowds/threading.hpp"

namespace throng {
namespace {

constexpr double look_every = 0.125;        // seconds, for a walker that nothing hinders
constexpr double wait_look_every = 0.25;    // for an attacker with no room
constexpr float notice_seconds = 0.6F;      // it looks so far ahead for an obstacle
constexpr float detour_sight = 12;          // on a detour it looks so far, lest it turn back into a pocket
constexpr float waiting_gap = 0.3F;         // behind the body ahead
constexpr float longest_way_to_strike = 6;  // more than the straight way: an attacker would rather wait
constexpr double longest_thread = 5;        // seconds
constexpr float corner_reach = 0.05F;       // of a thread
constexpr float obstacle_gap = 1;           // within which a standing body may be what has stalled it
constexpr float about_turn = -0.95F;        // a cosine
constexpr float backwards = -0.1F;          // a cosine
constexpr uint16_t no_more_detours = UINT16_MAX;  // as Crowding::detoured
constexpr float queue_sight = 8;                  // how far it looks before it slips
constexpr float long_jam = 3;  // times slip_seconds: by then friends slip, whatever room they seem to have

// One walker's turn at steering.
class Helm {
public:
    explicit Helm(const Crowded& self)
        : self_(self),
          own_(self.own),
          crowding_(self.unit.crowding()),
          way_(direction_of(own_.wish)),
          speed_(length_of(own_.wish)),
          aim_(own_.place + way_ * lesser(own_.leg, 2 * detour_sight)) {}

    Vec2 course() {
        if (crowding_.threads ? keeps_thread() : takes_thread()) return towards(crowding_.via);
        if (crowding_.waits && !is_time_to_look(wait_look_every)) return Vec2(0);
        const bool sets_off = is_zero(flat(self_.unit.motion().velocity));
        if (sets_off || is_time_to_look(look_every)) {
            crowding_.swerve = swerve_of(self_);
        } else if (!crowding_.detours && !crowding_.waits) {
            return swerved();
        }
        const float sight = crowding_.detours ? detour_sight : speed_ * notice_seconds + 2 * own_.radius;
        const Blocker blocker = first_blocker(self_, aim_, sight, is_on_last_leg() && quarry() == nullptr);
        const Mover* const target = quarry();
        if (target != nullptr && blocker.body != nullptr && blocker.body != target)
            return close_in(*target, blocker);
        crowding_.waits = false;
        if (blocker.body != nullptr && blocker.body != target) return go_round(blocker);
        // A detour that ends as it backs away has only lost sight of its cause.
        if (crowding_.detours && dot(own_.velocity, way_) < backwards * speed_) return give_up_detour();
        crowding_.slips = (own_.slips ? widest_friend_in_way() || is_hemmed_in(own_.radius)
                                      : (is_held_up(1) || is_stalled(long_jam)) && has_no_room_to_pass()) &&
                          could_slip_through();
        crowding_.detoured = 0;
        crowding_.detours = crowding_.goes_left = false;
        return swerved();
    }

private:
    [[nodiscard]] bool is_time_to_look(double seconds) const {
        return (self_.world.tick + own_.id) % self_.period(seconds) == 0;
    }
    [[nodiscard]] bool is_on_last_leg() const { return self_.unit.way().bends.size <= 1; }
    [[nodiscard]] bool is_held_up(float times) const {
        return crowding_.held_up >= self_.period(times * self_.world.rules->world.slip_seconds);
    }

    [[nodiscard]] bool is_stalled(float times) const {
        return crowding_.stalled >= self_.period(times * self_.world.rules->world.slip_seconds);
    }

    [[nodiscard]] Vec2 towards(Vec2 place) const {
        return limited((place - own_.place) * self_.world.ticks_per_second(), speed_);
    }

    // Its own row, were it slipping or not.
    [[nodiscard]] Mover supposing(bool slips) const {
        Mover supposed = own_;
        supposed.slips = slips;
        supposed.posture = Posture::walking;
        return supposed;
    }

    bool takes_thread() {
        const Tick stalled = crowding_.stalled;
        if (stalled == 0) return false;
        const Tick wait = self_.period(self_.world.rules->world.slip_seconds);
        return stalled % (2 * wait) == wait && is_near_obstacle() && finds_thread();
    }

    // Round all who stand, or through its friends if that way is closed or leads back. An attacker waits
    // longer before it slips, since one who is nearer may yet take the place, and on open ground a front has
    // ends.
    bool finds_thread() {
        const Mover* const target = target_body();
        const Mover solid = supposing(false);
        const std::optional<Thread> thread = find_thread({self_, solid}, target);
        const bool may_slip = target != nullptr ? is_stalled(long_jam) && is_near_wall() : is_stalled(1);
        std::optional<Thread> through;
        if (may_slip && (!thread || dot(direction_of(thread->via - own_.place), way_) < backwards)) {
            const Mover slipping = supposing(true);
            through = find_thread({self_, slipping}, target);
        }
        if (!thread && !through) return false;
        follow(through ? *through : *thread);
        crowding_.slips = through.has_value();
        crowding_.detoured = crowding_.held_up = 0;
        crowding_.detours = crowding_.goes_left = crowding_.waits = false;
        return true;
    }

    [[nodiscard]] bool is_near_wall() const {
        return self_.world.has_terrain() &&
               !terrain_rules(self_.world)
                    .is_free(self_.unit, self_.unit.position(), own_.radius + obstacle_gap);
    }

    // Whether it is more than a queue that keeps it.
    [[nodiscard]] bool is_near_obstacle() const {
        bool is_near = false;
        const float reach = own_.radius + obstacle_gap;
        self_.for_each_near(own_.place, reach, [&](const Mover& other) {
            is_near |= length_squared(other.place - own_.place) < squared(reach + other.radius) &&
                       other.is_resting &&
                       (other.posture != Posture::walking || is_done_queueing(self_) ||
                        are_foes(self_.world, own_, other)) &&
                       meeting_of(self_.world, supposing(false), other) != Meeting::none &&
                       !are_of_one_group(self_.unit, {self_.world, other.slot});
        });
        return is_near;
    }

    void follow(const Thread& thread) {
        crowding_.threads = true;
        crowding_.via = thread.via;
        crowding_.beyond = thread.beyond;
    }

    bool keeps_thread() {
        const auto is_at = [&](Vec2 place) {
            return length_squared(place - own_.place) < squared(corner_reach);
        };
        const bool is_worth_it = ++crowding_.detoured < self_.period(longest_thread) && !is_held_up(0.5F) &&
                                 !is_at(crowding_.beyond);
        if (is_worth_it && !is_at(crowding_.via)) return true;
        std::optional<Thread> rest = is_worth_it ? find_thread_to(self_, crowding_.beyond) : std::nullopt;
        if (is_worth_it && !rest) rest = find_thread(self_, target_body());
        // Bodies that move with it could send it to and fro.
        if (rest && dot(direction_of(rest->via - own_.place), direction_of(own_.velocity)) > about_turn) {
            follow(*rest);
        } else {
            crowding_.threads = false;
            // After one that has failed, only a stall starts another.
            crowding_.detoured = is_at(crowding_.beyond) ? 0 : no_more_detours;
            crowding_.via = crowding_.beyond = Vec2(0);
        }
        return crowding_.threads;
    }

    [[nodiscard]] Vec2 swerved() const {
        if (crowding_.swerve == 0 || (is_on_last_leg() && own_.leg < 2 * own_.radius)) return own_.wish;
        return direction_of(way_ - across(way_) * crowding_.swerve) * speed_;
    }

    // The target that it is after, if any.
    [[nodiscard]] const Mover* target_body() const {
        const State state = self_.unit.mind().state;
        if (state != State::chase && state != State::attack) return nullptr;
        const UnitView target = find_awake(self_.world, own_.target);
        return target && !target.flies() ? &self_.crowd.movers[self_.crowd.index_of[target.slot()]] : nullptr;
    }

    // The same, if it makes straight for that.
    [[nodiscard]] const Mover* quarry() const {
        const Mover* const body =
            is_on_last_leg() && !self_.unit.pursuit().has_vantage ? target_body() : nullptr;
        return body != nullptr && dot(body->place - own_.place, way_) > 0 ? body : nullptr;
    }

    // Whether walls or brinks on both sides leave it no room to let one of that radius by.
    [[nodiscard]] bool is_hemmed_in(float radius) const {
        if (!self_.world.has_terrain()) return false;
        const float room = own_.radius + 2 * radius;
        const auto free_towards = [&](Vec2 side) {
            if (is_over_brink(self_, own_.place + side * (room / 2))) return 0.0F;
            return dot(terrain_rules(self_.world).slide(self_.unit, side * room) - own_.place, side);
        };
        return free_towards(across(way_)) + free_towards(-across(way_)) < 0.99F * room;
    }

    // Among friends who come the other way.
    [[nodiscard]] bool has_no_room_to_pass() const {
        const std::optional<float> radius = widest_friend_in_way();
        return radius &&
               ((is_held_up(1) && is_hemmed_in(*radius)) || (is_stalled(long_jam) && !is_queue_moving()));
    }

    // The radius, among those that it could slip through and that overlap it or are just ahead.
    [[nodiscard]] std::optional<float> widest_friend_in_way() const {
        std::optional<float> widest;
        self_.for_each_near(own_.place, own_.radius + waiting_gap, [&](const Mover& other) {
            const Vec2 offset = other.place - own_.place;
            const float reach = own_.radius + other.radius + (dot(offset, way_) > 0 ? waiting_gap : 0);
            const bool is_met = length_squared(offset) < squared(reach) && is_against(own_, other) &&
                                magnitude(other.y - own_.y) <= contact_reach(self_.world) &&
                                !are_foes(self_.world, own_, other) &&
                                !are_of_one_group(self_.unit, {self_.world, other.slot});
            if (is_met) widest = greater(widest.value_or(0), other.radius);
        });
        return widest;
    }

    // Whether anyone near, who is not behind it, is bound the same way and is moving.
    [[nodiscard]] bool is_queue_moving() const {
        bool moves = false;
        self_.for_each_near(own_.place, queue_sight, [&](const Mover& other) {
            const Vec2 offset = other.place - own_.place;
            moves |= !other.slips && dot(other.onward, own_.onward) > 0 && dot(offset, way_) > 0 &&
                     length_squared(other.velocity) > squared(resting_share) * length_squared(other.wish) &&
                     length_squared(offset) < squared(queue_sight) &&
                     magnitude(other.y - own_.y) <= contact_reach(self_.world);
        });
        return moves;
    }

    // It would only end up inside a friend, if an enemy closes the way behind that.
    [[nodiscard]] bool could_slip_through() const {
        const Mover slipping = supposing(true);
        const Crowded then(self_, slipping);
        const Blocker beyond = first_blocker(then, aim_, queue_sight, false);
        return beyond.body == nullptr || (own_.target == 0 && find_detour(then, aim_, *beyond.body));
    }

    // Half way round its aim is the most that can help. Any longer, and the aim is ringed in.
    [[nodiscard]] bool has_gone_round_too_long() const {
        constexpr float least_seconds = 2;
        constexpr float most_seconds = 10;
        const float seconds = least_seconds + 4 * length_of(aim_ - own_.place) / greater(speed_, 0.1F);
        return crowding_.detoured >= self_.period(lesser(seconds, most_seconds)) ||
               (crowding_.detours && is_held_up(0.5F));
    }

    // The way round is not what it seemed. It tries no other until the way ahead has been clear.
    Vec2 give_up_detour() {
        if (finds_thread()) return towards(crowding_.via);
        crowding_.detoured = no_more_detours;
        crowding_.detours = crowding_.goes_left = false;
        return Vec2(0);
    }

    Vec2 take(const Detour& detour) {
        const bool begins = !crowding_.detours;
        // One that leads backwards may lose sight of its cause, and a thread is kept to.
        if (begins && dot(detour.direction, way_) < backwards && finds_thread())
            return towards(crowding_.via);
        if (!begins && dot(detour.direction, own_.velocity) < backwards * speed_ && !crowding_.jostled)
            return give_up_detour();
        if (!begins && crowding_.goes_left != detour.goes_left && dot(detour.direction, own_.velocity) <= 0)
            return give_up_detour();
        ++crowding_.detoured;
        crowding_.detours = true;
        crowding_.goes_left = detour.goes_left;
        crowding_.waits = false;
        crowding_.slips = own_.slips && widest_friend_in_way();
        return detour.direction * speed_;
    }

    // With no way round, it walks up to the blocker. If that is a friend, it will slip through. If
    // not, an attacker waits.
    Vec2 press_on(const Blocker& blocker) {
        if (crowding_.detours) return give_up_detour();
        const bool is_friend =
            blocker.body->posture <= Posture::firm && !are_foes(self_.world, own_, *blocker.body);
        const bool may_slip = is_friend && could_slip_through();
        if (!may_slip && own_.target != 0) return wait_behind(blocker);
        crowding_.slips = may_slip && is_held_up(1);
        return own_.wish;
    }

    Vec2 go_round(const Blocker& blocker) {
        const std::optional<Detour> detour =
            has_gone_round_too_long() ? std::nullopt : find_detour(self_, aim_, *blocker.body);
        return detour ? take(*detour) : press_on(blocker);
    }

    Vec2 close_in(const Mover& target, const Blocker& blocker) {
        const UnitView victim(self_.world, target.slot);
        const float reach = striking_distance(self_.unit, victim, self_.unit.stats().attack_range);
        const float ring = greater(0.9F * reach, own_.radius + target.radius);
        // With no line to its target, a place at the end of its range would be of no use.
        if (length_squared(target.place - own_.place) > squared(ring + detour_sight) ||
            !is_open_to(self_.unit, victim))
            return go_round(blocker);
        const std::optional<Vec2> spot = place_to_strike_from(self_, target, ring);
        if (!spot) return wait_behind(blocker);
        const bool is_dead_ahead =
            length_squared(*spot - (target.place - way_ * ring)) < squared(own_.radius);
        aim_ = *spot;
        const Blocker between = first_blocker(self_, aim_, detour_sight, false);
        const Vec2 direction = direction_of(aim_ - own_.place, way_);
        if (between.body == nullptr && !has_gone_round_too_long())
            return limited(take({direction, 0, dot(direction, across(way_)) > 0}), length_of(towards(aim_)));
        const std::optional<Detour> detour =
            has_gone_round_too_long() ? std::nullopt : find_detour(self_, aim_, *between.body);
        if (detour && detour->length < length_of(aim_ - own_.place) + longest_way_to_strike)
            return take(*detour);
        if (!is_dead_ahead) return wait_behind(blocker);
        crowding_.waits = false;
        return press_on(blocker);
    }

    Vec2 wait_behind(const Blocker& blocker) {
        crowding_.detours = crowding_.goes_left = crowding_.slips = false;
        crowding_.waits = blocker.distance <= waiting_gap + speed_ * static_cast<float>(look_every);
        return crowding_.waits ? Vec2(0) : own_.wish;
    }

    const Crowded& self_;
    const Mover& own_;
    Crowding& crowding_;
    Vec2 way_;
    float speed_;
    Vec2 aim_;
};

}  // namespace

Vec2 steer(const Crowded& self) { return Helm(self).course(); }

}  // namespace throng

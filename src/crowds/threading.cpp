#include "crowds/threading.hpp"

#include "crowds/groups.hpp"
#include "crowds/thread_search.hpp"
#include "level/floor.hpp"
#include "motion/walking.hpp"

namespace throng {
namespace {

constexpr double longest_thread = 5;   // seconds
constexpr float corner_reach = 0.05F;  // of a thread
constexpr float obstacle_gap = 1;      // within which a standing body may be what has stalled it
constexpr float about_turn = -0.95F;   // a cosine

bool is_near_wall(const Helm& helm) {
    return helm.world.has_terrain() &&
           !terrain_rules(helm.world)
                .is_free(helm.unit, helm.unit.position(), helm.own.radius + obstacle_gap);
}

// An attacker waits longer, since one who is nearer may yet take the place, and on open ground a front has
// ends. So does a follower there, which is most likely in the crowd round its master.
bool may_slip(const Helm& helm) {
    if (helm.target_body() != nullptr) return helm.is_stalled(long_jam) && is_near_wall(helm);
    return helm.is_stalled(long_jam) ||
           (helm.is_stalled(1) && (!helm.unit.mind().following || is_near_wall(helm)));
}

// Whether it is more than a queue that keeps it.
bool is_near_obstacle(const Helm& helm) {
    const Mover& own = helm.own;
    const Mover solid = helm.supposing(false);
    bool is_near = false;
    const float reach = own.radius + obstacle_gap;
    helm.for_each_near(own.place, reach, [&](const Mover& other) {
        is_near |= length_squared(other.place - own.place) < squared(reach + other.radius) &&
                   other.is_resting &&
                   ((other.posture != Posture::walking && !other.pauses) || is_done_queueing(helm) ||
                    are_foes(helm.world, own, other)) &&
                   meeting_of(helm.world, solid, other) != Meeting::none &&
                   !are_of_one_group(helm.unit, {helm.world, other.slot});
    });
    return is_near;
}

bool meets_oncomer(const Helm& helm) {
    const Mover& own = helm.own;
    bool meets = false;
    helm.for_each_near(own.place, own.radius + waiting_gap, [&](const Mover& other) {
        const Vec2 offset = other.place - own.place;
        meets |= other.posture == Posture::walking && is_against(own, other) && dot(offset, own.onward) > 0 &&
                 length_squared(offset) < squared(own.radius + other.radius + waiting_gap) &&
                 meeting_of(helm.world, own, other) == Meeting::jostle;
    });
    return meets;
}

void follow(const Helm& helm, const Thread& thread) {
    helm.crowding.threads = true;
    helm.crowding.via = thread.via;
    helm.crowding.beyond = thread.beyond;
}

bool takes_thread(const Helm& helm) {
    const Tick stalled = helm.crowding.stalled;
    if (stalled == 0) return false;
    const Tick wait = helm.period(helm.world.rules->world.slip_seconds);
    // One that has given up going round has nothing else to try, and tries twice as often.
    const Tick every = helm.crowding.detoured == no_more_detours ? wait : 2 * wait;
    return (stalled + wait) % every == 0 && is_near_obstacle(helm) && finds_thread(helm);
}

// For one at a corner. It takes none that turns it about, or bodies that move with it could send it to and
// fro.
std::optional<Thread> rest_of_thread(const Helm& helm) {
    std::optional<Thread> rest = find_thread_to(helm, helm.crowding.beyond);
    if (!rest) rest = find_thread(helm, helm.target_body());
    const bool goes_on =
        rest && dot(direction_of(rest->via - helm.own.place), direction_of(helm.own.velocity)) > about_turn;
    return goes_on ? rest : std::nullopt;
}

bool keeps_thread(const Helm& helm) {
    const Mover& own = helm.own;
    Crowding& crowding = helm.crowding;
    const auto is_at = [&](Vec2 place) { return length_squared(place - own.place) < squared(corner_reach); };
    // A thread may lead back through the queue that it has come with. One at a gate moves on in less time.
    if (!crowding.slips && helm.is_held_up(0.25F) && helm.is_stalled(long_jam) && meets_oncomer(helm) &&
        is_near_wall(helm)) {
        crowding.slips = true;
        crowding.held_up = 0;
    }
    // It goes to the very end, which may be only just in range.
    const bool is_over =
        length_squared(crowding.beyond - own.place) < squared(arrival_margin / 2 + skin_at(own.place));
    const bool is_worth_it =
        ++crowding.detoured < helm.period(longest_thread) && !helm.is_held_up(0.5F) && !is_over;
    if (is_worth_it && (!is_at(crowding.via) || crowding.via == crowding.beyond)) return true;
    std::optional<Thread> rest = is_worth_it ? rest_of_thread(helm) : std::nullopt;
    if (is_worth_it && !rest && own.slips) {
        const Mover solid = helm.supposing(false);
        rest = rest_of_thread(Helm({helm, solid}));
    }
    if (rest) {
        follow(helm, *rest);
        return true;
    }
    const bool has_led_out = is_at(crowding.beyond);
    break_off_thread(crowding);
    if (has_led_out) crowding.detoured = 0;
    return false;
}

}  // namespace

bool follows_thread(const Helm& helm) {
    return helm.crowding.threads ? keeps_thread(helm) : takes_thread(helm);
}

// Round all who stand, or through its friends if that way is closed or leads back.
bool finds_thread(const Helm& helm) {
    const Mover* const target = helm.target_body();
    const Mover solid = helm.supposing(false);
    const std::optional<Thread> thread = find_thread({helm, solid}, target);
    std::optional<Thread> through;
    if (may_slip(helm) &&
        (!thread || dot(direction_of(thread->via - helm.own.place), helm.way) < backwards)) {
        const Mover slipping = helm.supposing(true);
        through = find_thread({helm, slipping}, target);
    }
    if (!thread && !through) return false;
    follow(helm, through ? *through : *thread);
    Crowding& crowding = helm.crowding;
    crowding.slips = through.has_value();
    crowding.detoured = crowding.held_up = 0;
    crowding.detours = crowding.goes_left = crowding.waits = false;
    return true;
}

}  // namespace throng

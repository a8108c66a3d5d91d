// Units that have a way, and do not get on.
#include <algorithm>

#include "motion/ground.hpp"
#include "record/enum_names.hpp"
#include "watch/judges.hpp"
#include "watch/way_round.hpp"

namespace throng::watch {
namespace {

using Aim = Errand::Aim;

constexpr Tick stuck_seconds = 5;
constexpr Tick first_inquiry = 2;  // from this second on, it is asked each second for a reason
constexpr float longest_stride = 1;
constexpr float stride_seconds = 0.5F;
constexpr float open_ground = 4;  // how far one with no goal must be able to go

bool has_way_to_goal(const Round& round, const Bystanders& bystanders, const Watched& who,
                     const Errand& errand) {
    std::vector<Bend> way;
    const Vec3 here = who.now.position;
    if (round.find_way(who.unit, who.now.radius, here, errand.goal, way) == PathEnd::nearest) {
        // A tower stands on its own place, and another may stand where the unit has no room.
        const bool ends_in_reach = !way.empty() && errand.aim == Aim::strike &&
                                   length_of(way.back().position - errand.goal) < errand.reach &&
                                   length_of_way(here, way) > longest_stride;
        if (!ends_in_reach) return false;
    }
    return has_way_round_bodies(bystanders, who, errand, way);
}

bool has_open_ground(const Round& round, const Bystanders& bystanders, const Watched& who,
                     const Errand& errand) {
    const Vec3 here = who.now.position;
    Vec2 direction(1, 0);
    for (int eighth = 0; eighth < 8; ++eighth, direction = direction_of(direction + across(direction))) {
        const Vec3 there = here + lifted(direction * open_ground);
        if (kept_within(round.sim.rules->bounds, there) != there || shuns(who.unit, flat(there))) continue;
        if (errand.aim == Aim::away &&
            length_of(there - errand.goal) < length_of(here - errand.goal) + open_ground / 2)
            continue;
        if (round.sim.has_terrain() &&
            !terrain_rules(round.sim).is_clear(who.unit, here, flat(there), who.now.radius))
            continue;
        const std::array way{Bend{position_meant(who.unit, there)}};
        if (has_way_round_bodies(bystanders, who, {Aim::place, way[0].position, 0, errand.other}, way))
            return true;
    }
    return false;
}

// Ground that it has only just left is no headway, unless its goal has moved.
bool gains_ground(Headway& headway, Vec3 here, const Errand& errand) {
    const float stride = lesser(longest_stride, errand.speed * stride_seconds);
    const auto is_near = [&](Vec3 point) { return length_squared(point - here) < squared(stride); };
    if (errand.aim == Aim::anywhere || length_squared(errand.goal - headway.goal) > squared(stride)) {
        headway.goal = errand.goal;
        headway.trail.fill(Vec3(headway.trail.back()));
    }
    if (std::any_of(headway.trail.begin(), headway.trail.end(), is_near)) return false;
    std::copy(headway.trail.begin() + 1, headway.trail.end(), headway.trail.begin());
    headway.trail.back() = here;
    return true;
}

std::string words_for(const Round& round, const Watched& who, const Errand& errand) {
    const std::string state(names_of(who.now.state)[static_cast<size_t>(who.now.state)]);
    const std::string lead = "is stuck in the state " + state + ", though it has a way ";
    if (errand.aim == Aim::anywhere) return lead + "out";
    if (errand.other)
        return lead + (errand.aim == Aim::away ? "from " : "to ") + round.name_of(errand.other.id());
    return lead + "to " + text_of_place(errand.goal);
}

}  // namespace

void judge_headway(Round& round, const Bystanders& bystanders, const Watched& who) {
    const Track& track = who.now;
    Headway& headway = who.now.headway;
    const Tick now = round.sim.tick;
    const bool is_free = track.is_present && !who.has_jumped && !track.falls && !track.is_on_link &&
                         !track.dashes && !track.casts;
    const std::optional<Errand> errand = is_free ? errand_of(who.unit) : std::nullopt;
    if (!errand || track.ready_at != who.before.ready_at) {
        headway.since = now;
        headway.trail.fill(track.position);
        return;
    }
    if (gains_ground(headway, track.position, *errand)) headway.since = now;

    const Tick second = round.sim.rules->tick_rate;
    const Tick waited = now - headway.since;
    if (waited < first_inquiry * second || waited % second != 0) return;
    const bool has_goal = errand->aim == Aim::place || errand->aim == Aim::strike;
    if (!(has_goal ? has_way_to_goal : has_open_ground)(round, bystanders, who, *errand)) {
        headway.since = now;
    } else if (waited >= stuck_seconds * second) {
        round.report(who, Lapse::stuck, headway.since, errand->other ? errand->other.id() : 0,
                     [&] { return words_for(round, who, *errand); });
    }
}

}  // namespace throng::watch

#include "watch/round.hpp"

#include <algorithm>
#include <utility>

#include "motion/stance.hpp"
#include "record/terms.hpp"
#include "text/decimal.hpp"
#include "tick/behaviours.hpp"
#include "world/triggers.hpp"

namespace throng::watch {
namespace {

constexpr double episode_gap = 5;  // seconds without a lapse, after which another is a new episode
// How near to a link's end a unit must have been to take it, beyond its radius and its first step.
constexpr float link_margin = 1;

// What it says of itself is believed only if there is a link to be on.
bool has_taken_link(UnitView unit, Vec3 from) {
    const float reach = unit.radius() + link_margin + length_of(unit.position() - from);
    const auto is_near = [&](Vec3 end) { return ground_distance_squared(from, end) <= squared(reach); };
    bool found = false;
    each_link(unit.world(), [&](const Link& link, std::string_view /*name*/) {
        found |= is_near(link.from) || (link.both_ways && is_near(link.to));
    });
    return found;
}

void note_looks(UnitView unit, Track& track) {
    const Mind& mind = unit.mind();
    const Stats& stats = unit.stats();
    const float eye_height = unit.rules().world.eye_height;
    track.id = unit.id();
    track.target = mind.target;
    track.position = unit.position();
    track.goal = mind.goal;
    track.radius = unit.radius();
    track.eye_height = stats.height == 0 ? eye_height : lesser(eye_height, 0.9F * stats.height);
    track.muzzle_height = stats.projectile_height;
    track.state = mind.state;
    track.order = mind.order;
    if (unit.kind() == Kind::wolf) track.wolf_order = unit.wolf().order;
    track.is_present = unit.is_alive() && !unit.is_asleep();
    track.is_tower = unit.kind() == Kind::tower;
    track.shoots = stats.projectile_speed != 0;
    track.falls = unit.motion().falling;
    track.is_on_link = unit.way().crossing != 0;
    track.dashes = is_dashing(unit);
    track.casts = is_casting(unit);
    track.ready_at = unit.combat().ready_at;
    track.strike_at = mind.strike_at;
}

}  // namespace

Round::Round(const Simulation& watched, HostPaths& paths, std::span<const Track> before,
             std::vector<Track>& now)
    : sim(watched), paths_(paths), before_(before) {
    now.clear();
    now.reserve(sim.units.size());  // so that no Track moves
    units.reserve(sim.units.size());
    for_each_unit(sim, [&](UnitView unit) {
        const Track* last = find_before(unit.id());
        Track& track = now.emplace_back(last != nullptr ? *last : Track{});
        note_looks(unit, track);
        const bool has_jumped = last == nullptr || !last->is_present || unit.motion().jumped;
        if (!has_jumped && track.is_on_link && !last->is_on_link)
            track.is_on_link = has_taken_link(unit, last->position);
        track.step = has_jumped ? Vec3(0) : track.position - last->position;
        units.push_back({unit, last != nullptr ? *last : track, track, has_jumped});
    });

    const std::span<const Event> waiting = sim.events.waiting();
    size_t first = waiting.size();
    while (first != 0 && waiting[first - 1].tick == sim.tick) --first;
    events = waiting.subspan(first);
}

void Round::report(const Watched& who, Lapse lapse, Tick since, Id other, FunctionRef<std::string()> deed) {
    Tick& quiet_until = who.now.quiet_until[static_cast<size_t>(lapse)];
    if (sim.tick >= quiet_until) {
        findings.push_back({lapse, since, sim.tick, who.now.id, other, who.now.position,
                            subject_of(who.unit) + ' ' + deed()});
    }
    quiet_until = sim.tick + period(episode_gap);
}

const Watched* Round::find(Id id) const {
    const auto found = std::partition_point(units.begin(), units.end(),
                                            [id](const Watched& who) { return who.now.id < id; });
    return found != units.end() && found->now.id == id ? &*found : nullptr;
}

const Track* Round::find_before(Id id) const {
    const auto found = std::partition_point(before_.begin(), before_.end(),
                                            [id](const Track& track) { return track.id < id; });
    return found != before_.end() && found->id == id ? &*found : nullptr;
}

std::string Round::name_of(Id id) const { return term_of_whole(sim, "target", id).text; }

PathEnd Round::find_way(UnitView unit, float radius, Vec3 start, Vec3 goal, std::vector<Bend>& bends) const {
    if (!sim.has_terrain()) {
        bends.assign(1, {goal});
        return PathEnd::goal;
    }
    PathEnd end = PathEnd::nearest;
    const HostTrip trip{start, goal, {walker_of(unit.stats(), radius), unit.type().moves}};
    paths_.find(sim, behaviour_of(sim).host_queries().find_path, trip,
                [&](std::span<const Bend> found, PathEnd found_end) {
                    bends.assign(found.begin(), found.end());
                    end = found_end;
                    return true;
                });
    return end;
}

float length_of_way(Vec3 start, std::span<const Bend> bends) {
    float length = 0;
    for (const Bend& bend : bends) length += length_of(bend.position - std::exchange(start, bend.position));
    return length;
}

std::string text_of_place(Vec3 place) {
    const auto part = [](float value) {
        return decimal_text(static_cast<double>(rounded(value * 10.0)) / 10);
    };
    return "[" + part(place.x) + ", " + part(place.y) + ", " + part(place.z) + "]";
}

}  // namespace throng::watch

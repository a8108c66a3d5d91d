#include "minds/refuges.hpp"

#include <optional>

#include "math/compass.hpp"
#include "motion/ground.hpp"
#include "motion/walking.hpp"
#include "motion/ways.hpp"

namespace throng {
namespace {

constexpr float refuge_slack = 0.25F;   // this near to a refuge will do
constexpr float least_gain = 1;         // in distance from the threat, for a move to be worth making
constexpr double rest_seconds = 1;      // for which it stands when it has got away
constexpr double cornered_every = 0.5;  // seconds between the looks of one that has nowhere to go

// One unit's turn at choosing.
class Fugitive {
public:
    Fugitive(Agent unit, Vec3 threat, float distance)
        : unit_(unit),
          escape_(unit.escape()),
          here_(unit.position()),
          threat_(threat),
          distance_(distance),
          away_(direction_of(flat(here_ - threat), flat(unit.motion().heading))) {}

    Vec3 choose() {
        const Tick now = unit_.world().tick;
        if (escape_.lapses_at != now) escape_ = {};
        escape_.lapses_at = now + 1;
        if (const Vec3 end = run_along(away_, distance_); is_straight_away(end)) {
            escape_ = {.lapses_at = now + 1};
            return end;
        }
        if (escape_.has_refuge && is_still_good(escape_.refuge)) return escape_.refuge;
        if (escape_.is_cornered && !looks_again()) return here_;
        const std::optional<Vec3> refuge = search();
        escape_.has_refuge = refuge.has_value();
        escape_.is_cornered = !refuge;
        escape_.refuge = refuge.value_or(Vec3(0));
        if (unit_.world().has_terrain()) abandon_way(unit_);
        return refuge.value_or(here_);
    }

private:
    [[nodiscard]] float safety_of(Vec3 place) const { return ground_distance(place, threat_); }
    [[nodiscard]] bool is_safe(Vec3 place) const {
        return safety_of(place) >= distance_ - 2 * arrival_margin;
    }

    [[nodiscard]] bool is_straight_away(Vec3 end) const {
        return is_safe(end) && magnitude(dot(flat(end - here_), across(away_))) < refuge_slack;
    }

    // Where it would get, sliding along walls, if it ran that way until it should be `distance` from the
    // threat.
    [[nodiscard]] Vec3 run_along(Vec2 way, float distance) const {
        const Vec2 out = flat(here_ - threat_);
        const float length =
            square_root(greater(squared(distance) - squared(dot(out, across(way))), 0.0F)) - dot(out, way);
        return within_reach(unit_, here_, kept_within(unit_.rules().bounds, here_ + lifted(way * length)));
    }

    // That is worth doing to get away, but not just to change corners.
    [[nodiscard]] bool leads_past_threat(Vec3 end) const {
        constexpr float cosine = 0.8F;
        return dot(direction_of(flat(end - here_)), away_) < -cosine;
    }

    [[nodiscard]] bool is_still_good(Vec3 refuge) const {
        if (safety_of(refuge) <= safety_of(here_) || has_arrived(unit_, refuge, refuge_slack)) return false;
        const Way& way = unit_.way();
        if (!way.falls_short || way.lost) return !way.waiting;
        const std::span<const Bend> bends = bends_left(unit_);
        return !way.waiting && !bends.empty() && is_safe(bends.front().position);
    }

    // With each look it tries one path again, in case a way has opened.
    bool looks_again() {
        const Tick period = unit_.rules().period(cornered_every);
        const Tick turn = unit_.world().tick + unit_.id();
        if (turn % period != 0) return false;
        escape_.tried &=
            static_cast<uint16_t>(~bit_of(static_cast<uint8_t>(turn / period * 7 % compass_points)));
        return true;
    }

    static uint16_t bit_of(uint8_t point) { return static_cast<uint16_t>(1U << point); }

    std::optional<Vec3> search() {
        std::optional<Vec3> safe;
        std::optional<Vec3> farthest;
        float most = safety_of(here_) + least_gain;
        compass_point_towards(away_, [&](Vec2 way) {
            const Vec3 end = run_along(way, distance_ + 2 * refuge_slack);
            if (safety_of(end) > most && !leads_past_threat(end)) {
                most = safety_of(end);
                farthest = end;
            }
            const bool will_do = is_safe(end) && ground_distance(end, here_) > refuge_slack;
            if (will_do) safe = end;
            return will_do;
        });
        if (safe) return safe;
        const std::optional<Vec3> beyond = unit_.world().has_terrain() ? place_beyond(most) : std::nullopt;
        return beyond ? beyond : farthest;
    }

    // A place to ask for a path to, which it has not yet tried, and which is safer than `to_beat`.
    std::optional<Vec3> place_beyond(float to_beat) {
        while (escape_.tried != UINT16_MAX) {
            uint8_t best = compass_points;
            for (uint8_t point = 0; point < compass_points; ++point) {
                if ((escape_.tried & bit_of(point)) != 0) continue;
                if (best == compass_points ||
                    dot(compass_direction(point) - compass_direction(best), away_) > 0)
                    best = point;
            }
            escape_.tried |= bit_of(best);
            const Vec2 place = flat(threat_) + compass_direction(best) * (distance_ + least_gain);
            const Vec3 spot = nearest_free_spot(unit_, lifted(place, here_.y));
            if (is_safe(spot) || safety_of(spot) > to_beat) return spot;
        }
        return std::nullopt;
    }

    Agent unit_;
    Escape& escape_;
    Vec3 here_;
    Vec3 threat_;
    float distance_;
    Vec2 away_;
};

}  // namespace

Vec3 find_refuge(Agent unit, Vec3 threat, float distance) {
    return Fugitive(unit, threat, distance).choose();
}

bool flee_from(Agent unit, Vec3 threat, float distance, float speed) {
    if (ground_distance(unit.position(), threat) >= distance - 2 * arrival_margin) return false;
    walk_towards(unit, terrain_rules(unit.world()).refuge(unit, threat, distance), speed);
    return true;
}

void avoid_sliding_back(Agent unit, Vec2 wish, Vec3 threat, float distance) {
    const World& world = unit.world();
    const Vec2 step = unit.intent().walk * world.tick_seconds();
    if (is_zero(step)) return;
    // Or at the edge of a threat that is on the move, it would flee and turn back on every other tick.
    const Tick fled = unit.escape().lapses_at;
    if (fled != 0 && world.tick < fled + world.rules->period(rest_seconds)) {
        unit.intent().walk = Vec2(0);
        return;
    }
    const Vec2 end = world.has_terrain()
                         ? terrain_rules(world).slide(unit, step)
                         : kept_within(flat(world.rules->bounds), flat(unit.position()) + step);
    const float least = lesser(distance, ground_distance(unit.position(), threat));
    const bool is_turned_back = unit.intent().walk != wish &&
                                dot(direction_of(end - flat(unit.position())), direction_of(wish)) < -0.2F;
    if (is_turned_back || length_of(end - flat(threat)) < least - arrival_margin)
        unit.intent().walk = Vec2(0);
}

}  // namespace throng

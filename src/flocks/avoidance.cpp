#include "flocks/avoidance.hpp"

#include "flocks/flocker.hpp"
#include "motion/flying.hpp"
#include "world/obstacles.hpp"

namespace throng {
namespace {

// A boid follows a face if the part of its heading that lies along that, squared, is at least this.
constexpr float least_glance = 0.5F;
constexpr float least_crossing = 1.25F;  // seconds that a wanderer takes to cross its room
constexpr float least_pace = 0.02F;      // of its speed

// What a boid sees within some distance.
class Lookout {
public:
    Lookout(UnitView unit, Vec3 heading, float distance)
        : unit_(unit),
          level_(level_of(unit.world())),
          flier_(flier_of(unit)),
          heading_(heading),
          distance_(distance) {}

    [[nodiscard]] std::optional<RayHit> threat() const {
        const std::optional<Impact> impact = first_impact(level_, flier_, unit_.position(), end_of(heading_));
        return impact ? std::optional(impact->hit) : std::nullopt;
    }

    // The direction that is clear and nearest to its heading, or else the one with most room.
    [[nodiscard]] Vec3 escape_from(const RayHit& threat) const {
        Vec3 best = threat.normal;
        float most_room = 0;
        const auto is_open = [&](Vec3 way) {
            const float room = room_along(way);
            if (room > most_room) best = way;
            most_room = greater(most_room, room);
            return room >= 1;
        };
        const Vec3 glance = heading_ - threat.normal * dot(heading_, threat.normal);
        if (length_squared(glance) >= least_glance && is_open(direction_of(glance))) return best;
        const Vec2 ahead = direction_of(flat(heading_), Vec2(1, 0));
        const Vec2 side = dot(across(ahead), flat(threat.normal)) < 0 ? -across(ahead) : across(ahead);
        for (const auto [cosine, sine] : turns_aside) {
            if (is_open(lifted(ahead * cosine + side * sine)) ||
                is_open(lifted(ahead * cosine - side * sine)))
                return best;
            // A steeper climb would be clear only because it ends before the wall.
            if (cosine > sine && is_open(lifted(ahead * cosine, sine))) return best;
        }
        is_open(lifted(-ahead));
        return best;
    }

    // Whether it could fly that way for the whole distance, with no turn sharper than a right angle.
    [[nodiscard]] bool is_easy(Vec3 way) const { return dot(way, heading_) > -0.01F && room_along(way) >= 1; }

    // The longest level line through it that is clear, of a few. It looks no further once one is the
    // distance.
    [[nodiscard]] float widest_span() const {
        constexpr float slant = 0.7071F;
        float widest = 0;
        for (const Vec3 way :
             {heading_, Vec3(1, 0, 0), Vec3(0, 0, 1), Vec3(slant, 0, slant), Vec3(slant, 0, -slant)}) {
            if (widest < 1) widest = greater(widest, room_along(way) + room_along(-way));
        }
        return widest * distance_;
    }

private:
    // Lift keeps it off the plain or a height map, so only a crest of one counts.
    [[nodiscard]] Vec3 end_of(Vec3 way) const {
        Vec3 end = unit_.position() + way * distance_;
        end.y = greater(end.y, flying::ground_under(unit_, end, 0));
        return end;
    }

    // As a share of the distance.
    [[nodiscard]] float room_along(Vec3 way) const {
        const Vec3 end = end_of(way);
        if (way.y > 0 && end.y > level_.bounds.max.y) return 0;
        const std::optional<Impact> impact = first_impact(level_, flier_, unit_.position(), end);
        return impact ? impact->hit.share : 1;
    }

    UnitView unit_;
    Level level_;
    Flier flier_;
    Vec3 heading_;
    float distance_;
};

bool is_hill_ahead(UnitView unit, Vec3 ahead) {
    const float ground = flying::ground_under(unit, ahead, 0);
    return ground > flying::ground_under(unit, unit.position(), 0) &&
           ahead.y < ground + unit.rules().flocking.lift_height;
}

// It looks no farther ahead than `reach`.
Vec3 turned_clear(UnitView unit, Vec3 velocity, float reach) {
    const Flocking& flocking = unit.rules().flocking;
    const float full_speed = length_of(velocity);
    if (full_speed == 0) return velocity;
    // In a cage it slows down and keeps less far from the bars, or it would flutter from wall to wall.
    const Vec3 heading = velocity / full_speed;
    const float span =
        Lookout(unit, heading, full_speed * least_crossing + 4 * flocking.avoid_margin).widest_span();
    const float speed = clamped(span / least_crossing, least_pace * full_speed, full_speed);
    const float margin = lesser(flocking.avoid_margin, span / 4);
    if (speed < full_speed) velocity = heading * speed;
    const float distance = lesser(reach, 2 * speed * flocking.avoid_seconds);
    // Where every way ends within its sight, as in a small room, it would turn about on every tick. So it
    // looks less far, down to what it needs to turn in.
    const float least_sight = margin / 2 + 2 * speed * unit.world().tick_seconds();
    for (float sight = distance + margin;; sight /= 2) {
        const Lookout lookout(unit, heading, sight);
        const std::optional<RayHit> threat = lookout.threat();
        if (!threat) return velocity;
        const Vec3 escape = lookout.escape_from(*threat);
        if (sight / 2 <= least_sight || lookout.is_easy(escape))
            return direction_of(velocity * threat->share + escape * (speed * (1 - threat->share)), escape) *
                   speed;
    }
}

}  // namespace

Vec3 avoiding_force(UnitView unit) {
    const Flocking& flocking = unit.rules().flocking;
    const Vec3 look = unit.motion().velocity * flocking.avoid_seconds;
    Vec3 force(0, is_hill_ahead(unit, unit.position() + look) ? flocking.lift : 0, 0);
    const Lookout lookout(unit, direction_of(look, unit.motion().heading),
                          length_of(look) + flocking.avoid_margin);
    if (const std::optional<RayHit> threat = lookout.threat()) {
        const float urgency = 1 - threat->share;
        force +=
            (lookout.escape_from(*threat) + threat->normal * urgency) * (flocking.avoid_weight * urgency);
    }
    // In a gap, such a force would throw it from wall to wall. There it picks its way, as a leader does.
    const Vec3 velocity = unit.motion().velocity;
    const float gain = gain_of_force(unit.world());
    if (dot(velocity + force * gain, velocity) >= 0) return force;
    return (turned_clear(unit, velocity, length_of(look)) - velocity) / gain;
}

Vec3 avoiding_velocity(Agent unit, Vec3 velocity, Vec3 goal) {
    return turned_clear(unit, velocity, length_of(goal - unit.position()));
}

}  // namespace throng

#include "crowds/contacts.hpp"

#include "crowds/braking.hpp"
#include "motion/flying.hpp"
#include "motion/stance.hpp"
#include "world/terrain_rules.hpp"

namespace throng {
namespace {

constexpr float least_sight = 0.5F;      // the gap within which a body always feels another
constexpr float resting_depth = 0.004F;  // an overlap that is left alone, so that bodies come to rest
// Shares of the two radii.
constexpr float soft_depth = 0.08F;   // beyond this, an overlap is undone twice as fast
constexpr float crush_depth = 0.12F;  // any deeper in a firm friend, and it is crushed
constexpr float row_depth = 0.15F;    // any deeper in a jostler, and one of the two steps off the wall
constexpr float pile_depth = 0.3F;    // jostlers that overlap by more are in a pile
constexpr float most_damping = 12;  // of the pushes in a pile. One that is larger must spread, and not ring.
constexpr float stiffness = 0.5F;   // the part of an overlap that one round undoes
constexpr float buckling =
    0.1F;  // of its radius: the step off a wall that breaks a row which is jammed along it

// The gap within which it feels other bodies. Two that do not feel each other cannot meet in one tick.
float feeling_gap_of(const Mover& mover) {
    return mover.stride == 0 ? 0 : greater(2 * mover.stride, least_sight);
}

THRONG_INLINE Bearing bearing_of(const Mover& own, const Mover& other, Vec2 offset) {
    const Overlap overlap(-offset, own.radius + other.radius, own.id, other.id);
    return {overlap.away * (-1 / overlap.length), -overlap.depth};
}

// The part of an overlap that `own` gives up, where neither could have walked into the other.
float share_of_parting(const Mover& own, const Mover& other) {
    const Posture mine = greater(own.posture, Posture::idle);
    const Posture theirs = greater(other.posture, Posture::idle);
    const bool helps = (own.is_crushed || other.is_crushed) && greater(mine, theirs) <= Posture::firm;
    if (mine != theirs && !helps) return mine < theirs ? 1 : 0;
    return share_by_mass(own, other);
}

// How much of the gap to a body that it cannot move is its own to cross. The two agree on a line half way
// between where each would end, and neither crosses it. One that is free has all the room that it needs.
float room_towards(const Mover& own, const Mover& other, const Bearing& bearing, float seconds) {
    const float gap = bearing.gap;
    if (other.is_free) return greater(gap + lesser(dot(other.course, bearing.towards), 0.0F) * seconds, 0.0F);
    if (gap >= feeling_gap_of(other)) return greater(gap - other.stride, 0.0F);
    const float lead = (dot(own.course, bearing.towards) + dot(other.course, bearing.towards)) * seconds;
    return greater(lesser((gap + lead) / 2, gap), 0.0F);
}

class FirstStep {
public:
    explicit FirstStep(const Crowded& self)
        : self_(self), own_(self.own), near_(self.near), seconds_(self.world.tick_seconds()) {}

    Vec2 find() {
        near_.fence.reset(own_.stride);
        near_.jostler_count = 0;
        near_.meets_rest = near_.meets_stunned = near_.is_crushed = false;
        if (own_.stride == 0) return Vec2(0);
        if (own_.is_free) return own_.course * seconds_;
        const float sight = feeling_gap_of(own_);
        self_.for_each_near(own_.place, own_.radius + sight,
                            [&](const Mover& other) THRONG_INLINE_LAMBDA { feel(other, sight); });
        if (near_.jostler_count == 0 && near_.fence.is_open()) return own_.course * seconds_;
        const Vec2 parting = limited(Vec2(dequantise(parting_.x), dequantise(parting_.z)) /
                                         clamped(2 * dequantise(parting_gain_), 1.0F, most_damping),
                                     self_.world.rules->world.push_speed * seconds_);
        const std::span<const Jostler> jostlers(jostlers_.data(), near_.jostler_count);
        for (size_t place = 0; place < jostlers.size(); ++place) near_.jostlers[place] = jostlers[place].body;

        if (own_.posture != Posture::idle) {
            const bool stays = is_zero(own_.course) && is_zero(parting) && jostlers.empty();
            const bool is_by_wall = !stays && fence_in_by_walls();
            return near_.fence.confined(braked_velocity(self_, jostlers, is_by_wall, is_afloat_) * seconds_ +
                                        parting + step_out_of_row());
        }
        const Vec2 step = yielding_velocity(self_, jostlers) * seconds_ + parting;
        if (!is_zero(step) || is_pressed_) fence_in_by_walls();
        return near_.fence.confined(step + step_out_of_row());
    }

private:
    THRONG_INLINE void feel(const Mover& other, float sight) {
        const Vec2 offset = other.place - own_.place;
        const float touch = own_.radius + other.radius;
        if (length_squared(offset) >= squared(touch + sight)) return;
        const Meeting meeting = meeting_of(self_.world, own_, other);
        if (meeting == Meeting::none && !own_.slips) return;
        const Bearing bearing = bearing_of(own_, other, offset);
        near_.meets_rest |= other.is_resting && dot(own_.wish, bearing.towards) > 0;
        if (meeting == Meeting::none) return;
        near_.meets_stunned |= other.posture == Posture::stunned && dot(own_.wish, bearing.towards) > 0;
        near_.is_crushed |=
            bearing.gap < -crush_depth * touch && greater(own_.posture, other.posture) == Posture::firm;
        if (meeting == Meeting::blocked) {
            near_.fence.add({bearing.towards, room_towards(own_, other, bearing, seconds_)});
            if (bearing.gap < -resting_depth) part(bearing, share_of_parting(own_, other));
        } else {
            list_jostler(other, bearing);
            is_pressed_ |= bearing.gap < -resting_depth || other.posture == Posture::walking;
            // Those behind it must give way in their turn.
            near_.is_crushed |=
                other.is_crushed && own_.posture == Posture::firm && bearing.gap < -2 * resting_depth;
            is_in_row_ |= bearing.gap < -row_depth * touch && own_.id < other.id;
            // The nearest few would not tell it which way is out.
            const float beyond_pile = bearing.gap + pile_depth * touch;
            if (beyond_pile < 0) part({bearing.towards, 2 * beyond_pile}, share_by_mass(own_, other));
        }
    }

    // Those who are pressed against a wall line up exactly, and then no push between them has a way out of
    // the row.
    [[nodiscard]] Vec2 step_out_of_row() const {
        return is_in_row_ && is_zero(own_.course) ? off_walls_ * (buckling * own_.radius) : Vec2(0);
    }

    void add_wall(const Limit& wall) {
        near_.fence.add(wall);
        if (wall.room < resting_depth) off_walls_ -= wall.towards;
    }

    void part(const Bearing& bearing, float share) {
        const Vec2 push = bearing.towards * (bearing.gap * share * stiffness);
        parting_.x += quantise(push.x);
        parting_.z += quantise(push.y);
        parting_gain_ += quantise(share * stiffness);
    }

    // The list is in order of (gap, id).
    THRONG_INLINE void list_jostler(const Mover& body, const Bearing& bearing) {
        const auto is_before = [&](const Jostler& listed) {
            return bearing.gap != listed.bearing.gap ? bearing.gap < listed.bearing.gap
                                                     : body.id < listed.body->id;
        };
        size_t place = near_.jostler_count;
        if (place == most_jostlers && !is_before(jostlers_[--place])) return;
        near_.jostler_count = static_cast<uint8_t>(place + 1);
        for (; place != 0 && is_before(jostlers_[place - 1]); --place)
            jostlers_[place] = jostlers_[place - 1];
        jostlers_[place].body = &body;
        jostlers_[place].bearing.towards = bearing.towards;
        jostlers_[place].bearing.gap = bearing.gap;
    }

    // So that it is not jostled into one, only to be put back on its neighbour. True if there is any.
    // One in the air has many more ways out, and is left to slide.
    bool fence_in_by_walls() {
        const Rect bounds = flat(self_.world.rules->bounds);
        for (const Vec2 axis : {Vec2(1, 0), Vec2(0, 1)}) {
            for (const Limit& edge : {Limit{axis, dot(bounds.max - own_.place, axis)},
                                      Limit{-axis, dot(own_.place - bounds.min, axis)}}) {
                if (edge.room < own_.stride) add_wall({edge.towards, greater(edge.room, 0.0F)});
            }
        }
        if (!self_.world.has_terrain()) return false;
        if (!is_on_foot(self_.unit))
            return !terrain_rules(self_.world)
                        .is_free(self_.unit, self_.unit.position(), own_.radius + own_.stride);
        if (is_bare_round(level_of(self_.world), own_.place, own_.radius + own_.stride)) return false;
        const auto& [level, walker, spot] = Stance(self_.unit);
        if (!spot) return false;
        is_afloat_ = spot->floor.liquid;
        const std::array<NearWall, 2> walls = nearest_walls(level, walker, *spot, own_.stride);
        // Those are the walls of a wider body, and one may be a ledge that this one is to step off.
        const Vec2 ahead = own_.place + own_.course * seconds_;
        const bool is_way_open = own_.is_resting && !is_zero(walls[0].towards) && !is_zero(own_.course) &&
                                 walk_line(level, walker, *spot, ahead);
        for (const NearWall& wall : walls) {
            if (!is_zero(wall.towards) && !(is_way_open && dot(ahead - own_.place, wall.towards) > wall.gap))
                add_wall({wall.towards, wall.gap});
        }
        return !is_zero(walls[0].towards);
    }

    const Crowded& self_;
    const Mover& own_;
    Surrounds& near_;
    float seconds_;
    PushQuanta parting_;
    int64_t parting_gain_ = 0;
    bool is_afloat_ = false;   // known once it has been fenced in by walls
    bool is_pressed_ = false;  // a jostler may move it
    bool is_in_row_ = false;   // it is deep in a jostler, and the one of the two that is to step out
    Vec2 off_walls_{0};        // away from those that it touches
    std::array<Jostler, most_jostlers> jostlers_;
};

}  // namespace

Vec2 first_step(const Crowded& self) { return FirstStep(self).find(); }

Vec2 jostled_step(const Mover& own, const Surrounds& near, size_t round) {
    const Vec2 step = own.steps[round % 2];
    Vec2 push(0);
    float gain = 0;
    for (size_t place = 0; place < near.jostler_count; ++place) {
        const Mover& other = *near.jostlers[place];
        const Vec2 offset = (other.place - own.place) + (other.steps[round % 2] - step);
        const float touch = own.radius + other.radius - resting_depth;
        if (touch <= 0 || length_squared(offset) >= squared(touch)) continue;
        const auto [towards, gap] = bearing_of(own, other, offset);
        const float hard_depth = lesser(gap + soft_depth * touch, 0.0F);
        const float share = share_by_mass(own, other) * stiffness;
        push += towards * ((gap + hard_depth) * share);
        gain += hard_depth < 0 ? 2 * share : share;
    }
    // Pressed from all sides, it would otherwise overshoot, and the crowd ring.
    return is_zero(push) ? step : near.fence.confined(step + push / greater(gain, 1.0F));
}

}  // namespace throng

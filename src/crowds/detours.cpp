#include "crowds/detours.hpp"

#include "crowds/brinks.hpp"
#include "crowds/groups.hpp"
#include "world/terrain_rules.hpp"

namespace throng {
namespace {

constexpr int longest_chain = 24;      // bodies on one side that it looks along
constexpr float most_turning = 5;      // radians, roughly: any more, and it is ringed in
constexpr float brushing = 0.02F;      // an overlap so slight is no obstacle: it slides past
constexpr double aside_seconds = 0.3;  // that it gives an idle friend to step aside
constexpr float habit = 1.5F;          // the side that it has chosen counts as so much shorter
constexpr float right_of_way = 0.05F;  // and the right, where the two are alike

// How far the walker can go in that direction before it touches the other. Negative if it never does.
float distance_to_touch(const Mover& own, Vec2 way, const Mover& other) {
    const Vec2 offset = other.place - own.place;
    const float touch = own.radius + other.radius;
    const float ahead = dot(offset, way);
    const float aside = magnitude(dot(offset, across(way)));
    if (ahead <= 0 || aside >= lesser(touch, length_of(offset)) - brushing) return -1;
    return greater(ahead - square_root(squared(touch) - squared(aside)), 0.0F);
}

// The straight way that just clears a body, on one side.
struct Tangent {
    Tangent(const Mover& own, const Mover& of_body, float side) : body(&of_body) {
        const Vec2 offset = body->place - own.place;
        const float distance = length_of(offset);
        const float berth = lesser(own.radius + body->radius + passing_gap, distance);
        const Vec2 towards = direction_of(offset, Vec2(1, 0));
        length = square_root(squared(distance) - squared(berth));
        direction = direction_of(towards * length + across(towards) * (side * berth), across(towards) * side);
    }

    const Mover* body;
    Vec2 direction{0};
    float length = 0;
};

// The way round one side of a group of obstacles. `side` is 1 for the left, and -1 for the right.
class Flank {
public:
    Flank(const Crowded& self, Vec2 aim, const Mover& blocker, float side)
        : self_(self), own_(self.own), aim_(aim), side_(side), tangent_(own_, blocker, side) {
        turned_ = length_of(tangent_.direction - direction_of(aim - own_.place));
        for (int link = 0; link < longest_chain && turned_ < most_turning; ++link) {
            const std::optional<Tangent> next = next_tangent();
            if (!next) break;
            turned_ += length_of(next->direction - tangent_.direction);
            tangent_ = *next;
        }
    }

    [[nodiscard]] Detour detour() const {
        const Vec2 corner = own_.place + tangent_.direction * tangent_.length;
        // At a touch the tangents have no length, and only the turn tells the sides apart.
        const float rim = turned_ * (own_.radius + tangent_.body->radius);
        return {tangent_.direction, tangent_.length + length_of(aim_ - corner) + rim, side_ > 0};
    }

    // Whether there is room between the last body and any wall, as far as its far side.
    [[nodiscard]] bool is_open() const {
        if (turned_ >= most_turning) return false;
        const Mover& body = *tangent_.body;
        const float berth = own_.radius + body.radius;
        const Vec2 first = across(tangent_.direction) * side_;
        const Vec2 last = across(direction_of(aim_ - body.place, tangent_.direction)) * side_;
        Vec3 from = self_.unit.position();
        for (const Vec2 outward : {first, direction_of(first + last, tangent_.direction), last}) {
            const Vec2 to = body.place + outward * berth;
            if (!contains(flat(self_.world.rules->bounds), to) || is_over_brink(self_, to)) return false;
            if (self_.world.has_terrain() &&
                !terrain_rules(self_.world).is_clear(self_.unit, from, to, own_.radius - brushing))
                return false;
            from = lifted(to, body.y);
        }
        return !ends_below_its_way(from);
    }

private:
    // Beside a body at the head of stairs lies a lower step, from which the straight way on is over their
    // side.
    [[nodiscard]] bool ends_below_its_way(Vec3 end) const {
        const UnitView unit = self_.unit;
        if (!self_.world.has_terrain()) return false;
        const std::span<const Bend> bends = self_.world.heap.view(unit.way().bends);
        const Vec3 next = lifted(aim_, bends.empty() ? unit.way().goal_height : bends.back().position.y);
        const Vec3 floor = position_meant(unit, end);
        return floor.y < lesser(end.y, next.y) - unit.stats().step_up && !is_in_line(unit, floor, next);
    }

    // Of the obstacles on the way so far, or too close behind its last body, the one that turns it most.
    [[nodiscard]] std::optional<Tangent> next_tangent() const {
        const Mover& last = *tangent_.body;
        const Vec2 way = tangent_.direction;
        const float half = tangent_.length / 2;
        std::optional<Tangent> best;
        // The last body is a berth to the side of the way's end, and the next may be a passage beyond it.
        const float reach =
            half + (own_.radius + last.radius + passing_gap) + (last.radius + 2 * own_.radius);
        self_.for_each_near(own_.place + way * half, reach, [&](const Mover& other) {
            const float distance = &other == &last ? -1 : distance_to_touch(own_, way, other);
            if (distance < 0) return;
            const float passage = last.radius + other.radius + 2 * own_.radius;
            if (distance > tangent_.length && length_squared(other.place - last.place) >= squared(passage))
                return;
            if (!is_obstacle(self_, other)) return;
            const Tangent next(own_, other, side_);
            const float more = best ? dot(best->direction, way) - dot(next.direction, way) : 1;
            if (more > 0 || (more == 0 && other.id < best->body->id)) best = next;
        });
        return best;
    }

    const Crowded& self_;
    const Mover& own_;
    Vec2 aim_;
    float side_;
    Tangent tangent_;
    float turned_ = 0;  // from the straight way, as a sum of chords
};

}  // namespace

bool is_obstacle(const Crowded& self, const Mover& other) {
    if (!other.is_resting) return false;
    const Meeting meeting = meeting_of(self.world, self.own, other);
    if (meeting != Meeting::jostle) return meeting == Meeting::blocked;
    const UnitView idler(self.world, other.slot);
    if (other.posture != Posture::idle || other.pauses || are_of_one_group(self.unit, idler)) return false;
    // One that has not stepped aside by now has no room to.
    const Crowding& crowding = self.unit.crowding();
    return crowding.detours || crowding.held_up >= self.period(aside_seconds) || crowding.detoured != 0 ||
           follows_with(self.unit, idler);
}

Blocker first_blocker(const Crowded& self, Vec2 aim, float reach, bool ends_there) {
    const Mover& own = self.own;
    const Vec2 way = direction_of(aim - own.place);
    Blocker first{nullptr, lesser(reach, length_of(aim - own.place))};
    const float half = first.distance / 2;
    self.for_each_near(own.place + way * half, half + own.radius, [&](const Mover& other) {
        const float distance = other.is_resting ? distance_to_touch(own, way, other) : -1;
        if (distance < 0 || distance > first.distance) return;
        if (distance == first.distance && (first.body == nullptr || first.body->id < other.id)) return;
        if (ends_there && length_squared(other.place - aim) < squared(own.radius + other.radius)) return;
        if (is_obstacle(self, other)) first = {&other, distance};
    });
    return first;
}

std::optional<Detour> find_detour(const Crowded& self, Vec2 aim, const Mover& blocker) {
    const Crowding& crowding = self.unit.crowding();
    const Flank left(self, aim, blocker, 1);
    const Flank right(self, aim, blocker, -1);
    const float lead = !crowding.detours ? -right_of_way : crowding.goes_left ? habit : -habit;
    const bool prefers_left = left.detour().length < right.detour().length + lead;
    for (const Flank* flank : {prefers_left ? &left : &right, prefers_left ? &right : &left}) {
        if (flank->is_open()) return flank->detour();
    }
    return std::nullopt;
}

}  // namespace throng

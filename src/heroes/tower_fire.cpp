#include "heroes/tower_fire.hpp"

#include <bitset>
#include <utility>

#include "combat/range.hpp"
#include "level/barriers.hpp"
#include "math/compass.hpp"
#include "motion/ground.hpp"
#include "world/body_grids.hpp"
#include "world/relations.hpp"

namespace throng {
namespace {

// What a way costs beyond its length: for each unit of it that is under fire, and for each stretch that is
// not straight, as a path round a wall may lead anywhere.
constexpr float fire_cost = 30;
constexpr float wall_cost = 40;

constexpr float ring_slack = 1.03F;  // so that the lines between a ring's stops stay outside its circle
constexpr float least_stage = 2;  // a stop that is nearer is passed over, since a bot slows down for its goal

// The length of a line that lies in a disc.
float length_within(Vec2 from, Vec2 to, Vec2 centre, float radius) {
    const float length = length_of(to - from);
    const Vec2 way = direction_of(to - from);
    const float middle = dot(centre - from, way);
    const float half = square_root(greater(squared(radius) - squared(dot(centre - from, across(way))), 0.0F));
    return clamped(middle + half, 0.0F, length) - clamped(middle - half, 0.0F, length);
}

float risk_of(Vec3 from, Vec3 to, std::span<const UnitView> towers, float margin) {
    float risk = 0;
    for (const UnitView tower : towers) {
        const Vec2 centre = flat(tower.position());
        const float range = tower.stats().attack_range;
        const float near = length_within(flat(from), flat(to), centre, range + margin);
        if (near > 0) risk += near + fire_cost * length_within(flat(from), flat(to), centre, range);
    }
    return risk;
}

// A* over the bot's place, the goal and a ring of stops round each tower. A stretch is tried against the
// terrain only when it is about to be taken.
class Bypass {
public:
    Bypass(UnitView bot, Vec3 goal, std::span<const UnitView> towers, float margin)
        : bot_(bot), towers_(towers), margin_(margin) {
        stops_[start].position = bot.position();
        stops_[end].position = goal;
        for (const UnitView tower : towers) {
            const float radius = ring_slack * (tower.stats().attack_range + margin);
            for (uint8_t point = 0; point < compass_points; ++point)
                add_stop(tower.position() + lifted(compass_direction(point) * radius));
        }
    }

    Vec3 first_stop() {
        for (size_t stop = start; stop != end; stop = next_to_settle()) {
            stops_[stop].is_settled = true;
            for (size_t other = end; other < count_; ++other) {
                if (!stops_[other].is_settled) offer(stop, other);
            }
        }
        size_t stop = end;
        const auto is_stage = [&](size_t n) { return n != start && length_between(start, n) > least_stage; };
        while (is_stage(stops_[stop].before)) stop = stops_[stop].before;
        return stops_[stop].position;
    }

private:
    static constexpr size_t start = 0;
    static constexpr size_t end = 1;
    static constexpr size_t most_stops = 2 + TowerFire::most_towers * compass_points;
    static constexpr float unreached = 1e30F;

    struct Stop {
        Vec3 position{0};
        float cost = unreached;
        size_t before = start;
        bool is_settled = false;
        std::bitset<most_stops> walled_from;
    };

    void add_stop(Vec3 point) {
        const Vec3 spot = position_meant(bot_, point);
        const bool has_room = flat(kept_within(bot_.rules().bounds, point)) == flat(point) &&
                              terrain_rules(bot_.world()).is_free(bot_, spot, bot_.radius());
        if (has_room) stops_[count_++].position = spot;
    }

    [[nodiscard]] float length_between(size_t a, size_t b) const {
        return ground_distance(stops_[a].position, stops_[b].position);
    }

    void offer(size_t from, size_t to) {
        Stop& stop = stops_[to];
        float cost = (from == start ? 0 : stops_[from].cost) + length_between(from, to) +
                     (stop.walled_from[from] ? wall_cost : 0);
        if (cost < stop.cost) cost += risk_of(stops_[from].position, stop.position, towers_, margin_);
        if (cost >= stop.cost) return;
        stop.cost = cost;
        stop.before = from;
    }

    size_t next_to_settle() {
        for (;;) {
            const auto estimate = [&](size_t n) { return stops_[n].cost + length_between(n, end); };
            size_t best = end;
            for (size_t other = end + 1; other < count_; ++other) {
                if (!stops_[other].is_settled && estimate(other) < estimate(best)) best = other;
            }
            Stop& stop = stops_[best];
            if (stop.walled_from[stop.before] || is_straight(stops_[stop.before].position, stop.position))
                return best;
            stop.walled_from[stop.before] = true;
            stop.cost = unreached;
            for (size_t from = start; from < count_; ++from) {
                if (stops_[from].is_settled) offer(from, best);
            }
        }
    }

    // Only the first of it counts: walls far ahead are left to its path.
    [[nodiscard]] bool is_straight(Vec3 from, Vec3 to) const {
        constexpr float farthest_look = 24;
        return terrain_rules(bot_.world())
            .is_clear(bot_, from, flat(from) + limited(flat(to - from), farthest_look), 0);
    }

    UnitView bot_;
    std::span<const UnitView> towers_;
    float margin_;
    std::array<Stop, most_stops> stops_;
    size_t count_ = 2;
};

}  // namespace

void Guns::catch_up(const World& world) {
    if (!world.rules->world.bots_stay_alert) return;
    const uint64_t builds = body_grids(world).builds();
    if (std::exchange(grid_builds, builds) == builds) return;
    list.clear();
    for_each_unit(world, world.rosters().of(Kind::tower), [&](UnitView tower) {
        if (tower.is_alive() && can_attack(tower))
            list.push_back({flat(tower.position()), tower.stats().attack_range, tower.slot(), tower.team()});
    });
}

TowerFire::TowerFire(UnitView bot, const Guns& guns, float within) : bot_(bot) {
    std::array<float, most_towers> gaps{};
    const Vec2 here = flat(bot.position());
    for (const Guns::Gun& gun : guns.list) {
        const float distance_squared = length_squared(gun.place - here);
        if (distance_squared > squared(gun.range + within) ||
            relation_between(bot.world(), bot.team(), gun.team) != Relation::enemy)
            continue;
        const float gap = square_root(distance_squared) - gun.range;
        size_t place = count_;
        count_ = lesser(count_ + 1, most_towers);
        for (; place > 0 && gap < gaps[place - 1]; --place) {
            if (place == most_towers) continue;
            towers_[place] = towers_[place - 1];
            gaps[place] = gaps[place - 1];
        }
        if (place == most_towers) continue;
        towers_[place] = {bot.world(), gun.slot};
        gaps[place] = gap;
    }
}

float TowerFire::risk_between(Vec3 from, Vec3 to, float margin) const {
    return risk_of(from, to, towers(), margin);
}

Vec3 TowerFire::next_stop(Vec3 goal, float margin) const {
    if (risk_of(bot_.position(), goal, towers(), margin) == 0) return goal;
    // Only a tower that is near the straight way, or near the ring round one that is, can matter.
    std::array<UnitView, most_towers> near;
    size_t count = 0;
    for (const UnitView tower : towers()) {
        const Vec2 centre = flat(tower.position());
        const Vec2 nearest = nearest_on_line(flat(bot_.position()), flat(goal), centre);
        if (length_squared(centre - nearest) < squared(3 * (tower.stats().attack_range + margin)))
            near[count++] = tower;
    }
    return Bypass(bot_, goal, std::span(near).first(count), margin).first_stop();
}

}  // namespace throng

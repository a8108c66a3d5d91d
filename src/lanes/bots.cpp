#include "lanes/bots.hpp"

#include "combat/stats.hpp"
#include "lanes/heroes.hpp"
#include "lanes/route.hpp"
#include "math/random.hpp"
#include "motion/fighting.hpp"
#include "world/roster.hpp"

namespace throng {
namespace {

constexpr float look_ahead = 8;      // along the lane, so that it keeps to the lane round a corner
constexpr float widest_aside = 2;    // from the middle of the lane
constexpr float near_enough = 1.5F;  // to its place, for one that stands not to bother

size_t front_of(LaneHandle lane, Team team) { return (lane - 1U) * team_count + index_of(team); }

void find_fronts(World& world) {
    Array<Slot>& fronts = world.caches.fronts;
    fronts.assign(world.rules->map->lanes.size() * team_count, no_slot);
    for_each_unit(world, world.caches.rosters.of(Kind::minion), [&](const Unit& minion) {
        if (minion.lane == 0) return;
        Slot& front = fronts[front_of(minion.lane, minion.team)];
        if (front != no_slot) {
            const Unit& rival = world.units[front];
            if (minion.waypoint < rival.waypoint) return;
            if (minion.waypoint == rival.waypoint) {
                const Route route(world, minion.lane, minion.team);
                const Vec3 next = lifted(route[lesser<size_t>(minion.waypoint, route.size() - 1)]);
                if (ground_distance_squared(minion.position, next) >=
                    ground_distance_squared(rival.position, next))
                    return;
            }
        }
        front = slot_of(world, minion);
    });
}

class Thought {
public:
    Thought(World& world, Unit& bot)
        : world_(world),
          bot_(bot),
          table_(tables_of(world, bot).bots),
          stats_(stats_of(world, bot)),
          enemies_(mark::enemies_of(bot.team)) {}

    void think() {
        if (should_retreat())
            return go_to(*base_of(world_, bot_.team), tables_of(world_, bot_).economy.base_radius / 2);
        threat_ = find_threat();
        if (is_threatened(flat(bot_.position), table_.tower_margin / 2)) return back_off();
        if (const Unit* target = can_attack(bot_, stats_) ? choose_target() : nullptr) {
            stand_down(bot_);
            bot_.order = Order::attack;
            bot_.target = target->id;
            return;
        }
        if (bot_.lane == 0) return stand_down(bot_);
        push_lane();
    }

private:
    bool should_retreat() {
        bool& retreating = hero_of(world_, bot_).retreating;
        retreating =
            base_of(world_, bot_.team) != nullptr &&
            is_health_below(world_, bot_, retreating ? table_.rested_percent : table_.retreat_below_percent);
        return retreating;
    }

    // The nearest enemy tower that has none of the bot's minions to shoot instead.
    const Unit* find_threat() {
        const float range = table_.sight + table_.tower_margin;
        const Marks towers = mark::towers_of(rival_of(bot_.team));
        return nearest(world_, bot_, {range, towers}, [&](const Unit& tower) {
            const Stats& stats = stats_of(world_, tower);
            if (!can_attack(tower, stats)) return false;
            const auto is_minion = [](const Unit& unit) { return unit.kind == Kind::minion; };
            return tower.target == bot_.id ||
                   nearest(world_, tower, {stats.attack_range, mark::of(bot_.team)}, is_minion) == nullptr;
        });
    }

    [[nodiscard]] bool is_threatened(Vec2 point, float margin) const {
        if (threat_ == nullptr) return false;
        return length_squared(point - flat(threat_->position)) <=
               squared(stats_of(world_, *threat_).attack_range + margin);
    }

    [[nodiscard]] bool is_safe_to_attack(const Unit& target) const {
        const Vec2 from_target = flat(bot_.position - target.position);
        const Vec2 stance = flat(target.position) +
                            limited(from_target, striking_distance(bot_, target, stats_.attack_range));
        return !is_threatened(stance, table_.tower_margin / 2);
    }

    // A hero who runs from it, out of range and out of sight of its lane, could draw it across the map.
    [[nodiscard]] bool leads_astray(const Unit& foe) const {
        if (bot_.lane == 0 || dot(flat(foe.velocity), flat(foe.position - bot_.position)) <= 0) return false;
        if (is_within(world_, bot_, foe, stats_.attack_range)) return false;
        const Route route(world_, bot_.lane, bot_.team);
        const Vec2 on_lane = route.point_at(route.nearest_to(flat(foe.position)).progress, 0);
        return length_squared(flat(foe.position) - on_lane) > squared(table_.sight);
    }

    [[nodiscard]] float aside() const {
        return Dice(world_.seed, bot_.id, Purpose::wander).between(-widest_aside, widest_aside);
    }

    const Unit* choose_target() {
        const auto find = [&](float range, Marks marks, auto wanted) {
            return nearest(world_, bot_, {range, marks},
                           [&](const Unit& other) { return wanted(other) && is_safe_to_attack(other); });
        };
        const float near = stats_.attack_range + near_enough;
        const Unit* target = nullptr;
        if (is_health_above(world_, bot_, table_.fight_above_percent)) {
            target = find(table_.fight_range, enemies_, [&](const Unit& other) {
                return other.kind == Kind::hero && !leads_astray(other);
            });
        }
        if (target != nullptr) return target;
        target = find(near, enemies_, [&](const Unit& other) {
            return other.kind == Kind::minion && other.hp <= stats_.damage;
        });
        if (target != nullptr) return target;
        target = find(table_.sight, enemies_, [](const Unit& other) { return other.kind == Kind::tower; });
        if (target != nullptr) return target;
        return find(bot_.lane == 0 ? table_.sight : near, enemies_ | mark::stray, [&](const Unit& other) {
            return other.kind != Kind::hero && (other.team != bot_.team || other.team == Team::none);
        });
    }

    // Back along its lane, even past the tower: on any other way out, the lane would draw it in again.
    void back_off() {
        if (bot_.lane != 0) {
            const Route route(world_, bot_.lane, bot_.team);
            const float progress = route.nearest_to(flat(bot_.position)).progress;
            if (progress > look_ahead)
                return go_to(lifted(route.point_at(progress - look_ahead, aside())), 0);
        }
        const Vec2 away = direction_of(flat(bot_.position - threat_->position), -flat(bot_.heading));
        const float clear = stats_of(world_, *threat_).attack_range + table_.tower_margin;
        go_to(threat_->position + lifted(away * (clear + look_ahead / 2)), 0);
    }

    // By its team's foremost tower on the lane.
    [[nodiscard]] float waiting_place(const Route& route) const {
        const std::vector<MapTower>& towers = world_.rules->map->towers;
        for (size_t row = 0; row < towers.size(); ++row) {
            if (towers[row].team != bot_.team || towers[row].lane != bot_.lane) continue;
            if (find_living(world_, static_cast<Id>(row + 1)) != nullptr) {
                return route.nearest_to(flat(towers[row].position)).progress - table_.trail_distance;
            }
        }
        return 0;
    }

    void push_lane() {
        const Route route(world_, bot_.lane, bot_.team);
        float place = waiting_place(route);
        if (const Slot front = world_.caches.fronts[front_of(bot_.lane, bot_.team)]; front != no_slot) {
            place = greater(
                place, route.nearest_to(flat(world_.units[front].position)).progress - table_.trail_distance);
        }
        const float progress = route.nearest_to(flat(bot_.position)).progress;
        const Vec2 goal =
            route.point_at(clamped(place, progress - look_ahead, progress + look_ahead), aside());
        const Vec2 next =
            flat(bot_.position) + limited(goal - flat(bot_.position), stats_.move_speed * table_.think_every);
        if (place > progress && is_threatened(next, table_.tower_margin)) return stand_down(bot_);
        go_to(lifted(goal), bot_.state == State::move ? near_enough / 4 : near_enough);
    }

    void go_to(Vec3 goal, float margin) {
        stand_down(bot_);
        if (ground_distance_squared(bot_.position, goal) <= margin * margin) return;
        bot_.order = Order::move;
        bot_.goal = kept_within(world_.rules->bounds, goal);
    }

    World& world_;
    Unit& bot_;
    const Bots& table_;
    const Stats& stats_;
    Marks enemies_;
    const Unit* threat_ = nullptr;
};

THRONG_OUT_OF_LINE void think(World& world, Unit& bot, BotClock& clock) {
    if (bot.lane != 0 && !clock.fronts_found) find_fronts(world);
    clock.fronts_found |= bot.lane != 0;
    Thought(world, bot).think();
}

}  // namespace

BotClock::BotClock(const World& world) {
    for (size_t team = 0; team < team_count; ++team) {
        const Tick period = world.caches.think_period[team];
        const bool as_before = team != 0 && period == world.caches.think_period[team - 1];
        until_thought[team] =
            as_before ? until_thought[team - 1] : period - 1 - (world.tick + period - 2) % period;
    }
}

void play_bot(World& world, Unit& bot, BotClock& clock) {
    if (is_winding_up(world, bot)) return;
    Tick ticks_left = clock.until_thought[index_of(bot.team)];
    if (ticks_left == 0) {
        think(world, bot, clock);
        ticks_left = world.caches.think_period[index_of(bot.team)];
    }
    if (bot.order == Order::none) {
        bot.state = State::idle;
        return;
    }
    float speed = stats_of(world, bot).move_speed;
    if (bot.order == Order::move) {
        // It paces itself to arrive as it next thinks, and so walks evenly behind its minions.
        const float seconds = static_cast<float>(ticks_left + 1) * world.caches.tick_seconds;
        const float distance_squared = ground_distance_squared(bot.position, bot.goal);
        if (distance_squared < squared(speed * seconds)) speed = square_root(distance_squared) / seconds;
    }
    if (!carry_out_order(world, bot, speed)) bot.state = State::idle;
}

}  // namespace throng

#include "heroes/bots.hpp"

#include <algorithm>

#include "combat/stats.hpp"
#include "combat/targets.hpp"
#include "heroes/heroes.hpp"
#include "lanes/match.hpp"
#include "lanes/route.hpp"
#include "math/random.hpp"
#include "minds/orders.hpp"
#include "motion/ground.hpp"

namespace throng {
namespace {

constexpr float look_ahead = 8;      // along the lane, so that it keeps to the lane round a corner
constexpr float widest_aside = 2;    // from the middle of the lane
constexpr float near_enough = 1.5F;  // to its place, for one that stands not to bother

size_t front_of(const Rules& rules, LaneHandle lane, Team team) {
    return (lane - 1U) * rules.teams.size() + index_of(team);
}

size_t front_count(const Rules& rules) {
    return rules.map ? rules.map->lanes.size() * rules.teams.size() : 0;
}

// The team whose minions and towers a bot keeps by: the ally from whose end it walks, or else its own.
Team patron_of(UnitView bot, LaneHandle lane) {
    const Team start = bot.rules().map->lanes[lane - 1].start_for(bot.team());
    return relation_between(bot.world(), bot.team(), start) == Relation::ally ? start : bot.team();
}

bool leads_to_enemy(UnitView bot, LaneHandle lane) {
    const Team end = bot.rules().map->lanes[lane - 1].end_for(bot.team());
    return relation_between(bot.world(), bot.team(), end) == Relation::enemy && !is_out(bot.world(), end);
}

// When its lane leads to no enemy any more, it takes one that does. A team's bots spread over those by id.
void review_lane(Agent bot) {
    LaneHandle& lane = bot.mind().lane;
    if (lane == 0 || leads_to_enemy(bot, lane)) return;
    const std::vector<LaneHandle>& lanes = bot.rules().map->holding(patron_of(bot, lane)).lanes;
    const auto is_worth_it = [&](LaneHandle other) { return leads_to_enemy(bot, other); };
    const auto count = static_cast<Id>(std::count_if(lanes.begin(), lanes.end(), is_worth_it));
    if (count == 0) return;
    Id to_pass = bot.id() % count;
    lane = *std::find_if(lanes.begin(), lanes.end(),
                         [&](LaneHandle other) { return is_worth_it(other) && to_pass-- == 0; });
}

// For two minions of one lane and team.
bool is_ahead_of(UnitView minion, UnitView rival) {
    const Mind& mind = minion.mind();
    if (mind.waypoint != rival.mind().waypoint) return mind.waypoint > rival.mind().waypoint;
    const Route route(minion.rules(), mind.lane, minion.team());
    const Vec3 next = lifted(route[lesser<size_t>(mind.waypoint, route.size() - 1)]);
    return ground_distance_squared(minion.position(), next) < ground_distance_squared(rival.position(), next);
}

void find_fronts(const World& world, BotBriefing& briefing) {
    for (const uint32_t place : briefing.manned) briefing.fronts[place] = no_slot;
    briefing.manned.clear();
    briefing.fronts.resize(front_count(*world.rules), no_slot);
    for_each_unit(world, world.rosters().of(Kind::minion), [&](UnitView minion) {
        if (minion.mind().lane == 0) return;
        const size_t place = front_of(*world.rules, minion.mind().lane, minion.team());
        Slot& front = briefing.fronts[place];
        if (front == no_slot) briefing.manned.push_back(static_cast<uint32_t>(place));
        if (front == no_slot || is_ahead_of(minion, {world, front})) front = minion.slot();
    });
}

class Thought {
public:
    Thought(Agent bot, const BotBriefing& briefing)
        : bot_(bot), mind_(bot.mind()), briefing_(briefing), table_(bot.tables().bots), stats_(bot.stats()) {}

    void think() {
        review_lane(bot_);
        if (should_retreat()) return go_to(*base_of(bot_), bot_.tables().economy.base_radius / 2);
        threat_ = find_threat();
        if (is_threatened(flat(bot_.position()), table_.tower_margin / 2)) return back_off();
        if (const UnitView target = can_attack(bot_) ? choose_target() : UnitView()) {
            stand_down(bot_);
            mind_.order = Order::attack;
            mind_.target = target.id();
            return;
        }
        if (mind_.lane == 0) return stand_down(bot_);
        push_lane();
    }

private:
    bool should_retreat() {
        bool& retreating = bot_.hero().retreating;
        retreating = base_of(bot_) != nullptr &&
                     is_health_below(bot_, retreating ? table_.rested_percent : table_.retreat_below_percent);
        return retreating;
    }

    // The nearest enemy tower that has none of the minions of the bot's side to shoot instead.
    UnitView find_threat() {
        const float range = table_.sight + table_.tower_margin;
        return nearest(bot_, {range, mark::tower}, [&](UnitView tower) {
            if (!are_enemies(bot_, tower) || !can_attack(tower) || !is_open_to(tower, bot_)) return false;
            const auto is_minion = [&](UnitView unit) {
                return unit.kind() == Kind::minion && are_allies(bot_, unit);
            };
            return tower.mind().target == bot_.id() ||
                   !nearest(tower, {tower.stats().attack_range, mark::enemy}, is_minion);
        });
    }

    [[nodiscard]] bool is_threatened(Vec2 point, float margin) const {
        return threat_ && length_squared(point - flat(threat_.position())) <=
                              squared(threat_.stats().attack_range + margin);
    }

    [[nodiscard]] bool is_safe_to_attack(UnitView target) const {
        const Vec2 from_target = flat(bot_.position() - target.position());
        const Vec2 stance = flat(target.position()) +
                            limited(from_target, striking_distance(bot_, target, stats_.attack_range));
        return !is_threatened(stance, table_.tower_margin / 2);
    }

    // A hero who runs from it, out of range and out of sight of its lane, could draw it across the map.
    [[nodiscard]] bool leads_astray(UnitView foe) const {
        if (mind_.lane == 0 || dot(flat(foe.motion().velocity), flat(foe.position() - bot_.position())) <= 0)
            return false;
        if (is_within(bot_, foe, stats_.attack_range)) return false;
        const Route route = route_of(bot_);
        const Vec3 on_lane = route.point_at(route.nearest_to(foe.position()).progress, 0);
        return ground_distance_squared(foe.position(), on_lane) > squared(table_.sight);
    }

    [[nodiscard]] float aside() const {
        return Dice(bot_.world().seed, bot_.id(), Purpose::wander).between(-widest_aside, widest_aside);
    }

    UnitView choose_target() {
        const auto find = [&](float range, Marks marks, auto wanted) {
            return nearest(bot_, {range, marks}, [&](UnitView other) {
                return wanted(other) && is_safe_to_attack(other) && is_open_to(bot_, other);
            });
        };
        const auto is_foe_to_fight = [&](UnitView other) {
            return other.kind() == Kind::hero && !leads_astray(other);
        };
        const auto is_last_hit = [&](UnitView other) {
            return other.kind() == Kind::minion && other.combat().hp <= stats_.damage;
        };
        const auto is_tower = [](UnitView other) { return other.kind() == Kind::tower; };
        const auto is_any_other = [&](UnitView other) {
            return other.kind() != Kind::hero && !are_at_peace(bot_, other);
        };
        const float near = stats_.attack_range + near_enough;
        UnitView target;
        if (is_health_above(bot_, table_.fight_above_percent))
            target = find(table_.fight_range, mark::enemy, is_foe_to_fight);
        if (!target) target = find(near, mark::enemy, is_last_hit);
        if (!target) target = find(table_.sight, mark::enemy, is_tower);
        if (!target)
            target = find(mind_.lane == 0 ? table_.sight : near, mark::enemy | mark::stray, is_any_other);
        return target;
    }

    // Back along its lane, even past the tower: on any other way out, the lane would draw it in again.
    void back_off() {
        if (mind_.lane != 0) {
            const Route route = route_of(bot_);
            const float progress = route.nearest_to(bot_.position()).progress;
            if (progress > look_ahead) return go_to(route.point_at(progress - look_ahead, aside()), 0);
        }
        const Vec2 away =
            direction_of(flat(bot_.position() - threat_.position()), -flat(bot_.motion().heading));
        const float clear = threat_.stats().attack_range + table_.tower_margin;
        const Vec3 beyond = threat_.position() + lifted(away * (clear + look_ahead / 2));
        go_to(beyond + Vec3(0, bot_.rules().world.height_weight * (bot_.position().y - beyond.y), 0), 0);
    }

    // By the team's foremost tower on the lane.
    [[nodiscard]] float waiting_place(const Route& route, Team team) const {
        const std::vector<MapTower>& towers = bot_.rules().map->towers;
        for (size_t row = 0; row < towers.size(); ++row) {
            if (towers[row].team != team || towers[row].lane != mind_.lane) continue;
            const UnitView tower = find_living(bot_.world(), static_cast<Id>(row + 1));
            if (tower && tower.team() == team)
                return route.nearest_to(towers[row].position).progress - table_.trail_distance;
        }
        return 0;
    }

    [[nodiscard]] UnitView front_minion(Team team) const {
        return {bot_.world(), briefing_.fronts[front_of(bot_.rules(), mind_.lane, team)]};
    }

    void push_lane() {
        const Route route = route_of(bot_);
        const Vec2 here = flat(bot_.position());
        const Team patron = patron_of(bot_, mind_.lane);
        float place = waiting_place(route, patron);
        if (const UnitView front =
                front_minion(bot_.team()) ? front_minion(bot_.team()) : front_minion(patron))
            place = greater(place, route.nearest_to(front.position()).progress - table_.trail_distance);
        const float progress = route.nearest_to(bot_.position()).progress;
        const Vec3 goal =
            route.point_at(clamped(place, progress - look_ahead, progress + look_ahead), aside());
        const Vec2 next = here + limited(flat(goal) - here, stats_.move_speed * table_.think_every);
        if (place > progress && is_threatened(next, table_.tower_margin)) return stand_down(bot_);
        go_to(goal, mind_.state == State::move ? near_enough / 4 : near_enough);
    }

    void go_to(Vec3 goal, float margin) {
        stand_down(bot_);
        const Vec3 meant = position_meant(bot_, kept_within(bot_.rules().bounds, goal));
        if (separation_squared(bot_.world(), bot_.position(), lifted(flat(goal), meant.y)) <= margin * margin)
            return;
        mind_.order = Order::move;
        mind_.goal = meant;
    }

    Agent bot_;
    Mind& mind_;
    const BotBriefing& briefing_;
    const Bots& table_;
    const Stats& stats_;
    UnitView threat_;
};

}  // namespace

void make_room_for_bots(BotBriefing& briefing, const Rules& rules) {
    make_room(briefing.fronts, front_count(rules));
    make_room(briefing.manned, front_count(rules));
}

void brief_bots(const World& world, BotBriefing& briefing) {
    const std::vector<Tables>& sets = world.rules->table_sets;
    bool any_thinks = false;
    for (size_t set = 0; set < sets.size(); ++set) {
        const Tick period = sets[set].bots.think_period;
        briefing.until_thought[set] = period - 1 - (world.tick + period - 2) % period;
        any_thinks |= briefing.until_thought[set] == 0;
    }
    if (world.rules->map && any_thinks) find_fronts(world, briefing);
}

LaneHandle usual_lane(UnitView bot) {
    const std::optional<Map>& map = bot.rules().map;
    if (!map) return 0;
    const std::vector<LaneHandle>* lanes = &map->holding(bot.team()).lanes;
    for (size_t team = 1; lanes->empty() && team < map->holdings.size(); ++team) {
        if (relation_between(bot.world(), bot.team(), team_at(team)) == Relation::ally)
            lanes = &map->holdings[team].lanes;
    }
    return lanes->empty() ? LaneHandle{0} : (*lanes)[(lanes->size() - 1) / 2];
}

void think(Agent bot, const BotBriefing& briefing) { Thought(bot, briefing).think(); }

}  // namespace throng

#include "heroes/bots.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "combat/damage.hpp"
#include "combat/lines.hpp"
#include "combat/stats.hpp"
#include "combat/targets.hpp"
#include "heroes/back_ways.hpp"
#include "heroes/heroes.hpp"
#include "heroes/tower_fire.hpp"
#include "lanes/marching.hpp"
#include "lanes/match.hpp"
#include "lanes/route.hpp"
#include "math/random.hpp"
#include "minds/orders.hpp"
#include "minds/refuges.hpp"
#include "minds/settling.hpp"
#include "motion/flying.hpp"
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

// When its lane leads to no enemy any more, it takes one that does. A team's bots spread over those by id,
// from a lane that is rolled for the team, or ids alone would always turn them against the same enemy.
void review_lane(Agent bot) {
    LaneHandle& lane = bot.mind().lane;
    if (lane == 0 || leads_to_enemy(bot, lane)) return;
    const std::vector<LaneHandle>& lanes = bot.rules().map->holding(patron_of(bot, lane)).lanes;
    const auto is_worth_it = [&](LaneHandle other) { return leads_to_enemy(bot, other); };
    const auto count = static_cast<Id>(std::count_if(lanes.begin(), lanes.end(), is_worth_it));
    if (count == 0) return;
    // No unit has the id 0, so this draw is apart from all theirs.
    const Id first =
        Dice(bot.world().seed, 0, Purpose::wander, static_cast<int64_t>(bot.team())).below(count);
    Id to_pass = (bot.id() % count + first) % count;
    lane = *std::find_if(lanes.begin(), lanes.end(),
                         [&](LaneHandle other) { return is_worth_it(other) && to_pass-- == 0; });
    bot.mind().waypoint =
        has_lane_to_walk(bot) ? static_cast<uint16_t>(route_of(bot).nearest_to(bot.position()).waypoint) : 0;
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
        : bot_(bot),
          mind_(bot.mind()),
          briefing_(briefing),
          table_(bot.tables().bots),
          stats_(bot.stats()),
          is_alert_(bot.rules().world.bots_stay_alert) {}

    void think() {
        review_lane(bot_);
        took_back_way_ = std::exchange(bot_.hero().takes_back_way, false);
        if (should_retreat()) return withdraw_to(*base_of(bot_), bot_.tables().economy.base_radius / 2);
        find_threats();
        if (const UnitView tower = threat_at(bot_.position(), table_.tower_margin / 2))
            return back_off(tower);
        if (mind_.strike_at != 0 || attack_best_target()) return;
        if (mind_.lane == 0 || (mind_.state == State::idle && is_restless(bot_))) return stand_down(bot_);
        push_lane();
    }

    void choose_again() {
        find_threats();
        if (!attack_best_target()) stand_down(bot_);
    }

private:
    bool attack_best_target() {
        const UnitView target = can_attack(bot_) ? choose_target() : UnitView();
        if (!target) return false;
        if (target.id() != mind_.target) forget_way_to_target(bot_.pursuit());
        stand_down(bot_);
        mind_.order = Order::attack;
        mind_.target = target.id();
        return true;
    }

    bool should_retreat() {
        bool& retreating = bot_.hero().retreating;
        retreating = base_of(bot_) != nullptr &&
                     is_health_below(bot_, retreating ? table_.rested_percent : table_.retreat_below_percent);
        return retreating;
    }

    // An enemy tower is a threat unless it has a minion of the bot's side to shoot instead.
    void find_threats() {
        const auto is_threat = [&](UnitView tower) {
            const auto is_decoy = [&](UnitView unit) {
                return unit.kind() == Kind::minion && are_allies(bot_, unit) && is_open_to(tower, unit);
            };
            return are_enemies(bot_, tower) && can_attack(tower) &&
                   (tower.mind().target == bot_.id() ||
                    !nearest(tower, {tower.stats().attack_range, mark::enemy}, is_decoy));
        };
        const float range = table_.sight + table_.tower_margin;
        if (!is_alert_) {
            threats_[0] = nearest(bot_, {range, mark::tower}, is_threat);
            threat_count_ = threats_[0] ? 1 : 0;
            return;
        }
        const TowerFire fire(bot_, briefing_.guns, range);
        for (const UnitView tower : fire.towers()) {
            if (is_threat(tower)) threats_[threat_count_++] = tower;
        }
    }

    // Whether it could shoot the bot there, were its range longer by `margin`.
    [[nodiscard]] bool covers(UnitView tower, Vec3 point, float margin) const {
        if (ground_distance_squared(point, tower.position()) > squared(tower.stats().attack_range + margin))
            return false;
        if (!is_alert_) return true;
        const Vec3 feet = position_meant(bot_, point);
        return are_level(bot_.world(), tower.position(), feet) && has_line_of_attack(tower, {bot_, feet});
    }

    [[nodiscard]] std::span<const UnitView> threats() const {
        return std::span(threats_).first(threat_count_);
    }

    [[nodiscard]] UnitView threat_at(Vec3 point, float margin) const {
        for (const UnitView tower : threats()) {
            if (covers(tower, point, margin)) return tower;
        }
        return {};
    }

    // On the straight way there.
    [[nodiscard]] bool would_pass_threat(Vec3 goal, float margin) const {
        const Vec3 here = bot_.position();
        const Vec3 way = direction_of(goal - here);
        return std::any_of(threats().begin(), threats().end(), [&](UnitView tower) {
            return covers(
                tower, here + way * clamped(dot(tower.position() - here, way), 0.0F, length_of(goal - here)),
                margin);
        });
    }

    [[nodiscard]] bool is_safe_to_attack(UnitView target) const {
        const Vec2 from_target = flat(bot_.position() - target.position());
        const Vec3 stance =
            lifted(flat(target.position()) +
                       limited(from_target, striking_distance(bot_, target, stats_.attack_range)),
                   bot_.position().y);
        const float margin = table_.tower_margin / 2;
        return !threat_at(stance, margin) && !(is_alert_ && would_pass_threat(stance, margin));
    }

    // One that has just turned from a fight, or from a tower, does not turn straight back.
    [[nodiscard]] bool is_ready_for(UnitView target) const {
        if (mind_.target != 0 || !is_restless(bot_)) return true;
        return !is_unsettled_by(bot_, 1.5F) && can_hit_now(bot_, target);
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
        if (!is_alert_)
            return Dice(bot_.world().seed, bot_.id(), Purpose::wander).between(-widest_aside, widest_aside);
        // Solid bodies walk in files, or two bots could rub shoulders all the way down their lane.
        constexpr uint32_t files = 5;
        const Id first =
            Dice(bot_.world().seed, 0, Purpose::pace, static_cast<int64_t>(bot_.team())).below(files);
        return widest_aside *
               (static_cast<float>((bot_.id() % files + first) % files) * (2.0F / (files - 1)) - 1);
    }

    UnitView choose_target() {
        const auto find = [&](float range, Marks marks, auto wanted) {
            return nearest(bot_, {range, marks}, [&](UnitView other) {
                return wanted(other) && is_ready_for(other) && is_safe_to_attack(other) &&
                       (!has_pursuits(bot_.world()) || may_take(bot_, other));
            });
        };
        const auto is_foe_to_fight = [&](UnitView other) {
            return other.kind() == Kind::hero && !leads_astray(other);
        };
        const auto is_last_hit = [&](UnitView other) {
            return other.kind() == Kind::minion &&
                   other.combat().hp <=
                       (is_alert_ ? after_armour(other, {.amount = stats_.damage}) : stats_.damage);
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
        // It goes on after one that it would still fight: round a wall, or if it has only just begun.
        const UnitView kept =
            target || is_settled(bot_) ? keep_or_switch(bot_, target, near) : current_target(bot_);
        if (!kept || kept == target || !is_safe_to_attack(kept)) return target;
        const bool is_fit = is_health_above(bot_, table_.fight_above_percent);
        return kept.kind() != Kind::hero || (is_fit && is_foe_to_fight(kept)) ? kept : target;
    }

    // Back along its lane, even if the tower is that way: on any other way out, the lane would draw it in
    // again.
    void back_off(UnitView tower) {
        if (mind_.lane != 0) {
            const Route route = route_of(bot_);
            const float progress = route.nearest_to(bot_.position()).progress;
            if (progress > look_ahead) return fall_back(route, progress - look_ahead, 0);
        }
        const float clear = tower.stats().attack_range + table_.tower_margin + look_ahead / 2;
        if (is_alert_) return withdraw_to(find_refuge(bot_, tower.position(), clear), 0);
        const Vec2 away =
            direction_of(flat(bot_.position() - tower.position()), -flat(bot_.motion().heading));
        go_to(tower.position() + lifted(away * clear) + 0.0F, 0);  // with no -0, which would be hashed
    }

    // To that point of its lane or, if that is under fire, the first before it that is not.
    void fall_back(const Route& route, float progress, float margin) {
        constexpr int most_stages = 32;
        for (int stage = 0; is_alert_ && stage < most_stages && progress > 0; ++stage) {
            if (!threat_at(route.point_at(progress, aside()), table_.tower_margin)) break;
            progress -= look_ahead / 2;
        }
        withdraw_to(route.point_at(progress, aside()), margin);
    }

    // Round the range of enemy towers.
    void withdraw_to(Vec3 goal, float margin) {
        if (!is_alert_) return go_to(goal, margin);
        const TowerFire fire(bot_, briefing_.guns, limits::distance * 4);
        const float berth = 0.75F * table_.tower_margin;
        std::optional<Vec3> stop;
        if (is_on_foot(bot_) && (took_back_way_ || is_path_under_fire(fire)))
            stop = next_stop_by_back_way(bot_, fire, position_meant(bot_, goal), berth);
        bot_.hero().takes_back_way = stop.has_value();
        if (!stop) stop = fire.next_stop(goal, berth);
        go_to(*stop, flat(*stop) == flat(goal) ? margin : 0);
    }

    [[nodiscard]] bool is_path_under_fire(const TowerFire& fire) const {
        const std::span<const Bend> bends = bot_.world().heap.view(bot_.way().bends);
        for (size_t bend = 0; bend < bends.size(); ++bend) {
            const Vec3 from = bend + 1 < bends.size() ? bends[bend + 1].position : bot_.position();
            if (fire.risk_between(from, bends[bend].position, 0) > 0) return true;
        }
        return false;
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
        const float stage = clamped(place, progress - look_ahead, progress + look_ahead);
        const float margin = mind_.state == State::move ? near_enough / 4 : near_enough;
        if (place <= progress - look_ahead) return fall_back(route, stage, margin);
        const Vec3 goal = route.point_at(stage, aside());
        const Vec2 next = here + limited(flat(goal) - here, stats_.move_speed * table_.think_every);
        if ((place > progress || is_alert_) &&
            threat_at(lifted(next, bot_.position().y),
                      place > progress ? table_.tower_margin : table_.tower_margin / 2))
            return stand_down(bot_);
        go_to(goal, margin);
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
    bool is_alert_;  // otherwise it minds no armour and only the nearest tower, and never goes round one
    std::array<UnitView, TowerFire::most_towers> threats_;
    size_t threat_count_ = 0;
    bool took_back_way_ = false;
};

}  // namespace

void make_room_for_bots(BotBriefing& briefing, const Needs& needs) {
    const Rules& rules = *needs.rules;
    if (needs.census.heroes != 0 && rules.world.bots_stay_alert)
        make_room(briefing.guns.list, needs.census.towers);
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
    briefing.guns.catch_up(world);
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

void choose_target_again(Agent bot, const BotBriefing& briefing) { Thought(bot, briefing).choose_again(); }

}  // namespace throng

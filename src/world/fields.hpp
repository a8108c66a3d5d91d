// The one list of fields. Saving, loading, hashing and diffing all walk it, so none can miss one, and
// tests/record/members.cpp fails if a struct of state has a member that is not here. A command's are in
// command_fields.hpp.
//
// list_fields(field, record) calls field(number, name, value) for each field of a record, which may
// be const. A value is a bool, an integer, an enumerator, a float, a double, a vector, a Text, a List
// or an Array of records, a record, or the Blocks. Numbers are permanent and rise within a list. A field
// whose bits are all zero is neither saved nor hashed, so a new field changes nothing until it is used.
#pragma once

#include <concepts>
#include <type_traits>

#include "world/unit.hpp"

namespace throng {

template <class T, class Record>
concept Is = std::same_as<std::remove_const_t<T>, Record>;

void list_fields(auto&& field, Is<StatValue> auto& stat) {
    field(1, "stat", stat.stat);
    field(2, "value", stat.value);
}

void list_fields(auto&& field, Is<ActiveEffect> auto& active) {
    field(1, "effect", active.effect);
    field(2, "source", active.source);
    field(3, "until", active.until);
    field(4, "heal_at", active.heal_at);
    field(5, "shield", active.shield);
    field(6, "more_stacks", active.more_stacks);
    field(7, "damage_at", active.damage_at);
}

void list_fields(auto&& field, Is<CounterValue> auto& held) {
    field(1, "counter", held.counter);
    field(2, "team", held.team);
    field(3, "amount", held.amount);
}

void list_fields(auto&& field, Is<Cooldown> auto& cooldown) {
    field(1, "ability", cooldown.ability);
    field(2, "until", cooldown.until);
}

void list_fields(auto&& field, Is<Bend> auto& bend) {
    field(1, "position", bend.position);
    field(2, "link_seconds", bend.link_seconds);
}

void list_fields(auto&& field, Is<Way> auto& way) {
    field(1, "goal", way.goal);
    field(2, "corners", way.corners);
    field(3, "lost", way.lost);
    field(4, "falls_short", way.falls_short);
    field(5, "waiting", way.waiting);
    field(6, "goal_height", way.goal_height);
    field(7, "bends", way.bends);
    field(8, "crossing", way.crossing);
    field(9, "straight", way.straight);
    field(10, "is_hard", way.is_hard);
}

void list_fields(auto&& field, Is<Pursuit> auto& pursuit) {
    field(1, "vantage", pursuit.vantage);
    field(2, "detour", pursuit.detour);
    field(3, "blocked_for", pursuit.blocked_for);
    field(4, "left_alone", pursuit.left_alone);
    field(5, "has_vantage", pursuit.has_vantage);
    field(6, "wary_range", pursuit.wary_range);
    field(7, "called_off", pursuit.called_off);
    field(8, "left_until", pursuit.left_until);
    field(9, "calm_until", pursuit.calm_until);
    field(10, "attack_until", pursuit.attack_until);
    field(20, "rests_until", pursuit.rests_until);
}

void list_fields(auto&& field, Is<Escape> auto& escape) {
    field(1, "refuge", escape.refuge);
    field(2, "tried", escape.tried);
    field(3, "has_refuge", escape.has_refuge);
    field(4, "is_cornered", escape.is_cornered);
    field(5, "lapses_at", escape.lapses_at);
}

void list_fields(auto&& field, Is<GivenOrder> auto& given) {
    field(1, "order", given.order);
    field(2, "engages", given.engages);
    field(3, "target", given.target);
    field(4, "goal", given.goal);
}

void list_fields(auto&& field, Is<Orders> auto& orders) {
    field(1, "queue", orders.queue);
    field(2, "engages", orders.engages);
    field(3, "drawn_off", orders.drawn_off);
}

void list_fields(auto&& field, Is<Crowding> auto& crowding) {
    field(1, "rally", crowding.rally);
    field(2, "swerve", crowding.swerve);
    field(3, "held_up", crowding.held_up);
    field(4, "detoured", crowding.detoured);
    field(5, "rallies", crowding.rallies);
    field(6, "jostled", crowding.jostled);
    field(7, "presses", crowding.presses);
    field(8, "detours", crowding.detours);
    field(9, "goes_left", crowding.goes_left);
    field(10, "waits", crowding.waits);
    field(11, "slips", crowding.slips);
    field(12, "walks", crowding.walks);
    field(13, "goes_on", crowding.goes_on);
    field(14, "anchor", crowding.anchor);
    field(15, "stalled", crowding.stalled);
    field(16, "threads", crowding.threads);
    field(17, "via", crowding.via);
    field(18, "beyond", crowding.beyond);
    field(19, "crushed", crowding.crushed);
    field(20, "shaken", crowding.shaken);
    field(21, "strain", crowding.strain);
}

void list_fields(auto&& field, Is<Routine> auto& routine) {
    field(1, "until", routine.until);
    field(2, "gait", routine.gait);
    field(3, "leg", routine.leg);
    field(4, "focus", routine.focus);
    field(5, "other", routine.other);
    field(6, "nearest", routine.nearest);
    field(7, "farthest", routine.farthest);
    field(8, "watched", routine.watched);
    field(9, "sight", routine.sight);
    field(10, "heeds_grudges", routine.heeds_grudges);
    field(11, "wish", routine.wish);
}

void list_fields(auto&& field, Is<Plan> auto& plan) {
    field(1, "spot", plan.spot);
    field(2, "other", plan.other);
    field(3, "under_way", plan.under_way);
    field(4, "makes_do", plan.makes_do);
    field(5, "until", plan.until);
}

// A unit is one record, whichever arrays its fields lie in. They may be written through a Unit.
void list_fields(auto&& field, const std::derived_from<UnitView> auto& unit) {
    auto& identity = unit.identity();
    auto& motion = unit.motion();
    auto& mind = unit.mind();
    auto& combat = unit.combat();
    auto& ties = unit.ties();
    auto& details = unit.details();
    field(1, "id", identity.id);
    field(2, "kind", identity.kind);
    field(3, "type", identity.type);
    field(4, "team", identity.team);
    field(5, "hp", combat.hp);
    field(6, "position", motion.position);
    field(7, "velocity", motion.velocity);
    field(8, "heading", motion.heading);
    field(9, "state", mind.state);
    field(10, "target", mind.target);
    field(11, "ready_at", combat.ready_at);
    field(12, "strike_at", mind.strike_at);
    field(13, "order", mind.order);
    field(14, "goal", mind.goal);
    field(15, "lane", mind.lane);
    field(16, "waypoint", mind.waypoint);
    field(17, "owner", ties.owner);
    field(18, "leader", ties.leader);
    field(19, "following", mind.following);
    field(20, "appointed", ties.appointed);
    field(21, "approaching", mind.approaching);
    field(22, "home", mind.home);
    field(23, "jumped", motion.jumped);
    field(24, "knock", details.knock);
    field(25, "knocked_until", details.knocked_until);
    field(26, "effects", combat.effects);
    field(27, "stats", combat.overrides);
    field(28, "name", details.name);
    field(29, "tag", details.tag);
    field(30, "way", unit.way());
    field(31, "stalled", motion.stalled);
    field(32, "falling", motion.falling);
    field(33, "fallen", details.fallen);
    field(34, "lost_for", mind.lost_for);
    field(35, "asleep_since", details.asleep_since);
    field(36, "altitude", details.altitude);
    field(37, "pursuit", unit.pursuit());
    field(38, "escape", unit.escape());
    field(39, "orders", details.orders);
    field(40, "crowding", unit.crowding());
    field(41, "walled_in", motion.walled_in);
    field(42, "routine", unit.routine());
    field(50, "activity", mind.activity);
    field(51, "goal_number", mind.running);
    field(52, "target_rule", mind.rule);
    field(53, "took_over", mind.took_over);
    field(54, "young_until", mind.young_until);
    field(55, "plan", unit.plan());
    field(56, "returns_at", details.returns_at);
    field(57, "settled_at", mind.settled_at);
    field(60, "counters", details.counters);
    field(61, "cooldowns", details.cooldowns);
    field(62, "told_to_sleep", details.told_to_sleep);
}

void list_fields(auto&& field, Is<Assist> auto& assist) {
    field(1, "hero", assist.hero);
    field(2, "until", assist.until);
}

// Walked after the unit, for a hero.
void list_fields(auto&& field, Is<Hero> auto& hero) {
    field(1, "control", hero.control);
    field(2, "level", hero.level);
    field(3, "gold", hero.gold);
    field(4, "xp", hero.xp);
    field(5, "respawn_at", hero.respawn_at);
    field(6, "angered_blue_until", hero.angered_blue_until);
    field(7, "angered_red_until", hero.angered_red_until);
    field(8, "assists", hero.assists);
    field(9, "retreating", hero.retreating);
    field(10, "obeying", hero.obeying);
    field(11, "takes_back_way", hero.takes_back_way);
}

// Walked after the unit, for a wolf.
void list_fields(auto&& field, Is<Wolf> auto& wolf) {
    field(1, "order", wolf.order);
    field(2, "post", wolf.post);
    field(3, "low", wolf.low);
    field(4, "fleeing", wolf.fleeing);
    field(5, "returning", wolf.returning);
    field(6, "wary", wolf.wary);
    field(7, "chase_start", wolf.chase_start);
    field(8, "last_attacker", wolf.last_attacker);
    field(9, "mend_at", wolf.mend_at);
    field(10, "patrol_corner", wolf.patrol_corner);
    field(11, "patrol_until", wolf.patrol_until);
    field(12, "pace_centre", wolf.pace_centre);
    field(13, "pace_until", wolf.pace_until);
    field(14, "scale", wolf.scale);
    field(15, "inbred", wolf.inbred);
    field(16, "first_parent", wolf.first_parent);
    field(17, "second_parent", wolf.second_parent);
    field(18, "treat", wolf.treat);
    field(19, "merits", wolf.merits);
    field(20, "gift_at", wolf.gift_at);
    field(21, "unknown_keys", wolf.unknown_keys);
    field(22, "spellings", wolf.spellings);
}

void list_fields(auto&& field, Is<Blow> auto& blow) {
    field(1, "source", blow.source);
    field(2, "payee", blow.payee);
    field(3, "victim", blow.victim);
    field(4, "team", blow.team);
    field(5, "by_hero", blow.by_hero);
    field(6, "type", blow.type);
    field(7, "amount", blow.amount);
    field(8, "knock", blow.knock);
    field(9, "on_hit", blow.on_hit);
    field(10, "tag", blow.tag);
}

void list_fields(auto&& field, Is<Projectile> auto& shot) {
    field(1, "id", shot.id);
    field(2, "blow", shot.blow);
    field(3, "position", shot.position);
    field(4, "aim", shot.aim);
    field(5, "speed", shot.speed);
    field(6, "homing", shot.homing);
}

void list_fields(auto&& field, Is<Volume> auto& volume) {
    field(1, "min", volume.min);
    field(2, "max", volume.max);
    field(3, "radius", volume.radius);
    field(4, "height", volume.height);
}

void list_fields(auto&& field, Is<Obstacle> auto& obstacle) {
    field(1, "volume", obstacle.volume);
    field(2, "name", obstacle.name);
    field(3, "outline", obstacle.outline);
    field(4, "stops", obstacle.stops);
}

void list_fields(auto&& field, Is<Link> auto& link) {
    field(1, "from", link.from);
    field(2, "to", link.to);
    field(3, "seconds", link.seconds);
    field(4, "both_ways", link.both_ways);
}

void list_fields(auto&& field, Is<NamedLink> auto& named) {
    field(1, "link", named.link);
    field(2, "name", named.name);
}

void list_fields(auto&& field, Is<Provocation> auto& provocation) {
    field(1, "circle", provocation.circle);
    field(2, "foe", provocation.foe);
    field(3, "cause", provocation.cause);
    field(4, "wolf", provocation.wolf);
}

void list_fields(auto&& field, Is<RelationChange> auto& change) {
    field(1, "team", change.team);
    field(2, "other", change.other);
    field(3, "relation", change.relation);
}

void list_fields(auto&& field, Is<Victim> auto& victim) {
    field(1, "id", victim.id);
    field(2, "owner", victim.owner);
    field(3, "kind", victim.kind);
    field(4, "team", victim.team);
}

void list_fields(auto&& field, Is<Grudge> auto& grudge) {
    field(1, "holder", grudge.holder);
    field(2, "cause", grudge.cause);
    field(3, "other", grudge.other);
    field(4, "victim", grudge.victim);
    field(5, "at", grudge.at);
    field(6, "until", grudge.until);
}

void list_fields(auto&& field, Is<LongSearch> auto& search) {
    field(1, "unit", search.unit);
    field(2, "start", search.start);
    field(3, "goal", search.goal);
    field(4, "slices", search.slices);
    field(5, "restarts", search.restarts);
}

void list_fields(auto&& field, Is<Actor> auto& actor) {
    field(1, "unit", actor.id);
    field(2, "owner", actor.owner);
    field(3, "payee", actor.payee);
    field(4, "type", actor.type);
    field(5, "lane", actor.lane);
    field(6, "team", actor.team);
    field(7, "position", actor.position);
}

void list_fields(auto&& field, Is<Aim> auto& aim) {
    field(1, "target", aim.target);
    field(2, "team", aim.team);
    field(3, "point", aim.point);
    field(4, "is_fixed", aim.is_fixed);
}

void list_fields(auto&& field, Is<Trigger> auto& trigger) {
    field(1, "occasion", trigger.occasion);
    field(2, "row", trigger.row);
    field(3, "self", trigger.self);
    field(4, "aim", trigger.aim);
}

void list_fields(auto&& field, Is<Cast> auto& cast) {
    field(1, "trigger", cast.trigger);
    field(2, "lands_at", cast.lands_at);
}

void list_fields(auto&& field, Is<Launch> auto& launch) {
    field(1, "id", launch.id);
    field(2, "trigger", launch.trigger);
    field(3, "action", launch.place);
    field(4, "position", launch.position);
    field(5, "direction", launch.direction);
    field(6, "left", launch.left);
    field(7, "reached", launch.reached);
}

void list_fields(auto&& field, Is<Recruit> auto& recruit) {
    field(1, "leaves_at", recruit.leaves_at);
    field(2, "team", recruit.team);
    field(3, "lane", recruit.lane);
    field(4, "type", recruit.type);
}

void list_fields(auto&& field, Is<TableChange> auto& change) {
    field(1, "path", change.path);
    field(2, "value", change.value);
}

// Units are walked after these, in id order. Pending commands are saved, but neither hashed nor compared.
void list_fields(auto&& field, Is<WorldState> auto& world) {
    field(1, "tick", world.tick);
    field(2, "seed", world.seed);
    field(3, "winner", world.winner);
    field(4, "weather", world.weather);
    field(5, "next_id", world.next_id);
    field(6, "next_projectile", world.next_projectile);
    field(7, "projectiles", world.projectiles);
    field(8, "provocations", world.provocations);
    field(9, "added_obstacles", world.terrain.added);
    field(10, "removed_obstacles", world.terrain.removed);
    field(11, "path_requests", world.path_requests);
    field(12, "added_links", world.link_changes.added);
    field(13, "removed_links", world.link_changes.removed);
    field(14, "blocks", world.blocks);  // its digest stands for it here, and record/land.hpp saves the rest
    field(15, "long_search", world.long_search);
    field(16, "relations", world.relation_changes);
    field(20, "grudges", world.grudges);
    field(21, "counters", world.counters);
    field(22, "triggers", world.triggers);
    field(23, "casts", world.casts);
    field(24, "dashes", world.dashes);
    field(25, "skill_shots", world.skill_shots);
    field(26, "recruits", world.recruits);
    field(27, "table_changes", world.table_changes);
}

}  // namespace throng

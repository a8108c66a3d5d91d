// Generated from src/scenario/command_keys.cpp by capi/bindings/generate. Do not edit.
// A function for each verb. Part of throng.hpp.
// clang-format off
#pragma once

#include "base.hpp"

namespace throng {
inline namespace api {

// Each fills in what its verb needs. Set the other fields, such as `tick` and `tag`, on the result.
// Text and arrays go beside a command, as Extras.
namespace command {

// Makes units. They get their ids when it applies, in spawn events that carry its tag.
//   kind: What it is.
//   position: By default the origin, or a hero's base on a map.
//   type: A row of its kind's table. By default melee, outer, hero, zombie or aerial; a wolf's is rolled.
//     Give its handle.
//   team: Its team, or none. A summon has its owner's.
//   Extras::name: What other units and commands call it. With a count, all of them have it.
//   Extras::stats: Stats of its kind, for this unit alone.
//   Extras::wolf_data: Its stored data, as SNBT.
inline Command spawn(throng_kind kind, Vec3 position, uint32_t type = 0,
                     throng_team team = THRONG_TEAM_NONE) {
    Command made{};
    made.verb = THRONG_VERB_SPAWN;
    made.flags = THRONG_COMMAND_HAS_POSITION;
    made.kind = kind;
    made.position = position;
    made.type = type;
    made.team = team;
    return made;
}

// Makes units. They get their ids when it applies, in spawn events that carry its tag.
//   kind: What it is.
//   position: By default the origin, or a hero's base on a map.
//   type: A row of its kind's table. By default melee, outer, hero, zombie or aerial; a wolf's is rolled.
//     Give its handle.
//   team: Its team, or none. A summon has its owner's.
//   Extras::name: What other units and commands call it. With a count, all of them have it.
//   Extras::stats: Stats of its kind, for this unit alone.
//   Extras::wolf_data: Its stored data, as SNBT.
inline Command spawn(throng_kind kind, Vec3 position, uint32_t type, uint32_t team) {
    Command made{};
    made.verb = THRONG_VERB_SPAWN;
    made.flags = THRONG_COMMAND_HAS_POSITION;
    made.kind = kind;
    made.position = position;
    made.type = type;
    made.team = team;
    return made;
}

// Takes a unit out of the world.
//   unit: Whom it is about.
inline Command remove(Id unit) {
    Command made{};
    made.verb = THRONG_VERB_REMOVE;
    made.unit = unit;
    return made;
}

// Ends a unit's orders to move, attack or hold.
//   unit: Whom it is about.
inline Command stop(Id unit) {
    Command made{};
    made.verb = THRONG_VERB_STOP;
    made.unit = unit;
    return made;
}

// Sends a unit to a point.
//   unit: Whom it is about.
//   to: Where it walks.
//   engage: Whether it fights what it meets, and then goes on.
//   queue: Whether it comes after the unit's other orders, and not in their place.
inline Command move(Id unit, Vec3 to, bool engage = false, bool queue = false) {
    Command made{};
    made.verb = THRONG_VERB_MOVE;
    made.flags = THRONG_COMMAND_HAS_POSITION;
    made.unit = unit;
    made.position = to;
    if (engage) made.flags |= THRONG_COMMAND_ENGAGE;
    if (queue) made.flags |= THRONG_COMMAND_QUEUE;
    return made;
}

// Puts a unit at a point: for one that the host's own physics moves.
//   unit: Whom it is about.
//   to: Where it is put.
//   heading: The way that it faces.
//   velocity: Its velocity.
inline Command place(Id unit, Vec3 to, Vec3 heading = {}, Vec3 velocity = {}) {
    Command made{};
    made.verb = THRONG_VERB_PLACE;
    made.flags = THRONG_COMMAND_HAS_POSITION;
    made.unit = unit;
    made.position = to;
    made.heading = heading;
    made.velocity = velocity;
    return made;
}

// Sets a unit on a target.
//   unit: Whom it is about.
//   target: Whom it attacks.
//   queue: Whether it comes after the unit's other orders, and not in their place.
inline Command attack(Id unit, Id target, bool queue = false) {
    Command made{};
    made.verb = THRONG_VERB_ATTACK;
    made.unit = unit;
    made.other = target;
    if (queue) made.flags |= THRONG_COMMAND_QUEUE;
    return made;
}

// Hurts a unit.
//   unit: Whom it is about.
//   health: Damage before armour and effects. In thousandths.
//   source: Who did it.
//   type: By default physical.
inline Command damage(Id unit, int64_t health, Id source = 0,
                      throng_damage_type type = THRONG_DAMAGE_PHYSICAL) {
    Command made{};
    made.verb = THRONG_VERB_DAMAGE;
    made.unit = unit;
    made.amount = health;
    made.other = source;
    made.damage_type = type;
    return made;
}

// Gives a unit health.
//   unit: Whom it is about.
//   health: Health to give. In thousandths.
inline Command heal(Id unit, int64_t health) {
    Command made{};
    made.verb = THRONG_VERB_HEAL;
    made.unit = unit;
    made.amount = health;
    return made;
}

// Changes a hero's gold.
//   unit: Whom it is about.
//   gold: Gold to give, or to take if it is below 0.
//   must_pay: Whether it is refused, as cannot_pay, if there is not so much to take.
inline Command add_gold(Id unit, int64_t gold, bool must_pay = false) {
    Command made{};
    made.verb = THRONG_VERB_ADD_GOLD;
    made.unit = unit;
    made.amount = gold;
    if (must_pay) made.flags |= THRONG_COMMAND_MUST_PAY;
    return made;
}

// Gives a hero XP.
//   unit: Whom it is about.
//   xp: XP to give.
inline Command add_xp(Id unit, int64_t xp) {
    Command made{};
    made.verb = THRONG_VERB_ADD_XP;
    made.unit = unit;
    made.amount = xp;
    return made;
}

// Puts an effect on a unit.
//   unit: Whom it is about.
//   effect: A row of tables.effects. Give its handle.
//   ticks: How long the effect lasts. Behaviour 1 needs it. Without it, the effect lasts until it is removed.
//     In ticks.
//   source: Who did it.
inline Command add_effect(Id unit, uint32_t effect, int64_t ticks = THRONG_FOREVER, Id source = 0) {
    Command made{};
    made.verb = THRONG_VERB_ADD_EFFECT;
    made.unit = unit;
    made.effect = effect;
    made.duration = ticks;
    made.other = source;
    return made;
}

// Ends an effect on a unit.
//   unit: Whom it is about.
//   effect: A row of tables.effects. Give its handle.
inline Command remove_effect(Id unit, uint32_t effect) {
    Command made{};
    made.verb = THRONG_VERB_REMOVE_EFFECT;
    made.unit = unit;
    made.effect = effect;
    return made;
}

// Throws a unit.
//   unit: Whom it is about.
//   by: How far it is thrown.
inline Command knockback(Id unit, Vec3 by) {
    Command made{};
    made.verb = THRONG_VERB_KNOCKBACK;
    made.flags = THRONG_COMMAND_HAS_POSITION;
    made.unit = unit;
    made.position = by;
    return made;
}

// Changes a unit's stats.
//   unit: Whom it is about.
//   Extras::stats: Stats of its kind, for this unit alone.
inline Command set_stats(Id unit) {
    Command made{};
    made.verb = THRONG_VERB_SET_STATS;
    made.unit = unit;
    return made;
}

// Makes a unit follow another.
//   unit: Whom it is about.
//   leader: Whom it follows. With 0 it has no leader.
inline Command set_leader(Id unit, Id leader) {
    Command made{};
    made.verb = THRONG_VERB_SET_LEADER;
    made.unit = unit;
    made.other = leader;
    return made;
}

// Changes the weather.
//   to: The new weather.
inline Command weather(throng_weather to) {
    Command made{};
    made.verb = THRONG_VERB_WEATHER;
    made.weather = to;
    return made;
}

// Tells a wolf to sit.
//   wolf: Whom it is about.
inline Command sit(Id wolf) {
    Command made{};
    made.verb = THRONG_VERB_SIT;
    made.unit = wolf;
    return made;
}

// Tells a wolf to follow, or hands a flock's leader back to its own ways.
//   wolf: Whom it is about.
inline Command follow(Id wolf) {
    Command made{};
    made.verb = THRONG_VERB_FOLLOW;
    made.unit = wolf;
    return made;
}

// Tells a wolf to guard a post.
//   wolf: Whom it is about.
inline Command guard(Id wolf) {
    Command made{};
    made.verb = THRONG_VERB_GUARD;
    made.unit = wolf;
    return made;
}

// Tells a wolf to guard a post.
//   wolf: Whom it is about.
//   post: Its post. By default where it stands.
inline Command guard(Id wolf, Vec3 post) {
    Command made{};
    made.verb = THRONG_VERB_GUARD;
    made.flags = THRONG_COMMAND_HAS_POSITION;
    made.unit = wolf;
    made.position = post;
    return made;
}

// Gives a wolf an owner.
//   wolf: Whom it is about.
//   owner: The hero who tames it.
inline Command tame(Id wolf, Id owner) {
    Command made{};
    made.verb = THRONG_VERB_TAME;
    made.unit = wolf;
    made.other = owner;
    return made;
}

// Feeds a wolf.
//   wolf: Whom it is about.
//   item: Any item's id. One that is a letter or two from a treat is taken for a misspelling. Give its
//     handle, or else 0 here and its name beside the command.
inline Command feed(Id wolf, uint32_t item) {
    Command made{};
    made.verb = THRONG_VERB_FEED;
    made.unit = wolf;
    made.item = item;
    return made;
}

// Makes a pup from two tamed wolves.
//   wolf: Whom it is about.
//   partner: The other parent.
//   Extras::name: What the pup is called.
inline Command breed(Id wolf, Id partner) {
    Command made{};
    made.verb = THRONG_VERB_BREED;
    made.unit = wolf;
    made.other = partner;
    return made;
}

// Builds an obstacle.
//   obstacle: A box, a cylinder or a prism.
//   keep_open: Whether the command is refused, as would_block, if it would leave a lane no way.
//   Extras::name: What remove_obstacle calls it. Several may share one.
//   Extras::points: The outline of a prism.
inline Command add_obstacle(const Obstacle& obstacle, bool keep_open = false) {
    Command made{};
    made.verb = THRONG_VERB_ADD_OBSTACLE;
    made.box_min = obstacle.box_min;
    made.box_max = obstacle.box_max;
    made.position = obstacle.position;
    made.radius = obstacle.radius;
    made.height = obstacle.height;
    made.stops = obstacle.stops;
    if (keep_open) made.flags |= THRONG_COMMAND_KEEP_OPEN;
    return made;
}

// Takes obstacles away.
//   Extras::name: Every obstacle that has this name is removed.
inline Command remove_obstacle() {
    Command made{};
    made.verb = THRONG_VERB_REMOVE_OBSTACLE;
    return made;
}

// Digs, builds or loads land.
//   min: The lowest block's x, y and z.
//   size: How many blocks along x, y and z.
//   fill: The material of every block. Give its handle.
//   Extras::runs: In place of fill: counts and materials by turns, which cover the box in the order x, then
//     z, then y.
//   Extras::blocks: In place of runs, a material's handle for each block.
inline Command set_blocks(throng_block_point min, throng_block_point size, uint32_t fill = 0) {
    Command made{};
    made.verb = THRONG_VERB_SET_BLOCKS;
    made.block_min = min;
    made.block_size = size;
    made.material = fill;
    return made;
}

// Unloads land. Units in it sleep until it is back.
//   min: The lowest block's x, y and z.
//   size: How many blocks along x, y and z.
inline Command unload_blocks(throng_block_point min, throng_block_point size) {
    Command made{};
    made.verb = THRONG_VERB_UNLOAD_BLOCKS;
    made.block_min = min;
    made.block_size = size;
    return made;
}

// Adds a ladder or a jump.
//   from: Where it starts.
//   to: Where it ends.
//   seconds: How long a crossing takes. By default 1.
//   both_ways: Whether it can be crossed from either end.
//   Extras::name: What remove_link calls it. Several may share one.
inline Command add_link(Vec3 from, Vec3 to, float seconds = 0, bool both_ways = false) {
    Command made{};
    made.verb = THRONG_VERB_ADD_LINK;
    made.link_from = from;
    made.link_to = to;
    made.link_seconds = seconds;
    if (both_ways) made.flags |= THRONG_COMMAND_BOTH_WAYS;
    return made;
}

// Takes links away.
//   Extras::name: Every link that has this name is removed.
inline Command remove_link() {
    Command made{};
    made.verb = THRONG_VERB_REMOVE_LINK;
    return made;
}

// Keeps a unit in place until its next order. It still attacks what is in range.
//   unit: Whom it is about.
//   queue: Whether it comes after the unit's other orders, and not in their place.
inline Command hold(Id unit, bool queue = false) {
    Command made{};
    made.verb = THRONG_VERB_HOLD;
    made.unit = unit;
    if (queue) made.flags |= THRONG_COMMAND_QUEUE;
    return made;
}

// Moves a unit, and its summons, to another team.
//   unit: Whom it is about.
//   team: Its new team. With 0 it has none.
inline Command set_team(Id unit, uint32_t team) {
    Command made{};
    made.verb = THRONG_VERB_SET_TEAM;
    made.unit = unit;
    made.team = team;
    return made;
}

// Changes how two teams stand to each other.
//   team: One team.
//   other: The other team.
//   relation: What each now is to the other.
inline Command set_relation(uint32_t team, uint32_t other, throng_relation relation) {
    Command made{};
    made.verb = THRONG_VERB_SET_RELATION;
    made.team = team;
    made.other_team = other;
    made.relation = relation;
    return made;
}

// Sets a counter, within its limits.
//   counter: A row of tables.counters. Give its handle.
//   amount: Its new value. In thousandths.
//   unit: The unit that has the counter, or one of the team that has it.
//   team: The team that has the counter.
inline Command set_counter(uint32_t counter, int64_t amount, Id unit = 0, uint32_t team = THRONG_TEAM_NONE) {
    Command made{};
    made.verb = THRONG_VERB_SET_COUNTER;
    made.counter = counter;
    made.amount = amount;
    made.unit = unit;
    made.team = team;
    return made;
}

// Changes a counter, within its limits.
//   counter: A row of tables.counters. Give its handle.
//   amount: What to add, or to take if it is below 0. In thousandths.
//   unit: The unit that has the counter, or one of the team that has it.
//   team: The team that has the counter.
//   must_pay: Whether it is refused, as cannot_pay, if there is not so much to take.
inline Command add_counter(uint32_t counter, int64_t amount, Id unit = 0, uint32_t team = THRONG_TEAM_NONE,
                           bool must_pay = false) {
    Command made{};
    made.verb = THRONG_VERB_ADD_COUNTER;
    made.counter = counter;
    made.amount = amount;
    made.unit = unit;
    made.team = team;
    if (must_pay) made.flags |= THRONG_COMMAND_MUST_PAY;
    return made;
}

// Has a unit use one of its abilities.
//   unit: Whom it is about.
//   ability: A row of tables.abilities that its type lists. Give its handle.
//   target: The unit that it aims at.
inline Command cast(Id unit, uint32_t ability, Id target = 0) {
    Command made{};
    made.verb = THRONG_VERB_CAST;
    made.unit = unit;
    made.ability = ability;
    made.other = target;
    return made;
}

// Has a unit use one of its abilities.
//   unit: Whom it is about.
//   ability: A row of tables.abilities that its type lists. Give its handle.
//   to: The point that it aims at. By default its target, or else itself.
//   target: The unit that it aims at.
inline Command cast(Id unit, uint32_t ability, Vec3 to, Id target = 0) {
    Command made{};
    made.verb = THRONG_VERB_CAST;
    made.flags = THRONG_COMMAND_HAS_POSITION;
    made.unit = unit;
    made.ability = ability;
    made.position = to;
    made.other = target;
    return made;
}

// Does nothing but come back as a signal event, live and in a replay.
//   unit: Whom it is about.
//   target: Another unit.
//   to: A point.
//   amount: A number. In thousandths.
//   Extras::name: The host's own word for it, of up to 63 bytes.
inline Command signal(Id unit = 0, Id target = 0, Vec3 to = {}, int64_t amount = 0) {
    Command made{};
    made.verb = THRONG_VERB_SIGNAL;
    made.unit = unit;
    made.other = target;
    made.position = to;
    made.amount = amount;
    return made;
}

// Ends the match, when this tick is done.
//   winner: A team, or THRONG_TEAM_NONE for a draw.
inline Command end_match(uint32_t winner) {
    Command made{};
    made.verb = THRONG_VERB_END_MATCH;
    made.winner = winner;
    return made;
}

// Brings back a dead hero, a ruin, or a monster that is waiting to respawn.
//   unit: Whom it is about.
inline Command respawn(Id unit) {
    Command made{};
    made.verb = THRONG_VERB_RESPAWN;
    made.unit = unit;
    return made;
}

// Brings back a dead hero, a ruin, or a monster that is waiting to respawn.
//   unit: Whom it is about.
//   to: Where. By default a hero's base, a monster's home, or where it fell.
inline Command respawn(Id unit, Vec3 to) {
    Command made{};
    made.verb = THRONG_VERB_RESPAWN;
    made.flags = THRONG_COMMAND_HAS_POSITION;
    made.unit = unit;
    made.position = to;
    return made;
}

// Takes a unit out of play and keeps all its state, as for a player who logs out.
//   unit: Whom it is about.
// It is a template so that POSIX's still wins, after `using namespace command`.
template <class = void>
inline Command sleep(Id unit) {
    Command made{};
    made.verb = THRONG_VERB_SLEEP;
    made.unit = unit;
    return made;
}

// Ends a sleep command.
//   unit: Whom it is about.
inline Command wake(Id unit) {
    Command made{};
    made.verb = THRONG_VERB_WAKE;
    made.unit = unit;
    return made;
}

// Changes the tables of this world alone. Living units and later ones follow.
//   Extras::path: As for --set: in tables, game_rules, or a team's tables.
//   Extras::value: What to put there. As JSON, or a bare word.
inline Command set_table() {
    Command made{};
    made.verb = THRONG_VERB_SET_TABLE;
    return made;
}

}  // namespace command
}  // namespace api
}  // namespace throng

#include "record/validate.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "flocks/flocker.hpp"
#include "heroes/bounties.hpp"
#include "lanes/match.hpp"
#include "motion/air_requests.hpp"
#include "record/checks.hpp"
#include "record/enum_names.hpp"
#include "record/reader.hpp"
#include "record/values.hpp"
#include "rules/limits.hpp"
#include "scenario/commands.hpp"
#include "scenario/terrain_checks.hpp"
#include "scenario/wolf_data.hpp"
#include "tick/restore.hpp"
#include "world/owners.hpp"
#include "world/population.hpp"

namespace throng {

using namespace checks;

namespace {

// Nothing is derived yet, so these checks read the state alone.
bool lives(UnitView unit) { return unit.mind().state < State::dead; }

void check_shot(const Checks& check, const Projectile& shot) {
    check.between(shot.id, 1, check.world.next_projectile - 1, "projectiles.id");
    check.team(shot.blow.team, "projectiles.blow.team");
    check.past_id(shot.blow.source, "projectiles.blow.source");
    check.past_id(shot.blow.payee, "projectiles.blow.payee");
    check.between(shot.blow.victim, 1, check.world.next_id - 1, "projectiles.blow.victim");
    check.limited(shot.blow.amount, 0, most_health, "projectiles.blow.amount");
    check.within(shot.blow.knock, farthest, "projectiles.blow.knock");
    check.between<size_t>(shot.blow.on_hit, 0, check.rules.tables(Team::none).types.size(),
                          "projectiles.blow.on_hit");
    check.require(shot.blow.tag == 0, "projectiles.blow.tag");
    check.within(shot.position, farthest, "projectiles.position");
    check.within(shot.aim, farthest, "projectiles.aim");
    check.require(shot.speed > 0, "projectiles.speed");
    check.limited(shot.speed, 0, fastest, "projectiles.speed");
}

void check_identity(const Checks& check, UnitView unit) {
    const World& world = check.world;
    check.between(unit.id(), unit.slot() == 0 ? 1 : world.units.identity[unit.slot() - 1].id + 1,
                  world.next_id - 1, "id");
    check.require(unit.slot() < check.rules.max_units, "id", "is one unit more than max_units");
    check.team(unit.team(), "team");
    check.between<size_t>(unit.identity().type, 1, check.rules.tables(unit.team()).types.size(), "type");
    check.require(unit.type().kind == unit.kind(), "kind", "is not that of its type");
    check.limited<size_t>(unit.details().name.size, 0, limits::name_bytes, "name");
}

void check_health(const Checks& check, UnitView unit) {
    const bool is_left = unit.mind().state == (unit.kind() == Kind::tower ? State::destroyed : State::dead) &&
                         unit.type().stays_when_dead();
    check.require(lives(unit) || is_left, "state", "is not one that its kind can have");
    check.limited(unit.combat().hp, lives(unit) ? 1 : 0, lives(unit) ? most_health : 0, "hp");
    check.require(lives(unit) || unit.combat().effects.empty() || check.rules.behaviour != 1, "effects",
                  "are on the dead");
    const bool is_told = unit.details().told_to_sleep;
    check.require(
        !is_told || (check.rules.behaviour != 1 && lives(unit) == (unit.details().asleep_since != 0)),
        "told_to_sleep", "is set on a unit that is awake");
    const bool may_sleep = lives(unit) && (is_told || check.rules.terrain.ground == Ground::blocks);
    check.between(unit.details().asleep_since, 0, may_sleep ? greater(check.world.tick, Tick{1}) : 0,
                  "asleep_since");
}

void check_motion(const Checks& check, UnitView unit) {
    check.require(kept_within(check.rules.bounds, unit.position()) == unit.position(), "position",
                  "is out of bounds");
    check.within(unit.motion().velocity, fastest, "velocity");
    check.direction(unit.motion().heading, "heading");
    check.within(unit.mind().goal, farthest, "goal");
    check.within(unit.mind().home, farthest, "home");
    check.within(unit.details().knock, limits::distance, "knock");
    check.deadline(unit.details().knocked_until, "knocked_until");

    const std::optional<Map>& map = check.rules.map;
    check.between<size_t>(unit.mind().lane, 0, map ? map->lanes.size() : 0, "lane");
    check.between<size_t>(unit.mind().waypoint, 0,
                          unit.mind().lane == 0 ? 0 : map->lanes[unit.mind().lane - 1].waypoints.size(),
                          "waypoint");
}

// Behaviour 1 drops every way when its last obstacle goes.
bool may_have_ways(const Checks& check) {
    return check.rules.behaviour != 1 || !check.rules.terrain.empty() || !check.world.terrain.added.empty();
}

// A boid that drifts plans no flight, and none does in behaviour 1.
bool finds_ways(UnitView unit) {
    return !unit.type().flies || (unit.rules().behaviour != 1 && !unit.type().drifts);
}

void check_way_among_footprints(const Checks& check, UnitView unit) {
    const Way& way = unit.way();
    for (const Vec2 corner : check.world.heap.view(way.corners))
        check.within(corner, farthest, "way.corners");
    const char* const too_new = "is not in behaviour 1";
    check.require(is_blank(way.goal_height), "way.goal_height", too_new);
    check.require(way.bends.empty(), "way.bends", too_new);
    check.require(way.crossing == 0, "way.crossing", too_new);
    check.require(!way.straight, "way.straight", too_new);
    check.require(!way.is_hard, "way.is_hard", too_new);
    check.require(!unit.motion().falling, "falling", too_new);
    check.require(is_blank(unit.details().fallen), "fallen", too_new);
    check.require(unit.mind().lost_for == 0, "lost_for", too_new);
    check.require(is_blank(unit.details().altitude), "altitude", too_new);
}

void check_way_on_level(const Checks& check, UnitView unit) {
    const Way& way = unit.way();
    check.require(way.corners.empty(), "way.corners", "is only in behaviour 1");
    check.limited(way.goal_height, -farthest, farthest, "way.goal_height");
    const std::span<const Bend> bends = check.world.heap.view(way.bends);
    for (const Bend& bend : bends) {
        check.within(bend.position, farthest, "way.bends.position");
        check.limited<double>(bend.link_seconds, 0, limits::seconds, "way.bends.link_seconds");
    }
    check.require(way.crossing == 0 || (!bends.empty() && bends.back().link_seconds != 0), "way.crossing",
                  "is set on a unit that is on no link");
    const bool walks = unit.type().moves == Moves::walk;
    check.require(way.crossing == 0 || (walks && unit.kind() != Kind::tower), "way.crossing",
                  "is set on a unit that takes no links");
    check.require(walks || !unit.motion().falling, "falling", "is set on a unit that does not walk");
    check.require(walks || is_blank(unit.details().fallen), "fallen", "is set on a unit that does not walk");
    check.require(!way.is_hard || (way.lost && !walks), "way.is_hard",
                  "is set on a unit that wants no flight");
    check.limited(unit.details().fallen, 0, farthest, "fallen");
    check.limited(unit.mind().lost_for, 0, INT32_MAX, "lost_for");
    check.limited(unit.details().altitude, -farthest, farthest, "altitude");
}

void check_crowding(const Checks& check, UnitView unit) {
    const Crowding& crowding = unit.crowding();
    check.require(is_blank(crowding) || check.rules.behaviour != 1, "crowding", "is not in behaviour 1");
    check.within(crowding.rally, farthest, "crowding.rally");
    check.within(crowding.anchor, farthest, "crowding.anchor");
    check.within(crowding.via, farthest, "crowding.via");
    check.within(crowding.beyond, farthest, "crowding.beyond");
    check.within(crowding.strain, fastest, "crowding.strain");
    check.limited(crowding.swerve, -most_swerve, most_swerve, "crowding.swerve");
}

void check_way(const Checks& check, UnitView unit) {
    check.require(is_blank(unit.way()) || (may_have_ways(check) && lives(unit) && finds_ways(unit)), "way",
                  "is set on a unit that needs none");
    check.within(unit.way().goal, farthest, "way.goal");
    check.rules.behaviour == 1 ? check_way_among_footprints(check, unit) : check_way_on_level(check, unit);
}

// What stands was added by a command, so it is held to the same rules, and checking must not have to mend it.
void check_as_command(const Checks& check, const Command& held, const char* field) {
    const Heap& held_heap = check.world.heap;
    Heap heap(check.world.host.memory);
    Command command = held;
    for_each_list(command, [&](auto& list) {
        const auto items = held_heap.view(std::exchange(list, {}));
        heap.assign(list, items);
    });
    check.as_for_commands(field, [&] { check_command(check.rules, command, heap); });
    const std::span<const Vec2> outline = held_heap.view(held.outline);
    check.require(command.volume == held.volume && command.link == held.link &&
                      command.outline.size == outline.size() &&
                      std::equal(outline.begin(), outline.end(), heap.view(command.outline).begin()),
                  field, "has one that is not as a command would leave it");
}

void check_obstacles(const Checks& check) {
    const TerrainChanges& changes = check.world.terrain;
    check.limited<size_t>(changes.added.size(), 0, limits::obstacles, "added_obstacles");
    for (const Obstacle& obstacle : changes.added) {
        check.limited<size_t>(obstacle.name.size, 0, limits::name_bytes, "added_obstacles.name");
        check.as_for_commands("added_obstacles", [&] { check_volume(obstacle.volume); });
        if (obstacle.outline.empty() && obstacle.stops == Stops::both) continue;
        Command command;
        command.verb = Verb::add_obstacle;
        command.name = obstacle.name;
        command.volume = obstacle.volume;
        command.outline = obstacle.outline;
        command.stops = obstacle.stops;
        check_as_command(check, command, "added_obstacles");
    }
    check.require(changes.removed.bound() <= check.rules.terrain.obstacles.size(), "removed_obstacles");
}

void check_links(const Checks& check) {
    const LinkChanges& changes = check.world.link_changes;
    const Terrain& terrain = check.rules.terrain;
    check.limited<size_t>(changes.added.size(), 0, limits::links, "added_links");
    for (const NamedLink& named : changes.added) {
        Command command;
        command.verb = Verb::add_link;
        command.name = named.name;
        command.link = named.link;
        check_as_command(check, command, "added_links");
    }
    check.require(changes.removed.bound() <= terrain.links.size(), "removed_links");
    const NamedRows& by_name = terrain.index.link_names;
    for (const NamedRows::Name& name : by_name.names) {
        const std::span<const uint32_t> rows = by_name.rows_of(name);
        for (const uint32_t row : rows) {
            check.require(changes.removed.has(row) == changes.removed.has(rows.front()), "removed_links",
                          "has only some of the links with one name");
        }
    }
}

void check_relations(const Checks& check) {
    std::pair<Team, Team> last;
    for (const auto& [team, other, relation] : check.world.relation_changes) {
        check.require(check.rules.behaviour != 1, "relations", "is not in behaviour 1");
        check.team(other, "relations.other");
        check.require(team != Team::none && team < other && last < std::pair(team, other), "relations",
                      "is out of order");
        check.require(relation != check.rules.teams.starting_relation(team, other), "relations",
                      "has one that is no change");
        last = {team, other};
    }
}

// Its unit may be gone.
void check_long_search(const Checks& check) {
    const LongSearch& search = check.world.long_search;
    if (is_blank(search)) return;
    check.require(check.rules.behaviour != 1, "long_search", "is not in behaviour 1");
    check.between<Id>(search.unit, 1, check.world.next_id - 1, "long_search.unit");
    check.within(search.start, farthest, "long_search.start");
    check.within(search.goal, farthest, "long_search.goal");
    check.limited<uint32_t>(search.slices, 0, SlicedSearch::most_slices, "long_search.slices");
    check.limited<uint32_t>(search.restarts, 0, most_restarts, "long_search.restarts");
}

// A unit that has asked may be gone, but none has asked twice.
void check_path_requests(const Checks& check) {
    const World& world = check.world;
    if (world.path_requests.empty()) return;
    check.require(may_have_ways(check), "path_requests", "is set without terrain");
    Array<Id> ids = world.path_requests;
    std::sort(ids.begin(), ids.end());
    check.require(ids.front() != 0 && ids.back() < world.next_id, "path_requests",
                  "has a unit that never was");
    check.require(std::adjacent_find(ids.begin(), ids.end()) == ids.end(), "path_requests",
                  "has a unit twice");
}

void check_combat(const Checks& check, UnitView unit) {
    check.limited(unit.combat().ready_at, 0, last_deadline * parts_per_tick, "ready_at");
    check.deadline(unit.mind().strike_at, "strike_at");

    const std::span<const ActiveEffect> effects = check.world.heap.view(unit.combat().effects);
    check.rising(effects, &ActiveEffect::effect, "effects");
    for (const ActiveEffect& active : effects) {
        check.between<size_t>(active.effect, 1, check.rules.tables(unit.team()).effects.size(),
                              "effects.effect");
        check.past_id(active.source, "effects.source");
        check.deadline(active.until, "effects.until");
        check.deadline(active.heal_at, "effects.heal_at");
        check.deadline(active.damage_at, "effects.damage_at");
        check.limited(active.stacks(), 1, limits::stacks, "effects.more_stacks");
        check.require(check.rules.behaviour != 1 ||
                          (active.until != 0 && active.damage_at == 0 && active.stacks() == 1),
                      "effects", "has one that is not in behaviour 1");
        check.limited(active.shield, 0, most_health, "effects.shield");
    }

    const std::span<const StatValue> overrides = check.world.heap.view(unit.combat().overrides);
    check.rising(overrides, &StatValue::stat, "stats");
    for (const StatValue& stat : overrides) {
        check.limited(stat.stat, 1, check.rules.last_stat, "stats.stat");
        check.require(has_stat(unit.kind(), stat.stat), "stats.stat");
    }
}

void check_pursuit_and_escape(const Checks& check, UnitView unit) {
    const Pursuit& pursuit = unit.pursuit();
    const Escape& escape = unit.escape();
    check.require(check.rules.behaviour != 1 || is_blank(pursuit), "pursuit", "is not in behaviour 1");
    check.require(check.rules.behaviour != 1 || is_blank(escape), "escape", "is not in behaviour 1");
    check.within(pursuit.vantage, farthest, "pursuit.vantage");
    check.limited(pursuit.detour, 0, limits::distance, "pursuit.detour");
    check.limited(pursuit.wary_range, 0, limits::distance, "pursuit.wary_range");
    check.limited(pursuit.blocked_for, 0, INT32_MAX - 1, "pursuit.blocked_for");
    check.past_id(pursuit.left_alone, "pursuit.left_alone");
    check.deadline(pursuit.left_until, "pursuit.left_until");
    check.deadline(pursuit.calm_until, "pursuit.calm_until");
    check.deadline(pursuit.attack_until, "pursuit.attack_until");
    check.within(escape.refuge, farthest, "escape.refuge");
    check.deadline(escape.lapses_at, "escape.lapses_at");
}

void check_orders(const Checks& check, UnitView unit) {
    const Orders& orders = unit.orders();
    const bool are_firm = check.rules.world.firm_orders;
    check.require(are_firm || unit.mind().order != Order::hold, "order", "is not in behaviour 1");
    check.require(is_blank(orders) || (are_firm && lives(unit)), "orders",
                  "are set on a unit that can have none");
    check.limited(orders.drawn_off, 0, 2 * farthest, "orders.drawn_off");
    check.limited<size_t>(orders.queue.size, 0, limits::queued_orders, "orders.queue");
    for (const GivenOrder& given : check.world.heap.view(orders.queue)) {
        const bool moves = given.order == Order::move && unit.kind() != Kind::tower;
        check.require(moves || given.order == Order::attack || given.order == Order::hold,
                      "orders.queue.order");
        check.require(given.target != unit.id(), "orders.queue.target", "is the unit itself");
        check.past_id(given.target, "orders.queue.target");
        check.within(given.goal, farthest, "orders.queue.goal");
    }
}

void check_hero(const Checks& check, const Hero& hero) {
    check.limited(hero.level, 1, limits::level, "level");
    check.limited(hero.gold, 0, limits::gold, "gold");
    check.limited(hero.xp, 0, limits::gold, "xp");
    check.deadline(hero.respawn_at, "respawn_at");
    check.require(hero.respawn_at == 0 || check.rules.map, "respawn_at", "is set without a map");
    check.deadline(hero.angered_blue_until, "angered_blue_until");
    check.deadline(hero.angered_red_until, "angered_red_until");
    const std::span<const Assist> assists = check.world.heap.view(hero.assists);
    check.limited<size_t>(assists.size(), 0, most_assists, "assists");
    check.rising(assists, &Assist::hero, "assists");
    for (const Assist& assist : assists) {
        check.past_id(assist.hero, "assists.hero");
        check.deadline(assist.until, "assists.until");
    }
}

void check_wolf(const Checks& check, const Wolf& wolf) {
    check.within(wolf.post, farthest, "post");
    check.within(wolf.chase_start, farthest, "chase_start");
    check.within(wolf.pace_centre, farthest, "pace_centre");
    check.past_id(wolf.last_attacker, "last_attacker");
    check.past_id(wolf.first_parent, "first_parent");
    check.past_id(wolf.second_parent, "second_parent");
    check.deadline(wolf.mend_at, "mend_at");
    check.deadline(wolf.patrol_until, "patrol_until");
    check.deadline(wolf.pace_until, "pace_until");
    check.deadline(wolf.gift_at, "gift_at");
    check.limited(wolf.scale, limits::smallest_scale, limits::largest_scale, "scale");
    check.limited(wolf.merits, 0, limits::merits, "merits");

    WolfBirth stored;
    stored.scale = wolf.scale;
    stored.treat = wolf.treat;
    stored.unknown_keys = wolf.unknown_keys;
    stored.spellings = wolf.spellings;
    check.as_for_commands("wolf_data", [&] { check_wolf_birth(check.rules, stored, check.world.heap); });
}

// Nobody for an id of 0.
UnitView referent(const Checks& check, Id id, const char* field) {
    if (id == 0) return {};
    const UnitView unit = unit_with(check.world, id);
    check.require(static_cast<bool>(unit), field, "is a unit that is not there");
    return unit;
}

void check_ties(const Checks& check, UnitView unit) {
    check.require(referent(check, unit.mind().target, "target") != unit, "target", "is the unit itself");
    if (const UnitView owner = referent(check, unit.ties().owner, "owner")) {
        check.require(unit.kind() != Kind::wolf || owner.kind() == Kind::hero, "owner", "is not a hero");
        check.require(owner.team() == unit.team(), "team", "is not its owner's");
    }
    if (const UnitView leader = referent(check, unit.ties().leader, "leader")) {
        check.require(flocks(unit), "leader", "is set on a unit that does not flock");
        check.require(lives(unit) && lives(leader), "leader", "ties the living to the dead");
        check.require(leader.ties().leader == 0, "leader", "has a leader of its own");
    }
}

// A removed tower is gone, but no other unit can have taken its id.
void check_map_tower(const Checks& check, UnitView unit, const MapTower& tower) {
    const bool may_turn = check.rules.behaviour != 1 && tower.lane != 0;
    check.require(unit.identity().type == tower.type && (may_turn || unit.team() == tower.team), "type",
                  "is not that of the map's tower");
}

}  // namespace

void validate_world(const World& world) {
    const Checks check(world);
    const std::optional<Map>& map = world.rules->map;
    check.limited(world.tick, 0, limits::tick, "tick");
    check.between<size_t>(world.next_id, 1 + (map ? map->towers.size() : 0), last_id, "next_id");
    check.between(world.next_projectile, 1, uint64_t{1} << 62U, "next_projectile");
    check.rising(world.projectiles, &Projectile::id, "projectiles");
    for (const Projectile& shot : world.projectiles) check_shot(check, shot);
    check.team(team_of(world.winner), "winner");
    check_relations(check);
    check_obstacles(check);
    check_links(check);
    check_path_requests(check);
    check_long_search(check);
    check_grudges(check);
    check_play(check);

    const Array<Provocation>& provocations = world.provocations;
    check.require(std::is_sorted(provocations.begin(), provocations.end()), "provocations",
                  "is out of order");
    for (const Provocation& provocation : provocations) {
        check.between(provocation.circle, 1, world.next_id - 1, "provocations.circle");
        check.past_id(provocation.foe, "provocations.foe");
        check.past_id(provocation.wolf, "provocations.wolf");
    }
}

void validate_unit(UnitView unit) {
    const Checks check(unit.world(), unit.id());
    check_identity(check, unit);
    check_health(check, unit);
    check_motion(check, unit);
    check_way(check, unit);
    check_crowding(check, unit);
    check_combat(check, unit);
    check_goal_and_plan(check, unit);
    check_routine(check, unit);
    check_counters_and_cooldowns(check, unit);
    check_pursuit_and_escape(check, unit);
    check_orders(check, unit);
    if (unit.kind() == Kind::hero) check_hero(check, unit.hero());
    if (unit.kind() == Kind::wolf) check_wolf(check, unit.wolf());
}

void validate_references(const World& world) {
    check_casters(Checks(world));
    for_each_unit(world, [&](UnitView unit) { check_ties(Checks(world, unit.id()), unit); });
    for (const Id id : world.path_requests) {
        const UnitView unit = unit_with(world, id);
        Checks(world).require(!unit || finds_ways(unit), "path_requests", "has a unit that needs no path");
    }
    if (!world.rules->map) return;
    const std::vector<MapTower>& towers = world.rules->map->towers;
    for_each_unit(world, [&](UnitView unit) {
        if (is_map_tower(unit)) check_map_tower(Checks(world, unit.id()), unit, towers[unit.id() - 1]);
    });
    for (Id id = 1; id <= towers.size(); ++id) {
        if (towers[id - 1].lane == 0) referent(Checks(world), id, "a crystal");
    }
}

// Deriving lowers any health that is above its maximum.
void derive_validly(Simulation& world) {
    const auto total_health = [&] {
        uint64_t total = 0;
        for (const Combat& combat : world.units.combat) total += static_cast<uint64_t>(combat.hp);
        return total;
    };
    const uint64_t before = total_health();
    derive_all(world);
    const Id in_cycle = find_cycle_of_owners(world, world.host.memory);
    Checks(world, in_cycle).require(in_cycle == 0, "owner", "is part of a cycle");
    Checks(world).require(total_health() == before, "hp", "of some unit is above its maximum");
}

}  // namespace throng

// A world's state as one line of JSON.
#include "game.hpp"
#include "handles.hpp"
#include "json_out.hpp"
#include "lanes/match.hpp"
#include "record/enum_names.hpp"
#include "record/hash.hpp"
#include "record/land.hpp"
#include "teams.hpp"
#include "views.hpp"
#include "world/relations.hpp"
#include "world/shown.hpp"

using namespace throng;
using namespace throng::capi;

namespace {

void write_projectile(JsonOut& json, const Rules& rules, const throng_projectile& shot) {
    json.open('{');
    json.key("id").natural(shot.id);
    json.key("source").id(shot.source);
    json.key("target").id(shot.target);
    json.key("team").name(team_name_or_blank(rules, shot.team));
    json.key("position").vector(shot.position);
    json.close('}');
}

void write_effects(JsonOut& json, UnitView unit) {
    json.key("effects").open('[');
    for (const ActiveEffect& active : unit.world().heap.view(unit.combat().effects)) {
        json.open('{');
        json.key("effect").name(unit.rules().effect(active.effect).name);
        json.key("until").id(static_cast<uint64_t>(shown_deadline(unit, active.until)));
        json.key("source").id(active.source);
        if (active.shield != 0) json.key("shield").health(active.shield);
        if (active.more_stacks != 0) json.key("stacks").whole(active.stacks());
        json.close('}');
    }
    json.close(']');
}

// Behaviour 1 has none at all, and so no such key.
void write_counters(JsonOut& json, const Rules& rules, std::span<const CounterValue> counters,
                    Team team = Team::none) {
    if (rules.tables(Team::none).counters.empty()) return;
    json.key("counters").open('{');
    for (const CounterValue& held : counters) {
        if (held.team == team) json.named_key(rules.counter(held.counter).name).health(held.amount);
    }
    json.close('}');
}

void write_abilities(JsonOut& json, UnitView unit) {
    json.key("abilities").open('{');
    each_cooldown(unit, [&](const throng_cooldown& cooldown) {
        json.named_key(unit.rules().ability(static_cast<AbilityHandle>(cooldown.ability)).name).open('{');
        json.key("ready").id(static_cast<uint64_t>(cooldown.ready));
        json.key("lands").id(static_cast<uint64_t>(cooldown.lands));
        json.key("can_pay").flag(cooldown.can_pay != 0);
        json.close('}');
    });
    json.close('}');
}

void write_skill_shots(JsonOut& json, const World& world) {
    const Rules& rules = *world.rules;
    json.key("skill_shots").open('[');
    for (const Launch& launch : world.skill_shots) {
        const throng_skill_shot shot = skill_shot_record(rules, launch);
        json.open('{');
        json.key("id").natural(shot.id);
        json.key("source").id(shot.source);
        json.key("team").name(team_name_or_blank(rules, shot.team));
        json.key("ability").name(name_at<Ability>(rules.tables(Team::none).abilities, shot.ability));
        json.key("position").vector(shot.position);
        json.key("velocity").vector(shot.velocity);
        json.key("radius").real(shot.radius);
        json.key("left").real(shot.left);
        json.close('}');
    }
    json.close(']');
}

// As the commands gave them.
void write_table_changes(JsonOut& json, const World& world) {
    json.key("table_changes").open('[');
    for (const TableChange& change : world.table_changes) {
        json.open('{');
        json.key("path").name(world.heap.text(change.path));
        json.key("value").literal(world.heap.text(change.value));
        json.close('}');
    }
    json.close(']');
}

void write_orders(JsonOut& json, UnitView unit) {
    json.key("orders").open('[');
    each_order(unit, [&](const throng_unit_order& order) {
        json.open('{');
        json.key("do").name(throng_verb_get_name(order.verb));
        if (order.verb == THRONG_VERB_MOVE) json.key("to").vector(order.goal);
        if (order.verb == THRONG_VERB_ATTACK) json.key("target").id(order.target);
        if (order.engage != 0) json.key("engage").flag(true);
        json.close('}');
    });
    json.close(']');
}

void write_keys_of_kind(JsonOut& json, UnitView unit) {
    if (unit.kind() == Kind::minion || unit.kind() == Kind::hero || unit.kind() == Kind::tower) {
        json.key("lane").name(unit.mind().lane == 0 ? std::string_view()
                                                    : unit.rules().map->lanes[unit.mind().lane - 1].name);
    }
    if (unit.kind() == Kind::hero) {
        const Hero& hero = unit.hero();
        json.key("gold").whole(hero.gold);
        json.key("xp").whole(hero.xp);
        json.key("level").whole(hero.level);
        json.key("control").name(throng_control_get_name(enum_out(hero.control)));
    } else if (unit.kind() == Kind::wolf) {
        json.key("order").name(throng_wolf_order_get_name(enum_out(unit.wolf().order)));
        json.key("wolf_data").name(wolf_data_of(unit));
    }
}

void write_goal(JsonOut& json, const throng_unit& record) {
    const auto place = [](JsonOut& out, uint32_t number) {
        number == 0 ? out.id(0) : out.natural(number - 1);
    };
    json.key("goal").name(record.goal, throng_goal_get_name);
    place(json.key("goal_index"), record.goal_number);
    place(json.key("target_rule"), record.target_rule);
    json.key("goal_other").id(record.goal_other);
}

void write_unit(JsonOut& json, UnitView unit) {
    const throng_unit record = unit_record(unit);
    json.open('{');
    json.key("id").id(record.id);
    json.key("name").name(unit.name());
    json.key("kind").name(throng_kind_get_name(record.kind));
    json.key("type").name(unit.type().name);
    json.key("team").name(team_name_or_blank(unit.rules(), record.team));
    json.key("position").vector(record.position);
    json.key("velocity").vector(record.velocity);
    json.key("heading").vector(record.heading);
    json.key("hp").health(record.hp);
    json.key("max_hp").health(record.max_hp);
    json.key("state").name(throng_state_get_name(record.state));
    json.key("target").id(record.target);
    json.key("owner").id(record.owner);
    json.key("leader").id(record.leader);
    json.key("tag").natural(record.tag);
    json.key("radius").real(record.radius);
    json.key("next_attack").id(static_cast<uint64_t>(record.next_attack));
    json.key("jumped").flag(unit.motion().jumped);
    if (!unit.type().goals.empty()) write_goal(json, record);
    write_effects(json, unit);
    if (unit.rules().world.firm_orders && is_from_command(unit, unit.mind().order)) write_orders(json, unit);
    write_keys_of_kind(json, unit);
    write_counters(json, unit.rules(), unit.world().heap.view(unit.details().counters));
    if (!unit.type().abilities.empty()) write_abilities(json, unit);
    json.close('}');
}

void write_box_or_cylinder(JsonOut& json, const Volume& volume) {
    json.key(volume.is_cylinder() ? "cylinder" : "box").open('{');
    json.key(volume.is_cylinder() ? "position" : "min").vector(vector_out(volume.min));
    if (volume.is_cylinder()) {
        json.key("radius").real(volume.radius);
        json.key("height").real(volume.height);
    } else {
        json.key("max").vector(vector_out(volume.max));
    }
    json.close('}');
}

void write_prism(JsonOut& json, const Volume& volume, std::span<const Vec2> outline) {
    json.key("prism").open('{');
    json.key("points").open('[');
    for (const Vec2 point : outline) {
        json.open('[');
        json.real(point.x);
        json.real(point.y);
        json.close(']');
    }
    json.close(']');
    json.key("bottom").real(volume.min.y);
    json.key("top").real(volume.max.y);
    json.close('}');
}

void write_keys_of_added(JsonOut& json, const Obstacle& obstacle, const Heap& heap) {
    if (obstacle.outline.empty()) {
        write_box_or_cylinder(json, obstacle.volume);
    } else {
        write_prism(json, obstacle.volume, heap.view(obstacle.outline));
    }
    if (obstacle.stops == Stops::both) return;
    json.key("stops").open('[');
    json.name(name_of(obstacle.stops));
    json.close(']');
}

void write_keys_of_added(JsonOut& json, const NamedLink& named, const Heap& /*heap*/) {
    json.key("from").vector(vector_out(named.link.from));
    json.key("to").vector(vector_out(named.link.to));
    json.key("both_ways").flag(named.link.both_ways);
    json.key("seconds").real(named.link.seconds);
}

// Of obstacles or links. Only the changes, since a trace would otherwise repeat a whole level on every line.
template <class Changes>
void write_changes(JsonOut& json, const Changes& changes, const Heap& heap) {
    json.open('{');
    json.key("added").open('[');
    for (const auto& added : changes.added) {
        json.open('{');
        json.key("name").name(heap.text(added.name));
        write_keys_of_added(json, added, heap);
        json.close('}');
    }
    json.close(']');
    json.key("removed").open('[');
    for (const uint32_t row : changes.removed) json.natural(row);
    json.close(']');
    json.close('}');
}

void write_block_point(JsonOut& json, BlockPoint block) {
    json.open('[');
    for (const int32_t part : {block.x, block.y, block.z}) json.whole(part);
    json.close(']');
}

void write_changed_blocks(JsonOut& json, const World& world) {
    const Terrain& terrain = world.rules->terrain;
    json.open('{');
    json.key("changed").open('[');
    each_changed_box(world, [&](BlockBox box) {
        json.open('{');
        write_block_point(json.key("min"), box.min);
        write_block_point(json.key("size"), box.size);
        json.key("runs").open('[');
        each_run(world.blocks, box, [&](BlockRun run) {
            json.natural(run.count);
            json.name(run.material == 0 ? std::string_view() : terrain.material(run.material).name);
        });
        json.close(']');
        json.close('}');
    });
    json.close(']');
    json.close('}');
}

void write_level(JsonOut& json, const World& world) {
    const Terrain& terrain = world.rules->terrain;
    write_changes(json.key("obstacles"), world.terrain, world.heap);
    if (!terrain.links.empty() || !world.link_changes.added.empty())
        write_changes(json.key("links"), world.link_changes, world.heap);
    if (terrain.ground == Ground::blocks) write_changed_blocks(json.key("blocks"), world);
}

void write_team(JsonOut& json, const World& world, Team team) {
    const Teams& teams = world.rules->teams;
    const auto write_others = [&](std::string_view key, Relation relation) {
        json.key(key).open('[');
        for (size_t other = 1; other < teams.size(); ++other) {
            if (team_at(other) != team && relation_between(world, team, team_at(other)) == relation)
                json.name(teams.names[other]);
        }
        json.close(']');
    };
    json.open('{');
    write_others("allies", Relation::ally);
    write_others("neutral", Relation::neutral);
    json.key("is_out").flag(is_out(world, team));
    json.key("has_won").flag(has_won(world, team));
    write_counters(json, *world.rules, world.counters, team);
    json.close('}');
}

void write_teams(JsonOut& json, const World& world) {
    const Teams& teams = world.rules->teams;
    json.open('{');
    for (size_t team = 1; team < teams.size(); ++team)
        write_team(json.named_key(teams.names[team]), world, team_at(team));
    json.close('}');
}

void write_state(JsonOut& json, const World& world) {
    json.open('{');
    json.key("tick").whole(world.tick);
    json.key("time").seconds(world.tick, world.rules->tick_rate);
    json.key("hash").name(hex_of(hash_of(world)).data());
    json.key("winner").name(world.winner == Winner::none ? "" : name_of(*world.rules, world.winner));
    write_teams(json.key("teams"), world);
    json.key("weather").name(throng_weather_get_name(enum_out(world.weather)));
    json.key("projectiles").open('[');
    for (const Projectile& shot : world.projectiles)
        write_projectile(json, *world.rules, projectile_record(shot));
    json.close(']');
    if (world.rules->play.has_actions) write_skill_shots(json, world);
    write_counters(json, *world.rules, world.counters);
    if (!world.table_changes.empty()) write_table_changes(json, world);
    if (world.has_terrain()) write_level(json, world);
    json.key("units").open('[');
    for_each_unit(world, [&](UnitView unit) { write_unit(json, unit); });
    json.close(']');
    json.close('}');
}

}  // namespace

throng_status throng_world_get_json(const throng_world* world, char* text, size_t capacity, size_t* length,
                                    throng_error* error) {
    return guard(error, [&] {
        TextOut out(text, capacity, length);
        JsonOut json(out);
        write_state(json, world_of(world));
        out.finish();
    });
}

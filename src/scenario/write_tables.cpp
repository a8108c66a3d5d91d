// Tables as JSON, with every key written out.
#include "scenario/filters.hpp"
#include "scenario/mind_shapes.hpp"
#include "scenario/play.hpp"

namespace throng {
namespace {

template <class Values, class Name>
Json names_to_json(const Values& values, Name name_of_value) {
    Json list = Json::list();
    for (const auto value : values) list.items.push_back(Json::of_text(name_of_value(value)));
    return list;
}

Json items_to_json(const Rules& rules, const std::vector<ItemHandle>& items) {
    return names_to_json(items, [&](ItemHandle item) { return rules.items[item - 1]; });
}

Json shares_to_json(const Rules& rules, const std::vector<TypeShare>& shares) {
    Json object = Json::object();
    for (const TypeShare share : shares)
        object.add(rules.type(share.type).name, Json::of_number(share.count));
    return object;
}

Json settings_to_json(const Rules& rules, Keys keys, const void* row) {
    Json object;
    fields_to_json(object, KeySet(keys).in(rules.behaviour), row);
    return object;
}

Json by_stat_to_json(const std::vector<StatValue>& values) {
    Json object = Json::object();
    for (const auto& [stat, value] : values) object.add(stat_name(stat), Json::of_number(value));
    return object;
}

Json effect_to_json(const Rules& rules, const Effect& effect) {
    const KeySet keys = KeySet(effect_keys()).in(rules.behaviour);
    Json row;
    if (keys.find("add") != nullptr) row.add("add", by_stat_to_json(effect.add));
    row.add("multiply", by_stat_to_json(effect.multiply));
    fields_to_json(row, keys, &effect);
    if (keys.find("damage_type") != nullptr)
        row.add("damage_type", Json::of_text(name_of(effect.damage_type)));
    return row;
}

Json type_to_json(const Rules& rules, const UnitType& type) {
    Json row;
    fields_to_json(row, KeySet(stat_keys(), cases_of(type.kind)).in(rules.behaviour), &type.stats);
    const KeySet keys = KeySet(type_keys(), cases_of(type.kind)).in(rules.behaviour);
    fields_to_json(row, keys, &type);
    if (keys.find("moves") != nullptr) {
        std::erase_if(row.items, [](const Json& member) { return member.key == "flies"; });
        row.add("moves", Json::of_text(name_of(type.moves)));
    }
    if (type.kind == Kind::tower) row.add("priority", names_to_json(type.priority, name_of<TargetClass>));
    if (type.kind == Kind::boid) row.add("neighbourhood", Json::of_text(type.local ? "local" : "group"));
    if (type.kind == Kind::wolf) {
        row.add("aura",
                names_to_json(type.aura, [&](EffectHandle effect) { return rules.effect(effect).name; }));
        row.add("gifts", items_to_json(rules, type.gifts));
    }
    if (keys.find("goals") != nullptr) add_mind(row, rules, type);
    if (keys.find("abilities") != nullptr) add_abilities_and_triggers(row, rules, type);
    return row;
}

Json waves_to_json(const Rules& rules, const Waves& waves) {
    Json table = settings_to_json(rules, wave_keys(), &waves);
    Json& stages = table.add("stages", Json::list());
    for (const WaveStage& stage : waves.stages) {
        Json& json = stages.items.emplace_back();
        json.add("from", Json::of_number(widened(stage.from)));
        json.add("minions", shares_to_json(rules, stage.minions));
        if (stage.lane != 0) json.add("lane", Json::of_text(rules.map->lanes[stage.lane - 1].name));
        if (stage.when) add_counter_test(json.member("when"), rules, *stage.when);
    }
    return table;
}

Json wolf_life_to_json(const Rules& rules, const WolfLife& life) {
    const auto type_name = [&](TypeHandle type) { return rules.type(type).name; };
    Json table = settings_to_json(rules, wolf_life_keys(), &life);
    table.add("pack", Json::of_text(type_name(life.pack)));
    table.add("treats", items_to_json(rules, life.treats));
    Json& litters = table.add("litters", Json::list());
    for (const Litter& litter : life.litters) {
        Json& json = litters.items.emplace_back();
        json.add("parents", names_to_json(std::array{litter.first, litter.second}, type_name));
        json.add("pups", shares_to_json(rules, litter.pups));
    }
    return table;
}

// A resolved row extends none, so a new type's weight counts only if this list names it.
void add_rolled_wolves(Json& wolf_life, const std::vector<UnitType>& types) {
    Json& names = wolf_life.add("also_rolled", Json::list());
    for (const UnitType& type : types) {
        if (type.spawn_weight != 0 && index_in(personalities, type.name) == personalities.size())
            names.items.push_back(Json::of_text(type.name));
    }
}

Json team_to_json(const Rules& rules, const Tables& tables) {
    Json json;
    Json& effects = json.add("effects", Json::object());
    for (const Effect& effect : tables.effects) effects.add(effect.name, effect_to_json(rules, effect));
    for (const UnitType& type : tables.types)
        json.member(table_of(type.kind)).add(type.name, type_to_json(rules, type));
    json.add("waves", waves_to_json(rules, tables.waves));
    json.add("economy", settings_to_json(rules, economy_keys(), &tables.economy));
    json.add("bots", settings_to_json(rules, bot_keys(), &tables.bots));
    Json& wolf_life = json.add("wolf_life", wolf_life_to_json(rules, tables.wolf_life));
    if (rules.behaviour >= 2) add_rolled_wolves(wolf_life, tables.types);
    if (rules.behaviour >= 2) add_counters_and_abilities(json, rules, tables);
    return json;
}

// What must be laid over `shared` to give `own`.
Json difference(const Json& own, const Json& shared) {
    Json changes = Json::object();
    for (const Json& member : own.items) {
        const Json& other = shared[member.key];
        if (member.is(Json::Type::object) && member.key != "when") {
            Json inner = difference(member, other);
            if (!inner.items.empty()) changes.add(member.key, std::move(inner));
        } else if (one_line(member) != one_line(other)) {
            changes.add(member.key, member);
        }
    }
    return changes;
}

}  // namespace

Json tables_to_json(const Rules& rules) {
    Json json = team_to_json(rules, rules.tables(Team::none));
    json.add("world", settings_to_json(rules, world_keys(), &rules.world));
    json.add("flocking", settings_to_json(rules, flocking_keys(), &rules.flocking));
    if (Json minds = settings_to_json(rules, minds_keys(), &rules.minds); !minds.items.empty())
        json.add("minds", std::move(minds));
    for (const Material& material : rules.terrain.materials) {
        fields_to_json(json.member("materials").add(material.name, {}), KeySet(material_keys()), &material);
    }
    return json;
}

void cancel_inherited_factors(Json& tables, const Json& beneath) {
    const auto cancel = [&](std::string_view table, std::string_view key, double nothing) {
        if (tables.find(table) == nullptr) return;
        for (Json& row : tables.member(table).items) {
            for (const Json& value : beneath[table][row.key][key].items) {
                if (row[key].find(value.key) == nullptr)
                    row.member(key).add(value.key, Json::of_number(nothing));
            }
        }
    };
    cancel("effects", "multiply", 1);
    cancel("effects", "add", 0);
    cancel("abilities", "cost", 0);
}

Json team_tables_to_json(const Rules& rules, Team team, const Json& tables) {
    Json own = team_to_json(rules, rules.tables(team));
    cancel_inherited_factors(own, tables);
    return difference(own, tables);
}

}  // namespace throng

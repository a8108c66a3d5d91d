// The built-in tables, and the layers over them.
#include "loading.hpp"

using namespace test;

namespace {

std::string with_tables(const std::string& tables) { return "{\"tables\": {" + tables + "}}"; }

}  // namespace

TEST_CASE("the built-in minions and towers have the rules' numbers") {
    struct Row {
        Kind kind;
        const char* name;
        Milli hp, damage;
        float attack_speed, move_speed, attack_range, armour;
        int64_t gold, xp;
    };
    const auto rules = load("{}");
    for (const Row& row : {Row{Kind::minion, "melee", 400, 12, 1.0F, 3.5F, 1.5F, 0, 20, 30},
                           Row{Kind::minion, "ranged", 280, 20, 0.8F, 3.5F, 5, 0, 15, 30},
                           Row{Kind::minion, "siege", 800, 40, 0.6F, 3, 5, 0, 40, 30},
                           Row{Kind::tower, "outer", 3000, 150, 0.83F, 0, 8, 50, 150, 200},
                           Row{Kind::tower, "inner", 3500, 180, 0.83F, 0, 8.5F, 60, 150, 200},
                           Row{Kind::tower, "base", 4000, 200, 0.83F, 0, 9, 80, 150, 200},
                           Row{Kind::tower, "crystal", 5000, 150, 0.83F, 0, 7, 100, 150, 200}}) {
        INFO(row.name);
        const Stats& stats = type_of(*rules, row.kind, row.name).stats;
        CHECK(std::tuple(stats.hp, stats.damage, stats.gold, stats.xp) ==
              std::tuple(row.hp * 1000, row.damage * 1000, row.gold, row.xp));
        CHECK(std::tuple(stats.attack_speed, stats.move_speed, stats.attack_range, stats.armour) ==
              std::tuple(row.attack_speed, row.move_speed, row.attack_range, row.armour));
    }
    CHECK(type_of(*rules, Kind::tower, "base").priority ==
          std::vector{TargetClass::attacking_heroes, TargetClass::minions, TargetClass::heroes,
                      TargetClass::summons});
}

TEST_CASE("a wolf has its personality's row and its pack's flock stats") {
    const auto rules = load(with_tables(R"("flocks": {"terrestrial": {"start_distance": 9}})"));
    const UnitType& pacifist = type_of(*rules, Kind::wolf, "pacifist");
    CHECK(pacifist.stored_id == 2);
    CHECK(pacifist.stats.health_bonus == 20000);
    CHECK(pacifist.stats.move_speed == 4);
    CHECK(pacifist.stats.start_distance == 9);
    CHECK(pacifist.stats.max_speed == 1.2F);
    CHECK(pacifist.aura ==
          std::vector{find_effect(*rules, "regeneration"), find_effect(*rules, "resistance")});
    CHECK(type_of(*rules, Kind::boid, "murmuration").local);
    CHECK(type_of(*rules, Kind::boid, "murmuration").flies);
}

TEST_CASE("tables, then game rules, then a team's own, then extends") {
    const auto rules = load(R"({
        "teams": {"red": {"tables": {"wolves": {"aggressive": {"chase_limit": 3}}}}},
        "game_rules": {"bd_aggro_chase_dist": 2},
        "tables": {"wolves": {"aggressive": {"chase_limit": 1, "anxiety": 7},
                              "alpha": {"extends": "dire", "damage": 9}, "dire": {"extends": "Aggressive", "hp": 50}}}})");
    const UnitType& alpha = type_of(*rules, Kind::wolf, "alpha", Team::blue);
    CHECK(alpha.stats.chase_limit == 2);
    CHECK(type_of(*rules, Kind::wolf, "alpha", Team::red).stats.chase_limit == 3);
    CHECK(std::tuple(alpha.stats.hp, alpha.stats.damage, alpha.stats.anxiety) == std::tuple(50000, 9000, 7));
    CHECK(alpha.spawn_weight == 0);
    CHECK(alpha.personality == find_type(*rules, Kind::wolf, "aggressive"));
}

TEST_CASE("a defaults row lies under the rows that extend nothing") {
    const auto rules = load(with_tables(R"("minions": {"defaults": {"hp": 1, "armour": 5},
        "scout": {"damage": 1, "attack_speed": 1, "attack_range": 1, "move_speed": 6}})"));
    CHECK(type_of(*rules, Kind::minion, "melee").stats.hp == 400000);
    CHECK(type_of(*rules, Kind::minion, "melee").stats.armour == 5);
    CHECK(type_of(*rules, Kind::minion, "scout").stats.hp == 1000);
    check_error([&] { find_type(*rules, Kind::minion, "defaults"); }, {"unknown minion type"},
                Fault::not_found);
}

TEST_CASE("a row that one team defines is there for all, under the same handle") {
    const auto rules = load(R"({"teams": {
        "blue": {"tables": {"minions": {"brute": {"extends": "melee", "damage": 30}}, "effects": {"burn": {"shield": 2}}}},
        "red": {"tables": {"minions": {"melee": {"hp": 1}}}}}})");
    for (const Team team : {Team::none, Team::blue, Team::red}) {
        const UnitType& brute = type_of(*rules, Kind::minion, "brute", team);
        CHECK(brute.name == "brute");
        CHECK(brute.stats.damage == 30000);
        CHECK(brute.stats.hp == (team == Team::red ? 1000 : 400000));
        CHECK(rules->effect(find_effect(*rules, "burn"), team).shield == 2000);
    }
}

TEST_CASE("an object merges key by key, and a list is replaced whole") {
    const auto rules = load(with_tables(R"("towers": {"outer": {"priority": ["Heroes"]}},
        "waves": {"stages": [{"from": 0, "minions": {"siege": 2, "melee": 1}}]},
        "effects": {"chill": {"extends": "slow", "multiply": {"attack_speed": 0.25}}, "glow": {}, "shield2": {}})"));
    CHECK(type_of(*rules, Kind::tower, "outer").priority == std::vector{TargetClass::heroes});
    const Waves& waves = rules->tables(Team::blue).waves;
    CHECK(waves.interval == 30);
    REQUIRE(waves.stages.size() == 1);
    CHECK(waves.stages[0].minions.at(0).type == find_type(*rules, Kind::minion, "melee"));
    CHECK(waves.stages[0].minions.at(1).count == 2);
    const Effect& chill = rules->effect(find_effect(*rules, "chill"));
    REQUIRE(chill.multiply.size() == 2);
    CHECK(std::pair(stat_name(chill.multiply[0].stat), chill.multiply[0].value) ==
          std::pair(std::string_view("attack_speed"), 0.25));
    CHECK(chill.multiply[1].value == 0.5);
}

TEST_CASE("each game rule sets its table value") {
    const auto check_rule = [](const std::string& rule, const char* type, const char* stat) {
        INFO(rule);
        for (const char* value : {"37", "\"37\""}) {
            const auto rules = load(R"({"game_rules": {")" + rule + "\": " + value + "}}");
            const UnitType& wolf = type_of(*rules, Kind::wolf, type);
            CHECK((stat != nullptr ? read_stat(wolf.stats, find_stat(stat)) : wolf.spawn_weight) == 37);
        }
    };
    for (const auto& [word, type] : {std::pair<std::string, const char*>{"normal", "normal"},
                                     {"aggro", "aggressive"},
                                     {"paci", "pacifist"}}) {
        check_rule("bd_spawn_" + word + "_percent", type, nullptr);
        check_rule("bd_" + word + "_speed_percent", type, "sprint_percent");
        check_rule("bd_" + word + "_follow_start", type, "follow_start");
        check_rule("bd_" + word + "_flee_chance", type, "flee_chance_percent");
        check_rule("bd_" + word + "_dmg_percent", type, "damage_percent");
        check_rule("bd_" + (word == "aggro" ? type : word) + "_health", type, "health_bonus");
        check_rule(std::string("bd_guard_patrol_range_") + type, type, "patrol_radius");
    }
    check_rule("bd_paci_knockback_percent", "pacifist", "knockback_percent");
    check_rule("bd_aggro_detect_range", "aggressive", "detect_range");
    check_rule("bd_aggro_chase_dist", "aggressive", "chase_limit");
    check_refused(R"({"game_rules": {"bd_agro_chase_dist": 1}})", {"did you mean \"bd_aggro_chase_dist\""});
    check_refused(R"({"game_rules": {"bd_aggro_health": 1}})", {"did you mean \"bd_aggressive_health\""});
    check_refused(R"({"game_rules": {"bd_guard_patrol_range_aggro": 1}})",
                  {"did you mean \"bd_guard_patrol_range_aggressive\""});
    check_refused(R"({"game_rules": {"bd_paci_flee_chance": "101"}})",
                  {"game_rules.bd_paci_flee_chance", "100"});
    check_refused(
        R"({"game_rules": {"bd_spawn_normal_percent": 0, "bd_spawn_aggro_percent": 0, "bd_spawn_paci_percent": 0}})",
        {"game_rules.bd_spawn", "above 0"});
}

TEST_CASE("rows with bad names or parents are refused") {
    check_refused(with_tables(R"("minions": {"mele": {"hp": 450}})"),
                  {"tables.minions.mele", "did you mean \"melee\"", "extends", "damage"});
    check_refused(with_tables(R"("wolves": {"agressive": {"chase_limit": 9}})"),
                  {"did you mean \"aggressive\""});
    check_refused(with_tables(R"("effects": {"sheild": {"shield": 9}})"), {"did you mean \"shield\""});
    check_refused(with_tables(R"("minions": {"Melee": {"hp": 1}})"),
                  {"tables.minions.Melee", "\"melee\"", "case"});
    check_refused(with_tables(R"("minions": {"a": {"extends": "outer"}})"),
                  {"minions.a.extends", "outer", "melee"});
    check_refused(with_tables(R"("minions": {"a": {"extends": "b"}, "b": {"extends": "a"}})"),
                  {"minions.a.extends", R"(cycle of extends: "b" -> "a" -> "b")"});
    check_refused(with_tables(R"("flocks": {"aerial": {"extends": "murmuration"}})"),
                  {"flocks.aerial.extends", "cycle"});
    check_refused(with_tables(R"("effects": {"a": {"extends": "a"}})"), {"effects.a.extends", "cycle"});
}

TEST_CASE("tables that the simulation could not use are refused") {
    check_refused(with_tables(R"("minions": {"melee": {"chase_limit": 1}})"),
                  {"unknown minion key \"chase_limit\""});
    check_refused(with_tables(R"("minions": {"melee": {"armour": -100}})"), {"armour", "-99"});
    check_refused(with_tables(R"("effects": {"slow": {"multiply": {"speed": 2}}})"),
                  {"slow.multiply.speed", "move_speed"});
    check_refused(with_tables(R"("effects": {"mend": {"heal": 2}})"), {"effects.mend", "heal_every"});
    check_refused(with_tables(R"("towers": {"outer": {"priority": ["heroes", "heroes"]}})"),
                  {"priority[1]", "twice"});
    check_refused(with_tables(R"("waves": {"stages": [{"from": 0, "minions": {"seige": 1}}]})"),
                  {"stages[0].minions.seige", "\"siege\""});
    check_refused(
        with_tables(R"("waves": {"stages": [{"from": 5, "minions": {}}, {"from": 5, "minions": {}}]})"),
        {"stages[1].from"});
    check_refused(with_tables(R"("wolves": {"normal": {"aura": ["hast"]}})"),
                  {"normal.aura[0]", "\"haste\""});
    check_refused(with_tables(R"("wolves": {"dire": {"extends": "normal", "stored_id": 3}})"),
                  {"dire.stored_id"});
    check_refused(with_tables(R"("wolf_life": {"litters": []})"), {"wolf_life.litters", "one litter"});
    check_refused(with_tables(R"("wolf_life": {"max_scale": 0.5})"), {"wolf_life.max_scale", "min_scale"});
    check_refused(with_tables(R"("wolf_life": {"pack": "aerial"})"), {"wolf_life.pack", "walk"});
    check_refused(R"({"teams": {"red": {"tables": {"world": {}}}}})", {"teams.red.tables.world"});
    check_refused(R"({"teams": {"red": {"tables": {"flocks": {"aerial": {"flies": false}}}}}})",
                  {"teams.red.tables.flocks.aerial", "every team"});
}

TEST_CASE("stats are read and written in the tables' units, within their ranges") {
    Stats stats;
    write_stat(stats, find_stat("hp"), 12.3456);
    CHECK(stats.hp == 12346);
    CHECK(read_stat(stats, find_stat("hp")) == 12.346);
    write_stat(stats, find_stat("hp"), 0);
    CHECK(stats.hp == 1);
    write_stat(stats, find_stat("armour"), -500);
    CHECK(stats.armour == -99);
    write_stat(stats, find_stat("homing"), 1);
    CHECK(stats.homing);
    CHECK(has_stat(Kind::boid, find_stat("hp")));
    CHECK(has_stat(Kind::monster, find_stat("detect_range")));
    CHECK_FALSE(has_stat(Kind::hero, find_stat("detect_range")));
    CHECK_FALSE(has_stat(Kind::hero, 0));
}

TEST_CASE("stat handles never change") {
    const std::string released =
        "hp damage gold xp attack_speed attack_range move_speed armour magic_resist radius windup knockback "
        "projectile_speed projectile_height homing search_factor hp_per_level damage_per_level "
        "gold_per_level "
        "respawn_seconds respawn_seconds_per_level detect_range follow_start follow_stop follow_speed "
        "health_bonus "
        "sprint_percent damage_percent knockback_percent chase_limit flee_below_percent flee_chance_percent "
        "patrol_radius anxiety cohesion_radius separation_radius max_speed teleport_distance_squared "
        "start_distance "
        "stop_distance alignment_weight cohesion_weight separation_weight leader_weight search_radius "
        "wander_speed "
        "home_radius max_group_size can_teleport ";
    std::string names;
    for (StatHandle stat = 1; stat <= stat_count(); ++stat) names.append(stat_name(stat)) += ' ';
    CHECK(names.substr(0, released.size()) == released);
}

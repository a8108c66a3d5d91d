#include "fuzz/stages.hpp"

#include "support/files.hpp"

namespace fuzz {
namespace {

std::vector<Stage> load_stages() {
    std::vector<Stage> loaded;
    for (const std::string name :
         {"arena", "meadow", "hills", "floors", "quarry", "league", "zoo", "coven"}) {
        Stage& stage = loaded.emplace_back();
        stage.name = name;
        stage.scenario = test::read_file(test::source_path("tests/fuzz/stages/" + name + ".json"));
        throng_rules* rules = nullptr;
        call(throng_rules_create, stage.scenario.data(), stage.scenario.size(), nullptr, size_t{0}, &rules);
        stage.rules.reset(rules);
        stage.resolved = get_text(throng_rules_get_json, rules);
        stage.start = make<throng_world>(throng_world_create, rules, nullptr, size_t{0});
        stage.scratch = make<throng_world>(throng_world_create, rules, nullptr, size_t{0});
    }
    return loaded;
}

}  // namespace

const std::vector<Stage>& stages() {
    static const std::vector<Stage> loaded = load_stages();
    return loaded;
}

const Stage& stage_of(size_t number) { return stages()[number % stages().size()]; }

const Texts& sample_commands() {
    static const Texts commands{
        R"({"do": "move", "unit": "ann", "to": [4, 0, 2], "issuer": 2, "tag": 9})",
        R"({"do": "damage", "unit": 5, "amount": 12.5, "source": "bob", "tick": 14})",
        R"({"do": "add_effect", "unit": "rex", "effect": "regeneration", "seconds": 3, "at": 1.5})",
        R"({"do": "set_stats", "unit": "pack", "stats": {"radius": 2, "hp": 7}, "tick": 16})",
        R"({"do": "spawn", "kind": "wolf", "name": "pup", "owner": "ann", "count": 2, "tick": 17,
            "stats": {"damage": 9}, "wolf_data": "{is_guarding: 1b, favorite_treat: 'a:b', c: {}}"})",
        R"({"do": "add_obstacle", "name": "rock", "box": {"min": [-2, 0, -1], "max": [-1, 2, 1]}, "tick": 18})"};
    return commands;
}

}  // namespace fuzz

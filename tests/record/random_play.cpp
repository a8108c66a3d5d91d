// Whatever commands can bring about must save, validate, load and play on alike.
#include <random>

#include "record/kit.hpp"

using namespace test;

namespace {

// $1 and $2 are units, $3 and $4 coordinates, and $5 a small amount.
const std::vector<std::string> commands{
    R"({"do": "spawn", "kind": "wolf", "count": 3, "position": [$3, 0, $4], "spread": [4, 0, 4]})",
    R"({"do": "spawn", "kind": "wolf", "owner": $1, "inbred": true})",
    R"({"do": "spawn", "kind": "hero", "team": "red", "control": "bot", "position": [$3, 0, $4]})",
    R"({"do": "spawn", "kind": "hero", "owner": $1, "position": [$3, 0, $4]})",
    R"({"do": "spawn", "kind": "monster", "owner": $1, "position": [$3, 0, $4]})",
    R"({"do": "spawn", "kind": "tower", "team": "red", "position": [$3, 0, $4], "hp": 30})",
    R"({"do": "spawn", "kind": "minion", "team": "red", "lane": "top", "position": [$3, 0, $4]})",
    R"({"do": "spawn", "kind": "boid", "leader": $1, "position": [$3, 5, $4], "velocity": [900, 900, 900]})",
    R"({"do": "spawn", "kind": "boid", "type": "terrestrial", "count": 2, "position": [$3, 0, $4]})",
    R"({"do": "remove", "unit": $1})",
    R"({"do": "stop", "unit": $1})",
    R"({"do": "move", "unit": $1, "to": [$3, 3, $4]})",
    R"({"do": "place", "unit": $1, "to": [$3, $5, $4], "heading": [0, 1, 0]})",
    R"({"do": "place", "unit": $1, "to": [$3, 0, $4], "velocity": [$4, $5, $3]})",
    R"({"do": "attack", "unit": $1, "target": $2})",
    R"({"do": "damage", "unit": $1, "amount": $5, "source": $2})",
    R"({"do": "damage", "unit": $1, "amount": 5000, "source": $2, "damage_type": "true"})",
    R"({"do": "heal", "unit": $1, "amount": $5})",
    R"({"do": "add_xp", "unit": $1, "amount": 900})",
    R"({"do": "add_effect", "unit": $1, "effect": "stun", "seconds": 0.5})",
    R"({"do": "add_effect", "unit": $1, "effect": "haste", "seconds": $5, "source": $2})",
    R"({"do": "add_effect", "unit": $1, "effect": "shield", "seconds": $5})",
    R"({"do": "remove_effect", "unit": $1, "effect": "haste"})",
    R"({"do": "knockback", "unit": $1, "by": [$3, 1, $4]})",
    R"({"do": "knockback", "unit": $1, "by": [200000, 200000, $4]})",
    R"({"do": "set_stats", "unit": $1, "stats": {"hp": $5, "radius": 1.5}})",
    R"({"do": "set_stats", "unit": $1, "stats": {"move_speed": 0, "projectile_speed": $5, "windup": 0.3}})",
    R"({"do": "set_leader", "unit": $1, "leader": $2})",
    R"({"do": "sit", "unit": $1})",
    R"({"do": "follow", "unit": $1})",
    R"({"do": "guard", "unit": $1, "to": [$3, 0, $4]})",
    R"({"do": "tame", "unit": $1, "owner": "cat"})",
    R"({"do": "feed", "unit": $1, "item": "bone"})",
    R"({"do": "breed", "unit": $1, "partner": "fay"})"};

const std::vector<std::string> level_commands{
    R"({"do": "add_obstacle", "name": "n$5", "cylinder": {"position": [$3, 0, $4], "radius": 1, "height": $5}})",
    R"({"do": "add_obstacle", "name": "n$5", "stops": ["walk"],
        "prism": {"points": [[$3, $4], [$3.5, $4], [$3, $4.5]], "bottom": 0, "top": $5}})",
    R"({"do": "remove_obstacle", "name": "n$5"})",
    R"({"do": "add_link", "name": "n$5", "from": [$3, 0, $4], "to": [$4, 0.5, $3], "seconds": 0.$5, "both_ways": true})",
    R"({"do": "remove_link", "name": "n$5"})",
    R"({"do": "move", "unit": $1, "to": [$3, 0, $4]})"};

const std::vector<std::string> order_commands{
    R"({"do": "move", "unit": $1, "to": [$3, 0, $4], "engage": true})",
    R"({"do": "move", "unit": $1, "to": [$3, 0, $4], "queue": true})",
    R"({"do": "move", "unit": $1, "to": [$4, 0, $3], "queue": true, "engage": true})",
    R"({"do": "attack", "unit": $1, "target": $2, "queue": true})",
    R"({"do": "hold", "unit": $1, "queue": true})"};

const std::vector<std::string> team_commands{
    R"({"do": "set_team", "unit": $1, "team": "t$5"})",
    R"({"do": "set_team", "unit": $1, "team": "red"})",
    R"({"do": "set_team", "unit": $1, "team": null})",
    R"({"do": "set_relation", "team": "t$5", "other": "red", "relation": "ally"})",
    R"({"do": "set_relation", "team": "t$5", "other": "red", "relation": "enemy"})",
    R"({"do": "set_relation", "team": "blue", "other": "t$5", "relation": "neutral"})"};

const std::vector<std::string> land_commands{
    R"({"do": "set_blocks", "min": [$3, -3, $4], "size": [$5, 3, 4], "fill": "air"})",
    R"({"do": "set_blocks", "min": [$3, -3, $4], "size": [4, 3, $5], "fill": "water"})",
    R"({"do": "set_blocks", "min": [$3, -1, $4], "size": [2, $5, 2], "fill": "solid"})",
    R"({"do": "set_blocks", "min": [$3, -8, $4], "size": [10, 24, 10], "runs": [800, "solid", 7, "slab", 1593, "air"]})",
    R"({"do": "unload_blocks", "min": [$3, -8, $4], "size": [$5, 24, 6]})"};

// Each tick takes one command from each list.
void play_at_random(const std::string& scenario, uint32_t seed, int ticks,
                    std::initializer_list<const std::vector<std::string>*> lists) {
    INFO("seed " << seed);
    std::mt19937 dice(seed);
    const auto below = [&](size_t count) { return static_cast<int>(dice() % count); };
    Sim sim(scenario);
    Tape tape(sim.world());
    call(throng_world_set_sync_test, sim.world(), 1U);
    for (int tick = 0; tick < ticks; ++tick) {
        const auto units = get_list<throng_unit>(throng_world_get_units, sim.world(), 0U);
        for (const std::vector<std::string>* list : lists) {
            const std::string& pattern = (*list)[below(list->size())];
            if (!inside(sim).rules->map && pattern.find("lane") != std::string::npos) continue;
            sim.command(fill_texts(
                pattern, {text_of(units[below(units.size())].id), text_of(units[below(units.size())].id),
                          text_of(below(41) - 20), text_of(below(41) - 20), text_of(1 + below(12))}));
        }
        sim.step();
    }
    const Replay replay(tape.finish());
    CHECK(replay.step() == THRONG_FINISHED);
    CHECK(hash(replay.world) == sim.hash());
}

}  // namespace

TEST_CASE("random commands pass the sync test, and their recording verifies") {
    play_at_random(everything(), GENERATE(1U, 2U), 1500, {&commands});
}

TEST_CASE("so do those of more seeds", "[lengthy]") {
    play_at_random(everything(), GENERATE(range(3U, 9U)), 1500, {&commands});
}

TEST_CASE("so do random changes to a land of blocks") {
    play_at_random(quarry(), GENERATE(1U, 2U), 120,
                   {&commands, &level_commands, &land_commands, &order_commands});
}

TEST_CASE("so do random changes to a plain, which is bare at times") {
    const std::string plain =
        R"({"behaviour": 2, "units": [{"kind": "hero", "count": 6, "spread": [20, 0, 20]}]})";
    play_at_random(plain, GENERATE(range(1U, 5U)), 200, {&level_commands});
}

TEST_CASE("so do random changes of team and of relation") {
    std::string teams;
    for (int team = 1; team <= 12; ++team)
        teams += fill(R"("t$1": {"tables": {"monsters": {"zombie": {"radius": 0.$1}}}},)", team);
    const std::string scenario = fill(R"({"behaviour": 2, "map": "three_lanes", "teams": {$1}, "units": [
        {"kind": "hero", "team": "t1", "control": "bot", "count": 12, "spread": [20, 0, 20]},
        {"kind": "wolf", "count": 12, "spread": [20, 0, 20]}]})",
                                      teams);
    play_at_random(scenario, GENERATE(1U, 2U), 300, {&commands, &team_commands, &order_commands});
}

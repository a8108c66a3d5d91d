#include <array>
#include <cmath>

#include "api/fixtures.hpp"

using namespace test;

namespace {

// Commands with the text and the stats that go with them.
struct Batch {
    std::vector<throng_command> commands;
    std::string text;
    std::vector<throng_stat> stats;

    throng_command& add(uint32_t verb, throng_id unit = 0, throng_id other = 0) {
        return commands.emplace_back(command_of(verb, unit, other));
    }
    throng_range say(std::string_view words) {
        text += words;
        return {static_cast<uint32_t>(text.size() - words.size()), static_cast<uint32_t>(words.size())};
    }
    throng_range stat(std::string_view key, double value) {
        stats.push_back({find(throng_stat_find, key), 0, value});
        return {static_cast<uint32_t>(stats.size() - 1), 1};
    }
    Outcome submit(const Sim& sim) {
        return attempt(throng_world_submit_batch, sim.world(), commands.data(), sizeof(throng_command),
                       commands.size(), text.data(), text.size(), stats.data(), stats.size());
    }
};

// A camp in which every verb has something to change.
Sim busy_camp() {
    Sim sim(camp);
    sim.command(R"({"do": "damage", "unit": "ann", "amount": 100})");
    sim.command(R"({"do": "add_effect", "unit": "ann", "effect": "haste", "seconds": 9})");
    sim.command(R"({"do": "move", "unit": "ann", "to": [0, 0, 9]})");
    sim.command(R"({"do": "sit", "unit": "fay"})");
    sim.step(2);
    return sim;
}

void check_same(std::string_view json, const std::function<void(Batch&)>& write) {
    INFO(json);
    Batch batch;
    write(batch);
    Sim typed = busy_camp();
    const Outcome outcome = batch.submit(typed);
    INFO(outcome.message);
    CHECK(outcome.status == "ok");
    CHECK(typed.step(3).events("rejected").empty());
    CHECK(typed.hash() == busy_camp().command(json).step(3).hash());
    CHECK(typed.hash() != busy_camp().step(3).hash());
}

}  // namespace

TEST_CASE("each typed command does what its JSON does") {
    const Sim sim(camp);
    check_same(R"({"do": "remove", "unit": "grunt"})", [](Batch& b) { b.add(THRONG_VERB_REMOVE, grunt); });
    check_same(R"({"do": "stop", "unit": 1})",
               [](Batch& b) { b.add(THRONG_VERB_STOP).unit_name = b.say("ann"); });
    check_same(R"({"do": "move", "unit": "ann", "to": [0, 0, 0]})",
               [](Batch& b) { b.add(THRONG_VERB_MOVE, ann); });
    check_same(R"({"do": "attack", "unit": "ann", "target": "grunt"})",
               [](Batch& b) { b.add(THRONG_VERB_ATTACK, ann, grunt); });
    check_same(R"({"do": "heal", "unit": "ann", "amount": 2.5})",
               [](Batch& b) { b.add(THRONG_VERB_HEAL, ann).amount = 2500; });
    check_same(R"({"do": "add_gold", "unit": "ann", "amount": 7})",
               [](Batch& b) { b.add(THRONG_VERB_ADD_GOLD, ann).amount = 7; });
    check_same(R"({"do": "add_xp", "unit": "ann", "amount": 7})",
               [](Batch& b) { b.add(THRONG_VERB_ADD_XP, ann).amount = 7; });
    check_same(R"({"do": "knockback", "unit": "grunt", "by": [1, 0, 2]})", [](Batch& b) {
        b.add(THRONG_VERB_KNOCKBACK, grunt).position = {1, 0, 2};
    });
    check_same(R"({"do": "set_stats", "unit": "grunt", "stats": {"armour": 9}})",
               [](Batch& b) { b.add(THRONG_VERB_SET_STATS, grunt).stats = b.stat("armour", 9); });
    check_same(R"({"do": "set_leader", "unit": "kite", "leader": "ann"})",
               [](Batch& b) { b.add(THRONG_VERB_SET_LEADER, kite).other_name = b.say("ann"); });
    check_same(R"({"do": "weather", "weather": "thunder"})",
               [](Batch& b) { b.add(THRONG_VERB_WEATHER).weather = THRONG_WEATHER_THUNDER; });
    check_same(R"({"do": "remove_effect", "unit": "ann", "effect": "haste"})", [&](Batch& b) {
        b.add(THRONG_VERB_REMOVE_EFFECT, ann).effect = find(throng_rules_find_effect, "haste", sim.rules());
    });
    check_same(R"({"do": "add_effect", "unit": "grunt", "effect": "stun", "seconds": 2, "source": "ann"})",
               [&](Batch& b) {
                   throng_command& command = b.add(THRONG_VERB_ADD_EFFECT, grunt, ann);
                   command.effect = find(throng_rules_find_effect, "stun", sim.rules());
                   command.duration = 60;
               });
    check_same(R"({"do": "damage", "unit": "ann", "amount": 9, "source": "grunt", "damage_type": "true"})",
               [](Batch& b) {
                   throng_command& command = b.add(THRONG_VERB_DAMAGE, ann, grunt);
                   command.amount = 9000;
                   command.damage_type = THRONG_DAMAGE_TRUE;
               });
    check_same(
        R"({"do": "place", "unit": "kite", "to": [1, 9, 3], "heading": [0, 0, 1], "velocity": [0, 0, 0]})",
        [](Batch& b) {
            throng_command& command = b.add(THRONG_VERB_PLACE, kite);
            command.position = {1, 9, 3};
            command.heading = {0, 0, 1};
            command.flags = THRONG_COMMAND_HAS_VELOCITY;
        });
}

TEST_CASE("each typed command for wolves does what its JSON does") {
    const Sim sim(camp);
    check_same(R"({"do": "sit", "unit": "rex"})", [](Batch& b) { b.add(THRONG_VERB_SIT, rex); });
    check_same(R"({"do": "follow", "unit": "fay"})", [](Batch& b) { b.add(THRONG_VERB_FOLLOW, fay); });
    check_same(R"({"do": "guard", "unit": "rex"})", [](Batch& b) { b.add(THRONG_VERB_GUARD, rex); });
    check_same(R"({"do": "guard", "unit": "rex", "to": [0, 0, 0]})",
               [](Batch& b) { b.add(THRONG_VERB_GUARD, rex).flags = THRONG_COMMAND_HAS_POSITION; });
    check_same(R"({"do": "tame", "unit": "wild", "owner": "ann"})",
               [](Batch& b) { b.add(THRONG_VERB_TAME, wild, ann); });
    check_same(R"({"do": "breed", "unit": "rex", "partner": "fay"})",
               [](Batch& b) { b.add(THRONG_VERB_BREED, rex, fay); });
    check_same(R"({"do": "feed", "unit": "rex", "item": "minecraft:cake"})",
               [](Batch& b) { b.add(THRONG_VERB_FEED, rex).name = b.say("minecraft:cake"); });
    check_same(
        fill(R"({"do": "feed", "unit": "rex", "item": "$1"})", throng_rules_get_item_name(sim.rules(), 1)),
        [](Batch& b) { b.add(THRONG_VERB_FEED, rex).item = 1; });
}

TEST_CASE("a typed spawn takes every key of a unit") {
    const Sim sim(camp);
    check_same(
        R"({"do": "spawn", "kind": "minion", "type": "siege", "team": "red", "name": "Zoë", "tag": 8, "hp": 5,
                   "stats": {"armour": 3}, "count": 4, "position": [50, 0, 50], "spread": [9, 0, 9]})",
        [&](Batch& b) {
            throng_command& spawn = b.add(THRONG_VERB_SPAWN);
            spawn.kind = THRONG_KIND_MINION;
            spawn.type = find(throng_rules_find_type, "siege", sim.rules(), THRONG_KIND_MINION);
            spawn.team = THRONG_TEAM_RED;
            spawn.name = b.say("Zoë");
            spawn.tag = 8;
            spawn.amount = 5000;
            spawn.stats = b.stat("armour", 3);
            spawn.count = 4;
            spawn.position = {50, 0, 50};
            spawn.spread = {9, 0, 9};
        });
    check_same(R"({"do": "spawn", "kind": "boid", "leader": "ann", "velocity": [1, 0, 0]})", [](Batch& b) {
        throng_command& spawn = b.add(THRONG_VERB_SPAWN);
        spawn.kind = THRONG_KIND_BOID;
        spawn.leader = ann;
        spawn.velocity = {1, 0, 0};
    });
    check_same(R"({"do": "spawn", "kind": "wolf", "owner": "ann", "inbred": true,
                   "wolf_data": "{'betterdogs:wolf_data': {personality: 1, scale: 1.25f}}"})",
               [](Batch& b) {
                   throng_command& spawn = b.add(THRONG_VERB_SPAWN, 0, ann);
                   spawn.kind = THRONG_KIND_WOLF;
                   spawn.flags = THRONG_COMMAND_INBRED;
                   spawn.wolf_data = b.say("{'betterdogs:wolf_data': {personality: 1, scale: 1.25f}}");
               });
}

TEST_CASE("one malformed command spoils its whole batch, and is named") {
    using Spoil = void (*)(Batch&, throng_command&);
    const std::array<Spoil, 13> spoils{
        [](Batch&, throng_command& command) { command.verb = 0; },
        [](Batch&, throng_command& command) { command.verb = 256 + THRONG_VERB_MOVE; },
        [](Batch&, throng_command& command) { command.unit = 0; },
        [](Batch&, throng_command& command) { command.position.x = NAN; },
        [](Batch&, throng_command& command) { command.position.z = 1e9F; },
        [](Batch&, throng_command& command) { command.amount = 5; },
        [](Batch&, throng_command& command) { command.effect = 65537; },
        [](Batch&, throng_command& command) { command.item = 1; },
        [](Batch&, throng_command& command) { command.flags = 1U << 20U; },
        [](Batch&, throng_command& command) { command.tick = -1; },
        [](Batch&, throng_command& command) {
            command.name = {UINT32_MAX, 2};
        },
        [](Batch&, throng_command& command) {
            command.stats = {0, 1};
        },
        [](Batch& batch, throng_command& command) { command.unit_name = batch.say("ann"); },
    };
    for (size_t index = 0; index < spoils.size(); ++index) {
        INFO("mistake " << index);
        const Sim sim(camp);
        Batch batch;
        batch.add(THRONG_VERB_REMOVE, grunt);
        spoils[index](batch, batch.add(THRONG_VERB_MOVE, ann));
        const Outcome outcome = batch.submit(sim);
        CHECK(outcome.status == "argument");
        CHECK_THAT(outcome.message, ContainsSubstring("commands[1]"));
        CHECK(sim.info().pending_count == 0);
    }
}

TEST_CASE("a command waits for its tick, and a past tick is an error") {
    Sim sim(camp);
    throng_command remove = command_of(THRONG_VERB_REMOVE, grunt);
    remove.tick = 5;
    CHECK(sim.command(remove).step(4).exists("grunt"));
    CHECK(!sim.step().exists("grunt"));
    CHECK(attempt(throng_world_submit, sim.world(), &remove, sizeof remove).status == "argument");
}

TEST_CASE("peers agree whatever order their packets came in") {
    const std::string_view first = R"({"do": "place", "unit": "ann", "to": [1, 0, 0], "issuer": 1})";
    const std::string_view second = R"({"do": "place", "unit": "ann", "to": [2, 0, 0], "issuer": 2})";
    CHECK(Sim(camp).command(first).command(second).step()["ann"].position.x == 2);
    CHECK(Sim(camp).command(second).command(first).step()["ann"].position.x == 2);
}

TEST_CASE("cancelling drops one issuer's commands from a tick on") {
    Sim sim(camp, "tables.economy.passive_gold_per_second=0");
    const std::string_view pay =
        R"({"do": "add_gold", "unit": "ann", "issuer": $1, "tick": $2, "amount": $3})";
    sim.command(fill(pay, 1, 2, 1))
        .command(fill(pay, 1, 3, 10))
        .command(fill(pay, 1, 4, 100))
        .command(fill(pay, 2, 4, 1000));
    size_t cancelled = 0;
    call(throng_world_cancel, sim.world(), 1U, 3, &cancelled);
    CHECK(cancelled == 2);
    CHECK(sim.step(5).hero("ann").gold == 1001);
}

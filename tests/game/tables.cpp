// set_table.
#include "../../capi/handles.hpp"
#include "game/games.hpp"
#include "support/saving.hpp"

using namespace test;
using namespace test::games;

namespace {

const std::string zombie_hp = "tables.monsters.zombie.hp";
const std::string zed = unit("zed", "monster", {90, 0, 0});
const std::string mana = R"("counters": {"mana": {"on": "hero", "start": 50}},)";

double max_hp_in(const throng_world* world, throng_id id) {
    return static_cast<double>(get<throng_unit>(throng_world_get_unit, world, id).max_hp) / 1000;
}

}  // namespace

TEST_CASE("living units and later ones follow set_table, and so do the rows that extend the one changed") {
    const double hp = GENERATE(5, 50);
    Sim sim(game(R"("monsters": {"heir": {"extends": "zombie"}, "own": {"extends": "zombie", "hp": 20}},)",
                 zed + unit("heir", "monster", {9, 0, 0}, R"("type": "heir",)") +
                     unit("own", "monster", {}, R"("type": "own",)")));
    spawn(set_table(sim, zombie_hp, text_of(hp)), unit("new", "monster", {0, 0, 9}));
    sim.step();
    for (const char* name : {"zed", "heir", "new"}) CHECK(sim[name].max_hp == hp);
    CHECK(sim["zed"].hp == std::min(hp, 20.0));
    CHECK(sim["new"].hp == hp);
    CHECK(sim["own"].max_hp == 20);
}

TEST_CASE("set_table changes a game rule, or one team's tables") {
    Sim sim(game("", ann() + hero("bob", "red", {40, 0, 0}) +
                         unit("rex", "wolf", {0, 0, 40}, R"("type": "normal",)")));
    set_table(set_table(sim, "game_rules.bd_normal_health", "6"), "teams.red.tables.heroes.hero.hp", "700")
        .step();
    CHECK(sim["rex"].max_hp == 20 + 6);
    CHECK(sim["bob"].max_hp == 700);
    CHECK(sim["ann"].max_hp == 2000);
}

TEST_CASE("counters, effects, abilities and waves follow set_table") {
    Sim sim(game(mana + R"("effects": {"belt": {"add": {"hp": 10}, "stacks": 3}}, "waves": {"first": 99},)" +
                     doing(hit),
                 ann({0, 0, 30}) + post("zed", {0, 0, -30}), one_lane));
    for (int stack = 0; stack < 3; ++stack) afflict(sim, "ann", "belt");
    set_table(sim.step(), "tables.counters.mana.max", "30");
    set_table(sim, "tables.effects.belt",
              R"({"add": {"hp": 100}, "stacks": 2, "damage": 1, "damage_every": 0.5})");
    set_table(sim, "tables.abilities.it.actions[0].amount", "33");
    set_table(sim, "tables.waves.first", "0.25");
    cast(sim, at_unit("zed")).step(10);
    CHECK(counter(sim, "mana", "ann") == 30);
    CHECK(sim["ann"].max_hp == 2200);
    CHECK(lost(sim, "zed") == 33);
    CHECK(ticks_of(sim, "damage") == Ticks{2, 11});
    CHECK(ticks_of(sim, "wave") == Ticks{5});
}

TEST_CASE("set_table gives a world its first action, and takes its last away") {
    Sim sim(game("", post("a", {}) + post("b", {5, 0, 0})));
    const std::string path = "tables.monsters.zombie.on_death";
    slay(set_table(sim, path, R"([{"do": "signal", "name": "ouch"}])"), "a").step(2);
    set_table(slay(sim, "b").step(), path, "[]").step(2);
    CHECK(ticks_of(sim, "signal") == Ticks{2});
}

TEST_CASE("a shot or a dash whose action is gone ends") {
    Sim sim = after_cast(
        hitting_by("shoot", R"("speed": 1, "range": 9,)") + R"(, {"do": "dash", "speed": 1, "distance": 9})",
        "", "");
    set_table(sim, zombie_hp, "9").step();
    REQUIRE((shots(sim).size() == 1 && sim["ann"].state == "dash"));
    set_table(sim, "tables.abilities.it.actions", "[" + hit + "]").step();
    CHECK(shots(sim).empty());
    CHECK(sim["ann"].state == "idle");
}

TEST_CASE("a bad path or value is an error that names the cause, and changes nothing") {
    const auto [path, value, phrase] = GENERATE(table<std::string, std::string, std::string>({
        {zombie_hp, "-1", "-1"},
        {zombie_hp, R"("lots")", "lots"},
        {"tables.monsters.zombie.hpp", "1", R"(did you mean "hp")"},
        {"game_rules.bd_normal_helth", "1", "bd_normal_health"},
        {"seed", "1", "expected a path in tables"},
        {"teams.green.tables.economy.max_level", "1", "blue"},
        {"tables.monsters.zombie.on_death", R"([{"do": "add_effect", "effect": "slwo"}])", "slow"},
        {"tables.monsters.ghoul", R"({"extends": "zombie"})", R"(cannot gain or lose the type "ghoul")"},
        {"tables.counters", "{}", R"(cannot gain or lose the counter "mana")"},
        {"tables.counters.mana.on", R"("wolf")", "cannot change in a running world"},
        {"tables.monsters.zombie.moves", R"("fly")", "cannot change in a running world"},
        {"tables.world.max_slope", "3", "cannot change in a running world"},
        {"tables.world.headroom", "3", "would ignore"},
        {"tables.materials.water.cost", "3", "cannot change in a running world"},
    }));
    INFO(path << '=' << value);
    Sim sim(game(mana, ann() + zed));
    const std::vector<uint8_t> before = saved(sim);
    const std::string command = fill(R"("do": "set_table", "path": "$1", "value": $2)", path, value);
    check_error([&] { sim.command("{" + command + "}"); }, {phrase});
    CHECK(saved(sim) == before);
    check_error([&] { const Sim other(game(mana, "", fill(R"("commands": [{"at": 9, $1}],)", command))); },
                {"commands[0]", phrase});
}

TEST_CASE("a change that does not go with one that came in between is refused on its tick") {
    Sim sim(game(mana, ann()));
    set_table(set_table(sim, "tables.counters.mana.max", "30"), "tables.counters.mana.min", "40").step();
    CHECK(refusals(sim) == Words{"bad_table"});
    CHECK(counter(sim, "mana", "ann") == 30);
    // This one is good only after the change before it.
    set_table(set_table(sim, "tables.counters.mana.max", "90"), "tables.counters.mana.min", "60").step();
    CHECK(counter(sim, "mana", "ann") == 60);
}

TEST_CASE("a scenario has at most 1,024 set_table commands") {
    const std::string commands =
        repeated(1025, R"({"at": $1, "do": "set_table", "path": "tables.waves.first", "value": 1},)");
    check_error([&] { const Sim sim(game("", "", fill(R"("commands": [$1],)", commands))); },
                {"the limit of 1024"});
}

TEST_CASE("a host may set 1,024 paths, and set those again, but no more") {
    Sim sim(game(fill(R"("effects": {$1},)", repeated(1024, R"("e$1": {},)")), zed));
    // Each real command would read the tables again, so all but the last of the changes are planted.
    throng::World& world = sim.world()->world;
    for (int row = 1; row < 1024; ++row) {
        throng::TableChange& change = world.table_changes.emplace_back();
        world.heap.assign(change.path, fill("tables.effects.e$1.shield", row));
        world.heap.assign(change.value, std::string_view("1"));
    }
    set_table(sim, zombie_hp, "5").step();
    set_table(set_table(sim, "tables.monsters.zombie.damage", "1"), zombie_hp, "4").step();
    CHECK(refusals(sim) == Words{"too_many_changes"});
    CHECK(sim["zed"].max_hp == 4);
}

TEST_CASE("a later change overrules those within its path, and no others") {
    Sim sim(game("", zed));
    set_table(set_table(sim, zombie_hp, "50"), "tables.monsters.zombie.armour", "7");
    set_table(sim, zombie_hp, "60").step();
    CHECK((sim["zed"].max_hp == 60 && sim.stat("zed", "armour") == 7));
    set_table(sim, "tables.monsters.zombie", R"({"damage": 9})").step();
    CHECK((sim["zed"].max_hp == 20 && sim.stat("zed", "armour") == 0 && sim.stat("zed", "damage") == 9));
}

TEST_CASE("worlds that share rules do not see each other's changes") {
    Sim sim(game("", zed));
    Sim copy = copy_of(sim);
    const std::string rules = get_text(throng_rules_get_json, sim.rules());
    set_table(sim, zombie_hp, "50").step();
    set_table(copy, "tables.monsters.zombie.armour", "7").step();
    throng_world* later = nullptr;
    call(throng_world_create, sim.rules(), nullptr, size_t{0}, &later);
    CHECK(Sim(later)["zed"].max_hp == 20);
    CHECK((sim["zed"].max_hp == 50 && sim.stat("zed", "armour") == 0));
    CHECK((copy["zed"].max_hp == 20 && copy.stat("zed", "armour") == 7));
    CHECK(get_text(throng_rules_get_json, sim.rules()) == rules);
}

TEST_CASE("a save holds a change, and a rollback undoes it or brings it back") {
    Sim sim(game(R"("monsters": {"heir": {"extends": "zombie"}},)",
                 unit("zed", "monster", {}, R"("type": "heir",)")));
    const Sim before = copy_of(sim.step());
    const Sim after = copy_of(set_table(sim, zombie_hp, "50").step());
    CHECK(sim.hash() != copy_of(before).step().hash());

    Sim reloaded = loaded(saved(sim));
    CHECK((reloaded.hash() == sim.hash() && reloaded["zed"].max_hp == 50));
    // The file also knows which rows extend which.
    CHECK(set_table(reloaded, zombie_hp, "70").step()["zed"].max_hp == 70);

    call(throng_world_copy, sim.world(), before.world());
    CHECK((sim.hash() == before.hash() && sim.step()["zed"].max_hp == 20));
    call(throng_world_copy, sim.world(), after.world());
    CHECK((sim.hash() == after.hash() && sim.step()["zed"].max_hp == 50));
}

TEST_CASE("a replay has each change at its tick, whichever way it seeks, and gives back the commands") {
    Sim sim(game("", zed));
    const throng_recorder_def def{0, 0, 4, 0};
    throng_recorder* made = nullptr;
    call(throng_recorder_create, sim.world(), &def, sizeof def, &made);
    const std::unique_ptr<throng_recorder, Destroy> recorder(made);
    set_table(sim.step(2), zombie_hp, "50").step(7);
    set_table(sim, zombie_hp, "70").step(4);
    call(throng_recorder_finish, recorder.get());
    std::vector<char> file(size_t{1} << 20U);
    size_t length = 0;
    call(throng_recorder_read, recorder.get(), file.data(), file.size(), &length);

    throng_replay* opened = nullptr;
    call(throng_replay_create, file.data(), length, nullptr, size_t{0}, &opened);
    const std::unique_ptr<throng_replay, Destroy> replay(opened);
    throng_world* shown = nullptr;
    call(throng_replay_get_world, replay.get(), &shown);
    for (const int64_t tick : {13, 2, 9, 10, 3, 0, 8}) {
        call(throng_replay_seek, replay.get(), tick);
        CHECK(max_hp_in(shown, sim.id("zed")) == (tick < 3 ? 20 : tick < 10 ? 50 : 70));
    }
    CHECK(get_text(throng_replay_get_commands, replay.get(), int64_t{2}).empty());
    CHECK_THAT(get_text(throng_replay_get_commands, replay.get(), int64_t{3}),
               Catch::Contains(zombie_hp) && Catch::Contains("50"));
}

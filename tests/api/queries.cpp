#include <array>

#include "api/fixtures.hpp"

using namespace test;

namespace {

std::vector<throng_id> ids_near(const Sim& sim, uint32_t kind, throng_vec3 centre, float radius) {
    std::vector<throng_id> ids;
    for (const throng_unit& unit :
         get_list<throng_unit>(throng_world_get_units_in_radius, sim.world(), kind, &centre, radius))
        ids.push_back(unit.id);
    return ids;
}

}  // namespace

TEST_CASE("a unit's record says what the scenario did") {
    const Sim sim(camp);
    const UnitView wolf = sim["rex"];
    CHECK((wolf.id == rex && wolf.kind == "wolf" && wolf.type == "normal" && wolf.team == "blue"));
    CHECK((wolf.hp == 20 && wolf.max_hp == 20 && wolf.owner == ann && wolf.target == 0));
    CHECK(wolf.position == Point{3, 0, 4});
    CHECK(length(wolf.heading) == Approx(1));
    CHECK(sim["ann"].raw.tag == 77);
    CHECK(sim["grunt"].raw.radius == 0.4F);
    CHECK((sim["kite"].raw.flags & THRONG_UNIT_FLIES) != 0);
}

TEST_CASE("units come in id order, all or by kind, without those that have gone") {
    Sim sim(camp);
    sim.command(R"({"do": "remove", "unit": "fay"})").step();
    std::string names;
    for (const UnitView& unit : sim.units()) names += unit.name + " ";
    CHECK(names == "ann rex wild grunt kite ");
    CHECK(sim.info().unit_count == 5);
    CHECK(sim.units(THRONG_KIND_WOLF).size() == 2);
    CHECK(sim.units(THRONG_KIND_TOWER).empty());
}

TEST_CASE("a radius is on the ground for walkers, and in space for fliers") {
    const Sim sim(camp);
    using Ids = std::vector<throng_id>;
    CHECK(ids_near(sim, THRONG_KIND_ANY, {0, 0, 0}, 5) == Ids{ann, rex, fay});
    CHECK(ids_near(sim, THRONG_KIND_ANY, {0, 0, 0}, 4.99F) == Ids{ann, fay});
    CHECK(ids_near(sim, THRONG_KIND_WOLF, {0, 0, 0}, 5) == Ids{rex, fay});
    CHECK(ids_near(sim, THRONG_KIND_ANY, {0, 29, 0}, 1) == Ids{ann, kite});
}

TEST_CASE("a name finds every unit that has it") {
    const Sim sim(R"({"units": [{"kind": "hero"}, {"name": "birds", "kind": "boid", "count": 3}]})");
    CHECK(sim.named("birds").size() == 3);
    CHECK(sim.named("bird").empty());
    CHECK(sim.named("").empty());
    CHECK(find(throng_world_find_unit, "birds", sim.world()) == 2);
    CHECK_THROWS_WITH(find(throng_world_find_unit, "bees", sim.world()), ContainsSubstring("bees"));
}

TEST_CASE("transforms go between the host's own bytes") {
    struct Instance {
        throng_transform transform;
        uint32_t colour;
    };
    Sim sim(camp);
    sim.command(R"({"do": "place", "unit": "wild", "to": [900, 0, 0]})").step();
    std::array<Instance, 3> instances{};
    for (Instance& instance : instances) instance.colour = 0xc0ffee;
    size_t count = 0;
    call(throng_world_get_transforms, sim.world(), THRONG_KIND_WOLF, &instances[0].transform,
         sizeof(Instance), 3, &count);
    REQUIRE(count == 3);
    for (const auto& [transform, colour] : instances) {
        const UnitView unit = sim[transform.id];
        CHECK((point_of(transform.position) == unit.position && point_of(transform.heading) == unit.heading));
        CHECK((transform.type == unit.raw.type && transform.team == unit.raw.team));
        CHECK((transform.jumped == 1) == (transform.id == wild));
        CHECK(colour == 0xc0ffee);
    }
}

TEST_CASE("stats and effects are as they stand") {
    Sim sim(camp, R"(tables.effects.wading={"multiply": {"move_speed": 0.5}})");
    sim.command(
        R"({"do": "add_effect", "unit": "grunt", "effect": "wading", "seconds": 1, "source": "ann"})");
    sim.command(R"({"do": "add_effect", "unit": "grunt", "effect": "root", "seconds": 1})").step();
    CHECK(sim.stat("grunt", "move_speed") == 1.75);
    CHECK(sim.effects("grunt") == std::vector<std::string>{"root", "wading"});
    CHECK((sim["grunt"].raw.flags & THRONG_UNIT_NO_MOVE) != 0);
    const throng_effect wading =
        get_list<throng_effect>(throng_world_get_unit_effects, sim.world(), grunt).back();
    CHECK(wading.source == ann);
    CHECK(sim.step(wading.until - 1 - sim.tick()).effects("grunt").size() == 2);
    CHECK(sim.step().effects("grunt").empty());
}

TEST_CASE("the next attack comes on the tick that was reported") {
    Sim sim(R"({"units": [{"name": "tower", "kind": "tower", "team": "blue"},
        {"name": "post", "kind": "minion", "team": "red", "position": [6, 0, 0], "stats": {"hp": 9999, "damage": 0}}]})");
    CHECK(sim["post"].raw.next_attack == 0);
    for (int shot = 0; shot < 12; ++shot) {
        const int64_t due = sim["tower"].raw.next_attack;
        sim.forget_events();
        const std::vector<EventView> attacks = sim.step(due - sim.tick()).events("attack");
        REQUIRE(attacks.size() == 1);
        CHECK(attacks[0].tick == due);
    }
    const throng_projectile shot = sim.projectiles().at(0);
    CHECK((shot.id == 12 && shot.source == 1 && shot.target == 2 && shot.speed == 15 &&
           shot.team == THRONG_TEAM_BLUE));
}

TEST_CASE("heroes and wolves have details that other kinds lack") {
    Sim sim(camp);
    sim.command(R"({"do": "add_xp", "unit": "ann", "amount": 3})");
    sim.command(R"({"do": "spawn", "name": "old", "kind": "wolf", "owner": "ann", "wolf_data":
        "{'betterdogs:wolf_data': {personality: 2, scale: 1.25f, is_guarding: 1b, guard_x: 4, guard_y: 0, guard_z: -7,)"
                R"( favorite_treat: 'mod:jerky', gift_merits: 6, is_inbred: 1b}}"})")
        .step();
    const throng_hero hero = sim.hero("ann");
    CHECK((hero.xp == 3 && hero.level == 1 && hero.control == THRONG_CONTROL_HOST));
    const throng_wolf wolf = sim.wolf("old");
    CHECK((wolf.personality == 2 && wolf.scale == 1.25F && wolf.merits == 6 && wolf.inbred == 1 &&
           wolf.treat == 0));
    CHECK((wolf.order == THRONG_WOLF_ORDER_GUARD && point_of(wolf.post) == Point{4, 0, -7}));
    CHECK(get_text(throng_world_get_wolf_treat, sim.world(), sim.id("old")) == "mod:jerky");
    CHECK_THAT(sim.wolf_data("old"), ContainsSubstring("\"mod:jerky\""));
    CHECK(throng_rules_get_item_name(sim.rules(), sim.wolf("rex").treat) ==
          get_text(throng_world_get_wolf_treat, sim.world(), rex));
    CHECK_THROWS_WITH(sim.hero("rex"), "unit 2 is a wolf, not a hero");
    CHECK_THROWS_WITH(sim.wolf("ann"), "unit 1 is a hero, not a wolf");
}

TEST_CASE("events come oldest first, and describe a unit that has gone") {
    Sim sim(camp);
    sim.step().forget_events();
    sim.command(R"({"do": "spawn", "kind": "monster", "position": [500, 0, 0], "tag": 41})").step();
    sim.command(R"({"do": "damage", "unit": 7, "amount": 20, "damage_type": "magic"})").step();
    sim.command(R"({"do": "stop", "unit": 7, "tag": 42})").step();
    const std::vector<EventView> events = sim.events();
    REQUIRE(events.size() == 4);
    CHECK(
        (events[0].type == "spawn" && events[0].tick == 2 && events[0].unit == 7 && events[0].raw.tag == 41));
    CHECK((events[1].type == "damage" && events[1].amount == 20 && events[1].detail == "magic"));
    CHECK((events[2].type == "death" && events[2].raw.unit_kind == THRONG_KIND_MONSTER &&
           events[2].position.x == 500));
    CHECK((events[3].type == "rejected" && events[3].raw.tag == 42 && events[3].detail == "no_such_unit"));
}

TEST_CASE("an overflow of events is reported once, with its size") {
    throng_world_def def{};
    def.event_limit = 10;
    Sim sim("{}", "", def);
    sim.command(R"({"do": "spawn", "kind": "monster", "count": 25})").step();
    std::array<throng_event, 8> events{};
    size_t count = 0;
    uint64_t dropped = 0;
    const auto poll = [&] {
        return call(throng_world_poll_events, sim.world(), events.data(), sizeof(throng_event), 8, &count,
                    &dropped);
    };
    CHECK(poll() == THRONG_EVENTS_DROPPED);
    CHECK((count == 8 && dropped == 15 && events[0].unit == 1));
    CHECK(poll() == THRONG_OK);
    CHECK((count == 2 && dropped == 0 && events[1].unit == 10));
}

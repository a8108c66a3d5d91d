// Levels as arrays, in and out, and the typed commands that change them.
#include <cmath>

#include "api/level_fixtures.hpp"

using namespace test;
namespace command = throng::command;

namespace {

const std::vector<throng_vec2> wedge{{1, 1}, {5, 1}, {1, 4}};

Rules with_terrain_json(std::string_view terrain) {
    return Rules(fill(R"({"behaviour": 2, "terrain": $1})", terrain));
}

void check_same(const Rules& from_arrays, std::string_view terrain) {
    const Rules from_json = with_terrain_json(terrain);
    CHECK(from_arrays.json() == from_json.json());
    CHECK(from_arrays.fingerprint() == from_json.fingerprint());
}

Rules with_volume(const throng::BlockVolume& volume) { return Rules(second).with_blocks({&volume, 1}); }
Rules with_link(const throng_link& link) {
    return Rules(second).with_links(std::array{throng::NamedLink{link}});
}

uint8_t handle_of(std::string_view material) {
    return static_cast<uint8_t>(Rules(second).find_material(material));
}

std::vector<uint8_t> blocks_in(const World& world, throng_block_point min, throng_block_point size) {
    std::vector<uint8_t> blocks;
    world.blocks(blocks, min, size);
    return blocks;
}

std::vector<throng_event> events_of(World& world, throng_event_type type) {
    std::vector<throng_event> events(256);
    events.resize(world.poll_events(events).events.size());
    std::erase_if(events, [type](const throng_event& event) { return event.type != type; });
    return events;
}

}  // namespace

TEST_CASE("a mesh and its solids as arrays are the same as in JSON, and read back") {
    const throng::FloorMesh mesh{{{0, 0, 0}, {4, 0, 0}, {4, 0, 4}, {0, 0, 4}, {8, 1.001F, 0}},
                                 {0, 1, 2, 3, 1, 4, 2},
                                 {4, 3},
                                 {0, handle_of("water")},
                                 0.25F};
    const throng::SolidMesh solids{{{0, 0, 0}, {0, 3, 0}, {0, 0, 4}}, {0, 1, 2}};
    const Rules rules = Rules(second).with_solids(solids).with_mesh(mesh);
    check_same(rules, R"({"mesh": {"vertices": [[0, 0, 0], [4, 0, 0], [4, 0, 4], [0, 0, 4], [8, 1.001, 0]],
        "polygons": [[0, 1, 2, 3], [1, 4, 2]], "materials": [null, "water"], "inset": 0.25},
        "solids": {"vertices": [[0, 0, 0], [0, 3, 0], [0, 0, 4]], "triangles": [[0, 1, 2]]}})");

    const throng::FloorMesh kept = rules.mesh();
    CHECK(rules.info().ground == THRONG_GROUND_MESH);
    CHECK(point_of(kept.vertices.at(4)) == Point{8, 1, 0});  // rounded to 1/256
    CHECK(kept.corners == mesh.corners);
    CHECK(kept.corner_counts == mesh.corner_counts);
    CHECK(kept.materials == mesh.materials);
    CHECK(kept.inset == mesh.inset);
    CHECK(rules.solids().corners == solids.corners);
    CHECK(point_of(rules.solids().vertices.at(1)) == Point{0, 3, 0});
    CHECK(Rules(second).with_mesh(kept).with_solids(rules.solids()).fingerprint() == rules.fingerprint());

    const Rules triangles = Rules(second).with_mesh({mesh.vertices, {0, 1, 2, 0, 2, 3}});
    CHECK(triangles.mesh().corner_counts == std::vector<uint32_t>{3, 3});
}

TEST_CASE("blocks as a fill, as runs and one by one are the same as in JSON, and read back") {
    const uint8_t air = handle_of("air");
    const uint8_t solid = handle_of("solid");
    const std::vector<uint8_t> blocks{solid, solid, solid, air, air, air, air, solid};
    const std::vector<throng_block_run> runs{{2, solid}, {1, solid}, {0, air}, {4, air}, {1, solid}};
    const std::string json =
        R"({"blocks": [{"min": [-1, -1, 15], "size": [2, 2, 2], "runs": [3, "solid", 4, "air", 1, "solid"]}]})";
    check_same(with_volume({.min = {-1, -1, 15}, .size = {2, 2, 2}, .runs = runs}), json);
    check_same(with_volume({.min = {-1, -1, 15}, .size = {2, 2, 2}, .blocks = blocks}), json);
    check_same(with_volume({{0, 0, 0}, {3, 2, 1}, solid}),
               R"({"blocks": [{"min": [0, 0, 0], "size": [3, 2, 1], "fill": "solid"}]})");

    // The volume lies in eight chunks.
    const World world(with_terrain_json(json));
    CHECK(blocks_in(world, {-1, -1, 15}, {2, 2, 2}) == blocks);
    CHECK(blocks_in(world, {-2, -1, 16}, {4, 1, 1}) == std::vector<uint8_t>{0, solid, air, 0});
    const throng::BlockExtent extent = world.block_extent();
    CHECK((extent.min.x == -16 && extent.min.z == 0 && extent.size.x == 32 && extent.size.y == 32));

    const World unloaded(Rules(second).with_blocks({}));
    CHECK(unloaded.rules().info().ground == THRONG_GROUND_BLOCKS);
    CHECK(blocks_in(unloaded, unloaded.block_extent().min, unloaded.block_extent().size).empty());
}

TEST_CASE("a world says where its blocks differ from another's") {
    const std::string json = R"({"blocks": [{"min": [0, 0, 0], "size": [40, 4, 8], "fill": "solid"}]})";
    const World before(with_terrain_json(json));
    World world(with_terrain_json(json));
    CHECK(world.block_changes(before).empty());
    CHECK(world.block_changes(World(Rules(second))).size() == 3);

    world.submit_json(R"({"do": "set_blocks", "min": [18, 3, 2], "size": [2, 1, 5], "fill": "air"})");
    world.step();
    const std::vector<throng_block_box> boxes = world.block_changes(before);
    REQUIRE(boxes.size() == 1);
    const auto [min, size] = boxes[0];
    CHECK(std::vector{min.x, min.y, min.z, size.x, size.y, size.z} == std::vector{18, 3, 2, 2, 1, 5});
}

TEST_CASE("prisms, what an obstacle stops, and links are the same as in JSON, and read back") {
    std::vector<throng::NamedObstacle> obstacles{{throng::box({7, 0, 7}, {8, 2, 8}), "crate"},
                                                 {throng::prism(0, 3), "wedge", wedge}};
    obstacles[0].shape.stops = THRONG_STOPS_SIGHT;
    const std::vector<throng::NamedLink> links{{{{0, 0, 0}, {9, 0, 0}, 0, THRONG_LINK_BOTH_WAYS, {}}, "rope"},
                                               {{{1, 0, 0}, {2, 0, 0}, 2.5F, 0, {}}, "jump"}};
    const Rules rules = Rules(second).with_terrain(obstacles).with_links(links);
    check_same(
        rules,
        R"({"obstacles": [{"name": "crate", "box": {"min": [7, 0, 7], "max": [8, 2, 8]}, "stops": "sight"},
            {"name": "wedge", "prism": {"points": [[1, 1], [5, 1], [1, 4]], "bottom": 0, "top": 3}}],
        "links": [{"from": [0, 0, 0], "to": [9, 0, 0], "both_ways": true, "name": "rope"},
                  {"from": [1, 0, 0], "to": [2, 0, 0], "seconds": 2.5, "name": "jump"}]})");

    const World world(rules);
    CHECK(world.obstacles().at(1).points.size() == 3);
    CHECK(point_of(world.obstacles().at(1).shape.box_max) == Point{5, 3, 4});
    CHECK(world.links().at(0).link.seconds == 1);
    CHECK(Rules(second).with_terrain(world.obstacles()).with_links(world.links()).json() == rules.json());
}

TEST_CASE("a new ground takes the place of the old, and the rest stays") {
    const Rules linked = with_link({{0, 0, 0}, {1, 0, 0}, 0, 0, {}});
    CHECK(linked.info().ground == THRONG_GROUND_PLAIN);
    const std::vector<float> heights(4, 2);
    const auto with_heights = [&](const Rules& base) {
        return base.with_terrain({}, {0, 0, 1, 2, 2}, heights);
    };
    const Rules meshed = linked.with_mesh(yard_with_gallery());
    const std::array volumes{throng::BlockVolume{{0, 0, 0}, {1, 1, 1}, handle_of("solid")}};
    CHECK(with_heights(meshed).info().ground == THRONG_GROUND_HEIGHTS);
    CHECK(with_heights(meshed.with_blocks(volumes)).json() == with_heights(linked).json());
    CHECK(with_heights(linked).with_blocks(volumes).with_mesh(yard_with_gallery()).json() == meshed.json());
    CHECK(World(meshed).links().size() == 1);
}

TEST_CASE("materials have handles, names and rows") {
    const Rules rules(second);
    CHECK(rules.info().material_count == 6);
    const uint32_t fence = rules.find_material("fence");
    CHECK(rules.material_name(fence) == "fence");
    const throng_material_info info = rules.material_info(fence);
    CHECK((info.solid == 1 && info.liquid == 0 && info.see_through == 1 && info.height == 1.5F));
    CHECK_THAT(failure_of([&] { rules.find_material("watr"); }), ContainsSubstring("water"));
    CHECK_THAT(failure_of([&] { rules.material_info(7); }), ContainsSubstring("material"));
}

TEST_CASE("bad arrays of a level are refused with the item and the cause") {
    const std::vector<throng_vec3> square{{0, 0, 0}, {4, 0, 0}, {4, 0, 4}, {0, 0, 4}};
    const auto mesh = [](const throng::FloorMesh& floors) {
        return failure_of([&] { Rules(second).with_mesh(floors); });
    };
    CHECK_THAT(mesh({square, {0, 1, 2, 0, 2, 4}}), ContainsSubstring("polygons[1]: there is no vertex 4"));
    CHECK_THAT(mesh({square, {0, 1, 2, 3}}), ContainsSubstring("three corners for each triangle"));
    CHECK_THAT(mesh({square, {0, 1, 2, 3}, {3}}), ContainsSubstring("3 corners in all, but got 4"));
    CHECK_THAT(mesh({square, {0, 1, 2, 3}, {UINT32_MAX, 5}}), ContainsSubstring("polygons[0]"));
    CHECK_THAT(mesh({square, {0, 1, 2, 3}, {2, 2}}), ContainsSubstring("polygons[0]: expected 3 corners"));
    CHECK_THAT(mesh({square, {0, 1, 2}, {}, {9}}), ContainsSubstring("materials[0]"));
    CHECK_THAT(mesh({{{0, 0, 0}, {1, NAN, 0}, {0, 0, 1}}, {0, 1, 2}}), ContainsSubstring("vertices[1]"));
    CHECK_THAT(mesh({{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {0, 1, 2}}), ContainsSubstring("y must be up"));
    CHECK_THAT(mesh({}), ContainsSubstring("at least one polygon"));
    CHECK_THAT(failure_of([&] {
                   Rules(second).with_solids({square, {0, 1, 7}});
               }),
               ContainsSubstring("triangles[0]"));

    const auto volume = [](const throng::BlockVolume& given) {
        return failure_of([&] { with_volume(given); });
    };
    const std::vector<throng_block_run> runs{{1, 1}, {1, 257}};
    const std::vector<uint8_t> blocks{1, 1, 0};
    CHECK_THAT(volume({{}, {1, 1, 1}}), ContainsSubstring("volumes[0]: expected a material, runs or blocks"));
    CHECK_THAT(volume({{}, {1, 0, 1}, 1}), ContainsSubstring("1 or more on y"));
    CHECK_THAT(volume({{INT32_MAX, 0, 0}, {INT32_MAX, 1, 1}, 1}), ContainsSubstring("on x"));
    CHECK_THAT(volume({{}, {2, 1, 1}, 0, runs}), ContainsSubstring("runs[1]"));
    CHECK_THAT(volume({{}, {2, 1, 1}, 0, std::span(runs).first(1)}), ContainsSubstring("the size makes 2"));
    CHECK_THAT(volume({{}, {3, 1, 1}, 0, {}, blocks}), ContainsSubstring("blocks[2]"));
    CHECK_THAT(volume({{}, {4, 1, 1}, 0, {}, blocks}), ContainsSubstring("3 blocks, but the size makes 4"));
    CHECK_THAT(volume({{}, {3, 1, 1}, 1, {}, blocks}), ContainsSubstring("only one of"));

    CHECK_THAT(failure_of([] { with_link({}); }), ContainsSubstring("links[0]: expected from and to"));
    CHECK_THAT(failure_of([] { with_link({{}, {1, 0, 0}, -1, 0, {}}); }), ContainsSubstring("seconds"));
    CHECK_THAT(failure_of([] { with_link({{}, {1, 0, 0}, 0, 2, {}}); }), ContainsSubstring("flags"));
    const std::array bow_tie{
        throng::NamedObstacle{throng::prism(0, 1), "", {{0, 0}, {2, 2}, {2, 0}, {0, 2}}}};
    CHECK_THAT(failure_of([&] { Rules(second).with_terrain(bow_tie); }),
               ContainsSubstring("obstacles[0]: the outline crosses"));
}

TEST_CASE("a mesh of arrays that leaves the bounds on y is refused") {
    const Rules base(R"({"behaviour": 2, "bounds": {"min": [-9, 0, -9], "max": [9, 2, 9]}})");
    const std::array<throng_vec3, 3> ramp{{{0, 0, 0}, {5, 3, 0}, {0, 0, 5}}};
    const std::array<uint32_t, 3> corners{0, 1, 2};
    throng_rules* made = nullptr;
    CHECK_THAT(attempt(throng_rules_create_with_mesh, base.get(), ramp.data(), 3U, corners.data(), 3U,
                       nullptr, 0U, nullptr, 0U, 0.0F, &made)
                   .message,
               ContainsSubstring("raise the y of bounds.max to 3"));
}

TEST_CASE("a level over a limit is refused before its arrays are read") {
    const Rules base(second);
    const throng_vec3 vertex{};
    const uint32_t corner = 0;
    const throng_link link{};
    throng_rules* made = nullptr;
    CHECK(attempt(throng_rules_create_with_mesh, base.get(), &vertex, 1U, &corner, 3 * 500'001U, nullptr, 0U,
                  nullptr, 0U, 0.0F, &made)
              .status == "limit");
    CHECK(attempt(throng_rules_create_with_solids, base.get(), &vertex, 1U, &corner, 3 * 2'000'001U, &made)
              .status == "limit");
    CHECK(attempt(throng_rules_create_with_solids, base.get(), &vertex, 6'000'001U, &corner, 0U, &made)
              .status == "limit");
    CHECK(attempt(throng_rules_create_with_links, base.get(), &link, sizeof link, 65'537U, nullptr, 0U, &made)
              .status == "limit");
    CHECK(failure_of([] { with_volume({{}, {1025, 256, 1024}, 1}); }).starts_with("limit"));
}

TEST_CASE("behaviour 1 refuses each part of a level, and says what to add") {
    const Rules first("{}");
    World world(first);
    throng::Obstacle pane = throng::box({}, {1, 1, 1});
    pane.stops = THRONG_STOPS_WALK;
    const std::vector<std::string> failures{
        failure_of([&] { first.with_mesh(yard_with_gallery()); }),
        failure_of([&] { first.with_solids({}); }),
        failure_of([&] { first.with_blocks({}); }),
        failure_of([&] { first.with_links({}); }),
        failure_of([&] { first.with_terrain(std::array{throng::NamedObstacle{pane}}); }),
        failure_of([&] {
            first.with_terrain(std::array{throng::NamedObstacle{throng::prism(0, 1), "", wedge}});
        }),
        failure_of([&] { first.find_material("solid"); }),
        failure_of([&] {
            world.submit(command::set_blocks({}, {1, 1, 1}, 1));
        }),
        failure_of([&] {
            world.submit(command::add_link({}, {1, 0, 0}));
        }),
        failure_of([&] { world.submit(command::add_obstacle(pane)); }),
        failure_of([&] {
            world.submit(command::add_obstacle(throng::box({}, {1, 1, 1}), true));
        }),
        failure_of([&] { world.submit(command::add_obstacle(throng::prism(0, 1)), {.points = wedge}); })};
    for (const std::string& failure : failures)
        CHECK_THAT(failure, ContainsSubstring(R"(add "behaviour": 2)"));
    CHECK(world.links().empty());
    CHECK(first.mesh().vertices.empty());
}

TEST_CASE("each typed command that changes a level does what its JSON does") {
    const Rules rules =
        field().with_links(std::array{throng::NamedLink{{{1, 4, 9}, {5, 4, 9}, 0, 0, {}}, "rope"}});
    const auto check_command = [&](std::string_view json, const throng::Command& typed,
                                   const throng::Extras& extras = {}) {
        INFO(json);
        std::array worlds{World(rules), World(rules), World(rules)};
        for (World& world : worlds) world.submit(command::spawn(THRONG_KIND_HERO, {12, 4, 12}));
        worlds[0].submit(typed, extras);
        worlds[1].submit_json(json);
        CHECK(worlds[0].hash() == worlds[1].hash());
        for (World& world : worlds) world.step();
        CHECK(worlds[0].hash() == worlds[1].hash());
        CHECK(worlds[0].hash() != worlds[2].hash());
    };
    const uint8_t air = handle_of("air");
    const uint8_t slab = handle_of("slab");
    check_command(R"({"do": "set_blocks", "min": [9, 2, 9], "size": [1, 2, 3], "fill": "air"})",
                  command::set_blocks({9, 2, 9}, {1, 2, 3}, air));
    const std::string_view mixed =
        R"({"do": "set_blocks", "min": [9, 3, 9], "size": [3, 1, 1], "runs": [2, "air", 1, "slab"]})";
    check_command(mixed, command::set_blocks({9, 3, 9}, {3, 1, 1}),
                  {.runs = std::array{throng_block_run{2, air}, throng_block_run{1, slab}}});
    check_command(mixed, command::set_blocks({9, 3, 9}, {3, 1, 1}), {.blocks = std::array{air, air, slab}});
    check_command(R"({"do": "unload_blocks", "min": [0, 0, 0], "size": [4, 16, 4]})",
                  command::unload_blocks({}, {4, 16, 4}));
    check_command(
        R"({"do": "add_link", "from": [0, 0, 0], "to": [1, 4, 7], "seconds": 2, "both_ways": true, "name": "vine"})",
        command::add_link({}, {1, 4, 7}, 2, true), {.name = "vine"});
    check_command(R"({"do": "add_link", "from": [1, 4, 7], "to": [0, 0, 0]})",
                  command::add_link({1, 4, 7}, {}));
    check_command(R"({"do": "remove_link", "name": "rope"})", command::remove_link(), {.name = "rope"});
    check_command(R"({"do": "move", "unit": 1, "to": [9, 0, 9], "engage": true, "queue": true})",
                  command::move(1, {9, 0, 9}, true, true));
    check_command(R"({"do": "hold", "unit": 1, "queue": true})", command::hold(1, true));
    check_command(R"({"do": "set_team", "unit": 1, "team": "red"})",
                  command::set_team(1, rules.find_team("red")));
    check_command(R"({"do": "set_relation", "team": "red", "other": "blue", "relation": "ally"})",
                  command::set_relation(THRONG_TEAM_RED, THRONG_TEAM_BLUE, THRONG_RELATION_ALLY));
    throng::Obstacle hedge = throng::prism(4, 6);
    hedge.stops = THRONG_STOPS_WALK;
    check_command(
        R"({"do": "add_obstacle", "prism": {"points": [[1, 1], [5, 1], [1, 4]], "bottom": 4, "top": 6}, "stops": "walk", "keep_open": true})",
        command::add_obstacle(hedge, true), {.points = wedge});
    throng::Command tower = command::spawn(THRONG_KIND_TOWER, {9, 4, 9});
    tower.flags |= THRONG_COMMAND_KEEP_OPEN;
    check_command(R"({"do": "spawn", "kind": "tower", "position": [9, 4, 9], "keep_open": true})", tower);
}

TEST_CASE("a command is refused at once if it has a level's field that its verb does not take") {
    World world(field());
    const std::vector<void (*)(throng_command&)> strays{
        [](throng_command& given) { given.stops = THRONG_STOPS_WALK; },
        [](throng_command& given) { given.material = 1; },
        [](throng_command& given) { given.block_min.x = 1; },
        [](throng_command& given) {
            given.block_size = {1, 1, 1};
        },
        [](throng_command& given) { given.link_from.x = 1; },
        [](throng_command& given) { given.link_to.x = 1; },
        [](throng_command& given) { given.link_seconds = 1; },
        [](throng_command& given) { given.counter = 1; },
        [](throng_command& given) { given.points.length = 3; },
        [](throng_command& given) { given.flags = THRONG_COMMAND_KEEP_OPEN; },
        [](throng_command& given) { given.flags = THRONG_COMMAND_BOTH_WAYS; }};
    for (const auto& add_stray : strays) {
        CAPTURE(&add_stray - strays.data());
        throng_command stop = command::stop(1);
        add_stray(stop);
        CHECK(failure_of([&] { world.submit(stop); }).starts_with("argument"));
    }
    throng_command unload = command::unload_blocks({}, {1, 1, 1});
    unload.material = 1;
    CHECK_THAT(failure_of([&] { world.submit(unload); }), ContainsSubstring("does not take"));
    CHECK_THAT(failure_of([] {
                   World(Rules(second)).submit(command::set_blocks({}, {1, 1, 1}, 1));
               }),
               ContainsSubstring("needs a ground of blocks"));
}

TEST_CASE("a host sees its changes to a level, the falls that they cause, and their refusals") {
    World world(field());
    world.submit(command::spawn(THRONG_KIND_HERO, {20.5F, 4, 20.5F}));
    world.submit(command::add_link({1, 4, 9}, {5, 4, 9}), {.name = "rope"});
    world.submit(command::add_obstacle(throng::prism(4, 6)), {.name = "wedge", .points = wedge});
    world.step();
    CHECK(world.links().at(0).name == "rope");
    CHECK(world.obstacles().at(0).points.size() == 3);

    const uint8_t air = handle_of("air");
    world.submit(command::set_blocks({20, 2, 20}, {1, 2, 1}, air));
    world.submit(command::unload_blocks({0, 0, 0}, {1, 1, 1}));
    world.submit(command::remove_link(), {.name = "rope"});
    world.step(60);
    CHECK(blocks_in(world, {20, 1, 20}, {1, 2, 1}) == std::vector<uint8_t>{handle_of("solid"), air});
    CHECK(blocks_in(world, {}, {1, 1, 1}) == std::vector<uint8_t>{0});
    CHECK(world.links().empty());
    const throng_event fall = events_of(world, THRONG_EVENT_FALL).at(0);
    CHECK(fall.amount == 2000);
    CHECK_THAT(
        throng::detail::text(throng_events_get_json, world.rules().get(), &fall, sizeof fall, size_t{1}),
        ContainsSubstring(R"("amount":2.0,)"));

    world.submit(command::remove_link(), {.name = "rope"});
    world.step();
    CHECK(events_of(world, THRONG_EVENT_REJECTED).at(0).detail == THRONG_REFUSAL_NO_SUCH_LINK);
}

TEST_CASE("structs that have grown are still taken and filled at the sizes of release 1.0") {
    constexpr size_t command_size = 224;
    constexpr size_t obstacle_size = 52;
    constexpr size_t info_size = 96;
    World world(Rules{second});
    throng_command build = command::add_obstacle(throng::box({}, {1, 2, 3}));
    build.stops = 77;  // whatever lies after a short struct
    CHECK(attempt(throng_world_submit, world.get(), &build, command_size - 1).status == "argument");
    CHECK(attempt(throng_world_submit, world.get(), &build, command_size).status == "ok");
    world.step();

    throng_obstacle obstacle{};
    obstacle.stops = 77;
    size_t count = 0;
    call(throng_world_get_obstacles, world.get(), &obstacle, obstacle_size, 1U, &count);
    CHECK((obstacle.box_max.z == 3 && obstacle.stops == 77));
    throng_rules_info info{};
    info.ground = 77;
    call(throng_rules_get_info, world.rules().get(), &info, info_size);
    CHECK((info.behaviour == 2 && info.ground == 77));
}

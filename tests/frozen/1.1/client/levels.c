/* Meshes, solids, prisms, links and blocks, in as arrays and out again. */
#include <string.h>

#include "client_1_1.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

static const throng_vec3 square[] = {{0, 0, 0}, {4, 0, 0}, {4, 0, 4}, {0, 0, 4}};
static const throng_vec2 wedge[] = {{1, 1}, {3, 1}, {1, 2}};

static uint32_t material_of(client* host, const throng_rules* rules, const char* name) {
    uint32_t material = 0;
    CALL(host, throng_rules_find_material, rules, name, strlen(name), &material);
    EXPECT(strcmp(throng_rules_get_material_name(rules, material), name) == 0);
    return material;
}

static void expect_as_written(client* host, const throng_rules* rules, const char* scenario) {
    throng_rules* written = make_rules(host, scenario);
    uint64_t fingerprints[2];
    CALL(host, throng_rules_get_fingerprint, rules, &fingerprints[0]);
    CALL(host, throng_rules_get_fingerprint, written, &fingerprints[1]);
    EXPECT(fingerprints[0] == fingerprints[1]);
    throng_rules_destroy(written);
}

static void tour_mesh(client* host, const throng_rules* base) {
    static const uint32_t corners[] = {0, 1, 2, 3}, counts[] = {4};
    const uint8_t water = (uint8_t)material_of(host, base, "water");
    throng_rules *floors = NULL, *rules = NULL;
    REFUSED(host, THRONG_ERROR_ARGUMENT, throng_rules_create_with_mesh, base, square, 3, corners, 4, counts,
            1, NULL, 0, 0, &floors);
    CALL(host, throng_rules_create_with_mesh, base, square, 4, corners, 4, counts, 1, &water, 1, 0.25F,
         &floors);
    CALL(host, throng_rules_create_with_solids, floors, square, 3, corners, 3, &rules);
    expect_as_written(
        host, rules,
        "{\"behaviour\": 2, \"terrain\": {\"mesh\": {\"vertices\": [[0, 0, 0], [4, 0, 0], [4, 0, 4], "
        "[0, 0, 4]], \"polygons\": [[0, 1, 2, 3]], \"materials\": [\"water\"], \"inset\": 0.25}, "
        "\"solids\": {\"vertices\": [[0, 0, 0], [4, 0, 0], [4, 0, 4]], \"triangles\": [[0, 1, 2]]}}}");

    throng_rules_info info;
    throng_vec3 vertices[4];
    uint32_t numbers[4];
    uint8_t material = 0;
    size_t count = 0;
    CALL(host, throng_rules_get_info, rules, &info, sizeof info);
    EXPECT(info.ground == THRONG_GROUND_MESH && info.mesh_inset == 0.25F && info.material_count == 6);
    CALL(host, throng_rules_get_mesh_vertices, rules, vertices, 4, &count);
    EXPECT(count == 4 && memcmp(vertices, square, sizeof square) == 0);
    CALL(host, throng_rules_get_mesh_corners, rules, numbers, 4, &count);
    EXPECT(count == 4 && memcmp(numbers, corners, sizeof corners) == 0);
    CALL(host, throng_rules_get_mesh_corner_counts, rules, numbers, 4, &count);
    EXPECT(count == 1 && numbers[0] == 4);
    CALL(host, throng_rules_get_mesh_materials, rules, &material, 1, &count);
    EXPECT(count == 1 && material == water);
    CALL(host, throng_rules_get_solid_vertices, rules, vertices, 4, &count);
    EXPECT(count == 3 && is_at(vertices[2], 4, 0, 4));
    CALL(host, throng_rules_get_solid_corners, rules, numbers, 4, &count);
    EXPECT(count == 3 && numbers[0] == 0 && numbers[2] == 2);
    throng_rules_destroy(floors);
    throng_rules_destroy(rules);
}

static void tour_prisms_and_links(client* host, const throng_rules* base) {
    const throng_obstacle prism = {.box_max = {0, 3, 0}, .stops = THRONG_STOPS_WALK, .points = {0, 3}};
    const throng_link ladder = {{0, 0, 0}, {0, 0, 9}, 2, THRONG_LINK_BOTH_WAYS, {0, 6}};
    throng_rules *walled = NULL, *rules = NULL;
    CALL(host, throng_rules_create_with_prisms, base, NULL, 0, NULL, 0, &prism, sizeof prism, 1, NULL, 0,
         wedge, 3, &walled);
    CALL(host, throng_rules_create_with_links, walled, &ladder, sizeof ladder, 1, TEXT("ladder"), &rules);
    throng_rules_destroy(walled);
    expect_as_written(
        host, rules,
        "{\"behaviour\": 2, \"terrain\": {\"obstacles\": [{\"prism\": {\"points\": [[1, 1], [3, 1], "
        "[1, 2]], \"bottom\": 0, \"top\": 3}, \"stops\": [\"walk\"]}], \"links\": [{\"name\": \"ladder\", "
        "\"from\": [0, 0, 0], \"to\": [0, 0, 9], \"seconds\": 2, \"both_ways\": true}]}}");

    throng_world* world = make_world(host, rules);
    const throng_command commands[] = {
        {.verb = THRONG_VERB_ADD_OBSTACLE, .box_min = {0, 5, 0}, .box_max = {0, 6, 0}, .points = {0, 3}},
        {.verb = THRONG_VERB_ADD_LINK, .link_to = {7, 0, 0}, .link_seconds = 0.5F, .name = {0, 4}}};
    CALL(host, throng_world_submit_level_batch, world, commands, sizeof *commands, 2, TEXT("vine"), NULL, 0,
         wedge, 3, NULL, 0, NULL, 0);
    CALL(host, throng_world_step, world, 1, NULL);

    throng_obstacle obstacles[2];
    throng_vec2 points[6];
    throng_link links[2];
    char* names = NULL;
    size_t count = 0;
    CALL(host, throng_world_get_obstacles, world, obstacles, sizeof *obstacles, 2, &count);
    EXPECT(count == 2 && obstacles[0].stops == THRONG_STOPS_WALK && obstacles[1].points.length == 3);
    EXPECT(is_at(obstacles[1].box_min, 1, 5, 1) && is_at(obstacles[1].box_max, 3, 6, 2));
    CALL(host, throng_world_get_obstacle_points, world, points, 6, &count);
    EXPECT(count == 6 && memcmp(points + obstacles[1].points.start, wedge, sizeof wedge) == 0);
    CALL(host, throng_world_get_links, world, links, sizeof *links, 2, &count);
    EXPECT(count == 2 && memcmp(links, &ladder, sizeof ladder) == 0);
    EXPECT(is_at(links[1].to, 7, 0, 0) && links[1].seconds == 0.5F && links[1].flags == 0);
    READ_TEXT(host, names, throng_world_get_link_names, world);
    EXPECT(strcmp(names, "laddervine") == 0 && links[1].name.start == 6);
    free(names);
    throng_world_destroy(world);
}

static void tour_blocks(client* host, const throng_rules* base) {
    const uint32_t air = material_of(host, base, "air"), solid = material_of(host, base, "solid");
    const uint32_t fence = material_of(host, base, "fence");
    throng_material_info row;
    CALL(host, throng_rules_get_material_info, base, fence, &row, sizeof row);
    EXPECT(row.solid && !row.liquid && row.see_through && row.height == 1.5F && row.cost == 1);

    const throng_block_run runs[] = {{256, solid}, {256 * 15, air}};
    const uint8_t blocks[] = {(uint8_t)fence, (uint8_t)solid};
    const throng_block_volume volumes[] = {{{0, 0, 0}, {16, 16, 16}, .runs = {0, 2}},
                                           {{2, 1, 3}, {2, 1, 1}, .blocks = {0, 2}}};
    throng_rules* rules = NULL;
    CALL(host, throng_rules_create_with_blocks, base, volumes, sizeof *volumes, COUNT(volumes), runs,
         COUNT(runs), blocks, COUNT(blocks), &rules);
    throng_world *world = make_world(host, rules), *before = NULL;
    CALL(host, throng_world_create_from_world, world, &host->def, sizeof host->def, &before);
    const throng_command commands[] = {
        {.verb = THRONG_VERB_SET_BLOCKS, .block_min = {4, 1, 3}, .block_size = {2, 1, 1}, .blocks = {0, 2}},
        {.verb = THRONG_VERB_UNLOAD_BLOCKS, .block_min = {6, 1, 3}, .block_size = {1, 1, 1}}};
    CALL(host, throng_world_submit_level_batch, world, commands, sizeof *commands, 2, NULL, 0, NULL, 0, NULL,
         0, NULL, 0, blocks, COUNT(blocks));
    CALL(host, throng_world_step, world, 1, NULL);

    throng_block_point corner = {1, 1, 3}, size = {6, 1, 1};
    throng_block_box change;
    uint8_t found[6];
    size_t count = 0;
    CALL(host, throng_world_get_blocks, world, &corner, &size, found, 6, &count);
    EXPECT(count == 6 && found[0] == air && found[5] == 0);
    EXPECT(memcmp(found + 1, blocks, 2) == 0 && memcmp(found + 3, blocks, 2) == 0);
    CALL(host, throng_world_get_block_extent, world, &corner, &size);
    EXPECT(corner.x <= 0 && corner.x >= -15 && corner.y + size.y >= 16 && corner.y + size.y <= 31);
    CALL(host, throng_world_get_block_changes, world, before, &change, 1, &count);
    EXPECT(count == 1 && change.block_min.x == 4 && change.block_min.y == 1 && change.block_min.z == 3);
    EXPECT(change.block_size.x == 3 && change.block_size.y == 1 && change.block_size.z == 1);
    throng_world_destroy(before);
    throng_world_destroy(world);
}

void tour_levels(client* host) {
    throng_rules* base = make_rules(host, "{\"behaviour\": 2}");
    tour_mesh(host, base);
    tour_prisms_and_links(host, base);
    tour_blocks(host, base);
    throng_rules_destroy(base);
}

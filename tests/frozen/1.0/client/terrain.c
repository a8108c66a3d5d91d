/* A ramp along x, with a wall across it. */
#include <string.h>

#include "client.h"

static throng_world* build_level(client* host) {
    const throng_height_map ramp = {.origin_x = -16, .origin_z = -16, .cell = 32, .columns = 2, .rows = 2};
    const float heights[] = {0, 4, 0, 4};
    const throng_obstacle wall = {.box_min = {-1, 0, -5}, .box_max = {1, 9, 5}, .name = {0, 4}};
    throng_rules *base = NULL, *rules = NULL;
    CALL(host, throng_rules_create, TEXT("{\"units\": [{\"kind\": \"hero\", \"position\": [-8, 1, 0]}]}"),
         NULL, 0, &base);
    CALL(host, throng_rules_create_with_terrain, base, &ramp, sizeof ramp, heights, 4, &wall, sizeof wall, 1,
         TEXT("wall"), &rules);

    throng_height_map map;
    float read[4];
    size_t count = 0;
    CALL(host, throng_rules_get_height_map, rules, &map, sizeof map);
    CALL(host, throng_rules_get_heights, rules, read, 4, &count);
    EXPECT(memcmp(&map, &ramp, sizeof map) == 0 && count == 4 && memcmp(read, heights, sizeof read) == 0);

    throng_world* world = NULL;
    CALL(host, throng_world_create, rules, &host->def, sizeof host->def, &world);
    throng_rules_destroy(base);
    throng_rules_destroy(rules);
    return world;
}

void tour_terrain(client* host) {
    throng_world* world = build_level(host);
    throng_obstacle wall;
    size_t count = 0;
    char* names = NULL;
    CALL(host, throng_world_get_obstacles, world, &wall, sizeof wall, 1, &count);
    READ_TEXT(host, names, throng_world_get_obstacle_names, world);
    EXPECT(count == 1 && wall.box_max.y == 9 && wall.name.length == 4 && strcmp(names, "wall") == 0);
    free(names);

    float height = 0;
    CALL(host, throng_world_get_ground_height, world, 8, 3, &height);
    EXPECT(height == 3);
    CALL(host, throng_world_get_ground_height, world, 0.1F, 0.7F, &height);
    note(host, &height, sizeof height);

    const throng_vec3 west = {-8, 5, 0}, east = {8, 5, 1}, inside = {0.5F, 0, 0};
    uint32_t visible = 1;
    CALL(host, throng_world_get_line_of_sight, world, &west, &east, &visible);
    EXPECT(visible == 0);

    throng_vec3 corners[16];
    CALL(host, throng_world_find_free_spot, world, &inside, 0.5F, corners);
    EXPECT(corners[0].x > 1.4F && corners[0].x < 2);
    note(host, corners, sizeof *corners);

    uint32_t ending = THRONG_PATH_END_STAGE;
    CALL(host, throng_world_find_path, world, &west, &east, 0.5F, &ending, corners, 16, &count);
    EXPECT(ending == THRONG_PATH_END_GOAL && count >= 3 && corners[1].z > 5 && corners[count - 1].x == 8);
    note(host, corners, count * sizeof *corners);

    const throng_command go = {.verb = THRONG_VERB_MOVE, .unit = 1, .position = {8, 3, 1}};
    CALL(host, throng_world_submit, world, &go, sizeof go);
    CALL(host, throng_world_step, world, 10, NULL);
    CALL(host, throng_world_get_unit_path, world, 1, corners, 16, &count);
    EXPECT(count >= 2 && corners[0].z > 5);
    note(host, corners, count * sizeof *corners);
    throng_world_destroy(world);
}

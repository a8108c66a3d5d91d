/* Floors, spots, slides, paths and rays, on either side of a pane of glass. */
#include "client_1_1.h"

/* The floor is at y = 1. The pane fills x from 8 to 9, from one edge of the land to the other. */
static const char scenario[] =
    "{\"behaviour\": 2, \"units\": [{\"kind\": \"hero\", \"position\": [2, 1, 2], \"stats\": {\"max_drop\": "
    "5}}],"
    " \"terrain\": {\"blocks\": ["
    "   {\"min\": [0, 0, 0], \"size\": [16, 8, 16], \"runs\": [256, \"solid\", 1792, \"air\"]},"
    "   {\"min\": [8, 1, 0], \"size\": [1, 4, 16], \"fill\": \"glass\"}],"
    " \"links\": [{\"from\": [6.5, 1, 12.5], \"to\": [10.5, 1, 12.5], \"seconds\": 2}]}}";

static const throng_body walker = {.radius = 0.5F};
static const throng_vec3 west = {4.5F, 1, 4.5F}, east = {12.5F, 1, 4.5F};

static void tour_bodies(client* host, const throng_rules* rules, const throng_world* world) {
    throng_body body;
    uint32_t type = 0;
    CALL(host, throng_world_get_unit_body, world, 1, &body, sizeof body);
    EXPECT(body.radius == 0.4F && body.height == 1.8F && body.step_up == 1 && body.max_drop == 5);
    EXPECT(body.swim_speed == 0.5F && body.moves == THRONG_MOVES_WALK && (body.flags & 15U) == 15);
    CALL(host, throng_rules_find_type, rules, THRONG_KIND_BOID, TEXT("aerial"), &type);
    CALL(host, throng_rules_get_type_body, rules, type, THRONG_TEAM_NONE, &body, sizeof body);
    EXPECT(body.moves == THRONG_MOVES_FLY && body.height == 0.8F);
}

static void tour_spots(client* host, const throng_world* world, uint32_t solid) {
    const throng_vec3 above = {4.5F, 3, 4.5F}, beside = {7.9F, 1, 4.5F}, beyond = {40, 1, 4};
    throng_spot spot;
    CALL(host, throng_world_find_floor, world, &above, &walker, sizeof walker, &spot, sizeof spot);
    EXPECT(spot.found && spot.has_floor && spot.floor_height == 1 && spot.material == solid);
    EXPECT(is_at(spot.position, 4.5F, 1, 4.5F));
    CALL(host, throng_world_find_floor, world, &beyond, &walker, sizeof walker, &spot, sizeof spot);
    EXPECT(!spot.found && is_at(spot.position, 40, 1, 4));
    CALL(host, throng_world_find_body_spot, world, &beside, &walker, sizeof walker, &spot, sizeof spot);
    EXPECT(spot.found && is_at(spot.position, 7.5F, 1, 4.5F));
    CALL(host, throng_world_slide, world, &west, &east, &walker, sizeof walker, &spot, sizeof spot);
    EXPECT(spot.found && is_at(spot.position, 7.5F, 1, 4.5F));
}

/* The link goes only east. */
static void tour_paths(client* host, const throng_world* world) {
    throng_bend bends[8];
    uint32_t ending = 0;
    size_t count = 0;
    CALL(host, throng_world_find_body_path, world, &west, &east, &walker, sizeof walker, &ending, bends,
         sizeof *bends, 8, &count);
    EXPECT(ending == THRONG_PATH_END_GOAL && count == 3 && is_at(bends[2].position, 12.5F, 1, 4.5F));
    EXPECT(is_at(bends[0].position, 6.5F, 1, 12.5F) && bends[0].link_seconds == 0);
    EXPECT(is_at(bends[1].position, 10.5F, 1, 12.5F) && bends[1].link_seconds == 2);
    CALL(host, throng_world_find_body_path, world, &east, &west, &walker, sizeof walker, &ending, bends,
         sizeof *bends, 8, &count);
    EXPECT(ending == THRONG_PATH_END_NEAREST && is_near(bends[count - 1].position.x, 9.5F, 0.5F));
}

static void tour_rays(client* host, const throng_world* world, uint32_t glass) {
    const throng_vec3 start = {4, 2.5F, 4.5F}, end = {12, 2.5F, 4.5F}, outside = {-4, 2.5F, 4.5F};
    throng_hit hit;
    CALL(host, throng_world_cast_ray, world, &start, &end, THRONG_RAY_SIGHT, &hit, sizeof hit);
    EXPECT(!hit.found && hit.fraction == 1 && hit.struck == THRONG_STRUCK_NOTHING);
    CALL(host, throng_world_cast_ray, world, &start, &end, THRONG_RAY_SOLID, &hit, sizeof hit);
    EXPECT(hit.found && is_near(hit.fraction, 0.5F, 0.01F) && is_at(hit.position, 8, 2.5F, 4.5F));
    EXPECT(is_at(hit.normal, -1, 0, 0) && hit.struck == THRONG_STRUCK_GROUND && hit.material == glass);
    EXPECT(hit.block.x == 8 && hit.block.y == 2 && hit.block.z == 4);
    CALL(host, throng_world_cast_ray, world, &start, &outside, THRONG_RAY_SOLID, &hit, sizeof hit);
    EXPECT(hit.found && hit.struck == THRONG_STRUCK_UNLOADED && hit.block.x == -1);
}

void tour_navigation(client* host) {
    throng_world* world = make_world(host, make_rules(host, scenario));
    throng_rules* rules = NULL;
    uint32_t solid = 0, glass = 0;
    CALL(host, throng_rules_create_from_world, world, &rules);
    CALL(host, throng_rules_find_material, rules, TEXT("solid"), &solid);
    CALL(host, throng_rules_find_material, rules, TEXT("glass"), &glass);
    tour_bodies(host, rules, world);
    tour_spots(host, world, solid);
    tour_paths(host, world);
    tour_rays(host, world, glass);
    throng_rules_destroy(rules);
    throng_world_destroy(world);

    throng_spot spot;
    world = make_world(host, make_rules(host, "{}"));
    REFUSED(host, THRONG_ERROR_STATE, throng_world_find_floor, world, &west, &walker, sizeof walker, &spot,
            sizeof spot);
    throng_world_destroy(world);
}

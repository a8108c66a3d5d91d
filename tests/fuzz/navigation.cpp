#include "fuzz/navigation.hpp"

#include <cmath>

#include "fuzz/checks.hpp"

namespace fuzz {
namespace {

template <class Function, class... Places>
void check_spot(Function function, const throng_world* world, const throng_body& body, Places... places) {
    throng_spot spot{};
    if (!accepted(function, world, places..., &body, sizeof body, &spot, sizeof spot)) return;
    require(is_finite(spot.position) && std::isfinite(spot.floor_height), "a spot is finite");
}

void check_rays(const throng_world* world, const throng_vec3& start, const throng_vec3& end) {
    for (const uint32_t ray : {THRONG_RAY_SIGHT, THRONG_RAY_SOLID}) {
        throng_hit hit{};
        if (!accepted(throng_world_cast_ray, world, &start, &end, ray, &hit, sizeof hit)) return;
        require(hit.fraction >= 0 && hit.fraction <= 1 && is_finite(hit.position), "a hit lies on its ray");
        const float length = std::hypot(hit.normal.x, hit.normal.y, hit.normal.z);
        require(hit.found == 0 || std::abs(length - 1) < 0.01F, "a hit's normal has a length of 1");
        if (ray != THRONG_RAY_SIGHT) continue;
        uint32_t is_visible = 0;
        call(throng_world_get_line_of_sight, world, &start, &end, &is_visible);
        require(is_visible != hit.found, "there is a line of sight exactly if its ray meets nothing");
    }
}

void check_path(const throng_world* world, const throng_vec3& start, const throng_vec3& goal,
                const throng_body& body) {
    uint32_t ending = 0;
    size_t count = 0;
    if (!accepted(throng_world_find_body_path, world, &start, &goal, &body, sizeof body, &ending, nullptr,
                  sizeof(throng_bend), size_t{0}, &count))
        return;
    const auto bends =
        get_list<throng_bend>(throng_world_find_body_path, world, &start, &goal, &body, sizeof body, nullptr);
    require(bends.size() == count && ending <= THRONG_PATH_END_STAGE, "a path is the same when asked again");
    for (const throng_bend& bend : bends)
        require(is_finite(bend.position) && bend.link_seconds >= 0, "a path is finite");
}

}  // namespace

void check_navigation(const throng_world* world, throng_vec3 start, throng_vec3 goal,
                      const throng_body& body) {
    float height = 0;
    accepted(throng_world_get_ground_height, world, start.x, start.z, &height);
    require(std::isfinite(height), "the ground's height is finite");
    check_spot(throng_world_find_floor, world, body, &start);
    check_spot(throng_world_find_body_spot, world, body, &goal);
    check_spot(throng_world_slide, world, body, &start, &goal);
    check_rays(world, start, goal);
    check_path(world, start, goal, body);
}

}  // namespace fuzz

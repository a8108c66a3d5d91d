// Where a host's own bodies can stand and go on a level, and what its rays hit.
#include "handles.hpp"
#include "level/sight.hpp"
#include "rules/limits.hpp"
#include "scenario/level_checks.hpp"
#include "teams.hpp"
#include "terrain_records.hpp"
#include "tick/behaviours.hpp"
#include "world/obstacles.hpp"

using namespace throng;
using namespace throng::capi;

namespace {

static_assert(THRONG_STRUCK_GROUND == static_cast<int>(Struck::ground) + 1 &&
              THRONG_STRUCK_UNLOADED == static_cast<int>(Struck::unloaded) + 1);

constexpr uint32_t every_body_flag =
    THRONG_BODY_HAS_HEIGHT | THRONG_BODY_HAS_STEP_UP | THRONG_BODY_HAS_MAX_DROP | THRONG_BODY_HAS_SWIM_SPEED;
constexpr float fastest_swimming = 100;

void require_bodies(const Rules& rules, std::string_view query) {
    if (const std::string problem = level_problem(rules, query); !problem.empty())
        throw Failure(THRONG_ERROR_STATE, problem);
}

const Simulation& world_with_level(const throng_world* handle, std::string_view query) {
    const Simulation& sim = world_of(handle);
    require_bodies(*sim.rules, query);
    return sim;
}

HostBody body_in(const throng_body* record, size_t size) {
    const throng_body given = record_in(record, size, "body");
    check_at_most(given.flags, every_body_flag, "the body's flags");
    HostBody body = person(number_in(given.radius, limits::radius, "the body's radius"));
    const auto take = [&given](float& into, float number, uint32_t flag, float most, const char* name) {
        if (number != 0 || (given.flags & flag) != 0) into = number_in(number, most, name);
    };
    Walker& walker = body.walker;
    float swim_speed = 1;
    take(walker.height, given.height, THRONG_BODY_HAS_HEIGHT, limits::radius, "the body's height");
    take(walker.step_up, given.step_up, THRONG_BODY_HAS_STEP_UP, limits::radius, "the body's step_up");
    take(walker.max_drop, given.max_drop, THRONG_BODY_HAS_MAX_DROP, limits::distance, "the body's max_drop");
    take(swim_speed, given.swim_speed, THRONG_BODY_HAS_SWIM_SPEED, fastest_swimming, "the body's swim_speed");
    walker.swims = swim_speed > 0;
    body.moves = enum_in(given.moves, Moves::swim, "the body's moves");
    return body;
}

throng_body body_record(float radius, const Stats& stats, Moves moves) {
    return {radius,           stats.height,    stats.step_up,  stats.max_drop,
            stats.swim_speed, enum_out(moves), every_body_flag};
}

void spot_out(const std::optional<Placement>& place, Vec3 given, throng_spot* spot, size_t size) {
    const Placement shown = place.value_or(Placement{given, std::nullopt});
    const throng_spot record{place ? 1U : 0U, vector_out(shown.position), shown.floor_height ? 1U : 0U,
                             shown.floor_height.value_or(0), shown.material};
    record_out(record, spot, size, "spot");
}

throng_hit hit_record(const std::optional<RayHit>& hit, Vec3 end) {
    if (!hit) return {0, 1, vector_out(end), {}, THRONG_STRUCK_NOTHING, 0, {}};
    return {1,
            hit->share,
            vector_out(hit->point),
            vector_out(hit->normal),
            enum_out(hit->what) + 1,
            hit->material,
            block_out(hit->block)};
}

}  // namespace

throng_status throng_world_get_unit_body(const throng_world* world, throng_id id, throng_body* body,
                                         size_t size, throng_error* error) {
    return guard(error, [&] {
        const UnitView unit = unit_of(world_with_level(world, "get_unit_body"), id);
        record_out(body_record(unit.radius(), unit.stats(), unit.type().moves), body, size, "body");
    });
}

throng_status throng_rules_get_type_body(const throng_rules* rules, uint32_t type, uint32_t team,
                                         throng_body* body, size_t size, throng_error* error) {
    return guard(error, [&] {
        const Rules& resolved = rules_of(rules);
        require_bodies(resolved, "get_type_body");
        const TypeHandle handle = handle_in(type, resolved.tables(Team::none).types.size(), "type");
        const UnitType& row = resolved.type(handle, team_in(resolved, team, "team"));
        record_out(body_record(row.stats.radius, row.stats, row.moves), body, size, "body");
    });
}

throng_status throng_world_find_floor(const throng_world* world, const throng_vec3* position,
                                      const throng_body* body, size_t body_size, throng_spot* spot,
                                      size_t size, throng_error* error) {
    return guard(error, [&] {
        const Level level = level_of(world_with_level(world, "find_floor"));
        const Vec3 point = point_in(position, "position");
        spot_out(floor_for(level, body_in(body, body_size), point), point, spot, size);
    });
}

throng_status throng_world_find_body_spot(const throng_world* world, const throng_vec3* position,
                                          const throng_body* body, size_t body_size, throng_spot* spot,
                                          size_t size, throng_error* error) {
    return guard(error, [&] {
        const Level level = level_of(world_with_level(world, "find_body_spot"));
        const Vec3 point = point_in(position, "position");
        spot_out(free_place(level, body_in(body, body_size), point), point, spot, size);
    });
}

throng_status throng_world_slide(const throng_world* world, const throng_vec3* start, const throng_vec3* goal,
                                 const throng_body* body, size_t body_size, throng_spot* spot, size_t size,
                                 throng_error* error) {
    return guard(error, [&] {
        const Level level = level_of(world_with_level(world, "slide"));
        const HostTrip trip{point_in(start, "start"), point_in(goal, "goal"), body_in(body, body_size)};
        spot_out(slid_place(level, trip.body, trip.start, trip.goal), trip.start, spot, size);
    });
}

throng_status throng_world_find_body_path(const throng_world* world, const throng_vec3* start,
                                          const throng_vec3* goal, const throng_body* body, size_t body_size,
                                          uint32_t* ending, throng_bend* bends, size_t size, size_t capacity,
                                          size_t* count, throng_error* error) {
    return guard(error, [&] {
        const Simulation& sim = world_with_level(world, "find_body_path");
        ListOut out(bends, size, capacity, count, "bends");
        const HostTrip trip{point_in(start, "start"), point_in(goal, "goal"), body_in(body, body_size)};
        const auto take = [&](std::span<const Bend> found, PathEnd end) {
            if (ending != nullptr) *ending = enum_out(end);
            for (const Bend& bend : found) out.add({vector_out(bend.position), bend.link_seconds});
            return out.has_all();
        };
        world->paths.find(sim, behaviour_of(sim).host_queries().find_path, trip, take);
        out.finish();
    });
}

throng_status throng_world_cast_ray(const throng_world* world, const throng_vec3* start,
                                    const throng_vec3* end, uint32_t ray, throng_hit* hit, size_t size,
                                    throng_error* error) {
    return guard(error, [&] {
        const Level level = level_of(world_with_level(world, "cast_ray"));
        const Vec3 from = point_in(start, "start");
        const Vec3 to = point_in(end, "end");
        check_at_most(ray, THRONG_RAY_SOLID, "ray");
        const Stops stops = ray == THRONG_RAY_SIGHT ? Stops::sight : Stops::walk;
        record_out(hit_record(first_hit(level, from, to, stops), to), hit, size, "hit");
    });
}

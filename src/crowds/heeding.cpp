#include "crowds/heeding.hpp"

namespace throng {
namespace {

THRONG_INLINE void add_heed(Crowd& crowd, size_t index, Heed heed) {
    crowd.heeds[index] = crowd.heeds[index] | heed;
}

// Whether the walker at that place has anything to swerve for, or to go round.
bool sees_any_in_way(const World& world, const Crowd& crowd, uint32_t place) {
    const BodyGrids& grids = world.grids;
    const BodyColumns& bodies = grids.small.columns();
    const Vec2 here(bodies.x[place], bodies.z[place]);
    const Vec2 velocity = crowd.traffic.velocity_at(place);
    const float radius = bodies.radius[place];
    const float speed = length_of(velocity);
    const Vec2 way = velocity * (1 / greater(speed, 1e-6F));
    const float notice = notice_distance(speed, radius);
    const float half = greater(world.rules->world.swerve_distance, notice) / 2;
    const Vec2 centre = here + way * half;
    const auto counts = [&](uint32_t other) {
        const Announcement& said = crowd.announcements[place];
        if (!is_zero(crowd.traffic.velocity_at(other))) return bodies.id[other] != said.target;
        const float ahead = dot(Vec2(bodies.x[other], bodies.z[other]) - here, way);
        const float gap = ahead - radius - bodies.radius[other];
        if (gap > notice || gap <= said.leg) return gap <= notice;
        return gap <= said.leg + way_left_in_routine({world, bodies.slot[place]});
    };
    bool sees = crowd.traffic.any_in_way(grids.small, {place, centre.x, centre.y, half}, counts);
    grids.large.for_each_near(centre, half + radius, mark::body, [&](uint32_t other) {
        const Body body = grids.large.body_at(other);
        sees |= length_squared(flat(body.position) - centre) < squared(half + radius + body.radius);
    });
    return sees;
}

void find_those_by_large_bodies(const World& world, Crowd& crowd) {
    const BodyGrids& grids = world.grids;
    for (size_t place = 0; place < grids.large.size(); ++place) {
        const Body large = grids.large.body_at(place);
        const float reach = large.radius + meeting_gap;
        add_heed(crowd, grids.small.size() + place, Heed::meets | Heed::looks);
        grids.small.for_each_near(flat(large.position), reach, mark::body, [&](uint32_t other) {
            const Body small = grids.small.body_at(other);
            if (ground_distance_squared(small.position, large.position) < squared(reach + small.radius))
                add_heed(crowd, other, Heed::meets);
        });
    }
}

}  // namespace

void find_heedful(World& world, Crowd& crowd) {
    BodyGrid& grid = world.grids.small;
    const Traffic& traffic = crowd.traffic;
    constexpr auto meets = static_cast<uint8_t>(Heed::meets);
    auto* const marks = reinterpret_cast<uint8_t*>(crowd.heeds.data());
    const auto tick = static_cast<uint32_t>(world.tick);
    const auto period = static_cast<uint32_t>(2 * ticks_between_looks(*world.rules));
    const auto look = [&](uint32_t place) {
        if (sees_any_in_way(world, crowd, place)) add_heed(crowd, place, Heed::looks);
    };
    if (world.dormancy.is_kept && !grid.is_few()) {
        for (const Slot slot : world.wakeful_bodies()) {
            const MoverIndex place = crowd.index_of[slot];
            if (place >= grid.size()) continue;
            traffic.mark_meetings_with(grid, place, meets, marks);
            if (((tick + grid.columns().id[place]) & (period - 1)) == 0 &&
                !is_zero(traffic.velocity_at(place)))
                look(place);
        }
    } else {
        traffic.mark_meetings(world.host.tasks, grid, meets, marks);
        traffic.for_each_looker(world.host.tasks, grid, tick, period, look);
    }
    find_those_by_large_bodies(world, crowd);
    crowd.heedful.fill(crowd.heeds, grid.size() + world.grids.large.size());
}

}  // namespace throng

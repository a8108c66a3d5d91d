#include "motion/pushing.hpp"

#include "world/surroundings.hpp"

namespace throng {
namespace {

Vec2 as_distance(const PushQuanta& push) { return {dequantise(push.x), dequantise(push.z)}; }

void brace(World& world, Unit& unit) {
    if (!unit.braced) world.caches.braced.push_back(slot_of(world, unit));
    unit.braced = true;
}

bool has_free_body(const BodyGrid& grid) {
    for (size_t place = 0; place < grid.size(); ++place) {
        if (grid.footing_at(place) == Footing::free) return true;
    }
    return false;
}

// Bodies that do not give way are few, so they look for those who touch them.
void brace_by_grid(World& world, const BodyGrid& grid) {
    for (size_t place = 0; place < grid.size(); ++place) {
        if (grid.footing_at(place) == Footing::free) continue;
        const Body body = grid.body_at(place);
        for_each_body_near(world, body.position, body.radius, mark::body, [&](const Body& other) {
            if (other.footing == Footing::free) brace(world, world.units[other.slot]);
        });
    }
}

void push_by_grid(World& world) {
    const Surroundings& around = survey(world);
    const float vertical_reach = world.rules->world.vertical_reach;
    const auto deliver = [&](const BodyGrid& grid, size_t place, PushQuanta push) {
        if (around.large.size() != 0) around.large.add_pushes(grid.body_at(place), vertical_reach, push);
        if (push.x != 0 || push.z != 0) world.units[grid.slot_at(place)].push = as_distance(push);
    };
    parallel_for(world.host.tasks, around.small.size(), [&](size_t begin, size_t end, size_t /*part*/) {
        std::array<PushQuanta, most_lanes> pushes;
        for (auto first = static_cast<uint32_t>(begin); first < end;) {
            const uint32_t count =
                around.small.sum_pushes(first, static_cast<uint32_t>(end), vertical_reach, pushes);
            for (uint32_t lane = 0; lane < count; ++lane) deliver(around.small, first++, pushes[lane]);
        }
    });
    for (size_t place = 0; place < around.large.size(); ++place) {
        PushQuanta push;
        around.small.add_pushes(around.large.body_at(place), vertical_reach, push);
        deliver(around.large, place, push);
    }
}

// So few small terms sum exactly in a float, and so match the grid's integers.
void push_by_pairs(World& world) {
    BodyGrid& grid = world.caches.surroundings.small;
    Unit* const units = world.units.data();
    const float vertical_reach = world.rules->world.vertical_reach;
    grid.for_each_overlap([&](uint32_t first, uint32_t second) {
        Unit& a = units[grid.slot_at(first)];
        Unit& b = units[grid.slot_at(second)];
        if (magnitude(a.position.y - b.position.y) > vertical_reach) return;
        const Overlap overlap(flat(a.position) - flat(b.position), a.radius + b.radius, a.id, b.id);
        const bool alike = footing_now(a) == footing_now(b);
        const PushQuanta on_a = overlap.push_term(share_of_overlap(footing_now(a), alike));
        const PushQuanta on_b = alike ? on_a : overlap.push_term(share_of_overlap(footing_now(b), alike));
        if (!alike) brace(world, footing_now(a) == Footing::free ? a : b);
        a.push += as_distance(on_a);
        b.push += as_distance({-on_b.x, -on_b.z});
    });
}

}  // namespace

void measure_pushes(World& world) {
    if (world.caches.rosters.bodies.size() < 2) return;
    const Surroundings& around = survey(world);
    if (around.small.is_few() && around.large.size() == 0) return push_by_pairs(world);
    push_by_grid(world);
    if (!has_free_body(around.small) && !has_free_body(around.large)) return;
    brace_by_grid(world, around.small);
    brace_by_grid(world, around.large);
}

}  // namespace throng

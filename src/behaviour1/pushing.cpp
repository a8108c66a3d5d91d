#include "behaviour1/pushing.hpp"

#include "world/body_grids.hpp"

namespace throng::behaviour1 {
namespace {

Vec2 as_distance(const PushQuanta& push) { return {dequantise(push.x), dequantise(push.z)}; }

void brace(Unit unit, Braced& braced) {
    if (!unit.contact().braced) braced.push_back(unit.slot());
    unit.contact().braced = true;
}

bool has_free_body(const BodyGrid& grid) {
    for (size_t place = 0; place < grid.size(); ++place) {
        if (grid.footing_at(place) == Footing::free) return true;
    }
    return false;
}

// Bodies that do not give way are few, so they look for those who touch them.
void brace_by_grid(World& world, const BodyGrid& grid, Braced& braced) {
    for (size_t place = 0; place < grid.size(); ++place) {
        if (grid.footing_at(place) == Footing::free) continue;
        const Body body = grid.body_at(place);
        for_each_body_near(world, body.position, body.radius, mark::body, [&](const Body& other) {
            if (other.footing == Footing::free) brace({world, other.slot}, braced);
        });
    }
}

void push_by_grid(World& world) {
    const BodyGrids& grids = body_grids(world);
    const float vertical_reach = contact_reach(world);
    const auto deliver = [&](const BodyGrid& grid, size_t place, PushQuanta push) {
        if (grids.large.size() != 0) grids.large.add_pushes(grid.body_at(place), vertical_reach, push);
        if (push.x != 0 || push.z != 0) world.scratch.contacts[grid.slot_at(place)].push = as_distance(push);
    };
    parallel_for(world.host.tasks, grids.small.size(), [&](size_t begin, size_t end, size_t /*part*/) {
        std::array<PushQuanta, most_lanes> pushes;
        for (auto first = static_cast<uint32_t>(begin); first < end;) {
            const uint32_t count =
                grids.small.sum_pushes(first, static_cast<uint32_t>(end), vertical_reach, pushes);
            for (uint32_t lane = 0; lane < count; ++lane) deliver(grids.small, first++, pushes[lane]);
        }
    });
    for (size_t place = 0; place < grids.large.size(); ++place) {
        PushQuanta push;
        grids.small.add_pushes(grids.large.body_at(place), vertical_reach, push);
        deliver(grids.large, place, push);
    }
}

// So few small terms sum exactly in a float, and so match the grid's integers.
void push_by_pairs(World& world, Braced& braced) {
    BodyGrid& grid = world.grids.small;
    const float vertical_reach = contact_reach(world);
    grid.for_each_overlap([&](uint32_t first, uint32_t second) {
        const Body a = grid.body_at(first);
        const Body b = grid.body_at(second);
        if (magnitude(a.position.y - b.position.y) > vertical_reach) return;
        const Overlap overlap(flat(a.position) - flat(b.position), a.radius + b.radius, a.id, b.id);
        const bool alike = a.footing == b.footing;
        const PushQuanta on_a = overlap.push_term(share_of_overlap(a.footing, alike));
        const PushQuanta on_b = alike ? on_a : overlap.push_term(share_of_overlap(b.footing, alike));
        if (!alike) brace({world, a.footing == Footing::free ? a.slot : b.slot}, braced);
        world.scratch.contacts[a.slot].push += as_distance(on_a);
        world.scratch.contacts[b.slot].push += as_distance({-on_b.x, -on_b.z});
    });
}

}  // namespace

void measure_pushes(World& world, Braced& braced) {
    const BodyGrids& grids = world.grids;
    if (grids.known == BodyGrids::Known::nothing) build_body_grids(world);
    if (world.rosters().bodies.size() < 2) return;
    if (grids.small.is_few() && grids.large.size() == 0) return push_by_pairs(world, braced);
    push_by_grid(world);
    if (!has_free_body(grids.small) && !has_free_body(grids.large)) return;
    brace_by_grid(world, grids.small, braced);
    brace_by_grid(world, grids.large, braced);
}

}  // namespace throng::behaviour1

#include "motion/pushing.hpp"

#include "world/surroundings.hpp"

namespace throng {
namespace {

void add_push(Unit& unit, const PushQuanta& push) {
    unit.push += Vec2(dequantise(push.x), dequantise(push.z));
}

void push_by_grid(World& world) {
    const Surroundings& around = survey(world);
    const float vertical_reach = world.rules->world.vertical_reach;
    const auto deliver = [&](const BodyGrid& grid, size_t place, PushQuanta push) {
        if (around.large.size() != 0) around.large.add_pushes(grid.body_at(place), vertical_reach, push);
        if (push.x != 0 || push.z != 0) add_push(world.units[grid.slot_at(place)], push);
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

// False if they are too many to be worth keeping.
bool list_near_pairs(World& world) {
    const BodyGrid& grid = survey(world).small;
    Surroundings& around = world.caches.surroundings;
    if (around.large.size() != 0) return false;
    const size_t most = pairs_per_body * grid.size();
    around.pairs.clear();
    for (uint32_t place = 0; place < grid.size() && around.pairs.size() < most; ++place) {
        const Body body = grid.body_at(place);
        grid.for_each_near(flat(body.position), body.radius + skin, mark::body, [&](uint32_t other) {
            if (other > place && around.pairs.size() < most)
                around.pairs.push_back({body.slot, grid.slot_at(other)});
        });
    }
    return around.pairs.size() < most;
}

// So few small terms sum exactly in a float, and so match the grid's integers.
void push_by_pairs(World& world) {
    Unit* const units = world.units.data();
    for (const NearPair& pair : world.caches.surroundings.pairs) {
        Unit& a = units[pair.first];
        Unit& b = units[pair.second];
        const Vec2 offset = flat(a.position) - flat(b.position);
        const float reach = a.radius + b.radius;
        if (length_squared(offset) >= reach * reach) continue;
        if ((a.marks & b.marks & mark::body) == 0 || !are_level(world, a.position, b.position)) continue;
        const Overlap overlap(offset, reach, a.id, b.id);
        const bool alike = footing_now(a) == footing_now(b);
        const PushQuanta on_a = overlap.push_term(share_of_overlap(footing_now(a), alike));
        const PushQuanta on_b = alike ? on_a : overlap.push_term(share_of_overlap(footing_now(b), alike));
        add_push(a, on_a);
        add_push(b, {-on_b.x, -on_b.z});
    }
}

}  // namespace

void measure_pushes(World& world) {
    Surroundings& around = world.caches.surroundings;
    const size_t bodies = world.caches.rosters.bodies.size();
    if (bodies < 2) return;
    if (bodies > most_paired_bodies) return push_by_grid(world);
    if (around.pairs_epoch != around.epoch) {
        around.pairs_fit = list_near_pairs(world);
        around.pairs_epoch = around.epoch;
    }
    if (around.pairs_fit) return push_by_pairs(world);
    push_by_grid(world);
}

}  // namespace throng

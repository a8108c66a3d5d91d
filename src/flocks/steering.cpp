#include "flocks/steering.hpp"

#include <algorithm>

#include "flocks/flocker.hpp"

namespace throng {
namespace {

template <class Triple>
Vec3 as_floats(const Triple& quanta) {
    return {dequantise(quanta[0]), dequantise(quanta[1]), dequantise(quanta[2])};
}

// Walkers steer on x and z.
Vec3 in_plane_of(const Unit& unit, Vec3 v) { return unit.flies ? v : lifted(flat(v)); }

// A block's radii and weights, which are looked up again only when its sheets differ from the last block's.
class Steerer {
public:
    Steerer(const World& world, bool local) : world_(world), grid_(world.caches.boid_grid) {
        block_.local = local;
    }

    // Returns the size of the block.
    uint32_t steer(uint32_t first, uint32_t end, std::span<Vec3> steering) {
        block_.first = first;
        block_.size = grid_.block_size(first, end);
        const uint32_t* sheets = grid_.sheets_from(first);
        uint32_t differ = 0;
        for (uint32_t lane = 0; lane < most_lanes; ++lane) differ |= sheets[lane] ^ sheets_[lane];
        if (differ != 0) look_up(sheets);
        for (uint32_t lane = 0; lane < block_.size; ++lane) prefetch(&steering[grid_.index_at(first + lane)]);
        BoidForces forces;
        grid_.steer(block_, forces);
        for (uint32_t lane = 0; lane < block_.size; ++lane) {
            steering[grid_.index_at(first + lane)] = {forces.of[0][lane], forces.of[1][lane],
                                                      forces.of[2][lane]};
        }
        return block_.size;
    }

private:
    void look_up(const uint32_t* sheets) {
        block_.reach = 0;
        for (uint32_t lane = 0; lane < most_lanes; ++lane) {
            sheets_[lane] = sheets[lesser(lane, block_.size - 1)];
            const Stats& stats = world_.sheets[sheets_[lane]];
            block_.cohesion_squared[lane] = squared(stats.cohesion_radius);
            block_.separation_squared[lane] = squared(stats.separation_radius);
            block_.weights[0][lane] = stats.separation_weight;
            block_.weights[1][lane] = stats.cohesion_weight;
            block_.weights[2][lane] = stats.alignment_weight;
            block_.reach = greater(
                block_.reach, greater(stats.separation_radius, block_.local ? stats.cohesion_radius : 0));
        }
    }

    const World& world_;
    const BoidGrid& grid_;
    BoidBlock block_{};
    std::array<uint32_t, most_lanes> sheets_{};
};

// Vsep, and for a local neighbourhood Vcoh and Vali too.
void steer_by_neighbours(World& world, std::span<const Slot> slots, bool local) {
    const Stats& usual = type_of(world, world.units[slots[0]]).stats;
    const float radius = greater(usual.separation_radius, local ? usual.cohesion_radius : 0);
    const Unit* units = world.units.data();
    const bool flies = units[slots[0]].flies;
    world.caches.boid_grid.build(world.host.tasks, slots.size(), radius, [=](size_t i, Boid& boid) {
        if (i + 2 * prefetch_ahead < slots.size()) prefetch(units + slots[i + 2 * prefetch_ahead]);
        const Unit& unit = units[slots[i]];
        boid.position = unit.position;
        boid.id = unit.id;
        boid.velocity = unit.velocity;
        boid.sheet = unit.sheet;
        if (!flies) boid.position.y = boid.velocity.y = 0;
    });
    const std::span<Vec3> steering = steering_of(world, slots);
    parallel_for(world.host.tasks, slots.size(), [&](size_t begin, size_t end, size_t /*part*/) {
        Steerer steerer(world, local);
        for (auto first = static_cast<uint32_t>(begin); first < end;) {
            first += steerer.steer(first, static_cast<uint32_t>(end), steering);
        }
    });
}

void add_to(Group& group, const Unit& unit) {
    ++group.size;
    --group.missing;
    for (int axis = 0; axis < 3; ++axis) {
        group.position[axis] += quantise(unit.position[axis]);
        group.velocity[axis] += quantise(unit.velocity[axis]);
    }
}

// A follower's `group` becomes its leader's row.
void join_group(World& world, Unit& unit) {
    if (unit.leader == 0) return;
    Array<Group>& groups = world.caches.groups;
    Unit& leader = leader_of(world, unit);
    if (leader.group >= groups.size() || groups[leader.group].leader != leader.id) {
        leader.group = static_cast<uint32_t>(groups.size());
        add_to(groups.emplace_back(Group{.leader = leader.id, .missing = leader.followers + 1}), leader);
    }
    unit.group = leader.group;
    add_to(groups[unit.group], unit);
}

// Vcoh and Vali.
Vec3 steer_by_group(const World& world, const Unit& unit) {
    const Stats& stats = stats_of(world, unit);
    const Group& group = world.caches.groups[unit.group];
    std::array<int64_t, 3> offsets{};
    for (int axis = 0; axis < 3; ++axis) {
        offsets[axis] = group.position[axis] - int64_t{group.size} * quantise(unit.position[axis]);
    }
    const Vec3 to_centre = in_plane_of(unit, as_floats(offsets) / static_cast<float>(group.size));
    const Vec3 cohesion =
        length_squared(to_centre) <= squared(stats.cohesion_radius) ? Vec3(0) : direction_of(to_centre);
    const Vec3 alignment = direction_of(in_plane_of(unit, as_floats(group.velocity)));
    return cohesion * stats.cohesion_weight + alignment * stats.alignment_weight;
}

bool has_weights(const Stats& stats) {
    return stats.separation_weight != 0 || stats.cohesion_weight != 0 || stats.alignment_weight != 0;
}

// Herds and packs have no weights unless someone gave them some.
bool is_steered(const World& world, std::span<const Slot> slots) {
    const auto by_table = [&](const Tables& tables) {
        return has_weights(tables.types[world.units[slots[0]].type - 1].stats);
    };
    if (std::any_of(world.rules->teams.begin(), world.rules->teams.end(), by_table)) return true;
    return world.caches.restatted && std::any_of(slots.begin(), slots.end(), [&](Slot slot) {
               return has_weights(stats_of(world, world.units[slot]));
           });
}

}  // namespace

void measure_steering(World& world) {
    Caches& caches = world.caches;
    if (caches.census.boids + caches.census.wolves == 0) return;
    caches.steering.resize(caches.rosters.slots.size());
    const auto for_each_flock = [&](auto visit) {
        if (caches.census.wolves != 0) visit(caches.rosters.of(Kind::wolf), false);
        for_each_boid_type(
            world, [&](const UnitType& type, std::span<const Slot> slots) { visit(slots, type.local); });
    };

    for_each_flock([&](std::span<const Slot> slots, bool local) {
        const std::span<Vec3> steering = steering_of(world, slots);
        if (!is_steered(world, slots)) return std::fill(steering.begin(), steering.end(), Vec3(0));
        steer_by_neighbours(world, slots, local);
        if (local) return;
        const auto sum_groups = [&](std::span<const Slot> members, bool leaderless) {
            if (!leaderless) for_each_follower(world, members, [&](Unit& unit) { join_group(world, unit); });
        };
        caches.groups.clear();
        sum_groups(slots, false);
        // Only an appointed leader can have followers of other types too.
        if (std::any_of(caches.groups.begin(), caches.groups.end(),
                        [](const Group& group) { return group.missing != 0; })) {
            caches.groups.clear();
            for_each_flock(sum_groups);
        }
        Vec3* force = steering.data();
        for_each_follower(world, slots, [&](const Unit& unit) {
            if (unit.leader != 0) *force += steer_by_group(world, unit);
            ++force;
        });
    });
}

}  // namespace throng

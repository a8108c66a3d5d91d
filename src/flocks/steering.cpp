#include "flocks/steering.hpp"

#include <algorithm>

#include "flocks/flocker.hpp"

namespace throng {
namespace {

using Group = Steering::Group;

template <class Triple>
Vec3 as_floats(const Triple& quanta) {
    return {dequantise(quanta[0]), dequantise(quanta[1]), dequantise(quanta[2])};
}

// Walkers steer on x and z.
Vec3 in_plane_of(UnitView unit, Vec3 v) { return unit.flies() ? v : lifted(flat(v)); }

// A block's radii and weights, which are looked up again only when its stats differ from the last block's.
class BlockSteerer {
public:
    BlockSteerer(const StatsPool& pool, const BoidGrid& grid, bool local) : pool_(pool), grid_(grid) {
        block_.local = local;
    }

    // Returns the size of the block.
    uint32_t steer(uint32_t first, uint32_t end, std::span<Vec3> forces) {
        block_.first = first;
        block_.size = grid_.block_size(first, end);
        const StatsRow* rows = grid_.stats_rows_from(first);
        uint32_t differ = 0;
        for (uint32_t lane = 0; lane < most_lanes; ++lane) differ |= rows[lane] ^ rows_[lane];
        if (differ != 0) look_up(rows);
        for (uint32_t lane = 0; lane < block_.size; ++lane) prefetch(&forces[grid_.index_at(first + lane)]);
        BoidForces found;
        grid_.steer(block_, found);
        for (uint32_t lane = 0; lane < block_.size; ++lane)
            forces[grid_.index_at(first + lane)] = {found.of[0][lane], found.of[1][lane], found.of[2][lane]};
        return block_.size;
    }

private:
    void look_up(const StatsRow* rows) {
        block_.reach = 0;
        for (uint32_t lane = 0; lane < most_lanes; ++lane) {
            rows_[lane] = rows[lesser(lane, block_.size - 1)];
            const Stats& stats = pool_[rows_[lane]].stats;
            block_.cohesion_squared[lane] = squared(stats.cohesion_radius);
            block_.separation_squared[lane] = squared(stats.separation_radius);
            block_.weights[0][lane] = stats.separation_weight;
            block_.weights[1][lane] = stats.cohesion_weight;
            block_.weights[2][lane] = stats.alignment_weight;
            block_.reach = greater(
                block_.reach, greater(stats.separation_radius, block_.local ? stats.cohesion_radius : 0));
        }
    }

    const StatsPool& pool_;
    const BoidGrid& grid_;
    BoidBlock block_{};
    std::array<StatsRow, most_lanes> rows_{};
};

// Vsep, and for a local neighbourhood Vcoh and Vali too.
void steer_by_neighbours(const World& world, std::span<const Slot> roster, bool local, Steering& steering) {
    const UnitView first_unit(world, roster[0]);
    const Stats& usual = first_unit.type().stats;
    const float radius = greater(usual.separation_radius, local ? usual.cohesion_radius : 0);
    const bool flies = first_unit.flies();
    steering.grid.build(world.host.tasks, roster.size(), radius, [=, &world](size_t place, Boid& boid) {
        const UnitView unit(world, roster[place]);
        boid.position = unit.position();
        boid.id = unit.id();
        boid.velocity = unit.motion().velocity;
        boid.stats_row = unit.status().stats;
        if (!flies) boid.position.y = boid.velocity.y = 0;
    });
    const std::span<Vec3> forces = part_for(world, roster, steering.forces);
    parallel_for(world.host.tasks, roster.size(), [&](size_t begin, size_t end, size_t /*part*/) {
        BlockSteerer steerer(world.derived.stats, steering.grid, local);
        for (auto first = static_cast<uint32_t>(begin); first < end;)
            first += steerer.steer(first, static_cast<uint32_t>(end), forces);
    });
}

void add_to(Group& group, const Motion& motion) {
    ++group.size;
    --group.missing;
    for (int axis = 0; axis < 3; ++axis) {
        group.position[axis] += quantise(motion.position[axis]);
        group.velocity[axis] += quantise(motion.velocity[axis]);
    }
}

void sum_groups(const World& world, std::span<const Slot> roster, Steering& steering) {
    Array<Group>& groups = steering.groups;
    for_each_unit(world, roster, [&](UnitView unit) {
        if (unit.ties().leader == 0) return;
        const UnitView leader = unit.leader();
        uint32_t& row = steering.group_of[leader.slot()];
        if (row >= groups.size() || groups[row].leader != leader.slot()) {
            row = static_cast<uint32_t>(groups.size());
            groups.push_back({.leader = leader.slot(), .missing = leader.links().followers + 1});
            add_to(groups[row], leader.motion());
        }
        add_to(groups[row], unit.motion());
    });
}

// Vcoh and Vali.
Vec3 steer_by_group(UnitView unit, const Group& group) {
    THRONG_ASSERT((group.missing == 0 || unit.world().derived.sleepers != 0) &&
                  group.leader == unit.links().leader);
    const Stats& stats = unit.stats();
    std::array<int64_t, 3> offsets{};
    for (int axis = 0; axis < 3; ++axis)
        offsets[axis] = group.position[axis] - int64_t{group.size} * quantise(unit.position()[axis]);
    const Vec3 to_centre = in_plane_of(unit, as_floats(offsets) / static_cast<float>(group.size));
    const Vec3 cohesion =
        length_squared(to_centre) <= squared(stats.cohesion_radius) ? Vec3(0) : direction_of(to_centre);
    const Vec3 alignment = direction_of(in_plane_of(unit, as_floats(group.velocity)));
    return cohesion * stats.cohesion_weight + alignment * stats.alignment_weight;
}

// Calls visit(roster, local) for the wolves, and for each type of boid.
template <class Visit>
void for_each_flock(const World& world, const Visit& visit) {
    if (const std::span wolves = world.rosters().of(Kind::wolf); !wolves.empty()) visit(wolves, false);
    for_each_boid_type(
        world, [&](const UnitType& type, std::span<const Slot> roster) { visit(roster, type.local); });
}

void steer_by_groups(const World& world, std::span<const Slot> roster, Steering& steering) {
    steering.group_of.resize(world.units.size());
    steering.groups.clear();
    sum_groups(world, roster, steering);
    // Only an appointed leader can have followers of other types too.
    if (std::any_of(steering.groups.begin(), steering.groups.end(),
                    [](const Group& group) { return group.missing != 0; })) {
        steering.groups.clear();
        for_each_flock(world, [&](std::span<const Slot> others, bool local) {
            if (!local) sum_groups(world, others, steering);
        });
    }
    const std::span<Vec3> forces = part_for(world, roster, steering.forces);
    parallel_for(world.host.tasks, roster.size(), [&](size_t begin, size_t end, size_t /*part*/) {
        for (size_t place = begin; place < end; ++place) {
            const UnitView unit(world, roster[place]);
            if (unit.ties().leader != 0)
                forces[place] +=
                    steer_by_group(unit, steering.groups[steering.group_of[unit.links().leader]]);
        }
    });
}

// Herds and packs have no weights unless someone gave them some.
bool is_steered(const World& world, std::span<const Slot> roster) {
    const TypeHandle type = world.units.identity[roster[0]].type;
    const auto by_table = [&](const Tables& tables) { return has_weights(tables.types[type - 1].stats); };
    if (std::any_of(world.rules->table_sets.begin(), world.rules->table_sets.end(), by_table)) return true;
    const Kind kind = world.units.identity[roster[0]].kind;
    const std::span<const StatsPool::Row> rows = world.derived.stats.rows();
    const auto may_be_theirs = [&](const StatsPool::Row& row) {
        return row.users != 0 && row.kind == kind && has_weights(row.stats);
    };
    return std::any_of(rows.begin(), rows.end(), may_be_theirs) &&
           std::any_of(roster.begin(), roster.end(),
                       [&](Slot slot) { return has_weights(UnitView(world, slot).stats()); });
}

}  // namespace

void make_room_for_steering(Steering& steering, const Needs& needs) {
    const Census& census = needs.census;
    if (census.boids + census.wolves == 0) return;
    make_room(steering.forces, needs.slots);
    steering.grid.make_room(greater(census.boids, census.wolves));
    if (census.flockers() == 0) return;
    make_room(steering.groups, lesser(census.flockers(), census.units / 2));
    make_room(steering.group_of, needs.slots);
}

void measure_steering(const World& world, Steering& steering) {
    steering.forces.resize(world.rosters().slots.size());
    for_each_flock(world, [&](std::span<const Slot> roster, bool local) {
        const std::span<Vec3> forces = part_for(world, roster, steering.forces);
        if (!is_steered(world, roster)) return std::fill(forces.begin(), forces.end(), Vec3(0));
        steer_by_neighbours(world, roster, local, steering);
        if (!local) steer_by_groups(world, roster, steering);
    });
}

}  // namespace throng

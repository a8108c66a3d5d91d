#include "flocks/elections.hpp"

#include <bit>

#include "flocks/flocker.hpp"
#include "flocks/leaders.hpp"
#include "minds/orders.hpp"
#include "motion/ground.hpp"
#include "motion/sleep.hpp"
#include "world/body_grids.hpp"

namespace throng {
namespace {

using Candidate = Elections::Candidate;

// The leaders with room, hashed by where they stand. They are few, since two that are near have merged.
class LeaderIndex {
public:
    LeaderIndex(Elections& elections, size_t voters, float cell)
        : candidates_(elections.candidates),
          buckets_(elections.buckets),
          cells_per_unit_(1 / greater(cell, 1.0F)) {
        candidates_.clear();
        buckets_.assign(std::bit_ceil(voters), 0);
    }

    void add(UnitView unit, int32_t room) {
        uint32_t& first = bucket(cell_of(unit.position().x), cell_of(unit.position().z));
        candidates_.push_back({unit.position(), unit.slot(), breed_of(unit), room, first});
        first = static_cast<uint32_t>(candidates_.size());
    }

    // The lowest-id candidate within `radius` with room for `size`, and no wall or floor between. Candidates
    // are added in id order.
    Candidate* choose(UnitView unit, float radius, int32_t size) {
        const Vec3 here = unit.position();
        const uint32_t breed = breed_of(unit);
        Candidate* best = nullptr;
        const auto consider = [&](Candidate& candidate) {
            if (candidate.room < size || candidate.breed != breed) return;
            if (flock_distance_squared(unit, candidate.position) > radius * radius) return;
            if (!unit.flies() && !can_be_near(unit.world(), here, candidate.position, radius)) return;
            if (best != nullptr && best <= &candidate) return;
            if (is_in_line(unit, here, candidate.position) && is_in_line(unit, candidate.position, here))
                best = &candidate;
        };
        const float reach = radius * 1.001F + 0.1F;
        if (squared(2 * reach * cells_per_unit_ + 1) > static_cast<float>(candidates_.size())) {
            for (Candidate& candidate : candidates_) consider(candidate);
            return best;
        }
        for (int32_t z = cell_of(here.z - reach); z <= cell_of(here.z + reach); ++z) {
            for (int32_t x = cell_of(here.x - reach); x <= cell_of(here.x + reach); ++x)
                visit_bucket(bucket(x, z), consider);
        }
        return best;
    }

private:
    // Wolves of any personality run together, but not with their enemies or their prey.
    static uint32_t breed_of(UnitView unit) {
        if (unit.kind() != Kind::wolf) return 0;
        const uint32_t herd = unit.type().keeps_apart ? unit.identity().type : 0;
        return herd << 8U | static_cast<uint32_t>(unit.team());
    }

    [[nodiscard]] int32_t cell_of(float coordinate) const {
        return static_cast<int32_t>(coordinate * cells_per_unit_);
    }

    uint32_t& bucket(int32_t x, int32_t z) {
        const uint32_t hash = static_cast<uint32_t>(x) * 0x9e3779b1U + static_cast<uint32_t>(z) * 0x85ebca6bU;
        return buckets_[(hash ^ (hash >> 15U)) & (buckets_.size() - 1)];
    }

    // Unlinks those that have filled.
    template <class Visit>
    void visit_bucket(uint32_t& first, const Visit& visit) {
        for (uint32_t* link = &first; *link != 0;) {
            Candidate& candidate = candidates_[*link - 1];
            if (candidate.room == 0) {
                *link = candidate.next;
            } else {
                visit(candidate);
                link = &candidate.next;
            }
        }
    }

    Array<Candidate>& candidates_;
    Array<uint32_t>& buckets_;
    float cells_per_unit_;
};

// A loner is a group of one, so joining and merging are the same step. True if a group merged.
bool elect(World& world, std::span<const Slot> voters, Elections& elections) {
    LeaderIndex leaders(elections, voters.size(), UnitView(world, voters[0]).stats().search_radius);
    bool merged = false;
    for_each_unit(world, voters, [&](Unit unit) {
        if (unit.ties().leader != 0 || !flocks(unit)) return;
        const Stats& stats = unit.stats();
        const auto size = static_cast<int32_t>(unit.links().followers) + 1;
        const bool may_join = elections.has_appointees[unit.slot()] == 0 && !is_bound_by_order(unit);
        if (Candidate* chosen = may_join ? leaders.choose(unit, stats.search_radius, size) : nullptr) {
            chosen->room -= size;
            merged |= size > 1;
            set_leader(unit, {world, chosen->slot}, false);
        } else if (size < stats.max_group_size) {
            leaders.add(unit, stats.max_group_size - size);
        }
    });
    return merged;
}

template <class Visit>
void for_each_electorate(const World& world, Visit visit) {
    if (const std::span wolves = world.rosters().of(Kind::wolf); !wolves.empty()) visit(wolves);
    for_each_boid_type(world, [&](const UnitType& type, std::span<const Slot> roster) {
        if (!type.local) visit(roster);
    });
}

// A sleeper has no vote, but stays with its group.
template <class Visit>
void for_each_voter(World& world, Visit visit) {
    for_each_sleeper(world, visit);
    for_each_electorate(world, [&](std::span<const Slot> voters) { for_each_unit(world, voters, visit); });
}

}  // namespace

void make_room_for_elections(Elections& elections, const Needs& needs) {
    const size_t voters = needs.census.flockers();
    if (voters == 0) return;
    make_room(elections.candidates, voters);
    make_room(elections.buckets, std::bit_ceil(voters));
    make_room(elections.has_appointees, needs.slots);
}

void hold_elections(World& world, Elections& elections) {
    if ((world.tick - 1) % world.rules->period(world.rules->flocking.election_every) != 0) return;

    elections.has_appointees.assign(world.units.size(), 0);
    for_each_voter(world, [&](UnitView unit) {
        if (unit.ties().appointed && unit.ties().leader != 0)
            elections.has_appointees[unit.links().leader] = 1;
    });

    bool merged = false;
    for_each_electorate(world,
                        [&](std::span<const Slot> voters) { merged |= elect(world, voters, elections); });
    if (!merged) return;
    for_each_voter(world, [](Unit unit) {
        if (unit.ties().leader != 0 && unit.leader().ties().leader != 0)
            set_leader(unit, unit.leader().leader(), false);
    });
}

}  // namespace throng

#include "flocks/elections.hpp"

#include <bit>

#include "flocks/flocker.hpp"
#include "world/leaders.hpp"
#include "world/surroundings.hpp"

namespace throng {
namespace {

// Unit::group during an election.
constexpr uint32_t free_to_merge = 0;
constexpr uint32_t has_appointed_followers = 1;

// The leaders with room, hashed by where they stand. They are few, since two that are near have merged.
class Ballot {
public:
    Ballot(World& world, size_t voters, float cell)
        : world_(world),
          candidates_(world.caches.candidates),
          buckets_(world.caches.candidate_buckets),
          cells_per_unit_(1 / greater(cell, 1.0F)) {
        candidates_.clear();
        buckets_.assign(std::bit_ceil(voters), 0);
    }

    void stand(const Unit& unit, int32_t room) {
        uint32_t& first = bucket(cell_of(unit.position.x), cell_of(unit.position.z));
        candidates_.push_back({unit.position, slot_of(world_, unit), breed_of(unit), room, first});
        first = static_cast<uint32_t>(candidates_.size());
    }

    // The lowest-id candidate within `radius` with room for `size`. Candidates stand in id order.
    Candidate* choose(const Unit& unit, float radius, int32_t size) {
        Candidate* best = nullptr;
        const auto consider = [&](Candidate& candidate) {
            if (candidate.room < size || candidate.breed != breed_of(unit)) return;
            if (flock_distance_squared(unit, candidate.position) > radius * radius) return;
            if (!unit.flies && !are_level(world_, unit.position, candidate.position)) return;
            if (best == nullptr || &candidate < best) best = &candidate;
        };
        const float reach = radius * 1.001F + 0.1F;
        if (squared(2 * reach * cells_per_unit_ + 1) > static_cast<float>(candidates_.size())) {
            for (Candidate& candidate : candidates_) consider(candidate);
            return best;
        }
        for (int32_t z = cell_of(unit.position.z - reach); z <= cell_of(unit.position.z + reach); ++z) {
            for (int32_t x = cell_of(unit.position.x - reach); x <= cell_of(unit.position.x + reach); ++x) {
                visit_bucket(bucket(x, z), consider);
            }
        }
        return best;
    }

private:
    // Wolves of any personality run together, but not with their enemies.
    static uint32_t breed_of(const Unit& unit) {
        return unit.kind == Kind::wolf ? static_cast<uint32_t>(unit.team) : 0;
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

    World& world_;
    Array<Candidate>& candidates_;
    Array<uint32_t>& buckets_;
    float cells_per_unit_;
};

// A loner is a group of one, so joining and merging are the same step. True if a group merged.
bool elect(World& world, std::span<const Slot> voters) {
    Ballot ballot(world, voters.size(), stats_of(world, world.units[voters[0]]).search_radius);
    bool merged = false;
    for_each_unit(world, voters, [&](Unit& unit) {
        if (unit.leader != 0 || !flocks(world, unit)) return;
        const Stats& stats = stats_of(world, unit);
        const auto size = static_cast<int32_t>(unit.followers) + 1;
        Candidate* chosen =
            unit.group == free_to_merge ? ballot.choose(unit, stats.search_radius, size) : nullptr;
        if (chosen != nullptr) {
            chosen->room -= size;
            merged |= size > 1;
            set_leader(world, unit, &world.units[chosen->slot], false);
        } else if (size < stats.max_group_size) {
            ballot.stand(unit, stats.max_group_size - size);
        }
    });
    return merged;
}

template <class Visit>
void for_each_electorate(World& world, Visit visit) {
    if (world.caches.census.wolves != 0) visit(world.caches.rosters.of(Kind::wolf));
    for_each_boid_type(world, [&](const UnitType& type, std::span<const Slot> slots) {
        if (!type.local) visit(slots);
    });
}

template <class Visit>
void for_each_voter(World& world, Visit visit) {
    for_each_electorate(world, [&](std::span<const Slot> voters) { for_each_unit(world, voters, visit); });
}

}  // namespace

void hold_elections(World& world) {
    if (world.caches.census.flockers() == 0) return;
    if ((world.tick - 1) % world.rules->period(world.rules->flocking.election_every) != 0) return;

    bool appointments = false;
    for_each_voter(world, [&](Unit& unit) {
        unit.group = free_to_merge;
        appointments |= unit.appointed;
    });
    if (appointments) {
        for_each_voter(world, [&](const Unit& unit) {
            if (unit.appointed && unit.leader != 0) leader_of(world, unit).group = has_appointed_followers;
        });
    }

    bool merged = false;
    for_each_electorate(world, [&](std::span<const Slot> voters) { merged |= elect(world, voters); });
    if (!merged) return;
    for_each_voter(world, [&](Unit& unit) {
        const Id above = unit.leader == 0 ? 0 : leader_of(world, unit).leader;
        if (above != 0) set_leader(world, unit, find_any(world, above), false);
    });
}

void set_leader(World& world, Unit& unit, Unit* leader, bool appointed) {
    const Id before = unit.leader;
    tie_to_leader(world, unit, leader);
    if (leader != nullptr) {
        unit.appointed = appointed;
        unit.approaching = !appointed;
        unit.order = Order::none;
        unit.goal = Vec3(0);
    } else if (before != 0) {
        // It keeps to the height, and if it has strayed to the place, at which it takes the lead.
        unit.following = false;
        unit.home.y = unit.position.y;
        const float home_radius = stats_of(world, unit).home_radius;
        if (ground_distance_squared(unit.position, unit.home) > squared(2 * home_radius))
            unit.home = unit.position;
    }
    if (unit.leader != before) emit(world, unit, {.type = EventType::leader, .other = unit.leader});
}

// The departed leader's `group` holds its heir's id.
void pass_on_lead(World& world, Unit& follower, Unit& departed) {
    if (departed.group == 0) {
        departed.group = follower.id;
        return set_leader(world, follower, nullptr, false);
    }
    set_leader(world, follower, find_any(world, departed.group), false);
}

}  // namespace throng

#include "record/seek_cost.hpp"

#include <array>

namespace throng {
namespace {

constexpr uint64_t longest_seek = 160'000'000;  // ns
// A world with fewer units is quick to play, whatever they do.
constexpr size_t least_units = 128;
// Keyframes are a tick apart for every so many units, at least. A unit takes 50 to 120 bytes of one, so they
// add under 30 KB a tick.
constexpr size_t units_per_tick_apart = 250;

// In ns a tick, with the hash. They were fitted to the benchmark `record_seek_among_wolves`.
constexpr uint64_t cost_of_unit = 110;
constexpr uint64_t cost_of_soft_body = 40;  // more
constexpr uint64_t cost_of_solid_body = 280;
constexpr uint64_t cost_of_solid_follower = 1100;  // more again, since a pack jostles all the time
constexpr uint64_t cost_of_pair = 45;              // of bodies that share a square

// Squares that lie far apart may be taken for one.
uint64_t pairs_sharing_a_square(const World& world) {
    constexpr float side = 8;
    std::array<uint32_t, 4096> counts{};
    uint64_t pairs = 0;
    for (const Slot slot : world.rosters().bodies) {
        const Vec3& position = world.units.motion[slot].position;
        const auto x = static_cast<uint32_t>(floored(position.x / side));
        const auto z = static_cast<uint32_t>(floored(position.z / side));
        pairs += counts[x % 64 * 64 + z % 64]++;
    }
    return pairs;
}

uint64_t cost_of_bodies(const World& world) {
    const Array<Slot>& bodies = world.rosters().bodies;
    if (world.rules->behaviour == 1) return bodies.size() * cost_of_soft_body;
    uint64_t cost = bodies.size() * cost_of_solid_body;
    for (const Slot slot : bodies) cost += world.units.ties[slot].leader == 0 ? 0 : cost_of_solid_follower;
    return cost;
}

}  // namespace

void SeekCost::add_tick(const World& world) {
    ++ticks_;
    const size_t units = world.census().units;
    if (units < least_units) return;
    nanoseconds_ +=
        units * cost_of_unit + cost_of_bodies(world) + pairs_sharing_a_square(world) * cost_of_pair;
}

bool SeekCost::calls_for_keyframe(const World& world) const {
    return nanoseconds_ >= longest_seek && ticks_ >= world.census().units / units_per_tick_apart;
}

}  // namespace throng

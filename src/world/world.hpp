// A world: its state, what is derived from that, and what the host has lent it. A world is plain arrays, and
// systems are free functions over them.
#pragma once

#include <array>

#include "base/tasks.hpp"
#include "neighbours/body_grid.hpp"
#include "world/derived.hpp"
#include "world/dormancy.hpp"
#include "world/events.hpp"
#include "world/scratch.hpp"
#include "world/state.hpp"

namespace throng {

// The parts of a tick that the profile tells apart.
enum class Phase : uint8_t { commands, spawns, elections, pushes, flocks, decisions, movement, hits, deaths };
inline constexpr size_t phase_count = 9;

// What the host lends a world. None of it can show in a result.
struct Host {
    Memory memory;
    Tasks tasks;
    uint64_t (*clock)(void* context) = nullptr;  // any rising count; null: no profile
    void* clock_context = nullptr;
    Simd simd = Simd::best;
    size_t event_limit = 0;  // 0: follows the size of the world
};

// Who is near whom on the ground. body_grids.hpp keeps it and reads it.
struct BodyGrids {
    // Each includes those before it.
    enum class Known : uint8_t { nothing, positions, enemies };

    BodyGrids(const Memory& memory, const Kernels& kernels)
        : small(memory, kernels), large(memory, kernels), bodies(memory), row_of(memory) {}

    // It changes whenever they are built again.
    [[nodiscard]] uint64_t builds() const { return small.builds() + large.builds(); }

    BodyGrid small;
    BodyGrid large;          // apart, so that one giant does not widen every search
    Array<Body> bodies;      // what the grids were built from
    Array<uint32_t> row_of;  // by slot: in the sightings of `small`
    Known known = Known::nothing;
};

struct World : WorldState {
    // An empty world at tick 0.
    World(std::shared_ptr<const Rules> shared_rules, const Host& lent);
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    [[nodiscard]] bool has_terrain() const { return derived.has_terrain; }
    [[nodiscard]] float tick_seconds() const { return derived.schedule.tick_seconds; }
    [[nodiscard]] float ticks_per_second() const { return derived.schedule.ticks_per_second; }
    [[nodiscard]] const Census& census() const { return derived.census; }
    [[nodiscard]] const Rosters& rosters() const { return derived.rosters; }

    // By rising slot, all the bodies but those that were dormant when that was last asked.
    [[nodiscard]] std::span<const Slot> wakeful_bodies() const {
        return dormancy.is_kept ? dormancy.wakeful.places() : rosters().bodies;
    }

    Derived derived;
    BodyGrids grids;    // derived too, but built when a tick needs them, and never copied
    Dormancy dormancy;  // likewise
    SharedScratch scratch;

    Host host;
    EventQueue events;
    std::array<uint64_t, phase_count> profile{};  // by the host's clock, since it was last reset
    bool torn = false;                            // a tick failed halfway; only restoring the world mends it
};

// After this, copy_state() from `source` allocates nothing, whatever `target` holds by then.
void make_room_to_copy_state(World& target, const World& source);

// Gives `target` the state of `source`, and what is derived from it. It allocates only if it has never held a
// world so large, and std::bad_alloc leaves it as it was.
void copy_state(World& target, const World& source);

}  // namespace throng

// What a world keeps in order to be quick, and the scratch space of a tick. None of it is state: it is
// neither saved nor hashed, and derive_all() may remake it between any two ticks.
#pragma once

#include "neighbours/body_grid.hpp"
#include "neighbours/boid_grid.hpp"
#include "paths/pathfinder.hpp"
#include "world/directory.hpp"
#include "world/world.hpp"

namespace throng {

// How many units there are, or will be. Dead heroes and ruins count.
struct Census {
    size_t units = 0;
    size_t heroes = 0;
    size_t wolves = 0;
    size_t boids = 0;
    size_t fliers = 0;  // boids in the air
    size_t loners = 0;  // boids with a local neighbourhood, which have no leader

    void count(const UnitType& type, ptrdiff_t change);
    [[nodiscard]] size_t fighters() const { return units - boids; }
    [[nodiscard]] size_t bodies() const { return units - fliers; }
    [[nodiscard]] size_t flockers() const { return wolves + boids - loners; }
};

// Lists of slots, each in id order.
struct Rosters {
    explicit Rosters(const Memory& memory)
        : slots(memory), starts(memory), bodies(memory), afflicted(memory) {}

    // Boids have a roster for each type. The others have one for each kind, and ruins none.
    static size_t of_boids(TypeHandle type) { return static_cast<size_t>(Kind::boid) + type; }
    [[nodiscard]] std::span<const Slot> between(size_t first, size_t end) const {
        return {slots.data() + starts[first], slots.data() + starts[end]};
    }
    [[nodiscard]] std::span<const Slot> of(Kind kind) const {
        const auto roster = static_cast<size_t>(kind);
        return between(roster, roster + 1);
    }
    [[nodiscard]] std::span<const Slot> boids(TypeHandle type) const {
        return between(of_boids(type), of_boids(type) + 1);
    }

    Array<Slot> slots;
    Array<uint32_t> starts;
    Array<Slot> bodies;     // alive and on the ground
    Array<Slot> afflicted;  // with effects
    bool stale = true;
};

// Who is near whom on the ground. See surroundings.hpp.
struct Surroundings {
    // Each includes those before it.
    enum class Known : uint8_t { nothing, positions, enemies };

    Surroundings(const Memory& memory, const Kernels& kernels)
        : small(memory, kernels), large(memory, kernels), bodies(memory), row_of(memory) {}

    BodyGrid small;
    BodyGrid large;  // apart, so that one giant does not widen every search
    Array<Body> bodies;
    Array<uint32_t> row_of;  // by slot: in the sightings of `small`
    Known known = Known::nothing;
};

struct Death {
    Slot victim = 0;
    const Blow* blow = nullptr;  // the killer's, in Caches::blows
};

struct Leap {
    Slot slot = 0;
    Id towards = 0;
    Vec3 spot{0};
};

// A leader and its followers, summed in quanta.
struct Group {
    Id leader = 0;
    int32_t size = 0;
    uint32_t missing = 0;  // members not yet summed
    std::array<int64_t, 3> position{};
    std::array<int64_t, 3> velocity{};
};

// A leader with room, during an election.
struct Candidate {
    Vec3 position{0};
    Slot slot = 0;
    uint32_t breed = 0;
    int32_t room = 0;
    uint32_t next = 0;  // in its bucket, plus one
};

struct FoundPath {
    size_t corners = 0;  // 0 where its unit no longer wants one
    PathEnd end = PathEnd::goal;
};

// See motion/path_requests.hpp.
struct Routing {
    explicit Routing(const Memory& memory) : pathfinder(memory), found(memory), corners(memory) {}

    Pathfinder pathfinder;
    std::shared_ptr<const Rules> rules;  // whose terrain it knows
    Array<FoundPath> found;              // for the oldest requests
    Array<Vec2> corners;                 // of those, one path after another
};

// The sizes for which the last tick's room was made. While none is passed, that room is enough.
struct RoomMade {
    bool made = false;
    size_t projectiles = 0;
    size_t heap = 0;
    size_t sheets = 0;
    size_t afflicted = 0;
};

struct Caches {
    Caches(const Memory& memory, const Kernels& kernels);

    float ticks_per_second = 0;
    float tick_seconds = 0;
    size_t next_command = 0;  // in Rules::commands
    Tick next_wave = 0;
    std::array<Tick, team_count> think_period{};  // of bots
    bool restatted = false;      // some unit's stats have been other than its table's and its level's
    bool teams_changed = false;  // until pass_on_teams() has run
    RoomMade room;

    Census census;
    Directory directory;
    Rosters rosters;
    Surroundings surroundings;
    Routing routing;
    Array<Slot> flagged;   // `placed` or `jumped`
    Array<Slot> departed;  // dead, removed or abdicated, and perhaps still referred to

    Array<Id> chosen;   // the units of the command under way
    Array<Blow> blows;  // to land this tick; once they have, `amount` is what each did
    Array<Death> deaths;
    Array<Leap> leaps;
    Array<Slot> braced;

    BoidGrid boid_grid;
    Array<Vec3> steering;  // by place in Rosters::slots: F, in units a step
    Array<Group> groups;
    Array<Candidate> candidates;
    Array<uint32_t> candidate_buckets;
    Array<Slot> fronts;  // by lane and team: the foremost minion
};

// Gaps are found too.
inline Unit* find_any(World& world, Id id) {
    const Slot slot = world.caches.directory.slot_of(id);
    return slot == no_slot ? nullptr : &world.units[slot];
}

// Null for a unit that is gone, a dead hero or a ruin.
inline Unit* find_living(World& world, Id id) {
    Unit* unit = find_any(world, id);
    return unit != nullptr && is_alive(*unit) ? unit : nullptr;
}

// For a unit that has one.
inline Unit& leader_of(World& world, const Unit& unit) { return world.units[unit.leader_slot]; }

inline Slot slot_of(const World& world, const Unit& unit) {
    return static_cast<Slot>(&unit - world.units.data());
}

}  // namespace throng

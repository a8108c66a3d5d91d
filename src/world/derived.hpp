// What follows from a world's state, and is kept in order to be quick. It is neither saved nor hashed:
// derive_all() may remake it between any two ticks, and the validator checks it after every phase.
#pragma once

#include <optional>
#include <span>

#include "level/fixtures.hpp"
#include "neighbours/body.hpp"
#include "world/diplomacy.hpp"
#include "world/directory.hpp"
#include "world/stats_pool.hpp"

namespace throng {

// What a search can ask for. The low byte is a unit's own, and is in its Status.
using Marks = uint32_t;
namespace mark {
inline constexpr Marks body = 1;   // alive, awake and on the ground
inline constexpr Marks tower = 2;  // standing, sheltered or not
// The rest are only on units that can be targeted and hurt.
inline constexpr Marks prey = 4;      // a hero or a tamed wolf
inline constexpr Marks stray = 8;     // an ownerless monster
inline constexpr Marks fighter = 16;  // anything but a boid

// These are in no Status: they are what a fighter is to the unit that searches.
constexpr Marks of(Relation relation) { return 256U << static_cast<uint32_t>(relation); }
inline constexpr Marks neutral = of(Relation::neutral);
inline constexpr Marks ally = of(Relation::ally);
inline constexpr Marks enemy = of(Relation::enemy);
inline constexpr Marks relations = neutral | ally | enemy;
static_assert(relations >> first_badge_bit == 0);
}  // namespace mark

// What a unit is like just now. refresh_stats() works out all but `knocked` and `sheltered`.
struct Status {
    StatsRow stats = StatsPool::blank;
    float radius = 0;
    uint8_t marks = 0;
    Footing footing = Footing::free;
    bool alive = false;
    bool flies = false;
    bool knocked = false;  // Details::knocked_until is set
    bool no_move = false;
    bool no_attack = false;
    bool no_cast : 1 = false;  // an effect stuns or silences it
    bool untargetable : 1 = false;
    bool invulnerable : 1 = false;
    bool sheltered : 1 = false;  // a map's tower behind one that stands
    bool asleep : 1 = false;

    bool operator==(const Status&) const = default;
};

// Where a unit stands in the world's other lists.
struct Links {
    Slot leader = 0;             // 0 without one, so that it is always safe to prefetch
    uint32_t followers = 0;      // how many have it as their leader
    bool requests_path = false;  // it is in WorldState::path_requests

    bool operator==(const Links&) const = default;
};

// How many units there are, or may be. Dead heroes and ruins count.
struct Census {
    size_t units = 0;
    size_t heroes = 0;
    size_t towers = 0;
    size_t wolves = 0;
    size_t boids = 0;
    size_t fliers = 0;    // boids in the air
    size_t loners = 0;    // boids with a local neighbourhood, which have no leader
    size_t drifters = 0;  // fliers that decide nothing
    size_t hunters = 0;   // boids that fight
    size_t summons = 0;   // with an owner, but for wolves

    // For all but `summons`.
    void count(const UnitType& type, ptrdiff_t change);
    void count_summon(Kind kind, Id owner, ptrdiff_t change) {
        if (owner != 0 && kind != Kind::wolf) summons += static_cast<size_t>(change);
    }
    [[nodiscard]] size_t fighters() const { return units - boids + hunters; }
    [[nodiscard]] size_t bodies() const { return units - fliers; }
    [[nodiscard]] size_t flockers() const { return wolves + boids - loners; }

    bool operator==(const Census&) const = default;
};

// The lists of slots that the systems walk, each in id order.
struct Rosters {
    explicit Rosters(const Memory& memory)
        : slots(memory), starts(memory), bodies(memory), afflicted(memory) {}

    // Boids have a roster for each type. The others have one for each kind. Gaps, ruins, dead monsters
    // and sleepers are in Kind::none's.
    static size_t of_boids(TypeHandle type) { return static_cast<size_t>(Kind::boid) + type; }
    [[nodiscard]] std::span<const Slot> at(size_t roster) const {
        return {slots.data() + starts[roster], slots.data() + starts[roster + 1]};
    }
    [[nodiscard]] std::span<const Slot> of(Kind kind) const { return at(static_cast<size_t>(kind)); }
    [[nodiscard]] std::span<const Slot> boids(TypeHandle type) const { return at(of_boids(type)); }

    Array<Slot> slots;       // one roster after another
    Array<uint32_t> starts;  // by roster: its place in `slots`
    Array<Slot> bodies;      // alive, awake and on the ground
    Array<Slot> afflicted;   // awake, with effects
    bool stale = true;       // until refresh_rosters()
};

// What follows from the rules and the tick alone.
struct Schedule {
    float ticks_per_second = 0;
    float tick_seconds = 0;
    size_t next_command = 0;  // in Rules::commands
    Tick next_wave = 0;

    bool operator==(const Schedule&) const = default;
};

// A tower, as a barrier. posts.hpp keeps these.
struct TowerRow {
    Slot slot = 0;
    std::optional<Post> post;      // in Derived::towers
    std::optional<Post> reviewed;  // as paths last saw it: the same, between ticks

    bool operator==(const TowerRow&) const = default;
};

struct BodyRules;
struct TerrainRules;

struct Derived {
    explicit Derived(const Memory& memory)
        : diplomacy(memory),
          level_links(memory),
          towers(memory),
          tower_rows(memory),
          status(memory),
          links(memory),
          stats(memory),
          ids(memory),
          names(memory),
          rosters(memory),
          jumped(memory) {}

    // After this, `other` can be assigned without allocating.
    void make_room_for(const Derived& other);

    Schedule schedule;
    Diplomacy diplomacy;
    bool has_terrain = false;  // see is_any_terrain()
    const TerrainRules* terrain_rules = nullptr;
    const BodyRules* body_rules = nullptr;
    Fixtures<Link> level_links;       // those that stand
    Fixtures<Post> towers;            // those that paths go round
    Array<TowerRow> tower_rows;       // by rising slot
    bool may_posts_be_stale = false;  // a tower has changed since update_posts()
    Array<Status> status;             // by slot
    Array<Links> links;               // by slot
    StatsPool stats;
    Census census;
    size_t large_units = 0;  // with a radius over largest_small_radius
    size_t sleepers = 0;
    Tick first_return = 0;  // no monster comes back to its camp before this
    IdDirectory ids;
    NameDirectory names;
    Rosters rosters;
    Array<Slot> jumped;  // those with Motion::jumped
};

}  // namespace throng

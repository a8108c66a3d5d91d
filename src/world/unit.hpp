// A unit, and what heroes and wolves have besides. fields.hpp lists what is state; the fields marked
// "derived" follow from state, and those marked "scratch" mean nothing between ticks.
#pragma once

#include "base/heap.hpp"
#include "math/vec.hpp"
#include "neighbours/body.hpp"
#include "rules/stats.hpp"

namespace throng {

// A unit's place in World::units. It lasts until the world is next compacted, so it is never state.
using Slot = uint32_t;

// The numbers are permanent.
enum class State : uint8_t {
    idle,
    move,
    chase,
    attack,
    follow,
    returning,
    flee,
    sit,
    guard,
    anxious,
    wander,
    dead,
    destroyed,
};

// What a command, or a bot's last thought, told a unit to do.
enum class Order : uint8_t { none, move, attack, stop };

// What a search can ask for. The first five are only on units that can be targeted and hurt.
using Marks = uint8_t;
namespace mark {
inline constexpr Marks blue = 1;
inline constexpr Marks red = 2;
inline constexpr Marks prey = 4;         // a hero or a tamed wolf
inline constexpr Marks stray = 8;        // an ownerless monster
inline constexpr Marks fighter = 16;     // anything but a boid
inline constexpr Marks body = 32;        // alive and on the ground
inline constexpr Marks blue_tower = 64;  // standing, sheltered or not
inline constexpr Marks red_tower = 128;

constexpr Marks of(Team team) { return static_cast<Marks>(team); }
constexpr Marks enemies_of(Team team) { return of(rival_of(team)); }
constexpr Marks towers_of(Team team) { return static_cast<Marks>(of(team) * blue_tower); }
}  // namespace mark

struct ActiveEffect {
    EffectHandle effect = 0;
    Id source = 0;
    Tick until = 0;    // the first tick without it
    Tick heal_at = 0;  // 0 if it does not heal
    Milli shield = 0;  // what is left
};

// How a ground unit is getting round the terrain. It is blank while the unit walks straight.
struct Way {
    Vec2 goal{0};              // of the path that it has, or wants
    List<Vec2> corners;        // the next one last
    bool lost = false;         // it wants a new path
    bool falls_short = false;  // the path ends at the nearest point to the goal
    bool waiting = false;      // it has got there
    bool queued = false;       // derived: it is in World::path_requests
    bool followed = false;     // scratch: the unit has walked towards a goal this tick
};

// Attack times count in parts of a tick, so that the fraction carries over.
inline constexpr int64_t parts_per_tick = 65536;

// The fields that a large flock reads each tick come first, to share cache lines.
struct alignas(64) Unit {
    Vec3 position{0};
    Id id = 0;
    Vec3 velocity{0};       // units a second
    uint32_t sheet = 0;     // derived: its stats, in World::sheets
    Vec3 heading{1, 0, 0};  // a unit vector
    Vec3 home{0};           // where a flocking unit started
    Kind kind = Kind::none;
    State state = State::idle;
    Order order = Order::none;
    bool placed = false;   // scratch: the host placed it this tick
    bool no_move = false;  // derived
    bool knocked = false;  // derived: knocked_until is set
    Team team = Team::none;
    Marks marks = 0;  // derived

    Vec2 walk{0};      // scratch: where it means to go, in units a second
    Vec2 push{0};      // scratch: how far others push it this tick, before the cap
    float radius = 0;  // derived
    Id target = 0;
    Milli hp = 0;
    int64_t ready_at = 0;  // in parts of a tick
    Tick strike_at = 0;    // when the swing under way lands; 0 for none
    Id leader = 0;
    Slot leader_slot = 0;  // derived; 0 without a leader
    LaneHandle lane = 0;
    uint16_t waypoint = 0;            // the next, counted from its own team's end
    Footing footing = Footing::free;  // derived
    bool no_attack = false;           // derived
    bool following = false;           // it has started to follow, and not yet stopped
    bool gone = false;                // a gap in the array until the world is compacted

    Vec3 goal{0};  // of a `move` order
    Id owner = 0;
    uint32_t role = 0;       // derived: its row in World::heroes or World::wolves
    uint32_t followers = 0;  // derived: how many have it as their leader
    uint32_t group = 0;      // scratch: its row in a phase's own table
    TypeHandle type = 0;
    bool abdicated = false;      // scratch: its followers are about to get a new leader
    bool appointed = false;      // a command chose its leader
    bool approaching = false;    // on its first approach to an elected leader
    bool jumped = false;         // it got here without walking, this tick
    bool flies = false;          // derived
    bool untargetable = false;   // derived
    bool invulnerable = false;   // derived
    bool sheltered = false;      // derived: a map's tower behind one that stands
    Vec3 knock{0};               // what is left of a knockback
    Tick knocked_until = 0;      // its last tick; 0 for none
    List<ActiveEffect> effects;  // by effect

    List<StatValue> overrides;  // by stat
    Text name;
    uint64_t tag = 0;
    Way way;
    bool braced = false;  // scratch: it may be touching a body that does not give way
    uint8_t stalled = 0;  // ticks for which others have held it up beside a wall
};

static_assert(sizeof(Unit) <= 256, "a million boids must fit in 400 MB");

// A placed unit holds its ground for the tick.
inline Footing footing_now(const Unit& unit) { return unit.placed ? Footing::fixed : unit.footing; }

inline bool is_alive(const Unit& unit) { return unit.state < State::dead; }

inline void end_knock(Unit& unit) {
    unit.knock = Vec3(0);
    unit.knocked_until = 0;
    unit.knocked = false;
}

struct Assist {
    Id hero = 0;
    Tick until = 0;  // the last tick on which it earns a share
};

struct Hero {
    Control control = Control::host;
    bool retreating = false;  // bots
    bool obeying = false;     // bots: its order came from a command
    int32_t level = 1;
    int64_t gold = 0;
    int64_t xp = 0;
    Tick respawn_at = 0;  // 0 while it lives, or where it cannot respawn
    // By team: until when that team's towers count it as attacking one of their heroes.
    Tick angered_blue_until = 0;
    Tick angered_red_until = 0;
    List<Assist> assists;  // who has hurt it, by id
};

enum class WolfOrder : uint8_t { follow, sit, guard };

struct Wolf {
    WolfOrder order = WolfOrder::follow;
    bool low = false;  // below its flee threshold when last weighed
    bool fleeing = false;
    bool returning = false;
    bool wary = false;  // it has given up a chase, and starts none that would end the same way
    bool inbred = false;
    uint8_t patrol_corner = 0;
    float scale = 1;
    Vec3 post{0};
    Vec3 chase_start{0};
    Vec3 pace_centre{0};
    Id last_attacker = 0;
    Id first_parent = 0;
    Id second_parent = 0;
    int32_t merits = 0;
    Tick mend_at = 0;       // 0 at full health
    Tick patrol_until = 0;  // when it gives up on this corner
    Tick pace_until = 0;
    Tick gift_at = 0;  // the earliest tick for its next gift
    Text treat;
    Text unknown_keys;
};

}  // namespace throng

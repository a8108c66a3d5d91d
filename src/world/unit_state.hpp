// The state of units. A unit is one row in each of a few arrays, which are split by who reads them. Every
// member of these rows is saved and hashed, so a new one needs a line in fields.hpp.
#pragma once

#include "base/heap.hpp"
#include "math/vec.hpp"
#include "paths/path.hpp"
#include "rules/minds.hpp"
#include "rules/stats.hpp"

namespace throng {

// A unit's row in the arrays. Slots rise with ids, and last until the world is next compacted.
using Slot = uint32_t;
inline constexpr Slot no_slot = UINT32_MAX;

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
    // These are only reported. No Mind holds one.
    link,
    asleep,
    cast,
    dash,
};

// What a command, or a bot's last thought, told a unit to do. The numbers are permanent.
enum class Order : uint8_t { none, move, attack, stop, hold };

struct Identity {
    Id id = 0;
    TypeHandle type = 0;
    Kind kind = Kind::none;
    Team team = Team::none;
};

struct Motion {
    Vec3 position{0};
    Vec3 velocity{0};       // units a second
    Vec3 heading{1, 0, 0};  // a unit vector
    bool jumped = false;    // it got here without walking, this tick
    uint8_t stalled = 0;    // behaviour 1: ticks for which others have held it up beside a wall
    bool falling = false;
    bool walled_in = false;  // it has been built on, and had no room on its own side
};

inline constexpr float most_swerve = 2;

// How a walker is getting on among other bodies. Only moving writes it, so any unit may read it as it
// decides. All but the rally, `strain`, `crushed` and `shaken` is blank while it does not walk.
struct Crowding {
    Vec2 rally{0};           // the goal of the `move` that it is on, or has ended
    Vec2 anchor{0};          // where it last got on
    Vec2 via{0};             // the next corner of its thread,
    Vec2 beyond{0};          // and its end
    Vec2 strain{0};          // the step that it was pushed to take when it came to rest against others
    float swerve = 0;        // how far it bears right for each unit that it goes ahead, within most_swerve
    uint16_t held_up = 0;    // ticks for which bodies have kept it from getting on
    uint16_t stalled = 0;    // ticks for which it has stayed near its anchor, among bodies
    uint16_t crushed = 0;    // ticks for which it has been deep in a friend that does not give way
    uint16_t shaken = 0;     // ticks until it has got over being turned to and fro
    uint16_t detoured = 0;   // ticks for which it has gone round standing bodies
    bool rallies = false;    // it has a rally
    bool goes_on = false;    // from there, to an order in its queue
    bool walks = false;      // it meant to on the last tick
    bool jostled = false;    // bodies changed its last step
    bool presses = false;    // a body at rest was in its way
    bool detours = false;    // it is going round standing bodies,
    bool goes_left = false;  // on this side
    bool threads = false;    // it follows a way that it has searched for between bodies
    bool waits = false;      // for room at its target
    bool slips = false;      // through friends
};

// Whether no other body has lately had any hold on it, but to brush it or to make it swerve.
inline bool is_calm(const Crowding& crowding) {
    constexpr uint16_t brush = 8;  // ticks
    return (crowding.held_up | crowding.crushed | crowding.shaken | crowding.detoured) == 0 &&
           crowding.stalled <= brush &&
           !(crowding.jostled || crowding.presses || crowding.detours || crowding.threads || crowding.waits ||
             crowding.slips);
}

// Whether it is getting on, even if others hinder it.
inline bool gets_on(const Crowding& crowding) {
    return (crowding.held_up | crowding.crushed | crowding.shaken) == 0 &&
           !(crowding.threads || crowding.waits || crowding.slips);
}

// What a unit remembers from one decision to the next. While it decides, no other unit may read this.
struct Mind {
    State state = State::idle;
    Order order = Order::none;
    bool following = false;    // it has started to follow, and not yet stopped
    bool approaching = false;  // on its first approach to an elected leader
    LaneHandle lane = 0;
    uint16_t waypoint = 0;  // the next, counted from its own team's end
    Tick strike_at = 0;     // when the swing under way lands; 0 for none
    Id target = 0;
    Vec3 goal{0};                        // of a `move` order
    Vec3 home{0};                        // where it started; in behaviour 1, only a unit that flocks has one
    int32_t lost_for = 0;                // ticks for which a pet has had no way to its owner
    uint8_t running = 0;                 // its place in its type's goals, from 1; 0 for none
    Activity activity = Activity::none;  // of that goal
    uint8_t rule = 0;                    // likewise, the rule in its type's targets that chose its target
    bool took_over = false;              // its goal took over from another
    Tick young_until = 0;                // the first tick on which its goal has run for goal_seconds
    Tick settled_at = 0;                 // when its changes of state no longer count: see minds/settling.hpp
};

// Whom a routine depends on. The numbers are permanent.
enum class Focus : uint8_t {
    none,
    victim,  // its target, in range
    quarry,  // its target, out of range
    leader,
    owner,
};

constexpr bool is_target(Focus focus) { return focus == Focus::victim || focus == Focus::quarry; }
constexpr bool is_master(Focus focus) { return focus == Focus::leader || focus == Focus::owner; }

// How a unit with a routine moves. The numbers are permanent.
enum class Gait : uint8_t {
    stands,
    steps,   // at its last velocity, as far as the terrain lets it
    glides,  // the same, over ground that it has found to be level and clear
    steers,  // by its wish, among other bodies that hinder it
};

inline constexpr Tick for_good = 2 * limits::tick;  // as Routine::until

// A decision that a unit keeps to for some ticks, in which it does not decide. It is blank for a
// unit that has none. goals/routines.hpp says when one begins and ends.
struct Routine {
    Tick until = 0;       // the first tick on which it decides again, at the latest
    Vec2 wish{0};         // the velocity that it decided on
    Id other = 0;         // its focus
    float nearest = 0;    // the squared distance to that must be more than this,
    float farthest = 0;   // and no more than this
    float sight = 0;      // within this, the nearest that it watches for must be its target, or nobody
    float leg = 0;        // how much farther than by `until` it means to go
    uint8_t watched = 0;  // a bit for each Scope that it looks out for
    Focus focus = Focus::none;
    Gait gait = Gait::stands;
    bool heeds_grudges = false;
};

struct ActiveEffect {
    EffectHandle effect = 0;
    uint16_t more_stacks = 0;  // beyond the first
    Id source = 0;
    Tick until = 0;      // the first tick without it; 0 if it lasts until it is removed
    Tick heal_at = 0;    // 0 if it does not heal
    Tick damage_at = 0;  // likewise
    Milli shield = 0;    // what is left

    [[nodiscard]] int32_t stacks() const { return 1 + more_stacks; }
    [[nodiscard]] bool is_over_by(Tick tick) const { return until != 0 && until <= tick; }
};

struct CounterValue {
    CounterHandle counter = 0;
    Team team = Team::none;  // for a team's
    Milli amount = 0;
};

struct Cooldown {
    AbilityHandle ability = 0;
    Tick until = 0;  // the first tick on which it can be cast again
};

// Attack times count in parts of a tick, so that the fraction carries over.
inline constexpr int64_t parts_per_tick = 65536;

struct Combat {
    Milli hp = 0;
    int64_t ready_at = 0;        // for its next swing, in parts of a tick
    List<ActiveEffect> effects;  // by effect
    List<StatValue> overrides;   // by stat
};

// No chain of owners is a cycle, and a leader has no leader.
struct Ties {
    Id owner = 0;
    Id leader = 0;
    bool appointed = false;  // a command chose its leader
};

// How a unit is getting round the terrain. It is blank while the unit walks straight, and is as
// private as its Mind.
struct Way {
    Vec2 goal{0};              // of the path that it has, or wants
    float goal_height = 0;     // its y, on a level with floors
    List<Vec2> corners;        // behaviour 1's path: the next one last
    List<Bend> bends;          // the next one last
    uint32_t crossing = 0;     // ticks until it is over the link to its next bend; 0 if it is on none
    bool lost = false;         // it wants a new path
    bool falls_short = false;  // the path ends at the nearest point to the goal
    bool waiting = false;      // it has got there
    bool straight = false;     // it has no path, as the straight way to its goal was clear
    bool is_hard = false;      // the flight that it wants needs the long search
};

// How a unit is faring with its target, and whom it has given up on. It is as private as its Mind.
struct Pursuit {
    Vec3 vantage{0};          // a place to hit from, where it has no way to the target itself
    float detour = 0;         // how much farther from the target its path has led it
    int32_t blocked_for = 0;  // ticks for which it has had no way to hit
    Id left_alone = 0;
    // Once it has given up twice running: this near, it takes only those that it has a straight way to.
    float wary_range = 0;
    bool has_vantage = false;
    bool called_off = false;  // it leaves them alone even in range
    Tick left_until = 0;      // the first tick on which left_alone, wary_range and called_off no longer hold
    Tick calm_until = 0;      // before this, it leaves everyone alone
    Tick attack_until = 0;    // its state stays `attack` until then, so that it does not flicker
    Tick rests_until = 0;     // after a kill: the first tick on which it hunts again
};

// Where a unit is fleeing to, when it cannot go straight away. It is as private as its Mind.
struct Escape {
    Vec3 refuge{0};
    uint16_t tried = 0;  // a bit for each point of the compass towards which it has asked for a path
    bool has_refuge = false;
    bool is_cornered = false;
    Tick lapses_at = 0;  // all this is forgotten unless it flees on that tick
};

// A `move`, an `attack` or a `hold`, as a command gave it.
struct GivenOrder {
    Order order = Order::none;
    bool engages = false;
    Id target = 0;  // it may be gone
    Vec3 goal{0};
};

// What a unit keeps of its orders beside its Mind, and as privately.
struct Orders {
    List<GivenOrder> queue;  // the next one first
    bool engages = false;    // its `move` fights what it meets
    float drawn_off = 0;     // how far that has chased its foe without having it in range
};

// What the running goal remembers. It is as private as the unit's Mind.
struct Plan {
    Vec3 spot{0};            // that it wanders to
    Id other = 0;            // whom it flees or approaches; it may be gone
    bool under_way = false;  // to its spot or its home
    bool makes_do = false;   // it has no room at the target that it would choose
    Tick until = 0;          // the first tick after its walk, its pause, or its interest in another
};

// What a tick seldom reads.
struct Details {
    Text name;
    uint64_t tag = 0;
    Tick knocked_until = 0;  // the last tick of its knockback; 0 for none
    Vec3 knock{0};           // what is left of that
    float fallen = 0;        // how far, while it is falling
    float altitude = 0;      // above its lane, at which a minion flies or swims
    bool told_to_sleep = false;
    Tick asleep_since = 0;  // the tick at which its timers stand still; 0 while it is awake
    Tick returns_at = 0;    // when a dead monster respawns
    Orders orders;
    List<CounterValue> counters;  // each that its kind has, by counter
    List<Cooldown> cooldowns;     // by ability
};

struct Assist {
    Id hero = 0;
    Tick until = 0;  // the last tick on which it earns a share
};

struct Hero {
    Control control = Control::host;
    bool retreating = false;      // bots
    bool obeying = false;         // bots: its order came from a command
    bool takes_back_way = false;  // bots: it is withdrawing, and its path would have led it under fire
    int32_t level = 1;
    int64_t gold = 0;
    int64_t xp = 0;
    Tick respawn_at = 0;  // 0 while it lives, or where it cannot respawn
    // Behaviour 1, by team: until when that team's towers count it as attacking one of their heroes.
    Tick angered_blue_until = 0;
    Tick angered_red_until = 0;
    List<Assist> assists;  // who has hurt it, by id
};

// The numbers are permanent.
enum class WolfOrder : uint8_t { follow, sit, guard };

struct Wolf {
    WolfOrder order = WolfOrder::follow;
    bool low = false;  // below its flee threshold when last weighed
    bool fleeing = false;
    bool returning = false;
    bool wary = false;  // it has given up a chase, and starts none that would end the same way
    bool inbred = false;
    uint8_t patrol_corner = 0;
    uint8_t spellings = 0;  // as in WolfBirth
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

// How a slot is used. This alone is not saved: a file lists the units one after another, with no gaps.
struct Occupancy {
    uint32_t role = 0;  // its row in WorldState::heroes or WorldState::wolves
    bool gone = false;  // the unit has died or been removed, and left a gap
};

// By slot. Boids that drift leave the cold arrays blank, so while a world has no other use for those, each
// has one row that all its units share: see hold_cold_rows().
struct UnitArrays {
    explicit UnitArrays(const Memory& memory)
        : identity(memory),
          motion(memory),
          crowding(memory),
          routine(memory),
          mind(memory),
          combat(memory),
          ties(memory),
          way(memory),
          pursuit(memory),
          escape(memory),
          plan(memory),
          details(memory),
          occupancy(memory) {}

    // Gaps are counted.
    [[nodiscard]] Slot size() const { return static_cast<Slot>(identity.size()); }
    [[nodiscard]] bool has_cold_rows() const { return cold_mask != 0; }

    Array<Identity> identity;
    Array<Motion> motion;
    Array<Crowding> crowding;
    Array<Routine> routine;
    Array<Mind> mind;
    Array<Combat> combat;
    Array<Ties> ties;
    Array<Way> way;
    Array<Pursuit> pursuit;
    Array<Escape> escape;
    Array<Plan> plan;
    Array<Details> details;
    Array<Occupancy> occupancy;
    size_t cold_mask = 0;  // turns a slot into its row in a cold array: no bits, or all
};

// Each calls visit(array...) on some arrays, of one UnitArrays or of several side by side.
void for_each_cold_array(const auto& visit, auto&... units) {
    visit(units.crowding...);
    visit(units.routine...);
    visit(units.way...);
    visit(units.pursuit...);
    visit(units.escape...);
    visit(units.plan...);
    visit(units.details...);
}
void for_each_warm_array(const auto& visit, auto&... units) {
    visit(units.identity...);
    visit(units.motion...);
    visit(units.mind...);
    visit(units.combat...);
    visit(units.ties...);
    visit(units.occupancy...);
}
void for_each_unit_array(const auto& visit, auto&... units) {
    for_each_cold_array(visit, units...);
    for_each_warm_array(visit, units...);
}

}  // namespace throng

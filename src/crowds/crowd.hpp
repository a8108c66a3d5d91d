// Solid bodies. Once all have decided, each announces where it means to go, and the kernels find those that
// must mind others. All the rest are *free*, and simply go. One that must becomes a Mover, and a few passes
// turn what it wants into the step that it takes: see moving.cpp. A pass writes only a body's own rows, and
// reads of the others only what earlier passes wrote, so that it can run on any number of threads.
#pragma once

#include <array>

#include "crowds/bystanders.hpp"
#include "crowds/fence.hpp"
#include "neighbours/traffic.hpp"

namespace throng {

// How a body holds its ground this tick. Of two that overlap, the earlier here makes way.
enum class Posture : uint8_t {
    walking,
    idle,     // it steps aside for friends
    firm,     // it attacks, holds, sits or waits for room: friends walk round it, or slip through
    stunned,  // or rooted
    fixed,    // a tower, a unit with no speed, or one that the host has placed
    absent,   // falling, or on a link: it touches nobody
};

// A body's place in the crowd's arrays: its place in the small grid, or after all those, in the large.
using MoverIndex = uint32_t;

// Why a body must mind others this tick. Each is one bit.
enum class Heed : uint8_t {
    none = 0,
    hindered = 1U << 0U,  // by what has happened to it lately
    meets = 1U << 1U,     // another body
    looks = 1U << 2U,     // and sees one in its way
};

constexpr Heed operator|(Heed a, Heed b) {
    return static_cast<Heed>(static_cast<uint8_t>(a) | static_cast<uint8_t>(b));
}
constexpr bool includes(Heed heeds, Heed one) { return (heeds | one) == heeds; }

// What others may ask of a body that is free, beside what the grid and the traffic hold.
struct Announcement {
    float mass = 0;
    float leg = 0;
    Id target = 0;
    Posture posture = Posture::idle;
    Team team = Team::none;
    bool is_predator = false;
};

inline constexpr float outlook = 3;  // how far along its path a walker shows where it is going

inline constexpr size_t jostling_rounds = 3;

// A body as others see it. Velocities are in units a second.
struct Mover {
    float radius = 0;
    Vec2 place{0};
    float y = 0;
    Posture posture = Posture::idle;
    Team team = Team::none;
    bool is_resting = false;  // it has no wish, or gets nowhere with it
    bool is_crushed = false;  // it cannot get out of a friend, so those round it give way
    bool is_predator = false;
    bool is_knocked = false;
    bool pauses = false;    // it is idle only until its path comes
    bool is_aloft = false;  // it flies or swims
    bool slips = false;
    bool is_free = false;  // it meets nobody, and will go just as its course says
    Id id = 0;
    Id target = 0;
    Slot slot = 0;
    float mass = 0;
    float stride = 0;             // the farthest that it can go this tick, unless it is free
    float leg = 0;                // how far it means to go in the direction of its wish
    Vec2 wish{0};                 // the velocity that it decided on, or that a knockback or the host gives it
    Vec2 course{0};               // that, turned to miss others
    Vec2 onward{0};               // to the point that is `outlook` along its path, divided by that
    Vec2 velocity{0};             // on the last tick; for one that is free, the one that it announced
    std::array<Vec2, 2> steps{};  // each round of jostling reads one, and writes the other

    [[nodiscard]] Vec2 last_step() const { return steps[jostling_rounds % 2]; }
};

// By its own decision. One that waits for room counts.
inline bool walks(const Mover& mover) {
    return mover.posture <= Posture::firm && !mover.is_knocked && !is_zero(mover.wish);
}

inline constexpr size_t most_jostlers = 6;

// What is close to one mover.
struct Surrounds {
    Fence fence;
    std::array<const Mover*, most_jostlers> jostlers{};  // the nearest of those with whom it shares pushes
    uint8_t jostler_count = 0;
    bool is_crushed = false;     // it is deep in a friend, and one of them stands firm
    bool meets_stunned = false;  // one that cannot move for now is just ahead
    bool was_turned = false;     // it has a leash, and has moved other than as it wished
    bool meets_rest = false;     // a body at rest is just ahead
};

struct Crowd {
    Crowd(const Memory& memory, const Kernels& kernels)
        : heeds(memory),
          heedful(memory),
          movers(memory),
          is_made(memory),
          surrounds(memory),
          jostled(memory),
          turned(memory),
          traffic(memory, kernels),
          announcements(memory),
          index_of(memory),
          gaits(memory) {}

    THRONG_INLINE void prefetch_announcement(Slot slot) const {
        prefetch(&announcements[index_of[slot]]);
        traffic.prefetch_at(index_of[slot]);
    }

    Array<Heed> heeds;
    FlagList heedful;            // those with any
    Array<Mover> movers;         // read one through mover_at()
    Array<uint8_t> is_made;      // of each mover, this tick
    Array<Surrounds> surrounds;  // beside `heedful`
    Array<uint32_t> jostled;     // the places in that of those who have jostlers
    Array<Slot> turned;          // those with Surrounds::was_turned

    // These last for as long as bodies keep their places in the grids.
    Traffic traffic;  // of the small ones
    Array<Announcement> announcements;
    Array<MoverIndex> index_of;  // by slot
    Array<Gait> gaits;           // by slot: that of the routine which it last announced
    uint64_t grid_builds = 0;
};

// From its announcement.
void make_free_mover(const World& world, Crowd& crowd, MoverIndex index);

// Few free bodies are ever looked at, so each becomes a Mover only then. Passes on several threads make all
// first.
THRONG_INLINE const Mover& mover_at(const World& world, Crowd& crowd, MoverIndex index) {
    if (crowd.is_made[index] == 0) make_free_mover(world, crowd, index);
    return crowd.movers[index];
}

// How far ahead a walker looks for a body that stands in its way.
inline float notice_distance(float speed, float radius) {
    constexpr float notice_seconds = 0.6F;
    return speed * notice_seconds + 2 * radius;
}

// A walker among others looks ahead once in so many ticks, which is a power of two. One whose way was clear
// looks half as often.
inline Tick ticks_between_looks(const Rules& rules) {
    return static_cast<Tick>(std::bit_floor(static_cast<uint32_t>(rules.tick_rate + 3) / 7));  // up to 0.14 s
}

// What two bodies are to each other.
enum class Meeting : uint8_t {
    none,     // they pass through, or one over the other
    jostle,   // they push each other
    blocked,  // neither moves the other
};

// A unit and its target are foes for as long as that lasts, whatever their teams.
THRONG_INLINE bool are_foes(const World& world, const Mover& a, const Mover& b) {
    if (a.target == b.id || b.target == a.id) return true;
    return a.is_predator || b.is_predator ? are_standing_foes({world, a.slot}, {world, b.slot})
                                          : relation_between(world, a.team, b.team) == Relation::enemy;
}

THRONG_INLINE bool can_touch(const World& world, const Mover& a, const Mover& b) {
    return magnitude(a.y - b.y) <= contact_reach(world) ||
           share_a_slope(UnitView(world, a.slot), UnitView(world, b.slot));
}

// Whether a friend is in the way and not merely ahead in a queue.
THRONG_INLINE bool is_against(const Mover& walker, const Mover& other) {
    if (other.posture == Posture::walking)
        return dot(walker.onward, other.onward) < 0 || (walker.slips && walker.is_aloft);
    return other.posture <= Posture::firm;
}

// It is the same both ways round.
THRONG_INLINE Meeting meeting_of(const World& world, const Mover& a, const Mover& b) {
    const Posture firmer = greater(a.posture, b.posture);
    if (firmer == Posture::absent || !can_touch(world, a, b)) return Meeting::none;
    if (firmer > Posture::firm || a.is_knocked || b.is_knocked || are_foes(world, a, b))
        return Meeting::blocked;
    if ((a.slips && is_against(a, b)) || (b.slips && is_against(b, a))) return Meeting::none;
    // A slip is not undone halfway.
    if ((a.slips || b.slips) && length_squared(a.place - b.place) < squared(0.75F * (a.radius + b.radius)))
        return Meeting::none;
    return firmer == Posture::firm && !a.is_crushed && !b.is_crushed ? Meeting::blocked : Meeting::jostle;
}

// The part of the way that `own` gives, of what the two must give between them.
THRONG_INLINE float share_by_mass(const Mover& own, const Mover& other) {
    return other.mass / (own.mass + other.mass);
}

// The point so far along a walker's path, or its end.
inline Vec2 point_along_way(UnitView unit, const Mover& walker, float distance) {
    const std::span<const Bend> bends = unit.world().heap.view(unit.way().bends);
    Vec2 at = walker.place;
    if (bends.size() < 2) return at + direction_of(walker.wish) * lesser(distance, walker.leg);
    for (auto bend = bends.rbegin(); bend != bends.rend() && bend->link_seconds == 0 && distance > 0;
         ++bend) {
        const Vec2 leg = flat(bend->position) - at;
        at += limited(leg, distance);
        distance -= length_of(leg);
    }
    return at;
}

// One mover, during a pass.
struct Crowded {
    Crowded(World& in_world, Crowd& in_crowd, MoverIndex at, Surrounds& its_surrounds)
        : world(in_world),
          crowd(in_crowd),
          index(at),
          own(in_crowd.movers[at]),
          near(its_surrounds),
          unit(in_world, own.slot) {}

    // The same, were the mover otherwise.
    Crowded(const Crowded& real, const Mover& supposed)
        : world(real.world),
          crowd(real.crowd),
          index(real.index),
          own(supposed),
          near(real.near),
          unit(real.unit) {}

    // Calls visit(mover) for each other whose edge is within `reach` of the centre, and for a few that are
    // farther. The order must not matter.
    template <class Visit>
    THRONG_INLINE void for_each_near(Vec2 centre, float reach, const Visit& visit) const {
        const BodyGrids& grids = body_grids(world);
        MoverIndex first = 0;
        for (const BodyGrid* grid : {&grids.small, &grids.large}) {
            grid->for_each_near(centre, reach, mark::body, [&](uint32_t place) THRONG_INLINE_LAMBDA {
                if (first + place != index) visit(mover_at(world, crowd, first + place));
            });
            first += static_cast<MoverIndex>(grid->size());
        }
    }

    [[nodiscard]] Tick period(double seconds) const { return world.rules->period(seconds); }

    const World& world;
    Crowd& crowd;
    MoverIndex index;
    const Mover& own;
    Surrounds& near;
    Unit unit;
};

}  // namespace throng

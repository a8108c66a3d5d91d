// What the phases of one tick tell each other about units. All of it is blank between ticks, so it is never
// saved, copied or compacted. What only one system uses is in that system's own scratch.
#pragma once

#include <bitset>

#include "base/flag_list.hpp"
#include "world/child_lists.hpp"
#include "world/root_finder.hpp"

namespace throng {

// Where a unit with a body has decided to go. The movement phase carries it out.
struct Intent {
    Vec2 walk{0};                 // units a second
    Vec2 facing{0};               // a unit vector, or zero to keep its heading
    float leg = 0;                // how far it means to go that way; 0 if it has not said
    float climb = 0;              // units a second, for one that flies or swims
    uint32_t corners_passed = 0;  // of its Way, from the next one on
    Slot struck = 0;              // by Deed::land_swing
    Slot aimed_at = 0;            // by Deed::cast,
    AbilityHandle ability = 0;    // with this
    bool hunts_stranger = false;  // its target is on another team, or only one of the two is a predator
    bool follows_way = false;     // it has walked towards a goal, and so keeps its path
};

// What a unit has decided to do that reaches beyond its own mind. Each is one bit, and commit_deeds() carries
// out a unit's from the lowest up.
enum class Deed : uint16_t {
    none = 0,
    mend = 1U << 0U,
    take_fright = 1U << 1U,
    leave_leader = 1U << 2U,
    teleport = 1U << 3U,  // to its leader, or else to its owner
    land_swing = 1U << 4U,
    begin_swing = 1U << 5U,
    whine = 1U << 6U,
    give_gift = 1U << 7U,
    arrive = 1U << 8U,  // at the goal of a `move`
    end_lane = 1U << 9U,
    advance_queue = 1U << 10U,  // it has ended an order, and begun the next in its queue if any stands
    recover = 1U << 11U,        // on its way home
    cast = 1U << 12U,
};

constexpr Deed operator|(Deed a, Deed b) {
    return static_cast<Deed>(static_cast<uint16_t>(a) | static_cast<uint16_t>(b));
}
constexpr bool includes(Deed deeds, Deed one) { return (deeds | one) == deeds; }

// Deeds are scanned a word at a time, so their array is a whole number of words long.
inline constexpr Slot deeds_per_word = sizeof(uint64_t) / sizeof(Deed);

// What a solid body needs this tick.
enum class Stir : uint8_t {
    none,     // it carries on with its routine
    decided,  // it has decided, and unless it must mind others it will do just that
    minds,    // other bodies
};

// What holds a unit, or presses on it, this tick.
struct Contact {
    Vec2 push{0};         // behaviour 1: how far other bodies push it, before the cap
    bool braced = false;  // behaviour 1: it may be touching a body that does not give way
    bool placed = false;  // the host has placed it
    bool landed = false;  // it has ended a fall or a link
};

// The units that have died, been removed or given up their lead, and that others may still refer to.
struct Departures {
    explicit Departures(const Memory& memory) : slots(memory), is_listed(memory), heirs(memory) {}

    // False: the unit has not departed in this phase. True: look it up to find out.
    [[nodiscard]] bool may_include(Id id) const { return id != 0 && filter[id % filter.size()]; }

    Array<Slot> slots;
    Array<uint8_t> is_listed;  // by slot
    Array<Id> heirs;           // by slot, in a world with flockers: the follower that has taken its lead
    std::bitset<4096> filter;  // by id
    bool any = false;          // the filter has a bit set
};

// Who follows and who belongs to each unit. Only a tick whose commands need it builds it.
struct Dependants {
    explicit Dependants(const Memory& memory) : followers(memory), summons(memory) {}

    ChildLists followers;
    ChildLists summons;
    bool is_built = false;
};

// Each unit under its owner. Only a tick that asks about a long chain of owners builds it.
struct OwnerChains {
    explicit OwnerChains(const Memory& memory) : whole(memory), cut_above_heroes(memory) {}

    RootFinder whole;
    RootFinder cut_above_heroes;
    bool is_built = false;
};

// The units that have come, jumped or changed size, each once. It is kept only while behaviour 1's
// building needs it.
struct BodyLog {
    explicit BodyLog(const Memory& memory) : slots(memory), is_listed(memory) {}

    Array<Slot> slots;
    Array<uint8_t> is_listed;  // by slot
    bool is_kept = false;
};

struct SharedScratch {
    explicit SharedScratch(const Memory& memory)
        : intents(memory),
          deeds(memory),
          contacts(memory),
          stirs(memory),
          stirred(memory),
          placed(memory),
          departures(memory),
          dependants(memory),
          owner_chains(memory),
          turned(memory),
          body_log(memory) {}

    // By slot. A world in which no unit can have a way has no intents.
    Array<Intent> intents;
    Array<Deed> deeds;
    Array<Contact> contacts;
    Array<Stir> stirs;

    FlagList stirred;    // those that have decided, by rising slot
    Array<Slot> placed;  // those with Contact::placed
    Departures departures;
    Dependants dependants;
    OwnerChains owner_chains;
    Array<Slot> turned;  // on a new team, to which their summons have yet to follow them
    BodyLog body_log;
    Kind deciding = Kind::none;  // whose turn it is, for the assertions on who reads a Mind
};

}  // namespace throng

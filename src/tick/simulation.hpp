// A world, with the scratch space of every system that steps it.
#pragma once

#include "actions/performance.hpp"
#include "behaviour1/building.hpp"
#include "behaviour1/path_requests.hpp"
#include "behaviour1/pushing.hpp"
#include "combat/hits.hpp"
#include "crowds/crowd.hpp"
#include "flocks/elections.hpp"
#include "flocks/flight.hpp"
#include "goals/briefing.hpp"
#include "heroes/bots.hpp"
#include "level/alterations.hpp"
#include "motion/path_requests.hpp"
#include "motion/placing.hpp"
#include "tick/backup.hpp"
#include "tick/realignment.hpp"
#include "tick/starting_names.hpp"

namespace throng {

// The sizes for which room was last made. While none has changed or been passed, that room is enough for a
// tick with no commands, waves or new paths.
struct RoomMade {
    bool is_valid = false;
    uint64_t stats_changes = 0;
    size_t heap_bytes = 0;
    size_t projectiles = 0;
    Tick effects_end = 0;  // the first tick on which one does, and was not counted
    size_t grudges = 0;
};

struct Simulation : World {
    // An empty world at tick 0. populate() fills it from the rules, and load_snapshot() from a file.
    Simulation(std::shared_ptr<const Rules> shared_rules, const Host& lent)
        : World(std::move(shared_rules), lent),
          routing(lent.memory),
          footprint_routing(lent.memory),
          chosen(lent.memory),
          starting_names(lent.memory),
          realignment(lent.memory),
          building(lent.memory),
          alterations(lent.memory),
          elections(lent.memory),
          braced(lent.memory),
          crowd(lent.memory, kernels_for(lent.simd)),
          steering(lent.memory, kernels_for(lent.simd)),
          bots(lent.memory),
          briefing(lent.memory),
          fresh_grudges(lent.memory),
          flights(lent.memory),
          leaps(lent.memory),
          hits(lent.memory),
          acting(lent.memory),
          to_visit(lent.memory) {}

    bool prepares_paths = false;  // it was started or loaded. A mere copy may never be stepped.
    RoomMade room;
    Backup backup;
    Routing routing;
    behaviour1::Routing footprint_routing;
    Array<Slot> chosen;  // the units of the command under way
    StartingNames starting_names;
    Realignment realignment;
    behaviour1::BuildingScratch building;
    Alterations alterations;
    Elections elections;
    behaviour1::Braced braced;
    Crowd crowd;
    Steering steering;
    BotBriefing bots;
    Briefing briefing;
    Array<Grudge> fresh_grudges;
    FlightIntents flights;
    Leaps leaps;
    Hits hits;
    ActionScratch acting;
    Array<Slot> to_visit;  // the units that a pass over a few of them has listed, and is going through
};

}  // namespace throng

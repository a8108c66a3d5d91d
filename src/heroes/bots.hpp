// Heroes that play by themselves. A bot thinks a few times a second, and gives itself an order.
#pragma once

#include "heroes/tower_fire.hpp"
#include "world/needs.hpp"

namespace throng {

// What the bots of one tick share.
struct BotBriefing {
    explicit BotBriefing(const Memory& memory) : fronts(memory), manned(memory), guns(memory) {}

    std::array<Tick, limits::teams + 1> until_thought{};  // by set of tables, in ticks; 0 is now
    Array<Slot> fronts;      // by lane and team: the foremost minion. Only a tick with a thought finds them.
    Array<uint32_t> manned;  // the places in `fronts` that have a minion
    Guns guns;
};

void make_room_for_bots(BotBriefing& briefing, const Needs& needs);

// Before any hero decides.
void brief_bots(const World& world, BotBriefing& briefing);

// The middle one of its team's lanes, or else of those of its first ally that has any. 0 for none.
LaneHandle usual_lane(UnitView bot);

// Gives the bot its next order. It breaks off a windup only to retreat or to back off from a tower.
void think(Agent bot, const BotBriefing& briefing);

// The rest of a thought, for one that has just landed a swing or lost its target. This needs no fronts.
void choose_target_again(Agent bot, const BotBriefing& briefing);

}  // namespace throng

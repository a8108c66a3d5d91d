// Heroes that play by themselves. A bot thinks a few times a second, and gives itself an order.
#pragma once

#include "world/unit.hpp"

namespace throng {

// What the bots of one tick share.
struct BotBriefing {
    explicit BotBriefing(const Memory& memory) : fronts(memory) {}

    std::array<Tick, team_count> until_thought{};  // by team, in ticks; 0 is now
    Array<Slot> fronts;  // by lane and team: the foremost minion. Only a tick with a thought finds them.
};

void make_room_for_bots(BotBriefing& briefing, const Rules& rules);

// Before any hero decides.
void brief_bots(const World& world, BotBriefing& briefing);

// Gives the bot its next order.
void think(Agent bot, const BotBriefing& briefing);

}  // namespace throng

// Heroes that play by themselves. A bot thinks a few times a second, and gives itself an order.
#pragma once

#include "world/world.hpp"

namespace throng {

// What the bots of one tick share.
struct BotClock {
    explicit BotClock(const World& world);

    std::array<Tick, team_count> until_thought{};  // by team; 0 is now
    bool fronts_found = false;
};

void play_bot(World& world, Unit& bot, BotClock& clock);

}  // namespace throng

// Routines. Most decisions would come out the same for many ticks: a tower has nobody in range, a minion
// marches, an attacker waits for its next swing. So a unit that has made one keeps to it, and only checks
// what could change it. One that stands loses nothing by that. One that walks keeps its velocity, and so aims
// a little late.
//
// A routine ends when a check here fails, when other bodies or the terrain hinder the unit
// (crowds/stepping.cpp), or when anything from outside calls end_routine().
#pragma once

#include "goals/decision.hpp"
#include "heroes/bots.hpp"
#include "level/alterations.hpp"

namespace throng {

// For a body that has just decided. It is given a routine if its decision is of a sort that lasts.
void begin_routine(const Decision& decision, const BotBriefing& bots);

inline constexpr size_t most_checked_at_once = 256;

// For some units of one kind: ends each routine that no longer holds, writes the places of those who then
// have none, and counts them.
size_t list_deciders(World& world, std::span<const Slot> units, uint8_t* places);

// For one that has a routine: whether nothing in its state should have ended that. It reads nothing derived.
bool fits_its_routine(UnitView unit);

// Ends its routine if the level has changed near it, or has spoilt its path.
void review_routine(Unit unit, Alterations& alterations);

}  // namespace throng

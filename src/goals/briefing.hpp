// What units are told of others before any decides. Each part is found only if some type's rules ask for it.
#pragma once

#include "neighbours/grid.hpp"
#include "world/needs.hpp"
#include "world/unit.hpp"

namespace throng {

struct Briefing {
    explicit Briefing(const Memory& memory)
        : fliers(memory), flier_grid(memory), way_left(memory), incoming(memory) {}

    // For rules in which some type has `no_overkill`.
    void expect(UnitView victim, const Blow& blow);
    [[nodiscard]] bool is_doomed(UnitView unit) const { return incoming[unit.slot()] >= unit.combat().hp; }

    Array<Slot> fliers;  // the boids in the air that some filter searches for
    Grid flier_grid;     // of those, on x and z
    float widest_flier = 0;
    Array<float> way_left;  // by slot: to the end of its lane
    Array<Milli> incoming;  // by slot: what the shots and swings at it will take, less its shields
};

void make_room_for_briefing(Briefing& briefing, const Rules& rules, const Needs& needs);

// Before any unit decides.
void brief_minds(const World& world, Briefing& briefing);

}  // namespace throng

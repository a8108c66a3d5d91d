// F = separation_weight × Vsep + cohesion_weight × Vcoh + alignment_weight × Vali
#pragma once

#include "neighbours/boid_grid.hpp"
#include "world/needs.hpp"

namespace throng {

struct Steering {
    // A leader and its followers, summed in quanta.
    struct Group {
        Slot leader = 0;
        int32_t size = 0;
        uint32_t missing = 0;  // members not yet summed
        std::array<int64_t, 3> position{};
        std::array<int64_t, 3> velocity{};
    };

    Steering(const Memory& memory, const Kernels& kernels)
        : forces(memory), grid(memory, kernels), groups(memory), group_of(memory) {}

    Array<Vec3> forces;  // beside Rosters::slots: F, in units a step
    BoidGrid grid;
    Array<Group> groups;
    Array<uint32_t> group_of;  // by a leader's slot: its row in `groups`, if that row says so too
};

void make_room_for_steering(Steering& steering, const Needs& needs);

// Works out F for every boid and wild wolf, from where all are before anyone moves.
void measure_steering(const World& world, Steering& steering);

}  // namespace throng

// Who leads whom.
#pragma once

#include "world/needs.hpp"
#include "world/unit.hpp"

namespace throng {

struct Elections {
    // A leader with room in its group.
    struct Candidate {
        Vec3 position{0};
        Slot slot = 0;
        uint32_t breed = 0;
        int32_t room = 0;
        uint32_t next = 0;  // in its bucket, plus one
    };

    explicit Elections(const Memory& memory) : candidates(memory), buckets(memory), has_appointees(memory) {}

    Array<Candidate> candidates;
    Array<uint32_t> buckets;        // the first candidate in each, plus one
    Array<uint8_t> has_appointees;  // by slot: a command gave it a follower, so it joins no other group
};

void make_room_for_elections(Elections& elections, const Needs& needs);

// On the ticks when one is due: loners find leaders, and groups that fit merge.
void hold_elections(World& world, Elections& elections);

}  // namespace throng

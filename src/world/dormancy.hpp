// In a large world that is mostly at rest, a body whose routine only something near could end is *dormant*.
// No pass visits it. Instead, those who are not look for the dormant ones that could see them.
//
// This is derived, and changes no result. goals/waking.hpp keeps it.
#pragma once

#include "base/flag_list.hpp"
#include "world/unit_state.hpp"

namespace throng {

struct Dormancy {
    static constexpr float leeway = 1;  // by which a body may go farther in a tick than its velocity says

    explicit Dormancy(const Memory& memory) : is_wakeful(memory), wakeful(memory), of_roster(memory) {}

    void wake(Slot slot) {
        if (!is_kept) return;
        if (slot < is_wakeful.size()) {
            is_wakeful[slot] = 1;
        } else {
            is_kept = false;  // a unit has joined before room was made
        }
    }

    bool is_kept = false;  // otherwise nobody is dormant. Anything may clear it, at any time between passes.
    Array<uint8_t> is_wakeful;  // by slot
    FlagList wakeful;           // as last listed
    Array<Slot> of_roster;      // those of them whose turn it is

    // What may end the routine of some dormant body.
    Cases watched = 0;  // of Scope
    float sight = 0;
    float master_reach = 0;  // the farthest that one's leader or owner can be; 0 if none minds one
    bool heeds_grudges = false;
};

}  // namespace throng

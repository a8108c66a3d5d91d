// The blows of one tick, and the deaths that they cause.
#pragma once

#include "world/world.hpp"

namespace throng {

struct Death {
    Slot victim = 0;
    const Blow* blow = nullptr;  // the killer's, in Hits::blows
    Milli claim = 0;             // that blow's
};

struct Hits {
    explicit Hits(const Memory& memory) : blows(memory), claims(memory), deaths(memory) {}

    void clear() {
        blows.clear();
        claims.clear();
        deaths.clear();
    }

    Array<Blow> blows;         // to land this tick; once they have, `amount` is what each did
    Array<Milli> claims;       // beside those that have landed: what each counts for towards a kill
    Array<Death> deaths;       // by victim
    size_t earlier_shots = 0;  // how many projectiles were fired before this tick
};

}  // namespace throng

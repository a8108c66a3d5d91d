// Who is near whom, worked out apart from the world's own grids.
#pragma once

#include "crowds/bystanders.hpp"
#include "watch/round.hpp"

namespace throng::watch {

// Whether others can run into it just now.
inline bool has_body(const Watched& who) {
    return who.now.is_present && !who.unit.flies() && !who.now.falls && !who.now.is_on_link &&
           !who.before.dashes;
}

// Whether neither may pass through the other, or push it.
inline bool are_foes(UnitView unit, UnitView other) {
    return are_standing_foes(unit, other) || unit.mind().target == other.id() ||
           other.mind().target == unit.id();
}

class Bystanders {
public:
    explicit Bystanders(const Round& round);

    // For each body that has been within `reach` of the place on this tick, and for some others.
    void for_each_near(Vec3 place, float reach, FunctionRef<void(const Watched&)> visit) const;

private:
    struct Entry {
        int32_t strip = 0;  // along z
        float x = 0;
        const Watched* who = nullptr;

        bool operator<(const Entry& other) const {
            return strip != other.strip ? strip < other.strip : x < other.x;
        }
    };

    std::vector<Entry> small_;           // in order
    std::vector<const Watched*> large_;  // or fast
    float widest_ = 0;                   // of the small ones, with its step
};

}  // namespace throng::watch

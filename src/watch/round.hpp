// One look at a world: what the judges share. Each reads a unit's Track from the last tick, and writes its
// own part of this tick's.
#pragma once

#include <array>
#include <vector>

#include "tick/host_paths.hpp"
#include "watch/finding.hpp"

namespace throng::watch {

// The ticks of the last few times that something happened, oldest first. 0 is none.
template <size_t Count>
struct Tally {
    std::array<Tick, Count> ticks{};

    // True if that makes Count times within the period.
    bool add(Tick now, Tick period) {
        std::copy(ticks.begin() + 1, ticks.end(), ticks.begin());
        ticks.back() = now;
        return ticks.front() != 0 && now - ticks.front() < period;
    }
};

struct Headway {
    Tick since = 0;               // when it last got on, or had a reason not to
    Vec3 goal{0};                 // where that was when the trail began
    std::array<Vec3, 4> trail{};  // where it has been, a stride apart, the latest last
};

// A unit as it was seen on one tick.
struct Track {
    Id id = 0;
    Id target = 0;
    Vec3 position{0};
    Vec3 step{0};  // from the tick before; zero after a jump
    Vec3 goal{0};  // of its order
    float radius = 0;
    float eye_height = 0;
    float muzzle_height = 0;
    State state = State::idle;
    Order order = Order::none;
    WolfOrder wolf_order = WolfOrder::follow;
    bool is_present = false;  // alive and awake
    bool is_tower = false;
    bool shoots = false;
    bool falls = false;
    bool is_on_link = false;
    bool dashes = false;  // on the next tick
    bool casts = false;
    int64_t ready_at = 0;
    Tick strike_at = 0;

    Headway headway;
    Tick fast_at = 0;     // when it last got on at half its speed
    Tick held_until = 0;  // it has lately been held up, as it must be before it slips through a friend
    bool slips = false;
    Tally<5> flips;
    Tally<10> reversals;
    Tick unsettled_until = 0;                     // it may be in a pile that was not of its making
    std::array<Tick, lapse_count> quiet_until{};  // the same lapse before then is the same episode
};

struct Watched {
    UnitView unit;
    const Track& before;  // for a unit that is new, the same as `now`
    Track& now;
    bool has_jumped;  // it has come, woken or been put here
};

class Round {
public:
    Round(const Simulation& watched, HostPaths& paths, std::span<const Track> before,
          std::vector<Track>& now);

    // Notes a lapse of the unit's, unless its episode is known. `deed` follows the unit's name in a sentence.
    void report(const Watched& who, Lapse lapse, Tick since, Id other, FunctionRef<std::string()> deed);

    // Null for a unit that is gone.
    [[nodiscard]] const Watched* find(Id id) const;
    // Null for one that was not there on the last tick.
    [[nodiscard]] const Track* find_before(Id id) const;
    [[nodiscard]] std::string name_of(Id id) const;
    [[nodiscard]] Tick period(double seconds) const { return sim.rules->period(seconds); }

    // The bends after the start of the way that a body like the unit's, but of that radius, would take.
    PathEnd find_way(UnitView unit, float radius, Vec3 start, Vec3 goal, std::vector<Bend>& bends) const;

    const Simulation& sim;
    std::vector<Watched> units;     // in id order
    std::span<const Event> events;  // of this tick, as far as the world still has them
    std::vector<Finding> findings;

private:
    HostPaths& paths_;
    std::span<const Track> before_;
};

float length_of_way(Vec3 start, std::span<const Bend> bends);
// To a tenth: "[12.5, 0, -3]".
std::string text_of_place(Vec3 place);

}  // namespace throng::watch

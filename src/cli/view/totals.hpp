// Each team's gold, tower health and units, and the counters of the teams and the world, at every tick, as
// viewer/totals.js reads them. They count every unit, however the film is thinned.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "view/keys.hpp"

namespace throng::cli {

class Totals {
public:
    Totals(const throng_world* world, const throng_rules* rules);

    // For every tick in turn, counted from the start of the page.
    void add(int64_t tick, const std::vector<throng_unit>& units);
    [[nodiscard]] std::string encode() const;

    // As for a film.
    [[nodiscard]] int64_t gap() const { return gap_; }

private:
    enum Sort : size_t { gold, tower_hp, alive, sort_count };  // `alive` leaves towers out

    void add_counters(int64_t tick);
    void keep_small();

    const throng_world* world_;
    std::vector<Pace> paces_;
    std::vector<uint32_t> shared_counters_;                    // the handles of those that are no unit's
    std::vector<std::array<Channel, sort_count>> teams_;       // with no team
    std::map<std::pair<uint32_t, uint32_t>, Gauge> counters_;  // by handle and team
    int64_t gap_ = 1;
    std::vector<std::array<double, sort_count>> sums_;  // scratch
    std::vector<throng_counter> amounts_;               // scratch
};

// By handle, with one for 0.
std::vector<Pace> paces_of(const throng_world* world, const throng_rules* rules);

}  // namespace throng::cli

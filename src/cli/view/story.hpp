// What a page tells of the world as a whole: its totals over time, its events and its level.
// Ticks count from the start of the page.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "api.hpp"
#include "view/fixtures.hpp"
#include "view/land.hpp"
#include "view/shapes.hpp"
#include "view/totals.hpp"

namespace throng::cli {

// Evenly spaced events of a stream that may be of any length.
class Sampled {
public:
    // False if it is left out.
    bool offer(const throng_event& event);
    void halve();

    [[nodiscard]] const std::vector<throng_event>& events() const { return events_; }
    [[nodiscard]] bool is_whole() const { return stride_ == 1; }

private:
    uint64_t offered_ = 0;
    uint64_t stride_ = 1;
    std::vector<throng_event> events_;
};

class Story {
public:
    Story(const throng_world* world, bool watches);

    // For every tick in turn, before its events are polled.
    void watch();
    // For every tick in turn, with the world's units and the events of that tick.
    void add(int64_t tick, const std::vector<throng_unit>& units, const std::vector<throng_event>& events);
    void finish();

    Owned<throng_rules> first_rules;  // before any `set_table`
    Owned<throng_watcher> watcher;    // or none
    int64_t length = 0;               // ticks
    Totals totals;
    // By type of event and kind of unit, so that a flood of one sort does not crowd out another.
    std::map<std::pair<uint32_t, uint32_t>, Sampled> moments;
    std::vector<int64_t> weather_changes;  // the first is to thunder
    Shapes shapes;
    Land land;
    Fixtures<throng_obstacle> obstacles;
    Fixtures<throng_link> links;
    throng_vec3 least{};  // a box round everywhere that a unit has been
    throng_vec3 most{};

private:
    void add_moment(throng_event event);
    void widen_box(const std::vector<throng_unit>& units);

    const throng_world* world_;
    size_t moment_count_ = 0;
    bool has_box_ = false;
};

}  // namespace throng::cli

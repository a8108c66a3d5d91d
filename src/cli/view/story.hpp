// What a page tells of the world as a whole: its totals over time, its big events and its level.
// Totals count every unit, however the film is thinned.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "view/fixtures.hpp"
#include "view/land.hpp"
#include "view/shapes.hpp"

namespace throng::cli {

// Evenly spaced items of a stream that may be of any length.
template <class Item>
class Sampled {
public:
    explicit Sampled(size_t most) : most_(most) {}

    // `make` is called only for an item that is wanted.
    template <class Make>
    void offer(const Make& make) {
        if (offered_++ % stride_ != 0) return;
        items_.push_back(make());
        if (items_.size() <= most_) return;
        stride_ *= 2;
        for (size_t index = 0; index * 2 < items_.size(); ++index) items_[index] = items_[index * 2];
        items_.resize((items_.size() + 1) / 2);
    }

    [[nodiscard]] const std::vector<Item>& items() const { return items_; }
    [[nodiscard]] bool is_whole() const { return stride_ == 1; }

private:
    size_t most_;
    uint64_t offered_ = 0;
    uint64_t stride_ = 1;
    std::vector<Item> items_;
};

// Ticks count from the start of the page, here and below.
struct Totals {
    int64_t tick = 0;
    std::vector<double> gold;  // by team, as are the next two
    std::vector<double> tower_hp;
    std::vector<double> units;  // alive, towers aside
};

class Story {
public:
    explicit Story(const throng_world* world);

    // For every tick in turn, with the world's units and the events of that tick.
    void add(int64_t tick, const std::vector<throng_unit>& units, const std::vector<throng_event>& events);
    void finish(const std::vector<throng_unit>& units);

    int64_t length = 0;  // ticks
    std::vector<Totals> totals;
    // By type of event and kind of unit, so that a flood of one sort does not crowd out another.
    std::map<std::pair<uint32_t, uint32_t>, Sampled<throng_event>> moments;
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
    size_t teams_;  // with no team
    Sampled<Totals> sampled_totals_{2000};
    bool has_box_ = false;
};

}  // namespace throng::cli

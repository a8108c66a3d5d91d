// Every unit's and shot's track, thinned as it grows so that it fits a page.
#pragma once

#include <list>
#include <string>
#include <vector>

#include "view/track.hpp"

namespace throng::cli {

class Film {
public:
    Film(const throng_world* world, const throng_rules* rules, size_t most_bytes);

    // For every tick in turn, with the world's units and the events of that tick.
    void add(int64_t tick, const std::vector<throng_unit>& units, const std::vector<throng_event>& events);
    // One step smaller: first fewer journals, then fewer keys, then half of the type that takes most room.
    void thin();
    [[nodiscard]] std::string encode() const;

    // The most ticks that a dropped key may leave between its neighbours; 1 if none is dropped.
    [[nodiscard]] int64_t gap() const { return take_.gap; }
    [[nodiscard]] Journals journals() const { return take_.journals; }
    [[nodiscard]] bool has_late_stats() const { return take_.has_late_stats; }
    // By type, with shots first: about one in 2 to this power is kept.
    [[nodiscard]] const std::vector<int>& halvings() const { return halvings_; }
    [[nodiscard]] const std::vector<throng_stat>& row(uint32_t type) const { return take_.rows[type]; }

private:
    // A list, so that tracks stay where they are. `live` is in id order.
    struct Cast {
        std::list<Track> tracks;
        std::vector<Track*> live;
    };

    template <class Item>
    void follow(Cast& cast, const std::vector<Item>& items);
    [[nodiscard]] bool keeps(uint64_t id, uint32_t type, bool leads) const;
    [[nodiscard]] bool keeps(const throng_unit& unit) const;
    [[nodiscard]] bool keeps(const Shot& shot) const;
    void limit_crowd(const std::vector<throng_unit>& units);
    void halve(size_t type);
    void widen_gap();
    // False if that would leave nothing out.
    bool keep_only(Journals kept);
    void tell(const std::vector<throng_event>& events, bool only_the_new);
    void find_shots();

    size_t most_bytes_;
    int64_t tick_rate_;
    Take take_;
    Cast units_;
    Cast shots_;
    std::vector<int> halvings_;
    size_t unweighed_ = 0;                        // samples since the size was last checked
    std::vector<throng_projectile> projectiles_;  // scratch
    std::vector<throng_skill_shot> skill_shots_;  // scratch
    std::vector<Shot> flying_;                    // scratch
    std::vector<Track*> next_;                    // scratch
};

}  // namespace throng::cli

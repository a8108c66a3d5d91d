// The life of one unit or shot, as viewer/track.js reads it.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "view/keys.hpp"

namespace throng::cli {

// The list that a call fills, in a vector that keeps its room: refill(shots, throng_..., world).
template <class Item, class Fill>
void refill(std::vector<Item>& items, const Fill& fill) {
    size_t count = 0;
    if (items.empty() || fill(items.data(), items.size(), &count) < 0) {
        fill(static_cast<Item*>(nullptr), size_t{0}, &count);
        items.resize(count);
        if (count != 0) fill(items.data(), items.size(), &count);
    }
    items.resize(count);
}

// What a track is told at each tick.
struct Take {
    const throng_world* world = nullptr;
    int64_t tick = 0;  // from the start of the page
    int64_t gap = 1;
    int64_t stats_every = 1;  // ticks; no event tells of `set_stats`, so stats are asked for now and then
    std::vector<std::vector<throng_stat>> rows;  // by type: the stats that a unit's own are told against
    std::vector<throng_stat> stats;              // scratch
    std::vector<throng_effect> effects;          // scratch
};

class Track {
public:
    // The order is that of `Field` in viewer/track.js.
    enum Field : uint32_t {
        hp,
        max_hp,
        state,
        team,
        target,
        owner,
        leader,
        followers,
        flags,
        heading,
        radius,
        swing,
        cue,
        level,
        gold,
        xp,
        order,
        post_x,
        post_z,
        field_count,
        first_stat = 32,
        first_effect = 256
    };
    static constexpr uint32_t shot_type = 0;

    Track(const throng_unit& unit, const Take& take);
    Track(const throng_projectile& shot, const Take& take);

    void add(const throng_unit& unit, Take& take);
    void add(const throng_projectile& shot, Take& take);
    void add(const throng_event& event, const Take& take);
    void thin(int64_t gap);
    void encode(std::string& bytes) const;

    [[nodiscard]] uint64_t id() const { return id_; }
    [[nodiscard]] uint32_t type() const { return type_; }
    [[nodiscard]] bool has_led() const { return !fields_[followers].empty(); }

private:
    void add_details(const throng_unit& unit, const Take& take);
    void add_stats(Take& take);
    void add_effects(Take& take);

    uint64_t id_;
    uint32_t type_;
    uint32_t lane_ = 0;
    std::string name_;
    int64_t first_;
    int64_t last_;
    Path path_;
    std::array<Channel, field_count> fields_;
    std::map<uint32_t, Channel> stats_;    // by key; only those that have differed from the type's
    std::map<uint32_t, Channel> effects_;  // by handle
    int64_t last_max_hp_ = 0;
    uint32_t last_effect_count_ = 0;
};

}  // namespace throng::cli

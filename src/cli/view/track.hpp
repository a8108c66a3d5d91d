// The life of one unit or shot, as viewer/track.js reads it.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "view/journal.hpp"
#include "view/keys.hpp"
#include "view/refill.hpp"

namespace throng::cli {

// A projectile or a skill shot.
struct Shot {
    uint64_t id = 0;
    throng_vec3 position{};
    uint32_t team = 0;
    bool is_skill_shot = false;
    float radius = 0;
};

// Whose journals are kept. The numbers are those of viewer/scene.js.
enum class Journals : uint8_t { all, heroes_and_towers, none };

// What a track is told at each tick.
struct Take {
    const throng_world* world = nullptr;
    int64_t tick = 0;        // from the start of the page
    int64_t first_tick = 0;  // the world's, at that start
    int64_t gap = 1;
    Journals journals = Journals::all;
    int64_t stats_every = 1;      // ticks; no event tells of `set_stats`, so stats have to be asked for
    bool has_late_stats = false;  // one was found to have changed after more than a tick
    bool has_abilities = false;
    uint32_t counting_kinds = 0;                 // as in throng_counter_info, for all counters together
    std::vector<Pace> paces;                     // by counter
    std::vector<std::vector<throng_stat>> rows;  // by type: the stats that a unit's own are told against

    // Scratch.
    std::vector<throng_stat> stats;
    std::vector<throng_effect> effects;
    std::vector<throng_unit_order> orders;
    std::vector<throng_vec3> corners;
    std::vector<throng_counter> counters;
    std::vector<throng_cooldown> cooldowns;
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
        goal,
        goal_number,
        target_rule,
        goal_other,
        waits_for,
        wait_ends,
        has_destination,
        destination_x,
        destination_z,
        left_alone,
        play,
        command,
        queued,
        is_skill_shot,
        field_count,
        first_stat = 64,
        first_handle = 256  // from here, fields go by handle and then by Holding
    };
    enum Holding : uint32_t { effect, counter, cooldown, holding_count };
    enum Play : uint32_t { not_a_bot, playing, retreating };
    static constexpr uint32_t shot_type = 0;

    Track(const throng_unit& unit, const Take& take);
    Track(const Shot& shot, const Take& take);

    void add(const throng_unit& unit, Take& take);
    void add(const Shot& shot, Take& take);
    void add(const throng_event& event, const Take& take);
    void thin(const Take& take);
    void encode(std::string& bytes) const;

    [[nodiscard]] uint64_t id() const { return id_; }
    [[nodiscard]] uint32_t type() const { return type_; }
    [[nodiscard]] bool has_led() const { return !fields_[followers].empty(); }
    [[nodiscard]] bool is_new(const Take& take) const { return first_ == take.tick; }
    [[nodiscard]] bool has_journal_beyond(Journals kept) const {
        return !journal_.empty() && !is_among(kept);
    }

private:
    // Whether it is its turn to be asked what seldom changes.
    [[nodiscard]] bool is_due(const Take& take) const;
    [[nodiscard]] bool is_among(Journals kept) const;
    void add_reasons(const throng_unit& unit, Take& take);
    void add_holdings(const throng_unit& unit, Take& take);
    void add_details(const throng_unit& unit, const Take& take);
    // Whether any has changed.
    bool add_stats(Take& take);
    void add_effects(Take& take);

    uint64_t id_;
    uint32_t type_;
    uint32_t kind_ = THRONG_KIND_ANY;
    uint32_t lane_ = 0;
    std::string name_;
    int64_t first_;
    int64_t last_;
    Path path_;
    std::array<Channel, field_count> fields_;
    std::map<uint32_t, Channel> stats_;    // by key; only those that have differed from the type's
    std::map<uint32_t, Channel> effects_;  // stacks, by handle
    std::map<uint32_t, Gauge> counters_;
    std::map<uint32_t, Channel> cooldowns_;  // twice the tick after it is ready, plus 1 if it can be paid for
    Journal journal_;
    bool is_bot_ = false;
    int64_t last_max_hp_ = 0;
    uint32_t last_effect_count_ = 0;
};

}  // namespace throng::cli

// A type's `targets` and `goals`, resolved. Each field is the key of the same name, unless it says otherwise.
#pragma once

#include <array>
#include <bitset>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rules/limits.hpp"
#include "rules/vocabulary.hpp"

namespace throng {

// What a goal's `do` says. The numbers are permanent.
enum class Activity : uint8_t {
    none,
    fight,
    flee,
    approach,
    go_home,
    wander,
    walk_lane,
    follow_owner,
    guard,
    flock,
    panic,
    turn_back,
    pace,
    cast,
};

enum class Pick : uint8_t { nearest, weakest, strongest, first };

// Who a blow was on, or from, as the unit that asks sees it.
enum class Party : uint8_t { self, owner, pack, ally, allied_hero };

// Bit N stands for row N of Minds::families.
using Families = std::bitset<limits::families>;

// The bodies among which a search for a filter's matches need look. Each is one bit.
enum class Scope : uint8_t { enemies, prey, strays, fighters, bodies, flying_boids };

// A list that never changes, and that the types which inherit it share.
template <class Item>
class SharedList : public std::span<const Item> {
public:
    SharedList() = default;
    explicit SharedList(std::vector<Item> items)
        : items_(std::make_shared<const std::vector<Item>>(std::move(items))) {
        static_cast<std::span<const Item>&>(*this) = *items_;
    }

private:
    std::shared_ptr<const std::vector<Item>> items_;
};

// An empty set or list asks nothing.
struct Filter {
    Cases kinds = 0;
    std::vector<TypeHandle> types;  // rising
    Families families;
    Cases relations = 0;
    std::optional<bool> at_peace;
    std::optional<bool> flies;
    std::optional<bool> summon;
    Cases hurt = 0;     // of Party
    Cases hurt_by = 0;  // of Party
    std::optional<float> seconds;

    // Not keys.
    bool asks_type = false;  // it has `types`, `families` or `flies`
    Tick lately = 0;         // how long after a blow `hurt` and `hurt_by` hold
};

// Whether all that it can match are named in the grudges of the unit that asks, of its owner or of its pack.
inline bool is_answered_by_grudges(const Filter& filter) {
    return filter.hurt_by != 0 ||
           (filter.hurt != 0 && (filter.hurt & cases_of(Party::ally, Party::allied_hero)) == 0);
}

// `who`, `from` or `to`: it matches a unit that any of its filters does.
struct Filters {
    std::vector<Filter> any;

    // Not keys.
    Cases scope = 0;         // of Scope, for the filters that grudges do not answer
    bool by_grudge = false;  // grudges answer some filter
};

// The keys of a `when` that ask about a counter. With neither bound, it asks whether that is above 0.
struct CounterTest {
    CounterHandle counter = 0;
    Team team = Team::none;  // none: that of whoever asks
    std::optional<Milli> above;
    std::optional<Milli> below;
};

// `when`
struct Condition {
    std::optional<float> health_below_percent;
    std::optional<float> health_above_percent;
    std::optional<Weather> weather;
    std::optional<bool> summon;
    std::optional<bool> guarding;
    std::optional<CounterTest> counter{};
};

struct TargetRule {
    Filters who;
    std::optional<float> within;
    Pick pick = Pick::nearest;
    bool interrupts = false;
    std::optional<Condition> when;
};

struct Goal {
    Activity activity = Activity::none;
    std::optional<Condition> when;
    std::optional<float> speed;  // times the unit's own
    std::optional<float> keep;
    std::optional<float> within;
    std::optional<float> seconds;
    std::optional<float> radius;
    std::optional<float> rest;
    bool heal = false;
    Filters whom;  // `from` or `to`
    AbilityHandle ability = 0;
};

// What a grudge says of its holder. The numbers are permanent.
enum class GrudgeCause : uint8_t { was_hurt, pack_was_hurt, struck };
inline constexpr size_t grudge_causes = 3;

// The blows that some filter asks about, which are the only ones that a world remembers.
struct Interest {
    Cases sources = 0;  // of Kind
    Cases victims = 0;
    Tick ticks = 0;
};

// `tables.minds`, which no team has its own copy of.
struct Minds {
    float goal_seconds = 0;
    float routine_seconds = 0;
    float hurt_seconds = 0;
    float wander_speed = 0;
    float wander_pause = 0;
    float follow_start = 0;
    float follow_stop = 0;
    float agility = 0;

    // Not keys.
    Tick goal_ticks = 0;
    Tick routine_ticks = 0;             // rounded down to a power of two, or 0
    std::vector<std::string> families;  // by name
    // By the kind of unit that asks, and then by GrudgeCause. Kind::none stands for any summon but a wolf.
    std::array<std::array<Interest, grudge_causes>, kind_count> interests{};
    std::vector<uint8_t> sought;  // by type: it is a boid in the air, and some filter searches for it
    bool keeps_homes = false;     // every unit has a home, and not only one that flocks
    bool seeks_fliers = false;
    bool ranks_by_lane = false;
    bool counts_shots = false;
    bool has_camps = false;  // some monster respawns
};

}  // namespace throng

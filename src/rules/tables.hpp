// The tables of one team, resolved. Each field is the key of the same name.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "rules/actions.hpp"
#include "rules/stats.hpp"

namespace throng {

enum class TargetClass : uint8_t { attacking_heroes, minions, heroes, summons };

// One row of minions, towers, heroes, monsters, wolves or flocks.
struct UnitType {
    std::string name;
    Kind kind = Kind::none;
    Stats stats;

    SharedList<TargetRule> targets;
    SharedList<Goal> goals;
    Families families;  // the same for every team
    bool sticky = false;
    bool no_overkill = false;
    bool leash_needs_lane = false;
    std::vector<StatHandle> ignored_stats;  // not a key: those that nothing reads, in behaviour 2
    Cases activities = 0;  // not a key: those of its goals, or in behaviour 1 all that its kind can do
    bool drifts =
        false;  // not a key: it flies by its F alone, and so decides nothing; the same for every team

    bool has_routines = false;  // not a key: a routine can tell when its goals would choose otherwise

    std::vector<AbilityHandle> abilities;
    Actions on_hit;
    Actions on_death;
    Actions on_arrive;

    std::vector<TargetClass> priority;  // towers
    float respawn_seconds = 0;          // monsters; 0 for never

    Moves moves = Moves::walk;  // the same for every team
    bool flies = false;         // not on the ground: a flock that flies or swims; the same for every team
    bool local = false;         // "neighbourhood": "local" rather than "group"; the same for every team

    // Wolves
    int32_t stored_id = 0;
    TypeHandle personality = 0;  // not a key: the type that stored_id stands for
    float spawn_weight = 0;
    bool keeps_apart = false;  // not a key: it runs only with its own type, and in no pack of others
    bool defends_itself = false;
    bool joins_attacks = false;
    bool charges = false;
    bool charges_on_guard = false;
    std::vector<EffectHandle> aura;
    std::vector<ItemHandle> gifts;

    [[nodiscard]] bool does(Activity activity) const { return has(activities, activity); }
    // For a unit's own stat. To give 0, or what the type has anyway, asks for nothing.
    [[nodiscard]] bool would_ignore(const StatValue& own) const {
        return std::find(ignored_stats.begin(), ignored_stats.end(), own.stat) != ignored_stats.end() &&
               own.value != 0 &&
               static_cast<float>(own.value) != static_cast<float>(read_stat(stats, own.stat));
    }
    [[nodiscard]] bool stays_when_dead() const {
        return kind == Kind::hero || kind == Kind::tower || respawn_seconds != 0;
    }
};

// By its `types`, its `families` and `flies`.
inline bool admits_type(const Filter& filter, const UnitType& type, TypeHandle handle) {
    return (filter.types.empty() || std::binary_search(filter.types.begin(), filter.types.end(), handle)) &&
           (filter.families.none() || (filter.families & type.families).any()) &&
           (!filter.flies || *filter.flies == (type.moves == Moves::fly));
}

struct Effect {
    std::string name;
    std::vector<StatValue> add;
    std::vector<StatValue> multiply;
    Milli damage = 0;
    float damage_every = 0;  // seconds
    DamageType damage_type = DamageType::physical;
    int32_t stacks = 1;
    bool lasts_through_death = false;
    Milli heal = 0;
    float heal_every = 0;                 // seconds
    double damage_reduction_percent = 0;  // of physical and magic damage
    Milli shield = 0;
    bool no_move = false;
    bool no_attack = false;
    bool no_cast = false;
    bool untargetable = false;
    bool invulnerable = false;
};

struct TypeShare {
    TypeHandle type = 0;
    int32_t count = 0;  // minions in a wave, or a pup's weight
};

struct WaveStage {
    float from = 0;                  // seconds
    std::vector<TypeShare> minions;  // by type
    std::optional<CounterTest> when{};
    LaneHandle lane = 0;  // 0: every lane
};

struct Waves {
    float first = 0;     // seconds
    float interval = 0;  // seconds
    float offset = 0;
    float waypoint_reach = 0;
    float spacing = 0;              // seconds
    std::vector<WaveStage> stages;  // by time
};

struct Economy {
    Milli passive_gold_per_second = 0;  // thousandths of gold
    float assist_seconds = 0;
    float assist_percent = 0;
    int64_t first_level_xp = 0;   // from level 1 to 2
    int64_t level_xp_growth = 0;  // each later level costs this much more
    int32_t max_level = 0;
    float base_radius = 0;
    float base_heal_percent = 0;  // of its maximum, each second
    float xp_radius = 0;
};

struct Bots {
    float think_every = 0;  // seconds
    float retreat_below_percent = 0;
    float fight_above_percent = 0;
    float rested_percent = 0;
    float sight = 0;
    float fight_range = 0;
    float trail_distance = 0;
    float tower_margin = 0;

    Tick think_period = 0;  // not a key: think_every, in ticks
};

struct Litter {
    TypeHandle first = 0;  // "parents", in either order
    TypeHandle second = 0;
    std::vector<TypeShare> pups;  // by type
};

struct WolfLife {
    TypeHandle pack = 0;
    Milli inbred_penalty = 0;  // added to the maximum, so below 0
    float flee_distance = 0;
    Milli mend = 0;
    float mend_every = 0;  // seconds
    float teleport_distance = 0;
    float teleport_radius = 0;
    float patrol_percent = 0;
    float stroll_speed = 0;  // times move_speed, to patrol and to pace
    float aura_radius = 0;
    float aura_seconds = 0;
    float whines_per_second = 0;
    float pace_radius = 0;
    float pace_seconds = 0;
    float min_scale = 0;
    float max_scale = 0;
    std::vector<ItemHandle> treats;
    Milli treat_heal = 0;
    int32_t treat_merits = 0;
    int32_t gift_merits = 0;
    float gift_every = 0;    // seconds
    float lost_seconds = 0;  // with no way to its owner, before a pet teleports
    std::vector<Litter> litters;
};

// Every team's named rows have the same names in the same order, so a handle means the same to all.
struct Tables {
    std::vector<UnitType> types;     // by kind, then name
    std::vector<Effect> effects;     // by name
    std::vector<Counter> counters;   // by name
    std::vector<Ability> abilities;  // by name
    Waves waves;
    Economy economy;
    Bots bots;
    WolfLife wolf_life;
};

// `tables.world`, which no team has its own copy of.
struct WorldTable {
    float vertical_reach = 0;
    float push_speed = 0;  // the cap on a push, in units a second
    float knockback_seconds = 0;
    float windup_leeway = 0;  // how far past its range a swing still lands
    float shot_hit_radius = 0;
    float tower_anger_seconds = 0;
    float jump_distance = 0;  // a `place` farther than this is reported as a jump
    float max_slope = 0;
    float headroom = 0;
    float eye_height = 0;
    int32_t paths_per_tick = 0;
    float contact_reach = 0;    // in y; 0 where only vertical_reach counts
    float gravity = 0;          // units a second, each second
    float path_budget = 0;      // the length of the paths that are searched for in a second
    float give_up_seconds = 0;  // with no way to hit its target; 0 where units never give up
    float leave_alone_seconds = 0;
    float engage_range = 0;
    float swerve_distance = 0;
    float slip_seconds = 0;

    // Not keys: they follow from the behaviour.
    float height_weight = 0;            // what y counts for in a distance between units: 0 or 1
    bool towers_block = false;          // paths go round towers
    bool solids_stop_shots = false;     // those that are not homing
    bool reach_allows_a_step = false;   // of a moving target's, between bodies that would touch
    bool shields_lessen_claims = true;  // to a kill
    bool bots_stay_alert = false;       // they think during a windup, and mind every tower
    bool firm_orders = false;           // no urge or election ends an order
    bool reports_arrivals = false;
    bool wanderers_turn_at_walls = false;  // always the same way, until they are clear
    bool owners_are_allies = false;        // of their summons, even with no team
};

// `tables.flocking`, which no team has its own copy of.
struct Flocking {
    float election_every = 0;  // seconds
    float teleport_radius = 0;
    float lost_factor = 0;    // times search_radius
    float hurry_factor = 0;   // times cohesion_radius
    float hurry_speed = 0;    // times top speed
    float cruise_speed = 0;   // the least limit beside a leader, times max_speed
    float start_speed = 0;    // times max_speed
    float lift_height = 0;    // above the ground
    float lift = 0;           // units a step
    float home_weight = 0;    // added to F
    float wander_turn = 0;    // radians a second, at most
    float wander_every = 0;   // seconds between changes of turn
    float bounds_margin = 0;  // where turning back begins
    float avoid_seconds = 0;  // how far ahead a flier looks for terrain
    float avoid_margin = 0;
    float avoid_weight = 0;  // added to F
};

}  // namespace throng

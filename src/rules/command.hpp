// Commands as plain data. Their texts and lists lie in a heap beside them: the scenario's, or the
// world's for those that the host gave.
#pragma once

#include "base/heap.hpp"
#include "math/vec.hpp"
#include "rules/block_volume.hpp"
#include "rules/link.hpp"
#include "rules/obstacle.hpp"
#include "rules/stats.hpp"
#include "rules/verb.hpp"

namespace throng {

// An id, or a name that is looked up when the command applies, or neither.
struct UnitRef {
    Id id = 0;
    Text name;

    [[nodiscard]] bool empty() const { return id == 0 && name.empty(); }
};

// What a wolf's stored data gave, beyond its type.
struct WolfBirth {
    float scale = 0;  // 0: rolled
    bool inbred = false;
    bool guarding = false;
    bool has_post = false;  // without one, it guards where it stands
    Vec3 post{0};
    Text treat;  // empty: rolled
    int32_t merits = 0;
    Text unknown_keys;      // SNBT entries joined by ", ", to be written back as they came
    uint8_t spellings = 0;  // under which names its values came: see scenario/wolf_data.cpp
};

// The keys of a unit that no other command has, and its team.
struct Birth {
    Kind kind = Kind::none;
    TypeHandle type = 0;  // 0 only for a wolf, whose personality is then rolled
    Team team = Team::none;
    Control control = Control::host;
    LaneHandle lane = 0;
    uint32_t count = 1;
    Vec3 spread{0};
    UnitRef leader;
    WolfBirth wolf;
};

inline constexpr Tick forever = -1;  // the duration of an effect that lasts until it is removed

struct Command {
    Tick tick = 0;  // 1 or later
    uint32_t issuer = 0;
    uint64_t tag = 0;  // a spawn's is also its units'
    Verb verb = Verb::none;
    UnitRef unit;   // a name means every unit that has it
    UnitRef other;  // target, source, owner, partner or leader; a name means its lowest id
    bool has_position = false;
    bool has_heading = false;
    bool has_velocity = false;
    Vec3 position{0};  // `position`, `to` or `by`
    Vec3 heading{0};
    Vec3 velocity{0};
    int64_t amount = 0;  // whole for gold and XP, and otherwise Milli; a spawn's `hp` is full at 0
    Tick duration = 0;   // of an effect
    DamageType damage_type = DamageType::physical;
    Weather weather = Weather::clear;
    EffectHandle effect = 0;
    Text name;              // of the units spawned, the item fed, the obstacle or the signal
    List<StatValue> stats;  // by stat, none twice
    Birth birth;
    Volume volume;       // of the obstacle added
    List<Vec2> outline;  // likewise
    Stops stops = Stops::both;
    bool keep_open = false;        // it is refused if it would leave a lane no way
    bool engage = false;           // a move fights what it meets
    bool queue = false;            // it comes after the unit's other orders
    BlockVolume blocks;            // set, or with no runs unloaded
    Link link;                     // added
    Team other_team = Team::none;  // of set_relation, whose `team` is birth.team, as set_team's is
    Relation relation = Relation::neutral;
    bool must_pay = false;     // it is refused if there is not so much to take
    Team winner = Team::none;  // none for a draw
    CounterHandle counter = 0;
    AbilityHandle ability = 0;
    Text path;   // of set_table,
    Text value;  // and its JSON
};

// Calls visit(list) on every text and list of a command, to copy or free them all.
template <class CommandType, class Visit>
void for_each_list(CommandType& command, Visit visit) {
    visit(command.unit.name);
    visit(command.other.name);
    visit(command.name);
    visit(command.stats);
    visit(command.outline);
    visit(command.blocks.runs);
    visit(command.birth.leader.name);
    visit(command.birth.wolf.treat);
    visit(command.birth.wolf.unknown_keys);
    visit(command.path);
    visit(command.value);
}

}  // namespace throng

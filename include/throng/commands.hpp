// A function for each verb, and batches. Part of throng.hpp.
#pragma once

#include "base.hpp"

namespace throng {
inline namespace api {

using Command = throng_command;
using Obstacle = throng_obstacle;

inline Obstacle box(Vec3 low, Vec3 high) { return {low, high, {}, 0, 0, {}}; }
inline Obstacle cylinder(Vec3 foot, float radius, float height) { return {{}, {}, foot, radius, height, {}}; }

// Each fills in what its verb needs. Set the other fields, such as `tick` and `tag`, on the result.
// Health is in thousandths.
namespace command {

inline Command make(throng_verb verb, Id unit = 0, Id other = 0, int64_t amount = 0) {
    Command made{};
    made.verb = verb;
    made.unit = unit;
    made.other = other;
    made.amount = amount;
    return made;
}

inline Command make(throng_verb verb, Id unit, Vec3 position) {
    Command made = make(verb, unit);
    made.position = position;
    made.flags = THRONG_COMMAND_HAS_POSITION;
    return made;
}

inline Command remove(Id unit) { return make(THRONG_VERB_REMOVE, unit); }
inline Command stop(Id unit) { return make(THRONG_VERB_STOP, unit); }
inline Command move(Id unit, Vec3 to) { return make(THRONG_VERB_MOVE, unit, to); }
inline Command attack(Id unit, Id target) { return make(THRONG_VERB_ATTACK, unit, target); }
inline Command heal(Id unit, int64_t health) { return make(THRONG_VERB_HEAL, unit, 0, health); }
inline Command add_gold(Id unit, int64_t gold) { return make(THRONG_VERB_ADD_GOLD, unit, 0, gold); }
inline Command add_xp(Id unit, int64_t xp) { return make(THRONG_VERB_ADD_XP, unit, 0, xp); }
inline Command knockback(Id unit, Vec3 by) { return make(THRONG_VERB_KNOCKBACK, unit, by); }
inline Command set_leader(Id unit, Id leader) { return make(THRONG_VERB_SET_LEADER, unit, leader); }
inline Command sit(Id wolf) { return make(THRONG_VERB_SIT, wolf); }
inline Command follow(Id wolf) { return make(THRONG_VERB_FOLLOW, wolf); }
inline Command guard(Id wolf) { return make(THRONG_VERB_GUARD, wolf); }
inline Command guard(Id wolf, Vec3 post) { return make(THRONG_VERB_GUARD, wolf, post); }
inline Command tame(Id wolf, Id owner) { return make(THRONG_VERB_TAME, wolf, owner); }
inline Command breed(Id wolf, Id partner) { return make(THRONG_VERB_BREED, wolf, partner); }

// These two are given their stats and their name as Extras.
inline Command set_stats(Id unit) { return make(THRONG_VERB_SET_STATS, unit); }
inline Command remove_obstacle() { return make(THRONG_VERB_REMOVE_OBSTACLE); }

inline Command spawn(throng_kind kind, Vec3 position, uint32_t type = 0,
                     throng_team team = THRONG_TEAM_NONE) {
    Command made = make(THRONG_VERB_SPAWN, 0, position);
    made.kind = kind;
    made.type = type;
    made.team = team;
    return made;
}

inline Command place(Id unit, Vec3 to, Vec3 heading = {}, Vec3 velocity = {}) {
    Command made = make(THRONG_VERB_PLACE, unit, to);
    made.heading = heading;
    made.velocity = velocity;
    return made;
}

inline Command damage(Id unit, int64_t health, Id source = 0,
                      throng_damage_type type = THRONG_DAMAGE_PHYSICAL) {
    Command made = make(THRONG_VERB_DAMAGE, unit, source, health);
    made.damage_type = type;
    return made;
}

inline Command add_effect(Id unit, uint32_t effect, int64_t ticks, Id source = 0) {
    Command made = make(THRONG_VERB_ADD_EFFECT, unit, source);
    made.effect = effect;
    made.duration = ticks;
    return made;
}

inline Command remove_effect(Id unit, uint32_t effect) {
    Command made = make(THRONG_VERB_REMOVE_EFFECT, unit);
    made.effect = effect;
    return made;
}

inline Command weather(throng_weather to) {
    Command made = make(THRONG_VERB_WEATHER);
    made.weather = to;
    return made;
}

inline Command feed(Id wolf, uint32_t item) {
    Command made = make(THRONG_VERB_FEED, wolf);
    made.item = item;
    return made;
}

inline Command add_obstacle(const Obstacle& obstacle) {
    Command made = make(THRONG_VERB_ADD_OBSTACLE);
    made.box_min = obstacle.box_min;
    made.box_max = obstacle.box_max;
    made.position = obstacle.position;
    made.radius = obstacle.radius;
    made.height = obstacle.height;
    return made;
}

}  // namespace command

// The text and the stats that go with a command, in place of its ranges.
struct Extras {
    std::string_view name{};
    std::span<const Stat> stats{};
    std::string_view unit_name{};
    std::string_view other_name{};
    std::string_view leader_name{};
    std::string_view wolf_data{};
};

// Commands that are kept all together or not at all. Clear it and use it again, and it stops allocating.
class Batch {
public:
    Batch& add(Command command, const Extras& extras = {}) {
        command.name = append(text_, extras.name);
        command.stats = append(stats_, extras.stats);
        command.unit_name = append(text_, extras.unit_name);
        command.other_name = append(text_, extras.other_name);
        command.leader_name = append(text_, extras.leader_name);
        command.wolf_data = append(text_, extras.wolf_data);
        commands_.push_back(command);
        return *this;
    }

    void clear() noexcept {
        commands_.clear();
        text_.clear();
        stats_.clear();
    }

private:
    friend class World;

    template <class Store, class Items>
    static throng_range append(Store& store, Items items) {
        if (items.empty()) return {};
        const throng_range range{static_cast<uint32_t>(store.size()), static_cast<uint32_t>(items.size())};
        store.insert(store.end(), items.begin(), items.end());
        return range;
    }

    std::vector<Command> commands_;
    std::string text_;
    std::vector<Stat> stats_;
};

}  // namespace api
}  // namespace throng

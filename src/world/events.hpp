// What happened, for the host to poll. Events are output, not state.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <utility>

#include "base/memory.hpp"
#include "math/vec.hpp"
#include "rules/limits.hpp"
#include "rules/vocabulary.hpp"

namespace throng {

// The numbers are permanent.
enum class EventType : uint8_t {
    none,
    spawn,  // other: its owner
    remove,
    attack,  // other: its target
    damage,  // other: the source; amount: Milli; detail: DamageType
    death,   // other: the killer
    respawn,
    knockback,  // other: the source; vector: the whole displacement
    heal,       // other: the source; amount: Milli
    gold,       // other: whose death paid it; amount: gold
    level_up,   // amount: the new level
    flee,       // other: its last attacker
    whine,
    gift,       // other: its owner; detail: ItemHandle
    teleport,   // other: whom it follows; position: where it lands
    leader,     // other: its new leader, or none
    rejected,   // other: the command's other unit; tag: the command's; amount: Verb; detail: Refusal
    wave,       // amount: its number, from 1
    match_end,  // detail: Winner
    order,      // detail: WolfOrder; vector: a guard's post
    tame,       // other: its new owner
    feed,       // detail: ItemHandle, or 0 for an item in no table; amount: 1 for its favourite
    breed,      // unit: the pup; other: its first parent; amount: its second parent's id
    fall,       // amount: its height, in thousandths
    arrive,     // detail: the LaneHandle, or 0 at the goal of a move
    team,       // amount: the Team that it has left
    relation,   // unit_team and amount: two teams; detail: Relation
    cast,       // other: its target; detail: AbilityHandle; vector: the point aimed at
    signal,     // other: its target; tag: the command's; amount: Milli; vector: its `to`
    area,       // vector: its centre; amount: its radius, in thousandths; detail: AbilityHandle, or 0
    chain,      // unit: one that it reaches; other: `self`; vector: where it comes from; detail: likewise
    cut_off,    // detail: Cutoff
};

// Why a command could not be carried out. The numbers are permanent.
enum class Refusal : uint8_t {
    none,
    no_such_unit,
    unit_is_dead,
    wrong_kind,
    no_such_other,  // the target, owner, partner or leader is gone or dead
    wrong_other,    // it is the unit itself, or of a kind or a side that the command cannot take
    would_chain,    // of leaders, or a cycle of owners
    too_many_units,
    is_crystal,
    cannot_move,
    cannot_attack,
    not_tamed,
    no_such_stat,
    no_such_obstacle,
    too_many_obstacles,
    would_block,  // a lane would have no way left
    no_such_link,
    too_many_links,
    too_many_blocks,
    too_many_orders,
    not_ready,
    cannot_pay,
    out_of_range,
    no_such_ability,
    no_such_counter,
    unit_is_alive,
    bad_table,
    too_many_changes,
};

// What has cut actions short. The numbers are permanent.
enum class Cutoff : uint8_t { none, reach, steps, skill_shots };

struct Event {
    EventType type = EventType::none;
    Kind unit_kind = Kind::none;
    Team unit_team = Team::none;
    TypeHandle unit_type = 0;
    uint16_t detail = 0;
    Id unit = 0;
    Id other = 0;
    int64_t amount = 0;
    Vec3 position{0};
    Vec3 vector{0};
    Tick tick = 0;
    uint64_t tag = 0;
    uint64_t command_tag = 0;  // the queue fills it in
};

using SignalName = std::array<char, limits::signal_bytes + 1>;  // filled up with NULs

// Events wait here until they are polled. When it is full, new ones are counted and dropped.
class EventQueue {
public:
    // With a `limit` of 0, the limit follows the size of the world.
    EventQueue(const Memory& memory, size_t limit) : events_(memory), names_(memory), chosen_limit_(limit) {}

    void make_room_for_units(size_t units);
    void push(const Event& event) noexcept;
    void push_signal(const Event& event, std::string_view name) noexcept;

    // While it lasts, events are put down to the command that has this tag.
    class Cause {
    public:
        Cause(EventQueue& queue, uint64_t tag) : queue_(queue), outer_(std::exchange(queue.cause_, tag)) {}
        ~Cause() { queue_.cause_ = outer_; }
        Cause(const Cause&) = delete;
        Cause& operator=(const Cause&) = delete;

    private:
        EventQueue& queue_;
        uint64_t outer_;
    };
    [[nodiscard]] uint64_t cause() const { return cause_; }

    [[nodiscard]] std::span<const Event> waiting() const { return std::span(events_).subspan(polled_); }
    // Of the signals among those, in the same order.
    [[nodiscard]] std::span<const SignalName> names() const {
        return std::span(names_).subspan(polled_names_);
    }
    // Forgets the first `count` that are waiting.
    void pop(size_t count);
    // How many were dropped since the last call.
    uint64_t take_dropped();
    void clear();

    // For taking back the events of a tick that fails. None may be polled in between.
    struct Mark {
        size_t waiting = 0;
        size_t names = 0;
        size_t limit = 0;
        uint64_t dropped = 0;
    };
    [[nodiscard]] Mark mark() const { return {waiting().size(), names().size(), limit_, dropped_}; }
    void go_back_to(const Mark& mark);

private:
    Array<Event> events_;
    Array<SignalName> names_;
    size_t polled_ = 0;
    size_t polled_names_ = 0;
    uint64_t cause_ = 0;
    size_t chosen_limit_;
    size_t limit_ = chosen_limit_;
    uint64_t dropped_ = 0;
};

}  // namespace throng

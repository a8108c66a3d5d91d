// Handles to one unit's rows. Each is two words, to be passed by value, and lasts as long as its slot. The
// three differ in what they let a function write:
//
//   UnitView  nothing
//   Agent     the unit's own mind and intents: all that a decision may write
//   Unit      anything in the world
#pragma once

#include <string_view>

#include "base/assert.hpp"
#include "world/world.hpp"

namespace throng {

class UnitView {
public:
    UnitView() = default;  // nobody
    UnitView(const World& world, Slot slot) : world_(&world), slot_(slot) {}

    explicit operator bool() const { return slot_ != no_slot; }
    bool operator==(const UnitView& other) const { return slot_ == other.slot_; }

    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] const Rules& rules() const { return *world_->rules; }
    [[nodiscard]] Slot slot() const { return static_cast<Slot>(slot_); }

    [[nodiscard]] const Identity& identity() const { return row(world_->units.identity); }
    [[nodiscard]] const Motion& motion() const { return row(world_->units.motion); }
    [[nodiscard]] const Crowding& crowding() const { return cold_row(world_->units.crowding); }
    [[nodiscard]] const Mind& mind() const { return privately(row(world_->units.mind)); }
    [[nodiscard]] const Routine& routine() const { return cold_row(world_->units.routine); }
    [[nodiscard]] const Combat& combat() const { return row(world_->units.combat); }
    [[nodiscard]] const Ties& ties() const { return row(world_->units.ties); }
    [[nodiscard]] const Way& way() const { return privately(cold_row(world_->units.way)); }
    [[nodiscard]] const Pursuit& pursuit() const { return privately(cold_row(world_->units.pursuit)); }
    [[nodiscard]] const Escape& escape() const { return privately(cold_row(world_->units.escape)); }
    [[nodiscard]] const Plan& plan() const { return privately(cold_row(world_->units.plan)); }
    [[nodiscard]] const Details& details() const { return cold_row(world_->units.details); }
    [[nodiscard]] const Orders& orders() const { return privately(details().orders); }
    [[nodiscard]] const Occupancy& occupancy() const { return row(world_->units.occupancy); }
    [[nodiscard]] const Hero& hero() const { return role(Kind::hero, world_->heroes); }
    [[nodiscard]] const Wolf& wolf() const { return role(Kind::wolf, world_->wolves); }
    [[nodiscard]] const Status& status() const { return row(world_->derived.status); }
    [[nodiscard]] const Links& links() const { return row(world_->derived.links); }
    [[nodiscard]] const Contact& contact() const { return row(world_->scratch.contacts); }

    [[nodiscard]] Id id() const { return identity().id; }
    [[nodiscard]] Kind kind() const { return identity().kind; }
    [[nodiscard]] Team team() const { return identity().team; }
    [[nodiscard]] const Vec3& position() const { return motion().position; }
    [[nodiscard]] float radius() const { return status().radius; }
    [[nodiscard]] bool flies() const { return status().flies; }
    // False for a dead hero, a ruin and a gap.
    [[nodiscard]] bool is_alive() const { return status().alive; }
    // Only the living sleep: see motion/sleep.hpp.
    [[nodiscard]] bool is_asleep() const { return status().asleep; }
    [[nodiscard]] bool is_gone() const { return occupancy().gone; }
    // A placed unit holds its ground for the tick.
    [[nodiscard]] Footing footing() const { return contact().placed ? Footing::fixed : status().footing; }
    [[nodiscard]] std::string_view name() const { return world_->heap.text(details().name); }

    [[nodiscard]] const Stats& stats() const { return world_->derived.stats[status().stats].stats; }
    [[nodiscard]] const Tables& tables() const { return rules().tables(team()); }
    [[nodiscard]] const UnitType& type() const { return rules().type(identity().type, team()); }

    // For a unit that has one.
    [[nodiscard]] UnitView leader() const {
        THRONG_ASSERT(ties().leader != 0);
        return {*world_, links().leader};
    }

protected:
    template <class Row>
    [[nodiscard]] const Row& row(const Array<Row>& rows) const {
        THRONG_ASSERT(slot_ < rows.size());
        return rows[slot_];
    }
    template <class Row>
    [[nodiscard]] const Row& cold_row(const Array<Row>& rows) const {
        THRONG_ASSERT(slot_ < world_->units.size());
        return rows[slot_ & world_->units.cold_mask];
    }

private:
    // Heroes decide before all others, so what a bot reads of another kind's mind is last tick's.
    template <class Row>
    [[nodiscard]] const Row& privately(const Row& own) const {
        THRONG_ASSERT(world_->scratch.deciding == Kind::none ||
                      (world_->scratch.deciding == Kind::hero && kind() != Kind::hero));
        return own;
    }

    template <class Role>
    [[nodiscard]] const Role& role(Kind wanted, const Array<Role>& roles) const {
        THRONG_ASSERT(kind() == wanted);
        return roles[occupancy().role];
    }

    const World* world_ = nullptr;
    size_t slot_ = no_slot;  // a whole word, or GCC moves handles through memory
};

// A unit that is deciding. Agents write nothing that another reads, so any number may decide at once.
class Agent : public UnitView {
public:
    Agent() = default;
    Agent(World& world, Slot slot) : UnitView(world, slot) {}

    [[nodiscard]] Mind& mind() const { return writable(row(world().units.mind)); }
    [[nodiscard]] Way& way() const { return writable(cold_row(world().units.way)); }
    [[nodiscard]] Pursuit& pursuit() const { return writable(cold_row(world().units.pursuit)); }
    [[nodiscard]] Escape& escape() const { return writable(cold_row(world().units.escape)); }
    [[nodiscard]] Routine& routine() const { return writable(UnitView::routine()); }
    [[nodiscard]] Stir& stir() const { return writable(row(world().scratch.stirs)); }
    [[nodiscard]] Orders& orders() const { return writable(details().orders); }
    [[nodiscard]] Plan& plan() const { return writable(cold_row(world().units.plan)); }
    [[nodiscard]] Hero& hero() const { return writable(UnitView::hero()); }
    [[nodiscard]] Wolf& wolf() const { return writable(UnitView::wolf()); }
    [[nodiscard]] Intent& intent() const { return writable(row(world().scratch.intents)); }

    [[nodiscard]] bool intends(Deed deed) const { return includes(row(world().scratch.deeds), deed); }
    void intend(Deed deed) const {
        THRONG_ASSERT(world().scratch.deciding == kind());
        Deed& deeds = writable(row(world().scratch.deeds));
        deeds = deeds | deed;
    }

protected:
    // The constructor was given a world that may be written.
    template <class T>
    static T& writable(const T& part) {
        return const_cast<T&>(part);
    }
};

// For the phases that run on one thread, and for those in which each unit changes only its own rows.
class Unit : public Agent {
public:
    Unit() = default;
    Unit(World& world, Slot slot) : Agent(world, slot) {
        THRONG_ASSERT(world.scratch.deciding == Kind::none);
    }

    [[nodiscard]] World& world() const { return writable(UnitView::world()); }
    [[nodiscard]] Identity& identity() const { return writable(UnitView::identity()); }
    [[nodiscard]] Motion& motion() const { return writable(UnitView::motion()); }
    [[nodiscard]] Crowding& crowding() const { return writable(UnitView::crowding()); }
    [[nodiscard]] Combat& combat() const { return writable(UnitView::combat()); }
    [[nodiscard]] Ties& ties() const { return writable(UnitView::ties()); }
    [[nodiscard]] Details& details() const { return writable(UnitView::details()); }
    [[nodiscard]] Occupancy& occupancy() const { return writable(UnitView::occupancy()); }
    [[nodiscard]] Status& status() const { return writable(UnitView::status()); }
    [[nodiscard]] Links& links() const { return writable(UnitView::links()); }
    [[nodiscard]] Contact& contact() const { return writable(UnitView::contact()); }
    [[nodiscard]] Unit leader() const { return {world(), UnitView::leader().slot()}; }
};

// A Unit in a world that may be written, and otherwise a UnitView.
inline UnitView unit_at(const World& world, Slot slot) { return {world, slot}; }
inline Unit unit_at(World& world, Slot slot) { return {world, slot}; }

// Gaps are found too.
auto find_any(auto& world, Id id) { return unit_at(world, world.derived.ids.slot_of(id)); }

// Nobody for a unit that is gone. Dead heroes and ruins are found.
auto find_unit(auto& world, Id id) {
    const auto unit = find_any(world, id);
    return unit && !unit.is_gone() ? unit : unit_at(world, no_slot);
}

// Nobody for a unit that is gone, a dead hero or a ruin.
auto find_living(auto& world, Id id) {
    const auto unit = find_any(world, id);
    return unit && unit.is_alive() ? unit : unit_at(world, no_slot);
}

// Nobody for a sleeper either.
auto find_awake(auto& world, Id id) {
    const auto unit = find_any(world, id);
    return unit && unit.is_alive() && !unit.is_asleep() ? unit : unit_at(world, no_slot);
}

// Calls visit(unit) on each unit that is not gone, in id order.
void for_each_unit(auto& world, const auto& visit) {
    for (Slot slot = 0; slot < world.units.size(); ++slot) {
        if (!world.units.occupancy[slot].gone) visit(unit_at(world, slot));
    }
}

// Calls visit(unit) on each unit of a roster.
THRONG_INLINE void for_each_unit(auto& world, std::span<const Slot> roster, const auto& visit) {
    for (const Slot slot : roster) visit(unit_at(world, slot));
}

// For anything from outside that may change what it would decide. It decides again on its next turn.
inline void end_routine(Unit unit) {
    unit.routine() = {};
    unit.world().dormancy.wake(unit.slot());
}

// Units take turns at what they do once in a period, which is a power of two.
inline Tick next_turn_of(UnitView unit, Tick period) {
    const Tick now = unit.world().tick;
    return now + period - ((now + unit.id()) & (period - 1));
}

// How far it has yet to walk before its routine is over.
inline float way_left_in_routine(UnitView unit) {
    const Routine& routine = unit.routine();
    if (routine.gait == Gait::stands) return 0;
    const auto ticks = static_cast<float>(routine.until - unit.world().tick);
    return length_of(routine.wish) * (ticks * unit.world().tick_seconds());
}

// Gives a walker with a routine the Intent that it decided on.
inline void recall_intent(Agent unit) {
    Intent& intent = unit.intent();
    intent.walk = unit.routine().wish;
    intent.facing = direction_of(intent.walk);
    intent.leg = unit.routine().leg + way_left_in_routine(unit);
}

inline void end_knock(Unit unit) {
    unit.details().knock = Vec3(0);
    unit.details().knocked_until = 0;
    unit.status().knocked = false;
}

// Forgets its path. Any request for one lapses when ways are next committed.
inline void drop_way(Unit unit) {
    unit.world().heap.clear(unit.way().corners);
    unit.world().heap.clear(unit.way().bends);
    unit.way() = {};
}

// Forgets all of its orders that its Mind does not hold.
inline void drop_queue(Unit unit) {
    unit.world().heap.clear(unit.orders().queue);
    unit.orders() = {};
}

inline void end_goal(Agent unit) {
    Mind& mind = unit.mind();
    mind.running = mind.rule = 0;
    mind.activity = Activity::none;
    mind.took_over = false;
    mind.young_until = 0;
}

// For a wolf that takes a new target.
inline void note_start_of_chase(Agent unit) {
    Wolf& wolf = unit.wolf();
    wolf.chase_start = unit.position();
    wolf.returning = wolf.wary = false;
    wolf.patrol_until = wolf.pace_until = 0;
}

// Fills in the tick and all that the event says of its unit.
void emit(Unit unit, Event event);

}  // namespace throng

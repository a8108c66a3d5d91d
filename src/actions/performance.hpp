// What all the actions of one tick share while they run, and what each is told.
#pragma once

#include "actions/reach.hpp"

namespace throng {

// What an action's `self` and `target` are just now.
struct Scene {
    Trigger trigger;
    Vec3 origin{0};  // whence the target was reached, and so away from where a knockback throws it
};

// A list of actions that is to run in this tick.
struct DueActions {
    Trigger trigger;
    uint64_t tag = 0;  // of the command that set it off
};

// A dash's part of this tick. Another dash's actions may move the unit again before its own run.
struct Stride {
    Id unit = 0;
    Vec3 from{0};
    Vec3 to{0};
};

// It takes memory as it goes: see tick/backup.hpp.
struct ActionScratch {
    explicit ActionScratch(const Memory& memory)
        : due(memory), running(memory), strides(memory), reached(memory), whereabouts(memory) {}

    void clear() {
        due.clear();
        running.clear();
        reached.clear();
        has_acted = false;
        ending_tag = 0;
    }

    Array<DueActions> due;  // the casts of this tick that have no windup
    Array<DueActions> running;
    Array<Stride> strides;
    // A stack, with a part for each action that is going through those that it reached.
    Array<Reached> reached;
    Whereabouts whereabouts;
    bool has_acted = false;   // since room was made for the tick
    uint64_t ending_tag = 0;  // of the end_match
};

class Performance {
public:
    // Carries out an action that has a command's verb.
    using Obey = FunctionRef<Refusal(const Action& action, const Scene& scene)>;

    Performance(World& performed_in, ActionScratch& own_scratch, Obey obey);

    // Runs a trigger's actions. A cast whose first is refused is refunded.
    void perform(const DueActions& due);

    // Runs the actions within `action` on a unit that it has reached from `origin`.
    void reach(const Action& action, const Trigger& trigger, UnitView unit, Vec3 origin);

    // Lists those near the centre that the action's `who` matches and `measure` gives an order, and that
    // `is_open` allows, in that order. At most `most` are kept. They lie on ActionScratch::reached, from the
    // place that it returns, and the caller takes them off.
    struct Search {
        Vec3 centre;
        float reach;
        size_t most;
        FunctionRef<std::optional<float>(UnitView)> measure;
        FunctionRef<bool(UnitView)> is_open;
    };
    size_t gather(const Action& action, const Actor& self, const Search& search);

    // Takes from the tick's steps. False, and the first time an event, if there are not so many left.
    bool spend(uint64_t steps, const Actor& self);
    void report_cut(Cutoff limit, const Actor& self);

    World& world;
    ActionScratch& scratch;

private:
    // False if the very first ends the list, by a refusal or for lack of steps.
    bool run(std::span<const Action> actions, const Scene& scene);
    // False if it ends its list.
    bool run_one(const Action& action, const Scene& scene);
    void run_area(const Action& action, const Scene& scene);
    void run_chain(const Action& action, const Scene& scene);

    Obey obey_;
    uint64_t steps_left_;
    bool is_spent_ = false;
};

// The unit in that role, which may be dead. Nobody if there is none, or it is gone.
Unit unit_in(World& world, const Trigger& trigger, Role role);
// Where that unit is, or else where it was or the point aimed at.
Vec3 point_of(const World& world, const Trigger& trigger, Role role);
// Brings the point aimed at to where the target now is, or with none to where `self` is.
void update_aim(const World& world, Trigger& trigger);

}  // namespace throng

#include "actions/performance.hpp"

#include <algorithm>
#include <utility>

#include "actions/launches.hpp"
#include "heroes/abilities.hpp"
#include "world/due_commands.hpp"
#include "world/triggers.hpp"

namespace throng {
namespace {

// A step is one action, one unit that is within an action's reach, or one step of a dash.
constexpr uint64_t least_steps = 65'536;  // of a tick
constexpr uint64_t steps_per_unit = 64;   // more, for each in the world
constexpr uint64_t steps_per_birth = 16;
constexpr uint64_t steps_to_build = 1024;  // for a change to the level, or a search for a lane's way

uint64_t steps_for(const Action& action) {
    const Command& command = action.command;
    const BlockPoint size = command.blocks.box.size;
    const auto blocks = static_cast<uint64_t>(int64_t{size.x} * size.y * size.z);
    return 1 + (command.verb == Verb::spawn ? steps_per_birth * command.birth.count : 0) +
           (command.keep_open || changes_level(command.verb) ? steps_to_build + blocks / 256 : 0);
}

// Squared.
std::optional<float> gap_if_within(Vec3 point, UnitView unit, float reach) {
    const float gap = gap_squared_to(point, unit);
    return gap <= squared(reach) ? std::optional(gap) : std::nullopt;
}

bool ends_list(Refusal refusal) {
    return refusal == Refusal::cannot_pay || refusal == Refusal::would_block ||
           refusal == Refusal::too_many_units;
}

}  // namespace

Unit unit_in(World& world, const Trigger& trigger, Role role) {
    if (role == Role::none) return {};
    return find_unit(world, role == Role::self ? trigger.self.id : trigger.aim.target);
}

Vec3 point_of(const World& world, const Trigger& trigger, Role role) {
    if (role == Role::target) return trigger.aim.point;
    const UnitView self = find_living(world, trigger.self.id);
    return self ? self.position() : trigger.self.position;
}

void update_aim(const World& world, Trigger& trigger) {
    Aim& aim = trigger.aim;
    const UnitView followed = find_living(world, aim.target != 0 ? aim.target : trigger.self.id);
    if (!followed) return;
    if (aim.target != 0) aim.team = followed.team();
    if (!aim.is_fixed) aim.point = followed.position();
}

Performance::Performance(World& performed_in, ActionScratch& own_scratch, Obey obey)
    : world(performed_in),
      scratch(own_scratch),
      obey_(obey),
      steps_left_(least_steps + steps_per_unit * world.census().units) {
    scratch.whereabouts.forget();
}

void Performance::report_cut(Cutoff limit, const Actor& self) {
    world.events.push(
        event_about(world, self, {.type = EventType::cut_off, .detail = static_cast<uint16_t>(limit)}));
}

bool Performance::spend(uint64_t steps, const Actor& self) {
    if (!is_spent_ && steps <= steps_left_) {
        steps_left_ -= steps;
        return true;
    }
    if (!std::exchange(is_spent_, true)) report_cut(Cutoff::steps, self);
    return false;
}

void Performance::perform(const DueActions& due) {
    Trigger trigger = due.trigger;
    update_aim(world, trigger);
    const EventQueue::Cause cause(world.events, due.tag);
    const Scene scene{trigger, point_of(world, trigger, Role::self)};
    if (run(actions_of(*world.rules, trigger), scene) || trigger.occasion != Occasion::cast) return;
    if (const Unit caster = find_unit(world, trigger.self.id)) refund_cast(caster, trigger.row);
}

void Performance::reach(const Action& action, const Trigger& trigger, UnitView unit, Vec3 origin) {
    if (!unit.is_alive()) return;  // an earlier action has removed it
    Scene scene{trigger, origin};
    scene.trigger.aim = aim_at(unit);
    run(actions_within(action), scene);
}

bool Performance::run(std::span<const Action> actions, const Scene& scene) {
    bool has_begun = actions.empty();
    for_each_outermost(actions, [&](const Action& action) {
        const bool goes_on = run_one(action, scene);
        has_begun |= goes_on;
        return goes_on;
    });
    return has_begun;
}

bool Performance::run_one(const Action& action, const Scene& scene) {
    scratch.has_acted = true;
    if (!spend(steps_for(action), scene.trigger.self)) return false;
    const EventQueue::Cause cause(world.events,
                                  action.command.tag != 0 ? action.command.tag : world.events.cause());
    switch (action.act) {
        case Act::command: return !ends_list(obey_(action, scene));
        case Act::area: run_area(action, scene); break;
        case Act::chain: run_chain(action, scene); break;
        case Act::shoot: fire_skill_shot(*this, action, scene.trigger); break;
        case Act::dash: begin_dash(world, action, scene.trigger); break;
    }
    return true;
}

size_t Performance::gather(const Action& action, const Actor& self, const Search& search) {
    Array<Reached>& reached = scratch.reached;
    const size_t first = reached.size();
    if (is_spent_) return first;
    scratch.whereabouts.for_each_near(world, search.centre, search.reach, [&](UnitView unit) {
        if (const std::optional<float> order = search.measure(unit)) reached.push_back({*order, unit.slot()});
    });
    if (!spend(reached.size() - first, self)) reached.resize(first);
    std::sort(reached.begin() + static_cast<ptrdiff_t>(first), reached.end());
    size_t kept = first;
    for (size_t place = first; place < reached.size() && kept - first < search.most; ++place) {
        const UnitView unit(world, reached[place].slot);
        if (is_meant(action.who, self, unit) && search.is_open(unit)) reached[kept++] = reached[place];
    }
    reached.resize(kept);
    return first;
}

void Performance::run_area(const Action& action, const Scene& scene) {
    const Trigger& trigger = scene.trigger;
    const Vec3 centre = point_of(world, trigger, action.on);
    const UnitView aimed_at = unit_in(world, trigger, action.on);
    const UnitView middle = aimed_at && aimed_at.position() == centre ? aimed_at : UnitView();
    world.events.push(event_about(world, trigger.self,
                                  {.type = EventType::area,
                                   .detail = ability_of(trigger),
                                   .amount = rounded(action.radius * 1000.0),
                                   .vector = centre}));
    const auto measure = [&](UnitView unit) { return gap_if_within(centre, unit, action.radius); };
    const auto is_open = [&](UnitView unit) { return is_exposed_to(centre, middle, unit); };
    constexpr size_t most = limits::area;
    const size_t first = gather(action, trigger.self, {centre, action.radius, most + 1, measure, is_open});
    const size_t count = scratch.reached.size() - first;
    if (count > most) report_cut(Cutoff::reach, trigger.self);
    for (size_t place = first; place < first + lesser(count, most); ++place)
        reach(action, trigger, {world, scratch.reached[place].slot}, centre);
    scratch.reached.resize(first);
}

void Performance::run_chain(const Action& action, const Scene& scene) {
    const Trigger& trigger = scene.trigger;
    std::array<UnitView, limits::chain + 1> links{unit_in(world, trigger, action.on)};
    Vec3 from = links[0] && links[0].is_alive() ? links[0].position() : point_of(world, trigger, action.on);
    for (size_t count = 1; count <= static_cast<size_t>(action.count); ++count) {
        const auto measure = [&](UnitView unit) { return gap_if_within(from, unit, action.within); };
        const auto is_open = [&](UnitView unit) {
            return std::find(links.data(), links.data() + count, unit) == links.data() + count &&
                   is_exposed_to(from, links[count - 1], unit);
        };
        const size_t first = gather(action, trigger.self, {from, action.within, 1, measure, is_open});
        if (scratch.reached.size() == first) return;
        const Unit next(world, scratch.reached[first].slot);
        scratch.reached.resize(first);
        links[count] = next;
        emit(next, {.type = EventType::chain,
                    .detail = ability_of(trigger),
                    .other = trigger.self.id,
                    .vector = from});
        reach(action, trigger, next, std::exchange(from, next.position()));
    }
}

}  // namespace throng

#include "actions/launches.hpp"

#include <algorithm>

#include "combat/lines.hpp"
#include "combat/range.hpp"
#include "motion/ground.hpp"
#include "motion/steps.hpp"
#include "world/triggers.hpp"

namespace throng {
namespace {

constexpr float longest_step = 0.5F;   // of a dash, so that it slides no farther than this along a wall
constexpr float least_headway = 0.1F;  // of a step: with less it has met a wall,
constexpr float most_drift = 0.05F;    // and likewise with more to one side

Launch launch_of(const Rules& rules, const Action& action, const Trigger& trigger) {
    Launch launch;
    launch.trigger = trigger;
    launch.trigger.aim = {};
    launch.place = static_cast<uint16_t>(&action - actions_of(rules, trigger).data());
    return launch;
}

// How far above its shooter's feet, and above the point aimed at, a shot flies.
float height_of_shots(const World& world, const Actor& self) {
    const Rules& rules = *world.rules;
    if (const UnitView unit = find_unit(world, self.id)) return eye_height_of(rules, unit.stats());
    return self.type == 0 ? rules.world.eye_height
                          : eye_height_of(rules, rules.type(self.type, self.team).stats);
}

// This tick's part of its way. What rounding would leave over takes no tick of its own.
float next_stretch(const World& world, const Action& action, const Launch& launch) {
    const float stretch = action.speed * world.tick_seconds();
    return launch.left <= stretch * 1.01F ? launch.left : stretch;
}

bool has_reached(const World& world, const Launch& launch, Id id) {
    const std::span<const Id> reached = world.heap.view(launch.reached);
    return std::binary_search(reached.begin(), reached.end(), id);
}

void note_reached(World& world, Launch& launch, Id id) {
    const std::span<const Id> reached = world.heap.view(launch.reached);
    const auto place = std::lower_bound(reached.begin(), reached.end(), id) - reached.begin();
    world.heap.insert(launch.reached, static_cast<size_t>(place), id);
}

// An upright cylinder on its way from one position to another.
struct Passage {
    Vec3 from;
    Vec3 to;
    float radius;
    float height;

    [[nodiscard]] Vec3 at(float share) const { return from + (to - from) * share; }

    // How far along, from 0 to 1, it is nearest to the other on x and z.
    [[nodiscard]] float nearest_to(UnitView other) const {
        const Vec2 way = flat(to - from);
        return is_zero(way)
                   ? 1
                   : clamped(dot(flat(other.position() - from), way) / length_squared(way), 0.0F, 1.0F);
    }

    // How far along it first touches the other's body. That is below 0, by how deep it is in the body, for
    // one that it touches from the start. Nothing if it misses.
    [[nodiscard]] std::optional<float> meets(UnitView other) const {
        const float reach = radius + other.radius();
        if (ground_distance_squared(at(nearest_to(other)), other.position()) > squared(reach))
            return std::nullopt;
        const Vec2 offset = flat(other.position() - from);
        const float length = length_of(flat(to - from));
        const Vec2 way = direction_of(flat(to - from), Vec2(1, 0));
        const float middle = dot(offset, way);
        const float half = square_root(greater(squared(reach) - squared(dot(offset, across(way))), 0.0F));
        const float entering = length == 0 ? from.y : at(clamped(middle - half, 0.0F, length) / length).y;
        const float leaving = length == 0 ? to.y : at(clamped(middle + half, 0.0F, length) / length).y;
        const float feet = other.position().y;
        if (feet > greater(entering, leaving) + height ||
            feet + other.stats().height < lesser(entering, leaving))
            return std::nullopt;
        const float gap = length_of(offset) - reach;
        return gap <= 0 ? gap : middle - half;
    }
};

// Lists, as Performance::gather() does, those that it meets for the first time. `eyes` is how far above its
// position its lines start.
size_t gather_met(Performance& performance, const Action& action, const Launch& launch,
                  const Passage& passage, float eyes, size_t most) {
    const World& world = performance.world;
    const UnitView self = find_unit(world, launch.trigger.self.id);
    const Vec3 lift(0, eyes, 0);
    const auto measure = [&](UnitView unit) { return unit == self ? std::nullopt : passage.meets(unit); };
    const auto is_open = [&](UnitView unit) {
        const Vec3 beside = passage.at(passage.nearest_to(unit)) + lift;
        return !has_reached(world, launch, unit.id()) &&
               !is_shot_stopped(world, self, unit, passage.from + lift, beside) &&
               !is_shot_stopped(world, self, unit, beside, eyes_of(unit));
    };
    const float reach = passage.radius + length_of(flat(passage.to - passage.from)) / 2;
    return performance.gather(action, launch.trigger.self, {passage.at(0.5F), reach, most, measure, is_open});
}

// Notes them all first, since the actions may move the launch in memory, or end it.
void reach_those_met(Performance& performance, const Action& action, Launch& launch, size_t first,
                     Vec3 origin) {
    World& world = performance.world;
    Array<Reached>& reached = performance.scratch.reached;
    const size_t end = reached.size();
    const Trigger trigger = launch.trigger;
    for (size_t place = first; place < end; ++place)
        note_reached(world, launch, world.units.identity[reached[place].slot].id);
    for (size_t place = first; place < end; ++place)
        performance.reach(action, trigger, {world, reached[place].slot}, origin);
    reached.resize(first);
}

void fly(Performance& performance, size_t index) {
    World& world = performance.world;
    Launch& shot = world.skill_shots[index];
    const Action& action = *action_of(*world.rules, shot, Act::shoot);
    const float step = next_stretch(world, action, shot);
    const Vec3 from = shot.position;
    const Vec3 to = from + shot.direction * step;
    // It also meets those that are too short to be level with it.
    const float below = height_of_shots(world, shot.trigger.self) + action.radius;
    const Vec3 sink(0, below, 0);
    const Passage passage{from - sink, to - sink, action.radius, below + action.radius};
    const size_t room =
        1 + static_cast<size_t>(greater(action.pierce - static_cast<int32_t>(shot.reached.size), 0));
    const size_t first = gather_met(performance, action, shot, passage, below, room);

    const bool is_spent = performance.scratch.reached.size() - first == room;
    if (is_spent && action.pierce == limits::area - 1)
        performance.report_cut(Cutoff::reach, shot.trigger.self);
    const bool is_stopped = is_shot_stopped(world, find_unit(world, shot.trigger.self.id), {}, from, to) ||
                            flat(kept_within(world.rules->bounds, to)) != flat(to);
    shot.position = to;
    shot.left = is_spent || is_stopped ? 0 : shot.left - step;
    reach_those_met(performance, action, shot, first, from - shot.direction);
}

void drop_shots(World& world, const auto& is_over) {
    for (Launch& shot : world.skill_shots) {
        if (!is_over(shot)) continue;
        world.heap.clear(shot.reached);
        shot.id = 0;
    }
    std::erase_if(world.skill_shots, [](const Launch& shot) { return shot.id == 0; });
}

bool can_dash(UnitView unit) {
    const Status& status = unit.status();
    return (status.marks & mark::body) != 0 && unit.footing() == Footing::free && !status.no_move &&
           !status.knocked && !unit.motion().falling && unit.way().crossing == 0;
}

// False if a wall was in the way.
bool take_dashing_step(Unit unit, Vec2 direction, float length) {
    const World& world = unit.world();
    const Vec2 from = flat(unit.position());
    const Vec2 velocity = direction * (length * world.ticks_per_second());
    if (world.has_terrain()) {
        terrain_rules(world).take_step(unit, velocity);
    } else {
        end_step(unit, velocity, lifted(kept_within(flat(world.rules->bounds), from + direction * length)));
    }
    const Vec2 moved = flat(unit.position()) - from;
    return dot(moved, direction) >= least_headway * length &&
           magnitude(dot(moved, across(direction))) <= most_drift * length + touch_margin;
}

void stride(Performance& performance, Unit unit, Launch& dash) {
    const World& world = unit.world();
    const Action& action = *action_of(*world.rules, dash, Act::dash);
    const Vec3 from = unit.position();
    const float length = next_stretch(world, action, dash);
    // They are equal, since a sliver at the end would be lost in rounding, and so look like a wall.
    const int32_t steps = -floored(-length / longest_step);
    bool goes_on = performance.spend(static_cast<uint64_t>(steps), dash.trigger.self);
    for (int32_t step = 0; goes_on && step < steps; ++step) {
        goes_on = can_dash(unit) &&
                  take_dashing_step(unit, flat(dash.direction), length / static_cast<float>(steps));
    }
    dash.left = goes_on ? dash.left - length : 0;
    if (unit.position() == from) return;
    if (!unit.motion().falling)
        unit.motion().velocity =
            lifted(limited(flat(unit.position() - from) * world.ticks_per_second(), limits::speed));
    unit.motion().heading = dash.direction;
    note_change_of_body(unit);
}

void meet_on_dash(Performance& performance, const Stride& stride) {
    World& world = performance.world;
    Launch* dash = entry_among(world.dashes, stride.unit);
    if (dash == nullptr) return;
    const Unit unit = find_unit(world, stride.unit);
    const Action& action = *action_of(*world.rules, *dash, Act::dash);
    if (action.inner != 0 && stride.to != stride.from) {
        const Passage passage{stride.from, stride.to, unit.radius() + action.radius, unit.stats().height};
        const size_t room = static_cast<size_t>(limits::area) - dash->reached.size;
        const size_t first = gather_met(performance, action, *dash, passage,
                                        eye_height_of(*world.rules, unit.stats()), room + 1);
        if (Array<Reached>& reached = performance.scratch.reached; reached.size() - first > room) {
            reached.pop_back();
            performance.report_cut(Cutoff::reach, dash->trigger.self);
        }
        reach_those_met(performance, action, *dash, first, stride.from);
    }
    dash = entry_among(world.dashes, stride.unit);
    if (dash != nullptr && dash->left == 0) end_dash(unit);
}

}  // namespace

const Action* action_of(const Rules& rules, const Launch& launch, Act act) {
    const std::span<const Action> actions = actions_of(rules, launch.trigger);
    return launch.place < actions.size() && actions[launch.place].act == act ? &actions[launch.place]
                                                                             : nullptr;
}

void fire_skill_shot(Performance& performance, const Action& action, const Trigger& trigger) {
    World& world = performance.world;
    if (world.skill_shots.size() >= limits::skill_shots)
        return performance.report_cut(Cutoff::skill_shots, trigger.self);
    const UnitView self = find_unit(world, trigger.self.id);
    const Vec3 feet = point_of(world, trigger, Role::self);
    Launch shot = launch_of(*world.rules, action, trigger);
    shot.id = world.next_projectile++;
    shot.position = feet + Vec3(0, height_of_shots(world, trigger.self), 0);
    shot.direction = direction_of(trigger.aim.point - feet, self ? self.motion().heading : Vec3(1, 0, 0));
    shot.left = action.range;
    world.skill_shots.push_back(shot);
}

void begin_dash(World& world, const Action& action, const Trigger& trigger) {
    const Unit unit = find_awake(world, trigger.self.id);
    if (!unit || !can_dash(unit) || action.distance == 0) return;
    end_dash(unit);
    end_routine(unit);
    unit.mind().strike_at = 0;
    Launch dash = launch_of(*world.rules, action, trigger);
    const Vec2 facing = direction_of(flat(unit.motion().heading), Vec2(1, 0));
    dash.direction = lifted(direction_of(flat(trigger.aim.point - unit.position()), facing));
    dash.left = action.distance;
    world.dashes.insert(place_among(world.dashes, unit.id()), dash);
}

void advance_launches(Performance& performance) {
    World& world = performance.world;
    Array<Stride>& strides = performance.scratch.strides;
    const size_t shots = world.skill_shots.size();
    strides.clear();
    if (shots + world.dashes.size() == 0) return;
    performance.scratch.has_acted = true;
    bool any_landed = false;
    for (Launch& dash : world.dashes) {
        const Unit unit = find_unit(world, dash.trigger.self.id);
        const Vec3 from = unit.position();
        stride(performance, unit, dash);
        strides.push_back({unit.id(), from, unit.position()});
        any_landed |= unit.contact().landed;
    }
    if (any_landed) end_falls_and_links(world);
    for (const Stride& each : strides) meet_on_dash(performance, each);
    for (size_t index = 0; index < shots; ++index) fly(performance, index);
    drop_shots(world, [](const Launch& shot) { return shot.left <= 0; });
}

void fit_launches_to_tables(World& world) {
    const Rules& rules = *world.rules;
    drop_shots(world, [&](const Launch& shot) { return action_of(rules, shot, Act::shoot) == nullptr; });
    for (size_t index = world.dashes.size(); index > 0; --index) {
        const Launch& dash = world.dashes[index - 1];
        if (action_of(rules, dash, Act::dash) == nullptr) end_dash(find_unit(world, dash.trigger.self.id));
    }
}

}  // namespace throng

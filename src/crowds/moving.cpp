#include "crowds/moving.hpp"

#include <atomic>

#include "crowds/announcing.hpp"
#include "crowds/contacts.hpp"
#include "crowds/heeding.hpp"
#include "crowds/movers.hpp"
#include "crowds/steering.hpp"
#include "crowds/stepping.hpp"

namespace throng {
namespace {

constexpr size_t bodies_per_thread = 512;  // a pass does far more for each than most loops do

// Calls pass(item, place) for each of a list, on any thread. In a long list it first calls fetch(item) on one
// a little way ahead, since their rows lie too far apart for the processor to foresee.
template <class Fetch, class Pass>
THRONG_INLINE void for_each_of(const World& world, std::span<const uint32_t> items, const Fetch& fetch,
                               const Pass& pass) {
    constexpr size_t ahead = 8;
    if (items.size() <= few_points) {
        for (size_t place = 0; place < items.size(); ++place) pass(items[place], place);
        return;
    }
    const auto work = [&](size_t begin, size_t end, size_t /*part*/) {
        for (size_t place = begin; place < end; ++place) {
            if (place + ahead < end) fetch(items[place + ahead]);
            pass(items[place], place);
        }
    };
    parallel_for(world.host.tasks, items.size(), work, bodies_per_thread);
}

Slot slot_of(const World& world, MoverIndex index) {
    const BodyGrids& grids = world.grids;
    return index < grids.small.size() ? grids.small.slot_at(index)
                                      : grids.large.slot_at(index - grids.small.size());
}

// What each pass reads of a body.
constexpr auto prefetch_to_step = [](UnitView unit) THRONG_INLINE_LAMBDA {
    prefetch_all(unit.motion(), unit.crowding(), unit.routine(), unit.world().scratch.intents[unit.slot()],
                 unit.mind().state, unit.way().crossing, unit.status(), unit.contact().placed);
};
constexpr auto prefetch_to_steer = [](UnitView unit) THRONG_INLINE_LAMBDA {
    prefetch_all(unit.crowding(), unit.way().bends, unit.mind().state);
    if (unit.kind() == Kind::minion) prefetch_all(unit.pursuit().has_vantage);
};
constexpr auto prefetch_to_feel = [](UnitView unit)
                                      THRONG_INLINE_LAMBDA { prefetch_all(unit.crowding().jostled); };

// Calls pass(body, mover) for each that must mind others, and fetch(unit) as for_each_of() does.
template <class Fetch, class Pass>
THRONG_INLINE void for_each_heedful(World& world, Crowd& crowd, const Fetch& fetch, const Pass& pass) {
    for_each_of(
        world, crowd.heedful.places(),
        [&](MoverIndex index) THRONG_INLINE_LAMBDA {
            prefetch_all(crowd.movers[index]);
            fetch(UnitView(world, slot_of(world, index)));
            world.grids.small.prefetch_columns_near(index);
        },
        [&](MoverIndex index, size_t place) THRONG_INLINE_LAMBDA {
            pass(Crowded(world, crowd, index, crowd.surrounds[place]), crowd.movers[index]);
        });
}

// Calls pass(unit) for each body that has decided, and has not been found to mind others.
template <class Pass>
THRONG_INLINE void for_each_decider(World& world, const Crowd& crowd, const Pass& pass) {
    for_each_of(
        world, world.scratch.stirred.places(),
        [&](Slot slot) THRONG_INLINE_LAMBDA {
            if (world.scratch.stirs[slot] == Stir::minds) return;
            prefetch_to_step({world, slot});
            crowd.prefetch_announcement(slot);
        },
        [&](Slot slot, size_t /*place*/) THRONG_INLINE_LAMBDA {
            if (world.scratch.stirs[slot] != Stir::minds) pass(Unit(world, slot));
        });
}

void make_movers(World& world, Crowd& crowd) {
    crowd.is_made.assign(crowd.announcements.size(), 0);
    const std::span<const MoverIndex> heedful = crowd.heedful.places();
    if (crowd.surrounds.size() < heedful.size()) crowd.surrounds.resize(heedful.size());
    for_each_of(
        world, heedful,
        [&](MoverIndex index) THRONG_INLINE_LAMBDA {
            prefetch_all(crowd.movers[index]);
            prefetch_to_step({world, slot_of(world, index)});
        },
        [&](MoverIndex index, size_t /*place*/) {
            const Unit unit(world, slot_of(world, index));
            make_mover(unit, crowd, index);
            unit.stir() = Stir::minds;
        });
    if (threads_for(world.host.tasks, heedful.size(), bodies_per_thread) < 2) return;
    parallel_for(world.host.tasks, world.grids.small.size(), [&](size_t begin, size_t end, size_t /*part*/) {
        for (auto index = static_cast<MoverIndex>(begin); index < end; ++index) {
            if (crowd.heeds[index] == Heed::none) make_free_mover(world, crowd, index);
        }
    });
}

Vec2 course_of(const Crowded& self) {
    const Mover& own = self.own;
    const Crowding& crowding = self.unit.crowding();
    if (!walks(own)) return own.wish;
    const bool must_look = includes(self.crowd.heeds[self.index], Heed::looks) || is_zero(own.velocity);
    return must_look || crowding.swerve != 0 || !is_calm(crowding) ? steer(self) : own.wish;
}

void set_course(const Crowded& self, Mover& mover) {
    const Crowding& crowding = self.unit.crowding();
    const bool is_jammed = crowding.held_up != 0 || crowding.crushed != 0 || crowding.slips ||
                           crowding.waits || (crowding.jostled && is_off_course(mover.velocity, mover.wish));
    mover.course = course_of(self);
    mover.is_free = !is_jammed && !includes(self.crowd.heeds[self.index], Heed::meets) &&
                    mover.course == mover.wish && mover.posture < Posture::fixed && !mover.is_knocked &&
                    can_be_free(self.unit, mover.wish);
}

void jostle(const World& world, Crowd& crowd) {
    const std::span<const MoverIndex> heedful = crowd.heedful.places();
    crowd.jostled.clear();
    for (uint32_t place = 0; place < heedful.size(); ++place) {
        if (crowd.surrounds[place].jostler_count != 0) crowd.jostled.push_back(place);
    }
    for (size_t round = 0; round < jostling_rounds && !crowd.jostled.empty(); ++round) {
        for_each_of(
            world, crowd.jostled, [&](uint32_t place) { prefetch_all(crowd.movers[heedful[place]]); },
            [&](uint32_t place, size_t /*rank*/) {
                Mover& mover = crowd.movers[heedful[place]];
                mover.steps[(round + 1) % 2] = jostled_step(mover, crowd.surrounds[place], round);
            });
    }
}

// Only small bodies have routines.
void carry_on_routines(World& world, const Crowd& crowd) {
    constexpr size_t chunk = 256;
    const std::span<const Slot> bodies = world.wakeful_bodies();
    parallel_for(world.host.tasks, bodies.size(), [&](size_t begin, size_t end, size_t /*part*/) {
        const Gait* const gaits = crowd.gaits.data();
        const Stir* const stirs = world.scratch.stirs.data();
        const uint32_t* const places = crowd.index_of.data();
        Motion* const motions = world.units.motion.data();
        const BodyGrid::Positions grid = world.grids.small.positions();
        const Rect bounds = flat(world.rules->bounds);
        const float seconds = world.tick_seconds();
        for (size_t first = begin; first < end; first += chunk) {
            // Who walks follows no pattern, so they are listed without a branch.
            std::array<Slot, chunk> walkers;
            size_t count = 0;
            for (const Slot slot : bodies.subspan(first, lesser(chunk, end - first))) {
                walkers[count] = slot;
                count += static_cast<size_t>(gaits[slot] != Gait::stands) &
                         static_cast<size_t>(stirs[slot] == Stir::none);
            }
            for (const Slot slot : std::span(walkers).first(count)) {
                Motion& motion = motions[slot];
                prefetch_beyond(motion);
                if (gaits[slot] == Gait::glides) [[likely]] {
                    const Vec2 to =
                        kept_within(bounds, flat(motion.position) + flat(motion.velocity) * seconds);
                    grid.x[places[slot]] = motion.position.x = to.x;
                    grid.z[places[slot]] = motion.position.z = to.y;
                } else {
                    step_in_routine({world, slot});
                    grid.move(places[slot], motion.position);
                }
            }
        }
    });
}

// True for a tower that has fallen, or been lifted by the land.
THRONG_INLINE bool move_in_grid(World& world, MoverIndex index, UnitView unit) {
    BodyGrid& grid = index < world.grids.small.size() ? world.grids.small : world.grids.large;
    const size_t place = &grid == &world.grids.small ? index : index - world.grids.small.size();
    const BodyGrid::Positions positions = grid.positions();
    const bool is_moved_tower = unit.kind() == Kind::tower && unit.position() != positions.at(place);
    positions.move(place, unit.position());
    return is_moved_tower;
}

// As over a fast link.
bool has_outrun_its_velocity(UnitView unit, Vec3 from) {
    const float step = length_of(unit.motion().velocity) * unit.world().tick_seconds();
    return ground_distance_squared(from, unit.position()) > squared(step + Dormancy::leeway);
}

// False if the grids must be sorted again.
bool end_moves_in_grids(World& world, const Crowd& crowd) {
    // Every search reaches that much farther. With few who search, sorting less often is the greater saving.
    const float drift_limit = world.dormancy.is_kept ? 12 : 1.5F;
    BodyGrid& small = world.grids.small;
    const auto list_those_who_moved = [&](const auto& note) {
        const auto note_if_small = [&](MoverIndex index) {
            if (index < small.size()) note(index);
        };
        for (const Slot slot : world.wakeful_bodies()) note_if_small(crowd.index_of[slot]);
        for (const MoverIndex index : crowd.heedful.places()) note_if_small(index);
    };
    const bool is_sorted = world.dormancy.is_kept && !small.is_few()
                               ? small.end_moves_of(list_those_who_moved, drift_limit)
                               : small.end_moves(drift_limit);
    return is_sorted && world.grids.large.end_moves(drift_limit);
}

void take_steps(World& world, Crowd& crowd) {
    BodyGrids& grids = world.grids;
    std::atomic<bool> has_tower_moved = false;
    std::atomic<bool> has_any_leapt = false;
    const auto follow_in_grid = [&](MoverIndex index, UnitView unit) THRONG_INLINE_LAMBDA {
        if (move_in_grid(world, index, unit)) has_tower_moved = true;
    };
    grids.small.begin_moves();
    grids.large.begin_moves();
    carry_on_routines(world, crowd);
    for_each_decider(world, crowd, [&](Unit unit) {
        move_freely(unit, crowd);
        follow_in_grid(crowd.index_of[unit.slot()], unit);
    });
    for_each_heedful(world, crowd, prefetch_to_step, [&](const Crowded& self, const Mover& /*mover*/) {
        const Vec3 from = self.unit.position();
        finish_move(self);
        if (world.dormancy.is_kept && has_outrun_its_velocity(self.unit, from)) has_any_leapt = true;
        follow_in_grid(self.index, self.unit);
        self.unit.stir() = Stir::none;
    });
    const bool are_sorted = end_moves_in_grids(world, crowd);
    grids.known = are_sorted && !has_tower_moved ? BodyGrids::Known::positions : BodyGrids::Known::nothing;
    world.derived.may_posts_be_stale |= has_tower_moved;
    // It looks for its dormant followers only as far back as its velocity could have brought it.
    if (has_any_leapt) world.dormancy.is_kept = false;
}

void list_turned(const World& world, Crowd& crowd) {
    const std::span<const MoverIndex> heedful = crowd.heedful.places();
    for (size_t place = 0; place < heedful.size(); ++place) {
        if (crowd.surrounds[place].was_turned) crowd.turned.push_back(slot_of(world, heedful[place]));
    }
}

}  // namespace

void make_room_for_crowd(World& world, Crowd& crowd, const Needs& needs) {
    const size_t bodies = needs.census.bodies();
    if (bodies == 0) return;
    world.scratch.stirred.make_room(world.scratch.stirs, needs.slots, bodies);
    crowd.heedful.make_room(crowd.heeds, bodies, bodies);
    make_room(crowd.movers, bodies);
    make_room(crowd.is_made, bodies);
    make_room(crowd.surrounds, bodies);
    make_room(crowd.jostled, bodies);
    make_room(crowd.turned, bodies);
    crowd.traffic.make_room(bodies);
    make_room(crowd.announcements, bodies);
    make_room(crowd.index_of, needs.slots);
    make_room(crowd.gaits, needs.slots);
}

void move_crowd(World& world, Crowd& crowd) {
    crowd.turned.clear();
    if (world.rosters().bodies.empty()) return;
    catch_up_with_grids(world, crowd);
    for_each_decider(world, crowd, [&](Unit unit) { announce_decision(unit, crowd); });
    find_heedful(world, crowd);
    if (!crowd.heedful.places().empty()) {
        make_movers(world, crowd);
        for_each_heedful(world, crowd, prefetch_to_steer,
                         [](const Crowded& self, Mover& mover) { set_course(self, mover); });
        for_each_heedful(world, crowd, prefetch_to_feel, [](const Crowded& self, Mover& mover) {
            mover.steps[0] = mover.steps[1] = first_step(self);
        });
        jostle(world, crowd);
    }
    take_steps(world, crowd);
    list_turned(world, crowd);
    crowd.heedful.clear(crowd.heeds);
}

}  // namespace throng

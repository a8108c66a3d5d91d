#include "motion/clearing.hpp"

#include <utility>

#include "level/sweep.hpp"
#include "motion/flying.hpp"
#include "motion/ground.hpp"
#include "motion/lattice.hpp"
#include "motion/placing.hpp"
#include "motion/stance.hpp"
#include "motion/steps.hpp"

namespace throng {
namespace {

constexpr float on_surface = 0x1p-4F;  // a point this near to a face is on it
// How far along each axis a flier looks for room, if the nearest is across a wall.
constexpr float first_reach = 0.5F;
constexpr float last_reach = 64;
constexpr float reach_growth = 1.15F;

bool is_under(const Alterations& alterations, Vec3 point, float reach, float below, float above) {
    return alterations.any_closing(Around(flat(point), reach), [&](const Alteration& closing) {
        return closing.may_block() && contains(grown(cover_of(closing), reach + on_surface), flat(point)) &&
               closing.box.max.y >= point.y - below && closing.box.min.y <= point.y + above;
    });
}

bool is_just_built(const Alterations& alterations, Vec3 point) {
    return is_under(alterations, point, 0, on_surface, on_surface);
}

bool is_in_new_land(const Alterations& alterations, Vec3 feet, float height) {
    return alterations.any_closing(Around(flat(feet), 0), [&](const Alteration& closing) {
        return closing.cause == Alteration::Cause::land && contains(cover_of(closing), flat(feet)) &&
               closing.box.max.y > feet.y && closing.box.min.y < feet.y + height;
    });
}

// Whether the line meets nothing, or first meets what has just been built.
bool was_open(const Alterations& alterations, const Level& level, Vec3 from, Vec3 to) {
    const std::optional<RayHit> hit = first_hit(level, from, to, Stops::walk);
    return !hit || is_just_built(alterations, hit->point);
}

// Whether nothing lies between the unit and a position but what has just been built.
bool is_on_own_side(const Alterations& alterations, UnitView unit, Vec3 position, float height) {
    const Vec3 middle(0, height / 2, 0);
    return was_open(alterations, level_of(unit.world()), position + middle, unit.position() + middle);
}

// A low wall is under the line between two middles.
bool is_over_old_obstacle(const Alterations& alterations, const Level& level, Vec3 from, Vec3 to) {
    const auto is_old = [&](const Solid& solid, std::span<const Vec2> /*outline*/) {
        const Rect cover = cover_of(solid);
        return !alterations.any_closing(Around(cover, 0), [&](const Alteration& closing) {
            return closing.cause == Alteration::Cause::barrier_added && cover_of(closing).min == cover.min &&
                   cover_of(closing).max == cover.max;
        });
    };
    const auto none = [](const Solid& /*solid*/, std::span<const Vec2> /*outline*/) { return false; };
    const Vec3 ankle(0, 2 * on_surface, 0);
    const Sweep line{.from = from + ankle, .to = to + ankle};
    return is_stopped(level, line, is_old) && !is_stopped(level, line, none);
}

// The nearest position with room that it could have got to before the building, round any corners.
// height_at(position) gives the y at which it would go on from there, and room_at(position) where it fits.
std::optional<Vec3> room_round_corners(const Alterations& alterations, UnitView unit, float height,
                                       const auto& height_at, const auto& room_at) {
    constexpr float spacing = 0.5F;
    const Level level = level_of(unit.world());
    Lattice lattice(flat(unit.position()), spacing);
    const auto height_after = [&](Lattice::Point from_point,
                                  Lattice::Point to_point) -> std::optional<float> {
        Vec3 from = lattice.position_of(from_point);
        const Vec2 to = lattice.place_of(to_point);
        const std::optional<float> y =
            contains(flat(level.bounds), to) ? height_at(lifted(to, from.y)) : std::nullopt;
        if (!y) return y;
        from.y = greater(from.y, *y);
        if (is_over_old_obstacle(alterations, level, from, lifted(to, from.y))) return {};
        Vec3 first = from + Vec3(0, height / 2, 0);
        Vec3 second = lifted(to, first.y);
        // A line that starts in something meets that first, so it is drawn from the end that is not built.
        if (is_just_built(alterations, first)) std::swap(first, second);
        return was_open(alterations, level, first, second) ? y : std::nullopt;
    };
    const auto length_to = [&](Vec3 from, Lattice::Point to) {
        return length_of(lattice.place_of(to) - flat(from));
    };
    std::optional<Vec3> room;
    const auto has_room = [&](Lattice::Point point) {
        room = room_at(lattice.position_of(point));
        return room.has_value();
    };
    lattice.search(unit.position(), {{}, false, length_to, height_after, has_room});
    return room;
}

std::optional<Vec3> room_round_corners_on_foot(const Alterations& alterations, UnitView unit,
                                               const Stance& stance) {
    const Level& level = stance.level;
    const Walker& walker = stance.walker;
    const auto spot_at = [&](Vec3 position) {
        const std::optional<Spot> spot = spot_meant(level, walker, position);
        const float rise = spot && has_ledges(level) ? spot->floor.y - position.y : 0;
        return rise <= walker.step_up && -rise <= deepest_descent(walker) ? spot : std::nullopt;
    };
    const auto height_at = [&](Vec3 position) -> std::optional<float> {
        // Blocks leave no trace of the floor that they were built over.
        if (is_in_new_land(alterations, position, walker.height)) return position.y;
        const std::optional<Spot> spot = spot_at(position);
        return spot ? std::optional(spot->floor.y) : std::nullopt;
    };
    return room_round_corners(alterations, unit, walker.height, height_at, [&](Vec3 position) {
        const std::optional<Spot> spot = spot_at(position);
        return spot && fits(level, walker, *spot) ? std::optional(stance.position_on(*spot)) : std::nullopt;
    });
}

// Whether a column, from one y up or down to another, ends in land that is not loaded before it meets a
// solid.
bool runs_out(const Level& level, BlockPoint block, int32_t last, int32_t way) {
    for (; block.y != last + way; block.y += way) {
        const MaterialHandle handle = level.blocks.at(block);
        if (handle == 0 || level.terrain.material(handle).solid) return handle == 0;
    }
    return false;
}

// Land that is not loaded is a wall to a body that moves, but nothing has been built there. So a body that
// reaches over some is caught only by its centre, or streaming would shift those who stand at a chunk's edge.
bool reaches_unloaded_land(UnitView unit, const Level& level) {
    constexpr float widest = 8;  // as far as any body keeps from blocks
    if (level.terrain.ground != Ground::blocks) return false;
    const Stats& stats = unit.stats();
    const Vec3 feet = unit.position();
    const float radius = lesser(unit.radius(), widest) + on_surface;
    const float depth = is_on_foot(unit) ? lesser(deepest_descent(walker_of(unit)) + 1, widest) : 0;
    const int32_t lowest = floored(feet.y - depth);
    const int32_t highest = floored(feet.y + lesser(stats.height, 2 * widest));
    for (int32_t x = floored(feet.x - radius); x <= floored(feet.x + radius); ++x) {
        for (int32_t z = floored(feet.z - radius); z <= floored(feet.z + radius); ++z) {
            const BlockPoint block{x, floored(feet.y), z};
            if (runs_out(level, block, lowest, -1) || runs_out(level, block, highest, 1)) return true;
        }
    }
    return false;
}

// One that is about to fall is looked at again when it lands.
bool is_caught(UnitView unit, const Stance& stance) {
    const auto& [level, walker, spot] = stance;
    const Vec3 here = unit.position();
    if (!spot) {
        const Vec3 middle = here + Vec3(0, walker.height / 2, 0);
        return is_buried(level, walker, here) ||
               is_stopped(level,
                          {.from = middle, .to = middle, .radius = least_radius, .height = least_radius});
    }
    const float rise = has_ledges(level) ? stance.position_on(*spot).y - here.y : 0;
    if (rise > on_surface) return true;
    if (rise <= -on_surface || fits(level, walker, *spot)) return false;
    return !reaches_unloaded_land(unit, level) || !fits(level, centre_of(walker), *spot);
}

// For one that is falling, and has had something built round its head: just under that.
std::optional<Vec3> ducked(UnitView unit, const Stance& stance) {
    const auto& [level, walker, spot] = stance;
    const Vec3 here = unit.position();
    if (!spot || !has_ledges(level) || here.y < stance.position_on(*spot).y + on_surface) return {};
    const std::optional<RayHit> hit = first_hit(level, here, here + Vec3(0, walker.height, 0), Stops::walk);
    return hit ? std::optional(lifted(flat(here), hit->point.y - walker.height)) : std::nullopt;
}

// Whether a step would put it out of where it is, by any side.
bool is_enclosed(UnitView unit) {
    if (!is_on_foot(unit)) return !nudged_free(level_of(unit.world()), flier_of(unit), unit.position());
    const auto& [level, walker, spot] = Stance(unit);
    return !spot || !fits(level, centre_of(walker), *spot);
}

// Where it has no room on its own side, it stays.
std::optional<Vec3> room_or_walling_in(Unit unit, const std::optional<Vec3>& room) {
    if (room || !is_enclosed(unit)) return room;
    unit.motion().walled_in = true;
    unit.motion().velocity = Vec3(0);
    leave_fall_and_link(unit);
    return room;
}

std::optional<Vec3> room_for_walker(const Alterations& alterations, Unit unit) {
    const Stance stance(unit);
    const Level& level = stance.level;
    const Walker& walker = stance.walker;
    if (!is_caught(unit, stance)) {
        const std::optional<Vec3> lower = ducked(unit, stance);
        if (!lower || lower->y >= stance.position_on(*stance.spot).y) return lower;
    }
    const bool has_floor = stance.spot && can_stand_on(stance.spot->floor, walker);
    const auto is_own_side = [&](const Spot& spot) {
        const Vec3 position = position_of(spot, walker);
        if (has_floor) return is_on_same_side(level, walker, *stance.spot, spot);
        return is_on_own_side(alterations, unit, position, walker.height) &&
               !is_over_old_obstacle(alterations, level, position, unit.position());
    };
    const std::optional<Spot> spot = way_out(level, walker, unit.position(), is_own_side);
    if (spot && is_own_side(*spot)) return stance.position_on(*spot);
    const std::optional<Vec3> room = room_round_corners_on_foot(alterations, unit, stance);
    return spot ? room_or_walling_in(unit, room) : room;
}

// A swimmer whose liquid has gone is not built on: it falls.
std::optional<Vec3> room_for_flier(const Alterations& alterations, Unit unit) {
    Sweep body = sweep_of(flier_of(unit), unit.position(), unit.position());
    if (body.medium == Medium::liquid) body.medium = Medium::either;
    const Level level = level_of(unit.world());
    if (!is_stopped(level, body)) return {};
    Sweep core = body;
    core.radius = least_radius;
    if (reaches_unloaded_land(unit, level) && !is_stopped(level, core)) return {};
    const Vec3 nearest = nearest_free_spot(unit, unit.position());
    if (nearest != unit.position() && is_on_own_side(alterations, unit, nearest, body.height)) return nearest;
    for (float distance = first_reach; distance <= last_reach; distance *= reach_growth) {
        for (const Vec3 way :
             {Vec3(0, 1, 0), Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1), Vec3(0, 0, -1), Vec3(0, -1, 0)}) {
            const std::optional<Vec3> room =
                nudged_free(level, flier_of(unit), unit.position() + way * distance);
            if (room && is_on_own_side(alterations, unit, *room, body.height)) return room;
        }
    }
    const auto height_at = [](Vec3 position) { return std::optional(position.y); };
    const auto room_at = [&](Vec3 position) {
        return fits(level, flier_of(unit), position) ? std::optional(position) : std::nullopt;
    };
    return room_or_walling_in(unit, room_round_corners(alterations, unit, body.height, height_at, room_at));
}

}  // namespace

void put_out_of(const Alterations& alterations, Unit unit) {
    const Vec3 here = unit.position();
    const Stats& stats = unit.stats();
    // A tower is half a unit high at least, and a floor may slope away under a wide body.
    if (!is_under(alterations, here, unit.radius(), unit.radius() + 1, stats.height + unit.radius())) return;
    if (unit.kind() == Kind::tower || unit.contact().placed || unit.way().crossing != 0 ||
        unit.motion().walled_in)
        return;
    const std::optional<Vec3> room =
        is_on_foot(unit) ? room_for_walker(alterations, unit) : room_for_flier(alterations, unit);
    if (room && *room != here) shove_to(unit, *room);
}

void review_walling_in(Unit unit) { unit.motion().walled_in = is_enclosed(unit); }

}  // namespace throng

#include "motion/clearing.hpp"

#include <array>
#include <bitset>

#include "level/sweep.hpp"
#include "motion/flying.hpp"
#include "motion/ground.hpp"
#include "motion/placing.hpp"
#include "motion/stance.hpp"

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

// The nearest room that it could have walked to before the building, round any corners. It floods a lattice
// at the height of its middle.
std::optional<Spot> room_round_corners(const Alterations& alterations, const Stance& stance, Vec3 here) {
    constexpr int side = 65;
    constexpr int half = side / 2;
    constexpr size_t count = size_t{side} * side;
    constexpr float spacing = 0.5F;
    const Level& level = stance.level;
    const Vec3 middle(0, stance.walker.height / 2, 0);
    const auto point_at = [&](int place) {
        const int row = place / side;
        return here + middle +
               Vec3(static_cast<float>(place % side - half), 0, static_cast<float>(row - half)) * spacing;
    };
    std::array<uint16_t, count> queue{half * side + half};
    std::bitset<count> is_reached;
    is_reached[queue[0]] = true;
    for (size_t next = 0, end = 1; next < end; ++next) {
        const int place = queue[next];
        const Vec3 point = point_at(place);
        const bool is_built = is_just_built(alterations, point);
        const std::optional<Spot> spot = spot_meant(level, stance.walker, point - middle);
        if (spot && spot->floor.y < point.y && fits(level, stance.walker, *spot)) return spot;
        if (place % side == 0 || place % side == side - 1 || place / side == 0 || place / side == side - 1)
            continue;
        for (const int step : {1, -1, side, -side}) {
            const auto other = static_cast<uint16_t>(place + step);
            const Vec3 there = point_at(other);
            if (is_reached[other] || !contains(flat(level.bounds), flat(there))) continue;
            // A line that starts in something meets that first, so it is drawn from the end that is not
            // built.
            if (!(is_built ? was_open(alterations, level, there, point)
                           : was_open(alterations, level, point, there)))
                continue;
            is_reached[other] = true;
            queue[end++] = other;
        }
    }
    return {};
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
    return rise > on_surface || (rise > -on_surface && !fits(level, walker, *spot));
}

// For one that is falling, and has had something built round its head: just under that.
std::optional<Vec3> ducked(UnitView unit, const Stance& stance) {
    const auto& [level, walker, spot] = stance;
    const Vec3 here = unit.position();
    if (!spot || !has_ledges(level) || here.y < stance.position_on(*spot).y + on_surface) return {};
    const std::optional<RayHit> hit = first_hit(level, here, here + Vec3(0, walker.height, 0), Stops::walk);
    return hit ? std::optional(lifted(flat(here), hit->point.y - walker.height)) : std::nullopt;
}

std::optional<Vec3> room_for_walker(const Alterations& alterations, UnitView unit) {
    const Stance stance(unit);
    if (!is_caught(unit, stance)) {
        const std::optional<Vec3> lower = ducked(unit, stance);
        if (!lower || lower->y >= stance.position_on(*stance.spot).y) return lower;
    }
    const auto is_own_side = [&](const Spot& spot) {
        return is_on_own_side(alterations, unit, position_of(spot, stance.walker), stance.walker.height);
    };
    std::optional<Spot> spot = way_out(stance.level, stance.walker, unit.position(), is_own_side);
    if (!spot || !is_own_side(*spot)) {
        if (const auto room = room_round_corners(alterations, stance, unit.position())) spot = room;
    }
    if (!spot) return {};
    return stance.position_on(*spot);
}

// A swimmer whose liquid has gone is not built on: it falls.
std::optional<Vec3> room_for_flier(const Alterations& alterations, UnitView unit) {
    Sweep body = sweep_of(flier_of(unit), unit.position(), unit.position());
    if (body.medium == Medium::liquid) body.medium = Medium::either;
    const Level level = level_of(unit.world());
    if (!is_stopped(level, body)) return {};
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
    return nearest;
}

}  // namespace

void put_out_of(const Alterations& alterations, Unit unit) {
    const Vec3 here = unit.position();
    const Stats& stats = unit.stats();
    // A tower is half a unit high at least, and a floor may slope away under a wide body.
    if (!is_under(alterations, here, unit.radius(), unit.radius() + 1, stats.height + unit.radius())) return;
    if (unit.kind() == Kind::tower || unit.contact().placed || unit.way().crossing != 0) return;
    const std::optional<Vec3> room =
        is_on_foot(unit) ? room_for_walker(alterations, unit) : room_for_flier(alterations, unit);
    if (room && *room != here) shove_to(unit, *room);
}

}  // namespace throng

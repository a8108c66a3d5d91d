#include "motion/births.hpp"

#include "level/low_rooms.hpp"
#include "motion/flying.hpp"
#include "motion/ground.hpp"
#include "motion/stance.hpp"
#include "paths/navigator.hpp"

namespace throng {
namespace {

// After the first spot, so many more are rolled over the whole spread, and then so many in ever less of it.
constexpr int wide_rolls = 12;
constexpr int narrowing_rolls = 12;
constexpr float narrowing = 0.7F;

// A way to a spot may be this many times the straight line: more for a wider spread, up to the most.
constexpr float least_detour = 1.25F;
constexpr float detour_per_width = 1.0F / 32;
constexpr float most_detour = 4;

// The first point that accept(point) takes. Those after the first are rolled within the bounds.
void roll_until(const World& world, Id id, const Scatter& scatter, const auto& accept) {
    const Box& bounds = world.rules->bounds;
    if (accept(kept_within(bounds, scatter.centre + scatter.offset))) return;
    const Rect room = flat(bounds);
    const Vec2 centre = kept_within(room, flat(scatter.centre));
    const Vec2 half = flat(scatter.spread) / 2.0F;
    Rect area = shared_part(room, {centre - half, centre + half});
    Dice dice(world.seed, id, Purpose::spread, 1);
    for (int roll = 0; roll < wide_rolls + narrowing_rolls; ++roll) {
        if (roll >= wide_rolls)
            area = {centre + (area.min - centre) * narrowing, centre + (area.max - centre) * narrowing};
        const float x = dice.between(area.min.x, area.max.x);
        const float y = scatter.centre.y + dice.between(-0.5F, 0.5F) * scatter.spread.y;
        const float z = dice.between(area.min.y, area.max.y);
        if (accept(kept_within(bounds, {x, y, z}))) return;
    }
}

std::optional<Spot> by_straight_walk(const Level& level, const Walker& walker, const Spot& start,
                                     Vec2 place) {
    const std::optional<StraightWalk> walk = walk_line(level, walker, start, place);
    if (!walk || !cost_of_line(level, walker, walk->end, start)) return {};
    return Spot{place, walk->end.floor};
}

std::optional<Spot> by_short_way(const Level& level, const Walker& walker, const Spot& start, Vec3 point,
                                 const Scatter& scatter) {
    const std::optional<Spot> spot = spot_meant(level, walker, point);
    if (!spot || !fits(level, walker, *spot)) return {};
    const float width = greater(scatter.spread.x, scatter.spread.z);
    const float most_cost =
        length_of(spot->place - start.place) * lesser(least_detour + width * detour_per_width, most_detour);
    const Vec3 here = position_of(start, walker);
    const Vec3 there = position_of(*spot, walker);
    const bool is_joined = scatter.navigator->has_way(level, walker, here, there, most_cost) &&
                           scatter.navigator->has_way(level, walker, there, here, most_cost);
    return is_joined ? spot : std::nullopt;
}

// A body that is too large for the room that it is put in stays wedged there, and is not put across a wall.
std::optional<Spot> room_to_be_born(const Level& level, const Walker& walker, Vec3 point) {
    if (const std::optional<Spot> low = spot_too_low(level, walker, point))
        return room_to_stand(level, walker, *low).value_or(*low);
    const std::optional<Spot> nearest = nearest_free_spot(level, walker, point);
    if (!nearest) return nearest;
    const std::optional<Spot> meant = spot_meant(level, walker, point);
    const auto is_own_side = [&](const std::optional<Spot>& spot) {
        return spot && is_on_same_side(level, walker, *meant, *spot);
    };
    if (!meant || !fits(level, centre_of(walker), *meant) || is_own_side(nearest)) return nearest;
    const std::optional<Spot> farther = way_out(level, walker, position_of(*meant, walker));
    return is_own_side(farther) ? farther : meant;
}

std::optional<Spot> site_of_tower(const Level& level, const Walker& walker, Vec3 point) {
    const std::optional<Spot> low = spot_too_low(level, walker, point);
    return low ? low : spot_meant(level, walker, point);
}

Vec3 birthplace_in_air(UnitView unit, const Scatter& scatter) {
    const Vec3 start = nearest_free_spot(unit, scatter.centre);
    Vec3 chosen = start;
    roll_until(unit.world(), unit.id(), scatter, [&](Vec3 point) {
        if (!is_loaded(level_of(unit.world()), point)) return false;
        const Vec3 spot = nearest_free_spot(unit, point);
        if (flat(spot) != flat(point) || !is_in_line(unit, start, spot)) return false;
        chosen = spot;
        return true;
    });
    return chosen;
}

}  // namespace

Vec3 birthplace_on_foot(const World& world, Id id, Kind kind, const Walker& walker, const Scatter& scatter) {
    const Level level = level_of(world);
    const Vec3 centre = kept_within(level.bounds, scatter.centre);
    const Vec3 first = kept_within(level.bounds, scatter.centre + scatter.offset);
    if (!world.has_terrain()) return lifted(flat(first));
    // One that is born where there is no land sleeps until that comes.
    if (!is_loaded(level, centre) && !spot_meant(level, walker, centre)) return first;
    const bool is_scattered = !is_zero(flat(scatter.offset));
    const bool stays = kind == Kind::tower && !is_scattered;
    const std::optional<Spot> start = stays ? site_of_tower(level, walker, first)
                                            : room_to_be_born(level, walker, is_scattered ? centre : first);
    if (!start) return first;
    if (!is_scattered) return kept_within(level.bounds, position_of(*start, walker));

    // Those who are too tall for their room are spread about in it. A path would start from its roof.
    const bool stoops = spot_too_low(level, walker, position_of(*start, walker)).has_value();
    const Walker body = stoops ? stooped(walker, start->floor) : walker;
    const bool may_turn = scatter.navigator != nullptr && !stoops;
    std::optional<Spot> spot;
    roll_until(world, id, scatter, [&](Vec3 point) {
        spot = by_straight_walk(level, body, *start, flat(point));
        if (!spot && may_turn) spot = by_short_way(level, walker, *start, point, scatter);
        return spot.has_value();
    });
    if (!spot) {
        const Spot slid = slide(level, body, *start, flat(first));
        spot = cost_of_line(level, body, slid, *start) ? slid : *start;
    }
    return kept_within(level.bounds, position_of(*spot, walker));
}

Vec3 birthplace_on_level(UnitView unit, const Scatter& scatter) {
    if (is_on_foot(unit))
        return birthplace_on_foot(unit.world(), unit.id(), unit.kind(), walker_of(unit), scatter);
    const Box& bounds = unit.rules().bounds;
    if (!is_loaded(level_of(unit.world()), kept_within(bounds, scatter.centre)))
        return kept_within(bounds, scatter.centre + scatter.offset);
    return is_zero(scatter.offset) ? nearest_free_spot(unit, scatter.centre)
                                   : birthplace_in_air(unit, scatter);
}

}  // namespace throng

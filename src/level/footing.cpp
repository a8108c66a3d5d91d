#include "level/footing.hpp"

#include "level/flat_ground.hpp"
#include "level/surroundings.hpp"

namespace throng {
namespace {

constexpr float same_floor = 0.125F;  // two heights at one place that differ by less are of one floor
constexpr int most_slides = 4;        // in one step
constexpr float easing = 0.25F;  // of a step: how fast a body that slides along a barrier backs out of it
// Going into a liquid costs as much as swimming so far, or ways would dip into the corner of every pond.
constexpr float plunge_length = 1;

// Passes over those that the walker cannot stand on.
std::optional<Floor> floor_meant(const auto& ground, const Walker& walker, Vec3 position) {
    constexpr float hair = 0x1p-6F;
    const float top = position.y + walker.step_up;
    std::optional<Floor> floor = ground.floor_below(flat(position), top);
    while (floor && !can_stand_on(*floor, walker))
        floor = ground.floor_below(flat(position), floor->y - hair);
    if (floor) return floor;
    floor = ground.floor_above(flat(position), top);
    while (floor && !can_stand_on(*floor, walker))
        floor = ground.floor_above(flat(position), floor->y + hair);
    return floor;
}

std::optional<Spot> spot_on(Vec2 place, const std::optional<Floor>& floor) {
    return floor ? std::optional(Spot{place, *floor}) : std::nullopt;
}

// Whether the point is in a block that is not air. Floors below it then belong to another room.
bool is_in_block(const Level& level, Vec3 point) {
    const MaterialHandle handle = level.blocks.at(block_holding(point));
    if (handle == 0) return false;
    const Material& material = level.terrain.material(handle);
    return material.liquid ||
           (material.solid && point.y - static_cast<float>(floored(point.y)) < material.height);
}

// Takes a line over one patch after another. is_stopped(floor, start, end) is asked about each piece.
std::optional<StraightWalk> cross_patches(const auto& ground, const Spot& from, Vec2 to,
                                          const auto& is_stopped) {
    const Vec2 line = to - from.place;
    Spot at = from;
    float cost = 0;  // as a multiple of the line's length
    float plunges = 0;
    for (float share = 0;;) {
        const Exit exit = ground.leave(at.floor, from.place, to, share);
        const bool is_last = exit.share >= 1 && !exit.next;
        const Vec2 end = exit.share >= 1 ? to : from.place + line * exit.share;
        if (is_stopped(at.floor, at.place, end)) return std::nullopt;
        cost += (at.floor.cost - 1) * (exit.share - share);
        if (is_last)
            return StraightWalk{{to, ground.moved(at.floor, to)}, length_of(line) * (1 + cost) + plunges};
        if (!exit.next) return std::nullopt;
        if (exit.next->liquid && !at.floor.liquid)
            plunges += plunge_length * greater(exit.next->cost - at.floor.cost, 0.0F);
        at = {end, *exit.next};
        share = exit.share;
    }
}

template <class AnyGround>
std::optional<StraightWalk> walk_among(const Surroundings<AnyGround>& around, const Spot& from, Vec2 to) {
    if (to == from.place) return StraightWalk{from};
    const Vec2 way = direction_of(to - from.place);
    const float skin = skin_at(from.place, to);
    const bool meets_built = is_endless<AnyGround> || around.may_meet_built(from.place, to);
    return cross_patches(around.ground, from, to, [&](const Floor& floor, Vec2 start, Vec2 end) {
        const auto test = [&](const Barrier& barrier) { return blocks(barrier, start, end, way, skin); };
        return around.ground.any_wall(floor, start, end, test) ||
               (meets_built && around.any_built(floor, start, end, test));
    });
}

bool is_same_floor(const Floor& a, const Floor& b) { return magnitude(a.y - b.y) < same_floor; }

struct Advance {
    Spot end;
    std::optional<Touch> touch;
};

// Goes straight until something is in the way.
Advance advance(const auto& around, const Spot& from, Vec2 to) {
    const Vec2 way = direction_of(to - from.place);
    const float skin = skin_at(from.place, to);
    // Stopping on the very edge of a patch would leave it in doubt which floor the body is on.
    Advance stopped{from, Touch{0, -way}};
    const auto is_stopped = [&](const Floor& floor, Vec2 start, Vec2 end) {
        Touch first;
        around.any_barrier(floor, start, end, [&](const Barrier& barrier) {
            if (blocks(barrier, start, end, way, skin / 2))
                first.keep_earlier(touch_with(barrier, start, way));
            return false;
        });
        const bool is_hit = !is_zero(first.normal);
        if (is_hit) stopped.touch = first;
        const float distance = lesser(first.distance, length_of(end - start) - 2 * skin);
        if (distance > (start == from.place ? 0 : 2 * skin)) {
            const Vec2 place = start + way * distance;
            stopped.end = {place, around.ground.moved(floor, place)};
        }
        return is_hit;
    };
    const std::optional<StraightWalk> walk = cross_patches(around.ground, from, to, is_stopped);
    return walk ? Advance{walk->end, std::nullopt} : stopped;
}

Spot slide_among(const auto& around, Spot at, Vec2 to) {
    const Rect bounds = flat(around.level.bounds);
    to = kept_within(bounds, to);
    const Vec2 intent = to - at.place;
    for (int slides = 0; slides < most_slides && to != at.place; ++slides) {
        const auto [end, touch] = advance(around, at, to);
        at = end;
        if (!touch) break;
        const Vec2 tangent = across(touch->normal);
        const Vec2 rest = tangent * dot(to - at.place, tangent);
        if (dot(rest, intent) <= 0) break;
        to = kept_within(bounds,
                         at.place + rest + touch->normal * lesser(touch->depth, easing * length_of(rest)));
    }
    return at;
}

}  // namespace

std::optional<Spot> spot_meant(const Level& level, const Walker& walker, Vec3 position) {
    if (is_flat(level)) return Spot{flat(position), only_floor};
    return with_ground(level, walker, [&](const auto& ground) {
        const std::optional<Spot> spot = spot_on(flat(position), floor_meant(ground, walker, position));
        const auto is_level = [&](const std::optional<Floor>& floor) {
            return floor && magnitude(floor->y - position.y) <= walker.step_up;
        };
        const float margin = 1.5F * level.terrain.mesh.inset;
        if (margin == 0 || (spot && is_level(spot->floor))) return spot;
        // The real floor reaches beyond one that has been inset.
        for (Vec2 offset : {Vec2(0.5F, 0), Vec2(1, 0), Vec2(0.707F, 0.707F)}) {
            for (int quarter = 0; quarter < 4; ++quarter, offset = across(offset)) {
                const Vec3 beside = position + lifted(offset * margin);
                const std::optional<Floor> floor = floor_meant(ground, walker, beside);
                if (is_level(floor)) return spot_on(flat(beside), floor);
            }
        }
        return spot;
    });
}

std::optional<Spot> spot_under(const Level& level, const Walker& walker, Vec3 position) {
    if (is_flat(level)) return Spot{flat(position), only_floor};
    return with_ground(level, walker, [&](const auto& ground) {
        const Vec2 place = flat(position);
        if (!has_ledges(level)) return spot_on(place, ground.floor_below(place, open_sky));
        const float top = position.y + same_floor;
        const std::optional<Floor> below = ground.floor_below(place, top);
        const bool is_on_it = below && below->y > position.y - same_floor;
        if (is_on_it) return spot_on(place, below);
        const std::optional<Floor> above = ground.floor_above(place, top);
        const bool is_afloat = above && above->liquid && feet_on(*above, walker) <= top;
        return spot_on(place, is_afloat || is_in_block(level, position) ? above : below);
    });
}

bool is_buried(const Level& level, const Walker& walker, Vec3 position) {
    constexpr float least_depth = 0.25F;  // for one that takes no steps
    if (!is_in_block(level, position)) return false;
    const std::optional<Spot> spot = spot_under(level, walker, position);
    if (!spot) return true;
    if (spot->floor.y <= position.y + greater(walker.step_up, least_depth)) return false;
    return !spot->floor.liquid || !level.terrain.material(level.blocks.at(block_holding(position))).liquid;
}

std::optional<Spot> spot_nearest(const Level& level, const Walker& walker, Vec2 place, float y) {
    return with_ground(level, walker, [&](const auto& ground) {
        std::optional<Floor> floor = ground.floor_below(place, y + same_floor);
        if (!floor || floor->y < y - same_floor) {
            const std::optional<Floor> above = ground.floor_above(place, y + same_floor);
            if (above && (!floor || above->y - y < y - floor->y)) floor = above;
        }
        return floor && can_stand_on(*floor, walker) ? spot_on(place, floor) : std::nullopt;
    });
}

bool fits(const Level& level, const Walker& walker, const Spot& spot) {
    const auto overlaps = [&, skin = skin_at(spot.place)](const Barrier& barrier) {
        return touches(barrier, spot.place, skin);
    };
    return can_stand_on(spot.floor, walker) && with_surroundings(level, walker, [&](const auto& around) {
               return !around.any_barrier(spot.floor, spot.place, spot.place, overlaps);
           });
}

std::optional<StraightWalk> walk_line(const Level& level, const Walker& walker, const Spot& from, Vec2 to) {
    if (to != from.place && is_flat(level)) {
        if (!is_line_clear_on_flat(level, walker, from.place, to)) return std::nullopt;
        return StraightWalk{{to, only_floor}, length_of(to - from.place)};
    }
    return with_surroundings(level, walker, [&](const auto& around) { return walk_among(around, from, to); });
}

bool is_on_same_side(const Level& level, const Walker& walker, const Spot& from, const Spot& to) {
    const Walker centre = centre_of(walker);
    return with_surroundings(level, centre, [&](auto around) {
        around.escapes_from = from.place;
        const std::optional<StraightWalk> walk = walk_among(around, from, to.place);
        return walk && is_same_floor(walk->end.floor, to.floor);
    });
}

std::optional<float> cost_of_line(const Level& level, const Walker& walker, const Spot& from,
                                  const Spot& to) {
    const std::optional<StraightWalk> walk = walk_line(level, walker, from, to.place);
    return walk && is_same_floor(walk->end.floor, to.floor) ? std::optional(walk->cost) : std::nullopt;
}

Spot slide(const Level& level, const Walker& walker, const Spot& from, Vec2 to) {
    return with_surroundings(level, walker,
                             [&](const auto& around) { return slide_among(around, from, to); });
}

Vec2 push_at(const Level& level, const Walker& walker, const Spot& spot) {
    return with_surroundings(level, walker, [&](const auto& around) {
        return deepest_push(spot.place, [&](BarrierTest test) {
            return around.any_barrier(spot.floor, spot.place, spot.place, test);
        });
    });
}

std::array<NearWall, 2> nearest_walls(const Level& level, const Walker& walker, const Spot& spot,
                                      float reach) {
    // A cosine. The next piece of a straight wall faces much the same way.
    constexpr float same_facing = 0.5F;
    Walker wider = walker;
    wider.radius += reach;
    std::array<NearWall, 2> walls{};
    const auto keep_nearest = [&](const auto& around, NearWall& nearest, Vec2 unlike) {
        around.any_barrier(spot.floor, spot.place, spot.place, [&](const Barrier& barrier) {
            if (!touches(barrier, spot.place, 0)) return false;
            const Vec2 offset = nearest_on(barrier, spot.place) - spot.place;
            const NearWall wall{direction_of(offset),
                                greater(length_of(offset) + reach - barrier.reach, 0.0F)};
            if (is_zero(wall.towards) || dot(wall.towards, unlike) > same_facing) return false;
            if (is_zero(nearest.towards) || wall.gap < nearest.gap ||
                (wall.gap == nearest.gap && comes_before(wall.towards, nearest.towards)))
                nearest = wall;
            return false;
        });
    };
    with_surroundings(level, wider, [&](const auto& around) {
        keep_nearest(around, walls[0], Vec2(0));
        if (!is_zero(walls[0].towards)) keep_nearest(around, walls[1], walls[0].towards);
    });
    return walls;
}

Vec2 short_of_towers(const Level& level, const Walker& walker, Vec2 from, Vec3 goal) {
    if (level.towers.mask().is_clear_with(level.towers.mask(), flat(goal))) return flat(goal);
    const float radius = greater(walker.radius, least_radius);
    const Vec2 way = direction_of(flat(goal) - from);
    Touch first;
    level.towers.any(Around(flat(goal), 0), [&](const Post& post) {
        const Vec2 centre = flat(post.foot);
        const bool is_level = !has_ledges(level) ||
                              (goal.y < post.foot.y + post.height && goal.y + walker.height > post.foot.y);
        if (is_level && length_squared(flat(goal) - centre) <= squared(post.radius))
            first.keep_earlier(
                touch_with({centre, centre, post.radius + radius, Barrier::Form::rect}, from, way));
        return false;
    });
    return is_zero(first.normal) ? flat(goal) : from + way * first.distance;
}

}  // namespace throng

#include "level/survey.hpp"

#include <algorithm>
#include <tuple>

#include "level/surroundings.hpp"

namespace throng {
namespace {

// More than a turn's points stand off from what it goes round.
constexpr float turn_margin = 1;

// Of the corners that point outwards.
void each_turn_of_outline(std::span<const Vec2> outline, float reach, TurnVisit visit) {
    for (size_t i = 0; i < outline.size(); ++i) {
        const Vec2 in = direction_of(outline[i] - outline[(i + outline.size() - 1) % outline.size()]);
        const Vec2 out = direction_of(outline[(i + 1) % outline.size()] - outline[i]);
        if (turn(in, out) > 0) visit({outline[i], -across(in), -across(out), reach});
    }
}

template <class AnyGround>
void each_turn_of(const Surroundings<AnyGround>& around, const Volume& volume, std::span<const Vec2> outline,
                  const Around& region, TurnVisit visit) {
    // Once for each floor on which it is in the way.
    const auto on_each_floor = [&](Turn turn) {
        if (!region({turn.pivot - volume.radius, turn.pivot + volume.radius})) return;
        const Vec2 place = turn.pivot + direction_of(turn.first + turn.last, turn.first) * turn.reach;
        // A floor beside it may be a step lower or higher than the one that it stands on.
        const float step = is_endless<AnyGround> ? open_sky : around.walker.step_up;
        std::optional<Floor> floor = around.ground.floor_below(place, volume.max.y + step);
        for (; floor && floor->y + around.walker.height + step > volume.min.y;
             floor = around.ground.floor_below(place, floor->y - 0.125F)) {
            turn.y = floor->y;
            visit(turn);
        }
    };
    if (!outline.empty()) return each_turn_of_outline(outline, around.radius, on_each_floor);
    if (!is_endless<AnyGround>)
        return each_turn_round(core_of(volume), volume.radius + around.radius, 0, on_each_floor);
    around.any_piece({}, volume, region, [&](const Barrier& piece) {
        each_turn_round(core_of(piece), piece.reach, 0, visit);
        return false;
    });
}

// Adds what `blocked` leaves of a stretch.
void add_rest_of(const Stretch& stretch, Array<Vec2>& blocked, const auto& add) {
    std::sort(blocked.begin(), blocked.end(), comes_before);
    float from = stretch.from;
    for (const Vec2 span : blocked) {
        if (span.x > from && from < stretch.to) add(from, lesser(span.x, stretch.to));
        from = greater(from, span.y);
    }
    if (from < stretch.to) add(from, stretch.to);
}

}  // namespace

float tile_size_of(const Level& level) {
    return with_ground(level, Walker{}, [](const auto& ground) { return ground.tile_size; });
}

// Blocks change often, and what they make depends only on the columns that touch it.
float ground_margin_of(const Level& level, const Walker& walker) {
    const bool is_blocks = level.terrain.ground == Ground::blocks;
    return walker.radius + (is_blocks ? clamped(walker.radius, 0.75F, 2.25F) : 2.25F);
}

Rect extent_of(const Level& level) {
    const Rect ground = with_ground(level, Walker{}, [](const auto& any) { return any.extent(); });
    if (has_ledges(level)) return ground;
    const Rect obstacles = joined(level.terrain.index.solids.cover(), level.changes.solids().cover());
    return joined(joined(ground, obstacles), joined(level.towers.cover(), level.links.cover()));
}

bool is_bare(const Level& level, const Rect& area) {
    const Around region(area, 0);
    const auto is_there = [](const auto&... /*anything*/) { return true; };
    const auto ends_there = [&](const Link& link) {
        return contains(area, flat(link.from)) || contains(area, flat(link.to));
    };
    return !has_ledges(level) && shared_part(area, flat(level.bounds)) == area &&
           !level.any_obstacle(region, is_there) && !level.towers.any(region, is_there) &&
           !level.links.any(region, ends_there) && !level.terrain.index.footprints.any(region, is_there);
}

void each_turn(const Level& level, const Walker& walker, const Rect& area, TurnVisit visit) {
    with_surroundings(level, walker, [&](const auto& around) {
        around.ground.each_turn(area, visit);
        const Around region(area, around.radius + turn_margin);
        level.any_obstacle(region, [&](const Solid& solid, std::span<const Vec2> outline) {
            if (solid.stops != Stops::sight) each_turn_of(around, solid.volume, outline, region, visit);
            return false;
        });
        return level.towers.any(region, [&](const Post& post) {
            each_turn_of(around, volume_of(post), {}, region, visit);
            return false;
        });
    });
}

void add_free_stretches(const Level& level, const Walker& walker, Vec2 from, Vec2 to, Array<Vec2>& blocked,
                        Array<Stretch>& stretches) {
    const int axis = from.x == to.x ? 1 : 0;
    const auto at = [&](float along) { return axis == 0 ? Vec2(along, from.y) : Vec2(from.x, along); };
    const Rect bounds = flat(level.bounds);
    if (from[1 - axis] < bounds.min[1 - axis] || from[1 - axis] > bounds.max[1 - axis]) return;
    const float skin = skin_at(from, to) / 2;
    const auto first = static_cast<ptrdiff_t>(stretches.size());
    with_surroundings(level, walker, [&](const auto& around) {
        around.ground.each_stretch(from, to, [&](const Stretch& stretch) {
            blocked.assign({Vec2(-open_sky, bounds.min[axis]), Vec2(bounds.max[axis], open_sky)});
            around.any_barrier(stretch.floor, at(stretch.from), at(stretch.to), [&](const Barrier& barrier) {
                const Vec2 span = overlap_along(barrier, from, axis, skin);
                if (span.x <= span.y) blocked.push_back(span);
                return false;
            });
            add_rest_of(stretch, blocked, [&](float begin, float end) {
                // What lies between a prism's sides is not free.
                if (fits(level, walker, moved_to(level, walker, stretch.floor, at((begin + end) / 2))))
                    stretches.push_back({begin, end, around.ground.moved(stretch.floor, at(begin))});
            });
        });
    });
    std::sort(stretches.begin() + first, stretches.end(), [](const Stretch& a, const Stretch& b) {
        return std::tie(a.from, a.floor.y, a.to, a.floor.patch) <
               std::tie(b.from, b.floor.y, b.to, b.floor.patch);
    });
}

void each_drop_across(const Level& level, const Walker& walker, Vec2 from, Vec2 to, DropVisit visit) {
    const int axis = from.x == to.x ? 1 : 0;
    with_ground(level, walker, [&](const auto& ground) {
        ground.each_drop(from, to, [&](const Drop& drop) {
            const bool crosses = (drop.edge - from)[1 - axis] * (drop.landing - from)[1 - axis] < 0;
            if (crosses && drop.edge[axis] >= from[axis] && drop.edge[axis] <= to[axis]) visit(drop);
        });
    });
}

Spot moved_to(const Level& level, const Walker& walker, const Floor& floor, Vec2 place) {
    return {place,
            with_ground(level, walker, [&](const auto& ground) { return ground.moved(floor, place); })};
}

}  // namespace throng

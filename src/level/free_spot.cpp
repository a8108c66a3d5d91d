// Finding room for a body near a place where it has none.
#include "level/footing.hpp"
#include "level/grounds.hpp"
#include "level/low_rooms.hpp"

namespace throng {
namespace {

constexpr int most_pushes = 4;
constexpr float first_ring = 0.125F;
constexpr float ring_growth = 1.2F;
// How much farther than a spot across a wall it looks for one that is not.
constexpr float patience = 8;
constexpr float escape_patience = 64;
// How far a body that is buried looks to the side before it goes up.
constexpr float sideways_reach = 16;
// Rings that are wider than this could miss a whole level, so the search then moves to the level's edge.
constexpr float offshore_reach = 64;
constexpr float crawling_height = 0.25F;  // a gap that is any lower is no room

// Calls visit(offset) round a circle, at points that are closer the smaller it is.
void each_point_of_ring(float radius, const auto& visit) {
    if (radius == 0) return visit(Vec2(0));
    const int stride = radius < 1 ? 4 : (radius < 4 ? 2 : 1);
    const Vec2 sixty_fourth(0.99518473F, 0.09801714F);  // of a turn: its cosine and its sine
    Vec2 offset(radius, 0);
    for (int point = 0; point < 16; ++point) {
        if (point % stride == 0) {
            for (const Vec2 turned : {offset, across(offset), -offset, -across(offset)}) visit(turned);
        }
        offset = offset * sixty_fourth.x + across(offset) * sixty_fourth.y;
    }
}

constexpr auto any_spot = [](const Spot& /*spot*/) { return true; };

class SpotSearch {
public:
    // `origin` is the floor at the position, if it has one. Without it, `is_own_side` tells the sides apart.
    SpotSearch(const Level& level, const Walker& walker, Vec3 position, std::optional<Spot> origin,
               FunctionRef<bool(const Spot&)> is_own_side = any_spot)
        : level_(level),
          walker_(walker),
          origin_(origin),
          is_own_side_(is_own_side),
          wanted_(origin ? position_of(*origin, walker) : position) {}

    // Most bodies only overlap a wall or two.
    [[nodiscard]] std::optional<Spot> pushed_clear() const {
        std::optional<Spot> spot = origin_;
        for (int pushes = 0; spot && !fits(level_, walker_, *spot); ++pushes) {
            const Vec2 place = spot->place + push_at(level_, walker_, *spot);
            if (pushes == most_pushes || !contains(flat(level_.bounds), place)) return std::nullopt;
            spot = spot_meant(level_, walker_, lifted(place, spot->floor.y));
        }
        return spot && (spot->place == origin_->place || is_on_own_side(*spot)) ? spot : std::nullopt;
    }

    // Looks in widening rings, at spots that are no more than `most_rise` above it and `most_drop` below.
    // Past the first spot across a wall, it looks `most_wait` farther for one on its own side.
    std::optional<Spot> in_rings(float reach, float most_wait, float most_rise = open_sky,
                                 float most_drop = open_sky) {
        const auto look_round = [&](Vec2 centre, float first_within) {
            for (float radius = 0;; radius = lesser(radius * ring_growth + first_ring, reach)) {
                const float last = any_side_.spot ? any_side_.distance + most_wait : first_within;
                if (radius > own_side_.distance || radius > last) break;
                each_point_of_ring(radius, [&](Vec2 offset) {
                    consider(kept_within(flat(level_.bounds), centre + offset), most_rise, most_drop);
                });
                // Every point of a wider ring would be put back on the edge of the bounds.
                if (radius >= reach || squared(radius) > farthest_squared(flat(level_.bounds), centre)) break;
            }
        };
        look_round(flat(wanted_), offshore_reach);
        // Far land moves the extent, so that counts only where nothing is near.
        if (!any_side_.spot && reach > offshore_reach)
            look_round(kept_within(floors(), flat(wanted_)), reach);
        const Choice& best = own_side_.spot ? own_side_ : any_side_;
        return best.spot ? std::optional(drawn_in(*best.spot)) : std::nullopt;
    }

private:
    struct Choice {
        std::optional<Spot> spot;
        float distance = 1e30F;
    };

    [[nodiscard]] Rect floors() const {
        const Rect extent = with_ground(level_, walker_, [](const auto& ground) { return ground.extent(); });
        return has_ledges(level_) && !is_empty(extent) ? extent : flat(level_.bounds);
    }

    [[nodiscard]] float distance_to(const Spot& spot) const {
        return distance_between(level_, position_of(spot, walker_), wanted_);
    }

    [[nodiscard]] bool is_on_own_side(const Spot& spot) const {
        return origin_ ? is_on_same_side(level_, walker_, *origin_, spot) : is_own_side_(spot);
    }

    void consider(Vec2 place, float most_rise, float most_drop) {
        const std::optional<Spot> spot = spot_meant(level_, walker_, lifted(place, wanted_.y));
        if (!spot || spot->floor.y > wanted_.y + most_rise || spot->floor.y < wanted_.y - most_drop) return;
        const float distance = distance_to(*spot);
        if (distance >= own_side_.distance || !fits(level_, walker_, *spot)) return;
        if (distance < any_side_.distance) any_side_ = {spot, distance};
        if (is_on_own_side(*spot)) own_side_ = {spot, distance};
    }

    // Rings are far apart, so it slides the rest of the way.
    [[nodiscard]] Spot drawn_in(const Spot& spot) const {
        const Spot nearer = slide(level_, walker_, spot, flat(wanted_));
        return distance_to(nearer) < distance_to(spot) && fits(level_, walker_, nearer) ? nearer : spot;
    }

    const Level& level_;
    const Walker& walker_;
    std::optional<Spot> origin_;
    FunctionRef<bool(const Spot&)> is_own_side_;
    Vec3 wanted_;
    Choice own_side_;
    Choice any_side_;
};

// `crawler` is the same body, thin and low.
bool lacks_headroom(const Level& level, const Walker& walker, const Spot& spot, const Walker& crawler) {
    return spot.floor.y + walker.height > spot.floor.ceiling ||
           (!fits(level, centre_of(walker), spot) && fits(level, crawler, spot));
}

}  // namespace

std::optional<Spot> spot_too_low(const Level& level, const Walker& walker, Vec3 position) {
    Walker crawler = centre_of(walker);
    crawler.height = lesser(walker.height, crawling_height);
    const std::optional<Spot> meant = spot_meant(level, crawler, position);
    if (!meant || is_buried(level, walker, position)) return {};
    // A floor's ceiling is known only as far up as the body that asked.
    const std::optional<Spot> spot = spot_under(level, walker, lifted(meant->place, meant->floor.y));
    return spot && lacks_headroom(level, walker, *spot, crawler) ? spot : std::nullopt;
}

Walker stooped(Walker walker, const Floor& floor) {
    constexpr float share_of_room = 0.75F;
    const float room = floor.ceiling > floor.y ? floor.ceiling - floor.y : walker.height;
    walker.height = lesser(walker.height / 2, share_of_room * room);
    return walker;
}

std::optional<Spot> room_to_stand(const Level& level, const Walker& walker, const Spot& too_low) {
    const Walker bent = stooped(walker, too_low.floor);
    const auto is_own_side = [&](const Spot& spot) { return is_on_same_side(level, bent, too_low, spot); };
    const std::optional<Spot> spot = SpotSearch(level, walker, position_of(too_low, walker), {}, is_own_side)
                                         .in_rings(escape_patience, escape_patience);
    return spot && is_own_side(*spot) ? spot : std::nullopt;
}

std::optional<Spot> nearest_free_spot(const Level& level, const Walker& walker, Vec3 position, float reach) {
    position = kept_within(level.bounds, position);
    SpotSearch search(level, walker, position, spot_meant(level, walker, position));
    const std::optional<Spot> spot = search.pushed_clear();
    if (spot && length_squared(spot->place - flat(position)) <= squared(reach)) return spot;
    return search.in_rings(reach, patience);
}

std::optional<Spot> way_out(const Level& level, const Walker& walker, Vec3 position) {
    if (const std::optional<Spot> low = spot_too_low(level, walker, position))
        return room_to_stand(level, walker, *low);
    return way_out(level, walker, position, any_spot);
}

std::optional<Spot> way_out(const Level& level, const Walker& walker, Vec3 position,
                            FunctionRef<bool(const Spot&)> is_own_side) {
    constexpr float far = 4096;
    const std::optional<Spot> under = spot_under(level, walker, position);
    if (under && can_stand_on(under->floor, walker) && !is_buried(level, walker, position)) {
        SpotSearch search(level, walker, position, under);
        const std::optional<Spot> spot = search.pushed_clear();
        if (spot) return spot;
        return spot_too_low(level, walker, position) ? room_to_stand(level, walker, *under)
                                                     : search.in_rings(far, escape_patience);
    }
    const std::optional<Spot> beside =
        SpotSearch(level, walker, position, {}, is_own_side)
            .in_rings(sideways_reach, sideways_reach, walker.step_up, deepest_descent(walker));
    if (beside && is_own_side(*beside)) return beside;
    const std::optional<Spot> above =
        nearest_free_spot(level, walker, under ? position_of(*under, walker) : position, far);
    if (above && is_own_side(*above)) return above;
    if (const std::optional<Spot> low = spot_too_low(level, walker, position))
        return room_to_stand(level, walker, *low);
    return beside ? beside : above;
}

}  // namespace throng

// The plain or a height map: one floor that goes on for ever, with steep slopes for walls. floor.hpp says
// what a ground answers.
#pragma once

#include "level/floor.hpp"
#include "level/level.hpp"

namespace throng {

// The four quarter turns round a rectangle.
inline void each_turn_round(const Rect& core, float reach, float y, TurnVisit visit) {
    Vec2 first(1, 0);
    for (const unsigned corner : {3U, 2U, 0U, 1U}) {
        visit({corner_of(core, corner), first, across(first), reach, y});
        first = across(first);
    }
}

class OpenGround {
public:
    static constexpr float tile_size = 16;

    OpenGround(const Level& level, const Walker& walker)
        : level_(level), radius_(greater(walker.radius, least_radius)) {}

    [[nodiscard]] Rect extent() const { return level_.terrain.index.extent; }
    [[nodiscard]] float wall_radius() const { return radius_; }

    [[nodiscard]] std::optional<Floor> floor_below(Vec2 place, float top) const {
        const Floor floor = moved({}, place);
        return floor.y <= top ? std::optional(floor) : std::nullopt;
    }
    [[nodiscard]] std::optional<Floor> floor_above(Vec2 place, float bottom) const {
        const Floor floor = moved({}, place);
        return floor.y > bottom ? std::optional(floor) : std::nullopt;
    }
    [[nodiscard]] Floor moved(const Floor& /*floor*/, Vec2 place) const {
        return {.y = level_.terrain.heights.empty() ? 0 : height_of_ground(level_, place)};
    }
    [[nodiscard]] HeightRange heights_under(const Floor& /*floor*/, const Rect& area) const {
        if (level_.terrain.heights.empty()) return {};
        const HeightRange range = heights_within(level_.terrain.heights, area);
        return {cut_off(range.low), cut_off(range.high)};
    }
    [[nodiscard]] static Exit leave(const Floor& /*floor*/, Vec2 /*from*/, Vec2 /*to*/, float /*share*/) {
        return {};
    }

    [[nodiscard]] bool any_wall(const Floor& /*floor*/, Vec2 from, Vec2 to, const auto& test) const {
        return !level_.terrain.heights.empty() &&
               level_.terrain.index.footprints.any(Along(from, to, radius_), [&](const Footprint& steep) {
                   return test(Barrier{steep.core.min, steep.core.max, radius_, Barrier::Form::rect});
               });
    }
    void each_stretch(Vec2 from, Vec2 to, StretchVisit visit) const {
        const int axis = from.x == to.x ? 1 : 0;
        visit({from[axis], to[axis], moved({}, from)});
    }
    void each_turn(const Rect& area, TurnVisit visit) const {
        level_.terrain.index.footprints.any(Around(area, radius_ + 1), [&](const Footprint& steep) {
            each_turn_round(steep.core, radius_, 0, visit);
            return false;
        });
    }
    static void each_drop(Vec2 /*from*/, Vec2 /*to*/, DropVisit /*visit*/) {}

private:
    // Ground that would be outside the bounds is cut off level with them.
    [[nodiscard]] float cut_off(float y) const {
        return clamped(y, level_.bounds.min.y, level_.bounds.max.y);
    }

    const Level& level_;
    float radius_;
};

}  // namespace throng

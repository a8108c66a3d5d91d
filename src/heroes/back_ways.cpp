#include "heroes/back_ways.hpp"

#include "motion/ground.hpp"
#include "motion/lattice.hpp"

namespace throng {
namespace {

constexpr float widest_back_way = 24;    // how far to each side of the bot and its goal the lattice reaches
constexpr float longest_stretch = 12;    // to the next stop
constexpr float cost_slack = 1.0F / 64;  // of the spacing: a straight line that costs no more is as good

float spacing_for(Vec2 span) {
    const float width = greater(magnitude(span.x), magnitude(span.y)) + 2 * widest_back_way;
    float spacing = 1;
    while (spacing * Lattice::side < width) spacing *= 2;
    return spacing;
}

// The points stay where they are as the bot moves, so that each of its thoughts finds the same way.
Vec2 middle_between(Vec3 from, Vec3 to, float spacing) {
    const Vec2 middle = (flat(from) + flat(to - from) / 2.0F) / spacing;
    return Vec2(static_cast<float>(rounded(middle.x)), static_cast<float>(rounded(middle.y))) * spacing;
}

class BackWay {
public:
    BackWay(UnitView bot, const TowerFire& fire, Vec3 goal, float margin)
        : bot_(bot),
          fire_(fire),
          goal_(goal),
          margin_(margin),
          spacing_(spacing_for(flat(goal - bot.position()))),
          lattice_(middle_between(bot.position(), goal, spacing_), spacing_) {}

    std::optional<Vec3> first_stop() {
        const auto cost_of = [&](Vec3 from, Lattice::Point to) {
            const Vec3 end = lifted(lattice_.place_of(to), from.y);
            // A point on which it stands would be no stop to make for.
            return ground_distance(end, bot_.position()) < spacing_ / 4 ? Lattice::closed
                                                                        : cost_between(from, end);
        };
        const auto height_after = [&](Lattice::Point from_point, Lattice::Point to_point) {
            const Vec3 from = lattice_.position_of(from_point);
            const Vec2 to = lattice_.place_of(to_point);
            return is_open(from, to) ? std::optional(position_meant(bot_, lifted(to, from.y)).y)
                                     : std::nullopt;
        };
        const auto is_end = [&](Lattice::Point point) {
            const Vec3 place = lattice_.position_of(point);
            return ground_distance(place, goal_) <= 2 * spacing_ && is_in_line(bot_, place, goal_);
        };
        const std::optional<Lattice::Point> end =
            lattice_.search(bot_.position(), {flat(goal_), true, cost_of, height_after, is_end});
        return end ? std::optional(farthest_in_line(*end)) : std::nullopt;
    }

private:
    [[nodiscard]] float cost_between(Vec3 from, Vec3 to) const {
        return ground_distance(from, to) + fire_.risk_between(from, to, margin_);
    }
    [[nodiscard]] bool is_open(Vec3 from, Vec2 to) const {
        return kept_within(flat(bot_.rules().bounds), to) == to &&
               terrain_rules(bot_.world()).is_clear(bot_, from, to, bot_.radius());
    }

    // Of the way that ends at that point. It cuts no corner that is under fire.
    [[nodiscard]] Vec3 farthest_in_line(Lattice::Point point) const {
        const Vec3 here = bot_.position();
        if (lattice_.before(point) == Lattice::start) return goal_;
        for (; lattice_.before(point) != Lattice::start; point = lattice_.before(point)) {
            const Vec3 place = lattice_.position_of(point);
            if (ground_distance(here, place) <= greater(longest_stretch, 2 * spacing_) &&
                cost_between(here, place) <= lattice_.cost_to(point) + cost_slack * spacing_ &&
                is_open(here, flat(place)))
                break;
        }
        return lattice_.position_of(point);
    }

    UnitView bot_;
    const TowerFire& fire_;
    Vec3 goal_;
    float margin_;
    float spacing_;
    Lattice lattice_;
};

}  // namespace

std::optional<Vec3> next_stop_by_back_way(UnitView bot, const TowerFire& fire, Vec3 goal, float margin) {
    return BackWay(bot, fire, goal, margin).first_stop();
}

}  // namespace throng

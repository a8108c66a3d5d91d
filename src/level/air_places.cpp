// Finding room for a flier or a swimmer.
#include <bitset>

#include "level/air.hpp"
#include "level/floor.hpp"

namespace throng {
namespace {

constexpr int most_nudges = 5;
constexpr float first_shell = 0.25F;    // the least distance between two shells of the search for a place
constexpr float shell_growth = 0.125F;  // of its distance

std::optional<Vec3> pushed_clear(const Level& level, const Flier& flier, Vec3 position) {
    for (int nudge = 0; nudge < most_nudges; ++nudge) {
        position = kept_within(level.bounds, position);
        const std::optional<Impact> impact = first_impact(level, sweep_of(flier, position, position));
        if (!impact) return position;
        if (!impact->sidestep) break;
        position += impact->sidestep->to;
    }
    return std::nullopt;
}

bool is_across(const Level& level, Vec3 from, Vec3 to) { return is_stopped(level, {.from = from, .to = to}); }

class PlaceSearch {
public:
    PlaceSearch(const Level& level, const Flier& flier, Vec3 position, float reach)
        : level_(level), flier_(flier), position_(position), reach_(reach) {}

    // Looks in widening shells.
    [[nodiscard]] std::optional<Vec3> in_air(bool may_cross_walls) const {
        std::bitset<directions> is_shut;
        is_shut.set(directions / 2);
        for (float distance = first_shell; distance <= reach_ && !is_shut.all();
             distance += greater(first_shell, shell_growth * distance)) {
            std::optional<Vec3> best;
            for (size_t row = 0; row < directions; ++row) {
                if (is_shut[row]) continue;
                const Vec3 point = position_ + direction_at(row) * distance;
                is_shut[row] = point != kept_within(level_.bounds, point) ||
                               (!may_cross_walls && is_across(level_, position_, point));
                const std::optional<Vec3> place = pushed_clear(level_, flier_, point);
                if (place && is_better(*place, best) &&
                    (may_cross_walls || !is_across(level_, position_, *place + Vec3(0, least_radius, 0))))
                    best = place;
            }
            if (best) return slide(level_, flier_, *best, position_).end;
        }
        return std::nullopt;
    }

    // A pond lies below its bank, so it is looked for from a little way up, and by the tops of its blocks.
    [[nodiscard]] std::optional<Vec3> in_liquid(bool may_cross_walls) const {
        const float height = sweep_of(flier_, position_, position_).height;
        const Vec3 eyes = position_ + Vec3(0, 2 * least_radius, 0);
        const float reach = lesser(reach_, most_liquid_reach);
        const BlockPoint middle = block_holding(position_);
        BlockReader blocks(level_.blocks);
        std::optional<Vec3> best;
        const auto try_block = [&](BlockPoint block) {
            const MaterialHandle material = blocks.at(block);
            if (material == 0 || !level_.terrain.material(material).liquid) return;
            const Vec3 top = Vec3(block.x, block.y, block.z) + Vec3(0.5F, 1, 0.5F);
            const Vec3 point = top - Vec3(0, (1 + height) / 2, 0);
            if (!is_better(point, best) || length_of(point - position_) > reach + 1) return;
            const std::optional<Vec3> place = pushed_clear(level_, flier_, point);
            if (place && is_better(*place, best) && (may_cross_walls || !is_across(level_, eyes, top)))
                best = place;
        };
        for (int32_t shell = 0; shell <= floored(reach) + 1; ++shell) {
            if (best && length_of(*best - position_) < static_cast<float>(shell - 1)) break;
            each_block_of_shell(middle, shell, try_block);
        }
        if (!best) return std::nullopt;
        return slide(level_, flier_, *best, position_).end;
    }

private:
    static constexpr size_t directions = 27;  // the middle one is none

    // Upwards first, so that a tie goes that way.
    static Vec3 direction_at(size_t row) {
        const auto part = [](size_t digit) { return 1 - static_cast<float>(digit % 3); };
        return direction_of(Vec3(part(row), part(row / 9), part(row / 3)));
    }

    static void each_block_of_shell(BlockPoint middle, int32_t shell, const auto& visit) {
        for (int32_t y = -shell; y <= shell; ++y) {
            for (int32_t z = -shell; z <= shell; ++z) {
                const bool is_face = y == -shell || y == shell || z == -shell || z == shell;
                for (int32_t x = -shell; x <= shell; x += is_face ? 1 : 2 * shell)
                    visit(BlockPoint{middle.x + x, middle.y + y, middle.z + z});
            }
        }
    }

    [[nodiscard]] bool is_better(Vec3 place, const std::optional<Vec3>& best) const {
        return !best || length_squared(place - position_) < length_squared(*best - position_);
    }

    const Level& level_;
    const Flier& flier_;
    Vec3 position_;
    float reach_;
};

// Within the bounds, and no lower than a height map.
Vec3 above_ground(const Level& level, Vec3 position) {
    position = kept_within(level.bounds, position);
    if (level.terrain.ground == Ground::heights)
        position.y = greater(position.y, height_of_ground(level, flat(position)));
    return position;
}

}  // namespace

std::optional<Vec3> nudged_free(const Level& level, const Flier& flier, Vec3 position) {
    position = above_ground(level, position);
    if (const std::optional<Vec3> place = pushed_clear(level, flier, position)) return place;
    const Vec3 centre(0, sweep_of(flier, position, position).height / 2, 0);
    // Just under a ceiling or a liquid's surface, it hangs down from the position.
    const std::optional<Vec3> lower = pushed_clear(level, flier, position - centre * 1.5F);
    if (!lower || is_across(level, position, *lower + centre)) return std::nullopt;
    return slide(level, flier, *lower, position).end;
}

std::optional<Vec3> nearest_open_place(const Level& level, const Flier& flier, Vec3 position, float reach) {
    const bool swims = flier.medium == Medium::liquid;
    if (swims && level.terrain.ground != Ground::blocks) return std::nullopt;
    position = above_ground(level, position);
    if (const std::optional<Vec3> place = nudged_free(level, flier, position)) return place;
    const PlaceSearch search(level, flier, position, reach);
    const bool is_in_solid = is_across(level, position, position + Vec3(0, 2 * least_radius, 0));
    if (swims) return search.in_liquid(is_in_solid);
    const std::optional<Vec3> place = search.in_air(false);
    return place || !is_in_solid ? place : search.in_air(true);
}

}  // namespace throng

#include "minds/blockades.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <optional>

#include "crowds/bystanders.hpp"
#include "math/rect.hpp"

namespace throng {
namespace {

constexpr float blockade_sight = 16;  // how far up a queue it looks
constexpr float blockade_gap = 0.1F;  // a body that it would miss by less is in its way
constexpr size_t most_in_ring = 64;

bool bars(UnitView other, UnitView unit) {
    return other.footing() == Footing::fixed || other.status().no_move ||
           (is_at_rest(other) && are_standing_foes(unit, other));
}

bool is_friend_at(UnitView unit, UnitView target, float reach) {
    return any_bystander(unit, flat(target.position()), reach, [&](UnitView other) {
        return other != target && !bars(other, unit) && !are_standing_foes(unit, other) &&
               ground_distance(other.position(), target.position()) <= reach;
    });
}

// Where an attacker's centre cannot be, from its target's.
struct Berth {
    Vec2 centre{0};
    float radius = 0;
};

// Whether two leave it no way between them, nor let it come within `reach` of its target where they meet.
bool are_linked(const Berth& one, const Berth& other, float reach) {
    const Vec2 line = other.centre - one.centre;
    const float length = length_of(line);
    if (length >= one.radius + other.radius || length <= magnitude(one.radius - other.radius)) return false;
    const float along = (squared(length) + squared(one.radius) - squared(other.radius)) / (2 * length);
    const Vec2 middle = one.centre + line * (along / length);
    const Vec2 aside =
        across(line) * (square_root(greater(squared(one.radius) - squared(along), 0.0F)) / length);
    return greater(length_squared(middle + aside), length_squared(middle - aside)) > squared(reach);
}

// Whether the line between two places crosses that from the origin to `end`.
bool crosses(Vec2 from, Vec2 to, Vec2 end) {
    const float from_aside = dot(from, across(end));
    const float to_aside = dot(to, across(end));
    if ((from_aside < 0) == (to_aside < 0)) return false;
    const float along = dot(from + (to - from) * (from_aside / (from_aside - to_aside)), end);
    return along > 0 && along < length_squared(end);
}

// A closed chain parts two points if it crosses the line between them an odd number of times. So each berth
// is given the parity of some chain to it, and one that could have either is on such a ring.
bool has_ring_across(std::span<const Berth> berths, Vec2 end, float reach) {
    std::array<size_t, most_in_ring> queue{};
    std::bitset<most_in_ring> is_reached;
    std::bitset<most_in_ring> is_odd;
    size_t queued = 0;
    for (size_t next = 0, root = 0; next < berths.size(); ++next) {
        if (next == queued) {
            while (is_reached[root]) ++root;
            is_reached[root] = true;
            queue[queued++] = root;
        }
        const size_t from = queue[next];
        for (size_t to = 0; to < berths.size(); ++to) {
            const Berth& first = berths[lesser(from, to)];
            const Berth& second = berths[greater(from, to)];
            if (!are_linked(first, second, reach)) continue;
            const bool parity = is_odd[from] != crosses(first.centre, second.centre, end);
            if (is_reached[to] && is_odd[to] != parity) return true;
            if (is_reached[to]) continue;
            is_reached[to] = true;
            is_odd[to] = parity;
            queue[queued++] = to;
        }
    }
    return false;
}

}  // namespace

bool is_blockaded(UnitView unit, UnitView target, Vec2 aim) {
    const Vec2 here = flat(unit.position());
    const Vec2 way = direction_of(aim - here);
    const float length = lesser(length_of(aim - here), blockade_sight);
    const float width = unit.radius() + blockade_gap;
    constexpr float nobody = 1e30F;
    const float reach = striking_distance(unit, target, unit.stats().attack_range);
    std::optional<bool> has_queue;
    float to_bar = nobody;
    float to_friend = nobody;
    for_each_bystander(unit, here + way * (length / 2), length / 2 + width, [&](UnitView other) {
        const Vec2 offset = flat(other.position()) - here;
        const float ahead = dot(offset, way);
        if (other == target || ahead <= 0 ||
            length_of(offset - way * lesser(ahead, length)) >= width + other.radius())
            return;
        bool is_bar = bars(other, unit);
        if (is_bar && !has_queue) has_queue = is_friend_at(unit, target, reach);
        // One that stands among its friends at the target only takes up room, as they do.
        is_bar = is_bar && !(*has_queue &&
                             ground_distance(other.position(), target.position()) < reach + other.radius());
        float& nearest = is_bar ? to_bar : to_friend;
        nearest = lesser(nearest, length_of(offset) - other.radius());
    });
    return to_bar != nobody && (to_bar <= to_friend || !*has_queue);
}

bool is_ringed_off(UnitView unit, UnitView target) {
    const Vec2 there = flat(target.position());
    const Vec2 here = flat(unit.position()) - there;
    std::array<Berth, most_in_ring> berths{};
    size_t count = 0;
    for_each_bystander(unit, there, lesser(2 * length_of(here), blockade_sight), [&](UnitView other) {
        if (other == target || !bars(other, unit)) return;
        if (count < berths.size())
            berths[count] = {flat(other.position()) - there, other.radius() + unit.radius()};
        ++count;
    });
    // With too many, which are kept would depend on their order.
    if (count > berths.size()) return false;
    std::sort(berths.data(), berths.data() + count, [](const Berth& a, const Berth& b) {
        return a.centre != b.centre ? comes_before(a.centre, b.centre) : a.radius < b.radius;
    });
    return has_ring_across({berths.data(), count}, here,
                           striking_distance(unit, target, unit.stats().attack_range));
}

}  // namespace throng

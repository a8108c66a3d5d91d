#include "view/fixtures.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include "api.hpp"
#include "view/refill.hpp"

namespace throng::cli {
namespace {

constexpr size_t most_fixtures = 20'000;
constexpr size_t most_outline_points = 100'000;
constexpr size_t most_name_bytes = 128;
constexpr size_t fixtures_per_tick = 256;

auto axes_of(const throng_vec3& at) { return std::tuple(at.x, at.y, at.z); }

template <class Item>
struct Listing;

// A name's place in the text moves when an earlier one goes, so `fields` has only its length.
template <>
struct Listing<throng_obstacle> {
    static constexpr auto list = throng_world_get_obstacles;
    static constexpr auto names = throng_world_get_obstacle_names;
    static throng_range outline(const throng_obstacle& it) { return it.points; }
    static auto fields(const throng_obstacle& it) {
        return std::tuple(axes_of(it.box_min), axes_of(it.box_max), axes_of(it.position), it.radius,
                          it.height, it.stops, it.points.length, it.name.length);
    }
};

template <>
struct Listing<throng_link> {
    static constexpr auto list = throng_world_get_links;
    static constexpr auto names = throng_world_get_link_names;
    static throng_range outline(const throng_link&) { return {}; }
    static auto fields(const throng_link& it) {
        return std::tuple(axes_of(it.from), axes_of(it.to), it.flags, it.name.length);
    }
};

}  // namespace

template <class Item>
bool Fixtures<Item>::is_due(int64_t tick) const {
    return static_cast<size_t>(tick) % (seen_.size() / fixtures_per_tick + 1) == 0;
}

// The world lists them oldest first, so those that stay keep their order and new ones come last.
template <class Item>
void Fixtures<Item>::look(const throng_world* world, int64_t tick) {
    using From = Listing<Item>;
    const auto is_same = [](const Item& a, const Item& b) { return From::fields(a) == From::fields(b); };
    refill(now_, [&](Item* list, size_t capacity, size_t* count) {
        return From::list(world, list, sizeof *list, capacity, count, nullptr);
    });
    if (std::equal(now_.begin(), now_.end(), seen_.begin(), seen_.end(), is_same)) return;

    std::vector<size_t> places;
    for (size_t old = 0; old < seen_.size(); ++old) {
        if (places.size() < now_.size() && is_same(seen_[old], now_[places.size()])) {
            places.push_back(places_[old]);
        } else if (places_[old] < all.size()) {
            all[places_[old]].until = tick;
        }
    }
    const std::string names = get_text(From::names, world);
    std::vector<throng_vec2> points;
    refill(points, [&](throng_vec2* list, size_t capacity, size_t* count) {
        return throng_world_get_obstacle_points(world, list, capacity, count, nullptr);
    });
    while (places.size() < now_.size()) {
        const Item& added = now_[places.size()];
        const auto outline =
            std::span(points).subspan(From::outline(added).start, From::outline(added).length);
        places.push_back(all.size());
        points_ += outline.size();
        is_whole = is_whole && all.size() < most_fixtures && points_ <= most_outline_points;
        if (!is_whole) continue;
        all.push_back({added,
                       names.substr(added.name.start, std::min<size_t>(added.name.length, most_name_bytes)),
                       {outline.begin(), outline.end()},
                       tick});
    }
    places_ = std::move(places);
    seen_ = now_;
}

template class Fixtures<throng_obstacle>;
template class Fixtures<throng_link>;

}  // namespace throng::cli

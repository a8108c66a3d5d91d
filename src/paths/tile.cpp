#include "paths/tile.hpp"

#include <algorithm>
#include <tuple>

#include "paths/corners.hpp"

namespace throng {
namespace {

constexpr float door_spacing = 8;  // at most
// A door keeps so far from the end of a patch, where it would be in doubt which patch it is on.
constexpr float door_inset = 0.125F;

auto order_of(const Node& node) {
    return std::tie(node.spot.place.x, node.spot.place.y, node.spot.floor.y, node.outward.x, node.outward.y,
                    node.slant, node.reach);
}

auto order_of(const Departure& departure) {
    const auto& [from, to, seconds, node] = departure;
    return std::tie(from.x, from.y, from.z, to.x, to.y, to.z, seconds);
}

// Those from `first` on.
void sort_without_repeats(Array<Node>& nodes, size_t first) {
    const auto begin = nodes.begin() + static_cast<ptrdiff_t>(first);
    std::sort(begin, nodes.end(), [](const Node& a, const Node& b) { return order_of(a) < order_of(b); });
    const auto are_same = [](const Node& a, const Node& b) { return order_of(a) == order_of(b); };
    nodes.erase(std::unique(begin, nodes.end(), are_same), nodes.end());
}

}  // namespace

void Tile::build(const Level& level, const Walker& walker, const Rect& square, TileWorks& works) {
    nodes_.clear();
    edges_.clear();
    cover_ = square;
    const auto end_group = [&](size_t group) { begin_[group + 1] = static_cast<uint32_t>(nodes_.size()); };
    constexpr std::array<std::array<unsigned, 2>, 4> ends{{{0, 2}, {1, 3}, {0, 1}, {2, 3}}};
    for (size_t side = 0; side < ends.size(); ++side) {
        const Vec2 from = corner_of(square, ends[side][0]);
        const Vec2 to = corner_of(square, ends[side][1]);
        add_doors(level, walker, from, to, works);
        add_doors_below_drops(level, walker, from, to);
        end_group(side);
    }
    add_landings(level, walker, square);
    end_group(landings);
    add_corners(level, walker, square);
    end_group(corners);
    rows_.assign(nodes_.size(), {});
    cover_ = grown(cover_, ground_margin_of(level, walker));
    is_built_ = true;
}

bool Tile::forget_if_near(const Rect& change) {
    if (!is_built_ || !overlap(cover_, change)) return false;
    is_built_ = false;
    return true;
}

// A run is a row of stretches of one cost, along which the walker can go both ways.
void Tile::add_doors(const Level& level, const Walker& walker, Vec2 from, Vec2 to, TileWorks& works) {
    auto& [stretches, blocked, runs, run_of] = works;
    stretches.clear();
    runs.clear();
    run_of.clear();
    add_free_stretches(level, walker, from, to, blocked, stretches);
    const auto spot_at = [&](const Stretch& stretch, float along) {
        const float inset = lesser(door_inset, (stretch.to - stretch.from) / 2);
        along = clamped(along, stretch.from + inset, stretch.to - inset);
        return moved_to(level, walker, stretch.floor,
                        from.x == to.x ? Vec2(from.x, along) : Vec2(along, from.y));
    };
    const auto are_joined = [&](const Stretch& before, const Stretch& after) {
        if (magnitude(after.from - before.to) > door_inset || before.floor.cost != after.floor.cost)
            return false;
        const Spot one = spot_at(before, before.to);
        const Spot other = spot_at(after, after.from);
        return cost_of_line(level, walker, one, other) && cost_of_line(level, walker, other, one);
    };
    for (uint32_t i = 0; i < stretches.size(); ++i) {
        const Stretch& stretch = stretches[i];
        uint32_t run = 0;
        while (run < runs.size() && !are_joined(works.stretches[runs[run].last], stretch)) ++run;
        if (run == runs.size()) runs.push_back({stretch.from});
        runs[run] = {runs[run].from, stretch.to, i};
        run_of.push_back(run);
    }
    for (uint32_t run = 0; run < runs.size(); ++run) {
        const float length = runs[run].to - runs[run].from;
        const int32_t doors = greater(-floored(-length / door_spacing), 1);
        uint32_t i = 0;
        for (int32_t door = 0; door < doors; ++door) {
            const float along =
                runs[run].from + length * (static_cast<float>(door) + 0.5F) / static_cast<float>(doors);
            while (run_of[i] != run || (stretches[i].to < along && i != runs[run].last)) ++i;
            nodes_.push_back({spot_at(stretches[i], along)});
        }
    }
}

// A side that runs along the foot of a cliff has no room for a door, so the place where a drop ends serves.
void Tile::add_doors_below_drops(const Level& level, const Walker& walker, Vec2 from, Vec2 to) {
    const size_t first = nodes_.size();
    each_drop_across(level, walker, from, to, [&](const Drop& drop) {
        cover_ = joined(cover_, {drop.landing, drop.landing});
        if (const std::optional<Spot> spot = node_spot_at(level, walker, drop.landing, drop.y))
            nodes_.push_back({*spot});
    });
    sort_without_repeats(nodes_, first);
}

// One node for each place where links end, whichever way they lead.
void Tile::add_landings(const Level& level, const Walker& walker, const Rect& square) {
    departures_.clear();
    const Rect near = grown(square, landing_reach);
    level.links.any(Around(near, 0), [&](const Link& link) {
        if (contains(near, flat(link.from))) departures_.push_back({link.from, link.to, link.seconds});
        if (contains(near, flat(link.to)))
            departures_.push_back({link.to, link.from, link.both_ways ? link.seconds : 0});
        return false;
    });
    if (departures_.empty()) return;
    cover_ = joined(cover_, grown(near, landing_reach));
    std::sort(departures_.begin(), departures_.end(),
              [](const Departure& a, const Departure& b) { return order_of(a) < order_of(b); });
    for (size_t i = 0; i < departures_.size(); ++i) {
        Departure& departure = departures_[i];
        if (i != 0 && departures_[i - 1].from == departure.from) {
            departure.node = departures_[i - 1].node;
            continue;
        }
        const std::optional<Spot> spot = nearest_free_spot(level, walker, departure.from, landing_reach);
        const bool is_here = spot && contains(square, spot->place) && spot->place.x != square.max.x &&
                             spot->place.y != square.max.y;
        departure.node = is_here ? static_cast<uint32_t>(nodes_.size()) : unknown;
        if (is_here) nodes_.push_back({*spot});
    }
    std::erase_if(departures_, [](const Departure& departure) { return departure.node == unknown; });
}

void Tile::add_corners(const Level& level, const Walker& walker, const Rect& square) {
    const size_t first = nodes_.size();
    each_turn(level, walker, grown(square, 2 * walker.radius),
              [&](const Turn& turn) { add_corners_of(level, walker, turn, square, nodes_, cover_); });
    sort_without_repeats(nodes_, first);
}

// Where there are no ledges, a walk is tried one way only, and serves for both.
std::optional<float> Tile::cost_between(const Level& level, const Walker& walker, uint32_t from,
                                        uint32_t to) const {
    if (has_ledges(level)) return cost_of_line(level, walker, nodes_[from].spot, nodes_[to].spot);
    if (rows_[to].first == unknown)
        return cost_of_line(level, walker, nodes_[lesser(from, to)].spot, nodes_[greater(from, to)].spot);
    const std::span<const Edge> known(edges_.data() + rows_[to].first, rows_[to].count);
    const auto back =
        std::partition_point(known.begin(), known.end(), [from](const Edge& edge) { return edge.to < from; });
    return back != known.end() && back->to == from ? std::optional(back->cost) : std::nullopt;
}

void Tile::find_edges(const Level& level, const Walker& walker, uint32_t node) {
    const auto first = static_cast<uint32_t>(edges_.size());
    const Node& from = nodes_[node];
    for (uint32_t other = 0; other < nodes_.size(); ++other) {
        const Node& to = nodes_[other];
        const Vec2 line = to.spot.place - from.spot.place;
        const float length = length_of(line);
        if (other == node || !grazes(from, line, length) || !grazes(to, line, length)) continue;
        const std::optional<float> cost = cost_between(level, walker, node, other);
        if (!cost) continue;
        make_room(edges_, greater(edges_.size() + 1, nodes_.size()));
        edges_.push_back({other, *cost});
    }
    rows_[node] = {first, static_cast<uint32_t>(edges_.size()) - first};
}

}  // namespace throng

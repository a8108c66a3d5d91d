#include "paths/district.hpp"

#include <algorithm>

namespace throng {

District::District(const Memory& memory, Vec2 corner, float tile_size)
    : corner_(corner),
      tile_size_(tile_size),
      width_(static_cast<uint32_t>(district_size / tile_size)),
      tiles_(size_t{width_} * width_, Tile(memory), memory),
      first_node_(memory),
      junction_of_(memory),
      seats_(memory),
      places_(memory),
      rows_(memory),
      crossings_(memory),
      last_steps_(memory),
      steps_(memory) {}

void District::build(const Setting& setting) {
    first_node_.clear();
    uint32_t nodes = 0;
    for (uint32_t tile = 0; tile < tile_count(); ++tile) {
        if (!tiles_[tile].is_built())
            tiles_[tile].build(setting.level, setting.walker, square_of(tile), setting.works.tiles);
        first_node_.push_back(nodes);
        nodes += static_cast<uint32_t>(tiles_[tile].nodes().size());
    }
    junction_of_.assign(nodes, no_junction);
    seats_.clear();
    places_.clear();
    const uint32_t last = width_ - 1;
    for (size_t side = 0; side < 4; ++side) {
        const uint32_t edge = side % 2 == 0 ? 0 : last;
        for (uint32_t i = 0; i < width_; ++i) number(side < 2 ? i * width_ + edge : edge * width_ + i, side);
        first_gate_[side + 1] = junctions();
    }
    for (uint32_t tile = 0; tile < tile_count(); ++tile) number(tile, Tile::landings);
    first_gate_[5] = junctions();
    for (uint32_t tile = 0; tile < tile_count(); ++tile) {
        if (tile % width_ != last) number_inner_doors(tile, 1, tile + 1);
        if (tile / width_ != last) number_inner_doors(tile, 3, tile + width_);
        number(tile, Tile::corners);
    }
    rows_.assign(gates(), {});
    crossings_.clear();
    last_steps_.clear();
    steps_.clear();
    is_built_ = true;
}

void District::number(uint32_t tile, size_t group) {
    const uint32_t first = tiles_[tile].first_of(group);
    for (uint32_t node = first; node < first + tiles_[tile].count_of(group); ++node) {
        junction_of_[first_node_[tile] + node] = junctions();
        seats_.push_back({Seat{tile, node}, Seat{}});
        places_.push_back(tiles_[tile].nodes()[node].spot.place);
    }
}

// Both tiles work out the same doors, since those follow from the line between them alone.
void District::number_inner_doors(uint32_t tile, size_t side, uint32_t next_tile) {
    const Junction first = junctions();
    number(tile, side);
    THRONG_ASSERT(tiles_[next_tile].count_of(side - 1) == junctions() - first);
    for (Junction door = first; door < junctions(); ++door) {
        const uint32_t node = tiles_[next_tile].first_of(side - 1) + (door - first);
        junction_of_[first_node_[next_tile] + node] = door;
        seats_[door][1] = {next_tile, node};
    }
}

void District::forget_near(const Rect& change) {
    for (Tile& tile : tiles_) is_built_ &= !tile.forget_if_near(change);
}

uint32_t District::tile_at(Vec2 place) const {
    const auto along = [&](float offset) {
        return static_cast<uint32_t>(
            clamped(floored(offset / tile_size_), 0, static_cast<int32_t>(width_) - 1));
    };
    return along(place.y - corner_.y) * width_ + along(place.x - corner_.x);
}

Rect District::square_of(uint32_t tile) const {
    const uint32_t row = tile / width_;
    const Vec2 min = corner_ + Vec2(static_cast<float>(tile % width_), static_cast<float>(row)) * tile_size_;
    return {min, min + tile_size_};
}

Junction District::landing_for(Vec3 end) const {
    for (uint32_t tile = 0; tile < tile_count(); ++tile) {
        for (const Departure& departure : tiles_[tile].departures()) {
            if (departure.from == end) return junctions_of(tile)[departure.node];
        }
    }
    return no_junction;
}

std::span<const Departure> District::departures_from(Junction landing) const {
    const Seat& seat = seats_[landing][0];
    const std::span<const Departure> all = tiles_[seat.tile].departures();
    const auto is_before = [](const Departure& a, const Departure& b) { return a.node < b.node; };
    const auto [first, last] =
        std::equal_range(all.begin(), all.end(), Departure{.node = seat.node}, is_before);
    return {first, last};
}

void District::spread(const Setting& setting) {
    DistrictWorks& works = setting.works;
    while (!works.frontier.empty()) {
        const float cost = works.frontier.least_cost();
        const Junction from = works.frontier.pop();
        if (cost > works.costs[from]) continue;
        each_edge(setting, from, [&](Junction to, float more) { works.offer(to, cost + more, from); });
    }
}

void District::find_crossings(const Setting& setting, Junction gate) {
    require_building(setting.use);
    DistrictWorks& works = setting.works;
    works.begin(junctions());
    works.offer(gate, 0);
    spread(setting);
    works.step_of.assign(junctions(), no_junction);
    const auto first = static_cast<uint32_t>(crossings_.size());
    // No more is taken than every row would need.
    const size_t most = size_t{gates()} * (gates() - 1);
    const auto make_room_for_row = [&](auto& rows) {
        const size_t wanted = rows.size() + gates() - 1;
        if (wanted > rows.capacity()) rows.reserve(lesser(wanted + rows.size() / 2, most));
    };
    make_room_for_row(crossings_);
    make_room_for_row(last_steps_);
    for (Junction to = 0; to < gates(); ++to) {
        if (to == gate || works.costs[to] == no_way) continue;
        last_steps_.push_back(keep_steps_before(to, works));
        crossings_.push_back({to, works.costs[to]});
    }
    rows_[gate] = {first, static_cast<uint32_t>(crossings_.size()) - first};
}

// Crossings from one gate share the steps that they have in common.
uint32_t District::keep_steps_before(Junction end, DistrictWorks& works) {
    const Junction last = works.before[end];
    const auto is_start = [&](Junction junction) { return works.before[junction] == no_junction; };
    for (Junction at = last; !is_start(at) && works.step_of[at] == no_junction;) {
        works.step_of[at] = static_cast<uint32_t>(steps_.size());
        make_room(steps_, steps_.size() + 1);
        steps_.push_back({at, no_junction, works.costs[at]});
        at = works.before[at];
        if (is_start(at)) break;
        const bool is_kept = works.step_of[at] != no_junction;
        steps_.back().before = is_kept ? works.step_of[at] : static_cast<uint32_t>(steps_.size());
    }
    return works.step_of[last];
}

}  // namespace throng

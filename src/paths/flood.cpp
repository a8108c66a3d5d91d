#include "paths/flood.hpp"

#include <algorithm>

namespace throng {
namespace {

constexpr size_t most_approaches = 16;  // nodes from which the last of the way to a goal is tried
constexpr float longest_approach = 24;  // from one of those: more than across a tile

}  // namespace

// Where the last flood's labels serve, it leaves them, with nothing to spread.
void Flood::begin(const Trip& trip, Vec2 towards) {
    Plot& plot = trip.graph.plot(trip.setting, plot_at(trip.start.place));
    District& district = *plot.district;
    DistrictWorks& works = trip.setting.works;
    works.begin(district.junctions());
    seeds_.clear();
    for (const Junction junction : district.junctions_of(district.tile_at(trip.start.place - plot.shift))) {
        const Spot spot = node_at(trip.setting, plot, junction).spot;
        if (!cost_of_line(trip.setting.level, trip.walker, trip.start, spot)) continue;
        seeds_.push_back(junction);
        works.offer(junction, 0);
    }
    district.spread(trip.setting);
    frontier_.clear();
    if (is_known(trip, plot)) return;

    rows_.clear();
    finished_in_ = nullptr;
    window_ = trip.window;
    towards_ = towards;
    basins_.clear();
    labels_.clear();
    springs_.clear();
    basin_of(plot);
    for (Junction gate = 0; gate < district.gates(); ++gate) {
        if (works.costs[gate] == no_way) continue;
        springs_.push_back(gate);
        labels_[gate] = Label::reached;
        --basins_[0].dry;
    }
    basins_[0].is_waiting = true;
    frontier_.push(0, 0);
}

// Whether the last flood sprang from just the gates that the works have a cost for.
bool Flood::is_known(const Trip& trip, const Plot& plot) const {
    if (finished_in_ != &trip.graph || window_ != trip.window || basins_[0].plot != &plot) return false;
    const std::span<const float> costs = std::span(trip.setting.works.costs).first(plot.district->gates());
    const auto dry = static_cast<size_t>(std::count(costs.begin(), costs.end(), no_way));
    return costs.size() - dry == springs_.size() &&
           std::all_of(springs_.begin(), springs_.end(),
                       [&](Junction gate) { return costs[gate] != no_way; });
}

uint32_t Flood::basin_of(Plot& plot) {
    if (rows_.of(plot) == PlotRows::none) {
        rows_.set(plot, basins_.size());
        basins_.push_back({&plot, static_cast<uint32_t>(labels_.size()), plot.district->gates()});
        labels_.resize(labels_.size() + plot.district->gates(), Label::dry);
    }
    return rows_.of(plot);
}

void Flood::enter(uint32_t basin, Junction gate) {
    Basin& entered = basins_[basin];
    if (labels_[entered.first + gate] != Label::dry) return;
    labels_[entered.first + gate] = Label::entered;
    --entered.dry;
    if (entered.is_waiting) return;
    entered.is_waiting = true;
    frontier_.push(length_squared(square_of(entered.plot->key).min + district_size / 2 - towards_), basin);
}

// All that a gate leads to leads nowhere new, so one row of crossings serves for a whole region.
uint32_t Flood::fill_next(const Trip& trip) {
    const uint32_t basin = frontier_.pop();
    Basin& here = basins_[basin];
    here.is_waiting = false;
    District& district = *here.plot->district;
    Label* const labels = labels_.data() + here.first;
    for (Junction gate = 0; gate < district.gates(); ++gate) {
        if (labels[gate] != Label::entered) continue;
        labels[gate] = Label::reached;
        if (here.dry == 0) continue;
        for (const District::Crossing& crossing : district.crossings_from(trip.setting, gate)) {
            here.dry -= labels[crossing.to] == Label::dry ? 1 : 0;
            labels[crossing.to] = Label::reached;
        }
    }
    overflow(trip, basin);
    return basin;
}

// Enters the basins that this one's gates lead to.
void Flood::overflow(const Trip& trip, uint32_t basin) {
    Plot& plot = *basins_[basin].plot;
    const District& district = *plot.district;
    const auto is_wet = [&](Junction gate) { return labels_[basins_[basin].first + gate] != Label::dry; };
    for (size_t side = 0; side < 4; ++side) {
        const Junction first = district.first_gate(side);
        const Junction end = district.first_gate(side + 1);
        Junction gate = first;
        while (gate < end && !is_wet(gate)) ++gate;
        if (gate == end || !trip.window.has(beside(plot.key, side))) continue;
        const uint32_t next = basin_of(trip.graph.plot_beside(trip.setting, plot, side));
        const Junction first_twin = basins_[next].plot->district->first_gate(side ^ 1U);
        for (; gate < end && basins_[next].dry != 0; ++gate) {
            if (is_wet(gate)) enter(next, first_twin + (gate - first));
        }
    }
    for (Junction landing = district.first_gate(Tile::landings); landing < district.gates(); ++landing) {
        for (const Departure& departure : district.departures_from(landing)) {
            if (!is_wet(landing) || departure.seconds == 0) continue;
            const auto [there, gate] = trip.graph.landing_for(trip.setting, departure.to);
            if (there != nullptr && trip.window.has(there->key)) enter(basin_of(*there), gate);
        }
    }
}

// Afterwards the works have a cost for each junction of the basin that the flood has reached.
void Flood::spread_within(const Trip& trip, uint32_t basin) {
    const Basin& here = basins_[basin];
    District& district = *here.plot->district;
    DistrictWorks& works = trip.setting.works;
    works.begin(district.junctions());
    for (Junction gate = 0; gate < district.gates(); ++gate) {
        if (labels_[here.first + gate] != Label::dry) works.offer(gate, 0);
    }
    if (basin == 0) {
        for (const Junction seed : seeds_) works.offer(seed, 0);
    }
    district.spread(trip.setting);
}

// Whether the flood has reached a goal that lies in this basin.
bool Flood::wets(const Trip& trip, uint32_t basin, const Spot& goal) {
    const Plot& plot = *basins_[basin].plot;
    spread_within(trip, basin);
    const auto near = plot.district->junctions_of(plot.district->tile_at(goal.place - plot.shift));
    return std::any_of(near.begin(), near.end(), [&](Junction junction) {
        return trip.setting.works.costs[junction] != no_way &&
               cost_of_line(trip.setting.level, trip.walker, node_at(trip.setting, plot, junction).spot,
                            goal);
    });
}

bool Flood::reaches(const Trip& trip, const Spot& goal) {
    begin(trip, goal.place);
    const Plot& last = trip.graph.plot(trip.setting, plot_at(goal.place));
    if (finished_in_ != nullptr) return rows_.of(last) != PlotRows::none && wets(trip, rows_.of(last), goal);
    while (!frontier_.empty()) {
        const uint32_t basin = fill_next(trip);
        if (basins_[basin].plot == &last && wets(trip, basin, goal)) return true;
    }
    finished_in_ = &trip.graph;
    return false;
}

void Flood::fill(const Trip& trip, size_t most_junctions) {
    begin(trip, trip.start.place);
    for (size_t counted = 0, junctions = 0; !frontier_.empty() && junctions < most_junctions;) {
        fill_next(trip);
        for (; counted < basins_.size(); ++counted) junctions += basins_[counted].plot->district->junctions();
    }
    if (frontier_.empty()) finished_in_ = &trip.graph;
}

void Flood::warm(const Trip& trip, size_t most_junctions) {
    fill(trip, most_junctions);
    for (const Basin& basin : basins_) {
        District& district = *basin.plot->district;
        basin.plot->is_prepared = true;
        for (Junction gate = 0; gate < district.gates(); ++gate) {
            if (labels_[basin.first + gate] != Label::dry) district.crossings_from(trip.setting, gate);
        }
    }
}

// Keeps the nearest of the nodes that have been reached, in order.
void Flood::add_candidates(const Trip& trip, uint32_t basin, Vec3 goal) {
    const Plot& plot = *basins_[basin].plot;
    spread_within(trip, basin);
    for (Junction junction = 0; junction < plot.district->junctions(); ++junction) {
        if (trip.setting.works.costs[junction] == no_way) continue;
        const Spot spot = node_at(trip.setting, plot, junction).spot;
        const float distance = distance_between(trip.setting.level, lifted(spot.place, spot.floor.y), goal);
        const auto is_nearer = [&](const Candidate& other) { return other.distance <= distance; };
        candidates_.insert(std::partition_point(candidates_.begin(), candidates_.end(), is_nearer),
                           {distance, spot});
        if (candidates_.size() > most_approaches) candidates_.pop_back();
    }
}

Flood::Approach Flood::nearest_to(const Trip& trip, Vec3 goal) {
    const Level& level = trip.setting.level;
    THRONG_ASSERT(frontier_.empty());
    // Ties go by where a plot lies, since the order of the basins depends on who asked before.
    constexpr int32_t span = 1 << 15;  // more than there are plots along an axis
    for (const Basin& basin : basins_) {
        const PlotKey key = basin.plot->key;
        if (&basin != basins_.data() && basin.dry == basin.plot->district->gates()) continue;
        frontier_.push(square_root(distance_squared(square_of(key), flat(goal))),
                       static_cast<uint32_t>((key.z + span / 2) * span + key.x + span / 2));
    }
    candidates_.clear();
    while (!frontier_.empty() && (candidates_.empty() || frontier_.least_cost() < candidates_[0].distance)) {
        const auto item = static_cast<int32_t>(frontier_.pop());
        const Plot& plot = trip.graph.plot(trip.setting, {item % span - span / 2, item / span - span / 2});
        add_candidates(trip, rows_.of(plot), goal);
    }
    frontier_.clear();

    Approach best{trip.start, trip.start};
    float least = distance_between(level, lifted(trip.start.place, trip.start.floor.y), goal);
    const auto try_from = [&](const Spot& node) {
        const Vec2 towards = node.place + limited(flat(goal) - node.place, longest_approach);
        for (const Spot& spot : {node, slide(level, trip.walker, node, towards)}) {
            const float distance = distance_between(level, lifted(spot.place, spot.floor.y), goal);
            // One that is as near as it can get stays where it is.
            if (distance > least - 0.01F) continue;
            best = {spot, node};
            least = distance;
        }
    };
    try_from(trip.start);
    for (const Candidate& candidate : candidates_) try_from(candidate.spot);
    return best;
}

}  // namespace throng

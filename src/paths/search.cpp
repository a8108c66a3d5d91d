#include "paths/search.hpp"

#include <algorithm>
#include <utility>

namespace throng {
namespace {

// Doors bend a straight way a little. An estimate that allows for it spares the search most of an open field,
// and costs a path at most this share.
constexpr float estimate_weight = 1.02F;

}  // namespace

float PathSearch::estimate(Vec2 place) const { return estimate_weight * length_of(goal_.place - place); }

PathSearch::Visit PathSearch::visit(Plot& plot, bool in_detail) {
    if (const uint32_t known = rows_.of(plot); known != PlotRows::none) return visits_[known];
    const auto row = static_cast<uint32_t>(visits_.size());
    rows_.set(plot, row);
    const auto first = static_cast<uint32_t>(costs_.size());
    costs_.resize(first + (in_detail ? plot.district->junctions() : plot.district->gates()), no_way);
    if (marks_.size() < costs_.size()) marks_.resize(costs_.capacity());
    return visits_.emplace_back(Visit{&plot, row, first, in_detail});
}

void PathSearch::begin(const Trip& trip, const Spot& goal, float most_cost) {
    rows_.clear();
    frontier_.clear();
    visits_.clear();
    costs_.clear();
    goal_ = goal;
    best_ = most_cost;
    is_found_ = false;

    Plot& first = trip.graph.plot(trip.setting, plot_at(trip.start.place));
    Plot& last = trip.graph.plot(trip.setting, plot_at(goal.place));
    visit(first, true);
    visit(last, true);
    goal_plot_ = &last;
    goal_tile_ = last.district->tile_at(goal.place - last.shift);
    const District& district = *first.district;
    for (const Junction junction : district.junctions_of(district.tile_at(trip.start.place - first.shift))) {
        const Vec2 place = district.places()[junction] + first.shift;
        frontier_.push(length_of(place - trip.start.place) + estimate(place), junction | untried);
    }
}

PathSearch::Outcome PathSearch::go_on(const Trip& trip, size_t strides) {
    for (strides_ = 0;
         !frontier_.empty() && frontier_.least_cost() < best_ * (is_found_ ? 1 : estimate_weight);) {
        if (strides_ >= strides) return Outcome::unfinished;
        const uint32_t mark = frontier_.pop();
        if ((mark & untried) != 0) {
            try_from_start(trip, mark & ~untried);
        } else if (costs_[mark] != settled) {
            settle(trip, mark);
        }
    }
    return is_found_ ? Outcome::found : Outcome::exhausted;
}

// Most of the start's tile is never worth a look, so walks from the start are tried only when their turn
// comes.
void PathSearch::try_from_start(const Trip& trip, uint32_t mark) {
    if (costs_[mark] == settled) return;
    const Spot spot = node_at(trip.setting, *visits_[0].plot, mark).spot;
    const std::optional<float> cost = cost_of_line(trip.setting.level, trip.walker, trip.start, spot);
    if (!cost || *cost >= costs_[mark]) return;
    costs_[mark] = *cost;
    marks_[mark] = {};
    frontier_.push(*cost + estimate(spot.place), mark);
}

void PathSearch::settle(const Trip& trip, uint32_t mark) {
    marks_[mark].cost = std::exchange(costs_[mark], settled);
    const Visit here = visits_[marks_[mark].visit];
    const Junction junction = mark - here.first;
    const District& district = *here.plot->district;
    const bool is_door = junction < district.first_gate(Tile::landings);
    // A stride that ends at a door is not worth following by another in the same district.
    if (here.in_detail || !is_door) go_across(trip, here, junction);
    if (is_door) return go_through_door(trip, here, junction);
    if (junction < district.gates()) take_links(trip, here, junction);
}

void PathSearch::go_across(const Trip& trip, const Visit& here, Junction junction) {
    District& district = *here.plot->district;
    const uint32_t mark = here.first + junction;
    const float cost = marks_[mark].cost;
    float* const costs = costs_.data() + here.first;
    const auto offer = [&](Junction to, float more) {
        if (cost + more >= costs[to]) return;
        costs[to] = cost + more;
        marks_[here.first + to] = {here.row, mark};
        frontier_.push(costs[to] + estimate(district.places()[to] + here.plot->shift), here.first + to);
    };
    if (here.in_detail) {
        if (here.plot == goal_plot_ && district.is_in_tile(junction, goal_tile_))
            try_goal(trip, here, junction);
        return district.each_edge(trip.setting, junction, offer);
    }
    ++strides_;
    for (const District::Crossing& crossing : district.crossings_from(trip.setting, junction))
        offer(crossing.to, crossing.cost);
}

void PathSearch::go_through_door(const Trip& trip, const Visit& here, Junction gate) {
    const District& district = *here.plot->district;
    size_t side = 0;
    while (gate >= district.first_gate(side + 1)) ++side;
    if (!trip.window.has(beside(here.plot->key, side))) return;
    const Visit there = visit(trip.graph.plot_beside(trip.setting, *here.plot, side));
    const Junction twin = there.plot->district->first_gate(side ^ 1U) + (gate - district.first_gate(side));
    THRONG_ASSERT(twin < there.plot->district->first_gate((side ^ 1U) + 1));
    if (costs_[there.first + twin] == settled) return;
    costs_[there.first + twin] = settled;
    marks_[there.first + twin] = {there.row, here.first + gate, marks_[here.first + gate].cost};
    go_across(trip, there, twin);
}

void PathSearch::take_links(const Trip& trip, const Visit& here, Junction landing) {
    const uint32_t mark = here.first + landing;
    for (const Departure& departure : here.plot->district->departures_from(landing)) {
        if (departure.seconds == 0) continue;
        const auto [plot, gate] = trip.graph.landing_for(trip.setting, departure.to);
        if (plot == nullptr || !trip.window.has(plot->key)) continue;
        const Vec2 place = plot->district->places()[gate];
        const float length = length_of(place - here.plot->district->places()[landing]);
        const float cost = marks_[mark].cost + greater(length, departure.seconds * link_pace);
        const Visit there = visit(*plot);
        const uint32_t far_end = there.first + gate;
        if (cost >= costs_[far_end]) continue;
        costs_[far_end] = cost;
        marks_[far_end] = {there.row, mark, 0, departure.seconds};
        frontier_.push(cost + estimate(place), far_end);
    }
}

void PathSearch::try_goal(const Trip& trip, const Visit& here, Junction junction) {
    const float so_far = marks_[here.first + junction].cost;
    const Spot spot = node_at(trip.setting, *here.plot, junction).spot;
    if (so_far + length_of(goal_.place - spot.place) >= best_) return;
    const std::optional<float> cost = cost_of_line(trip.setting.level, trip.walker, spot, goal_);
    if (!cost || so_far + *cost >= best_) return;
    best_ = so_far + *cost;
    last_ = here.first + junction;
    is_found_ = true;
}

void PathSearch::list_waypoints(const Trip& trip, Array<Waypoint>& waypoints) const {
    THRONG_ASSERT(is_found_);
    waypoints.assign({Waypoint{{goal_}, best_}});
    for (uint32_t at = last_; at != from_start; at = marks_[at].from) {
        const Mark& mark = marks_[at];
        const Visit& here = visits_[mark.visit];
        const auto add = [&](Junction junction, float cost) {
            waypoints.push_back({node_at(trip.setting, *here.plot, junction), cost, mark.link_seconds});
        };
        if (mark.from == from_start || mark.link_seconds != 0) {
            add(at - here.first, mark.cost);
        } else if (marks_[mark.from].visit != mark.visit) {
            continue;  // the same door, as the district before has it
        } else if (here.in_detail) {
            add(at - here.first, mark.cost);
        } else {
            const float before = marks_[mark.from].cost;
            here.plot->district->each_step_back(mark.from - here.first, at - here.first,
                                                [&](Junction step, float cost) { add(step, before + cost); });
        }
    }
    waypoints.push_back({{trip.start}});
    std::reverse(waypoints.begin(), waypoints.end());
}

}  // namespace throng

#include "paths/navigator.hpp"

#include <algorithm>
#include <utility>

namespace throng {
namespace {

constexpr size_t most_graphs = 64;
constexpr size_t graphs_prepared = 16;
constexpr size_t most_plots = size_t{1} << 17U;  // in one graph, before it starts afresh
// In one graph. That is a bare plain 4,600 across, or a forest of 45,000 trees.
constexpr size_t junctions_prepared = 500'000;
// A search that has not ended after so many strides asks a flood whether it ever will.
constexpr size_t strides_before_flood = 48;
constexpr float goal_reach = 4;  // how far from a goal with no room it looks for room, beyond its radius

// Where the walker is, or would be put before its first step.
std::optional<Spot> start_at(const Level& level, const Walker& walker, Vec3 position) {
    const std::optional<Spot> spot = spot_meant(level, walker, position);
    return spot && fits(level, centre_of(walker), *spot) ? spot : nearest_free_spot(level, walker, position);
}

// The walker whose graph it shares.
Walker class_of(const Level& level, Walker walker) {
    // A mesh that was baked for a body must not be too narrow for it.
    const float inset = level.terrain.mesh.inset;
    walker.radius = lesser(radius_for_paths(walker.radius), walker.radius <= inset ? inset : open_sky);
    return has_ledges(level) ? walker : Walker{walker.radius, walker.height};
}

// This and find_nearest() leave their way in the space's waypoints.
bool find_way(SearchSpace& space, const Trip& trip, const Spot& goal, float most_cost) {
    const std::optional<float> direct = cost_of_line(trip.setting.level, trip.walker, trip.start, goal);
    if (direct) space.waypoints.assign({Waypoint{{trip.start}}, Waypoint{{goal}, *direct}});
    if (direct && is_over_plain_ground(*direct, trip.start.place, goal.place)) return *direct < most_cost;

    space.search.begin(trip, goal, lesser(most_cost, direct.value_or(no_way)));
    const bool may_be_long = !direct && most_cost == no_way && !space.is_flooded;
    PathSearch::Outcome outcome = space.search.go_on(trip, may_be_long ? strides_before_flood : SIZE_MAX);
    if (outcome == PathSearch::Outcome::unfinished) {
        space.is_flooded = !space.flood.reaches(trip, goal);
        outcome = space.is_flooded ? PathSearch::Outcome::exhausted : space.search.go_on(trip, SIZE_MAX);
    }
    if (outcome == PathSearch::Outcome::exhausted) return direct && *direct < most_cost;
    space.search.list_waypoints(trip, space.waypoints);
    return true;
}

void find_nearest(SearchSpace& space, const Trip& trip, Vec3 goal) {
    if (!space.is_flooded) space.flood.fill(trip);
    space.is_flooded = true;
    const Flood::Approach approach = space.flood.nearest_to(trip, goal);
    // A slide can go where the graph's wider walker cannot.
    if (!find_way(space, trip, approach.spot, no_way) && !find_way(space, trip, approach.node, no_way))
        space.waypoints.assign(2, Waypoint{{trip.start}});
}

}  // namespace

float radius_for_paths(float radius) {
    for (const float rounded : {0.125F, 0.25F, 0.3F, 0.4F}) {
        if (radius <= rounded) return rounded;
    }
    // From 0.5 on, there are four to each doubling.
    float step = 0.125F;
    while (radius > 8 * step) step *= 2;
    return -step * static_cast<float>(floored(-radius / step));
}

// Marks a call as under way, and as done unless it is left by an exception.
class Navigator::Call {
public:
    Call(Navigator& navigator, const Level& on_level, SearchSpace& in_space,
         GraphUse its_use = GraphUse::build)
        : level(on_level), space(in_space), use(its_use), navigator_(navigator) {
        if (use == GraphUse::read) return;
        navigator.catch_up(level);
        navigator.in_call_ = true;
    }

    template <class Result>
    [[nodiscard]] Result end_with(Result result) const {
        if (use == GraphUse::build) navigator_.in_call_ = false;
        return result;
    }

    const Level& level;
    SearchSpace& space;
    GraphUse use;

private:
    Navigator& navigator_;
};

Navigator::Navigator(const Memory& memory)
    : memory_(memory), watch_(memory), graphs_(memory), space_(memory) {}

void Navigator::forget() {
    graphs_.clear();
    ++edition_;
    watch_.forget();
    in_call_ = false;
}

void Navigator::catch_up(const Level& level) {
    if (in_call_) forget();
    in_call_ = true;
    const bool is_known = watch_.catch_up(level, [&](const Rect& change) {
        for (PathGraph& graph : graphs_) graph.forget_near(change);
        ++edition_;
    });
    in_call_ = false;
    const auto is_overgrown = [](const PathGraph& graph) { return graph.size() > most_plots; };
    if (is_known && std::none_of(graphs_.begin(), graphs_.end(), is_overgrown)) return;
    graphs_.clear();
    ++edition_;
}

// When there are too many, it takes the place of the one that has lain unused for longest.
PathGraph& Navigator::graph_for(const Walker& rounded, GraphUse use) {
    auto graph = std::find_if(graphs_.begin(), graphs_.end(),
                              [&](const PathGraph& known) { return known.walker() == rounded; });
    if (graph == graphs_.end()) {
        require_building(use);
        ++edition_;
        if (graphs_.size() == most_graphs) {
            const auto is_staler = [](const PathGraph& a, const PathGraph& b) {
                return a.last_trip < b.last_trip;
            };
            graphs_.erase(std::min_element(graphs_.begin(), graphs_.end(), is_staler));
        }
        graph = graphs_.emplace(graphs_.end(), memory_, rounded);
    }
    if (use == GraphUse::build) graph->last_trip = ++trips_;
    return *graph;
}

// `area` holds the start and the goal.
Trip Navigator::begin_trip(const Call& call, const Walker& walker, const Spot& start, const Rect& area) {
    const Level& level = call.level;
    SearchSpace& space = call.space;
    PathGraph& graph = graph_for(class_of(level, walker), call.use);
    if (std::exchange(space.edition, edition_) != edition_) space.flood.forget();
    space.is_flooded = false;
    // No cheapest way leaves all that is in the level behind.
    Rect window = grown(joined(extent_of(level), area), graph.walker().radius + district_size / 2);
    const Vec2 halfway = (area.min + area.max) * 0.5F;
    window = shared_part(window, grown(has_ledges(level) ? area : Rect{halfway, halfway}, search_reach));
    return {{level, graph.walker(), space.works, call.use},
            graph,
            walker,
            start,
            plots_of(shared_part(window, flat(level.bounds)))};
}

PathEnd Navigator::find(const Level& level, const PathQuery& query, Array<Bend>& bends, SearchSpace& space,
                        GraphUse use) {
    const Walker& walker = query.walker;
    const std::optional<Spot> start = start_at(level, walker, kept_within(level.bounds, query.start));
    if (!start) {
        bends.push_back({query.start});
        return PathEnd::nearest;
    }
    const Call call(*this, level, space, use);
    Vec3 goal = kept_within(level.bounds, query.goal);
    const Vec2 ahead = flat(goal) - start->place;
    const bool is_stage = !has_ledges(level) && length_squared(ahead) > squared(search_reach);
    if (is_stage) goal = lifted(start->place + limited(ahead, search_reach), goal.y);

    const Vec3 beside = lifted(short_of_towers(level, walker, start->place, goal), goal.y);
    const std::optional<Spot> room = nearest_free_spot(level, walker, beside, walker.radius + goal_reach);
    const Trip trip = begin_trip(call, walker, *start, spanning(start->place, flat(goal)));
    const bool has_way = room && find_way(space, trip, *room, no_way);
    if (!has_way) find_nearest(space, trip, room ? lifted(flat(goal), room->floor.y) : goal);

    std::span<const Waypoint> taut = space.puller.pull(trip, space.waypoints, query.most_bends);
    if (taut.size() <= query.most_bends) taut = space.short_search.improve(trip, taut);
    size_t count = 0;
    for (size_t i = 0; i < taut.size(); ++i) {
        const Bend bend{position_of(taut[i].node.spot, walker), taut[i].link_seconds};
        const bool is_in_place =
            flat(bend.position) == (count == 0 ? flat(query.start) : flat(bends.back().position));
        const bool is_needed =
            bend.link_seconds != 0 || (i + 1 < taut.size() ? taut[i + 1].link_seconds != 0 : count == 0);
        if (is_in_place && !is_needed) continue;
        if (count++ == query.most_bends) return call.end_with(PathEnd::stage);
        bends.push_back(bend);
    }
    const Vec2 end = flat(bends.back().position);
    if (is_stage && length_squared(end - flat(goal)) < squared(search_reach / 2))
        return call.end_with(PathEnd::stage);
    return call.end_with(has_way && end == flat(query.goal) ? PathEnd::goal : PathEnd::nearest);
}

bool Navigator::has_way(const Level& level, const Walker& walker, Vec3 from, Vec3 to, float most_cost) {
    const std::optional<Spot> start = start_at(level, walker, kept_within(level.bounds, from));
    const std::optional<Spot> goal = spot_meant(level, walker, kept_within(level.bounds, to));
    if (!start || !goal) return false;
    const Call call(*this, level, space_);
    const Trip trip = begin_trip(call, walker, *start, spanning(start->place, goal->place));
    return call.end_with(find_way(space_, trip, *goal, most_cost));
}

void Navigator::prepare(const Level& level, const Walker& walker, Vec3 position) {
    const std::optional<Spot> start = start_at(level, walker, kept_within(level.bounds, position));
    if (!start || graphs_.size() >= graphs_prepared) return;
    const Call call(*this, level, space_);
    const Trip trip = begin_trip(call, walker, *start, {start->place, start->place});
    if (!trip.graph.plot(trip.setting, plot_at(start->place)).is_prepared)
        space_.flood.warm(trip, junctions_prepared);
    in_call_ = false;
}

}  // namespace throng

#include "motion/air_requests.hpp"

#include "motion/flying.hpp"
#include "motion/ways.hpp"
#include "world/obstacles.hpp"

namespace throng {
namespace {

constexpr uint32_t short_work = SlicedSearch::slice_work / 2;
constexpr uint32_t most_pace = 4;  // slices of the long search in one tick

}  // namespace

bool go_on_with_long_search(const World& world, AirRouting& routing, size_t most_bends) {
    LongSearch search = world.long_search;
    routing.next = {};
    routing.end.reset();
    routing.bends.clear();
    const UnitView unit = find_awake(world, search.unit);
    if (!unit || !unit.way().is_hard) return false;
    // Each restart hurries it, so that it may end before the next change.
    search.slices = lesser(search.slices + lesser(1 + search.restarts, most_pace), SlicedSearch::most_slices);
    const Level level = level_of(world);
    const FlightQuery query{search.start, search.goal, flier_of(unit)};
    SlicedSearch& finder = routing.long_search;
    routing.end = search.restarts < most_restarts
                      ? finder.find(level, query, search.slices, routing.bends, most_bends)
                      : finder.find_within(level, query, search.slices, routing.bends, most_bends);
    if (!routing.end) routing.next = search;
    return true;
}

std::optional<PathEnd> find_flight(UnitView unit, AirPathfinder& finder, Array<Bend>& bends,
                                   size_t most_bends) {
    if (unit.way().is_hard) return std::nullopt;
    const Level level = level_of(unit.world());
    finder.begin(level, {unit.position(), goal_of(unit.way()), flier_of(unit)});
    if (!finder.search_until(level, short_work)) return std::nullopt;
    return finder.finish(level, bends, most_bends);
}

void ask_for_long_search(UnitView unit, AirRouting& routing) {
    const bool is_answered = routing.end && unit.id() == unit.world().long_search.unit;
    if (routing.next.unit == 0 && !is_answered)
        routing.next = {unit.id(), unit.position(), goal_of(unit.way())};
}

void note_change_to_air(World& world, const AirRouting& routing, const Rect& change) {
    LongSearch& search = world.long_search;
    if (search.slices == 0 || !routing.long_search.has_looked_near(change)) return;
    search.slices = 0;
    ++search.restarts;
}

}  // namespace throng

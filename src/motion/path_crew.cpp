#include "motion/path_crew.hpp"

#include <algorithm>

#include "motion/air_requests.hpp"
#include "motion/flying.hpp"
#include "motion/stance.hpp"
#include "motion/ways.hpp"

namespace throng {
namespace {

constexpr size_t searches_per_task = 8;  // enough to be worth waking a thread
constexpr size_t most_shares = 32;

std::optional<PathEnd> find_on_foot(UnitView unit, Navigator& navigator, SearchSpace& space, GraphUse use,
                                    Array<Bend>& bends) {
    const Stance stance(unit);
    const PathQuery query{stance.spot ? position_of(*stance.spot, stance.walker) : unit.position(),
                          goal_of(unit.way()), stance.walker, most_bends_kept};
    return navigator.find(stance.level, query, bends, space, use);
}

void find_one(FoundPath& path, Navigator& navigator, SearchSpace& on_foot, GraphUse use,
              AirPathfinder& in_air, Array<Bend>& bends) {
    if (!path.unit) return;
    const size_t before = bends.size();
    const std::optional<PathEnd> end = is_on_foot(path.unit)
                                           ? find_on_foot(path.unit, navigator, on_foot, use, bends)
                                           : find_flight(path.unit, in_air, bends, most_bends_kept);
    path = {path.unit, bends.size() - before, end.value_or(PathEnd::goal), !end};
}

}  // namespace

void PathCrew::find(const World& world, Navigator& navigator, AirPathfinder& in_air,
                    std::span<FoundPath> paths, Array<Bend>& bends) {
    const auto is_wanted = [](const FoundPath& path) { return static_cast<bool>(path.unit); };
    const auto searches = static_cast<size_t>(std::count_if(paths.begin(), paths.end(), is_wanted));
    const size_t share_count =
        lesser(threads_for(world.host.tasks, searches, searches_per_task), most_shares);
    if (share_count < 2) {
        for (FoundPath& path : paths)
            find_one(path, navigator, navigator.own_space(), GraphUse::build, in_air, bends);
        return;
    }
    navigator.catch_up(level_of(world));
    deal(paths, share_count);
    const auto is_done = [](const Share* share) { return share->left.empty(); };
    const auto work = [&](size_t begin, size_t end, size_t /*part*/) {
        for (size_t row = begin; row < end; ++row) go_on_until_stopped(*unfinished_[row], navigator);
    };
    while (!unfinished_.empty()) {
        are_tasks_running_ = true;
        parallel_for(world.host.tasks, unfinished_.size(), work, 1);
        are_tasks_running_ = false;
        for (Share* share : unfinished_) {
            if (!is_done(share)) find_next(*share, navigator, GraphUse::build);
        }
        std::erase_if(unfinished_, is_done);
    }
    for (const Share& share : std::span(shares_).first(share_count))
        bends.insert(bends.end(), share.bends.begin(), share.bends.end());
}

// A search never frees a block but after taking another, so no task comes to release one.
Memory PathCrew::memory_for_shares() {
    const auto allocate = [](void* context, size_t size, size_t alignment) {
        const PathCrew& crew = *static_cast<const PathCrew*>(context);
        return crew.are_tasks_running_ ? nullptr : crew.memory_.take(size, alignment);
    };
    const auto release = [](void* context, void* block, size_t size, size_t alignment) {
        const PathCrew& crew = *static_cast<const PathCrew*>(context);
        THRONG_ASSERT(!crew.are_tasks_running_);
        crew.memory_.give_back(block, size, alignment);
    };
    return {allocate, release, this};
}

void PathCrew::deal(std::span<FoundPath> paths, size_t share_count) {
    while (shares_.size() < share_count) shares_.emplace_back(memory_for_shares());
    unfinished_.clear();
    for (size_t row = 0; row < share_count; ++row) {
        const size_t first = paths.size() * row / share_count;
        Share& share = shares_[row];
        share.left = paths.subspan(first, paths.size() * (row + 1) / share_count - first);
        share.bends.clear();
        unfinished_.push_back(&share);
    }
}

void PathCrew::find_next(Share& share, Navigator& navigator, GraphUse use) {
    find_one(share.left.front(), navigator, share.on_foot, use, share.in_air, share.bends);
    share.left = share.left.subspan(1);
}

void PathCrew::go_on_until_stopped(Share& share, Navigator& navigator) {
    const AllocationRule only_to_be_refused(true);
    size_t whole = share.bends.size();
    try {
        for (; !share.left.empty(); whole = share.bends.size()) find_next(share, navigator, GraphUse::read);
    } catch (const NotWorkedOut&) {
        share.bends.resize(whole);
    } catch (const std::bad_alloc&) {
        share.bends.resize(whole);
    }
}

}  // namespace throng

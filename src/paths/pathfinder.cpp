#include "paths/pathfinder.hpp"

namespace throng {
namespace {

constexpr size_t most_nodes_kept = size_t{1} << 20U;
constexpr int32_t most_tiles_prepared = 4225;
constexpr size_t settled_bends = 8;  // pulling the string seldom moves a bend farther back than this

// To the edges of the blocks that it lies in, so that nearby places give the same area.
Rect block_of(Vec2 place, float size) {
    const Vec2 min =
        Vec2(static_cast<float>(floored(place.x / size)), static_cast<float>(floored(place.y / size))) * size;
    return {min, min + size};
}

// No way needs to go far beyond the last footprint.
Rect level_of(const Land& land, float radius) {
    return grown(joined(land.terrain.index.extent, land.changes.extent()), radius + 1);
}

TileArea search_area(const Land& land, Vec2 start, Vec2 goal, float radius) {
    Rect used = level_of(land, radius);
    for (const Vec2 end : {start, goal}) {
        if (!contains(used, end)) used = joined(used, block_of(end, 4 * tile_size));
    }
    return tiles_of(
        shared_part(shared_part(used, land.bounds), grown(block_of(goal, search_reach / 4), search_reach)));
}

// The goal, moved a hair towards the start, so that of equally near points the start's side wins. Eight
// directions only, so that a crowd still shares its searches.
Vec2 leaning(Vec2 goal, Vec2 start) {
    const Vec2 way = direction_of(start - goal);
    const auto lean = [](float part) { return part > 0.38F ? 1.0F : part < -0.38F ? -1.0F : 0.0F; };
    return goal + Vec2(lean(way.x), lean(way.y)) * (8 * skin_at(goal));
}

}  // namespace

Pathfinder::Pathfinder(const Memory& memory)
    : graph_(memory),
      regions_(memory),
      trees_{PathTree(memory), PathTree(memory), PathTree(memory), PathTree(memory)},
      string_(memory),
      links_(memory) {}

PathEnd Pathfinder::find(const Land& land, const PathQuery& query, Array<Vec2>& corners) {
    catch_up(land);
    PathQuery leg{nearest_free_spot(land, query.start, query.radius), kept_within(land.bounds, query.goal),
                  girth(query.radius), query.most_corners};
    const Vec2 way = leg.goal - leg.start;
    const float distance = greater(magnitude(way.x), magnitude(way.y));
    const bool staged = distance > search_reach && !is_clear(land, leg.start, leg.goal, leg.radius);
    if (staged) leg.goal = kept_within(land.bounds, leg.start + way * (search_reach / 2 / distance));
    PathEnd end = lay_string(land, leg);

    std::span<const Corner> bends = string_.bends();
    // A stage that ends where it began has come as near as it can.
    if (staged)
        end = length_of(bends.back().place - leg.start) > tile_size ? PathEnd::stage : PathEnd::nearest;
    if (end == PathEnd::goal && leg.goal != query.goal) end = PathEnd::nearest;
    if (bends.size() > 1 && leg.start == query.start) bends = bends.subspan(1);
    if (cut_short_ || bends.size() > query.most_corners) {
        bends = bends.first(query.most_corners);
        end = PathEnd::stage;
    }
    for (const Corner& bend : bends) corners.push_back(bend.place);
    busy_ = false;
    return end;
}

PathEnd Pathfinder::find_aside(const Land& land, const PathQuery& query, Array<Vec2>& corners) const {
    Pathfinder aside;
    aside.catch_up(land);
    aside.busy_ = false;
    if (!busy_ && aside.revision_ == revision_) aside.graph_.borrow_from(graph_);
    return aside.find(land, query, corners);
}

void Pathfinder::prepare(const Land& land, float radius) {
    const Rect level = shared_part(level_of(land, girth(radius)), land.bounds);
    if (is_empty(level)) return;
    const TileArea area = tiles_of(level);
    if ((area.max_x - area.min_x + 1) * (area.max_z - area.min_z + 1) > most_tiles_prepared) return;
    catch_up(land);
    for (int32_t z = area.min_z; z <= area.max_z && graph_.size() < most_nodes_kept / 2; ++z) {
        for (int32_t x = area.min_x; x <= area.max_x; ++x) graph_.tile(land, x, z, girth(radius));
    }
    busy_ = false;
}

void Pathfinder::forget() {
    graph_.clear();
    forget_ways();
}

void Pathfinder::forget_ways() {
    regions_.forget();
    for (PathTree& tree : trees_) tree.forget();
}

// Drops what has gone stale since the last call.
void Pathfinder::catch_up(const Land& land) {
    const ChangeLog& log = land.changes.log();
    if (busy_ || graph_.size() > most_nodes_kept || graph_.stale_nodes() * 2 > graph_.size() ||
        !log.reaches_back_to(revision_)) {
        forget();
    }
    busy_ = true;
    if (revision_ != log.revision()) forget_ways();
    // After forget(), the log may name rows of some other terrain.
    for (; revision_ != log.revision() && !graph_.empty(); ++revision_)
        graph_.forget_near(log.cover_after(revision_, land.terrain));
    revision_ = log.revision();
}

PathEnd Pathfinder::lay_string(const Land& land, const PathQuery& query) {
    const auto go_to = [&](Vec2 goal) {
        return lay_string_to(land, query,
                             {goal, query.radius, search_area(land, query.start, goal, query.radius)});
    };
    const Vec2 aim = kept_within(land.bounds, leaning(query.goal, query.start));
    if (is_free(land, query.goal, query.radius)) {
        if (go_to(query.goal)) return PathEnd::goal;
    } else if (const Vec2 spot = nearest_free_spot(land, aim, query.radius);
               length_of(spot - aim) < search_reach / 8 && go_to(spot)) {
        return PathEnd::nearest;
    }
    const TileArea area = search_area(land, query.start, query.goal, query.radius);
    const Approach nearest = nearest_approach(land, query.start, {aim, query.radius, area});
    for (const Vec2 end : {nearest.end, nearest.from}) {
        if (lay_string_to(land, query, {end, query.radius, area})) break;
    }
    return PathEnd::nearest;
}

// Where there is no way, the string is left at the start.
bool Pathfinder::lay_string_to(const Land& land, const PathQuery& query, const Destination& destination) {
    string_.begin(query.start, query.radius);
    cut_short_ = false;
    if (!is_clear(land, query.start, destination.goal, query.radius)) {
        if (!destination.area.has(tile_of(query.start.x), tile_of(query.start.y)) ||
            !destination.area.has(tile_of(destination.goal.x), tile_of(destination.goal.y))) {
            return false;
        }
        graph_.find_links(land, query.start, query.radius, links_);
        regions_.confine(destination.area);
        PathTree& tree = tree_for(land, destination);
        tree.aim(graph_, query.start, links_);
        while (!tree.grow(land, graph_, links_, 512)) {
            if (is_cut_off(land, tree)) return false;
        }
        if (!tree.entry()) return false;
        for (std::optional<Node> node = tree.entry(); node; node = tree.next(land, graph_, *node)) {
            string_.extend(land, graph_.corner(*node));
            cut_short_ = string_.bends().size() > settled_bends &&
                         string_.bends().size() - settled_bends > query.most_corners;
            if (cut_short_) return true;
        }
    }
    string_.extend(land, {destination.goal});
    return true;
}

PathTree& Pathfinder::tree_for(const Land& land, const Destination& destination) {
    size_t chosen = 0;
    for (size_t i = 0; i < tree_count && !trees_[chosen].leads_to(destination); ++i) {
        if (trees_[i].leads_to(destination) || last_used_[i] < last_used_[chosen]) chosen = i;
    }
    if (!trees_[chosen].leads_to(destination)) trees_[chosen].plant(land, graph_, destination);
    last_used_[chosen] = ++uses_;
    return trees_[chosen];
}

// Looks a little farther round the start, so that one that is walled in does not cost a search of all
// that lies outside. False until it is sure.
bool Pathfinder::is_cut_off(const Land& land, const PathTree& tree) {
    int looks = 32;
    for (const Node link : links_) {
        while (regions_.grow(land, graph_, link)) {
            if (--looks == 0) return false;
        }
    }
    return std::none_of(tree.roots().begin(), tree.roots().end(),
                        [&](Node root) { return is_joined_to_start(land, root); });
}

bool Pathfinder::is_joined_to_start(const Land& land, Node node) {
    return std::any_of(links_.begin(), links_.end(),
                       [&](Node link) { return regions_.are_joined(land, graph_, link, node); });
}

}  // namespace throng

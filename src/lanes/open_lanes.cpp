#include "lanes/open_lanes.hpp"

#include <algorithm>

#include "lanes/route.hpp"
#include "motion/stance.hpp"

namespace throng {
namespace {

constexpr float beside_margin = 0.5F;    // between a body and what it stands beside
constexpr size_t bends_searched = 4096;  // of one search
constexpr int most_stages = 64;

// One kind of body, going down one lane from one team's end.
struct Passage {
    LaneHandle lane = 0;
    Team team = Team::none;
    Walker walker;
};

bool sends_minions(const Rules& rules, Team team) {
    const std::vector<WaveStage>& stages = rules.tables(team).waves.stages;
    return std::any_of(stages.begin(), stages.end(), [](const WaveStage& stage) {
        return std::any_of(stage.minions.begin(), stage.minions.end(),
                           [](const TypeShare& share) { return share.count > 0; });
    });
}

// The different bodies of a team's minions on foot: those of its waves on the lane, or else of every type.
Array<Walker> walkers_of(const World& world, Team team, LaneHandle lane, bool has_waves) {
    const Tables& tables = world.rules->tables(team);
    Array<Walker> walkers(world.host.memory);
    const auto add = [&](const UnitType& type) {
        if (type.kind != Kind::minion || type.moves != Moves::walk) return;
        const Walker walker = walker_of(type.stats, type.stats.radius);
        if (std::find(walkers.begin(), walkers.end(), walker) == walkers.end()) walkers.push_back(walker);
    };
    if (!has_waves) std::for_each(tables.types.begin(), tables.types.end(), add);
    for (const WaveStage& stage : tables.waves.stages) {
        if (stage.lane != 0 && stage.lane != lane) continue;
        for (const TypeShare& share : stage.minions) {
            if (share.count > 0) add(tables.types[share.type - 1]);
        }
    }
    return walkers;
}

// Each lane is walked from both its ends. With no waves at all, the host may send any type of minion.
void for_each_passage(const World& world, const auto& visit) {
    const Rules& rules = *world.rules;
    const std::vector<Holding>& holdings = rules.map->holdings;
    bool has_waves = false;
    for (size_t team = 1; team < holdings.size(); ++team)
        has_waves |= !holdings[team].lanes.empty() && sends_minions(rules, team_at(team));
    for (size_t team = 1; team < holdings.size(); ++team) {
        for (const LaneHandle lane : holdings[team].lanes) {
            for (const Walker& walker : walkers_of(world, team_at(team), lane, has_waves))
                visit(Passage{lane, team_at(team), walker});
        }
    }
}

// Whether a body at `place` is up against something that covers the waypoint.
bool is_beside_cover(const Level& level, const Walker& walker, Vec3 place, Vec3 waypoint) {
    const Around at_waypoint(flat(waypoint), walker.radius);
    const float gap = walker.radius + beside_margin;
    const auto is_level = [&](float bottom, float top) {
        return greater(place.y, waypoint.y) < top + gap &&
               lesser(place.y, waypoint.y) + walker.height > bottom;
    };
    const auto is_beside_post = [&](const Post& post) {
        return ground_distance(post.foot, waypoint) < post.radius + walker.radius &&
               ground_distance(post.foot, place) <= post.radius + gap &&
               is_level(post.foot.y, post.foot.y + post.height);
    };
    const auto is_beside_solid = [&](const Solid& solid, std::span<const Vec2> /*outline*/) {
        const Volume& volume = solid.volume;
        const auto distance = [&](Vec3 point) {
            return square_root(distance_squared(core_of(volume), flat(point))) - volume.radius;
        };
        return solid.stops != Stops::sight && distance(waypoint) < walker.radius && distance(place) <= gap &&
               is_level(volume.min.y, volume.max.y);
    };
    if (level.towers.any(at_waypoint, is_beside_post) || level.any_obstacle(at_waypoint, is_beside_solid))
        return true;
    // The waypoint may be in one of the ground's own walls, or off its floors.
    const Fixtures<Post> no_towers;
    const std::optional<Spot> free = nearest_free_spot(with_towers(level, no_towers), walker, waypoint);
    return free && length_of(position_of(*free, walker) - place) <= beside_margin;
}

class Scout {
public:
    Scout(const World& world, Navigator& navigator)
        : world_(world), navigator_(navigator), bends_(world.host.memory) {}

    bool has_way(const Passage& passage) {
        const Level level = level_of(world_);
        const Route route(*world_.rules, passage.lane, passage.team);
        const std::optional<Spot> start = nearest_free_spot(level, passage.walker, route.position(0));
        std::optional<Vec3> place;
        if (start) place = position_of(*start, passage.walker);
        for (size_t waypoint = 1; place && waypoint < route.size(); ++waypoint)
            place = reach(level, passage.walker, *place, route.position(waypoint));
        return place.has_value();
    }

private:
    // Where it stands once it has reached the waypoint.
    std::optional<Vec3> reach(const Level& level, const Walker& walker, Vec3 from, Vec3 waypoint) {
        if (const std::optional<Spot> spot = spot_meant(level, walker, waypoint)) {
            waypoint = position_of(*spot, walker);
            if (fits(level, walker, *spot)) {
                if (!navigator_.has_way(level, walker, from, waypoint, open_sky)) return {};
                return waypoint;
            }
        }
        PathEnd end = PathEnd::stage;
        for (int stage = 0; end == PathEnd::stage && stage < most_stages; ++stage) {
            bends_.clear();
            end = navigator_.find(level, {from, waypoint, walker, bends_searched}, bends_);
            if (!bends_.empty()) from = bends_.back().position;
        }
        if (!is_beside_cover(level, walker, from, waypoint)) return {};
        return from;
    }

    const World& world_;
    Navigator& navigator_;
    Array<Bend> bends_;
};

}  // namespace

bool would_block_a_lane(const World& world, Navigator& navigator, FunctionRef<void()> put_up,
                        FunctionRef<void()> take_down) {
    if (!world.rules->map) return false;
    Scout scout(world, navigator);
    Array<Passage> shut(world.host.memory);
    put_up();
    for_each_passage(world, [&](const Passage& passage) {
        if (!scout.has_way(passage)) shut.push_back(passage);
    });
    take_down();
    return std::any_of(shut.begin(), shut.end(),
                       [&](const Passage& passage) { return scout.has_way(passage); });
}

}  // namespace throng

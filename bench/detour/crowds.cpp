// The crossing and the three scenes in DetourCrowd, on navigation meshes of a few polygons.
#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>
#include <benchmark/benchmark.h>

#include <stdexcept>

#include "../crossing.hpp"
#include "support/crowd_scenes.hpp"

namespace bench {
namespace {

// Convex, with corners on x and z in tenths, clockwise as seen from above. They are inset by the radius
// already.
using Polygon = std::vector<std::array<int, 2>>;

const std::vector<Polygon> open_ground{{{-2000, -2000}, {-2000, 2000}, {2000, 2000}, {2000, -2000}}};
const std::vector<Polygon> corridor_ground{{{-990, -36}, {-990, 36}, {990, 36}, {990, -36}}};
const std::vector<Polygon> gate_ground{
    {{-2000, -2000}, {-2000, 2000}, {-9, 2000}, {-9, 11}, {-9, -11}, {-9, -2000}},
    {{-9, -11}, {-9, 11}, {9, 11}, {9, -11}},
    {{9, -2000}, {9, -11}, {9, 11}, {9, 2000}, {2000, 2000}, {2000, -2000}}};

void require(bool done) {
    if (!done) throw std::runtime_error("Detour refused the crowd");
}

// The polygon that has the same edge the other way round, or Detour's mark for a wall.
unsigned short neighbour_of(const std::vector<Polygon>& polygons, const Polygon& polygon, size_t edge) {
    for (size_t index = 0; index < polygons.size(); ++index) {
        const Polygon& other = polygons[index];
        for (size_t corner = 0; corner < other.size(); ++corner) {
            if (other[corner] == polygon[(edge + 1) % polygon.size()] &&
                other[(corner + 1) % other.size()] == polygon[edge])
                return static_cast<unsigned short>(index);
        }
    }
    return 0x800f;
}

void lay_ground(dtNavMesh& mesh, const std::vector<Polygon>& polygons) {
    constexpr int half_side = 2000;
    constexpr size_t most_corners = DT_VERTS_PER_POLYGON;
    std::vector<unsigned short> corners;
    std::vector<unsigned short> rows(2 * most_corners * polygons.size(), 0xffff);
    for (size_t index = 0; index < polygons.size(); ++index) {
        for (size_t edge = 0; edge < polygons[index].size(); ++edge) {
            const auto [x, z] = polygons[index][edge];
            rows[2 * most_corners * index + edge] = static_cast<unsigned short>(corners.size() / 3);
            rows[(2 * index + 1) * most_corners + edge] = neighbour_of(polygons, polygons[index], edge);
            for (const int coordinate : {x + half_side, 0, z + half_side})
                corners.push_back(static_cast<unsigned short>(coordinate));
        }
    }
    const std::vector<unsigned short> walkable(polygons.size(), 1);
    const std::vector<unsigned char> areas(polygons.size(), 0);

    dtNavMeshCreateParams ground{};
    ground.verts = corners.data();
    ground.vertCount = static_cast<int>(corners.size() / 3);
    ground.nvp = DT_VERTS_PER_POLYGON;
    ground.polys = rows.data();
    ground.polyFlags = walkable.data();
    ground.polyAreas = areas.data();
    ground.polyCount = static_cast<int>(polygons.size());
    ground.cs = 0.1F;
    ground.bmin[0] = ground.bmin[2] = -half_side * ground.cs;
    ground.bmax[0] = ground.bmax[2] = half_side * ground.cs;
    ground.bmax[1] = ground.walkableHeight = 2;
    ground.walkableRadius = Walker::radius;
    ground.walkableClimb = ground.ch = 1;
    unsigned char* data = nullptr;
    int size = 0;
    require(dtCreateNavMeshData(&ground, &data, &size));
    require(dtStatusSucceed(mesh.init(data, size, DT_TILE_FREE_DATA)));
}

class DetourWorld {
public:
    DetourWorld(const std::vector<Polygon>& polygons, size_t agents) {
        lay_ground(mesh_, polygons);
        require(crowd_.init(static_cast<int>(agents), Walker::radius, &mesh_));
    }

    void add(const Walker& walker, float speed, bool avoids) {
        dtCrowdAgentParams agent{};
        agent.radius = Walker::radius;
        agent.height = 2;
        agent.maxSpeed = speed;
        agent.maxAcceleration = 100;
        // Without avoidance it need only see those that it touches.
        agent.collisionQueryRange = Walker::radius * (avoids ? 12.0F : 2.5F);
        agent.updateFlags = avoids ? DT_CROWD_OBSTACLE_AVOIDANCE : 0;
        const int index = crowd_.addAgent(walker.start.data(), &agent);
        dtPolyRef polygon = 0;
        crowd_.getNavMeshQuery()->findNearestPoly(walker.goal.data(), crowd_.getQueryHalfExtents(),
                                                  crowd_.getFilter(0), &polygon, nullptr);
        require(index >= 0 && crowd_.requestMoveTarget(index, polygon, walker.goal.data()));
    }

    void step() { crowd_.update(1.0F / 30, nullptr); }
    const float* position_of(size_t agent) { return crowd_.getAgent(static_cast<int>(agent))->npos; }

private:
    dtNavMesh mesh_;
    dtCrowd crowd_;
};

void crossing_detour(benchmark::State& state, bool avoids) {
    const std::vector<Walker> walkers = crossing_walkers(state.range(0));
    DetourWorld world(open_ground, walkers.size());
    for (const Walker& walker : walkers) world.add(walker, Walker::speed, avoids);
    while (state.KeepRunning()) world.step();
    int arrived = 0;
    for (size_t agent = 0; agent < walkers.size(); ++agent)
        arrived +=
            walkers[agent].has_arrived(world.position_of(agent)[0], world.position_of(agent)[2]) ? 1 : 0;
    state.counters["arrived"] = arrived;
}

void scene_detour(benchmark::State& state, test::CrowdScene (*make)(unsigned),
                  const std::vector<Polygon>& ground) {
    const test::CrowdScene scene = make(1);
    DetourWorld world(ground, scene.trips.size());
    for (const auto& [start, goal] : scene.trips)
        world.add({{start[0], 0, start[1]}, {goal[0], 0, goal[1]}}, test::CrowdScene::speed, true);
    while (state.KeepRunning()) world.step();
    int through = 0;
    for (size_t agent = 0; agent < scene.trips.size(); ++agent)
        through +=
            scene.is_through(scene.trips[agent], world.position_of(agent)[0], world.position_of(agent)[2])
                ? 1
                : 0;
    state.counters["through"] = through;
}

BENCHMARK_CAPTURE(crossing_detour, pushing, false)
    ->Arg(1000)
    ->Iterations(crossing_ticks)
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(crossing_detour, avoiding, true)
    ->Arg(1000)
    ->Iterations(crossing_ticks)
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(scene_detour, circle, test::circle_scene, open_ground)
    ->Iterations(test::circle_scene().ticks())
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(scene_detour, corridor, test::corridor_scene, corridor_ground)
    ->Iterations(test::corridor_scene().ticks())
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(scene_detour, gate, test::gate_scene, gate_ground)
    ->Iterations(test::gate_scene().ticks())
    ->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace bench

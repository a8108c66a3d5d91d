// The crossing in DetourCrowd, on a navigation mesh of one square.
#include "../crossing.hpp"

#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>
#include <benchmark/benchmark.h>

#include <stdexcept>

namespace bench {
namespace {

void require(bool done) {
    if (!done) throw std::runtime_error("Detour refused the crossing");
}

void lay_ground(dtNavMesh& mesh) {
    constexpr unsigned short side = 1000;
    constexpr unsigned short wall = 0x800f;  // an edge with no neighbour
    const std::array<unsigned short, 12> corners{0, 0, 0, 0, 0, side, side, 0, side, side, 0, 0};
    const std::array<unsigned short, 8> square{0, 1, 2, 3, wall, wall, wall, wall};
    const unsigned short walkable = 1;
    const unsigned char area = 0;

    dtNavMeshCreateParams ground{};
    ground.verts = corners.data();
    ground.vertCount = ground.nvp = 4;
    ground.polys = square.data();
    ground.polyFlags = &walkable;
    ground.polyAreas = &area;
    ground.polyCount = 1;
    ground.bmin[0] = ground.bmin[2] = -0.5F * side;
    ground.bmax[0] = ground.bmax[2] = 0.5F * side;
    ground.bmax[1] = ground.walkableHeight = 2;
    ground.walkableRadius = Walker::radius;
    ground.walkableClimb = ground.cs = ground.ch = 1;
    unsigned char* data = nullptr;
    int size = 0;
    require(dtCreateNavMeshData(&ground, &data, &size));
    require(dtStatusSucceed(mesh.init(data, size, DT_TILE_FREE_DATA)));
}

void add_agent(dtCrowd& crowd, const Walker& walker, bool avoids) {
    dtCrowdAgentParams agent{};
    agent.radius = Walker::radius;
    agent.height = 2;
    agent.maxSpeed = Walker::speed;
    agent.maxAcceleration = 100;
    // Without avoidance it need only see those that it touches.
    agent.collisionQueryRange = Walker::radius * (avoids ? 12.0F : 2.5F);
    agent.updateFlags = avoids ? DT_CROWD_OBSTACLE_AVOIDANCE : 0;
    const int index = crowd.addAgent(walker.start.data(), &agent);
    require(index >= 0);
    require(
        crowd.requestMoveTarget(index, crowd.getAgent(index)->corridor.getFirstPoly(), walker.goal.data()));
}

void crossing_detour(benchmark::State& state, bool avoids) {
    const std::vector<Walker> walkers = crossing_walkers(state.range(0));
    dtNavMesh mesh;
    lay_ground(mesh);
    dtCrowd crowd;
    require(crowd.init(static_cast<int>(walkers.size()), Walker::radius, &mesh));
    for (const Walker& walker : walkers) add_agent(crowd, walker, avoids);

    while (state.KeepRunning()) crowd.update(1.0F / 30, nullptr);
    int arrived = 0;
    int index = 0;
    for (const Walker& walker : walkers) {
        const dtCrowdAgent& agent = *crowd.getAgent(index++);
        arrived += walker.has_arrived(agent.npos[0], agent.npos[2]) ? 1 : 0;
    }
    state.counters["arrived"] = arrived;
}

BENCHMARK_CAPTURE(crossing_detour, pushing, false)
    ->Arg(1000)
    ->Iterations(crossing_ticks)
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(crossing_detour, avoiding, true)
    ->Arg(1000)
    ->Iterations(crossing_ticks)
    ->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace bench

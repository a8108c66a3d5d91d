#include "import/polygons.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace throng::cli {
namespace {

template <class Test>
Polygons triangles_where(const Model& model, const Test& suits) {
    Welder welder(0);
    for (const Triangle& triangle : model.triangles) {
        std::array<Point, 3> corners = model.corners(triangle);
        for (Point& corner : corners) corner = rounded(corner);
        if (suits(normal_of(corners))) welder.add(corners);
    }
    return welder.take();
}

double area_of(std::span<const Point> corners) { return std::abs(normal_of(corners).y) / 2; }

}  // namespace

std::vector<Point> Polygons::points(size_t row) const {
    std::vector<Point> found;
    for (const uint32_t corner : (*this)[row]) found.push_back(vertices[corner]);
    return found;
}

void Polygons::add(std::span<const uint32_t> polygon) {
    corners.insert(corners.end(), polygon.begin(), polygon.end());
    ends.push_back(static_cast<uint32_t>(corners.size()));
}

size_t Welder::Hash::operator()(const glm::ivec3& cell) const {
    uint64_t hash = 0;
    for (int axis = 0; axis < 3; ++axis)
        hash = (hash + static_cast<uint32_t>(cell[axis])) * 0x9e3779b97f4a7c15U;
    return static_cast<size_t>(hash ^ hash >> 32U);
}

uint32_t Welder::vertex_at(Point point) {
    const glm::ivec3 cell = glm::floor(point / Point(mesh_step, std::max(reach_, mesh_step), mesh_step));
    for (const int rise : {-1, 1}) {
        const auto near = reach_ > 0 ? rows_.find(cell + glm::ivec3(0, rise, 0)) : rows_.end();
        if (near != rows_.end() && std::abs(polygons_.vertices[near->second].y - point.y) <= reach_)
            return near->second;
    }
    const auto [found, is_new] = rows_.try_emplace(cell, static_cast<uint32_t>(polygons_.vertices.size()));
    if (is_new) polygons_.vertices.push_back(point);
    return found->second;
}

void Welder::add(std::span<const Point> polygon) {
    for (const Point corner : polygon) polygons_.corners.push_back(vertex_at(rounded(corner)));
    polygons_.ends.push_back(static_cast<uint32_t>(polygons_.corners.size()));
}

Polygons solids_of(const Model& model) {
    return triangles_where(model, [](Point normal) { return normal != Point(0); });
}

Polygons floors_of(const Model& model) {
    return triangles_where(model, [](Point normal) { return normal.y != 0; });
}

std::vector<Island> islands_of(const Polygons& floors) {
    std::vector<size_t> parents(floors.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto root_of = [&](size_t row) {
        while (parents[row] != row) row = parents[row] = parents[parents[row]];
        return row;
    };
    std::unordered_map<uint64_t, size_t> first_with;
    for (size_t row = 0; row < floors.size(); ++row) {
        uint32_t last = floors[row].back();
        for (const uint32_t corner : floors[row]) {
            const size_t other = root_of(first_with.try_emplace(edge_key(last, corner), row).first->second);
            parents[root_of(row)] = other;
            last = corner;
        }
    }
    std::vector<Island> islands(floors.size());
    for (size_t row = 0; row < floors.size(); ++row) {
        Island& island = islands[root_of(row)];
        island.area += area_of(floors.points(row));
        island.rows.push_back(row);
    }
    std::erase_if(islands, [](const Island& island) { return island.area == 0; });
    std::stable_sort(islands.begin(), islands.end(),
                     [](const Island& a, const Island& b) { return a.area > b.area; });
    return islands;
}

std::vector<Point> places_on(const Island& island, const Polygons& floors) {
    const auto middle_of_best = [&](const auto& weight_of) {
        Point best(0);
        double most = -1;
        for (const size_t row : island.rows) {
            const std::vector<Point> corners = floors.points(row);
            const Point middle = std::accumulate(corners.begin(), corners.end(), Point(0)) /
                                 static_cast<double>(corners.size());
            const double merit = area_of(corners) * weight_of(middle);
            if (merit > most) std::tie(most, best) = std::pair(merit, middle);
        }
        return best;
    };
    const Point first = middle_of_best([](Point) { return 1.0; });
    if (island.rows.size() == 1) return {first};
    return {first, middle_of_best([&](Point middle) { return glm::dot(middle - first, middle - first); })};
}

}  // namespace throng::cli

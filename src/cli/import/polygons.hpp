// Polygons that share their vertices, rounded as the library rounds a mesh.
#pragma once

#include <unordered_map>

#include "import/model.hpp"

namespace throng::cli {

inline constexpr double mesh_step = 1.0 / 256;

inline Point rounded(Point point) { return glm::floor(point / mesh_step + 0.5) * mesh_step; }

struct Polygons {
    std::vector<Point> vertices;
    std::vector<uint32_t> corners;  // of one polygon after another: rows of `vertices`
    std::vector<uint32_t> ends;     // by polygon: where its corners end

    [[nodiscard]] size_t size() const { return ends.size(); }
    [[nodiscard]] std::span<const uint32_t> operator[](size_t row) const {
        return std::span(corners).first(ends[row]).subspan(row == 0 ? 0 : ends[row - 1]);
    }
    [[nodiscard]] std::vector<Point> points(size_t row) const;
    void add(std::span<const uint32_t> polygon);
};

// Makes one vertex of corners that have the same x and z, and heights within `reach`.
class Welder {
public:
    explicit Welder(double reach) : reach_(reach) {}

    void add(std::span<const Point> polygon);
    [[nodiscard]] size_t size() const { return polygons_.size(); }
    [[nodiscard]] Polygons take() { return std::move(polygons_); }

private:
    struct Hash {
        size_t operator()(const glm::ivec3& cell) const;
    };

    uint32_t vertex_at(Point point);

    double reach_;
    Polygons polygons_;
    std::unordered_map<glm::ivec3, uint32_t, Hash> rows_;  // by steps on x and z, and by reaches on y
};

// The triangles that still have an area once rounded.
Polygons solids_of(const Model& model);

// Those that still have one from above.
Polygons floors_of(const Model& model);

// Polygons that shared edges join.
struct Island {
    double area = 0;  // from above
    std::vector<size_t> rows;
};

// The largest first.
std::vector<Island> islands_of(const Polygons& floors);

// The middle of its largest polygon, and of a large one far from that if it has another.
std::vector<Point> places_on(const Island& island, const Polygons& floors);

// The same for both ways along it.
inline uint64_t edge_key(uint32_t a, uint32_t b) { return uint64_t{std::min(a, b)} << 32U | std::max(a, b); }

}  // namespace throng::cli

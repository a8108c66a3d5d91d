#include "view/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "api.hpp"
#include "view/keys.hpp"
#include "view/refill.hpp"

namespace throng::cli {
namespace {

constexpr size_t most_shape_bytes = 1'200'000;  // of floors, and again of solids

// The order is that of `Sort` in viewer/shapes.js.
enum Sort : uint8_t { floor = 1, liquid, solid };

using Corner = std::array<int64_t, 3>;  // in steps

template <class Item, class Function>
std::vector<Item> list_of(Function function, const throng_rules* rules) {
    std::vector<Item> items;
    refill(items, [&](Item* list, size_t capacity, size_t* count) {
        return function(rules, list, capacity, count, nullptr);
    });
    return items;
}

// Corners that round to the same place become one, so a coarse grain leaves fewer polygons and no cracks.
class ShapeWriter {
public:
    // Calls add_one(row) for each row, at the finest grain that fits.
    template <class AddOne>
    void add_all(size_t count, const AddOne& add_one) {
        const size_t start = shapes.bytes.size();
        const Corner before = last_;
        const auto fits = [&] { return shapes.bytes.size() - start <= most_shape_bytes; };
        for (grain_ = 1;; grain_ *= 2) {
            for (size_t row = 0; row < count && fits(); ++row) add_one(row);
            if (fits()) break;
            shapes.bytes.resize(start);
            last_ = before;
        }
        if (grain_ > 1) shapes.grain = std::max(shapes.grain, static_cast<double>(grain_) / steps_per_metre);
    }

    void add(Sort sort, std::span<const throng_vec3> vertices, std::span<const uint32_t> polygon) {
        corners_.clear();
        for (const uint32_t row : polygon) {
            const throng_vec3& at = vertices[row];
            corners_.push_back({rounded(at.x), in_steps(at.y), rounded(at.z)});
        }
        const auto is_same = [&](const Corner& a, const Corner& b) {
            return a[0] == b[0] && a[2] == b[2] && std::abs(a[1] - b[1]) < grain_;
        };
        corners_.erase(std::unique(corners_.begin(), corners_.end(), is_same), corners_.end());
        if (is_same(corners_.front(), corners_.back())) corners_.pop_back();
        if (corners_.size() < 3) return;

        put_whole(shapes.bytes, corners_.size() * 4 + sort);
        for (const Corner& corner : corners_) {
            for (size_t axis = 0; axis < 3; ++axis) put_signed(shapes.bytes, corner[axis] - last_[axis]);
            last_ = corner;
        }
    }

    Shapes shapes;

private:
    [[nodiscard]] int64_t rounded(float metres) const {
        return in_steps(metres / static_cast<float>(grain_)) * grain_;
    }

    int64_t grain_ = 1;  // in steps
    Corner last_{};
    std::vector<Corner> corners_;  // scratch
};

}  // namespace

Shapes shapes_of(const throng_rules* rules) {
    const auto vertices = list_of<throng_vec3>(throng_rules_get_mesh_vertices, rules);
    const auto corners = list_of<uint32_t>(throng_rules_get_mesh_corners, rules);
    const auto counts = list_of<uint32_t>(throng_rules_get_mesh_corner_counts, rules);
    const auto materials = list_of<uint8_t>(throng_rules_get_mesh_materials, rules);
    const auto solid_vertices = list_of<throng_vec3>(throng_rules_get_solid_vertices, rules);
    const auto solid_corners = list_of<uint32_t>(throng_rules_get_solid_corners, rules);
    const auto is_liquid = [&](size_t row) {
        return !materials.empty() && materials[row] != 0 &&
               get<throng_material_info>(throng_rules_get_material_info, rules, materials[row]).liquid != 0;
    };

    // Each has its own grain, so that a detailed model does not blur its floors.
    ShapeWriter writer;
    writer.add_all(solid_corners.size() / 3, [&](size_t row) {
        writer.add(solid, solid_vertices, std::span(solid_corners).subspan(3 * row, 3));
    });
    std::vector<size_t> starts(counts.size());
    std::exclusive_scan(counts.begin(), counts.end(), starts.begin(), size_t{0});
    writer.add_all(counts.size(), [&](size_t row) {
        writer.add(is_liquid(row) ? liquid : floor, vertices,
                   std::span(corners).subspan(starts[row], counts[row]));
    });
    return std::move(writer.shapes);
}

}  // namespace throng::cli

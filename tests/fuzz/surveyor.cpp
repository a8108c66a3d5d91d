#include "fuzz/surveyor.hpp"

#include <algorithm>
#include <cmath>

namespace fuzz {
namespace {

constexpr float farthest = 65536;
constexpr std::string_view part_names = "gatepup";

}  // namespace

Surveyor::Surveyor(Script& script)
    : script_(script),
      spacing_(script.one_of(
          {1.0F, 1.0F, 1.0F, 2.0F, 2.0F, 0.5F, 0.7F, 5.0F, 1.0F / 256, 0.05F, 90.0F, 8192.0F})) {
    for (float* axis : {&origin_.x, &origin_.y, &origin_.z})
        *axis = script_.one_of({0.0F, 0.0F, 0.0F, 0.0F, 0.0F, 0.0F, 1.0F, -1.0F}) * (farthest - 8 * spacing_);
}

float Surveyor::coordinate(float origin, float steps) {
    const float exact = origin + steps * spacing_;
    if (!script_.rarely()) return exact;
    if (seldom()) return script_.real();
    const float hair = script_.one_of({1e-40F, 1e-7F, 1e-4F, 1.0F / 512, 1.0F / 256, 0.01F, 0.4F, 0.8F});
    return std::clamp(script_.below(2) == 0 ? exact + hair : exact - hair, -farthest, farthest);
}

throng_vec3 Surveyor::place() {
    return {coordinate(origin_.x, step()), height(), coordinate(origin_.z, step())};
}

float Surveyor::length() {
    return script_.rarely() ? script_.real() : spacing_ * script_.one_of({1.0F, 0.5F, 2.0F, 0.25F, 4.0F});
}

std::string Surveyor::bounds() {
    // A search that fails works out all the floors within the bounds, which takes seconds if they are vast.
    const float reach =
        spacing_ > 5 ? 40 : script_.one_of({12 * spacing_ + 4, 8 * spacing_, 3 * spacing_, 2 * farthest});
    const auto corner = [&](float shift) {
        const auto text = [shift](float origin) {
            return std::to_string(std::clamp(origin + shift, -farthest, farthest));
        };
        // Flat ground, which is what the rules have at first, must lie within them.
        const float y = shift < 0 ? std::min(origin_.y, 0.0F) : std::max(origin_.y, 0.0F);
        return "[" + text(origin_.x) + ", " + text(y) + ", " + text(origin_.z) + "]";
    };
    return R"({"min": )" + corner(-reach) + R"(, "max": )" + corner(reach) + "}";
}

// A triangle, a rectangle, or corners round a centre, which may be hollow.
std::vector<throng_vec3> Surveyor::outline() {
    const throng_vec3 first = place();
    const uint32_t shape = script_.below(4);
    if (shape == 0) return {first, place(), place()};
    if (shape == 1) {
        const throng_vec3 last = place();
        return {first, {first.x, first.y, last.z}, last, {last.x, last.y, first.z}};
    }
    std::vector<throng_vec3> corners;
    for (const throng_vec2 way :
         {throng_vec2{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}) {
        const auto reach = static_cast<float>(script_.below(4));
        if (reach == 0) continue;
        corners.push_back({coordinate(first.x, way.x * reach), shape == 2 ? first.y : height(),
                           coordinate(first.z, way.z * reach)});
    }
    if (script_.below(2) == 0) std::reverse(corners.begin(), corners.end());
    return corners;
}

void Surveyor::Mesh::add(const std::vector<throng_vec3>& polygon) {
    if (polygon.size() < 3) return;
    for (const throng_vec3 corner : polygon) {
        corners.push_back(static_cast<uint32_t>(vertices.size()));
        vertices.push_back(corner);
    }
    corner_counts.push_back(static_cast<uint32_t>(polygon.size()));
}

// Squares that share their corners, with holes.
void Surveyor::add_sheet(Mesh& mesh) {
    const uint32_t squares = script_.one_of({1U, 2U, 4U});
    const float level = script_.one_of({0.0F, 0.0F, 2.0F, -3.0F, 0.5F});
    const float rise = script_.one_of({0.0F, 0.125F, 0.5F});
    const auto along = [&](uint32_t line) {
        return static_cast<float>(16 * line) / static_cast<float>(squares) - 8;
    };
    const auto first = static_cast<uint32_t>(mesh.vertices.size());
    for (uint32_t row = 0; row <= squares; ++row) {
        for (uint32_t column = 0; column <= squares; ++column) {
            mesh.vertices.push_back({coordinate(origin_.x, along(column)),
                                     coordinate(origin_.y, level + rise * step()),
                                     coordinate(origin_.z, along(row))});
            if (row == 0 || column == 0 || script_.below(6) == 5) continue;
            const uint32_t last = first + row * (squares + 1) + column;
            mesh.corners.insert(mesh.corners.end(), {last, last - 1, last - squares - 2, last - squares - 1});
            mesh.corner_counts.push_back(4);
        }
    }
}

Owned<throng_rules> Surveyor::with_mesh(const throng_rules* base) {
    Mesh mesh;
    for (uint32_t left = script_.below(3); left > 0; --left) add_sheet(mesh);
    for (uint32_t left = script_.below(8); left > 0; --left) mesh.add(outline());
    if (!mesh.corners.empty() && script_.rarely()) mesh.corners.back() = script_.handle(40);
    if (!mesh.corners.empty() && seldom()) mesh.corner_counts.back() = script_.handle(9);
    std::vector<uint8_t> materials(script_.below(2) == 0 ? 0 : mesh.corner_counts.size());
    for (uint8_t& handle : materials) handle = static_cast<uint8_t>(material());
    const float inset = script_.rarely() ? script_.real() : script_.one_of({0.0F, 0.0F, 0.1F, 0.4F});
    return make<throng_rules>(throng_rules_create_with_mesh, base, mesh.vertices.data(), mesh.vertices.size(),
                              mesh.corners.data(), mesh.corners.size(), mesh.corner_counts.data(),
                              seldom() ? 0 : mesh.corner_counts.size(), materials.data(), materials.size(),
                              inset);
}

Owned<throng_rules> Surveyor::with_solids(const throng_rules* base) {
    std::vector<throng_vec3> vertices(3 + script_.below(8));
    for (throng_vec3& vertex : vertices) vertex = place();
    std::vector<uint32_t> corners(3 * size_t{script_.below(10)} + (seldom() ? 1 : 0));
    for (uint32_t& corner : corners) corner = script_.below(static_cast<uint32_t>(vertices.size()));
    if (!corners.empty() && seldom()) corners.back() = script_.handle(40);
    return make<throng_rules>(throng_rules_create_with_solids, base, vertices.data(), vertices.size(),
                              corners.data(), corners.size());
}

Owned<throng_rules> Surveyor::with_heights(const throng_rules* base) {
    const throng_height_map map{coordinate(origin_.x, -8), coordinate(origin_.z, -8), 2 * length(),
                                1 + script_.below(9), 1 + script_.below(9)};
    std::vector<float> heights(seldom() ? script_.below(9) : map.columns * map.rows);
    for (float& point : heights) point = height();
    return make<throng_rules>(throng_rules_create_with_terrain, base, &map, sizeof map, heights.data(),
                              heights.size(), nullptr, sizeof(throng_obstacle), size_t{0}, nullptr,
                              size_t{0});
}

throng_block_volume Surveyor::volume(Batch& batch) {
    const throng_block_point from = script_.block(-8, 16);
    throng_block_volume made{};
    // It wraps, since a hostile corner may be any number.
    const auto moved = [](int32_t by, float origin) {
        return static_cast<int32_t>(static_cast<uint32_t>(by) +
                                    static_cast<uint32_t>(static_cast<int32_t>(origin)));
    };
    made.block_min = {moved(from.x, origin_.x), moved(from.y / 2, origin_.y), moved(from.z, origin_.z)};
    made.block_size = script_.block(1, script_.one_of({2U, 4U, 8U}));
    const uint32_t count = static_cast<uint32_t>(made.block_size.x) * made.block_size.y * made.block_size.z;
    const uint32_t form = script_.below(3);
    if (form == 0 || count > 512) {
        made.material = material();
    } else if (form == 1 && count <= 64) {
        made.blocks = {static_cast<uint32_t>(batch.blocks.size()), count};
        for (uint32_t left = count; left > 0; --left)
            batch.blocks.push_back(static_cast<uint8_t>(material()));
    } else {
        made.runs.start = static_cast<uint32_t>(batch.runs.size());
        for (uint32_t left = count; left > 0; ++made.runs.length) {
            const uint32_t run = made.runs.length == 5 ? left : script_.below(left + 1);
            batch.runs.push_back({seldom() ? script_.handle(9) : run, material()});
            left -= run;
        }
    }
    return made;
}

Owned<throng_rules> Surveyor::with_blocks(const throng_rules* base) {
    const auto named = [base](std::string_view name) {
        uint32_t handle = 0;
        accepted(throng_rules_find_material, base, name.data(), name.size(), &handle);  // not in behaviour 1
        return handle;
    };
    const throng_block_point min{static_cast<int32_t>(origin_.x) - 8, static_cast<int32_t>(origin_.y) - 8,
                                 static_cast<int32_t>(origin_.z) - 8};
    std::vector<throng_block_volume> volumes;
    if (!script_.rarely()) {
        volumes.push_back({min, {16, 16, 16}, named(script_.below(4) == 3 ? "water" : "air"), {}, {}});
        volumes.push_back({min, {16, 8, 16}, named("solid"), {}, {}});
    }
    Batch batch;
    for (uint32_t left = script_.below(12); left > 0; --left) volumes.push_back(volume(batch));
    return make<throng_rules>(throng_rules_create_with_blocks, base, volumes.data(),
                              sizeof(throng_block_volume), volumes.size(), batch.runs.data(),
                              batch.runs.size(), batch.blocks.data(), batch.blocks.size());
}

throng_obstacle Surveyor::obstacle(Batch& batch) {
    throng_obstacle made{};
    const throng_vec3 foot = place();
    const uint32_t shape = script_.below(3);
    if (shape == 0) {
        made.position = foot;
        made.radius = length();
        made.height = length();
    } else {
        made.box_min = foot;
        made.box_max = {foot.x + length(), foot.y + length(), foot.z + length()};
    }
    if (shape == 2) {
        made.points.start = static_cast<uint32_t>(batch.points.size());
        for (const throng_vec3 corner : outline()) batch.points.push_back({corner.x, corner.z});
        made.points.length = static_cast<uint32_t>(batch.points.size()) - made.points.start;
    }
    if (script_.rarely()) made.stops = script_.handle(3);
    return made;
}

Owned<throng_rules> Surveyor::with_obstacles(const throng_rules* base) {
    Batch batch;
    std::vector<throng_obstacle> obstacles(1 + script_.below(5));
    for (throng_obstacle& each : obstacles) {
        each = obstacle(batch);
        each.name = {0, seldom() ? script_.handle(9) : 4 * script_.below(2)};
    }
    return make<throng_rules>(throng_rules_create_with_prisms, base, nullptr, size_t{0}, nullptr, size_t{0},
                              obstacles.data(), sizeof(throng_obstacle), obstacles.size(), part_names.data(),
                              part_names.size(), batch.points.data(), batch.points.size());
}

Owned<throng_rules> Surveyor::with_links(const throng_rules* base) {
    std::vector<throng_link> links(1 + script_.below(4));
    for (throng_link& link : links) {
        link = {place(),
                place(),
                script_.rarely() ? script_.real() : 0.25F,
                seldom() ? script_.handle(4) : script_.below(2),
                {0, seldom() ? script_.handle(9) : 4}};
    }
    return make<throng_rules>(throng_rules_create_with_links, base, links.data(), sizeof(throng_link),
                              links.size(), part_names.data(), part_names.size());
}

}  // namespace fuzz

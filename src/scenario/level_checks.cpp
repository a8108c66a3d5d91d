#include "scenario/level_checks.hpp"

#include <algorithm>

#include "math/triangulate.hpp"
#include "scenario/shapes.hpp"
#include "scenario/terrain_checks.hpp"

namespace throng {
namespace {

[[noreturn]] void refuse_part(const std::string& problem) { throw Error(Fault::bad_argument, problem); }

float on_mesh_step(std::string_view what, float value) {
    check_range(what, shape::coordinate, value);
    return static_cast<float>(rounded(static_cast<double>(value) * mesh_steps)) / mesh_steps;
}

void round_vertices(std::vector<Vec3>& vertices) {
    check_count(vertices.size(), limits::vertices, "vertices");
    for (size_t row = 0; row < vertices.size(); ++row) {
        naming_item("vertices", row, [&vertex = vertices[row]] {
            for (int axis = 0; axis < 3; ++axis) vertex[axis] = on_mesh_step("each part", vertex[axis]);
        });
    }
}

void check_material(size_t handle, size_t lowest, size_t material_count) {
    if (handle < lowest || handle > material_count)
        refuse_part("these rules have no such material as " + std::to_string(handle));
}

struct OutlineEdge {
    Vec2 from;
    Vec2 to;
    size_t row = 0;
};

// Whether the ends of `other` are not both strictly on one side of the line along `edge`.
bool straddles(const OutlineEdge& other, const OutlineEdge& edge) {
    const double from = twice_area(edge.from, edge.to, other.from);
    const double to = twice_area(edge.from, edge.to, other.to);
    return lesser(from, to) <= 0 && greater(from, to) >= 0;
}

bool doubles_back(const OutlineEdge& edge, const OutlineEdge& next) {
    return twice_area(edge.from, edge.to, next.to) == 0 && dot(edge.to - edge.from, next.to - next.from) < 0;
}

// Of two edges, out of `count`, that overlap on x.
bool edges_clash(const OutlineEdge& a, const OutlineEdge& b, size_t count) {
    if ((a.row + 1) % count == b.row) return doubles_back(a, b);
    if ((b.row + 1) % count == a.row) return doubles_back(b, a);
    if (lesser(a.from.y, a.to.y) > greater(b.from.y, b.to.y)) return false;
    if (lesser(b.from.y, b.to.y) > greater(a.from.y, a.to.y)) return false;
    return straddles(a, b) && straddles(b, a);
}

std::string edge_in_words(const OutlineEdge& edge) {
    const auto point = [](Vec2 at) {
        return '[' + decimal_text(widened(at.x)) + ", " + decimal_text(widened(at.y)) + ']';
    };
    return "from " + point(edge.from) + " to " + point(edge.to);
}

void require_simple(std::span<const Vec2> points) {
    std::vector<OutlineEdge> edges;
    edges.reserve(points.size());
    for (size_t row = 0; row < points.size(); ++row)
        edges.push_back({points[row], points[(row + 1) % points.size()], row});
    const auto left_of = [](const OutlineEdge& edge) { return lesser(edge.from.x, edge.to.x); };
    std::stable_sort(edges.begin(), edges.end(),
                     [&](const OutlineEdge& a, const OutlineEdge& b) { return left_of(a) < left_of(b); });
    for (auto edge = edges.begin(); edge != edges.end(); ++edge) {
        const float right = greater(edge->from.x, edge->to.x);
        for (auto other = edge + 1; other != edges.end() && left_of(*other) <= right; ++other) {
            if (!edges_clash(*edge, *other, edges.size())) continue;
            refuse_part("the outline crosses or touches itself: its edge " + edge_in_words(*edge) +
                        " meets that " + edge_in_words(*other));
        }
    }
}

// A walker there would be held off its floor. Polygons that lie beside the bounds do not count.
void check_mesh_heights(const Mesh& mesh, const Box& bounds) {
    constexpr float rounding = 1 / mesh_steps;
    float lowest = bounds.min.y;
    float highest = bounds.max.y;
    for (size_t row = 0, corner = 0; row < mesh.ends.size(); ++row) {
        Box box{mesh.vertices[mesh.corners[corner]], mesh.vertices[mesh.corners[corner]]};
        for (; corner < mesh.ends[row]; ++corner) {
            const Vec3 vertex = mesh.vertices[mesh.corners[corner]];
            for (int axis = 0; axis < 3; ++axis) {
                box.min[axis] = lesser(box.min[axis], vertex[axis]);
                box.max[axis] = greater(box.max[axis], vertex[axis]);
            }
        }
        if (!overlap(flat(box), flat(bounds))) continue;
        lowest = lesser(lowest, box.min.y);
        highest = greater(highest, box.max.y);
    }
    const auto text = [](float y) { return one_line(Json::of_number(widened(y))); };
    if (lowest < bounds.min.y - rounding)
        refuse_part("the mesh goes under the bounds; lower the y of bounds.min to " + text(lowest));
    if (highest > bounds.max.y + rounding)
        refuse_part("the mesh goes over the bounds; raise the y of bounds.max to " + text(highest));
}

}  // namespace

void check_count(uint64_t count, uint64_t limit, std::string_view what) {
    if (count <= limit) return;
    throw Error(Fault::over_limit, "that makes " + std::to_string(count) + ' ' + std::string(what) +
                                       ", but the limit is " + std::to_string(limit));
}

void check_corners(std::span<const uint32_t> corners, size_t vertex_count) {
    if (corners.size() < 3)
        refuse_part("expected 3 corners or more, but got " + std::to_string(corners.size()));
    check_count(corners.size(), limits::polygon_corners, "corners");
    for (const uint32_t corner : corners) {
        if (corner < vertex_count) continue;
        refuse_part("there is no vertex " + std::to_string(corner) + " in a list of " +
                    std::to_string(vertex_count) + ", counted from 0");
    }
}

void check_mesh(Mesh& mesh, size_t material_count) {
    const size_t polygons = mesh.ends.size();
    if (polygons == 0) refuse_part("expected at least one polygon");
    check_count(polygons, limits::polygons, "polygons");
    if (mesh.ends.back() != mesh.corners.size()) {
        refuse_part("the polygons have " + std::to_string(mesh.ends.back()) + " corners in all, but got " +
                    std::to_string(mesh.corners.size()));
    }
    if (!mesh.materials.empty() && mesh.materials.size() != polygons) {
        refuse_part("expected as many materials as polygons, which is " + std::to_string(polygons) +
                    ", but got " + std::to_string(mesh.materials.size()));
    }
    check_range("inset", shape::radius, mesh.inset);
    mesh.inset += 0.0F;
    uint32_t begin = 0;
    for (size_t row = 0; row < polygons; begin = mesh.ends[row++]) {
        naming_item("polygons", row, [&] {
            check_corners(std::span(mesh.corners).subspan(begin, mesh.ends[row] - begin),
                          mesh.vertices.size());
        });
    }
    check_count(mesh.corners.size() - 2 * polygons, limits::triangles, "triangles");
    for (size_t row = 0; row < mesh.materials.size(); ++row)
        naming_item("materials", row, [&] { check_material(mesh.materials[row], 0, material_count); });
    if (std::all_of(mesh.materials.begin(), mesh.materials.end(),
                    [](MaterialHandle one) { return one == 0; }))
        mesh.materials = {};
    round_vertices(mesh.vertices);
}

void check_solids(SolidMesh& solids) {
    check_count(solids.triangles.size(), limits::triangles, "triangles");
    for (size_t row = 0; row < solids.triangles.size(); ++row)
        naming_item("triangles", row, [&] { check_corners(solids.triangles[row], solids.vertices.size()); });
    round_vertices(solids.vertices);
    if (solids.empty()) solids = {};
}

void check_prism(Volume& volume, List<Vec2>& outline, Heap& heap) {
    check_count(outline.size, limits::prism_points, "points");
    if (volume.radius != 0 || volume.height != 0) refuse_part("expected a prism or a cylinder, but not both");
    const float bottom = volume.min.y + 0.0F;
    const float top = volume.max.y + 0.0F;
    check_range("bottom", shape::coordinate, bottom);
    check_range("top", shape::coordinate, top);
    if (bottom > top) {
        refuse_part("bottom is above top: " + decimal_text(widened(bottom)) + " against " +
                    decimal_text(widened(top)));
    }

    std::span<Vec2> points = heap.view(outline);
    for (Vec2& point : points) point = {on_mesh_step("each x", point.x), on_mesh_step("each z", point.y)};
    points = {points.begin(), std::unique(points.begin(), points.end())};
    if (points.size() > 1 && points.front() == points.back()) points = points.first(points.size() - 1);
    double area = 0;
    for (size_t row = 2; row < points.size(); ++row)
        area += twice_area(points[0], points[row - 1], points[row]);
    const auto is_in_line = [&](Vec2 point) { return twice_area(points[0], points[1], point) == 0; };
    if (points.size() < 3 || std::all_of(points.begin(), points.end(), is_in_line))
        refuse_part("the outline has no area; expected 3 points or more that are not in one line");
    require_simple(points);
    if (area < 0) std::reverse(points.begin(), points.end());

    Rect cover = no_rect();
    for (const Vec2 point : points) cover = joined(cover, {point, point});
    volume = {{cover.min.x, bottom, cover.min.y}, {cover.max.x, top, cover.max.y}};
    heap.resize(outline, points.size());
}

void check_block_box(const BlockBox& box) {
    constexpr auto edge = static_cast<int64_t>(limits::coordinate);
    const auto check_axis = [](const std::string& axis, int64_t min, int64_t size) {
        if (size < 1)
            refuse_part("expected a size of 1 or more on " + axis + ", but got " + std::to_string(size));
        if (min >= -edge && min + size <= edge) return;
        refuse_part("the box reaches from " + std::to_string(min) + " to " + std::to_string(min + size) +
                    " on " + axis + ", but land lies from " + std::to_string(-edge) + " to " +
                    std::to_string(edge));
    };
    check_axis("x", box.min.x, box.size.x);
    check_axis("y", box.min.y, box.size.y);
    check_axis("z", box.min.z, box.size.z);
}

uint32_t checked_block_count(const BlockBox& box) {
    check_block_box(box);
    const auto count = static_cast<uint64_t>(int64_t{box.size.x} * box.size.y * box.size.z);
    check_count(count, limits::blocks, "blocks in one volume");
    return static_cast<uint32_t>(count);
}

void check_block_volume(BlockVolume& volume, Heap& heap, size_t material_count) {
    const uint32_t count = checked_block_count(volume.box);
    const std::span<BlockRun> runs = heap.view(volume.runs);
    uint64_t covered = 0;
    for (const BlockRun& run : runs) {
        check_material(run.material, 1, material_count);
        covered += run.count;
    }
    if (covered != count) {
        refuse_part("the runs have " + std::to_string(covered) + " blocks, but the size makes " +
                    std::to_string(count));
    }
    size_t kept = 0;
    for (const BlockRun run : runs) {
        if (kept > 0 && runs[kept - 1].material == run.material) {
            runs[kept - 1].count += run.count;
        } else if (run.count > 0) {
            runs[kept++] = run;
        }
    }
    heap.resize(volume.runs, kept);
}

void check_link(Link& link) {
    for (int axis = 0; axis < 3; ++axis) {
        check_range("each part of from", shape::coordinate, link.from[axis]);
        check_range("each part of to", shape::coordinate, link.to[axis]);
    }
    link.from += 0.0F;
    link.to += 0.0F;
    if (link.from == link.to) refuse_part("expected from and to to be different places");
    if (link.seconds == 0) link.seconds = default_link_seconds;
    check_range("seconds", shape::crossing, link.seconds);
}

std::string land_problem(const Terrain& terrain, Verb verb) {
    if (terrain.ground == Ground::blocks || (verb != Verb::set_blocks && verb != Verb::unload_blocks))
        return {};
    return in_quotes(name_of(verb)) +
           R"( needs a ground of blocks; give the scenario's terrain "blocks", which may be an empty list)";
}

std::string level_problem(const Rules& rules, std::string_view what) {
    constexpr int32_t since = 2;
    return rules.behaviour < since ? needs_behaviour(what, since) : std::string();
}

void choose_ground(Terrain& terrain, Ground ground) {
    terrain.ground = ground;
    if (ground != Ground::heights) terrain.heights = {};
    if (ground != Ground::mesh) terrain.mesh = {};
    if (ground != Ground::blocks) terrain.volumes = {};
}

void finish_level(Rules& rules) {
    Terrain& terrain = rules.backdrop->terrain;
    for (const Command& command : rules.commands) {
        if (const std::string problem = land_problem(terrain, command.verb); !problem.empty())
            refuse_part("among the scenario's commands, " + problem);
    }
    check_mesh_heights(terrain.mesh, rules.bounds);
    index_terrain(terrain, rules.heap, rules.world.max_slope, rules.world.headroom);
    if (terrain.ground == Ground::mesh && terrain.mesh_index.facets.empty()) {
        refuse_part("the mesh has no floor, since no polygon has any area seen from above; y must be up");
    }
}

}  // namespace throng

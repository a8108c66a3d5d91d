// Meshes, solids, blocks and links as arrays, into rules and out of them.
#include "handles.hpp"
#include "rules/limits.hpp"
#include "scenario/level_checks.hpp"
#include "scenario/names.hpp"
#include "terrain_records.hpp"

using namespace throng;
using namespace throng::capi;

namespace {

// The count comes first, so that a level over the limit is refused before it is read.
std::vector<Vec3> vertices_in(const throng_vec3* vertices, size_t count) {
    check_count(count, limits::vertices, "vertices");
    std::vector<Vec3> copied;
    copied.reserve(count);
    for (const throng_vec3 vertex : list_in(vertices, count, "vertices"))
        copied.emplace_back(vertex.x, vertex.y, vertex.z);
    return copied;
}

size_t triangles_in(size_t corner_count) {
    if (corner_count % 3 != 0)
        refuse_argument("expected three corners for each triangle, but got " + std::to_string(corner_count) +
                        " in all");
    return corner_count / 3;
}

std::vector<uint32_t> polygon_ends(size_t corner_count, const uint32_t* corner_counts, size_t polygon_count) {
    const size_t polygons = polygon_count == 0 ? triangles_in(corner_count) : polygon_count;
    check_count(polygons, limits::polygons, "polygons");
    const std::span counts = list_in(corner_counts, polygon_count, "corner_counts");
    std::vector<uint32_t> ends(polygons);
    uint32_t end = 0;
    for (size_t row = 0; row < polygons; ++row) {
        const uint32_t corners = counts.empty() ? 3 : counts[row];
        naming_item("polygons", row, [corners] { check_count(corners, limits::polygon_corners, "corners"); });
        ends[row] = end += corners;
    }
    if (end != corner_count)
        refuse_argument("the polygons have " + std::to_string(end) + " corners in all, but got " +
                        std::to_string(corner_count));
    return ends;
}

NamedLink link_in(const throng_link& given, std::string_view text, Heap& heap) {
    check_at_most(given.flags, THRONG_LINK_BOTH_WAYS, "flags");
    Link link{vector_in(given.from, "from"), vector_in(given.to, "to"), given.seconds, given.flags != 0};
    check_link(link);
    return {link, name_in(text, given.name, heap)};
}

}  // namespace

throng_status throng_rules_find_material(const throng_rules* rules, const char* name, size_t name_length,
                                         uint32_t* material, throng_error* error) {
    return guard(error, [&] {
        require_level(rules_of(rules), "materials");
        required(material, "material") = find_material(rules_of(rules), text_in(name, name_length, "name"));
    });
}

const char* throng_rules_get_material_name(const throng_rules* rules, uint32_t material) {
    return rules == nullptr ? "" : name_at<Material>(rules->rules->terrain.materials, material);
}

throng_status throng_rules_get_material_info(const throng_rules* rules, uint32_t material,
                                             throng_material_info* info, size_t size, throng_error* error) {
    return guard(error, [&] {
        const std::vector<Material>& materials = rules_of(rules).terrain.materials;
        const Material& row = materials[handle_in(material, materials.size(), "material") - 1U];
        const throng_material_info record{row.solid ? 1U : 0U, row.liquid ? 1U : 0U,
                                          row.see_through ? 1U : 0U, row.height, row.cost};
        record_out(record, info, size, "info");
    });
}

throng_status throng_rules_create_with_mesh(const throng_rules* base, const throng_vec3* vertices,
                                            size_t vertex_count, const uint32_t* corners, size_t corner_count,
                                            const uint32_t* corner_counts, size_t polygon_count,
                                            const uint8_t* materials, size_t material_count, float inset,
                                            throng_rules** rules, throng_error* error) {
    return create_with(base, rules, error, [&](Rules& made) {
        require_level(made, "mesh");
        choose_ground(made.backdrop->terrain, Ground::mesh);
        Mesh& mesh = made.backdrop->terrain.mesh;
        mesh.ends = polygon_ends(corner_count, corner_counts, polygon_count);
        mesh.vertices = vertices_in(vertices, vertex_count);
        const std::span rows = list_in(corners, corner_count, "corners");
        mesh.corners.assign(rows.begin(), rows.end());
        check_count(material_count, limits::polygons, "materials");
        const std::span handles = list_in(materials, material_count, "materials");
        mesh.materials.assign(handles.begin(), handles.end());
        mesh.inset = inset;
        check_mesh(mesh, made.backdrop->terrain.materials.size());
    });
}

throng_status throng_rules_create_with_solids(const throng_rules* base, const throng_vec3* vertices,
                                              size_t vertex_count, const uint32_t* corners,
                                              size_t corner_count, throng_rules** rules,
                                              throng_error* error) {
    return create_with(base, rules, error, [&](Rules& made) {
        require_level(made, "solids");
        check_count(triangles_in(corner_count), limits::triangles, "triangles");
        const std::span rows = list_in(corners, corner_count, "corners");
        SolidMesh& solids = made.backdrop->terrain.solids = {vertices_in(vertices, vertex_count), {}};
        solids.triangles.reserve(rows.size() / 3);
        for (size_t at = 0; at < rows.size(); at += 3)
            solids.triangles.push_back({rows[at], rows[at + 1], rows[at + 2]});
        check_solids(solids);
    });
}

throng_status throng_rules_create_with_blocks(const throng_rules* base, const throng_block_volume* volumes,
                                              size_t volume_size, size_t volume_count,
                                              const throng_block_run* runs, size_t run_count,
                                              const uint8_t* blocks, size_t block_count, throng_rules** rules,
                                              throng_error* error) {
    return create_with(base, rules, error, [&](Rules& made) {
        require_level(made, "blocks");
        Terrain& terrain = made.backdrop->terrain;
        choose_ground(terrain, Ground::blocks);
        check_array(volumes, volume_size, volume_count, "volumes");
        check_count(uint64_t{terrain.volumes.size()} + volume_count, limits::block_volumes, "volumes");
        const BlockArrays arrays{list_in(runs, run_count, "runs"), list_in(blocks, block_count, "blocks")};
        for (size_t index = 0; index < volume_count; ++index) {
            naming_item("volumes", index, [&] {
                BlockVolume volume = block_volume_in(record_in(volumes, volume_size, "a volume", index),
                                                     arrays, terrain, made.backdrop->heap);
                if (volume.runs.empty()) refuse_argument("expected a material, runs or blocks");
                check_block_volume(volume, made.backdrop->heap, terrain.materials.size());
                terrain.volumes.push_back(volume);
            });
        }
    });
}

throng_status throng_rules_create_with_links(const throng_rules* base, const throng_link* links,
                                             size_t link_size, size_t link_count, const char* text,
                                             size_t text_length, throng_rules** rules, throng_error* error) {
    return create_with(base, rules, error, [&](Rules& made) {
        require_level(made, "links");
        check_array(links, link_size, link_count, "links");
        check_count(uint64_t{made.backdrop->terrain.links.size()} + link_count, limits::links, "links");
        const std::string_view names = text_in(text, text_length, "text");
        for (size_t index = 0; index < link_count; ++index) {
            naming_item("links", index, [&] {
                made.backdrop->terrain.links.push_back(
                    link_in(record_in(links, link_size, "a link", index), names, made.backdrop->heap));
            });
        }
    });
}

throng_status throng_rules_get_mesh_vertices(const throng_rules* rules, throng_vec3* vertices,
                                             size_t capacity, size_t* count, throng_error* error) {
    return guard(error, [&] {
        const Mesh& mesh = rules_of(rules).terrain.mesh;
        list_out(mesh.vertices, ListOut(vertices, capacity, count, "vertices"), vector_out);
    });
}

throng_status throng_rules_get_mesh_corners(const throng_rules* rules, uint32_t* corners, size_t capacity,
                                            size_t* count, throng_error* error) {
    return guard(error, [&] {
        const Mesh& mesh = rules_of(rules).terrain.mesh;
        list_out(mesh.corners, ListOut(corners, capacity, count, "corners"));
    });
}

throng_status throng_rules_get_mesh_corner_counts(const throng_rules* rules, uint32_t* corner_counts,
                                                  size_t capacity, size_t* count, throng_error* error) {
    return guard(error, [&] {
        const Mesh& mesh = rules_of(rules).terrain.mesh;
        uint32_t begin = 0;
        list_out(mesh.ends, ListOut(corner_counts, capacity, count, "corner_counts"),
                 [&begin](uint32_t end) { return end - std::exchange(begin, end); });
    });
}

throng_status throng_rules_get_mesh_materials(const throng_rules* rules, uint8_t* materials, size_t capacity,
                                              size_t* count, throng_error* error) {
    return guard(error, [&] {
        const Mesh& mesh = rules_of(rules).terrain.mesh;
        list_out(mesh.materials, ListOut(materials, capacity, count, "materials"));
    });
}

throng_status throng_rules_get_solid_vertices(const throng_rules* rules, throng_vec3* vertices,
                                              size_t capacity, size_t* count, throng_error* error) {
    return guard(error, [&] {
        const SolidMesh& solids = rules_of(rules).terrain.solids;
        list_out(solids.vertices, ListOut(vertices, capacity, count, "vertices"), vector_out);
    });
}

throng_status throng_rules_get_solid_corners(const throng_rules* rules, uint32_t* corners, size_t capacity,
                                             size_t* count, throng_error* error) {
    return guard(error, [&] {
        const SolidMesh& solids = rules_of(rules).terrain.solids;
        ListOut out(corners, capacity, count, "corners");
        for (const std::array<uint32_t, 3>& triangle : solids.triangles) {
            for (const uint32_t corner : triangle) out.add(corner);
        }
        out.finish();
    });
}

// The triangles of a glTF scene, where its nodes put them.
#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <numeric>
#include <optional>

#include "import/gltf_file.hpp"
#include "import/limits.hpp"
#include "import/model.hpp"

namespace throng::cli {
namespace {

using Transform = glm::dmat4;

// Each part is null where it changes nothing.
Transform transform_of(const double* translation, const double* rotation, const double* scale) {
    Transform transform(1);
    if (translation != nullptr) transform = glm::translate(transform, glm::make_vec3(translation));
    if (rotation != nullptr) {
        const glm::dquat turn(rotation[3], rotation[0], rotation[1], rotation[2]);
        transform *= glm::mat4_cast(glm::normalize(turn));
    }
    return scale != nullptr ? glm::scale(transform, glm::make_vec3(scale)) : transform;
}

Transform transform_of(const tinygltf::Node& node) {
    const auto given = [](const std::vector<double>& numbers, size_t count) {
        if (!numbers.empty() && numbers.size() != count)
            throw Failure("a node's transform has the wrong count of numbers");
        return numbers.empty() ? nullptr : numbers.data();
    };
    if (const double* matrix = given(node.matrix, 16)) return glm::make_mat4(matrix);
    return transform_of(given(node.translation, 3), given(node.rotation, 4), given(node.scale, 3));
}

// The copies of a node's mesh, each from the node.
std::vector<Transform> instances_of(const tinygltf::Model& file, const tinygltf::Node& node) {
    const auto extension = node.extensions.find("EXT_mesh_gpu_instancing");
    if (extension == node.extensions.end() || !extension->second.Has("attributes")) return {Transform(1)};
    const tinygltf::Value& attributes = extension->second.Get("attributes");
    const auto read = [&](const char* name, int width) {
        return attributes.Has(name) ? read_accessor(file, attributes.Get(name).GetNumberAsInt(), width)
                                    : std::vector<double>();
    };
    const std::vector<double> places = read("TRANSLATION", 3), turns = read("ROTATION", 4),
                              sizes = read("SCALE", 3);
    const auto at = [](const std::vector<double>& numbers, size_t first) {
        return first < numbers.size() ? &numbers[first] : nullptr;
    };
    const size_t count = std::max({places.size() / 3, turns.size() / 4, sizes.size() / 3});
    check_limit(static_cast<int64_t>(count), most_triangles, "instances");
    std::vector<Transform> instances;
    for (size_t row = 0; row < count; ++row)
        instances.push_back(transform_of(at(places, 3 * row), at(turns, 4 * row), at(sizes, 3 * row)));
    return instances;
}

// The default scene's, else the first's. With no scene, all that are no node's child.
std::vector<int> roots_of(const tinygltf::Model& file) {
    if (!file.scenes.empty()) return item(file.scenes, std::max(file.defaultScene, 0), "scene").nodes;
    std::vector<int> roots(file.nodes.size());
    std::iota(roots.begin(), roots.end(), 0);
    for (const tinygltf::Node& node : file.nodes) {
        for (const int child : node.children) {
            item(file.nodes, child, "node");
            roots[child] = -1;
        }
    }
    std::erase(roots, -1);
    return roots;
}

// Places among a primitive's corners.
std::array<size_t, 3> triangle_at(int mode, size_t row) {
    if (mode == TINYGLTF_MODE_TRIANGLE_FAN) return {0, row + 1, row + 2};
    if (mode == TINYGLTF_MODE_TRIANGLE_STRIP) return {row, row + 1 + row % 2, row + 2 - row % 2};
    return {3 * row, 3 * row + 1, 3 * row + 2};
}

class Gatherer {
public:
    explicit Gatherer(const tinygltf::Model& file) : file_(file) {}

    Model gather() {
        std::vector<std::pair<int, Transform>> waiting;
        for (const int root : roots_of(file_)) waiting.emplace_back(root, 1);
        std::vector<bool> is_seen(file_.nodes.size());
        for (size_t row = 0; row < waiting.size(); ++row) {
            const int index = waiting[row].first;
            const tinygltf::Node& node = item(file_.nodes, index, "node");
            if (is_seen[index]) throw Failure("node " + std::to_string(index) + " is in its scene twice");
            is_seen[index] = true;
            const Transform transform = waiting[row].second * transform_of(node);
            for (const int child : node.children) waiting.emplace_back(child, transform);
            if (node.mesh < 0) continue;
            const Model& part = mesh(node.mesh);
            if (part.triangles.empty()) continue;
            for (const Transform& instance : instances_of(file_, node)) place(part, transform * instance);
        }
        return std::move(whole_);
    }

private:
    const Model& mesh(int index) {
        const auto [found, is_new] = meshes_.try_emplace(index);
        if (is_new) {
            for (const tinygltf::Primitive& primitive : item(file_.meshes, index, "mesh").primitives)
                add(primitive, found->second);
        }
        return found->second;
    }

    // Primitives often share one list of positions, so the last is kept and each takes only what it uses.
    void add(const tinygltf::Primitive& primitive, Model& part) {
        const auto attribute = primitive.attributes.find("POSITION");
        if (attribute == primitive.attributes.end() || primitive.mode < TINYGLTF_MODE_TRIANGLES) return;
        if (primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN)
            throw Failure("a primitive's mode is " + std::to_string(primitive.mode) + "; expected 0 to 6");
        if (positions_from_ != attribute->second) positions_ = read_accessor(file_, attribute->second, 3);
        positions_from_ = attribute->second;
        const size_t vertices = positions_.size() / 3;

        std::vector<double> corners = primitive.indices >= 0 ? read_accessor(file_, primitive.indices, 1)
                                                             : std::vector<double>(vertices);
        if (primitive.indices < 0) std::iota(corners.begin(), corners.end(), 0);
        const size_t count = primitive.mode == TINYGLTF_MODE_TRIANGLES
                                 ? corners.size() / 3
                                 : std::max<size_t>(corners.size(), 2) - 2;
        check_limit(static_cast<int64_t>(part.triangles.size() + count), most_triangles, "triangles");

        const auto first = static_cast<uint32_t>(part.vertices.size());
        for (size_t row = 0; row < count; ++row) {
            for (const size_t place : triangle_at(primitive.mode, row)) {
                if (!(corners[place] >= 0 && corners[place] < static_cast<double>(vertices)))
                    throw Failure("a triangle uses a vertex that its mesh does not have");
                part.vertices.push_back(glm::make_vec3(&positions_[3 * static_cast<size_t>(corners[place])]));
            }
            const uint32_t corner = first + 3 * static_cast<uint32_t>(row);
            part.triangles.push_back({corner, corner + 1, corner + 2});
        }
    }

    void place(const Model& part, const Transform& transform) {
        check_limit(static_cast<int64_t>(whole_.triangles.size() + part.triangles.size()), most_triangles,
                    "triangles");
        const auto first = static_cast<uint32_t>(whole_.vertices.size());
        for (const Point vertex : part.vertices)
            whole_.vertices.emplace_back(transform * glm::dvec4(vertex, 1));
        const bool is_mirrored = glm::determinant(transform) < 0;
        for (auto [a, b, c] : part.triangles) {
            if (is_mirrored) std::swap(b, c);
            whole_.triangles.push_back({first + a, first + b, first + c});
        }
    }

    const tinygltf::Model& file_;
    std::map<int, Model> meshes_;
    std::optional<int> positions_from_;  // the accessor of `positions_`
    std::vector<double> positions_;
    Model whole_;
};

}  // namespace

Model read_gltf(const std::string& bytes, const std::filesystem::path& folder) {
    return Gatherer(parse_gltf(bytes, folder)).gather();
}

}  // namespace throng::cli

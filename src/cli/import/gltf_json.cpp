#include "import/gltf_json.hpp"

#include <cmath>
#include <set>

#include "api.hpp"
#include "import/source.hpp"
#include "wording.hpp"

namespace throng::cli {
namespace {

using Keys = std::set<std::string>;

[[noreturn]] void refuse(const Json& value, const std::string& path, const std::string& expected) {
    throw Failure(printable(path) + " is " + excerpt(value) + "; expected " + expected);
}

void make_whole(Json& value, const std::string& path) {
    const double number = value.is_number() ? value.get<double>() : -1;
    if (number < 0 || number > INT32_MAX || number != std::floor(number))
        refuse(value, path, "a whole number from 0 to " + grouped(INT32_MAX));
    value = static_cast<uint32_t>(number);
}

void tidy(Json& object, const std::string& path);

void tidy_member(const std::string& key, Json& value, const std::string& path) {
    static const Keys wholes{"POSITION",   "ROTATION",   "SCALE",      "TRANSLATION", "buffer",
                             "bufferView", "byteLength", "byteOffset", "byteStride",  "componentType",
                             "count",      "indices",    "mesh",       "mode",        "scene"};
    static const Keys objects{"EXT_mesh_gpu_instancing", "attributes", "extensions", "sparse", "values"};
    static const Keys lists_of_objects{"accessors", "bufferViews", "buffers",
                                       "meshes",    "primitives",  "scenes"};
    static const Keys lists_of_numbers{"matrix", "rotation", "scale", "translation"};

    if (objects.contains(key) || path.ends_with("sparse.indices")) return tidy(value, path);
    if (key == "byteLength" && value == 0) refuse(value, path, "at least 1");
    if (wholes.contains(key)) return make_whole(value, path);
    // A scene's nodes are places in the file's.
    const bool has_objects = lists_of_objects.contains(key) || path == "nodes";
    if (!has_objects && !lists_of_numbers.contains(key) && key != "children" && key != "nodes") return;
    if (!value.is_array()) refuse(value, path, "a list");
    for (size_t row = 0; row < value.size(); ++row) {
        const std::string place = path + "[" + std::to_string(row) + "]";
        if (has_objects) {
            tidy(value[row], place);
        } else if (!lists_of_numbers.contains(key)) {
            make_whole(value[row], place);
        } else if (!value[row].is_number()) {
            refuse(value[row], place, "a number");
        }
    }
}

void tidy(Json& object, const std::string& path) {
    if (!object.is_object()) refuse(object, path, "an object");
    for (const auto& member : object.items())
        tidy_member(member.key(), member.value(), path + "." + member.key());
}

}  // namespace

std::string geometry_json(std::string_view text) {
    Json file = parse_json(text);
    Json kept = Json::object();
    for (const std::string key : {"accessors", "asset", "bufferViews", "buffers", "extensionsRequired",
                                  "meshes", "nodes", "scene", "scenes"}) {
        if (file.contains(key)) tidy_member(key, kept[key] = std::move(file[key]), key);
    }
    return kept.dump();
}

}  // namespace throng::cli

// tinygltf uses these two without including them.
#include <fstream>
#include <nlohmann/json.hpp>

#define TINYGLTF_IMPLEMENTATION
#include "import/gltf_file.hpp"
#include "import/gltf_json.hpp"
#include "import/level_files.hpp"
#include "import/limits.hpp"
#include "paths.hpp"

namespace throng::cli {
namespace {

constexpr size_t glb_json_start = 20;

template <class Number>
Number load(const void* bytes) {
    Number number;
    std::memcpy(&number, bytes, sizeof number);
    return number;
}

// The same file, with only the JSON of its geometry.
std::string geometry_glb(std::string_view bytes) {
    if (bytes.size() < glb_json_start || load<uint32_t>(&bytes[8]) > bytes.size())
        throw Failure("it is cut short");
    if (load<uint32_t>(&bytes[4]) != 2) throw Failure("it is not version 2 of glTF; export it again");
    const std::string_view chunks = bytes.substr(0, load<uint32_t>(&bytes[8]));
    const size_t json_end = glb_json_start + size_t{load<uint32_t>(&bytes[12])};
    if (json_end > chunks.size()) throw Failure("it is cut short");
    const std::string_view rest = chunks.substr(json_end);
    // tinygltf would read up to 8 bytes past a buffer that is cut short.
    if (!rest.empty() && (rest.size() < 8 || load<uint32_t>(rest.data()) > rest.size() - 8))
        throw Failure("it is cut short");

    std::string json = geometry_json(chunks.substr(glb_json_start, json_end - glb_json_start));
    json.resize((json.size() + 3) / 4 * 4, ' ');
    std::string file = std::string(bytes.substr(0, glb_json_start)).append(json).append(rest);
    const std::array lengths{static_cast<uint32_t>(file.size()), static_cast<uint32_t>(json.size())};
    std::memcpy(&file[8], lengths.data(), sizeof lengths);
    return file;
}

tinygltf::FsCallbacks file_system() {
    tinygltf::FsCallbacks callbacks{};
    callbacks.FileExists = [](const std::string&, void*) { return true; };
    callbacks.ExpandFilePath = [](const std::string& path, void*) { return path; };
    callbacks.ReadWholeFile = [](std::vector<unsigned char>* out, std::string*, const std::string& path,
                                 void*) {
        const std::string bytes = read_named_file(path_of(path));
        out->assign(bytes.begin(), bytes.end());
        return true;
    };
    return callbacks;
}

void refuse_compression(const tinygltf::Model& file) {
    for (const std::string& extension : file.extensionsRequired) {
        if (extension.ends_with("_draco_mesh_compression") || extension.ends_with("_meshopt_compression")) {
            throw Failure("its geometry is compressed with " + printable(extension) +
                          "; export it without compression");
        }
    }
}

// Where the numbers of an accessor lie, or those of its sparse part.
struct Layout {
    int view;
    size_t offset;
    int component_type;
    bool is_normalised;
    size_t count;
    size_t width;
};

template <class Number>
double component(const unsigned char* bytes, bool is_normalised) {
    const double number = load<Number>(bytes);
    return is_normalised ? std::max(number / std::numeric_limits<Number>::max(), -1.0) : number;
}

double component(const unsigned char* bytes, const Layout& layout) {
    switch (layout.component_type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE: return component<int8_t>(bytes, layout.is_normalised);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return component<uint8_t>(bytes, layout.is_normalised);
        case TINYGLTF_COMPONENT_TYPE_SHORT: return component<int16_t>(bytes, layout.is_normalised);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return component<uint16_t>(bytes, layout.is_normalised);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return load<uint32_t>(bytes);
        case TINYGLTF_COMPONENT_TYPE_FLOAT: return load<float>(bytes);
        default: throw Failure("an accessor has an unknown componentType");
    }
}

std::vector<double> read_numbers(const tinygltf::Model& file, const Layout& layout) {
    const tinygltf::BufferView& view = item(file.bufferViews, layout.view, "buffer view");
    const std::vector<unsigned char>& buffer = item(file.buffers, view.buffer, "buffer").data;
    const size_t size = std::max(tinygltf::GetComponentSizeInBytes(layout.component_type), 1);
    const size_t stride = view.byteStride != 0 ? view.byteStride : size * layout.width;
    const size_t length = layout.count == 0 ? 0 : (layout.count - 1) * stride + size * layout.width;
    const auto fits = [](size_t offset, size_t part, size_t whole) {
        return offset <= whole && part <= whole - offset;
    };
    if (!fits(view.byteOffset, view.byteLength, buffer.size()) ||
        !fits(layout.offset, length, view.byteLength))
        throw Failure("buffer view " + std::to_string(layout.view) + " is too short for its data");

    const unsigned char* first = buffer.data() + view.byteOffset + layout.offset;
    std::vector<double> numbers(layout.count * layout.width);
    for (size_t row = 0; row < numbers.size(); ++row)
        numbers[row] = component(first + row / layout.width * stride + row % layout.width * size, layout);
    return numbers;
}

void apply_sparse(const tinygltf::Model& file, const tinygltf::Accessor& accessor, size_t width,
                  std::vector<double>& numbers) {
    const auto& [count, is_sparse, indices, values] = accessor.sparse;
    const auto size = static_cast<size_t>(count);
    if (size > accessor.count) throw Failure("a sparse accessor replaces more elements than it has");
    const std::vector<double> places = read_numbers(
        file,
        {indices.bufferView, static_cast<size_t>(indices.byteOffset), indices.componentType, false, size, 1});
    const std::vector<double> changes =
        read_numbers(file, {values.bufferView, static_cast<size_t>(values.byteOffset), accessor.componentType,
                            accessor.normalized, size, width});
    for (size_t row = 0; row < size; ++row) {
        if (!(places[row] >= 0 && places[row] < static_cast<double>(accessor.count)))
            throw Failure("a sparse accessor replaces an element that it does not have");
        std::copy_n(&changes[row * width], width, &numbers[static_cast<size_t>(places[row]) * width]);
    }
}

}  // namespace

tinygltf::Model parse_gltf(const std::string& whole, const std::filesystem::path& folder) {
    const bool is_binary = whole.starts_with("glTF");
    const std::string bytes = is_binary ? geometry_glb(whole) : geometry_json(whole);

    tinygltf::TinyGLTF parser;
    parser.SetFsCallbacks(file_system());
    tinygltf::Model file;
    std::string fault;
    std::string warning;
    const auto size = static_cast<unsigned>(bytes.size());
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    const bool is_read =
        is_binary ? parser.LoadBinaryFromMemory(&file, &fault, &warning, data, size, folder.string())
                  : parser.LoadASCIIFromString(&file, &fault, &warning, bytes.data(), size, folder.string());
    refuse_compression(file);
    if (!is_read) throw Failure("it is not valid glTF: " + printable(fault.substr(0, fault.find('\n'))));
    return file;
}

std::vector<double> read_accessor(const tinygltf::Model& file, int index, int width) {
    const tinygltf::Accessor& accessor = item(file.accessors, index, "accessor");
    if (tinygltf::GetNumComponentsInType(accessor.type) != width)
        throw Failure("accessor " + std::to_string(index) + " has the wrong type");
    check_limit(static_cast<int64_t>(std::min<size_t>(accessor.count, INT32_MAX)), most_vertices, "vertices");

    std::vector<double> numbers =
        accessor.bufferView < 0
            ? std::vector<double>(accessor.count * width)
            : read_numbers(file, {accessor.bufferView, accessor.byteOffset, accessor.componentType,
                                  accessor.normalized, accessor.count, static_cast<size_t>(width)});
    if (accessor.sparse.isSparse) apply_sparse(file, accessor, width, numbers);
    return numbers;
}

}  // namespace throng::cli

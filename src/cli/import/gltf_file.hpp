// A parsed glTF file, and the numbers in its buffers.
#pragma once

// Pictures are never opened.
#define TINYGLTF_NO_EXTERNAL_IMAGE
#define TINYGLTF_NO_STB_IMAGE
#define TINYGLTF_NO_STB_IMAGE_WRITE
#define TINYGLTF_NO_INCLUDE_STB_IMAGE
#define TINYGLTF_NO_INCLUDE_STB_IMAGE_WRITE
#define TINYGLTF_NO_INCLUDE_JSON
#define TINYGLTF_NO_FS
#include <tiny_gltf.h>

#include <filesystem>

#include "api.hpp"

namespace throng::cli {

tinygltf::Model parse_gltf(const std::string& whole, const std::filesystem::path& folder);

// One element after another, each of `width` numbers.
std::vector<double> read_accessor(const tinygltf::Model& file, int index, int width);

// item(file.meshes, node.mesh, "mesh")
template <class Item>
const Item& item(const std::vector<Item>& list, int index, const std::string& what) {
    if (index < 0 || static_cast<size_t>(index) >= list.size())
        throw Failure("it uses " + what + " " + std::to_string(index) + ", which it does not have");
    return list[index];
}

}  // namespace throng::cli

// Preparing a glTF file's JSON for tinygltf, which passes over a value of the wrong type as if it were
// absent.
#pragma once

#include <string>
#include <string_view>

namespace throng::cli {

// The parts that hold geometry, with 3.0 written as 3. Refuses a number or a list of them that is anything
// else.
std::string geometry_json(std::string_view text);

}  // namespace throng::cli

// Tiled's maps, tilesets and templates. Those in XML are given the form that they have in JSON.
#pragma once

#include <filesystem>

#include "import/source.hpp"

namespace throng::cli {

Json parse_tiled(const std::string& text);

// One that a map names. An error names it in turn.
Json read_tiled(const std::filesystem::path& path);

// Empty if there is no such key.
const Json& list_in(const Json& object, const char* key);

// An object, with what it leaves unsaid taken from its template's.
Json over_template(const Json& object, Json model);

// Whether a tile or an object has a property that is not false, 0 or empty.
bool has_property(const Json& owner, const std::string& name);

}  // namespace throng::cli

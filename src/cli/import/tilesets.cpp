#include "import/tilesets.hpp"

#include "api.hpp"
#include "import/level_files.hpp"
#include "import/tile_data.hpp"
#include "paths.hpp"
#include "wording.hpp"

namespace throng::cli {
namespace {

// "topleft", "center", "bottom" and so on.
Spot anchor_named(const std::string& name) {
    if (name == "unspecified") return {0, 1};
    return {name.ends_with("left")    ? 0
            : name.ends_with("right") ? 1
                                      : 0.5,
            name.starts_with("top")      ? 0
            : name.starts_with("bottom") ? 1
                                         : 0.5};
}

Json tileset_of(const Json& entry, const std::filesystem::path& folder, bool is_needed) {
    if (!entry.contains("source")) return entry;
    const std::filesystem::path path = folder / path_of(entry.value("source", ""));
    if (is_there(path)) return read_tiled(path);
    if (is_needed)
        throw Failure("--property needs its tileset " + printable(path.string()) + ", which is missing");
    return Json::object();
}

}  // namespace

Tilesets::Tilesets(const Json& list, const std::filesystem::path& folder,
                   const std::vector<std::string>& properties) {
    for (const Json& entry : list) {
        const Json tileset = tileset_of(entry, folder, !properties.empty());
        const uint32_t first = gid_in(entry.value("firstgid", Json(1)));
        anchors_[first] = anchor_named(tileset.value("objectalignment", "unspecified"));
        for (const std::string& property : properties) {
            for (const Json& tile : list_in(tileset, "tiles")) {
                if (has_property(tile, property)) walls_.insert(first + gid_in(tile.at("id")));
            }
            // Before Tiled 1.2, JSON had them apart, by id.
            for (const auto& tile : list_in(tileset, "tileproperties").items()) {
                if (has_property({{"properties", tile.value()}}, property))
                    walls_.insert(first + gid_in(Json::parse(tile.key())));
            }
        }
    }
}

bool Tilesets::is_wall(uint32_t gid) const { return walls_.contains(unflipped(gid)); }

Spot Tilesets::anchor_of(uint32_t gid) const {
    return std::prev(anchors_.upper_bound(unflipped(gid)))->second;
}

}  // namespace throng::cli

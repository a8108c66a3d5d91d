#include "import/tiled.hpp"

#include <algorithm>

#include "import/limits.hpp"
#include "import/object_walls.hpp"
#include "import/source.hpp"
#include "import/tile_data.hpp"
#include "import/tile_walls.hpp"
#include "import/tilesets.hpp"
#include "paths.hpp"

namespace throng::cli {
namespace {

namespace fs = std::filesystem;

// In widths of a tile.
constexpr double wall_height = 4;
constexpr double sky_height = 16;

constexpr double least_tile = 0.002;  // units: lengths are written to a thousandth

struct Layer {
    const Json* json;
    std::string name;
    Spot offset;   // in pixels, with its groups'
    bool is_wall;  // it was chosen, or a group round it
};

std::string in_quotes(const std::string& name) { return '"' + printable(name) + '"'; }

// Does `work`, and says where any error is.
template <class Work>
void within(const std::string& place, const Work& work) {
    try {
        work();
    } catch (const Failure& fault) {
        throw Failure(place + ": " + fault.what());
    } catch (const Json::exception& fault) {
        throw Failure(place + ": " + cause_of(fault));
    }
}

glm::ivec2 pair_in(const Json& object, const char* first, const char* second, double least) {
    const auto read = [&](const char* key) {
        constexpr auto most = static_cast<double>(most_tiles);
        const double number = object.value(key, 0.0);
        if (number < least || number > most || number != std::floor(number)) {
            throw Failure(std::string(key) + " is " + rough(number) + "; expected a whole number from " +
                          rough(least) + " to " + rough(most));
        }
        return static_cast<int>(number);
    };
    return {read(first), read(second)};
}

bool is_named(const std::string& name, const TiledOptions& options) {
    if (options.layers.empty() && options.properties.empty())
        return lower_case(name) == "collision" || lower_case(name) == "walls";
    return std::find(options.layers.begin(), options.layers.end(), name) != options.layers.end();
}

void list_layers(const Layer& group, const TiledOptions& options, std::vector<Layer>& layers) {
    for (const Json& json : list_in(*group.json, "layers")) {
        if (json.value("type", "") == "imagelayer") continue;
        const std::string name = json.value("name", "");
        const Layer layer{&json, name,
                          group.offset + Spot(json.value("offsetx", 0.0), json.value("offsety", 0.0)),
                          group.is_wall || is_named(name, options)};
        layers.push_back(layer);
        list_layers(layer, options, layers);
    }
}

std::vector<Layer> layers_of(const Json& map, const TiledOptions& options) {
    std::vector<Layer> layers;
    list_layers({&map, "", Spot(0), false}, options, layers);
    std::string names;
    for (const Layer& layer : layers)
        names += (names.empty() ? "; its layers are " : ", ") + in_quotes(layer.name);
    for (const std::string& name : options.layers) {
        if (std::none_of(layers.begin(), layers.end(),
                         [&](const Layer& layer) { return layer.name == name; }))
            throw Failure("--layer " + in_quotes(name) + " names no layer" + names);
    }
    if (options.properties.empty() &&
        std::none_of(layers.begin(), layers.end(), [](const Layer& layer) { return layer.is_wall; }))
        throw Failure(R"(no layer is called "collision" or "walls", so give --layer or --property)" + names);
    return layers;
}

class MapReader {
public:
    MapReader(const Json& map, const fs::path& folder, const TiledOptions& options)
        : map_(map),
          folder_(folder),
          options_(options),
          is_infinite_(map.value("infinite", false)),
          is_isometric_(map["orientation"] == "isometric"),
          drawn_tile_(pair_in(map, "tilewidth", "tileheight", 1)),
          tile_(is_isometric_ ? Spot(drawn_tile_.y) : drawn_tile_),
          pixel_(options.scale / tile_.x),
          tilesets_(list_in(map, "tilesets"), folder, options.properties) {}

    TiledLevel read() {
        found_.tile_size = tile_ * pixel_;
        if (std::min(found_.tile_size.x, found_.tile_size.y) < least_tile)
            throw Failure("its tiles would be under " + rough(least_tile) +
                          " units across; give a larger --scale");
        for (Layer& layer : layers_of(map_, options_)) {
            layer.offset = along_tiles(layer.offset);
            const int64_t before = found_.tiles + found_.objects;
            within("layer " + in_quotes(layer.name), [&] { read(layer); });
            if (found_.tiles + found_.objects > before) found_.layers.push_back(layer.name);
        }
        for (auto& [offset, walls] : tile_walls_)
            walls.take_boxes(Spot(offset.first, offset.second) * pixel_, tile_ * pixel_, found_.level.walls);
        found_.level.wall_height = wall_height * options_.scale;
        found_.level.bounds = bounds();
        return std::move(found_);
    }

private:
    struct Template {
        Json object;
        Tilesets tilesets;
    };

    // A shift across the picture, along the map's own axes.
    [[nodiscard]] Spot along_tiles(Spot shift) const {
        if (!is_isometric_) return shift;
        const Spot tiles = shift / drawn_tile_;
        return Spot(tiles.y + tiles.x, tiles.y - tiles.x) * tile_;
    }

    void read(const Layer& layer) {
        const Json& json = *layer.json;
        for (const Json& chunk : list_in(json, "chunks")) read_tiles(layer, chunk);
        if (!is_infinite_ && json.contains("data")) read_tiles(layer, json);
        if (!is_searched(layer)) return;
        for (const Json& object : list_in(json, "objects"))
            within("object " + rough(object.value("id", 0.0)), [&] { read_object(layer, object); });
    }

    [[nodiscard]] bool is_searched(const Layer& layer) const {
        return layer.is_wall || !options_.properties.empty();
    }

    void read_tiles(const Layer& layer, const Json& chunk) {
        const glm::ivec2 corner = pair_in(chunk, "x", "y", -static_cast<double>(most_tiles));
        const glm::ivec2 size = pair_in(chunk, "width", "height", 1);
        cover(layer.offset * pixel_ + Spot(corner) * tile_ * pixel_);
        cover(layer.offset * pixel_ + Spot(corner + size) * tile_ * pixel_);
        if (!is_searched(layer)) return;

        const int64_t count = int64_t{size.x} * size.y;
        check_limit(tiles_read_ += count, most_tiles, "tiles");
        const std::vector<uint32_t> tiles = decode_tiles(*layer.json, chunk.at("data"), count);
        const auto is_wall = [&](uint32_t gid) {
            return layer.is_wall ? unflipped(gid) != 0 : tilesets_.is_wall(gid);
        };
        TileWalls& walls = tile_walls_[{layer.offset.x, layer.offset.y}];
        for (int row = 0; row < size.y; ++row) {
            const auto left = tiles.begin() + int64_t{row} * size.x, right = left + size.x;
            for (auto first = std::find_if(left, right, is_wall); first != right;) {
                const auto end = std::find_if_not(first, right, is_wall);
                walls.add(corner.y + row, corner.x + static_cast<int>(first - left),
                          corner.x + static_cast<int>(end - left));
                found_.tiles += end - first;
                first = std::find_if(end, right, is_wall);
            }
        }
    }

    const Template& template_named(const std::string& name) {
        if (const auto known = templates_.find(name); known != templates_.end()) return known->second;
        const fs::path path = folder_ / path_of(name);
        const Json file = read_tiled(path);
        const Json list = file.contains("tileset") ? Json::array({file["tileset"]}) : Json::array();
        Template read{file.at("object"), Tilesets(list, path.parent_path(), options_.properties)};
        return templates_.emplace(name, std::move(read)).first->second;
    }

    void read_object(const Layer& layer, const Json& given) {
        const Template* model = given.contains("template") ? &template_named(given["template"]) : nullptr;
        Json object = model != nullptr ? over_template(given, model->object) : given;
        const Tilesets& tilesets = model != nullptr && !given.contains("gid") ? model->tilesets : tilesets_;
        const uint32_t gid = gid_in(object.value("gid", Json(0)));
        const auto is_on_object = [&](const std::string& property) { return has_property(object, property); };
        if (!layer.is_wall && !tilesets.is_wall(gid) &&
            std::none_of(options_.properties.begin(), options_.properties.end(), is_on_object))
            return;

        Placing placing{layer.offset, pixel_, tile_, gid != 0 ? tilesets.anchor_of(gid) : Spot(0)};
        if (gid != 0 && is_isometric_) {
            // Its size is that of an upright picture, which stands on the lowest corner of one tile.
            object["width"] = object["height"] = tile_.x;
            placing.anchor = Spot(1);
        }
        const std::vector<Wall> walls = walls_of_object(object, placing);
        ++(walls.empty() ? found_.objects_with_no_area : found_.objects);
        for (const Wall& wall : walls) {
            for (const Spot point : wall.points) {
                cover(point - wall.radius);
                cover(point + wall.radius);
            }
            found_.level.walls.push_back(wall);
        }
        check_limit(std::ssize(found_.level.walls), most_obstacles, "obstacles");
    }

    void cover(Spot spot) {
        if (!(std::abs(spot.x) <= farthest && std::abs(spot.y) <= farthest))
            throw Failure("it reaches past the limit of " + rough(farthest) +
                          " units; give a smaller --scale");
        covered_.add({spot.x, 0, spot.y});
    }

    // A map that has no size takes that of its chunks and its walls.
    Box bounds() {
        if (!is_infinite_) {
            covered_ = {};
            cover(Spot(0));
            cover(Spot(pair_in(map_, "width", "height", 1)) * tile_ * pixel_);
        }
        return {covered_.min - Point(0, options_.scale, 0),
                covered_.max + Point(0, sky_height * options_.scale, 0)};
    }

    const Json& map_;
    const fs::path& folder_;
    const TiledOptions& options_;
    bool is_infinite_;
    bool is_isometric_;
    Spot drawn_tile_;  // its size in pixels of the picture
    Spot tile_;        // and in those by which objects are placed
    double pixel_;     // the length of one of those in the level
    Tilesets tilesets_;
    std::map<std::string, Template> templates_;
    std::map<std::pair<double, double>, TileWalls> tile_walls_;  // by offset
    int64_t tiles_read_ = 0;
    Box covered_;
    TiledLevel found_;
};

}  // namespace

TiledLevel read_tiled_map(const std::string& text, const fs::path& folder, const TiledOptions& options) {
    const Json map = parse_tiled(text);
    if (!map.contains("orientation")) throw Failure("it is not a Tiled map, since it has no orientation");
    try {
        const std::string orientation = map["orientation"];
        if (orientation != "orthogonal" && orientation != "isometric")
            throw Failure("its orientation is " + in_quotes(orientation) +
                          "; expected orthogonal or isometric");
        return MapReader(map, folder, options).read();
    } catch (const Json::exception& fault) {
        throw Failure("it is not as Tiled writes a map: " + cause_of(fault));
    }
}

}  // namespace throng::cli

#include "import/conversion.hpp"

#include <algorithm>

#include "import/advice.hpp"
#include "import/bake.hpp"
#include "import/level_files.hpp"
#include "import/limits.hpp"
#include "import/open_places.hpp"
#include "import/source.hpp"
#include "import/tiled.hpp"
#include "input.hpp"
#include "paths.hpp"

namespace throng::cli {
namespace {

namespace fs = std::filesystem;

constexpr double sky_in_bodies = 10;  // the room that fliers have over a model

enum class Format : uint8_t { obj, gltf, tiled };

Format format_of(const fs::path& path) {
    const std::string extension = lower_case(path.extension().string());
    if (extension == ".obj") return Format::obj;
    if (extension == ".gltf" || extension == ".glb") return Format::gltf;
    if (extension == ".tmx" || extension == ".xml" || extension == ".tmj" || extension == ".json")
        return Format::tiled;
    throw Failure("cannot import " + path.string() +
                  ": expected a model (.obj, .gltf, .glb) or a Tiled map (.tmx, .tmj, .json)");
}

void refuse_options(const Arguments& arguments, std::initializer_list<std::string_view> names,
                    const std::string& what) {
    for (const std::string_view name : names) {
        if (arguments.has(name)) throw Failure(std::string(name) + " does not apply to " + what);
    }
}

double scale_of(const Arguments& arguments) { return arguments.number("--scale", 0.0001, 1000).value_or(1); }

Body body_of(const Arguments& arguments) {
    Body body;
    body.radius = arguments.number("--radius", 0, 1000).value_or(body.radius);
    body.height = arguments.number("--height", 0.05, 1000).value_or(body.height);
    body.step = arguments.number("--step", 0, 1000).value_or(std::min(body.step, body.height / 2));
    body.slope = arguments.number("--slope", 0, 85).value_or(body.slope);
    return body;
}

void place(Model& model, const Arguments& arguments) {
    if (model.triangles.empty()) throw Failure("it has no faces");
    const double scale = scale_of(arguments);
    const bool has_z_up = arguments.has("--z-up");
    for (Point& vertex : model.vertices) {
        if (!std::isfinite(vertex.x + vertex.y + vertex.z))
            throw Failure("it has a vertex that is not a number");
        vertex = (has_z_up ? Point(vertex.x, vertex.z, -vertex.y) : vertex) * scale;
    }
    if (arguments.has("--flip")) {
        for (Triangle& triangle : model.triangles) std::swap(triangle[1], triangle[2]);
    }
}

Box bounds_round(const Box& model, const Body& body) {
    const Point reach = glm::max(-model.min, model.max);
    if (std::max({reach.x, reach.y, reach.z}) > farthest) {
        throw Failure("it reaches past the limit of " + rough(farthest) +
                      " units from the origin; move it, or give a smaller --scale");
    }
    const Point margin(body.radius, 1, body.radius);
    return {glm::max(glm::floor(model.min - margin), -farthest),
            glm::min(glm::ceil(model.max + margin + Point(0, sky_in_bodies * body.height, 0)), farthest)};
}

std::string floors_text(const Level& level) {
    const std::vector<Island> islands = islands_of(level.floors);
    double area = 0;
    for (const Island& island : islands) area += island.area;
    std::string text = "Floors: " + counted(std::ssize(level.floors.ends), "polygon", "polygons") + ", " +
                       rough(area) + " square units, inset by " + rough(level.inset);
    if (islands.size() > 1) {
        text += ", in " + grouped(std::ssize(islands)) + " separate parts; the largest has " +
                rough(std::floor(100 * islands[0].area / area)) + "%";
    }
    if (islands.empty()) return text + "\n";
    text += islands.size() > 1 ? "\nPlaces to stand, in the largest part:" : "\nPlaces to stand:";
    for (const Point place : places_on(islands[0], level.floors))
        text += " " + position_text(glm::round(place * 10.0) / 10.0);
    return text + "\n";
}

void bake_into(Level& level, const Model& model, const Grid& grid) {
    level.floors = bake(model, grid);
    if (level.floors.size() == 0)
        throw Failure("it has no walkable floor: " + why_no_floor(model, grid.body));
    level.inset = grid.inset();
    level.solids = solids_of(model);
}

void take_as_baked(Level& level, const Model& model, const Body& body) {
    check_limit(std::ssize(model.triangles), most_polygons, "polygons of floor");
    level.floors = floors_of(model);
    if (level.floors.size() == 0)
        throw Failure(
            "it has no walkable floor: no face has an area from above; try --z-up, or a larger --scale");
    level.inset = body.radius;
}

Imported import_model(Model model, const Arguments& arguments, const Grid& grid) {
    place(model, arguments);
    const Box box = model.bounds();
    if (!arguments.has("--scale") && is_in_centimetres(model, grid.body)) {
        throw Failure(
            "it is " + size_text(box) +
            ", so it seems to be in centimetres; give --scale 0.01, or --scale 1 if that is its size");
    }
    Level level;
    level.bounds = bounds_round(box, grid.body);
    std::string advice;
    if (arguments.has("--navmesh")) {
        take_as_baked(level, model, grid.body);
    } else {
        bake_into(level, model, grid);
        advice = advice_on_facing(model, grid.body);
    }
    std::string report = "Model: " + counted(std::ssize(model.triangles), "triangle", "triangles") + ", " +
                         size_text(box) + "\n" + floors_text(level);
    return {std::move(level), std::move(report), std::move(advice)};
}

Imported import_map(const std::string& text, const fs::path& folder, const TiledOptions& options) {
    TiledLevel found = read_tiled_map(text, folder, options);
    if (found.level.walls.empty()) {
        throw Failure(options.properties.empty()
                          ? "there are no walls in the chosen layers; give another --layer, or --property"
                          : "no tile or object that it uses has that --property");
    }
    const Point size = found.level.bounds.size();
    std::string report = "Map: " + rough(size.x) + " by " + rough(size.z) +
                         " units\nWalls: " + counted(std::ssize(found.level.walls), "obstacle", "obstacles") +
                         " from " + counted(found.tiles, "tile", "tiles") + " and " +
                         counted(found.objects, "object", "objects");
    for (const std::string& layer : found.layers)
        report += (&layer == found.layers.data() ? ", in \"" : ", \"") + printable(layer) + '"';
    if (found.objects_with_no_area > 0)
        report += "\nLeft out: " + counted(found.objects_with_no_area, "object", "objects") + " with no area";
    const std::vector<Point> places = places_among_walls(found.level, found.tile_size);
    if (!places.empty()) report += "\nPlaces to stand, in the largest open part:";
    for (const Point place : places) report += " " + position_text(place);
    return {std::move(found.level), report + "\n"};
}

}  // namespace

Imported import_file(const std::string& path, const Arguments& arguments) {
    const Format format = format_of(path_of(path));
    if (format == Format::tiled) {
        refuse_options(
            arguments,
            {"--radius", "--height", "--step", "--slope", "--cell", "--z-up", "--flip", "--navmesh"},
            "a Tiled map");
    } else {
        refuse_options(arguments, {"--layer", "--property"}, "a model");
    }
    if (arguments.has("--navmesh"))
        refuse_options(arguments, {"--step", "--slope", "--cell"}, "a mesh that is baked already");
    const TiledOptions options{arguments.all("--layer"), arguments.all("--property"), scale_of(arguments)};
    const Grid grid(body_of(arguments), arguments.number("--cell", 0.01, 100));

    const fs::path folder = path_of(path).parent_path();
    Input input{path, unmarked(read_level_file(path))};
    return naming(input, [&] {
        if (input.bytes.empty()) throw Failure("it is empty");
        if (format == Format::tiled) return import_map(input.bytes, folder, options);
        return import_model(
            format == Format::obj ? read_obj(std::move(input.bytes)) : read_gltf(input.bytes, folder),
            arguments, grid);
    });
}

}  // namespace throng::cli

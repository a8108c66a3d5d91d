#include "import/level.hpp"

#include <nlohmann/json.hpp>

namespace throng::cli {
namespace {

constexpr size_t line_width = 110;

std::string text_of(double number) {
    const int64_t thousandths = std::llround(std::abs(number) * 1000);
    std::string text =
        std::to_string(thousandths / 1000) + "." + std::to_string(1000 + thousandths % 1000).substr(1);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
    return number < 0 && thousandths != 0 ? "-" + text : text;
}

std::string text_of(uint32_t row) { return std::to_string(row); }
std::string text_of(Spot spot) { return "[" + text_of(spot.x) + ", " + text_of(spot.y) + "]"; }

template <class Item>
std::string text_of(std::span<const Item> items) {
    std::string text = "[";
    for (const Item& item : items) text += (text.size() > 1 ? ", " : "") + text_of(item);
    return text + "]";
}

std::string text_of(Point point) { return text_of<double>(std::array{point.x, point.y, point.z}); }

std::string text_of(const Box& box) {
    return R"({"min": )" + text_of(box.min) + R"(, "max": )" + text_of(box.max) + "}";
}

std::string shape_text(const Wall& wall, double height) {
    const Point foot(wall.points[0].x, 0, wall.points[0].y);
    if (wall.shape == Wall::Shape::box)
        return R"("box": )" + text_of(Box{foot, {wall.points[1].x, height, wall.points[1].y}});
    if (wall.shape == Wall::Shape::cylinder) {
        return R"("cylinder": {"position": )" + text_of(foot) + R"(, "radius": )" + text_of(wall.radius) +
               R"(, "height": )" + text_of(height) + "}";
    }
    return R"("prism": {"points": )" + text_of<Spot>(wall.points) + R"(, "bottom": 0, "top": )" +
           text_of(height) + "}";
}

std::string text_of(const Wall& wall, double height) {
    const std::string name =
        nlohmann::json(wall.name).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    return "{" + (wall.name.empty() ? "" : R"("name": )" + name + ", ") + shape_text(wall, height) + "}";
}

// As many items on a line as fit in `width`.
template <class Item>
void add_list(std::string& text, const std::string& indent, const std::string& key, size_t count,
              size_t width, const Item& item_at) {
    text += indent + '"' + key + "\": [";
    size_t line_start = 0;
    for (size_t row = 0; row < count; ++row) {
        const std::string item = item_at(row) + (row + 1 < count ? "," : "");
        if (row == 0 || text.size() - line_start + item.size() > width) {
            line_start = text.size();
            text += "\n " + indent;
        }
        text += ' ' + item;
    }
    text += "\n" + indent + "]";
}

void add_polygons(std::string& text, const Polygons& polygons, const std::string& key) {
    const std::string indent(6, ' ');
    add_list(text, indent, "vertices", polygons.vertices.size(), line_width,
             [&](size_t row) { return text_of(polygons.vertices[row]); });
    text += ",\n";
    add_list(text, indent, key, polygons.size(), line_width,
             [&](size_t row) { return text_of(polygons[row]); });
    text += "\n    }";
}

}  // namespace

std::string position_text(Point point) { return text_of(point); }

std::string scenario_text(const Level& level) {
    std::string text =
        "{\n  \"behaviour\": 2,\n  \"bounds\": " + text_of(level.bounds) + ",\n  \"terrain\": {\n";
    if (level.floors.size() > 0) {
        text += "    \"mesh\": {\n      \"inset\": " + text_of(level.inset) + ",\n";
        add_polygons(text, level.floors, "polygons");
    } else {
        add_list(text, "    ", "obstacles", level.walls.size(), 0,
                 [&](size_t row) { return text_of(level.walls[row], level.wall_height); });
    }
    if (level.solids.size() > 0) {
        text += ",\n    \"solids\": {\n";
        add_polygons(text, level.solids, "triangles");
    }
    text += "\n  }\n}\n";
    return text;
}

}  // namespace throng::cli

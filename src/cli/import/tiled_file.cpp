#include "import/tiled_file.hpp"

#include <pugixml.hpp>
#include <set>
#include <sstream>

#include "import/level_files.hpp"
#include "import/limits.hpp"

namespace throng::cli {
namespace {

Json number_in(const std::string& text, const std::string& what) {
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    if (text.empty() || *end != '\0' || !std::isfinite(number))
        throw Failure(what + " is \"" + printable(text.substr(0, 40)) + "\"; expected a number");
    return number;
}

bool is_numeric(const std::string& key) {
    static const std::set<std::string> keys{"firstgid",  "gid",     "height",   "id",
                                            "offsetx",   "offsety", "rotation", "tileheight",
                                            "tilewidth", "width",   "x",        "y"};
    return keys.contains(key);
}

// Of the keys that are read, so that an error can say where it is. As in XML, a number may be in quotes.
void check_types(Json& object, const std::string& path) {
    static const std::set<std::string> texts{"compression", "encoding", "name",     "objectalignment",
                                             "orientation", "source",   "template", "type"};
    static const std::set<std::string> parts{"chunks",   "layers", "object",  "objects", "polygon",
                                             "polyline", "tiles",  "tileset", "tilesets"};
    if (!object.is_object()) return;
    for (const auto& member : object.items()) {
        const std::string& key = member.key();
        Json& value = member.value();
        if (is_numeric(key) && !value.is_number())
            value = number_in(value.is_string() ? value.get<std::string>() : excerpt(value), path + key);
        if (texts.contains(key) && !value.is_string())
            throw Failure(path + key + " is " + excerpt(value) + "; expected a text");
        if (!parts.contains(key)) continue;
        check_types(value, path + key + ".");
        for (size_t row = 0; value.is_array() && row < value.size(); ++row)
            check_types(value[row], path + key + "[" + std::to_string(row) + "].");
    }
}

Json attributes_of(pugi::xml_node element) {
    Json object = Json::object();
    for (const pugi::xml_attribute attribute : element.attributes()) {
        const std::string key = attribute.name();
        object[key] = is_numeric(key) ? number_in(attribute.value(), key + " of <" + element.name() + ">")
                                      : Json(attribute.value());
    }
    return object;
}

// "0,0 16,8"
Json points_of(pugi::xml_node element) {
    Json points = Json::array();
    std::istringstream pairs(element.attribute("points").value());
    for (std::string pair; pairs >> pair;) {
        const size_t comma = std::min(pair.find(','), pair.size() - 1);
        points.push_back({{"x", number_in(pair.substr(0, comma), "a point's x")},
                          {"y", number_in(pair.substr(comma + 1), "a point's y")}});
    }
    return points;
}

// Text, or with no encoding a list.
Json tiles_of(pugi::xml_node holder, pugi::xml_node data) {
    if (data.attribute("encoding")) return holder.text().get();
    Json tiles = Json::array();
    for (const pugi::xml_node tile : holder.children("tile"))
        tiles.push_back(attributes_of(tile).value("gid", 0.0));
    return tiles;
}

void add_data(Json& layer, pugi::xml_node data) {
    layer.update(attributes_of(data));
    if (!data.child("chunk")) layer["data"] = tiles_of(data, data);
    for (const pugi::xml_node chunk : data.children("chunk")) {
        layer["chunks"].push_back(attributes_of(chunk));
        layer["chunks"].back()["data"] = tiles_of(chunk, data);
    }
}

Json converted(pugi::xml_node element, int64_t depth) {
    check_limit(depth, most_nesting, "levels of nesting");
    Json object = attributes_of(element);
    if (object.contains("infinite")) object["infinite"] = element.attribute("infinite").as_bool();
    for (const pugi::xml_node child : element.children()) {
        const std::string name = child.name();
        if (name == "layer" || name == "objectgroup" || name == "group") {
            object["layers"].push_back(converted(child, depth + 1));
            object["layers"].back()["type"] = name == "layer" ? "tilelayer" : name;
        } else if (name == "tileset" || name == "tile" || name == "object") {
            object[name + "s"].push_back(converted(child, depth + 1));
        } else if (name == "properties") {
            for (const pugi::xml_node property : child.children("property")) {
                object[name].push_back(
                    {{"name", property.attribute("name").value()},
                     {"value", property.attribute("value").as_string(property.text().get())}});
            }
        } else if (name == "polygon" || name == "polyline") {
            object[name] = points_of(child);
        } else if (name == "ellipse" || name == "point" || name == "text") {
            object[name] = true;
        } else if (name == "data") {
            add_data(object, child);
        }
    }
    return object;
}

Json parse_xml(const std::string& text) {
    pugi::xml_document document;
    if (const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size()); !result) {
        const auto line =
            1 + std::count(text.begin(), text.begin() + std::min(result.offset, std::ssize(text)), '\n');
        throw Failure("line " + std::to_string(line) +
                      ": it is not valid XML: " + lower_case(result.description()));
    }
    Json root = converted(document.document_element(), 0);
    // A template has one of each, where a map has lists.
    if (document.child("template")) {
        for (const std::string key : {"object", "tileset"}) {
            if (root.contains(key + "s")) root[key] = root[key + "s"][0];
        }
    }
    return root;
}

bool is_set(const Json& value) {
    return !(value.is_null() || value == false || value == 0 || value == "" || value == "0" ||
             value == "false");
}

}  // namespace

Json parse_tiled(const std::string& text) {
    if (text.find('<') < text.find('{')) return parse_xml(text);
    Json root = parse_json(text);
    check_types(root, "");
    return root;
}

Json read_tiled(const std::filesystem::path& path) {
    const std::string text = unmarked(read_named_file(path));
    try {
        return parse_tiled(text);
    } catch (const Failure& fault) {
        throw Failure(path.string() + ": " + fault.what());
    }
}

const Json& list_in(const Json& object, const char* key) {
    static const Json none = Json::array();
    return object.contains(key) ? object[key] : none;
}

Json over_template(const Json& object, Json model) {
    Json properties = list_in(object, "properties");
    for (const Json& property : list_in(model, "properties")) properties.push_back(property);
    model.update(object);
    model["properties"] = std::move(properties);
    return model;
}

bool has_property(const Json& owner, const std::string& name) {
    const Json& properties = list_in(owner, "properties");
    // Before Tiled 1.2, JSON had them by name.
    if (properties.is_object()) return properties.contains(name) && is_set(properties[name]);
    const auto first = std::find_if(properties.begin(), properties.end(),
                                    [&](const Json& property) { return property.value("name", "") == name; });
    return first != properties.end() && is_set(first->value("value", Json()));
}

}  // namespace throng::cli

#include "text/mistake.hpp"

#include "text/spelling.hpp"

namespace throng {
namespace {

// Leaves in `trail` the values from `json` down to the one with this serial.
bool follow(const Json& json, uint32_t serial, std::vector<const Json*>& trail) {
    trail.push_back(&json);
    if (json.serial == serial) return true;
    for (const Json& item : json.items) {
        if (follow(item, serial, trail)) return true;
    }
    trail.pop_back();
    return false;
}

}  // namespace

void extend_path(std::string& path, bool in_list, size_t index, std::string_view key) {
    if (in_list) {
        path += '[' + std::to_string(index) + ']';
    } else {
        path.append(path.empty() ? "" : ".").append(listed({&key, 1}));
    }
}

std::string explained(const Json& document, const Mistake& mistake) {
    std::vector<const Json*> trail;
    if (mistake.serial == 0 || !follow(document, mistake.serial, trail) || trail.size() == 1) {
        return mistake.what();
    }
    std::string path;
    std::string within;
    for (size_t i = 1; i < trail.size(); ++i) {
        const Json& parent = *trail[i - 1];
        extend_path(path, parent.is(Json::Type::list), static_cast<size_t>(trail[i] - parent.items.data()),
                    trail[i]->key);
        const Json& name = (*trail[i])["name"];
        if (parent.is(Json::Type::list) && !name.text.empty()) within = ", in " + in_quotes(name.text);
    }
    const uint32_t line = trail.back()->line;
    const std::string origin = line != 0 ? "line " + std::to_string(line) : "as overridden";
    return path + " (" + origin + within + "): " + mistake.what();
}

}  // namespace throng

#include "json.hpp"

#include "wording.hpp"

namespace throng::cli {

std::string json_text(std::string_view text) {
    std::string json = "\"";
    for (const char letter : text) {
        if (const auto code = static_cast<unsigned char>(letter); code < 0x20) {
            json += "\\u" + hex(code).substr(12);
            continue;
        }
        if (letter == '"' || letter == '\\') json += '\\';
        json += letter;
    }
    return json + '"';
}

std::string json_list(const std::vector<std::string>& values) {
    std::string json;
    for (const std::string& value : values) json += (json.empty() ? "" : ",") + value;
    return "[" + json + "]";
}

std::string json_object(const std::vector<std::pair<std::string_view, std::string>>& members) {
    std::string json;
    for (const auto& [key, value] : members) json += (json.empty() ? "" : ",") + json_text(key) + ":" + value;
    return "{" + json + "}";
}

}  // namespace throng::cli

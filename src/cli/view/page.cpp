#include "view/page.hpp"

#include <cstdint>
#include <map>
#include <set>

namespace throng::cli {
namespace {

#include "viewer_files.inc"

std::string_view source(std::string_view name) {
    std::map<std::string_view, std::string_view> files;
    for (const EmbeddedFile& file : embedded_files) files.emplace(file.path, file.text);
    return files.at(name);
}

// Appends a module without its imports, after those that it imports. They come to share one scope, so
// their top-level names must differ, and an import must be of the form `import { a, b } from "./c.js";`.
void append_module(std::string_view name, std::set<std::string_view>& done, std::string& script) {
    if (!done.insert(name).second) return;
    std::string_view rest = source(name);
    std::string own;
    for (size_t start = rest.find("\nimport "); start != std::string_view::npos;
         start = rest.find("\nimport ")) {
        const size_t from = rest.find("\"./", start) + 3;
        const size_t end = rest.find("\";", from);
        append_module(rest.substr(from, end - from), done, script);
        own += rest.substr(0, start);
        rest.remove_prefix(end + 2);
    }
    script.append(own).append(rest).append("\n");
}

// With no "<", no name can close its element or open a comment.
std::string inert(std::string_view json) {
    std::string text;
    for (const char letter : json) {
        if (letter == '<') {
            text += "\\u003c";
        } else {
            text += letter;
        }
    }
    return text;
}

std::string base64(std::string_view bytes) {
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    uint32_t bits = 0;
    uint32_t count = 0;
    for (const char byte : bytes) {
        bits = bits << 8U | static_cast<unsigned char>(byte);
        for (count += 8; count >= 6; count -= 6) text += alphabet[(bits >> (count - 6)) & 63U];
    }
    if (count != 0) text += alphabet[(bits << (6 - count)) & 63U];
    return text.append((4 - text.size() % 4) % 4, '=');
}

}  // namespace

std::string page_html(std::string_view scene_json, std::string_view shapes, std::string_view land,
                      std::string_view totals, std::string_view tracks) {
    std::string script;
    std::set<std::string_view> done;
    append_module("main.js", done, script);

    // In the order of the template, which alone is searched: what is put in is never read again.
    std::string_view rest = source("page.html");
    std::string page;
    const auto replace = [&](std::string_view mark, const std::string& text) {
        const size_t at = rest.find(mark);
        page.append(rest.substr(0, at)).append(text);
        rest.remove_prefix(at + mark.size());
    };
    for (const std::string name : {"page.css", "panels.css", "inspector.css", "stage.css", "narrow.css"}) {
        replace(R"(<link rel="stylesheet" href=")" + name + R"(" />)",
                "<style>\n" + std::string(source(name)) + "</style>");
    }
    replace("SCENE_JSON", inert(scene_json));
    replace("SHAPES_BASE64", base64(shapes));
    replace("LAND_BASE64", base64(land));
    replace("TOTALS_BASE64", base64(totals));
    replace("TRACKS_BASE64", base64(tracks));
    replace(R"(<script type="module" src="main.js">)", "<script type=\"module\">\n" + script);
    return page.append(rest);
}

}  // namespace throng::cli

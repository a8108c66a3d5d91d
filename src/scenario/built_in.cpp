#include "scenario/built_in.hpp"

#include <string>

#include "base/error.hpp"
#include "text/spelling.hpp"

namespace throng {
namespace {

#include "built_in_data.inc"

// Empty for a file of another folder.
std::string_view name_in(std::string_view folder, const EmbeddedFile& file) {
    if (!file.path.starts_with(folder)) return {};
    return file.path.substr(folder.size(), file.path.rfind('.') - folder.size());
}

std::vector<std::string_view> names_in(std::string_view folder) {
    std::vector<std::string_view> names;
    for (const EmbeddedFile& file : embedded_files) {
        if (!name_in(folder, file).empty()) names.push_back(name_in(folder, file));
    }
    return names;
}

std::string_view text_of(std::string_view what, std::string_view folder, std::string_view name) {
    for (const EmbeddedFile& file : embedded_files) {
        if (!name.empty() && same_word(name_in(folder, file), name)) return file.text;
    }
    throw Error(Fault::not_found, unknown_word(what, name, names_in(folder)));
}

}  // namespace

std::string_view built_in_tables() { return text_of("file", "", "tables"); }

std::string_view built_in_changes(int32_t behaviour) {
    return text_of("behaviour", "behaviours/", std::to_string(behaviour));
}

std::vector<std::string_view> built_in_scenario_names() { return names_in("scenarios/"); }
std::vector<std::string_view> built_in_map_names() { return names_in("maps/"); }

std::string_view built_in_scenario(std::string_view name) {
    return text_of("built-in scenario", "scenarios/", name);
}
std::string_view built_in_map(std::string_view name) { return text_of("map", "maps/", name); }

std::string_view built_in_self_test(std::string_view name) {
    return text_of("self-test", "self_tests/", name);
}

}  // namespace throng

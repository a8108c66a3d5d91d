#include "input.hpp"

#include <algorithm>
#include <filesystem>
#include <sstream>

#include "paths.hpp"
#include "terminal.hpp"
#include "wording.hpp"

namespace throng::cli {
namespace {

bool could_be_built_in(const std::string& name) {
    std::error_code ignored;
    return name != "-" && name.find_first_of("./\\") == std::string::npos &&
           !std::filesystem::is_regular_file(path_of(name), ignored);
}

// A model or a map, which would otherwise be refused as bad JSON.
void refuse_level_file(const std::string& name) {
    const std::string extension = lower_case(path_of(name).extension().string());
    for (const std::string_view known : {".obj", ".gltf", ".glb", ".tmx", ".tmj"}) {
        if (extension == known)
            throw Failure(name + " is not a scenario; `throng import " + name +
                          " -o level.json` makes one of it");
    }
}

// The library refuses more, and says so.
constexpr size_t most_included_files = 256;

throng_range append_to(std::string& text, std::string_view more) {
    const throng_range range{static_cast<uint32_t>(text.size()), static_cast<uint32_t>(more.size())};
    text += more;
    return range;
}

class IncludeReader {
public:
    explicit IncludeReader(Input& scenario)
        : includes_(scenario.includes), folder_(path_of(scenario.name).parent_path()) {}

    void read_those_of(const std::string& bytes, const std::string& includer) {
        std::istringstream lines(get_text(throng_scenario_get_includes, bytes.data(), bytes.size(),
                                          includer.data(), includer.size()));
        for (std::string name; std::getline(lines, name) && !has_enough();) {
            if (std::find(names_.begin(), names_.end(), name) == names_.end()) read(name, includer);
        }
    }

private:
    [[nodiscard]] bool has_enough() const {
        return names_.size() >= most_included_files || includes_.text.size() > 2 * most_scenario_bytes;
    }

    void read(const std::string& name, const std::string& includer) {
        // "-" is no name for standard input here.
        const std::string path = (folder_ / path_of(name == "-" ? "./-" : name)).string();
        std::string bytes;
        try {
            refuse_level_file(path);
            bytes = read_file(path, most_scenario_bytes);
        } catch (const Failure& cause) {
            throw Failure((includer.empty() ? "" : includer + ": ") + "include: " + cause.what());
        }
        names_.push_back(name);
        includes_.paths.push_back(path);
        const throng_range name_range = append_to(includes_.text, name);
        includes_.files.push_back({name_range, append_to(includes_.text, bytes)});
        read_those_of(bytes, name);
    }

    Includes& includes_;
    std::filesystem::path folder_;
    std::vector<std::string> names_;
};

}  // namespace

Input read_input(const std::string& name, uint64_t most_bytes) {
    if (could_be_built_in(name)) {
        try {
            return {name, get_text(throng_scenario_get_json, name.data(), name.size())};
        } catch (const Failure& unknown) {
            std::error_code ignored;
            if (!std::filesystem::exists(path_of(name), ignored))
                throw Failure("there is no file " + name + ", and " + unknown.what());
        }
    }
    refuse_level_file(name);
    return {name == "-" ? "standard input" : name, read_file(name, most_bytes)};
}

void read_includes(Input& scenario) {
    naming(scenario, [&scenario] { IncludeReader(scenario).read_those_of(scenario.bytes, ""); });
}

void spare_includes(const Input& input, const std::vector<Output>& outputs) {
    for (const std::string& path : input.includes.paths) check_outputs(path, outputs);
}

Owned<throng_rules> load_rules(const Input& input, const std::vector<std::string>& overrides) {
    std::string lines;
    for (std::string line : overrides) {
        std::replace(line.begin(), line.end(), '\n', ' ');
        lines += line + '\n';
    }
    return naming(input, [&] {
        const Includes& included = input.includes;
        return create<throng_rules>(throng_rules_create_with_includes, input.bytes.data(), input.bytes.size(),
                                    lines.data(), lines.size(), included.files.data(), included.files.size(),
                                    included.text.data(), included.text.size());
    });
}

void hint_at_behaviour(const throng_rules* rules) {
    if (get<throng_rules_info>(throng_rules_get_info, rules).behaviour != 1) return;
    note(
        R"(this scenario runs behaviour 1; add "behaviour": 2 to it for the newest, which has meshes, blocks and links)");
}

}  // namespace throng::cli

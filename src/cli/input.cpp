#include "input.hpp"

#include <algorithm>
#include <filesystem>

#include "files.hpp"

namespace throng::cli {
namespace {

bool could_be_built_in(const std::string& name) {
    std::error_code ignored;
    return name != "-" && name.find_first_of("./\\") == std::string::npos &&
           !std::filesystem::is_regular_file(name, ignored);
}

}  // namespace

Input read_input(const std::string& name, uint64_t most_bytes) {
    if (could_be_built_in(name)) {
        try {
            return {name, get_text(throng_scenario_get_json, name.data(), name.size())};
        } catch (const Failure& unknown) {
            std::error_code ignored;
            if (!std::filesystem::exists(name, ignored))
                throw Failure("there is no file " + name + ", and " + unknown.what());
        }
    }
    return {name == "-" ? "standard input" : name, read_file(name, most_bytes)};
}

Owned<throng_rules> load_rules(const Input& input, const std::vector<std::string>& overrides) {
    std::string lines;
    for (std::string line : overrides) {
        std::replace(line.begin(), line.end(), '\n', ' ');
        lines += line + '\n';
    }
    return naming(input, [&] {
        return create<throng_rules>(throng_rules_create, input.bytes.data(), input.bytes.size(), lines.data(),
                                    lines.size());
    });
}

}  // namespace throng::cli

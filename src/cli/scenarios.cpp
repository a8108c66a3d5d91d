// throng scenarios: the built-in scenarios, to run or to start from.
#include "api.hpp"
#include "files.hpp"
#include "subcommand.hpp"

namespace throng::cli {
namespace {

int scenarios(const Arguments& arguments) {
    const std::string name = arguments.text("--show");
    print(name.empty() ? get_text(throng_scenario_get_names)
                       : get_text(throng_scenario_get_json, name.data(), name.size()));
    return success;
}

}  // namespace

Subcommand scenarios_command() {
    return {"scenarios",
            "List the built-in scenarios",
            {{"--show", "NAME", "Print one as it was written"}},
            scenarios};
}

}  // namespace throng::cli

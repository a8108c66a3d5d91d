// throng schema: the keys of a scenario, for editors or for people.
#include "api.hpp"
#include "files.hpp"
#include "subcommand.hpp"

namespace throng::cli {
namespace {

int schema(const Arguments& arguments) {
    const std::string text =
        get_text(arguments.has("--markdown") ? throng_scenario_get_reference : throng_scenario_get_schema);
    print(text.ends_with('\n') ? text : text + '\n');
    return success;
}

}  // namespace

Subcommand schema_command() {
    return {"schema",
            "Print the JSON Schema of a scenario",
            {{"--markdown", "", "Print the reference of every key instead"}},
            schema};
}

}  // namespace throng::cli

// throng import: a scenario from a 3D model or a Tiled map.
#include "files.hpp"
#include "import/conversion.hpp"
#include "input.hpp"
#include "terminal.hpp"
#include "whole_file.hpp"

namespace throng::cli {
namespace {

constexpr std::string_view output_option = "-o,--output";

int import_level(const Arguments& arguments) {
    const std::string path = arguments.text("FILE");
    const std::string output = arguments.text(output_option);
    if (output.empty()) throw Failure("-o is needed, with the scenario to write, or - for standard output");
    check_outputs(path, {{"-o", output}});
    check_whole_file(output);

    const Imported imported = import_file(path, arguments);
    if (!imported.advice.empty()) note(imported.advice);
    const Input level{path + ": its level would not load", scenario_text(imported.level)};
    load_rules(level, {});
    write_whole_file(output, level.bytes);
    if (output != "-") print(imported.report + "Wrote " + output + "\n");
    return success;
}

}  // namespace

Subcommand import_command() {
    return {"import",
            "Make a level from a 3D model or a Tiled map",
            {{"FILE", "", "A model (.obj, .gltf, .glb) or a Tiled map (.tmx, .tmj, .json)"},
             {output_option, "LEVEL", "The scenario to write, or - for standard output"},
             {"--scale", "N", "Multiply every length first: 0.01 for centimetres"},
             {"--radius", "N", "Model: the radius of the body that walks (default 0.4)"},
             {"--height", "N", "Model: its height (default 1.8)"},
             {"--step", "N", "Model: the highest step that it takes (default 0.5)"},
             {"--slope", "DEGREES", "Model: the steepest slope that it walks (default 45)"},
             {"--cell", "N", "Model: the finest detail to bake (default: a quarter of the radius)"},
             {"--z-up", "", "Model: its z is up"},
             {"--flip", "", "Model: turn every face over"},
             {"--navmesh", "", "Model: it is baked already, for --radius"},
             {"--layer", "NAME", "Map: this layer's tiles and objects are walls; may be repeated", true},
             {"--property", "NAME", "Map: tiles and objects with this property are walls; may be repeated",
              true}},
            import_level};
}

}  // namespace throng::cli

// An input is files for `throng import`, each with its name on its first line. The first is the one to
// import, and has the options after its name. A file called BIN makes it a GLB file, with the lengths worked
// out. They are kept in memory, so whatever path an input names, the disk is not read.
#include <map>

#include "fuzz/checks.hpp"
#include "fuzz/import/seeds.hpp"
#include "import/conversion.hpp"
#include "import/level_files.hpp"
#include "import/limits.hpp"
#include "import/source.hpp"

namespace {

std::map<std::string, std::string>& files_in_memory() {
    static std::map<std::string, std::string> files;
    return files;
}

}  // namespace

namespace throng::cli {

std::string read_level_file(const std::string& path) { return read_named_file(path); }

std::string read_named_file(const std::filesystem::path& path) {
    if (!is_there(path)) throw Failure("there is no such file");
    return files_in_memory().at(path.lexically_normal().string());
}

bool is_there(const std::filesystem::path& path) {
    return files_in_memory().contains(path.lexically_normal().string());
}

}  // namespace throng::cli

namespace fuzz {
namespace {

namespace cli = throng::cli;

// A large model takes minutes to bake, by right.
constexpr double most_cells_across = 400;
constexpr size_t most_baked_triangles = 2000;

std::string glb_of(std::string json, const std::string& bytes) {
    const auto word = [](size_t number) {
        return std::string{static_cast<char>(number), static_cast<char>(number >> 8U), 0, 0};
    };
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const std::string chunks = word(json.size()) + "JSON" + json + word(bytes.size()) + "BIN" + '\0' + bytes;
    return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

// Returns the first line.
std::string keep_files(std::string_view input) {
    std::map<std::string, std::string>& files = files_in_memory();
    files.clear();
    std::string command;
    for (const std::string& part : split(input)) {
        const size_t end = std::min(part.find('\n'), part.size());
        const std::string line = part.substr(0, end);
        if (files.empty()) command = line;
        files.emplace(files.empty() ? line.substr(0, line.find(' ')) : line,
                      part.substr(std::min(end + 1, part.size())));
    }
    std::string& first = files[command.substr(0, command.find(' '))];
    if (files.contains("BIN")) first = glb_of(first, files["BIN"]);
    return command;
}

cli::Arguments options_in(const std::string& command) {
    cli::Arguments arguments;
    for (const std::string_view name : {"--scale", "--radius", "--height", "--step", "--slope", "--cell",
                                        "--z-up", "--flip", "--navmesh", "--layer", "--property"}) {
        const size_t start = command.find(name);
        if (start == std::string::npos) continue;
        const std::string word = command.substr(start, command.find(' ', start) - start);
        arguments.add(name, {word.substr(word.find('=') + 1)});
    }
    return arguments;
}

bool is_slow_to_bake(const std::string& name, const cli::Arguments& arguments) {
    const std::string extension = cli::lower_case(std::filesystem::path(name).extension().string());
    const bool is_obj = extension == ".obj";
    if (arguments.has("--navmesh") || !(is_obj || extension.starts_with(".gl"))) return false;
    const std::string bytes = cli::unmarked(cli::read_level_file(name));
    const cli::Model model = is_obj ? cli::read_obj(bytes) : cli::read_gltf(bytes, "");
    const cli::Point size = model.bounds().size() * arguments.number("--scale", 0, 1000).value_or(1);
    const double cell =
        arguments.number("--cell", 0, 100).value_or(arguments.has("--radius") ? 1.0 / 64 : 0.1);
    const double across = std::max({size.x, arguments.has("--z-up") ? size.y : size.z});
    // One that is out of all bounds is refused at once.
    return model.triangles.size() > most_baked_triangles ||
           (across > most_cells_across * cell && across < 2 * cli::farthest);
}

bool run_import(std::string_view input) {
    const std::string command = keep_files(input);
    const std::string name = command.substr(0, command.find(' '));
    std::string scenario;
    try {
        const cli::Arguments arguments = options_in(command);
        if (is_slow_to_bake(name, arguments)) return false;
        scenario = cli::scenario_text(cli::import_file(name, arguments).level);
    } catch (const cli::Failure&) {
        return false;
    }
    throng_rules* rules = nullptr;
    throng_error error{};
    const throng_status status =
        throng_rules_create(scenario.data(), scenario.size(), nullptr, 0, &rules, &error);
    throng_rules_destroy(rules);
    // It is the library that judges the name and the outline of a map's object, and the program passes that
    // on.
    require(check_status(status, error) || std::string_view(error.message).starts_with("terrain.obstacles["),
            error.message);
    return status == THRONG_OK;
}

// Replaces a number, or drops or repeats the stretch between two brackets, lines or commas of one sort.
void mutate_text(std::string& input, Dice& dice) {
    const size_t from = dice.below(input.size() + 1);
    if (dice.one_in(4)) {
        const char mark = dice.one_of({'<', '\n', ',', '{', ' '});
        const size_t start = input.find(mark, from);
        if (start == std::string::npos) return mutate_bytes(input, dice);
        const std::string stretch = input.substr(start, input.find(mark, start + 1) - start);
        input.replace(start, stretch.size(), dice.one_in(2) ? "" : stretch + stretch);
        return;
    }
    const size_t start = input.find_first_of("-0123456789", from);
    if (start == std::string::npos) return mutate_bytes(input, dice);
    const size_t length = input.find_first_not_of("-0123456789.e", start) - start;
    const std::string extreme = dice.one_of({"0",
                                             "-1",
                                             "0.001",
                                             "1e-9",
                                             "1e-320",
                                             "255",
                                             "8192",
                                             "65536",
                                             "-65536",
                                             "1048576",
                                             "2147483647",
                                             "4294967295",
                                             "18446744073709551615",
                                             "1e300",
                                             "-1e308",
                                             "null",
                                             "[]",
                                             "{}",
                                             "\"\"",
                                             "true"});
    input.replace(
        start, length,
        dice.one_in(2) ? extreme : std::to_string(dice.below(17)) + dice.one_of({"", "", ".5", ".004"}));
}

}  // namespace

const Target import_target{"import", run_import, import_seeds, mutate_text};

}  // namespace fuzz

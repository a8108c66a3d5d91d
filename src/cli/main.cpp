// Parses the command line, runs a subcommand, and turns whatever goes wrong into a message and a status.
#include <CLI/CLI.hpp>
#include <csignal>
#include <cstdio>

#include "api.hpp"
#include "files.hpp"
#include "subcommand.hpp"
#include "terminal.hpp"

namespace throng::cli {
namespace {

std::string version_text() {
    const auto version = get<throng_version>(throng_version_get);
    return "throng " + std::to_string(version.major) + "." + std::to_string(version.minor) + "." +
           std::to_string(version.patch) + " (ABI " + std::to_string(version.abi) + ", file format " +
           std::to_string(version.file_format) + ", behaviour " + std::to_string(version.behaviour) + ")";
}

void declare(CLI::App& parser, const Option& option) {
    const std::string name(option.name);
    const bool is_argument = name.front() != '-';
    if (!is_argument && option.value.empty()) {
        parser.add_flag(name)->description(std::string(option.help))->disable_flag_override();
        return;
    }
    CLI::Option* declared = parser.add_option(name)->description(std::string(option.help));
    declared->type_name(std::string(option.value))->required(is_argument);
    if (option.repeats) declared->take_all();
}

// The parser keeps options in the order that they were declared, after its own --help.
Arguments arguments_of(const CLI::App& parser, const Subcommand& subcommand) {
    Arguments arguments;
    const std::vector<const CLI::Option*> parsed = parser.get_options();
    auto given = parsed.end() - static_cast<ptrdiff_t>(subcommand.options.size());
    for (const Option& option : subcommand.options) {
        const std::vector<std::string>& values = (*given++)->results();
        if (values.size() > 1 && !option.repeats)
            throw Failure(std::string(option.name) + " is given more than once");
        if (!values.empty()) arguments.add(option.name, values);
    }
    return arguments;
}

// The parser would list a misspelt option's value first, as if that were the mistake.
std::string misuse_of(const CLI::App& branch, const CLI::ParseError& mistake) {
    for (const std::string& word : branch.remaining()) {
        if (!word.starts_with('-') || word == "-" || word == "--") continue;
        std::string known;
        for (const CLI::Option* option : branch.get_options()) {
            if (option->nonpositional()) known += (known.empty() ? "" : ", ") + option->get_name();
        }
        return "unknown option \"" + word + "\"; expected one of: " + known;
    }
    return mistake.what();
}

std::string usage_error(const CLI::App& parser, const std::vector<Subcommand>& known,
                        const CLI::ParseError& mistake) {
    if (const auto chosen = parser.get_subcommands(); !chosen.empty()) {
        const CLI::App& branch = *chosen.front();
        return misuse_of(branch, mistake) + "\nSee: throng " + branch.get_name() + " --help";
    }
    const std::vector<std::string> rest = parser.remaining();
    std::string message = rest.empty() ? "a command is needed" : "unknown command \"" + rest.front() + "\"";
    for (const Subcommand& subcommand : known) {
        message += &subcommand == known.data() ? "; expected one of: " : ", ";
        message += subcommand.name;
    }
    return message + "\nSee: throng --help";
}

// Last first, as the parser takes them. `throng help run` is `throng run --help`.
std::vector<std::string> words_of(int argc, char** argv) {
    std::vector<std::string> words;
    for (int i = argc - 1; i > 0; --i) words.emplace_back(argv[i]);
    if (!words.empty() && words.back() == "help") {
        words.pop_back();
        words.emplace(words.begin(), "--help");
    }
    return words;
}

int dispatch(int argc, char** argv) {
    const std::vector<Subcommand> known = subcommands();
    CLI::App parser("Deterministic minions, towers, wolves and flocks.", "throng");
    parser.set_version_flag("--version", version_text(), "Print the versions and exit");
    parser.require_subcommand(1);
    for (const Subcommand& subcommand : known) {
        CLI::App* branch = parser.add_subcommand(std::string(subcommand.name), std::string(subcommand.help));
        for (const Option& option : subcommand.options) declare(*branch, option);
    }
    try {
        parser.parse(words_of(argc, argv));
    } catch (const CLI::Success& request) {
        std::ostringstream answer;
        parser.exit(request, answer, answer);
        print(answer.str());
        return success;
    } catch (const CLI::ParseError& mistake) {
        throw Failure(usage_error(parser, known, mistake));
    }
    const CLI::App& branch = *parser.get_subcommands().front();
    const auto chosen = std::find_if(known.begin(), known.end(), [&](const Subcommand& subcommand) {
        return subcommand.name == branch.get_name();
    });
    return chosen->run(arguments_of(branch, *chosen));
}

int complain(const char* message, int status) {
    std::fprintf(stderr, "throng: %s\n", message);
    return status;
}

}  // namespace
}  // namespace throng::cli

int main(int argc, char** argv) {
    using namespace throng::cli;
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);  // a limit on file size is then reported as a full disk is
#endif
    prepare_standard_streams();
    try {
        return dispatch(argc, argv);
    } catch (const Failure& failure) {
        return complain(failure.what(),
                        failure.status == THRONG_ERROR_MISMATCH ? found_difference : bad_input);
    } catch (const std::bad_alloc&) {
        return complain("out of memory", bad_input);
    } catch (const std::exception& other) {
        return complain(other.what(), bad_input);
    }
}

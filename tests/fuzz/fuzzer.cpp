// libFuzzer's entries. `--target=NAME` chooses what is fuzzed, `--seeds=FOLDER` writes its seeds there,
// `--keep=FILE` saves each world before its tick, and `--seconds=N` ends the run. All times are the
// processor's, so a busy machine changes no verdict.
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "fuzz/checks.hpp"
#include "fuzz/targets.hpp"
#include "support/files.hpp"

namespace {

// For one tick, or any other call. The sanitizers and the validator make each about 30 times slower.
constexpr uint32_t most_seconds_in_call = 30;
constexpr uint32_t seconds_for_input = 3;

constexpr std::array targets{&fuzz::json_target,      &fuzz::snbt_target,  &fuzz::snapshot_target,
                             &fuzz::recording_target, &fuzz::calls_target, &fuzz::game_target,
                             &fuzz::level_target,     &fuzz::import_target};

struct Run {
    const fuzz::Target* target = nullptr;
    uint32_t seconds_left = 0;  // 0 is no limit
    uint32_t calls_seen = 0;
    uint32_t seconds_in_call = 0;
    uint32_t seconds_in_input = 0;
};

Run& run() {
    static Run only;
    return only;
}

// libFuzzer passes over an argument that starts with two dashes.
std::string option(int count, char** arguments, const std::string& name) {
    for (int index = 1; index < count; ++index) {
        const std::string_view argument = arguments[index];
        if (argument.starts_with(name)) return std::string(argument.substr(name.size()));
    }
    return "";
}

// libFuzzer takes SIGUSR1 as a request to finish, and on an abort it prints the stack and keeps the input.
void count_second(int /*signal*/) {
    Run& now = run();
    if (now.seconds_left != 0 && --now.seconds_left == 0) raise(SIGUSR1);
    // Only while it searches: an input that is run again is run whole.
    if (now.seconds_left != 0 && ++now.seconds_in_input >= seconds_for_input) fuzz::is_hurried() = true;
    const uint32_t calls = fuzz::calls_done();
    now.seconds_in_call = calls == now.calls_seen ? now.seconds_in_call + 1 : 0;
    now.calls_seen = calls;
    if (now.seconds_in_call < most_seconds_in_call) return;
    constexpr std::string_view message = "broken: a tick or a call ends in time\n";
    static_cast<void>(write(STDERR_FILENO, message.data(), message.size()));
    std::abort();
}

}  // namespace

extern "C" {

size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t capacity);

int LLVMFuzzerInitialize(int* count, char*** arguments) {
    const std::string name = option(*count, *arguments, "--target=");
    std::string names;
    for (const fuzz::Target* target : targets) {
        if (target->name == name) run().target = target;
        names.append(" ").append(target->name);
    }
    if (run().target == nullptr) {
        std::fprintf(stderr, "throng_fuzz: --target= must be one of:%s\n", names.c_str());
        std::exit(2);
    }
    const std::string folder = option(*count, *arguments, "--seeds=");
    int number = 0;
    for (const std::string& seed : run().target->seeds()) {
        if (!folder.empty()) test::write_file(folder + "/seed-" + std::to_string(++number), seed);
    }
    fuzz::kept_world_path() = option(*count, *arguments, "--keep=");
    run().seconds_left = std::stoi("0" + option(*count, *arguments, "--seconds="));
    std::signal(SIGPROF, count_second);
    const itimerval every_second{{1, 0}, {1, 0}};
    setitimer(ITIMER_PROF, &every_second, nullptr);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    ++fuzz::calls_done();
    run().seconds_in_input = 0;
    fuzz::is_hurried() = false;
    run().target->run({reinterpret_cast<const char*>(data), size});
    return 0;
}

// Half of the changes are libFuzzer's own, which use the dictionary.
size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t capacity, unsigned seed) {
    fuzz::Dice dice(seed);
    if (dice.one_in(2)) return LLVMFuzzerMutate(data, size, capacity);
    std::string input(reinterpret_cast<const char*>(data), size);
    run().target->mutate(input, dice);
    if (input.size() > capacity) return LLVMFuzzerMutate(data, size, capacity);
    std::copy(input.begin(), input.end(), data);
    return input.size();
}
}

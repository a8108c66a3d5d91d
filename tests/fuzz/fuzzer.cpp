// libFuzzer's entries. `--target=NAME` chooses what is fuzzed, and `--seeds=FOLDER` writes its seeds there.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "fuzz/targets.hpp"
#include "support/files.hpp"

namespace {

const fuzz::Target*& chosen() {
    static const fuzz::Target* target = nullptr;
    return target;
}

// libFuzzer passes over an argument that starts with two dashes.
std::string option(int count, char** arguments, const std::string& name) {
    for (int index = 1; index < count; ++index) {
        const std::string_view argument = arguments[index];
        if (argument.starts_with(name)) return std::string(argument.substr(name.size()));
    }
    return "";
}

}  // namespace

extern "C" {

size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t capacity);

int LLVMFuzzerInitialize(int* count, char*** arguments) {
    const std::string name = option(*count, *arguments, "--target=");
    for (const fuzz::Target* target : fuzz::targets) {
        if (target->name == name) chosen() = target;
    }
    if (chosen() == nullptr) {
        std::fprintf(stderr,
                     "throng_fuzz: --target= must be json, snbt, snapshot, recording, calls or game\n");
        std::exit(2);
    }
    const std::string folder = option(*count, *arguments, "--seeds=");
    int number = 0;
    for (const std::string& seed : chosen()->seeds()) {
        if (!folder.empty()) test::write_file(folder + "/seed-" + std::to_string(++number), seed);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    chosen()->run({reinterpret_cast<const char*>(data), size});
    return 0;
}

// Half of the changes are libFuzzer's own, which use the dictionary.
size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t capacity, unsigned seed) {
    fuzz::Dice dice(seed);
    if (dice.one_in(2)) return LLVMFuzzerMutate(data, size, capacity);
    std::string input(reinterpret_cast<const char*>(data), size);
    chosen()->mutate(input, dice);
    if (input.size() > capacity) return LLVMFuzzerMutate(data, size, capacity);
    std::copy(input.begin(), input.end(), data);
    return input.size();
}
}

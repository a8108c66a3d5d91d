#include "record/causes.hpp"

#include <algorithm>

#include "record/recording.hpp"
#include "scenario/commands.hpp"
#include "scenario/differences.hpp"

namespace throng {
namespace {

constexpr size_t most_keys = 5;

void blame_keys(uint32_t cause, const std::string& title, const std::vector<KeyDifference>& keys,
                Diff& diff) {
    if (keys.empty()) return;
    std::string note = title;
    for (const KeyDifference& key : std::span(keys).first(std::min(keys.size(), most_keys))) {
        note += "\n  " + key.path + " is " + key.a + " in A and " + key.b + " in B";
    }
    if (keys.size() > most_keys) note += "\n  and " + std::to_string(keys.size() - most_keys) + " more";
    diff.blame(cause, note);
}

// As JSON. Who gave a command, and a tag that stays on no unit, cannot show in the state.
void describe(const Rules& rules, HostCommands given, std::vector<std::string>& lines) {
    for (Command command : given.commands) {
        command.issuer = 0;
        if (command.verb != Verb::spawn) command.tag = 0;
        lines.push_back(command_json(rules, command, *given.heap));
    }
}

std::vector<std::string> describe(Tick tick, const Rules& rules, HostCommands host) {
    std::vector<std::string> lines;
    describe(rules, {commands_of_tick(rules.commands, tick), &rules.heap}, lines);
    describe(rules, host, lines);
    return lines;
}

}  // namespace

void blame_rules(const Rules& a, const Rules& b, Diff& diff) {
    if (&a == &b) return;
    const RuleDifferences differences = differences_between(a, b);
    blame_keys(cause::tables, "They have different tables:", differences.tables, diff);
    blame_keys(cause::scenario, "They have different scenarios:", differences.setting, diff);
}

void blame_seed(const World& a, const World& b, Diff& diff) {
    if (a.seed == b.seed) return;
    diff.blame(cause::seed, "They have different seeds: " + std::to_string(a.seed) + " in A and " +
                                std::to_string(b.seed) + " in B.");
}

void blame_commands(Tick tick, const Rules& a, HostCommands host_a, const Rules& b, HostCommands host_b,
                    Diff& diff) {
    std::vector<std::string> of_a = describe(tick, a, host_a);
    std::vector<std::string> of_b = describe(tick, b, host_b);
    // With their common end gone too, a command that only one has stands against nothing.
    while (!of_a.empty() && !of_b.empty() && of_a.back() == of_b.back()) {
        of_a.pop_back();
        of_b.pop_back();
    }
    if (of_a.empty() && of_b.empty()) return;
    const auto [in_a, in_b] = std::mismatch(of_a.begin(), of_a.end(), of_b.begin(), of_b.end());
    diff.blame(cause::command, "They have a different command at tick " + std::to_string(tick) +
                                   ":\n  A: " + (in_a == of_a.end() ? "none" : *in_a) +
                                   "\n  B: " + (in_b == of_b.end() ? "none" : *in_b));
}

void blame_scenario_commands(Tick last, const Rules& a, const Rules& b, Diff& diff) {
    if (&a == &b) return;
    std::vector<Tick> ticks;
    for (const Command& command : a.commands) ticks.push_back(command.tick);
    for (const Command& command : b.commands) ticks.push_back(command.tick);
    std::sort(ticks.begin(), ticks.end());
    ticks.erase(std::unique(ticks.begin(), ticks.end()), ticks.end());
    for (const Tick tick : ticks) {
        if (tick > last || (diff.causes & cause::command) != 0) return;
        blame_commands(tick, a, {}, b, {}, diff);
    }
}

}  // namespace throng

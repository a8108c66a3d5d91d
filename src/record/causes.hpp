// Why two worlds differ: the inputs that were not the same.
#pragma once

#include "record/diff.hpp"

namespace throng {

// Names the keys of the tables, and of the rest of the scenario, that differ.
void blame_rules(const Rules& a, const Rules& b, Diff& diff);
void blame_seed(const World& a, const World& b, Diff& diff);

// Commands with their heap.
struct HostCommands {
    std::span<const Command> commands;
    const Heap* heap = nullptr;
};

// Names the first command that differs on one tick: the scenario's, and then the host's that are given.
void blame_commands(Tick tick, const Rules& a, HostCommands host_a, const Rules& b, HostCommands host_b,
                    Diff& diff);
// The same for the scenarios' own, on the first tick up to `last` on which any differ.
void blame_scenario_commands(Tick last, const Rules& a, const Rules& b, Diff& diff);

}  // namespace throng

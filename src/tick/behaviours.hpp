// The one place where a tick asks which behaviour it runs.
#pragma once

#include "tick/host_queries.hpp"
#include "tick/simulation.hpp"
#include "world/body_rules.hpp"
#include "world/terrain_rules.hpp"

namespace throng {

// The parts of a tick in which behaviours differ.
struct Behaviour {
    const TerrainRules& (*terrain_rules)();
    const BodyRules& (*body_rules)();
    const HostQueries& (*host_queries)();

    // motion/path_requests.hpp says what these mean.
    void (*prepare_paths)(Simulation& sim);
    void (*reset_routing)(Simulation& sim);
    void (*find_paths)(Simulation& sim);
    void (*add_needs_of_paths)(const Simulation& sim, Needs& needs);
    void (*hand_out_paths)(Simulation& sim);
    void (*commit_ways)(World& world);

    // A tick's commands, and what building does to units.
    void (*add_needs_of_building)(const World& world, const DueCommands& due, Needs& needs);
    void (*make_room_for_building)(Simulation& sim, const Needs& needs);
    void (*apply_in_order)(Simulation& sim, const DueCommands& due);
    // For a unit that has changed team, and so may have other rows for its effects.
    void (*fit_effects_to_team)(Unit unit);

    // Bodies are felt before all decide, which leaves the grids built, and are moved afterwards.
    void (*make_room_for_bodies)(Simulation& sim, const Needs& needs);
    void (*feel_bodies)(Simulation& sim);
    void (*move_bodies)(Simulation& sim);

    // Who decides what, and what they remember of the blows that have landed.
    void (*make_room_for_minds)(Simulation& sim, const Needs& needs);
    void (*decide)(Simulation& sim);
    void (*remember_blows)(Simulation& sim);
};

const Behaviour& behaviour_of(const World& world);

}  // namespace throng

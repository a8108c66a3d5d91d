#include "tick/building.hpp"

#include "goals/routines.hpp"
#include "lanes/open_lanes.hpp"
#include "level/surroundings.hpp"
#include "motion/births.hpp"
#include "motion/clearing.hpp"
#include "motion/rerouting.hpp"
#include "motion/sleep.hpp"
#include "motion/stance.hpp"
#include "tick/spawning.hpp"
#include "world/level_changes.hpp"
#include "world/posts.hpp"

namespace throng {
namespace {

bool would_obstacle_block(Simulation& sim, const Command& command, const Heap& heap) {
    if (command.verb != Verb::add_obstacle || !command.keep_open || command.stops == Stops::sight)
        return false;
    bool is_up = false;
    const auto put_up = [&] {
        is_up = change_level(sim, command, heap, [](const Alteration& /*on trial*/) {}) == Refusal::none;
    };
    return would_block_a_lane(sim, sim.routing.navigator, put_up, [&] {
        if (is_up) take_back_obstacle(sim);
    });
}

void note_changes_of_towers(Simulation& sim) {
    const auto note = [&](const std::optional<Post>& post, Alteration::Cause cause) {
        if (!post) return;
        const Volume volume = volume_of(*post);
        const Rect cover = cover_of(volume);
        sim.alterations.add({{lifted(cover.min, volume.min.y), lifted(cover.max, volume.max.y)}, cause});
    };
    for (TowerRow& row : sim.derived.tower_rows) {
        if (row.post == row.reviewed) continue;
        note(row.reviewed, Alteration::Cause::barrier_removed);
        note(row.post, Alteration::Cause::barrier_added);
        row.reviewed = row.post;
    }
}

// Those that stop only sight count too, since the long search's watch cannot tell them from others.
void note_obstacles_in_air(Simulation& sim, uint64_t since) {
    const ChangeLog& log = sim.terrain.log();
    if (!log.reaches_back_to(since)) return note_change_to_air(sim, sim.routing.air, flat(sim.rules->bounds));
    for (; since != log.revision(); ++since)
        note_change_to_air(sim, sim.routing.air, log.cover_after(since, sim.rules->terrain));
}

// On a bare plain nothing keeps these up.
void forget_ways(World& world) {
    for_each_unit(world, [](Unit unit) {
        if (!unit.way().bends.empty()) end_routine(unit);
        drop_way(unit);
        unit.links().requests_path = false;
        unit.motion().stalled = 0;
        unit.motion().walled_in = false;
    });
    world.path_requests.clear();
    world.long_search = {};
}

}  // namespace

void add_needs_of_searches(const World& world, const DueCommands& due, Needs& needs) {
    bool may_have_terrain = needs.may_have_terrain(world);
    due.for_each([&](const Command& command, const Heap& /*heap*/) {
        const bool spawns = command.verb == Verb::spawn;
        may_have_terrain |= spawns && command.birth.kind == Kind::tower;
        needs.searches |= (command.keep_open && world.rules->map) ||
                          (spawns && may_have_terrain && reaches_round_corners(command.birth.spread));
    });
}

void make_room_to_settle(Simulation& sim, const Needs& needs) {
    sim.alterations.make_room(needs.alterations + 2 * most_tower_rows(sim, needs));
}

Refusal build(Simulation& sim, const Command& command, const Heap& heap) {
    if (would_obstacle_block(sim, command, heap)) return Refusal::would_block;
    const bool had_terrain = sim.has_terrain();
    const uint64_t revision = sim.terrain.log().revision();
    const Refusal refusal = change_level(sim, command, heap, [&](const Alteration& alteration) {
        sim.alterations.add(alteration);
        if (alteration.cause == Alteration::Cause::land)
            note_change_to_air(sim, sim.routing.air, cover_of(alteration));
    });
    note_obstacles_in_air(sim, revision);
    // What has gone may have stopped only sight, and so have altered nothing.
    if (had_terrain && !sim.has_terrain() && sim.alterations.empty())
        sim.alterations.add({{}, Alteration::Cause::barrier_removed});
    return refusal;
}

bool would_spawn_block(Simulation& sim, const Command& spawn, const Heap& heap, UnitView owner) {
    const Birth& birth = spawn.birth;
    if (!spawn.keep_open || birth.kind != Kind::tower) return false;
    Stats stats = sim.rules->type(birth.type, owner ? owner.team() : birth.team).stats;
    for (const StatValue& set : heap.view(spawn.stats)) write_stat(stats, set.stat, set.value);
    const Walker body = walker_of(stats, stats.radius);
    const Vec3 centre = spawn.has_position ? spawn.position : (owner ? owner.position() : Vec3(0));

    // They stand where they would be born, with the tags that they would have.
    Array<Post> posts(sim.host.memory);
    const auto first_tag = static_cast<uint32_t>(sim.derived.tower_rows.size());
    const auto put_up = [&] {
        for (uint32_t made = 0; made < birth.count; ++made) {
            const Id id = sim.next_id + made;
            const Scatter scatter = scatter_for(sim, id, centre, birth.spread);
            posts.push_back(
                {birthplace_on_foot(sim, id, Kind::tower, body, scatter), body.radius, body.height});
            sim.derived.towers.insert(posts.back(), first_tag + made);
            derive_has_terrain(sim);
        }
    };
    return would_block_a_lane(sim, sim.routing.navigator, put_up, [&] {
        for (uint32_t made = 0; made < birth.count; ++made)
            sim.derived.towers.erase(posts[made], first_tag + made);
        derive_has_terrain(sim);
    });
}

void settle(Simulation& sim) {
    Alterations& alterations = sim.alterations;
    if (can_lack_land(sim) && alterations.has_closings()) review_sleep_under(alterations, sim);
    if (update_posts(sim)) note_changes_of_towers(sim);
    if (alterations.empty()) return;
    if (sim.has_terrain()) {
        for_each_unit(sim, [&](Unit unit) {
            if (!unit.is_alive() || (unit.is_asleep() && lacks_land(unit))) return;
            if (unit.motion().walled_in) review_walling_in(unit);
            if (alterations.has_closings()) put_out_of(alterations, unit);
            if (unit.is_asleep()) return;  // it asks for a new path when it wakes
            review_path(unit, alterations);
            review_routine(unit, alterations);
        });
    } else {
        forget_ways(sim);
    }
    alterations.clear();
}

void notice_bare_plain(World& world) {
    if (!world.has_terrain()) return;
    derive_has_terrain(world);
    if (!world.has_terrain()) forget_ways(world);
}

}  // namespace throng

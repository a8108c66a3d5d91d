#include "tick/partings.hpp"

#include <bitset>
#include <utility>

#include "combat/stats.hpp"
#include "combat/targets.hpp"
#include "flocks/elections.hpp"
#include "lanes/minions.hpp"
#include "motion/fighting.hpp"
#include "wolves/care.hpp"
#include "wolves/temper.hpp"
#include "world/caches.hpp"

namespace throng {
namespace {

// Tells at a glance that most ids are not among the departed.
class Departed {
public:
    explicit Departed(World& world) : world_(world) {
        for (const Slot slot : world.caches.departed) {
            world.units[slot].group = 0;
            maybe_[world.units[slot].id % maybe_.size()] = true;
        }
    }

    [[nodiscard]] Unit* find(Id id) const {
        if (id == 0 || !maybe_[id % maybe_.size()]) return nullptr;
        Unit* unit = find_any(world_, id);
        return unit != nullptr && unit->abdicated ? unit : nullptr;
    }
    [[nodiscard]] bool has_died(Id id) const {
        const Unit* unit = find(id);
        return unit != nullptr && !is_alive(*unit);
    }

private:
    World& world_;
    std::bitset<4096> maybe_;
};

// Any other summon keeps its team, and fends for itself.
void lose_owner(World& world, Unit& unit) {
    if (unit.kind == Kind::wolf) return orphan(world, unit);
    unit.owner = 0;
    refresh_stats(world, unit);
}

void change_team(World& world, Unit& unit, Team team) {
    unit.team = team;
    if (team == Team::none) unit.lane = unit.waypoint = 0;
    if (unit.kind == Kind::minion) join_lane(world, unit);
    stand_down(unit);
    refresh_stats(world, unit);
}

}  // namespace

// Each chain of owners is walked once: `group` marks the units whose team is settled.
void pass_on_teams(World& world) {
    if (!std::exchange(world.caches.teams_changed, false)) return;
    for (Unit& unit : world.units) unit.group = unit.gone || unit.owner == 0 ? 1 : 0;
    for (Unit& start : world.units) {
        const Unit* settled = &start;
        while (settled->group == 0) settled = find_any(world, settled->owner);
        for (Unit* unit = &start; unit != settled; unit = find_any(world, unit->owner)) {
            unit->group = 1;
            if (unit->team != settled->team) change_team(world, *unit, settled->team);
        }
    }
}

void part_ways(World& world) {
    if (world.caches.departed.empty()) return;
    const Departed departed(world);
    for (Unit& unit : world.units) {
        if (unit.gone) continue;
        if (departed.has_died(unit.target)) drop_target(unit);
        if (const Unit* owner = departed.find(unit.owner); owner != nullptr && owner->gone)
            lose_owner(world, unit);
        if (Unit* leader = departed.find(unit.leader)) pass_on_lead(world, unit, *leader);
    }
    pass_on_provocations(world);
    std::erase_if(world.projectiles,
                  [&](const Projectile& shot) { return departed.has_died(shot.blow.victim); });
    for (const Slot slot : world.caches.departed) world.units[slot].abdicated = false;
    world.caches.departed.clear();
}

}  // namespace throng

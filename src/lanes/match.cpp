#include "lanes/match.hpp"

#include <algorithm>

#include "combat/stats.hpp"
#include "motion/placing.hpp"
#include "rules/limits.hpp"
#include "world/population.hpp"
#include "world/relations.hpp"

namespace throng {
namespace {

// Nobody once it has fallen or been removed.
UnitView standing(const World& world, size_t row) { return find_living(world, static_cast<Id>(row + 1)); }

// A map's tower shelters, and is sheltered, only while it stands and is on its first team.
bool is_held(const World& world, size_t row) {
    const UnitView tower = standing(world, row);
    return tower && tower.team() == world.rules->map->towers[row].team;
}

// Calls visit(tower, sheltered) for each of the map's towers that stands.
void for_each_standing_tower(const World& world, const auto& visit) {
    if (!world.rules->map) return;
    const std::vector<MapTower>& towers = world.rules->map->towers;
    for (size_t row = 0; row < towers.size(); ++row) {
        const UnitView tower = standing(world, row);
        if (!tower) continue;
        const std::vector<uint32_t>& guards = towers[row].guards;
        const auto holds = [&](uint32_t guard) { return is_held(world, guard); };
        visit(tower,
              !guards.empty() && is_held(world, row) && std::all_of(guards.begin(), guards.end(), holds));
    }
}

// The teams whose crystals stand, in order.
class Survivors {
public:
    explicit Survivors(const World& world) : world_(world) {
        for (size_t team = 1; team < world.rules->teams.size(); ++team) {
            if (world.rules->map->holdings[team].crystal != 0 && !is_out(world, team_at(team)))
                teams_[count_++] = team_at(team);
        }
    }

    [[nodiscard]] std::span<const Team> teams() const { return {teams_.data(), count_}; }
    [[nodiscard]] bool are_all_allies_of(Team team) const {
        return std::all_of(teams_.data(), teams_.data() + count_, [&](Team survivor) {
            return relation_between(world_, team, survivor) == Relation::ally;
        });
    }

private:
    const World& world_;
    std::array<Team, limits::teams> teams_{};
    size_t count_ = 0;
};

// The survivors win once they are all allies, and have beaten somebody who is not. So a truce ends no match.
Winner winner_by_crystals(const World& world) {
    const std::vector<MapTower>& towers = world.rules->map->towers;
    if (towers.empty() || towers.back().lane != 0) return Winner::none;  // any crystals come last
    const Survivors survivors(world);
    if (survivors.teams().empty()) return Winner::draw;
    for (const Team team : survivors.teams()) {
        if (!survivors.are_all_allies_of(team)) return Winner::none;
    }
    for (size_t team = 1; team < world.rules->teams.size(); ++team) {
        if (is_out(world, team_at(team)) && !survivors.are_all_allies_of(team_at(team)))
            return winner_of(survivors.teams().front());
    }
    return Winner::none;
}

}  // namespace

void raise_towers(World& world) {
    if (!world.rules->map) return;
    for (const MapTower& row : world.rules->map->towers) {
        const Unit tower = add_unit(world, row.type, row.team, row.name);
        tower.mind().lane = row.lane;
        refresh_stats(tower);
        tower.combat().hp = tower.stats().hp;
        give_birthplace(tower, {row.position});
        emit(tower, {.type = EventType::spawn});
    }
    shelter_towers(world);
}

void shelter_towers(World& world) {
    for_each_standing_tower(world, [&](UnitView seen, bool sheltered) {
        if (seen.status().sheltered == sheltered) return;
        const Unit tower(world, seen.slot());
        tower.status().sheltered = sheltered;
        derive_stats(tower);  // its shelter changes nothing that it does, so its routine goes on
    });
}

void expose_tower_behind(Unit fallen) {
    if (!is_map_tower(fallen)) return;
    const Unit behind = find_living(fallen.world(), fallen.rules().map->towers[fallen.id() - 1].shelters + 1);
    if (!behind || !behind.status().sheltered) return;
    behind.status().sheltered = false;
    refresh_stats(behind);
}

bool are_towers_sheltered_rightly(const World& world) {
    bool right = true;
    for_each_standing_tower(
        world, [&](UnitView tower, bool sheltered) { right &= tower.status().sheltered == sheltered; });
    return right;
}

bool is_map_tower(UnitView unit) { return unit.rules().map && unit.id() <= unit.rules().map->towers.size(); }

bool is_crystal(UnitView unit) {
    return is_map_tower(unit) && unit.rules().map->towers[unit.id() - 1].lane == 0;
}

bool is_out(const World& world, Team team) {
    const Id crystal = world.rules->map ? world.rules->map->holding(team).crystal : 0;
    return crystal != 0 && !find_living(world, crystal);
}

bool has_won(const World& world, Team team) {
    const Team first = team_of(world.winner);
    if (first == Team::none || relation_between(world, team, first) != Relation::ally) return false;
    if (!world.rules->map) return true;
    // A winner that was declared may have enemies left.
    const Survivors survivors(world);
    return survivors.are_all_allies_of(team) || !survivors.are_all_allies_of(first);
}

void declare_winner(World& world, Team team) {
    const Team first = team_of(world.winner);
    if (world.winner == Winner::none && team != Team::none) {
        world.winner = winner_of(team);
    } else if (relation_between(world, team, first) != Relation::ally) {
        world.winner = Winner::draw;
    }
}

void judge_match(World& world, bool may_be_won) {
    const Rules& rules = *world.rules;
    if (may_be_won && rules.map && world.winner == Winner::none) world.winner = winner_by_crystals(world);
    const Tick limit = rules.time_limit == 0 ? limits::tick : rules.time_limit;
    if (world.winner == Winner::none && world.tick >= limit) world.winner = Winner::draw;
    if (world.winner == Winner::none) return;
    world.events.push(
        {.type = EventType::match_end, .detail = static_cast<uint16_t>(world.winner), .tick = world.tick});
}

}  // namespace throng

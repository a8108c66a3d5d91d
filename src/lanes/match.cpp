#include "lanes/match.hpp"

#include "combat/stats.hpp"
#include "motion/movement.hpp"
#include "rules/limits.hpp"
#include "world/roster.hpp"

namespace throng {
namespace {

// Null once it has fallen or been removed.
Unit* standing(World& world, size_t row) { return find_living(world, static_cast<Id>(row + 1)); }

void set_sheltered(World& world, Unit* tower, bool sheltered) {
    if (tower == nullptr || tower->sheltered == sheltered) return;
    tower->sheltered = sheltered;
    refresh_stats(world, *tower);
}

void shelter_towers_of(World& world, Team team) {
    enum class Last : uint8_t { none, stands, fell };
    std::array<Last, limits::rows + 1> last_on_lane{};
    const Map& map = *world.rules->map;
    for (size_t row = 0; row < map.towers.size(); ++row) {
        const MapTower& tower = map.towers[row];
        if (tower.team != team || tower.lane == 0) continue;
        set_sheltered(world, standing(world, row), last_on_lane[tower.lane] == Last::stands);
        last_on_lane[tower.lane] = standing(world, row) != nullptr ? Last::stands : Last::fell;
    }
    // The last tower on a lane is its base tower.
    bool guarded = false;
    bool breached = false;
    for (size_t lane = 1; lane <= map.lanes.size(); ++lane) {
        guarded |= last_on_lane[lane] == Last::stands;
        breached |= last_on_lane[lane] == Last::fell;
    }
    for (size_t row = 0; row < map.towers.size(); ++row) {
        const MapTower& tower = map.towers[row];
        if (tower.team == team && tower.lane == 0)
            set_sheltered(world, standing(world, row), guarded && !breached);
    }
}

Winner winner_by_crystals(World& world) {
    std::array<bool, team_count> lost{};
    const std::vector<MapTower>& towers = world.rules->map->towers;
    for (size_t row = 0; row < towers.size(); ++row) {
        if (towers[row].lane == 0 && standing(world, row) == nullptr) lost[index_of(towers[row].team)] = true;
    }
    if (lost[index_of(Team::blue)]) return lost[index_of(Team::red)] ? Winner::draw : Winner::red;
    return lost[index_of(Team::red)] ? Winner::blue : Winner::none;
}

}  // namespace

void raise_towers(World& world) {
    if (!world.rules->map) return;
    for (const MapTower& row : world.rules->map->towers) {
        Unit& tower = add_unit(world, row.type, row.team, row.name);
        tower.lane = row.lane;
        refresh_stats(world, tower);
        tower.hp = stats_of(world, tower).hp;
        set_down(world, tower, row.position);
        emit(world, tower, {.type = EventType::spawn});
    }
    shelter_towers(world);
}

void shelter_towers(World& world) {
    if (!world.rules->map) return;
    shelter_towers_of(world, Team::blue);
    shelter_towers_of(world, Team::red);
}

bool is_map_tower(const World& world, const Unit& unit) {
    return world.rules->map && unit.id <= world.rules->map->towers.size();
}

bool is_crystal(const World& world, const Unit& unit) {
    return is_map_tower(world, unit) && world.rules->map->towers[unit.id - 1].lane == 0;
}

void judge_match(World& world, bool tower_fell) {
    const Rules& rules = *world.rules;
    if (tower_fell && rules.map) world.winner = winner_by_crystals(world);
    const Tick limit = rules.time_limit == 0 ? limits::tick : rules.time_limit;
    if (world.winner == Winner::none && world.tick >= limit) world.winner = Winner::draw;
    if (world.winner == Winner::none) return;
    world.events.push(
        {.type = EventType::match_end, .detail = static_cast<uint16_t>(world.winner), .tick = world.tick});
}

}  // namespace throng

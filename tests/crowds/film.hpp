// Watching a crowd tick by tick.
#pragma once

#include <algorithm>
#include <map>

#include "levels/scenes.hpp"

namespace test {

using Bodies = std::vector<throng_unit>;

inline Bodies bodies_of(const Sim& sim) {
    return get_list<throng_unit>(throng_world_get_units, sim.world(), 0U);
}

// As a share of the two radii; negative if they are apart.
inline double overlap_of(const throng_unit& a, const throng_unit& b) {
    return 1 - std::hypot(a.position.x - b.position.x, a.position.z - b.position.z) / (a.radius + b.radius);
}

inline double speed_of(const throng_unit& unit) { return std::hypot(unit.velocity.x, unit.velocity.z); }

// The worst of all the frames that it has been shown.
struct Film {
    void show(Bodies bodies) {
        std::sort(bodies.begin(), bodies.end(),
                  [](const auto& a, const auto& b) { return a.position.z < b.position.z; });
        const throng_unit* const end = bodies.data() + bodies.size();
        for (const throng_unit* unit = bodies.data(); unit != end; ++unit) {
            note_turn(*unit);
            for (const throng_unit* other = unit + 1;
                 other != end && other->position.z < unit->position.z + 2; ++other) {
                if (std::abs(other->position.x - unit->position.x) > 2) continue;
                double& worst = unit->team == other->team ? overlap : enemy_overlap;
                worst = std::max(worst, overlap_of(*unit, *other));
            }
        }
    }

    // Turns of over 90 degrees between steps that are fast enough to see, for each unit that has moved.
    [[nodiscard]] double reversals() const {
        return turns / static_cast<double>(std::max<size_t>(last.size(), 1));
    }

    void note_turn(const throng_unit& unit) {
        if (speed_of(unit) < 0.45) return;
        throng_vec3& before = last[unit.id];
        if (before.x * unit.velocity.x + before.z * unit.velocity.z < 0) ++turns;
        before = unit.velocity;
    }

    double overlap = 0;  // within a team
    double enemy_overlap = 0;
    double turns = 0;
    std::map<throng_id, throng_vec3> last;
};

inline Film film_of(Sim& sim, double seconds) {
    Film film;
    sim.run(seconds, [&] { film.show(bodies_of(sim)); });
    return film;
}

namespace scenes {

// A wall from x0 to x1, with a gap that wide at z = 0.
inline std::string gap(double x0, double x1, double width) {
    return wall(x0, width / 2, x1, 60) + wall(x0, -60, x1, -width / 2);
}

// They hurt nobody, and nothing kills them.
inline std::string harmless(std::string_view name, std::string_view team, Point position,
                            std::string_view stats = "") {
    return unit(name, "hero", position,
                fill(R"("team": "$1", "stats": {$2 "damage": 0, "hp": 1e6},)", team, stats));
}

inline std::string band(std::string_view name, std::string_view team, Point middle, int count, double side,
                        std::string_view stats = "") {
    return unit(name, "minion", middle,
                fill(R"("team": "$1", "count": $2, "spread": [$3, 0, $3], "stats": {$4 "hp": 1e6},)", team,
                     count, side, stats));
}

inline void hold(Sim& sim, std::string_view name) {
    sim.command(fill(R"({"do": "hold", "unit": "$1"})", name));
}

}  // namespace scenes
}  // namespace test

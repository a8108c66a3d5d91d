// What the checks on a loaded state share.
#pragma once

#include <algorithm>
#include <string>

#include "record/reader.hpp"
#include "rules/limits.hpp"
#include "text/spelling.hpp"
#include "world/unit.hpp"

namespace throng::checks {

// These leave room above what a world can reach, and stay far below what could overflow.
inline constexpr Tick last_deadline = 4 * limits::tick;
inline constexpr auto most_health = static_cast<Milli>(limits::health * 1000);
inline constexpr float farthest = 2 * limits::distance;
inline constexpr float fastest = 2 * limits::speed;

// The checks on one unit, or on the world, which name it when they fail.
class Checks {
public:
    explicit Checks(const World& checked, Id unit = 0) : world(checked), rules(*checked.rules), unit_(unit) {}

    void require(bool holds, const char* field, const char* why = "is out of range") const {
        if (!holds) fail_as_damaged(complaint(field, why));
    }
    // For a range that the file's own rules and state set, such as that of a handle.
    template <class T>
    void between(T value, std::type_identity_t<T> low, std::type_identity_t<T> high,
                 const char* field) const {
        require(low <= value && value <= high, field);
    }
    // For a range that a later release may widen. None would widen it to 0 or across it.
    template <class T>
    void limited(T value, std::type_identity_t<T> low, std::type_identity_t<T> high,
                 const char* field) const {
        if (low <= value && value <= high) return;
        require(value > T{0} ? high > T{0} : value != T{0} && low < T{0}, field);
        fail_as_newer(complaint(field, "is past its limit"));
    }
    // Runs a check that commands have too, and which a later release may relax.
    template <class Check>
    void as_for_commands(const char* field, const Check& check) const {
        try {
            check();
        } catch (const Error& error) {
            fail_as_newer(complaint(field, std::string("has what no command could give: ") + error.what()));
        }
    }
    template <class Vector>
    void within(Vector value, float most, const char* field) const {
        for (int axis = 0; axis < Vector::length(); ++axis) limited(value[axis], -most, most, field);
    }
    void direction(Vec3 value, const char* field) const {
        for (const float part : {value.x, value.y, value.z}) between(part, -2, 2, field);
        between(length_squared(value), 0.9F, 1.1F, field);
    }
    void deadline(Tick tick, const char* field) const { limited(tick, 0, last_deadline, field); }
    // None, or a unit that may be gone.
    void past_id(Id id, const char* field) const {
        require(id < world.next_id, field, "is a unit that never was");
    }
    void team(Team value, const char* field) const {
        require(index_of(value) < rules.teams.size(), field, "is a team that the rules do not have");
    }
    // Strictly, by `key`.
    template <class Items, class Key>
    void rising(const Items& items, Key key, const char* field) const {
        const auto falls = [&](const auto& a, const auto& b) { return !(a.*key < b.*key); };
        require(std::adjacent_find(items.begin(), items.end(), falls) == items.end(), field,
                "is out of order");
    }

    const World& world;
    const Rules& rules;

private:
    [[nodiscard]] std::string complaint(const char* field, const std::string& why) const {
        const std::string subject = unit_ == 0 ? "the world" : "unit " + std::to_string(unit_);
        return "in " + subject + ", " + in_quotes(field) + " " + why;
    }

    Id unit_;
};

// Before the directory of ids is made.
inline UnitView unit_with(const World& world, Id id) {
    const Array<Identity>& units = world.units.identity;
    const auto found =
        std::partition_point(units.begin(), units.end(), [&](const Identity& unit) { return unit.id < id; });
    if (found == units.end() || found->id != id) return {};
    return {world, static_cast<Slot>(found - units.begin())};
}

void check_goal_and_plan(const Checks& check, UnitView unit);
void check_routine(const Checks& check, UnitView unit);
void check_grudges(const Checks& check);
void check_counters_and_cooldowns(const Checks& check, UnitView unit);
// The rest of a game's own rules: before the units are read, and after.
void check_play(const Checks& check);
void check_casters(const Checks& check);

}  // namespace throng::checks

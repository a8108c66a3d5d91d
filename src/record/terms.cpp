#include "record/terms.hpp"

#include <algorithm>
#include <array>

#include "text/decimal.hpp"

namespace throng {
namespace {

constexpr auto handle_fields =
    std::to_array<std::string_view>({"type", "on_hit", "lane", "effect", "stat", "counter", "ability"});
constexpr std::array<std::string_view, 3> health_fields{"hp", "shield", "amount"};
constexpr auto unit_fields = std::to_array<std::string_view>(
    {"target", "owner", "leader", "source", "payee", "victim", "hero", "circle", "foe", "wolf",
     "last_attacker", "first_parent", "second_parent", "left_alone", "holder", "other", "unit", "reached"});

bool is_among(std::string_view field, Words fields) {
    return std::find(fields.begin(), fields.end(), field) != fields.end();
}

std::string name_of_handle(const Rules& rules, std::string_view field, uint16_t handle) {
    if (handle == 0) return "none";
    if (field == "type" || field == "on_hit") return printable(rules.type(handle).name);
    if (field == "effect") return printable(rules.effect(handle).name);
    if (field == "counter") return printable(rules.counter(handle).name);
    if (field == "ability") return printable(rules.ability(handle).name);
    if (field == "lane" && rules.map) return printable(rules.map->lanes[handle - 1].name);
    return std::string(stat_name(handle));
}

std::string name_of_unit(const World& world, Id id) {
    if (id == 0) return "none";
    const UnitView unit = find_unit(world, id);
    return unit ? subject_of(unit) : "unit " + std::to_string(id);
}

Term scaled(int64_t value, int64_t parts) {
    const double number = static_cast<double>(value) / static_cast<double>(parts);
    return {value % parts == 0 ? std::to_string(value / parts) : decimal_text(number), number};
}

}  // namespace

std::string subject_of(UnitView unit) {
    const std::string_view kind = name_of(unit.kind());
    const std::string numbered = std::string(kind) + " " + std::to_string(unit.id());
    if (!unit.name().empty()) return printable(unit.name()) + " (" + numbered + ")";
    const std::string& type = unit.type().name;
    return type == kind ? numbered : printable(type) + " " + numbered;
}

bool is_handle(std::string_view field) { return is_among(field, handle_fields); }

Term term_of_whole(const World& world, std::string_view field, int64_t value) {
    const auto number = static_cast<double>(value);
    if (is_handle(field)) return {name_of_handle(*world.rules, field, static_cast<uint16_t>(value)), number};
    if (is_among(field, unit_fields)) return {name_of_unit(world, static_cast<Id>(value)), number};
    if (is_among(field, health_fields)) return scaled(value, 1000);
    return scaled(value, field == "ready_at" ? parts_per_tick : 1);
}

Term term_of_real(float value) { return {term_of_real(value == 0 ? value : widened(value)).text, value}; }

// The hash tells -0 from 0, so a diff must too.
Term term_of_real(double value) {
    return {value == 0 && bits_of(value) != 0 ? "-0" : decimal_text(value), value};
}

}  // namespace throng

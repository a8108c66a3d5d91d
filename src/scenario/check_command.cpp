// The one judge of whether a command is well formed, whichever way it came.
#include <algorithm>

#include "scenario/amending.hpp"
#include "scenario/command_keys.hpp"
#include "scenario/commands.hpp"
#include "scenario/ignored.hpp"
#include "scenario/level_checks.hpp"
#include "scenario/readers.hpp"
#include "scenario/terrain_checks.hpp"
#include "scenario/wolf_data.hpp"

namespace throng {
namespace {

// An item is kept in the name, so the two share a bit.
constexpr uint64_t bit_of(Part part) {
    return uint64_t{1} << static_cast<unsigned>(part == Part::item ? Part::name : part);
}

// A required key's part may still hold 0 or nothing, but for these.
constexpr uint64_t never_blank = bit_of(Part::unit) | bit_of(Part::other) | bit_of(Part::position) |
                                 bit_of(Part::effect) | bit_of(Part::name) | bit_of(Part::block_size) |
                                 bit_of(Part::counter) | bit_of(Part::ability) | bit_of(Part::path) |
                                 bit_of(Part::value);

Error fault(const std::string& problem) { return {Fault::bad_argument, problem}; }

void check_number(const Shape& shape, double value) {
    if (!admits(shape, value))
        throw fault("expected " + expectation(shape) + ", but got " + decimal_text(value));
}

void check_vector(const Shape& shape, Vec3& vector) {
    for (const float part : {vector.x, vector.y, vector.z}) check_number(shape, part);
    vector += 0.0F;  // -0 becomes 0, as it would in text
}

void check_name(std::string_view name) {
    if (!is_name(name))
        throw fault("expected " + expectation({.form = Form::name}) + " of UTF-8, with no NUL");
}

void check_reference(const UnitRef& reference, const Heap& heap) {
    if (reference.name.empty()) return;
    if (reference.id != 0) throw fault("expected an id or a name, but got both");
    check_name(heap.text(reference.name));
}

template <class Enum>
void check_word(Enum value) {
    if (name_of(value).empty()) {
        throw fault("expected one of " + listed(names_of(value)) + ", but got " +
                    std::to_string(static_cast<int>(value)));
    }
}

void check_handle(size_t handle, size_t count) {
    if (handle > count) throw fault("these rules have no such handle as " + std::to_string(handle));
}

void check_stats(const Rules& rules, std::span<StatValue> stats, Kind kind) {
    std::sort(stats.begin(), stats.end(),
              [](const StatValue& a, const StatValue& b) { return a.stat < b.stat; });
    for (size_t i = 0; i < stats.size(); ++i) {
        const StatHandle stat = stats[i].stat;
        if (stat_name(stat).empty()) throw fault("there is no stat number " + std::to_string(stat));
        const Key& key = stat_keys()[stat - 1];
        const auto refuse = [&](const std::string& problem) {
            throw fault(std::string(key.name) + ": " + problem);
        };
        if (key.since > rules.behaviour) throw fault(needs_behaviour(key.name, key.since));
        if (i > 0 && stats[i - 1].stat == stat) refuse("given twice");
        if (kind != Kind::none && !has_stat(kind, stat))
            refuse("not a stat of a " + std::string(name_of(kind)));
        if (!admits(key.shape, stats[i].value)) {
            refuse("expected " + expectation(key.shape) + ", but got " + decimal_text(stats[i].value));
        }
        stats[i].value += 0.0;
    }
}

// Longer names leave room for more slips.
bool is_near_miss(std::string_view name, std::string_view known) {
    const size_t slips = known.size() - (known.find(':') + 1) > 5 ? 2 : 1;
    return name.size() + slips >= known.size() && known.size() + slips >= name.size() &&
           edit_distance(name, known) <= slips;
}

void check_item(const Rules& rules, Text& item, Heap& heap) {
    const std::string_view name = heap.text(item);
    if (std::binary_search(rules.favourites.begin(), rules.favourites.end(), name)) return;
    if (const ItemHandle known = known_item(rules, name); known != 0) {
        if (name != rules.items[known - 1]) heap.assign(item, rules.items[known - 1]);
        return;
    }
    const std::string prefixed = std::string(game_namespace).append(name);
    for (const std::string& favourite : rules.favourites) {
        if (same_word(favourite, name) || same_word(favourite, prefixed)) {
            return heap.assign(item, favourite);
        }
    }
    // Any item feeds, so a slip matters only where it would miss a favourite.
    const auto refuse_slip = [&](std::string_view treat) {
        if (!is_near_miss(name, treat) && !is_near_miss(prefixed, treat)) return;
        throw fault("unknown item " + in_quotes(name) + "; did you mean " + in_quotes(treat) + '?');
    };
    for (const Tables& tables : rules.table_sets) {
        for (const ItemHandle treat : tables.wolf_life.treats) refuse_slip(rules.items[treat - 1]);
    }
    for (const std::string& favourite : rules.favourites) refuse_slip(favourite);
}

void check_type(const Rules& rules, const Birth& birth) {
    check_handle(birth.type, rules.tables(Team::none).types.size());
    const UnitType& type = rules.type(birth.type);
    if (type.kind != birth.kind)
        throw fault(in_quotes(type.name) + " is not a type of " + std::string(name_of(birth.kind)));
}

void check_lane(const Rules& rules, const Command& command) {
    if (!rules.map) throw fault("a lane needs a map");
    check_handle(command.birth.lane, rules.map->lanes.size());
    if (command.birth.team == Team::none && command.other.empty()) {
        throw fault("a unit with a lane needs a team, which says which way it goes");
    }
}

void check_leader(const Rules& rules, const Command& command, const Heap& heap) {
    const Birth& birth = command.birth;
    check_reference(birth.leader, heap);
    if (birth.kind == Kind::wolf && !command.other.empty()) throw fault("a wolf with an owner has no leader");
    if (birth.type != 0 && rules.type(birth.type).local) {
        throw fault(in_quotes(rules.type(birth.type).name) + " is a local flock, which has no leader");
    }
    if (birth.type != 0 && !rules.type(birth.type).does(Activity::flock))
        throw fault(in_quotes(rules.type(birth.type).name) + " has no \"flock\" goal, and so no leader");
}

void check_part(const Rules& rules, const Key& key, Command& command, Heap& heap) {
    Birth& birth = command.birth;
    switch (key.part) {
        case Part::none:
        case Part::verb:
        case Part::kind:
        case Part::at:
        case Part::issuer:
        case Part::tag:
        case Part::inbred:
        case Part::keep_open:
        case Part::engage:
        case Part::queue:
        case Part::must_pay:
        case Part::block_min:  // with the size
        case Part::both_ways: break;
        case Part::tick: return check_number(key.shape, static_cast<double>(command.tick));
        case Part::unit: return check_reference(command.unit, heap);
        case Part::other: return check_reference(command.other, heap);
        case Part::position: return check_vector(key.shape, command.position);
        case Part::heading:
            check_vector(key.shape, command.heading);
            if (length_squared(command.heading) < negligible_squared)
                throw fault("expected a direction, but got zero");
            break;
        case Part::velocity: return check_vector(key.shape, command.velocity);
        case Part::amount:
            return check_number(key.shape, static_cast<double>(command.amount) / stored_per_unit(key.shape));
        case Part::duration:
            return check_number(key.shape, static_cast<double>(command.duration) / rules.tick_rate);
        case Part::damage_type: return check_word(command.damage_type);
        case Part::weather: return check_word(command.weather);
        case Part::effect: return check_handle(command.effect, rules.tables(Team::none).effects.size());
        case Part::name: return check_name(heap.text(command.name));
        case Part::item: check_name(heap.text(command.name)); return check_item(rules, command.name, heap);
        case Part::stats: return check_stats(rules, heap.view(command.stats), birth.kind);
        case Part::type: return check_type(rules, birth);
        case Part::team: return check_handle(index_of(birth.team), rules.teams.size() - 1);
        case Part::other_team: return check_handle(index_of(command.other_team), rules.teams.size() - 1);
        case Part::relation: return check_word(command.relation);
        case Part::winner: return check_handle(index_of(command.winner), rules.teams.size() - 1);
        case Part::counter: return check_handle(command.counter, rules.tables(Team::none).counters.size());
        case Part::ability: return check_handle(command.ability, rules.tables(Team::none).abilities.size());
        case Part::path:
            check_name(heap.text(command.path));
            return check_table_path(rules, heap.text(command.path));
        case Part::value:
            return heap.assign(command.value,
                               table_value_json(heap.text(command.path), heap.text(command.value)));
        case Part::control: return check_word(birth.control);
        case Part::lane: return check_lane(rules, command);
        case Part::count: return check_number(key.shape, birth.count);
        case Part::spread: return check_vector(key.shape, birth.spread);
        case Part::leader: return check_leader(rules, command, heap);
        case Part::box:
        case Part::cylinder: return check_volume(command.volume);
        case Part::prism: return check_prism(command.volume, command.outline, heap);
        case Part::stops:
            if (name_of(command.stops).empty()) throw fault("expected 0 for both, 1 for walk or 2 for sight");
            break;
        case Part::block_size: return check_block_box(command.blocks.box);
        case Part::fill:
        case Part::runs: return check_block_volume(command.blocks, heap, rules.terrain.materials.size());
        case Part::link_from: return check_vector(key.shape, command.link.from);
        case Part::link_to: return check_vector(key.shape, command.link.to);
        case Part::link_seconds: return check_number(key.shape, command.link.seconds);
        case Part::wolf_data:
            if (birth.type == 0 && rules.behaviour == 1) throw fault("a wolf with stored data needs a type");
            return check_wolf_birth(rules, birth.wolf, heap);
    }
}

// What no single key shows.
void check_level_change(const Rules& rules, Command& command) {
    const std::string_view verb = name_of(command.verb);
    if (const std::string problem = land_problem(rules.terrain, command.verb); !problem.empty())
        throw Flaw("command", "do", problem);
    if (command.verb == Verb::add_obstacle && command.volume == Volume{} && command.outline.empty())
        throw Flaw(verb, "box", "expected a box that is more than a point, or a cylinder");
    if (command.verb == Verb::set_blocks && command.blocks.runs.empty())
        throw Flaw(verb, "fill", "expected a material, or runs of them");
    if (command.verb != Verb::add_link) return;
    if (command.link.from == command.link.to)
        throw Flaw(verb, "to", "expected a place that differs from the start");
    if (command.link.seconds == 0) command.link.seconds = default_link_seconds;
}

void check_pair_of_teams(const Command& command) {
    const std::string_view verb = name_of(command.verb);
    if (command.birth.team == Team::none) throw Flaw(verb, "team", "expected a team, but got none");
    if (command.other_team == Team::none) throw Flaw(verb, "other", "expected a team, but got none");
    if (command.other_team == command.birth.team)
        throw Flaw(verb, "other", "expected another team, since each is always its own ally");
}

void refuse_ignored_stats(const Rules& rules, const Command& spawn, const Heap& heap) {
    for (const StatValue& own : heap.view(spawn.stats)) {
        if (const std::string why = why_ignored(rules, spawn.birth, own); !why.empty())
            throw Flaw(name_of(spawn.verb), "stats", std::string(stat_name(own.stat)) + ": " + why);
    }
}

void check_holder_of_counter(const Rules& rules, const Command& command) {
    const Counter& row = rules.counter(command.counter);
    const bool has_unit = !command.unit.empty();
    const bool has_team = command.birth.team != Team::none;
    const auto refuse = [&](std::string_view key, const char* problem) {
        throw Flaw(name_of(command.verb), key, in_quotes(row.name) + problem);
    };
    if (row.keeper == Keeper::unit && (!has_unit || has_team))
        refuse(has_team ? "team" : "unit", R"( is a counter of units, so it takes a "unit" and no "team")");
    if (row.keeper == Keeper::team && has_unit == has_team)
        refuse("team", R"( is a counter of teams, so it takes either a "team" or a "unit")");
    if (row.keeper == Keeper::world && (has_unit || has_team))
        refuse(has_team ? "team" : "unit", R"( is the world's counter, so it takes no "unit" or "team")");
}

// What no single key shows, once each has passed.
void check_rules_of_play(const Rules& rules, const Command& command) {
    const std::string_view verb = name_of(command.verb);
    if (command.verb == Verb::add_effect && command.duration == forever && rules.behaviour == 1)
        throw Flaw(verb, "seconds",
                   R"(missing key "seconds". To last until it is removed, )" + needs_behaviour(verb, 2));
    if (command.verb == Verb::signal && command.name.size > limits::signal_bytes)
        throw Flaw(verb, "name",
                   "a signal's name has at most " + std::to_string(limits::signal_bytes) + " bytes");
    if (command.counter != 0) check_holder_of_counter(rules, command);
}

// Keys that one verb or kind takes, set on a command that does not take them.
void refuse_strays(const Command& command, uint64_t taken) {
    uint64_t settled = taken;
    for (const Keys keys : {command_keys(), unit_keys()}) {
        for (const Key& key : keys) {
            if ((settled & bit_of(key.part)) != 0) continue;
            settled |= bit_of(key.part);
            if (!gives(command, key.part)) continue;
            const std::string taker = command.verb == Verb::spawn
                                          ? "a " + std::string(name_of(command.birth.kind))
                                          : "this command";
            const std::string_view name = key.part == Part::position ? "position" : key.name;
            throw Flaw(name_of(command.verb), key.part == Part::other ? "other" : name,
                       taker + " does not take it");
        }
    }
}

}  // namespace

Flaw::Flaw(std::string_view verb, std::string_view bad_key, const std::string& cause)
    : Error(Fault::bad_argument, std::string(verb).append(": ").append(bad_key).append(": ").append(cause)),
      key(bad_key),
      lead_(verb.size() + bad_key.size() + 4) {}

void check_command(const Rules& rules, Command& command, Heap& heap) {
    Birth& birth = command.birth;
    const std::string_view verb = name_of(command.verb);
    if (command.verb == Verb::none || verb.empty()) {
        throw Flaw("command", "verb", "expected " + expectation(command_keys().front().shape));
    }
    if (const int32_t since = first_behaviour_of(command.verb); since > rules.behaviour) {
        throw Flaw("command", "verb", needs_behaviour(verb, since));
    }
    check_level_change(rules, command);
    if (command.verb == Verb::set_relation) check_pair_of_teams(command);
    if (command.verb == Verb::spawn) {
        if (birth.kind == Kind::none || name_of(birth.kind).empty()) {
            throw Flaw(verb, "kind", "expected " + expectation(unit_keys().front().shape));
        }
        if (birth.type == 0) birth.type = default_type(rules, birth.kind);
    }
    const KeySet keys = keys_of(command.verb, birth.kind).with(live_time_keys());
    uint64_t taken = 0;
    keys.for_each([&taken](const Key& key) { taken |= bit_of(key.part); });
    refuse_strays(command, taken);

    keys.for_each([&](const Key& key) {
        try {
            if (gives(command, key.part)) {
                if (key.since > rules.behaviour) throw fault(needs_behaviour(key.name, key.since));
                check_part(rules, key, command, heap);
            } else if (key.need == Need::here && !key.shape.or_null &&
                       (never_blank & bit_of(key.part)) != 0) {
                throw fault("missing");
            }
        } catch (const Error& error) {
            throw Flaw(verb, key.name, error.what());
        }
    });
    if (command.verb == Verb::spawn) refuse_ignored_stats(rules, command, heap);
    check_rules_of_play(rules, command);
    command.link.from += 0.0F;
    command.link.to += 0.0F;
    if (!command.has_position) command.position = Vec3(0);
    if (!command.has_heading) command.heading = Vec3(0);
    if (!command.has_velocity) command.velocity = Vec3(0);
}

}  // namespace throng

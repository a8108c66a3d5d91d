// The host's commands, typed or in JSON, on their way to the mailbox.
#include "scenario/commands.hpp"

#include "arguments.hpp"
#include "handles.hpp"
#include "rules/limits.hpp"
#include "scenario/command_keys.hpp"
#include "scenario/names.hpp"
#include "scenario/wolf_data.hpp"
#include "teams.hpp"
#include "terrain_records.hpp"
#include "tick/game_verbs.hpp"

using namespace throng;
using namespace throng::capi;

namespace {

constexpr uint32_t every_flag = THRONG_COMMAND_HAS_POSITION | THRONG_COMMAND_HAS_HEADING |
                                THRONG_COMMAND_HAS_VELOCITY | THRONG_COMMAND_INBRED |
                                THRONG_COMMAND_KEEP_OPEN | THRONG_COMMAND_BOTH_WAYS | THRONG_COMMAND_ENGAGE |
                                THRONG_COMMAND_QUEUE | THRONG_COMMAND_MUST_PAY;

// What the ranges of a batch's commands lie in.
struct Beside {
    std::string_view text;
    std::span<const throng_stat> stats;
    std::span<const throng_vec2> points;
    BlockArrays land;
};

// Turns the API's commands into the library's. Whether they are well formed is for check_command.
class Translator {
public:
    Translator(const Rules& rules, Heap& heap, const Beside& beside)
        : rules_(rules), heap_(heap), beside_(beside) {}

    Command command(const throng_command& given) {
        check_at_most(given.flags, every_flag, "flags");
        Command command;
        command.tick = given.tick;
        command.issuer = given.issuer;
        command.tag = given.tag;
        command.verb = static_cast<Verb>(handle_in(given.verb, verb_names.size() - 1, "verb"));
        command.unit = unit(given.unit, given.unit_name, "unit_name");
        command.other = unit(given.other, given.other_name, "other_name");
        set_vectors(command, given);
        command.engage = (given.flags & THRONG_COMMAND_ENGAGE) != 0;
        command.queue = (given.flags & THRONG_COMMAND_QUEUE) != 0;
        command.amount = given.amount;
        command.duration = given.duration;
        command.damage_type = enum_in(given.damage_type, DamageType::pure, "damage_type");
        command.weather = enum_in(given.weather, Weather::thunder, "weather");
        command.effect = optional_handle(given.effect, rules_.tables(Team::none).effects.size(), "effect");
        heap_.assign(command.name, name_or_item(command.verb, given));
        command.stats = stats(given.stats);
        command.birth = birth(given);
        command.other_team = team_in(rules_, given.other_team, "other_team");
        command.relation = enum_in(given.relation, Relation::enemy, "relation");
        set_volume(command, given);
        set_level_parts(command, given);
        set_game_parts(command, given);
        check_command(rules_, command, heap_);
        return command;
    }

private:
    static uint16_t optional_handle(uint32_t handle, size_t count, const char* name) {
        return handle == 0 ? uint16_t{0} : handle_in(handle, count, name);
    }

    static void check_range(throng_range range, size_t size, size_t longest, const char* name) {
        if (range.start > size || range.length > size - range.start) {
            refuse_argument(std::string(name) + " runs past the end of what came with the batch");
        }
        if (range.length > longest)
            refuse_argument(std::string(name) + " is longer than " + std::to_string(longest));
    }

    static void set_vectors(Command& command, const throng_command& given) {
        const auto is_given = [&](Vec3 vector, uint32_t flag) {
            return (given.flags & flag) != 0 || !is_zero(vector);
        };
        const Key* position = key_for(command.verb, Part::position);
        const bool needs_position = position != nullptr && position->need == Need::here;
        command.position = vector_in(given.position, "position");
        command.heading = vector_in(given.heading, "heading");
        command.velocity = vector_in(given.velocity, "velocity");
        command.has_position = needs_position || is_given(command.position, THRONG_COMMAND_HAS_POSITION);
        command.has_heading = is_given(command.heading, THRONG_COMMAND_HAS_HEADING);
        command.has_velocity = is_given(command.velocity, THRONG_COMMAND_HAS_VELOCITY);
    }

    static void set_volume(Command& command, const throng_command& given) {
        command.volume = volume_in(given);
        // Then `position` is the cylinder's foot, and not a key of its own.
        if (command.volume.is_cylinder() && key_for(command.verb, Part::cylinder) != nullptr)
            command.has_position = false;
    }

    void set_level_parts(Command& command, const throng_command& given) {
        command.keep_open = (given.flags & THRONG_COMMAND_KEEP_OPEN) != 0;
        command.stops = enum_in(given.stops, Stops::sight, "stops");
        command.outline = outline_in(beside_.points, given.points, heap_);
        const throng_block_volume volume{given.block_min, given.block_size, given.material, given.runs,
                                         given.blocks};
        if (first_behaviour_of(command.verb) > 1) require_level(rules_, name_of(command.verb));
        command.blocks = block_volume_in(volume, beside_.land, rules_.terrain, heap_);
        command.link = {vector_in(given.link_from, "link_from"), vector_in(given.link_to, "link_to"),
                        given.link_seconds + 0.0F, (given.flags & THRONG_COMMAND_BOTH_WAYS) != 0};
    }

    void set_game_parts(Command& command, const throng_command& given) {
        const Tables& tables = rules_.tables(Team::none);
        command.must_pay = (given.flags & THRONG_COMMAND_MUST_PAY) != 0;
        command.winner = team_in(rules_, given.winner, "winner");
        command.counter = optional_handle(given.counter, tables.counters.size(), "counter");
        command.ability = optional_handle(given.ability, tables.abilities.size(), "ability");
        heap_.assign(command.path, text(given.path, limits::name_bytes, "path"));
        heap_.assign(command.value, text(given.value, limits::table_value_bytes, "value"));
    }

    [[nodiscard]] std::string_view text(throng_range range, size_t longest, const char* name) const {
        check_range(range, beside_.text.size(), longest, name);
        return beside_.text.substr(range.start, range.length);
    }

    UnitRef unit(Id id, throng_range name, const char* field) {
        if (id != 0 && name.length != 0) refuse_argument(std::string(field) + " is given as well as an id");
        UnitRef unit;
        unit.id = id;
        heap_.assign(unit.name, text(name, limits::name_bytes, field));
        return unit;
    }

    [[nodiscard]] std::string_view name_or_item(Verb verb, const throng_command& given) const {
        if (given.item == 0) return text(given.name, limits::name_bytes, "name");
        if (key_for(verb, Part::item) == nullptr)
            refuse_argument(std::string(name_of(verb)) + " takes no item");
        if (given.name.length != 0) refuse_argument("name is given as well as an item");
        return rules_.items[handle_in(given.item, rules_.items.size(), "item") - 1];
    }

    List<StatValue> stats(throng_range range) {
        check_range(range, beside_.stats.size(), stat_count(), "stats");
        List<StatValue> list;
        for (const throng_stat& stat : beside_.stats.subspan(range.start, range.length)) {
            check_at_most(stat.padding, 0, "a stat's padding");
            heap_.insert(list, list.size,
                         StatValue{handle_in(stat.key, stat_count(), "a stat's key"), stat.value});
        }
        return list;
    }

    Birth birth(const throng_command& given) {
        Birth birth;
        birth.kind = enum_in(given.kind, Kind::boid, "kind");
        birth.type = optional_handle(given.type, rules_.tables(Team::none).types.size(), "type");
        birth.team = team_in(rules_, given.team, "team");
        birth.control = enum_in(given.control, Control::bot, "control");
        birth.lane = optional_handle(given.lane, rules_.map ? rules_.map->lanes.size() : 0, "lane");
        birth.count = greater(given.count, 1U);
        birth.spread = vector_in(given.spread, "spread");
        birth.leader = unit(given.leader, given.leader_name, "leader_name");
        birth.wolf.inbred = (given.flags & THRONG_COMMAND_INBRED) != 0;
        if (given.wolf_data.length != 0) {
            if (birth.kind != Kind::wolf) refuse_argument("only the spawn of a wolf takes wolf_data");
            read_wolf_data(rules_, text(given.wolf_data, SIZE_MAX, "wolf_data"), birth, heap_);
        }
        return birth;
    }

    const Rules& rules_;
    Heap& heap_;
    Beside beside_;
};

const Rules& begin_staging(throng_world* handle) {
    const World& world = world_to_change(handle);
    handle->staged.clear();
    handle->staged_heap.reset();
    return *world.scenario;
}

throng_status submit_staged(throng_world& handle) {
    if (handle.world.winner != Winner::none) return THRONG_FINISHED;
    try_changes_to_tables(handle.world, handle.staged, handle.staged_heap);
    handle.world.pending.submit(handle.staged, handle.staged_heap, handle.world.tick);
    return THRONG_OK;
}

}  // namespace

throng_status throng_world_submit(throng_world* world, const throng_command* command, size_t size,
                                  throng_error* error) {
    return throng_world_submit_batch(world, command, size, 1, nullptr, 0, nullptr, 0, error);
}

throng_status throng_world_submit_batch(throng_world* world, const throng_command* commands, size_t size,
                                        size_t count, const char* text, size_t text_length,
                                        const throng_stat* stats, size_t stat_count, throng_error* error) {
    return throng_world_submit_level_batch(world, commands, size, count, text, text_length, stats, stat_count,
                                           nullptr, 0, nullptr, 0, nullptr, 0, error);
}

throng_status throng_world_submit_level_batch(throng_world* world, const throng_command* commands,
                                              size_t size, size_t count, const char* text, size_t text_length,
                                              const throng_stat* stats, size_t stat_count,
                                              const throng_vec2* points, size_t point_count,
                                              const throng_block_run* runs, size_t run_count,
                                              const uint8_t* blocks, size_t block_count,
                                              throng_error* error) {
    return guard(error, [&] {
        const Rules& rules = begin_staging(world);
        check_array(commands, size, count, "commands");
        const Beside beside{text_in(text, text_length, "text"),
                            list_in(stats, stat_count, "stats"),
                            list_in(points, point_count, "points"),
                            {list_in(runs, run_count, "runs"), list_in(blocks, block_count, "blocks")}};
        Translator translator(rules, world->staged_heap, beside);
        for (size_t index = 0; index < count; ++index) {
            try {
                world->staged.push_back(translator.command(record_in(commands, size, "a command", index)));
            } catch (const Error& mistake) {
                if (count == 1) throw;
                throw Error(mistake.fault, "commands[" + std::to_string(index) + "]: " + mistake.what());
            }
        }
        return submit_staged(*world);
    });
}

throng_status throng_world_submit_json(throng_world* world, const char* json, size_t json_length,
                                       throng_error* error) {
    return guard(error, [&] {
        const Rules& rules = begin_staging(world);
        world->staged.push_back(parse_command(rules, text_in(json, json_length, "json"), world->staged_heap));
        return submit_staged(*world);
    });
}

throng_status throng_world_cancel(throng_world* world, uint32_t issuer, int64_t from_tick, size_t* cancelled,
                                  throng_error* error) {
    return guard(error, [&] {
        if (from_tick < 0) refuse_argument("from_tick is negative");
        const size_t count = world_to_change(world).pending.cancel(issuer, from_tick);
        if (cancelled != nullptr) *cancelled = count;
    });
}

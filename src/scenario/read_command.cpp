#include "scenario/command_keys.hpp"
#include "scenario/commands.hpp"
#include "scenario/level_json.hpp"
#include "scenario/readers.hpp"
#include "scenario/wolf_data.hpp"

namespace throng {
namespace {

void read_reference(UnitRef& reference, const Json& value, Heap& heap) {
    reference.id = static_cast<Id>(value.number.whole);
    heap.assign(reference.name, value.text);
}

void read_stats(List<StatValue>& stats, const Json& object, Heap& heap) {
    heap.resize(stats, object.items.size());
    for (size_t i = 0; i < object.items.size(); ++i) {
        StatValue& entry = heap.view(stats)[i];
        entry.stat = find_stat(object.items[i].key);
        entry.value = object.items[i].number.value;
    }
}

void read_vector(Vec3& vector, bool& given, const Json& value) {
    vector = value.vector();
    given = true;
}

void read_part(const Rules& rules, const Key& key, const Json& value, Command& command, Heap& heap) {
    const double number = value.number.value;
    Birth& birth = command.birth;
    switch (key.part) {
        case Part::none:
        case Part::verb:
        case Part::kind:
        // These go together, in read_level_change.
        case Part::box:
        case Part::cylinder:
        case Part::prism:
        case Part::stops:
        case Part::block_min:
        case Part::block_size:
        case Part::fill:
        case Part::runs:
        case Part::link_from:
        case Part::link_to:
        case Part::link_seconds:
        case Part::both_ways: break;
        case Part::keep_open: command.keep_open = number != 0; break;
        case Part::engage: command.engage = number != 0; break;
        case Part::queue: command.queue = number != 0; break;
        case Part::must_pay: command.must_pay = number != 0; break;
        case Part::winner:
            command.winner =
                same_word(value.text, name_of(Winner::draw)) ? Team::none : team_named(rules, value);
            break;
        case Part::counter: command.counter = find_counter(rules, value.text); break;
        case Part::ability: command.ability = find_ability(rules, value.text); break;
        case Part::path: heap.assign(command.path, value.text); break;
        case Part::value: heap.assign(command.value, one_line(value)); break;
        case Part::at: command.tick = rules.period(number); break;
        case Part::tick: command.tick = rounded(number); break;
        case Part::issuer: command.issuer = static_cast<uint32_t>(value.number.whole); break;
        case Part::tag: command.tag = value.number.whole; break;
        case Part::unit: read_reference(command.unit, value, heap); break;
        case Part::other: read_reference(command.other, value, heap); break;
        case Part::position: read_vector(command.position, command.has_position, value); break;
        case Part::heading: read_vector(command.heading, command.has_heading, value); break;
        case Part::velocity: read_vector(command.velocity, command.has_velocity, value); break;
        case Part::amount: command.amount = rounded(number * stored_per_unit(key.shape)); break;
        case Part::duration: command.duration = rules.ticks(number); break;
        case Part::damage_type: command.damage_type = enum_of<DamageType>(value); break;
        case Part::weather: command.weather = enum_of<Weather>(value); break;
        case Part::effect: command.effect = find_effect(rules, value.text); break;
        case Part::name:
        case Part::item: heap.assign(command.name, value.text); break;
        case Part::stats: read_stats(command.stats, value, heap); break;
        case Part::type: birth.type = find_type(rules, birth.kind, value.text); break;
        case Part::team: birth.team = find_team(rules, value.text); break;
        case Part::other_team: command.other_team = find_team(rules, value.text); break;
        case Part::relation: command.relation = enum_of<Relation>(value); break;
        case Part::control: birth.control = enum_of<Control>(value); break;
        case Part::lane: birth.lane = find_lane(rules, value.text); break;
        case Part::count: birth.count = static_cast<uint32_t>(value.number.whole); break;
        case Part::spread: birth.spread = value.vector(); break;
        case Part::leader: read_reference(birth.leader, value, heap); break;
        case Part::inbred: birth.wolf.inbred = number != 0; break;
        case Part::wolf_data: read_wolf_data(rules, value.text, birth, heap); break;
    }
}

void read_level_change(const Rules& rules, const Json& json, Command& command, Heap& heap) {
    if (command.verb == Verb::add_obstacle) {
        const Obstacle obstacle = read_obstacle(rules, json, heap);
        command.volume = obstacle.volume;
        command.outline = obstacle.outline;
        command.stops = obstacle.stops;
    }
    if (command.verb == Verb::set_blocks) command.blocks = read_block_volume(rules, json, heap);
    if (command.verb == Verb::unload_blocks) command.blocks.box = read_block_box(json);
    if (command.verb == Verb::add_link) command.link = read_link(json);
}

}  // namespace

Command read_command(const Rules& rules, const Json& json, Heap& heap) {
    Command command;
    command.verb = json.find("do") != nullptr ? enum_of<Verb>(json["do"]) : Verb::spawn;
    command.birth.kind = enum_of<Kind>(json["kind"]);
    if (command.verb == Verb::add_effect) command.duration = forever;
    // In the keys' own order, so that wolf_data comes after the type that it must agree with.
    keys_of(command.verb, command.birth.kind).with(live_time_keys()).for_each([&](const Key& key) {
        const Json* value = json.find(key.name);
        if (value != nullptr) blaming(*value, [&] { read_part(rules, key, *value, command, heap); });
    });
    read_level_change(rules, json, command, heap);
    return command;
}

void check_read_command(const Rules& rules, const Json& json, Command& command, Heap& heap) {
    try {
        check_command(rules, command, heap);
    } catch (const Flaw& flaw) {
        throw Mistake(value_to_blame(json[flaw.key], json), flaw.problem());
    }
}

Command parse_command(const Rules& rules, std::string_view json, Heap& heap) {
    const Json document = parse_live_command(json, rules.behaviour);
    return with_paths(document, [&] {
        if (document.find("at") != nullptr && document.find("tick") != nullptr) {
            throw Mistake(document["at"], R"(expected "at" or "tick", but not both)");
        }
        Command command = read_command(rules, document, heap);
        check_read_command(rules, document, command, heap);
        return command;
    });
}

}  // namespace throng

#include "scenario/commands.hpp"
#include "scenario/level_json.hpp"
#include "scenario/readers.hpp"
#include "scenario/wolf_data.hpp"

namespace throng {
namespace {

Json reference_to_json(const UnitRef& reference, const Heap& heap) {
    if (reference.empty()) return {};
    return reference.id != 0 ? Json::of_unsigned(reference.id) : Json::of_text(heap.text(reference.name));
}

Json stats_to_json(std::span<const StatValue> stats) {
    Json object = Json::object();
    for (const auto& [stat, value] : stats) {
        const Key& key = stat_keys()[stat - 1];
        object.add(key.name,
                   key.shape.form == Form::flag ? Json::of_flag(value != 0) : Json::of_number(value));
    }
    return object;
}

std::string wolf_data_of(const Rules& rules, const Birth& birth, const Heap& heap) {
    const WolfBirth& wolf = birth.wolf;
    return write_wolf_data(
        {.personality = birth.type == 0 ? unrolled_personality : rules.type(birth.type).stored_id,
         .scale = wolf.scale,
         .inbred = wolf.inbred,
         .guarding = wolf.guarding,
         .has_post = wolf.has_post,
         .post = wolf.post,
         .treat = heap.text(wolf.treat),
         .merits = wolf.merits,
         .unknown_keys = heap.text(wolf.unknown_keys),
         .spellings = wolf.spellings});
}

Json part_to_json(const Rules& rules, const Key& key, const Command& command, const Heap& heap) {
    const Birth& birth = command.birth;
    switch (key.part) {
        case Part::none: break;
        case Part::verb: return Json::of_text(name_of(command.verb));
        case Part::at: return seconds_to_json(rules, command.tick);
        case Part::tick: return Json::of_number(static_cast<double>(command.tick));
        case Part::issuer: return Json::of_unsigned(command.issuer);
        case Part::tag: return Json::of_unsigned(command.tag);
        case Part::unit: return reference_to_json(command.unit, heap);
        case Part::other: return reference_to_json(command.other, heap);
        case Part::position: return Json::of_vector(command.position);
        case Part::heading: return Json::of_vector(command.heading);
        case Part::velocity: return Json::of_vector(command.velocity);
        case Part::amount:
            return Json::of_number(static_cast<double>(command.amount) / stored_per_unit(key.shape));
        case Part::duration: return seconds_to_json(rules, command.duration);
        case Part::damage_type: return Json::of_text(name_of(command.damage_type));
        case Part::weather: return Json::of_text(name_of(command.weather));
        case Part::effect: return Json::of_text(rules.effect(command.effect).name);
        case Part::name:
        case Part::item: return Json::of_text(heap.text(command.name));
        case Part::stats: return stats_to_json(heap.view(command.stats));
        case Part::kind: return Json::of_text(name_of(birth.kind));
        case Part::type: return Json::of_text(rules.type(birth.type).name);
        case Part::team: return Json::of_text(rules.teams.name(birth.team));
        case Part::other_team: return Json::of_text(rules.teams.name(command.other_team));
        case Part::relation: return Json::of_text(name_of(command.relation));
        case Part::control: return Json::of_text(name_of(birth.control));
        case Part::lane: return rules.map ? Json::of_text(rules.map->lanes[birth.lane - 1].name) : Json();
        case Part::count: return Json::of_unsigned(birth.count);
        case Part::spread: return Json::of_vector(birth.spread);
        case Part::leader: return reference_to_json(birth.leader, heap);
        case Part::inbred: return Json::of_flag(birth.wolf.inbred);
        case Part::wolf_data: return Json::of_text(wolf_data_of(rules, birth, heap));
        case Part::box:
        case Part::cylinder: return volume_to_json(command.volume);
        case Part::prism: return prism_to_json(command.volume, heap.view(command.outline));
        case Part::stops: return stops_to_json(command.stops);
        case Part::keep_open: return Json::of_flag(command.keep_open);
        case Part::engage: return Json::of_flag(command.engage);
        case Part::queue: return Json::of_flag(command.queue);
        case Part::must_pay: return Json::of_flag(command.must_pay);
        case Part::winner:
            return Json::of_text(
                name_of(rules, command.winner == Team::none ? Winner::draw : winner_of(command.winner)));
        case Part::counter: return Json::of_text(rules.counter(command.counter).name);
        case Part::ability: return Json::of_text(rules.ability(command.ability).name);
        case Part::path: return Json::of_text(heap.text(command.path));
        case Part::value: return parse_json(heap.text(command.value));
        case Part::block_min: return block_point_to_json(command.blocks.box.min);
        case Part::block_size: return block_point_to_json(command.blocks.box.size);
        case Part::fill:
        case Part::runs: return runs_to_json(rules.terrain, heap.view(command.blocks.runs));
        case Part::link_from: return Json::of_vector(command.link.from);
        case Part::link_to: return Json::of_vector(command.link.to);
        case Part::link_seconds: return Json::of_number(widened(command.link.seconds));
        case Part::both_ways: return Json::of_flag(command.link.both_ways);
    }
    return {};
}

}  // namespace

bool gives(const Command& command, Part part) {
    const Birth& birth = command.birth;
    const WolfBirth& wolf = birth.wolf;
    switch (part) {
        case Part::none:
        case Part::at: return false;  // it is another way to write the tick
        case Part::verb: return true;
        case Part::tick: return command.tick != 0;
        case Part::issuer: return command.issuer != 0;
        case Part::tag: return command.tag != 0;
        case Part::unit: return !command.unit.empty();
        case Part::other: return !command.other.empty();
        case Part::position: return command.has_position;
        case Part::heading: return command.has_heading;
        case Part::velocity: return command.has_velocity;
        case Part::amount: return command.amount != 0;
        case Part::duration: return command.duration != (command.verb == Verb::add_effect ? forever : 0);
        case Part::damage_type: return command.damage_type != DamageType::physical;
        case Part::weather: return command.weather != Weather::clear;
        case Part::effect: return command.effect != 0;
        case Part::name:
        case Part::item: return !command.name.empty();
        case Part::stats: return !command.stats.empty();
        case Part::kind: return birth.kind != Kind::none;
        case Part::type: return birth.type != 0;
        case Part::team: return birth.team != Team::none;
        case Part::other_team: return command.other_team != Team::none;
        case Part::relation: return command.relation != Relation::neutral;
        case Part::control: return birth.control != Control::host;
        case Part::lane: return birth.lane != 0;
        case Part::count: return birth.count != 1;
        case Part::spread: return !is_zero(birth.spread);
        case Part::leader: return !birth.leader.empty();
        case Part::inbred: return wolf.inbred;
        case Part::box:
            return command.outline.empty() && !command.volume.is_cylinder() && command.volume != Volume{};
        case Part::cylinder: return command.volume.is_cylinder();
        case Part::prism: return !command.outline.empty();
        case Part::stops: return command.stops != Stops::both;
        case Part::keep_open: return command.keep_open;
        case Part::engage: return command.engage;
        case Part::queue: return command.queue;
        case Part::must_pay: return command.must_pay;
        case Part::winner: return command.winner != Team::none;
        case Part::counter: return command.counter != 0;
        case Part::ability: return command.ability != 0;
        case Part::path: return !command.path.empty();
        case Part::value: return !command.value.empty();
        case Part::block_min: return command.blocks.box.min != BlockPoint{};
        case Part::block_size: return command.blocks.box.size != BlockPoint{};
        case Part::fill: return command.blocks.runs.size == 1;
        case Part::runs: return command.blocks.runs.size > 1;
        case Part::link_from: return command.link.from != Vec3(0);
        case Part::link_to: return command.link.to != Vec3(0);
        case Part::link_seconds: return command.link.seconds != 0;
        case Part::both_ways: return command.link.both_ways;
        case Part::wolf_data:
            return wolf.scale != 0 || wolf.guarding || wolf.has_post || !is_zero(wolf.post) ||
                   wolf.merits != 0 || !wolf.treat.empty() || !wolf.unknown_keys.empty() ||
                   wolf.spellings != 0;
    }
    return false;
}

// A thousandth of a second is less than half of the shortest tick.
Json seconds_to_json(const Rules& rules, Tick ticks) {
    const Milli time = (ticks * 1000 + rules.tick_rate / 2) / rules.tick_rate;
    return Json::of_number(static_cast<double>(time) / 1000);
}

void command_to_json(Json& object, const KeySet& keys, const Rules& rules, const Command& command,
                     const Heap& heap) {
    keys.for_each([&](const Key& key) {
        if (key.need == Need::here || gives(command, key.part)) {
            object.add(key.name, part_to_json(rules, key, command, heap));
        }
    });
}

std::string command_json(const Rules& rules, const Command& command, const Heap& heap) {
    Json object;
    command_to_json(object, KeySet().with(live_time_keys()), rules, command, heap);
    command_to_json(object, keys_of(command.verb, command.birth.kind), rules, command, heap);
    return one_line(object);
}

}  // namespace throng

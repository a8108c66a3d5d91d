// Prints commands.json: the library's description of the verbs, for the generator of the bindings.
#include <iostream>

#include "scenario/command_keys.hpp"

using namespace throng;

namespace {

// The field or the flag of throng_command that carries a part. Empty for one that is no builder's to set.
std::string_view field_for(Part part) {
    switch (part) {
        case Part::none:
        case Part::verb:
        case Part::at: break;
        case Part::tick: return "tick";
        case Part::issuer: return "issuer";
        case Part::tag: return "tag";
        case Part::unit: return "unit";
        case Part::other: return "other";
        case Part::position: return "position";
        case Part::heading: return "heading";
        case Part::velocity: return "velocity";
        case Part::amount: return "amount";
        case Part::duration: return "duration";
        case Part::damage_type: return "damage_type";
        case Part::weather: return "weather";
        case Part::effect: return "effect";
        case Part::name: return "name";
        case Part::item: return "item";
        case Part::stats: return "stats";
        case Part::kind: return "kind";
        case Part::type: return "type";
        case Part::team: return "team";
        case Part::other_team: return "other_team";
        case Part::relation: return "relation";
        case Part::must_pay: return "must_pay";
        case Part::winner: return "winner";
        case Part::counter: return "counter";
        case Part::ability: return "ability";
        case Part::path: return "path";
        case Part::value: return "value";
        case Part::control: return "control";
        case Part::lane: return "lane";
        case Part::count: return "count";
        case Part::spread: return "spread";
        case Part::leader: return "leader";
        case Part::inbred: return "inbred";
        case Part::wolf_data: return "wolf_data";
        case Part::box: return "box";
        case Part::cylinder: return "cylinder";
        case Part::prism: return "prism";
        case Part::stops: return "stops";
        case Part::keep_open: return "keep_open";
        case Part::engage: return "engage";
        case Part::queue: return "queue";
        case Part::block_min: return "block_min";
        case Part::block_size: return "block_size";
        case Part::fill: return "material";
        case Part::runs: return "runs";
        case Part::link_from: return "link_from";
        case Part::link_to: return "link_to";
        case Part::link_seconds: return "link_seconds";
        case Part::both_ways: return "both_ways";
    }
    return {};
}

Json described(const KeySet& keys, Verb verb = Verb::none) {
    Json json = Json::object();
    keys.for_each([&](const Key& key) {
        if (field_for(key.part).empty()) return;
        Json entry;
        entry.add("field", Json::of_text(field_for(key.part)));
        if (key.need == Need::here) entry.add("required", Json::of_flag(true));
        if (key.shape.or_null) entry.add("nullable", Json::of_flag(true));
        if (key.shape.form == Form::thousandths) entry.add("thousandths", Json::of_flag(true));
        if (key.shape.is_numeric() && key.shape.low > 0) entry.add("least", Json::of_number(key.shape.low));
        if (verb == Verb::add_effect && key.part == Part::duration) entry.add("forever", Json::of_flag(true));
        entry.add("meaning", Json::of_text(key.meaning));
        json.add(key.name, preformatted(entry));
    });
    return json;
}

}  // namespace

int main() {
    Json json;
    json.add("notice", Json::of_text("Generated from src/scenario/command_keys.cpp. Do not edit."));
    json.add("common", described(KeySet().with(live_time_keys()).with(common_command_keys())));
    Json& verbs = json.add("verbs", Json::object());
    for (size_t number = 1; number < verb_names.size(); ++number) {
        const auto verb = static_cast<Verb>(number);
        Json& entry = verbs.add(name_of(verb), Json::object());
        entry.add("meaning", Json::of_text(meaning_of(verb)));
        entry.add("keys", described(KeySet().with(own_keys(verb)), verb));
    }
    return (std::cout << indented(json) << std::flush) ? 0 : 1;
}

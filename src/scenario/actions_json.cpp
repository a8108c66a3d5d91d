// Actions, to and from JSON. One with a command's verb is read and checked as that command.
#include <algorithm>

#include "scenario/command_keys.hpp"
#include "scenario/filters.hpp"
#include "scenario/play.hpp"
#include "scenario/play_keys.hpp"

namespace throng {
namespace {

// Null counts, since to set_team it means none.
bool has_member(const Json& object, std::string_view key) {
    return std::any_of(object.items.begin(), object.items.end(),
                       [&](const Json& member) { return member.key == key; });
}

// The role that the action gives for a part of its command, which then names no unit.
Role take_role(const Json& json, Verb verb, Part part, UnitRef& reference, Heap& heap) {
    heap.clear(reference.name);
    const Key* key = key_for(verb, part);
    return key == nullptr ? Role::none : enum_of<Role>(json[key->name]);
}

bool needs_unit(const Rules& rules, const Command& command) {
    if (command.counter != 0) return rules.counter(command.counter).keeper == Keeper::unit;
    const Key* key = key_for(command.verb, Part::unit);
    return key != nullptr && key->need == Need::here;
}

// As a command, with stand-ins for what will be known only when it runs.
void check_as_command(const Rules& rules, const Json& json, Action& action, Heap& heap) {
    Command& command = action.command;
    const Key* position = key_for(command.verb, Part::position);
    const bool has_position = command.has_position;
    const Team team = command.birth.team;
    const bool counts_for_team =
        command.counter != 0 && rules.counter(command.counter).keeper == Keeper::team;
    command.unit.id = action.needs_unit ? 1 : 0;
    command.other.id = action.other != Role::none ? 1 : 0;
    command.birth.leader.id = action.leader != Role::none ? 1 : 0;
    command.has_position |= position != nullptr && position->need == Need::here;
    if (!action.names_team && (command.verb == Verb::spawn || counts_for_team))
        command.birth.team = Team::blue;
    check_read_command(rules, json, command, heap);
    command.unit.id = command.other.id = command.birth.leader.id = 0;
    command.has_position = has_position;
    command.birth.team = team;
}

void read_as_command(Rules& rules, const Json& json, Action& action) {
    Heap& heap = rules.play.heap;
    Command& command = action.command = read_command(rules, json, heap);
    action.other = take_role(json, command.verb, Part::other, command.other, heap);
    action.leader = take_role(json, command.verb, Part::leader, command.birth.leader, heap);
    action.names_team = has_member(json, "team") || has_member(json, "winner");
    action.needs_unit = needs_unit(rules, command);
    if (command.verb == Verb::knockback) {
        if (has_member(json, "by") == has_member(json, "distance"))
            throw Mistake(json, R"(expected either "by" or "distance")");
        action.distance = read_optional(json["distance"]).value_or(0);
    }
    check_as_command(rules, json, action, heap);
}

void read_reach(const Rules& rules, const Json& json, Action& action) {
    keys_of(Doing{action.act}, Kind::none).for_each([&](const Key& key) {
        fields_from_json(json, {&key, 1}, &action);
    });
    if ((action.act == Act::shoot || action.act == Act::dash) && action.on != Role::target)
        throw Mistake(json["on"],
                      in_quotes(json["do"].text) + R"( always goes from self, and takes no "on")");
    action.who = read_filters(rules, json.find("who") != nullptr ? json["who"] : Json::object());
    if (action.act != Act::dash && json["actions"].items.empty())
        throw Mistake(json, in_quotes(json["do"].text) + R"( would do nothing, since it has no "actions")");
}

void read_into(std::vector<Action>& all, Rules& rules, const Json& list, size_t depth) {
    if (depth > limits::action_depth && !list.items.empty()) {
        throw Mistake(list,
                      "actions are nested deeper than the limit of " + std::to_string(limits::action_depth),
                      Fault::over_limit);
    }
    for (const Json& json : list.items) {
        if (all.size() == limits::actions) {
            throw Mistake(json,
                          "more actions than the limit of " + std::to_string(limits::actions) +
                              ", with those within others",
                          Fault::over_limit);
        }
        const size_t place = all.size();
        Action& action = all.emplace_back();
        action.act = doing_named(json["do"].text).act;
        if (const Json* on = json.find("on")) action.on = enum_of<Role>(*on);
        action.act == Act::command ? read_as_command(rules, json, action) : read_reach(rules, json, action);
        read_into(all, rules, json["actions"], depth + 1);
        all[place].inner = static_cast<uint16_t>(all.size() - place - 1);
    }
}

void add_keys_of_command(Json& json, const Rules& rules, const Action& action) {
    const Command& command = action.command;
    keys_of(Doing{Act::command, command.verb}, command.birth.kind).for_each([&](const Key& key) {
        const Role role =
            key.part == Part::other ? action.other : (key.part == Part::leader ? action.leader : Role::none);
        const bool is_team = key.part == Part::team || key.part == Part::winner;
        if (role != Role::none) {
            json.add(key.name, Json::of_text(name_of(role)));
        } else if (key.part != Part::none) {
            const Key written = is_team && action.names_team ? key.required() : key;
            command_to_json(json, KeySet({&written, 1}), rules, command, rules.play.heap);
        }
    });
    if (command.verb == Verb::knockback && !command.has_position)
        add_optional(json, "distance", action.distance);
}

Json action_to_json(const Rules& rules, const Action& action) {
    Json json;
    json.add("do", Json::of_text(word_for({action.act, action.command.verb})));
    if (action.on != Role::target) json.add("on", Json::of_text(name_of(action.on)));
    if (action.act == Act::command) {
        add_keys_of_command(json, rules, action);
        return json;
    }
    fields_to_json(json, keys_of(Doing{action.act}, Kind::none), &action);
    json.add("who", filters_to_json(rules, action.who));
    json.add("actions", actions_to_json(rules, actions_within(action)));
    return json;
}

}  // namespace

Actions read_actions(Rules& rules, const Json& list) {
    if (list.items.empty()) return {};
    std::vector<Action> all;
    read_into(all, rules, list, 1);
    return Actions(std::move(all));
}

Json actions_to_json(const Rules& rules, std::span<const Action> actions) {
    Json list = Json::list();
    for_each_outermost(actions, [&](const Action& action) {
        list.items.push_back(action_to_json(rules, action));
        return true;
    });
    return list;
}

}  // namespace throng

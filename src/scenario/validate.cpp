// Checks JSON against the description of its keys: types, ranges, words, unknown and missing keys.
#include <algorithm>

#include "scenario/command_keys.hpp"
#include "scenario/play_keys.hpp"
#include "scenario/size_limits.hpp"
#include "text/mistake.hpp"

namespace throng {
namespace {

using Type = Json::Type;

struct Context {
    int32_t behaviour = newest_behaviour;
    Cases cases = every_case;
    bool live = false;  // a command for a running world
};

void check(const Json& json, const Shape& shape, Context context);

std::string described(const Json& json) {
    if (json.is(Type::text)) return "the text " + in_quotes(json.text);
    if (json.is_any_list()) return "a list of " + std::to_string(json.item_count());
    return json.is(Type::object) ? "an object" : one_line(json);
}

std::string mismatch(const Json& json, const Shape& shape) {
    return "expected " + expectation(shape) + ", but got " + described(json);
}

void expect(bool holds, const Json& json, const Shape& shape) {
    if (!holds) throw Mistake(json, mismatch(json, shape));
}

void check_number(const Json& json, const Shape& shape) {
    if (shape.or_flag && json.is(Type::flag)) return;
    std::optional<Decimal> number;
    if (json.is(Type::number)) number = json.number;
    if (json.is(Type::text) && shape.or_text) number = parse_decimal(trimmed(json.text));
    expect(number && admits(shape, number->value), json, shape);
}

void check_word(const Json& json, const Shape& shape) {
    expect(json.is(Type::text), json, shape);
    if (index_in(shape.words(), json.text) != shape.words().size()) return;
    const bool wants_kind = json.key == "kind" && index_in(shape.words(), "monster") != shape.words().size();
    throw Mistake(json, unknown_word("value", json.text, shape.words()) +
                            (wants_kind ? R"(. The name of a row in "tables" goes in "type")" : ""));
}

void check_reference(const Json& json, const Shape& shape, Context context) {
    if (context.live && json.is(Type::number)) {
        check_number(json, {.form = Form::whole, .low = 1, .high = UINT32_MAX});
    } else {
        expect(json.is(Type::text) && is_name(json.text), json, shape);
    }
}

void check_run(const Json& json, const Shape& shape) {
    const bool is_count = json.is(Type::number) && json.number.is_whole && admits(shape, json.number.value);
    expect(is_count || (json.is(Type::text) && is_name(json.text)), json, shape);
}

void check_vector(const Json& json, const Shape& shape) {
    expect(json.is(Type::list) && json.items.size() == 3, json, shape);
    for (const Json& part : json.items)
        check_number(part, {.form = Form::number, .low = shape.low, .high = shape.high});
}

void check_items(const Json& json, const Shape& shape, Context context) {
    const auto count = static_cast<double>(json.item_count());
    if (count > shape.most_items())
        throw Mistake(json, too_many_items(json.item_count(), shape), Fault::over_limit);
    expect(count >= shape.low, json, shape);
    each_item(json, [&](const Json& item) { check(item, *shape.item, context); });
}

void check_list(const Json& json, const Shape& shape, Context context) {
    if (shape.or_one && !json.is_any_list()) return check(json, *shape.item, context);
    expect(json.is_any_list(), json, shape);
    check_items(json, shape, context);
}

void require_behaviour(const Json& json, std::string_view what, int32_t since, Context context) {
    if (since > context.behaviour) throw Mistake(json, needs_behaviour(what, since));
}

void check_row_names(const Json& json, const Shape& shape, Context context) {
    for (const Json& row : json.items) {
        if (!is_name(row.key))
            throw Mistake(row, "expected the key to be " + expectation({.form = Form::name}));
        if (shape.words == nullptr) continue;
        const Words known = shape.words();
        if (std::find(known.begin(), known.end(), row.key) == known.end()) {
            throw Mistake(row, unknown_word("key", row.key, known));
        }
        require_behaviour(row, row.key, keys_of(shape, every_case).find(row.key)->since, context);
    }
}

// "wolf" where the keys are those of wolves alone.
std::string_view subject_of(Cases kinds) {
    const Words names = names_of(Kind{});
    for (size_t kind = 0; kind < names.size(); ++kind) {
        if (kinds == cases_of(kind)) return names[kind];
    }
    return {};
}

std::vector<std::string_view> names_in(const KeySet& keys) {
    std::vector<std::string_view> known;
    keys.for_each([&](const Key& key) {
        if (std::find(known.begin(), known.end(), key.name) == known.end()) known.push_back(key.name);
    });
    return known;
}

// Those of `keys` whose value is an object, or may be one alone, that takes a key called `name`.
std::vector<std::string_view> homes_of(std::string_view name, const KeySet& keys, Cases cases) {
    std::vector<std::string_view> homes;
    keys.for_each([&](const Key& key) {
        const Shape& shape = key.shape.or_one ? *key.shape.item : key.shape;
        if (shape.form == Form::object &&
            keys_of(shape, shape.cases != 0 ? shape.cases : cases).find(name) != nullptr)
            homes.push_back(key.name);
    });
    return homes;
}

[[noreturn]] void refuse_key(const Json& member, const KeySet& keys, std::string_view subject, Cases cases) {
    std::string problem =
        unknown_word(subject.empty() ? "key" : std::string(subject) + " key", member.key, names_in(keys));
    if (const std::vector<std::string_view> homes = homes_of(member.key, keys, cases); !homes.empty()) {
        problem += ". It may belong inside ";
        for (const std::string_view home : homes)
            problem += (home == homes.front() ? "" : " or ") + in_quotes(home);
    }
    throw Mistake(member, problem);
}

// Unknown keys come first: a missing key is most often a misspelt one.
void check_members(const Json& json, const KeySet& keys, std::string_view subject, Context context) {
    const Json* too_new = nullptr;
    for (const Json& member : json.items) {
        const Key* key = keys.find(member.key);
        if (key == nullptr) refuse_key(member, keys.in(context.behaviour), subject, context.cases);
        if (key->since > context.behaviour && too_new == nullptr) too_new = &member;
    }
    if (too_new != nullptr)
        require_behaviour(*too_new, too_new->key, keys.find(too_new->key)->since, context);
    keys.for_each([&](const Key& key) {
        const auto is_it = [&](const Json& member) { return member.key == key.name; };
        if (key.need == Need::here && std::none_of(json.items.begin(), json.items.end(), is_it)) {
            throw Mistake(json,
                          "missing key " + in_quotes(key.name) + ", which is " + expectation(key.shape));
        }
    });
    for (const Json& member : json.items) check(member, keys.find(member.key)->shape, context);
}

// The word that says which other keys an object takes. It is the first of its keys.
template <class Enum>
Enum selector_of(const Json& json, Keys keys) {
    const Json* word = json.find(keys.front().name);
    if (word == nullptr) return Enum{};
    check_word(*word, keys.front().shape);
    return enum_of<Enum>(*word);
}

void check_unit(const Json& json, Context context) {
    const Kind kind = selector_of<Kind>(json, unit_keys());
    context.cases = kind == Kind::none ? every_case : cases_of(kind);
    check_members(json, KeySet().with(unit_keys(), context.cases), subject_of(context.cases), context);
}

void check_command_keys(const Json& json, Context context) {
    const Verb verb = selector_of<Verb>(json, command_keys());
    require_behaviour(json["do"], name_of(verb), first_behaviour_of(verb), context);
    const Kind kind = verb == Verb::spawn ? selector_of<Kind>(json, unit_keys()) : Kind::none;
    KeySet keys = verb == Verb::none ? KeySet().with(command_keys()).with(unit_keys()) : keys_of(verb, kind);
    keys.with(context.live ? live_time_keys() : scenario_time_keys());
    if (kind != Kind::none) context.cases = cases_of(kind);
    const std::string_view subject = kind != Kind::none ? name_of(kind) : name_of(verb);
    check_members(json, keys, verb == Verb::none ? "" : subject, context);
}

void check_action(const Json& json, Context context) {
    const Key& selector = common_action_keys().front();
    const Json* word = json.find(selector.name);
    if (word == nullptr) throw Mistake(json, R"(missing key "do", which is )" + expectation(selector.shape));
    if (index_in(verb_names, word->text) != verb_names.size() &&
        index_in(selector.shape.words(), word->text) == selector.shape.words().size())
        throw Mistake(*word, in_quotes(word->text) + " can be a command, but not an action");
    check_word(*word, selector.shape);
    if (const Json* unit = json.find("unit"))
        throw Mistake(*unit, R"(an action names no unit; in its place, "on" is "target" or "self")");
    const Doing doing = doing_named(word->text);
    const Kind kind = doing.verb == Verb::spawn ? selector_of<Kind>(json, unit_keys()) : Kind::none;
    context.cases = kind == Kind::none ? every_case : cases_of(kind);
    check_members(json, keys_of(doing, kind), kind == Kind::none ? word_for(doing) : name_of(kind), context);
}

void check_object(const Json& json, const Shape& shape, Context context) {
    if (shape.or_text && json.is(Type::text)) return;
    if (shape.cases != 0) context.cases = shape.cases;
    if (shape.form == Form::object && !json.is(Type::object)) {
        throw Mistake(json, mismatch(json, shape) + ". Its keys are: " +
                                listed(names_in(keys_of(shape, context.cases).in(context.behaviour))));
    }
    expect(json.is(Type::object), json, shape);
    if (shape.form == Form::unit) {
        check_unit(json, context);
    } else if (shape.form == Form::command) {
        check_command_keys(json, context);
    } else if (shape.form == Form::action) {
        check_action(json, context);
    } else if (shape.form == Form::rows) {
        check_row_names(json, shape, context);
        check_items(json, shape, context);
    } else {
        check_members(json, keys_of(shape, context.cases), subject_of(context.cases), context);
    }
}

void check(const Json& json, const Shape& shape, Context context) {
    if (shape.or_null && json.is(Type::null)) return;
    switch (shape.form) {
        case Form::flag: return expect(json.is(Type::flag), json, shape);
        case Form::number:
        case Form::thousandths:
        case Form::whole: return check_number(json, shape);
        case Form::bits:
            return expect(json.is(Type::number) && json.number.is_whole && json.number.value >= 0, json,
                          shape);
        case Form::text: return expect(json.is(Type::text), json, shape);
        case Form::name: return expect(json.is(Type::text) && is_name(json.text), json, shape);
        case Form::word: return check_word(json, shape);
        case Form::reference: return check_reference(json, shape, context);
        case Form::run: return check_run(json, shape);
        case Form::vector: return check_vector(json, shape);
        case Form::list: return check_list(json, shape, context);
        case Form::rows:
        case Form::object:
        case Form::unit:
        case Form::command:
        case Form::action: return check_object(json, shape, context);
        case Form::any: return;
    }
}

}  // namespace

void validate(const Json& json, const Shape& shape, int32_t behaviour) { check(json, shape, {behaviour}); }

Json parse_live_command(std::string_view text, int32_t behaviour) {
    static constexpr Shape command{.form = Form::command};
    const auto judge = [](const LongValue& value) { return excess_of(&command, value); };
    Json json = parse_json(text, {.check = judge, .packed_keys = packed_keys});
    with_paths(json, [&] { check(json, command, {.behaviour = behaviour, .live = true}); });
    return json;
}

}  // namespace throng

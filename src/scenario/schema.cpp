// The description of the keys as a JSON Schema, draft 7.
#include <set>

#include "scenario/built_in.hpp"
#include "scenario/command_keys.hpp"
#include "scenario/load.hpp"
#include "scenario/play_keys.hpp"
#include "scenario/readers.hpp"

namespace throng {
namespace {

Json object_of(std::string_view key, Json value) {
    Json json;
    json.add(key, std::move(value));
    return json;
}

Json typed(std::string_view type) { return object_of("type", Json::of_text(type)); }

Json texts(Words words) {
    Json list = Json::list();
    for (const std::string_view word : words) list.items.push_back(Json::of_text(word));
    return list;
}

Json any_of(Json first, Json second) {
    Json list = Json::list();
    list.items.push_back(std::move(first));
    list.items.push_back(std::move(second));
    return object_of("anyOf", std::move(list));
}

Json between(Json json, std::string_view what, double low, double high) {
    json.add("min" + std::string(what), Json::of_number(low));
    json.add("max" + std::string(what), Json::of_number(high));
    return json;
}

Json matching(std::string_view pattern) {
    Json json = typed("string");
    json.add("pattern", Json::of_text(pattern));
    return json;
}

// JSON Schema has no flag for letter case.
Json in_any_case(Words words) {
    std::string pattern;
    for (const std::string_view word : words) {
        pattern += pattern.empty() ? "^(" : "|";
        for (const char c : word) {
            pattern += c >= 'a' && c <= 'z' ? std::string{'[', static_cast<char>(c - 'a' + 'A'), c, ']'}
                                            : std::string{c};
        }
    }
    return matching(pattern + ")$");
}

// The enum is there for editors to complete.
Json one_of(Words words) { return any_of(object_of("enum", texts(words)), in_any_case(words)); }

Json name_schema() { return between(typed("string"), "Length", 1, limits::name_bytes); }

std::string description_of(const Key& key) {
    return meaning_since(key.meaning, key.since) +
           (key.shape.unit.empty() ? "" : " Unit: " + std::string(key.shape.unit) + '.');
}

// A key that many objects have is defined once, under this name.
std::string shared_name(const Key& key) {
    if (key.part == Part::stats) return {};
    const std::array<std::pair<const char*, Keys>, 3> lists{
        {{"stat.", stat_keys()}, {"unit.", unit_keys()}, {"command.", scenario_time_keys()}}};
    for (const auto& [prefix, keys] : lists) {
        if (KeySet().with(keys).find(key.name) == &key) return prefix + std::string(key.name);
    }
    // Verbs that share a key each have a copy of it.
    const Key* first = KeySet().with(command_keys()).find(key.name);
    if (first != nullptr && first->part == key.part && first->shape == key.shape &&
        first->meaning == key.meaning) {
        return "command." + std::string(key.name);
    }
    return {};
}

class SchemaWriter {
public:
    Json document() {
        Json json = object_of("$schema", Json::of_text("http://json-schema.org/draft-07/schema#"));
        json.add("title", Json::of_text("Throng scenario"));
        merge(json, object_schema(keys_of(shape::scenario, every_case), every_case));
        json.add("definitions", std::move(definitions_));
        return json;
    }

private:
    template <class Make>
    Json defined(const std::string& name, Make make) {
        if (begun_.insert(name).second) definitions_.add(name, make());
        return object_of("$ref", Json::of_text("#/definitions/" + name));
    }

    Json key_schema(const Key& key, Cases cases) {
        const auto make = [&] {
            Json json = object_of("description", Json::of_text(description_of(key)));
            Json value = value_schema(key.shape, cases);
            // Draft 7 ignores whatever stands beside a $ref.
            if (value.find("$ref") == nullptr) {
                merge(json, value);
            } else {
                json.add("allOf", Json::list()).items.push_back(std::move(value));
            }
            return json;
        };
        const std::string name = shared_name(key);
        return name.empty() ? make() : defined(name, make);
    }

    Json object_schema(const KeySet& keys, Cases cases) {
        Json properties = Json::object();
        std::vector<std::string_view> required;
        keys.for_each([&](const Key& key) {
            properties.add(key.name, key_schema(key, cases));
            if (key.need == Need::here) required.push_back(key.name);
        });
        Json json = typed("object");
        json.add("properties", std::move(properties));
        if (!required.empty()) json.add("required", texts(required));
        json.add("additionalProperties", Json::of_flag(false));
        return json;
    }

    // An object whose other keys depend on the word in `selector`. `branch` takes that word's number.
    template <class Branch>
    Json selected(std::string_view family, const Key& selector, Branch branch) {
        Json json = typed("object");
        json.member("properties").add(selector.name, key_schema(selector, every_case));
        json.add("required", texts({&selector.name, 1}));
        Json branches = Json::list();
        const Words words = selector.shape.words();
        for (size_t i = 0; i < words.size(); ++i) {
            Json& item = branches.items.emplace_back();
            Json& test = item.member("if");
            test.member("properties").add(selector.name, in_any_case(words.subspan(i, 1)));
            test.add("required", texts({&selector.name, 1}));
            const std::string name = std::string(family).append("_").append(words[i]);
            item.add("then", defined(name, [&] { return branch(static_cast<uint8_t>(i + 1)); }));
        }
        json.add("allOf", std::move(branches));
        return json;
    }

    Json unit_schema(std::string_view family, const KeySet& besides) {
        return selected(family, unit_keys().front(), [&](uint8_t kind) {
            return object_schema(KeySet(besides).with(unit_keys(), cases_of(kind)), cases_of(kind));
        });
    }

    Json verb_schema(Verb verb) {
        KeySet keys = KeySet().with(scenario_time_keys());
        if (verb == Verb::spawn) return unit_schema("spawn", keys.with(common_command_keys().first(1)));
        return object_schema(keys.with(common_command_keys()).with(own_keys(verb)), every_case);
    }

    Json command_schema() {
        return selected("do", command_keys().front(), [&](uint8_t verb) {
            Json json = object_of(
                "description",
                Json::of_text(meaning_since(meaning_of(Verb{verb}), first_behaviour_of(Verb{verb}))));
            merge(json, verb_schema(Verb{verb}));
            return json;
        });
    }

    Json action_schema() {
        const Key& selector = common_action_keys().front();
        return selected("action", selector, [&](uint8_t number) {
            const Doing doing = doing_named(selector.shape.words()[number - 1U]);
            const auto of_kind = [&](uint8_t kind) {
                return object_schema(keys_of(doing, Kind{kind}), cases_of(kind));
            };
            Json json = object_of("description", Json::of_text(meaning_of(doing)));
            merge(json, doing.verb == Verb::spawn ? selected("action_spawn", unit_keys().front(), of_kind)
                                                  : object_schema(keys_of(doing, Kind::none), every_case));
            return json;
        });
    }

    Json named_object(const Shape& shape, Cases cases) {
        std::string name(shape.title);
        for (const Kind kind : every_kind) {
            if (cases == cases_of(kind)) name = std::string(name_of(kind)).append("_").append(shape.title);
        }
        return defined(name, [&] { return object_schema(keys_of(shape, cases), cases); });
    }

    Json plain_schema(const Shape& shape, Cases cases) {
        Json json;
        switch (shape.form) {
            case Form::flag: return typed("boolean");
            case Form::number:
            case Form::thousandths: return between(typed("number"), "imum", shape.low, shape.high);
            case Form::whole: return between(typed("integer"), "imum", shape.low, shape.high);
            case Form::bits:
                json = between(typed("integer"), "imum", 0, 0);
                json.set("maximum", Json::of_unsigned(UINT64_MAX));
                break;
            case Form::text: return typed("string");
            case Form::name:
            case Form::reference: return name_schema();
            case Form::word: return one_of(shape.words());
            case Form::run:
                return any_of(between(typed("integer"), "imum", shape.low, shape.high), name_schema());
            case Form::vector:
                json = between(typed("array"), "Items", 3, 3);
                json.add("items", between(typed("number"), "imum", shape.low, shape.high));
                break;
            case Form::list:
                json = between(typed("array"), "Items", shape.low, shape.high);
                json.add("items", value_schema(*shape.item, cases));
                break;
            case Form::rows:
                json = between(typed("object"), "Properties", shape.low, shape.most_items());
                json.add("propertyNames",
                         shape.words != nullptr ? object_of("enum", texts(shape.words())) : name_schema());
                json.add("additionalProperties", value_schema(*shape.item, cases));
                break;
            case Form::object: return named_object(shape, shape.cases != 0 ? shape.cases : cases);
            case Form::unit: return defined("unit", [&] { return unit_schema("unit", {}); });
            case Form::command: return defined("command", [&] { return command_schema(); });
            case Form::action: return defined("action", [&] { return action_schema(); });
            case Form::any: return Json::object();
        }
        return json;
    }

    Json value_schema(const Shape& shape, Cases cases) {
        Json json = plain_schema(shape, cases);
        if (shape.or_text) {
            constexpr std::string_view number = R"(^\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\s*$)";
            json =
                any_of(std::move(json), shape.is_numeric() ? matching(number) : one_of(built_in_map_names()));
        }
        if (shape.or_one) json = any_of(std::move(json), value_schema(*shape.item, cases));
        if (shape.or_flag) json = any_of(std::move(json), typed("boolean"));
        if (shape.or_null) json = any_of(std::move(json), typed("null"));
        return json;
    }

    Json definitions_;
    std::set<std::string> begun_;  // since an action holds actions
};

}  // namespace

std::string scenario_schema() { return indented(SchemaWriter().document()); }

}  // namespace throng

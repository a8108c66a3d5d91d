#include "fuzz/json_mutator.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "fuzz/stages.hpp"
#include "text/json.hpp"

namespace fuzz {
namespace {

using throng::Json;
using Type = Json::Type;

// The schema, and the words that the stages use: texts and member names, by the key that they stand under.
struct Grammar {
    Grammar() : schema(throng::parse_json(get_text(throng_scenario_get_schema))) {
        for (const Stage& stage : stages()) learn(throng::parse_json(stage.resolved), "");
        for (const Json& definition : schema["definitions"].items) definitions[definition.key] = &definition;
    }

    void learn(const Json& value, const std::string& key) {
        if (value.is(Type::text)) words[key].push_back(value.text);
        for (const Json& item : value.items) {
            if (value.is(Type::object)) members[key].push_back(item.key);
            learn(item, value.is(Type::object) ? item.key : key);
        }
    }

    Json schema;
    std::map<std::string, const Json*> definitions;
    std::map<std::string, Texts> words;
    std::map<std::string, Texts> members;
};

const Grammar& grammar() {
    static const Grammar learnt;
    return learnt;
}

// A condition is one key with a pattern such as ^([Ss][Ii][Tt])$.
bool meets(const Json& value, const Json& condition) {
    if (condition["properties"].items.empty()) return false;
    const Json& key = condition["properties"].items.front();
    std::string word = key["pattern"].text;
    std::erase_if(word, [](char letter) { return letter != '_' && (letter < 'a' || letter > 'z'); });
    return value[key.key].text == word;
}

// All that a schema says of one value, with its references, conditions and alternatives settled.
class Shape {
public:
    Shape(const Json& schema, const Json& value, Dice& dice) { gather(schema, value, dice); }

    const Json& operator[](std::string_view keyword) const {
        for (size_t left = parts_.size(); left > 1; --left) {
            if (const Json* found = parts_[left - 1]->find(keyword)) return *found;
        }
        return (*parts_.front())[keyword];
    }

private:
    void gather(const Json& schema, const Json& value, Dice& dice) {
        parts_.push_back(&schema);
        if (const Json* reference = schema.find("$ref")) {
            gather(*grammar().definitions.at(reference->text.substr(reference->text.rfind('/') + 1)), value,
                   dice);
        }
        for (const Json& part : schema["allOf"].items) gather(part, value, dice);
        if (schema.find("then") != nullptr && meets(value, schema["if"])) gather(schema["then"], value, dice);
        if (const Json* choices = schema.find("anyOf"))
            gather(dice.one_in(12) ? dice.among(choices->items) : choices->items.front(), value, dice);
    }

    std::vector<const Json*> parts_;
};

class Mutator {
public:
    explicit Mutator(Dice& dice) : dice_(dice) {}

    void change(Json& value, const Json& schema, const std::string& key) {
        const Shape shape(schema, value, dice_);
        const std::string& type = shape["type"].text;
        if (type == "object") return change_object(value, schema, key);
        if (type == "array") return change_list(value, shape, key);
        std::string name = std::move(value.key);
        if (const Json& words = shape["enum"]; !words.items.empty()) {
            value = dice_.among(words.items);
        } else if (type == "number" || type == "integer") {
            value = number(shape, value.number.value, type == "integer");
        } else if (type == "string") {
            value = Json::of_text(word(grammar().words, key));
        } else {
            value = type == "boolean" ? Json::of_flag(dice_.one_in(2)) : Json();
        }
        value.key = std::move(name);
    }

private:
    std::string word(const std::map<std::string, Texts>& known, const std::string& key) {
        if (dice_.one_in(40)) return std::string(dice_.one_of<size_t>({0, 255, 256}), 'x');
        const auto found = known.find(key);
        return dice_.among(found == known.end() ? grammar().words.at("name") : found->second);
    }

    Json number(const Shape& shape, double old, bool whole) {
        if (dice_.one_in(3)) return shape[dice_.one_in(2) ? "minimum" : "maximum"];
        const double low = shape["minimum"].number.value;
        const double high = shape["maximum"].number.value;
        const double near = dice_.between(-8, 8);
        const double anywhere = dice_.between(low, high);
        const double scaled = std::ldexp(near, static_cast<int>(dice_.below(64)) - 40);
        double chosen = dice_.one_of({0.0, 1.0, 1e-44, 1e-20, old * 2, old / 2, -old, old + near / 8, near,
                                      std::abs(near) / 4, std::round(near), anywhere, scaled, high - 1});
        if (!dice_.one_in(30)) chosen = std::clamp(chosen, low, std::max(low, high));
        return Json::of_number(whole ? std::round(chosen) : chosen);
    }

    void change_list(Json& list, const Shape& shape, const std::string& key) {
        const auto least = static_cast<size_t>(shape["minItems"].number.value);
        const bool fixed = least != 0 && shape["maxItems"].number.value == shape["minItems"].number.value;
        std::vector<Json>& items = list.items;
        if (!list.is(Type::list)) items.clear();
        list.type = Type::list;
        if (items.size() < least || items.empty() || (!fixed && dice_.one_in(4))) {
            do {
                change(items.emplace_back(), shape["items"], key);
            } while (items.size() < least);
            return;
        }
        const auto at = items.begin() + static_cast<ptrdiff_t>(dice_.below(items.size()));
        if (!fixed && dice_.one_in(12)) {
            items.erase(at);
        } else if (!fixed && dice_.one_in(8)) {
            change(*items.insert(at, Json(*at)), shape["items"], key);
        } else {
            change(*at, shape["items"], key);
        }
    }

    // A key such as `do` decides which others are required, so this goes round again.
    void complete(Json& object, const Json& schema) {
        for (int round = 0; round < 3; ++round) {
            const Shape shape(schema, object, dice_);
            for (const Json& name : shape["required"].items) {
                if (object.find(name.text) == nullptr)
                    change(object.member(name.text), shape["properties"][name.text], name.text);
            }
        }
    }

    // Many numbers at once, since an overflow often takes two or three.
    void push_to_ends(Json& object, const Json& properties) {
        for (const Json& property : properties.items) {
            const Shape shape(property, Json(), dice_);
            if (shape["type"].text != "number" || !dice_.one_in(3)) continue;
            const double least = shape["minimum"].number.value;
            const double low = least == 0 && dice_.one_in(2) ? dice_.one_of({1e-44, 1e-20, 1e-3}) : least;
            object.set(property.key, dice_.one_in(2) ? shape["maximum"] : Json::of_number(low));
        }
    }

    void change_object(Json& object, const Json& schema, const std::string& key) {
        if (!object.is(Type::object)) {
            object.items.clear();
            object.type = Type::object;
            complete(object, schema);
            // A command must come due while the world is still being stepped.
            if (object.find("at") != nullptr) object.set("at", Json::of_number(dice_.between(0, 3)));
        }
        std::vector<Json>& members = object.items;
        if (!members.empty() && dice_.one_in(24)) {
            members.erase(members.begin() + static_cast<ptrdiff_t>(dice_.below(members.size())));
            return;
        }
        const Shape shape(schema, object, dice_);
        const Json& properties = shape["properties"];
        if (properties.items.size() > 6 && key != "commands" && dice_.one_in(3))
            return push_to_ends(object, properties);
        std::string name;
        if (!members.empty() && dice_.one_in(2)) {
            name = dice_.among(members).key;
        } else if (!properties.items.empty()) {
            name = dice_.among(properties.items).key;
        } else {
            const Json& names = shape["propertyNames"]["enum"];
            name = names.items.empty() ? word(grammar().members, key) : dice_.among(names.items).text;
        }
        const Json* property = properties.find(name);
        change(object.member(name), property != nullptr ? *property : shape["additionalProperties"], name);
    }

    Dice& dice_;
};

// Moves and stretches every place on x and z: far from the origin, floats are coarse.
void move_places(Json& value, const std::string& key, double stretch, double shift) {
    static const std::set<std::string> places{"from",     "max", "min",      "origin",   "points",
                                              "position", "to",  "vertices", "waypoints"};
    if (places.contains(key) && !value.items.empty() && value.items.front().is(Type::number)) {
        for (Json* axis : {&value.items.front(), &value.items.back()})
            *axis = Json::of_number(std::clamp(axis->number.value * stretch + shift, -65536.0, 65536.0));
    }
    for (Json& item : value.items) move_places(item, value.is(Type::object) ? item.key : key, stretch, shift);
}

template <class Change>
void mutate_json(std::string& text, Dice& dice, const Change& change) {
    try {
        Json value = throng::parse_json(text);
        for (size_t left = 1 + dice.below(3); left > 0; --left) change(value);
        text = throng::one_line(value);
    } catch (const throng::Error&) {
        mutate_bytes(text, dice);
    }
}

}  // namespace

std::string moved(const std::string& text, double stretch, double shift) {
    Json value = throng::parse_json(text);
    move_places(value, "", stretch, shift);
    return throng::one_line(value);
}

void mutate_scenario(std::string& text, Dice& dice) {
    mutate_json(text, dice, [&](Json& scenario) {
        const Json& schema = grammar().schema;
        if (dice.one_in(24)) {
            const double stretch = dice.one_of({1.0, 1.0, 1e-7, 0.01, 0.25, 8.0, 3000.0});
            return move_places(scenario, "", stretch, dice.one_of({0.0, 0.0, 65500.0, -65500.0}));
        }
        if (!scenario.is(Type::object) || dice.one_in(2)) return Mutator(dice).change(scenario, schema, "");
        const std::string key = dice.one_of({"tables", "tables", "units", "commands"});
        Mutator(dice).change(scenario.member(key), schema["properties"][key], key);
    });
}

void mutate_command(std::string& text, Dice& dice) {
    mutate_json(text, dice, [&](Json& command) {
        if (dice.one_in(4)) command = Json();
        Mutator(dice).change(command, *grammar().definitions.at("command"), "");
    });
}

}  // namespace fuzz

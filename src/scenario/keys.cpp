#include "scenario/keys.hpp"

namespace throng {
namespace {

std::string range_of(const Shape& shape) {
    return "from " + decimal_text(shape.low) + " to " + decimal_text(shape.high);
}

std::string plain_expectation(const Shape& shape) {
    switch (shape.form) {
        case Form::flag: return "true or false";
        case Form::number:
        case Form::thousandths: return "a number " + range_of(shape);
        case Form::whole:
            return shape.low == shape.high ? decimal_text(shape.low) : "a whole number " + range_of(shape);
        case Form::bits: return "a whole number from 0 to " + std::to_string(UINT64_MAX);
        case Form::text: return "text";
        case Form::name: return "a name of 1 to " + std::to_string(limits::name_bytes) + " bytes";
        case Form::word: return "one of " + listed(shape.words());
        case Form::reference: return "a unit's name";
        case Form::run: return "a count of blocks " + range_of(shape) + ", or a material's name";
        case Form::vector: return "[x, y, z], each " + range_of(shape);
        case Form::list:
            return "a list of " + (shape.low == shape.high ? "" : decimal_text(shape.low) + " to ") +
                   decimal_text(shape.high) + " items";
        case Form::rows:
        case Form::object:
        case Form::unit:
        case Form::command:
        case Form::action: break;
        case Form::any: return "any value";
    }
    return shape.or_text ? "a built-in name or an object" : "an object";
}

}  // namespace

KeySet& KeySet::with(Keys keys, Cases cases) {
    groups_.at(count_++) = {keys, cases};
    return *this;
}

KeySet KeySet::in(int32_t behaviour) const {
    KeySet set = *this;
    set.behaviour_ = behaviour;
    return set;
}

const Key* KeySet::find(std::string_view name) const {
    for (const auto& [keys, cases] : groups_) {
        for (const Key& key : keys) {
            if (key.applies(cases) && key.since <= behaviour_ && key.name == name) return &key;
        }
    }
    return nullptr;
}

KeySet keys_of(const Shape& object, Cases cases) {
    KeySet set;
    for (const auto keys : object.keys) {
        if (keys != nullptr) set.with(keys(), cases);
    }
    return set;
}

std::string expectation(const Shape& shape) {
    return plain_expectation(shape) + (shape.or_one ? ", or one alone" : "") +
           (shape.or_flag ? ", or true or false" : "") + (shape.or_null ? ", or null" : "");
}

std::string meaning_since(std::string_view meaning, int32_t since) {
    return std::string(meaning) + (since > 1 ? " From behaviour " + std::to_string(since) + '.' : "");
}

bool admits(const Shape& shape, double value) {
    if (shape.form == Form::flag) return value == 0 || value == 1;
    return value >= shape.low && value <= shape.high &&
           (shape.form != Form::whole || decimal_of(value).is_whole);
}

bool is_name(std::string_view text) {
    return !text.empty() && text.size() <= limits::name_bytes && text.find('\0') == std::string_view::npos &&
           is_utf8(text);
}

std::string needs_behaviour(std::string_view what, int32_t since) {
    const std::string number = std::to_string(since);
    return in_quotes(what) + " needs behaviour " + number + "; add \"behaviour\": " + number +
           " to the scenario";
}

size_t index_in(Words words, std::string_view word) {
    size_t index = 0;
    while (index < words.size() && !same_word(words[index], word)) ++index;
    return index;
}

double read_field(const Key& key, const void* row) { return key.field.get(row) / stored_per_unit(key.shape); }

void write_field(const Key& key, void* row, double value) {
    key.field.set(row, value * stored_per_unit(key.shape));
}

void fields_from_json(const Json& object, Keys keys, void* row) {
    for (const Key& key : keys) {
        const Json* value = key.field.set != nullptr ? object.find(key.name) : nullptr;
        if (value == nullptr) continue;
        const double number = value->number.value;
        const bool stands_for_limit = key.shape.or_flag && value->is(Json::Type::flag);
        write_field(key, row, stands_for_limit ? (number != 0 ? key.shape.high : key.shape.low) : number);
    }
}

void fields_to_json(Json& object, const KeySet& keys, const void* row) {
    keys.for_each([&](const Key& key) {
        if (key.field.get == nullptr) return;
        const double value = read_field(key, row);
        if (key.shape.form == Form::flag) {
            object.add(key.name, Json::of_flag(value != 0));
        } else {
            const bool is_float = key.field.storage == Storage::single_precision;
            object.add(key.name, Json::of_number(is_float ? widened(narrowed(value)) : value));
        }
    });
}

std::vector<std::string_view> missing_keys(const KeySet& keys, const Json& object, const Json& beneath) {
    std::vector<std::string_view> missing;
    keys.for_each([&](const Key& key) {
        const bool needed = key.need != Need::optional || (key.shape.is_numeric() && !admits(key.shape, 0));
        if (needed && object.find(key.name) == nullptr && beneath.find(key.name) == nullptr) {
            missing.push_back(key.name);
        }
    });
    return missing;
}

}  // namespace throng

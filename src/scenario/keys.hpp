// The one description of every key. The loader's checks, the resolved output, the JSON Schema and the
// reference all follow it. The keys themselves are in the *_keys.cpp files.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "rules/limits.hpp"
#include "rules/stat_table.hpp"
#include "scenario/names.hpp"
#include "text/json.hpp"

namespace throng {

struct Key;
using Keys = std::span<const Key>;

enum class Form : uint8_t {
    flag,
    number,
    thousandths,  // a number that is stored as a Milli
    whole,
    bits,       // a whole number of 64 bits, with no sign
    text,       // any
    name,       // text of 1 to limits::name_bytes
    word,       // one of `words`, in any letter case
    reference,  // a unit's name or, in a command for a running world, its id
    run,        // a count or a name
    vector,
    list,
    rows,  // an object whose keys are names, or `words` if it has them
    object,
    unit,     // an object with the unit_keys of its `kind`
    command,  // an object with the keys of its `do`
    action,   // likewise
    any,
};

// What a value must look like.
struct Shape {
    Form form = Form::flag;
    double low = 0;  // of a number, of each part of a vector, or of the length of a list or rows
    double high = 0;
    std::string_view unit{};
    Words (*words)() = nullptr;
    const Shape* item = nullptr;       // of a list or rows
    std::string_view title{};          // of an object: its name in the schema and the reference
    std::array<Keys (*)(), 2> keys{};  // of an object, or those that the words of rows stand for
    Cases cases = 0;                   // which of those keys apply; 0 for the same as in its parent
    bool or_null = false;              // null is the same as leaving the key out
    bool or_text = false;              // a number may be in quotes; an object may be a built-in's name
    bool by_team = false;              // of rows: their names are teams'
    bool or_one = false;               // a list of one may be given as that item
    bool or_flag = false;              // of a whole number: false is its `low`, and true its `high`
    bool is_kept_whole = false;        // leaving it out, or a key in it, is not the same as giving 0

    bool operator==(const Shape&) const = default;
    [[nodiscard]] constexpr bool is_numeric() const { return form >= Form::number && form <= Form::whole; }
    // Rows of types or effects, one of which may be "defaults". That one does not count against `high`.
    [[nodiscard]] constexpr bool is_table() const {
        return form == Form::rows && item->form == Form::object && !by_team;
    }
    [[nodiscard]] constexpr double most_items() const { return is_table() ? high + 1 : high; }
    [[nodiscard]] constexpr Shape nullable() const {
        Shape shape = *this;
        shape.or_null = true;
        return shape;
    }
    [[nodiscard]] constexpr Shape or_its_item() const {
        Shape shape = *this;
        shape.or_one = true;
        return shape;
    }
    [[nodiscard]] constexpr Shape or_true() const {
        Shape shape = *this;
        shape.or_flag = true;
        return shape;
    }
    [[nodiscard]] constexpr Shape kept_whole() const {
        Shape shape = *this;
        shape.is_kept_whole = true;
        return shape;
    }
    [[nodiscard]] constexpr Shape quotable() const {
        Shape shape = *this;
        shape.or_text = true;
        return shape;
    }
};

// The part of a Command that a key stands for.
enum class Part : uint8_t {
    none,
    verb,
    at,
    tick,
    issuer,
    tag,
    unit,
    other,
    position,
    heading,
    velocity,
    amount,
    duration,
    damage_type,
    weather,
    effect,
    name,
    item,  // kept in `name`
    stats,
    kind,
    type,
    team,
    control,
    lane,
    count,
    spread,
    leader,
    inbred,
    wolf_data,
    box,
    cylinder,
    prism,
    stops,
    keep_open,
    block_min,
    block_size,
    fill,
    runs,
    link_from,
    link_to,
    link_seconds,
    both_ways,
    engage,
    queue,
    other_team,
    relation,
    must_pay,
    winner,
    counter,
    ability,
    path,
    value,
};

enum class Need : uint8_t {
    optional,
    here,       // in the object as it is written
    somewhere,  // in one of the layers that make up a table's row
};

struct Key {
    std::string_view name;
    Shape shape;
    std::string_view meaning;
    NumberField field{};  // without one, or a part, its reader and writer handle it by name
    Part part = Part::none;
    Cases cases = every_case;
    Need need = Need::optional;
    int32_t since = 1;  // the first behaviour that has it

    [[nodiscard]] constexpr bool applies(Cases to) const { return (cases & to) != 0; }
    [[nodiscard]] constexpr Key only(Cases some) const {
        Key key = *this;
        key.cases = some;
        return key;
    }
    [[nodiscard]] constexpr Key from(int32_t behaviour) const {
        Key key = *this;
        key.since = behaviour;
        return key;
    }
    [[nodiscard]] constexpr Key as(Part of_command) const {
        Key key = *this;
        key.part = of_command;
        return key;
    }
    [[nodiscard]] constexpr Key required(Need where = Need::here) const {
        Key key = *this;
        key.need = where;
        return key;
    }
    [[nodiscard]] constexpr Key needed() const { return required(Need::somewhere); }
};

// The keys of one object: some from each of a few lists.
class KeySet {
public:
    KeySet() = default;
    explicit KeySet(Keys keys, Cases cases = every_case) { with(keys, cases); }

    KeySet& with(Keys keys, Cases cases = every_case);
    // Without those that came later.
    [[nodiscard]] KeySet in(int32_t behaviour) const;
    [[nodiscard]] const Key* find(std::string_view name) const;

    template <class Visit>
    void for_each(Visit visit) const {
        for (const auto& [keys, cases] : groups_) {
            for (const Key& key : keys) {
                if (key.applies(cases) && key.since <= behaviour_) visit(key);
            }
        }
    }

private:
    std::array<std::pair<Keys, Cases>, 3> groups_{};
    size_t count_ = 0;
    int32_t behaviour_ = newest_behaviour;
};

KeySet keys_of(const Shape& object, Cases cases);
// A command's time is apart from these: scenario_time_keys or live_time_keys.
KeySet keys_of(Verb verb, Kind kind);

Keys stat_keys();  // stat N is at N - 1
Words numeric_stat_names();
Keys type_keys();
Keys effect_keys();
Keys material_keys();
Keys wave_keys();
Keys economy_keys();
Keys bot_keys();
Keys wolf_life_keys();
Keys world_keys();
Keys flocking_keys();
Keys team_table_keys();
Keys shared_table_keys();
Keys game_rule_keys();
Keys prefixed_game_rule_keys();  // the same, with the mod's namespace
Keys scenario_keys();
Keys map_keys();
Keys terrain_keys();
Keys unit_keys();
Keys command_keys();  // `do`, `tag`, and then those of each verb in turn
Keys scenario_time_keys();
Keys live_time_keys();

// "a number from 0 to 100", for messages and the reference.
std::string expectation(const Shape& shape);
// A meaning, with the behaviour that it needs if that is not the first.
std::string meaning_since(std::string_view meaning, int32_t since);
// Whether a number, a flag or one part of a vector is in range. NaN is not.
bool admits(const Shape& shape, double value);
bool is_name(std::string_view text);
// Why something cannot be used in a behaviour before `since`, and what to do about it.
std::string needs_behaviour(std::string_view what, int32_t since);

// Throws Mistake unless `json` has this shape throughout, so that readers need only look up names.
void validate(const Json& json, const Shape& shape, int32_t behaviour = newest_behaviour);
// The JSON of one command for a running world, validated. Throws Error.
Json parse_live_command(std::string_view text, int32_t behaviour);

// The place in `words` of a word, in any letter case; their count if it is not there.
size_t index_in(Words words, std::string_view word);
// Of a validated word. An absent one is 0.
template <class Enum>
Enum enum_of(const Json& word) {
    return word.is(Json::Type::text) ? static_cast<Enum>(index_in(names_of(Enum{}), word.text)) : Enum{};
}

constexpr double stored_per_unit(const Shape& shape) { return shape.form == Form::thousandths ? 1000 : 1; }
// In the table's units. `row` is the struct that the key's field belongs to.
double read_field(const Key& key, const void* row);
void write_field(const Key& key, void* row, double value);
// Copy between a validated object and those of the keys that have fields.
void fields_from_json(const Json& object, Keys keys, void* row);
void fields_to_json(Json& object, const KeySet& keys, const void* row);
// The keys that neither `object` nor `beneath` gives, and that cannot be left as 0.
std::vector<std::string_view> missing_keys(const KeySet& keys, const Json& object, const Json& beneath);

}  // namespace throng

#include "scenario/wolf_data.hpp"

#include <algorithm>

#include "scenario/shapes.hpp"
#include "text/limits.hpp"
#include "text/snbt.hpp"

namespace throng {
namespace {

constexpr std::string_view component_name = "betterdogs:wolf_data";
constexpr std::string_view game_prefix = "has the following entity data:";
constexpr std::array<std::string_view, 9> known_keys{"personality", "scale",          "is_inbred",
                                                     "is_guarding", "guard_x",        "guard_y",
                                                     "guard_z",     "favorite_treat", "gift_merits"};

// A value that the mod's documentation and its code name differently. A wolf's `spellings` has two bits for
// each. With neither, it is written under the documented name alone.
struct Alias {
    std::string_view key;  // in the mod's code
    uint8_t bit;           // it is written under that key

    [[nodiscard]] constexpr uint8_t only_bit() const { return static_cast<uint8_t>(bit << 1U); }
    [[nodiscard]] constexpr uint8_t alone() const { return bit | only_bit(); }
    [[nodiscard]] bool is_in(uint8_t spellings) const { return (spellings & bit) != 0; }
    [[nodiscard]] bool is_alone_in(uint8_t spellings) const { return (spellings & only_bit()) != 0; }
};
constexpr Alias guard_mode{"guardMode", 1};
constexpr Alias guard_pos{"guardPos", 4};
constexpr Alias feed_count{"feedCount", 16};
constexpr std::array aliases{guard_mode, guard_pos, feed_count};

constexpr std::array<std::string_view, 3> post_keys{"guard_x", "guard_y", "guard_z"};

constexpr Shape scale_shape = shape::number(limits::smallest_scale, limits::largest_scale);
constexpr Shape post_shape = shape::whole(-limits::coordinate, limits::coordinate);
constexpr Shape merits_shape = shape::whole(0, limits::merits);

constexpr std::string_view written_start = R"({"betterdogs:wolf_data": {personality: )";
constexpr size_t written_levels = 1;  // round the component's contents, which may be given bare

void check_size(size_t bytes, size_t most = limits::wolf_data_bytes) {
    if (bytes <= most) return;
    throw Error(Fault::over_limit,
                "the SNBT is longer than the limit of " + std::to_string(limits::wolf_data_bytes) + " bytes");
}

// Behaviour 1 keeps the meaning that release 1.0 gave to each text that it took. So there an alias is an
// unknown key, the first of two components counts, and 200ub is 200.
bool reads_as_the_game(const Rules& rules) { return rules.behaviour >= 2; }

bool is_alias(std::string_view key) {
    return std::any_of(aliases.begin(), aliases.end(),
                       [key](const Alias& alias) { return alias.key == key; });
}

// Either may be null.
const Snbt* later_of(const Snbt* a, const Snbt* b) {
    return a == nullptr || (b != nullptr && b->entry_at > a->entry_at) ? b : a;
}

// The game's prefix starts with a name, in which anything may stand; so may its words in a string.
Snbt parse_pasted(std::string_view text) {
    check_size(text.size());
    const size_t start = text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    const size_t prefix = text.find(game_prefix);
    if (prefix == std::string_view::npos) return parse_snbt(text, start);
    try {
        return parse_snbt(text, start);
    } catch (const Error&) {
        return parse_snbt(text, prefix + game_prefix.size());
    }
}

// Text that write_wolf_data may have made.
Snbt parse_written(std::string_view text) {
    check_size(text.size(), most_written_wolf_bytes);
    return parse_snbt(text, 0, written_levels);
}

// The least deeply nested, so that a wolf's own comes before a passenger's.
const Snbt* find_component(const Rules& rules, const Snbt& root) {
    std::vector<const Snbt*> queue{&root};
    for (size_t next = 0; next < queue.size(); ++next) {
        if (queue[next]->key == component_name) return queue[next];
        if (reads_as_the_game(rules)) {
            for (const Snbt* item : queue[next]->standing_items()) queue.push_back(item);
        } else {
            for (const Snbt& item : queue[next]->items) queue.push_back(&item);
        }
    }
    return nullptr;
}

// The component's entries.
class Component {
public:
    Component(const Rules& rules, std::string_view text, const Snbt& root)
        : text_(text), is_as_the_game_(reads_as_the_game(rules)) {
        const Snbt* const named = find_component(rules, root);
        if (named == nullptr) require_known_key(root);
        if (named != nullptr && named->type != Snbt::Type::compound) refuse(*named, "a compound, in { }");
        entries_ = (named != nullptr ? *named : root).standing_items();
    }

    // Null for a key that is missing, or that this behaviour only keeps.
    [[nodiscard]] const Snbt* find(std::string_view key) const {
        for (const Snbt* entry : entries_) {
            if (entry->key == key) return is_known(key) ? entry : nullptr;
        }
        return nullptr;
    }

    [[nodiscard]] std::optional<Decimal> number_in(const Snbt& value) const {
        const std::optional<Decimal> face = is_as_the_game_ ? std::nullopt : value.face_value();
        return face && face->value <= INT32_MAX ? face : value.number();
    }

    [[nodiscard]] double number(const Snbt* entry, const Shape& shape, double otherwise = 0) const {
        if (entry == nullptr) return otherwise;
        const std::optional<Decimal> value = number_in(*entry);
        if (!value || !admits(shape, value->value)) {
            refuse(*entry, shape.form == Form::flag ? "0b, 1b, true or false" : expectation(shape));
        }
        return value->value;
    }

    [[nodiscard]] Vec3 block_position(const Snbt& entry) const {
        const std::string expected = "[I; x, y, z], each " + expectation(post_shape);
        if (entry.type != Snbt::Type::list || entry.items.size() != 3) refuse(entry, expected);
        Vec3 position(0);
        int axis = 0;
        for (const Snbt& item : entry.items) {
            const std::optional<Decimal> value = number_in(item);
            if (!value || !admits(post_shape, value->value)) refuse(entry, expected);
            position[axis++] = narrowed(value->value);
        }
        return position;
    }

    [[nodiscard]] std::string_view name(std::string_view key) const {
        const Snbt* entry = find(key);
        if (entry == nullptr || (entry->type == Snbt::Type::quoted && entry->text.empty())) return {};
        if (entry->has_named_escape) refuse(*entry, R"(the character itself or its \u code in place of \N)");
        if (entry->type == Snbt::Type::operation || entry->face_value() || !is_name(entry->text))
            refuse(*entry, "a string: " + expectation(shape::name));
        return entry->text;
    }

    [[nodiscard]] std::string unknown_keys() const {
        std::string kept;
        for (const Snbt* entry : entries_) {
            if (is_known(entry->key)) continue;
            kept.append(kept.empty() ? "" : ", ")
                .append(text_.substr(entry->entry_at, entry->end - entry->entry_at));
        }
        return kept;
    }

    // The fewest bytes in which the unknown keys could have been given.
    [[nodiscard]] size_t least_unknown_bytes() const {
        size_t bytes = 0;
        for (const Snbt* entry : entries_) {
            if (!is_known(entry->key)) bytes += (bytes == 0 ? 0 : 1) + entry->end - entry->entry_at;
        }
        return bytes;
    }

    [[noreturn]] void refuse_as_too_new(const Snbt& entry) const {
        const std::string_view written = text_.substr(entry.entry_at, entry.end - entry.entry_at);
        throw snbt_error(text_, entry.entry_at,
                         needs_behaviour(is_alias(entry.key) ? entry.key : written, 2));
    }

    [[noreturn]] void refuse(const Snbt& entry, const std::string& expected) const {
        const std::string_view written = text_.substr(entry.value_at, entry.end - entry.value_at);
        throw snbt_error(text_, entry.value_at,
                         entry.key + ": expected " + expected + ", but got " + listed({&written, 1}));
    }

private:
    [[nodiscard]] bool is_known(std::string_view key) const {
        return std::find(known_keys.begin(), known_keys.end(), key) != known_keys.end() ||
               (is_as_the_game_ && is_alias(key));
    }

    // For a text that does not name the component.
    void require_known_key(const Snbt& root) const {
        const auto known = [this](const Snbt& entry) { return is_known(entry.key); };
        if (root.items.empty() || std::any_of(root.items.begin(), root.items.end(), known)) return;
        for (const Snbt& entry : root.items) {
            if (is_alias(entry.key)) refuse_as_too_new(entry);
        }
        throw snbt_error(
            text_, root.value_at,
            "found neither " + in_quotes(component_name) + " nor any of its keys: " + listed(known_keys));
    }

    std::string_view text_;
    bool is_as_the_game_;
    std::vector<const Snbt*> entries_;
};

// 0 if it is yet to be rolled.
TypeHandle type_of(const Rules& rules, const Component& component, TypeHandle given) {
    const std::vector<UnitType>& types = rules.tables(Team::none).types;
    if (given > types.size() || (given != 0 && rules.type(given).kind != Kind::wolf)) {
        throw Error(Fault::bad_argument, "wolf_data needs a type of wolf");
    }
    const Snbt* entry = component.find("personality");
    if (entry == nullptr) return given != 0 ? given : find_type(rules, Kind::wolf, "normal");

    const std::optional<Decimal> stored = component.number_in(*entry);
    if (stored && stored->value == unrolled_personality) {
        if (!reads_as_the_game(rules)) component.refuse_as_too_new(*entry);
        return given;
    }
    std::string choices;
    for (size_t i = 0; i < types.size(); ++i) {
        if (types[i].personality != (given != 0 ? rules.type(given).personality : i + 1)) continue;
        if (stored && stored->value == types[i].stored_id) return given != 0 ? given : types[i].personality;
        choices +=
            (choices.empty() ? "" : ", ") + std::to_string(types[i].stored_id) + " (" + types[i].name + ')';
    }
    if (given == 0) component.refuse(*entry, "one of " + choices);
    const UnitType& type = rules.type(given);
    component.refuse(*entry,
                     std::to_string(type.stored_id) + ", to agree with the type " + in_quotes(type.name));
}

bool suits_first_release(const Snbt& value, size_t levels_left) {
    if (value.type == Snbt::Type::operation || value.has_named_escape || value.key_has_named_escape)
        return false;
    if (value.type != Snbt::Type::compound && value.type != Snbt::Type::list) return true;
    return levels_left != 0 && std::all_of(value.items.begin(), value.items.end(), [&](const Snbt& item) {
               return suits_first_release(item, levels_left - 1);
           });
}

// Gives `later_snbt` if they need it, and otherwise 0.
uint8_t check_unknown_keys(const Rules& rules, std::string_view entries) {
    if (entries.empty()) return 0;
    check_size(entries.size(), most_written_wolf_bytes);
    const std::string text = '{' + snbt_string(component_name) + ": {" + std::string(entries) + "}}";
    const Snbt root = parse_written(text);
    const Component component(rules, text, root);
    if (component.unknown_keys() != entries) {
        throw Error(Fault::bad_input, "its unknown keys are not a list of SNBT entries");
    }
    check_size(component.least_unknown_bytes());
    constexpr size_t most_in_first_release = limits::wolf_data_bytes - 4096;
    const bool was_readable =
        entries.size() <= most_in_first_release && suits_first_release(root, limits::nesting);
    return reads_as_the_game(rules) || was_readable ? 0 : later_snbt;
}

// What a text holds.
struct WolfData {
    TypeHandle type = 0;
    StoredWolf numbers;  // its texts are empty
    std::string treat;
    std::string unknown_keys;

    [[nodiscard]] std::string written() const {
        StoredWolf wolf = numbers;
        wolf.treat = treat;
        wolf.unknown_keys = unknown_keys;
        return write_wolf_data(wolf);
    }
};

// Of a value that came under both names, the later counts.
void read_post(const Component& component, StoredWolf& wolf) {
    const Snbt* last = nullptr;
    int axis = 0;
    for (const std::string_view key : post_keys) {
        wolf.post[axis++] = narrowed(component.number(component.find(key), post_shape));
        last = later_of(last, component.find(key));
    }
    const Snbt* const list = component.find(guard_pos.key);
    if (list != nullptr && later_of(last, list) == list) wolf.post = component.block_position(*list);
    wolf.has_post = last != nullptr || list != nullptr;
}

uint8_t spellings_in(const Component& component) {
    const auto has = [&](std::string_view key) { return component.find(key) != nullptr; };
    const auto spelling = [](const Alias& alias, bool has_alias, bool has_documented) {
        return !has_alias ? 0 : (has_documented ? alias.bit : alias.alone());
    };
    const bool has_flag = has("is_guarding");
    const bool has_post = std::any_of(post_keys.begin(), post_keys.end(), has);
    // The order and its post are a pair, so one that is missing is written as the other came.
    return static_cast<uint8_t>(
        spelling(guard_mode, has(guard_mode.key) || (!has_flag && has(guard_pos.key)), has_flag) |
        spelling(guard_pos, has(guard_pos.key) || (!has_post && has(guard_mode.key)), has_post) |
        spelling(feed_count, has(feed_count.key), has("gift_merits")));
}

WolfData read_component(const Rules& rules, std::string_view text, const Snbt& root, TypeHandle given) {
    const Component component(rules, text, root);
    const auto either = [&](std::string_view key, const Alias& alias) {
        return later_of(component.find(key), component.find(alias.key));
    };
    WolfData data;
    data.type = type_of(rules, component, given);
    StoredWolf& wolf = data.numbers;
    wolf.personality = data.type == 0 ? unrolled_personality : rules.type(data.type).stored_id;
    wolf.scale = narrowed(component.number(component.find("scale"), scale_shape, 1));
    wolf.inbred = component.number(component.find("is_inbred"), shape::flag) != 0;
    wolf.guarding = component.number(either("is_guarding", guard_mode), shape::flag) != 0;
    read_post(component, wolf);
    wolf.merits = static_cast<int32_t>(component.number(either("gift_merits", feed_count), merits_shape));
    wolf.spellings = spellings_in(component);
    data.treat = component.name("favorite_treat");
    data.unknown_keys = component.unknown_keys();
    return data;
}

// Only text that is exactly as write_wolf_data gives it may pass the limits, by what that adds.
WolfData read_text(const Rules& rules, std::string_view text, TypeHandle given) {
    if (text.starts_with(written_start) && text.ends_with("}}")) {
        try {
            WolfData data = read_component(rules, text, parse_written(text), given);
            if (data.written() == text) return data;
        } catch (const Error&) {  // NOLINT(bugprone-empty-catch): it is judged below, like any other text
        }
    }
    return read_component(rules, text, parse_pasted(text), given);
}

}  // namespace

void read_wolf_data(const Rules& rules, std::string_view text, Birth& birth, Heap& heap) {
    const WolfData data = read_text(rules, text, birth.type);
    const uint8_t lateness = check_unknown_keys(rules, data.unknown_keys);

    heap.make_room(Heap::cost(data.treat.size()) + Heap::cost(data.unknown_keys.size()));
    WolfBirth& wolf = birth.wolf;
    heap.assign(wolf.treat, data.treat);
    heap.assign(wolf.unknown_keys, data.unknown_keys);
    wolf.scale = data.numbers.scale;
    wolf.inbred = wolf.inbred || data.numbers.inbred;
    wolf.guarding = data.numbers.guarding;
    wolf.has_post = data.numbers.has_post;
    wolf.post = data.numbers.post;
    wolf.merits = data.numbers.merits;
    wolf.spellings = data.numbers.spellings | lateness;
    birth.type = data.type;
}

std::string write_wolf_data(const StoredWolf& wolf) {
    std::string text = std::string(written_start) + std::to_string(wolf.personality);
    const auto add = [&text](std::string_view key, const std::string& value) {
        text.append(", ").append(key).append(": ").append(value);
    };
    std::string scale = decimal_text(widened(wolf.scale));
    add("scale", scale.append(scale.find('.') == std::string::npos ? ".0f" : "f"));
    add("is_inbred", wolf.inbred ? "1b" : "0b");
    const auto add_as_it_came = [&](std::string_view key, const Alias& alias, const std::string& value) {
        if (!alias.is_alone_in(wolf.spellings)) add(key, value);
        if (alias.is_in(wolf.spellings)) add(alias.key, value);
    };
    add_as_it_came("is_guarding", guard_mode, wolf.guarding ? "1b" : "0b");
    if (wolf.has_post) {
        std::string list;
        int axis = 0;
        for (const std::string_view key : post_keys) {
            const std::string part = std::to_string(rounded(wolf.post[axis++]));
            if (!guard_pos.is_alone_in(wolf.spellings)) add(key, part);
            list.append(list.empty() ? "[I; " : ", ").append(part);
        }
        if (guard_pos.is_in(wolf.spellings)) add(guard_pos.key, list + ']');
    }
    if (!wolf.treat.empty()) add("favorite_treat", snbt_string(wolf.treat));
    add_as_it_came("gift_merits", feed_count, std::to_string(wolf.merits));
    if (!wolf.unknown_keys.empty()) text.append(", ").append(wolf.unknown_keys);
    return text + "}}";
}

void check_wolf_birth(const Rules& rules, const WolfBirth& wolf, const Heap& heap) {
    const auto check = [](const std::string& key, const Shape& shape, bool holds) {
        if (!holds) throw Error(Fault::bad_input, key + ": expected " + expectation(shape));
    };
    check("scale", scale_shape, admits(scale_shape, wolf.scale));
    for (const float part : {wolf.post.x, wolf.post.y, wolf.post.z})
        check("post", post_shape, admits(post_shape, part));
    check("gift_merits", merits_shape, admits(merits_shape, wolf.merits));
    check("favorite_treat", shape::name, wolf.treat.empty() || is_name(heap.text(wolf.treat)));
    unsigned possible = check_unknown_keys(rules, heap.text(wolf.unknown_keys));
    for (const Alias& alias : aliases) {
        if (reads_as_the_game(rules) && alias.is_in(wolf.spellings)) possible |= alias.alone();
    }
    if ((wolf.spellings & ~possible) != 0)
        throw Error(Fault::bad_input, "spellings: no text could have given these");
}

}  // namespace throng

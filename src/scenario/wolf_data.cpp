#include "scenario/wolf_data.hpp"

#include <algorithm>

#include "scenario/shapes.hpp"
#include "text/snbt.hpp"

namespace throng {
namespace {

constexpr std::string_view component_name = "betterdogs:wolf_data";
constexpr std::string_view game_prefix = "has the following entity data:";
constexpr std::array<std::string_view, 9> known_keys{"personality", "scale",          "is_inbred",
                                                     "is_guarding", "guard_x",        "guard_y",
                                                     "guard_z",     "favorite_treat", "gift_merits"};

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

bool is_known(std::string_view key) {
    return std::find(known_keys.begin(), known_keys.end(), key) != known_keys.end();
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
const Snbt* find_component(const Snbt& root) {
    std::vector<const Snbt*> queue{&root};
    for (size_t next = 0; next < queue.size(); ++next) {
        if (queue[next]->key == component_name) return queue[next];
        for (const Snbt& item : queue[next]->items) queue.push_back(&item);
    }
    return nullptr;
}

// The component's entries.
class Component {
public:
    Component(std::string_view text, const Snbt& root) : text_(text), compound_(find_component(root)) {
        if (compound_ == nullptr) {
            const auto known = [](const Snbt& entry) { return is_known(entry.key); };
            if (!root.items.empty() && std::none_of(root.items.begin(), root.items.end(), known)) {
                throw snbt_error(text, root.value_at,
                                 "found neither " + in_quotes(component_name) +
                                     " nor any of its keys: " + listed(known_keys));
            }
            compound_ = &root;
        }
        if (compound_->type != Snbt::Type::compound) refuse(*compound_, "a compound, in { }");
        refuse_repeats();
    }

    [[nodiscard]] const Snbt* find(std::string_view key) const {
        for (const Snbt& entry : compound_->items) {
            if (entry.key == key) return &entry;
        }
        return nullptr;
    }

    [[nodiscard]] double number(std::string_view key, const Shape& shape, double otherwise = 0) const {
        const Snbt* entry = find(key);
        if (entry == nullptr) return otherwise;
        const std::optional<Decimal> value = entry->number();
        if (!value || !admits(shape, value->value)) {
            refuse(*entry, shape.form == Form::flag ? "0b, 1b, true or false" : expectation(shape));
        }
        return value->value;
    }

    [[nodiscard]] std::string_view name(std::string_view key) const {
        const Snbt* entry = find(key);
        if (entry == nullptr || (entry->type == Snbt::Type::quoted && entry->text.empty())) return {};
        if (entry->number() || !is_name(entry->text)) refuse(*entry, "a string: " + expectation(shape::name));
        return entry->text;
    }

    [[nodiscard]] std::string unknown_keys() const {
        std::string kept;
        for (const Snbt& entry : compound_->items) {
            if (is_known(entry.key)) continue;
            kept.append(kept.empty() ? "" : ", ")
                .append(text_.substr(entry.entry_at, entry.end - entry.entry_at));
        }
        return kept;
    }

    // The fewest bytes in which the unknown keys could have been given.
    [[nodiscard]] size_t least_unknown_bytes() const {
        size_t bytes = 0;
        for (const Snbt& entry : compound_->items) {
            if (!is_known(entry.key)) bytes += (bytes == 0 ? 0 : 1) + entry.end - entry.entry_at;
        }
        return bytes;
    }

    [[noreturn]] void refuse(const Snbt& entry, const std::string& expected) const {
        const std::string_view written = text_.substr(entry.value_at, entry.end - entry.value_at);
        throw snbt_error(text_, entry.value_at,
                         entry.key + ": expected " + expected + ", but got " + listed({&written, 1}));
    }

private:
    void refuse_repeats() const {
        std::vector<std::pair<std::string_view, size_t>> keys;
        for (const Snbt& entry : compound_->items) keys.emplace_back(entry.key, entry.entry_at);
        std::sort(keys.begin(), keys.end());
        for (size_t i = 1; i < keys.size(); ++i) {
            if (keys[i].first == keys[i - 1].first) {
                throw snbt_error(text_, keys[i].second, "repeated key " + in_quotes(keys[i].first));
            }
        }
    }

    std::string_view text_;
    const Snbt* compound_;
};

TypeHandle type_of(const Rules& rules, const Component& component, TypeHandle given) {
    const std::vector<UnitType>& types = rules.tables(Team::none).types;
    if (given > types.size() || (given != 0 && rules.type(given).kind != Kind::wolf)) {
        throw Error(Fault::bad_argument, "wolf_data needs a type of wolf");
    }
    const Snbt* entry = component.find("personality");
    if (entry == nullptr) return given != 0 ? given : find_type(rules, Kind::wolf, "normal");

    const std::optional<Decimal> stored = entry->number();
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

void check_unknown_keys(std::string_view entries) {
    if (entries.empty()) return;
    check_size(entries.size(), most_written_wolf_bytes);
    const std::string text = '{' + snbt_string(component_name) + ": {" + std::string(entries) + "}}";
    const Snbt root = parse_written(text);
    const Component component(text, root);
    if (component.unknown_keys() != entries) {
        throw Error(Fault::bad_input, "its unknown keys are not a list of SNBT entries");
    }
    check_size(component.least_unknown_bytes());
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

WolfData read_component(const Rules& rules, std::string_view text, const Snbt& root, TypeHandle given) {
    const Component component(text, root);
    WolfData data;
    data.type = type_of(rules, component, given);
    StoredWolf& wolf = data.numbers;
    wolf.personality = rules.type(data.type).stored_id;
    wolf.scale = narrowed(component.number("scale", scale_shape, 1));
    wolf.inbred = component.number("is_inbred", shape::flag) != 0;
    wolf.guarding = component.number("is_guarding", shape::flag) != 0;
    wolf.has_post = false;
    int axis = 0;
    for (const char* key : {"guard_x", "guard_y", "guard_z"}) {
        wolf.post[axis++] = narrowed(component.number(key, post_shape));
        wolf.has_post = wolf.has_post || component.find(key) != nullptr;
    }
    wolf.merits = static_cast<int32_t>(component.number("gift_merits", merits_shape));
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
    check_unknown_keys(data.unknown_keys);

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
    add("is_guarding", wolf.guarding ? "1b" : "0b");
    if (wolf.has_post) {
        add("guard_x", std::to_string(rounded(wolf.post.x)));
        add("guard_y", std::to_string(rounded(wolf.post.y)));
        add("guard_z", std::to_string(rounded(wolf.post.z)));
    }
    if (!wolf.treat.empty()) add("favorite_treat", snbt_string(wolf.treat));
    add("gift_merits", std::to_string(wolf.merits));
    if (!wolf.unknown_keys.empty()) text.append(", ").append(wolf.unknown_keys);
    return text + "}}";
}

void check_wolf_birth(const WolfBirth& wolf, const Heap& heap) {
    const auto check = [](const std::string& key, const Shape& shape, bool holds) {
        if (!holds) throw Error(Fault::bad_input, key + ": expected " + expectation(shape));
    };
    check("scale", scale_shape, admits(scale_shape, wolf.scale));
    for (const float part : {wolf.post.x, wolf.post.y, wolf.post.z})
        check("post", post_shape, admits(post_shape, part));
    check("gift_merits", merits_shape, admits(merits_shape, wolf.merits));
    check("favorite_treat", shape::name, wolf.treat.empty() || is_name(heap.text(wolf.treat)));
    check_unknown_keys(heap.text(wolf.unknown_keys));
}

}  // namespace throng

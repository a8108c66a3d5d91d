#include "scenario/size_limits.hpp"

#include "scenario/play_keys.hpp"
#include "scenario/wolf_data.hpp"

namespace throng {
namespace {

constexpr Shape wolf_data_shape{.form = Form::text};

// With those of every kind and verb, since the key that picks one may come later in the text.
KeySet possible_keys(const Shape& shape) {
    if (shape.form == Form::unit) return KeySet().with(unit_keys());
    if (shape.form == Form::command) return KeySet().with(command_keys()).with(unit_keys());
    if (shape.form == Form::action)
        return KeySet().with(reaching_keys()).with(command_keys()).with(unit_keys());
    return keys_of(shape, every_case);
}

std::string too_long(const std::string& what, size_t most_bytes) {
    return what + " is longer than the limit of " + std::to_string(most_bytes) + " bytes";
}

}  // namespace

const Shape* inner_shape(const Shape* outer, const LongValue::Step& step) {
    if (outer != nullptr && outer->or_one && !step.in_list) outer = outer->item;
    if (outer == nullptr || step.in_list != (outer->form == Form::list)) return nullptr;
    if (outer->item != nullptr) return outer->item;
    const Key* key = possible_keys(*outer).find(step.key);
    if (key == nullptr) return nullptr;
    return key->part == Part::wolf_data ? &wolf_data_shape : &key->shape;
}

std::optional<std::string> excess_of(const Shape* root, const LongValue& value) {
    static_assert(limits::name_bytes <= LongValue::threshold);
    const Shape* shape = root;
    for (const LongValue::Step& step : value.path) shape = inner_shape(shape, step);
    if (shape == nullptr) return std::nullopt;

    switch (value.kind) {
        case LongValue::Kind::list:
        case LongValue::Kind::object: {
            const Form counted = value.kind == LongValue::Kind::list ? Form::list : Form::rows;
            if (shape->form != counted || static_cast<double>(value.size) <= shape->most_items()) break;
            return too_many_items(value.size, *shape);
        }
        case LongValue::Kind::key:
            if (shape->form == Form::rows) return too_long("a row's name", limits::name_bytes);
            break;
        case LongValue::Kind::text:
            if (shape->form == Form::name || shape->form == Form::reference)
                return too_long("the name", limits::name_bytes);
            if (shape == &wolf_data_shape && value.size > most_written_wolf_bytes)
                return too_long("the SNBT", limits::wolf_data_bytes);
            break;
    }
    return std::nullopt;
}

std::string too_many_items(size_t count, const Shape& shape) {
    return "has " + std::to_string(count) + " items, but the limit is " + decimal_text(shape.high) +
           (shape.is_table() ? ", besides \"defaults\"" : "");
}

}  // namespace throng

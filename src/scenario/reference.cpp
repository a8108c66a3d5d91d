// The description of the keys as a page of Markdown.
#include <algorithm>
#include <utility>

#include "scenario/command_keys.hpp"
#include "scenario/load.hpp"
#include "scenario/play_keys.hpp"
#include "scenario/readers.hpp"

namespace throng {
namespace {

constexpr std::string_view introduction = R"(# Reference: every key

Each key of a scenario, with its range, unit and meaning. [Scenarios](scenarios.md) explains how they fit
together, and how this page is generated. The built-in values are in [`data/tables.json`](../data/tables.json), with
[`data/behaviours/2.json`](../data/behaviours/2.json) over them from behaviour 2.
A key in **bold** is required. A unit of length is a metre or a block, and y is up.
)";

std::string link_to(std::string_view title) {
    return '[' + std::string(title) + "](#" + std::string(title) + ')';
}

std::string label_of(const Key& key) {
    const std::string bold = key.need == Need::here ? "**" : "";
    return bold + '`' + std::string(key.name) + '`' + bold;
}

std::string value_of(const Shape& shape) {
    if (shape.form == Form::list) {
        const std::string count =
            shape.low == 0 ? "a list of up to " + decimal_text(shape.high)
                           : expectation({.form = Form::list, .low = shape.low, .high = shape.high});
        return count + ", each " + value_of(*shape.item) + (shape.or_one ? "; or one alone" : "");
    }
    if (shape.form == Form::rows) return "by name, each " + value_of(*shape.item);
    if (shape.title.empty()) return expectation(shape);
    return link_to(shape.title) + (shape.or_text ? " or a name" : "") + (shape.or_null ? ", or null" : "");
}

std::string cases_in_words(Cases cases, Words names) {
    std::vector<std::string_view> some;
    std::vector<std::string_view> others;
    for (size_t i = 1; i < names.size(); ++i)
        ((cases & cases_of(i)) != 0 ? some : others).push_back(names[i]);
    if (others.empty()) return "all";
    return some.size() > 2 * others.size() ? "all but " + listed(others) : listed(some);
}

class ReferenceWriter {
public:
    std::string page() {
        sections_.push_back(&shape::scenario);
        // NOLINTNEXTLINE(modernize-loop-convert): a section adds those that it links to
        for (size_t i = 0; i < sections_.size(); ++i) write_section(*sections_[i]);
        std::string contents;
        for (const Shape* section : sections_)
            contents.append(contents.empty() ? "\n" : " ·\n").append(link_to(section->title));
        return std::string(introduction) + contents + '\n' + text_;
    }

private:
    void write_section(const Shape& shape) {
        text_.append("\n## ").append(shape.title).append("\n\n");
        if (shape.form == Form::unit) {
            write_table(KeySet().with(unit_keys()), names_of(Kind{}));
        } else if (shape.form == Form::command) {
            write_table(KeySet().with(scenario_time_keys()).with(common_command_keys()), {});
            write_verbs();
            text_ += "\nFor a running world, a unit may also be an id, and these take the place of `at`:\n\n";
            write_table(KeySet().with(live_time_keys()), {});
        } else if (shape.form == Form::action) {
            write_table(KeySet(common_action_keys()), {});
            write_actions();
        } else {
            write_object(shape);
        }
    }

    // Keys that another section lists are not listed again.
    void write_object(const Shape& shape) {
        if (shape.title == "team_tables") {
            text_ += "The keys of " + link_to("tables") +
                     ", but for `world`, `flocking`, `minds` and `materials`.\n";
        } else if (shape.title == "game_rules") {
            text_ += "From behaviour 2, each may have the prefix `betterdogs:`.\n\n";
            write_table(KeySet(game_rule_keys()), {});
        } else if (shape.title == "type") {
            text_ += "Any of its kind's " + link_to("stats") + ", and:\n\n";
            write_table(KeySet().with(type_keys()), names_of(Kind{}));
        } else {
            write_table(keys_of(shape, every_case), shape.title == "stats" ? names_of(Kind{}) : Words());
        }
    }

    // `case_names` are the kinds that the keys may be for.
    void write_table(const KeySet& keys, Words case_names) {
        const bool has_cases = !case_names.empty();
        text_ += has_cases ? "| Key | For | Value | Unit | Meaning |\n|---|---|---|---|---|\n"
                           : "| Key | Value | Unit | Meaning |\n|---|---|---|---|\n";
        keys.for_each([&](const Key& key) {
            text_.append("| ").append(label_of(key));
            if (has_cases) text_.append(" | ").append(cases_in_words(key.cases, case_names));
            finish_row(key);
        });
    }

    void write_verbs() {
        text_ += "\nEach verb takes the keys under it:\n\n";
        text_ += "| Verb | Key | Value | Unit | Meaning |\n|---|---|---|---|---|\n";
        for (size_t number = 1; number < verb_names.size(); ++number) {
            const auto verb = static_cast<Verb>(number);
            const bool is_spawn = verb == Verb::spawn;
            text_.append("| `")
                .append(name_of(verb))
                .append("` | ")
                .append(is_spawn ? "those of a " + link_to("unit") : "");
            text_.append(" | | | ")
                .append(meaning_since(meaning_of(verb), first_behaviour_of(verb)))
                .append(" |\n");
            for (const Key& key : is_spawn ? Keys() : own_keys(verb)) {
                text_.append("| | ").append(label_of(key));
                finish_row(key);
            }
        }
    }

    void write_actions() {
        text_ +=
            "\nA verb takes the keys of its " + link_to("command") +
            ", with `self` or `target` wherever that names a unit.\n[Actions](actions.md) says which may be "
            "left out. These take the keys under them:\n\n";
        text_ += "| Action | Key | Value | Unit | Meaning |\n|---|---|---|---|---|\n";
        for (const std::string_view word : common_action_keys().front().shape.words()) {
            const Doing doing = doing_named(word);
            bool has_heading = false;
            keys_of(doing, Kind::none).for_each([&](const Key& key) {
                if (key.part != Part::none || KeySet(common_action_keys()).find(key.name) != nullptr) return;
                if (!std::exchange(has_heading, true))
                    text_.append("| `")
                        .append(word)
                        .append("` | | | | ")
                        .append(meaning_of(doing))
                        .append(" |\n");
                text_.append("| | ").append(label_of(key));
                finish_row(key);
            });
        }
    }

    void finish_row(const Key& key) {
        text_.append(" | ").append(value_of(key.shape)).append(" | ").append(key.shape.unit);
        text_.append(" | ").append(meaning_since(key.meaning, key.since)).append(" |\n");
        add_section(key.shape.item != nullptr ? *key.shape.item : key.shape);
    }

    void add_section(const Shape& shape) {
        const auto is_same = [&shape](const Shape* other) { return other->title == shape.title; };
        if (!shape.title.empty() && std::none_of(sections_.begin(), sections_.end(), is_same))
            sections_.push_back(&shape);
    }

    std::vector<const Shape*> sections_;
    std::string text_;
};

}  // namespace

std::string scenario_reference() { return ReferenceWriter().page(); }

}  // namespace throng

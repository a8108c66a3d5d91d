#include "scenario/play_keys.hpp"

#include <algorithm>

#include "scenario/command_keys.hpp"

namespace throng {
namespace {

using namespace shape;

constexpr auto keepers = std::to_array<std::string_view>(
    {"minion", "tower", "hero", "monster", "wolf", "boid", team_word, world_word});
constexpr Shape keeper = word(keeper_words);

constexpr std::array counter{
    Key{"extends", name, "A counter that gives every key that this one leaves out."},
    Key{"on", list(keeper, 1, kind_count).or_its_item(),
        "What has it: each unit of these kinds, each team, or the world. The same for every team."},
    Key{"start", counted, "Its first value, within its limits. By default 0.", field<&Counter::start>},
    Key{"min", counted, "Its lowest value. By default 0.", field<&Counter::min>},
    Key{"max", counted.kept_whole(), "Its highest value. By default the most that any can have.",
        field<&Counter::max>},
    Key{"per_second", thousandths(-1e9, 1e9, "a second"),
        "What it gains by itself, or loses if this is below 0.", field<&Counter::per_second>},
    Key{"on_empty", actions,
        "What follows when it falls to its min. Self and the target are its unit, if any."},
};

constexpr Shape price = thousandths(0, limits::counter, {});

constexpr std::array ability{
    Key{"extends", name, "An ability that gives every key that this one leaves out."},
    Key{"cost", rows(price, limits::counters + 1), "What a cast takes: by the name of a counter, and gold."},
    Key{"cooldown", seconds, "Time from one cast to the next.", field<&Ability::cooldown>},
    Key{"range", distance, "How far away it can be aimed. 0 is no limit.", field<&Ability::range>},
    Key{"windup", seconds, "How long the caster stands before the actions run.", field<&Ability::windup>},
    Key{"who", list(one_filter, 0, limits::goals).or_its_item().kept_whole(),
        "Which units it can be aimed at. By default, or with an empty list, any."},
    Key{"when", when, "A bot or a cast goal uses it only while all of this holds."},
    Key{"actions", actions, "What it does. Self is the caster, and the target is what it aims at."},
};

constexpr std::array<std::string_view, 4> reaching_words{"area", "chain", "shoot", "dash"};
constexpr std::array<std::string_view, 4> reaching_meanings{
    "Runs its actions on each unit round the one that it is on, or round the point aimed at.",
    "Runs its actions on others, one after another, each the nearest to the last.",
    "Fires a shot straight towards the point aimed at, and runs its actions on each unit that it meets.",
    "Carries self towards the point aimed at, until a wall or a stun, and runs its actions on each unit that "
    "it meets."};

// A cast or a change of tables could set off itself, and units fall asleep only before any decides.
constexpr bool can_be_action(Verb verb) {
    return verb != Verb::none && verb != Verb::cast && verb != Verb::sleep && verb != Verb::wake &&
           verb != Verb::set_table;
}

constexpr auto action_words = [] {
    std::array<std::string_view, verb_names.size() - 5 + reaching_words.size()> all{};
    size_t count = 0;
    for (size_t verb = 0; verb < verb_names.size(); ++verb) {
        if (can_be_action(static_cast<Verb>(verb))) all.at(count++) = verb_names[verb];
    }
    for (const std::string_view one : reaching_words) all.at(count++) = one;
    return all;
}();

constexpr Shape role = word(names_but_none<Role>);

constexpr std::array common{
    Key{"do", word([] { return Words(action_words); }), "What to do."}.required(),
    Key{"on", role, "Whom it is about, in place of a command's unit. By default the target."},
    Key{"tag", bits, "The host's own number, which comes back in the events that the action causes."}.as(
        Part::tag),
};

constexpr Cases shots = cases_of(Act::shoot);
constexpr Cases dashes = cases_of(Act::dash);
constexpr Shape pace = number(0.001, limits::speed, "units a second");

constexpr std::array reaching{
    Key{"radius", distance, "How far from its centre it reaches.", field<&Action::radius>}
        .only(cases_of(Act::area))
        .required(),
    Key{"count", whole(1, limits::chain), "How many others it reaches.", field<&Action::count>}
        .only(cases_of(Act::chain))
        .required(),
    Key{"within", distance, "How far it goes from one to the next.", field<&Action::within>}
        .only(cases_of(Act::chain))
        .required(),
    Key{"speed", pace, "How fast it goes.", field<&Action::speed>}.only(shots | dashes).required(),
    Key{"range", distance, "How far it flies.", field<&Action::range>}.only(shots).required(),
    Key{"distance", distance, "How far it goes.", field<&Action::distance>}.only(dashes).required(),
    Key{"radius", radius, "A shot's own size, or how far beyond its body a dash reaches.",
        field<&Action::radius>}
        .only(shots | dashes),
    Key{"pierce", whole(0, limits::area - 1).or_true(), "How many units it passes through. By default none.",
        field<&Action::pierce>}
        .only(shots),
    Key{"who", filters, "Whom it reaches. By default all but allies."},
    Key{"actions", actions, "What it does to each, which is then the target."},
};

constexpr std::array pushing{
    Key{"distance", number(-limits::distance, limits::distance, "units"),
        "In place of by: how far it is thrown away from what reached it, or pulled if this is below 0.",
        field<&Action::distance>},
};

// An action names units by their roles, and takes what it leaves out from them.
Key as_key_of_action(Verb verb, Key key) {
    if (key.part == Part::unit) key.cases = 0;
    if (key.shape.form == Form::reference) key.shape = key.shape.or_null ? role.nullable() : role;
    if (key.part == Part::position || key.part == Part::winner || verb == Verb::set_team)
        key.need = Need::optional;
    return key;
}

Keys own_keys_as_action(Verb verb) {
    constexpr size_t most_keys = 20;
    static const auto by_verb = [] {
        std::array<std::array<Key, most_keys>, verb_names.size()> all{};
        for (size_t number = 1; number < all.size(); ++number) {
            const auto each = static_cast<Verb>(number);
            size_t count = 0;
            for (const Key& key : own_keys(each)) all[number].at(count++) = as_key_of_action(each, key);
        }
        return all;
    }();
    return Keys(by_verb.at(static_cast<size_t>(verb))).first(own_keys(verb).size());
}

}  // namespace

Keys counter_keys() { return counter; }
Keys ability_keys() { return ability; }
Words keeper_words() { return keepers; }
Keys common_action_keys() { return common; }
Keys reaching_keys() { return reaching; }

Doing doing_named(std::string_view word) {
    const size_t place = index_in(reaching_words, word);
    if (place != reaching_words.size()) return {static_cast<Act>(place + 1)};
    return {Act::command, static_cast<Verb>(index_in(verb_names, word))};
}

std::string_view word_for(Doing doing) {
    return doing.act == Act::command ? name_of(doing.verb)
                                     : reaching_words.at(static_cast<size_t>(doing.act) - 1);
}

std::string_view meaning_of(Doing doing) {
    return doing.act == Act::command ? meaning_of(doing.verb)
                                     : reaching_meanings.at(static_cast<size_t>(doing.act) - 1);
}

KeySet keys_of(Doing doing, Kind kind) {
    // A spawn's tag is among a unit's keys.
    KeySet keys(Keys(common).first(doing.act == Act::command && doing.verb != Verb::spawn ? 3 : 2));
    if (doing.act != Act::command) return keys.with(reaching, cases_of(doing.act));
    keys.with(own_keys_as_action(doing.verb), kind == Kind::none ? every_case : cases_of(kind));
    return doing.verb == Verb::knockback ? keys.with(pushing) : keys;
}

}  // namespace throng

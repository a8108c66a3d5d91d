// The keys and shapes of counters, abilities and actions.
#pragma once

#include "scenario/mind_shapes.hpp"

namespace throng {

Keys counter_keys();
Keys ability_keys();

// What a counter's `on` may say: the kinds in their order, and then these two.
Words keeper_words();
inline constexpr std::string_view team_word = "team";
inline constexpr std::string_view world_word = "world";

// What an action's `do` says.
struct Doing {
    Act act = Act::command;
    Verb verb = Verb::none;
};
Doing doing_named(std::string_view word);
std::string_view word_for(Doing doing);
std::string_view meaning_of(Doing doing);

// `do`, `on` and `tag`.
Keys common_action_keys();
// Those of the four that hold actions. Their cases are of Act.
Keys reaching_keys();
// All that an action takes. `kind` is a spawn's, or none.
KeySet keys_of(Doing doing, Kind kind);

namespace shape {

inline constexpr Shape one_action{.form = Form::action, .title = "action", .is_kept_whole = true};
inline constexpr Shape actions = list(one_action, 0, limits::actions);
inline constexpr Shape one_counter = object("counter", counter_keys);
inline constexpr Shape one_ability = object("ability", ability_keys);

}  // namespace shape
}  // namespace throng

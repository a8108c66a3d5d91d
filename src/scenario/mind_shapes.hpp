// The shapes of `targets` and `goals`.
#pragma once

#include "scenario/shapes.hpp"

namespace throng {

Keys filter_keys();
Keys condition_keys();
Keys counter_test_keys();
Keys target_keys();
Keys goal_keys();  // their cases are of Activity
Keys minds_keys();

namespace shape {

inline constexpr Shape one_filter = object("filter", filter_keys);
inline constexpr Shape filters = list(one_filter, 1, limits::goals).or_its_item().kept_whole();
inline constexpr Shape when = object("when", condition_keys, counter_test_keys).kept_whole();
inline constexpr Shape target_rule = object("target", target_keys);
inline constexpr Shape targets = list(target_rule, 0, limits::goals).kept_whole();
inline constexpr Shape one_goal = object("goal", goal_keys);
inline constexpr Shape goals = list(one_goal, 0, limits::goals).kept_whole();

}  // namespace shape
}  // namespace throng

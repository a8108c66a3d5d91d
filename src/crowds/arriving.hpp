// When a walker has come as near to its goal as other bodies let it.
#pragma once

#include "world/body_rules.hpp"

namespace throng {

// Within this, beyond its stopping distance, a follower is content to stand behind others.
inline constexpr float heel_reach = 3;

const BodyRules& solid_body_rules();

}  // namespace throng

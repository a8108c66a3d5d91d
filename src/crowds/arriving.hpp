// When a walker has come as near to its goal as other bodies let it.
#pragma once

#include "world/body_rules.hpp"

namespace throng {

const BodyRules& solid_body_rules();

}  // namespace throng

// Finding units by name.
#pragma once

#include <string_view>

#include "world/world.hpp"

namespace throng {

// Writes the ids of the first units with this name, rising, and returns how many have it.
size_t find_named(const World& world, std::string_view name, std::span<Id> ids);

}  // namespace throng

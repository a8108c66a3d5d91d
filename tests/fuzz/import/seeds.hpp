// Small models and maps that use every part of their formats that is read, as target.cpp takes them.
#pragma once

#include "fuzz/targets.hpp"

namespace fuzz {

Texts import_seeds();

}  // namespace fuzz

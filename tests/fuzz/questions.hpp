// Reads an input as calls that only ask, on handles that may be null and with arguments that may be bad.
#pragma once

#include "fuzz/script.hpp"

namespace fuzz {

void ask_about_units(Script& script, const throng_world* world);
// `other` is the world whose blocks it is compared with.
void ask_about_level(Script& script, const throng_world* world, const throng_world* other);
void ask_about_rules(Script& script, const throng_rules* rules);
void ask_watcher(Script& script, const throng_watcher* watcher);
void ask_replay(Script& script, const throng_replay* replay);
// The names of the numbers of enums, and what else needs no handle.
void ask_library(Script& script);

}  // namespace fuzz

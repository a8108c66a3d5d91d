// Whether the bodies near a unit leave it any room to get on.
#pragma once

#include "watch/bystanders.hpp"
#include "watch/errands.hpp"

namespace throng::watch {

// `way` is its path over the level. It is false where the only room is tight, so that a doubt excuses the
// unit.
bool has_way_round_bodies(const Bystanders& bystanders, const Watched& who, const Errand& errand,
                          std::span<const Bend> way);

}  // namespace throng::watch

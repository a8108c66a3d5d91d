// Whether the bodies near a unit leave it any room, to get on or to stand.
#pragma once

#include "watch/bystanders.hpp"
#include "watch/errands.hpp"

namespace throng::watch {

// `way` is its path over the level. It is false where the only room is tight, so that a doubt excuses the
// unit.
bool has_way_round_bodies(const Bystanders& bystanders, const Watched& who, const Errand& errand,
                          std::span<const Bend> way);

// Whether it could get, through its friends, to a place where it is in nobody by more than that share of the
// two radii. A crowd with no end in sight counts as such a place.
bool has_room_nearby(const Bystanders& bystanders, const Watched& who, float depth);

}  // namespace throng::watch

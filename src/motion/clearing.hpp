// Getting a unit out of what has been built on it.
#pragma once

#include "level/alterations.hpp"
#include "world/unit.hpp"

namespace throng {

// If one of the alterations has left a living unit no room, moves it to the nearest room on its own side of
// the walls that were there before. With no such room it is walled in, and stays. So does a tower, and one
// that is placed or on a link.
void put_out_of(const Alterations& alterations, Unit unit);

// Sets free one that is walled in, if what covered it has gone.
void review_walling_in(Unit unit);

}  // namespace throng

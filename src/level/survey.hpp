// What the path finder asks about a piece of the level.
#pragma once

#include "level/footing.hpp"

namespace throng {

// The side of the squares in which paths are worked out: 8 or 16.
float tile_size_of(const Level& level);

// How far beyond an area the ground can affect the walls and the turns that the walker has in it.
float ground_margin_of(const Level& level, const Walker& walker);

// Holds every floor of a ground that has an end, and all that is in a walker's way on one that has none.
Rect extent_of(const Level& level);

// True: the area is one floor with nothing on it, and within the bounds. False: look closer to find out.
bool is_bare(const Level& level, const Rect& area);

// Calls visit(turn) for the turns of the ground, of obstacles and of towers that may lie in the area, in any
// order and perhaps more than once.
void each_turn(const Level& level, const Walker& walker, const Rect& area, TurnVisit visit);

// Adds the parts of a line on which the walker fits, by where they begin and then by height. The line runs
// towards more x or more z. `blocked` is scratch.
void add_free_stretches(const Level& level, const Walker& walker, Vec2 from, Vec2 to, Array<Vec2>& blocked,
                        Array<Stretch>& stretches);

// Calls visit(drop) for the drops that cross such a line before the body is clear of their cliff, in any
// order.
void each_drop_across(const Level& level, const Walker& walker, Vec2 from, Vec2 to, DropVisit visit);

// The spot at another place on the same patch.
Spot moved_to(const Level& level, const Walker& walker, const Floor& floor, Vec2 place);

}  // namespace throng

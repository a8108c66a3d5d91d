// When a walker passes through its friends, for want of room.
#pragma once

#include "crowds/helm.hpp"

namespace throng {

// Whether a friend that it could slip through overlaps it or is just ahead.
bool meets_friend(const Helm& helm);

// False: it would only end up inside a friend, since a foe closes the way behind that.
bool could_slip_through(const Helm& helm);

// For one with no standing body in its way: whether it slips through those who come at it.
bool must_slip(const Helm& helm);

}  // namespace throng

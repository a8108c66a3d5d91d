#include "world/derived.hpp"

namespace throng {

void Census::count(const UnitType& type, ptrdiff_t change) {
    const auto step = static_cast<size_t>(change);
    units += step;
    if (type.kind == Kind::hero) heroes += step;
    if (type.kind == Kind::tower) towers += step;
    if (type.kind == Kind::wolf) wolves += step;
    if (type.kind != Kind::boid) return;
    boids += step;
    if (type.flies) fliers += step;
    if (type.local) loners += step;
    if (type.drifts) drifters += step;
    if (type.does(Activity::fight)) hunters += step;
}

void Derived::make_room_for(const Derived& other) {
    diplomacy.make_room_for(other.diplomacy);
    level_links.make_room(other.level_links.slots());
    towers.make_room(other.towers.slots());
    make_room(tower_rows, other.tower_rows.size());
    make_room(status, other.status.size());
    make_room(links, other.links.size());
    stats.make_room_for(other.stats);
    ids.make_room_for(other.ids);
    make_room(names.buckets, other.names.buckets.size());
    make_room(names.entries, other.names.entries.size());
    make_room(rosters.slots, other.rosters.slots.size());
    make_room(rosters.starts, other.rosters.starts.size());
    make_room(rosters.bodies, other.rosters.bodies.size());
    make_room(rosters.afflicted, other.rosters.afflicted.size());
    make_room(jumped, other.jumped.size());
}

}  // namespace throng

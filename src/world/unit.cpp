#include "world/unit.hpp"

namespace throng {

void emit(Unit unit, Event event) {
    const Identity& identity = unit.identity();
    event.tick = unit.world().tick;
    if (event.type != EventType::rejected) event.tag = unit.details().tag;
    event.unit = identity.id;
    event.position = unit.position();
    event.unit_type = identity.type;
    event.unit_kind = identity.kind;
    event.unit_team = identity.team;
    unit.world().events.push(event);
}

}  // namespace throng

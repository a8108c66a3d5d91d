#include "world/triggers.hpp"

#include "world/owners.hpp"

namespace throng {

Actor actor_of(Unit unit) {
    return {.id = unit.id(),
            .owner = unit.ties().owner,
            .payee = payee_for(unit),
            .type = unit.identity().type,
            .lane = unit.mind().lane,
            .team = unit.team(),
            .position = unit.position()};
}

void queue_trigger(World& world, const Trigger& trigger) {
    THRONG_ASSERT(world.rules->play.has_actions);
    const AllocationRule with_a_backup(true);
    world.triggers.push_back(trigger);
}

Event event_about(const World& world, const Actor& actor, Event event) {
    const UnitView unit = find_unit(world, actor.id);
    event.tick = world.tick;
    if (unit && event.type != EventType::signal) event.tag = unit.details().tag;
    event.unit = actor.id;
    event.position = unit ? unit.position() : actor.position;
    event.unit_type = actor.type;
    event.unit_kind = actor.type == 0 ? Kind::none : world.rules->type(actor.type).kind;
    event.unit_team = actor.team;
    return event;
}

void end_cast(Unit unit) {
    if (is_casting(unit)) unit.world().casts.erase(place_among(unit.world().casts, unit.id()));
}

void end_dash(Unit unit) {
    if (!is_dashing(unit)) return;
    World& world = unit.world();
    const auto dash = place_among(world.dashes, unit.id());
    world.heap.clear(dash->reached);
    world.dashes.erase(dash);
}

}  // namespace throng

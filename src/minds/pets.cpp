#include "minds/pets.hpp"

#include "crowds/arriving.hpp"
#include "crowds/bystanders.hpp"
#include "crowds/groups.hpp"
#include "motion/flying.hpp"
#include "motion/ground.hpp"
#include "motion/placing.hpp"
#include "motion/sides.hpp"
#include "motion/walking.hpp"

namespace throng {
namespace {

constexpr double feel_every = 0.2;  // seconds between one that stands checking whether it holds up another

bool is_cut_off(UnitView pet, UnitView owner, float stop) {
    return pet.world().has_terrain() && is_time_to_look_for_owner(pet) &&
           (is_far_on_y(pet, owner.position(), stop) || !is_in_line(pet, pet.position(), owner.position()));
}

// Pets do not step aside for each other, so one that stands in a passage or on stairs would stop the rest.
// Within `heel` of the owner they are content to stand behind it, unless a wall or a floor cuts them off.
bool holds_up_another(UnitView pet, UnitView owner, float heel) {
    const World& world = pet.world();
    if (!body_rules(world).are_solid || (world.tick + pet.id()) % world.rules->period(feel_every) != 0)
        return false;
    const bool is_at_heel = separation_squared(world, pet.position(), owner.position()) <= squared(heel);
    if (is_at_heel && !world.has_terrain()) return false;
    return any_bystander(pet, flat(pet.position()), 2 * pet.radius(), [&](UnitView other) {
        const Crowding& crowding = other.crowding();
        return crowding.walks && (crowding.held_up != 0 || crowding.presses) && have_one_master(pet, other) &&
               !(is_at_heel && is_in_line(other, other.position(), owner.position()));
    });
}

}  // namespace

bool keep_up_with_owner(Agent pet, UnitView owner, float start, float stop, float speed) {
    Mind& mind = pet.mind();
    if (!mind.following) mind.following = is_cut_off(pet, owner, stop);
    const bool makes_way = !mind.following && holds_up_another(pet, owner, stop + heel_reach);
    return keep_up(pet, owner.position(), makes_way ? stop : start, stop, speed);
}

bool count_time_lost(Agent pet) {
    const float seconds = pet.tables().wolf_life.lost_seconds;
    if (seconds == 0) return false;
    Mind& mind = pet.mind();
    const Way& way = pet.way();
    const Tick limit = lesser<Tick>(pet.rules().period(seconds), INT32_MAX);
    const bool is_on_guard = pet.kind() == Kind::wolf && pet.wolf().order != WolfOrder::follow;
    const bool follows = pet.ties().owner != 0 && mind.following && !is_on_guard;
    if (follows && sides::has_no_way(pet)) {
        if (mind.lost_for < limit) ++mind.lost_for;
    } else if (!follows || !way.lost) {  // while it waits for a new path, the count stands
        mind.lost_for = 0;
    }
    return mind.lost_for >= limit;
}

bool can_rejoin(Agent pet, UnitView owner, bool is_lost) {
    if (!can_teleport_now(pet)) return false;
    const WolfLife& life = pet.tables().wolf_life;
    const std::optional<Vec3> landing = landing_for(pet, owner, life.teleport_radius, life.teleport_distance);
    // A path also falls short of an owner who stands where the pet has no room.
    return landing && !(is_lost && has_straight_way(pet, *landing));
}

}  // namespace throng

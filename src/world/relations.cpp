#include "world/relations.hpp"

#include <algorithm>
#include <utility>

namespace throng {

bool set_relation(World& world, Team team, Team other, Relation relation) {
    THRONG_ASSERT(team != other && team != Team::none && other != Team::none);
    if (relation_between(world, team, other) == relation) return false;
    if (other < team) std::swap(team, other);
    Array<RelationChange>& changes = world.relation_changes;
    const auto place =
        std::partition_point(changes.begin(), changes.end(), [&](const RelationChange& change) {
            return std::pair(change.team, change.other) < std::pair(team, other);
        });
    const Relation at_the_start = world.rules->teams.starting_relation(team, other);
    if (relation == at_the_start) {
        changes.erase(place);
    } else if (relation_between(world, team, other) == at_the_start) {
        changes.insert(place, {team, other, relation});
    } else {
        place->relation = relation;
    }
    world.derived.diplomacy.set(team, other, relation);
    world.grids.known = BodyGrids::Known::nothing;
    world.dormancy.is_kept = false;
    return true;
}

}  // namespace throng

#include "actions/reach.hpp"

#include "combat/damage.hpp"
#include "combat/lines.hpp"
#include "combat/range.hpp"
#include "minds/filters.hpp"

namespace throng {
namespace {

constexpr float cell = 8;
// So many may be new or changed, and are then looked at one by one, before it is built again.
constexpr size_t least_stale = 64;
constexpr size_t units_per_stale = 256;

constexpr float blast_height = 0.5F;  // above its point, so that a line from there clears the ground

bool can_be_reached(UnitView unit) { return unit.is_alive() && !is_dying(unit) && can_be_targeted(unit); }

Relation relation_to_gone(const Actor& self, UnitView other) {
    if (self.team != Team::none || other.team() != Team::none)
        return relation_between(other.world(), self.team, other.team());
    const bool is_of_household =
        self.owner != 0 && (self.owner == other.id() || self.owner == other.ties().owner);
    return is_of_household ? Relation::ally : Relation::neutral;
}

bool matches_for_gone(const Filter& filter, const Actor& self, UnitView other) {
    if ((filter.hurt | filter.hurt_by) != 0 || !is_of_kind_and_type(filter, other)) return false;
    const Relation relation = relation_to_gone(self, other);
    const bool have_teams = self.team != Team::none && other.team() != Team::none;
    const bool is_at_peace = relation == Relation::ally || (have_teams && relation == Relation::neutral);
    if (filter.at_peace && *filter.at_peace != is_at_peace) return false;
    return filter.relations != 0 ? has(filter.relations, relation) : relation != Relation::ally;
}

}  // namespace

void Whereabouts::note_change(Slot slot) {
    if (!is_built_ || slot >= is_changed_.size() || is_changed_[slot] != 0) return;
    changed_.push_back(slot);
    is_changed_[slot] = 1;
}

void Whereabouts::build(const World& world) {
    is_built_ = false;
    slots_.clear();
    changed_.clear();
    is_changed_.assign(world.units.size(), 0);
    widest_ = 0;
    const auto place_of = [&](Slot slot) { return lifted(flat(world.units.motion[slot].position)); };
    Box extent{Vec3(0), Vec3(0)};
    for_each_unit(world, [&](UnitView unit) {
        if (!unit.is_alive()) return;
        const Vec3 place = place_of(unit.slot());
        extent = slots_.empty() ? Box{place, place} : grown_to(extent, place);
        widest_ = greater(widest_, unit.radius());
        slots_.push_back(unit.slot());
    });
    grid_.make_room(slots_.size());
    grid_.lay_out(extent, Vec3(cell), slots_.size());
    for (size_t point = 0; point < slots_.size(); ++point) grid_.place(point, place_of(slots_[point]));
    grid_.sort();
    is_built_ = true;
}

void Whereabouts::for_each_near(const World& world, Vec3 centre, float reach,
                                FunctionRef<void(UnitView)> visit) {
    const size_t slots = world.units.size();
    if (!is_built_ || changed_.size() + slots - is_changed_.size() > least_stale + slots / units_per_stale)
        build(world);
    const auto offer = [&](Slot slot) {
        if (const UnitView unit(world, slot); can_be_reached(unit)) visit(unit);
    };
    grid_.runs_around(lifted(flat(centre)), reach + widest_ + touch_margin, [&](Run run) {
        for (uint32_t place = run.begin; place < run.end; ++place) {
            if (const Slot slot = slots_[grid_.point_at(place)]; is_changed_[slot] == 0) offer(slot);
        }
    });
    for (const Slot slot : changed_) offer(slot);
    for (auto slot = static_cast<Slot>(is_changed_.size()); slot < slots; ++slot) offer(slot);
}

bool is_meant(const Filters& who, const Actor& self, UnitView other) {
    if (const UnitView unit = find_unit(other.world(), self.id))
        return matches(who, unit, other, Intention::harm);
    return std::any_of(who.any.begin(), who.any.end(),
                       [&](const Filter& filter) { return matches_for_gone(filter, self, other); });
}

float gap_squared_to(Vec3 point, UnitView other) {
    const float rise = other.position().y - point.y;
    return gap_squared(ground_distance_squared(point, other.position()), other) +
           squared(greater(greater(rise, -rise - other.stats().height), 0.0F));
}

bool is_exposed_to(Vec3 point, UnitView from, UnitView other) {
    return other == from ||
           !is_shot_stopped(other.world(), from, other, point + Vec3(0, blast_height, 0), eyes_of(other));
}

}  // namespace throng

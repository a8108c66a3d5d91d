#include "tick/validator.hpp"

#include <algorithm>
#include <vector>

#include "base/bit_cast.hpp"
#include "combat/stats.hpp"
#include "flocks/flocker.hpp"
#include "goals/routines.hpp"
#include "lanes/match.hpp"
#include "tick/restore.hpp"
#include "world/body_grids.hpp"
#include "world/names.hpp"
#include "world/obstacles.hpp"
#include "world/owners.hpp"
#include "world/posts.hpp"
#include "world/rosters.hpp"

namespace throng {
namespace {

bool is_body(UnitView unit) { return unit.is_alive() && !unit.is_asleep() && !unit.flies(); }

// Each check may rely on those before it having passed.
class Validator {
public:
    Validator(const Simulation& sim, Phase phase) : sim_(sim), derived_(sim.derived), phase_(phase) {}

    const char* first_fault() {
        for (const auto check :
             {&Validator::check_rows, &Validator::check_stats, &Validator::check_names,
              &Validator::check_ties, &Validator::check_rosters, &Validator::check_lists,
              &Validator::check_relations, &Validator::check_grids, &Validator::check_level,
              &Validator::check_routines, &Validator::check_scratch}) {
            if (fault_ == nullptr) (this->*check)();
        }
        return fault_;
    }

private:
    void require(bool holds, const char* invariant) {
        if (!holds && fault_ == nullptr) fault_ = invariant;
    }

    void check_rows() {
        const Slot slots = sim_.units.size();
        bool are_even = derived_.status.size() == slots && derived_.links.size() == slots;
        const auto has_each_slot = [&](const auto& rows) { are_even &= rows.size() == slots; };
        for_each_warm_array(has_each_slot, sim_.units);
        if (sim_.units.has_cold_rows()) for_each_cold_array(has_each_slot, sim_.units);
        if (!are_even) return require(false, "every array of units has one row for each slot");
        Census census;
        std::array<uint32_t, 2> roles{};
        for (Slot slot = 0; slot < slots; ++slot) {
            const UnitView unit(sim_, slot);
            require(
                unit.id() < sim_.next_id && unit.id() > (slot == 0 ? 0 : sim_.units.identity[slot - 1].id),
                "ids rise with slots");
            require(derived_.ids.slot_of(unit.id()) == slot, "the directory finds each id");
            if (unit.kind() == Kind::hero || unit.kind() == Kind::wolf)
                require(unit.occupancy().role == roles[unit.kind() == Kind::wolf ? 1 : 0]++,
                        "roles rise with slots");
            if (unit.is_gone()) continue;
            census.count(unit.type(), 1);
            census.count_summon(unit.kind(), unit.ties().owner, 1);
        }
        require(roles[0] == sim_.heroes.size() && roles[1] == sim_.wolves.size(), "each role has its unit");
        require(census == derived_.census, "the census counts the units");
        require(sim_.units.has_cold_rows() || census.units == census.drifters,
                "only boids that drift share their cold rows");
    }

    void check_stats() {
        std::vector<uint32_t> users(derived_.stats.rows().size());
        size_t large = 0;
        size_t sleepers = 0;
        for (Slot slot = 0; slot < sim_.units.size(); ++slot) {
            const UnitView unit(sim_, slot);
            if (unit.is_gone()) {
                require(unit.status() == Status{}, "a gap has no status");
                continue;
            }
            auto [stats, status] = appraise(unit);
            status.stats = unit.status().stats;
            require(status == unit.status(), "a unit's status follows from its state");
            const bool is_first = users[status.stats]++ == 0;
            require(derived_.stats[status.stats].recipe == recipe_of(unit) &&
                        (!is_first || stats == unit.stats()),
                    "a unit's stats follow from its state");
            const Milli hp = unit.combat().hp;
            require(hp >= 0 && hp <= stats.hp, "health is from 0 to the maximum");
            require(phase_ == Phase::hits || (hp > 0) == status.alive, "only the living have health");
            require(!status.sheltered || is_map_tower(unit), "only a map's tower is sheltered");
            require(status.alive || !status.asleep, "only the living sleep");
            sleepers += status.asleep ? 1 : 0;
            large += is_large(status.radius) ? 1 : 0;
        }
        for (StatsRow row = 0; row < users.size(); ++row)
            require(users[row] == derived_.stats[row].users, "each row of stats counts its users");
        require(large == derived_.large_units, "the large units are counted");
        require(sleepers == derived_.sleepers, "the sleepers are counted");
        require(are_towers_sheltered_rightly(sim_), "towers are sheltered by those before them");
    }

    void check_names() {
        size_t named = 0;
        size_t listed = 0;
        for_each_unit(sim_, [&](UnitView unit) {
            if (unit.name().empty()) return;
            ++named;
            if (first_named(sim_, unit.name()) != unit.slot()) return;
            Id last = 0;
            for_each_named(sim_, unit.name(), [&](UnitView other) {
                require(other.id() > last && other.name() == unit.name(),
                        "a name lists its units in id order");
                last = other.id();
                ++listed;
            });
        });
        require(named == listed, "each name is in the directory");
    }

    void check_ties() {
        std::vector<uint32_t> followers(sim_.units.size());
        for_each_unit(sim_, [&](UnitView unit) {
            const Ties& ties = unit.ties();
            if (const Id target = unit.mind().target; target != 0)
                require(find_unit(sim_, target) && target != unit.id(),
                        "a target is another unit that is there");
            if (ties.owner != 0) {
                const UnitView owner = find_unit(sim_, ties.owner);
                require(owner && owner.team() == unit.team(), "an owner is there, on its summon's team");
            }
            if (ties.leader == 0)
                return require(unit.links().leader == 0, "only a follower has a leader's slot");
            const UnitView leader = find_living(sim_, ties.leader);
            if (!leader || leader.slot() != unit.links().leader)
                return require(false, "a leader lives, in the slot that is kept");
            require(flocks(unit) && leader.ties().leader == 0,
                    "a follower flocks, and its leader follows nobody");
            ++followers[leader.slot()];
        });
        for (Slot slot = 0; slot < followers.size(); ++slot)
            require(followers[slot] == derived_.links[slot].followers, "a leader counts its followers");
        require(find_cycle_of_owners(sim_, {}) == 0, "no chain of owners is a cycle");
    }

    // Whether the list is, in order, the slots of which `belongs` holds.
    bool lists_those(std::span<const Slot> list, const auto& belongs) const {
        size_t next = 0;
        for (Slot slot = 0; slot < sim_.units.size(); ++slot) {
            if (belongs(UnitView(sim_, slot)) && (next == list.size() || list[next++] != slot)) return false;
        }
        return next == list.size();
    }

    void check_rosters() {
        const Rosters& rosters = derived_.rosters;
        if (rosters.stale) return require(phase_ == Phase::commands, "the rosters are fresh");
        std::vector<uint32_t> next(rosters.starts.begin(), rosters.starts.end());
        require(rosters.slots.size() == sim_.units.size(), "each slot is in one roster");
        for (Slot slot = 0; slot < sim_.units.size() && fault_ == nullptr; ++slot) {
            const size_t roster = roster_of({sim_, slot});
            require(next[roster] < rosters.starts[roster + 1] && rosters.slots[next[roster]++] == slot,
                    "each slot is in its roster");
        }
        require(lists_those(rosters.bodies, is_body), "the bodies are listed");
        require(
            lists_those(rosters.afflicted,
                        [](UnitView unit) { return !unit.combat().effects.empty() && !unit.is_asleep(); }),
            "the units with effects are listed");
    }

    void check_lists() {
        std::vector<Slot> slots(derived_.jumped.begin(), derived_.jumped.end());
        std::sort(slots.begin(), slots.end());
        require(lists_those(slots, [](UnitView unit) { return unit.motion().jumped; }),
                "the units that jumped are listed");
        for (const Cast& cast : sim_.casts)
            require(static_cast<bool>(find_living(sim_, cast.trigger.self.id)), "only the living cast");
        for (const Launch& dash : sim_.dashes)
            require(static_cast<bool>(find_awake(sim_, dash.trigger.self.id)),
                    "only those who are awake dash");
        slots.clear();
        for (const Id id : sim_.path_requests) {
            if (const UnitView unit = find_unit(sim_, id)) slots.push_back(unit.slot());
        }
        std::sort(slots.begin(), slots.end());
        require(
            lists_those(slots, [](UnitView unit) { return !unit.is_gone() && unit.links().requests_path; }),
            "the units that want a path know it");
        if (phase_ != Phase::commands)
            require(derived_.schedule == schedule_of(sim_), "the schedule follows from the tick");
    }

    // Only commands change them.
    void check_relations() {
        if (phase_ != Phase::commands) return;
        Diplomacy fresh({});
        fresh.derive(sim_.rules->teams, sim_.relation_changes);
        require(fresh == derived_.diplomacy, "the table of relations follows from the changes to them");
    }

    void check_grids() {
        const BodyGrids& grids = sim_.grids;
        if (grids.known == BodyGrids::Known::nothing) return;
        size_t bodies = 0;
        for_each_unit(sim_, [&](UnitView unit) { bodies += is_body(unit) ? 1 : 0; });
        require(grids.small.size() + grids.large.size() == bodies, "the grids hold every body");
        for (const BodyGrid* grid : {&grids.small, &grids.large}) {
            for (size_t place = 0; place < grid->size() && fault_ == nullptr; ++place) {
                const Body held = grid->body_at(place);
                require(held.slot < sim_.units.size() && held == body_of({sim_, held.slot}) &&
                            is_large(held.radius) == (grid == &grids.large),
                        "the grids hold each body as it is");
            }
        }
    }

    // Only commands change the level.
    void check_level() {
        require(sim_.has_terrain() || !is_any_terrain(sim_), "terrain is noticed");
        if (phase_ == Phase::deaths)
            require(is_any_terrain(sim_) || !sim_.has_terrain(), "a bare plain is noticed");
        if (phase_ == Phase::commands) {
            require(is_obstacle_index_sound(sim_), "the obstacles are indexed");
            require(is_link_index_sound(sim_), "the links that stand are indexed");
            require(sim_.blocks.is_sound(sim_.rules->terrain.blocks),
                    "the land's digest follows from its chunks");
        }
        require(sim_.alterations.empty(), "units have caught up with the level");
        if (phase_ == Phase::deaths) require(are_posts_sound(sim_), "each standing tower has its post");
        const Box& bounds = sim_.rules->bounds;
        for_each_unit(sim_, [&](UnitView unit) {
            require(kept_within(bounds, unit.position()) == unit.position(), "a unit is in bounds");
        });
    }

    void check_routines() {
        if (!body_rules(sim_).are_solid || (phase_ != Phase::decisions && phase_ != Phase::deaths)) return;
        for_each_unit(sim_, [&](UnitView unit) {
            const bool has_routine = unit.routine().until != 0;
            if (phase_ == Phase::deaths) {
                require(!has_routine || fits_its_routine(unit), "what spoils a routine ends it");
            } else if (is_body(unit)) {
                require(has_routine || sim_.scratch.stirs[unit.slot()] == Stir::decided,
                        "each body has a routine, or has decided");
                const bool is_dormant = sim_.dormancy.is_kept && sim_.dormancy.is_wakeful[unit.slot()] == 0;
                require(
                    !is_dormant || (unit.routine().until == for_good && unit.routine().gait == Gait::stands),
                    "a dormant body stands for good");
            }
        });
    }

    void check_scratch() {
        const SharedScratch& scratch = sim_.scratch;
        require(!scratch.departures.any && scratch.departures.slots.empty() && scratch.turned.empty() &&
                    !scratch.dependants.is_built && !scratch.body_log.is_kept,
                "no phase leaves its departures or its lists behind");
        const auto all_of = [&](const auto& rows, const auto& holds) {
            return std::all_of(rows.begin(),
                               rows.begin() + lesser<ptrdiff_t>(std::ssize(rows), sim_.units.size()), holds);
        };
        require(all_of(scratch.deeds, [](Deed deeds) { return deeds == Deed::none; }),
                "every deed is committed");
        if (phase_ != Phase::deaths) return;
        require(all_of(scratch.intents,
                       [](const Intent& intent) {
                           return (bits_as<uint64_t>(intent.walk) | bits_as<uint64_t>(intent.facing) |
                                   intent.corners_passed | intent.struck | intent.aimed_at |
                                   intent.ability) == 0 &&
                                  !intent.follows_way && !intent.hunts_stranger && intent.leg == 0 &&
                                  intent.climb == 0;
                       }) &&
                    all_of(scratch.contacts,
                           [](const Contact& contact) {
                               return bits_as<uint64_t>(contact.push) == 0 && !contact.braced &&
                                      !contact.placed && !contact.landed;
                           }) &&
                    all_of(scratch.stirs, [](Stir stir) { return stir == Stir::none; }) &&
                    !scratch.owner_chains.is_built && scratch.placed.empty() && sim_.braced.empty() &&
                    sim_.leaps.empty() && sim_.hits.blows.empty() && sim_.hits.deaths.empty() &&
                    sim_.acting.due.empty() && sim_.acting.reached.empty() && !sim_.acting.has_acted,
                "scratch is blank between ticks");
    }

    const Simulation& sim_;
    const Derived& derived_;
    Phase phase_;
    const char* fault_ = nullptr;
};

}  // namespace

const char* first_fault_after(Phase phase, const Simulation& sim) {
    const AllocationRule for_its_own_scratch(true);
    try {
        return Validator(sim, phase).first_fault();
    } catch (const std::bad_alloc&) {
        return nullptr;  // tests make allocations fail, and that is no fault of the world
    }
}

bool validates_ticks() { return checks_are_on; }

void validate_after(Phase phase, const Simulation& sim) {
    if (const char* fault = first_fault_after(phase, sim))
        fail_assertion(fault, "the validator, after phase", static_cast<int>(phase));
}

}  // namespace throng

// How a world's teams stand to each other now.
#pragma once

#include <span>

#include "base/memory.hpp"
#include "rules/teams.hpp"

namespace throng {

// A pair of teams that no longer stand as the scenario had them.
struct RelationChange {
    Team team = Team::none;  // the earlier of the two
    Team other = Team::none;
    Relation relation = Relation::neutral;
};

// It is derived, from the scenario's relations and the changes to them.
//
// The grids' kernels compare bits, and cannot look in a table. So each team has a badge, and two masks that
// share a bit with the badge of each of its enemies, and of each of its allies. With few teams a badge is one
// bit, and a mask matches no others. With more it is several, and a mask may match others too.
class Diplomacy {
public:
    struct Bits {
        uint32_t badge = 0;
        uint32_t enemies = 0;  // it never matches the team's own badge
        uint32_t allies = 0;

        bool operator==(const Bits&) const = default;
    };

    explicit Diplomacy(const Memory& memory) : relations_(memory), bits_(memory) {}

    void derive(const Teams& teams, std::span<const RelationChange> changes);
    // For two different teams.
    void set(Team team, Team other, Relation relation);
    // After this, `other` can be assigned without allocating.
    void make_room_for(const Diplomacy& other);

    // Team::none is neutral to all, and to itself.
    [[nodiscard]] Relation between(Team team, Team other) const { return relations_[cell(team, other)]; }
    [[nodiscard]] const Bits& bits(Team team) const { return bits_[index_of(team)]; }
    // There are only blue and red.
    [[nodiscard]] bool is_duel() const { return teams_ == index_of(Team::red) + 1; }
    // A mask matches no badge that it should not.
    [[nodiscard]] bool are_masks_exact() const { return bits_in_badge_ == 1; }

    bool operator==(const Diplomacy&) const = default;

private:
    [[nodiscard]] size_t cell(Team team, Team other) const {
        return index_of(team) * teams_ + index_of(other);
    }
    void hand_out_badges();
    void derive_masks(Team team);

    Array<Relation> relations_;
    Array<Bits> bits_;  // by team
    size_t teams_ = 0;  // with Team::none
    uint32_t bits_in_badge_ = 1;
};

}  // namespace throng

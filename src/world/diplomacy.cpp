#include "world/diplomacy.hpp"

#include <bit>

#include "neighbours/body.hpp"

namespace throng {
namespace {

constexpr size_t badge_bits = 32 - first_badge_bit;
constexpr size_t badges_of_two_bits = badge_bits * (badge_bits - 1) / 2;
static_assert(badges_of_two_bits * (badge_bits - 2) / 3 >= limits::teams, "three bits tell all teams apart");

// The next greater number with as many bits set.
uint32_t next_with_as_many_bits(uint32_t bits) {
    const uint32_t carried = bits + (bits & (0U - bits));
    return carried | ((carried ^ bits) >> 2U) >> static_cast<uint32_t>(std::countr_zero(bits));
}

}  // namespace

void Diplomacy::derive(const Teams& teams, std::span<const RelationChange> changes) {
    relations_.assign(teams.starting_relations.begin(), teams.starting_relations.end());
    bits_.assign(teams.size(), {});
    teams_ = teams.size();
    for (const auto& [team, other, relation] : changes)
        relations_[cell(team, other)] = relations_[cell(other, team)] = relation;
    hand_out_badges();
    for (size_t team = 1; team < teams_; ++team) derive_masks(team_at(team));
}

void Diplomacy::set(Team team, Team other, Relation relation) {
    relations_[cell(team, other)] = relations_[cell(other, team)] = relation;
    derive_masks(team);
    derive_masks(other);
}

void Diplomacy::make_room_for(const Diplomacy& other) {
    make_room(relations_, other.relations_.size());
    make_room(bits_, other.bits_.size());
}

// All have as many bits, so each has one that any other lacks.
void Diplomacy::hand_out_badges() {
    const size_t count = teams_ - 1;
    bits_in_badge_ = count <= badge_bits ? 1 : count <= badges_of_two_bits ? 2 : 3;
    uint32_t badge = (1U << bits_in_badge_) - 1;
    for (size_t team = 1; team < teams_; ++team, badge = next_with_as_many_bits(badge))
        bits_[team].badge = badge << first_badge_bit;
}

void Diplomacy::derive_masks(Team team) {
    const auto badges_of = [&](Relation relation, const auto& part_of) {
        uint32_t mask = 0;
        for (size_t other = 1; other < teams_; ++other) {
            if (between(team, team_at(other)) == relation) mask |= part_of(bits_[other].badge);
        }
        return mask;
    };
    const auto whole = [](uint32_t badge) { return badge; };
    Bits& own = bits_[index_of(team)];
    own.allies = badges_of(Relation::ally, whole);
    const uint32_t friendly = own.allies | badges_of(Relation::neutral, whole);
    // Where it can, it knows an enemy by bits that no friend has.
    own.enemies = badges_of(Relation::enemy, [&](uint32_t badge) {
        return (badge & ~friendly) != 0 ? badge & ~friendly : badge & ~own.badge;
    });
}

}  // namespace throng

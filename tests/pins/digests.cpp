#include "digests.hpp"

#include <array>
#include <cstring>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace pins {
namespace {

// The finaliser of SplitMix64.
uint64_t mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

// Emscripten's library has no std::bit_cast.
template <class Bits, class Number>
Bits bits_of(Number number) {
    Bits bits = 0;
    std::memcpy(&bits, &number, sizeof bits);
    return bits;
}

// Fields are added by name, so that a struct may grow or use its padding.
class Digest {
public:
    template <class... Fields>
    void add(Fields... fields) {
        (add_one(fields), ...);
    }
    uint64_t value() const { return value_; }

private:
    template <class Integer>
    void add_one(Integer number) {
        value_ = mix(value_ + 0x9e3779b97f4a7c15U + static_cast<uint64_t>(number));
    }
    void add_one(float number) { add_one(bits_of<uint32_t>(number)); }
    void add_one(double number) { add_one(bits_of<uint64_t>(number)); }
    void add_one(throng_vec3 vector) { add(vector.x, vector.y, vector.z); }

    uint64_t value_ = 0;
};

template <class Item, class Function, class... Arguments>
std::vector<Item> list(Function function, Arguments... arguments) {
    size_t count = 0;
    call(function, arguments..., nullptr, sizeof(Item), size_t{0}, &count);
    std::vector<Item> items(count);
    call(function, arguments..., items.data(), sizeof(Item), items.size(), &count);
    return items;
}

void add_path(Digest& digest, const throng_world* world, throng_id id) {
    std::array<throng_vec3, 300> corners;  // a unit keeps 256 at most
    size_t count = 0;
    call(throng_world_get_unit_path, world, id, corners.data(), corners.size(), &count);
    for (const throng_vec3 corner : std::span(corners).first(count)) digest.add(corner);
}

void add_unit(Digest& digest, const throng_world* world, const throng_unit& unit) {
    digest.add(unit.hp, unit.max_hp, unit.tag, unit.next_attack, unit.strike, unit.id, unit.target,
               unit.owner, unit.leader, unit.position, unit.velocity, unit.heading, unit.radius, unit.kind,
               unit.type, unit.team, unit.state, unit.lane, unit.flags, unit.effect_count,
               unit.follower_count);
    if (unit.kind == THRONG_KIND_HERO) {
        throng_hero hero;
        call(throng_world_get_hero, world, unit.id, &hero, sizeof hero);
        digest.add(hero.gold, hero.xp, hero.respawn, hero.level, hero.control);
    }
    if (unit.kind == THRONG_KIND_WOLF) {
        throng_wolf wolf;
        call(throng_world_get_wolf, world, unit.id, &wolf, sizeof wolf);
        digest.add(wolf.next_gift, wolf.order, wolf.personality, wolf.post, wolf.scale, wolf.treat,
                   wolf.merits, wolf.first_parent, wolf.second_parent, wolf.inbred);
    }
    for (const auto& effect : list<throng_effect>(throng_world_get_unit_effects, world, unit.id)) {
        digest.add(effect.until, effect.shield, effect.effect, effect.source);
    }
    add_path(digest, world, unit.id);
}

throng_rules_info rules_of(const throng_world* world) {
    throng_rules* rules = nullptr;
    call(throng_rules_create_from_world, world, &rules);
    const std::unique_ptr<throng_rules, void (*)(throng_rules*)> owned(rules, throng_rules_destroy);
    throng_rules_info info;
    call(throng_rules_get_info, rules, &info, sizeof info);
    return info;
}

// What release 1.1 added to the queries. The pins of behaviour 1 were made without it.
void add_game(Digest& digest, const throng_world* world, uint32_t team_count) {
    for (const auto& unit : list<throng_unit>(throng_world_get_units, world, THRONG_KIND_ANY)) {
        digest.add(unit.goal, unit.goal_number, unit.target_rule, unit.goal_other);
        for (const auto& order : list<throng_unit_order>(throng_world_get_unit_orders, world, unit.id)) {
            digest.add(order.verb, order.engage, order.target, order.goal);
        }
        for (const auto& effect : list<throng_effect>(throng_world_get_unit_effects, world, unit.id)) {
            digest.add(effect.stacks);
        }
    }
    for (const auto& counter : list<throng_counter>(throng_world_get_counters, world, 0U, 0U)) {
        digest.add(counter.amount, counter.counter, counter.unit, counter.team);
    }
    for (const auto& cooldown : list<throng_cooldown>(throng_world_get_cooldowns, world, 0U)) {
        digest.add(cooldown.ready, cooldown.lands, cooldown.unit, cooldown.ability, cooldown.can_pay);
    }
    for (const auto& shot : list<throng_skill_shot>(throng_world_get_skill_shots, world)) {
        digest.add(shot.id, shot.source, shot.team, shot.ability, shot.position, shot.velocity, shot.radius,
                   shot.left, shot.reached);
    }
    for (const auto& link : list<throng_link>(throng_world_get_links, world)) {
        digest.add(link.from, link.to, link.seconds, link.flags);
    }
    for (uint32_t number = 1; number <= team_count; ++number) {
        throng_team_info team;
        call(throng_world_get_team, world, number, &team, sizeof team);
        digest.add(team.crystal, team.base, team.is_out, team.has_won);
    }
}

}  // namespace

void EventDigests::take_from(throng_world* world) {
    const bool has_more_fields = rules_of(world).behaviour > 1;
    std::array<throng_event, 256> events;
    size_t count = 0;
    do {
        call(throng_world_poll_events, world, events.data(), sizeof(throng_event), events.size(), &count,
             nullptr);
        for (const throng_event& event : std::span(events).first(count)) {
            Digest digest;
            digest.add(event.tick, event.tag, event.amount, event.type, event.detail, event.unit, event.other,
                       event.unit_kind, event.unit_type, event.unit_team, event.position, event.vector);
            if (has_more_fields) {
                digest.add(event.command_tag);
                for (const char letter : std::string_view(event.name))
                    digest.add(static_cast<uint8_t>(letter));
            }
            in_order = mix(in_order + digest.value());
            in_any_order += digest.value();
        }
    } while (count > 0);
}

uint64_t digest_queries(const throng_world* world) {
    Digest digest;
    throng_world_info info;
    call(throng_world_get_info, world, &info, sizeof info);
    digest.add(info.tick, info.winner, info.weather, info.pending_count, info.next_id);
    for (const auto& unit : list<throng_unit>(throng_world_get_units, world, THRONG_KIND_ANY)) {
        add_unit(digest, world, unit);
    }
    for (const auto& projectile : list<throng_projectile>(throng_world_get_projectiles, world)) {
        digest.add(projectile.id, projectile.source, projectile.target, projectile.position, projectile.aim,
                   projectile.speed, projectile.team);
    }
    if (const throng_rules_info rules = rules_of(world); rules.behaviour > 1)
        add_game(digest, world, rules.team_count);
    return digest.value();
}

}  // namespace pins

// Generated from throng.h by capi/bindings/generate. Do not edit.
// clang-format off
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace throng {

// The numbers are permanent.
enum class Verb : uint8_t {
    none = 0,
    spawn = 1,
    remove = 2,
    stop = 3,
    move = 4,
    place = 5,
    attack = 6,
    damage = 7,
    heal = 8,
    add_gold = 9,
    add_xp = 10,
    add_effect = 11,
    remove_effect = 12,
    knockback = 13,
    set_stats = 14,
    set_leader = 15,
    weather = 16,
    sit = 17,
    follow = 18,
    guard = 19,
    tame = 20,
    feed = 21,
    breed = 22,
    add_obstacle = 23,
    remove_obstacle = 24,
    set_blocks = 25,
    unload_blocks = 26,
    add_link = 27,
    remove_link = 28,
    hold = 29,
    set_team = 30,
    set_relation = 31,
};

inline constexpr std::array<std::string_view, 32> verb_names{
    "none",
    "spawn",
    "remove",
    "stop",
    "move",
    "place",
    "attack",
    "damage",
    "heal",
    "add_gold",
    "add_xp",
    "add_effect",
    "remove_effect",
    "knockback",
    "set_stats",
    "set_leader",
    "weather",
    "sit",
    "follow",
    "guard",
    "tame",
    "feed",
    "breed",
    "add_obstacle",
    "remove_obstacle",
    "set_blocks",
    "unload_blocks",
    "add_link",
    "remove_link",
    "hold",
    "set_team",
    "set_relation",
};

}  // namespace throng

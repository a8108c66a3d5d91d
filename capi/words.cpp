// The names of enumerators. The header's numbers are the library's own, and are checked here.
#include <array>

#include "arguments.hpp"
#include "record/enum_names.hpp"

using namespace throng;
using namespace throng::capi;

namespace {

template <class Enum>
constexpr bool same(int number, Enum enumerator) {
    return number == static_cast<int>(enumerator);
}
static_assert(same(THRONG_KIND_BOID, Kind::boid) && same(THRONG_TEAM_RED, Team::red));
static_assert(same(THRONG_WINNER_DRAW, Winner::draw) && same(THRONG_WEATHER_THUNDER, Weather::thunder));
static_assert(same(THRONG_CONTROL_BOT, Control::bot) && same(THRONG_DAMAGE_TRUE, DamageType::pure));
static_assert(same(THRONG_STATE_DASH, State::dash) && same(THRONG_SIMD_WASM, Simd::wasm));
static_assert(same(THRONG_WOLF_ORDER_GUARD, WolfOrder::guard) && same(THRONG_PHASE_DEATHS, Phase::deaths));
static_assert(same(THRONG_EVENT_ARRIVE, EventType::arrive) && same(THRONG_MOVES_SWIM, Moves::swim));
static_assert(same(THRONG_GOAL_CAST, Activity::cast) && same(THRONG_KEEPER_WORLD, Keeper::world));
static_assert(same(THRONG_LIMIT_SKILL_SHOTS, Cutoff::skill_shots) && THRONG_FOREVER == forever);
static_assert(same(THRONG_STOPS_WALK, Stops::walk) && same(THRONG_STOPS_SIGHT, Stops::sight));
static_assert(same(THRONG_REFUSAL_TOO_MANY_CHANGES, Refusal::too_many_changes));
static_assert(same(THRONG_EVENT_CUT_OFF, EventType::cut_off) && same(THRONG_RELATION_ENEMY, Relation::enemy));

// By status, from 0 up and from 0 down.
constexpr std::array successes{"ok", "finished", "events_dropped"};
constexpr std::array errors{"ok",   "argument",   "input",   "not_found",    "limit",
                            "file", "newer_file", "state",   "short_buffer", "memory",
                            "torn", "mismatch",   "internal"};
constexpr std::array simds{"best", "none", "sse4", "avx2", "avx512", "neon", "wasm"};
constexpr std::array phases{"commands",  "spawns",   "elections", "pushes", "flocks",
                            "decisions", "movement", "hits",      "deaths"};
constexpr std::array event_types{
    "",         "spawn", "remove",    "attack", "damage", "death", "respawn",  "knockback",
    "heal",     "gold",  "level_up",  "flee",   "whine",  "gift",  "teleport", "leader",
    "rejected", "wave",  "match_end", "order",  "tame",   "feed",  "breed",    "fall",
    "arrive",   "team",  "relation",  "cast",   "signal", "area",  "chain",    "cut_off"};
constexpr std::array waits{"nothing", "respawn", "waking",  "effect", "opening", "swing",
                           "way",     "path",    "room",    "bodies", "escape",  "rest",
                           "pause",   "health",  "minions", "order",  "guide",   "target"};
static_assert(waits.size() == THRONG_WAIT_TARGET + 1);
constexpr std::array refusals{"",
                              "no_such_unit",
                              "unit_is_dead",
                              "wrong_kind",
                              "no_such_other",
                              "wrong_other",
                              "would_chain",
                              "too_many_units",
                              "is_crystal",
                              "cannot_move",
                              "cannot_attack",
                              "not_tamed",
                              "no_such_stat",
                              "no_such_obstacle",
                              "too_many_obstacles",
                              "would_block",
                              "no_such_link",
                              "too_many_links",
                              "too_many_blocks",
                              "too_many_orders",
                              "not_ready",
                              "cannot_pay",
                              "out_of_range",
                              "no_such_ability",
                              "no_such_counter",
                              "unit_is_alive",
                              "bad_table",
                              "too_many_changes"};
constexpr std::array cutting_limits{"", "reach", "steps", "skill_shots"};
constexpr std::array keepers{"unit", "team", "world"};
constexpr std::array lapses{"",
                            "stuck",
                            "flicker",
                            "tremble",
                            "deep_overlap",
                            "lasting_overlap",
                            "through_wall",
                            "through_enemy",
                            "blind_hit"};
static_assert(phases.size() == phase_count);

const char* pick(std::span<const char* const> names, uint32_t number) {
    return number < names.size() ? names[number] : "";
}

const char* pick(Words names, uint32_t number) { return number < names.size() ? names[number].data() : ""; }

}  // namespace

const char* throng_status_get_name(throng_status status) {
    const auto bits = static_cast<uint32_t>(status);
    return status < 0 ? pick(errors, 0U - bits) : pick(successes, bits);
}

const char* throng_kind_get_name(uint32_t kind) { return pick(names_of(Kind{}), kind); }
const char* throng_team_get_name(uint32_t team) { return pick(names_of(Team{}), team); }
const char* throng_winner_get_name(uint32_t winner) {
    return winner == THRONG_WINNER_OTHER ? "other" : pick(names_of(Winner{}), winner);
}
const char* throng_relation_get_name(uint32_t relation) { return pick(names_of(Relation{}), relation); }
const char* throng_weather_get_name(uint32_t weather) { return pick(names_of(Weather{}), weather); }
const char* throng_moves_get_name(uint32_t moves) { return pick(names_of(Moves{}), moves); }
const char* throng_control_get_name(uint32_t control) { return pick(names_of(Control{}), control); }
const char* throng_damage_type_get_name(uint32_t damage_type) {
    return pick(names_of(DamageType{}), damage_type);
}
const char* throng_verb_get_name(uint32_t verb) { return pick(names_of(Verb{}), verb); }
const char* throng_state_get_name(uint32_t state) { return pick(names_of(State{}), state); }
const char* throng_goal_get_name(uint32_t goal) { return pick(names_of(Activity{}), goal); }
const char* throng_wolf_order_get_name(uint32_t order) { return pick(names_of(WolfOrder{}), order); }
const char* throng_wait_get_name(uint32_t wait) { return pick(waits, wait); }
const char* throng_simd_get_name(uint32_t simd) { return pick(simds, simd); }
const char* throng_phase_get_name(uint32_t phase) { return pick(phases, phase); }
const char* throng_event_type_get_name(uint32_t type) { return pick(event_types, type); }
const char* throng_limit_get_name(uint32_t limit) { return pick(cutting_limits, limit); }
const char* throng_keeper_get_name(uint32_t keeper) { return pick(keepers, keeper); }
const char* throng_lapse_get_name(uint32_t lapse) { return pick(lapses, lapse); }
const char* throng_refusal_get_name(uint32_t refusal) { return pick(refusals, refusal); }

const char* throng_stat_get_name(uint32_t key) {
    return key == 0 || key > stat_count() ? "" : stat_name(static_cast<StatHandle>(key)).data();
}

throng_status throng_stat_find(const char* name, size_t name_length, uint32_t* key, throng_error* error) {
    return guard(error, [&] { required(key, "key") = find_stat(text_in(name, name_length, "name")); });
}

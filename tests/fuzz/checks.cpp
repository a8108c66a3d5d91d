#include "fuzz/checks.hpp"

#include <array>
#include <cmath>
#include <cstring>
#include <new>

#include "../../capi/handles.hpp"
#include "record/encode.hpp"
#include "support/files.hpp"
#include "text/json.hpp"
#include "text/spelling.hpp"

namespace fuzz {
namespace {

constexpr uint32_t unit_ticks = 2000;  // the work that one input may ask for

bool lies_within(throng_vec3 point, throng_vec3 min, throng_vec3 max) {
    return min.x <= point.x && point.x <= max.x && min.y <= point.y && point.y <= max.y && min.z <= point.z &&
           point.z <= max.z;
}

Owned<throng_rules> rules_of(const throng_world* world) {
    return make<throng_rules>(throng_rules_create_from_world, world);
}

// A signal's name is dropped if there is no memory for it, so its tick may allocate at any time.
bool is_signal_due(const throng::World& world) {
    bool is_due = false;
    const auto look = [&](const throng::Command& command) {
        is_due |= command.tick == world.tick + 1 && command.verb == throng::Verb::signal;
    };
    for (const throng::Command& command : world.rules->commands) look(command);
    world.pending.for_each(look);
    return is_due;
}

void check_unit_queries(const throng_world* world, const throng_unit& unit) {
    for (const throng_stat& stat : get_list<throng_stat>(throng_world_get_unit_stats, world, unit.id))
        require(std::isfinite(stat.value), "a stat is finite");
    require(
        get_list<throng_effect>(throng_world_get_unit_effects, world, unit.id).size() == unit.effect_count,
        "a unit has as many effects as it says");
    for (const auto& order : get_list<throng_unit_order>(throng_world_get_unit_orders, world, unit.id))
        require(is_finite(order.goal), "the goal of an order is finite");
    for (const throng_vec3 corner : get_list<throng_vec3>(throng_world_get_unit_path, world, unit.id))
        require(is_finite(corner), "a path is finite");
    throng_intent intent{};
    accepted(throng_world_get_unit_intent, world, unit.id, &intent, sizeof intent);
    require(is_finite(intent.destination), "a destination is finite");
    if (unit.kind == THRONG_KIND_HERO) {
        const auto hero = get<throng_hero>(throng_world_get_hero, world, unit.id);
        require(hero.gold >= 0 && hero.xp >= 0 && hero.level >= 1, "a hero's totals are not negative");
    }
    if (unit.kind == THRONG_KIND_WOLF) {
        require(throng::is_utf8(get_text(throng_world_get_wolf_data, world, unit.id)), "wolf data is UTF-8");
    }
}

}  // namespace

void require(bool holds, std::string_view property) {
    if (!holds) throw std::logic_error("broken: " + std::string(property));
}

bool is_finite(throng_vec3 vector) { return std::isfinite(vector.x + vector.y + vector.z); }

std::atomic<uint32_t>& calls_done() {
    static std::atomic<uint32_t> count;
    return count;
}

std::atomic<bool>& is_hurried() {
    static std::atomic<bool> flag;
    return flag;
}

std::string& kept_world_path() {
    static std::string path;
    return path;
}

bool check_status(throng_status status, const throng_error& error) {
    ++calls_done();
    if (status >= 0) return true;
    require(std::memchr(error.message, 0, sizeof error.message) != nullptr, "a message has its NUL");
    require(status != THRONG_ERROR_INTERNAL && status != THRONG_ERROR_TORN, error.message);
    require(error.status == status && *throng_status_get_name(status) != 0, "an error has its status");
    require(error.message[0] != 0 && throng::is_utf8(error.message), "a message is UTF-8, and not empty");
    return false;
}

Lender::Lender() {
    def.event_limit = 256;
    def.allocator_context = this;
    def.allocate = [](void* context, size_t size, size_t alignment) -> void* {
        Lender& lender = *static_cast<Lender*>(context);
        require(lender.stepping == nullptr || !lender.stepping->world.torn ||
                    lender.stepping->world.backup.can_go_back(),
                "a tick allocates before it changes anything");
        if (lender.fail_after-- == 0 || size > lender.budget - lender.held_) return nullptr;
        lender.held_ += size;
        return ::operator new (size, std::align_val_t{alignment});
    };
    def.release = [](void* context, void* block, size_t size, size_t alignment) {
        static_cast<Lender*>(context)->held_ -= size;
        ::operator delete (block, std::align_val_t{alignment});
    };
}

void Lender::require_all_returned() const { require(held_ == 0, "all memory comes back"); }

uint64_t hash_of(const throng_world* world) {
    uint64_t hash = 0;
    call(throng_world_get_hash, world, &hash);
    return hash;
}

throng_world_info info_of(const throng_world* world) {
    return get<throng_world_info>(throng_world_get_info, world);
}

std::string saved(const throng_world* world) {
    std::string bytes(size_t{1} << 15U, '\0');
    size_t length = 0;
    if (!accepted(throng_world_save, world, bytes.data(), bytes.size(), &length)) {
        bytes.resize(length);
        call(throng_world_save, world, bytes.data(), bytes.size(), &length);
    }
    bytes.resize(length);
    return bytes;
}

std::string state_of(const throng_world* world) {
    throng::Bytes bytes;
    throng::Appender sink(bytes);
    throng::encode_state(world->world, sink);
    throng::encode_pending(world->world, sink);
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::string taken_from(throng_recorder* recorder) {
    std::string bytes;
    std::array<char, 4096> chunk{};
    for (size_t length = 1; length != 0; bytes.append(chunk.data(), length))
        call(throng_recorder_read, recorder, chunk.data(), chunk.size(), &length);
    return bytes;
}

void check_units(const throng_world* world) {
    const auto rules = get<throng_rules_info>(throng_rules_get_info, rules_of(world).get());
    const auto units = get_list<throng_unit>(throng_world_get_units, world, THRONG_KIND_ANY);
    require(units.size() <= rules.max_units, "there are at most max_units");
    for (const throng_unit& unit : units) {
        require(lies_within(unit.position, rules.bounds_min, rules.bounds_max), "a unit is in bounds");
        require(is_finite(unit.velocity) && is_finite(unit.heading), "a unit's motion is finite");
        require(unit.hp >= 0 && unit.hp <= unit.max_hp, "health is from 0 to the maximum");
    }
    for (const throng_projectile& shot : get_list<throng_projectile>(throng_world_get_projectiles, world))
        require(is_finite(shot.position) && is_finite(shot.aim), "a shot is finite");
    for (const throng_skill_shot& shot : get_list<throng_skill_shot>(throng_world_get_skill_shots, world))
        require(is_finite(shot.position) && is_finite(shot.velocity), "a skill shot is finite");
}

void check_events(throng_world* world) {
    std::vector<throng_event> events(info_of(world).event_count);
    size_t count = 0;
    if (events.empty()) return;
    call(throng_world_poll_events, world, events.data(), sizeof(throng_event), events.size(), &count,
         nullptr);
    for (const throng_event& event : events)
        require(is_finite(event.position) && is_finite(event.vector), "an event is finite");
    const std::string line = get_text(throng_events_get_json, rules_of(world).get(), &events.back(),
                                      sizeof(throng_event), size_t{1});
    throng::parse_json(line);
}

void check_queries(const throng_world* world) {
    const auto units = get_list<throng_unit>(throng_world_get_units, world, THRONG_KIND_ANY);
    if (units.size() > most_units) return;
    for (const throng_unit& unit : units) check_unit_queries(world, unit);
    // JSON is slow, so only one state in eight is printed.
    if (hash_of(world) % 8 == 0) throng::parse_json(get_text(throng_world_get_json, world));
    get_list<throng_obstacle>(throng_world_get_obstacles, world);
    get_list<throng_counter>(throng_world_get_counters, world, 0U, throng_id{0});
    get_list<throng_cooldown>(throng_world_get_cooldowns, world, throng_id{0});
    if (units.empty()) return;

    const throng_vec3* start = &units.front().position;
    const throng_vec3* end = &units.back().position;
    uint32_t answer = 0;
    std::array<throng_vec3, 16> places{};
    size_t count = 0;
    call(throng_world_get_line_of_sight, world, start, end, &answer);
    accepted(throng_world_find_free_spot, world, end, units.front().radius, places.data());
    accepted(throng_world_find_path, world, start, end, 0.5F, &answer, &places[1], places.size() - 1, &count);
    for (const throng_vec3 place : places) require(is_finite(place), "a place that is found is finite");
}

void check_reload(throng_world* world) {
    const std::string bytes = saved(world);
    const uint64_t hash = hash_of(world);
    throng_error error{};
    const throng_status status = throng_world_load(world, bytes.data(), bytes.size(), &error);
    require(status == THRONG_OK || status == THRONG_ERROR_MEMORY, error.message);
    require(hash_of(world) == hash && saved(world) == bytes, "a world loads as it was saved");
}

void check_resolved(const throng_rules* rules) {
    const std::string resolved = get_text(throng_rules_get_json, rules);
    throng_rules* made = nullptr;
    call(throng_rules_create, resolved.data(), resolved.size(), nullptr, size_t{0}, &made);
    const Owned<throng_rules> again(made);
    require(get_text(throng_rules_get_json, made) == resolved, "resolved rules load to the same rules");
    std::array<uint64_t, 2> fingerprints{};
    call(throng_rules_get_fingerprint, rules, &fingerprints.front());
    call(throng_rules_get_fingerprint, made, &fingerprints.back());
    require(fingerprints.front() == fingerprints.back(), "resolved rules have the same fingerprint");
}

void check_diff(const throng_diff* diff) {
    if (diff == nullptr) return;
    require(throng::is_utf8(get_text(throng_diff_get_text, diff)), "a report is UTF-8");
    for (const throng_difference& field : get_list<throng_difference>(throng_diff_get_fields, diff)) {
        require(throng::is_utf8(field.subject) && throng::is_utf8(field.a) && throng::is_utf8(field.b),
                "a difference is UTF-8");
    }
}

void check_steps(throng_world* world, Lender& lender, int ticks) {
    uint32_t work = 0;
    throng_watcher* made = nullptr;
    call(throng_watcher_create, &made);
    const std::unique_ptr<throng_watcher, test::Destroy> watcher(made);
    for (int tick = 0; tick < ticks && work < unit_ticks && !is_hurried(); ++tick) {
        const throng_world_info before = info_of(world);
        if (before.unit_count > most_units) return;
        work += before.unit_count;
        const uint64_t hash = hash_of(world);
        call(throng_world_set_sync_test, world, tick < 2 || hash % 4 == 0 ? 1U : 0U);

        if (!kept_world_path().empty()) test::write_file(kept_world_path(), saved(world));

        throng_error error{};
        lender.stepping = is_signal_due(world->world) ? nullptr : world;
        const throng_status status = throng_world_step(world, 1, nullptr, &error);
        lender.stepping = nullptr;
        if (!check_status(status, error)) {
            require(status == THRONG_ERROR_MEMORY || status == THRONG_ERROR_LIMIT, error.message);
            require(info_of(world).tick != before.tick || hash_of(world) == hash,
                    "a step that fails changes nothing");
            return;
        }
        call(throng_watcher_observe, watcher.get(), world);
        if (tick % 8 == 0) check_events(world);
        if (tick % 8 == 0) check_units(world);
        if (status == THRONG_FINISHED) return;
    }
}

int64_t play_to_end(throng_replay* replay) {
    int64_t ticks = 0;
    for (int64_t done = 1; done != 0; ticks += done) call(throng_replay_step, replay, 1, &done);
    return ticks;
}

void exercise(throng_world* world, Lender& lender, int ticks) {
    check_units(world);
    check_steps(world, lender, ticks);
    check_units(world);
    check_events(world);
    check_queries(world);
}

}  // namespace fuzz

// Stepping, commanding, querying and saving a world. Part of throng.hpp.
#pragma once

#include "commands.hpp"
#include "rules.hpp"

namespace throng {
inline namespace api {

using Unit = throng_unit;
using Transform = throng_transform;
using Projectile = throng_projectile;
using Effect = throng_effect;
using Event = throng_event;
using WorldDef = throng_world_def;

struct Stepped {
    int64_t ticks = 0;  // that were done
    bool finished = false;
};

struct Polled {
    std::span<Event> events;
    uint64_t dropped = 0;  // lost to a full queue since the last poll
};

struct Path {
    std::span<Vec3> corners;
    throng_path_end end = THRONG_PATH_END_GOAL;
};

struct BodyPath {
    std::span<throng_bend> bends;
    throng_path_end end = THRONG_PATH_END_GOAL;
};

struct BlockExtent {
    throng_block_point min{};
    throng_block_point size{};
};

class World : public detail::Handle<throng_world, throng_world_destroy> {
public:
    using Handle::Handle;

    explicit World(const Rules& from, const WorldDef& def = {})
        : Handle(detail::value<throng_world*>(throng_world_create, from.get(), &def, sizeof def)) {}

    static World from_json(std::string_view json) {
        return World(detail::value<throng_world*>(throng_world_create_from_json, json.data(), json.size()));
    }
    static World from_save(Bytes bytes, const WorldDef& def = {}) {
        return World(detail::value<throng_world*>(throng_world_create_from_save, bytes.data(), bytes.size(),
                                                  &def, sizeof def));
    }
    World clone(const WorldDef& def = {}) const {
        return World(detail::value<throng_world*>(throng_world_create_from_world, get(), &def, sizeof def));
    }

    Stepped step(int64_t ticks = 1) {
        Stepped stepped;
        stepped.finished = detail::call(throng_world_step, get(), ticks, &stepped.ticks) == THRONG_FINISHED;
        return stepped;
    }

    // Takes the oldest events that fit. Call it until it gives none.
    Polled poll_events(std::span<Event> room) {
        size_t count = 0;
        const auto dropped = detail::value<uint64_t>(throng_world_poll_events, get(), room.data(),
                                                     sizeof(Event), room.size(), &count);
        return {room.first(count), dropped};
    }

    // Commands. Each `submit` is false if the match is over, so that nothing was kept.

    bool submit(const Command& command) {
        return detail::call(throng_world_submit, get(), &command, sizeof command) == THRONG_OK;
    }
    bool submit(const Command& command, const Extras& extras) { return submit(Batch().add(command, extras)); }
    bool submit(const Batch& batch) {
        return detail::call(throng_world_submit_level_batch, get(), batch.commands_.data(), sizeof(Command),
                            batch.commands_.size(), batch.text_.data(), batch.text_.size(),
                            batch.stats_.data(), batch.stats_.size(), batch.points_.data(),
                            batch.points_.size(), batch.runs_.data(), batch.runs_.size(),
                            batch.blocks_.data(), batch.blocks_.size()) == THRONG_OK;
    }
    bool submit_json(std::string_view command) {
        return detail::call(throng_world_submit_json, get(), command.data(), command.size()) == THRONG_OK;
    }
    size_t cancel(uint32_t issuer, int64_t from_tick = 0) {
        return detail::value<size_t>(throng_world_cancel, get(), issuer, from_tick);
    }

    // The world as a whole.

    Rules rules() const { return Rules(detail::value<throng_rules*>(throng_rules_create_from_world, get())); }
    throng_world_info info() const { return detail::record<throng_world_info>(throng_world_get_info, get()); }
    uint64_t hash() const { return detail::value<uint64_t>(throng_world_get_hash, get()); }
    std::string json() const { return detail::text(throng_world_get_json, get()); }
    std::vector<uint64_t> profile() const { return detail::all<uint64_t>(throng_world_get_profile, get()); }
    void reset_profile() { detail::call(throng_world_reset_profile, get()); }

    // Snapshots.

    std::vector<std::byte> save() const { return detail::all<std::byte>(throng_world_save, get()); }
    std::span<std::byte> save(Buffer<std::byte> into) const { return into.fill(throng_world_save, get()); }
    void load(Bytes bytes) { detail::call(throng_world_load, get(), bytes.data(), bytes.size()); }
    void copy_from(const World& source) { detail::call(throng_world_copy, get(), source.get()); }
    void set_sync_test(bool enabled) { detail::call(throng_world_set_sync_test, get(), enabled); }

    // Many units.

    std::vector<Unit> units(throng_kind kind = THRONG_KIND_ANY) const {
        return detail::all<Unit>(throng_world_get_units, get(), kind);
    }
    std::span<Unit> units(Buffer<Unit> into, throng_kind kind = THRONG_KIND_ANY) const {
        return into.fill(throng_world_get_units, get(), kind);
    }
    std::span<Unit> units_in_radius(Buffer<Unit> into, Vec3 centre, float radius,
                                    throng_kind kind = THRONG_KIND_ANY) const {
        return into.fill(throng_world_get_units_in_radius, get(), kind, &centre, radius);
    }
    std::span<Transform> transforms(Buffer<Transform> into, throng_kind kind = THRONG_KIND_ANY) const {
        return into.fill(throng_world_get_transforms, get(), kind);
    }
    std::span<Projectile> projectiles(Buffer<Projectile> into) const {
        return into.fill(throng_world_get_projectiles, get());
    }
    std::vector<Id> find_units(std::string_view name) const {
        return detail::all<Id>(throng_world_find_units, get(), name.data(), name.size());
    }

    // One unit.

    Id find_unit(std::string_view name) const {
        return detail::value<Id>(throng_world_find_unit, get(), name.data(), name.size());
    }
    throng_team_info team(uint32_t which) const {
        return detail::record<throng_team_info>(throng_world_get_team, get(), which);
    }
    throng_relation team_relation(uint32_t one, uint32_t other) const {
        return static_cast<throng_relation>(
            detail::value<uint32_t>(throng_world_get_team_relation, get(), one, other));
    }
    throng_relation unit_relation(Id id, Id other) const {
        return static_cast<throng_relation>(
            detail::value<uint32_t>(throng_world_get_unit_relation, get(), id, other));
    }

    Unit unit(Id id) const { return detail::record<Unit>(throng_world_get_unit, get(), id); }
    throng_intent unit_intent(Id id) const {
        return detail::record<throng_intent>(throng_world_get_unit_intent, get(), id);
    }
    throng_hero hero(Id id) const { return detail::record<throng_hero>(throng_world_get_hero, get(), id); }
    throng_wolf wolf(Id id) const { return detail::record<throng_wolf>(throng_world_get_wolf, get(), id); }
    std::string unit_name(Id id) const { return detail::text(throng_world_get_unit_name, get(), id); }
    std::string wolf_treat(Id id) const { return detail::text(throng_world_get_wolf_treat, get(), id); }
    std::string wolf_data(Id id) const { return detail::text(throng_world_get_wolf_data, get(), id); }
    std::span<Stat> unit_stats(Buffer<Stat> into, Id id) const {
        return into.fill(throng_world_get_unit_stats, get(), id);
    }
    std::span<Effect> unit_effects(Buffer<Effect> into, Id id) const {
        return into.fill(throng_world_get_unit_effects, get(), id);
    }
    std::span<throng_unit_order> unit_orders(Buffer<throng_unit_order> into, Id id) const {
        return into.fill(throng_world_get_unit_orders, get(), id);
    }
    std::span<Vec3> unit_path(Buffer<Vec3> into, Id id) const {
        return into.fill(throng_world_get_unit_path, get(), id);
    }

    // A game's own rules. A `counter` or an `id` of 0 asks for all.

    std::vector<throng_counter> counters(uint32_t counter = 0, Id id = 0) const {
        return detail::all<throng_counter>(throng_world_get_counters, get(), counter, id);
    }
    std::span<throng_counter> counters(Buffer<throng_counter> into, uint32_t counter = 0, Id id = 0) const {
        return into.fill(throng_world_get_counters, get(), counter, id);
    }
    std::span<throng_cooldown> cooldowns(Buffer<throng_cooldown> into, Id id = 0) const {
        return into.fill(throng_world_get_cooldowns, get(), id);
    }
    std::span<throng_skill_shot> skill_shots(Buffer<throng_skill_shot> into) const {
        return into.fill(throng_world_get_skill_shots, get());
    }

    // Terrain.

    std::vector<NamedObstacle> obstacles() const {
        const std::string names = detail::text(throng_world_get_obstacle_names, get());
        const auto points = detail::all<throng_vec2>(throng_world_get_obstacle_points, get());
        std::vector<NamedObstacle> found;
        for (const Obstacle& shape : detail::all<Obstacle>(throng_world_get_obstacles, get())) {
            const auto outline = std::span(points).subspan(shape.points.start, shape.points.length);
            found.push_back(
                {shape, names.substr(shape.name.start, shape.name.length), {outline.begin(), outline.end()}});
        }
        return found;
    }
    std::vector<NamedLink> links() const {
        const std::string names = detail::text(throng_world_get_link_names, get());
        std::vector<NamedLink> found;
        for (const throng_link& link : detail::all<throng_link>(throng_world_get_links, get())) {
            found.push_back({link, names.substr(link.name.start, link.name.length)});
        }
        return found;
    }
    BlockExtent block_extent() const {
        BlockExtent extent;
        detail::call(throng_world_get_block_extent, get(), &extent.min, &extent.size);
        return extent;
    }
    std::vector<throng_block_box> block_changes(const World& other) const {
        return detail::all<throng_block_box>(throng_world_get_block_changes, get(), other.get());
    }
    std::span<uint8_t> blocks(Buffer<uint8_t> into, throng_block_point low, throng_block_point size) const {
        return into.fill(throng_world_get_blocks, get(), &low, &size);
    }
    float ground_height(float x, float z) const {
        return detail::value<float>(throng_world_get_ground_height, get(), x, z);
    }
    bool line_of_sight(Vec3 start, Vec3 end) const {
        return detail::value<uint32_t>(throng_world_get_line_of_sight, get(), &start, &end) != 0;
    }
    Vec3 find_free_spot(Vec3 position, float radius) const {
        return detail::value<Vec3>(throng_world_find_free_spot, get(), &position, radius);
    }
    Path find_path(Buffer<Vec3> into, Vec3 start, Vec3 goal, float radius) const {
        uint32_t end = 0;
        const std::span<Vec3> corners = into.fill(throng_world_find_path, get(), &start, &goal, radius, &end);
        return {corners, static_cast<throng_path_end>(end)};
    }

    // Where a body can stand and go.

    throng_body unit_body(Id id) const {
        return detail::record<throng_body>(throng_world_get_unit_body, get(), id);
    }
    throng_spot find_floor(Vec3 position, const throng_body& body = {}) const {
        return detail::record<throng_spot>(throng_world_find_floor, get(), &position, &body, sizeof body);
    }
    throng_spot find_body_spot(Vec3 position, const throng_body& body) const {
        return detail::record<throng_spot>(throng_world_find_body_spot, get(), &position, &body, sizeof body);
    }
    throng_spot slide(Vec3 start, Vec3 goal, const throng_body& body) const {
        return detail::record<throng_spot>(throng_world_slide, get(), &start, &goal, &body, sizeof body);
    }
    BodyPath find_body_path(Buffer<throng_bend> into, Vec3 start, Vec3 goal, const throng_body& body) const {
        uint32_t end = 0;
        const auto bends =
            into.fill(throng_world_find_body_path, get(), &start, &goal, &body, sizeof body, &end);
        return {bends, static_cast<throng_path_end>(end)};
    }
    throng_hit cast_ray(Vec3 start, Vec3 end, throng_ray ray = THRONG_RAY_SIGHT) const {
        return detail::record<throng_hit>(throng_world_cast_ray, get(), &start, &end, ray);
    }
};

}  // namespace api
}  // namespace throng

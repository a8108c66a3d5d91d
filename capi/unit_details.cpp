// Queries about one unit, by its id.
#include "handles.hpp"
#include "views.hpp"

using namespace throng;
using namespace throng::capi;

namespace {

uint32_t item_named(const Rules& rules, std::string_view name) {
    const auto found = std::find(rules.items.begin(), rules.items.end(), name);
    return found == rules.items.end() ? 0 : static_cast<uint32_t>(found - rules.items.begin() + 1);
}

throng_wolf wolf_record(const World& world, const Unit& unit) {
    const Wolf& wolf = wolf_of(world, unit);
    return {.next_gift = wolf.gift_at,
            .order = enum_out(wolf.order),
            .personality = static_cast<uint32_t>(type_of(world, unit).stored_id),
            .post = vector_out(wolf.post),
            .scale = wolf.scale,
            .treat = item_named(*world.rules, world.heap.text(wolf.treat)),
            .merits = wolf.merits,
            .first_parent = wolf.first_parent,
            .second_parent = wolf.second_parent,
            .inbred = wolf.inbred ? 1U : 0U,
            .padding = 0};
}

// Runs query(world, unit) on the unit with this id.
template <class Query>
throng_status with_unit(const throng_world* handle, Id id, Kind kind, throng_error* error,
                        const Query& query) {
    return guard(error, [&] {
        const World& world = world_of(handle);
        query(world, unit_of(world, id, kind));
    });
}

}  // namespace

throng_status throng_world_get_unit(const throng_world* world, throng_id id, throng_unit* unit, size_t size,
                                    throng_error* error) {
    return with_unit(world, id, Kind::none, error, [&](const World& seen, const Unit& found) {
        record_out(unit_record(seen, found), unit, size, "unit");
    });
}

throng_status throng_world_get_unit_name(const throng_world* world, throng_id id, char* text, size_t capacity,
                                         size_t* length, throng_error* error) {
    return with_unit(world, id, Kind::none, error, [&](const World& seen, const Unit& unit) {
        text_out(seen.heap.text(unit.name), text, capacity, length);
    });
}

throng_status throng_world_get_unit_stats(const throng_world* world, throng_id id, throng_stat* stats,
                                          size_t capacity, size_t* count, throng_error* error) {
    return with_unit(world, id, Kind::none, error, [&](const World& seen, const Unit& unit) {
        stats_out(unit.kind, stats_of(seen, unit), {stats, capacity, count, "stats"});
    });
}

throng_status throng_world_get_unit_effects(const throng_world* world, throng_id id, throng_effect* effects,
                                            size_t size, size_t capacity, size_t* count,
                                            throng_error* error) {
    return with_unit(world, id, Kind::none, error, [&](const World& seen, const Unit& unit) {
        ListOut out(effects, size, capacity, count, "effects");
        for (const ActiveEffect& active : seen.heap.view(unit.effects)) {
            out.add({.until = active.until,
                     .shield = active.shield,
                     .effect = active.effect,
                     .source = active.source});
        }
        out.finish();
    });
}

throng_status throng_world_get_hero(const throng_world* world, throng_id id, throng_hero* hero, size_t size,
                                    throng_error* error) {
    return with_unit(world, id, Kind::hero, error, [&](const World& seen, const Unit& unit) {
        const Hero& found = hero_of(seen, unit);
        const throng_hero record{.gold = found.gold,
                                 .xp = found.xp,
                                 .respawn = found.respawn_at,
                                 .level = static_cast<uint32_t>(found.level),
                                 .control = enum_out(found.control)};
        record_out(record, hero, size, "hero");
    });
}

throng_status throng_world_get_wolf(const throng_world* world, throng_id id, throng_wolf* wolf, size_t size,
                                    throng_error* error) {
    return with_unit(world, id, Kind::wolf, error, [&](const World& seen, const Unit& unit) {
        record_out(wolf_record(seen, unit), wolf, size, "wolf");
    });
}

throng_status throng_world_get_wolf_treat(const throng_world* world, throng_id id, char* text,
                                          size_t capacity, size_t* length, throng_error* error) {
    return with_unit(world, id, Kind::wolf, error, [&](const World& seen, const Unit& unit) {
        text_out(seen.heap.text(wolf_of(seen, unit).treat), text, capacity, length);
    });
}

throng_status throng_world_get_wolf_data(const throng_world* world, throng_id id, char* text, size_t capacity,
                                         size_t* length, throng_error* error) {
    return with_unit(world, id, Kind::wolf, error, [&](const World& seen, const Unit& unit) {
        text_out(wolf_data_of(seen, unit), text, capacity, length);
    });
}

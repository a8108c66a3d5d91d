// Queries about one unit, by its id.
#include "handles.hpp"
#include "views.hpp"
#include "world/shown.hpp"

using namespace throng;
using namespace throng::capi;

namespace {

uint32_t item_named(const Rules& rules, std::string_view name) {
    const auto found = std::find(rules.items.begin(), rules.items.end(), name);
    return found == rules.items.end() ? 0 : static_cast<uint32_t>(found - rules.items.begin() + 1);
}

throng_wolf wolf_record(UnitView unit) {
    const Wolf& wolf = unit.wolf();
    return {.next_gift = shown_deadline(unit, wolf.gift_at),
            .order = enum_out(wolf.order),
            .personality = static_cast<uint32_t>(unit.type().stored_id),
            .post = vector_out(wolf.post),
            .scale = wolf.scale,
            .treat = item_named(unit.rules(), unit.world().heap.text(wolf.treat)),
            .merits = wolf.merits,
            .first_parent = wolf.first_parent,
            .second_parent = wolf.second_parent,
            .inbred = wolf.inbred ? 1U : 0U,
            .padding = 0};
}

// Runs query(unit) on the unit with this id.
template <class Query>
throng_status with_unit(const throng_world* handle, Id id, Kind kind, throng_error* error,
                        const Query& query) {
    return guard(error, [&] { query(unit_of(world_of(handle), id, kind)); });
}

}  // namespace

throng_status throng_world_get_unit(const throng_world* world, throng_id id, throng_unit* unit, size_t size,
                                    throng_error* error) {
    return with_unit(world, id, Kind::none, error,
                     [&](UnitView found) { record_out(unit_record(found), unit, size, "unit"); });
}

throng_status throng_world_get_unit_name(const throng_world* world, throng_id id, char* text, size_t capacity,
                                         size_t* length, throng_error* error) {
    return with_unit(world, id, Kind::none, error,
                     [&](UnitView unit) { text_out(unit.name(), text, capacity, length); });
}

throng_status throng_world_get_unit_stats(const throng_world* world, throng_id id, throng_stat* stats,
                                          size_t capacity, size_t* count, throng_error* error) {
    return with_unit(world, id, Kind::none, error, [&](UnitView unit) {
        stats_out(*unit.world().rules, unit.kind(), unit.stats(), {stats, capacity, count, "stats"});
    });
}

throng_status throng_world_get_unit_effects(const throng_world* world, throng_id id, throng_effect* effects,
                                            size_t size, size_t capacity, size_t* count,
                                            throng_error* error) {
    return with_unit(world, id, Kind::none, error, [&](UnitView unit) {
        ListOut out(effects, size, capacity, count, "effects");
        for (const ActiveEffect& active : unit.world().heap.view(unit.combat().effects)) {
            out.add({.until = shown_deadline(unit, active.until),
                     .shield = active.shield,
                     .effect = active.effect,
                     .source = active.source,
                     .stacks = static_cast<uint32_t>(active.stacks()),
                     .padding = 0});
        }
        out.finish();
    });
}

throng_status throng_world_get_unit_orders(const throng_world* world, throng_id id, throng_unit_order* orders,
                                           size_t size, size_t capacity, size_t* count, throng_error* error) {
    return with_unit(world, id, Kind::none, error, [&](UnitView unit) {
        ListOut out(orders, size, capacity, count, "orders");
        each_order(unit, [&](const throng_unit_order& order) { out.add(order); });
        out.finish();
    });
}

throng_status throng_world_get_hero(const throng_world* world, throng_id id, throng_hero* hero, size_t size,
                                    throng_error* error) {
    return with_unit(world, id, Kind::hero, error, [&](UnitView unit) {
        const Hero& found = unit.hero();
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
    return with_unit(world, id, Kind::wolf, error,
                     [&](UnitView unit) { record_out(wolf_record(unit), wolf, size, "wolf"); });
}

throng_status throng_world_get_wolf_treat(const throng_world* world, throng_id id, char* text,
                                          size_t capacity, size_t* length, throng_error* error) {
    return with_unit(world, id, Kind::wolf, error, [&](UnitView unit) {
        text_out(unit.world().heap.text(unit.wolf().treat), text, capacity, length);
    });
}

throng_status throng_world_get_wolf_data(const throng_world* world, throng_id id, char* text, size_t capacity,
                                         size_t* length, throng_error* error) {
    return with_unit(world, id, Kind::wolf, error,
                     [&](UnitView unit) { text_out(wolf_data_of(unit), text, capacity, length); });
}

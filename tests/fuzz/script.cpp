#include "fuzz/script.hpp"

#include <array>
#include <cmath>

#include "rules/limits.hpp"

namespace fuzz {

namespace limits = throng::limits;

uint32_t Script::below(uint32_t count) {
    if (done()) return 0;
    const auto byte = static_cast<uint8_t>(rest_.front());
    rest_.remove_prefix(1);
    return byte % count;
}

int64_t Script::whole(uint32_t usual) {
    constexpr std::array<int64_t, 12> edges{-1,           255,          65536,         INT32_MAX,
                                            UINT32_MAX,   INT64_MIN,    INT64_MAX,     1'000'000'000'000,
                                            limits::tick, limits::gold, -limits::gold, limits::units};
    const uint32_t byte = below(256);
    return byte < 256 - edges.size() ? byte % usual : edges[255 - byte];
}

float Script::real() {
    constexpr std::array edges{NAN,  INFINITY, -INFINITY, 3e38F, 262144.0F, -262144.0F, 65536.0F, -65536.0F,
                               1e3F, -1e3F,    100.0F,    -0.0F, 1e-44F,    1e-20F,     1e-3F,    1e9F};
    const uint32_t byte = below(256);
    if (byte >= 256 - edges.size()) return edges[255 - byte];
    return byte < 160 ? static_cast<float>(byte) / 16 : (159 - static_cast<float>(byte)) / 8;
}

throng_vec3 Script::vector() { return {real(), rarely() ? real() : 0, real()}; }

throng_block_point Script::block(int32_t least, uint32_t choices) {
    const auto part = [&] { return least + static_cast<int32_t>(below(choices)); };
    throng_block_point point{part(), part(), part()};
    if (rarely()) point.x = static_cast<int32_t>(whole(9));
    return point;
}

throng_body Script::body() {
    if (below(2) == 0) return {0.4F, 0, 0, 0, 0, handle(3), 0};
    if (below(2) == 0) return {static_cast<float>(below(6)) / 4, 0, 0, 0, 0, below(3), below(16)};
    return {real(), real(), real(), real(), real(), handle(3), handle(16)};
}

std::string_view Script::name() {
    constexpr std::array<std::string_view, 12> names{"ann",  "bob", "rex", "pack", "zed", "geese",
                                                     "gate", "pup", "a:b", "\xff", "",    {"a\0b", 3}};
    return names[below(names.size())];
}

throng_range Script::add_text(Batch& batch, std::string_view text) {
    const throng_range range{static_cast<uint32_t>(batch.text.size()), static_cast<uint32_t>(text.size())};
    batch.text.insert(batch.text.end(), text.begin(), text.end());
    return below(64) == 63 ? throng_range{handle(9), handle(9)} : range;
}

throng_range Script::add_stats(Batch& batch) {
    const throng_range range{static_cast<uint32_t>(batch.stats.size()), 1 + below(2)};
    for (uint32_t added = 0; added < range.length; ++added)
        batch.stats.push_back({1 + handle(below(2) == 0 ? 15 : 50), 0, real()});
    return below(64) == 63 ? throng_range{handle(9), handle(9)} : range;
}

void Script::fill_spawn(throng_command& command, Batch& batch) {
    command.kind = 1 + handle(6);
    command.position = vector();
    command.count = handle(4);
    for (uint32_t extras = below(4); extras > 0; --extras) {
        switch (below(12)) {
            case 0: command.type = handle(20); break;
            case 1: command.name = add_text(batch, name()); break;
            case 2: command.velocity = vector(); break;
            case 3: command.other = id(); break;
            case 4: command.leader = id(); break;
            case 5: command.lane = handle(2); break;
            case 6: command.control = handle(2); break;
            case 7: command.amount = whole(200); break;
            case 8: command.stats = add_stats(batch); break;
            case 9: command.spread = vector(); break;
            case 10: command.wolf_data = add_text(batch, "{is_guarding: 1b, scale: 16, a: b}"); break;
            default: command.leader_name = add_text(batch, name());
        }
    }
    if (command.other == 0 && command.kind <= THRONG_KIND_HERO) command.team = 1 + handle(rarely() ? 5 : 2);
}

void Script::fill_obstacle(throng_command& command, Batch& batch) {
    const throng_vec3 foot = vector();
    if (rarely()) command.stops = handle(3);
    if (below(4) == 3) {
        command.points = {static_cast<uint32_t>(batch.points.size()), 3 + below(2)};
        for (uint32_t added = 0; added < command.points.length; ++added)
            batch.points.push_back({real(), real()});
        command.box_max.y = real();
    } else if (below(2) == 0) {
        command.box_min = foot;
        command.box_max = {foot.x + real(), foot.y + real(), foot.z + real()};
    } else {
        command.position = foot;
        command.radius = real();
        command.height = real();
    }
}

void Script::fill_blocks(throng_command& command, Batch& batch) {
    const throng_block_point size = command.block_size;
    const auto count = static_cast<uint32_t>(int64_t{size.x} * size.y * size.z);
    if (below(2) == 0) {
        command.material = 1 + handle(7);
    } else if (count > 64 || below(2) == 0) {
        command.runs = {static_cast<uint32_t>(batch.runs.size()), 2};
        const uint32_t first = handle(3);
        batch.runs.insert(batch.runs.end(), {{first, 1 + handle(7)}, {count - first, 1 + handle(7)}});
    } else {
        command.blocks = {static_cast<uint32_t>(batch.blocks.size()), count};
        batch.blocks.insert(batch.blocks.end(), count, static_cast<uint8_t>(1 + handle(7)));
        if (count != 0) batch.blocks.back() = static_cast<uint8_t>(handle(8));
    }
}

void Script::fill_change_to_table(throng_command& command, Batch& batch) {
    constexpr std::array<std::string_view, 8> paths{"tables.heroes.hero.hp",
                                                    "tables.monsters.zombie.radius",
                                                    "teams.red.tables.waves.interval",
                                                    "game_rules.bd_normal_health",
                                                    "tables.abilities.bolt.actions",
                                                    "tables.heroes.hero.on_death",
                                                    "tables",
                                                    "units[0].hp"};
    constexpr std::array<std::string_view, 8> values{
        "3", "0.25", "[]", R"([{"do": "respawn", "on": "self"}])", "{}", "null", "1e9", "[{"};
    command.path = add_text(batch, rarely() ? name() : paths[below(paths.size())]);
    command.value = add_text(batch, rarely() ? name() : values[below(values.size())]);
}

void Script::fill_for(uint32_t verb, throng_command& command, Batch& batch) {
    switch (verb) {
        case THRONG_VERB_SPAWN: return fill_spawn(command, batch);
        case THRONG_VERB_WEATHER: command.weather = handle(2); return;
        case THRONG_VERB_SET_RELATION:
            command.team = 1 + handle(5);
            command.other_team = 1 + handle(5);
            command.relation = handle(3);
            return;
        case THRONG_VERB_END_MATCH: command.winner = handle(6); return;
        case THRONG_VERB_SET_TABLE: return fill_change_to_table(command, batch);
        case THRONG_VERB_SET_COUNTER:
        case THRONG_VERB_ADD_COUNTER:
            command.counter = 1 + handle(8);
            command.amount = whole(200);
            if (command.amount >= 0 && command.amount < 200) command.amount = (command.amount - 100) * 100;
            if (below(2) == 0) break;
            command.team = handle(4);
            return;
        case THRONG_VERB_SIGNAL:
            command.name = add_text(batch, name());
            command.amount = whole(200);
            [[fallthrough]];
        case THRONG_VERB_CAST:
            if (verb == THRONG_VERB_CAST) command.ability = 1 + handle(4);
            if (below(2) == 0) command.other = id();
            [[fallthrough]];
        case THRONG_VERB_RESPAWN:
            if (below(2) == 0) command.position = vector();
            break;
        case THRONG_VERB_SET_TEAM: command.team = handle(6); break;
        case THRONG_VERB_ADD_OBSTACLE: fill_obstacle(command, batch); [[fallthrough]];
        case THRONG_VERB_REMOVE_OBSTACLE:
        case THRONG_VERB_REMOVE_LINK: command.name = add_text(batch, name()); return;
        case THRONG_VERB_SET_BLOCKS:
        case THRONG_VERB_UNLOAD_BLOCKS:
            command.block_min = block(-6, 12);
            command.block_size = block(1, 4);
            if (verb == THRONG_VERB_SET_BLOCKS) fill_blocks(command, batch);
            return;
        case THRONG_VERB_ADD_LINK:
            command.link_from = vector();
            command.link_to = vector();
            command.link_seconds = real();
            command.name = add_text(batch, name());
            return;
        case THRONG_VERB_PLACE:
            command.heading = vector();
            command.velocity = vector();
            [[fallthrough]];
        case THRONG_VERB_MOVE:
        case THRONG_VERB_KNOCKBACK:
        case THRONG_VERB_GUARD: command.position = vector(); break;
        case THRONG_VERB_DAMAGE:
            command.amount = whole(200);
            if (command.amount >= 0 && command.amount < 200) command.amount *= 1000;
            command.damage_type = handle(3);
            [[fallthrough]];
        case THRONG_VERB_ATTACK:
        case THRONG_VERB_SET_LEADER:
        case THRONG_VERB_TAME:
        case THRONG_VERB_BREED: command.other = id(); break;
        case THRONG_VERB_HEAL:
        case THRONG_VERB_ADD_GOLD:
        case THRONG_VERB_ADD_XP: command.amount = whole(200); break;
        case THRONG_VERB_ADD_EFFECT: command.duration = whole(20); [[fallthrough]];
        case THRONG_VERB_REMOVE_EFFECT: command.effect = 1 + handle(8); break;
        case THRONG_VERB_SET_STATS: command.stats = add_stats(batch); break;
        case THRONG_VERB_FEED: command.item = handle(12); break;
        default: break;
    }
    fill_flags_and_unit(verb, command, batch);
}

void Script::fill_flags_and_unit(uint32_t verb, throng_command& command, Batch& batch) {
    if (verb == THRONG_VERB_MOVE && below(4) == 3) command.flags |= THRONG_COMMAND_ENGAGE;
    if ((verb == THRONG_VERB_MOVE || verb == THRONG_VERB_ATTACK || verb == THRONG_VERB_HOLD) && below(3) == 2)
        command.flags |= THRONG_COMMAND_QUEUE;
    if ((verb == THRONG_VERB_ADD_GOLD || verb == THRONG_VERB_ADD_COUNTER) && below(2) == 1)
        command.flags |= THRONG_COMMAND_MUST_PAY;
    if (below(3) == 0) {
        command.unit_name = add_text(batch, name());
    } else {
        command.unit = id();
    }
}

Batch Script::batch(int64_t now) {
    Batch batch;
    for (uint32_t left = 1 + below(3); left > 0; --left) {
        throng_command command{};
        command.verb = 1 + handle(THRONG_VERB_SET_TABLE);
        fill_for(command.verb, command, batch);
        if (rarely()) fill_for(handle(THRONG_VERB_SET_TABLE), command, batch);
        if (rarely()) command.flags = handle(256) << below(3);
        if (below(4) == 3) command.tick = rarely() ? whole(9) : now + below(4);
        command.issuer = below(2);
        batch.commands.push_back(command);
    }
    return batch;
}

}  // namespace fuzz

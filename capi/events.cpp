// Polling events, and writing them as JSON Lines.
#include "handles.hpp"
#include "json_out.hpp"
#include "teams.hpp"
#include "text/unicode.hpp"

using namespace throng;
using namespace throng::capi;

namespace {

throng_event event_record(Event event) {
    if (const auto winner = Winner{event.detail};
        event.type == EventType::match_end && winner > Winner::draw) {
        event.unit_team = team_of(winner);
        event.detail = THRONG_WINNER_OTHER;
    }
    return {.tick = event.tick,
            .tag = event.tag,
            .amount = event.amount,
            .type = enum_out(event.type),
            .detail = event.detail,
            .unit = event.unit,
            .other = event.other,
            .unit_kind = enum_out(event.unit_kind),
            .unit_type = event.unit_type,
            .unit_team = enum_out(event.unit_team),
            .position = vector_out(event.position),
            .vector = vector_out(event.vector),
            .padding = 0,
            .command_tag = event.command_tag,
            .name = {}};
}

// The host may have filled the event in itself.
std::string_view name_of_signal(const throng_event& event) {
    const std::string_view whole(event.name, sizeof event.name);
    const std::string_view name = whole.substr(0, whole.find('\0'));
    return is_utf8(name) ? name : std::string_view();
}

bool counts_thousandths(uint32_t type) {
    return type == THRONG_EVENT_DAMAGE || type == THRONG_EVENT_HEAL || type == THRONG_EVENT_SIGNAL ||
           type == THRONG_EVENT_AREA || type == THRONG_EVENT_FALL;
}

// What `detail` and `vector` mean for this type, under names of their own.
void write_details(JsonOut& json, const throng_rules* rules, const throng_event& event) {
    const auto team_in_amount = [&] {
        return team_name_or_blank(*rules->rules, static_cast<uint64_t>(event.amount));
    };
    switch (event.type) {
        case THRONG_EVENT_DAMAGE:
            json.key("damage_type").name(throng_damage_type_get_name(event.detail));
            break;
        case THRONG_EVENT_KNOCKBACK: json.key("by").vector(event.vector); break;
        case THRONG_EVENT_MATCH_END:
            json.key("winner").name(event.detail == THRONG_WINNER_OTHER
                                        ? team_name_or_blank(*rules->rules, event.unit_team)
                                        : throng_winner_get_name(event.detail));
            break;
        case THRONG_EVENT_TEAM: json.key("former_team").name(team_in_amount()); break;
        case THRONG_EVENT_RELATION:
            json.key("other_team").name(team_in_amount());
            json.key("relation").name(throng_relation_get_name(event.detail));
            break;
        case THRONG_EVENT_ARRIVE:
            json.key("lane").name(throng_rules_get_lane_name(rules, event.detail));
            break;
        case THRONG_EVENT_CAST:
        case THRONG_EVENT_AREA:
        case THRONG_EVENT_CHAIN:
            json.key("ability").name(throng_rules_get_ability_name(rules, event.detail));
            json.key(event.type == THRONG_EVENT_CHAIN ? "from" : "to").vector(event.vector);
            break;
        case THRONG_EVENT_SIGNAL:
            json.key("name").name(name_of_signal(event));
            json.key("to").vector(event.vector);
            break;
        case THRONG_EVENT_CUT_OFF: json.key("limit").name(throng_limit_get_name(event.detail)); break;
        case THRONG_EVENT_GIFT:
        case THRONG_EVENT_FEED: json.key("item").name(throng_rules_get_item_name(rules, event.detail)); break;
        case THRONG_EVENT_REJECTED:
            json.key("command").name(throng_verb_get_name(static_cast<uint32_t>(event.amount)));
            json.key("reason").name(throng_refusal_get_name(event.detail));
            break;
        case THRONG_EVENT_ORDER:
            json.key("order").name(throng_wolf_order_get_name(event.detail));
            if (event.detail == THRONG_WOLF_ORDER_GUARD) json.key("post").vector(event.vector);
            break;
        default: break;
    }
}

void write_event(JsonOut& json, const throng_rules* rules, const throng_event& event) {
    json.open('{');
    json.key("tick").whole(event.tick);
    json.key("time").seconds(event.tick, rules->rules->tick_rate);
    json.key("event").name(throng_event_type_get_name(event.type));
    json.key("unit").id(event.unit);
    json.key("other").id(event.other);
    json.key("amount");
    if (counts_thousandths(event.type)) {
        json.health(event.amount);
    } else {
        json.whole(event.amount);
    }
    json.key("position").vector(event.position);
    json.key("kind").name(event.unit_kind, throng_kind_get_name);
    json.key("type").name(throng_rules_get_type_name(rules, event.unit_type));
    json.key("team").name(team_name_or_blank(*rules->rules, event.unit_team));
    json.key("tag").natural(event.tag);
    if (event.command_tag != 0) json.key("command_tag").natural(event.command_tag);
    write_details(json, rules, event);
    json.close('}');
    json.end_line();
}

}  // namespace

throng_status throng_world_poll_events(throng_world* world, throng_event* events, size_t size,
                                       size_t capacity, size_t* count, uint64_t* dropped,
                                       throng_error* error) {
    return guard(error, [&] {
        EventQueue& queue = world_of(world).events;
        ListOut out(events, size, capacity, count, "events");
        const std::span<const Event> taken =
            queue.waiting().first(std::min(capacity, queue.waiting().size()));
        const SignalName* name = queue.names().data();
        for (const Event& event : taken) {
            throng_event record = event_record(event);
            static_assert(sizeof record.name == sizeof(SignalName));
            if (event.type == EventType::signal) std::memcpy(record.name, name++, sizeof record.name);
            out.add(record);
        }
        out.finish();
        queue.pop(taken.size());

        const uint64_t lost = queue.take_dropped();
        if (dropped != nullptr) *dropped = lost;
        return lost == 0 ? THRONG_OK : THRONG_EVENTS_DROPPED;
    });
}

throng_status throng_events_get_json(const throng_rules* rules, const throng_event* events, size_t size,
                                     size_t count, char* text, size_t capacity, size_t* length,
                                     throng_error* error) {
    return guard(error, [&] {
        rules_of(rules);
        check_array(events, size, count, "events");
        TextOut out(text, capacity, length);
        JsonOut json(out);
        for (size_t index = 0; index < count; ++index)
            write_event(json, rules, record_in(events, size, "an event", index));
        out.finish();
    });
}

/* Why a unit does what it does, and a watcher that finds one which gets nowhere. */
#include <string.h>

#include "client_1_1.h"

enum { ANN = 1, ZED = 2, IDLER = 3 };

static const char scenario[] =
    "{\"behaviour\": 2, \"tick_rate\": 10, \"units\": [{\"kind\": \"hero\", \"name\": \"ann\"},"
    " {\"kind\": \"monster\", \"position\": [100, 0, 8]}, {\"kind\": \"hero\", \"position\": [100, 0, 0]}]}";

static void tour_orders(client* host, throng_world* world) {
    const throng_command commands[] = {
        {.verb = THRONG_VERB_MOVE, .unit = ANN, .position = {9, 0, 0}, .flags = THRONG_COMMAND_ENGAGE},
        {.verb = THRONG_VERB_HOLD, .unit = ANN, .flags = THRONG_COMMAND_QUEUE}};
    CALL(host, throng_world_submit_batch, world, commands, sizeof *commands, 2, NULL, 0, NULL, 0);
    CALL(host, throng_world_step, world, 1, NULL);

    throng_unit_order orders[2];
    throng_intent intent;
    throng_unit zed;
    size_t count = 0;
    CALL(host, throng_world_get_unit_orders, world, ANN, orders, sizeof *orders, 2, &count);
    EXPECT(count == 2 && orders[0].verb == THRONG_VERB_MOVE && orders[1].verb == THRONG_VERB_HOLD);
    EXPECT(orders[0].engage && is_at(orders[0].goal, 9, 0, 0));
    CALL(host, throng_world_get_unit_intent, world, ANN, &intent, sizeof intent);
    EXPECT(intent.waits_for == THRONG_WAIT_NOTHING && intent.has_destination);
    EXPECT(is_at(intent.destination, 9, 0, 0));
    CALL(host, throng_world_get_unit_intent, world, IDLER, &intent, sizeof intent);
    EXPECT(intent.waits_for == THRONG_WAIT_ORDER && !intent.has_destination);
    CALL(host, throng_world_get_unit, world, ZED, &zed, sizeof zed);
    EXPECT(zed.target == IDLER && zed.goal == THRONG_GOAL_FIGHT && zed.goal_number == 1 &&
           zed.target_rule == 1);
}

/* Ann has a way to her goal, and is put back on each tick for more than 5 s. */
static void tour_watcher(client* host, throng_world* world) {
    const throng_command back = {.verb = THRONG_VERB_PLACE, .unit = ANN};
    throng_watcher* watcher = NULL;
    CALL(host, throng_watcher_create, &watcher);
    for (int tick = 2; tick <= 70; ++tick) {
        CALL(host, throng_world_submit, world, &back, sizeof back);
        CALL(host, throng_world_step, world, 1, NULL);
        CALL(host, throng_watcher_observe, watcher, world);
    }
    throng_watcher_info info;
    throng_finding finding;
    size_t count = 0;
    char* text = NULL;
    CALL(host, throng_watcher_get_info, watcher, &info, sizeof info);
    EXPECT(info.tick == 70 && info.finding_count == 1);
    CALL(host, throng_watcher_get_findings, watcher, &finding, sizeof finding, 1, &count);
    EXPECT(finding.lapse == THRONG_LAPSE_STUCK && finding.unit == ANN && finding.since < finding.tick);
    READ_TEXT(host, text, throng_watcher_get_json, watcher);
    EXPECT(strstr(text, "\"lapse\":\"stuck\"") != NULL);
    READ_TEXT(host, text, throng_watcher_get_text, watcher);
    EXPECT(strstr(text, "ann") != NULL && strstr(text, finding.text) != NULL);
    free(text);

    CALL(host, throng_world_step, world, 2, NULL);
    REFUSED(host, THRONG_ERROR_STATE, throng_watcher_observe, watcher, world);
    throng_watcher_destroy(watcher);
}

void tour_minds(client* host) {
    throng_world* world = make_world(host, make_rules(host, scenario));
    tour_orders(host, world);
    tour_watcher(host, world);
    throng_world_destroy(world);
}

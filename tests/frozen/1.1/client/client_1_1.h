/* A C99 program written against release 1.1, which sees only that release's header. It goes on from 1.0's
 * client, and has what is new since. */
#ifndef CLIENT_1_1_H
#define CLIENT_1_1_H

/* It comes first, and its guard then keeps out the header that 1.0's client includes. */
#include "../include/throng/throng.h"

#include "../../1.0/client/client.h"

/* A bit for each value that the recordings have shown. */
typedef struct sightings {
    uint64_t events, refusals, states, kinds, goals, winners, grounds, moves;
} sightings;

/* The bits from `first` to `last`. */
uint64_t bits_from(uint32_t first, uint32_t last);

/* As in 1.0's client, but for behaviour 2 and with every field of its events. */
uint64_t take_events_1_1(client* host, throng_world* world, sightings* seen);
void play_recording_1_1(client* host, const golden* known, sightings* seen);
void seek_in_recording_1_1(client* host, const golden* known);
void play_afresh_1_1(client* host, const golden* known);

/* Notes the floors, paths, slides and rays between the units of a golden's saved world. A later release may
 * correct these answers, but must give the same ones on every platform. */
void survey_saved_world(client* host, const golden* known);

throng_rules* make_rules(client* host, const char* scenario);
/* It destroys the rules. */
throng_world* make_world(client* host, throng_rules* rules);
void submit_json(client* host, throng_world* world, const char* command);
/* Steps one tick, and gives its first event of this type, which there must be. */
throng_event next_event(client* host, throng_world* world, uint32_t type);
int is_near(float found, float expected, float within);
int is_at(throng_vec3 found, float x, float y, float z);

/* Calls every function that is new in 1.1, and expects what the rules say. */
void take_tour_1_1(client* host);
void tour_words_1_1(client* host);
void tour_includes(client* host);
void tour_levels(client* host);
void tour_navigation(client* host);
void tour_teams(client* host);
void tour_game(client* host);
void tour_minds(client* host);

/* The refusals that take too many commands for a golden. */
void reach_limits(client* host);

#endif

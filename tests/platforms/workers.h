/* A host's task system, with threads that are in the host's float modes. */
#ifndef WORKERS_H
#define WORKERS_H

#include <throng/throng.h>

#include "moods.h"

enum { MOST_THREADS = 7 };

typedef struct workers {
    uint32_t threads;
    uint32_t most_busy; /* the most threads that one batch gave work to */
    float_modes modes;
} workers;

/* A throng_run_tasks_fn. Thread t of n does tasks t, t + n and so on, so each has its share. */
void run_on_workers(void* context, throng_task_fn task, void* data, uint32_t count);

#endif

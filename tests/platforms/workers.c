#include "workers.h"

#include <pthread.h>

#include "client.h"

typedef struct share {
    const workers* pool;
    throng_task_fn task;
    void* data;
    uint32_t first;
    uint32_t count;
} share;

static void* work(void* context) {
    const share* own = context;
    set_modes(own->pool->modes);
    for (uint32_t index = own->first; index < own->count; index += own->pool->threads) {
        own->task(own->data, index);
        EXPECT(get_modes() == own->pool->modes);
    }
    return NULL;
}

void run_on_workers(void* context, throng_task_fn task, void* data, uint32_t count) {
    workers* pool = context;
    const uint32_t busy = count < pool->threads ? count : pool->threads;
    if (busy > pool->most_busy) pool->most_busy = busy;
    EXPECT(get_modes() == default_modes);

    share shares[MOST_THREADS];
    for (uint32_t t = 0; t < busy; ++t) shares[t] = (share){pool, task, data, t, count};
#ifdef __wasm__
    /* The module has no threads, so the shares take turns, last first. */
    for (uint32_t t = busy; t > 0; --t) work(&shares[t - 1]);
#else
    pthread_t threads[MOST_THREADS];
    for (uint32_t t = 1; t < busy; ++t) EXPECT(pthread_create(&threads[t], NULL, work, &shares[t]) == 0);
    work(&shares[0]); /* which leaves this thread in the host's modes, as a careless host would */
    for (uint32_t t = 1; t < busy; ++t) EXPECT(pthread_join(threads[t], NULL) == 0);
#endif
}

/* JavaScript cannot make a C function pointer, so the clock for a world's profile is made here. */
#include <throng/throng.h>

/* In milliseconds. */
__attribute__((import_module("host"), import_name("now"))) double host_now(void);

static uint64_t nanoseconds(void* context) {
    (void)context;
    return (uint64_t)(host_now() * 1e6);
}

throng_clock_fn profile_clock(void) { return nanoseconds; }

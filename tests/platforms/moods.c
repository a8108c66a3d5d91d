#include "moods.h"

#include <stddef.h>

#if defined(__x86_64__) || defined(__i386__)

#define MODES(sse, x87) ((float_modes)(x87) << 32 | (sse))

const float_modes default_modes = MODES(0x1f80, 0x37f);

const mood moods[] = {
    {"rounding up", 0, MODES(0x4000, 0x800)},
    {"rounding down", 0, MODES(0x2000, 0x400)},
    {"rounding towards zero", 0, MODES(0x6000, 0xc00)},
    {"flushing denormals", 0, MODES(0x8040, 0)},
    {"trapping every exception", MODES(0x1f80, 0x3f), 0},
    {"x87 at single precision", MODES(0, 0x300), 0},
    {NULL, 0, 0},
};

float_modes get_modes(void) {
    uint32_t sse;
    uint16_t x87;
    __asm__ volatile("stmxcsr %0; fnstcw %1" : "=m"(sse), "=m"(x87));
    return MODES(sse & ~0x3fU, x87); /* the low bits are flags, not modes */
}

void set_modes(float_modes modes) {
    const uint32_t sse = (uint32_t)modes;
    const uint16_t x87 = (uint16_t)(modes >> 32);
    __asm__ volatile("fnclex; ldmxcsr %0; fldcw %1" : : "m"(sse), "m"(x87));
}

#elif defined(__aarch64__)

const float_modes default_modes = 0;

/* Traps are optional in this architecture, and QEMU has none. */
const mood moods[] = {
    {"rounding up", 0, 1 << 22},
    {"rounding down", 0, 2 << 22},
    {"rounding towards zero", 0, 3 << 22},
    {"flushing denormals", 0, 1 << 24},
    {NULL, 0, 0},
};

float_modes get_modes(void) {
    float_modes modes;
    __asm__ volatile("mrs %0, fpcr" : "=r"(modes));
    return modes;
}

void set_modes(float_modes modes) { __asm__ volatile("msr fpcr, %0" : : "r"(modes)); }

#elif defined(__wasm__)

const float_modes default_modes = 0;
const mood moods[] = {{NULL, 0, 0}};

float_modes get_modes(void) { return default_modes; }
void set_modes(float_modes modes) { (void)modes; }

#else
#error "Describe this processor's float modes here."
#endif

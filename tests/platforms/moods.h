/* The processor's float modes, as hosts leave them. */
#ifndef MOODS_H
#define MOODS_H

#include <stdint.h>

/* Bits of the control registers. On x86, MXCSR is the low word and the x87's is the high one. */
typedef uint64_t float_modes;

typedef struct mood {
    const char* name;
    float_modes clear;
    float_modes set;
} mood;

/* Those that this processor has. The last has no name. */
extern const mood moods[];

/* Round to nearest, keep denormals, trap nothing. */
extern const float_modes default_modes;

float_modes get_modes(void);
void set_modes(float_modes modes);

#endif

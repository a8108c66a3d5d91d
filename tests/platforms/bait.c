/* What the scan must find, so that it cannot pass by being blind. It is never run. */
#include <locale.h>
#include <math.h>

float bait(float a, float b) { return __builtin_fmaf(a, b, sinf(a)) + (float)*localeconv()->decimal_point; }

#ifdef __wasm__
float least(float a, float b) { return __builtin_wasm_min_f32(a, b); }
#else
float least(float a, float b) { return __builtin_fminf(a, b); }
#endif

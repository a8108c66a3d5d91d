// Compiled beside each kernel. Given the wrong flags, Highway quietly falls back on scalar code.
#include <hwy/detect_targets.h>

static_assert(HWY_STATIC_TARGET == THRONG_HIGHWAY_TARGET, "Highway chose another instruction set");
